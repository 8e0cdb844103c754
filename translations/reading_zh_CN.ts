<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Board</name>
    <message>
        <source>This is a %2x%2 grid. Ninefold has boards from 4x4 to 16x16.</source>
        <translation>这是 %2x%2 的盘面。Ninefold 支持 4x4 到 16x16。</translation>
    </message>
    <message>
        <source>A %2x%2 grid has no boxes, so it needs regions.</source>
        <translation>%2x%2 的盘面无法分成矩形的宫，因此需要不规则宫。</translation>
    </message>
    <message>
        <source>A %2x%2 grid cannot have windows. Only 4x4, 9x9 and 16x16 can.</source>
        <translation>%2x%2 的盘面不能有窗口，只有 4x4、9x9 和 16x16 可以。</translation>
    </message>
    <message>
        <source>The region at %1 needs as many cells as a row, but it has %2.</source>
        <translation>%1所在的宫有 %2 格，但它的格数应与一行相同。</translation>
    </message>
    <message>
        <source>Two regions overlap at %1.</source>
        <translation>两个宫在%1重叠。</translation>
    </message>
    <message>
        <source>The cell at %1 is in no region.</source>
        <translation>%1不属于任何宫。</translation>
    </message>
    <message>
        <source>A cage has no cells on the board.</source>
        <translation>有一个笼在盘面上没有格子。</translation>
    </message>
    <message>
        <source>The cage at %1 has more cells than there are digits.</source>
        <translation>%1所在的笼，格数比可用的数字还多。</translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2 with different digits.</source>
        <translation>%1所在的笼无法用互不相同的数字凑成 %2。</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>笼</translation>
    </message>
    <message>
        <source>The digits in a dashed cage add up to the number in its corner, and none of them repeats.</source>
        <translation>虚线笼内的数字不能重复，加起来等于角上的数。</translation>
    </message>
    <message>
        <source>No digit repeats in a dashed cage without a number.</source>
        <translation>没有标数的虚线笼内，数字不能重复。</translation>
    </message>
    <message>
        <source>The digits in this cage add up to %1, and none of them repeats.</source>
        <translation>这个笼内的数字之和为 %1，且互不重复。</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>The marked diagonal holds each digit once.</source>
        <translation>标出的对角线上，每个数字各出现一次。</translation>
    </message>
    <message>
        <source>Each of the two marked diagonals holds each digit once.</source>
        <translation>标出的两条对角线上，每个数字都各出现一次。</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Each shaded window holds each digit once.</source>
        <translation>每个带底色的窗口内，每个数字各出现一次。</translation>
    </message>
    <message>
        <source>disjoint group</source>
        <translation>同位组</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes never hold the same digit.</source>
        <translation>各宫中位置相同的格子，数字互不相同。</translation>
    </message>
    <message>
        <source>extra region</source>
        <translation>额外区域</translation>
    </message>
    <message>
        <source>No digit repeats in a shaded extra region.</source>
        <translation>带底色的额外区域内，数字不能重复。</translation>
    </message>
    <message>
        <source>knight’s move</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart (two cells one way and one across) never hold the same digit.</source>
        <translation>相隔一个马步（直走两格再横走一格）的格子，数字不能相同。</translation>
    </message>
    <message>
        <source>king’s move</source>
        <translation>王步</translation>
    </message>
    <message>
        <source>Cells that touch, even at a corner, never hold the same digit.</source>
        <translation>相邻的格子，包括斜向相邻的，数字不能相同。</translation>
    </message>
    <message>
        <source>thermometer</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>slow thermometer</source>
        <translation>慢温度计</translation>
    </message>
    <message>
        <source>Digits rise or stay the same along a slow thermometer, from its bulb to its tip.</source>
        <translation>慢温度计上的数字从球端到顶端增大或保持不变。</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>double arrow</source>
        <translation>双箭头</translation>
    </message>
    <message>
        <source>The digits along a double arrow add up to the same as the digits in its two circles.</source>
        <translation>双箭头上的数字之和等于两端圆圈内的数字之和。</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>白点</translation>
    </message>
    <message>
        <source>Digits joined by a white dot are consecutive, like 3 and 4.</source>
        <translation>白点两侧的数字相差 1，如 3 和 4。</translation>
    </message>
    <message>
        <source>Digits joined by a white dot marked %1 differ by %1.</source>
        <translation>标有 %1 的白点两侧的数字相差 %1。</translation>
    </message>
    <message>
        <source>black dot</source>
        <translation>黑点</translation>
    </message>
    <message>
        <source>Of two digits joined by a black dot, one is double the other.</source>
        <translation>黑点两侧的数字，一个是另一个的两倍。</translation>
    </message>
    <message>
        <source>Of two digits joined by a black dot marked %1, one is %1 times the other.</source>
        <translation>标有 %1 的黑点两侧的数字，一个是另一个的 %1 倍。</translation>
    </message>
    <message>
        <source>non-consecutive rule</source>
        <translation>不连续规则</translation>
    </message>
    <message>
        <source>Cells that share a side never hold consecutive digits.</source>
        <translation>共边的格子，数字不能相差 1。</translation>
    </message>
    <message>
        <source>Cells that share a side hold consecutive digits only where a dot joins them.</source>
        <translation>共边的格子，只有中间有点时数字才能相差 1。</translation>
    </message>
    <message>
        <source>rule of missing dots</source>
        <translation>无点规则</translation>
    </message>
    <message>
        <source>Where no dot joins two cells that share a side, neither digit is double the other.</source>
        <translation>共边的两格之间若没有点，则任何一个数字都不是另一个的两倍。</translation>
    </message>
    <message>
        <source>Where no dot joins two cells that share a side, their digits are in no ratio that a black dot has.</source>
        <translation>共边的两格之间若没有点，则其数字不成任何黑点所示的倍数关系。</translation>
    </message>
    <message>
        <source>X or V</source>
        <translation>X 或 V</translation>
    </message>
    <message>
        <source>Digits joined by an X add up to 10, and digits joined by a V add up to 5.</source>
        <translation>X 两侧的数字之和为 10，V 两侧的数字之和为 5。</translation>
    </message>
    <message>
        <source>rule of missing X and V</source>
        <translation>无 XV 规则</translation>
    </message>
    <message>
        <source>Where no X or V joins two cells that share a side, their digits add up to neither 10 nor 5.</source>
        <translation>共边的两格之间若没有 X 或 V，则其数字之和既不是 10 也不是 5。</translation>
    </message>
    <message>
        <source>whispers line</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Neighbors on a whispers line differ by at least %1.</source>
        <translation>耳语线上相邻的数字至少相差 %1。</translation>
    </message>
    <message>
        <source>Neighbors on a whispers line marked %1 differ by at least %1.</source>
        <translation>标有 %1 的耳语线上，相邻的数字至少相差 %1。</translation>
    </message>
    <message>
        <source>renban line</source>
        <translation>连数线</translation>
    </message>
    <message>
        <source>A renban line holds consecutive digits in any order, like 3, 1, 2, and none of them repeats.</source>
        <translation>连数线上是一组连续的数字，顺序不限（如 3、1、2），且互不重复。</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>三明治</translation>
    </message>
    <message>
        <source>A plain number outside the grid is the sum of the digits between the 1 and the %2 of its row or column.</source>
        <translation>盘外不带框的数，是该行或该列中夹在 1 和 %2 之间的数字之和。</translation>
    </message>
    <message>
        <source>The digits between the 1 and the %2 add up to %1.</source>
        <translation>夹在 1 和 %2 之间的数字之和为 %1。</translation>
    </message>
    <message>
        <source>odd cell</source>
        <translation>奇数格</translation>
    </message>
    <message>
        <source>A cell with a gray disc holds an odd digit.</source>
        <translation>带灰色圆的格子填奇数。</translation>
    </message>
    <message>
        <source>even cell</source>
        <translation>偶数格</translation>
    </message>
    <message>
        <source>A cell with a gray square holds an even digit.</source>
        <translation>带灰色方块的格子填偶数。</translation>
    </message>
    <message>
        <source>list of digits</source>
        <translation>候选数表</translation>
    </message>
    <message>
        <source>A cell with a list of small digits holds one of them.</source>
        <translation>列有小数字的格子，只能填其中之一。</translation>
    </message>
    <message>
        <source>minimum cell</source>
        <translation>最小格</translation>
    </message>
    <message>
        <source>A cell whose marks point inward is lower than each cell beside it that has no such marks.</source>
        <translation>尖角朝内的格子，比与它共边且没有同样标记的每一格都小。</translation>
    </message>
    <message>
        <source>maximum cell</source>
        <translation>最大格</translation>
    </message>
    <message>
        <source>A cell whose marks point outward is higher than each cell beside it that has no such marks.</source>
        <translation>尖角朝外的格子，比与它共边且没有同样标记的每一格都大。</translation>
    </message>
    <message>
        <source>palindrome line</source>
        <translation>回文线</translation>
    </message>
    <message>
        <source>A palindrome line reads the same from both ends.</source>
        <translation>回文线上的数字从两端读起来都一样。</translation>
    </message>
    <message>
        <source>clone</source>
        <translation>克隆区</translation>
    </message>
    <message>
        <source>The two parts of a clone hold the same digits in the same places.</source>
        <translation>克隆区的两个部分，对应位置上的数字相同。</translation>
    </message>
    <message>
        <source>between line</source>
        <translation>区间线</translation>
    </message>
    <message>
        <source>The digits on a between line are higher than the digit in one of its circles, and lower than the other.</source>
        <translation>区间线上的数字大于一端圆圈内的数字，且小于另一端的。</translation>
    </message>
    <message>
        <source>lockout line</source>
        <translation>区间外线</translation>
    </message>
    <message>
        <source>The diamonds of a lockout line differ by at least %1, and each digit on the line is higher than both or lower than both.</source>
        <translation>区间外线两端菱形内的数字至少相差 %1，线上的每个数字都比两者大或比两者小。</translation>
    </message>
    <message>
        <source>The diamonds of a lockout line marked %1 differ by at least %1, and each digit on the line is higher than both or lower than both.</source>
        <translation>标有 %1 的区间外线，两端菱形内的数字至少相差 %1，线上的每个数字都比两者大或比两者小。</translation>
    </message>
    <message>
        <source>quadruple</source>
        <translation>四格提示</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells around it.</source>
        <translation>格角圆圈内的数字，都出现在它周围的四格中。</translation>
    </message>
    <message>
        <source>little killer</source>
        <translation>小杀手</translation>
    </message>
    <message>
        <source>A number with an arrow outside the grid is the sum of the diagonal that it points along, where digits may repeat.</source>
        <translation>盘外带箭头的数，是箭头所指斜线上的数字之和，这些数字可以重复。</translation>
    </message>
    <message>
        <source>The digits along this diagonal add up to %1, and may repeat.</source>
        <translation>这条斜线上的数字之和为 %1，数字可以重复。</translation>
    </message>
    <message>
        <source>region sum line</source>
        <translation>等和线</translation>
    </message>
    <message>
        <source>Box borders cut a region sum line into parts that all have the same sum.</source>
        <translation>宫的边界把等和线分成几段，各段的数字之和相等。</translation>
    </message>
    <message>
        <source>Region borders cut a region sum line into parts that all have the same sum.</source>
        <translation>区域的边界把等和线分成几段，各段的数字之和相等。</translation>
    </message>
    <message>
        <source>entropic line</source>
        <translation>熵线</translation>
    </message>
    <message>
        <source>modular line</source>
        <translation>同余线</translation>
    </message>
    <message>
        <source>zipper line</source>
        <translation>拉链线</translation>
    </message>
    <message>
        <source>Digits equally far from the middle of a zipper line all add up to one sum, which is the middle digit if there is one.</source>
        <translation>拉链线上与中点等距的每对数字之和都相等；若中点是一格，这个和就是该格的数字。</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>X 和</translation>
    </message>
    <message>
        <source>skyscraper clue</source>
        <translation>摩天楼提示</translation>
    </message>
    <message>
        <source>A boxed number outside the grid counts the digits seen from there, where a higher digit hides the lower ones behind it.</source>
        <translation>盘外带方框的数，是从该处能看到的数字个数；较大的数字会挡住它后面较小的数字。</translation>
    </message>
    <message>
        <source>The boxed number sees %1 of these digits, where a higher digit hides the lower ones behind it.</source>
        <translation>从带方框的数那一侧能看到 %1 个数字；较大的数字会挡住它后面较小的数字。</translation>
    </message>
    <message>
        <source>row indexer</source>
        <translation>行索引格</translation>
    </message>
    <message>
        <source>column indexer</source>
        <translation>列索引格</translation>
    </message>
    <message>
        <source>nabner line</source>
        <translation>不连数线</translation>
    </message>
    <message>
        <source>No two digits anywhere on a nabner line are equal or consecutive.</source>
        <translation>不连数线上任意两个数字既不相同，也不相差 1。</translation>
    </message>
    <message>
        <source>Each row, column and outlined region holds %1 to %2 once.</source>
        <translation>每行、每列和每个粗线区域内，%1 到 %2 各出现一次。</translation>
    </message>
    <message>
        <source>Each row, column and outlined region holds %1 to 9 and A to %2 once.</source>
        <translation>每行、每列和每个粗线区域内，%1 到 9 和 A 到 %2 各出现一次。</translation>
    </message>
    <message>
        <source>Each row, column and box holds %1 to %2 once.</source>
        <translation>每行、每列和每宫内，%1 到 %2 各出现一次。</translation>
    </message>
    <message>
        <source>Each row, column and box holds %1 to 9 and A to %2 once.</source>
        <translation>每行、每列和每宫内，%1 到 9 和 A 到 %2 各出现一次。</translation>
    </message>
    <message>
        <source>Not every possible dot is shown.</source>
        <translation>并非所有可能的点都已标出。</translation>
    </message>
    <message>
        <source>Not every possible X or V is shown.</source>
        <translation>并非所有可能的 X 或 V 都已标出。</translation>
    </message>
    <message>
        <source>The %3 at %1 must join two cells that share a side.</source>
        <translation>%1的%3必须连接两个共边的格子。</translation>
    </message>
    <message>
        <source>The %3 at %1 must join the four cells around a corner.</source>
        <translation>%1的%3必须连接一个格角周围的四格。</translation>
    </message>
    <message>
        <source>The two parts of the %3 at %1 differ in size.</source>
        <translation>%1的%3，两个部分大小不同。</translation>
    </message>
    <message>
        <source>The %3 at %1 needs a circle of one to three cells, and a line that leads out of it.</source>
        <translation>%1的%3需要一个占一到三格的圆圈，以及一条从圆圈引出的线。</translation>
    </message>
    <message>
        <source>The %3 at %1 must lead from edge to edge of the board.</source>
        <translation>%1的%3必须从棋盘的一边通到另一边。</translation>
    </message>
    <message>
        <source>The %3 at %1 has more cells than it can have.</source>
        <translation>%1的%3格数过多。</translation>
    </message>
    <message>
        <source>A region or clue reaches %1, which is off the board.</source>
        <translation>有区域或线索伸到了棋盘之外的%1。</translation>
    </message>
    <message>
        <source>This puzzle has more than %2 clues, which is the limit.</source>
        <translation>这道题的线索超过了 %2 条的上限。</translation>
    </message>
    <message>
        <source>The %3 at %1 has more than %2 cells, which is the limit.</source>
        <translation>%1的%3超过了 %2 格的上限。</translation>
    </message>
    <message>
        <source>One %3 has no cells.</source>
        <translation>有一个%3不含任何格子。</translation>
    </message>
    <message>
        <source>The %3 at %1 has no number.</source>
        <translation>%1的%3没有标数。</translation>
    </message>
    <message>
        <source>The %3 at %1 cannot have the number %2.</source>
        <translation>%1的%3不能标 %2。</translation>
    </message>
    <message>
        <source>No digits can fill the %3 at %1.</source>
        <translation>没有任何数字能填入%1的%3。</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer from its bulb, and may skip, like 1, 2, 4.</source>
        <translation>温度计上的数字从球端起逐格增大，可以跳着增大，如 1、2、4。</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle, and may repeat where other rules allow.</source>
        <translation>箭头上的数字之和等于其圆圈内的数字；其他规则允许时，数字可以重复。</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number in its oval, read rightward or downward, and may repeat where other rules allow.</source>
        <translation>箭头上的数字之和等于其椭圆内的数，该数从左到右或从上到下读；其他规则允许时，数字可以重复。</translation>
    </message>
    <message>
        <source>Digits joined by a white dot with a number differ by that number.</source>
        <translation>标有数的白点，两侧数字之差就是这个数。</translation>
    </message>
    <message>
        <source>Of two digits joined by a black dot with a number, one is that many times the other.</source>
        <translation>标有数的黑点，两侧数字的倍数就是这个数。</translation>
    </message>
    <message>
        <source>Neighbors on a whispers line with a number differ by at least that number.</source>
        <translation>标有数的耳语线上，相邻数字之差至少是这个数。</translation>
    </message>
    <message>
        <source>A number outside the grid is the sum of the digits between the 1 and the %2 of its row or column.</source>
        <translation>盘外的数，是该行或该列中夹在 1 和 %2 之间的数字之和。</translation>
    </message>
    <message>
        <source>The diamonds of a lockout line with a number differ by at least that number, and each digit on the line is higher than both or lower than both.</source>
        <translation>标有数的区间外线，两端菱形内的数字之差至少是这个数，线上的每个数字都比两者大或比两者小。</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells around it, and one that is listed twice appears twice.</source>
        <translation>格角圆圈内的数字，都出现在它周围的四格中；写了两次的数字要出现两次。</translation>
    </message>
    <message>
        <source>Along an entropic line, every three successive cells hold a low digit (%3), a middle one (%4) and a high one (%5).</source>
        <translation>熵线上任意连续三格，各有一个小数（%3）、一个中数（%4）和一个大数（%5）。</translation>
    </message>
    <message>
        <source>Along a modular line, every three successive cells hold one digit from each of (%3), (%4) and (%5).</source>
        <translation>同余线上任意连续三格，各有一个数字来自（%3）、（%4）和（%5）。</translation>
    </message>
    <message>
        <source>The digit next to a circled number outside the grid says how many digits, starting with itself, add up to that number.</source>
        <translation>盘外带圆圈的数，是从该侧数起前几个数字之和；第一个数字是几，就加几个。</translation>
    </message>
    <message>
        <source>The digit next to the circled %1 says how many digits, starting with itself, add up to %1.</source>
        <translation>从带圆圈的数那一侧数起，前几个数字之和为 %1；第一个数字是几，就加几个。</translation>
    </message>
    <message>
        <source>A row indexer points to a row: a 4 in row 1 puts that column’s 1 in row 4, and a 4 in row 2 puts its 2 there.</source>
        <translation>行索引格指向某一行：第 1 行的 4 表示本列的 1 在第 4 行，第 2 行的 4 表示本列的 2 在第 4 行。</translation>
    </message>
    <message>
        <source>This row indexer’s digit tells in which row the %1 of its column is.</source>
        <translation>这个行索引格的数字，表示本列的 %1 在第几行。</translation>
    </message>
    <message>
        <source>A column indexer points to a column: a 4 in column 1 puts that row’s 1 in column 4, and a 4 in column 2 puts its 2 there.</source>
        <translation>列索引格指向某一列：第 1 列的 4 表示本行的 1 在第 4 列，第 2 列的 4 表示本行的 2 在第 4 列。</translation>
    </message>
    <message>
        <source>This column indexer’s digit tells in which column the %1 of its row is.</source>
        <translation>这个列索引格的数字，表示本行的 %1 在第几列。</translation>
    </message>
    <message>
        <source>The %3 outside the board, next to %1, has no number.</source>
        <translation>盘面外紧邻%1的%3没有数字。</translation>
    </message>
    <message>
        <source>The %3 outside the board, next to %1, cannot have the number %2.</source>
        <translation>盘面外紧邻%1的%3不能是数字 %2。</translation>
    </message>
    <message>
        <source>No digits can fit the %3 outside the board, next to %1.</source>
        <translation>没有数字能满足盘面外紧邻%1的%3。</translation>
    </message>
</context>
<context>
    <name>ninefold::DraftAdvice</name>
    <message>
        <source>Looking for givens…</source>
        <translation>正在寻找已知数…</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>没有补上任何数字</translation>
    </message>
    <message>
        <source>No solution of this draft was found.</source>
        <translation>没有找到这份草稿的解。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n given(s)</source>
        <translation>
            <numerusform>补上了 %n 个已知数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n give&amp;n(s)</source>
        <translation>
            <numerusform>补上 %n 个已知数(&amp;N)</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check agai&amp;n</source>
        <translation>重新检查(&amp;N)</translation>
    </message>
    <message>
        <source>U&amp;nmark them</source>
        <translation>取消标记(&amp;N)</translation>
    </message>
    <message>
        <source>Poi&amp;nt them out</source>
        <translation>标出它们(&amp;N)</translation>
    </message>
    <message>
        <source>It is %1 already, and more givens cannot make it %2.</source>
        <extracomment>Both are levels.</extracomment>
        <translation>它已经是“%1”，增加已知数不会让它变成“%2”。</translation>
    </message>
    <message>
        <source>%1 is the nearest to %2 that was found. Undo and choose again to try other givens.</source>
        <translation>找到的最接近“%2”的难度是“%1”。撤销后再选一次，可以试试别的已知数。</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;O)</translation>
    </message>
</context>
<context>
    <name>ninefold::DraftBoard</name>
    <message numerus="yes">
        <source>That is a list of %n puzzle(s)</source>
        <translation>
            <numerusform>这份列表里有 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一道。</translation>
    </message>
    <message>
        <source>The text has a problem</source>
        <translation>文本有误</translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>没有识别出题目</translation>
    </message>
    <message>
        <source>Point out the grid…</source>
        <translation>指出盘面的位置…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>That puzzle cannot be edited</source>
        <translation>这道题无法编辑</translation>
    </message>
    <message>
        <source>It is played as it is drawn, since Ninefold does not know all of its rules.</source>
        <translation>Ninefold 不了解它的全部规则，所以只能照原样来玩。</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>已复制链接</translation>
    </message>
    <message>
        <source>Ninefold opens all of it. SudokuPad shows the puzzle, but takes no digit past 9.</source>
        <translation>Ninefold 可以完整打开它。SudokuPad 能显示这道题，但不能输入大于 9 的数字。</translation>
    </message>
    <message>
        <source>It opens in SudokuPad, with the title, rules and solution.</source>
        <translation>它可以在 SudokuPad 中打开，带有标题、规则和答案。</translation>
    </message>
    <message>
        <source>Link copied, without a solution</source>
        <translation>已复制链接，但不含答案</translation>
    </message>
    <message>
        <source>The draft is not known to have just one.</source>
        <translation>还不能确定这份草稿有唯一解。</translation>
    </message>
    <message>
        <source>Only the clues were taken</source>
        <translation>只取用了线索</translation>
    </message>
    <message>
        <source>A draft has no fog, and none of the setter’s own drawings. Check that the rules in words still fit.</source>
        <translation>草稿没有迷雾，也没有出题人自己画的图形。请检查文字规则是否仍然适用。</translation>
    </message>
    <message>
        <source>That is the draft that is open</source>
        <translation>这正是当前打开的草稿</translation>
    </message>
    <message>
        <source>The rules have grown</source>
        <translation>规则增加了</translation>
    </message>
    <message>
        <source>Ninefold’s sentences now follow your own words, so that the new rule is stated.</source>
        <translation>现在你的文字后面会附上 Ninefold 的规则说明，以便写明新规则。</translation>
    </message>
</context>
<context>
    <name>ninefold::DraftsDialog</name>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>草稿</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln 份草稿</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Each puzzle that you begin in Make is kept here.</source>
        <translation>在“出题”里开始的每道题都保存在这里。</translation>
    </message>
    <message>
        <source>This draft is damaged, or comes from a newer Ninefold.</source>
        <translation>这份草稿已损坏，或者来自更新版本的 Ninefold。</translation>
    </message>
</context>
<context>
    <name>ninefold::EditButtons</name>
    <message>
        <source>Blank</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>&amp;Insert cell</source>
        <translation>插入一格(&amp;I)</translation>
    </message>
    <message>
        <source>Insert a blank at the cursor, and shift the later cells forward</source>
        <translation>在光标处插入一个空白格，后面各格依次后移</translation>
    </message>
    <message>
        <source>Rem&amp;ove cell</source>
        <translation>删除一格(&amp;O)</translation>
    </message>
    <message>
        <source>Remove the cell at the cursor, and shift the later cells back</source>
        <translation>删除光标处的格子，后面各格依次前移</translation>
    </message>
    <message>
        <source>Next to check (N)</source>
        <translation>下一处 (N)</translation>
    </message>
    <message>
        <source>Go to the next cell that may be misread</source>
        <translation>转到下一个可能识别有误的格子</translation>
    </message>
    <message>
        <source>Turn (T)</source>
        <translation>旋转 (T)</translation>
    </message>
    <message>
        <source>Turn the picture clockwise, and read it again</source>
        <translation>顺时针旋转图片并重新识别</translation>
    </message>
    <message>
        <source>Given/entry (G)</source>
        <translation>已知/填入 (G)</translation>
    </message>
    <message>
        <source>Switch the selected digits between givens and your own entries</source>
        <translation>把选中的数字在已知数和自己填入的数字之间切换</translation>
    </message>
    <message>
        <source>Corners (C)</source>
        <translation>四角 (C)</translation>
    </message>
    <message>
        <source>Point out where the grid is, and read it again</source>
        <translation>指出盘面的位置并重新识别</translation>
    </message>
</context>
<context>
    <name>ninefold::ExportTargets</name>
    <message>
        <source>%1, with all progress</source>
        <translation>%1，含全部进度</translation>
    </message>
    <message>
        <source>%1, with entries and candidates</source>
        <translation>%1，含填入的数字和候选数</translation>
    </message>
    <message>
        <source>%1 picture of the board as it is shown</source>
        <translation>当前盘面的 %1 图片</translation>
    </message>
    <message>
        <source>Folder of %1 pictures, with solutions</source>
        <translation>%1 图片文件夹，含答案</translation>
    </message>
    <message>
        <source>%1 picture of the solution</source>
        <translation>答案的 %1 图片</translation>
    </message>
    <message>
        <source>Folder of %1 pictures</source>
        <translation>%1 图片文件夹</translation>
    </message>
    <message>
        <source>%1 picture of the puzzle</source>
        <translation>题目的 %1 图片</translation>
    </message>
    <message>
        <source>To save a PDF, choose Print.</source>
        <translation>要保存 PDF，请选择“打印”。</translation>
    </message>
    <message>
        <source>Ninefold does not write %1 pictures. End the name with .svg or .png.</source>
        <translation>Ninefold 不能保存 %1 图片。文件名请以 .svg 或 .png 结尾。</translation>
    </message>
</context>
<context>
    <name>ninefold::Exporter</name>
    <message>
        <source>Givens only</source>
        <translation>仅已知数</translation>
    </message>
    <message>
        <source>With progress</source>
        <translation>含进度</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The puzzle was copied.</source>
        <translation>已复制题目。</translation>
    </message>
    <message>
        <source>The puzzle was exported to “%1”.</source>
        <translation>已将题目导出到“%1”。</translation>
    </message>
    <message>
        <source>The puzzle was copied, without your progress.</source>
        <translation>已复制题目，不含你的进度。</translation>
    </message>
    <message>
        <source>The puzzle was exported to “%1”, without your progress.</source>
        <translation>已将题目导出到“%1”，不含你的进度。</translation>
    </message>
    <message>
        <source>&amp;Picture of the Board</source>
        <translation>盘面图片(&amp;P)</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>已将盘面复制为图片。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) exported to “%1”.</source>
        <translation>
            <numerusform>已将 %n 道题导出到“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) exported to the folder “%1”.</source>
        <translation>
            <numerusform>已将 %n 道题导出到文件夹“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board was exported to “%1”, as it is shown.</source>
        <translation>已将当前盘面原样导出到“%1”。</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>这道题</translation>
    </message>
    <message>
        <source>The solution was exported to “%1”.</source>
        <translation>已将答案导出到“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) exported with solutions to the folder “%1”.</source>
        <translation>
            <numerusform>已将 %n 道题及其答案导出到文件夹“%1”。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::HeadingDialog</name>
    <message>
        <source>Title and rules</source>
        <translation>标题和规则</translation>
    </message>
    <message>
        <source>&amp;Add these sentences to your words:</source>
        <translation>在你的文字后面加上这些句子(&amp;A)：</translation>
    </message>
    <message>
        <source>Optional. The sentences below already state every clue.</source>
        <translation>可不填。下面的句子已经说明了每种线索。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;uthor</source>
        <translation>作者(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rules in your own words</source>
        <translation>用你自己的话写规则(&amp;R)</translation>
    </message>
    <message>
        <source>Rules of more than %L1 characters are not kept. Shorten them.</source>
        <translation>超过 %L1 个字符的规则不会保存，请缩短。</translation>
    </message>
</context>
<context>
    <name>ninefold::MakeMenus</name>
    <message>
        <source>&amp;Lines</source>
        <translation>线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Between Cells</source>
        <translation>格子之间(&amp;B)</translation>
    </message>
    <message>
        <source>In a &amp;Cell</source>
        <translation>格子里(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Areas</source>
        <translation>区域(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Outside the Board</source>
        <translation>盘面外(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>整个盘面(&amp;W)</translation>
    </message>
    <message>
        <source>Both diagonals</source>
        <translation>两条对角线</translation>
    </message>
    <message>
        <source>Show the &amp;Possible Digits</source>
        <translation>显示可能的数字(&amp;P)</translation>
    </message>
    <message>
        <source>Mark the Clues That Are &amp;Not Needed</source>
        <translation>标出多余的线索(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mirror Each Given</source>
        <translation>已知数保持对称(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Finish with Givens</source>
        <translation>用已知数补完(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Title and Rules…</source>
        <translation>标题和规则(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;New Draft</source>
        <translation>新建草稿(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a Draft…</source>
        <translation>打开草稿(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Puzzle That You Are Playing</source>
        <translation>编辑正在玩的题(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Next Tool in Use</source>
        <translation>下一个用到的工具(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tool in Use</source>
        <translation>上一个用到的工具(&amp;P)</translation>
    </message>
</context>
<context>
    <name>ninefold::MakePage</name>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
</context>
<context>
    <name>ninefold::MakePanel</name>
    <message>
        <source>Read this grid</source>
        <translation>识别这个盘面</translation>
    </message>
    <message>
        <source>&amp;Play anyway</source>
        <translation>仍然开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>&amp;Test it</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Copy a link to SudokuPad (Alt+K)</source>
        <translation>复制 SudokuPad 链接（Alt+K）</translation>
    </message>
    <message>
        <source>Play it without saving or counting the game</source>
        <translation>试玩，不保存也不计入统计</translation>
    </message>
    <message>
        <source>Notes are not read, nor clues other than cages.</source>
        <translation>不识别笔记，也不识别笼以外的线索。</translation>
    </message>
</context>
<context>
    <name>ninefold::PanelHead</name>
    <message>
        <source>Title and rules</source>
        <translation>标题和规则</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>辅助(&amp;A)</translation>
    </message>
    <message>
        <source>Dra&amp;fts</source>
        <translation>草稿(&amp;F)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Mirrored givens</source>
        <translation>已知数对称</translation>
    </message>
    <message>
        <source>Add a title…</source>
        <translation>添加标题…</translation>
    </message>
</context>
<context>
    <name>ninefold::Reading</name>
    <message>
        <source>Line %1: %2</source>
        <translation>文本第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is neither a digit nor a blank.</source>
        <translation>“%1”既不是数字，也不表示空白格。</translation>
    </message>
    <message>
        <source>The character “%1” at %2 (cell %3) is neither a digit nor a blank.</source>
        <translation>%2（第 %3 格）的字符“%1”既不是数字，也不表示空白格。</translation>
    </message>
    <message>
        <source>There is no file named “%1”.</source>
        <translation>找不到名为“%1”的文件。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>输入为空。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n cell(s), but a puzzle needs 81.</source>
        <translation>
            <numerusform>找到 %n 格，但一道题需要 81 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet turned the puzzle into the number %1 (scientific notation), and its digits are lost. Import the original with that column as text.</source>
        <translation>电子表格把题目变成了数值 %1（科学记数法），其中的数字已经丢失。请重新导入原文件，并把该列设为文本。</translation>
    </message>
    <message>
        <source>Hyphens were turned into dashes, so the blanks cannot be counted. Use “.” or “0” for a blank.</source>
        <translation>连字符被改成了破折号，无法数清空白格。请用“.”或“0”表示空白格。</translation>
    </message>
    <message>
        <source>Blanks are spaces here, and the grid’s row %1 does not show which columns its digits are in. Use “.” or “0” for a blank.</source>
        <translation>这里的空白格是用空格字符写的，无法判断盘面第 %1 行的数字在哪一列。空白格请用“.”或“0”表示。</translation>
    </message>
    <message>
        <source>There are 81 cells, but the separators do not part them into rows of 9.</source>
        <translation>共有 81 格，但分隔符没有把它们分成每行 9 格。</translation>
    </message>
    <message>
        <source>The puzzle’s code is damaged or cut short. Copy all of it again.</source>
        <translation>题目代码已损坏或不完整。请重新完整复制。</translation>
    </message>
    <message>
        <source>The saved progress is damaged, or does not fit the puzzle.</source>
        <translation>保存的进度已损坏，或与题目不符。</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML 已损坏。%1</translation>
    </message>
    <message>
        <source>A bracket that opens here is never closed. The text may be cut short.</source>
        <translation>这里的括号没有闭合。文本可能不完整。</translation>
    </message>
    <message>
        <source>The XML declares entities, which are never expanded.</source>
        <translation>这份 XML 声明了实体，而实体一律不予展开。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 KiB.</source>
        <translation>这一行超过了 %1 KiB 的长度上限。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The document is larger than the limit of %1 MiB. A list with one puzzle a line can be of any length.</source>
        <translation>文档超过了 %1 MiB 的大小上限。每行一题的列表则不限长度。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: its folder does not exist.</source>
        <translation>无法写入“%1”：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: it is a folder.</source>
        <translation>无法写入“%1”：这是一个文件夹。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: permission denied.</source>
        <translation>无法写入“%1”：没有权限。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: no space is left on the disk.</source>
        <translation>无法写入“%1”：磁盘空间不足。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Drawn grid</source>
        <translation>文本盘面</translation>
    </message>
    <message>
        <source>Candidate grid</source>
        <translation>候选数盘面</translation>
    </message>
    <message>
        <source>SadMan Sudoku</source>
        <translation>SadMan Sudoku</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>CSV list</source>
        <translation>CSV 列表</translation>
    </message>
    <message>
        <source>Spreadsheet table</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>HoDoKu library line</source>
        <translation>HoDoKu 题库行</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>The value “%1” at %2 is neither a digit from 1 to %3 nor a blank.</source>
        <translation>%2的值“%1”既不是 1 到 %3 的数字，也不是空白格。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n cell(s), but a puzzle needs 81, or %1 if it is %2x%2.</source>
        <translation>
            <numerusform>找到 %n 格，但一道题需要 81 格；若是 %2x%2，则需要 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a %1 image, not text. To read a puzzle from a picture, open it in the game or run ninefold --scan.</source>
        <translation>这是 %1 图片，不是文本。要识别图片中的题目，请在游戏中打开它，或运行 ninefold --scan。</translation>
    </message>
    <message>
        <source>The table has empty rows or columns at its edges, so it is not clear where the grid begins. Use “.” or “0” for a blank.</source>
        <translation>表格边缘有空行或空列，无法确定盘面从哪里开始。请用“.”或“0”表示空白格。</translation>
    </message>
    <message>
        <source>This puzzle has a rule or shape that Ninefold does not have: %1.</source>
        <translation>这道题含有 Ninefold 不支持的规则或形状：%1。</translation>
    </message>
    <message>
        <source>This is a random seed, which does not hold the puzzle. Copy the game ID from Solo instead.</source>
        <translation>这是随机种子，不包含题目本身。请改从 Solo 复制游戏 ID。</translation>
    </message>
    <message>
        <source>This is a Sukaku, with candidates but no givens. Ninefold does not have those.</source>
        <translation>这是 Sukaku，只有候选数，没有已知数。Ninefold 不支持这类题目。</translation>
    </message>
    <message>
        <source>Ninefold cannot read this kind of link or code. Open it where it came from, and copy the puzzle from there.</source>
        <translation>Ninefold 无法读取这类链接或代码。请在其来源处打开，再从那里复制题目。</translation>
    </message>
    <message>
        <source>No puzzle was found in %1 MiB of text, which is the limit.</source>
        <translation>已查找 %1 MiB 文本（上限），未找到题目。</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>单行文本</translation>
    </message>
    <message>
        <source>f-puzzles</source>
        <translation>f-puzzles</translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), but a puzzle needs %1.</source>
        <translation>
            <numerusform>找到了 %n 行，但一道题需要 %1 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid’s row %1 has %n cell(s), but a row needs %2.</source>
        <translation>
            <numerusform>盘面第 %1 行有 %n 格，但每行应有 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write “%1”: it exists and is not a PDF, so it was left as it is.</source>
        <translation>无法写入“%1”：该文件已存在且不是 PDF，因此保持原样。</translation>
    </message>
    <message>
        <source>This is binary data, not text. If it is a picture, open it in the game. If it is meant to be text, save it as UTF-8.</source>
        <translation>这是二进制数据，不是文本。如果是图片，请在游戏中打开；如果本应是文本，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>No puzzle was found. A puzzle is 81 cells, on one line or in nine rows, with “.” or “0” for a blank. A list of cages or of coordinates is not read.</source>
        <translation>没有找到题目。一道题有 81 格，写成一行或九行，空白格用“.”或“0”表示。笼的列表或坐标列表无法读取。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so its cells cannot be read. Save the file as UTF-8.</source>
        <translation>文本不是 UTF-8 编码，因此无法读取其中的格子。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Only a full grid was found. The puzzle itself may be in data that Ninefold cannot read: “%1”.</source>
        <translation>只找到了填满的盘面。题目本身可能在 Ninefold 无法读取的数据中：“%1”。</translation>
    </message>
    <message>
        <source>This is a map of a jigsaw’s regions, but no givens that fit it stand right before or after it.</source>
        <translation>这是锯齿数独的区域图，但紧挨着它的前后都没有与之相配的已知数。</translation>
    </message>
    <message>
        <source>The grid has no solution, and beside it is data that Ninefold did not use: “%1”. That may be a rule. If it is not, remove it or check the digits.</source>
        <translation>这个盘面无解，而且旁边有 Ninefold 没有用到的数据：“%1”。那可能是一条规则。如果不是，请删去它或核对数字。</translation>
    </message>
    <message>
        <source>The grid has several solutions, and beside it is data that Ninefold did not use: “%1”. That may be a rule. If it is not, remove it or check the digits.</source>
        <translation>这个盘面有多个解，而且旁边有 Ninefold 没有用到的数据：“%1”。那可能是一条规则。如果不是，请删去它或核对数字。</translation>
    </message>
    <message>
        <source>The grid takes too long to solve, so Ninefold cannot tell whether it needs the data beside it: “%1”. If that is no rule, remove it.</source>
        <translation>求解这个盘面耗时过长，Ninefold 无法判断它是否需要旁边的数据：“%1”。如果那不是规则，请删去它。</translation>
    </message>
    <message>
        <source>The text states a rule that Ninefold cannot take from it: “%1”. Without that rule, it would be a different puzzle.</source>
        <translation>文本写明了一条 Ninefold 无法从中读取的规则：“%1”。少了这条规则，就不是同一道题了。</translation>
    </message>
    <message>
        <source>“%1” is not a rule, a clue or the regions of this board.</source>
        <translation>“%1”不是这个盘面的规则、线索或区域。</translation>
    </message>
    <message>
        <source>The rule “%1” needs its clues or regions on the board, and this puzzle has none.</source>
        <translation>规则“%1”需要盘面上有相应的线索或区域，但这道题没有。</translation>
    </message>
    <message>
        <source>The %1 at %2 cannot have the value “%3”.</source>
        <translation>%2的%1不能取值“%3”。</translation>
    </message>
    <message>
        <source>The puzzle’s JSON is damaged: %1.</source>
        <translation>题目的 JSON 已损坏：%1。</translation>
    </message>
    <message>
        <source>The cage at %1 must add up to %2, but its digits make %3.</source>
        <translation>%1的笼子之和应为 %2，但其中的数字之和是 %3。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is the name of a clue, and %2 a sentence about it.</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>One %1 stands at “%2”, but it must stand just outside the board and point into it.</source>
        <translation>有一个%1位于“%2”，但它必须紧靠盘面外侧并指向盘面。</translation>
    </message>
    <message>
        <source>One %1 reaches “%2”, which is not a cell of this board.</source>
        <translation>有一个%1到达了“%2”，但那不是这个盘面上的格子。</translation>
    </message>
    <message>
        <source>The %1 outside the board, next to %2, cannot have the value “%3”.</source>
        <translation>盘面外紧邻%2的%1不能取值“%3”。</translation>
    </message>
    <message>
        <source>numbered rooms</source>
        <translation>编号房间</translation>
    </message>
    <message>
        <source>box indexers</source>
        <translation>宫索引</translation>
    </message>
    <message>
        <source>repeats in rows and columns</source>
        <translation>行列中可以重复</translation>
    </message>
    <message>
        <source>a rule about missing clues</source>
        <translation>关于未标出线索的规则</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>The name of a rule, and its key in a file.</extracomment>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>This is a short link. It holds only the puzzle’s name, and Ninefold never goes online. To get the long form, open %1 in a browser, copy all the text that it shows, and paste that here.</source>
        <translation>这是短链接，其中只有题目的名字，而 Ninefold 从不联网。要得到完整内容，请在浏览器中打开 %1 ，复制显示的全部文字，再粘贴到这里。</translation>
    </message>
    <message>
        <source>Unpacked, this puzzle is larger than the limit of %1 MiB.</source>
        <translation>这道题解压后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This puzzle has more than %L1 drawings, which is the limit.</source>
        <translation>这道题的图形超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>This puzzle’s drawings have more than %L1 points, which is the limit.</source>
        <translation>这道题图形中的点超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>This puzzle has more than %L1 characters of text, which is the limit.</source>
        <translation>这道题的文字超过了 %L1 个字符的上限。</translation>
    </message>
    <message>
        <source>This board is %1 cells across, and the limit is %2.</source>
        <translation>这个盘面一边有 %1 格，而上限是 %2 格。</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold this puzzle’s size or rules. Use a link or JSON.</source>
        <translation>“%1”格式无法保存这道题的大小或规则。请使用链接或 JSON。</translation>
    </message>
    <message>
        <source>This puzzle’s lines and shapes are more than Ninefold can paint.</source>
        <translation>这道题的线条和图形太多，Ninefold 无法绘制。</translation>
    </message>
    <message>
        <source>This is a %1 file, not text. Copy the puzzle out of it, save it as text or CSV, or give the game a screenshot of it.</source>
        <translation>这是 %1 文件，不是文本。请从中复制题目，另存为文本或 CSV，或把它的截图交给游戏。</translation>
    </message>
    <message>
        <source>This link does not hold the puzzle itself, and Ninefold never goes online. Open it in a browser and copy the puzzle from there, or give the game a screenshot of it.</source>
        <translation>此链接不含题目本身，而 Ninefold 从不联网。请在浏览器中打开它并复制题目，或把它的截图交给游戏。</translation>
    </message>
</context>
<context>
    <name>ninefold::ToolWords</name>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>锯齿区域</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>杀手笼</translation>
    </message>
    <message>
        <source>Diagonal from the top left</source>
        <translation>从左上起的对角线</translation>
    </message>
    <message>
        <source>Diagonal from the bottom left</source>
        <translation>从左下起的对角线</translation>
    </message>
    <message>
        <source>No black dot is left out</source>
        <translation>黑点已全部标出</translation>
    </message>
    <message>
        <source>No X or V is left out</source>
        <translation>X 和 V 已全部标出</translation>
    </message>
    <message>
        <source>Type the cells row by row. For a blank, type 0 or a period.</source>
        <translation>请逐行输入。空白格请输入 0 或“.”。</translation>
    </message>
    <message>
        <source>Give each region its own number. Select cells by dragging or with Shift+arrow keys and type the number, or type the numbers row by row.</source>
        <translation>给每个区域编一个号。拖动鼠标或按 Shift+方向键选中格子后输入编号，也可以逐行输入编号。</translation>
    </message>
    <message>
        <source>Drag from its start, or hold Shift and use the arrow keys. Shift with Home, End, Page Up or Page Down goes at a slant.</source>
        <translation>从起点拖动，或按住 Shift 再按方向键。Shift 加 Home、End、Page Up 或 Page Down 可以斜着画。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>A typed number replaces the usual one.</source>
        <translation>输入一个数可以代替默认值。</translation>
    </message>
    <message>
        <source>Select a cell, and type the digits that it may hold.</source>
        <translation>选中一格，输入它可以填的数字。</translation>
    </message>
    <message>
        <source>Click a cell, or press Space on it.</source>
        <translation>点击一格，或在格子上按空格键。</translation>
    </message>
    <message>
        <source>Click between two cells, or cross that edge with Shift and an arrow key.</source>
        <translation>点击两格之间，或按 Shift+方向键越过那条边。</translation>
    </message>
    <message>
        <source>Once more, or the key V, makes it a V.</source>
        <translation>再来一次或按 V 键，就变成 V。</translation>
    </message>
    <message>
        <source>Click a corner, or move the ring there, and type up to four digits.</source>
        <translation>点击一个交点，或把圆圈移到那里，再输入最多四个数字。</translation>
    </message>
    <message>
        <source>Select the cells of a cage by dragging or with Shift+arrow keys, then type its sum. If it has no sum, press Space.</source>
        <translation>拖动鼠标或按 Shift+方向键选中一个笼的格子，再输入它的和。没有和的笼请按空格键。</translation>
    </message>
    <message>
        <source>Select its cells by dragging or with Shift+arrow keys, then press Space.</source>
        <translation>拖动鼠标或按 Shift+方向键选中它的格子，再按空格键。</translation>
    </message>
    <message>
        <source>Move the twin to its place, and press Space.</source>
        <translation>把副本移到它的位置，再按空格键。</translation>
    </message>
    <message>
        <source>Select the cells to be cloned, then press Space.</source>
        <translation>选中要克隆的格子，再按空格键。</translation>
    </message>
    <message>
        <source>Then 2 or 3 turns its first cells into an oval.</source>
        <translation>之后按 2 或 3，可以把开头几格变成长圆。</translation>
    </message>
    <message>
        <source>Go to the cell beside its place, and type its number. Space turns the pointer.</source>
        <translation>移到它旁边的格子，输入它的数。空格键可以转动指针。</translation>
    </message>
    <message>
        <source>Turn the pointer</source>
        <translation>转动指针</translation>
    </message>
    <message>
        <source>Cage without a sum</source>
        <translation>没有和的笼</translation>
    </message>
    <message>
        <source>Make it a region</source>
        <translation>设为区域</translation>
    </message>
    <message>
        <source>Clone these cells</source>
        <translation>克隆这些格子</translation>
    </message>
    <message>
        <source>Put the twin here</source>
        <translation>把副本放在这里</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Through the Center</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Left and Right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Across the Diagonal</source>
        <translation>沿对角线对称</translation>
    </message>
</context>
<context>
    <name>ninefold::VerdictWords</name>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Type the rest of the number.</source>
        <translation>请继续输入下一位。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>太难，无法检查</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The sums make %1, not %2.</source>
        <translation>各笼之和是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The sums of the cages that fill whole rows, columns or boxes make %1, not %2.</source>
        <translation>正好填满整行、整列或整宫的那些笼，和是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 A wrong one lies between %2 and %3.</source>
        <extracomment>%1 is a sentence.</extracomment>
        <translation>%1有一个错的在%2到%3之间。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the shaded cells. %n more given(s) would leave just one.</source>
        <translation>
            <numerusform>带底色的格子有不止一种填法。再补 %n 个已知数，就只有一个解了。</numerusform>
        </translation>
    </message>
    <message>
        <source>They differ in the shaded cells. Adding %1 in %2 would leave just one.</source>
        <translation>带底色的格子有不止一种填法。在%2补上 %1，就只有一个解了。</translation>
    </message>
    <message>
        <source>Draw the regions</source>
        <translation>请划分区域</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) not in a region yet.</source>
        <translation>
            <numerusform>还有 %n 格没有划入区域。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the regions</source>
        <translation>区域有误</translation>
    </message>
    <message numerus="yes">
        <source>Region %1 has %n cell(s), but needs %2.</source>
        <translation>
            <numerusform>区域 %1 有 %n 格，应该是 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the marked cage</source>
        <translation>标出的笼有误</translation>
    </message>
    <message>
        <source>A cage can have at most %1 cells.</source>
        <translation>一个笼最多有 %1 格。</translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) makes %1 to %2, and never %3. Type its sum again. Before the sum of a single cell, press Space.</source>
        <translation>
            <numerusform>%n 格的笼，和在 %1 到 %2 之间，不可能是 %3。请重新输入。输入单格笼的和之前，先按空格键。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the marked clue</source>
        <translation>请检查标出的线索</translation>
    </message>
    <message>
        <source>The regions are done</source>
        <translation>区域已画好</translation>
    </message>
    <message>
        <source>Now choose Digits and type the givens.</source>
        <translation>接下来选择“数字”，输入已知数。</translation>
    </message>
    <message>
        <source>Type the first row</source>
        <translation>请输入第一行</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
    <message>
        <source>More than %L1 solutions</source>
        <translation>解超过 %L1 个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>有 %Ln 个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) not in a cage yet.</source>
        <translation>
            <numerusform>还有 %n 格不在笼中。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far.</source>
        <extracomment>%1 is a number of givens and clues.</extracomment>
        <translation>目前有 %1。</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation>每条线索都是必需的。</translation>
    </message>
    <message>
        <source>No digits at all can fill these regions.</source>
        <translation>这些区域无论如何都填不出来。</translation>
    </message>
    <message>
        <source>These cannot all hold:</source>
        <translation>以下几项不能同时成立：</translation>
    </message>
    <message>
        <source>The marked %1 cannot all hold.</source>
        <translation>标出的 %1不能同时成立。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2的 %1</translation>
    </message>
    <message>
        <source>It is beyond the techniques that Ninefold knows.</source>
        <translation>它超出了 Ninefold 掌握的技巧。</translation>
    </message>
    <message>
        <source>Every cell is given.</source>
        <translation>每一格都是已知数。</translation>
    </message>
    <message>
        <source>%1. Hardest step: %2.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1。最难的一步：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n 条线索</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue, and the cell where it starts.</extracomment>
        <translation>%2的%1</translation>
    </message>
    <message>
        <source>This search takes a while. You can go on typing.</source>
        <translation>这次搜索需要一些时间，你可以继续输入。</translation>
    </message>
    <message>
        <source>Finding the possible digits…</source>
        <translation>正在找可能的数字…</translation>
    </message>
    <message>
        <source>Counting them…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>Finding where they differ…</source>
        <translation>正在找它们的不同之处…</translation>
    </message>
    <message>
        <source>Finding its level…</source>
        <translation>正在评定难度…</translation>
    </message>
    <message>
        <source>Looking for clues that are not needed…</source>
        <translation>正在找多余的线索…</translation>
    </message>
    <message>
        <source>Looking for the clues that clash…</source>
        <translation>正在找互相冲突的线索…</translation>
    </message>
    <message numerus="yes">
        <source>%n more given(s) would leave just one.</source>
        <translation>
            <numerusform>再补 %n 个已知数，就只有一个解了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Or paste or drop a puzzle here, as text or as a picture. Cages and other clues are under Rules, and your earlier puzzles under Drafts.</source>
        <translation>也可以把题目的文本或图片粘贴、拖放到这里。笼和其他线索在“规则”里，以前的题在“草稿”里。</translation>
    </message>
    <message>
        <source>No solution can meet this:</source>
        <translation>没有任何解能满足这一项：</translation>
    </message>
    <message>
        <source>Does the puzzle have further rules, such as diagonals or anti-knight?</source>
        <translation>这道题还有其他规则吗？比如对角线或无马。</translation>
    </message>
    <message>
        <source>The picture marks four windows. Must each hold every digit once?</source>
        <translation>图片标出了四个窗口。每个窗口里的数字都不能重复吗？</translation>
    </message>
    <message>
        <source>The picture marks windows and diagonals. Must each hold every digit once?</source>
        <translation>图片标出了窗口和对角线。其中的数字都不能重复吗？</translation>
    </message>
    <message>
        <source>The picture marks both diagonals. Must each hold every digit once?</source>
        <translation>图片标出了两条对角线。每条线上的数字都不能重复吗？</translation>
    </message>
    <message>
        <source>The picture marks one diagonal: %1. Must it hold every digit once?</source>
        <extracomment>%1 is the name of one of the two diagonals.</extracomment>
        <translation>图片标出了一条对角线：%1。这条线上的数字不能重复吗？</translation>
    </message>
    <message>
        <source>Press Enter to play, and then H for a hint.</source>
        <translation>按 Enter 开始，再按 H 获取提示。</translation>
    </message>
    <message>
        <source>Compare the shaded cages with your source.</source>
        <translation>请对照原题核对着色的笼。</translation>
    </message>
    <message>
        <source>With %1 for the shaded cage, the puzzle has one solution.</source>
        <translation>把着色的笼改成 %1，这道题就有唯一解。</translation>
    </message>
    <message>
        <source>%1 is not needed for one solution. Taking it out may make it harder.</source>
        <extracomment>%1 is a number of givens and clues.</extracomment>
        <translation>%1对唯一解并非必需。去掉后题目可能变难。</translation>
    </message>
    <message>
        <source>%1 are not needed, each by itself. Taking one out may make it harder.</source>
        <translation>%1各自都并非必需。去掉一个后题目可能变难。</translation>
    </message>
</context>
</TS>
