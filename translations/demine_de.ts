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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Minesweeper: klassisch, mit Leben oder als Blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Zum Zeilenanfang</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Zum Zeilenende</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Eine Seite nach oben</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Eine Seite nach unten</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Aufdecken, bei Zahlen ringsum</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne setzen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Ringsum aufdecken</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Als {value} markieren</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Nächste Zahl an verdeckten Feldern</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Vorige Zahl an verdeckten Feldern</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Nachbarfelder vorlesen</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Status vorlesen</translation>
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
        <translation>Dieses Spielfeld neu s&amp;tarten</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>&amp;Zurück zum letzten Spiel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>&amp;Seed…</translation>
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
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Minenrisiko</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Minenrisiko (nicht bei Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Automatisch spielen</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>S&amp;picken</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>&amp;Fahnenmodus</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Summenhilfe am Mauszeiger</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>Fahnen&amp;zähler</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Replay ansehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Bestenliste</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Spielfeld &amp;einfügen</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>Über &amp;demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next move</source>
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
        <source>Start of the replay</source>
        <translation>Zum Anfang des Replays</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Zum Ende des Replays</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Play From Here</source>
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
        <translation>Benutzerdefiniertes Spiel</translation>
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
        <source>No &amp;guessing</source>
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
        <source>&amp;Density:</source>
        <translation>&amp;Dichte:</translation>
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
        <translation>&amp;Treffer:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Diese Größe fasst höchstens %Ln Mine.</numerusform>
            <numerusform>Diese Größe fasst bis zu %Ln Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Mindestens zwei Felder sind nötig.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Das Spiel ist vorbei. Der alte Spielstand bleibt erhalten.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Spiel gespeichert</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Noch kein Spiel gespeichert</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Spiele, Replays und Spielfelder</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Die Datei verrät, wo die Minen liegen. Das Spiel bleibt auch ohne sie erhalten.</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Kann Abgelegtes nicht öffnen</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Spiel speichern unter</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Kann Eingefügtes nicht öffnen</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Kann {name} nicht speichern</translation>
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
        <translation>Spielfelder als Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Wird dieses Spiel als Datei gespeichert, wird es nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Kann {name} nicht öffnen</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Kein angefangenes Spiel</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Die Datei ist kein demine-Spiel.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Die Datei stammt aus einer neueren Version von demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Die Datei ist in Zeile {fact} abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Die Datei ist beschädigt: „{fact}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Die Datei ist zu tief verschachtelt.</translation>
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
        <source>It is cut short.</source>
        <translation>Der Inhalt ist unvollständig.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Die Größe oder die Minen sind ungültig.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Die Datei ist beschädigt: Die Züge sind nicht lesbar.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Es wurde nach Regeln gespielt, die demine nicht kennt.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Zeile {fact} ist nicht so lang wie die anderen.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>Zeile {fact} enthält etwas, das kein Feld ist.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>Zeile {fact} kann Titel, Nummerierung oder Felder enthalten. Bitte entfernen oder korrigieren.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Die Leerstellen in Zeile {fact} könnten Felder sein. Leere Felder bitte als Punkte schreiben.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Die Züge führen nicht zum verzeichneten Ergebnis.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Es zeigt eine Stellung, aber nicht, wo die Minen liegen. Das kann demine noch nicht öffnen.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Nur Simon Tathams Mines kann aus diesem Seed ein Spielfeld erzeugen. Bitte die Spiel-ID verwenden.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>In Zeile {fact} beginnt ein zweites Spielfeld. Bitte einzeln öffnen.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Es kann nur eine Datei auf einmal geöffnet werden.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>Die Minen sind noch nicht gelegt.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Dieses Spiel lässt sich nicht als „{fact}“-Datei speichern.</translation>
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
        <source>Access to it is denied.</source>
        <translation>Der Zugriff wurde verweigert.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Der Benutzerordner fehlt. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Der Ordner ist voll oder schreibgeschützt. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Ein anderes Programm verwendet {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Aus neuerer demine-Version</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} wird nicht verwendet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <translation>Der Verlauf wird geprüft</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Eine Datei war beschädigt</translation>
    </message>
    <message>
        <source>It was set aside as {name}</source>
        <translation>Sie wurde umbenannt in {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Das System meldet: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Spiel nicht speicherbar</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Erhaltene Spiele: {kept}. Die neuesten fehlen vielleicht.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Erhaltene Spiele: {kept}. Fehlende Spiele: {lost}.</translation>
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
        <source>Safe left</source>
        <translation>Sicher</translation>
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
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Decke alle sicheren Felder auf</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Ein Klick deckt ein Feld auf; das erste ist immer sicher. Eine Zahl gibt an, wie viele Minen in den acht Feldern ringsum liegen. Du gewinnst, wenn nur noch Minen übrig sind.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Markiere die Minen</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Die obere 1 grenzt an nur ein verdecktes Feld, also liegt dort eine Mine. Setze eine Fahne mit einem Rechtsklick, langem Drücken oder einem Klick im Fahnenmodus.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Ringsum aufdecken spart Zeit</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Hat eine Zahl alle ihre Fahnen, deckt ein Klick auf sie die übrigen Nachbarn auf („Chording“). Das geht auch mit der mittleren Maustaste, beiden Tasten zugleich oder Umschalt+Klick.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Eine Mine beendet das Spiel</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>Die tödliche Mine ist rund, eine falsche Fahne durchgestrichen. Beim Aufdecken ringsum gelten deine Fahnen als richtig – eine falsche kann also eine Mine auslösen.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Du wählst sie im Menü „Spiel“, für jedes klassische Spielfeld. Jede getroffene Mine kostet eines. Ist keines mehr übrig, beendet die nächste Mine das Spiel.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Eine überlebte Mine bleibt sichtbar</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Beim Aufdecken ringsum und im Minenzähler gilt sie als Fahne.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Minen sind Karten</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Von je dreizehn Karten haben neun die Werte 1 bis 9, die übrigen vier den Wert 10. Eine Zahl ist die Summe der Karten ringsum.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Fahnen haben Werte</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Jeder Rechtsklick zählt aufwärts, mit Umschalt abwärts; eine Zifferntaste setzt den Wert direkt. Ringsum aufdecken kannst du, wenn die Werte zusammen die Zahl ergeben.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Rate mit der mittleren Maustaste</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Raten deckt ein sicheres Feld auf und bestätigt eine Karte, deren Fahne ihren Wert trägt. Beide werden abgehakt. Rätst du auf einem sicheren Feld mit Fahne, ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Komm nicht über 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Jede andere Karte, die du aufdeckst, ist ein Treffer und erhöht deine Punkte um ihren Wert. „Treffer“ im Menü „Spiel“ legt fest, welche du überlebst: keine, nur Treffer beim Raten oder alle.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Mit Hilfsmitteln keine Wertung</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Rückgängig, Tipps, Minenrisiko, Spicken und automatisches Spielen sind zum Lernen da. Das Spiel bleibt dann ungewertet, ebenso nach einem Neustart, mit Seed oder Spielfeldcode und nach dem Laden. Ein blauer Rahmen zeigt das an, darunter steht der Grund. Eine Pause ändert nichts an der Wertung.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Spielfelder ohne Raten</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Mit „Ohne Raten“ im Menü „Spiel“ ist jedes Spielfeld allein durch Logik lösbar. Diese Spiele haben eigene Bestenlisten.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV und Effizienz</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV ist die kleinste Zahl von Klicks, mit der sich ein Spielfeld ohne Fahnen lösen lässt. 3BV pro Sekunde macht daher das Tempo auf verschiedenen Spielfeldern vergleichbar. Die Effizienz ist der 3BV-Wert pro Klick.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Pech oder Fehler?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Die „Analyse“ im Menü „Archiv“ beurteilt jeden Zug danach, was man in dem Moment wissen konnte. Die Marken auf der Zeitleiste zeigen Rateversuche und Fehler. Mit „Ab hier spielen“ versuchst du es an jeder Stelle noch einmal, ungewertet.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Das Blackjack-Rating</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Es beginnt bei 1 und sinkt durch Rateversuche, Punkte, getroffene Karten, eine mildere Trefferregel, die Summenhilfe und den Fahnenzähler.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Beginne hier</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>Das erste Feld ist immer sicher.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Entferne erst diese Fahne</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Nichts ist gewiss</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>Am besten rätst du auf dem markierten Feld. Risiko: {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Kein sicherer Zug gefunden</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>Das markierte Feld ist eine gute Wahl. Risiko: etwa {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>Das markierte Feld scheint am wenigsten riskant.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Diese Fahne ist falsch</translation>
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
        <source>It touches an empty square.</source>
        <translation>Es grenzt an ein leeres Feld.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Die bekannten Karten ergeben schon die umrandete {clue}.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Die umrandete {clue} hat schon alle ihre Minen.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Anders kommt die umrandete {clue} nicht zustande.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Die umrandete {clue} hat gerade noch genug Felder für ihre Minen.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Die entferntere {other} lässt der näheren {clue} zu wenige Minen in den gemeinsamen Feldern.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Die entferntere {other} liefert der näheren {clue} alle Minen in den gemeinsamen Feldern.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nur das passt zu den umrandeten Zahlen und den übrigen Karten.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nur das passt zu den umrandeten Zahlen und den übrigen Minen.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nur das passt zur Zahl der übrigen Karten.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nur das passt zur Zahl der übrigen Minen.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nur das passt zu %Ln umrandeten Zahl.</numerusform>
            <numerusform>Nur das passt zu den %Ln umrandeten Zahlen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Klassisch und mit Leben</translation>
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
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Drücke eine Taste für „{action}“. Esc bricht ab.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} wird zur Navigation im Fenster gebraucht.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} ist schon mit „{action}“ belegt.</translation>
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
        <translation>Assis&amp;tent</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>A&amp;rchiv</translation>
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
        <source>&amp;Blackjack</source>
        <translation>Black&amp;jack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Ben&amp;utzerdefiniert…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Ohne Raten</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Leben</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Keine Extraleben</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>T&amp;reffer</translation>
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
        <translation>Raten</translation>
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
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Klick auf eine Zahl deckt ringsum auf</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Auf die Fahne folgt ein &amp;Fragezeichen</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;Signalton, wenn die Fahnen nicht zur Zahl passen</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pausieren, wenn das Fenster den Fokus verliert</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Spiele im &amp;Verlauf speichern</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>Aufdecken und Siege an&amp;imieren</translation>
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
        <translation>Ungewertet: Seed gewählt</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Ungewertet: Spielfeldcode benutzt</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Ungewertet: Spielfeld neu gestartet</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Ungewertet: Spielfeld doppelt verwendet</translation>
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
        <translation>Ungewertet: Minenrisiko angezeigt</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>Ungewertet: automatisch gespielt</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Ungewertet: die letzten Züge wurden nicht gespeichert</translation>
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
        <source>In play</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>ungewertet</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Summenhilfe</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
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
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Rateversuche</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>Der Verlauf ist in den Einstellungen ausgeschaltet.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Löschen rückgängig</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Bestenliste</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Es wurde noch kein Spiel gespielt.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Noch mal spielen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Nach S&amp;palte sortieren</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Nach „Ansehen“ oder „Noch mal spielen“ wird dieses Spiel nicht mehr gewertet, nach „Fortsetzen“ schon.</translation>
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
        <source>%Ln game(s) brought back.</source>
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
        <source>That game is open in a window.</source>
        <translation>Dieses Spiel ist in einem Fenster geöffnet.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Hier wurde noch kein gewertetes Spiel gewonnen.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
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
        <source>Times and win rate over time</source>
        <translation>Entwicklung von Zeiten und Siegquote</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: von {first} auf {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Hier wurde noch kein gewertetes Spiel gespielt.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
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
        <source>Winning streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Die Analyse kam nicht bis zu diesem Zug</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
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
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Ringsum-Klicks</translation>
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
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Neuer Rekord: {time}, Platz {place}</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Nur beim Raten ({key}) überlebst du eine Karte</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Falsch geraten nach {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Mine getroffen nach {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Überkauft mit {points} nach {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Karte getroffen nach {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <translation>Halbes Deck</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Ganzes Deck</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Doppeltes Deck</translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Treffer beim Raten</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Alle Treffer</translation>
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
        <translation>
            <numerusform>%Ln Extraleben</numerusform>
            <numerusform>%Ln Extraleben</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Ohne Raten</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Das ist weder ein Seed (wie 7 oder 7@3,3) noch ein Spielfeldcode.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Das Startfeld des Seeds liegt außerhalb dieses Spielfelds.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Der Spielfeldcode ist unvollständig.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Der Spielfeldcode ist beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Der Spielfeldcode stammt aus einer neueren Version von demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Ein Code bringt seine Regeln mit. Für einen Seed gilt: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Nicht aus einem Seed erzeugt</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Spielfeldcode</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Der erste Zug legt die Minen</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Verborgen, solange das Spiel gewertet wird</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Nach dem Anzeigen wird das Spiel nicht mehr gewertet.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack: keine Risikoanzeige</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Es gibt zu viele Kartenkombinationen. Tipps funktionieren aber.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Ein Klick oder eine Taste stoppt es.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automatisches Spiel</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Suche Spielfeld ohne Raten…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Kein Spielfeld ohne Raten gefunden</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Wähle ein anderes Feld oder weniger Minen.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Normales Spielfeld</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>Keine Zahl hat verdeckte Nachbarn</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Neues Spiel: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln Feld aufgedeckt</numerusform>
            <numerusform>%Ln Felder aufgedeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Die Fahnen passen nicht zur Zahl</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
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
        <translation>Fahne</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>aufgedeckte Mine</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>tödliche Mine</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>falsche Fahne</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>als {value} markiert</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, richtig geraten</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>bestätigte Karte {value}</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>getroffene Karte {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>Karte {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>tödliche Karte {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>tödlicher Rateversuch auf falscher Fahne</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, nachweislich sicher</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, nachweislich gefährlich</translation>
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
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Ringsum</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Fahnenmodus</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Fahnenmodus: Ein Klick setzt eine Fahne</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Kein sicherer Start auf diesem Spielfeld</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Schon das erste Feld kann eine Mine verbergen.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Klicke aufs Spielfeld oder drücke {key}.</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: Fahne · {guess} oder Mittelklick: Raten</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Summe {clue} · markiert {claimed} · {rest} zu viel</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Summe {clue} · markiert {claimed} · noch {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Karte {value}: {claimed} von {total}, zu viele</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Karte {value}: {claimed} von {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Bewiesene Züge</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Raten nötig</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Erkennbare Minen aufgedeckt</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Falsche Fahnen</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Nicht analysierte Züge</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Der erste Zug</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Fahne auf einer bewiesenen Mine</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Nachweislich sicher</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Diese Mine war logisch erkennbar</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Fahne richtig, aber nur zu {chance} gewiss</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Fahne falsch, Minenrisiko war {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Eine Fahne war nachweislich falsch</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Diese Fahnen konnten nicht alle stimmen</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Unnötig geraten: {chance}, ein Feld war sicher</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Geraten: {chance}, kein Beweis gefunden</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Raten nötig: {chance}, nichts war sicherer</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Raten nötig: {chance}, bestenfalls {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>Das markierte Feld war am sichersten.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Zum Spielen klicken oder Taste drücken</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Decke alle Felder ohne Mine auf.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Überlebe einen oder mehrere Fehler.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Minen sind Karten. Komm nicht über 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Deckt ein Feld auf. Das erste ist sicher.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Setzt eine Fahne auf eine Mine.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Klick auf eine Zahl</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Fahnen komplett? Deckt ringsum auf.</translation>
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
