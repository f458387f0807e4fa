<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>O aplikaci demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Hledání min s radami, záznamy her a blackjackem.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Svobodný software pod licencí MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Používá Qt {version} pod licencí LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Každá mina je karta s hodnotou 1 až 10 a číslo je součtem karet kolem něj.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Zpět ke hře</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Hádání</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Když zasáhnete kartu</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Bez hádání</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Miny leží náhodně, takže někdy budete muset hádat.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Každou plochu lze od prvního kliknutí vyřešit jen úvahou.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Životy navíc</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Méně životů navíc</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Více životů navíc</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Můžete šlápnout na %Ln minu a hrát dál.</numerusform>
            <numerusform>Můžete šlápnout na %Ln miny a hrát dál.</numerusform>
            <numerusform>Můžete šlápnout na %Ln min a hrát dál.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>První mina, na kterou šlápnete, ukončí hru.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jiná velikost</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Vlastní…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Nehráno</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Rekord {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Bez výhry</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Doleva</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Doprava</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nahoru</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Dolů</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Tipnout</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Označit jako {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Nahlédnout (podržet)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nová hra</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>&amp;Restartovat plochu</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Na začátek řádku</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Na konec řádku</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>O stránku nahoru</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>O stránku dolů</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Odkrýt pole nebo okolí čísla</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Umístit nebo odebrat vlajku</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Umístit nebo odebrat otazník</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Odkrýt okolí čísla</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Další nedokončené číslo</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Předchozí nedokončené číslo</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Přečíst sousední pole</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Přečíst počitadla</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Vybrat hru</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Vlastní…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Zpět k rozehrané hře</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>&amp;Semínko a kód plochy…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Př&amp;edvolby…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>U&amp;končit</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Zpět</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>Z&amp;novu</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Rada</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Pravděpodobnosti</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Pravděpodobnosti (ne v blackjacku)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Automatická hra</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>Na&amp;hlédnout na miny</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Součty karet</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Nejlepší časy</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>Rychle &amp;uložit</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>R&amp;ychle načíst</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Vlož&amp;it plochu</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Přejít na začátek</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Přejít na konec</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Statistiky hry</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Režim &amp;vlajek</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>Přeh&amp;led vlajek</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>Přehrát &amp;záznam</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Rozbor</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiky</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Historie</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Uložit &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Z&amp;většit</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Z&amp;menšit</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normální velikost</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>Přizpůsobit &amp;oknu</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>&amp;Kompaktní okno</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Zobrazovat čas</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Celá obrazovka</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak hrát</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;O aplikaci demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Přehrát nebo pozastavit</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Předchozí tah</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Další hádání nebo chyba</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Předchozí hádání nebo chyba</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Rychleji</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Pomaleji</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Hrát odsud</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Zavřít záznam</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Vlastní hra</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasická</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Miny</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Bez &amp;hádání</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Šíř&amp;ka:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Výška:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Miny:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>Po&amp;díl min:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Na tuto plochu se vejde %Ln mina.</numerusform>
            <numerusform>Na tuto plochu se vejdou %Ln miny.</numerusform>
            <numerusform>Na tuto plochu se vejde %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Plocha musí mít alespoň dvě pole.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Pravidla:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Životy &amp;navíc:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>&amp;Zásahy:</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>V aplikaci demine došlo k chybě.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Vaše hra je uložená a můžete hrát dál.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Podrobnosti jsou v souboru {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Všechny soubory</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Tato hra skončila. Dříve uložená hra zůstává beze změny.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Neuloženo</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Zatím není co načíst</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Během hry zvolte Rychle uložit. Příkazem Rychle načíst se k ní vrátíte.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Hra uložena</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Otevřít hru</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Hry, záznamy a plochy</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Přetažený obsah nelze otevřít</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Uložit hru jako</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Vložený obsah nelze otevřít</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Nelze uložit {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Hry demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Záznamy EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Plochy MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Plochy jako text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Načítání…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Přesto uložit</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Po uložení do souboru bude tato hra mimo žebříček.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Soubor prozradí, kde jsou miny. K pozdějšímu pokračování ho nepotřebujete: demine hru ukládá automaticky.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Nelze otevřít {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Nejde o soubor hry demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Soubor byl uložen novější verzí demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Soubor je poškozený: údaj „{fact}“ chybí nebo je chybný.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Soubor je na řádku {fact} neúplný nebo poškozený.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Soubor je poškozený: data jsou vnořena příliš hluboko.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Soubor je větší než {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Počet tahů přesahuje {fact}.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Počet polí změněných tahy přesahuje {fact}.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine neumí zapisovat soubory „{fact}“.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Nejde o hru, záznam ani plochu ve známém formátu.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Jde o neznámou verzi formátu {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Soubor je neúplný: chybí jeho konec.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Plocha v souboru má neplatnou velikost nebo neplatné miny.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Hra se hrála podle pravidel, která demine nezná.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>Na řádku {fact} je znak, který neoznačuje žádné pole.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>Řádek {fact} může být nadpis i řada polí. Odstraňte ho, nebo ho opravte.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Mezery na řádku {fact} mohou být pole i oddělovače. Prázdná pole zapište tečkami.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Soubor obsahuje čísla, ale ne miny, takže ho demine neumí otevřít.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Toto semínko funguje jen v Mines Simona Tathama. Zkopírujte odtamtud ID hry.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Na ploše ještě nejsou miny. Nejprve odkryjte pole.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Tuto hru nelze uložit do souboru „{fact}“. Zvolte jiný typ.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>K souboru nemáte oprávnění.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Domovská složka nebyla nalezena. Můžete hrát dál.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Disk je plný nebo jen pro čtení. Můžete hrát dál.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Soubor je z novější verze demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Tato verze neumí použít {name}, a tak soubor nechala beze změny.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Byl zachován pod názvem {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Tuto hru nelze uložit</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Obnovené hry: {kept}. Ty nejnovější mohou chybět.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Obnovené hry: {kept}. Chybějící hry: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Data jsou poškozená: tahy nelze přečíst.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Řádek {fact} má jinou délku než ostatní.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Tahy nevedou k zaznamenanému výsledku.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Na řádku {fact} začíná druhá plocha. Otevírejte je po jedné.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Najednou lze otevřít jen jeden soubor.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Takový soubor ani složka neexistuje.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Jde o složku.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Disk je jen pro čtení.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk je plný.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine nemůže ukládat</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Jiný program používá soubor {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Historie se kontroluje</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Zkuste to za chvíli znovu.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Soubor byl poškozen</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Systém hlásí: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Poškozená historie byla opravena</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Zatím neuloženo</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Nemáte žádnou rozehranou hru</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Zbývá polí</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Čas</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln karta</numerusform>
            <numerusform>%Ln karty</numerusform>
            <numerusform>%Ln karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mina</numerusform>
            <numerusform>%Ln miny</numerusform>
            <numerusform>%Ln min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln vlajka</numerusform>
            <numerusform>%Ln vlajky</numerusform>
            <numerusform>%Ln vlajek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Základy</translation>
    </message>
    <message>
        <source>Spare Lives</source>
        <translation>Životy navíc</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Žebříček</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Odkryjte všechna pole bez min</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Pole odkryjete kliknutím. První je vždy bezpečné. Číslo říká, kolik min je v osmi polích kolem něj, a kolem prázdného pole není žádná. Vyhrajete, když odkryjete všechna bezpečná pole.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Horní 1 sousedí jen s jedním zakrytým polem, takže právě tam je její mina. Označte ho vlajkou pravým tlačítkem, nebo zapněte režim vlajek a klikněte na něj. Na dotykové obrazovce na něm podržte prst.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Odkryjte okolí čísla</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Jakmile označíte vlajkami všechny miny kolem čísla, kliknutím na číslo odkryjete ostatní pole kolem něj. Totéž udělá prostřední tlačítko nebo obě tlačítka najednou. Při hře na čas se tomu říká „chord“.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Odkrytím miny hra končí</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Plocha pak ukáže všechny miny a přeškrtne chybné vlajky. Kliknutí na číslo spoléhá na vaše vlajky, takže kvůli chybné vlajce může odkrýt minu.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Hrajte dál i po šlápnutí na minu</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Při výběru hry si můžete přidat životy navíc. Každá mina, na kterou šlápnete, vás stojí jeden. Když už žádný nezbývá, další mina hru ukončí.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Mina, kterou přežijete, zůstane vidět</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Nemusíte ji označovat. Počítá se jako vlajka v počitadle min i při odkrývání okolí čísla.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Miny jsou hrací karty</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Každá karta má hodnotu 1 až 10. Stejně jako ve skutečném balíčku je desítek čtyřikrát více než karet každé jiné hodnoty. Číslo je součtem karet kolem něj. Vyhrajete, když odkryjete všechna pole bez karet.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Označte kartu vlajkou s její hodnotou</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Klikněte na zakrytou kartu pravým tlačítkem a vyberte hodnotu, nebo na ni ukažte a hodnotu napište (0 znamená 10). Když součet vlajek kolem čísla souhlasí, kliknutím na číslo odkryjete ostatní pole kolem něj.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Když si nejste jisti, tipněte si</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Tipnete si kliknutím prostředním tlačítkem na zakryté pole nebo klávesou G. Správný tip dostane fajfku: pole bez vlajky bylo bezpečné, nebo vlajka měla hodnotu karty. Pokud se pole s vlajkou ukáže jako bezpečné, prohráváte.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Zásah karty</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Kartu zasáhnete, když ji odkryjete nebo si u ní tipnete špatně. Je-li takový zásah povolen, hodnota karty se přičte k vašim bodům a hrajete dál, dokud nepřekročíte 21. Sami volíte, které zásahy jsou povoleny:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Které hry se počítají do nejlepších časů</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Počítají se jen hry do žebříčku. Hra je mimo žebříček, pokud vrátíte tah nebo použijete radu, pravděpodobnosti, nahlédnutí či automatickou hru. Totéž platí, když ji restartujete, načtete nebo spustíte ze semínka či kódu plochy. Má pak modrý rámeček a popisek s důvodem. Pauza hru ze žebříčku nevyřadí.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Bez hádání</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>Na běžné ploše musíte někdy hádat. Zvolte Bez hádání a každou plochu půjde vyřešit podle čísel. Tyto hry mají vlastní nejlepší časy.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV je nejmenší počet kliknutí, kterým lze plochu vyřešit bez vlajek. Pomocí 3BV za sekundu porovnáte svou rychlost na lehkých i těžkých plochách. Efektivita je vyřešené 3BV dělené počtem vašich kliknutí.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Dalo se to poznat?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Po hře zvolte Rozbor a uvidíte, co čísla ukazovala při každém tahu. Značky na posuvníku ukazují, kde jste hádali nebo chybovali. Volbou Hrát odsud to můžete zkusit znovu od libovolného tahu, ve hře mimo žebříček.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Výhry v blackjacku se řadí podle skóre, což je váš čas × (2 − hodnocení). Hodnocení začíná na 1 a snižuje ho každý tip, zásah i bod. Nižší je také, když povolíte více druhů zásahů nebo hrajete se součty karet či přehledem vlajek.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Označte miny vlajkami</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV a&#xa0;efektivita</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Hodnocení v&#xa0;blackjacku</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Začněte zde</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Nejprve tuto vlajku odeberte</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>První odkryté pole je vždy bezpečné.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Musíte hádat</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Nejlepší volbou je vyznačené pole. Riziko miny je tam {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Bezpečné pole se nenašlo</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Dobrou volbou je vyznačené pole. Riziko miny je tam asi {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Na vyznačeném poli je karta zřejmě nejméně pravděpodobná.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Tato vlajka je na bezpečném poli</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Toto pole je bezpečné</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Zde je mina</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>Vlajka má mít hodnotu {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Tato karta má hodnotu {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Vlajka má chybnou hodnotu</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Zde je karta</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Změňte hodnotu vlajky.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Odeberte vlajku.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Odkryjte pole s fajfkou.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Dejte na kartu vlajku s její hodnotou.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Dejte na vyznačené pole vlajku.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Všechna pole vedle prázdného pole jsou bezpečná.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Známé karty kolem čísla {number} v rámečku už tento součet dávají.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>Číslo {number} v rámečku už má %Ln minu, takže jeho ostatní pole jsou bezpečná.</numerusform>
            <numerusform>Číslo {number} v rámečku už má %Ln miny, takže jeho ostatní pole jsou bezpečná.</numerusform>
            <numerusform>Číslo {number} v rámečku už má %Ln min, takže jeho ostatní pole jsou bezpečná.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Karty kolem čísla {number} v rámečku nemohou tento součet dát jinak.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Jinak by čísla v rámečcích neodpovídala zbývajícím kartám.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Jinak by čísla v rámečcích neodpovídala počtu zbývajících min.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Jinak by na ploše bylo příliš mnoho nebo příliš málo karet.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Jinak by na ploše bylo příliš mnoho nebo příliš málo min.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Jinak by číslo v rámečku nemohlo platit.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Jinak by nemohla platit všechna čísla v rámečcích.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>Číslo {number} v rámečku potřebuje ještě %Ln minu a právě tolik polí mu zbývá.</numerusform>
            <numerusform>Číslo {number} v rámečku potřebuje ještě %Ln miny a právě tolik polí mu zbývá.</numerusform>
            <numerusform>Číslo {number} v rámečku potřebuje ještě %Ln min a právě tolik polí mu zbývá.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>Číslo {number} v rámečku sousedí jen s %Ln zakrytým polem, takže je to mina.</numerusform>
            <numerusform>Číslo {number} v rámečku sousedí jen s %Ln zakrytými poli, takže jsou to miny.</numerusform>
            <numerusform>Číslo {number} v rámečku sousedí jen s %Ln zakrytými poli, takže jsou to miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet už jen %Ln minu, takže její ostatní pole jsou miny.</numerusform>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet už jen %Ln miny, takže její ostatní pole jsou miny.</numerusform>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet už jen %Ln min, takže její ostatní pole jsou miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet jen %Ln minu, takže její ostatní pole jsou miny.</numerusform>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet jen %Ln miny, takže její ostatní pole jsou miny.</numerusform>
            <numerusform>Bližší {number} může se vzdálenější {other} sdílet jen %Ln min, takže její ostatní pole jsou miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet ještě %Ln minu. Na pole s fajfkou žádná nezbývá.</numerusform>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet ještě %Ln miny. Na pole s fajfkou žádná nezbývá.</numerusform>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet ještě %Ln min. Na pole s fajfkou žádná nezbývá.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet %Ln minu. Na pole s fajfkou žádná nezbývá.</numerusform>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet %Ln miny. Na pole s fajfkou žádná nezbývá.</numerusform>
            <numerusform>Vzdálenější {other} musí s bližší {number} sdílet %Ln min. Na pole s fajfkou žádná nezbývá.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Kde klávesy platí</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akce</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Změnit klávesu</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Přidat klávesu</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Odebrat klávesy</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Stiskněte novou klávesu pro „{action}“, nebo akci zrušte klávesou Esc.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>Klávesa {key} slouží k pohybu v okně. Zvolte jinou.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>Klávesa {key} už patří akci „{action}“. Nejprve ji tam odeberte.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Obnovit &amp;vše</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Hra</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Pomůcky</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazit</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Bez &amp;hádání</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Bez životů navíc</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Výsledky</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>P&amp;locha</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>Pr&amp;avidla</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Mo&amp;tiv</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Jazyk</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Odkrytí pole</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Odkrytí okolí čísla</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Umístění vlajky</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Vrácení tahu</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Zopakování tahu</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Otazník</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Odebrání vlajky</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Pravděpodobnost miny v procentech</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Každé zakryté pole ukazuje pravděpodobnost miny. Zelené s 0 je bezpečné, tmavě červené se 100 je mina. Mezi tím platí: čím tmavší pole, tím větší riziko. Znak ~ značí odhad.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Hodnota vlajky</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipnout</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Předvolby</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Obecné</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Hra na čas</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Myš</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Kliknutím na číslo odkrýt pole kolem něj</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Pravým kliknutím změnit vlajku na &amp;otazník</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Pozastavit hru při přepnutí do jiného okna</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Uchovávat &amp;historii her a časů</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Zobrazovat &amp;animace</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Čísla</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Kliknutím na číslo označit jeho &amp;miny (samostatné nejlepší časy)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;Ztlumit dokončená čísla</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>Pípnout, když má číslo při kliknutí málo nebo moc &amp;vlajek</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Po hře</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>U každého výsledku ukázat &amp;3BV, rychlost a efektivitu</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Po prohře spustit kliknutím na plochu &amp;další hru</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Prohodit &amp;levé a pravé tlačítko</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plocha</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Velikost pole v pi&amp;xelech:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Otevřít</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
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
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ano</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Ne</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Mimo žebříček: zvoleno semínko</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Mimo žebříček: použit kód plochy</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Mimo žebříček: restart plochy</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Mimo žebříček: plocha hrána dvakrát</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Mimo žebříček: načtená hra</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Mimo žebříček: vrácen tah</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Mimo žebříček: miny zobrazeny či sdíleny</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Mimo žebříček: použita rada</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Mimo žebříček: pravděpodobnosti</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Mimo žebříček: automatická hra</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Mimo žebříček: poslední tahy se nepodařilo uložit</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Výhra</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Prohra</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Rozehraná</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>mimo žebříček</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translation>Čas</translation>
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
        <translation>Efektivita</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Probíhá</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>součty karet</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>přehled vlajek</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Skóre</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Hodnocení</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tipy</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Zásahy</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Volby</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Nejmenší počet kliknutí, kterým lze tuto plochu vyřešit bez vlajek.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>Vaše rychlost: vyřešené 3BV za sekundu.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>Vyřešené 3BV na jedno kliknutí.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Kdo zadá toto semínko, dostane stejnou plochu.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Vrátit smazání</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Nové hry se neuchovávají. Historii zapnete v Předvolbách.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Nejlepší časy</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiky</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Historie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Pokračovat</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Zahrajte si a hra se objeví zde.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Přehrát &amp;záznam</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Restartovat</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;mazat…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>Seř&amp;adit podle sloupce</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exportovat do CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Když budete pokračovat, hra zůstane v žebříčku. Přehrání záznamu nebo restart ji z něj vyřadí.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportováno do {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>Smazána %Ln hra.</numerusform>
            <numerusform>Smazány %Ln hry.</numerusform>
            <numerusform>Smazáno %Ln her.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>Obnovena %Ln hra.</numerusform>
            <numerusform>Obnoveny %Ln hry.</numerusform>
            <numerusform>Obnoveno %Ln her.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Vrátit to lze, dokud demine neukončíte.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Tato hra už je otevřená v některém okně demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Smazat %Ln hru z historie?</numerusform>
            <numerusform>Smazat %Ln hry z historie?</numerusform>
            <numerusform>Smazat %Ln her z historie?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportovat historii</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Soubory CSV</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Vyhrajte tuto hru bez rad a vracení tahů a váš čas se objeví zde.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Nejlepší časy</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Nejlepší je nejnižší skóre. Je to váš čas × (2 − hodnocení). Hodnocení začíná na 1 a snižují ho tipy, zásahy a snazší volby.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Změnit &amp;jméno</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Vymazat tabulku…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Smazat z historie %Ln hru typu „{table}“?</numerusform>
            <numerusform>Smazat z historie %Ln hry typu „{table}“?</numerusform>
            <numerusform>Smazat z historie %Ln her typu „{table}“?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}: z {first} na {last}</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>Graf vašich časů a úspěšnosti</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>Hrajte tuto hru bez rad a vracení tahů a zde se vykreslí váš pokrok.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>Medián času</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Úspěšnost</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Odehrané hry</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vyhrané hry</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Výhry mimo žebříček</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Nejlepší čas</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>Výhry v řadě</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Nejvíce výher v řadě</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} z {games}</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Probíhá rozbor…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Rozbor k tomuto tahu nedošel</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Tah {number} z {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Vyřešené 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>Odkrytí okolí je tah, kterým odkryjete pole kolem čísla. 3BV je nejmenší počet kliknutí, kterým lze plochu vyřešit bez vlajek, a efektivita je vyřešené 3BV na kliknutí. Prázdná oblast je souvislá skupina prázdných polí a ostrov je skupina čísel, která s žádnou takovou oblastí nesousedí.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Kliknutí levým</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Kliknutí pravým</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>Odkrytí okolí</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Prázdné oblasti</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Ostrovy</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Rychlost</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Výhra za {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Tato hra je mimo žebříček, takže není mezi vašimi nejlepšími časy.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Počítač prohrál</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Počítač vyhrál</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Pod touto vlajkou karta nebyla</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Šlápli jste na minu</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Překročili jste 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Odkryli jste kartu</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Tip na vlajku, pod kterou není karta, ukončí hru.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Podle těchto pravidel ukončí hru každá karta.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Součet zasažených karet je {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Tím hra končí bez ohledu na body. Kartu přežijete, když si tipnete prostředním tlačítkem či klávesou {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Vaše první výhra na této ploše a čas, který teď můžete překonat!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Vyrovnali jste svůj rekord.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Nový rekord! O {gap} rychlejší než ten předchozí.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2. místo: {gap} za vaším rekordem.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3. místo: {gap} za vaším rekordem.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}. místo: {gap} za vaším rekordem.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>To je {gap} za vaším rekordem.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Vaše první výhra na této ploše, s hodnocením {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Nový rekord podle času a hodnocení! Vaše hodnocení je {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}. místo podle času a hodnocení. Vaše hodnocení je {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Vaše hodnocení je {rating}.</translation>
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
        <translation>efektivita {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Přišli jste o život: zbývá %Ln</numerusform>
            <numerusform>Přišli jste o život: zbývají %Ln</numerusform>
            <numerusform>Přišli jste o život: zbývá %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Začátečník</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lehký</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardní</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Pokročilý</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Půl balíčku</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Celý balíček</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Dva balíčky</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Bez zásahů</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Zásahy jen při tipu</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Všechny zásahy povoleny</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Každá zasažená karta ukončí hru.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Odkrytí karty ukončí hru. Zásah při tipu jen přičte body, nejvýše do 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Každá zasažená karta přičte body. Nad 21 prohráváte.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Bez hádání</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Automatické vlajky</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln karta</numerusform>
            <numerusform>{width} × {height}, %Ln karty</numerusform>
            <numerusform>{width} × {height}, %Ln karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln miny</numerusform>
            <numerusform>{width} × {height}, %Ln min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln život navíc</numerusform>
            <numerusform>%Ln životy navíc</numerusform>
            <numerusform>%Ln životů navíc</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Semínko je celé číslo od 0 do {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Zadejte semínko, například 7 nebo 7@3,3, nebo vložte celý kód plochy.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Toto semínko začíná na poli mimo plochu. Nejprve zvolte větší plochu.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Kódu plochy chybí konec. Zkopírujte ho celý a vložte ho znovu.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Část kódu plochy byla změněna. Zkopírujte ho znovu z původního místa.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Tento kód plochy vyžaduje novější verzi demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Pošlete někomu semínko nebo kód plochy, ať si může zahrát na stejné ploše.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Tato hra</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Předchozí hra</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Hrát podle semínka nebo kódu plochy</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Kód plochy obsahuje její velikost i pravidla. Pro semínko se použije nastavení „{rules}“.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Tato plocha nemá semínko</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Nejprve odkryjte pole</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Prozrazují miny, takže po jejich zobrazení bude hra mimo žebříček.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Kód plochy</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Skryto, dokud je hra v žebříčku</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zobrazit</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Automatická hra</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Zastavíte ji kliknutím nebo libovolnou klávesou.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Výpočet pravděpodobností…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Hledá se tah…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Blackjack nemá pravděpodobnosti</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Možných kombinací karet je příliš mnoho. Nechte si poradit.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Vytváří se plocha bez hádání…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Plocha bez hádání se nenašla</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Začněte na jiném poli nebo zvolte méně min.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Hrát na běžné ploše</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>vlevo nahoře: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>nahoře: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>vpravo nahoře: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>vlevo: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>vpravo: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>vlevo dole: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>dole: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>vpravo dole: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>zbývá %Ln bezpečné pole</numerusform>
            <numerusform>zbývají %Ln bezpečná pole</numerusform>
            <numerusform>zbývá %Ln bezpečných polí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln sekunda</numerusform>
            <numerusform>%Ln sekundy</numerusform>
            <numerusform>%Ln sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Kolem žádného čísla už není co odkrýt</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nová hra: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Tah vrácen</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Tah zopakován</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>Vlajkou označeno %Ln pole</numerusform>
            <numerusform>Vlajkou označena %Ln pole</numerusform>
            <numerusform>Vlajkou označeno %Ln polí</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Vlajky kolem tohoto čísla mu neodpovídají</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Hra pokračuje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>Odkryto %Ln pole</numerusform>
            <numerusform>Odkryta %Ln pole</numerusform>
            <numerusform>Odkryto %Ln polí</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Režim vlajek zapnut</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Režim vlajek vypnut</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>přebývá %Ln vlajka</numerusform>
            <numerusform>přebývají %Ln vlajky</numerusform>
            <numerusform>přebývá %Ln vlajek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>zbývá %Ln karta</numerusform>
            <numerusform>zbývají %Ln karty</numerusform>
            <numerusform>zbývá %Ln karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>zbývá %Ln mina</numerusform>
            <numerusform>zbývají %Ln miny</numerusform>
            <numerusform>zbývá %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>body: {points} z {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>zbývá %Ln život</numerusform>
            <numerusform>zbývají %Ln životy</numerusform>
            <numerusform>zbývá %Ln životů</numerusform>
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
        <translation>skryté během pauzy</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>zakryté</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>počáteční pole</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>otazník</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>vlajka</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>vlajka {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, úspěšný tip</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>potvrzená karta {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>karta {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>karta {truth}, chybně označená jako {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, v rámečku rady</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, nejlepší volba</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, riziko asi {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, riziko {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>zasažená mina</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mina, která ukončila hru</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>chybná vlajka</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>zasažená karta {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>karta {value}, která ukončila hru</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>chybná vlajka, kde tip ukončil hru</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, určitě bezpečné</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, určitě nebezpečné</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, dokončené</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>prázdné</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, pod ním {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, řádek {row}, sloupec {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Od příští hry</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Rada</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>S radou bude hra mimo žebříček</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Má být {clue} · je {claimed} · o {rest} více</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Má být {clue} · je {claimed} · zbývá najít {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Režim vlajek</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Tato plocha nemá bezpečný start</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Pod prvním odkrytým polem může být mina.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Pokračujte kliknutím na plochu nebo klávesou {key}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pozastaveno</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Objeví se v nejlepších časech u této výhry i u dalších.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Miny uvidíte podržením {key}</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Hra pak bude mimo žebříček, proto krátký stisk nic nedělá.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Stejná plocha</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Přidat jméno</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Vaše jméno</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Vybrat hru</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Světlý</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavý</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Vysoký kontrast</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Klasický</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Kliknutím odkryjte libovolné pole. První je vždy bezpečné.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Klepnutím odkryjte libovolné pole. První je vždy bezpečné.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Pohybujte se šipkami, pole odkryje klávesa {reveal}. První je bezpečné.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Číslo říká, kolik min je v osmi polích kolem něj.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Pravým tlačítkem dáte na minu vlajku. Vyhrajete odkrytím ostatních polí.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Podržením pole dáte na minu vlajku. Vyhrajete odkrytím ostatních polí.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Klávesou {flag} dáte na minu vlajku. Vyhrajete odkrytím ostatních polí.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Když má číslo všechny vlajky, kliknutím na něj odkryjete pole kolem.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Když má číslo všechny vlajky, klepnutím na něj odkryjete pole kolem.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Když má číslo všechny vlajky, klávesou {reveal} na něm odkryjete pole kolem.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Pravým tlačítkem označíte hodnotu karty.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Podržením karty označíte její hodnotu.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Klávesami {first} až {last} označíte hodnotu karty.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Váháte? Tipněte si prostředním tlačítkem.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Váháte? Podržte pole a zvolte Tipnout.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Váháte? Tipněte si klávesou {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Je zapnutý režim vlajek: místo odkrývání polí umisťujete vlajky.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Karty s hodnotou {value}: označeno nebo odkryto {claimed}, ale balíček má jen {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Karty s hodnotou {value}: označeno nebo odkryto {claimed} z {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Přehled vlajek</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{number} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{number}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>První tah</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Čísla tuto vlajku potvrzovala</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Podle čísel tu bylo bezpečno</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Čísla tu ukazovala minu</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Šťastně umístěná vlajka</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Chybná vlajka</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Čísla ukazovala chybnou vlajku</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Riziko {chance}, jinde bylo bezpečno</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Hádání</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Bylo nutné hádat</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Byla správně, ale pravděpodobnost miny byla jen {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Toto pole bylo bezpečné, i když riziko miny bylo {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Riziko miny bylo {chance}. Na vyznačeném poli bylo {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Riziko miny bylo {chance}. Žádné pole nebylo bezpečnější.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Byl to váš první tah, takže jste to nemohli vědět.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Čísla tu ukazovala minu.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Vlajka vedle tohoto čísla byla chybná.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Riziko miny bylo {chance}. Pole s fajfkou bylo bezpečné.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Riziko miny bylo {chance}. Jiné pole bylo bezpečné.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Riziko miny bylo {chance}. Bezpečné pole se nenašlo.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Museli jste hádat a žádné pole nebylo bezpečnější. Riziko miny bylo {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Museli jste hádat. Riziko miny tu bylo {chance}, na nejbezpečnějším poli {best}.</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>asi {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Tyto vlajky nemohly být všechny správně</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Jisté tahy</translation>
    </message>
    <message>
        <source>Guesses with no safe square</source>
        <translation>Hádání bez bezpečného pole</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Hádání, když bylo bezpečné pole</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Odkryté miny zřejmé z čísel</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Chybné vlajky</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Tahy bez rozboru</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Minové pole</translation>
    </message>
</context>
</TS>
