<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>空格</translation>
    </message>
    <message>
        <source>flagged as wrong</source>
        <translation>已标为错误</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>候选数 %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>角标 %1</translation>
    </message>
    <message>
        <source>center notes %1</source>
        <translation>中标 %1</translation>
    </message>
    <message>
        <source>color %1</source>
        <translation>颜色 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::Card</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ninefold::Commands</name>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未能导出</translation>
    </message>
</context>
<context>
    <name>ninefold::Dealer</name>
    <message>
        <source>Practice: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>This technique is the next step here. Can you find it? Hint shows where to look.</source>
        <translation>下一步正好用到这个技巧。你能找到吗？“提示”会告诉你该看哪里。</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
</context>
<context>
    <name>ninefold::Dialogs</name>
    <message>
        <source>Open a Puzzle</source>
        <translation>打开题目</translation>
    </message>
    <message>
        <source>That game is gone</source>
        <translation>这局游戏已不存在</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>它已在另一个窗口中被删除。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>About Ninefold</source>
        <translation>关于 Ninefold</translation>
    </message>
    <message>
        <source>A calm Sudoku game that teaches. It works offline, and your games stay on this computer. Free software under the MIT license.</source>
        <translation>一款安静而善于教学的数独游戏。它离线运行，你的对局只保存在这台电脑上。本程序是采用 MIT 许可证的自由软件。</translation>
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
</context>
<context>
    <name>ninefold::HelpDialog</name>
    <message>
        <source>Rules and Keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 once. You never need to guess, and your game is saved with every move.</source>
        <translation>填满盘面，使每一行、每一列和每个 3×3 的宫都恰好含有 1 到 9。你不需要猜测，每走一步都会自动保存。</translation>
    </message>
    <message>
        <source>Write in the current mode; the same digit again clears it</source>
        <translation>按当前模式填写；再按同一数字即可清除</translation>
    </message>
    <message>
        <source>Shift or Ctrl + digit</source>
        <translation>Shift 或 Ctrl + 数字</translation>
    </message>
    <message>
        <source>Note; with corner and center marks, Shift is corner and Ctrl center</source>
        <translation>记候选数；使用角标与中标时，Shift 为角标，Ctrl 为中标</translation>
    </message>
    <message>
        <source>Ctrl + Shift + digit</source>
        <translation>Ctrl + Shift + 数字</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Alt + digit</source>
        <translation>Alt + 数字</translation>
    </message>
    <message>
        <source>Highlight that digit everywhere</source>
        <translation>在全盘突出显示该数字</translation>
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
        <source>Digit, corner, center and color mode; these four keys go by position</source>
        <translation>数字、角标、中标和颜色模式；这四个键按位置识别</translation>
    </message>
    <message>
        <source>Erase the digit, then the notes, then the color</source>
        <translation>依次擦除数字、笔记和颜色</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move; with Shift, extend the selection; with Ctrl, to an empty cell</source>
        <translation>移动；加 Shift 扩大选区；加 Ctrl 跳到空格</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>选中所有格子</translation>
    </message>
    <message>
        <source>Check; while a hint is open, apply it</source>
        <translation>检查；显示提示时则应用提示</translation>
    </message>
    <message>
        <source>Hint; again for more</source>
        <translation>提示；再按一次了解更多</translation>
    </message>
    <message>
        <source>Back and forward in a hint or a walk-through</source>
        <translation>在提示或逐步讲解中后退、前进</translation>
    </message>
    <message>
        <source>Close the hint, or deselect</source>
        <translation>关闭提示，或取消选择</translation>
    </message>
    <message>
        <source>Fill notes</source>
        <translation>填入候选数</translation>
    </message>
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
        <translation>重做</translation>
    </message>
    <message>
        <source>New game; enter a puzzle; unfinished games</source>
        <translation>新游戏；输入题目；未完成的游戏</translation>
    </message>
    <message>
        <source>Open a file; its list of puzzles; export; print</source>
        <translation>打开文件；文件中的题目列表；导出；打印</translation>
    </message>
    <message>
        <source>Copy the digits as a line; paste a puzzle</source>
        <translation>把盘面数字复制为一行；粘贴题目</translation>
    </message>
    <message>
        <source>Leave the board for the panel</source>
        <translation>从盘面移到侧栏</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This help; full screen; quit</source>
        <translation>本帮助；全屏；退出</translation>
    </message>
</context>
<context>
    <name>ninefold::Keeper</name>
    <message>
        <source>Your saved games in %1 come from a newer Ninefold and are left untouched. Games played here are not saved.</source>
        <translation>%1 中的存档来自更新版本的 Ninefold，已原样保留。在这里玩的游戏不会保存。</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1 (%2). You can play on: saving resumes as soon as it can.</source>
        <translation>无法把游戏保存到 %1（%2）。你可以继续玩，一旦可以写入就会恢复保存。</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. It is kept as %1, and a new one has been started.</source>
        <translation>存档文件已损坏，现已另存为 %1，并新建了一个存档。</translation>
    </message>
</context>
<context>
    <name>ninefold::Loader</name>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>No puzzle was loaded</source>
        <translation>未能载入题目</translation>
    </message>
    <message>
        <source>That puzzle has no solution</source>
        <translation>这道题无解</translation>
    </message>
    <message>
        <source>No two digits clash, but the grid cannot be completed. One of them may have been copied wrongly.</source>
        <translation>数字之间没有直接冲突，但盘面无法填完。可能有一个数字抄错了。</translation>
    </message>
    <message>
        <source>Mend it…</source>
        <translation>修改题目…</translation>
    </message>
</context>
<context>
    <name>ninefold::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>New Game at &amp;Level</source>
        <translation>按难度开始新游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle</source>
        <translation>每日一题(&amp;D)</translation>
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
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Enter a Puzzle…</source>
        <translation>输入题目(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games…</source>
        <translation>未完成的游戏(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Puzzle L&amp;ist…</source>
        <translation>题目列表(&amp;I)…</translation>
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
        <source>&amp;Statistics…</source>
        <translation>统计(&amp;S)…</translation>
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
        <translation>重做(&amp;R)</translation>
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
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fill Notes</source>
        <translation>填入候选数(&amp;F)</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>全选(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Digit First, Then Cells</source>
        <translation>先选数字，再点格子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Show the &amp;Clock</source>
        <translation>显示计时(&amp;C)</translation>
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
        <source>&amp;Learn and Practice…</source>
        <translation>学习与练习(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>规则与按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Ninefold</source>
        <translation>关于 Ninefold(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ninefold::Messages</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <translation>中标</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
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
        <source>The digit %1 stands twice in %2: at %3 and at %4.</source>
        <translation>数字 %1 在%2出现了两次：%3和%4。</translation>
    </message>
</context>
<context>
    <name>ninefold::Presenter</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The number is the puzzle's rating on Sudoku Explainer's scale.</source>
        <translation>这个数是本题按 Sudoku Explainer 标准得出的难度分。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clock is stopped and the board is hidden.</source>
        <translation>计时已停止，盘面已隐藏。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>ninefold::Program</name>
    <message>
        <source>A calm Sudoku game that teaches.</source>
        <translation>一款安静而善于教学的数独游戏。</translation>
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
    <name>ninefold::Referee</name>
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
    <message>
        <source>Each of them fits one of this puzzle's solutions, but no solution has them all.</source>
        <translation>每个数字都符合本题的某一个解，但没有一个解同时包含它们。</translation>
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
        <source>This grid is complete</source>
        <translation>盘面已填满</translation>
    </message>
    <message>
        <source>Every row, column and box is right.</source>
        <translation>每一行、每一列、每一宫都正确。</translation>
    </message>
    <message>
        <source>This is the solution</source>
        <translation>这就是答案</translation>
    </message>
    <message>
        <source>Undo takes you back to your own game.</source>
        <translation>撤销即可回到你自己的进度。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>You finished in %1, with some help.</source>
        <translation>你借助了一些帮助，用时 %1。</translation>
    </message>
    <message>
        <source>You finished in %1: your best time at this level.</source>
        <translation>用时 %1，这是你在该难度的最好成绩。</translation>
    </message>
    <message>
        <source>Well done. You finished in %1.</source>
        <translation>做得好！用时 %1。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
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
        <source>This puzzle has several solutions</source>
        <translation>这道题有多个解</translation>
    </message>
    <message>
        <source>Logic alone will not finish it. You can still play: any grid that follows the rules wins.</source>
        <translation>单靠推理无法做完。你仍然可以玩：任何符合规则的填法都算完成。</translation>
    </message>
</context>
<context>
    <name>ninefold::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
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
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>笔记(&amp;N)：</translation>
    </message>
    <message>
        <source>In fixed places</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Corner and center marks</source>
        <translation>角标与中标</translation>
    </message>
    <message>
        <source>&amp;Flag as I type:</source>
        <translation>输入时标出(&amp;F)：</translation>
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
        <source>Placing a digit clears it from neighbo&amp;ring notes</source>
        <translation>填入数字时，从同行、同列、同宫的笔记中删去它(&amp;R)</translation>
    </message>
    <message>
        <source>With the mouse, choose the &amp;digit first, then the cells</source>
        <translation>用鼠标时先选数字，再点格子(&amp;D)</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>显示计时(&amp;K)</translation>
    </message>
</context>
<context>
    <name>ninefold::ShelfDialog</name>
    <message>
        <source>Unfinished Games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>恢复(&amp;B)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评级</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>还剩 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting.</source>
        <translation>
            <numerusform>有 %n 局等你继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>When you start another puzzle, the one you leave waits here.</source>
        <translation>开始另一道题时，没做完的那一局会留在这里。</translation>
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
        <translation>重做</translation>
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
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
</context>
<context>
    <name>ninefold::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>玩过</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>独立完成</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助帮助</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Games with a hint, a shown solution or a flagged mistake count as solved with help, and set no times. A streak is days in a row with a win.</source>
        <translation>用过提示、看过答案或被标出过错误的对局算作“借助帮助”，不计入用时。连续天数指每天都有完成记录的天数。</translation>
    </message>
</context>
<context>
    <name>ninefold::TimesChart</name>
    <message>
        <source>Latest times</source>
        <translation>最近用时</translation>
    </message>
    <message>
        <source>Your times at this level will appear here.</source>
        <translation>你在该难度的用时会显示在这里。</translation>
    </message>
    <message>
        <source>Dashed: the median, %1</source>
        <translation>虚线：中位数 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::Tutor</name>
    <message>
        <source>Looking for the next step…</source>
        <translation>正在寻找下一步…</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>正在推导解法…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>再多说一些</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Each link</source>
        <translation>逐环讲解</translation>
    </message>
    <message>
        <source>Learn more</source>
        <translation>了解更多</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
</TS>
