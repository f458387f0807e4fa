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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Hledání min: klasické, se životy i s pravidly blackjacku.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Začátek řádku</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Konec řádku</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>O stránku nahoru</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>O stránku dolů</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Odkrýt; na čísle odkrýt okolí</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Označit vlajkou</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Otazník</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Odkrýt okolí</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipnout</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Označit jako {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Další číslo u zakrytých polí</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Předchozí takové číslo</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Přečíst sousední pole</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Přečíst stav hry</translation>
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
        <translation>&amp;Restartovat plochu</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Zpět k pos&amp;lední hře</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>&amp;Semínko…</translation>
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
        <translation>&amp;Zpět</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Z&amp;novu</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Rada</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Pravděpodobnosti</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Pravděpodobnosti (ne v blackjacku)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Automatická hra</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>Na&amp;hlédnout</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Režim &amp;vlajek</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Součty pod kurzorem</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>Přeh&amp;led vlajek</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Přehrát &amp;záznam</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Rozbor</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>Že&amp;bříček</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiky</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historie</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Načíst</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Uložit &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>&amp;Vložit plochu</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Celá obrazovka</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak hrát</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Uvítání</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;O aplikaci demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Přehrát nebo pozastavit</translation>
    </message>
    <message>
        <source>Next move</source>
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
        <source>Start of the replay</source>
        <translation>Začátek záznamu</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Konec záznamu</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Údaje o hře</translation>
    </message>
    <message>
        <source>Play From Here</source>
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
        <source>No &amp;guessing</source>
        <translation>&amp;Bez hádání</translation>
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
        <source>&amp;Density:</source>
        <translation>&amp;Hustota:</translation>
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
        <translation>&amp;Zásahy:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Vejde se nejvýše %Ln mina.</numerusform>
            <numerusform>Vejdou se nejvýše %Ln miny.</numerusform>
            <numerusform>Vejde se nejvýše %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Plocha musí mít alespoň dvě pole.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Hra skončila. Dříve uložená hra zůstává beze změny.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Neuloženo</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Hra uložena</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Zatím není uložena žádná hra</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Otevřít hru</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Hry, záznamy a plochy</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Soubor prozradí, kde jsou miny. Hra zůstane zachována i bez něj.</translation>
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
        <translation>Plochy jako text</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>Nelze otevřít {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Není žádná rozehraná hra</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Soubor není hrou demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Soubor byl uložen novější verzí demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Soubor je neúplný nebo poškozený na řádku {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Soubor je poškozený: údaj „{fact}“ chybí nebo je chybný.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Data jsou příliš hluboko vnořená.</translation>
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
        <source>It is cut short.</source>
        <translation>Data jsou neúplná.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Plocha má neplatné rozměry nebo miny.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Data jsou poškozená: tahy nelze přečíst.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Hra se hrála podle pravidel, která demine nezná.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Řádek {fact} má jinou délku než ostatní.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>Řádek {fact} obsahuje něco, co není pole.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>Řádek {fact} může být nadpis či číslování, nebo pole. Odstraňte ho, nebo opravte.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Není jasné, zda jsou mezery na řádku {fact} pole. Prázdná pole pište jako tečky.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Tahy nevedou k zaznamenanému výsledku.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Ukazuje pozici, ale ne polohu min. To demine zatím neumí otevřít.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Z tohoto semínka vytvoří plochu jen Mines Simona Tathama. Použijte místo něj ID hry.</translation>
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
        <source>The mines have not been placed yet.</source>
        <translation>Miny ještě nejsou rozmístěny.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Tuto hru nelze uložit do souboru „{fact}“.</translation>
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
        <source>Access to it is denied.</source>
        <translation>Přístup byl odepřen.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Chybí domovská složka. Můžete hrát dál.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Složka je plná nebo jen pro čtení. Můžete hrát dál.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Jiný program používá soubor {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Uloženo novější verzí demine</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>Soubor {name} se nepoužije a zůstane beze změny.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Byl odložen jako {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Systém hlásí: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Tuto hru nelze uchovat</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Zachováno her: {kept}. Ty poslední mohou chybět.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Zachováno her: {kept}. Ztraceno her: {lost}.</translation>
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
        <source>Safe left</source>
        <translation>Bezpečná</translation>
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
        <source>Classic</source>
        <translation>Klasika</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Žebříček</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Odkryjte všechna bezpečná pole</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Pole odkryjete kliknutím; první je vždy bezpečné. Číslo udává počet min v&#xa0;osmi polích kolem něj. Vyhrajete, když zbudou jen miny.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Označte miny vlajkami</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Horní jednička sousedí s&#xa0;jediným zakrytým polem, takže je tam mina. Označte ji pravým tlačítkem, dlouhým stiskem nebo kliknutím v&#xa0;režimu vlajek.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Odkrývejte okolí, je to rychlejší</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Když má číslo všechny své vlajky, kliknutím na ně odkryjete zbylá sousední pole. Totéž udělá prostřední tlačítko, obě tlačítka naráz i&#xa0;kliknutí s&#xa0;klávesou Shift.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Mina ukončí hru</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>Osudná mina je kulatá a&#xa0;chybná vlajka přeškrtnutá. Odkrytí okolí spoléhá na vaše vlajky, takže chybná může vést k&#xa0;výbuchu.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Životy navíc</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Zvolíte je v&#xa0;nabídce Hra pro kteroukoli klasickou plochu. Každá zasažená mina stojí jeden. Když dojdou, další mina hru ukončí.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Zasažená mina zůstává vidět</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Při odkrývání okolí i&#xa0;v&#xa0;počítadle min platí jako vlajka.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Miny jsou karty</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Z&#xa0;každých třinácti karet jich devět má hodnoty 1 až 9 a&#xa0;zbylé čtyři hodnotu 10. Číslo je součtem karet kolem něj.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Vlajky mají hodnoty</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Pravé tlačítko hodnotu zvyšuje, s&#xa0;klávesou Shift snižuje; klávesa s&#xa0;číslicí ji nastaví rovnou. Okolí lze odkrýt, když se součet hodnot rovná číslu.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Tipujte prostředním tlačítkem</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Tip odkryje bezpečné pole nebo potvrdí kartu, pokud má vlajka její hodnotu. V&#xa0;obou případech se objeví zatržítko. Tip na bezpečné pole s&#xa0;vlajkou znamená prohru.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Nepřekročte 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Každá jiná odkrytá karta je zásah a&#xa0;její hodnota se přičte k&#xa0;vašim bodům. Položka Zásahy v&#xa0;nabídce Hra určuje, které přežijete: žádné, jen při tipu, nebo všechny.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>S&#xa0;pomůckami hrajete mimo žebříček</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Vracení tahů, rady, pravděpodobnosti, nahlížení a&#xa0;automatická hra slouží k&#xa0;učení. Vyřadí hru ze žebříčku, stejně jako restart, semínko, kód plochy a&#xa0;načtení. Poznáte to podle modrého rámečku a&#xa0;popisek uvede důvod. Pauza hru nevyřadí.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Plochy bez hádání</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>S&#xa0;volbou Bez hádání v&#xa0;nabídce Hra lze každou plochu vyřešit pouhou logikou. Tyto hry mají vlastní žebříčky.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV a&#xa0;efektivita</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV je nejmenší počet kliknutí, kterým lze plochu odkrýt bez vlajek, takže 3BV za sekundu umožňuje srovnat rychlost na různých plochách. Efektivita je 3BV na jedno vaše kliknutí.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Smůla, nebo chyba?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Rozbor v nabídce Výsledky hodnotí každý tah podle toho, co se v tu chvíli dalo vědět. Značky na posuvníku jsou hádání a chyby. Volbou Hrát odsud to zkusíte znovu od kteréhokoli okamžiku, mimo žebříček.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Hodnocení v&#xa0;blackjacku</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Začíná na 1. Snižují ho tipy, body, zasažené karty, mírnější pravidlo zásahů, součty pod kurzorem a&#xa0;přehled vlajek.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Začněte zde</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>První pole je vždy bezpečné.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Nejprve tuto vlajku odeberte</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Nic není jisté</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>Vyznačené pole je nejlepší volba, riziko je {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Nic jistého se nenašlo</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>Vyznačené pole je dobrá volba, riziko je asi {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>Vyznačené pole se zdá nejméně riskantní.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Tato vlajka je chybná</translation>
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
        <source>It touches an empty square.</source>
        <translation>Sousedí s&#xa0;prázdným polem.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Známé karty už v&#xa0;součtu dávají zvýrazněné číslo {clue}.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Zvýrazněné číslo {clue} už sousedí se všemi svými minami.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Zvýrazněné číslo {clue} nelze složit jinak.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>U&#xa0;zvýrazněného čísla {clue} zbývá právě tolik polí, kolik mu chybí min.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Vzdálenější {other} nechává bližšímu číslu {clue} ve společných polích příliš málo min.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Vzdálenější {other} dává bližšímu číslu {clue} všechny miny ve společných polích.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nic jiného neodpovídá zvýrazněným číslům a&#xa0;počtu zbývajících karet.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nic jiného neodpovídá zvýrazněným číslům a&#xa0;počtu zbývajících min.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nic jiného neodpovídá počtu zbývajících karet.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nic jiného neodpovídá počtu zbývajících min.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nic jiného neodpovídá %Ln zvýrazněnému číslu.</numerusform>
            <numerusform>Nic jiného neodpovídá %Ln zvýrazněným číslům.</numerusform>
            <numerusform>Nic jiného neodpovídá %Ln zvýrazněným číslům.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Klasika a životy</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Změnit</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Při&amp;dat</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Odebrat</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Obnovit &amp;vše</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Stiskněte klávesu pro „{action}“. Esc volbu zruší.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>Klávesa {key} je potřeba k pohybu v okně.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>Klávesa {key} už je přiřazena akci „{action}“.</translation>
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
        <source>&amp;Records</source>
        <translation>&amp;Výsledky</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Vlastní…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Bez &amp;hádání</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>Živo&amp;ty</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Bez životů navíc</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>Zás&amp;ahy</translation>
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
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Myš</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Kliknutí na číslo odkryje okolí</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Vlajka se &amp;mění v otazník</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>Pí&amp;pnout, když vlajky neodpovídají číslu</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>Pozastavit, když okno &amp;není aktivní</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Ukládat &amp;historii her</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plocha</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Animovat odkrývání a výhru</translation>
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
        <translation>Mimo žebříček: zvoleno semínko</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Mimo žebříček: použit kód plochy</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Mimo žebříček: restart plochy</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Mimo žebříček: plocha byla i v jiné hře</translation>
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
        <translation>Mimo žebříček: pravděpodobnosti</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>Probíhá</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>mimo žebříček</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>součty</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>přehled</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Time</source>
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
        <source>Seed</source>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Hodnocení</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tipy</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Zásahy</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Volby</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>Historie je vypnutá v Předvolbách.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Vrátit smazání</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>Že&amp;bříček</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiky</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historie</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Zatím nebyla odehrána žádná hra.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Přeh&amp;rát</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Pokračovat</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>Hrát &amp;znovu</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;mazat…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Seř&amp;adit podle</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exportovat do CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Po volbě Přehrát nebo Hrát znovu bude hra mimo žebříček. Po volbě Pokračovat ne.</translation>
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
        <source>%Ln game(s) brought back.</source>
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
        <source>That game is open in a window.</source>
        <translation>Tato hra je otevřená v některém okně.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>V tomto žebříčku zatím není žádná výhra.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Žebříček</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Pře&amp;jmenovat</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Vymazat tabulku…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Smazat z historie %Ln hru tabulky „{table}“?</numerusform>
            <numerusform>Smazat z historie %Ln hry tabulky „{table}“?</numerusform>
            <numerusform>Smazat z historie %Ln her tabulky „{table}“?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Times and win rate over time</source>
        <translation>Vývoj časů a úspěšnosti</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: z {first} na {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Zatím zde nebyla odehrána žádná hra do žebříčku.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Medián času</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Úspěšnost</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Výhry</translation>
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
        <source>Winning streak</source>
        <translation>Série výher</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Nejdelší série</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Probíhá rozbor…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Rozbor k tomuto tahu nedošel</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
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
        <source>Left clicks</source>
        <translation>Levé tlačítko</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Pravé tlačítko</translation>
    </message>
    <message>
        <source>Chords</source>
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
        <translation>Rychlost</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Nový rekord: {time}, {place}. místo</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Kartu přežijete jen při tipu ({key})</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Výhra za {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Chybný tip po {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Výbuch miny po {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Přes 21 ({points} b.) po {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Zásah karty po {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>Žádné zásahy</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Zásahy při tipu</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Všechny zásahy</translation>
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
        <translation>
            <numerusform>%Ln život navíc</numerusform>
            <numerusform>%Ln životy navíc</numerusform>
            <numerusform>%Ln životů navíc</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Bez hádání</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Toto není semínko (např. 7 nebo 7@3,3) ani kód plochy.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Semínko je celé číslo od 0 do {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Počáteční pole semínka leží mimo tuto plochu.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Kód plochy je neúplný.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Kód plochy je poškozený: nesouhlasí kontrolní součet.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Kód plochy pochází z novější verze demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Kód má vlastní pravidla. Pro semínko platí: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Plocha nevznikla ze semínka</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Kód plochy</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Miny se rozmístí prvním tahem</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Skryto, dokud je hra v žebříčku</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Po zobrazení bude hra mimo žebříček.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>V blackjacku nelze určit riziko</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Kombinací karet je na výpočet příliš mnoho. Rady fungují.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Zastaví ji kliknutí nebo libovolná klávesa.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automatická hra</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Hledá se plocha bez hádání…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Plocha bez hádání se nenašla</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Zkuste jiné pole nebo méně min.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Běžná plocha</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>Žádné číslo nesousedí se zakrytým polem</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nová hra: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Tah vrácen</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Tah zopakován</translation>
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
        <source>The flags do not add up</source>
        <translation>Vlajky neodpovídají číslu</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Hra pokračuje</translation>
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
        <translation>vlajka</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>odkrytá mina</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>osudná mina</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>chybná vlajka</translation>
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
        <source>hit card {value}</source>
        <translation>zasažená karta {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>karta {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>osudná karta {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>osudný tip na chybnou vlajku</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>karta {truth}, chybně označená jako {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, zvýrazněné radou</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}, jistě bezpečné</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, jistě nebezpečné</translation>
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
        <source>empty</source>
        <translation>prázdné</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Odkrýt</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Označit</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipnout</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Okolí</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nová</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Režim vlajek</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Režim vlajek: kliknutí umístí vlajku</translation>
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
        <translation>Klikněte na plochu nebo stiskněte {key}.</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Stejná plocha</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: vlajky · {guess} nebo prostřední tlačítko: tip</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Součet {clue} · označeno {claimed} · o {rest} více</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Součet {clue} · označeno {claimed} · zbývá {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Vaše jméno</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Otazník</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Karta {value}: {claimed} z {total}, příliš mnoho</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Karta {value}: {claimed} z {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Jisté tahy</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Vynucená hádání</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Zbytečná hádání</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Odkryté jisté miny</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Chybné vlajky</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Nerozebrané tahy</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>První tah</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Vlajka na jisté mině</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Prokazatelně bezpečné</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Dalo se odvodit, že je zde mina</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Správná vlajka, ale jistá jen na {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Chybná vlajka, šance na minu byla {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Dalo se odvodit, že vlajka je chybná</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Tyto vlajky nemohly být všechny správně</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Zbytečné hádání: {chance}, šlo hrát najisto</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Hádání: {chance}, důkaz se nenašel</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Vynucené hádání: {chance}, nejmenší riziko</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Vynucené hádání: {chance}, nejlepší bylo {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>Vyznačené pole bylo nejbezpečnější.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Vítejte</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Začněte kliknutím nebo klávesou</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasika</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Odkryjte všechna pole bez min.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Přežijte jednu chybu nebo i víc.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Miny jsou karty. Nepřekročte 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Kliknutí</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Odkryje pole. První je bezpečné.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Pravé tlačítko</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Označí minu vlajkou.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Kliknutí na číslo</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Odkryje okolí, má-li všechny vlajky.</translation>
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
