<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Über demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Minesweeper mit Tipps, Replays und einer Blackjack-Variante.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Erstellt mit Qt {version}, das unter der LGPL 3 steht.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Jede Mine ist eine Karte von 1 bis 10. Eine Zahl ist die Summe der Karten ringsum.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Wenn du eine Karte triffst</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Die Minen liegen zufällig, daher musst du manchmal raten.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Jedes Spielfeld ist ab dem ersten Klick allein mit Logik lösbar.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Weniger Extraleben</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Mehr Extraleben</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Du kannst %Ln Mine treffen und weiterspielen.</numerusform>
            <numerusform>Du kannst %Ln Minen treffen und weiterspielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>Die erste getroffene Mine beendet das Spiel.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Freie Größe</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigenes Spiel…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Nie gespielt</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Rekord {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Noch kein Sieg</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Als {value} markieren</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Spicken, solange gedrückt</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>Dieses Spielfeld neu s&amp;tarten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Zum Zeilenanfang</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Zum Zeilenende</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Eine Seite nach oben</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Eine Seite nach unten</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Feld oder rings um eine Zahl aufdecken</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Fahne setzen oder entfernen</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Fragezeichen setzen oder entfernen</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Rings um eine Zahl aufdecken (Chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Nächste unerledigte Zahl</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Vorige unerledigte Zahl</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Nachbarfelder vorlesen</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Zähler vorlesen</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>Spiel aus&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Eigenes Spiel…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Zurück zum angefangenen Spiel</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Seed und Spielfeld&amp;code…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Minenrisiko</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Minenrisiko (nicht bei Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Automatisch spielen</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Spicken, wo die Minen liegen</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Kartensummen</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Bestzeiten</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Schnellspeichern</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Schnell&amp;laden</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Spielfeld e&amp;infügen</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Spielstatistik</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>&amp;Fahnenmodus</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>Fahnen&amp;zähler</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Replay ansehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>An &amp;Fenster anpassen</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>K&amp;ompaktes Fenster</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>Über &amp;demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Nächster Rateversuch oder Fehler</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Voriger Rateversuch oder Fehler</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Replay schließen</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minen</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Ohne Raten</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minen:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>Minen&amp;anteil:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Dieses Spielfeld hat Platz für %Ln Mine.</numerusform>
            <numerusform>Dieses Spielfeld hat Platz für %Ln Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Ein Spielfeld braucht mindestens zwei Felder.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Extra&amp;leben:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>&amp;Treffer:</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>In demine ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Dein Spiel ist gespeichert, und du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Die Details stehen in {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Dieses Spiel ist vorbei. Dein früherer Spielstand bleibt unverändert.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Es gibt noch nichts zu laden</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Wähle im Spiel „Schnellspeichern“, dann holt „Schnellladen“ es zurück.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Spiel gespeichert</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Spiele, Replays und Spielfelder</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Abgelegter Inhalt nicht lesbar</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Spiel speichern unter</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Eingefügter Inhalt nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Fehler beim Speichern von {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine-Spiele</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF-Replays</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF-Spielfelder</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Spielfelder als Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Wenn du dieses Spiel als Datei speicherst, wird es nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Die Datei verrät, wo die Minen liegen. Zum späteren Weiterspielen brauchst du sie nicht: demine speichert dein Spiel automatisch.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Fehler beim Öffnen von {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Die Datei ist kein demine-Spiel.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Die Datei stammt aus einer neueren Version von demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Die Datei ist beschädigt: „{fact}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Die Datei ist in Zeile {fact} unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Die Datei ist beschädigt: Die Daten sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Die Datei ist größer als {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Das Spiel hat mehr als {fact} Züge.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Die Züge ändern mehr als {fact} Felder.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine kann keine „{fact}“-Dateien schreiben.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Das ist kein Spiel, Replay oder Spielfeld in einem bekannten Format.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Diese Version des {fact}-Formats ist unbekannt.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Die Datei ist unvollständig: Das Ende fehlt.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Das Spielfeld hat eine unmögliche Größe oder unmögliche Minen.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Das Spiel folgt Regeln, die demine nicht kennt.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>Zeile {fact} enthält ein Zeichen, das für kein Feld steht.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>Zeile {fact} kann eine Überschrift oder eine Reihe von Feldern sein. Entferne oder korrigiere sie.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Die Leerzeichen in Zeile {fact} können Felder oder Lücken sein. Schreibe leere Felder als Punkte.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Die Datei zeigt die Zahlen eines Spiels, aber nicht die Minen. So kann demine sie nicht öffnen.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Dieser Seed funktioniert nur in Simon Tathams Mines. Kopiere dort stattdessen die Spiel-ID.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Das Spielfeld hat noch keine Minen. Decke erst ein Feld auf.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Dieses Spiel passt nicht in eine „{fact}“-Datei. Wähle einen anderen Dateityp.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Dir fehlt die Berechtigung dafür.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Es wurde kein persönlicher Ordner gefunden. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Der Datenträger ist voll oder schreibgeschützt. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Datei aus neuerer demine-Version</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Diese Version kann {name} nicht verwenden und hat die Datei nicht verändert.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Sie wurde unter dem Namen {name} aufbewahrt</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Spiel lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Gerettete Spiele: {kept}. Die neuesten fehlen vielleicht.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Gerettete Spiele: {kept}. Fehlende Spiele: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Die Datei ist beschädigt: Die Züge sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Zeile {fact} ist nicht so lang wie die anderen.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Die Züge führen nicht zum verzeichneten Ergebnis.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>In Zeile {fact} beginnt ein zweites Spielfeld. Öffne sie einzeln.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Es kann nur eine Datei auf einmal geöffnet werden.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Der Datenträger ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine kann nicht speichern</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Ein anderes Programm verwendet {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Der Verlauf wird geprüft</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Eine Datei war beschädigt</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Das System meldet: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Beschädigter Verlauf repariert</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Du hast kein angefangenes Spiel</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Felder übrig</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln Karte</numerusform>
            <numerusform>%Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln Mine</numerusform>
            <numerusform>%Ln Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln Fahne</numerusform>
            <numerusform>%Ln Fahnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Spare Lives</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Decke alle Felder ohne Mine auf</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Klicke auf ein Feld, um es aufzudecken. Das erste ist immer sicher. Eine Zahl sagt dir, wie viele Minen in den acht Feldern ringsum liegen. Neben einem leeren Feld liegt keine. Du gewinnst, wenn alle sicheren Felder aufgedeckt sind.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Die obere 1 berührt nur ein verdecktes Feld, also liegt dort ihre Mine. Setze mit einem Rechtsklick eine Fahne darauf, oder schalte den Fahnenmodus ein und klicke es an. Auf einem Touchscreen hältst du den Finger darauf.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Decke die Felder um eine Zahl auf</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Sobald alle Minen um eine Zahl eine Fahne haben, klicke auf die Zahl, um die übrigen Felder ringsum aufzudecken. Das geht auch mit der mittleren Maustaste oder mit beiden Tasten zugleich. Wer auf Zeit spielt, nennt das einen Chord.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Eine aufgedeckte Mine beendet das Spiel</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Das Spielfeld zeigt dann alle Minen und streicht falsche Fahnen durch. Ein Klick auf eine Zahl verlässt sich auf deine Fahnen. Bei einer falschen Fahne kann er also eine Mine aufdecken.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Spiele nach einer Mine weiter</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Wenn du ein Spiel auswählst, kannst du Extraleben hinzufügen. Jede Mine, die du triffst, kostet eines. Hast du keines mehr, beendet die nächste Mine das Spiel.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Eine überlebte Mine bleibt sichtbar</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Sie braucht keine Fahne. Für den Minenzähler und beim Aufdecken rings um eine Zahl zählt sie wie eine Fahne.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Die Minen sind Spielkarten</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Jede Karte hat einen Wert von 1 bis 10. Wie in einem echten Deck kommt die 10 viermal so oft vor wie jeder andere Wert. Eine Zahl ist die Summe der Karten ringsum. Du gewinnst, wenn du alle Felder ohne Karte aufdeckst.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Markiere eine Karte mit ihrem Wert</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Klicke mit rechts auf eine verdeckte Karte und wähle ihren Wert, oder zeige darauf und tippe den Wert ein (0 für 10). Wenn die Fahnen um eine Zahl zusammen diese Zahl ergeben, klicke auf sie, um die übrigen Felder ringsum aufzudecken.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Prüfe ein Feld, wenn du unsicher bist</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Zum Prüfen klickst du mit der mittleren Maustaste auf ein verdecktes Feld oder drückst G. Hattest du recht, bekommt es einen Haken: Ein Feld ohne Fahne war sicher, oder die Fahne hatte den Wert der Karte. Steht deine Fahne auf einem sicheren Feld, verlierst du.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Eine Karte treffen</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Du triffst eine Karte, wenn du sie aufdeckst oder beim Prüfen falsch liegst. Ist dieser Treffer erlaubt, kommt ihr Wert zu deinen Punkten, und du spielst weiter, solange du nicht mehr als 21 hast. Du wählst, welche Treffer erlaubt sind:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Welche Spiele für deine Bestzeiten zählen</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Nur gewertete Spiele zählen. Ein Spiel wird ungewertet, wenn du einen Zug rückgängig machst, einen Tipp oder das Minenrisiko ansiehst, spickst oder automatisch spielen lässt. Das gilt auch, wenn du es neu startest, lädst oder mit einem Seed oder Spielfeldcode beginnst. Es hat dann einen blauen Rahmen, und ein Hinweis nennt den Grund. Eine Pause ändert nichts an der Wertung.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>Auf einem gewöhnlichen Spielfeld musst du manchmal raten. Wählst du „Ohne Raten“, lässt sich jedes Spielfeld anhand seiner Zahlen lösen. Diese Spiele haben eigene Bestzeiten.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>Der 3BV-Wert ist die kleinste Zahl an Klicks, mit der sich ein Spielfeld ohne Fahnen lösen lässt. Mit 3BV pro Sekunde vergleichst du dein Tempo auf leichten und schweren Spielfeldern. Die Effizienz ist der gelöste 3BV-Wert, geteilt durch deine Klicks.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Hättest du es wissen können?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Wähle nach einem Spiel „Analyse“, um zu sehen, was die Zahlen bei jedem Zug verrieten. Die Marken am Schieberegler zeigen, wo du geraten oder dich geirrt hast. Mit „Ab hier spielen“ versuchst du es ab jedem Zug noch einmal, in einem ungewerteten Spiel.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Blackjack-Siege werden nach ihrer Wertungszeit geordnet: deine Zeit × (2 − Bewertung). Die Bewertung beginnt bei 1 und sinkt mit jeder Prüfung, jedem Treffer und jedem Punkt. Sie ist auch niedriger, wenn du mehr Arten von Treffern erlaubst oder mit Kartensummen oder Fahnenzähler spielst.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Markiere die Minen</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV und Effizienz</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Die Bewertung beim Blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Beginne hier</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Entferne erst diese Fahne</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>Das erste Feld, das du aufdeckst, ist immer sicher.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Du musst raten</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Das hervorgehobene Feld ist die beste Wahl. Sein Minenrisiko beträgt {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Kein sicheres Feld gefunden</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Das hervorgehobene Feld ist eine gute Wahl. Sein Minenrisiko beträgt etwa {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Auf dem hervorgehobenen Feld ist eine Karte wohl am unwahrscheinlichsten.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Unter dieser Fahne liegt nichts</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Dieses Feld ist sicher</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Hier liegt eine Mine</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>Der Fahnenwert muss {value} sein</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Diese Karte ist eine {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Der Fahnenwert ist falsch</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Hier liegt eine Karte</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Ändere den Wert der Fahne.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Entferne die Fahne.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Decke das abgehakte Feld auf.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Setze dort eine Fahne mit dem Kartenwert.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Setze dort eine Fahne.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Jedes Feld neben einem leeren Feld ist sicher.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Die bekannten Karten um die umrandete {number} ergeben schon diese Summe.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>Die umrandete {number} berührt schon %Ln Mine, also sind ihre anderen Felder sicher.</numerusform>
            <numerusform>Die umrandete {number} berührt schon %Ln Minen, also sind ihre anderen Felder sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Nur so ergeben die Karten um die umrandete {number} diese Summe.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Sonst würden die umrandeten Zahlen nicht zu den übrigen Karten passen.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Sonst würden die umrandeten Zahlen nicht zur Anzahl der übrigen Minen passen.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Sonst hätte das Spielfeld zu viele oder zu wenige Karten.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Sonst hätte das Spielfeld zu viele oder zu wenige Minen.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Sonst könnte die umrandete Zahl nicht stimmen.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Sonst könnten die umrandeten Zahlen nicht alle stimmen.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>Der umrandeten {number} fehlt noch %Ln Mine, und sie hat nur noch ein Feld übrig.</numerusform>
            <numerusform>Der umrandeten {number} fehlen noch %Ln Minen, und sie hat nur noch so viele Felder übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>Die umrandete {number} berührt nur %Ln verdecktes Feld, also liegt dort ihre Mine.</numerusform>
            <numerusform>Die umrandete {number} berührt nur %Ln verdeckte Felder, also sind das alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Die nähere {number} kann nur noch %Ln Mine mit der ferneren {other} teilen. Ihre anderen Felder sind also Minen.</numerusform>
            <numerusform>Die nähere {number} kann nur noch %Ln Minen mit der ferneren {other} teilen. Ihre anderen Felder sind also Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Die nähere {number} kann nur %Ln Mine mit der ferneren {other} teilen. Ihre anderen Felder sind also Minen.</numerusform>
            <numerusform>Die nähere {number} kann nur %Ln Minen mit der ferneren {other} teilen. Ihre anderen Felder sind also Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Die fernere {other} muss noch %Ln Mine mit der näheren {number} teilen. Für das abgehakte Feld bleibt keine.</numerusform>
            <numerusform>Die fernere {other} muss noch %Ln Minen mit der näheren {number} teilen. Für das abgehakte Feld bleibt keine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Die fernere {other} muss %Ln Mine mit der näheren {number} teilen. Für das abgehakte Feld bleibt keine.</numerusform>
            <numerusform>Die fernere {other} muss %Ln Minen mit der näheren {number} teilen. Für das abgehakte Feld bleibt keine.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Wo die Tasten gelten</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>Taste ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Drücke die neue Taste für „{action}“ oder Esc zum Abbrechen.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} wird zum Navigieren im Fenster gebraucht. Wähle eine andere Taste.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} ist schon die Taste für „{action}“. Entferne sie erst dort.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>Hilfs&amp;mittel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Ohne Raten</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Keine Extraleben</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>Spielfel&amp;d</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Feld aufdecken</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Ringsum aufdecken</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Fahne setzen</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Fahne entfernen</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Minenrisiko in Prozent</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Jedes verdeckte Feld zeigt sein Minenrisiko. Grün mit 0 ist sicher, Dunkelrot mit 100 ist eine Mine. Dazwischen gilt: je dunkler, desto riskanter. Ein ~ steht für eine Schätzung.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Wert der Fahne</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Spiel auf Zeit</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Klick auf eine Zahl deckt die Felder ringsum auf</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Rechtsklick macht aus einer Fahne ein &amp;Fragezeichen</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>Beim Wechsel in ein anderes Fenster &amp;pausieren</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>&amp;Verlauf deiner Spiele und Zeiten speichern</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>&amp;Animationen anzeigen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Klick auf eine Zahl setzt ihre &amp;Fahnen (eigene Bestzeiten)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;Erledigte Zahlen blasser zeigen</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Ton, wenn die angeklickte Zahl zu wenige oder zu viele Fahnen hat</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Nach dem Spiel</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>&amp;3BV, Tempo und Effizienz bei jedem Ergebnis zeigen</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Nach einer Niederlage startet ein Klick aufs Spielfeld ein &amp;neues Spiel</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Linke und rechte &amp;Maustaste tauschen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Feld&amp;größe in Pixeln:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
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
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Ungewertet: Seed gewählt</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Ungewertet: Spielfeldcode benutzt</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Ungewertet: Spielfeld neu gestartet</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Ungewertet: Spielfeld zweimal gespielt</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Ungewertet: Spiel geladen</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Ungewertet: Zug zurückgenommen</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Ungewertet: Minen gezeigt oder geteilt</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Ungewertet: Tipp benutzt</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Ungewertet: Minenrisiko angezeigt</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Ungewertet: automatisch gespielt</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Ungewertet: letzte Züge nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>ungewertet</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translation>Zeit</translation>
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
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>Kartensummen</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>Fahnenzähler</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Wertungszeit</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Die kleinste Zahl an Klicks, die dieses Spielfeld ohne Fahnen löst.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>Dein Tempo: gelöste 3BV pro Sekunde.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>Gelöste 3BV pro Klick.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Wer diesen Seed eingibt, bekommt dasselbe Spielfeld.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Löschen rückgängig</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Neue Spiele werden nicht gespeichert. Schalte den Verlauf in den Einstellungen ein.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Bestzeiten</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Spiele eine Runde, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Replay ansehen</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>Nach S&amp;palte sortieren</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Mit „Fortsetzen“ bleibt das Spiel gewertet. Wenn du es ansiehst oder neu startest, wird es ungewertet.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportiert nach {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht.</numerusform>
            <numerusform>%Ln Spiele gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln Spiel wiederhergestellt.</numerusform>
            <numerusform>%Ln Spiele wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Das lässt sich rückgängig machen, bis demine beendet wird.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Dieses Spiel ist schon in einem demine-Fenster geöffnet.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>%Ln Spiel aus dem Verlauf löschen?</numerusform>
            <numerusform>%Ln Spiele aus dem Verlauf löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Gewinne dieses Spiel, ohne Tipps zu nutzen oder Züge zurückzunehmen, dann erscheint deine Zeit hier.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Die niedrigste Wertungszeit ist die beste. Sie ist deine Zeit × (2 − Bewertung). Die Bewertung beginnt bei 1 und sinkt durch Prüfungen, Treffer und leichtere Optionen.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Na&amp;men ändern</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Tabelle leeren…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>%Ln Spiel von „{table}“ aus dem Verlauf löschen?</numerusform>
            <numerusform>%Ln Spiele von „{table}“ aus dem Verlauf löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}: von {first} auf {last}</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>Diagramm deiner Zeiten und deiner Siegquote</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>Spiele, ohne Tipps zu nutzen oder Züge zurückzunehmen, dann siehst du hier deine Fortschritte.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Ungewertete Siege</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} von {games}</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Die Analyse kam nicht bis zu diesem Zug</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Zug {number} von {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV gelöst</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>Ein Chord deckt die Felder um eine Zahl auf. 3BV ist die kleinste Zahl an Klicks, die das Spielfeld ohne Fahnen löst, und die Effizienz nennt die gelösten 3BV pro Klick. Eine Öffnung ist eine leere Fläche, eine Insel eine Gruppe von Zahlen, die keine Öffnung berühren.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Dieses Spiel ist ungewertet und zählt daher nicht zu deinen Bestzeiten.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Der Computer hat verloren</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Der Computer hat gewonnen</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Unter der Fahne lag keine Karte</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Du hast eine Mine getroffen</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Du hast mehr als 21 Punkte</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Du hast eine Karte aufgedeckt</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Prüfst du eine Fahne, unter der keine Karte liegt, endet das Spiel.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Nach diesen Regeln beendet jede Karte das Spiel.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Die getroffenen Karten ergeben zusammen {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Das beendet das Spiel bei jedem Punktestand. Um eine Karte zu überleben, prüfe mit Mittelklick oder {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Dein erster Sieg auf diesem Spielfeld. Diese Zeit gilt es zu schlagen!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Du hast deinen Rekord eingestellt.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Neuer Rekord! Das ist {gap} schneller als dein bisheriger.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>Platz 2: {gap} hinter deinem Rekord.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>Platz 3: {gap} hinter deinem Rekord.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>Platz {place}: {gap} hinter deinem Rekord.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Damit liegst du {gap} hinter deinem Rekord.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Dein erster Sieg auf diesem Spielfeld, mit der Bewertung {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Neuer Rekord nach Zeit und Bewertung! Deine Bewertung ist {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>Platz {place} nach Zeit und Bewertung. Deine Bewertung ist {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Deine Bewertung ist {rating}.</translation>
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
        <translation>{share} Effizienz</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Ein Leben verloren: noch %Ln übrig</numerusform>
            <numerusform>Ein Leben verloren: noch %Ln übrig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Halbes Deck</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Ganzes Deck</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Doppeldeck</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Keine Treffer erlaubt</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Treffer nur beim Prüfen</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Alle Treffer erlaubt</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Jede getroffene Karte beendet das Spiel.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Eine aufgedeckte Karte beendet das Spiel. Ein Treffer beim Prüfen gibt nur Punkte, bis 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Jede getroffene Karte gibt Punkte, und über 21 verlierst du.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Automatische Fahnen</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln Karte</numerusform>
            <numerusform>{width} × {height}, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln Mine</numerusform>
            <numerusform>{width} × {height}, %Ln Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln Extraleben</numerusform>
            <numerusform>%Ln Extraleben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Gib einen Seed wie 7 oder 7@3,3 ein oder füge einen ganzen Spielfeldcode ein.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Dieser Seed beginnt außerhalb des Spielfelds. Wähle erst ein größeres Spielfeld.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Das Ende dieses Spielfeldcodes fehlt. Kopiere ihn ganz und füge ihn erneut ein.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Ein Teil dieses Spielfeldcodes wurde verändert. Kopiere ihn noch einmal aus der Quelle.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Dieser Spielfeldcode braucht eine neuere Version von demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Schicke anderen den Seed oder den Spielfeldcode, dann können sie dasselbe Spielfeld spielen.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Vorheriges Spiel</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Seed oder Spielfeldcode spielen</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Ein Spielfeldcode enthält Größe und Regeln. Ein Seed wird als „{rules}“ gespielt.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Dieses Spielfeld hat keinen Seed</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Decke erst ein Feld auf</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Beide verraten die Minen. Wenn du sie anzeigst, wird das Spiel ungewertet.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Spielfeldcode</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Verborgen, solange das Spiel gewertet wird</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Automatisches Spiel</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Ein Klick oder eine Taste hält es an.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Risiko wird berechnet…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Zug wird gesucht…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Kein Minenrisiko bei Blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Die Karten lassen zu viele Kombinationen zu. Versuche es mit einem Tipp.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Spielfeld ohne Raten entsteht…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Kein Spielfeld ohne Raten gefunden</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Beginne auf einem anderen Feld oder wähle weniger Minen.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Klassisch spielen</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>oben links: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>oben: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>oben rechts: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>links: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>rechts: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>unten links: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>unten: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>unten rechts: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln sicheres Feld übrig</numerusform>
            <numerusform>%Ln sichere Felder übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Um keine Zahl ist noch ein Feld aufzudecken</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Neues Spiel: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Zug rückgängig gemacht</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Zug wiederhergestellt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln Fahne gesetzt</numerusform>
            <numerusform>%Ln Fahnen gesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Die Fahnen um diese Zahl passen nicht zu ihr</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Spiel fortgesetzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln Feld aufgedeckt</numerusform>
            <numerusform>%Ln Felder aufgedeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Fahnenmodus ein</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Fahnenmodus aus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln Fahne zu viel</numerusform>
            <numerusform>%Ln Fahnen zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>%Ln Karte übrig</numerusform>
            <numerusform>%Ln Karten übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln Mine übrig</numerusform>
            <numerusform>%Ln Minen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>Punkte: {points} von {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln Leben übrig</numerusform>
            <numerusform>%Ln Leben übrig</numerusform>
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
        <translation>während der Pause verborgen</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>als {value} markiert</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, geprüft und sicher</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>bestätigte Karte {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>Karte {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>Karte {truth}, fälschlich als {value} markiert</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, vom Tipp umrandet</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, beste Wahl zum Raten</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, Risiko etwa {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, Risiko {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>getroffene Mine</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>Mine, die das Spiel beendet hat</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Fahne</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>getroffene Karte {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>Karte {value}, die das Spiel beendet hat</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>falsche Fahne, deren Prüfung das Spiel beendet hat</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, garantiert sicher</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, garantiert nicht sicher</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, erledigt</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, darunter {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, Zeile {row}, Spalte {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Ab dem nächsten Spiel</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Mit einem Tipp wird das Spiel ungewertet</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Braucht {clue} · hat {claimed} · {rest} zu viel</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Braucht {clue} · hat {claimed} · noch {rest} zu finden</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Fahnenmodus</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Es gibt kein sicheres Startfeld</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Schon das erste Feld kann eine Mine verbergen.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Weiter geht es mit {key} oder einem Klick aufs Spielfeld.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Er steht in den Bestzeiten bei diesem Sieg und deinen nächsten.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Halte zum Spicken {key} gedrückt</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Das macht das Spiel ungewertet, daher bewirkt kurzes Drücken nichts.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Name eintragen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel auswählen</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Klassisch</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Klicke auf ein Feld, um es aufzudecken. Das erste ist immer sicher.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Tippe auf ein Feld, um es aufzudecken. Das erste ist immer sicher.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Wähle ein Feld mit den Pfeiltasten, {reveal} deckt es auf. Das erste ist sicher.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Eine Zahl sagt dir, wie viele Minen in den acht Feldern ringsum liegen.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Ein Rechtsklick markiert eine Mine. Decke alle anderen Felder auf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Langes Drücken markiert eine Mine. Decke alle anderen Felder auf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Mit {flag} markierst du eine Mine. Decke alle anderen Felder auf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Hat eine Zahl alle ihre Fahnen, klicke sie an, um die Felder ringsum aufzudecken.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Hat eine Zahl alle ihre Fahnen, tippe sie an, um die Felder ringsum aufzudecken.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Hat eine Zahl alle ihre Fahnen, deckt {reveal} auf ihr die Felder ringsum auf.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Markiere eine Karte per Rechtsklick mit ihrem Wert.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Drücke lange auf eine Karte, um ihren Wert zu markieren.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Markiere den Wert einer Karte mit {first} bis {last}.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Unsicher? Prüfe das Feld mit einem Mittelklick.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Unsicher? Drücke lange auf das Feld und wähle „Prüfen“.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Unsicher? Prüfe das Feld mit {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Der Fahnenmodus ist an: Du setzt Fahnen, statt Felder aufzudecken.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Karten mit Wert {value}: {claimed} markiert oder aufgedeckt, aber das Deck hat nur {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Karten mit Wert {value}: {claimed} von {total} markiert oder aufgedeckt</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Fahnenzähler</translation>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>Der erste Zug</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Laut den Zahlen stimmte die Fahne</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Laut den Zahlen war es hier sicher</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Die Zahlen zeigten hier eine Mine</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Glück gehabt mit dieser Fahne</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Eine falsche Fahne</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Laut den Zahlen war eine Fahne falsch</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>{chance} Risiko trotz sicherem Feld</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Hier musstest du raten</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Sie stimmte, aber das Minenrisiko betrug nur {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Dieses Feld war sicher, obwohl sein Minenrisiko {chance} betrug.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Das Minenrisiko betrug {chance}. Auf dem hervorgehobenen Feld waren es {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Das Minenrisiko betrug {chance}. Kein Feld war sicherer.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Es war dein erster Zug, das konntest du nicht wissen.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Die Zahlen zeigten hier eine Mine.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Eine Fahne neben dieser Zahl war falsch.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Das Minenrisiko betrug {chance}. Das abgehakte Feld war sicher.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Das Minenrisiko betrug {chance}. Ein anderes Feld war sicher.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Das Minenrisiko betrug {chance}. Es wurde kein sicheres Feld gefunden.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Du musstest raten, und kein Feld war sicherer. Das Minenrisiko betrug {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Du musstest raten. Das Minenrisiko betrug hier {chance}, auf dem sichersten Feld {best}.</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>etwa {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Diese Fahnen konnten nicht alle stimmen</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Sichere Züge</translation>
    </message>
    <message>
        <source>Guesses with no safe square</source>
        <translation>Geraten ohne sicheres Feld</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Geraten trotz sicherem Feld</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Erkennbare Minen aufgedeckt</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Falsche Fahnen</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Nicht analysierte Züge</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
</context>
</TS>
