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
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Saper z podpowiedziami, powtórkami i grą w blackjacka.</translation>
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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Na co poszedł czas</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Brak długich przestojów</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln zbędne kliknięcie</numerusform>
            <numerusform>%Ln zbędne kliknięcia</numerusform>
            <numerusform>%Ln zbędnych kliknięć</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Następne zbędne kliknięcie ({number} z {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (przeoczono)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Przestój: {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Niczego nie zmieniło.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Poszło na flagę, którą potem zdjęto.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Zbędne kliknięcie</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Tempo: rozwiązane 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Porównaj z inną grą</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Twoja najlepsza</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Druga najlepsza</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Każda mina to karta o wartości od 1 do 10, a liczba to suma kart wokół niej.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Zgadywanie</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logika</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Gdy trafisz na kartę</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>Logika może być prosta lub trudna, zależnie od losu.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Zawsze wystarczy jedna liczba naraz.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Niektóre miejsca wymagają dwóch liczb naraz, ale nie więcej.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Jedno lub dwa miejsca wymagają co najmniej trzech liczb albo liczenia min.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Trzy miejsca lub więcej wymagają co najmniej trzech liczb albo liczenia min.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Odkrywa obszar</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Pierwsze pole i wszystkie wokół niego są bezpieczne.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Tylko pierwsze pole jest bezpieczne, jak w rankingu światowym.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Miny leżą losowo, więc czasem trzeba zgadywać.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Gdy żadne pole nie jest na pewno bezpieczne, zawsze zgadniesz dobrze.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Karty leżą losowo, więc czasem trzeba zgadywać.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Każdą planszę rozwiążesz samą logiką, od pierwszego kliknięcia.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Dodatkowe życia</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Mniej dodatkowych żyć</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Więcej dodatkowych żyć</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Możesz trafić na %Ln minę i grać dalej.</numerusform>
            <numerusform>Możesz trafić na %Ln miny i grać dalej.</numerusform>
            <numerusform>Możesz trafić na %Ln min i grać dalej.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>Pierwsza trafiona mina kończy grę.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Inny rozmiar</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Własna…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Nie grano</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Rekord {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Bez wygranej</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Pierwszy raz?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Zagraj z przewodnikiem</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>To zajmie minutę</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Dalej: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln błąd do powtórki</numerusform>
            <numerusform>%Ln błędy do powtórki</numerusform>
            <numerusform>%Ln błędów do powtórki</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>Ukończono {share} lekcji</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lekcje i zadania</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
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
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Oznacz jako {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Podejrzyj (przytrzymaj)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>Zacznij od po&amp;czątku</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Na początek wiersza</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Na koniec wiersza</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>O stronę w górę</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>O stronę w dół</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Odkryj pole lub pola wokół liczby</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Postaw lub zdejmij flagę</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Postaw lub usuń znak zapytania</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Odkryj pola wokół liczby</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Następna nieukończona liczba</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Poprzednia nieukończona liczba</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Odczytaj sąsiednie pola</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Odczytaj wiersz</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Odczytaj liczniki</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Wybierz grę</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Plansza dn&amp;ia</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Własna…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>Wróć &amp;do niedokończonej gry</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>&amp;Ziarno i kod planszy…</translation>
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
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>P&amp;odpowiedź</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Ryzyko</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Ryzyko (nie w blackjacku)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>Gra &amp;automatyczna</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>Podejrzyj &amp;miny</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Sumy kart</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lekcje</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Trening</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>Twoje &amp;błędy</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Pierwsza gra z przewodnikiem</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Najlepsze czasy</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>P&amp;ostępy</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Gry</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importuj gry…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Szybki zapis</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Szy&amp;bkie wczytanie</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Wkl&amp;ej planszę</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Statystyki obok planszy</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Przejdź na początek</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Przejdź na koniec</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Tryb &amp;flag</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>&amp;Licznik flag</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>Obejrzyj &amp;powtórkę</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Otwórz…</translation>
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
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>Okno &amp;kompaktowe</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>Pokazuj ze&amp;gar</translation>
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
        <source>&amp;About demine</source>
        <translation>&amp;O programie demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Następne zgadywanie lub błąd</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Poprzednie zgadywanie lub błąd</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Pokaż dowód</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Ścigaj się</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>Na&amp;stępna gra</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Pop&amp;rzednia gra</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Zamknij powtórkę</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Własna gra</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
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
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Miny</translation>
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
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Udział min:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Ta plansza pomieści %Ln minę.</numerusform>
            <numerusform>Ta plansza pomieści %Ln miny.</numerusform>
            <numerusform>Ta plansza pomieści %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Plansza musi mieć co najmniej dwa pola.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Zasady:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Dodatkowe życia:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Plansza z {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Wygraj za pierwszym razem i bez pomocy, aby wydłużyć serię.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Możesz jeszcze zagrać, ale nie wliczy się to do serii.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Wygrana w {time}, ale w innym dniu.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Wygrana w kolejnej próbie.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Pierwsza próba jeszcze trwa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln dzień z rzędu</numerusform>
            <numerusform>%Ln dni z rzędu</numerusform>
            <numerusform>%Ln dni z rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Jeszcze bez serii</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Najdłuższa: %Ln dzień</numerusform>
            <numerusform>Najdłuższa: %Ln dni</numerusform>
            <numerusform>Najdłuższa: %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Wygrana. Jutro nowa</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Wynik skopiowany</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Wklej go do dowolnej wiadomości. Nie zdradza planszy.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Przegrana po {time}, odkryto {share} planszy.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Wygrana za pierwszym razem, w {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Wygrana z pomocą, w {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Każdego dnia wszyscy dostają tę samą planszę i nigdy nie trzeba zgadywać. Plansze rosną od poniedziałku do niedzieli.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Wybierz statystyki</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Niektóre z tych wartości zdradziłyby zbyt wiele, więc pojawią się po grze.</translation>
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
        <translation>Rozwiązane 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Czas od odkrycia pierwszego pola.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Szacowany czas</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Ile zajęłaby cała plansza w tym samym tempie.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Najmniejsza liczba kliknięć, jaką można rozwiązać tę planszę bez flag.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Twoje tempo: ile potrzebnych kliknięć wykonujesz na sekundę.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Liczba kliknięć potrzebnych bez flag podzielona przez liczbę twoich kliknięć.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknięcia</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Wszystkie twoje kliknięcia, także te bez skutku.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Kliknięcia/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Liczba twoich kliknięć na sekundę, przydatnych lub nie.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Lewy przycisk</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Twoje kliknięcia odkrywające jedno pole.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Prawy przycisk</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Twoje kliknięcia stawiające lub zdejmujące flagę.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Odkrycia wokół</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Twoje kliknięcia liczby odkrywające pola wokół niej.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Trafność</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Odsetek przydatnych kliknięć: tych, które odkryły pola lub oznaczyły minę.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Jaka byłaby twoja efektywność bez zbędnych kliknięć.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Przybliżone minimum kliknięć, by rozwiązać tę planszę z flagami, znając wszystkie miny.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Przybliżone minimum kliknięć, by rozwiązać tę planszę z flagami, idąc od pustych obszarów jak człowiek.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Ocena tempa w jednej skali dla poziomów Początkujący, Średni i Ekspert.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Czas podzielony przez tempo, by liczyło się jedno i drugie; im mniej, tym lepiej.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Droga</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Droga wskaźnika po planszy; każde pole liczy się za 16.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>Szansa przetrwania wszystkich twoich strzałów: 100% bez zgadywania i 0% po trafieniu na minę.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Bez flag</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Czy gra obyła się bez oznaczania min.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Puste obszary planszy; każdy odkrywa się jednym kliknięciem.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Wyspy</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Grupy liczb, które nie stykają się z żadnym pustym obszarem.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Ta gra już się skończyła. Wcześniejszy zapis pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nie zapisano</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Nie ma jeszcze czego wczytać</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Użyj w trakcie gry szybkiego zapisu, a szybkie wczytanie ją przywróci.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Zapisano grę</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Gry, powtórki i plansze</translation>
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
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Plansze jako tekst</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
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
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Plik zdradza, gdzie są miny. Nie potrzebujesz go, aby wrócić do gry: demine zapisuje ją automatycznie.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Nie można otworzyć {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>To nie jest plik gry demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Plik zapisano w nowszej wersji demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Plik jest uszkodzony: brak wartości „{fact}” lub jest ona błędna.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Plik jest niepełny lub uszkodzony w wierszu {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Plik jest uszkodzony: dane są zbyt głęboko zagnieżdżone.</translation>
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
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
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
        <source>It is incomplete: its end is missing.</source>
        <translation>Plik jest niepełny: brakuje jego końca.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Plansza w pliku ma niemożliwy rozmiar lub układ min.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Grę rozegrano według zasad, których nie ma w demine.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>W wierszu {fact} jest znak, który nie oznacza pola.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>Wiersz {fact} może być nagłówkiem lub rzędem pól. Usuń go lub popraw.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Spacje w wierszu {fact} mogą być polami lub odstępami. Zapisz puste pola kropkami.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Plik zawiera liczby, ale nie miny, więc demine nie może go otworzyć.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Nie podano liczby min. Dodaj wiersz w rodzaju „mines: 10”.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>To ziarno działa tylko w Mines Simona Tathama. Skopiuj stamtąd identyfikator gry.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Zawiera tylko planszę, bez ruchów.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Ta zapisana gra nie jest skończona. Otwórz ją, aby grać dalej.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Na planszy nie ma jeszcze min. Najpierw odkryj pole.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Tej gry nie da się zapisać w pliku „{fact}”. Wybierz inny typ.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Nie masz uprawnień do tego pliku.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Nie znaleziono folderu domowego. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Dysk jest pełny lub tylko do odczytu. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Plik z nowszej wersji demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Ta wersja nie obsługuje pliku {name}, więc go nie zmieniła.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Zachowano go pod nazwą {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Nie można zapisać tej gry</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Odzyskane gry: {kept}. Może brakować najnowszych.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Odzyskane gry: {kept}. Utracone gry: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Dane są uszkodzone: nie można odczytać ruchów.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Wiersz {fact} ma inną długość niż pozostałe.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ruchy nie prowadzą do zapisanego wyniku.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>W wierszu {fact} zaczyna się druga plansza. Otwieraj je pojedynczo.</translation>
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
        <source>Another program is using {name}.</source>
        <translation>Inny program używa pliku {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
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
        <source>The system says: {error}</source>
        <translation>Komunikat systemu: {error}</translation>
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
    <message>
        <source>You have no unfinished game</source>
        <translation>Nie masz niedokończonej gry</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Dowolna</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Prosta</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Wzory</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Piekielna</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Zacznij od łatwiejszego pola</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Plansza oczyszczona</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>To już wszystkie ruchy. Zagraj teraz naprawdę albo zobacz w lekcjach, co jeszcze mówią liczby.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Zagraj naprawdę</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Pierwsza lekcja</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Teraz dokończ planszę</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Oznacz miny wskazane przez liczby i odkryj resztę. Tu nie da się przegrać.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Uwaga, tam jest mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Tam flaga nie jest potrzebna</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Odkryj pole</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Pod kilkoma polami są miny. Odkryj wszystkie pozostałe, aby wygrać.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Oznacz minę</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Liczba mówi, ile min jest na ośmiu polach wokół. Obramowana 1 ma tylko jedno zakryte pole: to jej mina.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Odkryj bezpieczne pole</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Obramowana 1 ma już swoją minę pod flagą. Drugie zakryte pole obok niej jest więc bezpieczne.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Odkryj kilka naraz</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Nowa 1 też dotyka flagi, więc jej pozostałe pola są bezpieczne. Jeden ruch odkrywa je wszystkie.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Obramowana liczba ma wszystkie flagi, więc pozostałe pola wokół są bezpieczne.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Na każdym zakrytym polu wokół obramowanej liczby musi być mina.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Naciśnij {key} na obramowanej liczbie.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Naciśnij {key} na wskazanym polu.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Stuknij obramowaną liczbę.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Przytrzymaj wskazane pole.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Stuknij wskazane pole.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Kliknij obramowaną liczbę.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Kliknij obramowaną liczbę oboma przyciskami.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Kliknij wskazane pole prawym przyciskiem.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Kliknij wskazane pole.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Naciśnij {key}, aby postawić flagę.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Dotknij pola i przytrzymaj, aby postawić flagę.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Kliknij pole, aby postawić flagę.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Kliknij prawym przyciskiem, aby postawić flagę.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Klawisze ruchu: {left}, {right}, {up}, {down}</translation>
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
        <translation>Zostało pól</translation>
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
        <translation>Podstawy</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Odkryj wszystkie pola bez min</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Kliknij pole, aby je odkryć. Pierwsze jest zawsze bezpieczne. Liczba mówi, ile min jest na ośmiu polach wokół niej, a wokół pustego pola nie ma żadnej. Wygrywasz, gdy odkryjesz wszystkie bezpieczne pola.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Górna 1 styka się tylko z jednym zakrytym polem, więc tam jest jej mina. Kliknij je prawym przyciskiem, aby postawić flagę, albo włącz tryb flag i kliknij je. Na ekranie dotykowym przytrzymaj na nim palec.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Odkrywaj pola wokół liczby</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Gdy oznaczysz flagami wszystkie miny wokół liczby, kliknij ją, aby odkryć pozostałe pola wokół niej. Tak samo działa środkowy przycisk lub oba przyciski naraz. Grający na czas nazywają to „chord”.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Odkrycie miny kończy grę</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Plansza pokazuje wtedy wszystkie miny i przekreśla błędne flagi. Kliknięcie liczby opiera się na twoich flagach, więc przez błędną flagę może odkryć minę.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Gdy utkniesz</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>Podpowiedź najpierw pokazuje, gdzie patrzeć, a potem objaśnia ruch krok po kroku. W menu Nauka znajdziesz pierwszą grę z przewodnikiem, krótkie lekcje i zadania z własnych błędów.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Gra z czytnikiem ekranu</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Na zwykłej planszy czasem trzeba zgadywać. Przy uczciwych zasadach zawsze zgadniesz dobrze, gdy żadne pole nie jest na pewno bezpieczne, a także przy rzucie monetą, którego nic nie rozstrzygnie. W innych przypadkach decyduje los, a mina wskazana przez liczby zawsze jest miną.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Każdą planszę da się rozwiązać na podstawie liczb. Możesz też wybrać trudność logiki: od jednej liczby naraz po miejsca wymagające trzech lub więcej. Każdy wariant zasad ma własne najlepsze czasy.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Graj dalej po trafieniu na minę</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Wybierając grę, możesz ustawić dodatkowe życia. Każda trafiona mina kosztuje jedno z nich. Gdy ich zabraknie, następna mina kończy grę.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Trafiona mina pozostaje widoczna</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Nie musisz jej oznaczać. Liczy się jak flaga w liczniku min i przy odkrywaniu pól wokół liczby.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Miny to karty do gry</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Każda karta ma wartość od 1 do 10. Jak w prawdziwej talii, dziesiątek jest cztery razy więcej niż kart każdej innej wartości. Liczba to suma kart wokół niej. Wygrywasz, gdy odkryjesz wszystkie pola bez kart.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Oznacz kartę flagą z jej wartością</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Kliknij zakrytą kartę prawym przyciskiem i wybierz wartość albo wskaż ją i wpisz wartość (0 oznacza 10). Gdy suma flag wokół liczby się zgadza, kliknij liczbę, aby odkryć pozostałe pola wokół niej.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Sprawdź, gdy nie masz pewności</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Aby sprawdzić zakryte pole, kliknij je środkowym przyciskiem lub naciśnij G. Jeśli masz rację, pojawi się ptaszek: pole bez flagi było bezpieczne albo flaga miała wartość karty. Jeśli pole z flagą okaże się bezpieczne, przegrywasz.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Trafienie na kartę</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Trafiasz na kartę, gdy ją odkryjesz albo pomylisz się przy jej sprawdzaniu. Jeśli takie trafienie jest dozwolone, wartość karty dodaje się do twoich punktów i grasz dalej, o ile nie przekroczysz 21. Ty wybierasz, które trafienia są dozwolone:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Które gry liczą się do najlepszych czasów</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Liczą się tylko gry rankingowe. Gra wypada z rankingu, gdy cofniesz ruch lub podejrzysz miny albo użyjesz podpowiedzi, widoku ryzyka czy gry automatycznej. Tak samo, gdy zaczniesz ją od początku, wczytasz albo uruchomisz z ziarna lub kodu planszy. Ma wtedy niebieską ramkę i etykietę z powodem. Pauza nie wyklucza gry z rankingu.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV to najmniejsza liczba kliknięć, która wystarcza do rozwiązania planszy bez flag. 3BV na sekundę pozwala porównać tempo na łatwych i trudnych planszach. Efektywność to rozwiązane 3BV podzielone przez liczbę twoich kliknięć.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Czy dało się to przewidzieć?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Po grze wybierz „Analiza”, aby zobaczyć, co wynikało z liczb przy każdym ruchu. Znaczniki na suwaku wskazują zgadywanie i błędy. Wybierz „Graj stąd”, aby spróbować ponownie od dowolnego ruchu, poza rankingiem.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>O miejscu wygranej w blackjacku decyduje czas skorygowany, czyli twój czas × (2 − ocena). Ocena zaczyna się od 1, a obniża ją każde sprawdzenie, trafienie i punkt. Jest też niższa, gdy dopuszczasz więcej rodzajów trafień albo grasz z sumami kart lub licznikiem flag.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Oznaczaj miny flagami</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Mniej losowości</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Strzałki odczytują kolejne pola, {reveal} odkrywa pole, a {flag} stawia na nim flagę. {around} odczytuje pola wokół, {number} przechodzi do następnej nieukończonej liczby, a {status} odczytuje komunikat i liczniki. Każde naciśnięcie {hint} podaje dalszą część podpowiedzi, z wierszami i kolumnami. Klawisz Tab prowadzi do przycisków pod planszą. {row} odczytuje cały wiersz.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV i&#xa0;efektywność</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Ocena w&#xa0;blackjacku</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Zacznij tutaj</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>Pierwsze odkryte pole jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Tu zgadujesz bez ryzyka</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Nic nie jest na pewno bezpieczne, więc chronią cię uczciwe zasady. Odkryj wskazane pole.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Trzeba zgadywać</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Wskazane pole to najlepszy wybór. Ryzyko miny wynosi {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>Wskazane pole to najlepsza droga do wygranej, choć ryzyko to {chance}, a najniższe – {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Nie znaleziono bezpiecznego pola</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Wskazane pole to dobry wybór. Ryzyko miny wynosi około {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Na wskazanym polu karta wydaje się najmniej prawdopodobna.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Każde pole obok pustego pola jest bezpieczne.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Znane karty wokół liczby {number} w ramce już dają tę sumę.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>A gdyby…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Liczenie kart</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Kilka liczb</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Liczby w jasnym obszarze pokazują, że jedna z flag jest błędna.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Liczby w jasnym obszarze prowadzą do bezpiecznego pola. Znajdziesz je?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Liczby w jasnym obszarze zdradzają kartę. Znajdziesz ją?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Liczby w jasnym obszarze zdradzają minę. Znajdziesz ją?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Porównaj pozostałe karty z zakrytymi polami.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Porównaj pozostałe miny z zakrytymi polami.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Porównaj, ilu min brakuje obramowanym liczbom, a ile zostało na całej planszy.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Odejmij znane miny od obramowanych liczb i porównaj resztę.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Porównaj obramowane liczby. Które zakryte pola mają wspólne?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Karty wokół liczby {number} w ramce nie mogą dać tej sumy inaczej.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Inaczej liczby w ramkach nie pasowałyby do pozostałych kart.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Inaczej liczby w ramkach nie pasowałyby do liczby pozostałych min.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Inaczej na planszy byłoby za dużo lub za mało kart.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Inaczej na planszy byłoby za dużo lub za mało min.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Inaczej liczba w ramce by się nie zgadzała.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Inaczej nie wszystkie liczby w ramkach by się zgadzały.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>Wskazane pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>Na wskazanym polu jest mina.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>Wskazana karta ma wartość {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>Wskazana flaga ma błędną wartość.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>Na wskazanym polu jest karta.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Flaga {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Zdejmij flagę</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Oznacz je</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Oznacz</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Zdejmij i odkryj</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Odkryj je</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Odkryj</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Poćwicz</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Import gier</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Pokaż postępy</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Dodaj do historii powtórki z innych programów. Wybierz je tutaj lub upuść na to okno. Żadna gra nie zostanie dodana dwa razy.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Wybierz &amp;folder…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>W&amp;ybierz pliki…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Wycofaj…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Gry i powtórki</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Szukanie plików…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Odczytane pliki: {done} z {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Wycofaj</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Usunąć z historii %Ln zaimportowaną grę?</numerusform>
            <numerusform>Usunąć z historii %Ln zaimportowane gry?</numerusform>
            <numerusform>Usunąć z historii %Ln zaimportowanych gier?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Pliki pozostaną bez zmian, więc można je zaimportować ponownie.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Możesz zamknąć to okno i grać. Import trwa dalej.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Import zatrzymano. Powtórz go, aby dodać resztę.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>Pominięto %Ln duplikat.</numerusform>
            <numerusform>Pominięto %Ln duplikaty.</numerusform>
            <numerusform>Pominięto %Ln duplikatów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>Odrzucono %Ln plik.</numerusform>
            <numerusform>Odrzucono %Ln pliki.</numerusform>
            <numerusform>Odrzucono %Ln plików.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Nie zaimportowano nowych gier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>Zaimportowano %Ln grę.</numerusform>
            <numerusform>Zaimportowano %Ln gry.</numerusform>
            <numerusform>Zaimportowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Twoje imiona</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Zaznacz imiona, których używasz w grach. Te gry będą się liczyć do twoich postępów.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(bez imienia)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Odrzucone</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Z tych plików nie wczytano żadnej gry. Pozostały bez zmian.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Importy</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Wycofaj import, aby usunąć jego gry z historii.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Nie zapisano wygranej do pliku</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Gdzie działają klawisze</translation>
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
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Czynność</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Zmień klawisz</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Dodaj klawisz</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Usuń klawisze</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Naciśnij nowy klawisz dla „{action}” lub Esc, aby anulować.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>Klawisz {key} służy do poruszania się po oknie. Wybierz inny.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>Klawisz {key} jest już przypisany do „{action}”. Najpierw go stamtąd usuń.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Do&amp;myślne</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Odkrywanie, flagi i odkrywanie wokół</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Twoja pierwsza gra</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Wyzeruj postępy…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nie ma powtórek, ale możesz ćwiczyć.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Tu powtórzysz materiał z lekcji.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Trening</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln zadanie z twoich gier.</numerusform>
            <numerusform>%Ln zadania z twoich gier.</numerusform>
            <numerusform>%Ln zadań z twoich gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>To, co przeoczysz w grze, wróci tu jako zadanie.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Twoje błędy</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Wyzerować postępy?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Lekcje, odpowiedzi i poziom zostaną usunięte na zawsze. Gry i najlepsze czasy zostaną.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Następna lekcja. Za tobą {done} z {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Zacznij tutaj. Lekcja trwa około minuty.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Twój poziom: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Mniej więcej tyle rozwiążesz ze 100 miejsc na poziomie Ekspert, w których jedna liczba nie wystarcza.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Czas powtórzyć %Ln wzór.</numerusform>
            <numerusform>Czas powtórzyć %Ln wzory.</numerusform>
            <numerusform>Czas powtórzyć %Ln wzorów.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>ukończona</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>rozpoczęta</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} dobrze</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>zwykle {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>ukończono {done} z {total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Rzut monetą</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Najmniejsze ryzyko</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Brak bezpiecznych</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Z twojej gry</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie liczby</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Rzędy liczb</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Wzory za flagami</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Wnęki</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Trójkąty</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Narożniki</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Łańcuchy</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Ostatnie miny</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Gdy trzeba zgadywać</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Ponów próbę</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Przywrócono je z kopii zapasowej. Może brakować ostatnich odpowiedzi.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Nie było kopii zapasowej, więc zaczynasz od nowa.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Postępy w nauce były uszkodzone</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} z {total} dobrze</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} z {total} dobrze bez pomocy</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lekcja ukończona</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Więcej zadań</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Zasada</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Gdy liczba dotyka tylko tylu zakrytych pól, ile wskazuje, wszystkie są minami. Pole z flagą też jest zakryte.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Gdy liczba ma wszystkie swoje miny, każde inne pole obok niej jest bezpieczne.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Jedna 1 dotyka tylko dwóch zakrytych pól, druga także trzeciego. Ich mina jest we wspólnej parze, więc trzecie jest bezpieczne.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Jak w 1-1, druga 1 ma minę na wspólnych polach. Wszystkie jej pozostałe pola są bezpieczne, bez względu na ich liczbę.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>Na polach wspólnych dla 1 i 2 jest najwyżej jedna mina. Dwójka ma jeszcze tylko jedno zakryte pole, więc tam jest jej druga mina.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Z powodu jedynki na wspólnych polach jest najwyżej jedna mina. Jeśli większa liczba potrzebuje całej reszty swoich pól, są tam miny.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Przy ścianie pole za dwójką to mina. Drugą minę dwójka dzieli z jedynką, więc pole za jedynką jest bezpieczne.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Większa liczba potrzebuje wszystkich własnych pól i jednego wspólnego z 1. Pole za 1 jest więc bezpieczne.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>To 1-2 z obu stron. Miny leżą przed obiema jedynkami, a pole przed 2 jest bezpieczne.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Każdy koniec to 1-2. Miny leżą przed obiema dwójkami, a pola przed jedynkami są bezpieczne.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Obie dwójki potrzebują jedynej miny jedynki, więc leży ona przed 1. Pola przed dwójkami są bezpieczne.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Odejmij znane miny od każdej liczby. Dwie dwójki, każda przy jednej fladze, to tak naprawdę 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Trójce przy jednej fladze brakuje tylko dwóch min. Obok 1 tworzy 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Za flagami kryją się też dłuższe wzory. Odejmij po jednej znanej minie od liczb 2-3-2, a zostanie 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Jedynka stoi we wnęce. Jedynka za nią potrzebuje miny z lewej lub prawej strony wnęki. Obie dotykają tej miny, więc pola z przodu są bezpieczne.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Dwie jedynki dzieli para zakrytych pól. Jedna z jedynek nie dotyka innych zakrytych, więc mina obu jest w tej parze, a reszta jest bezpieczna.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Dwie jedynki mają trzy wspólne pola. Jedna nie dotyka innych zakrytych pól, więc mina obu jest na tych trzech, a reszta jest bezpieczna.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>W narożniku każda 1 daje trójce najwyżej jedną minę. Trzecia jest w rogu, a pola za jedynkami są bezpieczne.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Przy zgadywaniu ryzyko bywa różne. Jedno z wielu zakrytych pól przy 1 to lepszy wybór niż jedno z niewielu przy 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Ta wnęka jest o pole głębsza. Wewnętrzna 1 dzieli minę z 1 za sobą, więc jej inne pola są bezpieczne.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 i 1 mają trzy wspólne pola. Dwójka ma tylko jedno własne: to mina, a drugą dzieli z 1. Inne pola jedynki są bezpieczne.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3 i 2 mają trzy wspólne pola. Trójka ma tylko jedno własne: to mina, a dwie dzieli z 2. Inne pola dwójki są bezpieczne.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4 i 2 mają trzy wspólne pola. Czwórka ma tylko dwa własne: to miny, a dwie dzieli z 2. Inne pola dwójki są bezpieczne.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2 we wnęce dzieli z 1 pola po bokach. Własne ma tylko jedno: to mina, a druga jest wspólna. Inne pola 1 są bezpieczne.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>W narożniku każda skrajna dwójka musi dzielić minę ze środkową. To już dwie miny, więc róg jest bezpieczny.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>Dwójka dotyka dwóch par pól, a jedynki dopuszczają w nich po jednej minie. Tyle więc ich jest, a inne pola jedynek są bezpieczne.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Para z jedną miną liczy się jak flaga. Odejmij takie miny od pobliskich liczb, a zostanie prostszy wzór.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>To, co liczba mówi o swoich polach, pomaga następnej. Idź od liczby do liczby, aż którejś zostaną wolne pola.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Pod koniec sprawdź, ile min zostało. Jeśli liczby potrzebują wszystkich, pola niedotykające liczb są bezpieczne.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Liczby mogą dopuszczać dwa układy, jeden z większą liczbą min. Liczba pozostałych min mówi, który jest prawdziwy.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Jedno z dwóch pól to mina i żadne inne nie zdradzi, które. Czekanie nic nie da, więc zgaduj od razu.</translation>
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
        <translation>&amp;Ułatwienia</translation>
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
        <source>No spare lives</source>
        <translation>Bez dodatkowych żyć</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>Wy&amp;niki</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>N&amp;auka</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>P&amp;lansza</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Z&amp;asady</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Otwórz i zapisz</translation>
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
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Odkrycie pola</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Odkrycie wokół liczby</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Sprawdzenie</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Postawienie flagi</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Cofnięcie</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Ponowienie</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Znak zapytania</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Zdjęcie flagi</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Trzeba zgadywać: poniżej 100 jest bezpiecznie</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Ryzyko miny w procentach</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Każde zakryte pole pokazuje ryzyko miny. Zielone z 0 jest bezpieczne, a ciemnoczerwone ze 100 to mina. Pomiędzy nimi ciemniejsze pole oznacza większe ryzyko. Znak ~ oznacza wartość szacunkową.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Wzór {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Ukryty {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Wnęka ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Trójkąt ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>Narożnik {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Pól w sam raz</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Pełna liczba</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Łańcuch</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Kombinacje</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Jej liczby sobie przeczą.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Jej liczby nie zgadzają się z liczbą min.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Ta pozycja jest niemożliwa</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Pozycja z nieznanymi minami</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Tu nie można odkrywać pól</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Możesz stawiać flagi, sprawdzać ryzyko i prosić o podpowiedź.</translation>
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
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Gra na czas</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Kliknięcie liczby odkrywa pola wokół niej</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Prawy przycisk zmienia flagę w &amp;znak zapytania</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Pauza po przejściu do innego okna</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Zachowuj &amp;historię gier i czasów</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Pokazuj &amp;animacje</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Liczby</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Kliknięcie liczby stawia &amp;flagi (osobne najlepsze czasy)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>Przy&amp;gaszaj ukończone liczby</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Dźwięk, gdy kliknięta liczba ma za mało lub za dużo flag</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Po grze</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Pokazuj &amp;3BV, tempo i efektywność przy każdym wyniku</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Po przegranej kliknięcie planszy zaczyna &amp;nową grę</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>Zapisuj &amp;każdą wygraną do pliku</translation>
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
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Rozmiar pola w pikselach:</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>&amp;Zmień…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>F&amp;older:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Folder na wygrane</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Twoja flaga jest tam błędna.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Flagi bez dowodu się nie liczą.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Obramowane: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>W kropki: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>W paski: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Miny w tym przypadku: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Bezpieczne w tym przypadku: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Niebezpieczne: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Bezpieczne: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Wskazane: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Grupa w paski, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>W przerywanych ramkach: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Wiersze od {top} do {bottom}, kolumny od {left} do {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>wiersz {row} kolumna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>i jeszcze %Ln pole</numerusform>
            <numerusform>i jeszcze %Ln pola</numerusform>
            <numerusform>i jeszcze %Ln pól</numerusform>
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
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Gdzie szukać</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Wokół pustego pola nie ma min.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>wtedy bez miny</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>wtedy %Ln mina</numerusform>
            <numerusform>wtedy %Ln miny</numerusform>
            <numerusform>wtedy %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>bez miny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>razem %Ln mina</numerusform>
            <numerusform>razem %Ln miny</numerusform>
            <numerusform>razem %Ln min</numerusform>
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
        <translation>co najmniej {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>najwyżej {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Każda obramowana liczba ma dokładnie tyle zakrytych pól, ile min.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Każda obramowana liczba określa, ile min ma jedna grupa z etykietą.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Pole z „!” jest więc miną.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Pola z „!” są więc minami.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Pole z ptaszkiem jest więc bezpieczne.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Pola z ptaszkiem są więc bezpieczne.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>jeśli mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>jeśli bez miny</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Załóżmy, że na tym polu jest mina. Co z tego wynika?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Załóżmy, że to pole jest bezpieczne. Co z tego wynika?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Ale wtedy na planszy byłoby za dużo min.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Ale wtedy na planszy byłoby za mało min.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Ale wtedy liczba {number} miałaby za dużo min.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Ale wtedy liczbie {number} zabrakłoby min.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Założenie nie może być prawdziwe.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Liczba {number} ma już %Ln minę.</numerusform>
            <numerusform>Liczba {number} ma już %Ln miny.</numerusform>
            <numerusform>Liczba {number} ma już %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Liczba {number} ma tylko %Ln zakryte pole.</numerusform>
            <numerusform>Liczba {number} ma tylko %Ln zakryte pola.</numerusform>
            <numerusform>Liczba {number} ma tylko %Ln zakrytych pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Liczbie {number} brakuje %Ln miny, a ma już tylko %Ln pole.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a ma już tylko %Ln pola.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a ma już tylko %Ln pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Liczbie {number} brakuje %Ln miny.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Liczba {number} potrzebuje %Ln miny.</numerusform>
            <numerusform>Liczba {number} potrzebuje %Ln min.</numerusform>
            <numerusform>Liczba {number} potrzebuje %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Liczbie {number} brakuje %Ln miny, a pola w kropki kryją {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Liczbie {number} brakuje %Ln miny, a pola w kropki kryją najwyżej {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją najwyżej {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją najwyżej {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Liczbie {number} brakuje %Ln miny, a pola w kropki kryją co najmniej {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją co najmniej {taken}.</numerusform>
            <numerusform>Liczbie {number} brakuje %Ln min, a pola w kropki kryją co najmniej {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Wszystkie miny są już znalezione.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Na całej planszy została %Ln mina.</numerusform>
            <numerusform>Na całej planszy zostały %Ln miny.</numerusform>
            <numerusform>Na całej planszy zostało %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Została %Ln mina, a pola w kropki kryją {taken}.</numerusform>
            <numerusform>Zostały %Ln miny, a pola w kropki kryją {taken}.</numerusform>
            <numerusform>Zostało %Ln min, a pola w kropki kryją {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Została %Ln mina, a pola w kropki kryją najwyżej {taken}.</numerusform>
            <numerusform>Zostały %Ln miny, a pola w kropki kryją najwyżej {taken}.</numerusform>
            <numerusform>Zostało %Ln min, a pola w kropki kryją najwyżej {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Została %Ln mina, a pola w kropki kryją co najmniej {taken}.</numerusform>
            <numerusform>Zostały %Ln miny, a pola w kropki kryją co najmniej {taken}.</numerusform>
            <numerusform>Zostało %Ln min, a pola w kropki kryją co najmniej {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Pola w paski kryją więc dokładnie {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Pola w paski kryją więc najwyżej {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Jej inne pola zmieszczą tylko {others}, więc te w paski kryją co najmniej {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>Przerywane ramki kryją %Ln minę, a liczba {number} dotyka {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją %Ln miny, a liczba {number} dotyka {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją %Ln min, a liczba {number} dotyka {inside} z nich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>Przerywane ramki kryją co najmniej %Ln minę, a liczba {number} może dotykać tylko {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją co najmniej %Ln miny, a liczba {number} może dotykać tylko {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją co najmniej %Ln min, a liczba {number} może dotykać tylko {inside} z nich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>Przerywane ramki kryją najwyżej %Ln minę, a liczba {number} musi dotykać {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją najwyżej %Ln miny, a liczba {number} musi dotykać {inside} z nich.</numerusform>
            <numerusform>Przerywane ramki kryją najwyżej %Ln min, a liczba {number} musi dotykać {inside} z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Pola w paski kryją więc co najmniej {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Pole w paski byłoby więc miną.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Pola w paski byłyby więc minami.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Pole w paski byłoby więc bezpieczne.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Pola w paski byłyby więc bezpieczne.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Tworzenie zadania…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Odpowiedz flagą</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Znajdź bezpieczne pole inne niż to z ptaszkiem.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Odkryj pole, które według liczb jest bezpieczne.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Znajdź pola 50/50</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Znajdź najlepszy strzał</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Co jest pewne?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Znajdź bezpieczne pole</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Znajdź minę</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nic nie jest bezpieczne. Odkryj jedno z pól, których żadna liczba nie rozstrzygnie.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nic nie jest bezpieczne. Odkryj pole o najmniejszym ryzyku miny.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Odkryj pole, które według liczb jest bezpieczne. Szczęśliwy traf się nie liczy.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Oznacz pole, na którym według liczb na pewno jest mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Odkryj pole, które według liczb jest bezpieczne, albo oznacz pewną minę. Szczęśliwy traf się nie liczy.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Twoja gra: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Ten ruch był na ślepo, choć liczby wskazywały inne, bezpieczne pole.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Ten ruch odkrył minę, którą zdradzały liczby.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Ten ruch opierał się na błędnej fladze. Została zdjęta.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Ten ruch zajął ci {time}. Znajdziesz go teraz szybciej?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Dobrze, z pomocą</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Nie tym razem</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Było bezpieczne pole.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Tak, ale jedna mina jest pewna. Oznacz ją.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Liczby dowodzą, że to pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Liczby dowodzą, że na tym polu jest mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Ryzyko miny wynosiło tam {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Obramowane pola mają równe ryzyko i żadne pole, które można jeszcze odkryć, ich nie rozróżni.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Każde zakryte pole pokazuje ryzyko miny. Najmniejsze jest obramowane.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Tu nic nie jest pewne. Każde zakryte pole pokazuje ryzyko miny.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Tej gry nie ma już w historii</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Nowy wyścig</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Wyścig zakończony remisem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln punkt 3BV</numerusform>
            <numerusform>%Ln punkty 3BV</numerusform>
            <numerusform>%Ln punktów 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Wygrywasz o {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Powtórka wygrywa o {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Ty</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Poza rankingiem: wybrano ziarno</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Poza rankingiem: użyto kodu planszy</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Poza rankingiem: zaczęto od początku</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Poza rankingiem: plansza grana dwa razy</translation>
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
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Poza rankingiem: pokazano ryzyko</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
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
        <source>unranked</source>
        <translation>poza rankingiem</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Trzeba było zgadywać i zabrakło szczęścia.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Był bezpieczny ruch</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>To był strzał, choć liczby wskazywały bezpieczne pole.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Odkryta znana mina</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Liczby wskazywały minę na odkrytym polu.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Odkryto pola wokół liczby, a jedna z jej flag była błędna.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>z importu</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>sumy kart</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>licznik flag</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Przyczyna</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Czas skorygowany</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Sprawdzenia</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Trafienia</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Ta plansza wymagała zbyt mało kliknięć jak na rankingi graczy, w których 3BV musi wynosić co najmniej {least}.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Każdy, kto wpisze to ziarno, dostanie tę samą planszę.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Cofnij usunięcie</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Nowe gry nie są zachowywane. Włącz historię w Ustawieniach.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Najlepsze czasy</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>Po&amp;stępy</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Gry</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Została %Ln gra do analizy.</numerusform>
            <numerusform>Zostały %Ln gry do analizy.</numerusform>
            <numerusform>Zostało %Ln gier do analizy.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Zagraj, a gra pojawi się tutaj.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Obejrzyj &amp;powtórkę</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Zacznij od początku</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>S&amp;ortuj według kolumny</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>I&amp;mportuj…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Eksportuj do CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Kontynuowana gra zostaje w rankingu. Obejrzenie jej lub zaczęcie od początku wyklucza ją z rankingu.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Wyeksportowano do {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Wyeksportowano do {name}; %Ln gra czeka na analizę.</numerusform>
            <numerusform>Wyeksportowano do {name}; %Ln gry czekają na analizę.</numerusform>
            <numerusform>Wyeksportowano do {name}; %Ln gier czeka na analizę.</numerusform>
        </translation>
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
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>Przywrócono %Ln grę.</numerusform>
            <numerusform>Przywrócono %Ln gry.</numerusform>
            <numerusform>Przywrócono %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>Żadna gra nie pasuje do tych filtrów.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Można to cofnąć aż do zamknięcia demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Ta gra jest już otwarta w oknie demine.</translation>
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
        <source>Best Times</source>
        <translation>Najlepsze czasy</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Najlepszy jest najniższy czas skorygowany, czyli twój czas × (2 − ocena). Ocena zaczyna się od 1, a obniżają ją sprawdzenia, trafienia i ułatwienia.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Zmień &amp;imię</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Kolejność</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Wyczyść tabelę…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Rekordy wg 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Wygraj na tej planszy bez podpowiedzi i cofania, a twój czas pojawi się tutaj.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Aby widzieć też gry z importu, zmień filtr „Rozegrane tutaj”.</translation>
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
        <source>Chart of your wins</source>
        <translation>Wykres twoich wygranych</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Najlepsza do tamtej pory</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Każda wygrana, dla której znana jest ta wartość, pojawi się tu jako kropka.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: od {first} do {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Strzałki w lewo i w prawo wybierają wygraną, a Enter otwiera powtórkę.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Gdy przegrasz, przyczyna przegranej zostanie tu policzona.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Ile czasu zajmuje ci użycie wzoru. Wybierz któryś, aby go poćwiczyć.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>W tych grach nie znaleziono jeszcze żadnego wzoru.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Jak często umyka ci dany wzór. Wybierz któryś, aby go poćwiczyć.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>W tych grach nie znaleziono przeoczonych wzorów.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Tylko wymuszonego strzału nie dało się uniknąć. Wybierz przyczynę, aby ją przeanalizować.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Graj na tej planszy bez podpowiedzi i cofania, a tutaj pojawi się wykres twoich postępów.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Gry z importu liczą się tu, jeśli są podpisane jednym z twoich imion.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Wartość na wykresie</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Twoje wygrane i ich trend</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Pokazano {shown} z {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Kliknij kropkę, aby obejrzeć tę grę.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Dlaczego przegrywasz</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Gdzie tracisz czas</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Co ci umyka</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Ile dzisiejszych gier udało się wygrać.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana czasu</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Połowa ostatnich wygranych była szybsza, a połowa wolniejsza.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Mediana 3BV/s</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Mediana efektywności</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Ile ostatnich gier w demine udało się wygrać z rzędu.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Najlepiej: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Te wartości porównują ostatnią %Ln grę z poprzednią.</numerusform>
            <numerusform>Te wartości porównują ostatnie %Ln gry z taką samą liczbą wcześniejszych.</numerusform>
            <numerusform>Te wartości porównują ostatnie %Ln gier z taką samą liczbą wcześniejszych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Po %Ln grze te liczby pokażą, jak zmienia się twoja gra.</numerusform>
            <numerusform>Po %Ln grach te liczby pokażą, jak zmienia się twoja gra.</numerusform>
            <numerusform>Po %Ln grach te liczby pokażą, jak zmienia się twoja gra.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} lepiej o {amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} gorzej o {amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Wygrane z rzędu</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Odsetek wygranych pomija gry z importu, gry z pomocą i wczesne restarty: gry, w których rozwiązano mniej niż {share} planszy, porzucone albo przegrane w ciągu {time}.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} z {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Okres</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Flagi</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Rozegrane tutaj lub z importu</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Wszystkie plansze</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Cały okres</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Z flagami lub bez</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dzisiaj</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Ostatni %Ln dzień</numerusform>
            <numerusform>Ostatnie %Ln dni</numerusform>
            <numerusform>Ostatnie %Ln dni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Ostatnia %Ln gra</numerusform>
            <numerusform>Ostatnie %Ln gry</numerusform>
            <numerusform>Ostatnie %Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Z flagami</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Rozegrane tutaj</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Wszystkie moje</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Z importu</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Wszyscy gracze</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>Tu lista się kończy</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analizowanie…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Analiza nie dotarła do tego ruchu</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Ruch {number} z {total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Prędkość</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Wygrana w {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Ta gra jest poza rankingiem, więc nie trafi do najlepszych czasów.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Komputer przegrał</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Komputer wygrał</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Pod tą flagą nie było karty</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>To była mina</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Masz ponad 21 punktów</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>To była karta</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Sprawdzenie flagi, pod którą nie ma karty, kończy grę.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Przy tych zasadach każda karta kończy grę.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Suma trafionych kart wynosi {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>To kończy grę bez względu na punkty. Aby przeżyć, sprawdzaj środkowym przyciskiem lub {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Pierwsza wygrana na tej planszy i czas do pobicia!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Wyrównujesz swój rekord.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Nowy rekord! O {gap} lepszy od poprzedniego.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2. miejsce: {gap} straty do rekordu.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3. miejsce: {gap} straty do rekordu.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}. miejsce: {gap} straty do rekordu.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>To {gap} straty do twojego rekordu.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Pierwsza wygrana na tej planszy, z oceną {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Nowy rekord według czasu i oceny! Twoja ocena to {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}. miejsce według czasu i oceny. Twoja ocena to {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Twoja ocena to {rating}.</translation>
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
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Tracisz życie: zostało %Ln</numerusform>
            <numerusform>Tracisz życie: zostały %Ln</numerusform>
            <numerusform>Tracisz życie: zostało %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Stopień: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Wymuszone strzały: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Wymuszone strzały: co najmniej {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Włącz „Uczciwie”</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Przy uczciwych zasadach ten ruch byłby bezpieczny.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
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
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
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
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Bez trafień</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Trafienia przy sprawdzaniu</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Dowolne trafienia</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Każda trafiona karta kończy grę.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Każda trafiona karta dodaje punkty. Powyżej 21 przegrywasz.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Uczciwie</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Automatyczne flagi</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln karta</numerusform>
            <numerusform>{width} × {height}, %Ln karty</numerusform>
            <numerusform>{width} × {height}, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Odkrycie karty kończy grę. W razie wątpliwości użyj „Sprawdź”: wtedy karta tylko dodaje punkty, do 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Dowolna logika</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Prosta logika</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Logika wzorów</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Trudna logika</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Piekielna logika</translation>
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
            <numerusform>%Ln dodatkowe życie</numerusform>
            <numerusform>%Ln dodatkowe życia</numerusform>
            <numerusform>%Ln dodatkowych żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Jedno pole bez miny</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Ziarno to liczba całkowita od 0 do {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Wpisz ziarno, np. 7 lub 7@3,3, albo wklej cały kod planszy.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>To ziarno zaczyna od pola poza planszą. Najpierw wybierz większą planszę.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Brakuje końca tego kodu planszy. Skopiuj go w całości i wklej ponownie.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Część tego kodu planszy została zmieniona. Skopiuj go ponownie ze źródła.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Ten kod planszy wymaga nowszej wersji demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Wyślij komuś ziarno lub kod planszy, a zagra na tej samej planszy.</translation>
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
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Kod planszy zawiera jej rozmiar i zasady. Dla ziarna zostaną użyte ustawienia „{rules}”.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Ta plansza nie ma ziarna</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Najpierw odkryj pole</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Zdradzają położenie min, więc po ich pokazaniu gra będzie poza rankingiem.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Kod planszy</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Ukryte, dopóki gra jest w rankingu</translation>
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
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Gra automatyczna</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Kliknij lub naciśnij dowolny klawisz, aby ją zatrzymać.</translation>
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
    <message>
        <source>Blackjack has no odds</source>
        <translation>Blackjack nie pokazuje ryzyka</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Układów kart jest zbyt wiele, by je policzyć. Użyj podpowiedzi.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Tworzenie planszy bez zgadywania…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Brak planszy bez zgadywania</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Zacznij od innego pola lub wybierz mniej min.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Graj na zwykłej planszy</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Nie znaleziono takiej planszy</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Jeśli zaczniesz od tego pola, najbliższy stopień to „{grade}”.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Wybierz ten stopień</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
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
        <extracomment>The direction, not what remains.</extracomment>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} do kolumny {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Wiersz {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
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
        <source>No number has a square left to open around it</source>
        <translation>Wokół żadnej liczby nie ma już pól do odkrycia</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} odczytuje pola wokół, {number} przechodzi do następnej nieukończonej liczby, a {status} odczytuje komunikat i liczniki.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Klawisz Tab prowadzi do tych przycisków: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Najniższe ryzyko: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Ryzyko włączone. Usłyszysz je przy każdym polu, a {key} odczytuje najniższe.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Ryzyko wyłączone</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nowa gra: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Cofnięto ruch</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Ponowiono ruch</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>Oznaczono flagą %Ln pole</numerusform>
            <numerusform>Oznaczono flagą %Ln pola</numerusform>
            <numerusform>Oznaczono flagą %Ln pól</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Flagi wokół tej liczby nie zgadzają się z nią</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Wznowiono grę</translation>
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
        <source>Flag mode on</source>
        <translation>Tryb flag włączony</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Tryb flag wyłączony</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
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
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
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
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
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
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>flaga</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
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
        <source>card {value}</source>
        <translation>karta {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>karta {truth}, błędnie oznaczona jako {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, w ramce podpowiedzi</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, użyta we wcześniejszym kroku</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, w paski</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, w kropki</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, najlepszy wybór</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, w tym przypadku bezpieczne</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, w tym przypadku mina</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, zagraj tutaj</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, dobra odpowiedź</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, zła odpowiedź</translation>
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
        <source>mine that was hit</source>
        <translation>trafiona mina</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mina, która zakończyła grę</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>trafiona karta {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>karta {value}, która zakończyła grę</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>błędna flaga, której sprawdzenie zakończyło grę</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, na pewno bezpieczne</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, na pewno niebezpieczne</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, ukończona</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>puste</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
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
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Podpowiedź wyklucza grę z rankingu</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Ma być {clue} · jest {claimed} · o {rest} za dużo</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Ma być {clue} · jest {claimed} · brakuje {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Tryb flag</translation>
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
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Pojawi się w najlepszych czasach przy tej i kolejnych wygranych.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Przytrzymaj {key}, by podejrzeć miny</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>To wyklucza grę z rankingu, więc krótkie naciśnięcie nic nie robi.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Od początku</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj znów</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Dodaj imię</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wybierz grę</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Nawet jeśli wygrasz, ten dzień nie wliczy się do serii.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Wygrana nie trafi do najlepszych czasów.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Naciśnij {key} ponownie, aby potwierdzić.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Gra będzie poza rankingiem</translation>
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
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Kliknij dowolne pole, aby je odkryć. Pierwsze jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Dotknij dowolnego pola, aby je odkryć. Pierwsze jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Poruszaj się strzałkami, a pola odkrywaj klawiszem {reveal}. Pierwsze jest bezpieczne.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Liczba mówi, ile min jest na ośmiu polach wokół niej.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Prawym przyciskiem oznacz minę flagą. Odkryj resztę pól, aby wygrać.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Przytrzymaj pole, aby oznaczyć minę flagą. Odkryj resztę, aby wygrać.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Klawiszem {flag} oznacz minę flagą. Odkryj resztę pól, aby wygrać.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Gdy liczba ma wszystkie flagi, kliknij ją, aby odkryć pola wokół niej.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Gdy liczba ma wszystkie flagi, dotknij jej, aby odkryć pola wokół niej.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Gdy liczba ma wszystkie flagi, naciśnij na niej {reveal}, aby odkryć pola wokół.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Prawym przyciskiem oznacz wartość karty.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Przytrzymaj kartę, by oznaczyć jej wartość.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Klawiszami {first}–{last} oznacz wartość karty.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Wahasz się? Sprawdź środkowym przyciskiem.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Wahasz się? Przytrzymaj i wybierz „Sprawdź”.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Wahasz się? Sprawdź pole klawiszem {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Tryb flag jest włączony, więc stawiasz flagi, zamiast odkrywać pola.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Ta plansza zaczyna się od wskazanego pola.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Karty o wartości {value}: oznaczono lub odkryto {claimed}, ale talia ma tylko {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Karty o wartości {value}: oznaczono lub odkryto {claimed} z {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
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
        <extracomment>Seconds.</extracomment>
        <translation>{number}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Liczby potwierdzały tę flagę</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Według liczb było tu bezpiecznie</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>Liczby wskazywały tu kartę</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Liczby wskazywały tu minę</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Szczęśliwie postawiona flaga</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Liczby wskazywały błędną flagę</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Strzał mimo bezpiecznego pola</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Ryzyko {chance}, a było bezpieczne pole</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Strzał pod ochroną zasad</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Zgadywanie</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Trzeba było zgadywać</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>Była dobra, ale nie znaleziono na to dowodu.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Była poprawna, ale ryzyko miny wynosiło tylko {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Była błędna, ale nie znaleziono na to dowodu.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>To pole było bezpieczne, choć ryzyko miny wynosiło {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>To był rzut monetą, którego żadna liczba nie mogła rozstrzygnąć.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Żadne pole nie było na pewno bezpieczne, trzeba było zgadywać.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Ryzyko miny wynosiło {chance}, a na wskazanym polu {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Ryzyko miny wynosiło {chance}. Żadne pole nie było bezpieczniejsze.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Flagi w kropki nie miały dowodu.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Flaga w kropki nie miała dowodu.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Dowód: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Dlaczego</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>To był pierwszy ruch, więc nie dało się tego przewidzieć.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Liczby wskazywały tu kartę.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Liczby wskazywały tu minę.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Liczby pokazywały, że flaga jest błędna.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Flaga obok tej liczby była błędna.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Brak dowodu na ten ruch i na bezpieczne pole.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Brak dowodu. Pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Brak dowodu na flagę obok tej liczby.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Flaga nie miała dowodu, a ryzyko wynosiło {chance}. Pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Flaga obok tej liczby nie miała dowodu, a ryzyko miny wynosiło {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Ryzyko miny wynosiło {chance}. Pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Ryzyko miny wynosiło {chance}. Inne pole było bezpieczne.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Podgląd lub cofnięcie unieruchomiło tę minę.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Ryzyko miny wynosiło {chance}. Nie znaleziono bezpiecznego pola.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Trzeba było zgadywać, a bezpieczniejszego pola nie było. Ryzyko miny: {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Trzeba było zgadywać. Ryzyko miny: tu {chance}, na najbezpieczniejszym polu {best}.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>ryzyko</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>około {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Nie wszystkie te flagi mogły być poprawne</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Pewne ruchy</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>Strzały nie do uniknięcia</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Zgadywanie mimo bezpiecznego pola</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Odkryte miny wskazane przez liczby</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Błędne flagi</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Szczęśliwe flagi</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>Pierwszy ruch i inne bez oceny</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Ruchy bez analizy</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Strzały, gdy nie znaleziono bezpiecznego pola</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Odkryte karty, które wskazywały liczby</translation>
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
