<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Informazioni su demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Campo minato con suggerimenti, replay e un gioco di Blackjack.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Software libero con licenza MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Realizzato con Qt {version}, con licenza LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Dov’è finito il tempo</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Nessuna lunga attesa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic sprecato</numerusform>
            <numerusform>%Ln clic sprecati</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Prossimo clic sprecato ({number} di {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (sfuggito)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Un’attesa di {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Non ha cambiato nulla.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>È servito per una bandiera poi tolta.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Un clic sprecato</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Ritmo: 3BV risolto</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Confronta con un’altra partita</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Il tuo record</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Il tuo 2º tempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln mossa</numerusform>
            <numerusform>%Ln mosse</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Ogni mina è una carta da 1 a 10, e un numero è la somma delle carte intorno.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Azzardi</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logica</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Primo clic</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Se colpisci una carta</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>La logica può essere semplice o difficile, come capita.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Non serve mai più di un numero alla volta.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Alcuni punti richiedono due numeri insieme, ma non di più.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Uno o due punti richiedono almeno tre numeri, o il totale delle mine.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Tre o più punti richiedono almeno tre numeri, o il totale delle mine.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Apre un’area</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>La prima casella e tutte quelle intorno sono sicure.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Solo la prima casella è sicura, come nella classifica mondiale.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Le mine sono disposte a caso, quindi a volte dovrai azzardare.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Se non si può dedurre nessuna casella sicura, il tuo azzardo riesce sempre.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Le carte sono disposte a caso, quindi a volte dovrai azzardare.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Ogni campo si risolve con la sola logica, fin dal primo clic.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vite extra</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Meno vite extra</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Più vite extra</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Puoi colpire %Ln mina e continuare a giocare.</numerusform>
            <numerusform>Puoi colpire %Ln mine e continuare a giocare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>La partita finisce alla prima mina che colpisci.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizza…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Mai giocato</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Record {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Mai vinto</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Prima volta?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Fai una partita guidata</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Basta un minuto</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Poi: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln errore da rivedere</numerusform>
            <numerusform>%Ln errori da rivedere</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} delle lezioni</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lezioni ed esercizi</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Vai a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vai a destra</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Vai su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Vai giù</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Tenta</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Bandiera di valore {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Sbircia (tieni premuto)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>&amp;Ricomincia questo campo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Vai a inizio riga</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Vai a fine riga</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Vai su di una pagina</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Vai giù di una pagina</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Apri una casella, o quelle intorno a un numero</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Metti o togli una bandiera</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Metti o togli un punto interrogativo</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Apri intorno a un numero (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Numero incompleto successivo</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Numero incompleto precedente</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Leggi le caselle vicine</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Leggi la riga</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Leggi i contatori</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>Scegli una par&amp;tita</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Campo de&amp;l giorno</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Personalizza…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>Torna alla partita in s&amp;ospeso</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Se&amp;me e codice del campo…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferenze…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Rifai</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Suggerimento</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Probabilità</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilità (non nel blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Gioco automatico</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>Sb&amp;ircia le mine</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>So&amp;mme delle carte</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lezioni</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Allenamento</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;I tuoi errori</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Prima partita guidata</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>Tempi &amp;migliori</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Progressi</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>P&amp;artite</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importa partite…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Salvataggio rapido</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Caricamento rapi&amp;do</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>&amp;Incolla campo</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>Statistiche a &amp;fianco</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Vai all’inizio</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Modalità &amp;bandiera</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>&amp;Conteggio bandiere</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Guarda il replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Ana&amp;lisi</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Sal&amp;va con nome…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Dimensione &amp;normale</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>&amp;Adatta alla finestra</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>Finestra &amp;compatta</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>Mostra l’&amp;orologio</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Informazioni su demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Riproduci o metti in pausa</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Azzardo o errore successivo</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Azzardo o errore precedente</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più lento</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Mostra la prova</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>Partita &amp;successiva</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Pa&amp;rtita precedente</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Chiudi il replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Partita personalizzata</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Larghezza:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altezza:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mine:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Percentuale di mine:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>In questo campo c’è posto per %Ln mina.</numerusform>
            <numerusform>In questo campo c’è posto per %Ln mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Un campo deve avere almeno due caselle.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regole:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vite extra:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Campo del giorno</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Campo del {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Vinci al primo tentativo, senza aiuti, per allungare la serie.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Puoi ancora giocarlo, ma non conta per la serie.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Vinto in {time}, ma non nel suo giorno.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Vinto a un tentativo successivo.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Il primo tentativo non è finito.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln giorno di fila</numerusform>
            <numerusform>%Ln giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ancora nessuna serie</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Massima: %Ln giorno</numerusform>
            <numerusform>Massima: %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Vinto. Domani un altro</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Risultato copiato</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Incollalo in un messaggio. Non svela nulla del campo.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Perso dopo {time}, con il campo aperto per {share}.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Vinto al primo tentativo, in {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Vinto con aiuti, in {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Ogni giorno il campo è lo stesso per tutti, e non serve mai azzardare. I campi crescono dal lunedì alla domenica.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>Qualcosa è andato storto in demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>La partita è salvata e puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>I dettagli sono in {path}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Scegli le statistiche</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Alcuni di questi valori svelerebbero il campo, quindi compaiono solo a fine partita.</translation>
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
        <translation>3BV risolto</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Il tempo dall’apertura della prima casella.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tempo stimato</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Il tempo che servirebbe per tutto il campo allo stesso ritmo.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Il minimo di clic per ripulire questo campo senza bandiere.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>La tua velocità: quanti dei clic necessari fai ogni secondo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficienza</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>I clic necessari senza bandiere, divisi per quelli che hai fatto.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Tutti i tuoi clic, anche quelli senza effetto.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Clic/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Quanti clic hai fatto ogni secondo, utili o no.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clic sinistri</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>I tuoi clic per aprire una casella.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clic destri</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>I tuoi clic per mettere o togliere una bandiera.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>I tuoi clic su un numero per aprire le caselle intorno.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>La quota dei tuoi clic che sono stati utili: hanno aperto caselle o segnato una mina.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Resa</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>L’efficienza che avresti senza i clic inutili.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Circa il minimo di clic per ripulire questo campo con le bandiere, conoscendo ogni mina.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi umano</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Circa il minimo di clic per ripulire questo campo con le bandiere, partendo dalle aree vuote come fa una persona.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Un indice di velocità con la stessa scala per Principiante, Intermedio ed Esperto.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Il tempo diviso per la velocità, così contano entrambi; più è basso, meglio è.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Quanto si è mosso il puntatore sul campo, contando 16 per casella.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>La probabilità di superare tutti i tuoi azzardi: 100% se non ne hai fatti, 0% se hai preso una mina.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Senza bandiere</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Indica se hai giocato senza segnare alcuna mina.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Le aree vuote del campo, ognuna delle quali si apre con un clic.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Isole</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>I gruppi di numeri che non toccano alcuna area vuota.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>La partita è finita. Il salvataggio precedente resta com’era.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non salvata</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Non c’è ancora nulla da caricare</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Usa Salvataggio rapido durante una partita, e Caricamento rapido la riprenderà.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partita salvata</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Apri una partita</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Partite, replay e campi</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Contenuto trascinato illeggibile</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Salva la partita con nome</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Contenuto incollato illeggibile</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Impossibile salvare {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Partite di demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Replay EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Campi MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Campi in formato testo</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Lettura in corso…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Salva comunque</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Se salvi questa partita in un file, andrà fuori classifica.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Il file rivela dove sono le mine. Non ti serve per continuare più tardi: demine salva la partita automaticamente.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Impossibile aprire {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Non è una partita di demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Il file proviene da una versione più recente di demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Il file è danneggiato: «{fact}» manca o è errato.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Il file è incompleto o danneggiato alla riga {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Il file è danneggiato: i dati hanno troppi livelli annidati.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Il file supera {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Il file contiene più di {fact} mosse.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Le sue mosse modificano più di {fact} caselle.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine non può scrivere file «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Non è una partita, un replay o un campo in un formato noto.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Usa una versione sconosciuta del formato {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Il file è incompleto: manca la parte finale.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Il suo campo ha dimensioni o mine impossibili.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>La partita usa regole che demine non ha.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>La riga {fact} ha un carattere che non indica una casella.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>La riga {fact} può essere un titolo o una fila di caselle. Toglila o correggila.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Gli spazi alla riga {fact} possono essere caselle o separatori. Scrivi le caselle vuote come punti.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Mostra i numeri di una partita ma non le mine, quindi demine non può aprirlo.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Non dice quante mine ci sono. Aggiungi una riga come «mines: 10».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Questo seme funziona solo in Mines di Simon Tatham. Copia invece da lì l’ID della partita.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Contiene solo un campo, senza mosse.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Questa partita salvata non è finita. Aprila per continuare.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Il campo non ha ancora mine. Prima apri una casella.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Questa partita non può stare in un file «{fact}». Scegli un altro tipo.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Non hai il permesso di usarlo.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Cartella personale non trovata. Puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Il disco è pieno o di sola lettura. Puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>File di un demine più recente</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Questa versione non può usare {name} e lo ha lasciato com’era.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>È stato conservato con il nome {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Impossibile salvare la partita</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Partite recuperate: {kept}. Le più recenti potrebbero mancare.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Partite recuperate: {kept}. Partite mancanti: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Il file è danneggiato: le mosse sono illeggibili.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La riga {fact} non è lunga quanto le altre.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Le mosse non portano al risultato registrato.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Alla riga {fact} inizia un secondo campo. Aprine uno alla volta.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Il file o la cartella non esiste.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>È una cartella.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Il disco è di sola lettura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Il disco è pieno.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine non può salvare</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Un altro programma sta usando {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Controllo della cronologia in corso</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Riprova tra poco.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>File danneggiato</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Messaggio del sistema: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>La cronologia è stata riparata</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Non ancora salvato</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Non hai partite in sospeso</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Libera</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Di base</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Schemi</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Infernale</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Prima una casella più facile</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Hai ripulito il campo</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Le mosse sono tutte qui. Ora fai una partita vera, o scopri nelle lezioni che altro dicono i numeri.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Partita vera</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Prima lezione</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Ora finisci il campo</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Metti le bandiere sulle mine indicate dai numeri e apri il resto. Qui non puoi perdere.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Attenzione, è una mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Lì non serve una bandiera</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Apri una casella</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Alcune caselle nascondono mine. Apri tutte le altre per vincere.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Segna una mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Un numero conta le mine nelle otto caselle intorno. L’1 evidenziato tocca una sola casella coperta: è la sua mina.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Apri una casella sicura</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>L’1 evidenziato ha già la sua mina, sotto la bandiera. L’altra casella coperta che tocca è quindi sicura.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Aprine tante insieme</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Anche questo 1 tocca la bandiera, quindi le sue altre caselle sono sicure. La mossa «apri intorno» le apre tutte.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Il numero evidenziato ha tutte le sue bandiere, quindi le altre caselle intorno sono sicure.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Al numero evidenziato servono tutte le caselle coperte intorno per le sue mine.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Premi {key} sul numero evidenziato.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Premi {key} sulla casella indicata.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Tocca il numero evidenziato.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Tieni premuta la casella indicata.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Tocca la casella indicata.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Fai clic sul numero evidenziato.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Fai clic con entrambi i tasti sul numero evidenziato.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Fai clic destro sulla casella indicata.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Fai clic sulla casella indicata.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Premi {key} per mettere una bandiera.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Tieni premuta una casella per mettere una bandiera.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Fai clic su una casella per mettere una bandiera.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Fai clic destro per mettere una bandiera.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Tasti per muoverti: {left}, {right}, {up}, {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Da aprire</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carta</numerusform>
            <numerusform>%Ln carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mina</numerusform>
            <numerusform>%Ln mine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln bandiera</numerusform>
            <numerusform>%Ln bandiere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Apri tutte le caselle senza mina</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Fai clic su una casella per aprirla. La prima è sempre sicura. Un numero indica quante mine ci sono nelle otto caselle intorno, e una casella vuota non ne ha nessuna intorno. Vinci quando tutte le caselle sicure sono aperte.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>L’1 in alto tocca una sola casella coperta, quindi la sua mina è lì. Mettici una bandiera con il clic destro, oppure attiva la Modalità bandiera e fai clic. Su uno schermo tattile, tienici premuto il dito.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Apri le caselle intorno a un numero</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Quando tutte le mine intorno a un numero hanno la bandiera, fai clic sul numero per aprire le altre caselle intorno. Puoi usare anche il pulsante centrale o i due pulsanti insieme. Chi punta alla velocità lo chiama «chord».</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Se apri una mina, la partita finisce</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Il campo mostra allora tutte le mine e barra le bandiere errate. Il clic su un numero si fida delle tue bandiere, quindi con una bandiera errata può aprire una mina.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Se ti blocchi</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>«Suggerimento» mostra prima dove guardare, poi spiega la mossa passo per passo. Nel menu «Impara» trovi una prima partita guidata, brevi lezioni ed esercizi tratti dai tuoi errori.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Giocare con un lettore di schermo</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Su un campo normale a volte bisogna azzardare. Con le regole eque, un azzardo riesce sempre quando non si può dedurre nessuna casella sicura, e lo stesso vale per un testa o croce che nulla potrebbe mai risolvere. Ogni altro azzardo resta un rischio, e una mina indicata dai numeri è sempre una mina.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Ogni campo si risolve con i suoi numeri. Puoi anche scegliere quanto è difficile la logica, da un numero alla volta fino a punti che ne richiedono tre o più. Ognuna di queste regole ha i suoi tempi migliori.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Continua dopo aver colpito una mina</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Quando scegli una partita puoi aggiungere vite extra. Ogni mina che colpisci ne costa una. Quando le hai finite, la mina successiva fa finire la partita.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Una mina a cui sopravvivi resta visibile</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Non serve metterci una bandiera. Vale come bandiera per il contatore delle mine e quando apri le caselle intorno a un numero.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Le mine sono carte da gioco</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Ogni carta vale da 1 a 10. Come in un vero mazzo, le carte da 10 sono il quadruplo di quelle di ogni altro valore. Un numero è la somma delle carte intorno. Vinci aprendo tutte le caselle senza carta.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Segna una carta con il suo valore</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Fai clic destro su una carta coperta e scegli il valore, oppure puntala e digita il valore (0 per 10). Quando la somma delle bandiere intorno a un numero è pari al numero, fai clic su di esso per aprire le altre caselle intorno.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Nel dubbio, tenta</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Per tentare, fai clic su una casella coperta con il pulsante centrale o premi G. Se avevi ragione compare una spunta: la casella senza bandiera era sicura, o la bandiera aveva il valore della carta. Se hai messo una bandiera su una casella che si rivela sicura, perdi.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Colpire una carta</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Colpisci una carta quando la apri o quando sbagli un tentativo su di essa. Se quel colpo è ammesso, il valore della carta si aggiunge ai tuoi punti e continui, a meno che non superi 21. Scegli tu quali colpi sono ammessi:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Quali partite contano per i tempi migliori</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Contano solo le partite in classifica. Una partita va fuori classifica se usi Annulla, un suggerimento, le probabilità, Sbircia o il Gioco automatico. Lo stesso vale se la ricominci, la carichi o la avvii da un seme o da un codice del campo. In quel caso ha una cornice blu e un’etichetta che spiega il motivo. La pausa la lascia in classifica.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>Il 3BV di un campo è il minimo di clic che serve a risolverlo senza bandiere. Il 3BV al secondo permette di confrontare la tua velocità su campi facili e difficili. L’efficienza è il 3BV che hai risolto diviso per i clic che hai fatto.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Potevi saperlo?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Dopo una partita, scegli Analisi per vedere cosa indicavano i numeri a ogni mossa. I segni sulla barra sono i tuoi azzardi ed errori. Scegli Gioca da qui per riprovare da qualsiasi mossa, in una partita fuori classifica.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Le vittorie a Blackjack sono ordinate per tempo compensato, cioè il tuo tempo × (2 − voto). Il voto parte da 1 e cala a ogni tentativo, colpo e punto. È più basso anche se ammetti più tipi di colpo, o se giochi con le Somme delle carte o il Conteggio bandiere.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Segna le mine</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Meno azzardi</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Le frecce leggono ogni casella, {reveal} la apre e {flag} ci mette una bandiera. {around} legge le caselle intorno, {number} va al numero incompleto successivo e {status} legge il messaggio e i contatori. Ogni volta che premi {hint} senti un’altra parte del suggerimento, con righe e colonne. Il tasto Tab porta ai pulsanti sotto il campo. {row} legge tutta la riga.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV ed efficienza</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Il voto nel Blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Inizia da qui</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>La prima casella che apri è sempre sicura.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Questo azzardo è sicuro</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Non si può dedurre nulla di sicuro, quindi le regole eque ti proteggono. Apri la casella indicata.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Devi azzardare una mossa</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>La casella indicata è la scelta migliore. Probabilità di mina: {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>La casella indicata è la migliore per vincere, anche se il rischio è {chance} e il minimo è {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Nessuna casella sicura trovata</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>La casella indicata è una buona scelta. Probabilità di mina: circa {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>La casella indicata sembra quella dove una carta è meno probabile.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Ogni casella accanto a una casella vuota è sicura.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Le carte note intorno al numero evidenziato danno già {number}.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Contare le carte</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Un numero</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Più numeri</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>I numeri nell’area illuminata mostrano che una bandiera è errata.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>I numeri nell’area illuminata portano a una casella sicura. La trovi?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>I numeri nell’area illuminata svelano una carta. La trovi?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>I numeri nell’area illuminata svelano una mina. La trovi?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Confronta le carte rimaste con le caselle coperte.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Confronta le mine rimaste con le caselle coperte.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Confronta ciò che serve ai numeri evidenziati con le mine rimaste in tutto il campo.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Togli le mine note dai numeri evidenziati, poi confronta ciò che resta.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Confronta i numeri evidenziati. Quali caselle coperte hanno in comune?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Le carte intorno al numero evidenziato non possono dare {number} in altro modo.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Altrimenti i numeri evidenziati non tornerebbero con le carte rimaste.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Altrimenti i numeri evidenziati non tornerebbero con le mine rimaste.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Altrimenti il campo avrebbe troppe o troppo poche carte.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Altrimenti il campo avrebbe troppe o troppo poche mine.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Altrimenti il numero evidenziato non tornerebbe.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Altrimenti i numeri evidenziati non tornerebbero tutti.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>La casella indicata è sicura.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>La casella indicata è una mina.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>La carta indicata vale {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>La bandiera indicata ha il valore errato.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>La casella indicata è una carta.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Segna {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Togli bandiera</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Metti bandiere</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Metti bandiera</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Tenta</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Togli e apri</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Aprile</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aprila</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Esercitati</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Importa partite</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>Mostra i &amp;progressi</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Aggiungi alla cronologia i replay di altri programmi. Sceglili qui o trascinali su questa finestra. Nessuna partita viene aggiunta due volte.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Scegli una cartella…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Scegli &amp;file…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Rimuovi…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Partite e replay</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Ricerca dei file…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>File letti: {done} di {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Rimuovi</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Rimuovere %Ln partita importata dalla cronologia?</numerusform>
            <numerusform>Rimuovere %Ln partite importate dalla cronologia?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>I file restano come sono, quindi potrai importarli di nuovo.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Puoi chiudere questa finestra e giocare. L’importazione continua.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>L’importazione è stata interrotta. Ripetila per aggiungere il resto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln duplicato ignorato.</numerusform>
            <numerusform>%Ln duplicati ignorati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln file escluso.</numerusform>
            <numerusform>%Ln file esclusi.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Nessuna nuova partita importata.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln partita importata.</numerusform>
            <numerusform>%Ln partite importate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;I tuoi nomi</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Spunta i nomi con cui hai giocato. Quelle partite conteranno nei tuoi progressi.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(senza nome)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Esclusi</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Da questi file non è stata importata alcuna partita. Non sono stati modificati.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>File</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>I&amp;mportazioni</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Rimuovi un’importazione per togliere le sue partite dalla cronologia.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>La vittoria non è stata salvata su file</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Dove valgono i tasti</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Cambia tasto</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Aggiungi tasto</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Rimuovi tasti</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Premi il nuovo tasto per «{action}», o Esc per annullare.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} serve per spostarsi nella finestra. Scegli un altro tasto.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} è già il tasto di «{action}». Prima rimuovilo da lì.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Ripristina &amp;tutto</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Aprire, segnare, aprire intorno</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>La tua prima partita</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Azzera i progressi…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nulla da ripassare, ma puoi allenarti.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Ripassa ciò che hai imparato.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Allenamento</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln esercizio dalle tue partite.</numerusform>
            <numerusform>%Ln esercizi dalle tue partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Ciò che ti sfugge in partita torna qui come esercizio.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Azzerare i progressi?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Lezioni, risposte e livello saranno cancellati per sempre. Le partite e i tempi migliori restano.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Prossima lezione. Ne hai fatte {done} su {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Inizia qui. Una lezione dura un minuto.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Il tuo livello: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Su 100 situazioni a livello Esperto in cui un numero non basta, è all’incirca quante ne risolveresti.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>È ora di ripassare %Ln schema.</numerusform>
            <numerusform>È ora di ripassare %Ln schemi.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>finita</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>iniziata</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} di successi</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>di solito {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done} su {total} fatti</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Testa o croce</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Il rischio minore</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Nulla è sicuro</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Da una tua partita</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Un numero</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Due numeri</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>File di numeri</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Schemi dietro le bandiere</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buchi</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangoli</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Angoli</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Catene</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Le ultime mine</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Quando bisogna azzardare</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Sono stati ripristinati da una copia. Le ultime risposte potrebbero mancare.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Non c’era una copia, quindi si riparte da zero.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>I progressi erano danneggiati</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} giusti su {total}</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>Giusti senza aiuti: {right} su {total}</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lezione finita</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Altri esercizi</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>L’idea</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Se un numero tocca solo tante caselle coperte quante ne indica, sono tutte mine. Una casella con bandiera vale come coperta.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Quando un numero ha tutte le sue mine, ogni altra casella che tocca è sicura.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Un 1 tocca solo due caselle coperte. L’1 accanto tocca quelle e una terza. La loro mina è nella coppia, quindi la terza è sicura.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Come nell’1-1, il secondo 1 ha la sua mina nelle caselle in comune. Tutte le sue altre caselle sono sicure, anche se sono tante.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>Le caselle in comune tra l’1 e il 2 hanno al massimo una mina. Il 2 ha solo un’altra casella coperta: lì c’è la sua seconda mina.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Per via dell’1, le caselle in comune hanno al massimo una mina. Se allora al numero maggiore servono tutte le sue altre caselle, sono mine.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Lungo un muro, la casella oltre il 2 è una mina. L’altra mina del 2 tocca anche l’1, quindi la casella oltre l’1 è sicura.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Al numero maggiore servono una casella in comune con l’1 e tutte le sue altre. Quindi la casella oltre l’1 è sicura.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>È un 1-2 da entrambi i lati. Le mine sono davanti ai due 1, e la casella davanti al 2 è sicura.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Ogni estremo è un 1-2. Le mine sono davanti ai due 2, e le caselle davanti agli 1 sono sicure.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>A entrambi i 2 serve l’unica mina dell’1, che è quindi davanti all’1. Le caselle davanti ai 2 sono sicure.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Togli le mine note da ogni numero. Due 2 che toccano una bandiera ciascuno sono in realtà un 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>A un 3 che tocca una bandiera mancano solo due mine. Accanto a un 1, forma un 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Le bandiere nascondono anche schemi lunghi. Togli una mina nota da ogni numero di un 2-3-2 e resta un 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>C’è un 1 in un buco del muro. All’1 dietro serve una mina a un lato del buco. Entrambi toccano quella mina, quindi le caselle davanti sono sicure.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Tra due 1 c’è una coppia di caselle coperte. Uno dei due non ne tocca altre, quindi la mina di entrambi è nella coppia, e il resto è sicuro.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Due 1 hanno tre caselle in comune. Uno non tocca altre caselle coperte, quindi la mina di entrambi è tra quelle tre, e il resto è sicuro.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>In un angolo, ogni 1 può dare al 3 al massimo una mina. La terza è nell’angolo, e le caselle oltre gli 1 sono sicure.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Certi azzardi sono meno rischiosi di altri. Meglio una tra molte caselle coperte accanto a un 1 che una tra poche accanto a un 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Questo buco è più profondo di una casella. L’1 interno condivide la mina con l’1 dietro, quindi le sue altre caselle sono sicure.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 e un 1 condividono tre caselle. Il 2 ne ha solo un’altra: gli servono quella e la mina dell’1. Le altre dell’1 sono sicure.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 3 e un 2 condividono tre caselle. Il 3 ne ha solo un’altra: gli servono quella e le due mine del 2. Le altre del 2 sono sicure.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 4 e un 2 condividono tre caselle. Il 4 ne ha solo altre due: gli servono quelle e le due mine del 2. Le altre del 2 sono sicure.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 in un buco condivide i due lati con un 1. Gli servono la sua unica altra casella e la mina dell’1. Le altre dell’1 sono sicure.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>In un angolo, ogni 2 esterno deve avere una mina accanto al 2 centrale. Sono già due, quindi l’angolo è sicuro.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>Il 2 tocca due coppie, e un 1 limita ciascuna a una mina. Ogni coppia ne ha quindi una, e le altre caselle degli 1 sono sicure.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Una coppia che ha di certo una mina vale come una bandiera. Togli queste mine dai numeri vicini e resta uno schema più semplice.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Ciò che un numero dice delle sue caselle aiuta il successivo. Prosegui di numero in numero, finché uno non ha caselle in più.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Verso la fine, guarda quante mine restano. Se servono tutte ai numeri, ogni casella che non tocca un numero è sicura.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>A volte i numeri ammettono due soluzioni, una con più mine. Il totale delle mine rimaste dice quale è vera.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Una di due caselle è una mina, e nessun’altra potrà mai dire quale. Aspettare non serve: azzarda subito.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Aiuti</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Guida</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Nessuna vita extra</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>P&amp;unteggi</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;Impara</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Campo</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Re&amp;gole</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Apri e salva</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Apertura intorno</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Tentativo</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Bandiera messa</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Rifai</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Punto interrogativo</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Bandiera tolta</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Azzardo inevitabile: sotto 100 è sicuro</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Probabilità di mina, in percentuale</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Ogni casella coperta mostra la sua probabilità di mina. Il verde con 0 è sicuro, il rosso scuro con 100 è una mina. Nel mezzo, più la casella è scura più è rischiosa. Il segno ~ indica una stima.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Lo schema {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Un {name} ridotto</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Un buco ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Un triangolo ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>L’angolo {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Caselle contate</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Un numero completo</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Una catena</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Contare le mine</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Combinazioni</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Valore della bandiera</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tenta</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>I suoi numeri si contraddicono.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>I suoi numeri non tornano con il totale delle mine.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Questa posizione è impossibile</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Posizione con mine sconosciute</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Qui non si aprono caselle</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Puoi mettere bandiere, vedere le probabilità e chiedere un suggerimento.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Clic su un numero per aprire le caselle intorno</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Clic destro su una bandiera per farne un punto &amp;interrogativo</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>Metti in &amp;pausa quando passi a un’altra finestra</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Tieni la c&amp;ronologia di partite e tempi</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Mostra le &amp;animazioni</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeri</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Clic su un numero per segnarne le &amp;mine (tempi a parte)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>Att&amp;enua i numeri completati</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Bip se il numero cliccato ha troppe o troppo poche bandiere</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Dopo una partita</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Mostra &amp;3BV, velocità ed efficienza con ogni risultato</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Dopo una sconfitta, un clic sul campo avvia una &amp;nuova partita</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Salva ogni vittoria su file</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>&amp;Scambia i pulsanti sinistro e destro</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Lato delle caselle in pixel:</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>C&amp;ambia…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Cartella:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Cartella per le vittorie</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Quella bandiera è errata.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Le bandiere non provate non contano.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Evidenziato: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>A puntini: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>A righe: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Mine in questo caso: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Sicure in questo caso: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Non sicure: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Sicure: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Indicate: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Gruppo a righe, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>Nei riquadri tratteggiati: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Righe da {top} a {bottom}, colonne da {left} a {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>riga {row} colonna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>e ancora %Ln casella</numerusform>
            <numerusform>e altre %Ln caselle</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Passo {step} di {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dove guardare</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Mostra la risposta</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Una casella vuota non ha mine intorno.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>allora sicura</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>allora %Ln mina</numerusform>
            <numerusform>allora %Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>sicura</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>%Ln mina in tutto</numerusform>
            <numerusform>%Ln mine in tutto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mina</numerusform>
            <numerusform>%Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>almeno {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>max {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Ogni numero evidenziato tocca tante caselle coperte quante mine gli servono.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Ogni numero evidenziato conta le mine di un gruppo con etichetta.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Quindi la casella con «!» è una mina.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Quindi le caselle con «!» sono mine.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Quindi la casella spuntata è sicura.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Quindi le caselle spuntate sono sicure.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>se è una mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>se è sicura</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Supponi che questa casella sia una mina. Che succederebbe?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Supponi che questa casella sia sicura. Che succederebbe?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Ma allora il campo avrebbe troppe mine.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Ma allora il campo avrebbe troppo poche mine.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Ma allora questo {number} toccherebbe troppe mine.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Ma allora questo {number} non avrebbe tutte le sue mine.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>L’ipotesi non può essere vera.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Questo {number} tocca già %Ln mina.</numerusform>
            <numerusform>Questo {number} tocca già %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Questo {number} tocca solo %Ln casella coperta.</numerusform>
            <numerusform>Questo {number} tocca solo %Ln caselle coperte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>A questo {number} manca %Ln mina e gli resta solo %Ln casella.</numerusform>
            <numerusform>A questo {number} mancano %Ln mine e gli restano solo %Ln caselle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>A questo {number} manca %Ln mina.</numerusform>
            <numerusform>A questo {number} mancano %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>A questo {number} serve %Ln mina.</numerusform>
            <numerusform>A questo {number} servono %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>A questo {number} manca %Ln mina, e le caselle a puntini ne hanno {taken}.</numerusform>
            <numerusform>A questo {number} mancano %Ln mine, e le caselle a puntini ne hanno {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>A questo {number} manca %Ln mina, e le caselle a puntini ne hanno al massimo {taken}.</numerusform>
            <numerusform>A questo {number} mancano %Ln mine, e le caselle a puntini ne hanno al massimo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>A questo {number} manca %Ln mina, e le caselle a puntini ne hanno almeno {taken}.</numerusform>
            <numerusform>A questo {number} mancano %Ln mine, e le caselle a puntini ne hanno almeno {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Tutte le mine sono già state trovate.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>In tutto il campo resta %Ln mina.</numerusform>
            <numerusform>In tutto il campo restano %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Resta %Ln mina in tutto, e le caselle a puntini ne hanno {taken}.</numerusform>
            <numerusform>Restano %Ln mine in tutto, e le caselle a puntini ne hanno {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina in tutto, e le caselle a puntini ne hanno al massimo {taken}.</numerusform>
            <numerusform>Restano %Ln mine in tutto, e le caselle a puntini ne hanno al massimo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina in tutto, e le caselle a puntini ne hanno almeno {taken}.</numerusform>
            <numerusform>Restano %Ln mine in tutto, e le caselle a puntini ne hanno almeno {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Quindi quelle a righe ne hanno esattamente {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Quindi quelle a righe ne hanno al massimo {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Nelle altre sue caselle c’è posto solo per {others}, quindi quelle a righe ne hanno almeno {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>I riquadri tratteggiati hanno %Ln mina, e questo {number} ne tocca {inside}.</numerusform>
            <numerusform>I riquadri tratteggiati hanno %Ln mine, e questo {number} ne tocca {inside}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>I riquadri tratteggiati hanno almeno %Ln mina, e questo {number} può toccarne solo {inside}.</numerusform>
            <numerusform>I riquadri tratteggiati hanno almeno %Ln mine, e questo {number} può toccarne solo {inside}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>I riquadri tratteggiati hanno al massimo %Ln mina, e questo {number} deve toccarne {inside}.</numerusform>
            <numerusform>I riquadri tratteggiati hanno al massimo %Ln mine, e questo {number} deve toccarne {inside}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Quindi quelle a righe ne hanno almeno {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Quindi la casella a righe sarebbe una mina.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Quindi le caselle a righe sarebbero mine.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Quindi la casella a righe sarebbe sicura.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Quindi le caselle a righe sarebbero sicure.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Preparo un esercizio…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Rispondi con una bandiera</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Trova una casella sicura diversa da quella spuntata.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Apri una casella sicura in base ai numeri.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Trova il testa o croce</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Trova il rischio minore</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Che cosa è certo?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Trova una casella sicura</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Trova una mina</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nulla è sicuro. Apri una delle caselle che nessun numero potrà mai risolvere.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nulla è sicuro. Apri la casella con la minore probabilità di mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Apri una casella che, stando ai numeri, è per forza sicura. Un colpo di fortuna non vale.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Segna una casella che, stando ai numeri, è per forza una mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Deduci dai numeri una casella sicura e aprila, o una mina e segnala con la bandiera. Un colpo di fortuna non vale.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>La tua partita: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Qui hai azzardato, ma i numeri provavano che un’altra casella era sicura.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Qui hai aperto una mina svelata dai numeri.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Qui hai fatto affidamento su una bandiera errata. Ora è stata tolta.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Qui hai pensato per {time}. Ora lo vedi prima?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Giusto</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Giusto, con aiuto</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Stavolta no</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>C’era una casella sicura.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Vero, ma si può dedurre una mina. Metti la bandiera.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>I numeri provano che quella casella è sicura.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>I numeri provano che quella casella è una mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Lì la probabilità di mina era {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Le caselle evidenziate hanno lo stesso rischio, e nessuna di quelle ancora da aprire può distinguerle.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Ogni casella coperta mostra la sua probabilità di mina. La minore è evidenziata.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Qui nulla è certo. Ogni casella coperta mostra la sua probabilità di mina.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Quella partita non è più salvata</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Apri</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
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
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sì</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>La sfida è finita in parità</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln punto di 3BV</numerusform>
            <numerusform>%Ln punti di 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Hai vinto per {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Il replay ha vinto per {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Tu</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Fuori classifica: seme scelto</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Fuori classifica: codice del campo usato</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Fuori classifica: campo ricominciato</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Fuori classifica: campo giocato due volte</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Fuori classifica: partita caricata</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Fuori classifica: mossa annullata</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Fuori classifica: mine viste o condivise</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Fuori classifica: suggerimento usato</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Fuori classifica: probabilità mostrate</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Fuori classifica: gioco automatico</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Fuori classifica: ultime mosse non salvate</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>In sospeso</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>fuori classifica</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Azzardo inevitabile</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Hai dovuto azzardare e ti è andata male.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Casella sicura non vista</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Hai azzardato mentre i numeri indicavano una casella sicura.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Aperta una mina nota</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>I numeri indicavano una mina sulla casella che hai aperto.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandiera errata</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Hai aperto intorno a un numero, e una delle sue bandiere era errata.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>importata</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>somme delle carte</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>conteggio bandiere</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Tempo compensato</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Voto</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Questo campo richiedeva troppo pochi clic per le classifiche dei giocatori, che esigono un 3BV di almeno {least}.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Chi inserisce questo seme ottiene lo stesso campo.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Annulla eliminazione</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Le nuove partite non vengono conservate. Attiva la cronologia nelle Preferenze.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>Tempi &amp;migliori</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>P&amp;rogressi</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>P&amp;artite</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Ancora %Ln partita da analizzare.</numerusform>
            <numerusform>Ancora %Ln partite da analizzare.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>C&amp;ontinua</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Gioca una partita e la troverai qui.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Guarda il replay</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>R&amp;iprova il campo</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Or&amp;dina per colonna</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>Impor&amp;ta…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Es&amp;porta in CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Con Continua la partita resta in classifica. Se la guardi o la riprovi, va fuori classifica.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Esportata in {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Esportato in {name}, con %Ln partita non ancora analizzata.</numerusform>
            <numerusform>Esportato in {name}, con %Ln partite non ancora analizzate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partita eliminata.</numerusform>
            <numerusform>%Ln partite eliminate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln partita ripristinata.</numerusform>
            <numerusform>%Ln partite ripristinate.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>Nessuna partita corrisponde a questi filtri.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Puoi annullare l’operazione finché non esci da demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Quella partita è già aperta in una finestra di demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Eliminare %Ln partita dalla cronologia?</numerusform>
            <numerusform>Eliminare %Ln partite dalla cronologia?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Esporta la cronologia</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>File CSV</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Tempi migliori</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Vince il tempo compensato più basso: è il tuo tempo × (2 − voto). Il voto parte da 1 e cala con tentativi, colpi e opzioni più facili.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Cambia &amp;nome</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>S&amp;vuota tabella…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Migliore per 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Vinci su questo campo senza suggerimenti né mosse annullate, e il tuo tempo comparirà qui.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Per vedere anche le partite importate, cambia il filtro «Giocate qui».</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Eliminare dalla cronologia %Ln partita di «{table}»?</numerusform>
            <numerusform>Eliminare dalla cronologia %Ln partite di «{table}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>Grafico delle tue vittorie</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>La migliore fino ad allora</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Ogni vittoria con questo dato comparirà qui come un punto.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: da {first} a {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Scegli una vittoria con le frecce sinistra e destra, e aprine il replay con Invio.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Quando perdi una partita, la causa viene contata qui.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Quanto impieghi a usare uno schema. Scegline uno per esercitarti.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>In queste partite non è ancora stato trovato alcuno schema.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Quante volte ti è sfuggito uno schema. Scegline uno per esercitarti.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>In queste partite non ti è sfuggito alcuno schema.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Solo un azzardo inevitabile non dipendeva da te. Scegli una causa per analizzarla.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Gioca su questo campo senza suggerimenti né mosse annullate, e qui vedrai i tuoi progressi.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Le partite importate contano qui se portano uno dei tuoi nomi.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Valore nel grafico</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Le tue vittorie e l’andamento</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Mostrate {shown} su {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Fai clic su un punto per rivedere quella partita.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Perché hai perso</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Dove rallenti</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Che cosa ti sfugge</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Quante partite di oggi hai vinto.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tempo mediano</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Metà delle ultime vittorie è stata più veloce, metà più lenta.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s mediano</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Efficienza mediana</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Percentuale di vittorie</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Quante delle ultime partite in demine hai vinto di fila.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Record: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Questi valori confrontano l’ultima partita (%Ln) con la precedente.</numerusform>
            <numerusform>Questi valori confrontano le ultime %Ln partite con altrettante precedenti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Dopo %Ln partita, questi valori mostreranno il tuo andamento.</numerusform>
            <numerusform>Dopo %Ln partite, questi valori mostreranno il tuo andamento.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Invariato</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} meglio di {amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} peggio di {amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vittorie di fila</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>La percentuale di vittorie esclude le partite importate, quelle con aiuti e quelle ricominciate subito: abbandonate, o perse entro {time}, con meno di {share} del campo risolto.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} su {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Bandiere</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Giocate qui o importate</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Tutti i campi</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Da sempre</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Con o senza bandiere</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Ultimo %Ln giorno</numerusform>
            <numerusform>Ultimi %Ln giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Ultima %Ln partita</numerusform>
            <numerusform>Ultime %Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Con bandiere</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Giocate qui</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Tutte le mie partite</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importate</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Tutti i giocatori</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>L’elenco finisce qui</translation>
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
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analisi in corso…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>L’analisi non è arrivata a questa mossa</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Mossa {number} di {total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Velocità</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Hai vinto in {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Questa partita è fuori classifica, quindi non entra nei tempi migliori.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Il gioco automatico ha perso</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Il gioco automatico ha vinto</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Nessuna carta sotto la bandiera</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Hai colpito una mina</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Hai superato 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Hai aperto una carta</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Tentare su una bandiera che non ha una carta sotto fa finire la partita.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Con queste regole, qualsiasi carta fa finire la partita.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Le carte che hai colpito danno in tutto {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Così la partita finisce, a prescindere dai punti. Per salvarti, tenta con il clic centrale o {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>La tua prima vittoria su questo campo: ecco il tempo da battere!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Hai eguagliato il tuo record.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Nuovo record! Hai battuto il precedente di {gap}.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2º tempo: a {gap} dal tuo record.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3º tempo: a {gap} dal tuo record.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}º tempo: a {gap} dal tuo record.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Sei a {gap} dal tuo record.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>La tua prima vittoria su questo campo, con voto {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Nuovo record per tempo e voto! Il tuo voto è {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}º posto per tempo e voto. Il tuo voto è {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Il tuo voto è {rating}.</translation>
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
        <translation>efficienza {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Hai perso una vita: ne resta %Ln</numerusform>
            <numerusform>Hai perso una vita: ne restano %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Grado: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Azzardi inevitabili: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Azzardi inevitabili: almeno {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Prova «Equo»</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Con le regole eque, questo azzardo sarebbe riuscito.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Mezzo mazzo</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Mazzo intero</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Doppio mazzo</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Nessun colpo ammesso</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Colpi solo nei tentativi</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Tutti i colpi ammessi</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Qualsiasi carta colpita fa finire la partita.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Ogni carta colpita si aggiunge ai tuoi punti, e oltre 21 perdi.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Equo</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Solo logica</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Bandiere automatiche</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln carta</numerusform>
            <numerusform>{width} × {height}, %Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Aprire una carta fa finire la partita. Nel dubbio usa «Tenta»: così la carta aggiunge solo punti, fino a 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Logica libera</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Logica di base</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Logica a schemi</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Logica difficile</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Logica infernale</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln vita extra</numerusform>
            <numerusform>%Ln vite extra</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Una casella sicura</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Un seme è un numero intero da 0 a {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Inserisci un seme, come 7 o 7@3,3, o incolla un intero codice del campo.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Questo seme parte da una casella fuori dal campo. Prima scegli un campo più grande.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Manca la fine di questo codice del campo. Copialo per intero e incollalo di nuovo.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Una parte di questo codice del campo è stata modificata. Ricopialo da dove l’hai trovato.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Questo codice del campo richiede una versione più recente di demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Manda a qualcuno il seme o il codice del campo, e potrà giocare lo stesso campo.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partita precedente</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Gioca con un seme o un codice del campo</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Un codice del campo include dimensioni e regole. Un seme sarà giocato come «{rules}».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Questo campo non ha un seme</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Prima apri una casella</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Rivelano le mine, quindi mostrarli manda la partita fuori classifica.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Codice del campo</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Nascosto finché la partita è in classifica</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Gioco automatico</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Fai clic o premi un tasto per fermarlo.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcolo le probabilità…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Sto pensando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Niente probabilità nel Blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Le carte hanno troppe combinazioni per contarle. Prova un suggerimento.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Creo un campo «Solo logica»…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Nessun campo «Solo logica» trovato</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Parti da un’altra casella o scegli meno mine.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Gioca un campo normale</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Nessun campo trovato di quel grado</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Se parti da questa casella, il grado più vicino è «{grade}».</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Gioca quel grado</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>in alto a sinistra: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>in alto: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>in alto a destra: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>a sinistra: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>a destra: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>in basso a sinistra: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>in basso: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>in basso a destra: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} fino alla colonna {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Riga {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln casella sicura rimasta</numerusform>
            <numerusform>%Ln caselle sicure rimaste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln secondo</numerusform>
            <numerusform>%Ln secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Nessun numero ha ancora caselle da aprire intorno</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} legge le caselle intorno, {number} va al numero incompleto successivo e {status} legge il messaggio e i contatori.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Il tasto Tab porta a questi pulsanti: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Rischio più basso: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Probabilità attivate. Senti il rischio di ogni casella, e {key} legge il più basso.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Probabilità disattivate</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nuova partita: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Mossa annullata</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Mossa rifatta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>Bandiera su %Ln casella</numerusform>
            <numerusform>Bandiera su %Ln caselle</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Le bandiere intorno a questo numero non gli corrispondono</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Partita ripresa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casella aperta</numerusform>
            <numerusform>%Ln caselle aperte</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Modalità bandiera attivata</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Modalità bandiera disattivata</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln bandiera di troppo</numerusform>
            <numerusform>%Ln bandiere di troppo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>%Ln carta rimasta</numerusform>
            <numerusform>%Ln carte rimaste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln mina rimasta</numerusform>
            <numerusform>%Ln mine rimaste</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>punti: {points} su {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vita rimasta</numerusform>
            <numerusform>%Ln vite rimaste</numerusform>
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
        <translation>nascosta durante la pausa</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>coperta</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>casella iniziale</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>punto interrogativo</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>bandiera</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>bandiera di valore {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, tentativo riuscito</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>carta {value} confermata</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carta {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>carta {truth}, bandiera errata di valore {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, casella evidenziata dal suggerimento</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, usato in un passo precedente</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, a righe</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, a puntini</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, la scelta migliore</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, sicura in questo caso</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, una mina in questo caso</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, gioca qui</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, risposta giusta</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, risposta sbagliata</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, rischio circa {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, rischio {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>mina colpita</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mina che ha fatto finire la partita</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandiera errata</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>carta {value} colpita</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>carta {value} che ha fatto finire la partita</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>bandiera errata, dove un tentativo ha fatto finire la partita</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, certamente sicura</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, certamente non sicura</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, completato</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>vuota</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, nasconde: {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, riga {row}, colonna {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Dalla prossima partita</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Un suggerimento manda la partita fuori classifica</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Serve {clue} · ha {claimed} · {rest} di troppo</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Serve {clue} · ha {claimed} · {rest} da trovare</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Bandiera</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Questo campo non ha un inizio sicuro</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>La prima casella che apri può nascondere una mina.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Fai clic sul campo o premi {key} per continuare.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Comparirà nei tempi migliori con questa vittoria e con le prossime.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Tieni premuto {key} per sbirciare</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Vederle manda la partita fuori classifica, perciò una pressione breve non fa nulla.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Stesso campo</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Metti il nome</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Scegli una partita</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Anche se vinci, oggi non conterà per la tua serie.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Una vittoria non conterà per i tempi migliori.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Premi di nuovo {key} per confermare.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>La partita andrà fuori classifica</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Classico</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Fai clic su una casella per aprirla. La prima è sempre sicura.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Tocca una casella per aprirla. La prima è sempre sicura.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Muoviti con le frecce e premi {reveal} per aprire una casella. La prima è sicura.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Un numero indica quante mine ci sono nelle otto caselle intorno.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Metti una bandiera sulle mine col clic destro. Apri le altre caselle per vincere.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Tieni premuta una mina per metterci una bandiera. Apri il resto per vincere.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Premi {flag} per mettere una bandiera su una mina. Apri il resto per vincere.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Se un numero ha tutte le sue bandiere, cliccalo per aprire le caselle intorno.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Se un numero ha tutte le sue bandiere, toccalo per aprire le caselle intorno.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Su un numero con tutte le sue bandiere, premi {reveal} per aprire le caselle intorno.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Clic destro su una carta per segnarne il valore.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Tieni premuta una carta per segnarne il valore.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Premi da {first} a {last} per segnare il valore di una carta.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Hai un dubbio? Tenta con il clic centrale.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Hai un dubbio? Tieni premuto e scegli Tenta.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Hai un dubbio? Premi {guess} per tentare.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>La modalità bandiera è attiva: metti bandiere invece di aprire caselle.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Questo campo inizia dalla casella indicata.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Carte da {value}: {claimed} con bandiera o aperte, ma il mazzo ne ha solo {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Carte da {value}: {claimed} su {total} con bandiera o aperte</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Conteggio bandiere</translation>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>La prima mossa</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>I numeri confermavano la bandiera</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Per i numeri era una casella sicura</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>I numeri indicavano una carta</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>I numeri indicavano una mina qui</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Una bandiera fortunata</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Una bandiera errata</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>I numeri smentivano una bandiera</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Azzardo, ma c’era una casella sicura</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Rischio {chance}, ma c’era una casella sicura</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Un azzardo protetto dalle regole</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Un azzardo</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Bisognava azzardare</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>Era giusta, ma non se n’è trovata la prova.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Era giusta, ma la probabilità di mina era solo {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Era errata, ma non se n’è trovata la prova.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>La casella era sicura, ma la probabilità di mina era {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Era un testa o croce che nessun numero poteva risolvere.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Non si poteva dedurre nessuna casella sicura: l’azzardo era inevitabile.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>La probabilità di mina era {chance}. Sulla casella indicata era {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>La probabilità di mina era {chance}. Nessuna casella era più sicura.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Le bandiere a puntini non erano provate.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>La bandiera a puntini non era provata.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Prova: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Perché</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era la tua prima mossa, non potevi saperlo.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>I numeri indicavano una carta qui.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>I numeri indicavano una mina qui.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>I numeri indicavano che la bandiera era errata.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Una bandiera accanto a quel numero era errata.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Nessuna prova della mossa, né di una casella sicura.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Nessuna prova della mossa. La casella spuntata era sicura.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Nessuna prova per una bandiera accanto a quel numero.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Una bandiera non era provata: la probabilità di mina era {chance}. La casella spuntata era sicura.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Una bandiera accanto a quel numero non era provata: la probabilità di mina era {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>La probabilità di mina era {chance}. La casella spuntata era sicura.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>La probabilità di mina era {chance}. Un’altra casella era sicura.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Sbircia o Annulla aveva fissato questa mina.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>La probabilità di mina era {chance}. Non sono state trovate caselle sicure.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Dovevi azzardare, e nessuna casella era più sicura. La probabilità di mina era {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Dovevi azzardare. La probabilità di mina era {chance} qui e {best} sulla casella più sicura.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>a rischio</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>circa {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Queste bandiere erano incompatibili</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Mosse certe</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>Azzardi inevitabili</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Azzardi con una casella sicura</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Mine deducibili che hai aperto</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Bandiere errate</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Bandiere fortunate</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>La prima mossa e altre senza verdetto</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Mosse non analizzate</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Azzardi senza casella sicura trovata</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Carte aperte che i numeri indicavano</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Campo minato</translation>
    </message>
</context>
</TS>
