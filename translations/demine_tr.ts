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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Klasik, ek can ve Blackjack kurallarıyla Mayın Tarlası.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Satır başı</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Satır sonu</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Bir sayfa yukarı</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Bir sayfa aşağı</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Aç veya sayının çevresini aç</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak koy</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Soru işareti</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Çevreyi aç</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tahmin et</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>{value} değerli bayrak koy</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Kapalı komşusu olan sonraki sayı</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Kapalı komşusu olan önceki sayı</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Komşuları sesli oku</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Durumu sesli oku</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Basılı tutarak göz at</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni Oyun</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <translation>Bu Tahtayı Yeniden Baş&amp;lat</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>&amp;Son Oyuna Dön</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>To&amp;hum…</translation>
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
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Olasılıklar</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Olasılıklar (Blackjack’te yok)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>Oto&amp;matik Oyna</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>Göz &amp;At</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>&amp;Bayrak Modu</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Fare Altındaki Toplam</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>Bayrak &amp;Sayacı</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Tekrarı İ&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;naliz</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Skor Tablosu</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>İs&amp;tatistikler</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Yükle</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Farklı Kaydet…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Tahta Ya&amp;pıştır</translation>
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
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>Hoş &amp;Geldiniz</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine &amp;Hakkında</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat veya duraklat</translation>
    </message>
    <message>
        <source>Next move</source>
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
        <source>Start of the replay</source>
        <translation>Tekrarın başı</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Tekrarın sonu</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Oyun verileri</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Buradan Oyna</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Tekrarı kapat</translation>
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
        <source>No &amp;guessing</source>
        <translation>&amp;Tahminsiz</translation>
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
        <source>&amp;Density:</source>
        <translation>Y&amp;oğunluk:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Kurallar:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Ek &amp;can:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>&amp;Darbeler:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Bu boyuta en çok %Ln mayın sığar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Tahtada en az iki kare olmalıdır.</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Oyun bitti. Önceki kayıt olduğu gibi duruyor.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilmedi</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Oyun kaydedildi</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Henüz kayıtlı oyun yok</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Oyun Aç</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Oyunlar, tekrarlar ve tahtalar</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Dosya mayınların yerini gösterir. Oyununuz dosya olmadan da saklanır.</translation>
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
        <translation>EVF tekrarları</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF tahtaları</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>Metin biçiminde tahtalar</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>{name} açılamıyor</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Yarım kalan oyun yok</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Bu bir demine oyunu değil.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Daha yeni bir demine sürümüyle kaydedilmiş.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Dosya {fact}. satırda kesilmiş veya bozulmuş.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Dosya bozuk: “{fact}” eksik veya yanlış.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Dosyada çok fazla iç içe düzey var.</translation>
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
        <translation>demine “{fact}” dosyalarını yazamaz.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Bu, bilinen biçimde bir oyun, tekrar veya tahta değil.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>{fact} biçiminin bu sürümü bilinmiyor.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>İçerik yarıda kesilmiş.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Boyutu veya mayınları geçersiz.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Dosya bozuk: hamleleri okunamıyor.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>demine’de olmayan kurallarla oynanmış.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact}. satır diğerleriyle aynı uzunlukta değil.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>{fact}. satırda kare olmayan bir şey var.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>{fact}. satır başlık, numaralandırma ya da kareler olabilir. Silin veya düzeltin.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>{fact}. satırdaki boşlukların kare olup olmadığı belli değil. Boş kareleri nokta ile yazın.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Hamleler kayıtlı sonuca götürmüyor.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Bir konum gösteriyor, ancak mayınların yerini göstermiyor. demine bunu henüz açamıyor.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Bu tohumu yalnızca Simon Tatham’ın Mines oyunu kullanabilir. Yerine oyun kimliğini kullanın.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact}. satırda ikinci bir tahta başlıyor. Tek tek açın.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Bir seferde yalnızca bir dosya açılabilir.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>Mayınlar henüz döşenmedi.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Bu oyun “{fact}” dosyalarında saklanamaz.</translation>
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
        <source>Access to it is denied.</source>
        <translation>Erişim reddedildi.</translation>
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
        <translation>demine kayıt yapamıyor</translation>
    </message>
    <message>
        <source>There is no home folder. You can play on.</source>
        <translation>Kullanıcı klasörü yok. Oynamaya devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Klasörü dolu veya salt okunur. Oynamaya devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>{name} başka bir program tarafından kullanılıyor.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Daha yeni bir sürümün kaydı</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} kullanılmıyor ve olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Şu adla bir kenara ayrıldı: {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Sistem iletisi: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Bu oyun saklanamıyor</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Korunan oyun: {kept}. En sonuncular eksik olabilir.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Korunan oyun: {kept}. Kurtarılamayan oyun: {lost}.</translation>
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
        <source>Safe left</source>
        <translation>Güvenli</translation>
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
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Canlar</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Derecelendirme</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Tüm güvenli kareleri açın</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Bir kareyi açmak için tıklayın; ilki her zaman güvenlidir. Her sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir. Geriye yalnızca mayınlar kalınca kazanırsınız.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Mayınlara bayrak koyun</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Üstteki 1 yalnızca bir kapalı kareye komşu; demek ki orada mayın var. Sağ tıklayarak, uzun basarak veya bayrak modunda tıklayarak bayrak koyun.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Çevreyi açarak hızlanın</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Bir sayının bayrakları tamamsa diğer komşularını açmak için sayıya tıklayın. Orta düğmeyle, iki düğmeyle birden veya Shift basılıyken tıklamak da aynı işi görür.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Mayına basınca oyun biter</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>Ölümcül mayın yuvarlaktır, yanlış bayrağın ise üstü çizilir. Bir sayının çevresi açılırken bayraklarınız doğru sayılır; bu yüzden yanlış bir bayrak mayın patlatabilir.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Ek canlar</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Her klasik tahta için Oyun menüsünden seçebilirsiniz. Bastığınız her mayın bir can götürür. Ek canınız kalmadıysa bir sonraki mayında oyun biter.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Atlatılan mayın görünür kalır</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Çevreyi açarken ve mayın sayacında bayrak gibi sayılır.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Mayınlar birer karttır</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Her on üç kartın dokuzu 1’den 9’a kadar değer alır, dördü ise 10 değerindedir. Her sayı, çevresindeki kartların toplamıdır.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Bayrakların değeri vardır</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Her sağ tıklama değeri artırır, Shift ile azaltır; rakam tuşları değeri doğrudan belirler. Değerlerin toplamı sayıya eşitse sayının çevresi açılabilir.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Orta düğmeyle tahmin edin</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Tahmin, güvenli kareyi açar; bayrağı doğru değeri taşıyan kartı ise doğrular. İkisine de onay işareti konur. Bayraklı ama güvenli bir karede tahmin yaparsanız kaybedersiniz.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>21’i geçmeyin</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Açtığınız diğer her kart bir darbedir ve değeri puanınıza eklenir. Hangilerini atlatacağınızı Oyun menüsündeki Darbeler belirler: hiçbirini, tahminde gelenleri veya tümünü.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Yardım alınan oyun derecesiz olur</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Geri alma, ipuçları, olasılıklar, göz atma ve otomatik oynama öğrenmek içindir. Bunlar oyunu derecesiz yapar; yeniden başlatma, tohum, tahta kodu ve yükleme de öyle. Mavi bir çerçeve bunu gösterir, nedeni de altında yazar. Duraklatılan oyun dereceli kalır.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Tahminsiz tahtalar</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Oyun menüsünde Tahminsiz seçiliyken her tahta yalnızca mantıkla çözülebilir. Bu oyunların ayrı skor tabloları vardır.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV ve verim</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV, bir tahtayı bayraksız temizlemek için gereken en az tıklama sayısıdır; saniye başına 3BV ile farklı tahtalardaki hızlar karşılaştırılabilir. Verim, tıklama başına düşen 3BV’dir.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Şanssızlık mı, hata mı?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Kayıtlar menüsündeki Analiz, her hamleyi o anda bilinebilenlere göre değerlendirir. Kaydırıcıdaki işaretler tahminleri ve hataları gösterir. Buradan Oyna ile istediğiniz andan, derecesiz olarak yeniden deneyebilirsiniz.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Blackjack skoru</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>1’den başlar; tahminler, puanlar, alınan darbeler, daha hoşgörülü bir darbe kuralı, fare altındaki toplam ve bayrak sayacı bu skoru düşürür.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Buradan başlayın</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>İlk kare her zaman güvenlidir.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Önce bu bayrağı kaldırın</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Kesin bir hamle yok</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>İşaretli kare en iyi tahmin; riski {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Kesin hamle bulunamadı</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>İşaretli kare iyi bir tahmin; riski yaklaşık {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>İşaretli kare en az riskli görünüyor.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Bu bayrak yanlış</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Bu kare güvenli</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Bu karede mayın var</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>Bayrağın değeri {value} olmalı</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Bu kartın değeri {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Bu bayrağın değeri yanlış</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Bu karede kart var</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>Boş bir kareye komşu.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Bilinen kartların toplamı zaten çerçeveli {clue} sayısını veriyor.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Çerçeveli {clue} sayısının tüm mayınları zaten belli.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Çerçeveli {clue} sayısına ulaşmanın başka yolu yok.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Çerçeveli {clue} çevresinde yalnızca mayınlarına yetecek kadar kare kaldı.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Uzaktaki {other}, yakındaki {clue} için ortak karelerde yeterli mayın bırakmıyor.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Uzaktaki {other}, yakındaki {clue} için tüm mayınları ortak karelerde sağlıyor.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Çerçeveli sayılara ve kalan kart sayısına yalnızca bu uyuyor.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Çerçeveli sayılara ve kalan mayın sayısına yalnızca bu uyuyor.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Kalan kart sayısına yalnızca bu uyuyor.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Kalan mayın sayısına yalnızca bu uyuyor.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Çerçeveli %Ln sayıya yalnızca bu uyuyor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Klasik ve ek can</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Değiştir</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ekle</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ka&amp;ldır</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Tümünü &amp;Sıfırla</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>“{action}” için bir tuşa basın. Esc iptal eder.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} tuşu pencerede gezinmek için gerekli.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} tuşu zaten “{action}” için kullanılıyor.</translation>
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
        <translation>&amp;Asistan</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Kayıtlar</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Ö&amp;zel…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Tah&amp;minsiz</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Canlar</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Ek can yok</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>Da&amp;rbeler</translation>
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
        <translation>Tahmin Et</translation>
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
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Fare</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Sayıya tıklayınca çevresini aç</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>&amp;Bayrağı soru işaretine dönüştür</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>Bayraklar sayıyı tutmazsa sesle &amp;uyar</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>Pencere odağı kaybedince &amp;duraklat</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>&amp;Oyun geçmişini tut</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>Kare açarken ve kazanınca &amp;animasyon göster</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Kare boyutu (&amp;piksel):</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>Derecesiz: tohum seçildi</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Derecesiz: tahta kodu kullanıldı</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Derecesiz: tahta yeniden başlatıldı</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Derecesiz: tahta başka oyunda kullanıldı</translation>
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
        <translation>Derecesiz: olasılıklar gösterildi</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>Sürüyor</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>derecesiz</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>toplam</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>sayaç</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verim</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Darbe</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>Geçmiş, Tercihler’de kapatılmış.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Silmeyi Geri Al</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Skor Tablosu</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>İs&amp;tatistikler</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Henüz oyun oynanmadı.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İ&amp;zle</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Devam Et</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Yeniden Oyna</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Si&amp;l…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Süt&amp;una Göre Sırala</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;CSV Olarak Dışa Aktar…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>“İzle” ve “Yeniden Oyna” bu oyunu derecesiz yapar. “Devam Et” yapmaz.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Dışa aktarıldı: {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln oyun silindi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln oyun geri getirildi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine’dan çıkana kadar bunu geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Bu oyun bir pencerede açık.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Burada henüz dereceli oyun kazanılmadı.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Skor tablosu</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Yeniden &amp;Adlandır</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>Ta&amp;bloyu Temizle…</translation>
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
        <source>Times and win rate over time</source>
        <translation>Sürelerin ve kazanma oranının zamanla değişimi</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: başta {first}, sonda {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Burada henüz dereceli oyun oynanmadı.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Ortanca süre</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Derecesiz galibiyet</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>En iyi süre</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Galibiyet serisi</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>En uzun seri</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>İzleme</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analiz ediliyor…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Analiz bu hamleye ulaşmadı</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Hamle {number}/{total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Çözülen 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Sol tıklama</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Sağ tıklama</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Çevre açma</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Açıklık</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Ada</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Yeni rekor: {time}, {place}. sıra</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Kart yalnızca tahminde ({key}) affedilir</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Kazandınız: {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Yanlış tahmin: {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Mayına bastınız: {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>{points} ile battınız: {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Karta bastınız: {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>Darbe yok</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Tahmin darbeleri</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Tüm darbeler</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mayın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <translation>
            <numerusform>%Ln ek can</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Tahminsiz</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Bu ne bir tohum (7 veya 7@3,3 gibi) ne de bir tahta kodu.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Tohum, 0 ile {most} arasında bir tam sayıdır.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Tohumun başlangıç karesi bu tahtanın dışında.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Tahta kodu eksik.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Tahta kodu bozuk: sağlama toplamı tutmuyor.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Tahta kodu daha yeni bir demine sürümüne ait.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Kod kendi kurallarını içerir. Tohum için kurallar: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Tohumla oluşturulmadı</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Tahta kodu</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Mayınlar ilk hamlede döşenir</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oyun dereceliyken gizli</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Gösterilirlerse oyun derecesiz olur.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack’te olasılıklar yok</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Sayılamayacak kadar çok kart birleşimi var. İpuçları ise çalışır.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Durdurmak için tıklayın veya bir tuşa basın.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Otomatik oynama</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Tahminsiz tahta aranıyor…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Tahminsiz tahta bulunamadı</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Başka bir kare veya daha az mayın deneyin.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Normal tahta</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>Kapalı komşusu olan sayı yok</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Yeni oyun: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Geri alındı</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Yinelendi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln kare açıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Bayraklar sayıyı tutmuyor</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Devam ediliyor</translation>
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
        <translation>bayraklı</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>açığa çıkmış mayın</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mayın</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>ölümcül mayın</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>{value} değerli bayrak</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, doğru tahmin</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>doğrulanmış kart {value}</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>basılmış kart {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>kart {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>ölümcül kart {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>yanlış bayrakta ölümcül tahmin</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, kesin güvenli</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, kesin tehlikeli</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, en iyi tahmin</translation>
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
        <source>empty</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Çevreyi aç</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Bayrak modu</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Bayrak modu: tıklayınca bayrak konur</translation>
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
        <translation>Tahtaya tıklayın veya {key} tuşuna basın.</translation>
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
        <source>Top ten</source>
        <translation>İlk 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Aynı tahta</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: bayrak · {guess} veya orta tık: tahmin</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Toplam {clue} · işaretli {claimed} · fazla {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Toplam {clue} · işaretli {claimed} · kalan {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Soru işareti</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Kart {value}: {total} karttan {claimed} tanesi, fazla</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Kart {value}: {total} karttan {claimed} tanesi</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} sn</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Kesin hamleler</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Zorunlu tahminler</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Gereksiz tahminler</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Açılan kesin mayınlar</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Yanlış bayraklar</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Analiz edilmeyen hamleler</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>İlk hamle</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Kesin bir mayına bayrak</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Kesin güvenli</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Burada mayın olduğu bilinebilirdi</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Doğru bayrak, ama olasılık yalnızca {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Yanlış bayrak, mayın olasılığı {chance} idi</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Bir bayrağın yanlış olduğu bilinebilirdi</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Bu bayrakların hepsi doğru olamazdı</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Gereksiz tahmin: {chance}, güvenli kare vardı</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Tahmin: {chance}, kesin hamle bulunamadı</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Zorunlu tahmin: {chance}, daha iyisi yoktu</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Zorunlu tahmin: {chance}, en iyisi {best} idi</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>En güvenlisi işaretli kareydi.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Hoş geldiniz</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Oynamak için tıklayın veya bir tuşa basın</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Mayınsız tüm kareleri açın.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Canlar</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Bir veya birkaç hatayı atlatın.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Mayınlar birer karttır. 21’i geçmeyin.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Tıklama</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Kareyi açar. İlki güvenlidir.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Sağ tıklama</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Mayına bayrak koyar.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Sayıya tıklama</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Bayrakları tamamsa çevresini açar.</translation>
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
