<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>关于 demine</translation>
    </message>
    <message>
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>扫雷游戏，有经典、多命和 21 点三种玩法。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>基于 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>使用 Qt {version}（LGPL 3 许可）构建。</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>移到行首</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>移到行尾</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>上移一页</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>下移一页</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>翻开，或翻开数字周围</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>标问号</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>翻开周围</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>插旗标为 {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>下一个周围未开完的数字</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>上一个周围未开完的数字</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>朗读周围方块</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>朗读状态</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>按住时透视</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>返回上一局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>种子(&amp;D)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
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
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>概率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>概率（不适用于 21 点）</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>自动扫雷(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>透视(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>插旗模式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>悬停提示(&amp;M)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>记牌器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>排行榜(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>快速存档(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>快速读档(&amp;L)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>粘贴雷区(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>适应窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>欢迎界面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>关于 demine(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>下一处猜测或失误</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>上一处猜测或失误</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>跳到回放开头</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>跳到回放结尾</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>本局数据</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>从这里接手</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>关闭回放</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21 点</translation>
    </message>
    <message>
        <source>No &amp;guessing</source>
        <translation>无猜模式(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>密度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>额外生命(&amp;L)：</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>踩牌(&amp;I)：</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>此尺寸最多可放 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>雷区至少需要两个方块。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>demine 内部出现了错误。</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>本局已保存，你仍可继续游戏。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详情见 {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>本局已结束，原有存档保持不变。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>游戏已保存</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>还没有存档</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>打开游戏</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>游戏、回放和雷区</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>文件会显示地雷的位置。即使不保存为文件，这局游戏也会保留。</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>无法打开拖入的内容</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>游戏另存为</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>无法打开粘贴的内容</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>无法保存 {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine 游戏</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF 回放</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF 雷区</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>文本格式的雷区</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>将这局游戏保存为文件后，它将不计排名。</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>无法打开 {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>没有未完成的游戏</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>这不是 demine 游戏文件。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>该文件由更新版本的 demine 保存。</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>文件在第 {fact} 行中断或损坏。</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>文件已损坏：“{fact}”缺失或有误。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>文件嵌套层级过深。</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>文件超过 {fact} MiB。</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>步数超过 {fact} 步。</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>其中的操作改变了超过 {fact} 个方块。</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <translation>demine 无法写入“{fact}”文件。</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>这不是已知格式的游戏、回放或雷区。</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>无法识别此版本的 {fact} 格式。</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>内容不完整。</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>雷区的尺寸或地雷无效。</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>文件已损坏：无法读取其中的操作。</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>该局使用了 demine 不支持的规则。</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>第 {fact} 行的长度与其他行不同。</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>第 {fact} 行含有不表示方块的字符。</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>无法判断第 {fact} 行是标题、编号还是方块。请删除或更正。</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>无法判断第 {fact} 行的空格是否表示方块。请用点表示空方块。</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>其中的操作得不出所记录的结果。</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>其中只有局面，没有地雷的位置。demine 暂时无法打开。</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>只有 Simon Tatham 的 Mines 能使用此种子。请改用其游戏 ID。</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>第 {fact} 行起是第二个雷区。请逐个打开。</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>尚未布雷。</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>本局无法保存为“{fact}”文件。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>Access to it is denied.</source>
        <translation>访问被拒绝。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>磁盘为只读。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine 无法保存</translation>
    </message>
    <message>
        <source>There is no home folder. You can play on.</source>
        <translation>没有主文件夹。你仍可继续游戏。</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>文件夹已满或为只读。你仍可继续游戏。</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>另一个程序正在使用 {name}。</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>由更新版 demine 保存</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>不会使用 {name}，该文件保持原样。</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <translation>正在检查历史</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>请稍后再试。</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>有文件已损坏</translation>
    </message>
    <message>
        <source>It was set aside as {name}</source>
        <translation>已改名保留为 {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>系统消息：{error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>无法保存本局</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>保留了 {kept} 局游戏。最近的几局可能已丢失。</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>保留了 {kept} 局游戏，丢失了 {lost} 局。</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>已修复损坏的历史</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>尚未保存</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>余牌</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>余雷</translation>
    </message>
    <message>
        <source>Safe left</source>
        <translation>安全格</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln 面旗</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21 点</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>多命</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>翻开所有安全的方块</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>单击方块即可翻开，第一个总是安全的。数字表示周围八个方块中的雷数。只剩下地雷时即获胜。</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>给地雷插旗</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>最上面的 1 只挨着一个未翻开的方块，所以那就是雷。右键单击、长按或在插旗模式下单击即可插旗。</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>翻开周围，加快速度</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>数字周围的旗插齐后，单击该数字即可翻开周围其余方块。中键单击、左右键同时按下或按住 Shift 单击也一样。</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>踩雷即告失败</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>致命的雷显示为圆形，插错的旗会被划掉。“翻开周围”以你插的旗为准，所以插错旗可能引爆地雷。</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>额外生命</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>可在“游戏”菜单中为任意经典雷区设置。每踩一颗雷消耗一条生命，用完后再踩雷，游戏就会结束。</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>踩过的雷会一直显示</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>在翻开周围和计算剩余雷数时，它相当于一面旗。</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>地雷是扑克牌</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>每 13 张牌中，九张分别为 1 至 9 点，四张为 10 点。数字是周围各牌的点数之和。</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>旗带有点数</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>每右键单击一次，点数加一，按住 Shift 则减一；按数字键可直接设定。点数之和等于数字时，即可翻开周围。</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>用中键试探</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>试探会翻开安全的方块，或确认与旗上点数相符的牌，两者都会打勾。若试探的方块插了旗却是安全的，则游戏失败。</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>不要超过 21 点</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>其他情况下翻到牌都算踩牌，牌的点数会计入你的点数。在“游戏”菜单的“踩牌”中可设定何时踩牌不会出局：不可踩牌、仅试探可踩或任意踩牌。</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>使用辅助则不计排名</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>撤销、提示、概率、透视和自动扫雷供学习之用，使用后本局不计排名；重玩、使用种子或雷区代码以及读档也是如此。此时会显示蓝色边框并注明原因。暂停不影响排名。</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>无需猜测的雷区</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>在“游戏”菜单中开启“无猜模式”后，每局都能仅凭推理解开。这类游戏有单独的排行榜。</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV 与效率</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV 是不插旗扫完一局所需的最少点击次数，因此可用每秒 3BV 比较不同雷区的速度。效率是平均每次点击完成的 3BV。</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>运气不好，还是失误？</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>“记录”菜单中的“复盘”会根据当时可知的信息评判每一步。进度条上的标记表示猜测和失误。用“从这里接手”可从任意时刻重新尝试，但不计排名。</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>21 点玩法的评分</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>评分从 1 开始，试探、点数、踩牌、更宽松的踩牌设置、悬停提示和记牌器都会使其降低。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>第一个方块总是安全的。</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>请先撤掉这面旗</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>没有确定的方块</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>标出的方块是最佳选择，风险为 {chance}。</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>未找到确定的方块</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>标出的方块值得一试，风险约为 {chance}。</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>标出的方块看起来风险最低。</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>这面旗插错了</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>这个方块是安全的</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>这个方块是雷</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>这面旗的点数应为 {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>这张牌是 {value} 点</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>这面旗的点数不对</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>这个方块是牌</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>它与空白方块相邻。</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>已知的牌加起来已等于框出的 {clue}。</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>框出的 {clue} 周围的雷已全部确定。</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>只有这样才能凑成框出的 {clue}。</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>框出的 {clue} 周围剩下的方块正好都是雷。</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>由较远的 {other} 可知，较近的 {clue} 的雷不可能全在两者共有的方块中。</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>由较远的 {other} 可知，较近的 {clue} 的雷全在两者共有的方块中。</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>只有这样才符合框出的数字和剩余牌数。</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>只有这样才符合框出的数字和剩余雷数。</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>只有这样才符合剩余牌数。</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>只有这样才符合剩余雷数。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>只有这样才符合框出的 %Ln 个数字。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>经典和多命</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21 点</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>更改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>全部重置(&amp;L)</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>请按下用于“{action}”的键，按 Esc 取消。</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} 是在窗口内导航所必需的按键。</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} 已用于“{action}”。</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>辅助(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>记录(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Blackjack</source>
        <translation>21 点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>无猜模式(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>额外生命(&amp;L)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>无额外生命</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>踩牌(&amp;H)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>旗的点数</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>试探</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>单击数字时翻开周围(&amp;C)</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>再次标记时将旗变为问号(&amp;Q)</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>交换左右键(&amp;W)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>&amp;Beep when a chord does not add up</source>
        <translation>翻开周围时若旗与数字不符，发出提示音(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>窗口失去焦点时暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>保留游戏历史(&amp;H)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>翻开和获胜时显示动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>方块大小（像素）(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>不计排名：指定了种子</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>不计排名：使用了雷区代码</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>不计排名：重玩了本局</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>不计排名：另一局用过此雷区</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>不计排名：读取了存档</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>不计排名：使用了撤销</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>不计排名：显示或分享了地雷位置</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>不计排名：使用了提示</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <translation>不计排名：查看了概率</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>不计排名：使用了自动扫雷</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>不计排名：最后几步未能保存</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>悬停提示</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>踩牌</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>历史记录已在首选项中关闭。</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>排行榜(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>还没有玩过任何一局。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重玩(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>按列排序(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>“观看”和“重玩”会使这局游戏不计排名，“继续”则不会。</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>已导出到 {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>已恢复 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>退出 demine 之前可以撤销此操作。</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>该局游戏已在窗口中打开。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>要从历史中删除 %Ln 局游戏吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>导出历史</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>No ranked game has been won here yet.</source>
        <translation>这里还没有计入排名的胜局。</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>改名(&amp;N)</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>清空榜单(&amp;T)…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>要从历史中删除“{table}”的 %Ln 局游戏吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Times and win rate over time</source>
        <translation>用时和胜率走势</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}：从 {first} 到 {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>这里还没有计入排名的游戏。</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>不计排名的胜局</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连胜</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>复盘未分析到这一步</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>第 {number}/{total} 步</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>已完成 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键单击</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>翻开周围</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>空白区</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>岛</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>新纪录：{time}，第 {place} 名</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>只有试探（{key}）踩到牌才能继续</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>你赢了，用时 {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>试探失误，用时 {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>踩到雷了，用时 {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>{points} 点爆牌，用时 {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>踩到牌了，用时 {time}</translation>
    </message>
    <message>
        <source>{speed} 3BV/s</source>
        <translation>{speed} 3BV/s</translation>
    </message>
    <message>
        <source>3BV {value}</source>
        <translation>3BV {value}</translation>
    </message>
    <message>
        <source>{share} efficiency</source>
        <translation>效率 {share}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <translation>半副牌</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>一副牌</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>两副牌</translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>不可踩牌</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>仅试探可踩</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>任意踩牌</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <translation>
            <numerusform>%Ln 条额外生命</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>这既不是种子（如 7 或 7@3,3），也不是雷区代码。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>种子是 0 到 {most} 之间的整数。</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>种子的起始方块不在此雷区内。</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>雷区代码不完整。</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>雷区代码已损坏：校验和不匹配。</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>此雷区代码来自更新版本的 demine。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>用种子或雷区代码开局</translation>
    </message>
    <message>
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>代码自带规则。种子则按此规则布雷：{rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>并非由种子生成</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>雷区代码</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>走出第一步时才会布雷</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>计入排名期间隐藏</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>显示后，这局游戏将不计排名。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>No odds in Blackjack</source>
        <translation>21 点玩法不提供概率</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>牌的组合太多，无法计算。提示仍然可用。</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>单击或按任意键即可停止。</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自动扫雷</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>正在生成无猜雷区…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>未找到无猜雷区</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>请换个方块，或减少雷数。</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>普通雷区</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>正在计算概率…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <translation>左上：{state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>上方：{state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>右上：{state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <translation>左侧：{state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>右侧：{state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>左下：{state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>下方：{state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>右下：{state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <translation>
            <numerusform>剩余 %Ln 个安全方块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has covered neighbours</source>
        <translation>所有数字周围都没有未翻开的方块</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>新游戏：{rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>已重做</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>翻开了 %Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>旗与数字不符</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>插旗模式已开启</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>插旗模式已关闭</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <translation>
            <numerusform>多插了 %Ln 面旗</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>剩余 %Ln 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>剩余 %Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <translation>点数：{points}，上限 {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>剩余 %Ln 条生命</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the parts of what a screen reader says: a comma, with the space that it needs.</extracomment>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden while paused</source>
        <translation>暂停时隐藏</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>起始方块</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>已暴露的雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>致命的雷</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>已插旗标为 {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}，试探安全</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>已确认的 {value} 点牌</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>踩中的 {value} 点牌</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>{value} 点牌</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>致命的 {value} 点牌</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>试探了插错的旗而失败</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>{truth} 点牌，错标为 {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}，已被提示框出</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}，确定安全</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}，确定危险</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}，最佳选择</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}，风险约为 {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}，风险为 {chance}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <translation>{state}，底下是{mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}，第 {row} 行，第 {column} 列</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>从下一局起生效</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>翻开</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>翻开周围</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>插旗模式</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>插旗模式：单击即可插旗</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>此雷区没有安全起点</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>翻开的第一个方块就可能是雷。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>单击雷区或按 {key} 继续。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last} 插旗 · {guess} 或中键试探</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>总计 {clue} · 已标 {claimed} · 多出 {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>总计 {clue} · 已标 {claimed} · 还差 {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>标问号</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>经典</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>{value} 点牌：共 {total} 张，已标 {claimed} 张，标多了</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>{value} 点牌：共 {total} 张，已标 {claimed} 张</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <translation>记牌器</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} 秒</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>确定无误的操作</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>被迫猜测</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>踩中可推出的雷</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>未分析的操作</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>旗插在确定的雷上</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>确定安全</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>本可推出这个方块是雷</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>旗插对了，但只有 {chance} 的把握</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>旗插错了，当时是雷的概率为 {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>本可推出有一面旗插错了</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>这些旗不可能全对</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>不必要的猜测：风险 {chance}，当时有安全方块</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>猜测：风险 {chance}，未找到确定的方块</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>被迫猜测：风险 {chance}，已是最低</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>被迫猜测：风险 {chance}，最低为 {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>标出的方块当时最安全。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>单击或按任意键开始</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>翻开所有没有雷的方块。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>多命</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>失误一次或几次也能继续。</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21 点</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>地雷是扑克牌，不要超过 21 点。</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>翻开方块。第一个总是安全的。</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>给地雷插旗。</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>单击数字</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>旗插齐后，翻开周围其余方块。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>雷区</translation>
    </message>
</context>
</TS>
