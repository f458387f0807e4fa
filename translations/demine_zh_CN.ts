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
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>带有提示、回放和 21 点玩法的扫雷游戏。</translation>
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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>没有长时间停顿</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln 次无效点击</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>下一次无效点击（{number}/{total}）</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern}（漏看）</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>停顿 {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>它没有改变任何东西。</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>它用在了后来拔掉的旗上。</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>一次无效点击</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>节奏：已解决的 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>与另一局比较</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>你的最佳</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>你的次佳</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>每颗雷都是一张 1 到 10 点的牌，数字是周围各牌之和。</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>是否需要猜</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>第一次点击</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>踩到牌时</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>逻辑可难可易，全看盘面。</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>每次只看一个数字就够了。</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>有些地方要同时看两个数字，但不会更多。</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>有一两处要看至少三个数字，或剩余雷数。</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>至少三处要看三个或更多数字，或剩余雷数。</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>翻开一片</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>第一个方块和它周围都是安全的。</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>与世界排名规则一样，只有第一个方块是安全的。</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>地雷随机分布，有时可能需要猜。</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>没有可证明安全的方块时，你的猜测总是安全的。</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>牌随机分布，有时可能需要猜。</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>从第一次单击起，每个盘面都能只靠推理解开。</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>额外生命</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>减少额外生命</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>增加额外生命</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>踩到 %Ln 颗雷后仍可继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>踩到一颗雷，游戏就结束。</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意大小</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>最快 {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>还没赢过</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>跟着引导玩一局</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>只要一分钟</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>下一课：{lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln 处失误待重做</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>已完成 {share} 的课程</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>课程和题目</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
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
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>试探</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>插旗标为 {value}</translation>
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
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>移到行首</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>移到行尾</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>上移一页</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>下移一页</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>翻开方块或数字周围的方块</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>插旗或撤旗</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>标上或去掉问号</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>翻开数字周围的方块（双击）</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>下一个未完成的数字</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>上一个未完成的数字</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>朗读周围的方块</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>朗读整行</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>朗读计数器</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>选择游戏(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>今日盘面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>返回未完成的游戏(&amp;U)</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>种子和盘面代码(&amp;D)…</translation>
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
        <extracomment>Take back the last move.</extracomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>概率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>概率（不适用于 21 点）</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>自动扫雷(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>透视地雷(&amp;P)</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>牌值求和(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>你的失误(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>新手引导(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>最快时间(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>进步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>导入对局(&amp;I)…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>快速保存(&amp;S)</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>快速读取(&amp;K)</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>粘贴盘面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>在旁边显示统计(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>插旗模式(&amp;F)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>记牌器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>观看回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>打开(&amp;O)…</translation>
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
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>紧凑窗口(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>显示计时器(&amp;K)</translation>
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
        <source>&amp;About demine</source>
        <translation>关于 demine(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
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
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>查看证明</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>从这里接手</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>下一局(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>上一局(&amp;V)</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>关闭回放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>扫雷</translation>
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
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>地雷占比(&amp;S)：</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}：</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>此盘面最多可放 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>盘面至少需要两个方块。</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>额外生命(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>今日盘面</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>{date} 的盘面</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>不靠帮助、首次尝试就获胜，即可延续连胜。</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>这个盘面仍可以玩，但不计入连胜。</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>用时 {time} 获胜，但不是在当天。</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>重试后获胜。</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>第一次尝试还没结束。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>连胜 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>还没有连胜</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>最长：%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>已获胜，明天再来</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>结果已复制</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>可以粘贴到任何消息里，不会泄露盘面。</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>用时 {time} 后失败，已翻开盘面的 {share}。</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>首次尝试即获胜，用时 {time}。</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>借助帮助获胜，用时 {time}。</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>每天所有人都玩同一个盘面，而且不需要猜。盘面从周一到周日逐渐变大。</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>选择统计项</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>其中有些数值会泄露盘面，所以要等对局结束才显示。</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Said by a screen reader: the name of a figure, such as &quot;Clicks&quot;, and its value.
----------
Also a figure&apos;s name and the sentence that explains it.</extracomment>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <extracomment>Said by a screen reader, before how far each of the two in a race has come.</extracomment>
        <translation>已解决 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>时间</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>从翻开第一个方块起的时间。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>预计时间</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>按同样的节奏扫完整个盘面所需的时间。</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>不插旗扫清这个盘面所需的最少点击数。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>你的速度：每秒完成多少次必需的点击。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>不插旗所需的点击数除以你实际的点击数。</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>你的全部点击，包括没有效果的。</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>点击/秒</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>你每秒点击的次数，不论是否有用。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>用来翻开一个方块的点击。</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>用来插旗或拔旗的点击。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>点击数字以翻开周围方块的次数。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>翻开了方块或给雷插了旗的点击所占的比例。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐率</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>去掉无效点击后你的效率。</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>已知所有雷时，插旗扫清这个盘面大约所需的最少点击数。</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>人类 ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>像人一样从空白区域向外推进时，插旗扫清这个盘面大约所需的最少点击数。</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>在入门、中级和高级之间通用的速度分数。</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>时间除以速度，两者兼顾；越低越好。</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>路径</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>指针在盘面上移动的距离，每个方块计 16。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>所有猜测都猜对的概率：没猜过是 100%，踩雷是 0%。</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>无旗</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>是否全程没有给任何雷插旗。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>盘面上的空白区域，每片点一下就能翻开。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>岛</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>不挨着任何空白区域的数字群。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>本局已结束。之前的存档保持不变。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>还没有可读取的存档</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>在游戏中使用“快速保存”，之后就能用“快速读取”恢复。</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>游戏已保存</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>打开游戏</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>游戏、回放和盘面</translation>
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
        <translation>MBF 盘面</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>文本格式的盘面</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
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
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>文件会透露地雷的位置。demine 会自动保存游戏，不用这个文件也能在以后继续。</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>无法打开 {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>这不是 demine 游戏文件。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>该文件由更新版本的 demine 保存。</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>文件已损坏：“{fact}”缺失或有误。</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>文件的第 {fact} 行不完整或已损坏。</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>文件已损坏：数据嵌套过深。</translation>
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
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine 无法写入“{fact}”文件。</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>这不是已知格式的游戏、回放或盘面。</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>无法识别此版本的 {fact} 格式。</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>文件不完整：缺少结尾部分。</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>其中的盘面大小或地雷分布无效。</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>这局游戏使用了 demine 不支持的规则。</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>第 {fact} 行含有不代表方块的字符。</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>第 {fact} 行既可能是标题，也可能是一行方块。请删除或修正该行。</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>第 {fact} 行的空格既可能是方块，也可能是间隔。请用英文句点表示空白方块。</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>其中只有数字而没有地雷位置，demine 无法打开。</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>没有写明雷数。请加一行，例如“mines: 10”。</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>此种子只适用于 Simon Tatham 的 Mines。请改从那里复制游戏 ID。</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>其中只有盘面，没有任何操作。</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>这个存档还没结束。打开它即可继续。</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>盘面还没有布雷。请先翻开一个方块。</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>本局无法存为“{fact}”文件。请选择其他类型。</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>你没有访问它的权限。</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>找不到主文件夹。你仍可继续游戏。</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>磁盘已满或为只读。你仍可继续游戏。</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>有文件来自更新版本的 demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>此版本无法使用 {name}，未对它做任何改动。</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>已将它保留为 {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>无法保存本局</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>已恢复 {kept} 局。最近的几局可能已丢失。</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>已恢复 {kept} 局，丢失 {lost} 局。</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>文件已损坏：无法读取其中的操作。</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>第 {fact} 行的长度与其他行不同。</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>其中的操作得不出所记录的结果。</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>第 {fact} 行起是第二个盘面。请逐个打开。</translation>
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
        <source>Another program is using {name}.</source>
        <translation>另一个程序正在使用 {name}。</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>正在检查历史记录</translation>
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
        <source>The system says: {error}</source>
        <translation>系统消息：{error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>已修复损坏的历史记录</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>没有未完成的游戏</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>烧脑</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>地狱</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>先试试更简单的方块</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>你扫清了盘面</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>操作就这些。现在可以正式玩一局，或者通过课程了解数字还能告诉你什么。</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>正式玩一局</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>第一课</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>现在扫完这个盘面</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>给数字指出的雷插旗，翻开其余方块。这里不会输。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>小心，那是雷</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>那里不用插旗</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>翻开一个方块</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>有些方块下藏着雷。翻开其余所有方块就赢了。</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>给雷插旗</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>数字表示周围八个方块中的雷数。带框的 1 只挨着一个未翻开的方块，那就是它的雷。</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>翻开安全的方块</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>带框的 1 的雷已经在旗下了，所以它挨着的另一个方块是安全的。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>一次翻开多个</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>这个新的 1 也挨着旗，所以它的其他方块都安全。用“翻开周围”一步就能全部翻开。</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>带框数字的旗已经插齐，所以周围其他方块都安全。</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>带框数字周围未翻开的方块全都是雷。</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>在带框的数字上按 {key}。</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>在标出的方块上按 {key}。</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>轻点带框的数字。</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>长按标出的方块。</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>轻点标出的方块。</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>单击带框的数字。</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>左右键同时单击带框的数字。</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>右键单击标出的方块。</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>单击标出的方块。</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>按 {key} 可给方块插旗。</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>长按方块即可插旗。</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>单击方块即可插旗。</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>右键单击方块即可插旗。</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>移动键：{left}、{right}、{up}、{down}</translation>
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
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>剩余方块</translation>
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
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21 点</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>基本规则</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>排名</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>翻开所有没有雷的方块</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>单击方块即可翻开，第一个总是安全的。数字表示周围八个方块中有几颗雷，空白方块的周围没有雷。翻开所有安全的方块就赢了。</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>最上面的 1 只挨着一个未翻开的方块，所以那就是雷。右键单击即可插旗，也可以开启插旗模式后单击。在触摸屏上请长按。</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>翻开数字周围的方块</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>给数字周围的雷都插上旗后，单击该数字即可翻开周围其余的方块。按中键或同时按左右键也一样。竞速玩家把这叫作“双击”。</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>翻开地雷，游戏就结束</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>这时盘面会显示所有地雷，并划掉插错的旗。单击数字时以你插的旗为准，所以插错的旗可能导致翻开地雷。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>卡住了怎么办</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>“提示”会先指出该看哪里，再逐步讲解这一步。“学习”菜单里有新手引导、简短的课程，以及根据你自己的失误生成的题目。</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>使用屏幕阅读器游玩</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>普通盘面有时需要猜。在公平规则下，没有可证明安全的方块时，猜测总是安全的，永远无法判断的二选一也是如此。其他的猜测仍凭运气，而数字指出的雷始终是雷。</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>每个盘面都能靠数字解开。你还可以选择逻辑的难度，从每次只看一个数字，到需要三个或更多数字。每种规则都有各自的最快时间。</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>踩雷后继续玩</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>选择游戏时可以添加额外生命。每踩到一颗雷就消耗一条。用完后再踩雷，游戏就结束。</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>踩过的雷会一直显示</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>不必给它插旗。在计算剩余雷数和翻开数字周围的方块时，它都算作一面旗。</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>地雷是扑克牌</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>每张牌为 1 到 10 点。和真正的扑克牌一样，10 点牌的数量是其他每种牌的四倍。数字是周围各牌之和。翻开所有没有牌的方块就赢了。</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>给牌插旗并标上牌值</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>右键单击未翻开的牌并选择牌值，或者指向它并键入牌值（10 按 0）。当周围各旗之和等于数字时，单击该数字即可翻开周围其余的方块。</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>没把握时就试探</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>用中键单击未翻开的方块或按 G 即可试探。如果没插旗的方块确实安全，或旗上的牌值正确，它就会被打上勾。如果插了旗的方块其实是安全的，你就输了。</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>踩牌</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>翻开一张牌，或试探它时判断有误，就算踩牌。如果规则允许这次踩牌，牌值会计入你的点数，只要不超过 21 点就能继续。你可以选择允许哪些踩牌：</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>哪些对局计入最快时间</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>只有计入排名的对局才会上榜。使用撤销、提示、概率、透视或自动扫雷后，本局就不计排名。重玩的、读取的，以及用种子或盘面代码开始的游戏也是如此。这时会出现蓝色边框，并注明原因。暂停不影响排名。</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV 是不插旗扫完一个盘面所需的最少点击次数。用每秒 3BV 可以比较你在难易不同的盘面上的速度。效率是已完成的 3BV 除以你的点击次数。</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>当时能看出来吗？</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>一局结束后，选择“复盘”可以查看每一步能从数字看出什么。滑块上的标记是你的猜测和失误。选择“从这里接手”可以从任意一步重新尝试，但不计排名。</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>21 点的胜局按折算时间排名，即用时 ×（2 − 评分）。评分从 1 开始，每次试探、每次踩牌和每个点数都会使它降低。允许更多种踩牌，或开启牌值求和、记牌器，评分也会更低。</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>给地雷插旗</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>少靠运气</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>方向键会逐个朗读方块，按 {reveal} 翻开，按 {flag} 插旗。按 {around} 朗读周围的方块，按 {number} 跳到下一个未完成的数字，按 {status} 朗读消息和计数器。每按一次 {hint}，就会多读出一部分提示，并说明行和列。按 Tab 键可移到盘面下方的按钮。按 {row} 朗读整行。</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV 与效率</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>21 点玩法的评分</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>翻开的第一个方块总是安全的。</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>这次可以放心猜</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>没有可证明安全的方块，所以公平规则会保护你。翻开标出的方块。</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>只能猜了</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>标出的方块是最佳选择，有雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>标出的方块最有利于获胜，尽管它有雷的概率为 {chance}，而最低的为 {lowest}。</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>没有找到安全的方块</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>标出的方块值得一猜，有雷的概率约为 {chance}。</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>标出的方块看起来最不可能是牌。</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>空白方块周围的方块都是安全的。</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>框出的 {number} 周围，已知的牌加起来正好是这个数。</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>假如……？</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>数牌</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>多个数字</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>高亮区域的数字表明有一面旗插错了。</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>高亮区域的数字能推出一个安全的方块。你能找到吗？</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>高亮区域的数字能推出一张牌。你能找到吗？</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>高亮区域的数字能推出一颗雷。你能找到吗？</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>比较剩余的牌和未翻开的方块。</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>比较剩余的雷和未翻开的方块。</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>比较带框数字还需要的雷和整个盘面剩余的雷。</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>从带框的数字中减去已知的雷，再比较剩下的。</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>比较带框的数字。哪些未翻开的方块是它们共有的？</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>框出的 {number} 周围的牌只有这样才能凑出这个数。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>否则框出的数字就与剩余的牌对不上。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>否则框出的数字就与剩余雷数对不上。</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>否则盘面上的牌就会过多或过少。</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>否则盘面上的雷就会过多或过少。</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>否则框出的数字就无法成立。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>否则框出的数字就无法同时成立。</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>标出的方块是安全的。</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>标出的方块是雷。</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>标出的牌值为 {value}。</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>标出的旗数值不对。</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>标出的方块是牌。</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>插旗 {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>拔掉旗</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>全部插旗</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>试探</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>拔旗并翻开</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>全部翻开</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>翻开</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>练一练</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>查看进步(&amp;P)</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>把其他程序的回放加入历史记录。在这里选择，或拖到这个窗口上。已有的对局不会重复添加。</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>选择文件(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>撤回(&amp;T)…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>对局和回放</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>正在查找文件…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>已读文件：{done}/{total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>撤回</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>要从历史记录中移除导入的 %Ln 局吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>你的文件保持原样，可以再次导入。</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>可以关闭这个窗口去玩，导入会继续。</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>导入已停止。再导入一次即可添加其余部分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>跳过了 %Ln 个重复项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>略过了 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>没有导入新的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>已导入 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>勾选你用过的名字，这些对局就会计入你的进步。</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>（无名）</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>已略过(&amp;L)</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>这些文件中没有得到对局。文件未被改动。</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>导入记录(&amp;I)</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>撤回一次导入，即可从历史记录中移除其对局。</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>获胜的对局未能保存为文件</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>按键的适用范围</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>扫雷</translation>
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
        <source>&amp;Change Key</source>
        <translation>更改按键(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>添加按键(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>移除按键(&amp;R)</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>请按下“{action}”的新按键，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} 用于在窗口中移动。请选择其他按键。</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} 已用于“{action}”。请先在那里将它移除。</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>全部重置(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>学习</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>翻开、插旗和翻开周围</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>你的第一局</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>没有要复习的，但仍可以练习。</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>复习课程里学过的内容。</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>练习</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>来自你的对局的 %Ln 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>对局中漏看的地方会在这里变成题目。</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>要重置进度吗？</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>你的课程进度、答题记录和水平分将被永久清除。对局和最快时间会保留。</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>下一课。已完成 {done}/{total}。</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>从这里开始。一课大约一分钟。</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>你的水平：{rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>高级对局中，每 100 处单靠一个数字解不开的地方，你大约能解开这么多。</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>有 %Ln 个定式该复习了。</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>已完成</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>正确率 {share}</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>通常 {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>已完成 {done}/{total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>二选一</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>最低概率</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>无安全方块</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>来自你的对局</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>成排的数字</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>插旗后的定式</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>凹口</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>拐角</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>推理链</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>最后的雷</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>必须猜的时候</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>已从备份恢复。最近的作答可能丢失。</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>没有备份，所以将从头开始。</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>学习进度已损坏</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>答对 {right}/{total}</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>独立答对 {right}/{total}</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>本课完成</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>更多题目</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>思路</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>如果数字挨着的未翻开方块数正好等于这个数字，它们就都是雷。插了旗的方块也算未翻开。</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>如果数字的雷已经找齐，它挨着的其他方块都是安全的。</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>一个 1 只挨着两个未翻开的方块，旁边的 1 挨着这两个和第三个。雷在共有的两个里，所以第三个安全。</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>和 1-1 一样，第二个 1 的雷在共有的方块里。它的其他方块不论多少都安全。</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>1 和 2 共有的方块里最多一颗雷。此外 2 只挨着一个未翻开的方块，所以第二颗雷就在那里。</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>因为有 1，共有的方块里最多一颗雷。如果较大的数字因此需要其余所有方块，它们就都是雷。</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>沿着墙，2 外侧的方块是雷。2 的另一颗雷也挨着 1，所以 1 外侧的方块安全。</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>较大的数字独有的方块全是雷，还有一颗在它与 1 共有的方块里。所以 1 外侧的方块安全。</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>这是两边各一个 1-2。雷在两个 1 的前面，2 前面的方块安全。</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>两端各是一个 1-2。雷在两个 2 的前面，1 前面的方块安全。</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>两个 2 都需要 1 唯一的那颗雷，所以它在 1 的前面。2 前面的方块安全。</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>从每个数字减去已知的雷再看。各挨着一面旗的两个 2，其实就是 1-1。</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>挨着一面旗的 3 只还差两颗雷。在 1 旁边就构成 1-2。</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>较长的定式也会藏在旗后。2-3-2 的每个数字各减一颗已知的雷，就剩下 1-2-1。</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>1 位于墙的凹口里。它后面的 1 需要凹口左边或右边有一颗雷。两个 1 都挨着这颗雷，所以前方的方块安全。</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>两个 1 隔着一对未翻开的方块相对。其中一个 1 不挨着别的未翻开方块，所以两者的雷就在这一对里，其余都安全。</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>两个 1 共有三个方块。其中一个 1 不挨着别的未翻开方块，所以两者的雷就在这三个里，其余都安全。</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>在拐角处，每个 1 最多与 3 共用一颗雷。第三颗在角上，两个 1 外侧的方块安全。</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>同样是猜，风险也有高低。1 周围未翻开的方块多、2 周围的少，就猜 1 旁边的。</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>这个凹口深一格。里面的 1 与后面的 1 共用一颗雷，所以它的其他方块都安全。</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 和 1 共有三个方块。2 独有的方块只有一个，所以那里是雷，另一颗与 1 共用。1 独有的方块都安全。</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 和 2 共有三个方块。3 独有的方块只有一个，所以那里是雷，另两颗与 2 共用。2 独有的方块都安全。</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 和 2 共有三个方块。4 独有的方块只有两个，所以都是雷，另两颗与 2 共用。2 独有的方块都安全。</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>凹口里的 2 与 1 共有两侧的方块。2 独有的只有一个，所以那里是雷，另一颗与 1 共用。1 独有的方块都安全。</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>在拐角处，外侧的两个 2 必定各有一颗雷挨着中间的 2。这就凑够两颗了，所以角上安全。</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>2 挨着两对方块，每对都挨着一个 1，最多一颗雷。所以每对正好一颗，两个 1 的其他方块都安全。</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>正好有一颗雷的一对方块可以当作一面旗。从附近的数字减去它，就剩下更简单的定式。</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>一个数字的结论是下一个数字的线索。逐个推下去，直到某个数字有多余的方块。</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>快结束时看看还剩几颗雷。如果它们必须全在数字周围，不挨着数字的方块就都安全。</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>数字可能允许两种布雷方式，雷数一多一少。剩余雷数会告诉你哪种是对的。</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>两个方块中有一个是雷，再翻开任何方块也分不出是哪个。等也没用，不如马上猜。</translation>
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
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>无额外生命</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>成绩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>盘面(&amp;B)</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>规则(&amp;L)</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>打开和保存(&amp;S)</translation>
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
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>翻开方块</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>翻开周围</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>试探</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>撤旗</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>必须猜：低于 100 的都安全</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>有雷的概率（%）</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>每个未翻开的方块都显示有雷的概率。绿色的 0 表示安全，深红色的 100 表示是雷。介于两者之间时，颜色越深越危险。~ 表示估计值。</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} 定式</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>隐藏的 {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>凹口（{name}）</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>三角（{name}）</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>{name} 拐角</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>方块刚好够</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>已满的数字</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>推理链</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>组合</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>旗上的牌值</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>其中的数字互相矛盾。</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>其中的数字与雷数不符。</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>这个局面不可能出现</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>局面</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>局面：雷的位置未知</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>这里不能翻开方块</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>你可以插旗、查看概率或请求提示。</translation>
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
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>单击数字时翻开周围的方块(&amp;C)</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>右键单击旗时将它变为问号(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>切换到其他窗口时暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>保留游戏和用时的历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>显示动画(&amp;A)</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>单击数字时给周围的雷插旗（最快时间单独排名）(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>淡化已完成的数字(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>单击的数字与周围旗数不符时发出提示音(&amp;B)</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>一局结束后</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>在结果中显示 3BV、速度和效率(&amp;3)</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>失败后单击盘面即开始下一局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>每次获胜都保存为文件(&amp;S)</translation>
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
        <source>Board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>方块大小（像素）(&amp;S)：</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>文件夹(&amp;O)：</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>保存获胜对局的文件夹</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>你在那里的旗插错了。</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>未经证明的旗不算。</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>带框：{squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>圆点：{squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>条纹：{squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>此情况下是雷：{squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>此情况下安全：{squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>不安全：{squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>安全：{squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>标出：{squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>一组条纹方块，{count}：{squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>虚线框里：{squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>第 {top} 至 {bottom} 行，第 {left} 至 {right} 列</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>第 {row} 行第 {column} 列</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>以及另外 %Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>第 {step}/{steps} 步</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>看哪里</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>空白方块周围没有雷。</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>则安全</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>则 %Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>安全</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>共 %Ln 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>至少 {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>最多 {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>每个带框数字周围，未翻开的方块数都刚好等于雷数。</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>每个带框数字各自给出一组带标签方块里的雷数。</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>所以带“!”的方块是雷。</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>所以带“!”的方块都是雷。</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>所以打勾的方块是安全的。</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>所以打勾的方块都是安全的。</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>若是雷</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>若安全</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>假设这个方块是雷，看看会怎样。</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>假设这个方块安全，看看会怎样。</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>但这样盘面上的雷就太多了。</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>但这样盘面上的雷就太少了。</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>但这样一来，这个 {number} 周围的雷就太多了。</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>但这样一来，这个 {number} 的雷就凑不齐了。</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>假设不成立。</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>这个 {number} 已经挨着 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>这个 {number} 只挨着 %Ln 个未翻开的方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>这个 {number} 还差 %Ln 颗雷，而且只剩 %Ln 个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>这个 {number} 还差 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>这个 {number} 需要 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>这个 {number} 还差 %Ln 颗雷，圆点方块里有 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>这个 {number} 还差 %Ln 颗雷，圆点方块里最多 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>这个 {number} 还差 %Ln 颗雷，圆点方块里至少 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>盘面上的雷已经全部找到。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>整个盘面还剩 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>整个盘面还剩 %Ln 颗雷，圆点方块里有 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>整个盘面还剩 %Ln 颗雷，圆点方块里最多 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>整个盘面还剩 %Ln 颗雷，圆点方块里至少 {taken} 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>所以条纹方块里正好有 {count} 颗。</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>所以条纹方块里最多 {count} 颗。</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>它的其他方块只容得下 {others} 颗，所以条纹方块里至少 {count} 颗。</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>虚线框里有 %Ln 颗雷，这个 {number} 挨着其中 {inside} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>虚线框里至少有 %Ln 颗雷，这个 {number} 只能挨着其中 {inside} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>虚线框里最多有 %Ln 颗雷，这个 {number} 必须挨着其中 {inside} 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>所以条纹方块里至少 {count} 颗。</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>那么条纹方块就是雷。</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>那么条纹方块就都是雷。</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>那么条纹方块就是安全的。</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>那么条纹方块就都是安全的。</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>请插旗作答</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>除打勾的方块外，再找一个安全的方块。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>翻开一个能由数字证明安全的方块。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>找出二选一</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>找出最值得猜的方块</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>哪里是确定的？</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>找出安全的方块</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>找出一颗雷</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>没有安全的方块。翻开一个任何数字都无法判断的方块。</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>没有安全的方块。翻开有雷概率最低的方块。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>翻开一个能由数字推出安全的方块。蒙对的不算。</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>找一个能由数字推出是雷的方块，给它插旗。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>根据数字，翻开一个必定安全的方块，或给必定是雷的方块插旗。蒙对的不算。</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>来自你的{board}对局</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>你在这里猜了，但数字能证明另一个方块安全。</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>你在这里翻开了数字已指出的雷。</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>你在这里相信了插错的旗。它已被拔掉。</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>你在这里想了 {time}。现在能更快看出来吗？</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>正确</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>借助提示答对</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没对</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>其实有安全的方块。</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>没错，但有一颗雷是能确定的。给它插旗。</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>数字证明那个方块是安全的。</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>数字证明那个方块是雷。</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>那个方块有雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>带框的方块概率相同，而且再翻开任何方块也无法区分它们。</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>每个未翻开的方块都显示有雷的概率，最低的带框。</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>这里没有确定的方块。每个未翻开的方块都显示有雷的概率。</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>那一局已不在历史记录中</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>竞速打成平手</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln 点 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>你以 {gap} 的优势获胜</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>回放以 {gap} 的优势获胜</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>不计排名：指定了种子</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>不计排名：使用了盘面代码</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>不计排名：重玩了本局</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>不计排名：此盘面玩了两次</translation>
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
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>不计排名：查看了概率</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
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
        <source>unranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>你不得不猜，只是运气不好。</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>漏看安全方块</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>数字已指出安全的方块，你却猜了。</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>翻开已知的雷</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>数字已表明你翻开的方块是雷。</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>你翻开了数字的周围，但有一面旗插错了。</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>导入</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>牌值求和</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>原因</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>折算时间</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>评分</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>踩牌</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* 这个盘面所需的点击太少，不符合玩家排名对 3BV 至少为 {least} 的要求。</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>任何人输入此种子都会得到相同的盘面。</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>成绩</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>目前不会保留新的对局。请在首选项中开启历史记录。</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>最快时间(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>进步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>对局(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>还有 %Ln 局待分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>玩一局，它就会列在这里。</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>重玩此局(&amp;R)</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>按列排序(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>选择“继续”，本局仍计入排名。观看回放或重玩则不计排名。</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>已导出到 {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>已导出到 {name}，其中 %Ln 局尚未分析。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>已恢复 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>没有符合这些筛选条件的对局。</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>退出 demine 之前可以撤销此操作。</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>那局游戏已在某个 demine 窗口中打开。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>要从历史记录中删除 %Ln 局游戏吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>最快时间</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>折算时间越短越好，它等于用时 ×（2 − 评分）。评分从 1 开始，试探、踩牌和更简单的选项都会使它降低。</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>更改名字(&amp;N)</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>排序</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>清空表格(&amp;C)…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>各 3BV 的最佳</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>不用提示和撤销在这种盘面上赢一局，你的用时就会列在这里。</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>要同时查看导入的对局，请更改“在此玩的”筛选。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>要从历史记录中删除“{table}”的 %Ln 局游戏吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>获胜对局图表</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>当时的最佳</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>每局有这项数值的胜利都会是这里的一个点。</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}：从 {first} 到 {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>用左右键选择一局，按回车打开回放。</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>输掉一局时，原因会统计在这里。</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>你用上一个定式要多久。选一个来练习。</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>这些对局中还没有发现定式。</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>你漏看一个定式的次数。选一个来练习。</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>这些对局中没有发现漏看的定式。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>只有“不得不猜”是无法避免的。选一个原因来复盘。</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>不用提示和撤销在这种盘面上玩几局，这里就会画出你的进步。</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>导入的对局带有你的名字时才计入。</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>图表中的数值</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>你的胜局及趋势</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>显示 {shown}/{all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>单击一个点即可观看那一局。</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>你为什么输</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>你哪里慢</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>你漏看什么</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>今天的对局中你赢了多少。</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>你最近的胜局中，一半比这快，一半比这慢。</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s 中位数</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>效率中位数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>你最近在 demine 中连续赢了多少局。</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>最佳：{value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>这些数值把你最近的 %Ln 局与之前同样多的对局比较。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>玩满 %Ln 局后，这些数值会显示你的变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} 进步 {amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} 退步 {amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>胜率不计导入的对局、借助帮助的对局和过早重开的对局。过早重开指解决不到盘面的 {share} 就离开或在 {time} 内失败。</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{games} 局 {wins} 胜</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>时段</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>旗</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>在此玩的或导入的</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>所有盘面</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>不限插旗</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>最近 %Ln 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>最近 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>有旗</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>在此玩的</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>我的全部对局</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>导入的</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>列表到头了</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>复盘未分析到这一步</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>第 {number}/{total} 步</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>你赢了，用时 {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>本局不计排名，因此不列入最快时间。</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>自动扫雷输了</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>自动扫雷赢了</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>那面旗下没有牌</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到雷了</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>你超过了 21 点</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>你翻开了一张牌</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>试探插了旗的方块时，如果底下没有牌，游戏就会结束。</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>在此规则下，踩到任何牌都会结束游戏。</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>你踩到的牌合计 {points} 点。</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>无论点数多少，这都会结束游戏。用中键或 {key} 试探，踩到牌也能继续。</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>这是你在此盘面的首胜，下次来挑战这个时间吧！</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>你追平了自己的纪录。</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>新纪录！比原纪录快 {gap}。</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>第 2 名：比你的纪录慢 {gap}。</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>第 3 名：比你的纪录慢 {gap}。</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>第 {place} 名：比你的纪录慢 {gap}。</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>比你的纪录慢 {gap}。</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>这是你在此盘面的首胜，评分为 {rating}！</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>综合用时和评分，创下新纪录！你的评分为 {rating}。</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>综合用时和评分，排第 {place} 名。你的评分为 {rating}。</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>你的评分为 {rating}。</translation>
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
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>失去一条生命：还剩 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>等级：{grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>不得不猜：{count} 次</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>不得不猜：至少 {count} 次</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>试试公平规则</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>在公平规则下，这次猜测会是安全的。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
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
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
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
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>不允许踩牌</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>仅试探时允许踩牌</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>始终允许踩牌</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>踩到任何牌都会结束游戏。</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>踩到的每张牌都计入点数，超过 21 点就输。</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>公平</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>无猜模式</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>自动插旗</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>翻开牌会结束游戏。没把握就用“试探”：这样踩牌只增加点数，最多到 21 点。</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>不限逻辑</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>基础逻辑</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>定式逻辑</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>烧脑逻辑</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>地狱逻辑</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln 条额外生命</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>仅首格安全</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>种子是 0 到 {most} 之间的整数。</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>请输入种子（如 7 或 7@3,3），或粘贴完整的盘面代码。</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>此种子的起始方块在盘面之外。请先选择更大的盘面。</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>此盘面代码缺少结尾。请完整复制后重新粘贴。</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>此盘面代码有一部分被改动了。请从原处重新复制。</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>此盘面代码需要更新版本的 demine。</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>把种子或盘面代码发给别人，对方就能玩同一个盘面。</translation>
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
        <translation>用种子或盘面代码开局</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>盘面代码自带大小和规则。种子则按“{rules}”开局。</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>此盘面没有种子</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>请先翻开一个方块</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>它们会透露地雷的位置，显示后本局将不计排名。</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>盘面代码</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>计入排名期间隐藏</translation>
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
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>自动扫雷</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>单击或按任意键即可停止。</translation>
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
    <message>
        <source>Blackjack has no odds</source>
        <translation>21 点玩法不提供概率</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>牌的组合太多，无法计算。试试提示吧。</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>正在生成无猜盘面…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>没有找到无猜盘面</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>请从其他方块开始，或减少雷数。</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>改玩普通盘面</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>没有找到这个等级的盘面</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>如果从这个方块开始，最接近的等级是“{grade}”。</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>玩那个等级</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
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
        <extracomment>The direction, not what remains.</extracomment>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>到第 {column} 列都是{state}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>；</translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>第 {row} 行：{squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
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
        <source>No number has a square left to open around it</source>
        <translation>所有数字周围都没有可翻开的方块了</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>按 {around} 朗读周围的方块，按 {number} 跳到下一个未完成的数字，按 {status} 朗读消息和计数器。</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>按 Tab 键可移到这些按钮：{buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>风险最低：{square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>概率已开启。你会听到每个方块的风险，按 {key} 可朗读风险最低的方块。</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>概率已关闭</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>新游戏：{rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>已撤销一步</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>已重做一步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>给 %Ln 个方块插了旗</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>周围的旗与这个数字不符</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>游戏已继续</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>翻开了 %Ln 个方块</numerusform>
        </translation>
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
        <extracomment>There are more flags on the board than it has mines.</extracomment>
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
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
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
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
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
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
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
        <source>card {value}</source>
        <translation>{value} 点牌</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}，前面的步骤用过</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}，条纹</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}，圆点</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}，最佳选择</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}，此情况下安全</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}，此情况下是雷</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}，在这里操作</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}，正确答案</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}，错误答案</translation>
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
        <source>mine that was hit</source>
        <translation>踩到的雷</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>导致游戏结束的雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>踩到的 {value} 点牌</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>导致游戏结束的 {value} 点牌</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>插错的旗，在此试探导致游戏结束</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}，肯定安全</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}，肯定不安全</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}，已完成</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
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
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>使用提示后本局不计排名</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>需要 {clue} · 已有 {claimed} · 多出 {rest}</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>需要 {clue} · 已有 {claimed} · 还差 {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>插旗模式</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>此盘面没有安全起点</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>翻开的第一个方块就可能是雷。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>单击盘面或按 {key} 继续。</translation>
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
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>这个名字会随本次及以后的胜局显示在最快时间中。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>按住 {key} 可透视地雷</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>这会使本局不计排名，所以短按不起作用。</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>留名</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>即使获胜，今天也不计入连胜。</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>即使获胜，也不会列入最快时间。</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>再按一次 {key} 即可继续。</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>这会使本局不计排名</translation>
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
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>单击任意方块将它翻开。第一个总是安全的。</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>轻点任意方块将它翻开。第一个总是安全的。</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>用方向键移动，按 {reveal} 翻开方块。第一个是安全的。</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>数字表示周围八个方块中有几颗雷。</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>右键单击可给雷插旗。翻开其余所有方块就赢了。</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>长按可给雷插旗。翻开其余所有方块就赢了。</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>按 {flag} 可给雷插旗。翻开其余所有方块就赢了。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>数字周围的旗插齐后，单击它即可翻开周围的方块。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>数字周围的旗插齐后，轻点它即可翻开周围的方块。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>数字周围的旗插齐后，在它上面按 {reveal} 即可翻开周围的方块。</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>右键单击一张牌，可插旗标上牌值。</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>长按一张牌，可插旗标上牌值。</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>按 {first} 到 {last} 可给牌插旗并标上牌值。</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>没把握？用中键单击方块来试探。</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>没把握？长按方块并选择“试探”。</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>没把握？按 {guess} 来试探。</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>插旗模式已开启，现在会插旗而不是翻开方块。</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>这个盘面从标出的方块开始。</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>{value} 点的牌：已插旗或翻开 {claimed} 张，但总共只有 {total} 张</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>{value} 点的牌：共 {total} 张，已插旗或翻开 {claimed} 张</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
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
        <extracomment>Seconds.</extracomment>
        <translation>{number} 秒</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>从数字可知这面旗是对的</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>从数字可知这里安全</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>数字已表明这里是牌</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>从数字可知这里有雷</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>碰巧插对的旗</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>从数字可知有面旗插错了</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>有安全方块却猜了</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>有安全方块，却冒了 {chance} 的风险</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>受规则保护的猜测</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>这一步是猜的</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>这一步只能猜</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>它是对的，但没有找到证明。</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>插对了，但有雷的概率只有 {chance}。</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>它是错的，但没有找到证明。</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>这个方块是安全的，不过当时有雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>这是任何数字都无法判断的二选一。</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>没有可证明安全的方块，所以不得不猜。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>有雷的概率为 {chance}，而标出的方块为 {best}。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>有雷的概率为 {chance}。当时没有更安全的方块。</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>带圆点的旗都未经证明。</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>带圆点的旗未经证明。</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>证明：{pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>为什么</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>这是第一步，你不可能事先知道。</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>数字已表明这里是牌。</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>从数字可以看出这里有雷。</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>数字已表明那面旗是错的。</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>那个数字旁边有一面旗插错了。</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>没能证明这一步，也没找到安全的方块。</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>没能证明这一步。打勾的方块是安全的。</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>那个数字旁有一面旗未能得到证明。</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>有一面旗未经证明，有雷的概率为 {chance}。打勾的方块是安全的。</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>那个数字旁有一面旗未经证明，有雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>有雷的概率为 {chance}。打勾的方块是安全的。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>有雷的概率为 {chance}。当时另有安全的方块。</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>透视或撤销已经固定了这颗雷。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>有雷的概率为 {chance}。没有找到安全的方块。</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>当时只能猜，也没有更安全的方块。有雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>当时只能猜。这里有雷的概率为 {chance}，最安全的方块为 {best}。</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>有风险</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>约 {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>这些旗不可能全对</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>有把握的步数</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>有安全方块时的猜测</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>翻开了从数字可知的雷</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>蒙对的旗</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>第一步及其他没有评判的操作</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>未复盘的步数</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>没找到安全方块时的猜测</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>翻开了数字已指出的牌</translation>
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
