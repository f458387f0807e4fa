<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>demine について</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>ヒント、リプレイ、ブラックジャックも楽しめるマインスイーパーです。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Qt {version}（LGPL 3）を使用しています。</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>時間がかかった所</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>長考なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>無駄なクリック %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>次の無駄なクリック ({number}/{total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (見落とし)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>{time} の長考</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>何も変わりませんでした。</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>あとで外した旗に使われました。</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>無駄なクリック</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>ペース: 解いた 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>別のゲームと比べる</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>自己 2 位</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>地雷は 1～10 点のカードで、数字は周囲のカードの合計です。</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>マインスイーパー</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>運要素</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>論理</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>最初のクリック</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>カードに被弾したとき</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>論理がやさしいか難しいかは、盤面しだいです。</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>数字を 1 つずつ見るだけで解けます。</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>2 つの数字を合わせて見る所もありますが、3 つ以上は要りません。</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>3 つ以上の数字か地雷の残数を使う所が 1〜2 か所あります。</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>3 つ以上の数字か地雷の残数を使う所が 3 か所以上あります。</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>周囲も開く</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>最初のマスとその周囲はすべて安全です。</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>世界ランキングと同じく、最初のマスだけが安全です。</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>地雷はランダムに置かれるため、推測が必要なこともあります。</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>安全と言い切れるマスがないとき、推測は必ず当たります。</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>カードはランダムに置かれるため、推測が必要なこともあります。</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>どの盤面も、最初のクリックから論理だけで解けます。</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>予備ライフ</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>予備ライフを減らす</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>予備ライフを増やす</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>地雷を %Ln 回踏んでも続けられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>地雷を 1 回踏むとゲーム終了です。</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>好きなサイズ</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>カスタム…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>最高 {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>はじめてですか？</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>ガイド付きで遊ぶ</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>1 分で終わります</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>次: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>復習するミス %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>レッスン {share} 完了</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>レッスンと問題</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>予想</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>{value} の旗を立てる</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>押している間だけ透視</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>この盤面を最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>行の先頭へ移動</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>行の末尾へ移動</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>1 ページ上へ移動</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>1 ページ下へ移動</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>マス、または数字の周囲を開く</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>旗を立てる／外す</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>はてなマークを付ける／外す</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>数字の周囲を開く（両クリック）</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>次の未完了の数字へ</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>前の未完了の数字へ</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>周囲のマスを読み上げる</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>行を読み上げる</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>カウンターを読み上げる</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>ゲームを選ぶ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>今日の盤面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>カスタム(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>中断したゲームに戻る(&amp;U)</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>シードと盤面コード(&amp;D)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>設定(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>地雷の確率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>地雷の確率（ブラックジャックでは不可）</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>自動プレイ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>地雷を透視(&amp;P)</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>カードの合計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>練習(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>自分のミス(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>ガイド付きゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>ベストタイム(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>上達(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>ゲーム一覧(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>ゲームを取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>クイックセーブ(&amp;S)</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>クイックロード(&amp;K)</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>盤面を貼り付け(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>統計を横に表示(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>先頭へ</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>旗モード(&amp;F)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>旗の集計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>解析(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>ウィンドウに合わせる(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>コンパクト表示(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>タイムを表示(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine について(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>次の推測かミスへ</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>前の推測かミスへ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>証明を見る</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>競争</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>次のゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>前のゲーム(&amp;V)</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>リプレイを閉じる</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>マインスイーパー</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>地雷の数(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>地雷の割合(&amp;S):</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>この盤面に置ける地雷は %Ln 個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>盤面には 2 マス以上必要です。</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ルール(&amp;R):</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>予備ライフ(&amp;L):</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>{date} の盤面</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>助けなしで 1 回目の挑戦に勝つと、連続記録が伸びます。</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>この盤面も遊べますが、連続記録には入りません。</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>{time} で勝ちましたが、当日ではありません。</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>2 回目以降で勝ちました。</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>1 回目の挑戦が途中です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln 日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>連続記録なし</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>最長: %Ln 日</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>クリア済み。また明日</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>結果をコピーしました</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>メッセージに貼り付けられます。ネタバレにはなりません。</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>{time} で負けました。盤面の {share} を開きました。</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>1 回目の挑戦で勝ちました。タイムは {time} です。</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>助けを借りて {time} で勝ちました。</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>毎日、全員に同じ盤面が出ます。推測は不要です。盤面は月曜から日曜にかけて大きくなります。</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>demine の内部で問題が発生しました。</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>ゲームは保存されています。プレイは続けられます。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細は {path} にあります</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>表示する統計</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>選ぶ…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>盤面のヒントになる数値は、ゲームが終わってから表示します。</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Said by a screen reader: the name of a figure, such as &quot;Clicks&quot;, and its value.
----------
Also a figure&apos;s name and the sentence that explains it.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <extracomment>Said by a screen reader, before how far each of the two in a race has come.</extracomment>
        <translation>解いた 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>最初のマスを開いてからの時間です。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>推定タイム</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>同じペースで盤面全体を解いた場合の時間です。</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>旗なしでこの盤面をクリアする最少クリック数です。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>速さです。必要なクリックを 1 秒に何回分進めたかを表します。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>旗なしで必要なクリック数を、実際のクリック数で割った値です。</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>何も起きなかったものも含めた、すべてのクリックです。</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>クリック/秒</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>役に立ったかどうかによらない、1 秒あたりのクリック数です。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>マスを 1 つ開くためのクリックです。</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>旗を立てたり外したりするためのクリックです。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>両クリック</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>周囲を開くために数字をクリックした回数です。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>マスを開くか地雷に旗を立てた、有効なクリックの割合です。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>無駄なクリックがなかった場合の効率です。</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>地雷をすべて知っている場合に、旗ありでクリアするおおよその最少クリック数です。</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>人間 ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>人のように空白地帯から広げて、旗ありでクリアするおおよその最少クリック数です。</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>入門、中級、上級を同じ尺度で比べられる速さの点数です。</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>タイムを速さで割り、両方を反映した値です。小さいほど良い値です。</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>ポインターが盤面を動いた距離です。1 マスを 16 と数えます。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>すべての推測を切り抜ける確率です。推測なしなら 100%、地雷を踏むと 0% です。</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>旗なし</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>地雷に旗を立てずに遊んだかどうかです。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空白地帯</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>盤面の空白地帯の数です。それぞれ 1 クリックで開きます。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>どの空白地帯にも接しない数字のまとまりの数です。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>このゲームは終了しています。以前のセーブはそのまま残っています。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>保存されませんでした</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>セーブはまだありません</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>プレイ中にクイックセーブすると、クイックロードでそこに戻れます。</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>ゲーム、リプレイ、盤面</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>ドロップした内容を開けません</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>ゲームに名前を付けて保存</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>貼り付けた内容を開けません</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>{name} を保存できません</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine のゲーム</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF リプレイ</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF 盤面</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>テキスト形式の盤面</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>それでも保存</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>このゲームをファイルに保存すると、ランク対象外になります。</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>ファイルを見ると地雷の位置がわかります。ゲームは自動で保存されるので、あとで続けるだけならファイルは不要です。</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>{name} を開けません</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>demine のゲームではありません。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>より新しいバージョンの demine で保存されています。</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>破損しています。「{fact}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>{fact} 行目が不完全か、破損しています。</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>破損しています。データの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>サイズが {fact} MiB を超えています。</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>手数が {fact} を超えています。</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>手順で変化するマスが {fact} 個を超えています。</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine は「{fact}」ファイルを書き出せません。</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>対応形式のゲーム、リプレイ、盤面ではありません。</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>{fact} 形式の未対応のバージョンです。</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>末尾が欠けていて、不完全です。</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>盤面のサイズか地雷の配置が正しくありません。</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>demine にないルールでプレイされています。</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>{fact} 行目に、マスを表さない文字があります。</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>{fact} 行目が見出しかマスの行か判別できません。削除するか修正してください。</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>{fact} 行目のスペースがマスか区切りか判別できません。空白のマスはドットで書いてください。</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>数字だけで地雷の位置がないため、demine では開けません。</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>地雷の数が書かれていません。「mines: 10」のような行を加えてください。</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>このシードは Simon Tatham の Mines 専用です。代わりにゲーム ID をコピーしてください。</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>盤面だけで、手の記録がありません。</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>この保存ゲームは途中です。開くと続きを遊べます。</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>盤面にはまだ地雷がありません。先にマスを開いてください。</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>このゲームは「{fact}」ファイルにできません。別の種類を選んでください。</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>アクセスする権限がありません。</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>ホームフォルダーが見つかりません。プレイは続けられます。</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>ディスクがいっぱいか、読み取り専用です。プレイは続けられます。</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>新しいバージョンのファイルです</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>このバージョンでは {name} を使えないため、変更せずに残してあります。</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>{name} という名前で残してあります</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>このゲームは保存できません</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>{kept} 件のゲームを復元しました。最近のものは失われた可能性があります。</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>{kept} 件のゲームを復元しました。{lost} 件は失われました。</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>破損しています。手順を読み取れません。</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact} 行目の長さがほかの行と違います。</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>手順を再生しても、記録された結果になりません。</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact} 行目から 2 つ目の盤面が始まります。1 つずつ開いてください。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>ファイルまたはフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ディスクは読み取り専用です。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>保存できません</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>別のプログラムが {name} を使用中です。</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>履歴を確認しています</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>少し待ってからもう一度お試しください。</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>ファイルが破損していました</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>システムのメッセージ: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>破損した履歴を修復しました</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>未保存</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>中断したゲームはありません</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>鬼</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>まずは簡単なマスから</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>盤面をクリアしました</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>操作はこれで全部です。本番で遊ぶか、レッスンで数字の読み方をもっと学びましょう。</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>本番で遊ぶ</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>最初のレッスン</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>最後まで解きましょう</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>数字でわかる地雷に旗を立て、残りを開きます。ここでは負けません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>注意、そこは地雷です</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>そこに旗は要りません</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>マスを開く</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>いくつかのマスに地雷があります。ほかを全部開けば勝ちです。</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>地雷に旗を立てる</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>数字は周囲 8 マスの地雷の数です。枠付きの 1 に接する未開放マスは 1 つだけなので、そこが地雷です。</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>安全なマスを開く</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>枠付きの 1 の地雷は旗の下にあります。だから、接しているもう 1 つのマスは安全です。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>まとめて開く</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>この 1 も旗に接しているので、ほかのマスはすべて安全です。「周囲を開く」なら 1 手で開けます。</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>枠付きの数字は旗がそろっているので、周囲のほかのマスは安全です。</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>枠付きの数字の周囲の未開放マスは、すべて地雷です。</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>枠付きの数字で {key} を押します。</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>印のマスで {key} を押します。</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>枠付きの数字をタップします。</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>印のマスを長押しします。</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>印のマスをタップします。</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>枠付きの数字をクリックします。</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>枠付きの数字を両クリックします。</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>印のマスを右クリックします。</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>印のマスをクリックします。</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>{key} を押すと旗を立てられます。</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>マスを長押しすると旗を立てられます。</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>マスをクリックすると旗を立てられます。</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>マスを右クリックすると旗を立てられます。</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>移動キー: {left}、{right}、{up}、{down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>残りマス</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>カード %Ln 枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>地雷 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>旗 %Ln 本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>マインスイーパー</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>基本</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>地雷のないマスをすべて開く</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>マスをクリックすると開きます。最初のマスは必ず安全です。数字は周囲 8 マスにある地雷の数で、空白のマスの周囲に地雷はありません。安全なマスをすべて開けば勝ちです。</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>上の 1 に接する未開放のマスは 1 つだけなので、そこが地雷です。右クリックするか、旗モードをオンにしてクリックすると旗が立ちます。タッチスクリーンでは長押しします。</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>数字の周囲を開く</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>数字の周囲の地雷すべてに旗を立てたら、その数字をクリックすると周囲の残りのマスが開きます。中ボタンや、左右のボタンの同時押しでも同じです。タイムを競う人はこれを「両クリック」と呼びます。</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>地雷を開くとゲーム終了</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>ゲームが終わると盤面にすべての地雷が表示され、間違った旗には取り消し線が付きます。数字のクリックは旗が正しいものとして動くため、間違った旗があると地雷を開いてしまうことがあります。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>行き詰まったら</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>「ヒント」は、まず見るべき場所を示し、次にその手を順を追って説明します。「学習」メニューには、ガイド付きゲーム、短いレッスン、自分のミスから作った問題があります。</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>スクリーンリーダーで遊ぶ</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>普通の盤面では推測が必要なこともあります。フェアルールでは、安全と言い切れるマスがないときの推測と、どうしても決まらない二択は必ず当たります。それ以外の推測は運しだいで、数字でわかる地雷は必ず地雷です。</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>どの盤面も数字だけで解けます。数字 1 つずつで解けるものから、3 つ以上必要なものまで、論理の難しさも選べます。ベストタイムはルールごとに別です。</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>地雷を踏んでも続ける</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>ゲームを選ぶときに予備ライフを追加できます。地雷を踏むたびに 1 つ減り、残っていないときに踏むとゲーム終了です。</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>踏んだ地雷は表示されたまま</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>旗を立てる必要はありません。地雷のカウンターでも、数字の周囲を開くときも、旗として数えられます。</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>地雷はトランプのカード</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>カードは 1～10 点です。本物のトランプと同じく、10 点のカードはほかの 4 倍あります。数字は周囲のカードの合計です。カードのないマスをすべて開けば勝ちです。</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>カードに値付きの旗を立てる</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>未開放のカードを右クリックして値を選ぶか、ポインターを合わせて値を入力します（10 は 0）。周囲の旗の合計が数字と一致したら、その数字をクリックすると周囲の残りのマスが開きます。</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>自信がないときは予想する</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>予想するには、未開放のマスを中ボタンでクリックするか、G キーを押します。旗のないマスが安全だったときや、旗の値がカードと一致したときは正解で、チェックが付きます。旗を立てたマスが安全だった場合は負けです。</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>カードへの被弾</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>カードを開いたり、カードの予想を外したりすると被弾します。許可された被弾ならカードの値が点数に加わり、21 を超えない限り続けられます。どの被弾を許可するかは選べます。</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>ベストタイムに載るゲーム</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>ベストタイムに載るのはランク対象のゲームだけです。「元に戻す」、ヒント、地雷の確率、透視、自動プレイを使うとランク対象外になります。最初からプレイし直したゲーム、ロードしたゲーム、シードや盤面コードで始めたゲームも同じです。その場合は青い枠が付き、理由が表示されます。一時停止してもランク対象のままです。</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV は、旗を使わずに盤面をクリアできる最少のクリック数です。1 秒あたりの 3BV を見れば、易しい盤面と難しい盤面でも速さを比べられます。効率は、消化した 3BV をクリック数で割った値です。</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>見抜けたかを確かめる</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>ゲームのあとで「解析」を選ぶと、それぞれの手で数字から何がわかったかを確認できます。スライダーの印は推測とミスです。「ここからプレイ」を選ぶと、好きな手からランク対象外で再挑戦できます。</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>ブラックジャックの勝利は、補正タイム、つまりタイム ×（2 − 評価）で順位が決まります。評価は 1 から始まり、予想、被弾、点数が増えるたびに下がります。許可する被弾の種類を増やしたり、「カードの合計」や「旗の集計」をオンにしたりしても下がります。</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>地雷に旗を立てる</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>運を減らす</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>矢印キーで各マスを読み上げ、{reveal} で開き、{flag} で旗を立てます。{around} で周囲のマスを読み上げ、{number} で次の未完了の数字へ移動し、{status} でメッセージとカウンターを読み上げます。{hint} を押すたびに、ヒントの続きを行と列とともに読み上げます。Tab キーで盤面の下のボタンに移動できます。{row} で行全体を読み上げます。</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV と効率</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>ブラックジャックの評価</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>ここから始めましょう</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>最初に開くマスは必ず安全です。</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>この推測は安全です</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>安全と言い切れるマスがないので、フェアルールで推測は必ず当たります。印のマスを開きましょう。</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>推測するしかありません</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>印のマスが最善の候補です。地雷の確率は {chance} です。</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>印のマスが勝利への最善手です。地雷の確率は {chance}（最低は {lowest}）です。</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>安全なマスが見つかりません</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>印のマスが有力な候補です。地雷の確率は約 {chance} です。</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>印のマスが、カードの可能性が最も低そうです。</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>空白のマスの隣はすべて安全です。</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>枠の {number} は、周囲の判明したカードだけで合計がぴったり合います。</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>もしも…？</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>カードを数える</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>数字 1 つ</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>複数の数字</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>明るい範囲の数字から、旗の間違いがわかります。</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>明るい範囲の数字から安全なマスがわかります。見つけられますか？</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>明るい範囲の数字からカードがわかります。見つけられますか？</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>明るい範囲の数字から地雷がわかります。見つけられますか？</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>残りのカードと未開放のマスを比べましょう。</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>残りの地雷と未開放のマスを比べましょう。</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>枠付きの数字に必要な地雷の数と、盤面全体の残数を比べましょう。</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>わかっている地雷の数を枠付きの数字から引き、残りを比べましょう。</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>枠付きの数字を比べましょう。共通の未開放マスはどれですか？</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>枠の {number} の合計に合うカードの並びは、ほかにありません。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>そうでないと、枠の数字が残りのカードと合いません。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>そうでないと、枠の数字が残りの地雷の数と合いません。</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>そうでないと、盤面のカードの枚数が合いません。</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>そうでないと、盤面の地雷の数が合いません。</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>そうでないと、枠の数字が成り立ちません。</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>そうでないと、枠の数字のどれかが成り立ちません。</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>印のマスは安全です。</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>印のマスは地雷です。</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>印のカードの値は {value} です。</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>印の旗は値が違います。</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>印のマスはカードです。</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>{value} の旗を立てる</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>旗を外す</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>旗を立てる</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>旗を立てる</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>予想する</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>旗を外して開く</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>まとめて開く</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>練習する</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>ゲームの取り込み</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>上達を見る(&amp;P)</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>ほかのプログラムのリプレイを履歴に加えます。ここで選ぶか、このウィンドウにドロップしてください。同じゲームが重複することはありません。</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>フォルダーを選ぶ(&amp;F)…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>ファイルを選ぶ(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>取り消す(&amp;T)…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>ゲームとリプレイ</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>ファイルを探しています…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>読んだファイル: {done}/{total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>取り消す</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>取り込んだ %Ln 件のゲームを履歴から削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>ファイルはそのまま残るので、また取り込めます。</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>このウィンドウを閉じて遊べます。取り込みは続きます。</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>取り込みを中止しました。もう一度行うと残りが加わります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>重複 %Ln 件を飛ばしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln 個のファイルを除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>新しいゲームはありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln 件のゲームを取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>自分の名前(&amp;N)</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>自分が使った名前にチェックを付けてください。そのゲームが上達に反映されます。</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>除外(&amp;L)</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>これらのファイルにゲームはありませんでした。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>取り込み履歴(&amp;I)</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>取り込みを取り消すと、そのゲームが履歴から消えます。</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>日付</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>取り込み元</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>勝ったゲームをファイルに保存できません</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>キーを使う場面</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>マインスイーパー</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>キーを変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>キーを追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>キーを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>「{action}」の新しいキーを押してください。Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} はウィンドウ内の移動に使います。別のキーを選んでください。</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} は「{action}」に割り当て済みです。先にそちらから削除してください。</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>すべてリセット(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>学習</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>開く、旗を立てる、周囲を開く</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>はじめてのゲーム</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>進み具合をリセット…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>復習の予定はありませんが、練習はできます。</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>レッスンの内容を復習します。</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>練習</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>自分のゲームから %Ln 問。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>ゲームでの見落としが、ここで問題になります。</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>自分のミス</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>進み具合をリセットしますか？</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>レッスン、解答、実力値は完全に消えます。ゲームとベストタイムは残ります。</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>次のレッスンです。{done}/{total} 完了。</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>ここから始めましょう。1 回約 1 分です。</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>実力値: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>上級で数字 1 つでは解けない 100 か所のうち、あなたが解けるおおよその数です。</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>復習する定石が %Ln 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>正答率 {share}</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>普段は {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done}/{total} 完了</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>二択</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>いちばん低い確率</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>安全なマスなし</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>自分のゲームから</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>数字 1 つ</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>数字 2 つ</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>数字の並び</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>旗に隠れた定石</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>くぼみ</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>最後の地雷</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>推測が必要なとき</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>解き直す</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>バックアップから復元しました。最近の解答は失われているかもしれません。</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>バックアップがないため、最初からになります。</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>学習の記録が壊れていました</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{total} 問中 {right} 問正解</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{total} 問中 {right} 問を自力で正解</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>レッスン完了</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>もっと解く</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>考え方</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>見てみる</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>接する未開放マスの数が数字と同じなら、すべて地雷です。旗のあるマスも未開放に数えます。</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>数字の地雷がそろっていれば、接しているほかのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>一方の 1 は 2 マスだけに接し、隣の 1 はその 2 マスと 3 つ目に接します。地雷は共通の 2 マスにあり、3 つ目は安全です。</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>1-1 と同じく、2 つ目の 1 の地雷は共通のマスにあります。ほかのマスは、いくつあっても安全です。</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>1 と 2 の共通のマスに入る地雷は 1 個までです。2 に接する未開放マスはほかに 1 つだけなので、そこが 2 個目の地雷です。</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>1 があるので、共通のマスに入る地雷は 1 個までです。大きい数字に残りのマスがすべて必要なら、全部地雷です。</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>壁沿いでは、2 の先のマスが地雷です。2 のもう 1 個の地雷には 1 も接するので、1 の先は安全です。</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>大きい数字には、自分だけのマス全部と、1 との共通のマス 1 つが必要です。だから 1 の先は安全です。</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>両側から見た 1-2 です。地雷は 2 つの 1 の前にあり、2 の前のマスは安全です。</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>両端が 1-2 です。地雷は 2 つの 2 の前にあり、1 の前のマスは安全です。</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>1 の地雷は 1 個だけで、両方の 2 に必要なので、1 の前にあります。2 の前のマスは安全です。</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>わかっている地雷の数を各数字から引いて見直します。旗 1 本ずつに接する 2 と 2 は、実は 1-1 です。</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>旗 1 本に接する 3 に必要な地雷はあと 2 個です。1 の隣なら 1-2 になります。</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>長い定石も旗に隠れます。2-3-2 の各数字から、わかっている地雷を 1 個ずつ引くと 1-2-1 です。</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>壁のくぼみに 1 があります。後ろの 1 の地雷は、くぼみの左右どちらかです。両方の 1 がその地雷に接するので、前のマスは安全です。</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>2 つの 1 が未開放の 2 マスをはさんでいます。一方の 1 はほかの未開放マスに接しないので、共通の地雷がその 2 マスにあり、残りは安全です。</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>2 つの 1 が 3 マスを共有しています。一方の 1 はほかの未開放マスに接しないので、共通の地雷がその 3 マスにあり、残りは安全です。</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>角の 3 がそれぞれの 1 と共有できる地雷は 1 個までです。3 個目は角にあり、1 の先のマスは安全です。</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>推測の危険度には差があります。未開放マスの多い 1 の隣は、少ない 2 の隣より有利です。</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>1 マス深いくぼみです。奥の 1 は後ろの 1 と地雷が共通なので、ほかのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 と 1 は 3 マスが共通です。2 だけのマスは 1 つなので、そこと 1 の地雷が必要です。1 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 と 2 は 3 マスが共通です。3 だけのマスは 1 つなので、そこと 2 の地雷 2 個が必要です。2 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 と 2 は 3 マスが共通です。4 だけのマスは 2 つなので、そこと 2 の地雷 2 個が必要です。2 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>くぼみの 2 は両側が 1 と共通です。2 だけのマスは 1 つなので、そこと 1 の地雷が必要です。1 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>角では、外側の 2 の地雷が 1 個ずつ、必ず中央の 2 に接します。これで 2 個なので、角は安全です。</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>2 は 2 組のマスに接し、1 があるので各組の地雷は 1 個までです。つまり 1 個ずつで、両方の 1 のほかのマスは安全です。</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>地雷がちょうど 1 個の組は、旗と同じに数えます。近くの数字から引くと、やさしい定石が残ります。</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>ある数字でわかったことが、次の数字の手がかりになります。マスが余る数字まで順にたどりましょう。</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>終盤は地雷の残数を見ます。数字の周囲だけで使い切るなら、どの数字にも接しないマスは安全です。</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>地雷の数が違う 2 通りの配置が考えられることもあります。どちらが正しいかは残数でわかります。</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>2 マスの一方が地雷で、この先どこを開いても区別できません。待っても変わらないので、すぐ選びましょう。</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>補助(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>予備ライフなし</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>スコア(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>学習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>盤面(&amp;B)</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>ルール(&amp;L)</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>開く・保存(&amp;S)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>マスを開く</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>周囲を開く</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>予想</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>旗を立てる</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>旗を外す</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>推測が必要: 100 未満はすべて安全</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>地雷の確率（%）</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>未開放の各マスに地雷の確率を表示します。緑の 0 は安全、濃い赤の 100 は地雷です。その間は色が濃いほど危険です。~ は推定値を表します。</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} の定石</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>隠れた {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>くぼみ ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>三角形 ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>角の {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>マス数がぴったり</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>そろった数字</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>地雷を数える</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>組み合わせ</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>旗の値</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>予想</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>数字どうしが矛盾しています。</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>数字が地雷の数と合いません。</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>この局面はありえません</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>局面</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>局面: 地雷の位置は不明です</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>ここではマスを開けません</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>旗を立てたり、確率やヒントを見たりできます。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>数字のクリックで周囲のマスを開く(&amp;C)</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>旗の右クリックではてなマークに変える(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>別のウィンドウに切り替えたら一時停止する(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>ゲームとタイムの履歴を残す(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>アニメーションを表示する(&amp;A)</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>数字のクリックで地雷に旗を立てる（ベストタイムは別）(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>完了した数字を薄く表示する(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>クリックした数字と旗の数が合わなければ音を鳴らす(&amp;B)</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>ゲーム終了後</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>結果に 3BV、速さ、効率を表示する(&amp;3)</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>負けたあと、盤面のクリックで次のゲームを始める(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>勝つたびにファイルに保存(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>左右のボタンを入れ替える(&amp;W)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>マスのサイズ（ピクセル）(&amp;S):</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>変更(&amp;H)…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>フォルダー(&amp;O):</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>勝ったゲームの保存先</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>そこの旗は間違いです。</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>未証明の旗は数えません。</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>枠付き: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>水玉: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>しま模様: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>この場合の地雷: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>この場合に安全: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>危険: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>安全: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>印: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>しま模様のグループ、{count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>破線の枠内: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>{top} 行から {bottom} 行、{left} 列から {right} 列</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>{row} 行 {column} 列</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>ほか %Ln マス</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>手順 {step}/{steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>注目する場所</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>空白のマスの周囲に地雷はありません。</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>すると安全</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>すると地雷 %Ln 個</numerusform>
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
            <numerusform>合わせて %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>地雷 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>{count} 個以上</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>{count} 個以下</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>枠付きの数字はどれも、未開放マスの数が地雷の数とちょうど同じです。</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>枠付きの数字はそれぞれ、ラベル付きのグループ 1 つの地雷数を示します。</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>だから「!」のマスは地雷です。</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>だから「!」のマスはすべて地雷です。</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>だからチェックのマスは安全です。</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>だからチェックのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>地雷なら</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>安全なら</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>このマスが地雷だと仮定して、どうなるか見てみましょう。</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>このマスが安全だと仮定して、どうなるか見てみましょう。</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>すると盤面の地雷が多すぎます。</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>すると盤面の地雷が足りません。</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>するとこの {number} の地雷が多すぎます。</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>するとこの {number} の地雷が足りません。</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>この仮定は成り立ちません。</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>この {number} はすでに地雷 %Ln 個に接しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>この {number} に接する未開放マスは %Ln 個だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>この {number} にはあと %Ln 個必要で、残りも %Ln マスだけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>この {number} には地雷があと %Ln 個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>この {number} には地雷が %Ln 個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>この {number} にはあと %Ln 個必要で、水玉のマスには {taken} 個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>この {number} にはあと %Ln 個必要で、水玉のマスの地雷は {taken} 個以下です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>この {number} にはあと %Ln 個必要で、水玉のマスには {taken} 個以上あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>盤面の地雷はすべて見つかっています。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>盤面全体の地雷は残り %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>地雷は残り %Ln 個で、水玉のマスには {taken} 個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>地雷は残り %Ln 個で、うち水玉のマスにあるのは {taken} 個以下です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>地雷は残り %Ln 個で、水玉のマスには {taken} 個以上あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>だから、しま模様のマスの地雷はちょうど {count} 個です。</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>だから、しま模様のマスの地雷は {count} 個以下です。</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>ほかのマスには {others} 個しか入らないので、しま模様のマスに {count} 個以上あります。</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>破線の枠の地雷は %Ln 個で、この {number} はそのうち {inside} 個に接します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>破線の枠の地雷は %Ln 個以上で、この {number} が接するのはそのうち {inside} 個までです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>破線の枠の地雷は %Ln 個以下で、この {number} はそのうち {inside} 個に必ず接します。</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>だから、しま模様のマスの地雷は {count} 個以上です。</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>すると、しま模様のマスは地雷になります。</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>すると、しま模様のマスはすべて地雷になります。</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>すると、しま模様のマスは安全になります。</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>すると、しま模様のマスはすべて安全になります。</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>問題を作成中…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>旗で答えましょう</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>チェックのマス以外で安全なマスを探しましょう。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>数字から安全と言い切れるマスを開きましょう。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>二択を見つける</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>最善の推測を見つける</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>確実なのはどこ？</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>安全なマスを見つける</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>地雷を見つける</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>安全なマスはありません。どの数字でも決まらないマスを 1 つ開きましょう。</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>安全なマスはありません。地雷の確率がいちばん低いマスを開きましょう。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>数字から安全とわかるマスを開きましょう。まぐれ当たりは不正解です。</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>数字から地雷とわかるマスに旗を立てましょう。</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>数字から安全とわかるマスを開くか、地雷とわかるマスに旗を立てましょう。まぐれ当たりは不正解です。</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>{board}のゲームから</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>ここで推測しましたが、数字から安全とわかるマスがありました。</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>ここで、数字からわかる地雷を開きました。</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>ここで間違った旗を信じました。その旗は外してあります。</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>ここで {time} 考えました。今度は早く見つけられますか？</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>正解</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>ヒントで正解</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>残念</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>安全なマスがありました。</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>そのとおりですが、確実な地雷があります。旗を立てましょう。</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>数字から、そのマスは安全とわかります。</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>数字から、そのマスは地雷とわかります。</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>そのマスの地雷の確率は {chance} でした。</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>枠付きのマスは五分五分で、この先どのマスを開いても区別できません。</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>未開放のマスに地雷の確率が出ています。いちばん低いマスが枠付きです。</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>確実なマスはありません。未開放のマスに地雷の確率が出ています。</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>そのゲームは履歴にありません</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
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
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>はい(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>いいえ(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>もう一度競争</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>競争は引き分けです</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>3BV %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>{gap} 差で勝ちました</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>リプレイが {gap} 差で勝ちました</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>ランク対象外: シードを指定</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>ランク対象外: 盤面コードを使用</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>ランク対象外: 「最初から」を使用</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>ランク対象外: 同じ盤面を 2 回プレイ</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>ランク対象外: ロードしたゲーム</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>ランク対象外: 「元に戻す」を使用</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>ランク対象外: 地雷を表示または共有</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>ランク対象外: ヒントを使用</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>ランク対象外: 確率を表示</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>ランク対象外: 自動プレイを使用</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>ランク対象外: 最後の手を保存できませんでした</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>ランク対象外</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>避けられない推測</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>推測するしかなく、運がありませんでした。</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>安全なマスの見落とし</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>数字で安全なマスがわかるのに推測しました。</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>わかる地雷を開いた</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>開いたマスは、数字で地雷とわかるマスでした。</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>数字の周囲を開きましたが、旗が 1 本間違っていました。</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>カードの合計</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>旗の集計</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>原因</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>シード</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>補正タイム</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>評価</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>被弾</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* この盤面はクリック数が少なく、3BV {least} 以上を求めるランキングの対象外です。</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>このシードを入力すれば、誰でも同じ盤面で遊べます。</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>削除を元に戻す</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>新しいゲームは記録されていません。設定で履歴をオンにしてください。</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>ベストタイム(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>上達(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>ゲーム一覧(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>未集計のゲームが %Ln 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>続ける(&amp;O)</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>ゲームをプレイすると、ここに表示されます。</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>再挑戦(&amp;R)</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>列で並べ替え(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>CSV にエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>「続ける」ならランク対象のままです。リプレイを見たり再挑戦したりすると対象外になります。</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>{name} にエクスポートしました</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>{name} に書き出しました。%Ln 件は未集計です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln 件のゲームを削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln 件のゲームを元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine を終了するまでは元に戻せます。</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>そのゲームはすでに demine のウィンドウで開いています。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>%Ln 件のゲームを履歴から削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>履歴のエクスポート</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV ファイル</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>補正タイムは「タイム ×（2 − 評価）」で、短いほど上位です。評価は 1 から始まり、予想、被弾、易しいオプションで下がります。</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>並び順</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>表を消去(&amp;C)…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>3BV ごとのベスト</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>この盤面でヒントや「元に戻す」を使わずに勝つと、ここにタイムが載ります。</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>取り込んだゲームも見るには、「ここで遊んだ分」を切り替えます。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>「{table}」の %Ln 件のゲームを履歴から削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>勝ったゲームのグラフ</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>その時点のベスト</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>この数値のある勝ちゲームが、ここに点で表示されます。</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: {first}から{last}へ</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>左右キーでゲームを選び、Enter でリプレイを開きます。</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>負けると、その原因がここに集計されます。</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>定石を使うまでの時間です。選ぶと練習できます。</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>これらのゲームには、まだ定石が見つかっていません。</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>定石を見落とした回数です。選ぶと練習できます。</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>これらのゲームに定石の見落としはありません。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>「避けられない推測」以外の負けは防げたはずです。原因を選ぶと解析できます。</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>この盤面でヒントや「元に戻す」を使わずにプレイすると、ここに上達の様子が表示されます。</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>取り込んだゲームは、自分の名前のものだけ数えます。</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>グラフの数値</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>勝ったゲームと傾向</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{all} 件中 {shown} 件を表示</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>点をクリックするとそのゲームを再生します。</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>負けた理由</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>時間がかかる所</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>見落とす所</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>今日のゲームのうち勝った数です。</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>タイムの中央値</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>最近の勝ちの半分はこれより速く、半分は遅いタイムです。</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s の中央値</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>効率の中央値</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>demine で最近続けて勝った数です。</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>ベスト: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>最近の %Ln ゲームを、その前の同じ数のゲームと比べています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>%Ln ゲーム遊ぶと、ここに変化が表示されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} 向上</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} 低下</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>現在の連勝</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>勝率には、取り込んだゲーム、助けを使ったゲーム、早いやり直しを含めません。早いやり直しとは、解いたのが盤面の {share} 未満で、途中でやめたか {time} 以内に負けたゲームです。</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{games} 戦 {wins} 勝</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>期間</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>旗</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>ここで遊んだ分か取り込み分か</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>すべての盤面</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>旗は問わない</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>過去 %Ln 日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>最近 %Ln ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>旗あり</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>ここで遊んだ分</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>自分の全ゲーム</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>取り込み分</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>全プレイヤー</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>これより先のゲームはありません</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>解析</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>この手は解析されていません</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>{number} / {total} 手目</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>{time}でクリア</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>ランク対象外のため、ベストタイムには載りません。</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>自動プレイの負け</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>自動プレイの勝ち</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>旗の下にカードはありませんでした</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>地雷を踏みました</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>21 を超えました</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>カードを開きました</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>カードのないマスの旗で予想すると、ゲーム終了です。</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>このルールでは、1 枚でも被弾するとゲーム終了です。</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>被弾したカードの合計は {points} です。</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>点数に関係なく終了です。中クリックか {key} の予想なら、被弾しても続けられます。</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>この盤面で初勝利！次はこのタイムに挑戦しましょう。</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>最高記録に並びました。</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>最高記録を {gap}更新しました！</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2 位です。最高記録まであと {gap}。</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3 位です。最高記録まであと {gap}。</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place} 位です。最高記録まであと {gap}。</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>最高記録まであと {gap}でした。</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>この盤面で初勝利！評価は {rating} です。</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>タイムと評価の総合で最高記録！評価は {rating} です。</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>タイムと評価の総合で {place} 位です。評価は {rating} です。</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>評価は {rating} です。</translation>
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
        <translation>効率 {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>ライフが減りました: 残り %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>グレード: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>避けられない推測: {count} 回</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>避けられない推測: {count} 回以上</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>フェアを試す</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>フェアルールなら、この推測は当たっていました。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>入門</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>ハーフデッキ</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>フルデッキ</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>ダブルデッキ</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>被弾不可</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>予想時のみ被弾可</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>常に被弾可</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>1 枚でも被弾するとゲーム終了です。</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>被弾するたびに点数が増え、21 を超えると負けです。</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>フェア</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>運要素なし</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>自動旗立て</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}、カード %Ln 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>カードを開くと終了です。迷ったら「予想」を使えば、21 までは点数が増えるだけです。</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>論理の指定なし</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>基本の論理</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>定石の論理</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>難しい論理</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>鬼の論理</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}、地雷 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>予備ライフ %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>1 マスだけ安全</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>シードは 0 から {most} までの整数です。</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>7 や 7@3,3 のようなシードを入力するか、盤面コード全体を貼り付けてください。</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>このシードの開始マスは盤面の外です。先に大きい盤面を選んでください。</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>盤面コードの末尾が欠けています。全体をコピーして、もう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>盤面コードの一部が変わっています。元の場所からコピーし直してください。</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>この盤面コードには、より新しいバージョンの demine が必要です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>シード</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>シードか盤面コードを送れば、相手も同じ盤面で遊べます。</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>現在のゲーム</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>前のゲーム</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>シードまたは盤面コードでプレイ</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>盤面コードにはサイズとルールが含まれます。シードは「{rules}」でプレイします。</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>この盤面にシードはありません</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>先にマスを開いてください</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>地雷の位置がわかるため、表示するとランク対象外になります。</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>盤面コード</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>ランク対象の間は非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>自動プレイ</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>クリックするか、何かキーを押すと止まります。</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>確率を計算中…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>ブラックジャックに確率表示はありません</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>カードの組み合わせが多すぎて数えきれません。ヒントをお試しください。</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>運要素なしの盤面を作成中…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>運要素なしの盤面が見つかりません</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>別のマスから始めるか、地雷を減らしてください。</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>通常の盤面でプレイ</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>このグレードの盤面が見つかりません</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>このマスから始める場合、いちばん近いグレードは「{grade}」です。</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>そのグレードで遊ぶ</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>左上: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>上: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>右上: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>左: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>右: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>左下: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>下: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>右下: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{column} 列目まで{state}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>。</translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>{row} 行目：{squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>安全なマスは残り %Ln 個</numerusform>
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
        <translation>周囲に開くマスが残っている数字はありません</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} で周囲のマスを読み上げ、{number} で次の未完了の数字へ移動し、{status} でメッセージとカウンターを読み上げます。</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Tab キーで次のボタンに移動できます: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>危険度が最も低いマス: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>地雷の確率 オン。各マスの危険度を読み上げます。{key} で最も低いマスを確認できます。</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>地雷の確率 オフ</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>新しいゲーム: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>一手戻しました</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>一手やり直しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln マスに旗を立てました</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>周囲の旗がこの数字と合いません</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>ゲームを再開しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln マス開きました</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>旗モード オン</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>旗モード オフ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>旗が %Ln 本多すぎます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>カードは残り %Ln 枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>地雷は残り %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>点数: {points}、上限 {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>ライフは残り %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the parts of what a screen reader says: a comma, with the space that it needs.</extracomment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden while paused</source>
        <translation>一時停止中は非表示</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>未開放</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>開始マス</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>旗あり</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>{value} の旗</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}、予想成功</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>確定したカード {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>カード {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>カード {truth}、誤って {value} の旗</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}、ヒントの枠付き</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}、前の手順で使用</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}、しま模様</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}、水玉</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}、最善の候補</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}、この場合は安全</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}、この場合は地雷</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}、ここを操作</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}、正解</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}、不正解</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}、危険度 約 {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}、危険度 {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>踏んだ地雷</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>ゲームを終わらせた地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>被弾したカード {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>ゲームを終わらせたカード {value}</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>間違った旗、ここでの予想でゲーム終了</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}、確実に安全</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}、確実に危険</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}、完了</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}、下に{mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}、{row} 行、{column} 列</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>次のゲームから適用</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>ヒントを使うとランク対象外になります</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>必要 {clue} · 現在 {claimed} · {rest} 超過</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>必要 {clue} · 現在 {claimed} · あと {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>旗モード</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>この盤面に安全な初手はありません</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>最初に開くマスに地雷があるかもしれません。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>盤面をクリックするか {key} キーで再開します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>今回と今後の勝利とともに、ベストタイムに表示されます。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>{key} の長押しで地雷を透視</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>ランク対象外になるため、短く押しただけでは何も起きません。</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>同じ盤面</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>勝っても、今日は連続記録に入りません。</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>勝っても、ベストタイムには載りません。</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>続けるには、もう一度 {key} を押してください。</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>ランク対象外になります</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>クラシック</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>好きなマスをクリックして開きましょう。最初は必ず安全です。</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>好きなマスをタップして開きましょう。最初は必ず安全です。</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>矢印キーで移動し、{reveal} でマスを開きます。最初は安全です。</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>数字は、周囲 8 マスにある地雷の数です。</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>地雷には右クリックで旗を立てます。ほかを全部開けば勝ちです。</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>地雷には長押しで旗を立てます。ほかを全部開けば勝ちです。</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>地雷には {flag} で旗を立てます。ほかを全部開けば勝ちです。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>旗がそろった数字をクリックすると、周囲のマスが開きます。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>旗がそろった数字をタップすると、周囲のマスが開きます。</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>旗がそろった数字で {reveal} を押すと、周囲のマスが開きます。</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>カードを右クリックして、その値の旗を立てましょう。</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>カードを長押しして、その値の旗を立てましょう。</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>{first}～{last} を押して、カードにその値の旗を立てましょう。</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>自信のないマスは、中クリックで予想できます。</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>自信のないマスは、長押しして「予想」を選びましょう。</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>自信のないマスは、{guess} で予想できます。</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>旗モードがオンです。マスを開く代わりに旗を立てます。</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>この盤面は印のマスから始まります。</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>{value} 点のカード: 旗付きか開いたものが {claimed} 枚ありますが、デッキには {total} 枚だけです</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>{value} 点のカード: 旗付きか開いたものは {total} 枚中 {claimed} 枚</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>旗の集計</translation>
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
        <translation>最初の一手</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>数字から正しいとわかる旗でした</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>数字から安全とわかるマスでした</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>数字でわかるカードでした</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>数字から地雷とわかるマスでした</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>運よく当たった旗</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>数字から間違いとわかる旗でした</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>安全なマスがあるのに推測</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>安全なマスがあるのに危険度 {chance}</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>ルールに守られた推測</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>推測の一手</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>推測が必要でした</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>正しい旗でしたが、証明は見つかりませんでした。</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>正解でしたが、地雷の確率は {chance} しかありませんでした。</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>間違った旗でしたが、証明は見つかりませんでした。</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>地雷の確率は {chance} でしたが、このマスは安全でした。</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>どの数字でも決まらない二択でした。</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>安全と言い切れるマスがなく、推測は避けられませんでした。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>地雷の確率は {chance} でした。印のマスなら {best} でした。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>地雷の確率は {chance} でした。これより安全なマスはありませんでした。</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>水玉の旗はどれも未証明でした。</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>水玉の旗は未証明でした。</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>証明: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>最初の一手なので、知りようがありませんでした。</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>ここがカードであることは、数字からわかりました。</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>ここは数字から地雷とわかるマスでした。</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>数字から、旗の間違いがわかりました。</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>その数字の隣の旗が間違っていました。</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>この手の証明も、安全なマスも見つかりませんでした。</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>この手は未証明です。チェックのマスは安全でした。</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>その数字の隣に、証明の見つからない旗がありました。</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>未証明の旗があり、地雷の確率は {chance} でした。チェックのマスは安全でした。</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>その数字の隣に未証明の旗があり、地雷の確率は {chance} でした。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>地雷の確率は {chance} でした。チェック付きのマスなら安全でした。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>地雷の確率は {chance} でした。ほかに安全なマスがありました。</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>透視か「元に戻す」で、この地雷は固定済みでした。</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>地雷の確率は {chance} でした。安全なマスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>推測するしかなく、これより安全なマスもありませんでした。地雷の確率は {chance} でした。</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>推測が必要でした。地雷の確率はここが {chance}、最も安全なマスが {best} でした。</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>危険</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>約 {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>これらの旗には矛盾がありました</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>確実だった手</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>避けられない推測</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>安全なマスがあるときの推測</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>数字からわかる地雷を開いた手</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>運で当たった旗</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>最初の手など、判定のない手</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>未解析の手</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>安全なマスが見つからないときの推測</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>数字でわかるのに開いたカード</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>地雷原</translation>
    </message>
</context>
</TS>
