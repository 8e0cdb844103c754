<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ninefold::ChapterButton</name>
    <message>
        <source>Chapter %1: %2, %3 of %4 learned</source>
        <translation>第 %1 章：%2，已学会 %3/%4</translation>
    </message>
</context>
<context>
    <name>ninefold::ChapterView</name>
    <message>
        <source>Each lesson is an example, five drills and a whole puzzle that needs it.</source>
        <translation>每一课都有一道例题、五道练习，和一道要用到它的整题。</translation>
    </message>
    <message>
        <source>Solve one %1 puzzle without hints to pass the chapter.</source>
        <extracomment>%1 is a level, perhaps with a kind of puzzle: &quot;Hard&quot;, or &quot;Medium Killer&quot;.</extracomment>
        <translation>不用提示解出一道“%1”题，即可通过本章。</translation>
    </message>
    <message>
        <source>Know these already?</source>
        <translation>这些都会了？</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>参加测验</translation>
    </message>
    <message>
        <source>Nearly ready for %1</source>
        <translation>离“%1”只差一点</translation>
    </message>
    <message>
        <source>You skipped an earlier lesson that such puzzles need: %1.</source>
        <translation>这类题还要用到你跳过的一课：%1。</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>去学习</translation>
    </message>
    <message>
        <source>You are ready for %1</source>
        <translation>你可以挑战“%1”了</translation>
    </message>
    <message>
        <source>Put what you have learned to use in a real game.</source>
        <translation>来一局，把学到的用起来。</translation>
    </message>
    <message>
        <source>Play one</source>
        <translation>来一局</translation>
    </message>
    <message>
        <source>Rarely needed:</source>
        <translation>较少用到：</translation>
    </message>
    <message>
        <source>Your test is waiting</source>
        <translation>你的测验还没做完</translation>
    </message>
    <message>
        <source>Finish the test</source>
        <translation>继续测验</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>另见：</translation>
    </message>
</context>
<context>
    <name>ninefold::Chapters</name>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Notes and intersections</source>
        <translation>笔记与区块</translation>
    </message>
    <message>
        <source>Pairs and triples</source>
        <translation>数对与三数组</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Colors and chains</source>
        <translation>染色与链</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>待定数组</translation>
    </message>
    <message>
        <source>Forcing chains</source>
        <translation>强制链</translation>
    </message>
    <message>
        <source>Cages and sums</source>
        <translation>笼与和</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>45 法则</translation>
    </message>
    <message>
        <source>Jigsaws and windokus</source>
        <translation>锯齿与窗口数独</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Fish and kites</source>
        <translation>鱼与风筝</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Harder sums</source>
        <translation>更难的和</translation>
    </message>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>第 %1 章，共 %2 章</translation>
    </message>
    <message>
        <source>Cages that clash</source>
        <translation>相互冲突的笼</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>黑白点</translation>
    </message>
    <message>
        <source>X and V</source>
        <translation>X 和 V</translation>
    </message>
    <message>
        <source>Whispers lines</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Renban lines</source>
        <translation>连数线</translation>
    </message>
    <message>
        <source>Sandwiches</source>
        <translation>三明治</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Harder clues</source>
        <translation>线索进阶</translation>
    </message>
</context>
<context>
    <name>ninefold::ContentsView</name>
    <message>
        <source>All techniques</source>
        <translation>全部技巧</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Time to refresh: %1</source>
        <translation>该复习了：%1</translation>
    </message>
    <message>
        <source>One short drill of each keeps them fresh.</source>
        <translation>各做一道小练习，免得生疏。</translation>
    </message>
</context>
<context>
    <name>ninefold::ExampleStepper</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Step of the example</source>
        <translation>例题的步骤</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>ninefold::LessonCard</name>
    <message>
        <source>Read</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Read about %1</source>
        <translation>阅读%1的讲解</translation>
    </message>
</context>
<context>
    <name>ninefold::LessonRules</name>
    <message>
        <source>How to play %1</source>
        <translation>玩法：%1</translation>
    </message>
    <message>
        <source>The shaded line holds the run %1 to %2.</source>
        <translation>带底色的线上是 %1 到 %2 这段连续的数字。</translation>
    </message>
    <message>
        <source>In the shaded cells, %1.</source>
        <translation>例如带底色的格子：%1。</translation>
    </message>
    <message>
        <source>So the ringed %1 rules out %1 in every shaded cell.</source>
        <translation>所以有了圈出的 %1，带底色的格子都不能再填 %1。</translation>
    </message>
    <message>
        <source>Between the ringed 1 and %1, the shaded cells make %2.</source>
        <translation>例如圈出的 1 和 %1 之间，带底色的格子：%2。</translation>
    </message>
</context>
<context>
    <name>ninefold::LessonStatus</name>
    <message>
        <source>Learned</source>
        <translation>已学会</translation>
    </message>
    <message>
        <source>Only the puzzle is left</source>
        <translation>只剩整题</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>练习 %1/%2</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>复习</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) solved</source>
        <translation>
            <numerusform>已解出 %n 道练习</numerusform>
        </translation>
    </message>
    <message>
        <source>Not practiced yet</source>
        <translation>还没练习过</translation>
    </message>
    <message>
        <source>It held you up in a recent game.</source>
        <translation>最近有一局，你卡在了它上面。</translation>
    </message>
    <message>
        <source>One short drill keeps it fresh.</source>
        <translation>做一道小练习，免得生疏。</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>通往“%1”</translation>
    </message>
    <message>
        <source>Ready for %1</source>
        <translation>可以挑战“%1”了</translation>
    </message>
    <message>
        <source>Rarely needed</source>
        <translation>较少用到</translation>
    </message>
    <message>
        <source>Practice only</source>
        <translation>仅有练习</translation>
    </message>
    <message>
        <source>This step has held you up in your games.</source>
        <translation>这一步曾在你的对局中难住过你。</translation>
    </message>
</context>
<context>
    <name>ninefold::Lessons</name>
    <message>
        <source>Every row, column and box holds each digit from 1 to 9 once. When eight of its cells are filled, the last cell takes the one digit that is missing.</source>
        <translation>每一行、每一列、每一宫都恰好包含 1 到 9 各一次。填好其中八格之后，最后一格就填缺少的那个数字。</translation>
    </message>
    <message>
        <source>After each digit you place, glance along its row, column and box for a single gap, then count from 1 to 9.</source>
        <translation>每填一个数字，就看看它所在的行、列、宫是否只剩一个空格，再从 1 数到 9。</translation>
    </message>
    <message>
        <source>While you scan a box for a hidden single, notice when two or three places are left and they line up. Follow that line out of the box.</source>
        <translation>在宫内用排除法时，留意剩下的两三个位置是否排成一线，再顺着这条线往宫外看。</translation>
    </message>
    <message>
        <source>When all the places for a digit in a row or column lie in one box, that line is sure to put the digit in the box. The other cells of the box cannot have it.</source>
        <translation>如果某个数字在一行（或一列）里只能填在同一宫，那么这一宫的其他格子都不能再填它。</translation>
    </message>
    <message>
        <source>Two digits fit only in the same two cells of a row, column or box. They need both cells, so there is no room there for any other candidate.</source>
        <translation>在一行、列或宫中，两个数字都只能填在相同的两格。这两格都要留给它们，其他候选数就可以删去。</translation>
    </message>
    <message>
        <source>In each row, column and box, note the digits that have just two places. Two digits with the same two places make the pair.</source>
        <translation>在每一行、列、宫中记下只有两个位置的数字。两个数字的位置相同，就构成隐性数对。</translation>
    </message>
    <message>
        <source>Three cells in a row, column or box have only three different candidates among them. They use up those three digits, which leave the other cells there. No cell needs to have all three.</source>
        <translation>同一行、列或宫中的三格合起来只有三种候选数。这三个数字必定被它们占用，可以从其余格子中删去。每格不必三个候选数都有。</translation>
    </message>
    <message>
        <source>Start from a cell with two or three candidates and look for two more that keep the total at three digits, such as 1 2, 2 3 and 1 3.</source>
        <translation>从有两三个候选数的格子出发，再找两格，使候选数合起来仍只有三种，例如 12、23 和 13。</translation>
    </message>
    <message>
        <source>List the digits that have two or three places in a row, column or box, and look for three that stay within three cells.</source>
        <translation>列出在某行、列或宫中只有两三个位置的数字，找位置合起来只有三格的三个数字。</translation>
    </message>
    <message>
        <source>Four cells in a row, column or box have only four different candidates among them. They use up those four digits, which leave the other cells there.</source>
        <translation>同一行、列或宫中的四格合起来只有四种候选数。这四个数字必定被它们占用，可以从其余格子中删去。</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with many empty cells. Set aside the cells with five or more candidates and compare the rest.</source>
        <translation>在空格较多的行、列、宫中，先撇开有五个以上候选数的格子，再比较剩下的。</translation>
    </message>
    <message>
        <source>Highlight one digit. Find the rows where it has exactly two places, and look for two whose places form a rectangle. Then do the same with columns.</source>
        <translation>高亮一个数字，找出它恰有两个位置的行，看是否有两行的位置构成矩形。再对列做同样的检查。</translation>
    </message>
    <message>
        <source>Highlight one digit and compare the rows where it has two or three places. A row need not use all three columns.</source>
        <translation>高亮一个数字，比较它只有两三个位置的各行。每行不必三列都有。</translation>
    </message>
    <message>
        <source>Choose a digit that has hardly been placed yet, and compare the rows where it has two to four places.</source>
        <translation>选一个几乎还没填过的数字，比较它有两到四个位置的各行。</translation>
    </message>
    <message>
        <source>An X-Wing is spoiled by an extra place or two in one box, called fins. Either a fin holds the digit, or none does and the X-Wing works. A candidate that the X-Wing would remove and that also sees every fin is wrong either way.</source>
        <translation>X-Wing 在某一宫里多出一两个位置，称为鳍。要么某个鳍填这个数字，要么鳍都不填而 X-Wing 成立。既会被 X-Wing 删去、又能看到所有鳍的候选数，两种情况下都不成立。</translation>
    </message>
    <message>
        <source>When an X-Wing almost works, check whether the extra places share a box with one corner. What you can remove lies in that box.</source>
        <translation>遇到差一点成立的 X-Wing，看看多出的位置是否与某个角同宫。可删的候选数就在那一宫里。</translation>
    </message>
    <message>
        <source>Look for three corners of a rectangle, with the last line’s other places in the box where the fourth corner would be.</source>
        <translation>找矩形的三个角，并且那条线的其余位置都在第四个角本该在的宫里。</translation>
    </message>
    <message>
        <source>A Swordfish has extra places, its fins, all in one box. Either a fin holds the digit or the Swordfish works. A candidate that the Swordfish would remove and that sees every fin is wrong either way.</source>
        <translation>剑鱼多出几个位置，即鳍，且都在同一宫。要么某个鳍填这个数字，要么剑鱼成立。既会被剑鱼删去、又能看到所有鳍的候选数，两种情况下都不成立。</translation>
    </message>
    <message>
        <source>Look for three lines that would fit three crossing lines if you covered up part of one box.</source>
        <translation>找这样的三条线：只要遮住某一宫的一部分，它们的位置就都落在三条交叉线上。</translation>
    </message>
    <message>
        <source>Search as for a finned Swordfish, and do not give up when the fins’ box has no place on the crossing line itself.</source>
        <translation>照带鳍剑鱼的办法找；即使鳍所在的宫在交叉线上没有位置，也不要放弃。</translation>
    </message>
    <message>
        <source>A Jellyfish has extra places, its fins, all in one box. Either a fin holds the digit or the Jellyfish works. A candidate that the Jellyfish would remove and that sees every fin is wrong either way.</source>
        <translation>水母多出几个位置，即鳍，且都在同一宫。要么某个鳍填这个数字，要么水母成立。既会被水母删去、又能看到所有鳍的候选数，两种情况下都不成立。</translation>
    </message>
    <message>
        <source>With a digit that has hardly been placed, look for four lines that would fit four crossing lines if you covered up part of one box.</source>
        <translation>选一个几乎还没填过的数字，找这样的四条线：只要遮住某一宫的一部分，它们的位置就都落在四条交叉线上。</translation>
    </message>
    <message>
        <source>Find three lines that stay within four crossing lines, then a fourth that strays from them in only one box.</source>
        <translation>先找位置都在四条交叉线之内的三条线，再找只在一宫里越出这些交叉线的第四条。</translation>
    </message>
    <message>
        <source>Color two separate networks of one digit, each with its own two colors. If a color of the first sees a color of the second, they cannot both be right, so at least one of their opposites is: a cell that sees both opposites loses the digit. A color that sees both colors of the other network is wrong.</source>
        <translation>给同一个数字的两个独立网络各涂两种颜色。如果第一个网络的某种颜色能看到第二个网络的某种颜色，两者不能同时成立，所以它们的相反色至少有一个成立，同时看到这两种相反色的格子不能填这个数字。能看到另一网络两种颜色的那种颜色必定是错的。</translation>
    </message>
    <message>
        <source>When simple coloring finds nothing, keep its colors, color a second network, and look for a row, column or box where the two meet.</source>
        <translation>简单染色没有收获时，保留已涂的颜色，再涂第二个网络，找两个网络相遇的行、列或宫。</translation>
    </message>
    <message>
        <source>Highlight one digit and mark every row, column and box where it has two places. Join those pairs wherever an end of one sees an end of another.</source>
        <translation>高亮一个数字，标出它只有两个位置的所有行、列、宫。只要一对的一端能看到另一对的一端，就把它们连起来。</translation>
    </message>
    <message>
        <source>Cells with two candidates fall like dominoes. If the first is not Z, it takes its other digit, which forces the next cell, and so on. When the last cell is forced to be Z, at least one end is Z, and a cell that sees both ends cannot be.</source>
        <translation>双值格会像多米诺骨牌一样接连确定。如果第一格不是 Z，它就填另一个数字，从而确定下一格，依此类推。若最后一格被迫填 Z，那么两端至少有一个是 Z，同时看到两端的格子不能填 Z。</translation>
    </message>
    <message>
        <source>Choose a two-candidate cell and set one digit aside. Follow the other from cell to cell until the digit you set aside turns up again.</source>
        <translation>选一个双值格，把其中一个数字放在一边，顺着另一个数字逐格推下去，直到放在一边的数字再次出现。</translation>
    </message>
    <message>
        <source>Strong links are cells with two candidates and digits with two places. Start at one, say “if not this, then that”, and keep going.</source>
        <translation>强链来自双值格和只有两个位置的数字。从一条强链出发，念着“不是这个，就是那个”一路推下去。</translation>
    </message>
    <message>
        <source>When a chain stalls because a digit has three or four places left, see whether they fall into two groups, each within one line and one box.</source>
        <translation>链因某个数字还剩三四个位置而中断时，看看它们能否分成两组，每组都同线且同宫。</translation>
    </message>
    <message>
        <source>Take some cells where a line crosses a box, some more in the line, and some more in the box, with as many different digits as cells. If no digit can appear twice among them, each appears exactly once. The line’s digits then leave the rest of the line, and the box’s digits the rest of the box.</source>
        <translation>在线与宫的相交处取几格，再在线上和宫内各取几格，使候选数的种数等于格数。如果没有数字能在其中出现两次，每个数字就恰好出现一次。于是属于线的数字可以从线的其余格子删去，属于宫的数字可以从宫的其余格子删去。</translation>
    </message>
    <message>
        <source>Look for two cells in a crossing with four candidates between them, then for a cell in the line with two of those and a cell in the box with the other two.</source>
        <translation>在相交处找合计有四种候选数的两格，再在线上找只含其中两个的一格，在宫内找只含另外两个的一格。</translation>
    </message>
    <message>
        <source>A cell with two candidates is the smallest set. Pair one with a larger set nearby that has both its digits.</source>
        <translation>双值格是最小的待定数组。可以把它与附近同时含有这两个数字的较大数组配对。</translation>
    </message>
    <message>
        <source>When an XY-Wing fails because one cell has a third candidate, try adding a neighbor to that cell to make a set.</source>
        <translation>XY-Wing 因某格多了一个候选数而不成立时，试着把它与邻格合成一个待定数组。</translation>
    </message>
    <message>
        <source>Each candidate of a stem cell has a petal: a group of cells with one more digit than cells, which would lose that candidate. Whatever the stem takes, one petal then needs all its other digits. If every petal has Z, one of them holds it, and a cell that sees every Z in the petals cannot.</source>
        <translation>花茎格的每个候选数都对应一片花瓣，即一个会因此失去该数字的待定数组（候选数种数比格数多一）。无论花茎填什么，总有一片花瓣必须用上其余全部数字。如果每片花瓣都含 Z，其中必有一片填 Z，能看到花瓣中所有 Z 的格子不能填 Z。</translation>
    </message>
    <message>
        <source>Take a stem with two or three candidates. For each, look for a set in which every copy of that digit sees the stem.</source>
        <translation>选一个有两三个候选数的格子作花茎，为每个候选数找一个待定数组，其中这个数字的所有位置都能看到花茎。</translation>
    </message>
    <message>
        <source>Highlight a digit with few places left, and try a candidate that would cross out many of the others.</source>
        <translation>高亮一个所剩位置不多的数字，试一个能划去许多其他位置的候选数。</translation>
    </message>
    <message>
        <source>A cell must take one of its candidates. Suppose each in turn, and follow a chain of consequences from it. Whatever follows from every one of them is true, although you still do not know the cell’s digit.</source>
        <translation>一个格子必定填它的某个候选数。依次假设每个候选数成立，并顺着链推下去。所有情况下都得到的结论必定成立，即使你仍不知道这一格填什么。</translation>
    </message>
    <message>
        <source>Choose a cell with three candidates that sees many two-candidate cells, and keep each case in its own color.</source>
        <translation>选一个有三个候选数、又能看到许多双值格的格子，每种情况用一种颜色记录。</translation>
    </message>
    <message>
        <source>A digit must go in one of its places in a row, column or box. Suppose each place in turn, and follow a chain of consequences from it. Whatever follows from every one of them is true.</source>
        <translation>一个数字必定填在它在某行、列或宫中的某个位置。依次假设每个位置成立，并顺着链推下去。所有情况下都得到的结论必定成立。</translation>
    </message>
    <message>
        <source>Choose a digit with three places in a row, column or box, where each place starts a chain at once.</source>
        <translation>选一个在某行、列或宫中有三个位置的数字，最好每个位置都能立刻引出一条链。</translation>
    </message>
    <message>
        <source>Keep it for when no plain chain is left. Start from a candidate that settles several cells at once, and write down each step.</source>
        <translation>留到普通的链都用尽时再用。从能一下确定好几格的候选数入手，并记下每一步。</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines. Two of these places, one in each line, lie level and form the base, which cannot hold the digit twice. So at least one of the other two places, the roof, holds it, and a cell that sees both roof cells cannot.</source>
        <translation>某个数字在两条平行线上各只有两个位置。其中各有一个位置对齐，构成楼底；楼底不能两格都填它，所以另外两个位置（楼顶）至少有一个填它。同时看到两个楼顶的格子不能填这个数字。</translation>
    </message>
    <message>
        <source>Look for an X-Wing with one corner shifted along its line, so that the two towers differ in height.</source>
        <translation>找有一个角沿线错开的 X-Wing，就像两座高矮不同的楼。</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column. One end of each lies in the same box, which cannot hold the digit twice. So at least one of the far ends holds it, and the cell that sees both cannot.</source>
        <translation>某个数字在一行和一列中各只有两个位置，且各有一端落在同一宫。这一宫不能有两个该数字，所以两个远端至少有一个填它，同时看到两个远端的格子不能填。</translation>
    </message>
    <message>
        <source>Highlight one digit and find a box from which one two-place row and one two-place column set out. Check the cell where their far ends cross.</source>
        <translation>高亮一个数字，找一个宫，从它伸出只有两个位置的一行和一列，再看两个远端交叉处的格子。</translation>
    </message>
    <message>
        <source>A digit has just two places in one row, column or box, and just two in another. An end of one pair sees an end of the other, so those two cannot both hold it. At least one of the far ends does, and a cell that sees both cannot.</source>
        <translation>某个数字在一行、列或宫中只有两个位置，在另一行、列或宫中也是。两对位置各有一端能互相看到，不能同时填它，所以两个远端至少有一个填它，同时看到两个远端的格子不能填。</translation>
    </message>
    <message>
        <source>Skyscrapers and kites are special cases. For the rest, start from a box in which the digit has two places, set diagonally.</source>
        <translation>摩天楼和双线风筝都是它的特例。其余情形可以从该数字只有两个斜向位置的宫找起。</translation>
    </message>
    <message>
        <source>In one box, a digit’s places all lie on one row and one column, so the box puts it on one or the other. Outside, a line with two places has one end on one of these arms. Either its far end holds the digit, or the other arm does. A cell that sees both cannot.</source>
        <translation>某个数字在一宫中的位置都在一行和一列上，所以必定填在其中一条臂上。宫外有一条只有两个位置的线，一端正对其中一条臂。于是要么它的远端填这个数字，要么另一条臂填。同时看到两者的格子不能填。</translation>
    </message>
    <message>
        <source>Look for a box where the digit’s candidates form an L, a T or a cross. Follow each arm to a line in which the digit has two places.</source>
        <translation>找候选数排成 L 形、T 形或十字形的宫，再顺着每条臂找该数字只有两个位置的线。</translation>
    </message>
    <message>
        <source>Look only at cells with two candidates. Find three that use three digits in three different pairs, with one cell that sees the other two.</source>
        <translation>只看有两个候选数的格子。找三格，由三个数字两两组合而成，且其中一格能看到另外两格。</translation>
    </message>
    <message>
        <source>Start from a cell with three candidates. Look for one wing in its box and the other in its row or column.</source>
        <translation>从有三个候选数的格子出发，在它的宫里找一翼，在它的行或列里找另一翼。</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates that do not see each other. For each digit, look for a pair of places that joins them.</source>
        <translation>找两个候选数相同、彼此看不到的双值格，再分别对两个数字找能把它们连起来的一对位置。</translation>
    </message>
    <message>
        <source>Several cells with the same two candidates form a path, each seeing the next. The two digits must alternate along it, so cells an odd number of steps apart hold one of each. A cell that sees both of them can hold neither digit.</source>
        <translation>几个候选数相同的双值格连成一条路径，相邻两格彼此可见。两个数字必定沿路径交替出现，所以相隔奇数步的两格各占一个。同时看到这两格的格子，两个数字都不能填。</translation>
    </message>
    <message>
        <source>When four or more cells show the same pair, walk from one to the next and count odd, even, odd, even.</source>
        <translation>看到四个以上候选数相同的双值格时，依次走过去，按单、双、单、双计数。</translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, exactly one is right. Give them opposite colors and spread the colors through all such pairs: one whole color is right and the other wrong. A cell that sees both colors loses the digit, and a color that sees itself is the wrong one.</source>
        <translation>某个数字在一行、列或宫中只有两个位置时，恰有一个成立。给它们涂上相反的颜色，并沿所有这样的位置对扩展：必有一种颜色全对，另一种全错。同时看到两种颜色的格子不能填这个数字；同色格彼此可见，则这种颜色是错的。</translation>
    </message>
    <message>
        <source>Highlight one digit, start at any pair, and use two cell colors to keep track as you go.</source>
        <translation>高亮一个数字，从任意一对位置开始，用两种颜色给格子做记号。</translation>
    </message>
    <message>
        <source>Four empty cells in two rows, two columns and two boxes cannot end up holding just two digits: you could swap the digits and have a second solution. If three corners have only those two candidates, the fourth must take something else. This holds only in a puzzle with one solution.</source>
        <translation>位于两行、两列、两宫的四个空格，不能最终只填两种数字，否则互换这两个数字就得到第二个解。如果三个角都只有这两个候选数，第四个角就必须填别的数字。这只适用于唯一解的题目。</translation>
    </message>
    <message>
        <source>Look for three cells with the same two candidates at the corners of a rectangle that spans exactly two boxes.</source>
        <translation>找三个候选数相同的双值格，它们是一个恰好跨两宫的矩形的三个角。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits, or the puzzle would have two solutions. Two corners have only those digits, and the two on the opposite side have the same single extra candidate. One of them must take it, so a cell that sees both cannot.</source>
        <translation>跨两宫的矩形不能最终只填两种数字，否则题目就有两个解。两个角只有这两个候选数，对边的两个角各多出同一个候选数。其中必有一格填它，所以同时看到这两格的格子不能填。</translation>
    </message>
    <message>
        <source>From a naked pair, look across for two cells that have the same pair and one more digit, the same in both.</source>
        <translation>从一个显性数对向对面看，找两个含有这对数字、且都多出同一个数字的格子。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits, so one of the two corners with extra candidates must take an extra. Treat those two corners as one cell that holds only the extras. With nearby cells it may form a naked pair, triple or quad, which clears its digits from the rest of their row, column or box.</source>
        <translation>跨两宫的矩形不能最终只填两种数字，所以带额外候选数的两个角中，必有一个填额外的数字。把这两个角看成只含额外候选数的一格，它可能与附近的格子构成显性数对或数组，从而在所在行、列或宫的其余格子中删去这些数字。</translation>
    </message>
    <message>
        <source>Gather the extra candidates of the two corners, then look in a row, column or box that holds both for cells made of those digits.</source>
        <translation>把两个角的额外候选数合在一起，再到同时包含这两个角的行、列或宫里找由这些数字组成的格子。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits. Two corners have only those digits. If one digit must go in one of the other two corners, then the second digit in either of them would complete the forbidden pattern, so it leaves both.</source>
        <translation>跨两宫的矩形不能最终只填两种数字。两个角只有这两个候选数。如果其中一个数字必须填在另外两个角之一，那么另一个数字再填进这两个角就会形成致命结构，所以可以从这两个角删去。</translation>
    </message>
    <message>
        <source>Check whether either digit of the pair has no other place in a row, column or box that holds both corners with extras.</source>
        <translation>在同时包含两个带额外候选数的角的行、列或宫里，看这对数字中是否有一个没有别的位置。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits. Two opposite corners, or three corners, have the same single extra candidate, and there is no other extra. One of them must take it, so a cell that sees them all cannot.</source>
        <translation>跨两宫的矩形不能最终只填两种数字。两个对角或三个角各多出同一个候选数，此外没有别的额外候选数。其中必有一格填它，所以能看到所有这些角的格子不能填。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits. Two opposite corners have only those digits, and one digit forms an X-Wing on the rectangle, so it takes one diagonal or the other. On the diagonal with the extras it would complete the forbidden pattern, so it leaves those two corners.</source>
        <translation>跨两宫的矩形不能最终只填两种数字。两个对角只有这两个候选数，而其中一个数字在矩形上构成 X-Wing，必定占据某一条对角线。若它占据带额外候选数的那条对角线，就会形成致命结构，所以可以从这两个角删去。</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates, find a rectangle whose corners all have both, and count the places for each digit in the two far sides.</source>
        <translation>从一个双值格出发，找四个角都含这两个候选数的矩形，再数一数每个数字在较远的两条边上有几个位置。</translation>
    </message>
    <message>
        <source>Digits that you entered could still be swapped; only givens cannot. If you have filled three corners of a rectangle in two boxes with X, Y and X, then a Y in the fourth would let the two digits trade places. A puzzle with one solution does not allow that.</source>
        <translation>自己填的数字仍然可以互换，只有已知数不能。如果跨两宫的矩形有三个角是你填的 X、Y、X，第四个角再填 Y，这两个数字就可以互换。唯一解的题目不允许这样。</translation>
    </message>
    <message>
        <source>Look at your own entries for the same digit on a diagonal. None of the four corners may be a given.</source>
        <translation>在自己填的数字中找位于对角的相同数字。四个角都不能是已知数。</translation>
    </message>
    <message>
        <source>You have filled one side of a rectangle in two boxes with X and Y. If the other side took Y and X, the digits could trade places and give a second solution. When both empty corners have the same single other candidate, one of them must take it, and a cell that sees both cannot.</source>
        <translation>跨两宫的矩形有一条边是你填的 X 和 Y。若另一条边填 Y 和 X，两个数字就能互换，得到第二个解。如果两个空角都只另有同一个候选数，其中必有一格填它，同时看到这两格的格子不能填。</translation>
    </message>
    <message>
        <source>Find two cells in a line, each with two candidates and one in common. Look across for your own entries of their other two digits.</source>
        <translation>找同一条线上有一个共同候选数的两个双值格，再看对面是否是你填的另外两个数字。</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and every candidate two places in each row, column and box, the puzzle would have no solution or several. BUG, or bivalue universal grave, is the name of that state. When a single extra candidate is all that prevents it, that candidate must be right.</source>
        <translation>如果每个空格都只有两个候选数，且每个候选数在各行、列、宫中都恰有两个位置，题目就会无解或多解。这种局面叫全双值坟墓（BUG）。如果只靠一个多出的候选数才避开它，这个候选数就必定成立。</translation>
    </message>
    <message>
        <source>Late in a puzzle, when just one cell has three candidates and all others two, pick the digit that appears three times in that cell’s row.</source>
        <translation>在解题后期，若只有一格有三个候选数而其余都是两个，就选在这一格所在行中出现三次的那个数字。</translation>
    </message>
    <message>
        <source>A cage is a group of cells inside a dashed line. Its digits are all different, and add up to the number in its corner.</source>
        <translation>笼是虚线围起来的几格。笼内数字不能重复，加起来等于角上的数。</translation>
    </message>
    <message>
        <source>The name r2c7 means the cell in row 2, column 7.</source>
        <translation>r2c7 指第2行第7列的格子。</translation>
    </message>
    <message>
        <source>Two cells see each other when they share a row, column or box.</source>
        <translation>两格同行、同列或同宫，就说它们能互相看到。只有两个候选数的格子叫双值格。</translation>
    </message>
    <message>
        <source>A solid line is a strong link: at least one end is right.</source>
        <translation>实线是强链：两端至少有一个成立。</translation>
    </message>
    <message>
        <source>A dashed line is a weak link: at most one end is right.</source>
        <translation>虚线是弱链：两端至多有一个成立。</translation>
    </message>
    <message>
        <source>It is only worth looking where a row, column or box is almost empty. Set aside the digits with five or more places and compare the rest.</source>
        <translation>只有几乎全空的行、列、宫才值得找。先撇开有五个以上位置的数字，再比较剩下的。</translation>
    </message>
    <message>
        <source>An X-Wing with three lines: in three rows, a digit fits only within the same three columns. Each row takes a different column, so the other cells of those columns lose the digit. The same works with rows and columns swapped.</source>
        <translation>这是三条线的 X-Wing：某个数字在三行中都只能填在相同的三列之内。每行各占一列，所以这三列的其他格子不能再填它。行列互换同样成立。</translation>
    </message>
    <message>
        <source>An X-Wing with four lines: in four rows, a digit fits only within the same four columns. Each row takes a different column, so the other cells of those columns lose the digit. The same works with rows and columns swapped.</source>
        <translation>这是四条线的 X-Wing：某个数字在四行中都只能填在相同的四列之内。每行各占一列，所以这四列的其他格子不能再填它。行列互换同样成立。</translation>
    </message>
    <message>
        <source>A finned X-Wing that lacks the corner beside its fins. Either a fin holds the digit, or the two lines are left with the same two crossing lines and put the digit in both. A candidate in those crossing lines that sees every fin is wrong either way.</source>
        <translation>这是缺了鳍旁那个角的带鳍 X-Wing。要么某个鳍填这个数字，要么两条线只能用相同的两条交叉线，并把它们占满。交叉线上能看到所有鳍的候选数，两种情况下都不成立。</translation>
    </message>
    <message>
        <source>Build it as you would an XY-Chain, and use a set wherever no cell with two candidates continues the chain.</source>
        <translation>照 XY 链的办法构造，没有双值格可接时就改用待定数组。</translation>
    </message>
    <message>
        <source>Suppose that a digit goes in one cell, and follow only that digit: cross it out where it can no longer go, and place it wherever one place is left. If some row, column or box ends up with no place for it, the assumption was wrong.</source>
        <translation>假设某个数字填在某一格，然后只追踪这个数字：划去它不能再填的位置，只剩一个位置时就填上。如果某一行、列或宫最终没有位置可填，假设就是错的。</translation>
    </message>
    <message>
        <source>Make an assumption and keep everything that follows, so that later steps can rest on several earlier ones at once. An assumption that ends in a contradiction is wrong, and a result that every possible case reaches is right.</source>
        <translation>作一个假设，并保留由它推出的全部结论，让后面的推理可以同时依靠前面的几条结论。导致矛盾的假设是错的；所有可能情况都得到的结论是对的。</translation>
    </message>
    <message>
        <source>In the very hardest puzzles, even the consequences of an assumption run out. Then you make a second assumption inside the first, show that it fails, and continue with what that proves. Each step is simple; there are just very many.</source>
        <translation>在最难的题目里，连假设的推论也会中断。这时可以在第一个假设之内再作一个假设，证明它不成立，再带着这个结论继续推。每一步都很简单，只是步数非常多。</translation>
    </message>
    <message>
        <source>Few people find these without help. Step through the hint link by link, and keep track of which assumptions are in force.</source>
        <translation>很少有人能独立找到这种链。可以逐段查看提示，并留意当前有哪些假设。</translation>
    </message>
    <message>
        <source>Search as for type 2, but let the extra digit be on a diagonal. What you can remove lies in the rectangle’s two boxes.</source>
        <translation>照 2 型的办法找，但允许额外的数字出现在对角上。可删的候选数在矩形所在的两宫里。</translation>
    </message>
    <message>
        <source>When two cells with the same pair are on a diagonal, check whether one of their digits has no other place in the rectangle’s rows, or in its columns.</source>
        <translation>看到位于对角的两个相同双值格时，检查其中一个数字在矩形的两行或两列里是否没有别的位置。</translation>
    </message>
    <message>
        <source>After each digit you place, check whether its cage has just one empty cell. A cage of one cell is a free digit.</source>
        <translation>每填一个数字，就看看它所在的笼是否只剩一个空格。只有一格的笼可以直接填。</translation>
    </message>
    <message>
        <source>Only a few sets of different digits add up to a cage’s sum: 17 in two cells must be 8 and 9. A digit that is in none of the sets cannot go in the cage. A candidate can also be removed if the other cells could not make up the rest of the sum.</source>
        <translation>用不重复的数字凑出笼的和，组合往往只有几种：两格和为 17，只能是 8 和 9。任何组合都用不到的数字，不能填进这个笼。如果某格填了一个候选数后，其他格凑不出剩下的和，这个候选数也可以删去。</translation>
    </message>
    <message>
        <source>Start with sums that are very low or very high for their size: 3, 4, 16 and 17 in two cells, and 6, 7, 23 and 24 in three. Each has only one set.</source>
        <translation>先看特别小或特别大的和：两格的 3、4、16、17，三格的 6、7、23、24。它们都只有一种组合。</translation>
    </message>
    <message>
        <source>If every set that makes a cage’s sum has a certain digit, and its places in the cage lie in one row, column or box, the rest of that row, column or box cannot have it. It works the other way too: if a row’s places for a digit all lie in one cage, the cage must use that digit there.</source>
        <translation>如果一个笼的每种组合都含某个数字，而它在笼内只能填在同一行、列或宫，那么这一行、列或宫的其他格子都不能再填它。反过来也一样：如果某个数字在一行里只能填在同一个笼，这个笼就必须在那里用上它。</translation>
    </message>
    <message>
        <source>Learn the sums that force a digit: 8 in three cells always has a 1, and 22 in three cells always has a 9.</source>
        <translation>记住一些必含某个数字的和：三格和为 8 必有 1，三格和为 22 必有 9。</translation>
    </message>
    <message>
        <source>Add up the cages as you would for one innie or outie. The result helps most when the sum is very low or very high.</source>
        <translation>像找单个内突格或外突格那样把各笼加起来。算出的和特别小或特别大时最有用。</translation>
    </message>
    <message>
        <source>In a jigsaw, two rows hold every digit twice, and so do two regions. Where they nearly cover each other, the cells left over on one side must hold the same digits as those on the other. This works for any number of rows or columns. In a windoku, the windows use up two of each digit in their three rows, so the nine cells left over form a hidden window. The same goes for columns, and for the last nine cells.</source>
        <translation>在锯齿数独里，两行中每个数字各有两个，两宫也是如此。如果它们大部分重合，两边各自多出来的格子里必定是同样的数字。行数或列数换成多少都成立。在窗口数独里，两个窗口所在的三行中，每个数字已被窗口占去两个，所以剩下的九格构成一个隐藏窗口。列也是如此，最后剩下的九格同样如此。</translation>
    </message>
    <message>
        <source>Lay a ruler between two rows or two columns. Look for a place where only a few cells of the regions poke across it, on each side.</source>
        <translation>在两行或两列之间比一把尺子，找两侧都只有少数几格越过这条线的地方。</translation>
    </message>
    <message>
        <source>A set of digits may make a cage’s sum and still be impossible, because it would use up all the choices of a cell or cage nearby. A 5 in two cells cannot be 1+4 if a cell in the same row must be 1 or 4. Drop that set, and the candidates that only it used.</source>
        <translation>一种组合即使凑得出笼的和，也可能不成立，因为它会让附近的某一格或某个笼无数可填。比如同一行有一格只能填 1 或 4，那么两格和为 5 的笼就不能是 1+4。排除这种组合，再删去只有它才用到的候选数。</translation>
    </message>
    <message>
        <source>Compare small cages that share a row, column or box. Try each set of one, and see whether the other still has a set left.</source>
        <translation>比较同行、同列或同宫的小笼。逐一试其中一个笼的组合，看另一个笼是否还有组合可用。</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box</source>
        <translation>一行、一列或一宫的最后一个空格</translation>
    </message>
    <message>
        <source>A digit that has only one place left</source>
        <translation>只剩一个位置可填的数字</translation>
    </message>
    <message>
        <source>The sum tells the last digit of a cage</source>
        <translation>由和算出笼的最后一个数字</translation>
    </message>
    <message>
        <source>Only a few sets of digits make a sum</source>
        <translation>能凑出一个和的数字组合只有几种</translation>
    </message>
    <message>
        <source>A cell that has only one digit left</source>
        <translation>只剩一个数字可填的格子</translation>
    </message>
    <message>
        <source>One cell is left over from a sum of 45</source>
        <translation>凑成 45 时多出或缺少的一格</translation>
    </message>
    <message>
        <source>A digit that a cage cannot do without</source>
        <translation>一个笼必须用到的数字</translation>
    </message>
    <message>
        <source>Two cells that can hold only the same two digits</source>
        <translation>两格只能填同样的两个数字</translation>
    </message>
    <message>
        <source>Two digits that fit only in the same two cells</source>
        <translation>两个数字只能填在同样的两格</translation>
    </message>
    <message>
        <source>A few cells are left over from a sum of 45</source>
        <translation>凑成 45 时多出或缺少的几格</translation>
    </message>
    <message>
        <source>Three cells that share three digits</source>
        <translation>三格共用三个数字</translation>
    </message>
    <message>
        <source>Three digits that share three cells</source>
        <translation>三个数字共用三格</translation>
    </message>
    <message>
        <source>Four cells that share four digits</source>
        <translation>四格共用四个数字</translation>
    </message>
    <message>
        <source>Four digits that share four cells</source>
        <translation>四个数字共用四格</translation>
    </message>
    <message>
        <source>A set of digits that leaves a neighbor nothing</source>
        <translation>会让邻居无数可填的组合</translation>
    </message>
    <message>
        <source>Two lines keep a digit to two crossing lines</source>
        <translation>两条线把某个数字限定在两条交叉线上</translation>
    </message>
    <message>
        <source>Three lines keep a digit to three crossing lines</source>
        <translation>三条线把某个数字限定在三条交叉线上</translation>
    </message>
    <message>
        <source>Four lines keep a digit to four crossing lines</source>
        <translation>四条线把某个数字限定在四条交叉线上</translation>
    </message>
    <message>
        <source>Two pairs of places that stand on one base</source>
        <translation>立在同一底边上的两对位置</translation>
    </message>
    <message>
        <source>A row and a column that are tied in one box</source>
        <translation>在一宫内相连的一行和一列</translation>
    </message>
    <message>
        <source>Two pairs of places whose ends see each other</source>
        <translation>端点互相可见的两对位置</translation>
    </message>
    <message>
        <source>A box keeps a digit to one row and one column</source>
        <translation>一宫把某个数字限定在一行和一列上</translation>
    </message>
    <message>
        <source>Either digit of a cell forces one of two wings</source>
        <translation>一格无论填哪个数，都会确定两翼之一</translation>
    </message>
    <message>
        <source>An XY-Wing whose pivot has a third digit</source>
        <translation>枢纽多一个候选数的 XY-Wing</translation>
    </message>
    <message>
        <source>Two cells with the same pair, joined by one digit</source>
        <translation>由一个数字连接的两个相同双值格</translation>
    </message>
    <message>
        <source>A path of cells with the same two digits</source>
        <translation>候选数相同的双值格连成的路径</translation>
    </message>
    <message>
        <source>An X-Wing with extra places in one box</source>
        <translation>在一宫内多出位置的 X-Wing</translation>
    </message>
    <message>
        <source>A finned X-Wing that lacks a corner</source>
        <translation>缺少一角的带鳍 X-Wing</translation>
    </message>
    <message>
        <source>Two colors for a digit, of which one is right</source>
        <translation>给一个数字涂两种颜色，其中一种为真</translation>
    </message>
    <message>
        <source>Three corners have only the same two digits</source>
        <translation>三个角只有同样的两个数字</translation>
    </message>
    <message>
        <source>Two corners on one side have the same extra digit</source>
        <translation>同一边的两个角多出同一个数字</translation>
    </message>
    <message>
        <source>The extra digits make a set with cells nearby</source>
        <translation>多出的数字与附近的格组成数组</translation>
    </message>
    <message>
        <source>One digit of the pair is locked in two corners</source>
        <translation>数对中的一个数字被锁定在两个角</translation>
    </message>
    <message>
        <source>Opposite corners have the same extra digit</source>
        <translation>对角多出同一个数字</translation>
    </message>
    <message>
        <source>One digit of the pair forms an X-Wing</source>
        <translation>数对中的一个数字构成 X-Wing</translation>
    </message>
    <message>
        <source>A rectangle that hides among other candidates</source>
        <translation>藏在其他候选数中的矩形</translation>
    </message>
    <message>
        <source>Three corners hold digits that you entered</source>
        <translation>三个角是你填入的数字</translation>
    </message>
    <message>
        <source>Two entered corners, and two with one extra digit</source>
        <translation>两个角已填，另两个角多出同一个数字</translation>
    </message>
    <message>
        <source>Every cell but one has two candidates</source>
        <translation>除一格外，每格都只有两个候选数</translation>
    </message>
    <message>
        <source>A Swordfish with extra places in one box</source>
        <translation>在一宫内多出位置的剑鱼</translation>
    </message>
    <message>
        <source>A finned Swordfish with a line that needs its fins</source>
        <translation>有一条线离不开鳍的带鳍剑鱼</translation>
    </message>
    <message>
        <source>A Jellyfish with extra places in one box</source>
        <translation>在一宫内多出位置的水母</translation>
    </message>
    <message>
        <source>A finned Jellyfish with a line that needs its fins</source>
        <translation>有一条线离不开鳍的带鳍水母</translation>
    </message>
    <message>
        <source>Two colored networks of one digit that meet</source>
        <translation>同一数字的两个染色网络相遇</translation>
    </message>
    <message>
        <source>A chain that follows one digit</source>
        <translation>沿着一个数字延伸的链</translation>
    </message>
    <message>
        <source>A chain of cells that have two candidates</source>
        <translation>由双值格连成的链</translation>
    </message>
    <message>
        <source>A chain of strong and weak links in turn</source>
        <translation>强链与弱链交替组成的链</translation>
    </message>
    <message>
        <source>A chain that takes several cells as one stop</source>
        <translation>把几格当作一个节点的链</translation>
    </message>
    <message>
        <source>A line and a box share out a set of digits</source>
        <translation>一条线和一宫分用一组数字</translation>
    </message>
    <message>
        <source>Two almost locked sets that share two digits</source>
        <translation>共有两个数字的两个待定数组</translation>
    </message>
    <message>
        <source>An XY-Wing that is made of sets</source>
        <translation>由待定数组构成的 XY-Wing</translation>
    </message>
    <message>
        <source>A chain of almost locked sets</source>
        <translation>由待定数组连成的链</translation>
    </message>
    <message>
        <source>Each digit of a cell locks a different set</source>
        <translation>一格的每个候选数各锁定一个数组</translation>
    </message>
    <message>
        <source>Try one place for a digit, and see it fail</source>
        <translation>试填一个数字的某个位置，推出矛盾</translation>
    </message>
    <message>
        <source>Every digit of a cell leads to the same result</source>
        <translation>一格的每个候选数都推出同一结论</translation>
    </message>
    <message>
        <source>Every place of a digit leads to the same result</source>
        <translation>一个数字的每个位置都推出同一结论</translation>
    </message>
    <message>
        <source>An assumption whose results build on each other</source>
        <translation>推论层层相依的假设</translation>
    </message>
    <message>
        <source>An assumption inside an assumption</source>
        <translation>假设之中再作假设</translation>
    </message>
    <message>
        <source>A region is one of the irregular shapes that a jigsaw has in place of boxes. A window is one of a windoku’s four tinted squares. Each holds 1 to 9.</source>
        <translation>锯齿数独的宫形状不规则，同样由粗线围成。窗口是窗口数独里四个带底色的方块。它们都包含 1 到 9。</translation>
    </message>
    <message>
        <source>A place for a digit is an empty cell in which it may still go.</source>
        <translation>一个数字的位置，指它还可能填入的空格。</translation>
    </message>
    <message>
        <source>A candidate is a digit that may still go in a cell. You keep track of candidates with notes, the small digits in a cell.</source>
        <translation>候选数是一格还可能填的数字。可以把它们记成笔记，也就是格子里的小数字。</translation>
    </message>
    <message>
        <source>A set is a choice of different digits for a cage, in any order.</source>
        <translation>组合是给一个笼选出的几个不同数字，不计顺序。</translation>
    </message>
    <message>
        <source>A line is a row or a column.</source>
        <translation>线指一行或一列。</translation>
    </message>
    <message>
        <source>In a killer, two cells see each other when they share a row, column, box or cage.</source>
        <translation>在杀手数独里，两格同行、同列、同宫或同笼，就说它们能互相看到。</translation>
    </message>
    <message>
        <source>To highlight a digit, click a cell that has it, or hold Alt and type it.</source>
        <translation>要高亮一个数字，可以点击填有它的格子，或按住 Alt 输入它。</translation>
    </message>
    <message>
        <source>X, Y and Z stand for any three different digits.</source>
        <translation>X、Y、Z 代表任意三个不同的数字。</translation>
    </message>
    <message>
        <source>A given is a digit that the puzzle began with. The forbidden pattern is a rectangle in two boxes that has no given, and ends up with just two different digits.</source>
        <translation>已知数是题目一开始就给出的数字。致命结构是跨两宫、不含已知数，且最终只填两种数字的矩形。</translation>
    </message>
    <message>
        <source>ALS is short for almost locked set: cells in one row, column or box that have one more candidate among them than there are cells.</source>
        <translation>待定数组（ALS）是同一行、列或宫中的几个格子，候选数的种数比格数多一。</translation>
    </message>
    <message>
        <source>A house is a row, a column or a box.</source>
        <translation>区域指一行、一列或一宫。</translation>
    </message>
    <message>
        <source>A box keeps a digit to one row or column</source>
        <translation>一宫把某个数字限定在一行或一列上</translation>
    </message>
    <message>
        <source>A row or column keeps a digit to one box</source>
        <translation>一行或一列把某个数字限定在一宫内</translation>
    </message>
    <message>
        <source>What sticks out of some rows matches what they lack</source>
        <translation>伸到几行之外的格，与这几行缺的格数字相同</translation>
    </message>
    <message>
        <source>Every box needs each digit somewhere. Take a digit that a box still lacks. It cannot go in a cell whose row or column has it already. If that leaves just one place in the box, the digit goes there. The same works for a row or a column.</source>
        <translation>每一宫都必须有每个数字。挑一个某宫还缺的数字：所在的行或列已经有它的格子，都不能再填它。如果这样一来宫里只剩一个位置，它就填在那里。对一行或一列，道理也一样。</translation>
    </message>
    <message>
        <source>Pick a digit that is already common. Run your eye along the row and the column of each copy, and look for a box in which they miss just one empty cell. Then try rows and columns in the same way.</source>
        <translation>挑一个已经出现多次的数字，顺着它们各自所在的行和列看过去，找只剩一个空格没被扫到的宫。再用同样的办法检查行和列。</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit from its row, its column or its box. When those rule out eight digits, just one candidate is left, and the cell takes it.</source>
        <translation>一格不能与同行、同列、同宫的数字重复。这样排除了八个数字之后，就只剩一个候选数，这一格就填它。</translation>
    </message>
    <message>
        <source>Try cells where a well-filled row, column and box meet, and count from 1 to 9. If you have noted every candidate, look for a cell with just one note.</source>
        <translation>在已经填得较满的行、列、宫的交汇处，从 1 数到 9。如果候选数都记在了笔记里，直接找只剩一个笔记的格子。</translation>
    </message>
    <message>
        <source>When all the places for a digit in a box lie in one row or column, the box is sure to put the digit in that line. You need not know in which cell. The rest of the line cannot have it, so you can remove that candidate there.</source>
        <translation>如果某个数字在一宫里的位置都在同一行（或同一列），那么不管具体是哪一格，它一定落在这条线上。这条线在宫外的格子都不能再填它，可以删去那里的这个候选数。</translation>
    </message>
    <message>
        <source>Take one digit at a time, and read each row and column. Look for a line whose two or three places for it all lie in the same box.</source>
        <translation>一次只看一个数字，逐行逐列查看，找它的两三个位置都落在同一宫里的那条线。</translation>
    </message>
    <message>
        <source>Two cells in a row, column or box have the same two candidates and no others. One cell takes one digit and the other takes the other, so both digits are used up. No cell that sees both cells can have either digit.</source>
        <translation>同一行、列或宫中的两格只有相同的两个候选数。两格必定各占其一，所以同时看到这两格的格子都不能再填这两个数字。</translation>
    </message>
    <message>
        <source>Look among cells with two candidates for twins that see each other. If they share a box as well as a line, their digits leave the rest of both.</source>
        <translation>在只有两个候选数的格子中，找能互相看到且候选数相同的一对。如果它们既同线又同宫，两处都可以删去这两个数字。</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. The rows must put it in different columns, so both columns get it from these rows, and their other cells lose it. The same works with rows and columns swapped. Such a pattern is called a fish.</source>
        <translation>某个数字在两行中都只能填在相同的两列。两行必须各占一列，所以这两列的这个数字都落在这两行，两列的其他格子就不能再填。行列互换同样成立。这类结构叫作“鱼”。</translation>
    </message>
    <message>
        <source>A chain is a path of links that are strong and weak in turn, and that starts and ends with a strong one. Follow one digit along it. If the first place is wrong, the second is right, so the third is wrong, and so on to the last, which is right. At least one end holds the digit, so a cell that sees both ends cannot.</source>
        <translation>把强链和弱链交替连起来，首尾都是强链，就得到一条链。沿着它追踪同一个数字：如果第一个位置不成立，第二个就成立，第三个就不成立，如此直到最后一个成立。所以两端至少有一个填这个数字，同时看到两端的格子不能填。</translation>
    </message>
    <message>
        <source>If an almost locked set loses any one digit, it needs all the rest. Take two sets that share a digit X which only one of them can hold. The other then needs all its remaining digits. So another shared digit Z is in one of them, and a cell that sees every Z in both cannot be Z.</source>
        <translation>待定数组少了任何一个数字，其余的就都必须用上。取两个数组，它们共有的数字 X 只能出现在其中一个里，另一个就要用上其余全部数字。所以另一个共有数字 Z 必在两者之一，能看到两者中所有 Z 的格子不能填 Z。</translation>
    </message>
    <message>
        <source>This is an XY-Wing made of almost locked sets. A middle set is tied to each of two others by a digit that only one of the pair can hold. If the first set lacks Z, the ties force Z into the last, so a cell that sees every Z in both cannot be Z.</source>
        <translation>这是由待定数组构成的 XY-Wing。中间的数组与另外两个各由一个不能同时出现的数字相连。如果第一个数组里没有 Z，最后一个就必须有 Z，所以能看到两者中所有 Z 的格子不能填 Z。</translation>
    </message>
    <message>
        <source>Almost locked sets can fall like dominoes. A set that loses one digit needs all its others, and one of those takes a digit from the next set. If the lack of Z in the first set forces Z into the last, a cell that sees every Z in both cannot be Z.</source>
        <translation>待定数组也能像多米诺骨牌一样接连确定：少了一个数字的数组必须用上其余数字，其中一个又使下一个数组少一个数字。如果第一个数组没有 Z 就迫使最后一个有 Z，那么能看到两者中所有 Z 的格子不能填 Z。</translation>
    </message>
    <message>
        <source>A cell, the pivot, can only be X or Y. It sees one cell that can only be X or Z, and another that can only be Y or Z. These are its wings. Whichever digit the pivot takes, one wing becomes Z. So a cell that sees both wings cannot be Z.</source>
        <translation>有一格只能填 X 或 Y，称为枢纽。它能看到一个只能填 X 或 Z 的格子，和一个只能填 Y 或 Z 的格子，这两格是它的两翼。无论枢纽填什么，总有一翼是 Z，所以同时看到两翼的格子不能填 Z。</translation>
    </message>
    <message>
        <source>The pivot can only be X, Y or Z. It sees one wing that can only be X or Z, and another that can only be Y or Z. Either the pivot is Z, or it turns one wing into Z. So a cell that sees all three cannot be Z.</source>
        <translation>枢纽只能填 X、Y 或 Z，它能看到的两翼分别只能填 X 或 Z、Y 或 Z。要么枢纽是 Z，要么它迫使某一翼是 Z，所以同时看到这三格的格子不能填 Z。</translation>
    </message>
    <message>
        <source>Two cells can each only be X or Y. If both were X, some row, column or box would have no place left for X, because each of its places sees one of them. So at least one is Y, and a cell that sees both cannot be Y.</source>
        <translation>两格都只能填 X 或 Y。如果两格都是 X，某一行、列或宫就没有位置填 X，因为它的每个位置都能看到其中一格。所以至少有一格是 Y，同时看到这两格的格子不能填 Y。</translation>
    </message>
    <message>
        <source>The digits 1 to 9 add up to 45, so every row, column and box does too. That is the rule of 45. If the cages inside leave just one cell over, that cell, the innie, is 45 minus their sums. If the cages cover it all and one cell sticks out, that cell, the outie, is their sums minus 45. Digits that are already placed count like cages of one cell.</source>
        <translation>1 到 9 的和是 45，所以每一行、列、宫的和都是 45，这叫 45 法则。如果除去里面的笼只剩一格，这一格叫内突格，等于 45 减去各笼的和。如果各笼盖满了它，还有一格伸到外面，这一格叫外突格，等于各笼的和减去 45。已经填好的数字，可以看作只有一格的笼。</translation>
    </message>
    <message>
        <source>Look for a row, column or box whose edge cuts through only one unfinished cage. Then try two or three side by side, which add up to 90 or 135. On a 6 × 6 board, use 21 in place of 45.</source>
        <translation>找边界只穿过一个未填完的笼的行、列或宫。再试试相邻的两个或三个，它们的和是 90 或 135。在 6 × 6 的盘面上，把 45 换成 21。</translation>
    </message>
    <message>
        <source>Rows run across, and columns run down. A box is one of the nine squares of 3 × 3 cells inside the thick lines. Boxes are numbered from 1 at the top left to 9 at the bottom right, row by row.</source>
        <translation>横的叫行，竖的叫列。宫是粗线围成的 3 × 3 方块，一共九个，从左到右、从上到下依次编为 1 到 9。</translation>
    </message>
    <message>
        <source>When only one cell of a cage is empty, take the cage’s other digits away from its sum. What is left goes in the last cell.</source>
        <translation>笼里只剩一个空格时，用笼的和减去其他数字，得到的就是最后一格的数字。</translation>
    </message>
    <message>
        <source>A clue is a line, dot or number that adds a rule. When a cell on a clue has one candidate left, enter it.</source>
        <translation>线索是附带规则的线、点或数。线索上的格子只剩一个候选数时，就填上它。</translation>
    </message>
    <message>
        <source>The shaft of an arrow is all its cells but the circle.</source>
        <translation>箭身是箭头上除圆圈以外的所有格子。</translation>
    </message>
    <message>
        <source>A digit’s partners are the digits that a dot, letter or line allows beside it.</source>
        <translation>一个数字的搭档，是点、字母或线允许与它相邻的数字。</translation>
    </message>
    <message>
        <source>A run is digits that follow one another, such as 3 4 5.</source>
        <translation>一段连续的数字，是像 3 4 5 这样一个接一个的数字。</translation>
    </message>
    <message>
        <source>The crusts of a sandwich are its 1 and its 9, and the filling is what lies between them.</source>
        <translation>三明治的两端是它的 1 和 9，夹心是夹在中间的数字。</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit: they share a row, column or box, or a rule such as the knight’s move keeps them apart.</source>
        <translation>两格不能填相同的数字，就说它们能互相看到：它们同行、同列、同宫，或者受马步之类的规则限制。</translation>
    </message>
    <message>
        <source>A cell on a clue that has only one digit left</source>
        <translation>线索上只剩一个数字可填的格子</translation>
    </message>
    <message>
        <source>A clue allows only some digits in its cells</source>
        <translation>线索只允许它的格子填某些数字</translation>
    </message>
    <message>
        <source>Each digit at a dot needs a partner across it</source>
        <translation>点旁的数字，在另一侧要有搭档</translation>
    </message>
    <message>
        <source>Each digit at an X or V has just one partner</source>
        <translation>X 或 V 旁的数字只有一个搭档</translation>
    </message>
    <message>
        <source>Each cell is higher than the one before it</source>
        <translation>每一格都比前一格大</translation>
    </message>
    <message>
        <source>High and low digits take turns, and 5 stays off</source>
        <translation>大数小数交替，5 不在线上</translation>
    </message>
    <message>
        <source>A 4 needs a 9 beside it, and a 6 needs a 1</source>
        <translation>4 的旁边必须是 9，6 的旁边必须是 1</translation>
    </message>
    <message>
        <source>What one cell can be limits the cell that is tied to it</source>
        <translation>一格能填什么，限制着与它关联的格子</translation>
    </message>
    <message>
        <source>Only a few runs of digits still fit a line</source>
        <translation>一条线只剩几种连续数字可填</translation>
    </message>
    <message>
        <source>The least and the most that an arrow can add up to</source>
        <translation>箭头的和最小是几，最大是几</translation>
    </message>
    <message>
        <source>A digit would make a sum too high or too low</source>
        <translation>某个数字会让和太大或太小</translation>
    </message>
    <message>
        <source>The sum tells how far apart the 1 and the 9 are</source>
        <translation>由和推出 1 和 9 相隔多远</translation>
    </message>
    <message>
        <source>The digits between the 1 and the 9 must make the sum</source>
        <translation>1 和 9 之间的数字要凑出这个和</translation>
    </message>
    <message>
        <source>A digit that a clue cannot do without</source>
        <translation>一条线索必须用到的数字</translation>
    </message>
    <message>
        <source>Two cells cannot both be the same partner</source>
        <translation>两个邻格不能是同一个搭档</translation>
    </message>
    <message>
        <source>List the ways to make a clue’s sum or run</source>
        <translation>列出一条线索的各种组合</translation>
    </message>
    <message>
        <source>Clues leave a few cells over from a sum of 45</source>
        <translation>从 45 里减去线索，只剩几格</translation>
    </message>
    <message>
        <source>Try every way to fill a clue, or a few that meet</source>
        <translation>试遍一条或几条相连线索的所有填法</translation>
    </message>
    <message>
        <source>A way to fill a clue that leaves a neighbor nothing</source>
        <translation>会让邻近格子无数可填的填法</translation>
    </message>
    <message>
        <source>Start with the longest thermometers, and with those that have a high digit near the bulb or a low one near the tip. A 1 fits only in a bulb, and a 9 only at a tip.</source>
        <translation>先看最长的温度计，以及靠近球端有大数、靠近顶端有小数的温度计。1 只能在球端，9 只能在顶端。</translation>
    </message>
    <message>
        <source>The shaft of an arrow is all its cells but the circle. Add up their lowest candidates: the circle is at least that. Add up the highest, and it is at most that. It works backward too: a digit cannot be on the shaft if it would make the sum too high or too low for the circle. Three cells in one box make at least 1 + 2 + 3 = 6.</source>
        <translation>箭身是箭头上除圆圈以外的所有格子。把箭身各格最小的候选数加起来，圆圈至少是这个数；把最大的加起来，圆圈至多是这个数。反过来也一样：如果某个数字会让和比圆圈能填的数更大或更小，它就不能在箭身上。比如同一宫里的三格，和至少是 1 + 2 + 3 = 6。</translation>
    </message>
    <message>
        <source>Start with long shafts, which need low digits and a high circle, and with circles that are filled. Digits may repeat on a shaft, unless they share a row, column or box.</source>
        <translation>先看较长的箭头，它的箭身要填小数，圆圈要填大数；再看圆圈已经填好的箭头。箭身上的数字可以重复，除非它们同行、同列或同宫。</translation>
    </message>
    <message>
        <source>Start with dots beside a filled cell, and with black dots, which never touch a 5, 7 or 9. Then follow each run of dots. Where there is no dot, any two digits may meet.</source>
        <translation>先看紧挨已填数字的点，再看黑点：它旁边不会有 5、7 或 9。然后顺着连成一串的点往下推。没有点的地方，任何两个数字都可以相邻。</translation>
    </message>
    <message>
        <source>Start with each V, and with cells between an X and a V. Then see which digits the row, column or box has already: a 7 there also keeps a 3 off the other side of the X.</source>
        <translation>先看每个 V，以及夹在 X 和 V 之间的格子。再看所在的行、列、宫已经有哪些数字：如果一侧不能填 7，X 的另一侧就不能填 3。</translation>
    </message>
    <message>
        <source>No digit is 5 or more away from 5, so a whispers line never has a 5. That leaves the low digits, 1 to 4, and the high digits, 6 to 9. Two low ones are too close to be neighbors, and so are two high ones. So low and high take turns, and one cell settles the whole line.</source>
        <translation>没有哪个数字与 5 相差 5 或更多，所以耳语线上不会有 5。剩下的是小数 1 到 4，和大数 6 到 9。两个小数相差太小，不能相邻，两个大数也一样。所以大小交替出现，只要知道一格是大是小，整条线就都知道了。</translation>
    </message>
    <message>
        <source>First take the 5s off every line. Then look for a cell that is filled, or whose candidates are all low or all high, and say “low, high, low” from there.</source>
        <translation>先删去每条线上的 5。再找一个已经填好的格子，或候选数全是小数、全是大数的格子，从它开始“小、大、小”地数下去。</translation>
    </message>
    <message>
        <source>Once you know low from high, check each 4 and 6: can its neighbors still be 9, or 1? Then check each 3 and 7, and the cells beside a filled one.</source>
        <translation>分清大小之后，检查每个 4 和 6：它的邻格还能填 9 或 1 吗？再检查每个 3 和 7，以及已填数字旁边的格子。</translation>
    </message>
    <message>
        <source>Start with lines that have a digit, above all a very low or very high one. Then look for a digit that is shut out of a whole line: no run can reach across it.</source>
        <translation>先看已有数字的线，尤其是有很小或很大数字的线。再找整条线都不能填的数字：任何一段都跨不过它。</translation>
    </message>
    <message>
        <source>The 1 and the 9 are the crusts, and the digits between them are the filling. The sum tells how many cells the filling can have: 0 has none, 2 to 4 have one, and 35 has all seven. Try the places for the crusts that are so far apart, counting any digits already between them. The 1 and the 9 leave all other cells.</source>
        <translation>1 和 9 是三明治的两端，夹在中间的数字是夹心。由和可以知道夹心有几格：0 是没有，2 到 4 是一格，35 是七格。按这个间隔试一试两端可能的位置，中间已有的数字也要算上。其余的格子都不能填 1 和 9。</translation>
    </message>
    <message>
        <source>Start with very low and very high sums, and with rows and columns that have a 1 or a 9 already. Count away from that crust in both directions. A cell that must be a crust loses its other candidates.</source>
        <translation>先看很小和很大的和，以及已经有 1 或 9 的行和列，从那一端向两个方向数。如果某一格必定是一端，它的其他候选数都可以删去。</translation>
    </message>
    <message>
        <source>Look for a sandwich whose crusts are settled. If the filling is long, work from the outside: the digits 2 to 8 make 35, so those outside the crusts make 35 minus the sum.</source>
        <translation>找两端已经确定的三明治。夹心很长时，可以从外面算：2 到 8 的和是 35，所以两端以外的数字之和等于 35 减去盘外的数。</translation>
    </message>
    <message>
        <source>A box, row or column has just a few places for a digit. If a cell sees every one of them, it cannot have that digit, whichever is right. Unlike in Pointing, they need not line up: the cell may see some of them by a knight’s move. Dots and lines can rule out a candidate in the same way.</source>
        <translation>某个数字在一宫、一行或一列里只剩几个位置。如果有一格能看到所有这些位置，那么不管数字落在哪里，这一格都不能填它。与宫区块不同，这些位置不必排成一线：这一格可以通过马步看到其中几个。点和线也能用同样的道理排除候选数。</translation>
    </message>
    <message>
        <source>Find a digit with two or three places in a box. From one of them, try each knight’s move into the boxes nearby, and ask whether that cell sees the other places too.</source>
        <translation>找一个在某宫只剩两三个位置的数字。从其中一个位置出发，向邻近的宫试走每个马步，看落点是否也能看到其余的位置。</translation>
    </message>
    <message>
        <source>Some digits are on a clue however it is filled. A renban line that is 2 3 4 or 3 4 5 has a 3 and a 4 either way. A cell that sees all the places for such a digit on the clue cannot have it. If there is only one such place, the digit goes there.</source>
        <translation>有些数字，不管线索怎么填都会用到。比如一条连数线是 2 3 4 或 3 4 5，那它一定有 3 和 4。能看到这个数字在线索上所有位置的格子，都不能填它。如果这样的位置只有一个，数字就填在那里。</translation>
    </message>
    <message>
        <source>Look at clues that lie mostly in one row, column or box, and ask what all their choices share. A renban line of five cells or more always has a 5.</source>
        <translation>留意大部分落在同一行、列或宫的线索，想想它的各种填法有什么共同的数字。五格或更长的连数线一定有 5。</translation>
    </message>
    <message>
        <source>Look at the middle of three joined cells that lie in one row, column or box. Check the digits with one partner: 1 and 9 at white dots, and 4 and 6 on a whispers line.</source>
        <translation>看同一行、列或宫里相连三格的中间一格，检查只有一个搭档的数字：白点旁的 1 和 9，耳语线上的 4 和 6。</translation>
    </message>
    <message>
        <source>A digit may lie between the least and the most, and still not work. If a circle is 8 and one cell of its shaft is 1 or 5, the other is 7 or 3, and nothing in between. List the ways that the candidates allow, and remove those that no way uses. Renban lines and sandwiches work alike.</source>
        <translation>一个数字即使在上下限之间，也可能不成立。如果圆圈是 8，两格箭身中的一格是 1 或 5，那么另一格只能是 7 或 3，中间的数都不行。列出候选数允许的各种组合，删去哪种组合都用不到的候选数。连数线和三明治也是同样的道理。</translation>
    </message>
    <message>
        <source>Choose a clue with two or three empty cells that have few candidates. Take each candidate in turn, and ask what the other cells would have to be.</source>
        <translation>选一条只剩两三个空格、候选数又不多的线索。逐个试每个候选数，看其他格必须填什么。</translation>
    </message>
    <message>
        <source>A cell on a clue loses candidates to its row, its column and its box, and often to the clue as well. When just one is left, the cell takes it. This is a Naked Single, but it counts as Easy, because the clue shows you where to look.</source>
        <translation>线索上的格子，候选数会被所在的行、列、宫排除，往往还会被线索本身排除。只剩一个时，这一格就填它。这其实就是唯一余数，只是线索已经指明了该看哪里，所以算作简单技巧。</translation>
    </message>
    <message>
        <source>Whenever you have worked on a clue, count what each of its cells has left.</source>
        <translation>每推完一条线索，就数一数它的每一格还剩哪些数字。</translation>
    </message>
    <message>
        <source>Many clues say outright what their cells can hold. An odd cell loses 2, 4, 6 and 8. If the digits of a quadruple need all its empty cells, no other digit fits there. Read the rule, and remove each candidate that would break it.</source>
        <translation>许多线索直接规定了格子能填什么。奇数格不能填 2、4、6、8。如果四格提示里的数字要占满它所有的空格，别的数字就填不进去。读一读规则，删去每个会违反它的候选数。</translation>
    </message>
    <message>
        <source>Go through such clues once at the start, and again whenever one of their cells is filled.</source>
        <translation>开局时把这类线索过一遍，以后每当其中有一格填好，就再看一次。</translation>
    </message>
    <message>
        <source>Whenever a cell is filled or loses a candidate, look at the cells that a rule ties to it.</source>
        <translation>每当一格填好或少了一个候选数，就看看规则把它和哪些格子关联在一起。</translation>
    </message>
    <message>
        <source>Start with sums that are very low or very high for their number of cells, and with those that have few empty cells left.</source>
        <translation>先看相对于格数来说特别小或特别大的和，以及所剩空格不多的和。</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is mostly covered by shafts or other sums. Then try two or three side by side, which add up to 90 or 135.</source>
        <translation>找大部分被箭身或其他求和线索盖住的行、列或宫。再试试相邻的两个或三个，它们的和是 90 或 135。</translation>
    </message>
    <message>
        <source>Choose clues that meet or bend within one box, and whose cells have few candidates. Begin each way in the cell that has the fewest.</source>
        <translation>选在同一宫里相交或拐弯、候选数又不多的线索。每种填法都从候选数最少的一格开始。</translation>
    </message>
    <message>
        <source>A way to fill a clue may obey its rule and still be impossible. It may use up all the candidates of a cell nearby, take the last places for a digit, or leave another clue no way at all. Drop that way, and the candidates that only it used.</source>
        <translation>一种填法即使符合线索的规则，也可能不成立：它可能用光附近某一格的候选数，占掉某个数字最后的位置，或者让另一条线索无法填写。排除这种填法，再删去只有它才用到的候选数。</translation>
    </message>
    <message>
        <source>Look for a clue with few ways left, beside a cell with two candidates or another such clue. Try each way, and see what it leaves them.</source>
        <translation>找一条所剩填法不多、旁边又有双值格或另一条类似线索的线索。逐一试每种填法，看它们还剩下什么。</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</source>
        <translation>两格不能填相同的数字，就说它们能互相看到，例如同行、同列或同宫的两格。</translation>
    </message>
    <message>
        <source>Pointing that reaches further, as by a knight’s move</source>
        <translation>借助马步等规则，区块能排除得更远</translation>
    </message>
    <message>
        <source>Three digits fit only in the same three cells of a row, column or box. They fill those cells, so every other candidate there can be removed. No digit needs to fit in all three.</source>
        <translation>在一行、列或宫中，三个数字都只能填在相同的三格之内。这三格被它们占满，其他候选数都可以删去。每个数字不必在三格中都出现。</translation>
    </message>
    <message>
        <source>Four digits fit only in the same four cells of a row, column or box. They fill those cells, so every other candidate there can be removed.</source>
        <translation>在一行、列或宫中，四个数字都只能填在相同的四格之内。这四格被它们占满，其他候选数都可以删去。</translation>
    </message>
    <message>
        <source>A finned Swordfish in which one line would have at most one place without its fins. The reasoning is the same: either a fin holds the digit, or three lines put it in three crossing lines. A candidate that is wrong either way can be removed.</source>
        <translation>这种带鳍剑鱼去掉鳍后，有一条线至多只剩一个位置。道理不变：要么某个鳍填这个数字，要么三条线占满三条交叉线。两种情况下都不成立的候选数可以删去。</translation>
    </message>
    <message>
        <source>A finned Jellyfish in which one line would have at most one place without its fins. Either a fin holds the digit, or four lines put it in four crossing lines. A candidate that is wrong either way can be removed.</source>
        <translation>这种带鳍水母去掉鳍后，有一条线至多只剩一个位置。要么某个鳍填这个数字，要么四条线占满四条交叉线。两种情况下都不成立的候选数可以删去。</translation>
    </message>
    <message>
        <source>An alternating chain is like an X-Chain, but may change digit inside a cell. If its first candidate is wrong, its last is right. So any candidate that each end would rule out can be removed. If the ends also rule out each other, it is a loop, and exactly one end of every weak link is right.</source>
        <translation>交替推理链和 X 链类似，但可以在格内更换数字。如果链首不成立，链尾就成立，所以无论哪一端成立都会被排除的候选数可以删去。如果两端也互相排斥，就构成环，每条弱链的两端都恰有一个成立。</translation>
    </message>
    <message>
        <source>A chain can treat two or three places of a digit, where a line crosses a box, as one stop that means “the digit is in one of these”. That makes new strong links. As in any alternating chain, at least one end is right, and a candidate that each end would rule out can be removed.</source>
        <translation>链可以把某个数字在线与宫相交处的两三个位置当作一个节点，表示“这个数字在其中之一”，从而得到新的强链。和其他交替链一样，两端至少有一个成立，无论哪一端成立都会被排除的候选数可以删去。</translation>
    </message>
    <message>
        <source>Each cell of a thermometer is at least 1 higher than the one before it. So count up from the bulb to find the least that a cell can be, and down from the tip to find the most. Candidates outside that range can be removed. On a thermometer of four cells, the bulb is at most 6 and the tip at least 4.</source>
        <translation>温度计上每一格至少比前一格大 1。从球端往上数，得到一格最小是几；从顶端往下数，得到它最大是几。这个范围以外的候选数都可以删去。比如四格长的温度计，球端最大是 6，顶端最小是 4。</translation>
    </message>
    <message>
        <source>At a white dot, a digit’s partners are the digits just above and below it. At a black dot they are its double and its half, so the only pairs are 1 2, 2 4, 4 8 and 3 6. A candidate can be removed if the cell across the dot has none of its partners.</source>
        <translation>在白点旁，一个数字的搭档是比它大 1 或小 1 的数。在黑点旁，搭档是它的两倍或一半，所以只有 1 2、2 4、4 8 和 3 6 这几对。如果点的另一侧没有某个候选数的任何搭档，就可以删去这个候选数。</translation>
    </message>
    <message>
        <source>A V is 1 + 4 or 2 + 3. An X is 1 + 9, 2 + 8, 3 + 7 or 4 + 6, and never has a 5. So each digit has just one partner, and a candidate can be removed if the cell across the letter cannot be that partner.</source>
        <translation>V 只能是 1 + 4 或 2 + 3。X 只能是 1 + 9、2 + 8、3 + 7 或 4 + 6，不会有 5。所以每个数字只有一个搭档；如果字母另一侧的格子不能填这个搭档，就可以删去这个候选数。</translation>
    </message>
    <message>
        <source>A digit’s partners on a whispers line are those at least 5 away. The nearer it is to 5, the fewer it has: 4 has only 9, and 3 has 8 and 9. Likewise 6 has only 1, and 7 has 1 and 2. A candidate can be removed if a neighbor on the line has none of its partners.</source>
        <translation>在耳语线上，一个数字的搭档是与它至少相差 5 的数。越接近 5，搭档越少：4 只有 9，3 有 8 和 9；同样，6 只有 1，7 有 1 和 2。如果线上相邻的格子没有某个候选数的任何搭档，就可以删去这个候选数。</translation>
    </message>
    <message>
        <source>A renban line holds a run: as many digits in a row as it has cells. List the runs that still fit. A line of three cells with a 2 on it is 1 2 3 or 2 3 4. A run is also out if one of its digits has no place on the line. A digit that is in none of the runs can be removed.</source>
        <translation>连数线上是一段连续的数字，线有几格，就有几个数。列出还可能的各段：三格的线上有 2，就只能是 1 2 3 或 2 3 4。如果某一段里有个数字在线上无处可填，这一段也不成立。哪一段都用不到的数字，就可以删去。</translation>
    </message>
    <message>
        <source>Once you know which two cells are the crusts, the cells between them must make the sum with different digits from 2 to 8. Take away the digits that are already there, and list the ways to make the rest: 6 in two cells can only be 2 + 4. A candidate that fits none of the ways can be removed.</source>
        <translation>知道哪两格是两端之后，中间的格子就要用 2 到 8 中不重复的数字凑出这个和。先减去已有的数字，再列出凑出余数的办法：两格和为 6，只能是 2 + 4。哪种办法都用不到的候选数可以删去。</translation>
    </message>
    <message>
        <source>A cell has a dot or a line on two sides, and those two neighbors see each other. Then it needs two different partners. A candidate that would force the same digit into both can be removed. So a cell between two black dots in a row is 2 or 4, and never 1, 3, 6 or 8.</source>
        <translation>一格的两侧都有点或线，而这两个邻格又能互相看到，那么它需要两个不同的搭档。如果某个候选数会迫使两个邻格填同一个数字，就可以删去它。所以在一行里，夹在两个黑点之间的格子只能是 2 或 4，不会是 1、3、6 或 8。</translation>
    </message>
    <message>
        <source>Many rules tie two cells together. On a palindrome line, cells equally far from the ends are equal, so each keeps only the candidates that both have. Under any such rule, a candidate can be removed if the other cell has no digit that goes with it.</source>
        <translation>许多规则把两格关联在一起。在回文线上，与两端等距的两格数字相同，所以只能保留它们共有的候选数。在任何这类规则下，如果另一格没有能与某个候选数相配的数字，就可以删去这个候选数。</translation>
    </message>
    <message>
        <source>Some clues give a sum, as a little killer does, or say that two sums are equal. Work out the least and the most that the other cells can make. A candidate can be removed if the sum would be too high even with that least, or too low even with that most.</source>
        <translation>有些线索给出一个和，比如小杀手；有些则规定两个和相等。算出其他格的和最小是几、最大是几。如果某个候选数加上最小值仍然太大，或加上最大值仍然太小，就可以删去它。</translation>
    </message>
    <message>
        <source>The digits 1 to 9 add up to 45, so every row, column and box does too. That is the rule of 45. Take out the sums that clues give you: a shaft is worth as much as its circle. What remains is a sum or a difference of a few cells, and candidates that cannot make it can be removed.</source>
        <translation>1 到 9 的和是 45，所以每一行、列、宫的和都是 45，这叫 45 法则。减去线索给出的和，比如一条箭身就等于它的圆圈。剩下的是几格的和或差，凑不出它的候选数可以删去。</translation>
    </message>
    <message>
        <source>When nothing simpler helps, write down every way to fill a clue, or a few clues that share cells. Cells that see each other must differ. A candidate that no way uses can be removed. A digit that every way uses leaves the cells that see all its places.</source>
        <translation>没有更简单的办法时，就写出一条线索或几条相连线索的所有填法。能互相看到的格子，数字必须不同。哪种填法都用不到的候选数可以删去；每种填法都用到的数字，可以从能看到它所有位置的格子里删去。</translation>
    </message>
    <message>
        <source>A rectangle in two boxes cannot end up holding just two digits, X and Y. One corner has only X and Y. In the row and the column of the opposite corner, X fits only in the rectangle. A Y in that opposite corner would force X, X and Y into the other three, so it can be removed.</source>
        <translation>跨两宫的矩形不能最终只填 X、Y 两种数字。一个角只有 X 和 Y；在它对角所在的行和列中，X 都只能填在矩形上。若对角填 Y，其余三个角就被迫填 X、X、Y，所以对角的 Y 可以删去。</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves two to four cells over, you learn their sum. Candidates that cannot be part of that sum can be removed. Take care: these cells are not a cage, so they may repeat a digit unless they share a row, column, box or cage.</source>
        <translation>用 45 法则算下来剩两到四格时，就能知道它们的和，凑不成这个和的候选数可以删去。注意：这几格不是一个笼，只要不同行、不同列、不同宫、不同笼，数字就可以重复。</translation>
    </message>
</context>
<context>
    <name>ninefold::PracticeWords</name>
    <message>
        <source>Right: %1</source>
        <extracomment>%1 is a technique, such as &quot;X-Wing on 7&quot;.</extracomment>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>That leaves your %1 at %2.</source>
        <translation>这样，%2 就只剩你填的 %1。</translation>
    </message>
    <message>
        <source>The %1 does belong at %2.</source>
        <translation>%2确实是 %1。</translation>
    </message>
    <message>
        <source>The %1 does not belong at %2.</source>
        <translation>%2确实不是 %1。</translation>
    </message>
    <message>
        <source>True, but not by this technique</source>
        <translation>结论没错，但不是这个技巧</translation>
    </message>
    <message>
        <source>But that follows from %1, not from %2.</source>
        <translation>不过这是用%1推出的，不是%2。</translation>
    </message>
    <message>
        <source>But %1 does not show that here.</source>
        <translation>不过这里用%1推不出这一点。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>不对</translation>
    </message>
    <message>
        <source>The %1 cannot go at %2.</source>
        <translation>%2不能填 %1。</translation>
    </message>
    <message>
        <source>The %1 at %2 must stay.</source>
        <translation>%2的 %1 不能删。</translation>
    </message>
    <message>
        <source>Look at the shaded cells.</source>
        <translation>看带底色的格子。</translation>
    </message>
    <message>
        <source>Enter the digit at %1.</source>
        <translation>请把这个数字填在%1。</translation>
    </message>
    <message>
        <source>That rules out a note at %1.</source>
        <translation>由此可以排除%1的一个笔记。</translation>
    </message>
    <message>
        <source>To remove it, type its digit or use the pad.</source>
        <translation>用键盘或数字面板按下那个数字，即可删去它。</translation>
    </message>
    <message>
        <source>To remove it, type its digit with Shift, or choose Note and use the pad.</source>
        <translation>按住 Shift 输入那个数字即可删去它，也可以选“笔记”后用数字面板。</translation>
    </message>
    <message>
        <source>You have the right cell, but %1 rules out another of its notes.</source>
        <translation>格子找对了，但%1排除的是这一格的另一个笔记。</translation>
    </message>
    <message>
        <source>%1 rules out nothing in that cell.</source>
        <translation>%1在这一格排除不了任何数字。</translation>
    </message>
    <message>
        <source>%1 only removes candidates, so there is no digit to enter yet.</source>
        <translation>%1只用来删候选数，现在还不用填数字。</translation>
    </message>
    <message>
        <source>You have the right cell, but %1 gives it another digit.</source>
        <translation>格子找对了，但用%1得出的是另一个数字。</translation>
    </message>
    <message>
        <source>An earlier step has ruled it out there.</source>
        <translation>之前的步骤已经把它从这一格排除了。</translation>
    </message>
    <message>
        <source>It has other places in that row, that column and that box too, so nothing forces the %1 there.</source>
        <translation>%1 在这一行、这一列和这一宫里都还有别的位置，所以不能断定它填在这里。</translation>
    </message>
    <message>
        <source>That cell could be %1, and %2 does not tell which.</source>
        <translation>这一格可能是 %1，用%2还定不下来。</translation>
    </message>
    <message>
        <source>Find the last empty cell of a row, column or box, and enter its digit.</source>
        <translation>找出某一行、列或宫里的最后一个空格，填上它的数字。</translation>
    </message>
    <message>
        <source>Find a digit that has only one place left in a row, column or box, and enter it there.</source>
        <translation>找出在某一行、列或宫里只剩一个位置的数字，把它填在那里。</translation>
    </message>
    <message>
        <source>Find a cell that has only one digit left, and enter that digit.</source>
        <translation>找出只剩一个数字可填的格子，填上那个数字。</translation>
    </message>
    <message>
        <source>Find a cage with one empty cell, and enter the digit that makes its sum.</source>
        <translation>找出只剩一个空格的笼，填上能凑成它的和的数字。</translation>
    </message>
    <message>
        <source>Find a cell that is left over from a sum of 45, and enter its digit.</source>
        <translation>找出凑成 45 时多出或缺少的那一格，填上它的数字。</translation>
    </message>
    <message>
        <source>The digit to enter is %1.</source>
        <translation>要填的数字是 %1。</translation>
    </message>
    <message>
        <source>The digit to rule out is %1.</source>
        <translation>要排除的数字是 %1。</translation>
    </message>
    <message>
        <source>The pattern keeps %1, and rules out other digits.</source>
        <translation>%1 要留下，要排除的是别的数字。</translation>
    </message>
    <message>
        <source>That is part of the pattern</source>
        <translation>这是结构本身的一部分</translation>
    </message>
    <message>
        <source>The %1 at %2 is one of the candidates that make the pattern, so it stays. %3 uses them to rule out others.</source>
        <translation>%2的 %1 是构成这个结构的候选数之一，所以要留着。%3是用它们来排除别的候选数。</translation>
    </message>
    <message>
        <source>It would clash with the %1 at %2.</source>
        <translation>它会和%2的 %1 冲突。</translation>
    </message>
    <message>
        <source>With it, the cage could not make its sum.</source>
        <translation>填了它，这个笼就凑不出它的和。</translation>
    </message>
    <message>
        <source>Find a cell on a clue that has only one digit left, and enter that digit.</source>
        <translation>在线索上找一个只剩一个数字可填的格子，填上那个数字。</translation>
    </message>
    <message>
        <source>It would break this rule: %1</source>
        <translation>这会违反这条规则：%1</translation>
    </message>
    <message>
        <source>Find a note that this rules out, and select its cell.</source>
        <translation>找出一个能由此排除的笔记，并选中它所在的格子。</translation>
    </message>
    <message>
        <source>Use %1: %2.</source>
        <extracomment>%1 is a technique, and %2 its summary.</extracomment>
        <translation>请运用%1：%2。</translation>
    </message>
</context>
<context>
    <name>ninefold::TechniqueIndex</name>
    <message>
        <source>No technique has that name.</source>
        <translation>没有这个名称的技巧。</translation>
    </message>
    <message>
        <source>Find a technique</source>
        <translation>查找技巧</translation>
    </message>
</context>
<context>
    <name>ninefold::TechniqueNames</name>
    <message>
        <source>Full House</source>
        <translation>唯一空格</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>排除法</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>显性数对</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>显性三数组</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>显性四数组</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>隐性四数组</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Two-String Kite</source>
        <translation>双线风筝</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>多宝鱼</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>空矩形</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Remote Pair</source>
        <translation>远程数对</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>带鳍 X-Wing</translation>
    </message>
    <message>
        <source>Sashimi X-Wing</source>
        <translation>退化 X-Wing</translation>
    </message>
    <message>
        <source>Simple Coloring</source>
        <translation>简单染色</translation>
    </message>
    <message>
        <source>Unique Rectangle 1</source>
        <translation>唯一矩形 1 型</translation>
    </message>
    <message>
        <source>Unique Rectangle 2</source>
        <translation>唯一矩形 2 型</translation>
    </message>
    <message>
        <source>Unique Rectangle 3</source>
        <translation>唯一矩形 3 型</translation>
    </message>
    <message>
        <source>Unique Rectangle 4</source>
        <translation>唯一矩形 4 型</translation>
    </message>
    <message>
        <source>Unique Rectangle 5</source>
        <translation>唯一矩形 5 型</translation>
    </message>
    <message>
        <source>Unique Rectangle 6</source>
        <translation>唯一矩形 6 型</translation>
    </message>
    <message>
        <source>Hidden Rectangle</source>
        <translation>隐性唯一矩形</translation>
    </message>
    <message>
        <source>Avoidable Rectangle 1</source>
        <translation>可规避矩形 1 型</translation>
    </message>
    <message>
        <source>Avoidable Rectangle 2</source>
        <translation>可规避矩形 2 型</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>全双值坟墓 +1</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>带鳍剑鱼</translation>
    </message>
    <message>
        <source>Sashimi Swordfish</source>
        <translation>退化剑鱼</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>带鳍水母</translation>
    </message>
    <message>
        <source>Sashimi Jellyfish</source>
        <translation>退化水母</translation>
    </message>
    <message>
        <source>Multi-Coloring</source>
        <translation>多重染色</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X 链</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY 链</translation>
    </message>
    <message>
        <source>Alternating Chain</source>
        <translation>交替推理链</translation>
    </message>
    <message>
        <source>Grouped Chain</source>
        <translation>区块推理链</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>融合待定数组</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>待定数组 XZ</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>待定数组 XY-Wing</translation>
    </message>
    <message>
        <source>ALS Chain</source>
        <translation>待定数组链</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>死亡绽放</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>西尾试数法</translation>
    </message>
    <message>
        <source>Cell Forcing Chain</source>
        <translation>单元格强制链</translation>
    </message>
    <message>
        <source>House Forcing Chain</source>
        <translation>区域强制链</translation>
    </message>
    <message>
        <source>Dynamic Forcing Chain</source>
        <translation>动态强制链</translation>
    </message>
    <message>
        <source>Nested Forcing Chain</source>
        <translation>嵌套强制链</translation>
    </message>
    <message>
        <source>Last Cell of a Cage</source>
        <translation>笼内唯一空格</translation>
    </message>
    <message>
        <source>Cage Combinations</source>
        <translation>笼的组合</translation>
    </message>
    <message>
        <source>Innie or Outie</source>
        <translation>单格内突外突</translation>
    </message>
    <message>
        <source>Locked Digit in a Cage</source>
        <translation>笼区块</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>多格内突外突</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>割补法</translation>
    </message>
    <message>
        <source>Cage Clash</source>
        <translation>组合冲突</translation>
    </message>
    <message>
        <source>Naked Single on a Clue</source>
        <translation>线索唯余</translation>
    </message>
    <message>
        <source>Digits of a Clue</source>
        <translation>线索定数</translation>
    </message>
    <message>
        <source>Kropki Pair</source>
        <translation>黑白点配对</translation>
    </message>
    <message>
        <source>XV Pair</source>
        <translation>XV 配对</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>High and Low</source>
        <translation>大小交替</translation>
    </message>
    <message>
        <source>Whisper Partners</source>
        <translation>耳语配对</translation>
    </message>
    <message>
        <source>Linked Cells</source>
        <translation>关联格</translation>
    </message>
    <message>
        <source>Renban Run</source>
        <translation>连数范围</translation>
    </message>
    <message>
        <source>Arrow Sum</source>
        <translation>箭头求和</translation>
    </message>
    <message>
        <source>Least and Most</source>
        <translation>和的上下限</translation>
    </message>
    <message>
        <source>Sandwich Crusts</source>
        <translation>三明治两端</translation>
    </message>
    <message>
        <source>Sandwich Filling</source>
        <translation>三明治夹心</translation>
    </message>
    <message>
        <source>Extended Pointing</source>
        <translation>扩展区块</translation>
    </message>
    <message>
        <source>Locked Digit on a Clue</source>
        <translation>线索必含数</translation>
    </message>
    <message>
        <source>Two Neighbors</source>
        <translation>两侧邻格</translation>
    </message>
    <message>
        <source>Clue Combinations</source>
        <translation>线索组合</translation>
    </message>
    <message>
        <source>Clue Innies and Outies</source>
        <translation>线索内外差</translation>
    </message>
    <message>
        <source>Every Way to Fill</source>
        <translation>穷举填法</translation>
    </message>
    <message>
        <source>Clue Clash</source>
        <translation>线索冲突</translation>
    </message>
</context>
<context>
    <name>ninefold::TechniqueView</name>
    <message>
        <source>Worked example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>原理</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>观察方法</translation>
    </message>
    <message>
        <source>Words and marks</source>
        <translation>术语与标记</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Start a new puzzle at the moment when it needs this technique</source>
        <translation>开始一道新题，直接进入需要这个技巧的局面</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>返回“%1”</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>学这一课</translation>
    </message>
    <message>
        <source>Read on: %1</source>
        <translation>接着看：%1</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>ninefold::TutorialCard</name>
    <message>
        <source>The two-minute lesson</source>
        <translation>两分钟入门课</translation>
    </message>
    <message>
        <source>The rules, notes and hints, on a real board</source>
        <translation>在真正的盘面上学习规则、笔记和提示</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>ninefold::Words</name>
    <message>
        <source>In %1, all its places lie in %2.</source>
        <translation>在%1中，它的位置都在%2上。</translation>
    </message>
    <message>
        <source>Look at %1, which have the same two candidates.</source>
        <translation>请看 %1，它们的两个候选数相同。</translation>
    </message>
    <message>
        <source>Each of %1 is %2.</source>
        <translation>%1 都只能填 %2。</translation>
    </message>
    <message>
        <source>Each of those places sees one of the two cells.</source>
        <translation>这些位置各能看到那两格中的一格。</translation>
    </message>
    <message>
        <source>Look at the cells whose only candidates are %1.</source>
        <translation>请看候选数只有 %1 的格子。</translation>
    </message>
    <message>
        <source>Each of %1 is %2, and each sees the next.</source>
        <translation>%1 都只能填 %2，并且每一格都能看到下一格。</translation>
    </message>
    <message>
        <source>Suppose that %1, and see what follows.</source>
        <translation>假设 %1，看看能推出什么。</translation>
    </message>
    <message>
        <source>With color %1 at %2, the opposite color %3 goes to %4.</source>
        <translation>%2 是 %1 色，所以 %4 涂相反的 %3 色。</translation>
    </message>
    <message>
        <source>With %1 ruled out, the cell has one candidate left: %2.</source>
        <translation>排除 %1 之后，这一格只剩一个候选数：%2。</translation>
    </message>
    <message>
        <source>With %1 ruled out, the %2 of %3 has one place left: %4.</source>
        <translation>排除 %1 之后，%3的 %2 只剩一个位置：%4。</translation>
    </message>
    <message>
        <source>To get further, suppose for a moment that %1 as well.</source>
        <translation>为了继续推理，暂且再假设 %1。</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>假设 %1。</translation>
    </message>
    <message>
        <source>no place for the %1 of %2</source>
        <translation>%2的 %1 无处可填</translation>
    </message>
    <message>
        <source>no candidate for the cell %1</source>
        <translation>格子 %1 无数可填</translation>
    </message>
    <message>
        <source>That leaves %1, which is impossible.</source>
        <translation>这样一来，%1，出现矛盾。</translation>
    </message>
    <message>
        <source>Look at the candidates of %1.</source>
        <translation>请看 %1 的候选数。</translation>
    </message>
    <message>
        <source>The cell %1 must be %2.</source>
        <translation>%1 只能填 %2。</translation>
    </message>
    <message>
        <source>Suppose that %1, and follow where the other %2s could still go. That takes %3 small steps.</source>
        <translation>假设 %1，再追踪其余的 %2 还能填在哪里，一共 %3 小步。</translation>
    </message>
    <message>
        <source>Suppose that %1, and follow all that this forces. That takes %2 small steps, each resting on earlier ones.</source>
        <translation>假设 %1，再追踪由此推出的全部结论。一共 %2 小步，每一步都以前面的结论为依据。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in %3, apart from one extra place: %4, called the fin.</source>
        <translation>在%1中，%2 只能填在%3，只有一个位置例外：%4，称为鳍。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in %3, apart from the extra places %4, called the fins.</source>
        <translation>在%1中，%2 只能填在%3，只有 %4 例外，称为鳍。</translation>
    </message>
    <message>
        <source>Look at the candidates in %1.</source>
        <translation>请看%1的候选数。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit nowhere but at %3.</source>
        <translation>在%1中，数字 %2 都只能填在 %3。</translation>
    </message>
    <message>
        <source>In %1, the cells %2 have no candidates but %3.</source>
        <translation>在%1中，%2 的候选数合起来只有 %3。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in %3.</source>
        <translation>在%1中，%2 都只能填在%3。</translation>
    </message>
    <message>
        <source>Whichever way they fall, the %2s of %1 land in %3, one in each. That leaves no room there for any other %2.</source>
        <translation>无论怎么填，%3的 %2 都落在%1，所以%3的其他格子不能再填 %2。</translation>
    </message>
    <message>
        <source>Look at %1, and at the cells with two candidates that it sees.</source>
        <translation>请看 %1，以及它能看到的、只有两个候选数的格子。</translation>
    </message>
    <message>
        <source>The pivot, %1, is %2. It sees two wings: %3, which is %4, and %5, which is %6.</source>
        <translation>枢纽 %1 只能填 %2。它能看到两翼：%3 只能填 %4，%5 只能填 %6。</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</source>
        <translation>若 %1 是 %2，则 %3 是 %6；若它是 %4，则 %5 是 %6；否则它自己就是 %6。所以同时看到这三格的格子不能填 %6。</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Either way, a cell that sees both wings cannot be %6.</source>
        <translation>若 %1 是 %2，则 %3 是 %6；若它是 %4，则 %5 是 %6。无论哪种情况，同时看到两翼的格子都不能填 %6。</translation>
    </message>
    <message>
        <source>Without the %1, it must hold %2.</source>
        <translation>少了 %1，它就必须填入 %2。</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>%1 也是同理。</translation>
    </message>
    <message>
        <source>Every %1 in set %2 sees every %1 in set %3. So if %2 holds the %1, then %3 cannot.</source>
        <translation>%2 组的每个 %1 都能看到 %3 组的每个 %1。所以 %2 组有了 %1，%3 组就不能有。</translation>
    </message>
    <message>
        <source>Look at the candidates where %1 crosses %2.</source>
        <translation>请看%1与%2相交处的候选数。</translation>
    </message>
    <message>
        <source>Neither set can spare both %1, so each takes one, and needs all its other digits. A candidate that sees every place of such a digit is wrong.</source>
        <translation>每一组都至少要用上 %1 中的一个，所以两组各占一个，各自其余的数字也都要用上。能看到其中某个数字所有位置的候选数都可删去。</translation>
    </message>
    <message>
        <source>Look at %1, and at what each of its candidates would do to the cells that it sees.</source>
        <translation>请看 %1，想一想它的每个候选数会怎样影响它能看到的格子。</translation>
    </message>
    <message>
        <source>If %1 is %2, set %3 loses its %2.</source>
        <translation>如果 %1 是 %2，%3 组就不能有 %2。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>请看%1。</translation>
    </message>
    <message>
        <source>Look at %1. One of its missing digits has only one place left.</source>
        <translation>请看%1。这里缺少的数字中，有一个只剩一格能填。</translation>
    </message>
    <message>
        <source>Look at %1. One of its cells has only one possible digit left.</source>
        <translation>请看%1。其中有一格只剩一个数字可填。</translation>
    </message>
    <message>
        <source>The cell cannot repeat %1, which leaves only the %2.</source>
        <translation>这一格不能再填 %1，所以只剩 %2。</translation>
    </message>
    <message>
        <source>Three corners are filled in already. If %1 were %2, the rectangle would hold only %3.</source>
        <translation>三个角已经填好。如果 %1 是 %2，矩形里就只有 %3 了。</translation>
    </message>
    <message>
        <source>Three corners can only be %1. To avoid a second solution, the fourth, %2, must be something else.</source>
        <translation>三个角都只能填 %1。为避免出现第二个解，第四个角 %2 必须填别的数字。</translation>
    </message>
    <message>
        <source>To avoid a second solution, %1 must be %2. So a cell that sees each of these cannot be %2.</source>
        <translation>为避免出现第二个解，%1 必须填 %2。所以同时看到这几格的格子不能填 %2。</translation>
    </message>
    <message>
        <source>Look at the four cells where %1 cross %2.</source>
        <translation>请看%1与%2相交的四格。</translation>
    </message>
    <message>
        <source>Count the candidates of each empty cell. One cell differs from the rest.</source>
        <translation>数一数每个空格的候选数，有一格与众不同。</translation>
    </message>
    <message>
        <source>With only pairs left, any solution has a twin in which each cell takes its other candidate. This puzzle has just one solution, so it needs the %1.</source>
        <translation>如果每格都只剩两个候选数，那么把每一格都换成另一个候选数，就能从一个解得到另一个解。本题只有一个解，所以这个 %1 必须成立。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a technique, and %2 its digit.</extracomment>
        <translation>%1（数字 %2）</translation>
    </message>
    <message>
        <source>Put %1 in %2.</source>
        <translation>在%2填入 %1。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <extracomment>%1 is one or more of &quot;9 from r1c2&quot;.</extracomment>
        <translation>删去 %1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>从哪里入手</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A title, and the text under it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>First, a mistake</source>
        <translation>先改正一处错误</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, but none has both this digit and your other ones.</source>
        <translation>本题有多个解，但没有一个解同时包含这个数字和你填的其他数字。</translation>
    </message>
    <message>
        <source>It breaks no rule yet, but the puzzle cannot be finished with it.</source>
        <translation>它暂时没有违反规则，但留着它就无法完成这道题。</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>填错的数字</translation>
    </message>
    <message>
        <source>The %1 at %2 is wrong.</source>
        <translation>%2的 %1 填错了。</translation>
    </message>
    <message numerus="yes">
        <source>So are %n more of your digits.</source>
        <translation>
            <numerusform>另外还有 %n 个数字也填错了。</numerusform>
        </translation>
    </message>
    <message>
        <source>A missing candidate</source>
        <translation>误删的候选数</translation>
    </message>
    <message>
        <source>A candidate was removed too soon from the cell at %1.</source>
        <translation>%1有一个候选数删得太早了。</translation>
    </message>
    <message>
        <source>A candidate that you still need is gone. Check your notes in %1.</source>
        <translation>有一个还用得上的数字被删掉了。请检查%1的笔记。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Every cell is filled, and every digit is right.</source>
        <translation>所有格子都已填好，而且全部正确。</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
    <message>
        <source>This puzzle can be finished in more than one way, and logic cannot choose between them. Try a digit that fits, then ask again.</source>
        <translation>这道题有不止一种填法，靠推理无法取舍。请先试填一个合适的数字，再来看提示。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No step found</source>
        <translation>没有找到下一步</translation>
    </message>
    <message>
        <source>Your digits are right so far, but none of the techniques that Ninefold knows makes progress here.</source>
        <translation>你目前填的数字都正确，但 Ninefold 掌握的技巧在这里都无法推进。</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>第%1行</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第%1列</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>line numbers</comment>
        <extracomment>The last two numbers in a list of rows or columns.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是 %2</translation>
    </message>
    <message>
        <source>%1 are not %2</source>
        <translation>%1 都不是 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Look at where the %1 can go in %2.</source>
        <translation>看看 %1 在%2中能填在哪里。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only at %3.</source>
        <translation>在%1中，%2 只能填在 %3。</translation>
    </message>
    <message>
        <source>If %1, then %2: the cell has no other candidate.</source>
        <translation>如果 %1，那么 %2：这一格没有别的候选数。</translation>
    </message>
    <message>
        <source>If %1, then %2: a cell holds only one digit.</source>
        <translation>如果 %1，那么 %2：一格只能填一个数字。</translation>
    </message>
    <message>
        <source>If %1, then %2: the %3 of %4 has no other place.</source>
        <translation>如果 %1，那么 %2：%4的 %3 没有别的位置。</translation>
    </message>
    <message>
        <source>If %1, then %2: there is only one %3 in %4.</source>
        <translation>如果 %1，那么 %2：%4只能有一个 %3。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Since %1 share %2, they cannot both be %3. So %4 is %3, and a cell that sees both cannot be %3.</source>
        <translation>%1 同在%2，不能都是 %3。所以 %4 是 %3，同时看到这两格的格子不能填 %3。</translation>
    </message>
    <message>
        <source>Either %1 is %2, or %3 is, which pushes the %2 of %4 into %5. So a cell of %5 that sees %1 cannot be %2.</source>
        <translation>要么 %1 是 %2；要么 %3 是 %2，从而把%4的 %2 挤到%5。%5中能看到 %1 的格子，两种情况下都不是 %2。</translation>
    </message>
    <message>
        <source>If %1 were both %2, there would be no place for the %2 of %3. So one of them is %4, and a cell that sees both cannot be %4.</source>
        <translation>如果 %1 都是 %2，%3的 %2 就无处可填。所以其中必有一格是 %4，同时看到这两格的格子不能填 %4。</translation>
    </message>
    <message>
        <source>Look for a set of cells with just one digit to spare, such as two cells with three candidates between them.</source>
        <translation>找一找候选数只比格数多一种的几格，比如合起来只有三种候选数的两格。</translation>
    </message>
    <message>
        <source>The stem, %1, is %2. Each choice takes that digit from one petal: a set of cells with just one digit to spare, which then needs all the rest.</source>
        <translation>花茎 %1 只能填 %2。每种选择都会让一片花瓣失去这个数字；花瓣的候选数种数只比格数多一，于是其余的都要用上。</translation>
    </message>
    <message>
        <source>Remove the candidates that are struck out.</source>
        <translation>删去划掉的候选数。</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap to give a second solution. But this puzzle has just one.</source>
        <translation>如果 %1 只填 %2，这两个数字就能互换，得到第二个解。本题只有一个解，所以不能出现这种致命结构。</translation>
    </message>
    <message>
        <source>None of %1 is a given. If they held only %2, the two digits could swap to give a second solution. But this puzzle has just one.</source>
        <translation>%1 都不是已知数。如果它们只填 %2，这两个数字就能互换，得到第二个解，而本题只有一个解。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>house names</comment>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>In %1, the %2 empty cells need different digits that add up to %3.</source>
        <translation>在%1里，%2 个空格的数字不能重复，和应为 %3。</translation>
    </message>
    <message>
        <source>Look at %1, and at what its digits would leave for the cells around it.</source>
        <translation>请看%1，想一想它的每种组合会给周围的格子留下什么。</translation>
    </message>
    <message>
        <source>That leaves %1 for %2.</source>
        <translation>所以留给 %2 的是 %1。</translation>
    </message>
    <message>
        <source>That is %1 too much, which must be what sticks out at %2.</source>
        <translation>多出来的 %1 正是伸到外面的 %2。</translation>
    </message>
    <message>
        <source>Where the %1 has just two places in a %2, color one %3 and the other %4, and continue from pair to pair. Then either every %3 is %1, or every %4 is.</source>
        <translation>%1 在某个%2里只有两个位置时，一个涂 %3 色，另一个涂 %4 色，再一对一对地涂下去。于是要么 %3 色全是 %1，要么 %4 色全是。</translation>
    </message>
    <message>
        <source>Color the pairs of places for %1 with opposite colors. They form two networks: either every %2 is %1 or every %3 is, and either every %4 or every %5.</source>
        <translation>给 %1 的每一对位置涂上相反的颜色，得到两个网络：要么 %2 色全是 %1，要么 %3 色全是；同样，要么 %4 色全是，要么 %5 色全是。</translation>
    </message>
    <message>
        <source>Whichever color is right, a cell that sees both %2 and %3 sees a cell that is %1, and so cannot be %1 itself.</source>
        <translation>无论哪种颜色成立，同时看到 %2 色和 %3 色的格子都会看到一个 %1，所以不能填 %1。</translation>
    </message>
    <message>
        <source>Both %1 have color %4, but %2 has room for only one %3. So %4 is the wrong color.</source>
        <translation>%1 都是 %4 色，但%2只能有一个 %3，所以 %4 色不成立。</translation>
    </message>
    <message>
        <source>%3 and %5 meet in %1, so they cannot both be right. Then %4 or %6 is, and a cell that sees both %4 and %6 cannot be %2.</source>
        <translation>%3 色和 %5 色在%1相遇，不能同时成立。所以 %4 色或 %6 色成立，同时看到这两种颜色的格子不能填 %2。</translation>
    </message>
    <message>
        <source>Look for each %2 in which the %1 has just two places.</source>
        <translation>找一找 %1 只有两个位置的%2。</translation>
    </message>
    <message>
        <source>Its cage must add up to %1, so %2.</source>
        <translation>这个笼的和是 %1，所以 %2。</translation>
    </message>
    <message>
        <source>If %1, then %2: the cage must add up to %3.</source>
        <translation>如果 %1，那么 %2：这个笼的和必须是 %3。</translation>
    </message>
    <message>
        <source>So that extra assumption is wrong. Drop it, and continue knowing that %1.</source>
        <translation>所以这个附加的假设不成立，得出 %1。接着往下推。</translation>
    </message>
    <message>
        <source>If %1, then %2: a cage cannot repeat a digit.</source>
        <translation>如果 %1，那么 %2：笼内数字不能重复。</translation>
    </message>
    <message>
        <source>Compare %1 with %2, and see which cells are left over on each side.</source>
        <translation>比较%1和%2，看看两边各多出哪些格子。</translation>
    </message>
    <message>
        <source>Set %3 still needs to match the %2 of set %1, and has only one place for it.</source>
        <translation>%1 组有 %2，%3 组也得补上一个，而它只有一格能填。</translation>
    </message>
    <message>
        <source>Where %1 cross %2, a hidden window holds each digit once.</source>
        <translation>%1与%2相交的九格是一个隐藏窗口，每个数字恰好出现一次。</translation>
    </message>
    <message>
        <source>It already has its %1, at %2.</source>
        <translation>其中 %2 已经是 %1。</translation>
    </message>
    <message>
        <source>So no other cell of the hidden window can be %1.</source>
        <translation>所以隐藏窗口的其他格子都不能填 %1。</translation>
    </message>
    <message>
        <source>Each set from %2 to %1 has just one digit to spare: if it loses one, it needs all the rest. Each is tied to the next by a digit that only one of the two can hold.</source>
        <translation>从 %2 到 %1，每组的候选数都只比格数多一种：少了一种，其余的就都要用上。相邻两组各有一个共同的数字，只能由其中一组来填。</translation>
    </message>
    <message>
        <source>Only one cell of %1 is still empty. Count from %3 to %2 to find the digit that is missing.</source>
        <translation>%1只剩一个空格。从 %3 数到 %2，就能找出缺少的数字。</translation>
    </message>
    <message>
        <source>Each digit must appear once, and %1 lacks only the %2.</source>
        <translation>每个数字都要出现一次，而%1只缺 %2。</translation>
    </message>
    <message>
        <source>Only %1 has three candidates. Without its %2, every empty cell would have two, and every candidate two places in any %3.</source>
        <translation>只有 %1 有三个候选数。如果去掉其中的 %2，每个空格都恰有两个候选数，每个候选数在所在的%3里也都恰有两个位置。</translation>
    </message>
    <message>
        <source>Nothing rules out the %1 at %2, and without it your next steps would go wrong. Put it back.</source>
        <translation>%2的 %1 还不能排除，少了它，后面的推理就会出错。请把它加回去。</translation>
    </message>
    <message>
        <source>boxes %1</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>第%1宫</translation>
    </message>
    <message>
        <source>regions %1</source>
        <translation>第%1宫</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>%1 is the sum of the cage, and %2 its first cell.</extracomment>
        <translation>和为 %1 的笼（%2）</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>笼（%1）</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>box</source>
        <translation>宫</translation>
    </message>
    <message>
        <source>region</source>
        <translation>宫</translation>
    </message>
    <message>
        <source>marked diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>笼</translation>
    </message>
    <message>
        <source> or </source>
        <extracomment>Before the last word of a list such as &quot;row, column or box&quot;.</extracomment>
        <translation>或</translation>
    </message>
    <message>
        <source>The cages that cover this area make %1.</source>
        <translation>覆盖这片区域的各笼之和是 %1。</translation>
    </message>
    <message>
        <source>The digits %1 must alternate along the path. It has an even number of cells, so its ends, %2, hold one each. A cell that sees both can be neither.</source>
        <translation>数字 %1 沿这条路径交替出现。路径有偶数格，所以两端 %2 各填其中一个。同时看到两端的格子，这两个数字都不能填。</translation>
    </message>
    <message>
        <source>%3 meets %4 in %1, and %5 in %2. Colors that meet cannot both be right. Since %4 or %5 is right, %3 must be wrong.</source>
        <translation>%3 色在%1遇到 %4 色，又在%2遇到 %5 色。相遇的两色不能同时成立，而 %4 色和 %5 色必有一个成立，所以 %3 色不成立。</translation>
    </message>
    <message>
        <source>Case %1: suppose that %2.</source>
        <translation>情况 %1：假设 %2。</translation>
    </message>
    <message>
        <source>That is where case %1 ends.</source>
        <translation>情况 %1 推到这里为止。</translation>
    </message>
    <message>
        <source>Call these cases %1. Suppose each in turn, follow what it forces, and see whether they agree on something.</source>
        <translation>把这几种情况记作 %1。逐一假设并往下推，看它们有没有共同的结论。</translation>
    </message>
    <message>
        <source>Cases %1 all lead to the same end: %2. One of the cases is right, so that much is certain.</source>
        <translation>情况 %1 都推出同一个结论：%2。其中必有一种情况成立，所以这个结论一定正确。</translation>
    </message>
    <message>
        <source>Each can spare one digit. Their %1s see each other, so only one set can hold the %1.</source>
        <translation>每组只能少一个数字。两组的 %1 互相看得到，所以只有一组能填 %1。</translation>
    </message>
    <message>
        <source>Each can spare one digit. Their %1s see each other, as do their %2s, so each goes to one set only.</source>
        <translation>每组只能少一个数字。两组的 %1 互相看得到，%2 也一样，所以这两个数字各自只能归一组。</translation>
    </message>
    <message>
        <source>%1 loses %2 and needs %3</source>
        <translation>%1 组少了 %2，就必须填 %3</translation>
    </message>
    <message>
        <source>If %1 has no %2, it needs its %3. Then %4. So %1 or %5 holds the %2, and a cell that sees every %2 in both cannot be %2.</source>
        <extracomment>%4 is one or more of &quot;B loses 3 and needs 7&quot;.</extracomment>
        <translation>如果 %1 组没有 %2，就必须填 %3。于是 %4。所以 %1 组或 %5 组必有 %2，能看到这两组所有 %2 的格子不能填 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 share no digit, so none can repeat.</source>
        <translation>%1 和 %2 没有相同的数字，所以不会重复。</translation>
    </message>
    <message>
        <source>Only %3 can come twice, in %1 and in %2.</source>
        <translation>只有 %3 可能出现两次，分别在 %1 和 %2。</translation>
    </message>
    <message>
        <source>That is just enough digits for %1 cells, so all are used: those of %4 in %2, those of %5 in %3, and any others in both.</source>
        <translation>这些数字正好填满 %1 格，一个也不能少：%4 的数字落在%2，%5 的数字落在%3，其余的落在相交处。</translation>
    </message>
    <message>
        <source>%1 shares %4 with %2, and %5 with %3.</source>
        <translation>%1 与 %2 由 %4 相连，与 %3 由 %5 相连。</translation>
    </message>
    <message>
        <source>the %1 from %2</source>
        <translation>%2 组的 %1</translation>
    </message>
    <message>
        <source>The stem takes %1. That petal then needs its %2. So a cell that sees every %2 in the petals cannot be %2.</source>
        <extracomment>%1 is a list of &quot;the 3 from A&quot;.</extracomment>
        <translation>花茎会占去 %1，那片花瓣就必须填 %2。所以能看到各花瓣所有 %2 的格子不能填 %2。</translation>
    </message>
    <message>
        <source>The %1 of %2 must go at %3. The other two corners have only %5. So with a %4 in either of these cells, the rectangle would hold nothing else.</source>
        <translation>%2的 %1 只能填在 %3，另外两个角只有 %5。所以这两格只要有一格填 %4，矩形里就只有这两个数字了。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only the corners, so it takes one diagonal. At %3 it would leave the other corners nothing but %4, and the rectangle would hold only those two digits.</source>
        <translation>在%1中，%2 只能填在角上，所以它占一条对角线。若填在 %3，另外两角就只能填 %4，矩形里就只有这两个数字了。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only the corners. If %3 were %4, the corners beside it would be %2, which leaves the far one nothing but %4. The rectangle would hold only those two digits.</source>
        <translation>在%1中，%2 只能填在角上。如果 %3 是 %4，相邻的两角就是 %2，对角只能填 %4，矩形里就只有这两个数字了。</translation>
    </message>
    <message>
        <source>Apart from %1, the corners have only %2.</source>
        <translation>除了 %1，四个角只有 %2。</translation>
    </message>
    <message>
        <source>So %1 must be %2. Together with %3, that uses up the digits %4 of %5.</source>
        <translation>所以 %1 必须填 %2。连同 %3，%5的数字 %4 就都被占用了。</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>太难，无法检查</translation>
    </message>
    <message>
        <source>Ninefold gave up its search for the solution, so it cannot check digits or give hints here. You can still play: any grid that follows the rules wins.</source>
        <translation>Ninefold 已放弃求解，因此无法在这里检查数字或给出提示。你仍然可以继续玩：只要填满盘面且符合规则就算获胜。</translation>
    </message>
    <message>
        <source>A digit is wrong. Check what you entered in %1.</source>
        <translation>有数字填错了。请检查你在%1填的数字。</translation>
    </message>
    <message>
        <source>%1 cage</source>
        <extracomment>%1 is the sum of the cage.</extracomment>
        <translation>和为 %1 的笼</translation>
    </message>
    <message>
        <source>the shaded %1</source>
        <extracomment>%1 is &quot;17 cage&quot; or &quot;cage&quot;.</extracomment>
        <translation>%1（着色处）</translation>
    </message>
    <message>
        <source>the outlined %1</source>
        <translation>%1（框线处）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>The letter of a set, and its cells.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Look at %1. Which digits can make its sum?</source>
        <translation>请看%1。哪些数字能凑出它的和？</translation>
    </message>
    <message>
        <source>Look at %1. What must its only cell be?</source>
        <translation>请看%1。它仅有的一格该填几？</translation>
    </message>
    <message>
        <source>Look at %1. Which digit completes its sum?</source>
        <translation>请看%1。还差哪个数字才能凑出它的和？</translation>
    </message>
    <message>
        <source>They can only be %1.</source>
        <translation>它们只能是 %1。</translation>
    </message>
    <message>
        <source>With their candidates, they can only be %1.</source>
        <translation>按现有的候选数，它们只能是 %1。</translation>
    </message>
    <message>
        <source>They have no place for %1, so they can only be %2.</source>
        <translation>这几格都不能填 %1，所以只能是 %2。</translation>
    </message>
    <message>
        <source>The empty cells of %1 can only be %2.</source>
        <translation>在%1里，空格只能是 %2。</translation>
    </message>
    <message>
        <source>The %1 cage has just one cell.</source>
        <translation>和为 %1 的笼只有一格。</translation>
    </message>
    <message>
        <source>That cell must make the whole sum by itself.</source>
        <translation>笼的和就是这一格的数字。</translation>
    </message>
    <message>
        <source>The digits of the %1 cage must add up to %1, and only one of its cells is still empty.</source>
        <translation>这个笼的数字之和必须是 %1，而它只剩一个空格。</translation>
    </message>
    <message>
        <source>That cell must make up the difference: %1.</source>
        <translation>这一格要补足差额：%1。</translation>
    </message>
    <message>
        <source>Its empty cells are left with %1.</source>
        <translation>笼里的空格就只剩 %1 可选。</translation>
    </message>
    <message>
        <source>Every way to do so with their candidates has the %1.</source>
        <translation>按现有的候选数，每种凑法都含有 %1。</translation>
    </message>
    <message>
        <source>So the cage needs the %1, and it can put it only in %2. The rest of %2 cannot have another.</source>
        <translation>所以这个笼少不了 %1，而且只能把它填在%2里。%2的其他格子就不能再填 %1。</translation>
    </message>
    <message>
        <source>In %1, every place that is left for the %2 lies in %3.</source>
        <translation>在%1中，还能填 %2 的格子都在%3里。</translation>
    </message>
    <message>
        <source>So the cage must have the %1.</source>
        <translation>所以这个笼里必定有 %1。</translation>
    </message>
    <message>
        <source>So the cage has its %1 in %2, and cannot have another.</source>
        <translation>所以这个笼的 %1 必定在%2里，笼里别的格子不能再填 %1。</translation>
    </message>
    <message>
        <source>A chain of %1 links shows that if %2, then %3.</source>
        <translation>一条 %1 段的链说明：如果 %2，那么 %3。</translation>
    </message>
    <message>
        <source>That contradicts itself, so %1 after all.</source>
        <translation>这自相矛盾，所以 %1。</translation>
    </message>
    <message>
        <source>That rules out the start again, so the chain is a loop.</source>
        <translation>这又会排除起点，所以链连成了环。</translation>
    </message>
    <message>
        <source>either every %2 is %1 or every %3 is</source>
        <translation>要么 %2 色全是 %1，要么 %3 色全是</translation>
    </message>
    <message>
        <source>The places for %1 pair up in opposite colors: %2.</source>
        <translation>%1 的位置两两成对，颜色相反：%2。</translation>
    </message>
    <message>
        <source>The %1 of %2 has just one place, so %3.</source>
        <translation>%2的 %1 只有一个位置，所以 %3。</translation>
    </message>
    <message>
        <source>The cell has just one candidate, so %1.</source>
        <translation>这一格只有一个候选数，所以 %1。</translation>
    </message>
    <message>
        <source>Try the candidates of %1. One of them leads to a dead end.</source>
        <translation>试一试 %1 的各个候选数，其中有一个会走进死路。</translation>
    </message>
    <message>
        <source>In the end there is %1. That is impossible, so the assumption is wrong.</source>
        <translation>推到最后，%1。这不可能，所以假设不成立。</translation>
    </message>
    <message>
        <source>Whole cages inside make %1.</source>
        <translation>完全在里面的笼合计 %1。</translation>
    </message>
    <message>
        <source>Cages whose empty cells lie inside make %1.</source>
        <translation>空格都在里面的笼合计 %1。</translation>
    </message>
    <message>
        <source>The cages that cover the empty cells make %1.</source>
        <translation>盖住这些空格的笼合计 %1。</translation>
    </message>
    <message>
        <source>The digits 1 to %1 fill %2, so it adds up to %3.</source>
        <translation>%2要填 1 到 %1 各一次，所以总和是 %3。</translation>
    </message>
    <message>
        <source>The digits 1 to %1 fill each of %2, so they add up to %3 × %4 = %5.</source>
        <translation>%2各要填 1 到 %1，所以总和是 %3 × %4 = %5。</translation>
    </message>
    <message>
        <source>Any %1 holds 1 to %2, and so adds up to %3. Compare that with the sums of the cages in %4.</source>
        <translation>任何一%1都要填 1 到 %2，总和必定是 %3。请把%4里各笼的和加起来，与总和比一比。</translation>
    </message>
    <message>
        <source>That is too little, since one cell is left over: the innie.</source>
        <translation>这还不够，因为里面还剩一格没算，叫作内突格。</translation>
    </message>
    <message>
        <source>That is too much, since one cell sticks out: the outie.</source>
        <translation>这就多了，因为有一格伸到了外面，叫作外突格。</translation>
    </message>
    <message>
        <source>That cell must be the difference: %1.</source>
        <translation>这一格正好是差额：%1。</translation>
    </message>
    <message>
        <source>Those that do not see each other may be the same digit.</source>
        <translation>其中互相看不到的格子可以填相同的数字。</translation>
    </message>
    <message>
        <source>No cell of set %1 can be %2, so none of set %3 can.</source>
        <translation>%1 组哪一格都不能是 %2，所以 %3 组也不能。</translation>
    </message>
    <message>
        <source>Set %1 has no room for another %2, and set %3 has as many already.</source>
        <translation>%1 组不能再多填 %2，而 %3 组已有的个数和它一样多。</translation>
    </message>
    <message>
        <source>There are three of each digit in %1, and the two windows there take two. So the other nine cells, a hidden window, hold each digit once.</source>
        <translation>%1里每个数字各有三个，其中的两个窗口占去两个。所以剩下的九格里每个数字恰好一个，叫作隐藏窗口。</translation>
    </message>
    <message>
        <source>The six rows and six columns through the four windows hold 6 + 6 − 4 = 8 of each digit. So where %1 cross %2, a hidden window holds each digit once.</source>
        <translation>穿过四个窗口的六行和六列里，每个数字共有 6 + 6 − 4 = 8 个。所以%1与%2相交的九格里每个数字恰好一个，叫作隐藏窗口。</translation>
    </message>
    <message>
        <source>Any row, column or region holds each digit once, so the digits of %1 are also those of %2. Take away the cells that they share, and set %3 must hold the same digits as set %4.</source>
        <translation>每行、每列、每宫都是每个数字各一个，所以%1和%2的数字完全相同。去掉重叠的格子，剩下的 %3 组和 %4 组的数字也必定相同。</translation>
    </message>
    <message>
        <source>Sets %3 and %4 are left over between %1 and %2, so they hold the same digits.</source>
        <translation>%3 组和 %4 组是%1与%2不重叠的部分，所以两组的数字相同。</translation>
    </message>
    <message>
        <source>A hidden window holds each digit once.</source>
        <translation>隐藏窗口里每个数字恰好一个。</translation>
    </message>
    <message>
        <source>Either %1 is %2, or the %2s of %3 use up those of %4. Either way, no other cell of %4 that sees %5 can be %2.</source>
        <translation>要么 %1 是 %2，要么%3的 %2 占满%4。无论哪种情况，%4里能看到 %5 的其他格子都不能填 %2。</translation>
    </message>
    <message>
        <source>One of these places must take the %1, which is then the %1 of %2 too. The rest of %2 cannot have another.</source>
        <translation>其中必有一格填 %1，它同时也是%2的 %1。所以%2的其他格子不能再填 %1。</translation>
    </message>
    <message>
        <source>Each of these digits needs one of these cells, which leaves no room in them for anything else.</source>
        <translation>这些数字各要占一格，正好占满，所以这几格不能再填别的数字。</translation>
    </message>
    <message>
        <source>In some order they use up these digits, so no other cell there can be %1.</source>
        <translation>不论顺序如何，这几格会用掉这些数字，所以那里的其他格子不能再填 %1。</translation>
    </message>
    <message>
        <source>Set %1 has only %2.</source>
        <translation>%1 组只含 %2。</translation>
    </message>
    <message>
        <source>Sets %1 can each spare just one digit, and two that are tied by a digit cannot both hold it.</source>
        <translation>%1 各组都只能少一个数字，而连接两组的数字只能由其中一组来填。</translation>
    </message>
    <message>
        <source>The stem, %1, is %2, and each petal can spare just one digit.</source>
        <translation>花茎 %1 只能填 %2，每片花瓣只能少一个数字。</translation>
    </message>
    <message>
        <source>Not in the outlined cages, whose sums cannot be made with the %1.</source>
        <translation>不能填在框线处的几个笼里，有了 %1 就凑不出笼的和。</translation>
    </message>
    <message>
        <source>Not in %1, whose sum cannot be made with the %2.</source>
        <translation>不能填在%1里，有了 %2 就凑不出笼的和。</translation>
    </message>
    <message>
        <source>Not at %1, where earlier steps or notes ruled it out.</source>
        <translation>不能填在 %1，之前的步骤或笔记已经排除了它。</translation>
    </message>
    <message>
        <source>Not where a small %1 is crossed out: earlier steps or notes removed it.</source>
        <translation>不能填在划掉小 %1 的格子里：之前的步骤或笔记已经排除了它。</translation>
    </message>
    <message>
        <source>Where can the %1 of %2 go?</source>
        <translation>%2的 %1 能填在哪里？</translation>
    </message>
    <message>
        <source>Every empty cell there but one shares a %2 with another %1, and so is ruled out.</source>
        <translation>除了一格以外，其他空格所在的%2里都已经有 %1 了。</translation>
    </message>
    <message>
        <source>Not in a cell that shares a %2 with another %1.</source>
        <translation>所在的%2里已有 %1 的格子不能填。</translation>
    </message>
    <message>
        <source>The %1 must go somewhere, and just one place is left.</source>
        <translation>%1 总得有个位置，而现在只剩一格。</translation>
    </message>
    <message>
        <source>What can go at %1?</source>
        <translation>%1能填什么？</translation>
    </message>
    <message>
        <source>Every digit but one is already in the same %1.</source>
        <translation>这一格所在的%1里，只差一个数字没有出现。</translation>
    </message>
    <message>
        <source>Its %1 already has %2.</source>
        <translation>这一格所在的%1里已经有 %2。</translation>
    </message>
    <message>
        <source>Its cage cannot add up to %1 with %2 in it.</source>
        <translation>填了 %2，它的笼就凑不出 %1。</translation>
    </message>
    <message>
        <source>Earlier steps or notes have ruled out %1.</source>
        <translation>之前的步骤或笔记已经排除了 %1。</translation>
    </message>
    <message>
        <source>That leaves only the %1.</source>
        <translation>所以只剩 %1。</translation>
    </message>
    <message>
        <source>The shaded rectangle must not hold only %1, which could swap to give a second solution.</source>
        <translation>着色的矩形不能只填 %1，否则两者互换就会得到第二个解。</translation>
    </message>
    <message>
        <source>only %1 can be %2</source>
        <translation>只有 %1 能填 %2</translation>
    </message>
    <message>
        <source>two %1s would see each other</source>
        <translation>两个 %1 会互相冲突</translation>
    </message>
    <message>
        <source>none of them can be %1</source>
        <translation>这几格都不能填 %1</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 不能填 %2</translation>
    </message>
    <message>
        <source>, and </source>
        <extracomment>Between two clauses.</extracomment>
        <translation>，而且 </translation>
    </message>
    <message>
        <source>That leaves no room for %1.</source>
        <translation>这样就用不到 %1。</translation>
    </message>
    <message>
        <source>None of the ways that are left has %1.</source>
        <translation>剩下的凑法都不含 %1。</translation>
    </message>
    <message>
        <source>To make %1, %2 must be at least %3, as the other is at most %4.</source>
        <translation>要凑出 %1，%2 至少得是 %3，因为另一格最大是 %4。</translation>
    </message>
    <message>
        <source>To make %1, %2 must be at least %3, as the others make at most %4.</source>
        <translation>要凑出 %1，%2 至少得是 %3，因为其余几格最多只有 %4。</translation>
    </message>
    <message>
        <source>To make %1, %2 must be at most %3, as the other is at least %4.</source>
        <translation>要凑出 %1，%2 最大只能是 %3，因为另一格最小是 %4。</translation>
    </message>
    <message>
        <source>To make %1, %2 must be at most %3, as the others make at least %4.</source>
        <translation>要凑出 %1，%2 最大只能是 %3，因为其余几格至少有 %4。</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>each cell</source>
        <translation>每格</translation>
    </message>
    <message>
        <source>Since %1 can only be %2, that leaves %3 for %4.</source>
        <translation>%1 只能填 %2，所以留给 %4 的是 %3。</translation>
    </message>
    <message>
        <source>They cannot both be %1, as they see each other.</source>
        <translation>这两格互相看得到，不能都填 %1。</translation>
    </message>
    <message>
        <source>If %1 were %2, the rest would have to make %3, which no different digits out of %4 do.</source>
        <translation>如果 %1 填 %2，其余几格就要凑出 %3，可是从 %4 里取不同的数字凑不出来。</translation>
    </message>
    <message>
        <source>If %1 were %2, the rest would have to make %3 out of %4, which the rules do not allow.</source>
        <translation>如果 %1 填 %2，其余几格就要用 %4 凑出 %3，按规则办不到。</translation>
    </message>
    <message>
        <source>If %1 were %2, the rest would have to be %3, but %4.</source>
        <translation>如果 %1 填 %2，其余几格就得是 %3，可是 %4。</translation>
    </message>
    <message>
        <source>In this order, %1 can then only be %2.</source>
        <translation>于是 %1 依次只能是 %2。</translation>
    </message>
    <message>
        <source>The cells %1 must add up to %2.</source>
        <translation>%1 之和必须是 %2。</translation>
    </message>
    <message>
        <source>Put %1 at %2.</source>
        <translation>在 %2 填入 %1。</translation>
    </message>
    <message>
        <source>Remove the %1 that is struck out.</source>
        <translation>删去划掉的 %1。</translation>
    </message>
    <message>
        <source>Remove the %1s that are struck out.</source>
        <translation>删去划掉的这些 %1。</translation>
    </message>
    <message>
        <source>With it, its cage cannot add up to %1.</source>
        <translation>填了它，这个笼就凑不出 %1。</translation>
    </message>
    <message>
        <source>A missing set</source>
        <translation>误划的组合</translation>
    </message>
    <message>
        <source>You struck one of the sets of %1 too soon.</source>
        <translation>%1有一种组合划得太早了。</translation>
    </message>
    <message>
        <source>Nothing rules out the set %1 in %2, and without it your next steps would go wrong. Bring it back.</source>
        <translation>%2的组合 %1 还不能排除，少了它，后面的推理就会出错。请把它恢复。</translation>
    </message>
    <message>
        <source>You struck a set that you still need. Check the cages in %1.</source>
        <translation>有一种还用得上的组合被划掉了。请检查%1里的笼。</translation>
    </message>
    <message>
        <source>Erase it.</source>
        <translation>请把它擦去。</translation>
    </message>
    <message>
        <source>Their candidates are already down to %1.</source>
        <translation>它们的候选数已经只剩 %1。</translation>
    </message>
    <message>
        <source>Look at %1. It needs a digit that it can put in only one %2. Which other cells lose that digit?</source>
        <translation>看看%1。它少不了某个数字，而且只能把它填在同一%2里。还有哪些格子因此不能填这个数字？</translation>
    </message>
    <message>
        <source>Look at %1. To make its sum, which digit can go in which cell?</source>
        <translation>看看%1。要凑出它的和，哪个数字能填在哪一格？</translation>
    </message>
    <message>
        <source>Any %1 in %2 would take that digit from %3.</source>
        <translation>只要%2里有 %1，%3 就不能再填这个数字。</translation>
    </message>
    <message>
        <source>So %1 cannot take %2, which would spoil every choice.</source>
        <translation>所以%1不能是 %2，否则那边每种填法都行不通。</translation>
    </message>
    <message>
        <source>it can only be %1</source>
        <translation>它只能是 %1</translation>
    </message>
    <message>
        <source>the same %1</source>
        <extracomment>%1 is &quot;box&quot;, &quot;region&quot; or &quot;window&quot;.</extracomment>
        <translation>同一%1</translation>
    </message>
    <message>
        <source>the %1 of %2 must be at %3</source>
        <translation>%2的 %1 只能在 %3</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>如果 %1，%2。</translation>
    </message>
    <message>
        <source>Then %1, so %2.</source>
        <translation>于是 %1，所以%2。</translation>
    </message>
    <message>
        <source>The lines lead on like this, until %1.</source>
        <translation>沿着连线这样推下去，最后 %1。</translation>
    </message>
    <message>
        <source>So one of the ends, %1, must be %2.</source>
        <translation>所以链的两端必有一端是 %2：%1。</translation>
    </message>
    <message>
        <source>So either %1, or %2.</source>
        <translation>所以要么 %1，要么 %2。</translation>
    </message>
    <message>
        <source>A cell that sees both ends cannot be %1.</source>
        <translation>同时看到两端的格子不能填 %1。</translation>
    </message>
    <message>
        <source>Either way, that cell has no room for another digit.</source>
        <translation>无论哪种情况，这一格都不能填别的数字。</translation>
    </message>
    <message>
        <source>Either way, %1 cannot be %2: it is %3, or its %4 has another %2.</source>
        <translation>无论哪种情况，%1 都不能填 %2：要么它自己是 %3，要么它所在的%4里另有一个 %2。</translation>
    </message>
    <message>
        <source>Less their digits outside, that is %1.</source>
        <translation>减去它们在外面的数字，是 %1。</translation>
    </message>
    <message>
        <source>With the other digits inside, that is %1.</source>
        <translation>加上里面其余的数字，是 %1。</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2.</source>
        <translation>%1的总和是 %2。</translation>
    </message>
    <message>
        <source>Nor in any other cell with a crossed-out %1, which earlier steps or notes removed.</source>
        <translation>其他划掉了 %1 的格子也不能填：之前的步骤或笔记已经排除了它。</translation>
    </message>
    <message>
        <source>its %1 already has %2</source>
        <translation>它所在的%1里已经有 %2</translation>
    </message>
    <message>
        <source>it has no candidate %1</source>
        <translation>它没有候选数 %1</translation>
    </message>
    <message>
        <source>The cell %1 has no candidate %2, so it is the %3 and %4 the %2.</source>
        <translation>%1 没有候选数 %2，所以它是 %3，%4 是 %2。</translation>
    </message>
    <message>
        <source>The cell %1 cannot be %2, as %3, so it is the %4 and %5 the %2.</source>
        <translation>%1 不能填 %2，因为%3，所以它是 %4，%5 是 %2。</translation>
    </message>
    <message>
        <source>To make %1, %2 must be %3, as the others make %4.</source>
        <translation>要凑出 %1，%2 必须是 %3，因为其余几格是 %4。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would have to be %4, but %5.</source>
        <translation>如果 %1 是 %2，%3 就得是 %4，可是%5。</translation>
    </message>
    <message>
        <source>the framed region</source>
        <translation>粗框里的宫</translation>
    </message>
    <message>
        <source>the %1 framed regions</source>
        <translation>粗框里的 %1 个宫</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>着色的宫</translation>
    </message>
    <message>
        <source>the shaded regions</source>
        <translation>着色的几个宫</translation>
    </message>
    <message>
        <source>the outlined region</source>
        <translation>框线处的宫</translation>
    </message>
    <message>
        <source>the outlined regions</source>
        <translation>框线处的几个宫</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <translation>含 %1 的宫</translation>
    </message>
    <message>
        <source>the highlighted %1</source>
        <extracomment>%1 is a kind of clue.</extracomment>
        <translation>高亮的%1</translation>
    </message>
    <message>
        <source>the %1 in the same cell</source>
        <translation>同一格的 %1</translation>
    </message>
    <message>
        <source>the %1 at %2 %3</source>
        <translation>%2 的 %1%3</translation>
    </message>
    <message>
        <source>Each rules out the %1 at %2: %3.</source>
        <translation>两者都能排除 %2 的 %1：%3。</translation>
    </message>
    <message>
        <source>The loop is closed, so either %1 or %2.</source>
        <translation>环是闭合的，所以要么 %1，要么 %2。</translation>
    </message>
    <message>
        <source>Either way, there is no %1 at %2.</source>
        <translation>无论哪种情况，%2 都不能填 %1。</translation>
    </message>
    <message>
        <source>By the %1, %2, so %3.</source>
        <extracomment>%1 is a kind of clue, or &quot;knight’s move&quot;.</extracomment>
        <translation>根据%1，%2，所以%3。</translation>
    </message>
    <message>
        <source>no digit for %1</source>
        <translation>%1 无数可填</translation>
    </message>
    <message>
        <source>Enough must be left to fill %1.</source>
        <translation>剩下的数字还得够填%1。</translation>
    </message>
    <message>
        <source>For %1, the cells %2 can only be %3.</source>
        <translation>对%1来说，%2 依次只能是 %3。</translation>
    </message>
    <message>
        <source>no way to fill %1</source>
        <translation>%1无法填成</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 填 %1</translation>
    </message>
    <message>
        <source>; or </source>
        <extracomment>Between two choices that are lists themselves.</extracomment>
        <translation>；或 </translation>
    </message>
    <message>
        <source>If %1 were %2, that would %3.</source>
        <translation>如果 %1 是 %2，就会%3。</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>导致 %1</translation>
    </message>
    <message>
        <source>If %1 were %2, %3 would need %4, and that would leave %5.</source>
        <translation>如果 %1 是 %2，%3就需要 %4，这会导致 %5。</translation>
    </message>
    <message>
        <source>Every way to fill %1 with %2 at %3 would leave %4.</source>
        <translation>只要 %3 填 %2，无论怎样填%1，都会导致 %4。</translation>
    </message>
    <message>
        <source>By %1, %2.</source>
        <translation>根据%1，%2。</translation>
    </message>
    <message>
        <source>Any %1 holds 1 to %2, and so adds up to %3. Compare that with the sums of the clues in %4.</source>
        <translation>每个%1都填 1 到 %2，总和是 %3。请把它和%4里各条线索的和比一比。</translation>
    </message>
    <message>
        <source>Swap the cells of %1 for what they add up to, and that comes to %2.</source>
        <translation>把%1上的格子换成它们的和，就得到 %2。</translation>
    </message>
    <message>
        <source>With the digits that are there, %1.</source>
        <translation>代入已有的数字，得到 %1。</translation>
    </message>
    <message>
        <source>With the sums of the clues there, that comes to %1.</source>
        <translation>代入其中各条线索的和，得到 %1。</translation>
    </message>
    <message>
        <source>%1 itself</source>
        <translation>%1（本格）</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>cells and how they are seen</comment>
        <extracomment>%1 are cells, and %2 is &quot;by its row&quot; or the like.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <extracomment>Before the last of several phrases, which may be lists themselves.</extracomment>
        <translation>%1，以及 %2</translation>
    </message>
    <message>
        <source>The cell %1 sees %2.</source>
        <translation>%1 能看到 %2。</translation>
    </message>
    <message>
        <source>So %1 is %2, and a cell that sees each of them cannot be %2.</source>
        <translation>所以 %1 必有一格是 %2，同时看到这些格的格子不能填 %2。</translation>
    </message>
    <message>
        <source>This one still needs the %1.</source>
        <translation>这里还缺 %1。</translation>
    </message>
    <message>
        <source>That always includes the %1.</source>
        <translation>其中总有 %1。</translation>
    </message>
    <message>
        <source>Without the %1 at %2, %3.</source>
        <translation>如果 %2 里没有 %1，那么 %3。</translation>
    </message>
    <message>
        <source>With the candidates that are left, %1 cannot be filled without the %2 at %3.</source>
        <translation>按剩下的候选数，要填成%1，%3 就必须有 %2。</translation>
    </message>
    <message>
        <source>Which digit is sure to be there, and where can it go?</source>
        <translation>哪个数字一定会出现？它能填在哪里？</translation>
    </message>
    <message>
        <source>So %1 must be the %2.</source>
        <translation>所以 %1 必须是 %2。</translation>
    </message>
    <message>
        <source>If %1 were %2, no place would be left for that %3: it would close %4.</source>
        <translation>如果 %1 是 %2，这个 %3 就无处可填了：它会堵住 %4。</translation>
    </message>
    <message>
        <source>Which digits does it allow?</source>
        <translation>它允许填哪些数字？</translation>
    </message>
    <message>
        <source>So %1 can only be %2.</source>
        <translation>所以 %1 只能是 %2。</translation>
    </message>
    <message>
        <source>Which digits can make its sum?</source>
        <translation>哪些数字能凑出它的和？</translation>
    </message>
    <message>
        <source>How small and how large can its sum be?</source>
        <translation>它的和最小是多少，最大是多少？</translation>
    </message>
    <message>
        <source>Here, %1.</source>
        <translation>在这里，%1。</translation>
    </message>
    <message>
        <source>In which ways can it still be filled?</source>
        <translation>它还有哪些填法？</translation>
    </message>
    <message>
        <source>In which ways can they be filled together?</source>
        <translation>把它们合起来看，还有哪些填法？</translation>
    </message>
    <message>
        <source>Go through the ways to fill %1.</source>
        <translation>逐一考察%1的填法。</translation>
    </message>
    <message>
        <source>These clues share cells, so fill them together.</source>
        <translation>这些线索共用格子，所以要合起来填。</translation>
    </message>
    <message>
        <source>Those of its cells that see each other must differ, too.</source>
        <translation>其中互相看得到的格子，数字还不能相同。</translation>
    </message>
    <message>
        <source>By the %1, %2.</source>
        <translation>根据%1，%2。</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <translation>如果 %1，那么 %2。</translation>
    </message>
    <message>
        <source>Not a %1 away from another %2.</source>
        <extracomment>%1 is &quot;knight’s move&quot; or &quot;king’s move&quot;.</extracomment>
        <translation>与另一个 %2 相隔一个%1的格子不能填。</translation>
    </message>
    <message>
        <source>Not at %1, where the %2 forbids the %3.</source>
        <translation>%1 不能填，因为%2不允许那里是 %3。</translation>
    </message>
    <message>
        <source>The %1 forbids %2.</source>
        <translation>%1不允许填 %2。</translation>
    </message>
    <message>
        <source>It sees %1 by a %2.</source>
        <translation>它隔一个%2能看到 %1。</translation>
    </message>
    <message>
        <source>the highlighted clues</source>
        <translation>高亮的几条线索</translation>
    </message>
    <message>
        <source>The circles are no lower than %1 and no higher than %2, so the digits between them can only be %3.</source>
        <translation>两端的圆圈最小是 %1，最大是 %2，所以夹在中间的数字只能是 %3。</translation>
    </message>
    <message>
        <source>The circle %1 is at most %2, and %3 on the line is at least %4. So %5 is the higher circle, and above %4.</source>
        <translation>圆圈 %1 最大是 %2，而线上的 %3 至少是 %4。所以 %5 是较大的一端，必须大于 %4。</translation>
    </message>
    <message>
        <source>The circle %1 is at least %2, and %3 on the line is at most %4. So %5 is the lower circle, and below %4.</source>
        <translation>圆圈 %1 至少是 %2，而线上的 %3 最大是 %4。所以 %5 是较小的一端，必须小于 %4。</translation>
    </message>
    <message>
        <source>The diamond %1 is %2, so %3 at %4 would be too close to it.</source>
        <translation>菱形 %1 是 %2，所以 %4 填 %3 就和它差得太少了。</translation>
    </message>
    <message>
        <source>For each cell of the line to have a digit, the ends %1 can only be %2.</source>
        <translation>要让线上每一格都有数可填，两端 %1 依次只能是 %2。</translation>
    </message>
    <message>
        <source>If %1 were %2, no candidate of %3 would go with it and leave each cell of the line a digit.</source>
        <translation>如果 %1 是 %2，%3 的候选数要么和它配不上，要么会让线上某一格无数可填。</translation>
    </message>
    <message>
        <source>No two digits that the ends can still be allow %2 at %1.</source>
        <translation>无论两端取哪两个候选数，%1 都不能填 %2。</translation>
    </message>
    <message>
        <source>What can its two ends be, and what do they leave for the line?</source>
        <translation>它的两端可以填什么？又给线上留下哪些数字？</translation>
    </message>
    <message>
        <source>That leaves %1, which must go at %2.</source>
        <translation>还差 %1，只能填在 %2。</translation>
    </message>
    <message>
        <source>The sum must include %1, so the rest of the %2 cannot.</source>
        <translation>这个和里一定有 %1，所以这一%2的其他格子不能再填。</translation>
    </message>
    <message>
        <source>The cells %1 take the other digits of the %2. With their candidates, that can only be %3.</source>
        <translation>%1 要填这一%2剩下的数字。按它们的候选数，只能是 %3。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>从 %2 到 %3 填 %1</translation>
    </message>
    <message>
        <source>With the candidates that are left, the sum can only be %1.</source>
        <translation>按剩下的候选数，这个和只能是：%1。</translation>
    </message>
    <message>
        <source>The only partner of %1 is %2.</source>
        <translation>%1 只能和 %2 相邻。</translation>
    </message>
    <message>
        <source>So %1, which are three steps apart, are of the same group.</source>
        <translation>%1 相隔三步，所以属于同一组。</translation>
    </message>
    <message>
        <source>So %1 are of different groups.</source>
        <translation>所以 %1 属于不同的组。</translation>
    </message>
    <message>
        <source>So %1 must be higher than %2, which is at least %3.</source>
        <translation>所以 %1 必须比 %2 大，而 %2 至少是 %3。</translation>
    </message>
    <message>
        <source>So %1 must be lower than %2, which is at most %3.</source>
        <translation>所以 %1 必须比 %2 小，而 %2 最大是 %3。</translation>
    </message>
    <message>
        <source>So %1 must be higher than the %3 at %2.</source>
        <translation>所以 %1 必须大于 %2 的 %3。</translation>
    </message>
    <message>
        <source>So %1 must be lower than the %3 at %2.</source>
        <translation>所以 %1 必须小于 %2 的 %3。</translation>
    </message>
    <message>
        <source>The pairs that fit are %1, so neither cell is %2.</source>
        <translation>能配对的只有 %1，所以两格都不是 %2。</translation>
    </message>
    <message>
        <source>There is no partner for %1.</source>
        <translation>没有数字能和 %1 配对。</translation>
    </message>
    <message>
        <source>The cell %1 cannot be %2, as %3. So neither can %4.</source>
        <translation>%1 不能填 %2，因为%3。所以 %4 也不能填。</translation>
    </message>
    <message>
        <source>For %1 to be %2, the other would have to be %3, but %4.</source>
        <translation>%1 要是填 %2，另一格就得是 %3，但%4。</translation>
    </message>
    <message>
        <source>For %1 to be %2, its partner %3 would have to be %4, but %5.</source>
        <translation>%1 要是填 %2，与它配对的 %3 就得是 %4，但%5。</translation>
    </message>
    <message>
        <source>The %2 at %1 leaves only %3 for %4.</source>
        <translation>%1 是 %2，所以 %4 只能是 %3。</translation>
    </message>
    <message>
        <source>The %2 at %1 does not go with %3 at %4.</source>
        <translation>%1 是 %2，所以 %4 不能填 %3。</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2, which leaves only %3 for %4.</source>
        <translation>%1 只能是 %2，所以 %4 只能是 %3。</translation>
    </message>
    <message>
        <source>Which digits can go on its two sides?</source>
        <translation>它的两侧可以填哪些数字？</translation>
    </message>
    <message>
        <source>What does one of them rule out in the other?</source>
        <translation>其中一格能排除另一格的哪些数字？</translation>
    </message>
    <message>
        <source>Which digits can go together at %1?</source>
        <translation>%1 可以同时填哪些数字？</translation>
    </message>
    <message>
        <source>So %1 are equal.</source>
        <translation>所以 %1 的数字相同。</translation>
    </message>
    <message>
        <source>Look at %1 and its two partners, %2. Could they be left the same digit?</source>
        <translation>请看 %1 和与它配对的两格 %2。这两格会不会只剩下同一个数字？</translation>
    </message>
    <message>
        <source>The cell %1 has two partners, %2, which see each other.</source>
        <translation>与 %1 配对的有两格：%2，它们互相看得到。</translation>
    </message>
    <message>
        <source>If %1 were %2, both partners would have to be %3.</source>
        <translation>如果 %1 是 %2，这两格就都得是 %3。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, and %5 could only be %2 as well.</source>
        <translation>如果 %1 是 %2，%3 就是 %4，于是 %5 也只能是 %2。</translation>
    </message>
    <message>
        <source>Which cells can take the digits that it still needs?</source>
        <translation>它还缺的数字能填在哪些格子里？</translation>
    </message>
    <message>
        <source>It still needs %1, and only %2 can take that.</source>
        <translation>它还缺 %1，而只有 %2 能填。</translation>
    </message>
    <message>
        <source>It still needs %1, and only %2 can take them, which leaves no room for another digit there.</source>
        <translation>它还缺 %1，而只有 %2 能填，所以这几格容不下别的数字。</translation>
    </message>
    <message>
        <source>this line has %1</source>
        <translation>这条线上已有 %1</translation>
    </message>
    <message>
        <source>none of its cells can be %1</source>
        <translation>线上没有一格能填 %1</translation>
    </message>
    <message>
        <source>%1 can only be %2</source>
        <translation>%1 只能是 %2</translation>
    </message>
    <message>
        <source>A run of %1 digits can only be %2.</source>
        <translation>%1个连续的数字只能是 %2。</translation>
    </message>
    <message>
        <source>Since %1, its run of %2 digits can only be %3.</source>
        <translation>因为%1，它的%2个连续数字只能是 %3。</translation>
    </message>
    <message>
        <source>If %1 were %2, the other cells would have to complete %3, but %4.</source>
        <translation>如果 %1 是 %2，其余格子就得补齐 %3，但 %4。</translation>
    </message>
    <message>
        <source>Which runs of digits can it still hold?</source>
        <translation>它还能填哪几段连续的数字？</translation>
    </message>
    <message>
        <source>No such run has %1.</source>
        <translation>其中都没有 %1。</translation>
    </message>
    <message>
        <source>Where can the %1 and the %2 go?</source>
        <translation>%1 和 %2 可以填在哪里？</translation>
    </message>
    <message>
        <source>So the two are next to each other.</source>
        <translation>所以这两个数字紧挨着。</translation>
    </message>
    <message>
        <source>That takes one cell.</source>
        <translation>这需要一格。</translation>
    </message>
    <message>
        <source>That takes %1 cells.</source>
        <translation>这需要%1格。</translation>
    </message>
    <message>
        <source>the digits on the way to %1 cannot make %2</source>
        <translation>到 %1 为止的数字凑不出 %2</translation>
    </message>
    <message>
        <source>Counting from the %1 at %2, the %3 is at %4.</source>
        <translation>从 %2 的 %1 数起，%3 应在 %4。</translation>
    </message>
    <message>
        <source>The cell %1 is %2, so the other is at %3.</source>
        <translation>%1 是 %2，所以另一个应在 %3。</translation>
    </message>
    <message>
        <source>But %1.</source>
        <translation>但 %1。</translation>
    </message>
    <message>
        <source>If %1 were %2, the %3 would be at %4. But %5.</source>
        <translation>如果 %1 是 %2，%3 就得在 %4。但 %5。</translation>
    </message>
    <message>
        <source>If %1 were %2, the other would be at %3. But %4.</source>
        <translation>如果 %1 是 %2，另一个就得在 %3。但 %4。</translation>
    </message>
    <message>
        <source>The %1 and the %2 are at %3.</source>
        <translation>%1 和 %2 在 %3。</translation>
    </message>
    <message>
        <source>The %1 and the %2 can only be at %3.</source>
        <translation>%1 和 %2 只能在 %3。</translation>
    </message>
    <message>
        <source>At many other places, the digits between them could not make %1.</source>
        <translation>在其他许多位置，夹在中间的数字凑不出 %1。</translation>
    </message>
    <message>
        <source>The digits between %1 could not make %2.</source>
        <translation>夹在 %1 之间的数字凑不出 %2。</translation>
    </message>
    <message>
        <source>What can go between the %1 and the %2?</source>
        <translation>%1 和 %2 之间可以填什么？</translation>
    </message>
    <message>
        <source>So those two cells hold %1, and no other does.</source>
        <translation>所以这两格是 %1，其他格子都不是。</translation>
    </message>
    <message>
        <source>If %1 were %2, the count would be at most %3, whichever candidates the other cells take.</source>
        <translation>如果 %1 是 %2，不管其他格子取哪个候选数，最多只能看到 %3 个数字。</translation>
    </message>
    <message>
        <source>If %1 were %2, it would hide so much that the count would be at most %3.</source>
        <translation>如果 %1 是 %2，它挡住的太多，最多只能看到 %3 个数字。</translation>
    </message>
    <message>
        <source>If %1 were %2, the count would be at least %3, whichever candidates the other cells take.</source>
        <translation>如果 %1 是 %2，不管其他格子取哪个候选数，至少会看到 %3 个数字。</translation>
    </message>
    <message>
        <source>If %1 were %2, the count would be at least %3 in any case.</source>
        <translation>如果 %1 是 %2，无论如何至少会看到 %3 个数字。</translation>
    </message>
    <message>
        <source>Which digits would make its count too low, or too high?</source>
        <translation>哪些数字会让看到的个数太少或太多？</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 至少是 %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 最大是 %2</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>the oval</source>
        <translation>椭圆里的数</translation>
    </message>
    <message>
        <source>the sum of the arrow</source>
        <translation>箭身之和</translation>
    </message>
    <message>
        <source>the rest of the arrow</source>
        <translation>箭身的其余部分</translation>
    </message>
    <message>
        <source>the sum of the others</source>
        <translation>其余各格之和</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>所以 %1。</translation>
    </message>
    <message>
        <source>Since %1, %2.</source>
        <translation>因为 %1，所以 %2。</translation>
    </message>
    <message>
        <source>Since %1 and %2, %3.</source>
        <translation>因为 %1，而 %2，所以 %3。</translation>
    </message>
    <message>
        <source>%1, and so %2</source>
        <extracomment>Two clauses, of which the second follows from the first.</extracomment>
        <translation>%1，也就是 %2</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would need %4, but %5.</source>
        <translation>如果 %1 是 %2，%3 就得是 %4，但 %5。</translation>
    </message>
    <message>
        <source>With the candidates that are left, %1 can only be %2.</source>
        <translation>按剩下的候选数，%1 只能是 %2。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 could only be %4.</source>
        <translation>如果 %1 是 %2，%3 就只能是 %4。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, but %5 would be %6.</source>
        <translation>如果 %1 是 %2，%3 就是 %4，而 %5 却是 %6。</translation>
    </message>
    <message>
        <source>The %1 empty cells of the sum must add up to %2.</source>
        <translation>这个和里的%1个空格加起来必须是 %2。</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1，而 %2</translation>
    </message>
    <message>
        <source>the bulb</source>
        <translation>球端</translation>
    </message>
    <message>
        <source>the tip</source>
        <translation>顶端</translation>
    </message>
    <message>
        <source>%1 smaller digits come before %2, so it is at least %3.</source>
        <translation>%2 前面有%1个更小的数字，所以它至少是 %3。</translation>
    </message>
    <message>
        <source>%1 larger digits come after %2, so it is at most %3.</source>
        <translation>%2 后面有%1个更大的数字，所以它最大是 %3。</translation>
    </message>
    <message>
        <source>%1 smaller digit comes before %2, so it is at least %3.</source>
        <translation>%2 前面有%1个更小的数字，所以它至少是 %3。</translation>
    </message>
    <message>
        <source>%1 larger digit comes after %2, so it is at most %3.</source>
        <translation>%2 后面有%1个更大的数字，所以它最大是 %3。</translation>
    </message>
    <message>
        <source>The lowest digits that fit before %2 are %1, so it is at least %3.</source>
        <translation>%2 前面几格最小也得是 %1，所以它至少是 %3。</translation>
    </message>
    <message>
        <source>The highest digits that fit after %2 are %1, so it is at most %3.</source>
        <translation>%2 后面几格最大也只能是 %1，所以它最大是 %3。</translation>
    </message>
    <message>
        <source>How low and how high can its digits be?</source>
        <translation>它的各格最小是几，最大是几？</translation>
    </message>
    <message>
        <source>Between two cells that see each other, they must rise.</source>
        <translation>互相看得到的两格之间，数字必须增大。</translation>
    </message>
    <message>
        <source>force %1, and leave %2</source>
        <translation>迫使 %1，导致 %2</translation>
    </message>
    <message>
        <source>only %1 for %2</source>
        <translation>%2 只剩 %1</translation>
    </message>
    <message>
        <source>The %1 there would %2.</source>
        <translation>那里填 %1，就会%2。</translation>
    </message>
    <message>
        <source>only a second %1 for %2</source>
        <translation>%2 只能再填一个 %1</translation>
    </message>
    <message>
        <source>no way to make the sum</source>
        <translation>凑不出这个和</translation>
    </message>
    <message>
        <source>no candidate of %1 that fits %2</source>
        <translation>%1 没有符合%2的候选数</translation>
    </message>
    <message>
        <source>However the other cells are filled, %1 at %2 does not work out.</source>
        <translation>无论其他格子怎么填，%2 填 %1 都行不通。</translation>
    </message>
    <message>
        <source>To have no %1 at %2 would %3.</source>
        <translation>如果 %2 里没有 %1，就会%3。</translation>
    </message>
    <message>
        <source>In this order, %1 can only be %2.</source>
        <translation>%1 依次只能是 %2。</translation>
    </message>
    <message>
        <source>The cell %1 has no high candidate, so it is low.</source>
        <translation>%1 没有大的候选数，所以它是小数字。</translation>
    </message>
    <message>
        <source>The cell %1 has no low candidate, so it is high.</source>
        <translation>%1 没有小的候选数，所以它是大数字。</translation>
    </message>
    <message>
        <source>The %2 at %1 is low.</source>
        <translation>%1 的 %2 是小数字。</translation>
    </message>
    <message>
        <source>The %2 at %1 is high.</source>
        <translation>%1 的 %2 是大数字。</translation>
    </message>
    <message>
        <source>%1 must be low</source>
        <translation>%1 必须是小数字</translation>
    </message>
    <message>
        <source>%1 must be high</source>
        <translation>%1 必须是大数字</translation>
    </message>
    <message>
        <source>Taking turns from there, %1.</source>
        <translation>从那里起大小交替，%1。</translation>
    </message>
    <message>
        <source>Which of its cells are low, and which are high?</source>
        <translation>它的哪些格是小数字，哪些格是大数字？</translation>
    </message>
    <message>
        <source>Which digit could have no neighbor on it?</source>
        <translation>哪个数字在这条线上找不到邻居？</translation>
    </message>
    <message>
        <source>So low digits (%1) and high digits (%2) take turns.</source>
        <translation>所以小数字（%1）和大数字（%2）交替出现。</translation>
    </message>
    <message>
        <source>No digit is far enough from %1 to be its neighbor.</source>
        <translation>没有数字和 %1 差得那么多，能做它的邻居。</translation>
    </message>
    <message>
        <source>How many digits can make its sum, and which?</source>
        <translation>它的和可以由几个数字组成？是哪几个？</translation>
    </message>
    <message>
        <source>If %1 were %2, that many digits could never add up to %3.</source>
        <translation>如果 %1 是 %2，这么多个数字怎么也加不出 %3。</translation>
    </message>
    <message>
        <source>If %1 were %2, that many cells could not make %3 with their candidates.</source>
        <translation>如果 %1 是 %2，这么多格按候选数凑不出 %3。</translation>
    </message>
    <message>
        <source>With the digit at %1, it breaks that rule.</source>
        <translation>它和%1的数字一起违反了这条规则。</translation>
    </message>
    <message>
        <source>With this digit, that rule cannot be kept.</source>
        <translation>填了这个数字，这条规则就无法满足。</translation>
    </message>
    <message>
        <source>With this digit and the others there, that rule cannot be kept.</source>
        <translation>有了这个数字和那里的其他数字，这条规则就无法满足。</translation>
    </message>
    <message>
        <source>by the %1</source>
        <extracomment>%1 is a kind of clue.</extracomment>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>by a %1</source>
        <extracomment>%1 is &quot;knight’s move&quot; or &quot;king’s move&quot;.</extracomment>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>by its %1</source>
        <extracomment>%1 is &quot;row&quot;, &quot;box&quot; or the like.</extracomment>
        <translation>（同%1）</translation>
    </message>
    <message>
        <source>it sees %1 by a %2</source>
        <translation>它隔一个%2能看到 %1</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the %1</source>
        <extracomment>%1 is a kind of clue, here and in the next few.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 between %2</source>
        <translation>%1（%2 之间）</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2的%1</translation>
    </message>
    <message>
        <source>the %1 from %2 to %3</source>
        <translation>%1（%2 到 %3）</translation>
    </message>
    <message>
        <source>one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen</source>
        <extracomment>The numbers from 1 to 16, as they stand before a noun. Keep the commas as they are.</extracomment>
        <translation>一,两,三,四,五,六,七,八,九,十,十一,十二,十三,十四,十五,十六</translation>
    </message>
    <message>
        <source>Whatever else both rule out can be removed, too.</source>
        <translation>其他被两者都排除的候选数也可以删去。</translation>
    </message>
    <message>
        <source>Around it, right and wrong must alternate. So one end of each dashed line is right, and what both its ends rule out can be removed.</source>
        <translation>沿着环，成立与不成立必定交替出现。所以每条虚线都有一端成立，与两端都冲突的候选数可以删去。</translation>
    </message>
    <message>
        <source>Around the loop, right and wrong must alternate, so what both ends of a link rule out can be removed.</source>
        <translation>沿着环，成立与不成立必定交替出现，所以与某一段两端都冲突的候选数可以删去。</translation>
    </message>
    <message>
        <source>For example, one way with %1 at %2 rules out %3, and the other clue cannot lose all of those at once.</source>
        <translation>例如 %2 填 %1 的一种填法会排除 %3，而另一条线索不能同时失去这些候选数。</translation>
    </message>
    <message>
        <source>Where can it go?</source>
        <translation>它能填在哪里？</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2, which does not go with %3 at %4.</source>
        <translation>%1 只能是 %2，它与 %4 的 %3 配不上。</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2, and none of those goes with %3 at %4.</source>
        <translation>%1 只能是 %2，它们都与 %4 的 %3 配不上。</translation>
    </message>
    <message>
        <source>Likewise, %1 at %2 would leave both just one and the same digit.</source>
        <translation>同样，%2 填 %1 也会让这两格只剩同一个数字。</translation>
    </message>
    <message>
        <source>%2 already fills the sandwich on the way to %1</source>
        <translation>还没到 %1，%2 就已经凑满了总和</translation>
    </message>
    <message>
        <source>the digits on the way to %1 make %2</source>
        <translation>到 %1 为止的数字之和是 %2</translation>
    </message>
    <message>
        <source>the digits on the way to %1 make at least %2</source>
        <translation>到 %1 为止的数字之和至少是 %2</translation>
    </message>
    <message>
        <source>the digits on the way to %1 make at most %2</source>
        <translation>到 %1 为止的数字之和最多是 %2</translation>
    </message>
    <message>
        <source>That leaves only %1.</source>
        <translation>所以只剩 %1。</translation>
    </message>
    <message>
        <source>If %2 were %1, the other would be at least %3 cells away, which is off the grid.</source>
        <translation>如果 %2 是 %1，另一个至少要在%3格之外，那就出了盘面。</translation>
    </message>
    <message>
        <source>Counting up from the %2 at %1, %3.</source>
        <translation>从 %1 的 %2 往上数，%3。</translation>
    </message>
    <message>
        <source>Counting down from the %2 at %1, %3.</source>
        <translation>从 %1 的 %2 往下数，%3。</translation>
    </message>
    <message>
        <source>The lowest that %1 can be is %2. Counting up from there, %3.</source>
        <translation>%1 最小是 %2。从这里往上数，%3。</translation>
    </message>
    <message>
        <source>The highest that %1 can be is %2. Counting down from there, %3.</source>
        <translation>%1 最大是 %2。从这里往下数，%3。</translation>
    </message>
    <message>
        <source>So what is struck out can be removed.</source>
        <translation>划掉的候选数由此排除。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a clause as a sentence</comment>
        <extracomment>%1 is &quot;Its row already has 5&quot; or the like.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>As for %1, %2.</source>
        <extracomment>%1 is a cell, and %2 is &quot;its row already has 5&quot; or the like.</extracomment>
        <translation>再看 %1，%2。</translation>
    </message>
    <message>
        <source>What does that rule out at the question mark?</source>
        <translation>由此可以排除问号处的哪些数字？</translation>
    </message>
    <message>
        <source>Which candidates does that rule out?</source>
        <translation>由此可以排除哪些候选数？</translation>
    </message>
    <message>
        <source>Which digit does that leave at the question mark?</source>
        <translation>这样一来，问号处只能填几？</translation>
    </message>
    <message>
        <source>Which digit does that leave for %1?</source>
        <translation>这样一来，%1 只能填几？</translation>
    </message>
    <message>
        <source>For the other reasons, choose “Each link”.</source>
        <translation>其余的为什么要删，请看“逐段讲解”。</translation>
    </message>
    <message>
        <source>This puzzle cannot be completed. Check that it was copied correctly.</source>
        <translation>这道题无法完成。请检查是否抄写正确。</translation>
    </message>
    <message>
        <source>No hint for these rules</source>
        <translation>这些规则无法提示</translation>
    </message>
    <message>
        <source>This puzzle has rules that Ninefold could not work out from its words and drawings, so it cannot reason here.</source>
        <translation>Ninefold 未能从这道题的文字和图形中读懂全部规则，所以无法在这里推理。</translation>
    </message>
    <message>
        <source>No step in the light</source>
        <translation>亮处没有可走的一步</translation>
    </message>
    <message>
        <source>Your digits are right so far. Hints use only the clues that are wholly out of the fog, and those lead no further. Look at the ones that are half hidden.</source>
        <translation>你目前填的数字都正确。提示只使用完全露出迷雾的线索，而它们已推不出更多。请看看半遮半露的线索。</translation>
    </message>
    <message>
        <source>Look at %1. It needs some digits that it can put in only one %2. Which other cells lose them?</source>
        <translation>看看%1。它少不了某几个数字，而且只能把它们填在同一%2里。还有哪些格子因此不能填这些数字？</translation>
    </message>
    <message>
        <source>So the cage needs the %1, and it can put them only in %2. The rest of %2 cannot have any of them.</source>
        <translation>所以这个笼少不了 %1，而且只能把它们填在%2里。%2的其他格子就不能再填这些数字。</translation>
    </message>
</context>
</TS>
