<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ninefold::CollectionDelegate</name>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已完成</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionDialog</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;Number:</source>
        <translation>序号(&amp;N)：</translation>
    </message>
    <message>
        <source>P&amp;rint All…</source>
        <translation>全部打印(&amp;R)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) in %1</source>
        <translation>
            <numerusform>%1 中有 %Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable entries were left out.</source>
        <translation>
            <numerusform>已略过 %Ln 个无法读取的条目。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionModel</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1，已完成</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
</context>
<context>
    <name>ninefold::EntryDialog</name>
    <message>
        <source>Enter a Puzzle</source>
        <translation>输入题目</translation>
    </message>
    <message>
        <source>Type the cells row by row: 1 to 9, and 0 or a period for a blank.</source>
        <translation>请逐行输入：数字 1 到 9，空格用 0 或句点表示。</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <translation>留空(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Insert Cell</source>
        <translation>插入一格(&amp;I)</translation>
    </message>
    <message>
        <source>Put a blank at the cursor, and move all later cells on by one</source>
        <translation>在光标处插入一个空格，其后各格依次后移</translation>
    </message>
    <message>
        <source>&amp;Remove Cell</source>
        <translation>删除一格(&amp;R)</translation>
    </message>
    <message>
        <source>Take out the cell at the cursor, and move all later cells back by one</source>
        <translation>删除光标处的格子，其后各格依次前移</translation>
    </message>
    <message>
        <source>C&amp;lear All</source>
        <translation>全部清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add the Clue</source>
        <translation>补上这个已知数(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n puzzle(s) that were pasted.</source>
        <translation>
            <numerusform>粘贴了 %n 道题，这是第一道。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1：空</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n Clue(s)</source>
        <translation>
            <numerusform>补上 %n 个已知数(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Play Anyway</source>
        <translation>仍然开始(&amp;P)</translation>
    </message>
    <message>
        <source>Type the first row</source>
        <translation>请输入第一行</translation>
    </message>
    <message>
        <source>Or paste a puzzle to change it here.</source>
        <translation>也可以粘贴一道题，在这里修改。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No digits clash, but one is wrong or in the wrong cell.</source>
        <translation>数字没有冲突，但有一个数字有误或填错了格子。</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s). The puzzle is ready to play.</source>
        <translation>
            <numerusform>共 %n 个已知数，可以开始了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s) so far.</source>
        <translation>
            <numerusform>已输入 %n 个已知数。</numerusform>
        </translation>
    </message>
    <message>
        <source>They differ in the shaded cells. The digit %1 at %2 would leave just one.</source>
        <translation>各个解在着色的格子上不同。在%2填入 %1 后即为唯一解。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the shaded cells. %n more clue(s) would leave just one.</source>
        <translation>
            <numerusform>各个解在着色的格子上不同。再补 %n 个已知数即为唯一解。</numerusform>
        </translation>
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
    <name>ninefold::Reading</name>
    <message>
        <source>Line %1: %2</source>
        <translation>文本第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is neither a digit nor a blank.</source>
        <translation>“%1”既不是数字，也不表示空格。</translation>
    </message>
    <message>
        <source>The value “%1” at %2 is neither a digit from 1 to 9 nor a blank.</source>
        <translation>%2的值“%1”既不是 1 到 9 的数字，也不表示空格。</translation>
    </message>
    <message>
        <source>The character “%1” at %2 (cell %3) is neither a digit nor a blank.</source>
        <translation>%2（第 %3 格）的字符“%1”既不是数字，也不表示空格。</translation>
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
        <source>This is a %1 image, not text. Type the puzzle in instead.</source>
        <translation>这是 %1 图片，不是文本。请手动输入题目。</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>这是二进制数据，不是文本。</translation>
    </message>
    <message>
        <source>This is a %1 file, not text. Copy the puzzle out of it, or save it as text or CSV.</source>
        <translation>这是 %1 文件，不是文本。请从中复制题目，或将其另存为文本或 CSV。</translation>
    </message>
    <message>
        <source>No puzzle was found. A puzzle is 81 cells, on one line or in nine rows, with “.” or “0” for a blank.</source>
        <translation>没有找到题目。一道题有 81 格，写成一行或九行，空格用“.”或“0”表示。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n cell(s), but a puzzle needs 81.</source>
        <translation>
            <numerusform>找到 %n 格，但一道题需要 81 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), but a puzzle needs 9.</source>
        <translation>
            <numerusform>找到 %n 行，但一道题需要 9 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid’s row %1 has %n cell(s), but a row needs 9.</source>
        <translation>
            <numerusform>盘面第 %1 行有 %n 格，但每行需要 9 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a %1x%1 grid. Only 9x9 is supported.</source>
        <translation>这是 %1x%1 的盘面。仅支持 9x9。</translation>
    </message>
    <message>
        <source>A spreadsheet turned the puzzle into the number %1 (scientific notation), and its digits are lost. Import the original with that column as text.</source>
        <translation>电子表格把题目变成了数值 %1（科学记数法），其中的数字已经丢失。请重新导入原文件，并把该列设为文本。</translation>
    </message>
    <message>
        <source>Hyphens were turned into dashes, so the blanks cannot be counted. Use “.” or “0” for a blank.</source>
        <translation>连字符被改成了破折号，无法数清空格。请用“.”或“0”表示空格。</translation>
    </message>
    <message>
        <source>Blanks are spaces here, and the grid’s row %1 does not show which columns its digits are in. Use “.” or “0” for a blank.</source>
        <translation>这里用空白表示空格，无法判断盘面第 %1 行的数字在哪一列。请用“.”或“0”表示空格。</translation>
    </message>
    <message>
        <source>There are 81 cells, but the separators do not part them into rows of 9.</source>
        <translation>共有 81 格，但分隔符没有把它们分成每行 9 格。</translation>
    </message>
    <message>
        <source>This is a Sudoku variant (%1). Only classic 9x9 Sudoku is supported.</source>
        <translation>这是变型数独（%1）。仅支持标准 9x9 数独。</translation>
    </message>
    <message>
        <source>This is a Sukaku, with candidates but no givens. Only classic Sudoku is supported.</source>
        <translation>这是只有候选数、没有已知数的 Sukaku。仅支持标准数独。</translation>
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
        <source>Line of 81 characters</source>
        <translation>一行 81 个字符</translation>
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
</context>
</TS>
