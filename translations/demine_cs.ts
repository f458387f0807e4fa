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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Kam se poděl čas</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Žádné dlouhé váhání</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln zbytečné kliknutí</numerusform>
            <numerusform>%Ln zbytečná kliknutí</numerusform>
            <numerusform>%Ln zbytečných kliknutí</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Další zbytečné kliknutí ({number} z {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (přehlédnuto)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Zaváhání na {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Nic nezměnilo.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Padlo na vlajku, která byla později odebrána.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Zbytečné kliknutí</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Tempo: vyřešené 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Porovnat s jinou hrou</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Vaše nejlepší</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Druhá nejlepší</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln tah</numerusform>
            <numerusform>%Ln tahy</numerusform>
            <numerusform>%Ln tahů</numerusform>
        </translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Hádání</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logika</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>První tah</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Když zasáhnete kartu</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>Logika může být prostá i těžká, jak to zrovna vyjde.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Vždy si vystačíte s jedním číslem.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Některá místa vyžadují dvě čísla najednou, ale ne víc.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Jedno či dvě místa vyžadují aspoň tři čísla nebo počítání min.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Nejméně tři místa vyžadují aspoň tři čísla nebo počítání min.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Odkryje oblast</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>První pole i všechna kolem něj jsou bezpečná.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Bezpečné je jen první pole, jako ve světovém žebříčku.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Miny leží náhodně, takže někdy budete muset hádat.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Když žádné pole není prokazatelně bezpečné, vždy uhodnete.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Karty leží náhodně, takže někdy budete muset hádat.</translation>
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
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Hrajete poprvé?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Zahrajte si s průvodcem</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Zabere to minutu</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Dále: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln chyba k opakování</numerusform>
            <numerusform>%Ln chyby k opakování</numerusform>
            <numerusform>%Ln chyb k opakování</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>Hotovo {share} lekcí</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lekce a úlohy</translation>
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
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Přečíst řádek</translation>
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
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Plocha &amp;dne</translation>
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
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lekce</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Trénink</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Vaše chyby</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;První hra s průvodcem</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Nejlepší časy</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Pokrok</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Hry</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importovat hry…</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Statistiky vedle plochy</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Ukázat důkaz</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Závodit</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Hrát odsud</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>&amp;Další hra</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Př&amp;edchozí hra</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Zavřít záznam</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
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
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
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
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Plocha dne</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Plocha z {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Sérii si prodloužíte výhrou na první pokus a bez pomoci.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Tuto plochu si ještě můžete zahrát, ale do série se nezapočítá.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Vyhráno za {time}, ale v jiný den.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Vyhráno, ale ne na první pokus.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>První pokus ještě neskončil.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln den v řadě</numerusform>
            <numerusform>%Ln dny v řadě</numerusform>
            <numerusform>%Ln dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Zatím bez série</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Nejdelší: %Ln den</numerusform>
            <numerusform>Nejdelší: %Ln dny</numerusform>
            <numerusform>Nejdelší: %Ln dní</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Vyhráno. Zítra další</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Výsledek je zkopírován</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Vložte ho do libovolné zprávy. O ploše nic neprozradí.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Prohráno po {time}, odkryto {share} plochy.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Vyhráno na první pokus za {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Vyhráno s pomocí za {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Každý den dostanou všichni stejnou plochu a nikdy se nemusí hádat. Plochy rostou od pondělí do neděle.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Předchozí měsíc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Další měsíc</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Výběr statistik</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Vybrat…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Některé z těchto údajů by příliš napověděly, a proto se ukážou až po hře.</translation>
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
        <translation>Vyřešené 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Ano</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ne</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Čas</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Čas od odkrytí prvního pole.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Odhad času</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Jak dlouho by stejným tempem trvala celá plocha.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Nejmenší počet kliknutí, kterým lze tuto plochu vyřešit bez vlajek.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Vaše rychlost: kolik potřebných kliknutí zvládnete za sekundu.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektivita</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Počet kliknutí potřebných bez vlajek dělený počtem vašich kliknutí.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknutí</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Všechna vaše kliknutí, i ta bez účinku.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Kliknutí/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Kolikrát za sekundu jste klikli, ať užitečně, či ne.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Levá kliknutí</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Vaše kliknutí k odkrytí jednoho pole.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Pravá kliknutí</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Vaše kliknutí k umístění nebo odebrání vlajky.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Odkrytí okolí</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Vaše kliknutí na číslo k odkrytí jeho okolí.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Přesnost</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Podíl užitečných kliknutí: těch, která odkryla pole nebo označila minu.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Výtěžnost</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Jaká by byla vaše efektivita bez zbytečných kliknutí.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Přibližně nejmenší počet kliknutí, kterým lze plochu vyřešit s vlajkami, kdybyste znali všechny miny.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Přibližně nejmenší počet kliknutí, kterým lze plochu vyřešit s vlajkami při postupu od prázdných oblastí, jak to dělá člověk.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Hodnocení rychlosti na jedné stupnici pro úrovně Začátečník, Pokročilý a Expert.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Čas dělený rychlostí, aby se počítalo obojí; méně je lépe.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Dráha</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Jakou dráhu urazil ukazatel po ploše; každé pole se počítá za 16.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Štěstí</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>Šance přežít všechna vaše hádání: 100 %, pokud jste nehádali, a 0 %, pokud jste narazili na minu.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Bez vlajek</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Zda jste hráli bez označení jediné miny.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Volné oblasti</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Prázdné oblasti plochy; každá se odkryje jedním kliknutím.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ostrovy</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Skupiny čísel, které nesousedí s prázdnou oblastí.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Chybí počet min. Přidejte řádek jako „mines: 10“.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Toto semínko funguje jen v Mines Simona Tathama. Zkopírujte odtamtud ID hry.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Obsahuje jen plochu, bez tahů.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Tato uložená hra neskončila. Otevřete ji a hrajte dál.</translation>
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
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Jakákoli</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Prostá</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Vzory</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Těžká</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Pekelná</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Zkuste nejdřív snazší pole</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Plocha je vyčištěna</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Jiné tahy ve hře nejsou. Zahrajte si teď doopravdy, nebo se v lekcích podívejte, co ještě čísla prozradí.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Hrát doopravdy</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>První lekce</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Teď plochu dohrajte</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Označte miny, které čísla ukazují, a zbytek odkryjte. Tady prohrát nelze.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ještě jednou</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Pozor, tam je mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Tam vlajka nepatří</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Odkryjte pole</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Pod několika poli jsou miny. Vyhrajete odkrytím všech ostatních.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Označte minu</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Číslo udává počet min v osmi polích kolem. Orámovaná 1 sousedí jen s jedním zakrytým polem: to je její mina.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Odkryjte bezpečné pole</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Orámovaná 1 už má svou minu pod vlajkou. Druhé zakryté pole vedle ní je tedy bezpečné.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Odkryjte více polí naráz</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>I nová 1 sousedí s vlajkou, takže její ostatní pole jsou bezpečná. Jeden tah je odkryje všechna.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Orámované číslo má všechny vlajky, takže ostatní pole kolem jsou bezpečná.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Na každém zakrytém poli kolem orámovaného čísla musí být mina.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Stiskněte {key} na orámovaném čísle.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Stiskněte {key} na vyznačeném poli.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Klepněte na orámované číslo.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Podržte prst na vyznačeném poli.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Klepněte na vyznačené pole.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Klikněte na orámované číslo.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Klikněte na orámované číslo oběma tlačítky.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Klikněte na vyznačené pole pravým tlačítkem.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Klikněte na vyznačené pole.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Vlajku umístíte klávesou {key}.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Vlajku umístíte podržením prstu na poli.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Vlajku umístíte kliknutím na pole.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Vlajku umístíte pravým tlačítkem.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Klávesy pohybu: {left}, {right}, {up}, {down}</translation>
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
        <source>When you are stuck</source>
        <translation>Když nevíte, jak dál</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>Rada nejdřív ukáže, kam se dívat, a pak tah vysvětlí krok za krokem. V nabídce Výuka najdete první hru s průvodcem, krátké lekce a úlohy z vlastních chyb.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Hra se čtečkou obrazovky</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Na běžné ploše se někdy musí hádat. S férovými pravidly vždy uhodnete, když žádné pole není prokazatelně bezpečné, a také při hodu mincí, který nic nemůže rozhodnout. Jindy rozhoduje štěstí a mina, kterou čísla ukazují, je vždy mina.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Každou plochu lze vyřešit podle čísel. Můžete si zvolit i náročnost logiky, od jednotlivých čísel po místa, která vyžadují tři a více najednou. Každá varianta pravidel má vlastní nejlepší časy.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Méně náhody</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Šipky čtou jednotlivá pole, {reveal} pole odkryje a {flag} na ně dá vlajku. {around} přečte okolní pole, {number} přejde na další nedokončené číslo a {status} přečte zprávu a počitadla. Každý stisk {hint} řekne další část rady, i s řádky a sloupci. Tabulátor vede k tlačítkům pod plochou. {row} přečte celý řádek.</translation>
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
        <source>The first square that you open is always safe.</source>
        <translation>První odkryté pole je vždy bezpečné.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Tady hádáte bez rizika</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Nic není prokazatelně bezpečné, takže vás chrání férová pravidla. Odkryjte vyznačené pole.</translation>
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
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>Vyznačené pole je nejlepší cesta k výhře, ač má riziko {chance} a nejnižší je {lowest}.</translation>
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
        <source>Every square next to an empty square is safe.</source>
        <translation>Všechna pole vedle prázdného pole jsou bezpečná.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Známé karty kolem čísla {number} v rámečku už tento součet dávají.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Co kdyby…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Počítání karet</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Jedno číslo</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Více čísel</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Čísla ve světlé oblasti ukazují, že jedna vlajka je chybná.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Čísla ve světlé oblasti vedou k bezpečnému poli. Najdete ho?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Čísla ve světlé oblasti prozrazují kartu. Najdete ji?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Čísla ve světlé oblasti prozrazují minu. Najdete ji?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Porovnejte zbývající karty se zakrytými poli.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Porovnejte zbývající miny se zakrytými poli.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Porovnejte, kolik min chybí orámovaným číslům a kolik jich zbývá na celé ploše.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Odečtěte od orámovaných čísel známé miny a porovnejte zbytek.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Porovnejte orámovaná čísla. Která zakrytá pole mají společná?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>Vyznačené pole je bezpečné.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>Na vyznačeném poli je mina.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>Vyznačená karta má hodnotu {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>Vyznačená vlajka má chybnou hodnotu.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>Na vyznačeném poli je karta.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Vlajka {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Sundat vlajku</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Dát vlajky</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Dát vlajku</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Tipnout</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Sundat a odkrýt</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Odkrýt je</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Odkrýt</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Procvičit</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Import her</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Ukázat pokrok</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Přidejte do historie záznamy z jiných programů. Vyberte je zde, nebo je přetáhněte do tohoto okna. Žádná hra se nepřidá dvakrát.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Vybrat &amp;složku…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Vy&amp;brat soubory…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>Vzít &amp;zpět…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Hry a záznamy</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Hledání souborů…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Přečteno souborů: {done} z {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Vzít zpět</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Odebrat z historie %Ln importovanou hru?</numerusform>
            <numerusform>Odebrat z historie %Ln importované hry?</numerusform>
            <numerusform>Odebrat z historie %Ln importovaných her?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Soubory zůstanou beze změny, takže je můžete importovat znovu.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Toto okno můžete zavřít a hrát. Import poběží dál.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Import byl zastaven. Zbytek přidáte jeho zopakováním.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>Přeskočen %Ln duplikát.</numerusform>
            <numerusform>Přeskočeny %Ln duplikáty.</numerusform>
            <numerusform>Přeskočeno %Ln duplikátů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>Vynechán %Ln soubor.</numerusform>
            <numerusform>Vynechány %Ln soubory.</numerusform>
            <numerusform>Vynecháno %Ln souborů.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Nebyla importována žádná nová hra.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>Importována %Ln hra.</numerusform>
            <numerusform>Importovány %Ln hry.</numerusform>
            <numerusform>Importováno %Ln her.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Vaše jména</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Zaškrtněte jména, pod kterými jste hráli. Tyto hry se pak započtou do vašeho pokroku.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(beze jména)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>V&amp;ynechané</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Z těchto souborů se nenačetla žádná hra. Zůstaly beze změny.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Důvod</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Importy</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Když import vezmete zpět, jeho hry se odeberou z historie.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Výhra nebyla uložena do souboru</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Výuka</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Odkrývání, vlajky a odkrytí okolí</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Vaše první hra</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Vymazat postup…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Není co opakovat, ale můžete cvičit.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Opakuje, co znáte z lekcí.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Trénink</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln úloha z vašich her.</numerusform>
            <numerusform>%Ln úlohy z vašich her.</numerusform>
            <numerusform>%Ln úloh z vašich her.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Co ve hře přehlédnete, vrátí se sem jako úloha.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vaše chyby</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Vymazat</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Vymazat váš postup?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Lekce, odpovědi i úroveň budou navždy smazány. Hry a nejlepší časy zůstanou.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Další lekce. Máte za sebou {done} z {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Začněte zde. Lekce trvá asi minutu.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Vaše úroveň: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Zhruba tolik byste vyřešili ze 100 míst v obtížnosti Expert, kde jedno číslo nestačí.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Je čas zopakovat %Ln vzor.</numerusform>
            <numerusform>Je čas zopakovat %Ln vzory.</numerusform>
            <numerusform>Je čas zopakovat %Ln vzorů.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>hotová</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>začatá</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} správně</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>obvykle {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>hotovo {done} z {total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Hod mincí</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Nejmenší riziko</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Nic není bezpečné</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Z jedné vaší hry</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Jedno číslo</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dvě čísla</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Řady čísel</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Vzory za vlajkami</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Výklenky</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Trojúhelníky</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Rohy</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Řetězce</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Poslední miny</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Když se musí hádat</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Byl obnoven ze zálohy. Poslední odpovědi mohou chybět.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Záloha neexistovala, takže začínáte od začátku.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Postup ve výuce byl poškozen</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} z {total} správně</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} z {total} správně bez pomoci</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lekce dokončena</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Další úlohy</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Teď vy</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Princip</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Ukázat</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Sousedí-li číslo jen s tolika zakrytými poli, kolik udává, jsou to samé miny. Pole s vlajkou je také zakryté.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Má-li číslo všechny své miny, je každé další pole vedle něj bezpečné.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Jedna 1 sousedí jen se dvěma zakrytými poli, druhá i se třetím. Jejich mina je ve společné dvojici, takže třetí je bezpečné.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Jako u 1-1 má druhá 1 minu ve společných polích. Všechna její ostatní pole jsou bezpečná, ať jich je kolik chce.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>V polích společných pro 1 a 2 je nejvýš jedna mina. Dvojka má už jen jedno další zakryté pole, takže tam je její druhá mina.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Kvůli jedničce je ve společných polích nejvýš jedna mina. Potřebuje-li pak větší číslo všechna svá ostatní pole, jsou to miny.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>U stěny je na poli za dvojkou mina. Druhou minu sdílí dvojka s jedničkou, takže pole za jedničkou je bezpečné.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Větší číslo potřebuje všechna vlastní pole a jedno společné s 1. Pole za 1 je tedy bezpečné.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Je to 1-2 z obou stran. Miny leží před oběma jedničkami a pole před 2 je bezpečné.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Každý konec je 1-2. Miny leží před oběma dvojkami a pole před jedničkami jsou bezpečná.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Obě dvojky potřebují jedinou minu jedničky, která tedy leží před 1. Pole před dvojkami jsou bezpečná.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Odečtěte od každého čísla známé miny. Dvě dvojky, každá u jedné vlajky, jsou vlastně 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Trojce u jedné vlajky chybějí jen dvě miny. Vedle 1 tvoří 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Za vlajkami se skrývají i delší vzory. Odečtěte od 2-3-2 po jedné známé mině a zbude 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Jednička stojí ve výklenku. Jednička za ní potřebuje minu vlevo nebo vpravo od výklenku. S tou minou sousedí obě, takže pole vpředu jsou bezpečná.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Mezi dvěma jedničkami je dvojice zakrytých polí. Jedna jednička jiné zakryté pole nemá, takže mina obou je v této dvojici a zbytek je bezpečný.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Dvě jedničky sdílejí tři pole. Jedna z nich jiné zakryté pole nemá, takže mina obou je v této trojici a zbytek je bezpečný.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>V rohu dá každá 1 trojce nejvýš jednu minu. Třetí je v rohu a pole za jedničkami jsou bezpečná.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Při hádání se riziko liší. Jedno z mnoha zakrytých polí u 1 je lepší volba než jedno z mála u 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Tento výklenek je o pole hlubší. Vnitřní 1 sdílí minu s 1 za sebou, takže její ostatní pole jsou bezpečná.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 a 1 sdílejí tři pole. Dvojka má jen jedno vlastní: to je mina a druhou sdílí s 1. Ostatní pole jedničky jsou bezpečná.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 a 2 sdílejí tři pole. Trojka má jen jedno vlastní: to je mina a další dvě sdílí s 2. Ostatní pole dvojky jsou bezpečná.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 a 2 sdílejí tři pole. Čtyřka má jen dvě vlastní: to jsou miny a další dvě sdílí s 2. Ostatní pole dvojky jsou bezpečná.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 ve výklenku sdílí s 1 pole po stranách. Vlastní má jen jedno: to je mina a druhá je společná. Ostatní pole 1 jsou bezpečná.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>V rohu musí každá krajní dvojka sdílet minu s prostřední. To už jsou dvě miny, takže roh je bezpečný.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>Dvojka sousedí se dvěma páry polí a jedničky v nich dovolí po jedné mině. Tolik jich tam tedy je a ostatní pole jedniček jsou bezpečná.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Dvojice polí s jednou minou se počítá jako vlajka. Odečtěte takové miny od okolních čísel a zbude jednodušší vzor.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Co zjistíte z jednoho čísla, pomůže u dalšího. Jděte od čísla k číslu, až některému zbudou pole navíc.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Ke konci sledujte, kolik min zbývá. Potřebují-li je čísla všechny, jsou pole, která s čísly nesousedí, bezpečná.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Čísla mohou připouštět dvě řešení, jedno s více minami. Počet zbývajících min řekne, které platí.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Jedno ze dvou polí je mina a žádné jiné neprozradí které. Čekání nepomůže, tak hádejte hned.</translation>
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
        <source>No spare lives</source>
        <translation>Bez životů navíc</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Výsledky</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>Vý&amp;uka</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>P&amp;locha</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Pr&amp;avidla</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Otevřít a uložit</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Nutné hádání: vše pod 100 je bezpečné</translation>
    </message>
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
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Vzor {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Skrytý {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Výklenek ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Trojúhelník ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>Roh {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Polí tak akorát</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Plné číslo</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Řetězec</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Počítání min</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Kombinace</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Její čísla si odporují.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Její čísla neodpovídají počtu min.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Tato pozice není možná</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Pozice</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Pozice s neznámými minami</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Tady nelze odkrývat</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Můžete umisťovat vlajky, zobrazit pravděpodobnosti a požádat o radu.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Ukládat každou výhru do souboru</translation>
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
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>Změ&amp;nit…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Složka:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Složka pro vaše výhry</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Vaše vlajka je tam chybně.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Nedokázané vlajky se nepočítají.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Orámováno: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Tečkováno: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Pruhováno: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Miny v tomto případě: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Bezpečné v tomto případě: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Nebezpečné: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Bezpečné: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Vyznačeno: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Pruhovaná skupina, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>V čárkovaných rámečcích: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Řádky {top} až {bottom}, sloupce {left} až {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>řádek {row} sloupec {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>a ještě %Ln pole</numerusform>
            <numerusform>a ještě %Ln pole</numerusform>
            <numerusform>a ještě %Ln polí</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Krok {step} z {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Kde hledat</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Ukázat odpověď</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Další</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Kolem prázdného pole nejsou miny.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>pak bez miny</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>pak %Ln mina</numerusform>
            <numerusform>pak %Ln miny</numerusform>
            <numerusform>pak %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>bezpečné</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>celkem %Ln mina</numerusform>
            <numerusform>celkem %Ln miny</numerusform>
            <numerusform>celkem %Ln min</numerusform>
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
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>aspoň {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>nejvýš {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Každé orámované číslo má právě tolik zakrytých polí, kolik min.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Každé orámované číslo počítá miny v jedné skupině s popiskem.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Pole s „!“ je tedy mina.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Pole s „!“ jsou tedy miny.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Pole s fajfkou je tedy bezpečné.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Pole s fajfkou jsou tedy bezpečná.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>je-li mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>je-li bez miny</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Dejme tomu, že na tomto poli je mina. Co z toho plyne?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Dejme tomu, že toto pole je bezpečné. Co z toho plyne?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Pak by ale na ploše bylo příliš mnoho min.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Pak by ale na ploše bylo příliš málo min.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Pak by ale číslo {number} mělo příliš mnoho min.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Pak by ale číslu {number} miny chyběly.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Předpoklad nemůže platit.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Číslo {number} už má %Ln minu.</numerusform>
            <numerusform>Číslo {number} už má %Ln miny.</numerusform>
            <numerusform>Číslo {number} už má %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Číslo {number} má jen %Ln zakryté pole.</numerusform>
            <numerusform>Číslo {number} má jen %Ln zakrytá pole.</numerusform>
            <numerusform>Číslo {number} má jen %Ln zakrytých polí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Číslu {number} chybí %Ln mina a zbývá mu jen %Ln pole.</numerusform>
            <numerusform>Číslu {number} chybějí %Ln miny a zbývají mu jen %Ln pole.</numerusform>
            <numerusform>Číslu {number} chybí %Ln min a zbývá mu jen %Ln polí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Číslu {number} chybí %Ln mina.</numerusform>
            <numerusform>Číslu {number} chybějí %Ln miny.</numerusform>
            <numerusform>Číslu {number} chybí %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Číslo {number} potřebuje %Ln minu.</numerusform>
            <numerusform>Číslo {number} potřebuje %Ln miny.</numerusform>
            <numerusform>Číslo {number} potřebuje %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Číslu {number} chybí %Ln mina a tečkovaná pole jich mají {taken}.</numerusform>
            <numerusform>Číslu {number} chybějí %Ln miny a tečkovaná pole jich mají {taken}.</numerusform>
            <numerusform>Číslu {number} chybí %Ln min a tečkovaná pole jich mají {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Číslu {number} chybí %Ln mina a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
            <numerusform>Číslu {number} chybějí %Ln miny a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
            <numerusform>Číslu {number} chybí %Ln min a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Číslu {number} chybí %Ln mina a tečkovaná pole jich mají aspoň {taken}.</numerusform>
            <numerusform>Číslu {number} chybějí %Ln miny a tečkovaná pole jich mají aspoň {taken}.</numerusform>
            <numerusform>Číslu {number} chybí %Ln min a tečkovaná pole jich mají aspoň {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Všechny miny už jsou nalezeny.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Na celé ploše zbývá %Ln mina.</numerusform>
            <numerusform>Na celé ploše zbývají %Ln miny.</numerusform>
            <numerusform>Na celé ploše zbývá %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Zbývá %Ln mina a tečkovaná pole jich mají {taken}.</numerusform>
            <numerusform>Zbývají %Ln miny a tečkovaná pole jich mají {taken}.</numerusform>
            <numerusform>Zbývá %Ln min a tečkovaná pole jich mají {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Zbývá %Ln mina a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
            <numerusform>Zbývají %Ln miny a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
            <numerusform>Zbývá %Ln min a tečkovaná pole jich mají nejvýš {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Zbývá %Ln mina a tečkovaná pole jich mají aspoň {taken}.</numerusform>
            <numerusform>Zbývají %Ln miny a tečkovaná pole jich mají aspoň {taken}.</numerusform>
            <numerusform>Zbývá %Ln min a tečkovaná pole jich mají aspoň {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Pruhovaná pole jich tedy mají přesně {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Pruhovaná pole jich tedy mají nejvýš {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Jeho ostatní pole pojmou jen {others}, takže pruhovaná mají aspoň {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>Čárkované rámečky skrývají %Ln minu a číslo {number} se dotýká {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají %Ln miny a číslo {number} se dotýká {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají %Ln min a číslo {number} se dotýká {inside} z nich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>Čárkované rámečky skrývají aspoň %Ln minu a číslo {number} se může dotýkat jen {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají aspoň %Ln miny a číslo {number} se může dotýkat jen {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají aspoň %Ln min a číslo {number} se může dotýkat jen {inside} z nich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>Čárkované rámečky skrývají nejvýš %Ln minu a číslo {number} se musí dotýkat {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají nejvýš %Ln miny a číslo {number} se musí dotýkat {inside} z nich.</numerusform>
            <numerusform>Čárkované rámečky skrývají nejvýš %Ln min a číslo {number} se musí dotýkat {inside} z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Pruhovaná pole jich tedy mají aspoň {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Na pruhovaném poli by tedy byla mina.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Na pruhovaných polích by tedy byly miny.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Pruhované pole by tedy bylo bezpečné.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Pruhovaná pole by tedy byla bezpečná.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Vytváří se úloha…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Odpovězte vlajkou</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Najděte jiné bezpečné pole než to s fajfkou.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Odkryjte pole, které je podle čísel bezpečné.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Najděte pole 50 na 50</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Kde je nejmenší riziko?</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Co je jisté?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Najděte bezpečné pole</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Najděte minu</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nic není bezpečné. Odkryjte jedno z polí, o kterých žádné číslo nerozhodne.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nic není bezpečné. Odkryjte pole s nejmenším rizikem miny.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Odkryjte prokazatelně bezpečné pole. Šťastná trefa se nepočítá.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Označte pole, kde je podle čísel určitě mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Odkryjte prokazatelně bezpečné pole, nebo označte jistou minu. Šťastná trefa se nepočítá.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Vaše hra: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Tady jste hádali, ačkoli čísla ukazovala bezpečné pole.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Tady jste odkryli minu, kterou čísla prozrazovala.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Tady jste spoléhali na chybnou vlajku. Už je odstraněna.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Tady jste přemýšleli {time}. Uvidíte to teď dřív?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Správně</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Správně, s pomocí</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Tentokrát ne</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Bezpečné pole tu bylo.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Ano, ale jedna mina je jistá. Označte ji.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Čísla dokazují, že to pole je bezpečné.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Čísla dokazují, že na tom poli je mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Riziko miny tam bylo {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Orámovaná pole mají stejné riziko a žádné pole, které ještě lze odkrýt, je nerozliší.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Každé zakryté pole ukazuje riziko miny. Nejnižší je orámováno.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Tady nic není jisté. Každé zakryté pole ukazuje riziko miny.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Tato hra už není v historii</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Nový závod</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Závod skončil remízou</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln bod 3BV</numerusform>
            <numerusform>%Ln body 3BV</numerusform>
            <numerusform>%Ln bodů 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Vyhráli jste o {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Záznam vyhrál o {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Vy</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Probíhá</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Nutné hádání</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Museli jste hádat a měli jste smůlu.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Šlo to bez hádání</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Hádali jste, ačkoli čísla ukazovala bezpečné pole.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Odkrytá známá mina</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Čísla ukazovala minu na poli, které jste odkryli.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Chybná vlajka</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Odkryli jste okolí čísla a jedna z jeho vlajek byla chybná.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>import</translation>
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
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Příčina</translation>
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
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Tato plocha vyžadovala příliš málo kliknutí na hráčské žebříčky, které požadují 3BV aspoň {least}.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>P&amp;okrok</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Hry</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Zbývá zpracovat %Ln hru.</numerusform>
            <numerusform>Zbývá zpracovat %Ln hry.</numerusform>
            <numerusform>Zbývá zpracovat %Ln her.</numerusform>
        </translation>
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
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Všechny hry</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;mazat…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Seř&amp;adit podle sloupce</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importovat…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Exportováno do {name}; %Ln hra ještě není zpracována.</numerusform>
            <numerusform>Exportováno do {name}; %Ln hry ještě nejsou zpracovány.</numerusform>
            <numerusform>Exportováno do {name}; %Ln her ještě není zpracováno.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Těmto filtrům neodpovídá žádná hra.</translation>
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
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Pořadí</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Vymazat tabulku…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Rekordy podle 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Vyhrajte na této ploše bez rad a vracení tahů a váš čas se objeví zde.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Chcete-li vidět i importované hry, změňte filtr „Hráno zde“.</translation>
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
        <source>Chart of your wins</source>
        <translation>Graf vašich výher</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Do té doby nejlepší</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Každá výhra, u které je tento údaj znám, se tu objeví jako tečka.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: z {first} na {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Šipky vlevo a vpravo vybírají výhru, Enter otevře její záznam.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Když prohrajete, započte se zde příčina prohry.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Jak dlouho vám trvá použít vzor. Vyberte některý a procvičte si ho.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>V těchto hrách se zatím žádný vzor nenašel.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Jak často jste vzor přehlédli. Vyberte některý a procvičte si ho.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>V těchto hrách se žádný přehlédnutý vzor nenašel.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Pokrok</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Jen nutnému hádání se nedalo vyhnout. Vyberte příčinu a otevře se rozbor.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Hrajte na této ploše bez rad a vracení tahů a zde se vykreslí váš pokrok.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Importované hry se tu počítají, pokud je u nich některé z vašich jmen.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Údaj v grafu</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Vaše výhry a jejich trend</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Zobrazeno {shown} z {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Kliknutím na tečku si hru přehrajete.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Proč prohráváte</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Kde ztrácíte čas</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Co přehlížíte</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Kolik dnešních her jste vyhráli.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Medián času</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Polovina posledních výher byla rychlejší a polovina pomalejší.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Medián 3BV/s</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Medián efektivity</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Úspěšnost</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Kolik posledních her v demine jste vyhráli v řadě.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Nejlépe: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Tato čísla srovnávají poslední %Ln hru s předchozí.</numerusform>
            <numerusform>Tato čísla srovnávají poslední %Ln hry se stejným počtem předchozích.</numerusform>
            <numerusform>Tato čísla srovnávají posledních %Ln her se stejným počtem předchozích.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Po %Ln hře tato čísla ukážou váš vývoj.</numerusform>
            <numerusform>Po %Ln hrách tato čísla ukážou váš vývoj.</numerusform>
            <numerusform>Po %Ln hrách tato čísla ukážou váš vývoj.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Beze změny</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} lepší o {amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} horší o {amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Výhry v řadě</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Do úspěšnosti se nepočítají importované hry, hry s pomocí ani brzké restarty: hry, v nichž bylo vyřešeno méně než {share} plochy a které jste opustili nebo do {time} prohráli.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} z {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plocha</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Období</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Vlajky</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Hráno zde, nebo importováno</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Všechny plochy</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Celé období</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>S vlajkami i bez</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dnes</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Poslední %Ln den</numerusform>
            <numerusform>Poslední %Ln dny</numerusform>
            <numerusform>Posledních %Ln dní</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Poslední %Ln hra</numerusform>
            <numerusform>Poslední %Ln hry</numerusform>
            <numerusform>Posledních %Ln her</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>S vlajkami</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Hráno zde</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Všechny mé hry</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importované</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Všichni hráči</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>Tady seznam končí</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Stupeň: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Nutná hádání: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Nutná hádání: aspoň {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Zkusit férovou</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>S férovými pravidly byste tady uhodli.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Každá zasažená karta přičte body. Nad 21 prohráváte.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Férová</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Odkrytí karty ukončí hru. V nejistotě použijte Tipnout: karta pak jen přičte body, nejvýše do 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Jakákoli logika</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Prostá logika</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Logika vzorů</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Těžká logika</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Pekelná logika</translation>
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
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Jedno bezpečné pole</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Plocha tohoto stupně se nenašla</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Začnete-li z tohoto pole, nejbližší stupeň je „{grade}“.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Hrát ten stupeň</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} až po sloupec {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Řádek {row}: {squares}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} přečte okolní pole, {number} přejde na další nedokončené číslo a {status} přečte zprávu a počitadla.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Tabulátor vede k těmto tlačítkům: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Nejnižší riziko: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Pravděpodobnosti zapnuty. Uslyšíte riziko každého pole a {key} přečte to nejnižší.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Pravděpodobnosti vypnuty</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, použito v dřívějším kroku</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, pruhované</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, tečkované</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, nejlepší volba</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, v tomto případě bezpečné</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, v tomto případě mina</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, hrajte zde</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, správná odpověď</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, chybná odpověď</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>I když vyhrajete, dnešek se do série nezapočítá.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Výhra se nezapočítá do nejlepších časů.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Potvrďte dalším stiskem {key}.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Hra bude mimo žebříček</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Tato plocha začíná na vyznačeném poli.</translation>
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
        <source>The numbers showed a card here</source>
        <translation>Čísla tu ukazovala kartu</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Hádání místo bezpečného tahu</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Riziko {chance}, jinde bylo bezpečno</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Hádání pod ochranou pravidel</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Byla správná, ale důkaz se nenašel.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Byla správně, ale pravděpodobnost miny byla jen {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Byla chybná, ale důkaz se nenašel.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Toto pole bylo bezpečné, i když riziko miny bylo {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Byl to hod mincí, který žádné číslo nemohlo rozhodnout.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Žádné pole nebylo prokazatelně bezpečné, hádat se muselo.</translation>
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
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Tečkované vlajky nebyly dokázány.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Tečkovaná vlajka nebyla dokázána.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Důkaz: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Proč</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Byl to váš první tah, takže jste to nemohli vědět.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Čísla tu ukazovala kartu.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Čísla tu ukazovala minu.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Čísla ukazovala, že vlajka je chybná.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Vlajka vedle tohoto čísla byla chybná.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Nepodařilo se dokázat tento tah ani najít bezpečné pole.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Důkaz se nenašel. Pole s fajfkou bylo bezpečné.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Pro vlajku u toho čísla se důkaz nenašel.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Vlajka nebyla dokázána a riziko bylo {chance}. Pole s fajfkou bylo bezpečné.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Vlajka u toho čísla nebyla dokázána a riziko miny bylo {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Nahlédnutí nebo vrácení tahu tuto minu ukotvilo.</translation>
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
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>riziko</translation>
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
        <source>Guesses that could not be avoided</source>
        <translation>Nevyhnutelná hádání</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Šťastné vlajky</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>První tah a další bez verdiktu</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Tahy bez rozboru</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Hádání bez nalezeného bezpečného pole</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Odkryté karty, které čísla ukazovala</translation>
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
