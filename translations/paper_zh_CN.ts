<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ninefold::BookletEntries</name>
    <message>
        <source>A booklet has at most %1 entries.</source>
        <translation>一本题册最多有 %1 项。</translation>
    </message>
    <message>
        <source>The entry “%1” has two sizes.</source>
        <translation>“%1”这一项写了两种尺寸。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is neither a rule, such as killer, nor one of the sizes 4x4, 6x6, 9x9, 12x12 and 16x16.</source>
        <translation>“%1”中的“%2”既不是 killer 这样的规则，也不是 4x4、6x6、9x9、12x12、16x16 中的尺寸。</translation>
    </message>
    <message>
        <source>In “%1”, mix and classic go with a size, but with no other rule.</source>
        <translation>在“%1”中，mix 和 classic 可以搭配尺寸，但不能搭配其他规则。</translation>
    </message>
    <message>
        <source>The hardest level for %1 is %2.</source>
        <translation>“%1”的最高难度是“%2”。</translation>
    </message>
    <message>
        <source>“%1” cannot be made. %2</source>
        <translation>无法生成“%1”。%2</translation>
    </message>
    <message>
        <source>--booklet takes a level, perhaps a kind, and up to %1 puzzles in each entry, like easy=8,hard+killer=4,easy+6x6=2, not “%2”. The levels are easy, medium, hard, expert, master and extreme.</source>
        <translation>--booklet 的每一项应为难度、可选的类型和最多 %1 道题，例如 easy=8,hard+killer=4,easy+6x6=2，而不是“%2”。难度有 easy、medium、hard、expert、master 和 extreme。</translation>
    </message>
</context>
<context>
    <name>ninefold::BookletFields</name>
    <message>
        <source>Booklet &amp;code</source>
        <translation>题册编号(&amp;C)</translation>
    </message>
    <message>
        <source>To print a booklet again, type the code from the bottom of its pages.</source>
        <translation>输入页面底部的编号，即可重印同一本题册。</translation>
    </message>
    <message>
        <source>Ne&amp;w Puzzles</source>
        <translation>换一批(&amp;W)</translation>
    </message>
    <message>
        <source>Add Anot&amp;her Row</source>
        <translation>再加一行(&amp;H)</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>开始玩(&amp;Y)</translation>
    </message>
    <message>
        <source>Open these puzzles as a list in the window.</source>
        <translation>在窗口中以列表打开这些题目。</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Save these puzzles as a file or as pictures.</source>
        <translation>将这些题目保存为文件或图片。</translation>
    </message>
</context>
<context>
    <name>ninefold::BookletRowFields</name>
    <message>
        <source>How many puzzles</source>
        <translation>题目数量</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>删除这一行</translation>
    </message>
    <message>
        <source>Kind of row %1</source>
        <translation>第 %1 行的类型</translation>
    </message>
    <message>
        <source>Size of row %1</source>
        <translation>第 %1 行的尺寸</translation>
    </message>
    <message>
        <source>Level of row %1</source>
        <translation>第 %1 行的难度</translation>
    </message>
    <message>
        <source>Number of puzzles in row %1</source>
        <translation>第 %1 行的题目数量</translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation>删除第 %1 行</translation>
    </message>
</context>
<context>
    <name>ninefold::FigureWords</name>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Too hard to solve</source>
        <translation>太难，未能求解</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作者：%2）</translation>
    </message>
    <message>
        <source>No solution came with it</source>
        <translation>未附答案</translation>
    </message>
    <message>
        <source>Fog does not lift on paper</source>
        <translation>纸上的迷雾不会散开</translation>
    </message>
</context>
<context>
    <name>ninefold::ListArguments</name>
    <message>
        <source>Add the solutions: at the back of a PDF, or as further pictures.</source>
        <translation>附上答案：放在 PDF 末尾，或另存为图片。</translation>
    </message>
    <message>
        <source>The title of every page or picture.</source>
        <translation>每一页或每张图片的标题。</translation>
    </message>
    <message>
        <source>Make new puzzles, such as easy=4,medium+killer=2,easy+6x6=4, or the booklet with this code.</source>
        <translation>生成新题目，例如 easy=4,medium+killer=2,easy+6x6=4，或生成此编号的题册。</translation>
    </message>
    <message>
        <source>The rules of a booklet: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, whispers, renban, sandwich or anti-knight.</source>
        <translation>题册的规则：killer、jigsaw、diagonal、windoku、thermo、arrow、kropki、xv、whispers、renban、sandwich 或 anti-knight。</translation>
    </message>
    <message>
        <source>Make the same new puzzles each time.</source>
        <translation>每次生成相同的新题。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的值不能是“%3”，应为：%2。</translation>
    </message>
    <message>
        <source>--%1 goes with --%2.</source>
        <translation>--%1 需与 --%2 一起使用。</translation>
    </message>
    <message>
        <source>A booklet code already decides the puzzles, so leave out --%1.</source>
        <translation>题册编号已经确定了题目，请去掉 --%1。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Give one source of puzzles: a file, a puzzle, - for standard input, or --booklet.</source>
        <translation>请指定一个题目来源：文件、题目、表示标准输入的 -，或 --booklet。</translation>
    </message>
    <message>
        <source>The size of a booklet’s boards.</source>
        <translation>题册的盘面大小。</translation>
    </message>
</context>
<context>
    <name>ninefold::PagePainter</name>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Booklet code %1</source>
        <translation>题册编号 %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>ninefold::PageRules</name>
    <message>
        <source>No. %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>The rules begin on the next page.</source>
        <translation>规则见下一页。</translation>
    </message>
</context>
<context>
    <name>ninefold::PictureFolder</name>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>“%1” exists already, and no file is replaced. Choose another folder.</source>
        <translation>“%1”已存在，不会覆盖任何文件。请另选一个文件夹。</translation>
    </message>
    <message>
        <source>The title of a picture can have at most %1 characters, and this one has %2.</source>
        <translation>图片的标题最多 %1 个字符，而这个标题有 %2 个。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
</context>
<context>
    <name>ninefold::PicturesCommand</name>
    <message>
        <source>Write the puzzles to a folder as 1.svg, 2.svg and so on, without a window. No file is replaced.</source>
        <translation>不打开窗口，将题目以 1.svg、2.svg 等名称写入文件夹。不会覆盖任何文件。</translation>
    </message>
    <message>
        <source>The format of the pictures.</source>
        <translation>图片的格式。</translation>
    </message>
    <message>
        <source>Give either --print-to or --pictures-to.</source>
        <translation>--print-to 和 --pictures-to 只能选一个。</translation>
    </message>
    <message>
        <source>the name of a folder</source>
        <translation>文件夹名称</translation>
    </message>
    <message>
        <source>svg or png</source>
        <translation>svg 或 png</translation>
    </message>
</context>
<context>
    <name>ninefold::PrintCommand</name>
    <message>
        <source>Write the puzzles to a PDF, without a window; - reads standard input.</source>
        <translation>不打开窗口，把题目写入 PDF；- 表示读取标准输入。</translation>
    </message>
    <message>
        <source>Larger digits and heavier lines.</source>
        <translation>数字更大，线条更粗。</translation>
    </message>
    <message>
        <source>Leave out the QR codes.</source>
        <translation>不打印二维码。</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,5.</source>
        <translation>只打印这些页，例如 1-3,5。</translation>
    </message>
    <message>
        <source>1, 2, 4 or 6</source>
        <translation>1、2、4 或 6</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 或 letter</translation>
    </message>
    <message>
        <source>a number from 1 to %1</source>
        <translation>1 到 %1 之间的数</translation>
    </message>
    <message>
        <source>Add a line for a name and a date.</source>
        <translation>加上姓名和日期栏。</translation>
    </message>
    <message>
        <source>The paper size. The default depends on your country.</source>
        <translation>纸张大小，默认为所在地区的常用纸张。</translation>
    </message>
    <message>
        <source>Print the entries and notes that the input contains.</source>
        <translation>连同已填的数字和笔记一起打印。</translation>
    </message>
    <message>
        <source>What the QR codes contain.</source>
        <translation>二维码的内容。</translation>
    </message>
    <message>
        <source>The number of copies.</source>
        <translation>打印份数。</translation>
    </message>
    <message>
        <source>Puzzles on a page, or fewer where their clues would be too small.</source>
        <translation>每页的题目数；线索会太小时则少排几题。</translation>
    </message>
    <message>
        <source>These options need --print-to and the name of a PDF, or --pictures-to and the name of a folder.</source>
        <translation>这些选项需要 --print-to 和 PDF 文件名，或 --pictures-to 和文件夹名称。</translation>
    </message>
</context>
<context>
    <name>ninefold::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous page (Page Up)</source>
        <translation>上一页（Page Up）</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next page (Page Down)</source>
        <translation>下一页（Page Down）</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>保存 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
</context>
<context>
    <name>ninefold::PrintForm</name>
    <message>
        <source>P&amp;rint</source>
        <translation>内容(&amp;R)</translation>
    </message>
    <message>
        <source>With &amp;my entries and notes</source>
        <translation>包含已填数字和笔记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>P&amp;er page</source>
        <translation>每页题数(&amp;E)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>纸张(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Large print</source>
        <translation>大字版(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation>最后附上答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;QR code</source>
        <translation>二维码(&amp;Q)</translation>
    </message>
    <message>
        <source>Link to another address</source>
        <translation>链接到其他网址</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A&amp;ddress</source>
        <translation>网址(&amp;D)</translation>
    </message>
    <message>
        <source>Send t&amp;o</source>
        <translation>输出到(&amp;O)</translation>
    </message>
    <message>
        <source>A printer</source>
        <translation>打印机</translation>
    </message>
    <message>
        <source>A PDF file</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>页码(&amp;P)</translation>
    </message>
    <message>
        <source>All, or 1-3, 5</source>
        <translation>全部，或 1-3, 5</translation>
    </message>
    <message>
        <source>Cop&amp;ies</source>
        <translation>份数(&amp;I)</translation>
    </message>
    <message>
        <source>On &amp;both sides</source>
        <translation>双面打印(&amp;B)</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>当前题目</translation>
    </message>
    <message numerus="yes">
        <source>%n opened puzzle(s)</source>
        <translation>
            <numerusform>已打开的 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Line for &amp;name and date</source>
        <translation>姓名和日期栏(&amp;N)</translation>
    </message>
    <message>
        <source>Classic puzzles link to sudokuexchange.com, and others to sudokupad.app. A code that would be too dense to scan is left out.</source>
        <translation>标准数独链接到 sudokuexchange.com，其他类型链接到 sudokupad.app。二维码太密、无法扫描时不会打印。</translation>
    </message>
    <message>
        <source>Link to play online</source>
        <translation>在线玩的链接</translation>
    </message>
    <message>
        <source>Only the digits</source>
        <translation>只含数字</translation>
    </message>
    <message>
        <source>The 81 digits of the puzzle are added at the end.</source>
        <translation>题目的 81 个数字会接在网址末尾。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) from %1</source>
        <translation>
            <numerusform>%1 中的 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>A booklet</source>
        <translation>题册</translation>
    </message>
</context>
<context>
    <name>ninefold::PrintSession</name>
    <message>
        <source>Making page %1 of %2…</source>
        <translation>正在生成第 %1 页，共 %2 页…</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <translation>正在查找打印机…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>共 %n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Sent to the printer “%1”.</source>
        <translation>已发送到打印机“%1”。</translation>
    </message>
    <message>
        <source>No printer was found. You can save a PDF instead.</source>
        <translation>没有找到打印机，可以改存为 PDF。</translation>
    </message>
    <message>
        <source>Waiting for the printer…</source>
        <translation>正在等待打印机响应…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s), with fewer puzzles where clues would be too small to read</source>
        <translation>
            <numerusform>共 %n 页；线索会小得看不清的页面少排了几题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::PrintWords</name>
    <message>
        <source>The printer “%1” was not found.</source>
        <translation>找不到打印机“%1”。</translation>
    </message>
    <message>
        <source>The pages could not be prepared for “%1”.</source>
        <translation>无法为打印机“%1”生成页面。</translation>
    </message>
    <message>
        <source>The printer “%1” did not accept the job: %2</source>
        <translation>打印机“%1”拒绝了打印任务：%2</translation>
    </message>
    <message>
        <source>“%1” is not a valid page range. Use pages between 1 and %2, like 1-3, 5.</source>
        <translation>页码范围“%1”无效。页码应在 1 到 %2 之间，例如 1-3, 5。</translation>
    </message>
    <message>
        <source>The QR code needs a full web address of at most %1 characters, such as %2</source>
        <translation>二维码需要完整的网址，最多 %1 个字符，例如 %2</translation>
    </message>
    <message>
        <source>That booklet code is incomplete or has a typo. It is at the bottom of each page.</source>
        <translation>题册编号不完整或有误。编号印在每页底部。</translation>
    </message>
    <message>
        <source>Choose at least one puzzle.</source>
        <translation>请至少选择一道题。</translation>
    </message>
    <message>
        <source>Some characters in the title are missing from your fonts and will print as boxes.</source>
        <translation>标题中有些字符缺少字体，会打印成方框。</translation>
    </message>
    <message>
        <source>That booklet code is from an earlier version of Ninefold, which made other %1 puzzles. Only that version can print them again.</source>
        <translation>这个题册编号来自较早版本的 Ninefold，它生成的%1题目与现在不同。只有那个版本才能再次打印这些题目。</translation>
    </message>
    <message>
        <source>That booklet code is from a later version of Ninefold, which makes other %1 puzzles. Upgrade to print them.</source>
        <translation>这个题册编号来自较新版本的 Ninefold，它生成的%1题目与现在不同。请升级后再打印。</translation>
    </message>
    <message>
        <source>Ninefold can play %1 puzzles, but cannot make them.</source>
        <translation>这种题目可以玩，但 Ninefold 无法生成：%1。</translation>
    </message>
    <message>
        <source>Ninefold makes %1 puzzles only at 6 × 6 and 9 × 9.</source>
        <translation>Ninefold 只能生成 6 × 6 和 9 × 9 的这种题目：%1。</translation>
    </message>
    <message>
        <source>A mix has at most three rules, and only one of jigsaw, diagonal, windoku and anti-knight. At 6 × 6 it has two rules, and neither is diagonal or anti-knight.</source>
        <translation>混合题最多有三种规则，锯齿、对角线、窗口和无马中只能选一种。6 × 6 的混合题有两种规则，且不能包含对角线或无马。</translation>
    </message>
    <message>
        <source>Ninefold cannot make %1 puzzles.</source>
        <translation>Ninefold 无法生成这种题目：%1。</translation>
    </message>
</context>
<context>
    <name>ninefold::PuzzlePicture</name>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1 came without a solution.</source>
        <translation>%1没有附带答案。</translation>
    </message>
    <message>
        <source>%1 is too hard to solve.</source>
        <translation>%1太难，未能解出。</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1无解。</translation>
    </message>
    <message>
        <source>%1 has several solutions.</source>
        <translation>%1有多个解。</translation>
    </message>
</context>
<context>
    <name>ninefold::QrPainter</name>
    <message>
        <source>Scan for this puzzle</source>
        <translation>扫码获取题目</translation>
    </message>
    <message>
        <source>No QR code: %1</source>
        <translation>无二维码：%1</translation>
    </message>
    <message>
        <source>Scan to play at %1</source>
        <translation>扫码在 %1 上玩</translation>
    </message>
    <message>
        <source>Scan to open at %1</source>
        <translation>扫码在 %1 上打开</translation>
    </message>
    <message>
        <source>the board is too large</source>
        <translation>盘面太大</translation>
    </message>
    <message>
        <source>digits cannot hold the rules</source>
        <translation>仅凭数字无法表达规则</translation>
    </message>
    <message>
        <source>it would tell what the fog hides</source>
        <translation>会泄露迷雾下的内容</translation>
    </message>
    <message>
        <source>no room at this size</source>
        <translation>这个尺寸下放不下</translation>
    </message>
</context>
</TS>
