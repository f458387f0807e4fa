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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Kein langes Zögern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln unnützer Klick</numerusform>
            <numerusform>%Ln unnütze Klicks</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Nächster unnützer Klick ({number} von {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (übersehen)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>{time} gezögert</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Er hat nichts bewirkt.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Er galt einer Fahne, die wieder entfernt wurde.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Ein unnützer Klick</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Tempo: gelöste 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Mit anderem Spiel vergleichen</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Zweitbestes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logik</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Erster Klick</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Wenn du eine Karte triffst</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>Die Logik kann leicht oder schwer sein, wie es der Zufall will.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Du brauchst nie mehr als eine Zahl auf einmal.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>An manchen Stellen brauchst du zwei Zahlen zugleich, nie mehr.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Ein- oder zweimal brauchst du mindestens drei Zahlen oder die Anzahl der Minen.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Mindestens dreimal brauchst du drei oder mehr Zahlen oder die Anzahl der Minen.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Öffnet eine Fläche</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Dein erstes Feld und alle ringsum sind sicher.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Nur dein erstes Feld ist sicher, wie in der Weltrangliste.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Die Minen liegen zufällig, daher musst du manchmal raten.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Ist kein Feld nachweislich sicher, liegst du beim Raten immer richtig.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Die Karten liegen zufällig, daher musst du manchmal raten.</translation>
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
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Spiel mit Anleitung</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Dauert nur eine Minute</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Weiter: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln Fehler zum Üben</numerusform>
            <numerusform>%Ln Fehler zum Üben</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} der Lektionen</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lektionen und Aufgaben</translation>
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
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Zeile vorlesen</translation>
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
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>T&amp;agesrätsel</translation>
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
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Deine Fehler</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Erstes Spiel mit Anleitung</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Bestzeiten</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Spiele</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>Spiele &amp;importieren…</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>Statistik neben dem S&amp;pielfeld</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Beweis zeigen</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>&amp;Nächstes Spiel</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>&amp;Voriges Spiel</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Replay schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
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
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Rätsel vom {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Gewinne im ersten Versuch und ohne Hilfe, um deine Serie zu verlängern.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Du kannst es noch spielen, aber es zählt nicht für die Serie.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>In {time} gewonnen, aber nicht am selben Tag.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>In einem späteren Versuch gewonnen.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Dein erster Versuch ist noch nicht beendet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln Tag in Folge</numerusform>
            <numerusform>%Ln Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Längste: %Ln Tag</numerusform>
            <numerusform>Längste: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Gewonnen. Morgen mehr</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Dein Ergebnis ist kopiert</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Füge es in eine Nachricht ein. Es verrät nichts über das Spielfeld.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Nach {time} verloren, {share} des Spielfelds aufgedeckt.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Im ersten Versuch gewonnen, in {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Mit Hilfe gewonnen, in {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Alle bekommen jeden Tag dasselbe Spielfeld, und raten muss man nie. Es wächst von Montag bis Sonntag.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Werte auswählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Manche Werte würden zu viel verraten und erscheinen erst am Spielende.</translation>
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
        <translation>3BV gelöst</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Die Zeit seit dem Aufdecken des ersten Felds.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Wie lange das ganze Spielfeld im selben Tempo dauern würde.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>So viele Klicks braucht dieses Spielfeld ohne Fahnen mindestens.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Dein Tempo: wie viele der nötigen Klicks du pro Sekunde erledigst.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Die Klicks, die das Spielfeld ohne Fahnen braucht, geteilt durch deine Klicks.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Alle deine Klicks, auch die ohne Wirkung.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Klicks/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Wie oft du pro Sekunde geklickt hast, ob nützlich oder nicht.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Deine Klicks, die ein einzelnes Feld aufdecken sollten.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Deine Klicks, um eine Fahne zu setzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Ringsum-Klicks</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Deine Klicks auf eine Zahl, um die Felder ringsum aufzudecken.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Der Anteil deiner nützlichen Klicks: Sie haben Felder aufgedeckt oder eine Mine markiert.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Deine Effizienz ohne die unnützen Klicks.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Etwa so viele Klicks bräuchtest du mit Fahnen mindestens, wenn du jede Mine kennen würdest.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Etwa so viele Klicks braucht man mit Fahnen mindestens, wenn man sich wie ein Mensch von den leeren Flächen aus vorarbeitet.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Ein Tempowert, der für Anfänger, Mittel und Profi dieselbe Skala hat.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Deine Zeit geteilt durch dein Tempo, damit beides zählt; kleiner ist besser.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Mausweg</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Der Weg des Mauszeigers über das Spielfeld; jedes Feld zählt 16.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>Die Chance, jedes Raten zu überstehen: 100 %, wenn du nie geraten hast, und 0 %, wenn du eine Mine getroffen hast.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Ohne Fahnen</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Ob du gespielt hast, ohne eine Mine zu markieren.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Die leeren Flächen des Spielfelds, die sich mit je einem Klick aufdecken lassen.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Die Gruppen von Zahlen, die keine leere Fläche berühren.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Die Anzahl der Minen fehlt. Füge eine Zeile wie „mines: 10“ hinzu.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Dieser Seed funktioniert nur in Simon Tathams Mines. Kopiere dort stattdessen die Spiel-ID.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Sie enthält nur ein Spielfeld, ohne Züge.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Dieses gespeicherte Spiel ist nicht beendet. Öffne es, um weiterzuspielen.</translation>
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
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Fies</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Nimm erst ein leichteres Feld</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Du hast alles aufgedeckt</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Das waren schon alle Züge. Starte jetzt ein echtes Spiel, oder lerne in den Lektionen, was die Zahlen noch verraten.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Echtes Spiel</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Spiel jetzt zu Ende</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Markiere die Minen, die die Zahlen verraten, und decke den Rest auf. Hier kannst du nicht verlieren.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Vorsicht, das ist eine Mine</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Dort gehört keine Fahne hin</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Decke ein Feld auf</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Unter einigen Feldern liegen Minen. Decke alle anderen auf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Markiere eine Mine</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Eine Zahl zählt die Minen in den acht Feldern ringsum. Die umrandete 1 berührt nur ein verdecktes Feld: ihre Mine.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Decke ein sicheres Feld auf</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Die umrandete 1 hat ihre Mine schon, unter deiner Fahne. Ihr anderes verdecktes Feld ist also sicher.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Mehrere auf einmal</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Auch diese 1 berührt deine Fahne, ihre anderen Felder sind also sicher. Ein Zug, der Chord, deckt alle auf.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Die umrandete Zahl hat alle ihre Fahnen, also sind die übrigen Felder ringsum sicher.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Die umrandete Zahl braucht alle verdeckten Felder ringsum für ihre Minen.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Drücke {key} auf der umrandeten Zahl.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Drücke {key} auf dem hervorgehobenen Feld.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Tippe auf die umrandete Zahl.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Halte das hervorgehobene Feld gedrückt.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Tippe auf das hervorgehobene Feld.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Klicke auf die umrandete Zahl.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Klicke mit beiden Tasten auf die umrandete Zahl.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Klicke rechts auf das hervorgehobene Feld.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Klicke auf das hervorgehobene Feld.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Mit {key} setzt du eine Fahne.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Halte ein Feld gedrückt, um eine Fahne zu setzen.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Mit einem Klick setzt du eine Fahne.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Mit einem Rechtsklick setzt du eine Fahne.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Tasten zum Bewegen: {left}, {right}, {up}, {down}</translation>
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
        <source>When you are stuck</source>
        <translation>Wenn du nicht weiterkommst</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>„Tipp“ zeigt dir erst, wo du suchen musst, und erklärt den Zug dann Schritt für Schritt. Im Menü „Lernen“ findest du ein erstes Spiel mit Anleitung, kurze Lektionen und Aufgaben aus deinen eigenen Fehlern.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Mit einem Screenreader spielen</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Auf einem gewöhnlichen Spielfeld musst du manchmal raten. Mit fairen Regeln rätst du immer richtig, wenn kein Feld nachweislich sicher ist, und auch bei einem Münzwurf, der sich nie klären ließe. Sonst bleibt Raten ein Wagnis, und eine Mine, die die Zahlen zeigen, ist immer eine Mine.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Jedes Spielfeld lässt sich mit seinen Zahlen lösen. Du kannst auch wählen, wie schwer die Logik ist: von einer Zahl nach der anderen bis zu Stellen, die drei oder mehr brauchen. Jede dieser Regeln hat eigene Bestzeiten.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Weniger Zufall</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Die Pfeiltasten lesen jedes Feld vor, {reveal} deckt es auf, und {flag} setzt eine Fahne. {around} liest die Felder ringsum vor, {number} springt zur nächsten unerledigten Zahl, und {status} liest die Meldung und die Zähler vor. Mit jedem Druck auf {hint} hörst du mehr von einem Tipp, samt Zeilen und Spalten. Die Tabulatortaste führt zu den Schaltflächen unter dem Spielfeld. {row} liest die ganze Zeile vor.</translation>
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
        <source>The first square that you open is always safe.</source>
        <translation>Das erste Feld, das du aufdeckst, ist immer sicher.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Hier rätst du ohne Risiko</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Nichts ist nachweislich sicher, also schützen dich die fairen Regeln. Decke das hervorgehobene Feld auf.</translation>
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
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>Das hervorgehobene Feld führt am ehesten zum Sieg, trotz {chance} Risiko (niedrigstes: {lowest}).</translation>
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
        <source>Every square next to an empty square is safe.</source>
        <translation>Jedes Feld neben einem leeren Feld ist sicher.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Die bekannten Karten um die umrandete {number} ergeben schon diese Summe.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Was wäre, wenn …?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Karten zählen</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Mehrere Zahlen</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Die Zahlen im hellen Bereich zeigen, dass eine Fahne falsch ist.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Die Zahlen im hellen Bereich führen zu einem sicheren Feld. Findest du es?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Die Zahlen im hellen Bereich verraten eine Karte. Findest du sie?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Die Zahlen im hellen Bereich verraten eine Mine. Findest du sie?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Vergleiche die übrigen Karten mit den verdeckten Feldern.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Vergleiche die übrigen Minen mit den verdeckten Feldern.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Vergleiche, was die umrandeten Zahlen brauchen, mit den übrigen Minen des ganzen Spielfelds.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Ziehe die bekannten Minen von den umrandeten Zahlen ab, und vergleiche dann den Rest.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Vergleiche die umrandeten Zahlen. Welche verdeckten Felder haben sie gemeinsam?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>Das hervorgehobene Feld ist sicher.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>Das hervorgehobene Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>Die hervorgehobene Karte hat den Wert {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>Die hervorgehobene Fahne hat den falschen Wert.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>Das hervorgehobene Feld ist eine Karte.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Als {value} markieren</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Fahne entfernen</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Fahnen setzen</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Fahne setzen</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Doch aufdecken</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Fortschritt zeigen</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Nimm deine Replays aus anderen Programmen in den Verlauf auf. Wähle sie hier aus, oder ziehe sie auf dieses Fenster. Kein Spiel wird doppelt aufgenommen.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Dateien &amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Zurücknehmen…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Spiele und Replays</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Dateien werden gesucht…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Dateien gelesen: {done} von {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>%Ln importiertes Spiel aus dem Verlauf entfernen?</numerusform>
            <numerusform>%Ln importierte Spiele aus dem Verlauf entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Deine Dateien bleiben unverändert, du kannst sie also wieder importieren.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Du kannst dieses Fenster schließen und spielen. Der Import läuft weiter.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Der Import wurde abgebrochen. Wiederhole ihn, um den Rest aufzunehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln Duplikat übersprungen.</numerusform>
            <numerusform>%Ln Duplikate übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln Datei ausgelassen.</numerusform>
            <numerusform>%Ln Dateien ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Es wurden keine neuen Spiele importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln Spiel importiert.</numerusform>
            <numerusform>%Ln Spiele importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Deine Namen</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Kreuze die Namen an, unter denen du gespielt hast. Diese Spiele zählen dann zu deinem Fortschritt.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Ausgelassen</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Aus diesen Dateien wurde kein Spiel importiert. Sie sind unverändert.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Importe</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Nimm einen Import zurück, um seine Spiele aus dem Verlauf zu entfernen.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Dein Sieg wurde nicht als Datei gespeichert</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Aufdecken, markieren, ringsum aufdecken</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Fortschritt zurücksetzen…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nichts ist fällig, aber üben geht immer.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Hier wiederholst du, was du gelernt hast.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Training</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln Aufgabe aus deinen Spielen.</numerusform>
            <numerusform>%Ln Aufgaben aus deinen Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Was du im Spiel übersiehst, wird hier zur Aufgabe.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Deinen Fortschritt zurücksetzen?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Deine Lektionen, Antworten und deine Spielstärke werden für immer gelöscht. Deine Spiele und Bestzeiten bleiben.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Nächste Lektion. {done} von {total} geschafft.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Fang hier an. Eine Lektion dauert etwa eine Minute.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Deine Spielstärke: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Von 100 Stellen in Profi-Spielen, an denen eine Zahl nicht reicht, würdest du etwa so viele lösen.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Zeit, %Ln Muster zu wiederholen.</numerusform>
            <numerusform>Zeit, %Ln Muster zu wiederholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>geschafft</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} richtig</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>meist {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done} von {total} geschafft</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Ein Münzwurf</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Das kleinste Risiko</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Nichts ist sicher</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Aus einem deiner Spiele</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Zahlenreihen</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Muster hinter Fahnen</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Die letzten Minen</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Wenn du raten musst</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Er wurde aus einer Sicherung wiederhergestellt. Die letzten Antworten können fehlen.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Es gab keine Sicherung, daher beginnt er von vorn.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Dein Lernfortschritt war beschädigt</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} von {total} richtig</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} von {total} ohne Hilfe richtig</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Mehr Aufgaben</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Berührt eine Zahl nur so viele verdeckte Felder, wie sie anzeigt, sind es alles Minen. Felder mit Fahne gelten als verdeckt.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Hat eine Zahl alle ihre Minen, ist jedes andere Feld, das sie berührt, sicher.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Eine 1 berührt nur zwei verdeckte Felder, die nächste dieselben und ein drittes. Ihre Mine liegt im Paar, das dritte ist sicher.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Wie beim 1-1 hat die zweite 1 ihre Mine in den gemeinsamen Feldern. Alle ihre anderen Felder sind sicher, egal wie viele.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>In den gemeinsamen Feldern der 1 und der 2 liegt höchstens eine Mine. Die 2 hat nur ein weiteres verdecktes Feld, dort liegt also ihre zweite.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Wegen der 1 liegt in den gemeinsamen Feldern höchstens eine Mine. Braucht die größere Zahl dann alle ihre übrigen Felder, sind das Minen.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>An einer Wand ist das Feld jenseits der 2 eine Mine. Die zweite Mine teilt sie mit der 1, also ist das Feld jenseits der 1 sicher.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Die größere Zahl braucht alle eigenen Felder und eines, das sie mit der 1 teilt. Das Feld jenseits der 1 ist also sicher.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Das ist ein 1-2 von beiden Seiten. Die Minen liegen vor den beiden Einsen, und das Feld vor der 2 ist sicher.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Jedes Ende ist ein 1-2. Die Minen liegen vor den beiden Zweien, und die Felder vor den Einsen sind sicher.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Beide Zweien brauchen die einzige Mine der 1, also liegt sie vor der 1. Die Felder vor den Zweien sind sicher.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Ziehe von jeder Zahl die bekannten Minen ab. Zwei Zweien, die je eine Fahne berühren, sind eigentlich ein 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Eine 3, die eine Fahne berührt, braucht nur noch zwei Minen. Neben einer 1 ergibt sie ein 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Auch längere Muster stecken hinter Fahnen. Ziehe bei 2-3-2 je eine bekannte Mine ab, und es bleibt ein 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Eine 1 sitzt in einem Loch der Wand. Die 1 dahinter braucht eine Mine links oder rechts vom Loch. Beide berühren diese Mine, also sind die Felder davor sicher.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Zwischen zwei Einsen liegen zwei verdeckte Felder. Eine der Einsen berührt sonst keines, also liegt dort die Mine beider, und der Rest ist sicher.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Zwei Einsen teilen sich drei Felder. Eine berührt sonst kein verdecktes Feld, also liegt dort die Mine beider, und der Rest ist sicher.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>An einer Ecke liefert jede 1 höchstens eine Mine für die 3. Die dritte liegt in der Ecke, und die Felder jenseits der Einsen sind sicher.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Raten ist nicht überall gleich riskant. Eines von vielen verdeckten Feldern an einer 1 ist besser als eines von wenigen an einer 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Dieses Loch ist ein Feld tiefer. Die innere 1 teilt die Mine der 1 dahinter, also sind alle ihre anderen Felder sicher.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 und 1 teilen sich drei Felder. Die 2 braucht ihr einziges eigenes Feld und die Mine der 1. Deren eigene Felder sind sicher.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 und 2 teilen sich drei Felder. Die 3 braucht ihr einziges eigenes Feld und beide Minen der 2. Deren eigene Felder sind sicher.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 und 2 teilen sich drei Felder. Die 4 braucht ihre zwei eigenen Felder und beide Minen der 2. Deren eigene Felder sind sicher.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Eine 2 im Loch teilt beide Seiten mit einer 1. Sie braucht ihr einziges eigenes Feld und die Mine der 1. Der Rest um die 1 ist sicher.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>An einer Ecke muss jede äußere 2 eine Mine neben die mittlere legen. Das sind zwei, also ist die Ecke sicher.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>Die 2 berührt zwei Paare, und je eine 1 erlaubt dort nur eine Mine. Jedes hat also genau eine, der Rest um die Einsen ist sicher.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Ein Paar mit genau einer Mine zählt wie eine Fahne. Ziehe solche Minen von den Zahlen ab, und es bleibt ein leichteres Muster.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Was eine Zahl über ihre Felder verrät, hilft der nächsten. Geh so von Zahl zu Zahl, bis bei einer Felder übrig bleiben.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Achte gegen Ende auf die übrigen Minen. Brauchen die Zahlen sie alle, ist jedes Feld sicher, das keine Zahl berührt.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Die Zahlen erlauben manchmal zwei Lösungen, eine mit mehr Minen. Die Anzahl der übrigen Minen sagt dir, welche stimmt.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Eines von zwei Feldern ist eine Mine, und kein Feld kann je verraten, welches. Warten hilft nicht, also rate sofort.</translation>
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
        <source>No spare lives</source>
        <translation>Keine Extraleben</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>Spielfel&amp;d</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>Öffnen und &amp;speichern</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Du musst raten: Alles unter 100 ist sicher</translation>
    </message>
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
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Das Muster {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Ein reduziertes {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Ein Loch ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Ein Dreieck ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>Die Ecke {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Gerade genug Felder</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Eine volle Zahl</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Eine Kette</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Kombinationen</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Ihre Zahlen widersprechen einander.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Ihre Zahlen passen nicht zur Anzahl der Minen.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Diese Stellung ist unmöglich</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Stellung mit unbekannten Minen</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Hier lässt sich nichts aufdecken</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Du kannst Fahnen setzen, das Minenrisiko ansehen und dir einen Tipp holen.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Jeden Sieg als Datei speichern</translation>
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
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>Än&amp;dern…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Ordner für deine Siege</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Deine Fahne dort ist falsch.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Unbewiesene Fahnen zählen nicht.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Umrandet: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Gepunktet: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Gestreift: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Minen in diesem Fall: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Sicher in diesem Fall: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Nicht sicher: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Sicher: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Hervorgehoben: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Gestreifte Gruppe, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>In den gestrichelten Rahmen: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Zeilen {top} bis {bottom}, Spalten {left} bis {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>Zeile {row} Spalte {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>und %Ln weiteres Feld</numerusform>
            <numerusform>und %Ln weitere Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>{step} von {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Hier lohnt ein Blick</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Um ein leeres Feld liegen keine Minen.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>dann sicher</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>dann %Ln Mine</numerusform>
            <numerusform>dann %Ln Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>sicher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>zusammen %Ln Mine</numerusform>
            <numerusform>zusammen %Ln Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln Mine</numerusform>
            <numerusform>%Ln Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>mind. {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>höchstens {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Jede umrandete Zahl hat gerade genug verdeckte Felder für ihre Minen.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Jede umrandete Zahl zählt die Minen einer beschrifteten Gruppe.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Also ist das Feld mit „!“ eine Mine.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Also sind die Felder mit „!“ Minen.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Also ist das abgehakte Feld sicher.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Also sind die abgehakten Felder sicher.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>falls Mine</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>falls sicher</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Angenommen, dieses Feld wäre eine Mine. Was folgt daraus?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Angenommen, dieses Feld wäre sicher. Was folgt daraus?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Dann hätte das Spielfeld aber zu viele Minen.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Dann hätte das Spielfeld aber zu wenige Minen.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Dann hätte diese {number} aber zu viele Minen um sich.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Dann bekäme diese {number} aber nicht alle ihre Minen.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Die Annahme kann nicht stimmen.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Diese {number} berührt schon %Ln Mine.</numerusform>
            <numerusform>Diese {number} berührt schon %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Diese {number} berührt nur %Ln verdecktes Feld.</numerusform>
            <numerusform>Diese {number} berührt nur %Ln verdeckte Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Diese {number} braucht noch %Ln Mine und hat nur noch %Ln Feld.</numerusform>
            <numerusform>Diese {number} braucht noch %Ln Minen und hat nur noch %Ln Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Diese {number} braucht noch %Ln Mine.</numerusform>
            <numerusform>Diese {number} braucht noch %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Diese {number} braucht %Ln Mine.</numerusform>
            <numerusform>Diese {number} braucht %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Diese {number} braucht noch %Ln Mine, die gepunkteten Felder enthalten {taken}.</numerusform>
            <numerusform>Diese {number} braucht noch %Ln Minen, die gepunkteten Felder enthalten {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Diese {number} braucht noch %Ln Mine, die gepunkteten Felder enthalten höchstens {taken}.</numerusform>
            <numerusform>Diese {number} braucht noch %Ln Minen, die gepunkteten Felder enthalten höchstens {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Diese {number} braucht noch %Ln Mine, die gepunkteten Felder enthalten mindestens {taken}.</numerusform>
            <numerusform>Diese {number} braucht noch %Ln Minen, die gepunkteten Felder enthalten mindestens {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Alle Minen sind schon gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Insgesamt fehlt noch %Ln Mine.</numerusform>
            <numerusform>Insgesamt fehlen noch %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Insgesamt fehlt noch %Ln Mine, die gepunkteten Felder enthalten {taken}.</numerusform>
            <numerusform>Insgesamt fehlen noch %Ln Minen, die gepunkteten Felder enthalten {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Insgesamt fehlt noch %Ln Mine, die gepunkteten Felder enthalten höchstens {taken}.</numerusform>
            <numerusform>Insgesamt fehlen noch %Ln Minen, die gepunkteten Felder enthalten höchstens {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Insgesamt fehlt noch %Ln Mine, die gepunkteten Felder enthalten mindestens {taken}.</numerusform>
            <numerusform>Insgesamt fehlen noch %Ln Minen, die gepunkteten Felder enthalten mindestens {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Die gestreiften enthalten also genau {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Die gestreiften enthalten also höchstens {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Ihre anderen Felder fassen nur {others}, die gestreiften enthalten also mindestens {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>In den gestrichelten Rahmen liegt %Ln Mine, diese {number} berührt {inside} davon.</numerusform>
            <numerusform>In den gestrichelten Rahmen liegen %Ln Minen, diese {number} berührt {inside} davon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>In den gestrichelten Rahmen liegt mindestens %Ln Mine, diese {number} kann nur {inside} davon berühren.</numerusform>
            <numerusform>In den gestrichelten Rahmen liegen mindestens %Ln Minen, diese {number} kann nur {inside} davon berühren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>In den gestrichelten Rahmen liegt höchstens %Ln Mine, diese {number} muss {inside} davon berühren.</numerusform>
            <numerusform>In den gestrichelten Rahmen liegen höchstens %Ln Minen, diese {number} muss {inside} davon berühren.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Die gestreiften enthalten also mindestens {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Also wäre das gestreifte Feld eine Mine.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Also wären die gestreiften Felder Minen.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Also wäre das gestreifte Feld sicher.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Also wären die gestreiften Felder sicher.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Aufgabe wird erstellt…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Antworte mit einer Fahne</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Finde ein anderes sicheres Feld als das abgehakte.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Decke ein Feld auf, das laut den Zahlen sicher ist.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Finde den Münzwurf</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Wo rätst du am besten?</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Was steht fest?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Finde ein sicheres Feld</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Finde eine Mine</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nichts ist sicher. Decke eines der Felder auf, die keine Zahl je klären kann.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nichts ist sicher. Decke das Feld mit dem kleinsten Minenrisiko auf.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Decke ein nachweislich sicheres Feld auf. Ein Glückstreffer zählt nicht.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Markiere ein Feld, das nachweislich eine Mine ist.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Decke ein nachweislich sicheres Feld auf, oder markiere eine eindeutige Mine. Ein Glückstreffer zählt nicht.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Dein Spiel: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Hier hast du geraten, obwohl ein anderes Feld nachweislich sicher war.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Hier hast du eine Mine aufgedeckt, die die Zahlen verrieten.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Hier hast du einer falschen Fahne vertraut. Sie ist jetzt entfernt.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Hier hast du {time} überlegt. Siehst du es jetzt schneller?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Richtig, mit Hilfe</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Es gab ein sicheres Feld.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Stimmt, aber eine Mine steht fest. Markiere sie.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Die Zahlen beweisen, dass dieses Feld sicher ist.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Die Zahlen beweisen, dass dort eine Mine liegt.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Das Minenrisiko betrug dort {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Die umrandeten Felder sind gleich riskant, und kein Feld, das du noch aufdecken kannst, schafft Klarheit.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Jedes verdeckte Feld zeigt sein Minenrisiko. Das kleinste ist umrandet.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Hier steht nichts fest. Jedes verdeckte Feld zeigt sein Minenrisiko.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Das Spiel ist nicht mehr im Verlauf</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Noch ein Rennen</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln 3BV</numerusform>
            <numerusform>%Ln 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Du liegst {gap} vorn</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Das Replay liegt {gap} vorn</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Du</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Raten nötig</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Du musstest raten und hattest Pech.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Sicheres Feld übersehen</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Du hast geraten, obwohl die Zahlen ein sicheres Feld zeigten.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Bekannte Mine aufgedeckt</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Die Zahlen zeigten eine Mine auf dem Feld, das du aufgedeckt hast.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Falsche Fahne</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Du hast rings um eine Zahl aufgedeckt, aber eine ihrer Fahnen war falsch.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>importiert</translation>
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
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Ursache</translation>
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
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Dieses Spielfeld brauchte zu wenige Klicks für die Ranglisten der Spieler, die mindestens {least} 3BV verlangen.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Spiele</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>%Ln Spiel wird noch ausgewertet.</numerusform>
            <numerusform>%Ln Spiele werden noch ausgewertet.</numerusform>
        </translation>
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
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Nach S&amp;palte sortieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importieren…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Nach {name} exportiert; %Ln Spiel ist noch nicht ausgewertet.</numerusform>
            <numerusform>Nach {name} exportiert; %Ln Spiele sind noch nicht ausgewertet.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Kein Spiel passt zu diesen Filtern.</translation>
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
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Tabelle leeren…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Bestzeit je 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Gewinne auf diesem Spielfeld, ohne Tipps zu nutzen oder Züge zurückzunehmen, dann erscheint deine Zeit hier.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Ändere den Filter „Hier gespielt“, um auch importierte Spiele zu sehen.</translation>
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
        <source>Chart of your wins</source>
        <translation>Diagramm deiner Siege</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Bis dahin Bestwert</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Jeder Sieg, für den es diesen Wert gibt, erscheint hier als Punkt.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: von {first} auf {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Wähle mit den Pfeiltasten links und rechts einen Sieg; die Eingabetaste öffnet sein Replay.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Wenn du ein Spiel verlierst, wird hier die Ursache gezählt.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Wie lange du für ein Muster brauchst. Wähle eines, um es zu üben.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>In diesen Spielen wurde noch kein Muster gefunden.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Wie oft du ein Muster übersehen hast. Wähle eines, um es zu üben.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>In diesen Spielen wurde kein übersehenes Muster gefunden.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Unvermeidbar war nur erzwungenes Raten. Wähle eine Ursache, um sie zu analysieren.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Spiele auf diesem Spielfeld, ohne Tipps zu nutzen oder Züge zurückzunehmen, dann siehst du hier deine Fortschritte.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Importierte Spiele zählen hier, wenn sie einen deiner Namen tragen.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Wert im Diagramm</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Deine Siege und ihr Trend</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{shown} von {all} gezeigt</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Klicke auf einen Punkt, um das Spiel anzusehen.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Warum du verloren hast</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Wo du Zeit verlierst</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Was du übersiehst</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Wie viele der heutigen Spiele du gewonnen hast.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Die Hälfte deiner letzten Siege war schneller, die Hälfte langsamer.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s (Median)</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Effizienz (Median)</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Wie viele deiner letzten Spiele in demine du in Folge gewonnen hast.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Bestwert: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Diese Werte vergleichen dein letztes Spiel (%Ln) mit dem davor.</numerusform>
            <numerusform>Diese Werte vergleichen deine letzten %Ln Spiele mit ebenso vielen davor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Nach %Ln Spiel zeigen diese Werte deine Entwicklung.</numerusform>
            <numerusform>Nach %Ln Spielen zeigen diese Werte deine Entwicklung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} besser</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} schlechter</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Die Siegquote zählt keine importierten Spiele, keine Spiele mit Hilfe und keine frühen Neustarts: Spiele, die du verlassen oder binnen {time} verloren hast, als weniger als {share} des Spielfelds gelöst waren.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} von {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Fahnen</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Hier gespielt oder importiert</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle Spielfelder</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Mit/ohne Fahnen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Letzter %Ln Tag</numerusform>
            <numerusform>Letzte %Ln Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Letztes %Ln Spiel</numerusform>
            <numerusform>Letzte %Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Mit Fahnen</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Alle meine Spiele</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>Die Liste endet hier</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Grad: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Raten nötig: {count}-mal</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Raten nötig: mindestens {count}-mal</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>„Fair“ testen</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Mit fairen Regeln hättest du hier richtig geraten.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Jede getroffene Karte gibt Punkte, und über 21 verlierst du.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Fair</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Eine aufgedeckte Karte beendet das Spiel. Nutze im Zweifel „Prüfen“: Dann gibt sie nur Punkte, bis 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Beliebige Logik</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Schlichte Logik</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Musterlogik</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Knifflige Logik</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Fiese Logik</translation>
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
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Ein sicheres Feld</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Kein Spielfeld dieses Grades</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Wenn du auf diesem Feld beginnst, kommt der Grad „{grade}“ am nächsten.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Diesen Grad spielen</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} bis Spalte {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Zeile {row}: {squares}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} liest die Felder ringsum vor, {number} springt zur nächsten unerledigten Zahl, und {status} liest die Meldung und die Zähler vor.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Die Tabulatortaste führt zu diesen Schaltflächen: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Geringstes Risiko: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Minenrisiko an. Du hörst das Risiko jedes Feldes, und {key} liest das geringste vor.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Minenrisiko aus</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, in einem früheren Schritt benutzt</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, gestreift</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, gepunktet</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, beste Wahl zum Raten</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, in diesem Fall sicher</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, in diesem Fall eine Mine</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, hier spielen</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, eine richtige Antwort</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, eine falsche Antwort</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Auch ein Sieg zählt heute nicht für deine Serie.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Ein Sieg zählt nicht für deine Bestzeiten.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Drücke zum Bestätigen noch einmal {key}.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Damit ist das Spiel ungewertet</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Dieses Spielfeld beginnt auf dem hervorgehobenen Feld.</translation>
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
        <source>The numbers showed a card here</source>
        <translation>Die Zahlen zeigten hier eine Karte</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Geraten trotz sicherem Feld</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>{chance} Risiko trotz sicherem Feld</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Geraten, von den Regeln geschützt</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Sie stimmte, aber dafür fand sich kein Beweis.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Sie stimmte, aber das Minenrisiko betrug nur {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Sie war falsch, aber dafür fand sich kein Beweis.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Dieses Feld war sicher, obwohl sein Minenrisiko {chance} betrug.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Es war ein Münzwurf, den keine Zahl je entscheiden konnte.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Kein Feld war nachweislich sicher, also musstest du raten.</translation>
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
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Die gepunkteten Fahnen waren unbewiesen.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Die gepunktete Fahne war unbewiesen.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Beweis: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Es war dein erster Zug, das konntest du nicht wissen.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Die Zahlen zeigten hier eine Karte.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Die Zahlen zeigten hier eine Mine.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Die Zahlen zeigten, dass die Fahne falsch war.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Eine Fahne neben dieser Zahl war falsch.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Kein Beweis für diesen Zug oder ein sicheres Feld.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Kein Beweis gefunden. Das abgehakte Feld war sicher.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Kein Beweis für eine Fahne neben dieser Zahl.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Eine Fahne war unbewiesen, das Risiko lag bei {chance}. Das abgehakte Feld war sicher.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Eine Fahne neben dieser Zahl war unbewiesen, das Risiko lag bei {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Spicken oder Rückgängig hielt diese Mine fest.</translation>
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
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>riskant</translation>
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
        <source>Guesses that could not be avoided</source>
        <translation>Geraten, weil es nötig war</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Fahnen mit Glück</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>Der erste Zug und andere ohne Urteil</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Nicht analysierte Züge</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Geraten, kein sicheres Feld gefunden</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Aufgedeckte Karten, die die Zahlen zeigten</translation>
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
