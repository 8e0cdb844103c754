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
        <source>A region or cage reaches %1, which is off the board.</source>
        <translation>有宫或笼延伸到%1，超出了盘面。</translation>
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
        <source>Two cages overlap at %1.</source>
        <translation>两个笼在%1重叠。</translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2 with different digits.</source>
        <translation>%1所在的笼无法用互不相同的数字凑成 %2。</translation>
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
</context>
<context>
    <name>ninefold::DraftWords</name>
    <message>
        <source>Sum: %1…</source>
        <translation>和：%1…</translation>
    </message>
    <message>
        <source>Type the rest of the sum.</source>
        <translation>请继续输入下一位。</translation>
    </message>
    <message>
        <source>Draw the first cage</source>
        <translation>请画出第一个笼</translation>
    </message>
    <message>
        <source>Or paste a puzzle to edit it here.</source>
        <translation>也可以粘贴一道题，在这里修改。</translation>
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
        <source>Or paste or drop a puzzle here, as text or as a picture.</source>
        <translation>也可以把题目的文本或图片粘贴、拖放到这里。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 do not fit its sum.</source>
        <translation>%1所在的笼里，数字与和对不上。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) not in a cage yet.</source>
        <translation>
            <numerusform>还有 %n 格不在笼中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given(s) so far.</source>
        <translation>
            <numerusform>已输入 %n 个已知数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>太难，无法检查</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>The puzzle is ready to play.</source>
        <translation>可以开始了。</translation>
    </message>
    <message>
        <source>A sum, a cage or a digit must be wrong.</source>
        <translation>某个和、笼或数字有误。</translation>
    </message>
    <message>
        <source>No digit is repeated, but one must be wrong or in the wrong cell.</source>
        <translation>数字没有重复，但有数字输错了，或者输错了位置。</translation>
    </message>
    <message>
        <source>They differ in the shaded cells. Adding %1 in %2 would leave just one.</source>
        <translation>带底色的格子有不止一种填法。在%2补上 %1，就只有一个解了。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the shaded cells. %n more given(s) would leave just one.</source>
        <translation>
            <numerusform>带底色的格子有不止一种填法。再补 %n 个已知数，就只有一个解了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n given(s)</source>
        <translation>
            <numerusform>补上 %n 个已知数(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the cells row by row. For a blank, type 0 or a period.</source>
        <translation>请逐行输入。空白格请输入 0 或“.”。</translation>
    </message>
    <message>
        <source>Select the cells of a cage by dragging or with Shift+arrow keys, then type its sum. If it has no sum, press Space.</source>
        <translation>拖动鼠标或按 Shift+方向键选中一个笼的格子，再输入它的和。没有和的笼请按空格键。</translation>
    </message>
    <message>
        <source>Give each region its own number. Select cells by dragging or with Shift+arrow keys and type the number, or type the numbers row by row.</source>
        <translation>给每个区域编一个号。拖动鼠标或按 Shift+方向键选中格子后输入编号，也可以逐行输入编号。</translation>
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
    <message>
        <source>Its digits cannot add up to %1. Type the sum again.</source>
        <translation>这个笼的数字之和不可能是 %1，请重新输入。</translation>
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
        <source>Cage without a sum</source>
        <translation>没有和的笼</translation>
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
        <source>The givens were copied, without your progress.</source>
        <translation>已复制已知数，不含你的进度。</translation>
    </message>
    <message>
        <source>The puzzle was copied.</source>
        <translation>已复制题目。</translation>
    </message>
    <message>
        <source>The givens were exported to “%1”, without your progress.</source>
        <translation>已将已知数导出到“%1”，不含你的进度。</translation>
    </message>
    <message>
        <source>The puzzle was exported to “%1”.</source>
        <translation>已将题目导出到“%1”。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>%1, with all progress</source>
        <translation>%1，含全部进度</translation>
    </message>
    <message>
        <source>%1, with entries and candidates</source>
        <translation>%1，含填入的数字和候选数</translation>
    </message>
</context>
<context>
    <name>ninefold::KindFields</name>
    <message>
        <source>&amp;Killer</source>
        <translation>杀手(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Jigsaw</source>
        <translation>锯齿(&amp;J)</translation>
    </message>
    <message>
        <source>Diago&amp;nal</source>
        <translation>对角线(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Windoku</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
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
        <source>C&amp;lear all</source>
        <translation>全部清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Digits</source>
        <translation>数字(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Cages</source>
        <translation>笼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>区域(&amp;R)</translation>
    </message>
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
        <source>Cages, diagonals, notes and handwriting are not read.</source>
        <translation>不识别笼、对角线、笔记和手写数字。</translation>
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
    <message>
        <source>This is a %1 file, not text. Copy the puzzle out of it, or save it as text or CSV.</source>
        <translation>这是 %1 文件，不是文本。请从中复制题目，或将其另存为文本或 CSV。</translation>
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
        <source>This link does not hold the puzzle itself, and Ninefold never goes online. Open it in a browser and copy the puzzle from there.</source>
        <translation>这个链接不含题目本身，而 Ninefold 从不联网。请在浏览器中打开它，再从那里复制题目。</translation>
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
        <source>The rule “%1” needs cages or regions, and this puzzle has none.</source>
        <translation>规则“%1”需要笼或不规则宫，而这道题没有。</translation>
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
        <source>The format “%1” cannot hold this puzzle’s size or rules. Use f-puzzles, JSON or a link.</source>
        <translation>“%1”格式无法保存这道题的大小或规则。请改用 f-puzzles、JSON 或链接。</translation>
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
        <source>“%1” is not a rule, a cage or the regions of this board.</source>
        <translation>“%1”不是这个盘面的规则、笼或区域。</translation>
    </message>
    <message>
        <source>The text states a rule that Ninefold cannot take from it: “%1”. Without that rule, it would be a different puzzle.</source>
        <translation>文本写明了一条 Ninefold 无法从中读取的规则：“%1”。少了这条规则，就不是同一道题了。</translation>
    </message>
</context>
</TS>
