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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Campo minato: classico, con vite o in stile blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Inizio della riga</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fine della riga</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Una pagina su</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Una pagina giù</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Apri la casella, o intorno a un numero</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Metti una bandierina</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Punto interrogativo</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Apri intorno</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tenta</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Bandierina di valore {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Numero successivo con vicine coperte</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Numero precedente con vicine coperte</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leggi le caselle vicine</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Leggi lo stato</translation>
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
        <translation>&amp;Ricomincia questo campo</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Torna all’&amp;ultima partita</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>Se&amp;me…</translation>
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
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Suggerimento</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Probabilità</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilità (non nel blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Gioco automatico</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>Sb&amp;ircia</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Modalità &amp;bandierina</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>So&amp;mme al passaggio del mouse</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>&amp;Conteggio bandierine</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Guarda il replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Ana&amp;lisi</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Classifica</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistiche</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>C&amp;ronologia</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>Car&amp;ica</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva con &amp;nome…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Incolla cam&amp;po</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Benvenuto</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Informazioni su demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Riproduci o metti in pausa</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Tentativo o errore successivo</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Tentativo o errore precedente</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>Inizio del replay</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Fine del replay</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Dati</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Chiudi il replay</translation>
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
        <translation>Classiche</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>No &amp;guessing</source>
        <translation>&amp;Solo logica</translation>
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
        <source>&amp;Density:</source>
        <translation>&amp;Densità:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regole:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vite extra:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>&amp;Colpi:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Il campo ammette al massimo %Ln mina.</numerusform>
            <numerusform>Il campo ammette al massimo %Ln mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Servono almeno due caselle.</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>La partita è finita. Il salvataggio resta com’era.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non salvata</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partita salvata</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Nessuna partita salvata</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Apri una partita</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Partite, replay e campi</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Il file mostra dove sono le mine. La partita viene conservata anche senza.</translation>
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
        <translation>Campi in formato testo</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>Impossibile aprire {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Nessuna partita in sospeso</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Non è una partita di demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Il file proviene da una versione più recente di demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Il file è troncato o danneggiato alla riga {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Il file è danneggiato: «{fact}» manca o è errato.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Il file ha troppi livelli di annidamento.</translation>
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
        <source>It is cut short.</source>
        <translation>Il contenuto è troncato.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Le dimensioni o le mine sono impossibili.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Il file è danneggiato: le mosse sono illeggibili.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>La partita segue regole che demine non prevede.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La riga {fact} non è lunga quanto le altre.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>La riga {fact} contiene qualcosa che non è una casella.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>La riga {fact} può essere un titolo, una numerazione o delle caselle. Rimuovila o correggila.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Non è chiaro se gli spazi della riga {fact} siano caselle. Scrivi quelle vuote come punti.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Le mosse non portano al risultato registrato.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Mostra una posizione, ma non dove sono le mine. demine non può ancora aprirla.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Solo Mines di Simon Tatham può usare questo seme. Usa invece l’ID della partita.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Alla riga {fact} inizia un secondo campo. Aprine uno alla volta.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Si può aprire un solo file alla volta.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>Le mine non sono ancora state disposte.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>I file «{fact}» non possono contenere questa partita.</translation>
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
        <source>Access to it is denied.</source>
        <translation>Accesso negato.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Manca la cartella home. Puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>La sua cartella è piena o di sola lettura. Puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Un altro programma sta usando {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>File di una versione più nuova</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} non viene usato né modificato.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>È stato messo da parte come {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Messaggio del sistema: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Impossibile conservare la partita</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Partite conservate: {kept}. Le ultime potrebbero mancare.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Partite conservate: {kept}. Partite mancanti: {lost}.</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Cronologia danneggiata riparata</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Non ancora salvato</translation>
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
        <source>Safe left</source>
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
            <numerusform>%Ln bandierina</numerusform>
            <numerusform>%Ln bandierine</numerusform>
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
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Apri tutte le caselle sicure</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Fai clic su una casella per aprirla; la prima è sempre sicura. Un numero indica quante mine ci sono nelle otto caselle intorno. Vinci quando restano solo le mine.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Segna le mine</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>L’1 in alto tocca una sola casella coperta, che quindi è una mina. Mettici una bandierina con un clic destro, una pressione prolungata o un clic in modalità bandierina.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Apri intorno per fare prima</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Quando un numero ha tutte le sue bandierine, fai clic su di esso per aprire le altre caselle vicine. Puoi anche usare il pulsante centrale, i due pulsanti insieme o Shift+clic.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Una mina pone fine alla partita</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>La mina fatale è rotonda e le bandierine errate sono barrate. Aprendo intorno ti affidi alle tue bandierine: se una è errata, può esplodere una mina.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vite extra</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Sceglile nel menu Partita, per qualsiasi campo classico. Ogni mina colpita ne costa una. Quando sono finite, la mina successiva pone fine alla partita.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Una mina non fatale resta visibile</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Vale come una bandierina, sia per aprire intorno sia per il contatore delle mine.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Le mine sono carte</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Su tredici carte, nove valgono da 1 a 9 e quattro valgono 10. Un numero è la somma delle carte che lo circondano.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Le bandierine hanno un valore</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Ogni clic destro aumenta il valore (con Shift lo riduce); un tasto numerico lo imposta subito. Puoi aprire intorno a un numero quando è uguale alla somma dei valori.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Tenta con il pulsante centrale</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Un tentativo apre una casella sicura o conferma una carta la cui bandierina ha il valore giusto. In entrambi i casi compare una spunta. Se tenti su una casella sicura con bandierina, perdi la partita.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Non superare 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Ogni altra carta che apri è un colpo e aggiunge il suo valore ai tuoi punti. La voce Colpi del menu Partita stabilisce a quali sopravvivi: nessuno, quelli dei tentativi o tutti.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Con gli aiuti sei fuori classifica</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Annullamento, suggerimenti, probabilità, sbirciate e gioco automatico servono a imparare. Mettono la partita fuori classifica, come anche ricominciarla, caricarla o usare un seme o un codice campo. Lo segnala una cornice blu, e una scritta ne spiega il motivo. La pausa lascia la partita in classifica.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Campi di sola logica</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Con Solo logica, nel menu Partita, ogni campo si risolve senza tirare a indovinare. Queste partite hanno classifiche a parte.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV ed efficienza</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>Il 3BV è il numero minimo di clic per risolvere un campo senza bandierine, quindi il 3BV al secondo permette di confrontare la velocità su campi diversi. L’efficienza è il 3BV per ogni clic che hai fatto.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Sfortuna o errore?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Analisi, nel menu Archivio, giudica ogni mossa in base a ciò che si poteva sapere allora. I segni sulla barra del tempo indicano tentativi ed errori. Con «Gioca da qui» riprovi da qualsiasi momento, fuori classifica.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Il voto nel blackjack</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Parte da 1 e scende con i tentativi, i punti, le carte colpite, una regola dei colpi più indulgente, le somme al passaggio del mouse e il conteggio delle bandierine.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Inizia da qui</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>La prima casella è sempre sicura.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Prima togli la bandierina</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Niente è certo</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>La casella indicata è la scelta migliore. Rischio: {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Nessuna certezza trovata</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>La casella indicata è una buona scelta. Rischio: circa {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>La casella indicata sembra la meno rischiosa.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Questa bandierina è errata</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Questa casella è sicura</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Qui c’è una mina</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>La bandierina deve valere {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Questa carta vale {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Bandierina di valore errato</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Qui c’è una carta</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>È accanto a una casella vuota.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Le carte note bastano già per il numero {clue} evidenziato.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Il numero {clue} evidenziato tocca già tutte le sue mine.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Non c’è altro modo di ottenere il numero {clue} evidenziato.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Al numero {clue} evidenziato restano tante caselle quante mine.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Il numero {other} più lontano lascia al numero {clue} troppo poche mine nelle caselle comuni.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Il numero {other} più lontano dà al numero {clue} tutte le sue mine nelle caselle comuni.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nient’altro è compatibile con i numeri evidenziati e le carte rimaste.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nient’altro è compatibile con i numeri evidenziati e le mine rimaste.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nient’altro è compatibile con il numero di carte rimaste.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nient’altro è compatibile con il numero di mine rimaste.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nient’altro è compatibile con %Ln numero evidenziato.</numerusform>
            <numerusform>Nient’altro è compatibile con i %Ln numeri evidenziati.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Classico e vite</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Cambia</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Ripristina &amp;tutto</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Premi un tasto per «{action}». Esc annulla.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} serve per spostarsi nella finestra.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} è già il tasto per «{action}».</translation>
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
        <source>&amp;Records</source>
        <translation>A&amp;rchivio</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Personali&amp;zzato…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Solo logica</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vite</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Nessuna vita extra</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Colpi</translation>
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
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Valore della bandierina</translation>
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
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>Un &amp;clic su un numero apre intorno</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>La bandierina diventa un punto &amp;interrogativo</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;Bip se le bandierine non permettono di aprire intorno</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pausa quando la finestra non è attiva</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Conserva la c&amp;ronologia delle partite</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Anima aperture e vittorie</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Lato delle caselle in pixel:</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>Fuori classifica: seme scelto</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Fuori classifica: codice campo usato</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Fuori classifica: campo ricominciato</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Fuori classifica: campo di un’altra partita</translation>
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
        <translation>Fuori classifica: probabilità mostrate</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>fuori classifica</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>somme</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>conteggio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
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
        <translation>Efficienza</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>La cronologia è disattivata nelle preferenze.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Annulla eliminazione</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Classifica</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>C&amp;ronologia</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Non è ancora stata giocata nessuna partita.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Gu&amp;arda</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinua</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>Ri&amp;gioca</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Or&amp;dina per colonna</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Es&amp;porta in CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Con «Guarda» o «Rigioca» questa partita va fuori classifica. Con «Continua» no.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Esportata in {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partita eliminata.</numerusform>
            <numerusform>%Ln partite eliminate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln partita ripristinata.</numerusform>
            <numerusform>%Ln partite ripristinate.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Puoi annullare l’operazione finché non esci da demine.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Quella partita è aperta in una finestra.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Ancora nessuna vittoria valida per questa classifica.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Ri&amp;nomina</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>Svuota &amp;tabella…</translation>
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
        <source>Times and win rate over time</source>
        <translation>Andamento dei tempi e della percentuale di vittorie</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: da {first} a {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Ancora nessuna partita valida per questa classifica.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tempo mediano</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Percentuale di vittorie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Vittorie fuori classifica</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Serie in corso</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Serie più lunga</translation>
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
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analisi in corso…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>L’analisi non è arrivata a questa mossa</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Mossa {number} di {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV risolto</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clic sinistri</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clic destri</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Aperture intorno</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Aree vuote</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Isole</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Record: {time}, {place}º posto</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Solo un tentativo ({key}) sopravvive a una carta</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Hai vinto in {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Tentativo errato dopo {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Mina colpita dopo {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Hai sballato con {points} dopo {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Carta colpita dopo {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>Nessun colpo</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Colpi nei tentativi</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Tutti i colpi</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln carta</numerusform>
            <numerusform>{width} × {height}, %Ln carte</numerusform>
        </translation>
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
        <translation>
            <numerusform>%Ln vita extra</numerusform>
            <numerusform>%Ln vite extra</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Solo logica</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Non è né un seme, come 7 o 7@3,3, né un codice campo.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Un seme è un numero intero da 0 a {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>La casella iniziale del seme è fuori da questo campo.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Il codice campo è troncato.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Il codice campo è danneggiato: il checksum non corrisponde.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Il codice campo proviene da una versione più recente di demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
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
        <translation>Gioca con un seme o un codice campo</translation>
    </message>
    <message>
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Un codice ha le proprie regole. Un seme genera: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Non generata da un seme</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Codice campo</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>La prima mossa dispone le mine</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Nascosto finché la partita è in classifica</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Se li mostri, la partita va fuori classifica.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack: niente probabilità</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Le combinazioni di carte sono troppe. I suggerimenti però funzionano.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Un clic o un tasto lo interrompe.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Gioco automatico</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Cerco un campo di sola logica…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Nessun campo di sola logica trovato</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Prova con un’altra casella o con meno mine.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Campo normale</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>Nessun numero ha caselle vicine coperte</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nuova partita: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Mossa annullata</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Mossa ripetuta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casella aperta</numerusform>
            <numerusform>%Ln caselle aperte</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Il conto delle bandierine non torna</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Partita ripresa</translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Modalità bandierina attivata</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Modalità bandierina disattivata</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <translation>
            <numerusform>%Ln bandierina di troppo</numerusform>
            <numerusform>%Ln bandierine di troppo</numerusform>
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
        <translation>bandierina</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>mina scoperta</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>mina fatale</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>bandierina errata</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>bandierina di valore {value}</translation>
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
        <source>hit card {value}</source>
        <translation>carta {value} colpita</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carta {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>carta {value} fatale</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>tentativo fatale su una bandierina errata</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>carta {truth}, bandierina errata di valore {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, casella evidenziata dal suggerimento</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}, senza alcun rischio</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, pericolo certo</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, la scelta migliore</translation>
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
        <source>empty</source>
        <translation>vuota</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Segna</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tenta</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Apri intorno</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuova</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Guida</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modalità bandierina</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Modalità bandierina: un clic segna una mina</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: segna · {guess} o clic centrale: tenta</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Totale {clue} · segnati {claimed} · {rest} di troppo</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Totale {clue} · segnati {claimed} · {rest} da trovare</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Punto interrogativo</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Carta {value}: {claimed} su {total}, troppe</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Carta {value}: {claimed} su {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <translation>Conteggio bandierine</translation>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Mosse dimostrate</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Tentativi forzati</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Tentativi evitabili</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Mine deducibili aperte</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Bandierine errate</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Mosse non analizzate</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>La prima mossa</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Bandierina su una mina certa</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Casella sicura per logica</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Si poteva dedurre che qui c’era una mina</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Bandierina giusta, ma con probabilità {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Bandierina errata, probabilità di mina {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Si poteva dedurre che una bandierina era errata</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Queste bandierine erano incompatibili</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Tentativo evitabile: {chance}, c’era una via sicura</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Tentativo: {chance}, nessuna certezza trovata</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Tentativo forzato: {chance}, il rischio minimo</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Tentativo forzato: {chance}, il minimo era {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>La casella indicata era la più sicura.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Benvenuto</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Fai clic o premi un tasto per giocare</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Apri tutte le caselle senza mine.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Sopravvivi a uno o più errori.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Le mine sono carte. Non superare 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Apre una casella. La prima è sicura.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic destro</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Mette una bandierina su una mina.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Clic su un numero</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Apre intorno, se ha tutte le bandierine.</translation>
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
