<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CommandLine</name>
    <message>
        <source>The integer-programming engine cannot model this kind of clue: %1. The fast engine solves it.</source>
        <translation>整数规划引擎无法为这种线索建模：%1。快速引擎可以求解。</translation>
    </message>
    <message>
        <source>No step found with %1.</source>
        <translation>用 %1 找不到下一步。</translation>
    </message>
</context>
<context>
    <name>ninefold::Autosave</name>
    <message>
        <source>Your saved games in %1 come from a newer Ninefold and are left untouched. Games played here are not saved.</source>
        <translation>%1 中的存档来自更新版本的 Ninefold，已原样保留。在这里玩的游戏不会保存。</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1 (%2). You can play on: saving resumes as soon as it can.</source>
        <translation>无法把游戏保存到 %1（%2）。你可以继续玩，一旦可以写入就会恢复保存。</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln game(s) could be copied to a new one, and the old one is kept as %1.</source>
        <translation>
            <numerusform>存档文件已损坏。已将 %Ln 局复制到新存档，原文件保留为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file %1 was moved, replaced or deleted while you played. Your moves are being saved there again.</source>
        <translation>文件 %1 在游戏过程中被移动、替换或删除。进度已重新保存到该位置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved game(s) could not be read and had to be skipped. Your other games are not affected.</source>
        <translation>
            <numerusform>有 %Ln 局存档无法读取，已跳过。其他游戏不受影响。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup %1 filled the gaps, so what you played after it was made may be missing.</source>
        <translation>缺失的部分已用备份 %1 补上，备份之后的进度可能不全。</translation>
    </message>
    <message numerus="yes">
        <source>Part of the history of %Ln game(s) could not be read, and is left as it is. Replays and reviews may skip steps.</source>
        <translation>
            <numerusform>有 %Ln 局的部分历史记录无法读取，已原样保留。回放和复盘可能会跳过几步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::BoardModel</name>
    <message>
        <source>given %1</source>
        <translation>已知数 %1</translation>
    </message>
    <message>
        <source>entered %1</source>
        <translation>已填 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白格</translation>
    </message>
    <message>
        <source>flagged as wrong</source>
        <translation>已标为错误</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>笔记 %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>角标 %1</translation>
    </message>
    <message>
        <source>center notes %1</source>
        <translation>中心标记 %1</translation>
    </message>
    <message>
        <source>color %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>tried since the bookmark</source>
        <translation>书签之后试填</translation>
    </message>
    <message>
        <source>%1 can go here</source>
        <translation>这里能填 %1</translation>
    </message>
    <message>
        <source>two candidates</source>
        <translation>两个候选数</translation>
    </message>
    <message>
        <source>%1 in color %2</source>
        <translation>%1 涂了 %2 号颜色</translation>
    </message>
    <message>
        <source>strong link from %1 to %2 in %3</source>
        <translation>从 %1 到%3的 %2 有强链</translation>
    </message>
    <message>
        <source>weak link from %1 to %2 in %3</source>
        <translation>从 %1 到%3的 %2 有弱链</translation>
    </message>
    <message>
        <source>link begun at %1</source>
        <translation>正从 %1 开始画链</translation>
    </message>
</context>
<context>
    <name>ninefold::Bookmark</name>
    <message>
        <source>Bookmark set</source>
        <translation>已放好书签</translation>
    </message>
    <message>
        <source>Digits from here on are underlined. Return to the bookmark to take them back, or drop it to keep them.</source>
        <translation>此后填的数字带下划线。回到书签可以全部撤回，移除书签则保留它们。</translation>
    </message>
    <message>
        <source>Bookmark dropped</source>
        <translation>已移除书签</translation>
    </message>
    <message>
        <source>The board stays as it is.</source>
        <translation>盘面保持不变。</translation>
    </message>
    <message>
        <source>Back at the bookmark</source>
        <translation>已回到书签</translation>
    </message>
    <message>
        <source>The line that you tried began with %1 in %2.</source>
        <translation>刚才的尝试是从%2的 %1 开始的。</translation>
    </message>
</context>
<context>
    <name>ninefold::BreachWords</name>
    <message>
        <source>This rule is broken at %1: %2</source>
        <translation>%1违反了这条规则：%2</translation>
    </message>
    <message>
        <source>With the digit at %1, its cage cannot add up to %2.</source>
        <translation>填了%1的数字，它所在的笼就凑不出 %2。</translation>
    </message>
    <message>
        <source>There is another %1 at %2.</source>
        <translation>%2已经有一个 %1。</translation>
    </message>
    <message>
        <source>The %1 allows only %2 here.</source>
        <translation>%1只允许这里填 %2。</translation>
    </message>
    <message>
        <source>With its other digits, the %1 allows only %2 here.</source>
        <translation>有了其他那些数字，%1只允许这里填 %2。</translation>
    </message>
    <message>
        <source>With the %1 at %2, the %3 allows only %4 here.</source>
        <translation>%2是 %1，所以%3只允许这里填 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n lower digit(s) must come before this one.</source>
        <translation>
            <numerusform>它前面还要有 %n 个更小的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n higher digit(s) must follow this one.</source>
        <translation>
            <numerusform>它后面还要有 %n 个更大的数字。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::CalendarCard</name>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
</context>
<context>
    <name>ninefold::CandidateMarker</name>
    <message>
        <source>There is no note %1 here</source>
        <translation>这格没有笔记 %1</translation>
    </message>
    <message>
        <source>Colors and links go on notes. Write the note first, or turn on Auto notes.</source>
        <translation>颜色和链要标在笔记上。请先记下笔记，或打开自动笔记。</translation>
    </message>
    <message>
        <source>A link has two ends</source>
        <translation>一条链只有两端</translation>
    </message>
    <message>
        <source>Select one cell or two, then choose the digit.</source>
        <translation>请选中一格或两格，再选数字。</translation>
    </message>
    <message>
        <source>It starts at %1 in %2. Now choose the other end.</source>
        <translation>起点是%2的 %1。请选择另一端。</translation>
    </message>
    <message>
        <source>Color %1 for candidates</source>
        <translation>给候选数涂 %1 号颜色</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>强链</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>弱链</translation>
    </message>
    <message>
        <source>Click a note or type its digit. Do it again to take the color off.</source>
        <translation>点击笔记或输入它的数字。再做一次可去掉颜色。</translation>
    </message>
    <message>
        <source>For each end, click a note or type its digit.</source>
        <translation>依次点击两端的笔记，或输入它们的数字。</translation>
    </message>
</context>
<context>
    <name>ninefold::Card</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
</context>
<context>
    <name>ninefold::CellFilter</name>
    <message numerus="yes">
        <source>%1 can go in %n cell(s)</source>
        <translation>
            <numerusform>有 %n 格能填 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with two candidates</source>
        <translation>
            <numerusform>有 %n 格只剩两个候选数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::CellInput</name>
    <message>
        <source>Auto notes are on</source>
        <translation>自动笔记已打开</translation>
    </message>
    <message>
        <source>They already show every candidate.</source>
        <translation>所有候选数都已列出。</translation>
    </message>
    <message>
        <source>There is no color %1</source>
        <translation>没有 %1 号颜色</translation>
    </message>
    <message>
        <source>The colors go from 1 to 9.</source>
        <translation>颜色的编号是 1 到 9。</translation>
    </message>
    <message>
        <source>This puzzle has no %1</source>
        <translation>这道题不用 %1</translation>
    </message>
    <message>
        <source>Its digits go from %1 to %2.</source>
        <translation>只能填 %1 到 %2。</translation>
    </message>
    <message>
        <source>This cell already has a digit</source>
        <translation>这格已经填了数字</translation>
    </message>
    <message>
        <source>Erase it to write notes there.</source>
        <translation>先擦除数字，才能记笔记。</translation>
    </message>
    <message>
        <source>%1 cannot go here</source>
        <translation>这格不能填 %1</translation>
    </message>
    <message>
        <source>Another %1 on the board rules it out, so Auto notes leaves it off.</source>
        <translation>它与盘面上的另一个 %1 冲突，所以自动笔记不会列出。</translation>
    </message>
    <message>
        <source>This digit is a given</source>
        <translation>这是已知数</translation>
    </message>
    <message>
        <source>It came with the puzzle, so it cannot be changed.</source>
        <translation>它是题目给出的，不能修改。</translation>
    </message>
    <message>
        <source>It is in no set that is left for the cage, so Auto notes leaves it off.</source>
        <translation>这个笼剩下的组合里都没有它，所以自动笔记不会列出。</translation>
    </message>
    <message>
        <source>Corner and center marks?</source>
        <translation>使用角标与中心标记？</translation>
    </message>
    <message>
        <source>Shift + digit can write in the corners and Ctrl + digit in the center, as in SudokuPad. The Edit menu turns that on and off.</source>
        <translation>可以像 SudokuPad 那样，用 Shift + 数字写在角上，用 Ctrl + 数字写在中心。可在“编辑”菜单中开关。</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>ninefold::ChangeWords</name>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>恢复：%1</translation>
    </message>
    <message>
        <source>The progress that came with the puzzle.</source>
        <translation>题目自带的进度。</translation>
    </message>
    <message>
        <source>From a hint: %1</source>
        <translation>来自提示：%1</translation>
    </message>
    <message>
        <source>You started over.</source>
        <translation>你重新开始了。</translation>
    </message>
    <message>
        <source>The solution was shown.</source>
        <translation>显示了答案。</translation>
    </message>
    <message>
        <source>Bookmark set.</source>
        <translation>放置了书签。</translation>
    </message>
    <message>
        <source>Bookmark dropped.</source>
        <translation>移除了书签。</translation>
    </message>
    <message>
        <source>Back to the bookmark.</source>
        <translation>回到了书签。</translation>
    </message>
    <message>
        <source>Link removed.</source>
        <translation>删去了一条链。</translation>
    </message>
    <message>
        <source>Link drawn.</source>
        <translation>画了一条链。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Digits changed in %1.</source>
        <translation>改动了%1的数字。</translation>
    </message>
    <message>
        <source>%1 entered in %2.</source>
        <translation>在%2填入 %1。</translation>
    </message>
    <message>
        <source>%1 erased from %2.</source>
        <translation>擦去%2的 %1。</translation>
    </message>
    <message>
        <source>Note %1 written in %2.</source>
        <translation>在%2记下笔记 %1。</translation>
    </message>
    <message>
        <source>Note %1 removed from %2.</source>
        <translation>删去%2的笔记 %1。</translation>
    </message>
    <message>
        <source>Colors changed in %1.</source>
        <translation>改动了%1的颜色。</translation>
    </message>
    <message>
        <source>Notes changed in %1.</source>
        <translation>改动了%1的笔记。</translation>
    </message>
    <message>
        <source>Set %1 struck in the cage at %2.</source>
        <translation>划掉%2所在笼的组合 %1。</translation>
    </message>
    <message>
        <source>Set %1 brought back in the cage at %2.</source>
        <translation>恢复%2所在笼的组合 %1。</translation>
    </message>
    <message>
        <source>Marked as finished.</source>
        <translation>标记为已完成。</translation>
    </message>
    <message>
        <source>No longer marked as finished.</source>
        <translation>取消了完成标记。</translation>
    </message>
    <message>
        <source>Pen marks erased at %1.</source>
        <translation>擦除了%1的画笔记号。</translation>
    </message>
    <message>
        <source>Line drawn at %1, in color %2.</source>
        <translation>在%1画了线（颜色 %2）。</translation>
    </message>
    <message>
        <source>Ring drawn at %1, in color %2.</source>
        <translation>在%1画了圆圈（颜色 %2）。</translation>
    </message>
    <message>
        <source>Cross drawn at %1, in color %2.</source>
        <translation>在%1画了叉（颜色 %2）。</translation>
    </message>
</context>
<context>
    <name>ninefold::Checker</name>
    <message>
        <source>Go back to before the mistake</source>
        <translation>回到出错之前</translation>
    </message>
    <message>
        <source>All right so far</source>
        <translation>目前全部正确</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go.</source>
        <translation>
            <numerusform>还剩 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>These digits do not fit together</source>
        <translation>这些数字不能同时成立</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) wrong</source>
        <translation>
            <numerusform>有 %n 个数字填错了</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are marked with a red corner.</source>
        <translation>
            <numerusform>填错的格子已用红色角旗标出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>The grid is full, but there is a mistake in it.</source>
        <translation>盘面已填满，但其中有错误。</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>告诉我错在哪里</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>A note is missing</source>
        <translation>少了一个笔记</translation>
    </message>
    <message>
        <source>Your digits are right, but you removed a note that you still need.</source>
        <translation>填的数字都对，但有一个还用得上的笔记被删掉了。</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>要显示答案吗？</translation>
    </message>
    <message>
        <source>You can undo it and play on, but this game then sets no best time.</source>
        <translation>你可以撤销后继续玩，但这一局不再计入最佳成绩。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>A set is missing</source>
        <translation>少了一种组合</translation>
    </message>
    <message>
        <source>Your digits are right, but you struck a set that you still need.</source>
        <translation>填的数字都对，但有一种还用得上的组合被划掉了。</translation>
    </message>
    <message>
        <source>There is none to show</source>
        <translation>没有可显示的答案</translation>
    </message>
    <message>
        <source>This puzzle came without its solution, and Ninefold does not know all of its rules.</source>
        <translation>这道题没有附带答案，而 Ninefold 也不了解它的全部规则。</translation>
    </message>
    <message>
        <source>Nothing to reveal</source>
        <translation>没有可揭示的数字</translation>
    </message>
    <message>
        <source>Small digits are only notes. Choose Digit to write your answers.</source>
        <translation>小数字只是笔记。请选择“数字”来填写答案。</translation>
    </message>
    <message>
        <source>With this help, the game sets no best time.</source>
        <translation>用了这次帮助，本局不计入最佳用时。</translation>
    </message>
    <message numerus="yes">
        <source>Erase them</source>
        <translation>
            <numerusform>擦除</numerusform>
        </translation>
    </message>
    <message>
        <source>The setter’s solution has no digit for this cell.</source>
        <translation>作者的答案中，这一格没有数字。</translation>
    </message>
    <message numerus="yes">
        <source>The setter’s solution has %n more digit(s), outside the grid.</source>
        <translation>
            <numerusform>作者的答案在盘面外还有 %n 个数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of them fits one of this puzzle’s solutions, but no solution has them all.</source>
        <translation>每个数字都符合本题的某一个解，但没有一个解同时包含它们。</translation>
    </message>
    <message numerus="yes">
        <source>%n moves were undone</source>
        <translation>
            <numerusform>已撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of them may have been right.</source>
        <translation>其中有些可能是对的。</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>A mistake was flagged</source>
        <translation>已标出一处错误</translation>
    </message>
    <message>
        <source>Your digits are right, but the center marks at %1 leave out the answer.</source>
        <translation>你填的数字都对，但%1的中心标记漏掉了答案。</translation>
    </message>
</context>
<context>
    <name>ninefold::ChipGrid</name>
    <message>
        <source>Bring it back</source>
        <translation>恢复这种组合</translation>
    </message>
    <message>
        <source>Strike it</source>
        <translation>划掉这种组合</translation>
    </message>
    <message>
        <source>%1 (K, then Space)</source>
        <translation>%1（先按 K，再按空格键）</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 不可能</translation>
    </message>
    <message>
        <source>%1, struck</source>
        <translation>%1，已划掉</translation>
    </message>
</context>
<context>
    <name>ninefold::ChooserPane</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Open a file or picture…</source>
        <translation>打开文件或图片…</translation>
    </message>
    <message numerus="yes">
        <source>Your list of %Ln puzzle(s)</source>
        <translation>
            <numerusform>已打开的 %Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Or bring your own</source>
        <translation>或者用自己的题目</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Learn it in a short lesson</source>
        <translation>用一节短课学会它</translation>
    </message>
</context>
<context>
    <name>ninefold::ClueNames</name>
    <message>
        <source>A counts as 10, B as 11, and so on.</source>
        <translation>A 算作 10，B 算作 11，依此类推。</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes have the same small letter.</source>
        <translation>各宫中位置相同的格子，标有相同的小字母。</translation>
    </message>
    <message>
        <source>No rules came with this puzzle. Look for them where you found it.</source>
        <translation>这道题没有附带规则。请到题目的出处查找。</translation>
    </message>
    <message>
        <source>This puzzle has a background picture on the web, which Ninefold does not load. Some of its clues may be in that picture.</source>
        <translation>这道题有一张网上的背景图片，Ninefold 不会加载它。部分线索可能在那张图片里。</translation>
    </message>
</context>
<context>
    <name>ninefold::ClueSpeech</name>
    <message>
        <source>%1 shared with %2</source>
        <translation>与%2之间的%1</translation>
    </message>
    <message>
        <source>%1 in the four cells from %2</source>
        <translation>%1，位于从%2起的四格</translation>
    </message>
    <message>
        <source>circle of an arrow that leads to %1</source>
        <translation>箭头的圆圈，箭身通向%1</translation>
    </message>
    <message>
        <source>digit %1 of the oval of an arrow that leads to %2</source>
        <translation>箭头椭圆的第 %1 位，箭身通向%2</translation>
    </message>
    <message>
        <source>%1 for %2, cell %3 from its side</source>
        <translation>%2的%1，从线索一侧数起第 %3 格</translation>
    </message>
    <message>
        <source>%1 for the diagonal from %2 to %3</source>
        <translation>从%2到%3这条斜线的%1</translation>
    </message>
    <message numerus="yes">
        <source>cage of %1 in %n cell(s) from %2</source>
        <translation>
            <numerusform>所在的笼从%2开始，共 %n 格，和为 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s) from %1</source>
        <translation>
            <numerusform>所在的笼从%1开始，共 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cell %2 of %3</source>
        <translation>%1第 %2 格，共 %3 格</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>前一格是%1</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>后一格是%1</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionModel</name>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionPane</name>
    <message>
        <source>Choose another kind</source>
        <translation>选择其他类型</translation>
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
    <message>
        <source>Number</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Print all…</source>
        <translation>全部打印…</translation>
    </message>
    <message>
        <source>Play puzzle %1</source>
        <translation>开始第 %1 题</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>全部导出…</translation>
    </message>
</context>
<context>
    <name>ninefold::Commands</name>
    <message>
        <source>Another &amp;Game: %1</source>
        <extracomment>%1 is a level and a kind, such as &quot;Hard Killer&quot;.</extracomment>
        <translation>再来一局(&amp;G)：%1</translation>
    </message>
    <message>
        <source>Another &amp;Like This</source>
        <translation>再来一道同类题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新局(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ninefold::ContinueCard</name>
    <message>
        <source>Cells filled</source>
        <translation>已填的格数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more unfinished</source>
        <translation>
            <numerusform>还有 %Ln 局未完成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>还剩 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>ninefold::DailyRow</name>
    <message>
        <source>Also today:</source>
        <translation>今天还有：</translation>
    </message>
    <message>
        <source>Also that day:</source>
        <translation>当天还有：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>ninefold::DailyStatus</name>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>还剩 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>已显示答案</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>用时 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::DayButton</name>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>正在显示</translation>
    </message>
</context>
<context>
    <name>ninefold::Dealer</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
</context>
<context>
    <name>ninefold::Dialogs</name>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Open a Puzzle or a Picture</source>
        <translation>打开题目或图片</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未能导出</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>the booklet</source>
        <extracomment>As in &quot;12 puzzles in the booklet&quot;.</extracomment>
        <translation>题册</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>An export is still under way</source>
        <translation>上一次导出尚未完成</translation>
    </message>
    <message>
        <source>The next one can begin once it has ended.</source>
        <translation>等它结束后才能开始下一次导出。</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>取消导出</translation>
    </message>
</context>
<context>
    <name>ninefold::DigitButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>还差 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>none left, but some clash</source>
        <translation>已填满，但有冲突</translation>
    </message>
    <message>
        <source>color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>the pen’s color</source>
        <translation>画笔的颜色</translation>
    </message>
</context>
<context>
    <name>ninefold::DrawingSpeech</name>
    <message>
        <source>in fog</source>
        <translation>在迷雾中</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
    <message>
        <source>%1 arrow</source>
        <translation>%1箭头</translation>
    </message>
    <message>
        <source>%1 shape</source>
        <translation>%1图形</translation>
    </message>
    <message>
        <source>%1 line</source>
        <translation>%1线</translation>
    </message>
    <message>
        <source>%1 toward the %2</source>
        <translation>%1，指向%2方</translation>
    </message>
    <message>
        <source>%1 at its %2 edge</source>
        <translation>%2边上有%1</translation>
    </message>
    <message>
        <source>tip of the %1 from %2</source>
        <translation>来自 %2 的%1的尖端</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1，连到 %2</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>文字“%1”</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>笼</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>%1 area</source>
        <translation>%1区域</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>%1 shared with %2</source>
        <translation>%1，与 %2 相连</translation>
    </message>
    <message>
        <source>%1 at its %2 corner</source>
        <translation>%2角有%1</translation>
    </message>
    <message>
        <source>%1 outside, at the %2</source>
        <translation>盘外%2方有%1</translation>
    </message>
    <message>
        <source>%1 oval</source>
        <translation>%1椭圆</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>%1 circle</source>
        <translation>%1圆圈</translation>
    </message>
    <message>
        <source>%1 shading</source>
        <translation>%1底色</translation>
    </message>
    <message>
        <source>%1 rectangle</source>
        <translation>%1长方形</translation>
    </message>
    <message>
        <source>%1 diamond</source>
        <translation>%1菱形</translation>
    </message>
    <message>
        <source>%1 square</source>
        <translation>%1方块</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>dark gray</source>
        <translation>深灰色</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>桃色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>ninefold::Ending</name>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>You are ready for %1</source>
        <translation>你可以挑战“%1”了</translation>
    </message>
    <message>
        <source>You have passed the test</source>
        <translation>你通过了测验</translation>
    </message>
    <message>
        <source>You have learned %1</source>
        <translation>你学会了%1</translation>
    </message>
    <message>
        <source>You have passed the chapter “%1”.</source>
        <translation>你通过了“%1”这一章。</translation>
    </message>
    <message>
        <source>You have learned %1, which ends the chapter “%2”.</source>
        <translation>你学会了%1，“%2”这一章到此学完。</translation>
    </message>
    <message>
        <source>That ends the chapter “%1”.</source>
        <translation>“%1”这一章到此学完。</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Makes a sentence of the summary of a technique.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>That was the last lesson. Refreshers will come up on Today.</source>
        <translation>这是最后一课。该复习时，“今日”页会提醒你。</translation>
    </message>
    <message>
        <source>%1 also takes %2, so that comes next.</source>
        <translation>“%1”题还要用到%2，接下来就学它。</translation>
    </message>
    <message>
        <source>Next comes %1.</source>
        <translation>下一课：%1。</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is a level, with or without a kind: &quot;Hard&quot;, or &quot;Medium Killer&quot;.</extracomment>
        <translation>来一局“%1”</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>重新测验</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>The test had ended, so this puzzle does not pass the chapter.</source>
        <translation>测验已经中止，所以这道题不算通过本章。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>ninefold::ExampleActivity</name>
    <message>
        <source>The idea</source>
        <translation>原理</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>新词</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>观察方法</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Example %1/%2</source>
        <translation>例题 %1/%2</translation>
    </message>
    <message>
        <source>Work it out in your head. Next shows the answer.</source>
        <translation>先在心里想一想，下一页会给出答案。</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>我的练习</translation>
    </message>
</context>
<context>
    <name>ninefold::Exercises</name>
    <message>
        <source>My game</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>Back to your lesson?</source>
        <translation>回去接着上课吗？</translation>
    </message>
    <message>
        <source>You were learning %1, and your progress is kept.</source>
        <translation>你上次在学%1，进度已经保存。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>接着学</translation>
    </message>
</context>
<context>
    <name>ninefold::GameLists</name>
    <message numerus="yes">
        <source>With %n hint(s)</source>
        <translation>
            <numerusform>用了 %n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>With a little help</source>
        <translation>借助了一点帮助</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Solved games</source>
        <translation>已完成的游戏</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Each puzzle that you solve is kept here, with its review.</source>
        <translation>你解出的每道题都会留在这里，可以随时复盘。</translation>
    </message>
    <message>
        <source>The moves of this game are gone. Its result still counts.</source>
        <translation>这一局的步骤已不存在，成绩仍然有效。</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>This game is damaged and cannot be resumed. The others are not affected.</source>
        <translation>这一局已损坏，无法继续。其他游戏不受影响。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>还剩 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that you have begun waits here while you play another.</source>
        <translation>开始过的对局会留在这里，等你玩完别的再回来。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::GameSwitcher</name>
    <message>
        <source>That game is gone</source>
        <translation>这局游戏已不存在</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>它已在另一个窗口中被删除。</translation>
    </message>
</context>
<context>
    <name>ninefold::GameWords</name>
    <message>
        <source>Daily %1</source>
        <translation>每日 · %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of QLocale.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Refresher</source>
        <translation>复习</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Draft</source>
        <extracomment>The title of a game that tests a puzzle which the player is making.</extracomment>
        <translation>草稿</translation>
    </message>
    <message>
        <source>After a look at the solution</source>
        <translation>看过一次答案</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s)</source>
        <translation>
            <numerusform>用了 %n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>From a game in progress</source>
        <translation>接着已有的进度完成</translation>
    </message>
    <message>
        <source>With a little checking</source>
        <translation>借助了检查</translation>
    </message>
</context>
<context>
    <name>ninefold::Grader</name>
    <message>
        <source>Checking the puzzle…</source>
        <translation>正在检查题目…</translation>
    </message>
    <message>
        <source>This one takes a while. You can start playing.</source>
        <translation>这道题需要一点时间，你可以先开始做。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions</source>
        <translation>这道题有多个解</translation>
    </message>
    <message>
        <source>Logic alone will not finish it. You can still play: any grid that follows the rules wins.</source>
        <translation>只靠推理做不完。你仍然可以玩：填出任何符合规则的盘面都算完成。</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>No stored solution</source>
        <translation>未附答案</translation>
    </message>
</context>
<context>
    <name>ninefold::HelpDialog</name>
    <message>
        <source>Two-minute lesson</source>
        <translation>两分钟入门</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Fill every empty cell with a digit. You never need to guess, and your game is saved with every move.</source>
        <translation>在每个空白格里填入一个数字。每道题都能靠推理解出。进度会自动保存。</translation>
    </message>
    <message>
        <source>Your puzzle: %1</source>
        <translation>当前题目：%1</translation>
    </message>
    <message>
        <source>Each row holds 1 to 9 once.</source>
        <translation>每行都有 1 到 9，不重复。</translation>
    </message>
    <message>
        <source>So does each column.</source>
        <translation>每列也一样。</translation>
    </message>
    <message>
        <source>So does each box.</source>
        <translation>每宫也一样。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>A calm Sudoku game that teaches. It works offline, and your games stay on this computer. Free software under the MIT license.</source>
        <translation>一款清爽、能边玩边学的数独游戏。无需联网，游戏记录只保存在这台电脑上。本程序是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Licenses of the bundled software</source>
        <translation>所附软件的许可证</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>当前题目</translation>
    </message>
</context>
<context>
    <name>ninefold::HintActivity</name>
    <message>
        <source>With a hint, this game sets no best time.</source>
        <translation>用了提示，本局不计入最佳用时。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Each link</source>
        <translation>逐段讲解</translation>
    </message>
    <message>
        <source>Learn more</source>
        <translation>了解更多</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The cell at %1 has its digit. The easiest one that is still empty is at %2.</source>
        <translation>%1已经有数字了。最容易填的空格在%2。</translation>
    </message>
    <message>
        <source>The cell at %1 is hard to reach from here. The one at %2 is easier, so fill that first.</source>
        <translation>%1现在还很难推出。%2更容易，请先填那一格。</translation>
    </message>
    <message>
        <source>This cell is done</source>
        <translation>这一格已经填好</translation>
    </message>
    <message>
        <source>Another cell is easier</source>
        <translation>另一格更容易</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <translation>第 %1 环，共 %2 环</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Reveal my cell</source>
        <translation>揭晓我问的格</translation>
    </message>
    <message>
        <source>It came without its solution, so no cell can be revealed either.</source>
        <translation>它没有附带答案，所以也无法揭示任何一格。</translation>
    </message>
    <message>
        <source>Skip to the digit</source>
        <translation>直接填数</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>不是那里</translation>
    </message>
    <message>
        <source>A cross marks a cell where the %1 cannot go.</source>
        <translation>打叉的格子不能填 %1。</translation>
    </message>
    <message>
        <source>You can have the digit of any empty cell: move there, and reveal it.</source>
        <translation>可以查看任一空格的数字：把光标移过去，再揭示它。</translation>
    </message>
</context>
<context>
    <name>ninefold::HintSearch</name>
    <message>
        <source>Working out the solution…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Looking for the next step…</source>
        <translation>正在寻找下一步…</translation>
    </message>
</context>
<context>
    <name>ninefold::KeyGroups</name>
    <message>
        <source>Writing</source>
        <translation>填写</translation>
    </message>
    <message>
        <source>Write a digit; again to clear it</source>
        <translation>填入数字；再按一次清除</translation>
    </message>
    <message>
        <source>The digits past 9, on a large board</source>
        <translation>大盘面上 9 以后的数字</translation>
    </message>
    <message>
        <source>Shift + digit</source>
        <translation>Shift + 数字</translation>
    </message>
    <message>
        <source>Note, or corner mark</source>
        <translation>记笔记或角标</translation>
    </message>
    <message>
        <source>Ctrl + digit</source>
        <translation>Ctrl + 数字</translation>
    </message>
    <message>
        <source>Note, or center mark</source>
        <translation>记笔记或中心标记</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Next mode</source>
        <translation>下一个模式</translation>
    </message>
    <message>
        <source>Digit, corner or center mode, up to 9 × 9</source>
        <translation>数字、角标或中心标模式（9 × 9 及以下）</translation>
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
        <source>On the board</source>
        <translation>在盘面上</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Shift + arrow</source>
        <translation>Shift + 方向键</translation>
    </message>
    <message>
        <source>Select more cells</source>
        <translation>扩大选择范围</translation>
    </message>
    <message>
        <source>Ctrl + arrow</source>
        <translation>Ctrl + 方向键</translation>
    </message>
    <message>
        <source>Next empty or tinted cell</source>
        <translation>下一个空格或着色格</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>选中所有格子</translation>
    </message>
    <message>
        <source>Alt + digit</source>
        <translation>Alt + 数字</translation>
    </message>
    <message>
        <source>Highlight that digit everywhere</source>
        <translation>高亮所有相同的数字</translation>
    </message>
    <message>
        <source>Fill notes, up to 9 × 9</source>
        <translation>填入笔记（9 × 9 及以下）</translation>
    </message>
    <message>
        <source>Auto notes, up to 9 × 9</source>
        <translation>自动笔记（9 × 9 及以下）</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Pick a digit at the cell</source>
        <translation>在格子旁选择数字</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Leave the board for the panel</source>
        <translation>从盘面移到侧栏</translation>
    </message>
    <message>
        <source>Checks and hints</source>
        <translation>检查与提示</translation>
    </message>
    <message>
        <source>Check, or apply the open hint</source>
        <translation>检查，或应用当前提示</translation>
    </message>
    <message>
        <source>Hint; again for more</source>
        <translation>提示；再按一次继续提示</translation>
    </message>
    <message>
        <source>Learn more about the hint</source>
        <translation>了解这条提示的技巧</translation>
    </message>
    <message>
        <source>Follow a chain link by link</source>
        <translation>逐环查看链</translation>
    </message>
    <message>
        <source>All steps available now</source>
        <translation>当前可用的全部步骤</translation>
    </message>
    <message>
        <source>Walk through the whole solution</source>
        <translation>逐步讲解整道题</translation>
    </message>
    <message>
        <source>Close the card, or deselect</source>
        <translation>关闭卡片，或取消选择</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>The opened list of puzzles</source>
        <translation>已打开的题目列表</translation>
    </message>
    <message>
        <source>Step back, and return to the board</source>
        <translation>后退一步，直至回到盘面</translation>
    </message>
    <message>
        <source>The next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Another like this</source>
        <translation>再来一道同类题</translation>
    </message>
    <message>
        <source>After a win, the next puzzle</source>
        <translation>获胜后开始下一题</translation>
    </message>
    <message>
        <source>Review a win</source>
        <translation>获胜后复盘</translation>
    </message>
    <message>
        <source>Copy the result of a win</source>
        <translation>复制获胜成绩</translation>
    </message>
    <message>
        <source>Alt + Left</source>
        <translation>Alt + 左方向键</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay the game</source>
        <translation>回放本局</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>One step back or forward</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>To the start or the end</source>
        <translation>跳到开头或结尾</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>退出回放</translation>
    </message>
    <message>
        <source>Write digits, cages or regions</source>
        <translation>填写数字、笼或区域</translation>
    </message>
    <message>
        <source>Files and the window</source>
        <translation>文件与窗口</translation>
    </message>
    <message>
        <source>Open a file or a picture</source>
        <translation>打开文件或图片</translation>
    </message>
    <message>
        <source>Paste a puzzle or a picture</source>
        <translation>粘贴题目或图片</translation>
    </message>
    <message>
        <source>Copy the digits as a line</source>
        <translation>把数字复制为一行</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>本帮助</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Expert tools</source>
        <translation>高手工具</translation>
    </message>
    <message>
        <source>Ctrl + Shift + digit</source>
        <translation>Ctrl + Shift + 数字</translation>
    </message>
    <message>
        <source>Color mode, up to 9 × 9</source>
        <translation>颜色模式（9 × 9 及以下）</translation>
    </message>
    <message>
        <source>Expert tools, which the keys below need</source>
        <translation>高手工具；以下按键需先开启它</translation>
    </message>
    <message>
        <source>Color candidates, in one of two colors</source>
        <translation>用两种颜色之一给候选数涂色</translation>
    </message>
    <message>
        <source>Draw strong or weak links</source>
        <translation>画强链或弱链</translation>
    </message>
    <message>
        <source>Clear candidate colors and links</source>
        <translation>清除候选数颜色和链</translation>
    </message>
    <message>
        <source>Tint the places of the next or previous digit</source>
        <translation>标出下一个或上一个数字可填的位置</translation>
    </message>
    <message>
        <source>Tint the cells with two candidates</source>
        <translation>筛选只有两个候选数的格子</translation>
    </message>
    <message>
        <source>Set the bookmark, or drop it</source>
        <translation>放置或移除书签</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>回到书签</translation>
    </message>
    <message>
        <source>K, then Space</source>
        <translation>K，再按空格键</translation>
    </message>
    <message>
        <source>Strike a set of a cage, or bring it back</source>
        <translation>划掉或恢复笼的一种组合</translation>
    </message>
    <message>
        <source>Hint for the cell with the cursor</source>
        <translation>提示光标所在的格</translation>
    </message>
    <message>
        <source>Reveal that cell, in its hint</source>
        <translation>在这样的提示中揭晓该格</translation>
    </message>
    <message>
        <source>In the course, another position or the next part</source>
        <translation>课程中换一题，或进入下一部分</translation>
    </message>
    <message>
        <source>In the course, back to your game</source>
        <translation>课程中回到你的对局</translation>
    </message>
    <message>
        <source>On the rules of a puzzle, their lesson</source>
        <translation>在规则卡片上，打开相应的课程</translation>
    </message>
    <message>
        <source>Select the cells like this one</source>
        <translation>选中与这一格同类的格子</translation>
    </message>
    <message>
        <source>Colors and the pen</source>
        <translation>颜色与画笔</translation>
    </message>
    <message>
        <source>Add a color to a cell, or take it off</source>
        <translation>给格子添加或去掉一种颜色</translation>
    </message>
    <message>
        <source>Pick up the pen for the keys below, or put it down</source>
        <translation>拿起或放下画笔，下列按键需要画笔</translation>
    </message>
    <message>
        <source>Choose its color</source>
        <translation>选择画笔的颜色</translation>
    </message>
    <message>
        <source>Alt + arrow</source>
        <translation>Alt + 方向键</translation>
    </message>
    <message>
        <source>Draw a line to the next cell, or erase it</source>
        <translation>向相邻格画线，或擦除该线</translation>
    </message>
    <message>
        <source>Alt + Shift + arrow</source>
        <translation>Alt + Shift + 方向键</translation>
    </message>
    <message>
        <source>A line or a cross on that edge</source>
        <translation>在那条边上画线或打叉</translation>
    </message>
    <message>
        <source>Draw at a slant; with Shift, between corners</source>
        <translation>画斜线；加 Shift 则连接对角</translation>
    </message>
    <message>
        <source>A ring or a cross in the cell</source>
        <translation>在格中画圈或打叉</translation>
    </message>
    <message>
        <source>Back and Next, or scroll long rules</source>
        <translation>上一步和下一步，或滚动较长的规则</translation>
    </message>
    <message>
        <source>Mark a puzzle without a solution as finished</source>
        <translation>将未附答案的题目标记为已完成</translation>
    </message>
    <message>
        <source>Edit the puzzle that you are playing</source>
        <translation>编辑正在玩的题</translation>
    </message>
    <message>
        <source>The menus Rules, Assist and Drafts</source>
        <translation>“规则”“辅助”和“草稿”菜单</translation>
    </message>
    <message>
        <source>Another tool that the draft uses</source>
        <translation>换到草稿用到的另一个工具</translation>
    </message>
    <message>
        <source>Draw a line, cross an edge or select cells</source>
        <translation>画线、越过一条边或选择格子</translation>
    </message>
    <message>
        <source>Draw a line at a slant</source>
        <translation>斜着画线</translation>
    </message>
    <message>
        <source>Place a clue, or end a line or a number</source>
        <translation>放置线索，或结束一条线、一个数</translation>
    </message>
    <message>
        <source>Show the possible digits</source>
        <translation>显示可能的数字</translation>
    </message>
    <message>
        <source>Title, author and rules in words</source>
        <translation>标题、作者和文字规则</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>新建草稿</translation>
    </message>
    <message>
        <source>Share: copy a link</source>
        <translation>分享：复制链接</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>After a daily puzzle, the day’s next one</source>
        <translation>解完每日一题后，做当天的下一题</translation>
    </message>
    <message>
        <source>In a drill, the lesson’s example</source>
        <translation>练习时查看本课的例题</translation>
    </message>
</context>
<context>
    <name>ninefold::KindNames</name>
    <message>
        <source>Killer</source>
        <translation>杀手数独</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>锯齿数独</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角线数独</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>窗口数独</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>标准数独</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A level and a kind, such as Hard Killer</extracomment>
        <translation>%2 · %1</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>黑白点</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>连数线</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>三明治</translation>
    </message>
    <message>
        <source>Anti-Knight</source>
        <translation>无马</translation>
    </message>
    <message>
        <source>Anti-King</source>
        <translation>无缘</translation>
    </message>
    <message>
        <source>Non-Consecutive</source>
        <translation>不连续</translation>
    </message>
    <message>
        <source>Disjoint Groups</source>
        <translation>同位</translation>
    </message>
    <message>
        <source>Extra Regions</source>
        <translation>额外区域</translation>
    </message>
    <message>
        <source>Odd-Even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Pencil Marks</source>
        <translation>候选数</translation>
    </message>
    <message>
        <source>Min-Max</source>
        <translation>最大最小</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>回文</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Between Lines</source>
        <translation>区间线</translation>
    </message>
    <message>
        <source>Lockout</source>
        <translation>区间外线</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>四格提示</translation>
    </message>
    <message>
        <source>Little Killer</source>
        <translation>小杀手</translation>
    </message>
    <message>
        <source>Region Sum</source>
        <translation>等和线</translation>
    </message>
    <message>
        <source>Entropic</source>
        <translation>熵线</translation>
    </message>
    <message>
        <source>Modular</source>
        <translation>同余线</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>拉链线</translation>
    </message>
    <message>
        <source>X-Sum</source>
        <translation>X 和</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Slow Thermo</source>
        <translation>慢温度计</translation>
    </message>
    <message>
        <source>Double Arrow</source>
        <translation>双箭头</translation>
    </message>
    <message>
        <source>Indexer</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Nabner</source>
        <translation>不连数线</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>Two or three rules at once, which change from puzzle to puzzle.</extracomment>
        <translation>混合数独</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Strict Kropki</source>
        <translation>全标黑白点</translation>
    </message>
    <message>
        <source>Mix of %1 Rules</source>
        <translation>%1 种规则混合</translation>
    </message>
    <message>
        <source>As Drawn</source>
        <extracomment>The kind of a puzzle whose rules Ninefold does not know.</extracomment>
        <translation>按原图</translation>
    </message>
</context>
<context>
    <name>ninefold::KindRules</name>
    <message>
        <source>Each row, column and box holds every digit once.</source>
        <translation>每行、每列和每个宫里，每个数字各出现一次。</translation>
    </message>
    <message>
        <source>The digits in a dashed cage add up to its sum, and none of them repeats.</source>
        <translation>虚线笼内的数字不能重复，加起来等于角上的数。</translation>
    </message>
    <message>
        <source>Regions of any shape take the place of the boxes, and each holds every digit once.</source>
        <translation>形状各异的区域代替了宫，每个区域里每个数字各出现一次。</translation>
    </message>
    <message>
        <source>Like the rows, columns and boxes, both diagonals hold every digit once.</source>
        <translation>和行、列、宫一样，两条对角线上每个数字各出现一次。</translation>
    </message>
    <message>
        <source>Like the rows, columns and boxes, four shaded windows hold every digit once.</source>
        <translation>和行、列、宫一样，四个带底色的窗口里每个数字各出现一次。</translation>
    </message>
    <message>
        <source>Two rules on one board, and others each time.</source>
        <translation>一个盘面上有两种规则，每次的搭配都不同。</translation>
    </message>
    <message>
        <source>Two or three rules on one board, and others each time.</source>
        <translation>一个盘面上有两三种规则，每次的搭配都不同。</translation>
    </message>
    <message>
        <source>Along each thermometer, the digits rise from the bulb to the tip.</source>
        <translation>每支温度计上的数字从球端到顶端逐格增大。</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle.</source>
        <translation>箭身上的数字之和等于圆圈里的数字。</translation>
    </message>
    <message>
        <source>At a white dot, two digits differ by 1. At a black dot, one is twice the other.</source>
        <translation>白点两侧的数字相差 1；黑点两侧的数字，一个是另一个的两倍。</translation>
    </message>
    <message>
        <source>Two digits add up to 10 at an X, and to 5 at a V.</source>
        <translation>X 两侧的数字之和为 10，V 两侧的数字之和为 5。</translation>
    </message>
    <message>
        <source>Along each line, a digit differs from the next by at least %1.</source>
        <translation>每条线上相邻的数字至少相差 %1。</translation>
    </message>
    <message>
        <source>Each line holds a run of digits, such as 3, 4 and 5, in any order.</source>
        <translation>每条线上是一组连续的数字，例如 3、4、5，顺序不限。</translation>
    </message>
    <message>
        <source>A number outside is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>盘外的数是该行或该列中夹在 1 和 %1 之间的数字之和。</translation>
    </message>
    <message>
        <source>%1 After 9 come letters.</source>
        <translation>%1大于 9 的数字用字母表示。</translation>
    </message>
    <message>
        <source>Two cells a chess knight’s move apart never hold the same digit.</source>
        <translation>相隔一个马步的两格不能填相同的数字。</translation>
    </message>
</context>
<context>
    <name>ninefold::KnownRulesCard</name>
    <message>
        <source>Nothing to check</source>
        <translation>没有可检查的规则</translation>
    </message>
    <message>
        <source>No repeats so far</source>
        <translation>目前没有重复</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) repeated</source>
        <translation>
            <numerusform>有 %n 个数字重复</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is full</source>
        <translation>盘面已填满</translation>
    </message>
    <message>
        <source>Whether it is solved is for you to say.</source>
        <translation>是否已解出，由你来判断。</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>宫</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>This puzzle came without its solution, and Ninefold knows none of its rules.</source>
        <translation>这道题没有附带答案，而 Ninefold 不了解它的任何规则。</translation>
    </message>
    <message>
        <source>This puzzle came without its solution, so Ninefold can check only the rules that it knows: %1.</source>
        <translation>这道题没有附带答案，所以 Ninefold 只能检查它了解的规则：%1。</translation>
    </message>
</context>
<context>
    <name>ninefold::LevelList</name>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A level, and what it needs.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ninefold::LevelWords</name>
    <message>
        <source>Find the one place for a digit</source>
        <translation>找出某个数字唯一能放的位置</translation>
    </message>
    <message>
        <source>Work out which digits make a sum</source>
        <translation>想一想哪些数字能凑出和</translation>
    </message>
    <message>
        <source>Small sums, and the one place for a digit</source>
        <translation>简单的和，以及数字唯一能放的位置</translation>
    </message>
    <message>
        <source>Add up whole rows, and spot locked digits</source>
        <translation>对整行求和，再找出区块</translation>
    </message>
    <message>
        <source>Patterns such as Skyscrapers and wings</source>
        <translation>摩天楼、Wing 等结构</translation>
    </message>
    <message>
        <source>Cages that clash, or patterns called wings</source>
        <translation>互相冲突的笼，或 Wing 结构</translation>
    </message>
    <message>
        <source>Chains, and the rarest patterns</source>
        <translation>链，以及最少见的结构</translation>
    </message>
    <message>
        <source>What-if reasoning, many steps deep</source>
        <translation>层层深入的假设推理</translation>
    </message>
    <message>
        <source>Add up rows with several cells left over</source>
        <translation>对整行求和，会余下好几格</translation>
    </message>
    <message>
        <source>Pairs, and regions compared with rows</source>
        <translation>数对，以及区域与行列的割补</translation>
    </message>
    <message>
        <source>Pairs, and what the windows leave over</source>
        <translation>数对，以及窗口的割补</translation>
    </message>
    <message>
        <source>Pairs and triples, where notes help</source>
        <translation>数对和三数组，做笔记会有帮助</translation>
    </message>
    <message>
        <source>Pairs and triples, or every way to fill a clue</source>
        <translation>数对和三数组，或列出线索的所有填法</translation>
    </message>
    <message>
        <source>Clues that clash, or patterns such as wings</source>
        <translation>互相冲突的线索，或 Wing 等结构</translation>
    </message>
    <message>
        <source>Clues that work together, and locked digits</source>
        <translation>相互配合的线索，以及被锁定的数字</translation>
    </message>
    <message>
        <source>One clue at a time</source>
        <translation>一次只看一条线索</translation>
    </message>
    <message>
        <source>Count up from the bulb, and down from the tip</source>
        <translation>从球端往上数，从顶端往下数</translation>
    </message>
    <message>
        <source>The least and the most that a sum can be</source>
        <translation>和的最小值与最大值</translation>
    </message>
    <message>
        <source>Combinations for a sum, and locked digits</source>
        <translation>凑出和的组合，以及被锁定的数字</translation>
    </message>
    <message>
        <source>Pairs and triples, and sums of whole rows</source>
        <translation>数对和三数组，以及整行求和</translation>
    </message>
    <message>
        <source>Find the two digits that fit a dot</source>
        <translation>找出符合圆点的两个数字</translation>
    </message>
    <message>
        <source>Find the two digits that fit an X or a V</source>
        <translation>找出符合 X 或 V 的两个数字</translation>
    </message>
    <message>
        <source>High and low digits take turns</source>
        <translation>大数和小数交替出现</translation>
    </message>
    <message>
        <source>Find the run that fits a line</source>
        <translation>找出适合一条线的连续数字</translation>
    </message>
    <message>
        <source>Combinations for a run, and locked digits</source>
        <translation>连续数字的组合，以及被锁定的数字</translation>
    </message>
    <message>
        <source>Place the 1 and the %1, then fill between them</source>
        <translation>先定下 1 和 %1，再填中间</translation>
    </message>
    <message>
        <source>Pairs and triples, sums of whole rows, or every way to fill a clue</source>
        <translation>数对和三数组、整行求和，或列出线索的所有填法</translation>
    </message>
    <message>
        <source>A cell’s last digit, or digits locked in a line</source>
        <translation>格子里仅剩的数字，或锁在一线的区块</translation>
    </message>
    <message>
        <source>Cages that rule out each other’s digits</source>
        <translation>笼与笼之间互相排除数字</translation>
    </message>
    <message>
        <source>A cell’s last digit, or digits locked by a clue</source>
        <translation>格子里仅剩的数字，或被线索锁定的数字</translation>
    </message>
    <message>
        <source>A cell’s last digit, or digits locked out by knights</source>
        <translation>格子里仅剩的数字，或被马步排除的数字</translation>
    </message>
</context>
<context>
    <name>ninefold::LikeCells</name>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>已选中 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to match</source>
        <translation>没有可匹配的内容</translation>
    </message>
    <message>
        <source>Choose a cell with a digit, a color or notes.</source>
        <translation>请选一个有数字、颜色或笔记的格子。</translation>
    </message>
    <message>
        <source>All that have this cell’s digit.</source>
        <translation>所有含这一格数字的格子。</translation>
    </message>
    <message>
        <source>All that have this cell’s colors.</source>
        <translation>所有含这一格颜色的格子。</translation>
    </message>
    <message>
        <source>All that have this cell’s notes.</source>
        <translation>所有含这一格笔记的格子。</translation>
    </message>
</context>
<context>
    <name>ninefold::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>复制为(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>解题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>重新开始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Puzzle</source>
        <translation>粘贴题目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fill Notes</source>
        <translation>填入笔记(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Walk Me Through It</source>
        <translation>逐步讲解(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>显示答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>规则与按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Ninefold</source>
        <translation>关于 Ninefold(&amp;A)</translation>
    </message>
    <message>
        <source>Auto &amp;Notes</source>
        <translation>自动笔记(&amp;N)</translation>
    </message>
    <message>
        <source>Two-Minute &amp;Lesson</source>
        <translation>两分钟入门(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>回放(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Color Candidates</source>
        <translation>给候选数涂色(&amp;C)</translation>
    </message>
    <message>
        <source>Color Candidates, Sec&amp;ond Color</source>
        <translation>用第二种颜色涂色(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Strong Link</source>
        <translation>强链(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Weak Link</source>
        <translation>弱链(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;lear Candidate Colors and Links</source>
        <translation>清除候选数颜色和链(&amp;L)</translation>
    </message>
    <message>
        <source>Tint Where the &amp;Next Digit Can Go</source>
        <translation>筛选下一个数字(&amp;N)</translation>
    </message>
    <message>
        <source>Tint Where the &amp;Previous Digit Can Go</source>
        <translation>筛选上一个数字(&amp;P)</translation>
    </message>
    <message>
        <source>Tint Cells with &amp;Two Candidates</source>
        <translation>筛选双值格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bookmark</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Return to the Bookmark</source>
        <translation>回到书签(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;All Steps Available Now</source>
        <translation>现在可走的所有步骤(&amp;A)</translation>
    </message>
    <message>
        <source>Your latest moves are not saved, and will be lost if you quit now.</source>
        <translation>最近几步还没有保存，现在退出会丢失。</translation>
    </message>
    <message>
        <source>Another &amp;Like This</source>
        <translation>再来一道同类题(&amp;L)</translation>
    </message>
    <message>
        <source>Unfinished Games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Puzzle List</source>
        <translation>题目列表</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>E&amp;xpert Tools</source>
        <translation>高手工具(&amp;X)</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要退出</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Hint for &amp;This Cell</source>
        <translation>提示这一格(&amp;T)</translation>
    </message>
    <message>
        <source>Corner and Center &amp;Marks</source>
        <translation>角标与中心标记(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;olor Cells</source>
        <translation>给格子涂色(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;en</source>
        <translation>画笔(&amp;E)</translation>
    </message>
    <message>
        <source>Select Cells &amp;Like This One</source>
        <translation>选中同类格子(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit This Puzzle</source>
        <translation>编辑这道题(&amp;E)</translation>
    </message>
    <message>
        <source>An export is still under way, and will save nothing if you quit now.</source>
        <translation>导出尚未完成，现在退出将不会保存任何导出内容。</translation>
    </message>
</context>
<context>
    <name>ninefold::MarkCommands</name>
    <message>
        <source>Expert tools</source>
        <translation>高手工具</translation>
    </message>
    <message>
        <source>Color cells and candidates, draw links, filter, and try a line from a bookmark. The Marks menu names each tool and its key.</source>
        <translation>给格子和候选数上色、画链、筛选，并从书签处试走一条路。“标记”菜单列出了每个工具及其按键。</translation>
    </message>
</context>
<context>
    <name>ninefold::MarksBar</name>
    <message>
        <source>Tint where %1 can go</source>
        <translation>筛选能填 %1 的格子</translation>
    </message>
    <message>
        <source>Color &amp;%1</source>
        <translation>颜色 &amp;%1</translation>
    </message>
</context>
<context>
    <name>ninefold::MilestonesCard</name>
    <message>
        <source>Milestones</source>
        <translation>里程碑</translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>第一道题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first %1</source>
        <extracomment>%1 is a level or a kind, such as Hard or Killer.</extracomment>
        <translation>首次完成%1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未达成</translation>
    </message>
</context>
<context>
    <name>ninefold::ModeSwitch</name>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角标</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
</context>
<context>
    <name>ninefold::MonthGrid</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month of the calendar, as a format for QLocale::toString().</extracomment>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>ninefold::Names</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>极难</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第%1行第%2列</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第%1行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第%1列</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>第%1宫</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>第%1宫</translation>
    </message>
    <message>
        <source>the diagonal from the top left</source>
        <translation>左上到右下的对角线</translation>
    </message>
    <message>
        <source>the diagonal from the bottom left</source>
        <translation>左下到右上的对角线</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>第%1个窗口</translation>
    </message>
    <message>
        <source>the hidden window</source>
        <translation>隐藏窗口</translation>
    </message>
    <message>
        <source>The digit %1 appears twice in %2: at %3 and at %4.</source>
        <translation>%2里有两个 %1，分别在%3和%4。</translation>
    </message>
    <message>
        <source>one cage</source>
        <translation>同一个笼</translation>
    </message>
    <message>
        <source>disjoint group %1</source>
        <translation>同位组 %1</translation>
    </message>
    <message>
        <source>extra region %1</source>
        <translation>额外区域 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::NextLessonCard</name>
    <message>
        <source>New to Sudoku?</source>
        <translation>刚接触数独？</translation>
    </message>
    <message>
        <source>The two-minute lesson</source>
        <translation>两分钟入门课</translation>
    </message>
    <message>
        <source>Learn the rules, notes and hints by playing.</source>
        <translation>边玩边学规则、笔记和提示。</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始入门课</translation>
    </message>
    <message>
        <source>Your next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>See the whole course</source>
        <translation>查看全部课程</translation>
    </message>
    <message>
        <source>Time to refresh</source>
        <translation>该复习了</translation>
    </message>
    <message>
        <source>Go to your next lesson</source>
        <translation>去学下一课</translation>
    </message>
</context>
<context>
    <name>ninefold::OverviewPane</name>
    <message>
        <source>Go to your puzzle</source>
        <translation>去解你的题</translation>
    </message>
    <message>
        <source>It all begins with one puzzle</source>
        <translation>一切从第一道题开始</translation>
    </message>
    <message>
        <source>Solve one, and this page starts to fill: a square for each day that you play, your best times, and your streak. Take as many hints as you like.</source>
        <translation>解出一道，这一页就会丰富起来：玩过的每一天都有一个方块，还有你的最佳成绩和连续天数。提示想用多少都可以。</translation>
    </message>
    <message>
        <source>puzzle solved</source>
        <translation>道题已完成</translation>
    </message>
    <message>
        <source>puzzles solved</source>
        <translation>道题已完成</translation>
    </message>
    <message>
        <source>in a row; your best is %1</source>
        <translation>连续完成，最长 %1 天</translation>
    </message>
    <message>
        <source>in a row; a daily puzzle starts it</source>
        <translation>连续完成，从每日一题开始</translation>
    </message>
    <message>
        <source>in a row, your best yet</source>
        <translation>连续完成，是你的最长纪录</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>techniques learned</source>
        <translation>种技巧已学会</translation>
    </message>
    <message>
        <source>is your level now</source>
        <translation>是你目前的水平</translation>
    </message>
    <message>
        <source>Your year</source>
        <translation>你的一年</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review %1, solved in %2</source>
        <extracomment>A kind and level, and a time</extracomment>
        <translation>复盘%1，用时 %2</translation>
    </message>
    <message>
        <source>chapters passed</source>
        <translation>章已通过</translation>
    </message>
    <message>
        <source>drill solved</source>
        <translation>道练习已解出</translation>
    </message>
    <message>
        <source>drills solved</source>
        <translation>道练习已解出</translation>
    </message>
    <message>
        <source>Now for a game of your own</source>
        <translation>接下来，自己玩一局吧</translation>
    </message>
    <message>
        <source>The hardest level that you solved on your own in your last %1 wins, or that the course says you are ready for</source>
        <translation>你在最近 %1 次获胜中独立解出的最高难度，或课程认为你已能挑战的难度</translation>
    </message>
    <message>
        <source>Today’s puzzles</source>
        <translation>今天的题目</translation>
    </message>
</context>
<context>
    <name>ninefold::PageTitles</name>
    <message>
        <source>Play</source>
        <extracomment>The page with the board.</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>出题</translation>
    </message>
</context>
<context>
    <name>ninefold::PauseActivity</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your game is safe, and the clock is stopped.</source>
        <translation>你的进度已保留，计时已停止。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>ninefold::PenInput</name>
    <message>
        <source>Press Q to write digits again.</source>
        <translation>按 Q 可继续填数字。</translation>
    </message>
    <message>
        <source>Pen, in color %1</source>
        <translation>画笔：颜色 %1</translation>
    </message>
    <message>
        <source>Drag to draw a line, and again to erase it. Click a cell or an edge to mark it. Digits choose the color.
Alt + arrow draws, Alt + Shift + arrow marks an edge, and O marks the cell.</source>
        <translation>拖动可画线，再拖一次可擦除。单击格子或格边可做记号。数字键选择颜色。
Alt + 方向键画线，Alt + Shift + 方向键标记格边，O 标记格子。</translation>
    </message>
</context>
<context>
    <name>ninefold::PenSpeech</name>
    <message>
        <source>%1 in color %2</source>
        <extracomment>%1 is a mark of the pen, such as &quot;ring&quot;.</extracomment>
        <translation>%1（颜色 %2）</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>cross on %1</source>
        <translation>%1上的叉</translation>
    </message>
    <message>
        <source>line to %1</source>
        <translation>连到%1的线</translation>
    </message>
    <message>
        <source>line along %1</source>
        <translation>沿%1的线</translation>
    </message>
    <message>
        <source>line from top left to bottom right</source>
        <translation>从左上到右下的线</translation>
    </message>
    <message>
        <source>line from top right to bottom left</source>
        <translation>从右上到左下的线</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>右边</translation>
    </message>
</context>
<context>
    <name>ninefold::Picker</name>
    <message>
        <source>Pick a digit</source>
        <translation>选择数字</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>ninefold::PictureCorrection</name>
    <message>
        <source>Point out the grid</source>
        <translation>指出盘面的位置</translation>
    </message>
    <message>
        <source>Drag each corner to a corner of the grid, or choose one with Space and move it with the arrow keys. Then press Enter.</source>
        <translation>把四个圆点拖到盘面的四角；也可以用空格键选择圆点，用方向键移动。完成后按回车键。</translation>
    </message>
    <message>
        <source>A digit may be misread</source>
        <translation>可能有数字识别错了</translation>
    </message>
    <message>
        <source>With %1 in %2, the puzzle has one solution. Compare it with the picture.</source>
        <translation>如果%2是 %1，题目就有唯一解。请对照图片确认。</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>就这样改</translation>
    </message>
    <message numerus="yes">
        <source>Check %n cell(s)</source>
        <translation>
            <numerusform>请核对 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Space accepts the cage. Or type its sum, after selecting other cells if need be.</source>
        <translation>按空格键确认这个笼，或输入它的和；形状不对时先选中正确的格子。</translation>
    </message>
    <message>
        <source>Space accepts the cell, or type its digit. Givens are bold, and entries in color.</source>
        <translation>按空格键确认此格，或输入正确的数字。粗体是已知数，彩色是填入的数字。</translation>
    </message>
    <message>
        <source>Notes are left out. Space accepts the blank, or type the large digit that is there.</source>
        <translation>笔记不会识别。按空格键确认此格为空，或输入格中的大数字。</translation>
    </message>
    <message>
        <source>Space accepts the cell, or type what you wrote there, even if it is wrong.</source>
        <translation>按空格键确认此格，或输入你写的数字，即使写错了也照样输入。</translation>
    </message>
    <message>
        <source>The numbers are regions. Space accepts the cell’s region, or type another.</source>
        <translation>数字是区域编号。按空格键确认此格的区域，或输入别的编号。</translation>
    </message>
    <message>
        <source>Its sum is taken as %1. Space accepts the cage. Or type its sum, after selecting other cells if need be.</source>
        <translation>它的和被读作 %1。按空格键确认这个笼子，或者键入它的和；必要时先另选格子。</translation>
    </message>
</context>
<context>
    <name>ninefold::PictureReader</name>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation>无法打开文件：%1</translation>
    </message>
    <message>
        <source>This is not a picture that Ninefold can open. Save it as PNG or JPEG.</source>
        <translation>Ninefold 无法把这个文件当作图片打开。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>The part of Ninefold that reads pictures cannot be loaded: %1</source>
        <translation>无法加载图片识别模块：%1</translation>
    </message>
    <message>
        <source>The grid in the picture is %1×%1. Only 9×9 puzzles can be read from a picture.</source>
        <translation>图片中的盘面是 %1×%1。只能从图片识别 9×9 的题目。</translation>
    </message>
    <message>
        <source>No 9×9 grid was found in the picture.</source>
        <translation>图片中没有找到 9×9 的盘面。</translation>
    </message>
    <message>
        <source>The picture has %1×%2 pixels. The limit is %3 million.</source>
        <translation>图片有 %1×%2 像素，上限是 %3 百万像素。</translation>
    </message>
    <message>
        <source>The picture is damaged, or too large. The limit is %1 million pixels.</source>
        <translation>图片已损坏或过大。上限为 %1 百万像素。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this picture. Try a smaller copy of it.</source>
        <translation>内存不足，无法读取这张图片。请换一张较小的副本再试。</translation>
    </message>
</context>
<context>
    <name>ninefold::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The grid from which the puzzle was read.</source>
        <translation>题目是从这个盘面识别出来的。</translation>
    </message>
</context>
<context>
    <name>ninefold::PracticeActivity</name>
    <message>
        <source>Another</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>正在检查这一步…</translation>
    </message>
    <message>
        <source>The hint has made that step. Now make one yourself, in a new position.</source>
        <translation>这一步是提示替你走的。换一题，自己走一次吧。</translation>
    </message>
    <message>
        <source>That step is done. You can go on, or finish this puzzle first.</source>
        <translation>这一步已经完成。可以继续，也可以先把这道题做完。</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>练习 %1/%2</translation>
    </message>
    <message>
        <source>That took some help, so try the last drill once more.</source>
        <translation>这次用了帮助，最后一道练习再来一次吧。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>看例题</translation>
    </message>
    <message>
        <source>Next refresher</source>
        <translation>复习下一个</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>下一道练习</translation>
    </message>
    <message>
        <source>On to the puzzle</source>
        <translation>去做整题</translation>
    </message>
    <message>
        <source>There is no %1 to remove here</source>
        <translation>这一格没有 %1 可删</translation>
    </message>
    <message>
        <source>The task is to remove a note, not to add one.</source>
        <translation>这道练习要删去一个笔记，不是添加笔记。</translation>
    </message>
    <message>
        <source>Your move has been taken back.</source>
        <translation>这一步已撤回。</translation>
    </message>
    <message numerus="yes">
        <source>That took some help, so the next refresher of this technique is in %n day(s).</source>
        <translation>
            <numerusform>这次用了帮助，所以 %n 天后再复习这个技巧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next refresher of this technique is in %n day(s).</source>
        <translation>
            <numerusform>%n 天后再复习这个技巧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove one note</source>
        <translation>删去一个笔记</translation>
    </message>
    <message>
        <source>Type its digit, or press it on the pad.</source>
        <translation>输入它的数字，或在数字键盘上按它。</translation>
    </message>
    <message>
        <source>Your move has been taken back. Try again, with more help.</source>
        <translation>你这一步已撤回。再试一次，这回会有更多帮助。</translation>
    </message>
</context>
<context>
    <name>ninefold::Presenter</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日 · %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>The date of a daily puzzle, as a format for QLocale::toString().</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>难度值 %1</translation>
    </message>
    <message>
        <source>The hardest step of this puzzle rates %1 on Sudoku Explainer’s scale, which runs from 1 to about 12.</source>
        <translation>按 Sudoku Explainer 的标准（从 1 到 12 左右），这道题最难的一步为 %1。</translation>
    </message>
</context>
<context>
    <name>ninefold::Program</name>
    <message>
        <source>A calm Sudoku game that teaches.</source>
        <translation>一款清爽、能边玩边学的数独游戏。</translation>
    </message>
    <message>
        <source>A file, or a puzzle written out, to play or print.</source>
        <translation>要玩或要打印的文件，或直接写出的题目。</translation>
    </message>
    <message>
        <source>Give one file or one puzzle. See ninefold --help.</source>
        <translation>请只给出一个文件或一道题目。参见 ninefold --help。</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>ninefold::PuzzleImport</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No puzzle was loaded</source>
        <translation>未能载入题目</translation>
    </message>
    <message>
        <source>Point out the grid…</source>
        <translation>指出盘面的位置…</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>You have already started this puzzle</source>
        <translation>这道题你已经做过一部分</translation>
    </message>
    <message>
        <source>Here is your game, as you left it.</source>
        <translation>已恢复上次的进度。</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>No digit is repeated, but the grid cannot be completed. Check that it was copied correctly.</source>
        <translation>没有重复的数字，但盘面无法填完。请检查是否抄错。</translation>
    </message>
    <message>
        <source>That puzzle has no solution</source>
        <translation>这道题无解</translation>
    </message>
    <message>
        <source>Copy that address</source>
        <translation>复制该地址</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Open it in a browser, copy all the text that it shows, and paste that here.</source>
        <translation>请在浏览器中打开它，复制显示的全部文字，再粘贴到这里。</translation>
    </message>
    <message>
        <source>That is the code of a booklet</source>
        <translation>这是题册编号</translation>
    </message>
    <message>
        <source>Choose Print, then “A booklet”, and paste it there to print or play its puzzles.</source>
        <translation>请选择“打印”，再选“题册”，把它粘贴到那里，即可打印或游玩其中的题目。</translation>
    </message>
</context>
<context>
    <name>ninefold::Rail</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
</context>
<context>
    <name>ninefold::Reminders</name>
    <message>
        <source>How to play %1</source>
        <translation>玩法：%1</translation>
    </message>
    <message>
        <source>Solve one to make it %1 days in a row.</source>
        <translation>解出一道，就能连续 %1 天。</translation>
    </message>
    <message>
        <source>There are new ones every day.</source>
        <translation>每天都有新题目。</translation>
    </message>
    <message>
        <source>See them</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>学这一课</translation>
    </message>
    <message>
        <source>How to play this puzzle</source>
        <translation>本题玩法</translation>
    </message>
    <message>
        <source>Today’s puzzles are waiting</source>
        <translation>今天的题目已经就绪</translation>
    </message>
</context>
<context>
    <name>ninefold::ReplayActivity</name>
    <message>
        <source>Replay at %1</source>
        <translation>回放 · %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The puzzle as it began.</source>
        <translation>题目的初始盘面。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>ninefold::ReviewActivity</name>
    <message>
        <source>That game cannot be reviewed</source>
        <translation>这一局无法复盘</translation>
    </message>
    <message>
        <source>Its moves were deleted, or could not be read. Its result still counts.</source>
        <translation>它的步骤已被删除或无法读取，但成绩仍然有效。</translation>
    </message>
    <message>
        <source>Looking back over your game…</source>
        <translation>正在回顾你的对局…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看讲解</translation>
    </message>
    <message>
        <source>Practice it</source>
        <translation>去练习</translation>
    </message>
</context>
<context>
    <name>ninefold::ReviewChart</name>
    <message>
        <source>How it went</source>
        <translation>本局复盘</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Previous pause or mistake</source>
        <translation>上一处停顿或错误</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>Next pause or mistake</source>
        <translation>下一处停顿或错误</translation>
    </message>
    <message>
        <source>Half of the digits were in at %1, and all at %2.</source>
        <translation>%1 时填完一半，%2 时全部填完。</translation>
    </message>
</context>
<context>
    <name>ninefold::ReviewWords</name>
    <message>
        <source>It has held you up in %1 of your last %2 games.</source>
        <translation>最近 %2 局里，你有 %1 局卡在这个技巧上。</translation>
    </message>
    <message>
        <source>You took a hint.</source>
        <translation>你看了提示。</translation>
    </message>
    <message>
        <source>Your longest pause: %1</source>
        <translation>最长的停顿：%1</translation>
    </message>
    <message>
        <source>A pause of %1</source>
        <translation>停顿了 %1</translation>
    </message>
    <message>
        <source>No wrong digits</source>
        <translation>没有填错</translation>
    </message>
    <message>
        <source>The moves of this game have no times, so there is no chart.</source>
        <translation>这一局没有记录每步的时间，所以没有图表。</translation>
    </message>
    <message>
        <source>A steady game</source>
        <translation>一气呵成</translation>
    </message>
    <message>
        <source>No long pauses, and no wrong digits.</source>
        <translation>没有长时间停顿，也没有填错。</translation>
    </message>
    <message>
        <source>The wrong %1 in %2 was in your way.</source>
        <translation>%2填错的 %1 挡住了你。</translation>
    </message>
    <message>
        <source>You had removed the note %1 in %2, but still needed it.</source>
        <translation>你删掉了%2的笔记 %1，可它还用得上。</translation>
    </message>
    <message>
        <source>Several solutions were left, so you had to choose one.</source>
        <translation>当时还有多个解，只能任选一个。</translation>
    </message>
    <message>
        <source>The solution was on the board.</source>
        <translation>当时盘面上已经是答案。</translation>
    </message>
    <message>
        <source>None of the techniques that Ninefold knows would have helped.</source>
        <translation>Ninefold 会的技巧在这里都用不上。</translation>
    </message>
    <message>
        <source>A wrong %1</source>
        <translation>填错的 %1</translation>
    </message>
    <message>
        <source>It went into %1 at %2, and stood for %3.</source>
        <translation>%2 时填在%1，过了 %3 才改掉。</translation>
    </message>
    <message numerus="yes">
        <source>It went into %1, and stood for %n move(s).</source>
        <translation>
            <numerusform>它填在%1，过了 %n 步才改掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next digit was %1 steps away, and the hardest of them was %2.</source>
        <extracomment>%2 is a technique.</extracomment>
        <translation>当时离下一个数字还有 %1 步，其中最难的是%2。</translation>
    </message>
    <message>
        <source>You had struck the set %1 in the cage at %2, but still needed it.</source>
        <translation>你划掉了%2所在笼的组合 %1，可它还用得上。</translation>
    </message>
    <message>
        <source>The easiest step there was %1.</source>
        <translation>当时最简单的一步是%1。</translation>
    </message>
    <message>
        <source>It went into %1 at %2, and you mended it at once.</source>
        <translation>它在 %2 被填入%1，你随即改正了。</translation>
    </message>
    <message>
        <source>The clues that were wholly out of the fog led no further.</source>
        <translation>完全露出迷雾的线索已推不出更多。</translation>
    </message>
    <message>
        <source>Ninefold does not know this puzzle’s rules, so it cannot say what would have helped.</source>
        <translation>Ninefold 不了解这道题的规则，所以说不出当时什么会有帮助。</translation>
    </message>
</context>
<context>
    <name>ninefold::RuleCard</name>
    <message>
        <source>In %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This digit breaks a rule</source>
        <translation>这个数字违反了规则</translation>
    </message>
    <message>
        <source>On the whole board</source>
        <translation>全盘规则</translation>
    </message>
    <message>
        <source>Rules at this cell</source>
        <translation>本格的规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The rules:</source>
        <translation>规则：</translation>
    </message>
</context>
<context>
    <name>ninefold::ScanCommand</name>
    <message>
        <source>Read the puzzle in each picture given, and print it as JSON.</source>
        <translation>识别每张图片中的题目，并以 JSON 输出。</translation>
    </message>
    <message>
        <source>--scan takes one or more pictures, and no other option.</source>
        <translation>--scan 需要一张或多张图片，且不能与其他选项同用。</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>无法写出结果。</translation>
    </message>
</context>
<context>
    <name>ninefold::ScrollingDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ninefold::Session</name>
    <message>
        <source>Lift the fog?</source>
        <translation>要揭开迷雾吗？</translation>
    </message>
    <message>
        <source>Make shows all of the puzzle.</source>
        <translation>“出题”会显示整道题。</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
</context>
<context>
    <name>ninefold::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>In fixed places</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Corner and center marks</source>
        <translation>角标与中心标记</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不标出</translation>
    </message>
    <message>
        <source>Digits that clash</source>
        <translation>冲突的数字</translation>
    </message>
    <message>
        <source>Every mistake</source>
        <translation>所有错误</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>显示计时(&amp;K)</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <translation>游戏辅助</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>轻松模式(&amp;R)</translation>
    </message>
    <message>
        <source>Shows clashes, and writes the notes for you.</source>
        <translation>标出冲突，并为你写好笔记。</translation>
    </message>
    <message>
        <source>&amp;Flag as I type</source>
        <translation>输入时标记(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Auto notes</source>
        <translation>自动笔记(&amp;A)</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>外观与语言</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>填写</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>A digit clears the n&amp;otes that it rules out</source>
        <translation>填入数字时清除被它排除的笔记(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Digit first</source>
        <translation>先选数字(&amp;D)</translation>
    </message>
    <message>
        <source>With the mouse, choose a digit, then its cells.</source>
        <translation>用鼠标先选数字，再点格子。</translation>
    </message>
    <message>
        <source>E&amp;xpert tools</source>
        <translation>高手工具(&amp;X)</translation>
    </message>
    <message>
        <source>Colors, links, filters, the rating and All Steps.</source>
        <translation>颜色、链、筛选、难度分和全部步骤。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>&amp;Glow and celebrate</source>
        <translation>发光与庆祝动画(&amp;G)</translation>
    </message>
    <message>
        <source>Animates a finished row, column, box or digit, and a win.</source>
        <translation>填完一行、一列、一宫或一个数字，以及获胜时播放动画。</translation>
    </message>
    <message>
        <source>Shade the cursor’s row, column and &amp;box</source>
        <translation>高亮光标所在的行、列、宫(&amp;B)</translation>
    </message>
    <message>
        <source>New games begin with them.</source>
        <translation>新游戏开始时即开启。</translation>
    </message>
</context>
<context>
    <name>ninefold::ShelfPane</name>
    <message>
        <source>Kind of puzzle</source>
        <translation>题目类型</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>未能删除</translation>
    </message>
    <message>
        <source>The file of saved games cannot be changed now.</source>
        <translation>目前无法修改存档文件。</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>%1 selected.</source>
        <extracomment>%1 is a number of games or drafts, such as &quot;3 games&quot;.</extracomment>
        <translation>已选中 %1。</translation>
    </message>
    <message>
        <source>%1 waiting. Hold Ctrl or Shift to select several.</source>
        <translation>共有 %1。按住 Ctrl 或 Shift 可以多选。</translation>
    </message>
</context>
<context>
    <name>ninefold::SidePanel</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>ninefold::StepList</name>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
</context>
<context>
    <name>ninefold::StepListing</name>
    <message numerus="yes">
        <source>%n singles</source>
        <translation>
            <numerusform>%n 步基础填数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cage combinations</source>
        <translation>
            <numerusform>%n 步笼内组合</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps %1 to %2: %3</source>
        <translation>第 %1 至 %2 步：%3</translation>
    </message>
    <message>
        <source>Step %1, the hardest. %2</source>
        <translation>第 %1 步，最难的一步。%2</translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <translation>第 %1 步。%2</translation>
    </message>
    <message>
        <source>hardest</source>
        <translation>最难</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n steps</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>
            <numerusform>%1：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps of the solution</source>
        <translation>解题步骤</translation>
    </message>
    <message>
        <source>Steps available now</source>
        <translation>现在可走的步骤</translation>
    </message>
    <message numerus="yes">
        <source>%n steps; the hardest is step %1</source>
        <translation>
            <numerusform>共 %n 步，第 %1 步最难</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching… %1 so far</source>
        <translation>正在寻找… 已有 %1 步</translation>
    </message>
    <message>
        <source>Fix this first</source>
        <translation>先改正这里</translation>
    </message>
    <message numerus="yes">
        <source>%n steps are available now</source>
        <translation>
            <numerusform>现在有 %n 步可走</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::SumCard</name>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%n 格之和为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>总和：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sum: %1 + %n empty cell(s)</source>
        <translation>
            <numerusform>总和：%1 + %n 个空白格</numerusform>
        </translation>
    </message>
    <message>
        <source>Only whole cages and digits are added up.</source>
        <translation>只计入完整的笼和已填的数字。</translation>
    </message>
    <message>
        <source>No set fits, so there is a mistake on the board.</source>
        <translation>没有一种组合成立，说明盘面上有错误。</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) still fit.</source>
        <translation>
            <numerusform>还有 %n 种组合可能成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>To strike a set, click it or press K.</source>
        <translation>点击或按 K 可划掉一种组合。</translation>
    </message>
    <message>
        <source>No set is left, so there is a mistake on the board or in what you struck.</source>
        <translation>一种组合也不剩，说明盘面上有错误，或者有组合划错了。</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) fit. They are listed once digits or notes have narrowed them down.</source>
        <translation>
            <numerusform>有 %n 种组合可能成立。等数字或笔记缩小了范围，就会在这里列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes make no set yet.</source>
        <translation>你的笔记还凑不成任何组合。</translation>
    </message>
    <message>
        <source>All of them make %1, which leaves %2.</source>
        <translation>这些格子之和为 %1，所以还剩 %2。</translation>
    </message>
</context>
<context>
    <name>ninefold::TimesCard</name>
    <message>
        <source>Kind and level</source>
        <translation>类型和难度</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A kind and a level, such as Killer, Hard</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>共 %L2 局，完成 %L1 局</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>lately %1, which is %2 faster</source>
        <translation>最近 %1，快了 %2</translation>
    </message>
    <message>
        <source>lately %1</source>
        <translation>最近 %1</translation>
    </message>
    <message>
        <source>Once you have solved two new or daily puzzles like this without help, you will see here how your times change.</source>
        <translation>独立解出两道这样的新题或每日题后，这里会显示你的用时变化。</translation>
    </message>
</context>
<context>
    <name>ninefold::TimesChart</name>
    <message>
        <source>Latest times</source>
        <translation>最近用时</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>ninefold::TodayPage</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>回到今天</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>The heading of the Today page, as a format for QLocale::toString().</extracomment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>ddd d MMMM yyyy</source>
        <extracomment>The same for a day of another year.</extracomment>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>已连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve one to start a streak</source>
        <translation>完成一题，开始连续记录</translation>
    </message>
    <message>
        <source>Hide calendar</source>
        <translation>收起日历</translation>
    </message>
    <message>
        <source>Solve %1’s to keep your streak</source>
        <extracomment>%1 is a weekday.</extracomment>
        <translation>补做%1的题，即可延续连胜</translation>
    </message>
</context>
<context>
    <name>ninefold::TrialActivity</name>
    <message>
        <source>Back to Make</source>
        <translation>返回出题</translation>
    </message>
    <message>
        <source>Testing your draft</source>
        <translation>正在试玩草稿</translation>
    </message>
    <message>
        <source>This game is not saved, and counts for nothing.</source>
        <translation>这一局不会保存，也不计入统计。</translation>
    </message>
    <message>
        <source>A test is not saved</source>
        <translation>试做不会保存</translation>
    </message>
</context>
<context>
    <name>ninefold::TutorialActivity</name>
    <message>
        <source>Skip the lesson</source>
        <translation>跳过入门课</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>开始做题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Small digits are only notes</source>
        <translation>小数字只是笔记</translation>
    </message>
    <message>
        <source>Choose Digit, above the pad, to write your answer.</source>
        <translation>请在数字键上方选“数字”，再填答案。</translation>
    </message>
    <message>
        <source>The %1 does not go there</source>
        <translation>%1 不能填在那里</translation>
    </message>
    <message>
        <source>Look at the shaded cells again, or press Hint.</source>
        <translation>再看看有底色的格子，或按“提示”。</translation>
    </message>
    <message>
        <source>The %1 goes in the cell with the blue frame</source>
        <translation>%1 填在带蓝框的格子里</translation>
    </message>
    <message>
        <source>This step is about the cell with the blue frame</source>
        <translation>这一步讲的是带蓝框的格子</translation>
    </message>
</context>
<context>
    <name>ninefold::TutorialWords</name>
    <message>
        <source>The shaded cells already have the digit %1. Count from 1 to 9 to find the one that is missing, and enter it over the %1.</source>
        <translation>涂色的格子里已经有 %1 了。从 1 数到 9，找出缺少的数字，用它替换 %1。</translation>
    </message>
    <message>
        <source>Every row holds 1 to 9</source>
        <translation>每行都有 1 到 9</translation>
    </message>
    <message>
        <source>The shaded row is missing only its %1. Click the empty cell, or reach it with the arrow keys. Then type %1, or press it on the pad.</source>
        <translation>涂色的这一行只缺 %1。点击空白格，或用方向键移过去，然后输入 %1，或点击数字面板上的 %1。</translation>
    </message>
    <message>
        <source>So does every column</source>
        <translation>每列也一样</translation>
    </message>
    <message>
        <source>Right. Which digit is missing from the shaded column? Put it in the empty cell.</source>
        <translation>填对了。涂色的这一列缺哪个数字？把它填进空白格。</translation>
    </message>
    <message>
        <source>And every box</source>
        <translation>每宫也一样</translation>
    </message>
    <message>
        <source>A box is nine cells inside thick lines. Finish the shaded one, and you have used all three rules.</source>
        <translation>粗线围住的九格叫一宫。填完涂色的这一宫，三条规则你就都用过了。</translation>
    </message>
    <message>
        <source>Find the only place</source>
        <translation>找出唯一的位置</translation>
    </message>
    <message>
        <source>The shaded box needs the digit %1. Two of its columns already have one, which rules out the crossed cells. Put the %1 in the cell that is left.</source>
        <translation>涂色的宫还缺 %1。穿过它的两列里已经有 %1，所以打叉的格子都不能填。把 %1 填进剩下的那一格。</translation>
    </message>
    <message>
        <source>Not sure? Take notes</source>
        <translation>拿不准？先记笔记</translation>
    </message>
    <message>
        <source>Now make a mistake</source>
        <translation>故意错一次</translation>
    </message>
    <message>
        <source>Check your work</source>
        <translation>检查一下</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>改回来</translation>
    </message>
    <message>
        <source>Stuck? Ask for a hint</source>
        <translation>卡住了？看看提示</translation>
    </message>
    <message>
        <source>Press Hint, or the H key. It tells you a little more each time. At the end, choose Apply.</source>
        <translation>点击“提示”，或按 H 键。每按一次，就多告诉你一点。最后选择“应用”。</translation>
    </message>
    <message>
        <source>You never need to guess. But try it once, to see what happens: put the %1 in the shaded cell.</source>
        <translation>解数独从不需要猜。不过可以试一次，看看会怎样：在着色的格子里填入 %1。</translation>
    </message>
    <message>
        <source>Is the digit in the shaded cell right? Press Check, or the Enter key.</source>
        <translation>着色格子里的数字对吗？按“检查”或 Enter 键。</translation>
    </message>
    <message>
        <source>The digit with the red corner is wrong. Press Undo, or Erase.</source>
        <translation>带红角的数字是错的。按“撤销”或“擦除”。</translation>
    </message>
    <message>
        <source>The shaded cell could be %1 or %2. Press both. Note is now chosen above the pad, so they go in small. Shift + digit also writes a note.</source>
        <translation>着色的格子可能是 %1 或 %2。把两个都按一下。数字键盘上方已选中“笔记”，所以它们会写成小字。Shift + 数字也能写笔记。</translation>
    </message>
    <message>
        <source>You’re ready</source>
        <translation>可以开始了</translation>
    </message>
    <message>
        <source>That’s all there is to it. F1 shows the rules and keys whenever you want them.</source>
        <translation>就这么简单。随时按 F1 可以查看规则和按键。</translation>
    </message>
</context>
<context>
    <name>ninefold::WaitingActivity</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ninefold::WelcomeActivity</name>
    <message>
        <source>Welcome to Ninefold</source>
        <translation>欢迎来到 Ninefold</translation>
    </message>
    <message>
        <source>New to Sudoku? Learn it in two minutes, or just start playing.</source>
        <translation>第一次玩数独？花两分钟学会它，或者直接开始。</translation>
    </message>
    <message>
        <source>Relaxed is on. Settings can turn it off.</source>
        <translation>轻松模式已开启，可在设置中关闭。</translation>
    </message>
    <message>
        <source>Relaxed shows clashes, and writes the notes for you.</source>
        <translation>轻松模式会标出冲突，并替你写好笔记。</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教我玩</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>轻松模式</translation>
    </message>
    <message>
        <source>Start with a small puzzle</source>
        <translation>从小盘面开始</translation>
    </message>
</context>
<context>
    <name>ninefold::WholePuzzleActivity</name>
    <message>
        <source>Solve this puzzle to finish the lesson. It needs %1, and nothing harder. Hints are allowed.</source>
        <translation>解出这道题，这一课就学完了。它要用到%1，不需要更难的技巧。可以看提示。</translation>
    </message>
    <message>
        <source>To see the candidates, turn on Auto notes.</source>
        <translation>想看候选数，可以打开“自动笔记”。</translation>
    </message>
    <message>
        <source>The whole puzzle</source>
        <translation>整题</translation>
    </message>
    <message>
        <source>Last part</source>
        <translation>最后一关</translation>
    </message>
    <message>
        <source>This is no longer a test</source>
        <translation>这道题不再算作测验</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>重新测验</translation>
    </message>
    <message>
        <source>Solve this on your own</source>
        <translation>独立解出这道题</translation>
    </message>
    <message>
        <source>Your settings flag a wrong digit at once, which counts as help.</source>
        <translation>按你的设置，填错的数字会立即标出，这也算用了帮助。</translation>
    </message>
    <message>
        <source>You may put a mistake right yourself.</source>
        <translation>填错了可以自己改正。</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>我需要帮助</translation>
    </message>
    <message>
        <source>End the test?</source>
        <translation>结束测验吗？</translation>
    </message>
    <message>
        <source>Hints and Check then work, but this puzzle no longer passes the chapter.</source>
        <translation>结束后可以用提示和检查，但解出这道题不再算通过本章。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束测验</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续测验</translation>
    </message>
    <message>
        <source>Hints and Check now work, so this puzzle cannot pass the chapter. You can still finish it, and take a new test whenever you want.</source>
        <translation>现在可以用提示和检查了，所以这道题不能用来通过本章。你仍然可以把它做完，也可以随时重新测验。</translation>
    </message>
    <message>
        <source>If you do, you pass the chapter. Hints and Check are off, and notes are allowed.</source>
        <translation>解出即可通过本章。不能用提示和检查，但可以记笔记。</translation>
    </message>
</context>
<context>
    <name>ninefold::WinActivity</name>
    <message>
        <source>This is the solution</source>
        <translation>这是答案</translation>
    </message>
    <message>
        <source>Undo takes you back to your own game.</source>
        <translation>撤销即可回到你自己的进度。</translation>
    </message>
    <message>
        <source>This grid is complete</source>
        <translation>盘面已填满</translation>
    </message>
    <message>
        <source>Every digit is right.</source>
        <translation>所有数字都正确。</translation>
    </message>
    <message>
        <source>Your new best time!</source>
        <translation>新的最佳成绩！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>最佳用时</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>daily streak</source>
        <translation>每日连胜</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到我的游戏</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>用时 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Next daily: %1</source>
        <translation>下一道每日题：%1</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>作者的话</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>By your own word</source>
        <translation>由你标记</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Your first result stands</source>
        <translation>以你第一次的成绩为准</translation>
    </message>
</context>
<context>
    <name>ninefold::YearChart</name>
    <message>
        <source>Puzzles solved on each day of the year</source>
        <translation>一年中每天完成的题数</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a number of puzzles, and %2 a number of days.</extracomment>
        <translation>%2里完成了 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
</context>
</TS>
