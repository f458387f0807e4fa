<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>O programie demine</translation>
    </message>
    <message>
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Saper: klasyczny, z życiami i z zasadami blackjacka.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Wolne oprogramowanie na licencji MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Korzysta z Qt {version} na licencji LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Początek wiersza</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Koniec wiersza</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Strona w górę</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Strona w dół</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Odkryj; na liczbie odkryj wokół</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Postaw flagę</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Znak zapytania</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Odkryj wokół</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Oznacz jako {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Następna liczba przy zakrytych polach</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Poprzednia taka liczba</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Odczytaj sąsiednie pola</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Odczytaj stan gry</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Podgląd (przytrzymaj)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <translation>Zacznij planszę &amp;od nowa</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>&amp;Wróć do ostatniej gry</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>Z&amp;iarno…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;odpowiedź</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Ryzyko</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Ryzyko (nie w blackjacku)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>Gra &amp;automatyczna</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>Pod&amp;gląd</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Tryb &amp;flag</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Sumy pod kursorem</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>&amp;Licznik flag</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Obejrzyj &amp;powtórkę</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Ranking</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Wczytaj</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Wk&amp;lej planszę</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Zwykły rozmiar</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>&amp;Dopasuj do okna</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Powitanie</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;O programie demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Następny strzał lub błąd</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Poprzedni strzał lub błąd</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>Początek powtórki</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Koniec powtórki</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Dane gry</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Zamknij powtórkę</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Gra niestandardowa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczne</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>No &amp;guessing</source>
        <translation>&amp;Bez zgadywania</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Szerokość:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Wysokość:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Miny:</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>&amp;Gęstość:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Zasady:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Dodatkowe życia:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>&amp;Trafienia:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Zmieści się najwyżej %Ln mina.</numerusform>
            <numerusform>Zmieszczą się najwyżej %Ln miny.</numerusform>
            <numerusform>Zmieści się najwyżej %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Potrzeba co najmniej dwóch pól.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>W demine coś poszło nie tak.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Gra jest zapisana i możesz grać dalej.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Szczegóły są w pliku {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Gra jest skończona. Poprzedni zapis pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nie zapisano</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Zapisano grę</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Nie ma jeszcze zapisanej gry</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Gry, powtórki i plansze</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Plik pokazuje, gdzie są miny. Gra zostanie zachowana także bez niego.</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Nie można otworzyć upuszczonej treści</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Zapisz grę jako</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Nie można otworzyć wklejonej treści</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Nie można zapisać {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Gry demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Powtórki EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Plansze MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>Plansze jako tekst</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wczytywanie…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Zapisz mimo to</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Po zapisaniu do pliku ta gra będzie poza rankingiem.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Nie można otworzyć {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Nie ma niedokończonej gry</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>To nie jest plik gry demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Plik zapisano w nowszej wersji demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Plik jest ucięty lub uszkodzony w wierszu {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Plik jest uszkodzony: brak wartości „{fact}” lub jest ona błędna.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Dane są zbyt głęboko zagnieżdżone.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Plik jest większy niż {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Liczba ruchów przekracza {fact}.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Liczba pól zmienianych przez ruchy przekracza {fact}.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <translation>demine nie zapisuje plików „{fact}”.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>To nie jest gra, powtórka ani plansza w znanym formacie.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>To nieznana wersja formatu {fact}.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Dane są ucięte.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Rozmiar planszy lub układ min jest niemożliwy.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Dane są uszkodzone: nie można odczytać ruchów.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Grę rozegrano według zasad, których demine nie obsługuje.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Wiersz {fact} ma inną długość niż pozostałe.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>Wiersz {fact} zawiera coś, co nie jest polem.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>Wiersz {fact} może być tytułem, numeracją albo polami. Usuń go lub popraw.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Nie wiadomo, czy odstępy w wierszu {fact} są polami. Puste pola zapisz jako kropki.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ruchy nie prowadzą do zapisanego wyniku.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Pokazuje pozycję, ale nie położenie min. demine nie potrafi jej jeszcze otworzyć.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Tego ziarna może użyć tylko gra Mines Simona Tathama. Użyj identyfikatora gry.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>W wierszu {fact} zaczyna się druga plansza. Otwieraj je pojedynczo.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Naraz można otworzyć tylko jeden plik.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>Miny nie zostały jeszcze rozstawione.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Tej gry nie da się zapisać w pliku „{fact}”.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>To jest folder.</translation>
    </message>
    <message>
        <source>Access to it is denied.</source>
        <translation>Odmowa dostępu.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Dysk jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine nie może zapisywać</translation>
    </message>
    <message>
        <source>There is no home folder. You can play on.</source>
        <translation>Brak folderu domowego. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Folder jest pełny lub tylko do odczytu. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Inny program używa pliku {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Zapis z nowszej wersji demine</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>Plik {name} nie jest używany i pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <translation>Trwa sprawdzanie historii</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Spróbuj ponownie za chwilę.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Plik był uszkodzony</translation>
    </message>
    <message>
        <source>It was set aside as {name}</source>
        <translation>Odłożono go jako {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Komunikat systemu: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Nie można zachować tej gry</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Zachowane gry: {kept}. Może brakować ostatnich.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Zachowane gry: {kept}. Utracone gry: {lost}.</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Naprawiono uszkodzoną historię</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Jeszcze nie zapisano</translation>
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
        <translation>Bezpieczne</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Życia</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln karta</numerusform>
            <numerusform>%Ln karty</numerusform>
            <numerusform>%Ln kart</numerusform>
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
            <numerusform>%Ln flaga</numerusform>
            <numerusform>%Ln flagi</numerusform>
            <numerusform>%Ln flag</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Życia</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Odkryj wszystkie bezpieczne pola</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Kliknij pole, aby je odkryć; pierwsze jest zawsze bezpieczne. Liczba mówi, ile min leży na ośmiu polach wokół niej. Wygrywasz, gdy zostaną same miny.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Oznaczaj miny flagami</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Górna jedynka styka się tylko z&#xa0;jednym zakrytym polem, więc jest tam mina. Postaw flagę prawym przyciskiem, długim naciśnięciem lub kliknięciem w&#xa0;trybie flag.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Odkrywaj wokół, by grać szybciej</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Gdy liczba ma komplet flag, kliknij ją, aby odkryć pozostałe sąsiednie pola. Tak samo działa środkowy przycisk, oba przyciski naraz i&#xa0;kliknięcie z&#xa0;klawiszem Shift.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Mina kończy grę</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>Feralna mina jest okrągła, a&#xa0;błędna flaga przekreślona. Odkrywanie wokół opiera się na twoich flagach, więc błędna może doprowadzić do wybuchu.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Dodatkowe życia</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Wybierz je w&#xa0;menu Gra dla dowolnej klasycznej planszy. Każda trafiona mina kosztuje jedno. Gdy ich zabraknie, następna mina kończy grę.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Trafiona mina pozostaje widoczna</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Liczy się jak flaga: przy odkrywaniu wokół i&#xa0;w&#xa0;liczniku min.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Miny to karty</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Na każde trzynaście kart dziewięć ma wartości od 1 do 9, a&#xa0;cztery po 10. Liczba to suma kart wokół niej.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Flagi mają wartości</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Prawy przycisk zwiększa wartość, a&#xa0;z&#xa0;klawiszem Shift ją zmniejsza; klawisz z&#xa0;cyfrą ustawia ją od razu. Odkrywanie wokół działa, gdy suma wartości równa się liczbie.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Sprawdzaj środkowym przyciskiem</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Sprawdzenie odkrywa bezpieczne pole albo potwierdza kartę, jeśli flaga ma jej wartość. W&#xa0;obu przypadkach pojawia się ptaszek. Sprawdzenie bezpiecznego pola z&#xa0;flagą oznacza przegraną.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Nie przekrocz 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Każda inna odkryta karta to trafienie: jej wartość dolicza się do twoich punktów. Pozycja Trafienia w&#xa0;menu Gra określa, które przeżyjesz: żadne, tylko przy sprawdzaniu albo wszystkie.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Ułatwienia wykluczają grę z&#xa0;rankingu</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Cofanie, podpowiedzi, ryzyko, podgląd i&#xa0;gra automatyczna służą do nauki. Wykluczają grę z&#xa0;rankingu, podobnie jak rozpoczęcie od nowa, ziarno, kod planszy i&#xa0;wczytanie. Sygnalizuje to niebieska ramka, a&#xa0;napis pod nią podaje powód. Pauza nie wyklucza z&#xa0;rankingu.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Plansze bez zgadywania</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Po włączeniu opcji Bez zgadywania w&#xa0;menu Gra każdą planszę da się rozwiązać samą logiką. Takie gry mają osobne rankingi.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV i&#xa0;efektywność</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV to najmniejsza liczba kliknięć potrzebna do odkrycia planszy bez flag, więc 3BV na sekundę pozwala porównywać tempo na różnych planszach. Efektywność to 3BV przypadające na każde twoje kliknięcie.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Pech czy błąd?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Analiza w menu Wyniki ocenia każdy ruch według tego, co można było wtedy wiedzieć. Znaczniki na suwaku to strzały (ruchy na ślepo) i błędy. Przycisk Graj stąd pozwala spróbować ponownie od dowolnej chwili, poza rankingiem.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Ocena w&#xa0;blackjacku</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Na początku wynosi 1. Obniżają ją sprawdzenia, punkty, trafione karty, łagodniejsza zasada trafień, sumy pod kursorem i&#xa0;licznik flag.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Zacznij tutaj</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>Pierwsze pole jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Najpierw zdejmij tę flagę</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Nie ma pewnego ruchu</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>Zaznaczone pole to najlepszy wybór; ryzyko wynosi {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Nie znaleziono pewnego ruchu</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>Zaznaczone pole to dobry wybór; ryzyko wynosi około {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>Zaznaczone pole wydaje się najmniej ryzykowne.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Ta flaga jest błędna</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>To pole jest bezpieczne</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Tu jest mina</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>Właściwa wartość flagi: {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Ta karta ma wartość {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Ta flaga ma złą wartość</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Tu jest karta</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>Sąsiaduje z&#xa0;pustym polem.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Znane karty dają już w&#xa0;sumie wyróżnioną liczbę {clue}.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Wyróżniona liczba {clue} ma już wszystkie swoje miny.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Wyróżnionej liczby {clue} nie da się uzyskać inaczej.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Przy wyróżnionej liczbie {clue} zostało tyle pól, ile brakuje jej min.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Dalsza {other} zostawia bliższej {clue} za mało min na wspólnych polach.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Dalsza {other} daje bliższej {clue} komplet min na wspólnych polach.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nic innego nie pasuje do wyróżnionych liczb i&#xa0;pozostałych kart.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nic innego nie pasuje do wyróżnionych liczb i&#xa0;pozostałych min.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nic innego nie pasuje do liczby pozostałych kart.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nic innego nie pasuje do liczby pozostałych min.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nic innego nie pasuje do %Ln wyróżnionej liczby.</numerusform>
            <numerusform>Nic innego nie pasuje do %Ln wyróżnionych liczb.</numerusform>
            <numerusform>Nic innego nie pasuje do %Ln wyróżnionych liczb.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Klasyczne i z życiami</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Czynność</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Zmień</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Dodaj</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Do&amp;myślne</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Naciśnij klawisz dla „{action}”. Esc anuluje.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>Klawisz {key} służy do poruszania się po oknie.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>Klawisz {key} jest już przypisany do „{action}”.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Asystent</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>W&amp;yniki</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Nie&amp;standardowy…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Bez &amp;zgadywania</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>Ży&amp;cia</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Bez dodatkowych żyć</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Trafienia</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Mo&amp;tyw</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Wartość flagi</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Sprawdź</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Kliknięcie liczby odkrywa pola wokół</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>&amp;Flaga zmienia się w znak zapytania</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Zamień &amp;lewy i prawy przycisk</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;Sygnał, gdy flagi nie pasują do liczby</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pauza, gdy okno jest nieaktywne</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Zapisuj &amp;historię gier</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Animuj odkrywanie i wygraną</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Rozmiar pola w pikselach:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Otwórz</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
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
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Tak</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nie</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>Poza rankingiem: wybrano ziarno</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Poza rankingiem: użyto kodu planszy</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Poza rankingiem: zaczęto od nowa</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Poza rankingiem: plansza z innej gry</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Poza rankingiem: wczytano grę</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Poza rankingiem: cofnięto ruch</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Poza rankingiem: ujawniono miny</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Poza rankingiem: użyto podpowiedzi</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <translation>Poza rankingiem: pokazano ryzyko</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>Poza rankingiem: gra automatyczna</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Poza rankingiem: nie zapisano ostatnich ruchów</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończona</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>poza rankingiem</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>sumy</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>licznik</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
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
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Sprawdzenia</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Trafienia</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>Historia jest wyłączona w Ustawieniach.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Cofnij usunięcie</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Ranking</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Nie rozegrano jeszcze żadnej gry.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>Zagraj &amp;ponownie</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>S&amp;ortuj według</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Eksportuj do CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>„Obejrzyj” i „Zagraj ponownie” wyłączają tę grę z rankingu. „Kontynuuj” – nie.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Wyeksportowano do {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>Usunięto %Ln grę.</numerusform>
            <numerusform>Usunięto %Ln gry.</numerusform>
            <numerusform>Usunięto %Ln gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>Przywrócono %Ln grę.</numerusform>
            <numerusform>Przywrócono %Ln gry.</numerusform>
            <numerusform>Przywrócono %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Można to cofnąć aż do zamknięcia demine.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Ta gra jest otwarta w jednym z okien.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Usunąć %Ln grę z historii?</numerusform>
            <numerusform>Usunąć %Ln gry z historii?</numerusform>
            <numerusform>Usunąć %Ln gier z historii?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Pliki CSV</translation>
    </message>
    <message>
        <source>No ranked game has been won here yet.</source>
        <translation>Nie wygrano tu jeszcze żadnej gry rankingowej.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Zmień imię</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Wyczyść tabelę…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Usunąć z historii %Ln grę z tabeli „{table}”?</numerusform>
            <numerusform>Usunąć z historii %Ln gry z tabeli „{table}”?</numerusform>
            <numerusform>Usunąć z historii %Ln gier z tabeli „{table}”?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Times and win rate over time</source>
        <translation>Czasy i odsetek wygranych w kolejnych grach</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: od {first} do {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Nie rozegrano tu jeszcze żadnej gry rankingowej.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana czasu</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Wygrane poza rankingiem</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Seria wygranych</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Najdłuższa seria</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analizowanie…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Analiza nie dotarła do tego ruchu</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Ruch {number} z {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Rozwiązane 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Lewy przycisk</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Prawy przycisk</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Odkrycia wokół</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Puste obszary</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Wyspy</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Rekord: {time}, {place}. miejsce</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Kartę przeżyjesz tylko przy sprawdzaniu ({key})</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Wygrana w {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Błędne sprawdzenie po {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Wybuch miny po {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Ponad 21 ({points} pkt) po {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Trafienie karty po {time}</translation>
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
        <translation>efektywność {share}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <translation>Pół talii</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Cała talia</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Dwie talie</translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>Bez trafień</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Trafienia przy sprawdzaniu</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Dowolne trafienia</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln karta</numerusform>
            <numerusform>{width} × {height}, %Ln karty</numerusform>
            <numerusform>{width} × {height}, %Ln kart</numerusform>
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
            <numerusform>%Ln dodatkowe życie</numerusform>
            <numerusform>%Ln dodatkowe życia</numerusform>
            <numerusform>%Ln dodatkowych żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Bez zgadywania</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>To nie jest ani ziarno (np. 7 lub 7@3,3), ani kod planszy.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Ziarno to liczba całkowita od 0 do {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Pole startowe ziarna leży poza tą planszą.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Kod planszy jest ucięty.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Kod planszy jest uszkodzony: błędna suma kontrolna.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Kod planszy pochodzi z nowszej wersji demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Ta gra</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Poprzednia gra</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Zagraj, podając ziarno lub kod planszy</translation>
    </message>
    <message>
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Kod ma własne zasady. Dla ziarna: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Plansza nie powstała z ziarna</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Kod planszy</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Pierwszy ruch rozstawia miny</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Ukryte, dopóki gra jest w rankingu</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Po ich pokazaniu gra będzie poza rankingiem.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>No odds in Blackjack</source>
        <translation>Blackjack: brak oceny ryzyka</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Układów kart jest zbyt wiele, by je zliczyć. Podpowiedzi działają.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Zatrzyma ją kliknięcie lub dowolny klawisz.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Gra automatyczna</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Szukanie planszy bez zgadywania…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Nie znaleziono planszy bez zgadywania</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Wybierz inne pole lub mniej min.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Zwykła plansza</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Obliczanie ryzyka…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Szukanie ruchu…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <translation>u góry po lewej: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>u góry: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>u góry po prawej: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <translation>po lewej: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>po prawej: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>u dołu po lewej: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>u dołu: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>u dołu po prawej: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <translation>
            <numerusform>zostało %Ln bezpieczne pole</numerusform>
            <numerusform>zostały %Ln bezpieczne pola</numerusform>
            <numerusform>zostało %Ln bezpiecznych pól</numerusform>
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
        <translation>Żadna liczba nie sąsiaduje z zakrytym polem</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nowa gra: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Cofnięto</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Ponowiono</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>Odkryto %Ln pole</numerusform>
            <numerusform>Odkryto %Ln pola</numerusform>
            <numerusform>Odkryto %Ln pól</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Flagi nie pasują do liczby</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Wznowiono</translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Tryb flag włączony</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Tryb flag wyłączony</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <translation>
            <numerusform>o %Ln flagę za dużo</numerusform>
            <numerusform>o %Ln flagi za dużo</numerusform>
            <numerusform>o %Ln flag za dużo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>została %Ln karta</numerusform>
            <numerusform>zostały %Ln karty</numerusform>
            <numerusform>zostało %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>została %Ln mina</numerusform>
            <numerusform>zostały %Ln miny</numerusform>
            <numerusform>zostało %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <translation>punkty: {points} z {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>zostało %Ln życie</numerusform>
            <numerusform>zostały %Ln życia</numerusform>
            <numerusform>zostało %Ln żyć</numerusform>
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
        <translation>ukryte na czas pauzy</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>pole startowe</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>odkryta mina</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>feralna mina</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>flaga {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, udane sprawdzenie</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>potwierdzona karta {value}</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>trafiona karta {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>karta {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>feralna karta {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>feralne sprawdzenie błędnej flagi</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>karta {truth}, błędnie oznaczona jako {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, wyróżnione przez podpowiedź</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}, na pewno bezpieczne</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, na pewno niebezpieczne</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, najlepszy wybór</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, ryzyko około {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, ryzyko {chance}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <translation>{state}, pod spodem {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, wiersz {row}, kolumna {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Od następnej gry</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Odkryj</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Oznacz</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Wokół</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nowa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Tryb flag</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Tryb flag: kliknięcie stawia flagę</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Ta plansza nie ma bezpiecznego startu</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Pierwsze odkryte pole może kryć minę.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Kliknij planszę lub naciśnij {key}, aby grać dalej.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: flagi · {guess} lub środkowy przycisk: sprawdź</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Suma {clue} · oznaczono {claimed} · o {rest} za dużo</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Suma {clue} · oznaczono {claimed} · brakuje {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Znak zapytania</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Klasyczny</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Karta {value}: {claimed} z {total}, za dużo</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Karta {value}: {claimed} z {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <translation>Licznik flag</translation>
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
        <translation>{number}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Pewne ruchy</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Wymuszone strzały</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Zbędne strzały</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Wybuchy do przewidzenia</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Błędne flagi</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Ruchy bez analizy</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Flaga tam, gdzie na pewno jest mina</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Na pewno bezpieczne</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Dało się wywnioskować, że tu jest mina</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Poprawna flaga, choć pewna tylko w {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Błędna flaga, szansa na minę: {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Dało się wywnioskować, że flaga jest błędna</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Nie wszystkie te flagi mogły być poprawne</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Zbędny strzał: {chance}, było bezpieczne pole</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Strzał: {chance}, nie znaleziono dowodu</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Wymuszony strzał: {chance}, najmniejsze ryzyko</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Wymuszony strzał: {chance}, najlepszy: {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>Zaznaczone pole było najbezpieczniejsze.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Witaj</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Kliknij lub naciśnij dowolny klawisz</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Odkryj wszystkie pola bez min.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Życia</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Przetrwaj pomyłkę albo kilka.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Miny to karty. Nie przekrocz 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Kliknięcie</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Odkrywa pole. Pierwsze jest bezpieczne.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Prawy przycisk</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Oznacza minę flagą.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Kliknięcie liczby</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Odkrywa resztę, gdy flagi już stoją.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Pole minowe</translation>
    </message>
</context>
</TS>
