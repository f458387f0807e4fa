<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>demine Hakkında</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>İpuçları, oyun kayıtları ve bir Blackjack oyunu içeren Mayın Tarlası.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>MIT lisanslı özgür yazılım.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>LGPL 3 lisanslı Qt {version} ile geliştirildi.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Zaman nereye gitti</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Uzun bekleme yok</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln gereksiz tıklama</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Sonraki gereksiz tıklama ({number}/{total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (kaçırıldı)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>{time} bekleme</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Hiçbir şeyi değiştirmedi.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Sonradan kaldırılan bir bayrağa harcandı.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Gereksiz bir tıklama</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Tempo: çözülen 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Başka bir oyunla karşılaştır</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>En iyiniz</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>İkinci en iyiniz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln hamle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Her mayın 1–10 değerinde bir karttır. Sayılar, çevredeki kartların toplamıdır.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Oyuna dön</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Mayınlar</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Mantık</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>İlk tıklama</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Bir karta çarparsanız</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>Mantık basit de olabilir çetin de; şansa bağlı.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Her seferinde tek bir sayı yeter.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Bazı yerlerde iki sayıya birlikte bakmak gerekir, fazlası gerekmez.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Bir iki yerde en az üç sayıya ya da kalan mayınlara bakmak gerekir.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>En az üç yerde üç veya daha çok sayıya ya da kalan mayınlara bakmak gerekir.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Bir alan açar</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>İlk kareniz ve çevresindekiler güvenlidir.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Dünya sıralamasındaki gibi, yalnızca ilk kareniz güvenlidir.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Mayınlar rastgele dizilir; bazen tahmin etmeniz gerekebilir.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Hiçbir kare kesin güvenli değilse tahmininiz hep tutar.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Kartlar rastgele dizilir; bazen tahmin etmeniz gerekebilir.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Her tahta, ilk tıklamadan itibaren yalnızca mantıkla çözülebilir.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Ek can</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Ek canı azalt</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Ek canı artır</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>%Ln mayına bassanız da oyun sürer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>Bastığınız ilk mayın oyunu bitirir.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>İstenen boyut</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Özel…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Oynanmadı</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Rekor {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Kazanılmadı</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Yeni misiniz?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Rehberli bir oyun oynayın</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Bir dakika sürer</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Sıradaki: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>Denenecek %Ln hata</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>Biten dersler: {share}</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Dersler ve bulmacalar</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı git</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı git</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Sına</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>{value} değerli bayrak koy</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Basılı tutarak gizlice bak</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni Oyun</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>Bu Tahtayı Yeniden Baş&amp;lat</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Satırın başına git</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Satırın sonuna git</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Bir sayfa yukarı git</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Bir sayfa aşağı git</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Kareyi veya sayının çevresini aç</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Bayrak koy veya kaldır</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Soru işareti koy veya kaldır</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Sayının çevresindeki kareleri aç</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Sonraki bitmemiş sayı</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Önceki bitmemiş sayı</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Komşu kareleri seslendir</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Satırı seslendir</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Sayaçları seslendir</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Oyun Seç</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>&amp;Günün Tahtası</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Ö&amp;zel…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>Yarım Kalan Oy&amp;una Dön</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Tohu&amp;m ve Tahta Kodu…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Tercihler…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;kış</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Olasılıklar</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Olasılıklar (Blackjack’te yok)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>Oto&amp;matik Oyna</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>Mayınlara Gi&amp;zlice Bak</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Kart Toplamları</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Dersler</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Alıştırma</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Hatalarınız</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Rehberli İlk Oyun</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;En İyi Süreler</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>İ&amp;lerleme</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Oyunlar</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>Oyunları İçe &amp;Aktar…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>Hızlı Kayd&amp;et</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Hı&amp;zlı Yükle</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Tahtayı Ya&amp;pıştır</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>Tahtanın Y&amp;anında İstatistikler</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Başa git</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Sona git</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>&amp;Bayrak Modu</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>Bayrak &amp;Sayacı</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>Oyun Kaydını İ&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;naliz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Farklı Kaydet…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normal Boyut</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>&amp;Pencereye Sığdır</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>&amp;Kompakt Pencere</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Süreyi Göster</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine &amp;Hakkında</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Oynat veya duraklat</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Sonraki tahmin veya hata</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Önceki tahmin veya hata</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Daha hızlı</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Daha yavaş</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Kanıtı göster</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Buradan Oyna</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>&amp;Sonraki Oyun</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Ön&amp;ceki Oyun</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Oyun kaydını kapat</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Özel Oyun</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mayınlar</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Genişlik:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Yükseklik:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mayın:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>Mayın &amp;oranı:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Bu tahtaya en çok %Ln mayın sığar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Tahtada en az iki kare olmalı.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Kurallar:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Ek &amp;can:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Günün tahtası</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>{date} tahtası</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Serinizi uzatmak için ilk denemede, yardımsız kazanın.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Bu tahtayı hâlâ oynayabilirsiniz ama serinize sayılmaz.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>{time} içinde kazanıldı, ama kendi gününde değil.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Sonraki bir denemede kazanıldı.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>İlk denemeniz henüz bitmedi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>Üst üste %Ln gün</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Henüz seri yok</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>En uzun: %Ln gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Kazandınız. Yarın yenisi</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Sonucunuz kopyalandı</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>İstediğiniz iletiye yapıştırın. Tahtayı ele vermez.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>{time} sonra kaybedildi; tahtanın {share} kadarı açıldı.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>İlk denemede, {time} içinde kazanıldı.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Yardımla, {time} içinde kazanıldı.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Her gün herkese aynı tahta gelir ve tahmin hiç gerekmez. Tahtalar pazartesiden pazara doğru büyür.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sonraki ay</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>demine içinde bir sorun oluştu.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Oyununuz kaydedildi; oynamaya devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Ayrıntılar şurada: {path}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>İstatistikleri Seç</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Seç…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Bu değerlerden bazıları tahtayı ele vereceği için oyun bitince gösterilir.</translation>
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
        <translation>Çözülen 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Süre</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>İlk karenin açılmasından beri geçen süre.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tahmini süre</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Tüm tahtanın aynı tempoyla ne kadar süreceği.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Bu tahtayı bayraksız bitirmek için gereken en az tıklama sayısı.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Hızınız: gereken tıklamalardan saniyede kaçını yaptığınız.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verim</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Tahtayı bayraksız bitirmek için gereken tıklamaların, yaptığınız tıklamalara oranı.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Tıklamalar</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Etkisiz olanlar dahil tüm tıklamalarınız.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Tıklama/sn</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Yararlı olsun olmasın, saniyede kaç kez tıkladığınız.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Sol tıklamalar</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Bir kareyi açmak için yaptığınız tıklamalar.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Sağ tıklamalar</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Bayrak koymak ya da kaldırmak için yaptığınız tıklamalar.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Çevre açma</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Çevresini açmak için bir sayıya yaptığınız tıklamalar.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Yararlı, yani kare açan ya da mayına bayrak koyan tıklamalarınızın oranı.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Net verim</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Gereksiz tıklamalar olmasaydı ulaşacağınız verim.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Tüm mayınları bilseydiniz bu tahtayı bayrakla bitirmek için gerekecek en az tıklama sayısı (yaklaşık).</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Bir insan gibi boş alanlardan ilerleyerek bu tahtayı bayrakla bitirmek için gereken en az tıklama sayısı (yaklaşık).</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Başlangıç, Orta ve Uzman için aynı ölçeği kullanan bir hız puanı.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Sürenizin hızınıza bölümü; böylece ikisi de hesaba katılır. Ne kadar düşükse o kadar iyi.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Yol</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>İmlecin tahtada aldığı yol; her kare 16 sayılır.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>Tüm tahminlerinizden sağ çıkma olasılığı: tahmin yoksa %100, mayına bastıysanız %0.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Bayraksız</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Hiçbir mayına bayrak koymadan oynayıp oynamadığınız.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Açıklıklar</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Tahtanın, her biri tek tıklamayla açılan boş alanları.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Adalar</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Hiçbir boş alana değmeyen sayı grupları.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Bu oyun bitti. Önceki kaydınız değişmedi.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilmedi</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Henüz yüklenecek bir şey yok</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Oyun sırasında Hızlı Kaydet’i kullanın; Hızlı Yükle o oyunu geri getirir.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Oyun kaydedildi</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Oyun Aç</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Oyunlar, oyun kayıtları ve tahtalar</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Bırakılan içerik açılamıyor</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Oyunu Farklı Kaydet</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Yapıştırılan içerik açılamıyor</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>{name} kaydedilemiyor</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine oyunları</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF oyun kayıtları</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF tahtaları</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Metin biçiminde tahtalar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Yine de Kaydet</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Bu oyun dosya olarak kaydedilirse derecesiz olur.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Dosya, mayınların yerini gösterir. Sonra devam etmek için ona gerek yok: demine oyununuzu otomatik kaydeder.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>{name} açılamıyor</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Bu bir demine oyunu değil.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Daha yeni bir demine sürümüyle kaydedilmiş.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Dosya bozuk: “{fact}” eksik veya yanlış.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Dosya {fact}. satırda eksik veya bozuk.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Dosya bozuk: verileri çok fazla iç içe geçmiş.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Dosya {fact} MiB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Hamle sayısı {fact} sınırını aşıyor.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Hamlelerin değiştirdiği kare sayısı {fact} sınırını aşıyor.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine “{fact}” dosyalarını yazamaz.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Bu, bilinen biçimde bir oyun, oyun kaydı veya tahta değil.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>{fact} biçiminin bu sürümü bilinmiyor.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Dosya eksik: son kısmı yok.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Tahtasının boyutu veya mayınları geçersiz.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Bu oyun, demine’da olmayan kurallarla oynanmış.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>{fact}. satırda hiçbir kareye karşılık gelmeyen bir karakter var.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>{fact}. satır başlık da olabilir, kare sırası da. Satırı silin veya düzeltin.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>{fact}. satırdaki boşluklar kare de olabilir, aralık da. Boş kareleri noktayla yazın.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Oyunun sayılarını içeriyor ama mayınlarını içermiyor; bu yüzden demine açamıyor.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Kaç mayın olduğu yazmıyor. “mines: 10” gibi bir satır ekleyin.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Bu tohum yalnızca Simon Tatham’ın Mines oyununda çalışır. Oradan oyun kimliğini kopyalayın.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>İçinde yalnızca bir tahta var, hamle yok.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Bu kayıtlı oyun bitmemiş. Sürdürmek için açın.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Tahtada henüz mayın yok. Önce bir kare açın.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Bu oyun “{fact}” dosyasına uygun değil. Başka bir tür seçin.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Bunu kullanma izniniz yok.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Ev klasörü bulunamadı. Oynamaya devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Disk dolu veya salt okunur. Oynamaya devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Bir dosya daha yeni bir sürümden</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Bu sürüm {name} dosyasını kullanamıyor ve onu değiştirmedi.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Dosya şu adla saklandı: {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Bu oyun kaydedilemiyor</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Kurtarılan oyun: {kept}. En yenileri eksik olabilir.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Kurtarılan oyun: {kept}. Eksik oyun: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Dosya bozuk: hamleleri okunamıyor.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact}. satır diğerleriyle aynı uzunlukta değil.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Hamleler kayıtlı sonuca götürmüyor.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact}. satırda ikinci bir tahta başlıyor. Tek tek açın.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Böyle bir dosya veya klasör yok.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Bu bir klasör.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Disk salt okunur.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk dolu.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine kaydedemiyor</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>{name} başka bir program tarafından kullanılıyor.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Geçmiş denetleniyor</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Birazdan yeniden deneyin.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Bir dosya bozulmuş</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Sistem iletisi: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Bozuk geçmiş onarıldı</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Henüz kaydedilmedi</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Yarım kalan oyununuz yok</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Serbest</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basit</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Kalıplar</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Çetin</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Şeytani</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Önce daha kolay bir kare deneyin</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Tahtayı temizlediniz</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Bütün hamleler bu kadar. Şimdi gerçek bir oyun oynayın ya da sayıların başka neler anlattığını derslerde görün.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Gerçek oyun</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>İlk ders</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Şimdi tahtayı bitirin</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Sayıların gösterdiği mayınlara bayrak koyun, gerisini açın. Burada kaybedemezsiniz.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine deneyin</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Dikkat, orası mayın</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Oraya bayrak gerekmez</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Bir kare açın</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Birkaç karenin altında mayın var. Kazanmak için diğerlerinin hepsini açın.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Mayına bayrak koyun</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir. Çerçeveli 1 tek bir kapalı kareye değiyor: mayını orada.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Güvenli bir kare açın</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Çerçeveli 1’in mayını bayrağınızın altında. Demek ki değdiği öbür kapalı kare güvenli.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Birkaçını birden açın</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Bu yeni 1 de bayrağınıza değiyor, yani diğer kareleri güvenli. Tek hamle hepsini açar.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Çerçeveli sayının bayrakları tamam, yani çevresindeki diğer kareler güvenli.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Çerçeveli sayının çevresindeki bütün kapalı kareler mayın olmak zorunda.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Çerçeveli sayıda {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>İşaretli karede {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Çerçeveli sayıya dokunun.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>İşaretli kareye dokunup basılı tutun.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>İşaretli kareye dokunun.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Çerçeveli sayıya tıklayın.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Çerçeveli sayıya iki düğmeyle birden tıklayın.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>İşaretli kareye sağ tıklayın.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>İşaretli kareye tıklayın.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Bayrak koymak için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Bayrak koymak için kareye dokunup basılı tutun.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Bayrak koymak için kareye tıklayın.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Bayrak koymak için kareye sağ tıklayın.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Hareket tuşları: {left}, {right}, {up}, {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Kalan kare</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mayın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln bayrak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mayınlar</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Temeller</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Derecelendirme</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Mayın olmayan her kareyi açın</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Açmak için bir kareye tıklayın. İlk kare her zaman güvenlidir. Bir sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir; boş bir karenin çevresinde hiç mayın yoktur. Bütün güvenli kareler açılınca kazanırsınız.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Üstteki 1 yalnızca bir kapalı kareye değiyor; demek ki mayını o karede. Bayrak koymak için kareye sağ tıklayın veya Bayrak Modu’nu açıp tıklayın. Dokunmatik ekranda parmağınızı karenin üzerinde basılı tutun.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Bir sayının çevresindeki kareleri açın</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Bir sayının çevresindeki bütün mayınlara bayrak koyduktan sonra, kalan kareleri açmak için sayıya tıklayın. Orta düğme de, iki düğmeye birlikte basmak da aynı işi görür. Hız oyuncuları buna çevre açma (chord) der.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Mayın açmak oyunu bitirir</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>O zaman tahta bütün mayınları gösterir ve yanlış bayrakların üstünü çizer. Sayıya tıkladığınızda bayraklarınız doğru sayılır; bu yüzden yanlış bir bayrak, mayın açılmasına yol açabilir.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Takıldığınızda</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>İpucu önce nereye bakacağınızı gösterir, sonra hamleyi adım adım açıklar. Öğren menüsünde rehberli bir ilk oyun, kısa dersler ve kendi hatalarınızdan çıkan bulmacalar vardır.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Ekran okuyucuyla oynama</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Sıradan bir tahtada bazen tahmin gerekir. Adil kurallarda, hiçbir kare kesin güvenli değilse tahmin hep tutar; hiçbir zaman çözülemeyecek bir yazı tura durumunda da öyle. Diğer tahminler şansa kalır, sayıların gösterdiği mayın ise her zaman mayındır.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Her tahta sayılarından çözülebilir. Mantığın ne kadar çetin olacağını da seçebilirsiniz: tek tek sayılardan, üç ya da daha çok sayı gerektiren yerlere kadar. Bu kuralların her birinin kendi en iyi süreleri vardır.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Mayına bastıktan sonra devam edin</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Oyun seçerken ek can alabilirsiniz. Bastığınız her mayın bunlardan birini götürür. Ek canınız kalmadığında sonraki mayın oyunu bitirir.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Atlattığınız mayın görünür kalır</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Ona bayrak koymanız gerekmez. Mayın sayacında ve bir sayının çevresini açarken bayrak yerine geçer.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Mayınlar iskambil kartıdır</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Her kartın değeri 1 ile 10 arasındadır. Gerçek destede olduğu gibi, onlular diğer her değerin dört katı kadardır. Bir sayı, çevresindeki kartların toplamıdır. Kart olmayan her kareyi açınca kazanırsınız.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Karta, değerini gösteren bir bayrak koyun</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Kapalı bir karta sağ tıklayıp değerini seçin veya imleci üzerine getirip değeri yazın (10 için 0). Bir sayının çevresindeki bayrakların toplamı o sayıya ulaşınca, kalan kareleri açmak için sayıya tıklayın.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Emin değilseniz sınayın</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Sınamak için kapalı bir kareye orta düğmeyle tıklayın veya G tuşuna basın. Haklıysanız kareye onay işareti konur: bayraksız kare güvenlidir ya da bayrak kartın değerini taşıyordur. Bayrak koyduğunuz kare güvenli çıkarsa kaybedersiniz.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Karta çarpmak</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Bir kartı açarsanız veya sınamada yanılırsanız ona çarpmış olursunuz. Bu çarpmaya izin varsa kartın değeri puanınıza eklenir ve 21’i geçmedikçe oyun sürer. Hangi çarpmalara izin verileceğini siz seçersiniz:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>En iyi sürelerde hangi oyunlar sayılır</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Yalnızca dereceli oyunlar sayılır. Geri Al, ipucu, olasılıklar, Gizlice Bak veya Otomatik Oyna’yı kullanırsanız oyun derecesiz olur. Yeniden başlattığınız, yüklediğiniz ya da tohumla veya tahta koduyla başlattığınız oyunlar da derecesizdir. Böyle bir oyunun mavi bir çerçevesi ve nedenini belirten bir etiketi olur. Duraklatılan oyun dereceli kalır.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>Bir tahtanın 3BV’si, onu bayraksız çözmek için gereken en az tıklama sayısıdır. Saniye başına 3BV, kolay ve zor tahtalardaki hızınızı karşılaştırmanızı sağlar. Verim, çözdüğünüz 3BV’nin tıklama sayınıza bölümüdür.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Bilebilir miydiniz?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Oyundan sonra, her hamlede sayıların ne gösterdiğini görmek için Analiz’i seçin. Kaydırıcıdaki işaretler tahminleriniz ve hatalarınızdır. Herhangi bir hamleden, derecesiz bir oyunda yeniden denemek için Buradan Oyna’yı seçin.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Blackjack galibiyetleri düzeltilmiş süreye göre sıralanır: süreniz × (2 − not). Not 1’den başlar; her sınama, çarpma ve puan onu düşürür. Daha fazla çarpma türüne izin verirseniz ya da Kart Toplamları veya Bayrak Sayacı açıkken oynarsanız da not düşer.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Mayınlara bayrak koyun</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Şans Payı</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Ok tuşları her kareyi seslendirir, {reveal} kareyi açar, {flag} ise bayrak koyar. {around} çevrenizdeki kareleri seslendirir, {number} sonraki bitmemiş sayıya gider, {status} ise iletiyi ve sayaçları seslendirir. {hint} tuşuna her basışta ipucunun devamını satır ve sütunlarıyla duyarsınız. Sekme tuşu tahtanın altındaki düğmelere götürür. {row} satırın tamamını seslendirir.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV ve verim</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Blackjack notu</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Buradan başlayın</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>Açtığınız ilk kare her zaman güvenlidir.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Bu tahmin güvenli</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Hiçbir kare kesin güvenli değil; adil kurallar tahmininizi korur. İşaretli kareyi açın.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Tahmin etmeniz gerekiyor</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>İşaretli kare en iyi tahmin. Mayın olasılığı {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>İşaretli kare kazanmanın en iyi yolu; ama riski {chance}, en düşük risk ise {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Güvenli kare bulunamadı</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>İşaretli kare iyi bir tahmin. Mayın olasılığı yaklaşık {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Kart çıkma olasılığı en düşük kare, işaretli kare gibi görünüyor.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Boş bir kareye komşu olan her kare güvenlidir.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Çerçeveli {number} sayısının çevresindeki bilinen kartlar bu toplamı zaten veriyor.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Peki ya…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Kart sayma</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Tek bir sayı</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Birkaç sayı</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Aydınlık alandaki sayılar bir bayrağın yanlış olduğunu gösteriyor.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Aydınlık alandaki sayılar güvenli bir kareye götürüyor. Bulabilir misiniz?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Aydınlık alandaki sayılar bir kartı ele veriyor. Bulabilir misiniz?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Aydınlık alandaki sayılar bir mayını ele veriyor. Bulabilir misiniz?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Kalan kartları kapalı karelerle karşılaştırın.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Kalan mayınları kapalı karelerle karşılaştırın.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Çerçeveli sayılara gereken mayınları tüm tahtada kalanlarla karşılaştırın.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Bilinen mayınları çerçeveli sayılardan çıkarın, sonra kalanları karşılaştırın.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Çerçeveli sayıları karşılaştırın. Hangi kapalı kareleri ortak?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Çerçeveli {number} sayısının çevresindeki kartlar bu toplamı başka türlü veremez.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Yoksa çerçeveli sayılar kalan kartlarla uyuşmazdı.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Yoksa çerçeveli sayılar kalan mayın sayısıyla uyuşmazdı.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Yoksa tahtadaki kartlar fazla ya da eksik olurdu.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Yoksa tahtadaki mayınlar fazla ya da eksik olurdu.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Yoksa çerçeveli sayı doğru olamazdı.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Yoksa çerçeveli sayıların hepsi doğru olamazdı.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>İşaretli kare güvenli.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>İşaretli karede mayın var.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>İşaretli kartın değeri {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>İşaretli bayrağın değeri yanlış.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>İşaretli karede kart var.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>{value} bayrağı koy</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Bayrağı kaldır</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Bayrakları koy</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Bayrak koy</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Sına</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Kaldır ve aç</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Hepsini aç</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Çalış</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Oyunları İçe Aktar</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>İ&amp;lerlemeyi Göster</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Başka programlardaki oyun kayıtlarınızı geçmişe ekleyin. Buradan seçin ya da bu pencereye bırakın. Bir oyun asla iki kez eklenmez.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Klasör &amp;Seç…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>D&amp;osya Seç…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Geri Al…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Oyunlar ve oyun kayıtları</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Dosyalar aranıyor…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Okunan dosya: {done}/{total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Geri Al</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>İçe aktarılan %Ln oyun geçmişten kaldırılsın mı?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Dosyalarınız olduğu gibi kalır; yeniden içe aktarabilirsiniz.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Bu pencereyi kapatıp oynayabilirsiniz. Aktarım sürer.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Aktarım durduruldu. Kalanı eklemek için yineleyin.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln yinelenen oyun atlandı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln dosya alınmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Yeni oyun aktarılmadı.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln oyun içe aktarıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Ayrıntılar</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Adlarınız</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Oynarken kullandığınız adları işaretleyin. O oyunlar ilerlemenize dahil edilir.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(adsız)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>Alı&amp;nmayanlar</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Bu dosyalardan hiç oyun alınmadı. Dosyalar değiştirilmedi.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>A&amp;ktarımlar</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Bir aktarımı geri alırsanız oyunları geçmişten kaldırılır.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Kaynak</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Galibiyetiniz dosyaya kaydedilemedi</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Tuşların geçerli olduğu yer</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mayınlar</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Eylem</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>Tuşu &amp;Değiştir</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>Tuş &amp;Ekle</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>Tuşları &amp;Kaldır</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>“{action}” için yeni tuşa basın. İptal etmek için Esc tuşuna basın.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} tuşu pencerede gezinmek için gerekli. Başka bir tuş seçin.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} tuşu zaten “{action}” için kullanılıyor. Önce oradan kaldırın.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Tümünü &amp;Sıfırla</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Açma, bayrak koyma, çevreyi açma</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>İlk oyununuz</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>İlerlemeyi sıfırla…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Tekrar yok ama yine de çalışabilirsiniz.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Derslerde öğrendiklerinizi tekrarlar.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Alıştırma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>Oyunlarınızdan %Ln bulmaca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Oyunda kaçırdıklarınız buraya bulmaca olarak gelir.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Hatalarınız</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Sıfırla</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>İlerlemeniz sıfırlansın mı?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Dersleriniz, yanıtlarınız ve düzeyiniz kalıcı olarak silinir. Oyunlarınız ve en iyi süreleriniz kalır.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Sıradaki ders. {done}/{total} bitti.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Buradan başlayın. Bir ders bir dakika sürer.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Düzeyiniz: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Uzman oyunlarında tek bir sayının yetmediği 100 yerden yaklaşık bu kadarını çözerdiniz.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>%Ln kalıbın tekrar zamanı geldi.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>bitti</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>başlandı</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} doğru</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>genelde {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done}/{total} bitti</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Yazı tura</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>En düşük risk</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Güvenli kare yok</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Bir oyununuzdan</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Tek bir sayı</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>İki sayı</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Sayı dizileri</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Bayrak ardındaki kalıplar</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Oyuklar</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Üçgenler</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Köşeler</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Zincirler</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Son mayınlar</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Tahmin gerektiğinde</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Yedekten geri yüklendi. Son yanıtlar eksik olabilir.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Yedek yoktu, bu yüzden baştan başlıyor.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Öğrenme kayıtlarınız bozulmuş</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right}/{total} doğru</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>Yardımsız {right}/{total} doğru</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Ders bitti</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Başka bulmacalar</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Ana fikir</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Göster</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Bir sayı yalnızca değeri kadar kapalı kareye değiyorsa hepsi mayındır. Bayraklı kare de kapalı sayılır.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Bir sayının tüm mayınları bulunmuşsa değdiği diğer bütün kareler güvenlidir.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Bir 1 yalnız iki kapalı kareye, yanındaki 1 ise bir üçüncüye de değiyor. Mayın ortak ikilide, yani üçüncü kare güvenli.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>1-1’deki gibi, ikinci 1’in mayını ortak karelerdedir. Kaç tane olursa olsun diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>1 ile 2’nin ortak karelerinde en çok bir mayın olabilir. 2’nin yalnızca bir kapalı karesi daha var; ikinci mayını oradadır.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>1 nedeniyle ortak karelerde en çok bir mayın olabilir. Büyük sayıya diğer bütün kareleri gerekiyorsa hepsi mayındır.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Duvar boyunca 2’nin ötesindeki kare mayındır. Öbür mayınına 1 de değer; 1’in ötesindeki kare güvenlidir.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Büyük sayıya kendi karelerinin hepsi ve 1 ile ortak olanlardan biri gerekir. 1’in ötesindeki kare güvenlidir.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Bu, iki yandan bir 1-2’dir. Mayınlar iki 1’in önündedir, 2’nin önündeki kare güvenlidir.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Her uç bir 1-2’dir. Mayınlar iki 2’nin önündedir, 1’lerin önündeki kareler güvenlidir.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>1’in tek mayını her iki 2’ye de gerekir, yani 1’in önündedir. 2’lerin önündeki kareler güvenlidir.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Bilinen mayınları her sayıdan çıkarın. Birer bayrağa değen iki tane 2, aslında bir 1-1’dir.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Bir bayrağa değen 3’e yalnız iki mayın daha gerekir. Bir 1’in yanında 1-2 olur.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Bayraklar uzun kalıpları da gizler. 2-3-2’nin her sayısından bilinen bir mayını çıkarın, geriye 1-2-1 kalır.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Duvardaki oyukta bir 1 var. Arkasındaki 1’in mayını oyuğun sağında ya da solundadır. İki 1 de o mayına değer; öndeki kareler güvenlidir.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>İki 1’in arasında bir çift kapalı kare var. 1’lerden biri başka kapalı kareye değmiyor; ikisinin mayını bu çifttedir, gerisi güvenlidir.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>İki 1 üç kareyi paylaşıyor. 1’lerden biri başka kapalı kareye değmiyor; ikisinin mayını bu üç karededir, gerisi güvenlidir.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>Köşede her 1, 3’e en çok bir mayın verebilir. Üçüncüsü köşededir, 1’lerin ötesindeki kareler güvenlidir.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Bazı tahminler daha az risklidir. 1’in yanındaki birçok kapalı kareden biri, 2’nin yanındaki birkaç kareden birinden iyidir.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Bu oyuk bir kare daha derin. İçteki 1, arkasındaki 1 ile aynı mayını paylaşır; diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 ile 1’in üç karesi ortak. 2’nin kalan tek karesi mayındır, öbür mayını 1 ile ortaktır. 1’in diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 ile 2’nin üç karesi ortak. 3’ün kalan tek karesi mayındır, iki mayını da 2 ile ortaktır. 2’nin diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 ile 2’nin üç karesi ortak. 4’ün kalan iki karesi mayındır, iki mayını da 2 ile ortaktır. 2’nin diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Oyuktaki 2’nin iki yanı 1 ile ortak. Kalan tek karesi mayındır, öbür mayını ortaktır. 1’in diğer kareleri güvenlidir.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>Köşede dıştaki her 2, ortadaki 2 ile bir mayın paylaşmak zorundadır. Bu iki mayın eder; köşe güvenlidir.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>2, iki kare çiftine değer; 1’ler her çiftte tek mayına izin verir. Yani her çiftte bir mayın var, 1’lerin diğer kareleri güvenli.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Tek mayınlı bir çift, bayrak gibi sayılır. Böyle mayınları yakındaki sayılardan çıkarın, daha basit bir kalıp kalır.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Bir sayıdan öğrendiğiniz, sonrakine yol gösterir. Birinde fazladan kare kalana dek sayıdan sayıya ilerleyin.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Sona doğru kalan mayınlara bakın. Hepsi sayılara gerekiyorsa hiçbir sayıya değmeyen her kare güvenlidir.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Sayılar, biri daha çok mayınlı iki dizilişe izin verebilir. Kalan mayın sayısı hangisinin doğru olduğunu söyler.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>İki kareden biri mayın ve hiçbir kare hangisi olduğunu söyleyemez. Beklemek işe yaramaz, hemen tahmin edin.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Araçlar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Ek can yok</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Skorlar</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;Öğren</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>Ta&amp;hta</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Ku&amp;rallar</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Aç ve Kaydet</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Sistem Ayarını Kullan</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Kare açma</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Çevre açma</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Sınama</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Bayrak koyma</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Geri alma</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Yineleme</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Soru işareti</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Bayrak kaldırma</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Zorunlu tahmin: 100’ün altı güvenli</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Yüzde olarak mayın olasılığı</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Her kapalı kare, mayın olasılığını gösterir. 0 yazan yeşil kare güvenli, 100 yazan koyu kırmızı kare mayındır. Aradakilerde renk koyulaştıkça risk artar. ~ işareti yaklaşık değeri belirtir.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} kalıbı</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Gizli {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Oyuk ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Üçgen ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>{name} köşesi</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Tam yetecek kadar kare</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Tamamlanmış sayı</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Zincir</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Mayın sayma</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Kombinasyonlar</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Bayrağın değeri</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Sına</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Sayıları birbiriyle çelişiyor.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Sayıları mayın sayısına uymuyor.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Bu pozisyon olanaksız</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Pozisyon</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Mayınları bilinmeyen bir pozisyon</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Burada kare açılamaz</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Bayrak koyabilir, olasılıkları görebilir ve ipucu isteyebilirsiniz.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Tercihler</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Zamana Karşı</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Fare</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>Sayıya &amp;tıklayınca çevresindeki kareleri aç</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Bayrağa sağ tıklayınca &amp;soru işaretine çevir</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>Başka pencereye geçince &amp;duraklat</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Oyunların ve sürelerin &amp;geçmişini tut</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>&amp;Animasyonları göster</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Sayılar</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Sayıya tıklayınca mayınlarına &amp;bayrak koy (ayrı süreler)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>Biten sayıları so&amp;luklaştır</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>Tıklanan sayının bayrağı eksik veya fazlaysa s&amp;es çıkar</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Oyundan sonra</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Her sonuçta &amp;3BV, hız ve verimi göster</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Kaybettikten sonra tahtaya tıklayınca yeni &amp;oyun başlat</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Her galibiyeti dosyaya kaydet</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Sol ve sağ düğmelerin &amp;yerini değiştir</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Kare boyutu (&amp;piksel):</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>&amp;Değiştir…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Klasör:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Galibiyetlerinizin Klasörü</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Oradaki bayrağınız yanlış.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Kanıtsız bayraklar sayılmaz.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Çerçeveli: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Noktalı: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Çizgili: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Bu durumda mayın: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Bu durumda güvenli: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Güvenli değil: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Güvenli: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>İşaretli: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Çizgili grup, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>Kesikli çerçevelerde: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Satır {top}–{bottom}, sütun {left}–{right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>satır {row} sütun {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>ve %Ln kare daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Adım {step}/{steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Nereye bakmalı</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Yanıtı göster</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>İleri</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Boş bir karenin çevresinde mayın yoktur.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>o zaman güvenli</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>o zaman %Ln mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>güvenli</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>toplam %Ln mayın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>en az {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>en çok {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Her çerçeveli sayının, mayınlarına tam yetecek kadar kapalı karesi var.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Her çerçeveli sayı, etiketli bir gruptaki mayınları sayar.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Demek ki “!” olan karede mayın var.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Demek ki “!” olan karelerde mayın var.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Demek ki onay işaretli kare güvenli.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Demek ki onay işaretli kareler güvenli.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>mayınsa</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>güvenliyse</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Bu karenin mayın olduğunu varsayalım. Ne olurdu?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Bu karenin güvenli olduğunu varsayalım. Ne olurdu?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Ama o zaman tahtada gereğinden fazla mayın olurdu.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Ama o zaman tahtada gereğinden az mayın olurdu.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Ama o zaman bu {number} fazla mayına değerdi.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Ama o zaman bu {number} mayınlarını tamamlayamazdı.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Varsayımımız doğru olamaz.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Bu {number} zaten %Ln mayına değiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Bu {number} yalnız %Ln kapalı kareye değiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Bu {number} için %Ln mayın daha gerekiyor ve yalnız %Ln karesi kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Bu {number} için %Ln mayın daha gerekiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Bu {number} için %Ln mayın gerekiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Bu {number} için %Ln mayın daha gerekiyor; noktalı karelerde {taken} tane var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Bu {number} için %Ln mayın daha gerekiyor; noktalı karelerde en çok {taken} tane var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Bu {number} için %Ln mayın daha gerekiyor; noktalı karelerde en az {taken} tane var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Tahtadaki bütün mayınlar bulundu.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Tüm tahtada %Ln mayın kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Tahtada %Ln mayın kaldı; noktalı karelerde {taken} tane var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Tahtada %Ln mayın kaldı; noktalı karelerde en çok {taken} tane var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Tahtada %Ln mayın kaldı; noktalı karelerde en az {taken} tane var.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Demek ki çizgililerde tam {count} tane var.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Demek ki çizgililerde en çok {count} tane var.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Diğer karelerine yalnız {others} tane sığar; çizgililerde en az {count} tane var.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>Kesikli çerçevelerde %Ln mayın var; bu {number}, {inside} tanesine değiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>Kesikli çerçevelerde en az %Ln mayın var; bu {number} yalnız {inside} tanesine değebilir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>Kesikli çerçevelerde en çok %Ln mayın var; bu {number}, {inside} tanesine değmek zorunda.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Demek ki çizgililerde en az {count} tane var.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Yani çizgili kare mayın olurdu.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Yani çizgili kareler mayın olurdu.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Yani çizgili kare güvenli olurdu.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Yani çizgili kareler güvenli olurdu.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Bulmaca hazırlanıyor…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Bayrakla yanıtlayın</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Onay işaretli olandan başka bir güvenli kare bulun.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Sayılara göre kesin güvenli olan bir kareyi açın.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Yazı turayı bulun</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>En iyi tahmini bulun</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Kesin olan ne?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Güvenli bir kare bulun</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Bir mayın bulun</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Güvenli kare yok. Hiçbir sayının çözemeyeceği karelerden birini açın.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Güvenli kare yok. Mayın olasılığı en düşük kareyi açın.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Sayıların güvenli dediği bir kareyi açın. Şans eseri bulmak sayılmaz.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Sayılara göre kesin mayın olan bir kareye bayrak koyun.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Sayıların güvenli dediği bir kareyi açın ya da kesin bir mayına bayrak koyun. Şans eseri bulmak sayılmaz.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Oyununuz: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Burada tahmin ettiniz, oysa sayılar güvenli bir kare gösteriyordu.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Burada sayıların ele verdiği bir mayını açtınız.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Burada yanlış bir bayrağa güvendiniz. O bayrak kaldırıldı.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Burada {time} düşündünüz. Şimdi daha çabuk görür müsünüz?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Doğru, ama yardımla</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Bu kez olmadı</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Güvenli bir kare vardı.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Doğru, ama bir mayın kesin. Ona bayrak koyun.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Sayılar o karenin güvenli olduğunu kanıtlıyor.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Sayılar o karenin mayın olduğunu kanıtlıyor.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>O karede mayın olasılığı {chance} idi.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Çerçeveli karelerin olasılığı eşit ve açabileceğiniz hiçbir kare onları ayırt edemez.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Her kapalı kare mayın olasılığını gösteriyor. En düşüğü çerçeveli.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Burada hiçbir şey kesin değil. Her kapalı kare mayın olasılığını gösteriyor.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>O oyun artık geçmişinizde yok</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Aç</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Evet</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Hayır</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Yeniden yarış</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Yarış berabere bitti</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>{gap} farkla kazandınız</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Kayıt {gap} farkla kazandı</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Siz</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Derecesiz: tohum seçildi</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Derecesiz: tahta kodu kullanıldı</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Derecesiz: tahta yeniden başlatıldı</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Derecesiz: bu tahta iki kez oynandı</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Derecesiz: oyun yüklendi</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Derecesiz: hamle geri alındı</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Derecesiz: mayınlar gösterildi veya paylaşıldı</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Derecesiz: ipucu kullanıldı</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Derecesiz: olasılıklar gösterildi</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Derecesiz: otomatik oynandı</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Derecesiz: son hamleler kaydedilemedi</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Kazanıldı</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedildi</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>derecesiz</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Sürüyor</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Zorunlu tahmin</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Tahmin etmeniz gerekti ve şansınız tutmadı.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Güvenli kare kaçırıldı</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Sayılar güvenli bir kare gösterirken tahmin ettiniz.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Bilinen mayın açıldı</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Sayılar açtığınız karede mayın gösteriyordu.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Yanlış bayrak</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Bir sayının çevresini açtınız ama bayraklarından biri yanlıştı.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>aktarılmış</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>kart toplamları</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>bayrak sayacı</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Düzeltilmiş süre</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Başarı notu</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Sınama</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Çarpma</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Bu tahtanın gerektirdiği tıklama sayısı, en az {least} 3BV isteyen oyuncu sıralamaları için yetersiz.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Bu tohumu giren herkes aynı tahtayı alır.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Silmeyi Geri Al</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Yeni oyunlar saklanmıyor. Geçmişi Tercihler’den açın.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;En İyi Süreler</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>İle&amp;rleme</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Oyunlar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Analiz edilecek %Ln oyun kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Devam Et</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Bir oyun oynayın; burada listelenecek.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Kaydı İ&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Yeniden Dene</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Tüm oyunlar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Si&amp;l…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Süt&amp;una Göre Sırala</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>İçe A&amp;ktar…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;CSV Olarak Dışa Aktar…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Devam ederseniz oyun dereceli kalır. İzlerseniz veya yeniden denerseniz derecesiz olur.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Dışa aktarıldı: {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>{name} dosyasına aktarıldı; %Ln oyun henüz analiz edilmedi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln oyun silindi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln oyun geri getirildi.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>Bu filtrelere uyan oyun yok.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine’dan çıkana kadar bunu geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Bu oyun zaten bir demine penceresinde açık.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>%Ln oyun geçmişten silinsin mi?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Geçmişi Dışa Aktar</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV dosyaları</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>En İyi Süreler</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>En düşük düzeltilmiş süre en iyisidir: süreniz × (2 − not). Not 1’den başlar; sınamalar, çarpmalar ve kolay seçenekler onu düşürür.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>&amp;Adı Değiştir</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Ta&amp;bloyu Temizle…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Her 3BV’de en iyi</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Bu tahtada ipucu ve geri alma kullanmadan kazanın; süreniz burada listelenecek.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>İçe aktarılan oyunları da görmek için “Burada oynanan” filtresini değiştirin.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>“{table}” tablosundaki %Ln oyun geçmişten silinsin mi?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>Galibiyetlerinizin grafiği</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>O ana kadarki en iyi</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Bu değeri olan her galibiyet burada bir nokta olur.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: başta {first}, sonda {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Sol ve sağ ok tuşları bir galibiyet seçer, Enter kaydını açar.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Bir oyunu kaybettiğinizde nedeni burada sayılır.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Bir kalıbı kullanmanızın ne kadar sürdüğü. Çalışmak için birini seçin.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>Bu oyunlarda henüz kalıp bulunmadı.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Bir kalıbı kaç kez kaçırdığınız. Çalışmak için birini seçin.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>Bu oyunlarda kaçırılan kalıp bulunmadı.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Yalnızca zorunlu tahmin kaçınılmazdı. Analiz etmek için bir neden seçin.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Bu tahtada ipucu ve geri alma kullanmadan oynayın; gelişiminiz burada çizilecek.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Aktarılan oyunlar, adlarınızdan birini taşıyorsa burada sayılır.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Grafikteki değer</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Galibiyetleriniz ve gidişat</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{shown}/{all} gösteriliyor</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Oyunu izlemek için bir noktaya tıklayın.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Neden kaybettiniz</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Nerede zaman kaybediyorsunuz</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Neyi kaçırıyorsunuz</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Bugünkü oyunlardan kaçını kazandığınız.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Ortanca süre</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Son galibiyetlerinizin yarısı daha hızlı, yarısı daha yavaştı.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Ortanca 3BV/sn</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Ortanca verim</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>demine’deki son oyunlarınızdan kaçını üst üste kazandığınız.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>En iyi: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Bu değerler son %Ln oyununuzu önceki aynı sayıda oyunla karşılaştırır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>%Ln oyundan sonra bu değerler gelişiminizi gösterecek.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Değişmedi</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} daha iyi</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} daha kötü</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Galibiyet serisi</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Kazanma oranına içe aktarılan oyunlar, yardım alınan oyunlar ve erken bırakmalar dahil değildir. Erken bırakma, çözülen bölüm {share} altındayken bırakılan ya da {time} içinde kaybedilen oyundur.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins}/{games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Bayraklar</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Burada oynanan ya da aktarılan</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Tüm tahtalar</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Tüm zamanlar</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Bayraklı/bayraksız</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Son %Ln gün</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Son %Ln oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Bayraklı</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Burada oynanan</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Tüm oyunlarım</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Aktarılan</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Tüm oyuncular</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>Liste burada bitiyor</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Oyun Kaydı</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analiz ediliyor…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Analiz bu hamleye ulaşmadı</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Hamle {number}/{total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Kazandınız: {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Bu oyun derecesiz olduğu için en iyi sürelerinize girmez.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Otomatik oyun kaybetti</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Otomatik oyun kazandı</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>O bayrağın altında kart yoktu</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Mayına bastınız</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>21’i geçtiniz</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Bir kart açtınız</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Altında kart olmayan bir bayrağı sınamak oyunu bitirir.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Bu kurallarda her kart oyunu bitirir.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Çarptığınız kartların toplamı {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Bu, puanınız ne olursa olsun oyunu bitirir. Kartı atlatmak için orta tık veya {key} ile sınayın.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Bu tahtadaki ilk galibiyetiniz ve ilk rekorunuz!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Rekorunuzu egale ettiniz.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Yeni rekor! Öncekinden {gap} daha hızlı.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>En iyi 2. süre: rekorunuzun {gap} gerisinde.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>En iyi 3. süre: rekorunuzun {gap} gerisinde.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>En iyi {place}. süre: rekorunuzun {gap} gerisinde.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Rekorunuzun {gap} gerisindesiniz.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Bu tahtadaki ilk galibiyetiniz! Notunuz {rating}.</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Süre ve nota göre yeni rekor! Notunuz {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>Süre ve nota göre {place}. sıra. Notunuz {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Notunuz {rating}.</translation>
    </message>
    <message>
        <source>{speed} 3BV/s</source>
        <translation>{speed} 3BV/sn</translation>
    </message>
    <message>
        <source>3BV {value}</source>
        <translation>3BV {value}</translation>
    </message>
    <message>
        <source>{share} efficiency</source>
        <translation>{share} verim</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Bir can gitti: %Ln can kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Kademe: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Zorunlu tahmin: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Zorunlu tahmin: en az {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Adil’i dene</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Adil kurallarda bu tahmin tutardı.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Yarım Deste</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Tam Deste</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Çift Deste</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Çarpma yasak</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Sınarken çarpma serbest</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Her çarpma serbest</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Çarptığınız her kart oyunu bitirir.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Çarptığınız her kart puanınıza eklenir; 21’i geçerseniz kaybedersiniz.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Adil</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Tahminsiz</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Otomatik bayrak</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Kart açmak oyunu bitirir. Emin değilseniz sınayın: o zaman kart, 21’e kadar yalnızca puan ekler.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Serbest mantık</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Basit mantık</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Kalıp mantığı</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Çetin mantık</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Şeytani mantık</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mayın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln ek can</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Tek güvenli kare</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Tohum, 0 ile {most} arasında bir tam sayıdır.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>7 veya 7@3,3 gibi bir tohum girin ya da tahta kodunun tamamını yapıştırın.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Bu tohum, tahtanın dışındaki bir kareden başlıyor. Önce daha büyük bir tahta seçin.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Bu tahta kodunun sonu eksik. Tamamını kopyalayıp yeniden yapıştırın.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Bu tahta kodunun bir kısmı değişmiş. Bulduğunuz yerden yeniden kopyalayın.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Bu tahta kodu için daha yeni bir demine sürümü gerekiyor.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Tohumu veya tahta kodunu birine gönderin; o da aynı tahtayı oynayabilsin.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Bu oyun</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Önceki oyun</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Tohum veya tahta koduyla oyna</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Tahta kodu, boyutu ve kuralları içerir. Tohum ise “{rules}” olarak oynanır.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Bu tahtanın tohumu yok</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Önce bir kare açın</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Bunlar mayınları ele verir; gösterilirlerse oyun derecesiz olur.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Tahta kodu</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oyun dereceliyken gizli</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Otomatik oyun</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Durdurmak için tıklayın veya bir tuşa basın.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Olasılıklar hesaplanıyor…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Blackjack’te olasılıklar yok</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Kart birleşimleri sayılamayacak kadar çok. Bir ipucu deneyin.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Tahminsiz tahta hazırlanıyor…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Tahminsiz tahta bulunamadı</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Başka bir kareden başlayın veya daha az mayın seçin.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Normal tahtada oyna</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Bu kademede tahta bulunamadı</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Bu kareden başlarsanız en yakın kademe “{grade}” olur.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>O kademeyi oyna</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>sol üst: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>üst: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>sağ üst: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>sol: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>sağ: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>sol alt: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>alt: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>sağ alt: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{column}. sütuna kadar {state}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Satır {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln güvenli kare kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln saniye</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Hiçbir sayının çevresinde açılacak kare kalmadı</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} çevrenizdeki kareleri seslendirir, {number} sonraki bitmemiş sayıya gider, {status} ise iletiyi ve sayaçları seslendirir.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Sekme tuşu şu düğmelere götürür: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>En düşük risk: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Olasılıklar açık. Her karenin riskini duyarsınız; {key} en düşüğünü seslendirir.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Olasılıklar kapalı</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Yeni oyun: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Hamle geri alındı</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Hamle yinelendi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln kareye bayrak kondu</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Çevresindeki bayraklar bu sayıyla uyuşmuyor</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Oyun devam ediyor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln kare açıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Bayrak modu açık</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Bayrak modu kapalı</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln bayrak fazla</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>%Ln kart kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln mayın kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>puan: {most} üzerinden {points}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln can kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the parts of what a screen reader says: a comma, with the space that it needs.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden while paused</source>
        <translation>duraklatıldığı için gizli</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>kapalı</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>başlangıç karesi</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>soru işareti</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>bayraklı</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mayın</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>{value} değerli bayrak</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, sınandı ve güvenli</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>doğrulanmış kart {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>kart {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>kart {truth}, yanlışlıkla {value} değerli bayrak konmuş</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, ipucu çerçevesinde</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, önceki bir adımda kullanıldı</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, çizgili</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, noktalı</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, en iyi tahmin</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, bu durumda güvenli</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, bu durumda mayın</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, burada oynayın</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, doğru yanıt</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, yanlış yanıt</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, risk yaklaşık {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, risk {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>basılan mayın</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>oyunu bitiren mayın</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>çarpılan kart {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>oyunu bitiren kart {value}</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>sınanınca oyunu bitiren yanlış bayrak</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, kesinlikle güvenli</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, kesinlikle güvenli değil</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, bitti</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>boş</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, altında {mine} var</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, satır {row}, sütun {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Sonraki oyundan itibaren</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>İpucu, oyunu derecesiz yapar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Gereken {clue} · olan {claimed} · {rest} fazla</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Gereken {clue} · olan {claimed} · {rest} eksik</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Bayrak modu</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Bu tahtada güvenli başlangıç yok</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Açtığınız ilk karede mayın olabilir.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Devam etmek için tahtaya tıklayın veya {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>En iyi sürelerde bu ve sonraki galibiyetlerinizin yanında görünür.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Mayınlar için {key} basılı tutun</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Bu, oyunu derecesiz yapar; o yüzden kısa basış bir şey yapmaz.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Aynı tahta</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeniden oyna</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Ad ekle</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Kazansanız da bugün serinize sayılmaz.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Kazansanız da en iyi sürelerinize girmez.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Onaylamak için {key} tuşuna yeniden basın.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Bu, oyunu derecesiz yapar</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Yüksek Karşıtlık</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Klasik</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Açmak için bir kareye tıklayın. İlk kare her zaman güvenlidir.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Açmak için bir kareye dokunun. İlk kare her zaman güvenlidir.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Ok tuşlarıyla gezinin, {reveal} ile bir kare açın. İlk kare güvenlidir.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Bir sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Mayına bayrak koymak için sağ tıklayın. Kazanmak için diğer tüm kareleri açın.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Mayına bayrak koymak için basılı tutun. Kazanmak için diğer tüm kareleri açın.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Mayına {flag} ile bayrak koyun. Kazanmak için diğer tüm kareleri açın.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Bayrakları tamamlanan sayıya tıklayarak çevresindeki kareleri açın.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Bayrakları tamamlanan sayıya dokunarak çevresindeki kareleri açın.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Bayrakları tamamlanan sayının üzerinde {reveal} ile çevresindeki kareleri açın.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Karta değeriyle bayrak koymak için sağ tıklayın.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Karta değeriyle bayrak koymak için basılı tutun.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Karta {first}–{last} tuşlarıyla değer bayrağı koyun.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Emin değil misiniz? Orta tıkla sınayın.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Emin değil misiniz? Basılı tutup Sına’yı seçin.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Emin değil misiniz? {guess} ile sınayın.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Bayrak modu açık; kare açmak yerine bayrak koyarsınız.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Bu tahta işaretli kareden başlar.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>{value} değerli kartlar: {claimed} tanesi bayraklı veya açık, ama destede yalnızca {total} tane var</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>{value} değerli kartlar: {total} karttan {claimed} tanesi bayraklı veya açık</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Bayrak sayacı</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{number} sn</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>İlk hamle</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Sayılar bu bayrağı doğruluyordu</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Sayılara göre burası güvenliydi</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>Sayılar burada kart gösteriyordu</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Sayılar burada mayın gösteriyordu</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Şans eseri doğru bayrak</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Yanlış bir bayrak</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Sayılara göre bir bayrak yanlıştı</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Güvenli kare varken tahmin</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Güvenli kare varken {chance} risk</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Kuralların koruduğu bir tahmin</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Bir tahmin</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Tahmin gerekiyordu</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>Doğruydu ama kanıtı bulunamadı.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Doğruydu, ama mayın olasılığı yalnızca {chance} idi.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Yanlıştı ama kanıtı bulunamadı.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Bu kare güvenli çıktı, ama mayın olasılığı {chance} idi.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Hiçbir sayının çözemeyeceği bir yazı turaydı.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Hiçbir kare kesin güvenli değildi; tahmin kaçınılmazdı.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Mayın olasılığı {chance} idi. İşaretli karede ise {best} idi.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Mayın olasılığı {chance} idi. Daha güvenli kare yoktu.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Noktalı bayraklar kanıtlı değildi.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Noktalı bayrak kanıtlı değildi.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Kanıt: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>İlk hamlenizdi; bilemezdiniz.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Sayılar burada kart gösteriyordu.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Sayılar burada mayın gösteriyordu.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Sayılar bayrağın yanlış olduğunu gösteriyordu.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>O sayının yanındaki bir bayrak yanlıştı.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Ne bu hamle ne de güvenli bir kare için kanıt bulunabildi.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Kanıt bulunamadı. Onay işaretli kare güvenliydi.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>O sayının yanındaki bir bayrağa kanıt bulunamadı.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Bir bayrak kanıtlı değildi; risk {chance} idi. Onay işaretli kare güvenliydi.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>O sayının yanındaki bir bayrak kanıtlı değildi; mayın olasılığı {chance} idi.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Mayın olasılığı {chance} idi. Onay işaretli kare güvenliydi.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Mayın olasılığı {chance} idi. Başka bir kare güvenliydi.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Gizlice Bak ya da Geri Al bu mayını sabitlemişti.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Mayın olasılığı {chance} idi. Güvenli kare bulunamadı.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Tahmin gerekiyordu ve daha güvenli kare yoktu. Mayın olasılığı {chance} idi.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Tahmin gerekiyordu. Mayın olasılığı burada {chance}, en güvenli karede {best} idi.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>riskli</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>yaklaşık {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Bu bayrakların hepsi doğru olamazdı</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Kesin hamleler</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>Kaçınılmaz tahminler</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Güvenli kare varken tahmin</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Belli olduğu hâlde açılan mayınlar</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Yanlış bayraklar</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Şanslı bayraklar</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>İlk hamle ve değerlendirilmeyenler</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Analiz edilmeyen hamleler</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Güvenli kare bulunamayan tahminler</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Sayılar gösterdiği hâlde açılan kartlar</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Mayın tarlası</translation>
    </message>
</context>
</TS>
