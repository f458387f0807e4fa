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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>クラシック、ライフ、ブラックジャックのルールで遊べるマインスイーパー。</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>行の先頭へ</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>行の末尾へ</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>1 ページ上へ</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>1 ページ下へ</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>開く（数字なら周囲を開く）</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗を立てる</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>「?」マーク</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>周囲を開く</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>{value} の旗を立てる</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>未開放のマスに接する次の数字へ</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>未開放のマスに接する前の数字へ</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>周囲のマスを読み上げる</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>状況を読み上げる</translation>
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
        <translation>この盤面を最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>前のゲームに戻る(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>シード(&amp;D)…</translation>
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
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>地雷の確率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>地雷の確率（ブラックジャックでは不可）</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>自動プレイ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>透視(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>旗モード(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>マウスオーバーヒント(&amp;M)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>旗の集計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>解析(&amp;R)</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>ランキング(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>統計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>クイックセーブ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>クイックロード(&amp;L)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>盤面を貼り付け(&amp;P)</translation>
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
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>ようこそ画面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine について(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>次の運任せかミスへ</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>前の運任せかミスへ</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>リプレイの最初へ</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>リプレイの最後へ</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>ゲームの成績</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>リプレイを閉じる</translation>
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
        <source>No &amp;guessing</source>
        <translation>運要素なし(&amp;G)</translation>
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
        <source>&amp;Density:</source>
        <translation>密度(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ルール(&amp;R):</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>予備ライフ(&amp;L):</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>被弾(&amp;I):</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>このサイズでは地雷は %Ln 個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>盤面には 2 マス以上必要です。</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>ゲームは終了しています。前のセーブはそのまま残ります。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>保存されませんでした</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>保存したゲームがありません</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>ゲーム、リプレイ、盤面</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>ファイルを見ると地雷の位置がわかります。ファイルに保存しなくてもゲームは残ります。</translation>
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
        <translation>テキスト形式の盤面</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>{name} を開けません</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>中断したゲームはありません</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>demine のゲームではありません。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>より新しいバージョンの demine で保存されています。</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>{fact} 行目で途切れているか、破損しています。</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>破損しています。「{fact}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>入れ子が深すぎます。</translation>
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
        <source>It is cut short.</source>
        <translation>途中で切れています。</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>盤面のサイズか地雷が正しくありません。</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>破損しています。手順を読み取れません。</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>demine にないルールでプレイされています。</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact} 行目の長さがほかの行と違います。</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>{fact} 行目にマスを表さない文字があります。</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>{fact} 行目が見出しや番号なのか、マスなのか判断できません。削除するか修正してください。</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>{fact} 行目の空白がマスかどうか判断できません。空のマスはピリオドで書いてください。</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>手順を再生しても、記録された結果になりません。</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>局面だけで、地雷の位置がありません。demine ではまだ開けません。</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>このシードは Simon Tatham の Mines でしか使えません。代わりにゲーム ID を使ってください。</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact} 行目から 2 つ目の盤面が始まります。1 つずつ開いてください。</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>一度に開けるファイルは 1 つだけです。</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>地雷はまだ配置されていません。</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>このゲームは「{fact}」ファイルには保存できません。</translation>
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
        <source>Access to it is denied.</source>
        <translation>アクセスが拒否されました。</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>ホームフォルダーがありません。プレイは続けられます。</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>保存先が満杯か読み取り専用です。プレイは続けられます。</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>別のプログラムが {name} を使用中です。</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>新しい demine のデータです</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} は使わず、そのまま残します。</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>{name} として退避しました</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>システムのメッセージ: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>このゲームは保存できません</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>残ったゲーム: {kept} 件。最近のゲームは失われた可能性があります。</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>残ったゲーム: {kept} 件。失われたゲーム: {lost} 件。</translation>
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
        <source>Safe left</source>
        <translation>安全マス</translation>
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
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>安全なマスをすべて開く</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>マスをクリックすると開きます。最初のマスは必ず安全です。数字は周囲 8 マスにある地雷の数を表します。地雷のマスだけが残ればクリアです。</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>地雷に旗を立てる</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>一番上の 1 に接する未開放のマスは 1 つだけなので、そこが地雷です。右クリック、長押し、または旗モードでのクリックで旗を立てます。</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>周囲をまとめて開く</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>数字の分だけ旗を立てたら、その数字をクリックして周囲の残りのマスを開けます。中クリック、左右同時クリック、Shift+クリックでも同じです。</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>地雷を踏むとゲームオーバー</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>敗因の地雷は丸く表示され、間違った旗には斜線が付きます。「周囲を開く」は旗が正しい前提で動くため、旗が間違っていると地雷を踏むことがあります。</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>予備ライフ</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>クラシックのどの盤面でも、「ゲーム」メニューで設定できます。地雷を踏むたびに 1 つ減り、残りがない状態で踏むとゲームオーバーです。</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>踏んだ地雷は表示されたまま</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>周囲を開くときも地雷カウンターでも、旗と同じように数えられます。</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>地雷はトランプのカード</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>13 枚ごとに、1～9 点が 1 枚ずつと 10 点が 4 枚あります。数字は周囲のカードの合計を表します。</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>旗には値がある</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>右クリックするたびに値が増え、Shift を押しながらだと減ります。数字キーなら直接指定できます。値の合計が数字と一致すると周囲を開けます。</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>中クリックで予想する</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>予想すると、安全なマスなら開き、旗の値と一致するカードなら確定します。どちらにもチェックが付きます。旗を立てた安全なマスで予想すると負けです。</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>21 を超えないように</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>それ以外でカードを開くと被弾となり、その値が点数に加算されます。被弾しても続行できるかは、「ゲーム」メニューの「被弾」で「被弾不可」「予想時のみ被弾可」「常に被弾可」から選びます。</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>補助を使うとランク対象外</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>元に戻す、ヒント、確率、透視、自動プレイは練習用の機能で、使うとランク対象外になります。盤面のやり直し、シード、盤面コード、ロードも同様です。ランク対象外のゲームには青い枠が付き、理由が表示されます。一時停止ではランク対象外になりません。</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>運要素のない盤面</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>「ゲーム」メニューで「運要素なし」を選ぶと、どの盤面も論理だけで解けます。ランキングは別に集計されます。</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV と効率</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV は旗を使わずにクリアするのに必要な最小クリック数です。1 秒あたりの 3BV を見れば、違う盤面でも速さを比べられます。効率は 1 クリックあたりの 3BV です。</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>不運か、ミスか？</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>「記録」メニューの「解析」は、その時点でわかる情報をもとに一手ずつ判定します。スライダーの印は運任せの手とミスです。「ここからプレイ」で好きな場面から再挑戦できます（ランク対象外）。</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>ブラックジャックの評価</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>1 から始まり、予想、点数、被弾したカード、緩い被弾設定、マウスオーバーヒント、旗の集計に応じて下がります。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>ここから始めましょう</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>最初のマスは必ず安全です。</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>先にこの旗を外してください</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>確実な手はありません</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>印のマスが最善の候補です。危険度は {chance} です。</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>確実な手が見つかりません</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>印のマスが有力な候補です。危険度は約 {chance} です。</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>印のマスがもっとも安全そうです。</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>この旗は間違いです</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>このマスは安全です</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>このマスは地雷です</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>この旗の正しい値は {value} です</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>このカードは {value} 点です</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>この旗は値が違います</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>このマスはカードです</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>空白のマスに接しています。</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>判明済みのカードだけで、枠付きの {clue} に達しています。</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>枠付きの {clue} の地雷はすべて判明しています。</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>枠付きの {clue} になる組み合わせはほかにありません。</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>枠付きの {clue} の周囲は、残りのマスと残りの地雷が同じ数です。</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>遠い方の {other} により、共有マスだけでは近い方の {clue} の地雷が足りません。</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>遠い方の {other} により、近い方の {clue} の地雷はすべて共有マスにあります。</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>枠付きの数字と残りのカードの枚数に合うのはこれだけです。</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>枠付きの数字と残りの地雷の数に合うのはこれだけです。</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>残りのカードの枚数に合うのはこれだけです。</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>残りの地雷の数に合うのはこれだけです。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>枠付きの %Ln 個の数字に合うのはこれだけです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>クラシックとライフ</translation>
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
        <source>&amp;Change</source>
        <translation>変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>すべてリセット(&amp;L)</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>「{action}」に割り当てるキーを押してください。Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} はウィンドウ内の移動に必要です。</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} はすでに「{action}」に割り当てられています。</translation>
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
        <source>&amp;Records</source>
        <translation>記録(&amp;R)</translation>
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
        <source>&amp;Blackjack</source>
        <translation>ブラックジャック(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>カスタム(&amp;C)…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>運要素なし(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>ライフ(&amp;L)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>予備ライフなし</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>被弾(&amp;H)</translation>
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
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>数字のクリックで周囲を開く(&amp;C)</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>旗の次に「?」マークを付ける(&amp;Q)</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>旗が合わず周囲を開けないとき音を鳴らす(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>ウィンドウが非アクティブになったら一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>ゲームの履歴を残す(&amp;H)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>マスを開くときとクリア時のアニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>マスのサイズ（ピクセル）(&amp;S):</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>ランク対象外: シードを指定</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>ランク対象外: 盤面コードを使用</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>ランク対象外: やり直した盤面</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>ランク対象外: 別のゲームと同じ盤面</translation>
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
        <translation>ランク対象外: 確率を表示</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>ランク対象外</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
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
        <translation>効率</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>被弾</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>履歴は設定でオフになっています。</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>削除を元に戻す</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>ランキング(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>プレイしたゲームはまだありません。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>続ける(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>再挑戦(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>列で並べ替え(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>CSV にエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>「再生」や「再挑戦」を選ぶと、このゲームはランク対象外になります。「続ける」ではなりません。</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>{name} にエクスポートしました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln 件のゲームを削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln 件のゲームを元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine を終了するまでは元に戻せます。</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>そのゲームはウィンドウで開かれています。</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>ランク対象の勝利はまだありません。</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前の変更(&amp;N)</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>表を消去(&amp;T)…</translation>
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
        <source>Times and win rate over time</source>
        <translation>タイムと勝率の推移</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: {first}から{last}へ</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>ランク対象のゲームはまだありません。</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>タイムの中央値</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>プレイ数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>ランク対象外の勝利</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>現在の連勝</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最多連勝</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>この手は解析されていません</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>{number} / {total} 手目</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>消化した 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>周囲を開く</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>空白領域</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>島</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>新記録: {time}、{place} 位</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>被弾しても続けられるのは予想（{key}）のときだけ</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>{time}でクリア</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>{time}で予想に失敗</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>{time}で地雷を踏みました</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>{points} 点でバースト（{time}）</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>{time}でカードに被弾</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>被弾不可</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>予想時のみ被弾可</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>常に被弾可</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}、カード %Ln 枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}、地雷 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <translation>
            <numerusform>予備ライフ %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>運要素なし</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>シード（7 や 7@3,3 など）でも盤面コードでもありません。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>シードは 0 から {most} までの整数です。</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>シードの開始マスが盤面の外にあります。</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>盤面コードが途中で切れています。</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>盤面コードが破損しています。チェックサムが一致しません。</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>より新しいバージョンの demine の盤面コードです。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>コードにはルールも含まれます。シードの場合: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>シードによる配置ではありません</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>盤面コード</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>地雷は最初の一手で配置されます</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>ランク対象の間は非表示</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>表示すると、ゲームはランク対象外になります。</translation>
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
        <source>No odds in Blackjack</source>
        <translation>確率は表示できません</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>ブラックジャックは組み合わせが多すぎるためです。ヒントは使えます。</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>クリックかキー入力で停止します。</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自動プレイ</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>運要素なしで配置中…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>運要素なしの盤面が見つかりません</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>別のマスを試すか、地雷を減らしてください。</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>通常の盤面</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>未開放のマスに接する数字はありません</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>新しいゲーム: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>元に戻しました</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>やり直しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln マス開きました</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>旗が数字と合いません</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>再開しました</translation>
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
        <translation>旗あり</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>踏んだ地雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>敗因の地雷</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>間違った旗</translation>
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
        <source>hit card {value}</source>
        <translation>被弾したカード {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>カード {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>敗因のカード {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>間違った旗での予想、敗因</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}、安全と確定</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}、危険と確定</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}、最善の候補</translation>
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
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>周囲を開く</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>旗モード</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>旗モード: クリックで旗を立てます</translation>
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
        <translation>盤面クリックか {key} キーで再開。</translation>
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
        <source>Top ten</source>
        <translation>トップ 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>同じ盤面</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last} で旗 · {guess} か中クリックで予想</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>合計 {clue} · マーク済み {claimed} · 超過 {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>合計 {clue} · マーク済み {claimed} · 残り {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>「?」マーク</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>カード {value}: {total} 枚中 {claimed} 枚、多すぎます</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>カード {value}: {total} 枚中 {claimed} 枚</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} 秒</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>確実な手</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>やむを得ない運任せ</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>確定地雷を踏んだ手</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>未解析の手</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>最初の一手</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>確定した地雷への旗</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>安全と確定したマス</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>論理で地雷とわかるマスでした</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>正しい旗、ただし地雷の確率は {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>間違った旗、地雷の確率は {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>論理で間違いとわかる旗がありました</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>これらの旗には矛盾がありました</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>不要な運任せ: {chance}、安全なマスあり</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>運任せ: {chance}、確実な手は見つからず</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>やむを得ない運任せ: {chance}、最善手</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>やむを得ない運任せ: {chance}、最善 {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>印のマスがもっとも安全でした。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>クリックかキー入力でスタート</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>地雷のないマスをすべて開きます。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>少しならミスしても続けられます。</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>地雷はカード。21 を超えると負けです。</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>マスを開きます。最初は安全です。</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>地雷に旗を立てます。</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>数字をクリック</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>旗がそろうと周囲を開きます。</translation>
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
