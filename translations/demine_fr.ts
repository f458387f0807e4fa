<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>À propos de demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Un démineur avec des indices, des replays et une variante blackjack.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Réalisé avec Qt {version}, sous licence LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Chaque mine est une carte de 1 à 10. Un chiffre est la somme des cartes voisines.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Si vous touchez une carte</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Les mines sont placées au hasard&#xa0;: il faut parfois deviner.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Chaque grille se résout par la seule logique, dès le premier clic.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vies en réserve</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Moins de vies en réserve</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Plus de vies en réserve</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Vous pouvez toucher %Ln mine et continuer.</numerusform>
            <numerusform>Vous pouvez toucher %Ln mines et continuer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>La première mine touchée met fin à la partie.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Taille libre</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Sur mesure…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Jamais jouée</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Record {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Pas de victoire</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Parier</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Drapeau de valeur {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Coup d’œil (maintenir)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>&amp;Recommencer cette grille</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Aller au début de la ligne</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Aller à la fin de la ligne</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Monter d’une page</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Descendre d’une page</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Ouvrir une case, ou les voisines d’un chiffre</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poser ou retirer un drapeau</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Poser ou retirer un point d’interrogation</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Ouvrir autour d’un chiffre (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Chiffre inachevé suivant</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Chiffre inachevé précédent</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Énoncer les cases voisines</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Énoncer les compteurs</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Choisir une partie</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Sur mesure…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>Revenir à la partie &amp;inachevée</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Graine et co&amp;de de grille…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Probabilités</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilités (sauf au blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Jeu automatique</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Coup d’œil sur les mines</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Sommes des cartes</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Meilleurs temps</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Sauvegarde rapide</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>C&amp;hargement rapide</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Coll&amp;er une grille</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Statistiques de la partie</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Mode &amp;drapeau</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>S&amp;uivi des drapeaux</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer so&amp;us…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>Ajuster à la &amp;fenêtre</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>Fenêtre &amp;compacte</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>Afficher le c&amp;hronomètre</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>À &amp;propos de demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Coup risqué ou erreur suivants</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Coup risqué ou erreur précédents</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fermer le replay</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mines</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Sans hasard</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mines&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Proportion de mines&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Cette grille peut contenir %Ln mine.</numerusform>
            <numerusform>Cette grille peut contenir %Ln mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Une grille doit avoir au moins deux cases.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vies en réserve&#xa0;:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>&amp;Impacts&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>Une erreur s’est produite dans demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Votre partie est enregistrée et vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails se trouvent dans {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Cette partie est terminée. Votre sauvegarde précédente est intacte.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistrée</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Il n’y a encore rien à charger</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Faites une sauvegarde rapide en cours de partie&#xa0;: le chargement rapide la rétablira.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partie enregistrée</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Parties, replays et grilles</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Contenu déposé illisible</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Contenu collé illisible</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Impossible d’enregistrer {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Parties de demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Replays EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Grilles MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Grilles au format texte</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Si vous enregistrez cette partie dans un fichier, elle ne sera plus classée.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Le fichier révèle où sont les mines. Vous n’en avez pas besoin pour reprendre plus tard&#xa0;: demine enregistre votre partie automatiquement.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Impossible d’ouvrir {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Ce n’est pas une partie de demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Ce fichier vient d’une version plus récente de demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Le fichier est endommagé&#xa0;: «&#xa0;{fact}&#xa0;» est absent ou incorrect.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Le fichier est incomplet ou endommagé à la ligne {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Le fichier est endommagé&#xa0;: ses données sont trop imbriquées.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Le fichier dépasse {fact} Mio.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Le fichier compte plus de {fact} coups.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Ses coups modifient plus de {fact} cases.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine ne peut pas écrire de fichiers «&#xa0;{fact}&#xa0;».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Ce n’est pas une partie, un replay ou une grille dans un format connu.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Cette version du format {fact} est inconnue.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Le fichier est incomplet&#xa0;: il en manque la fin.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Sa grille a une taille ou des mines impossibles.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Cette partie suit des règles que demine ne connaît pas.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>La ligne {fact} contient un caractère qui ne représente pas une case.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>La ligne {fact} peut être un titre ou une rangée de cases. Supprimez-la ou corrigez-la.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Les espaces de la ligne {fact} peuvent être des cases ou des séparateurs. Notez les cases vides par des points.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Le fichier montre les chiffres d’une partie sans ses mines&#xa0;: demine ne peut pas l’ouvrir.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Cette graine ne fonctionne que dans Mines de Simon Tatham. Copiez plutôt l’identifiant de partie depuis ce jeu.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>La grille n’a pas encore de mines. Ouvrez d’abord une case.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Un fichier «&#xa0;{fact}&#xa0;» ne peut pas contenir cette partie. Choisissez un autre type.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Vous n’avez pas l’autorisation d’y accéder.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Aucun dossier personnel n’a été trouvé. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Le disque est plein ou en lecture seule. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Fichier d’un demine plus récent</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Cette version ne peut pas utiliser {name} et l’a laissé intact.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Il a été conservé sous le nom {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Parties récupérées&#xa0;: {kept}. Les plus récentes manquent peut-être.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Parties récupérées&#xa0;: {kept}. Parties manquantes&#xa0;: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Le fichier est endommagé&#xa0;: ses coups sont illisibles.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La ligne {fact} n’a pas la même longueur que les autres.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ses coups ne mènent pas au résultat enregistré.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Une deuxième grille commence à la ligne {fact}. Ouvrez-les une par une.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Un seul fichier peut être ouvert à la fois.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Il s’agit d’un dossier.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Le disque est en lecture seule.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine ne peut pas enregistrer</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Un autre programme utilise {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Vérification de l’historique en cours</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Fichier endommagé</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Message du système&#xa0;: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>L’historique a été réparé</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Aucune partie inachevée</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>À ouvrir</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carte</numerusform>
            <numerusform>%Ln cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mine</numerusform>
            <numerusform>%Ln mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln drapeau</numerusform>
            <numerusform>%Ln drapeaux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Spare Lives</source>
        <translation>Vies en réserve</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Ouvrez toutes les cases sans mine</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Cliquez sur une case pour l’ouvrir. La première est toujours sûre. Un chiffre indique combien de mines se trouvent dans les huit cases voisines&#xa0;; autour d’une case vide, il n’y en a aucune. Vous gagnez quand toutes les cases sûres sont ouvertes.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Le 1 du haut ne touche qu’une case couverte&#xa0;: sa mine est donc là. Posez-y un drapeau d’un clic droit, ou activez le mode drapeau et cliquez dessus. Sur un écran tactile, faites un appui long.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Ouvrez les cases autour d’un chiffre</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Quand toutes les mines autour d’un chiffre ont leur drapeau, cliquez sur ce chiffre pour ouvrir les autres cases voisines. Le bouton du milieu fait de même, tout comme les deux boutons à la fois. Les adeptes du chrono appellent cela un «&#xa0;chord&#xa0;».</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Ouvrir une mine met fin à la partie</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>La grille montre alors toutes les mines et barre les drapeaux erronés. Un clic sur un chiffre se fie à vos drapeaux&#xa0;: si l’un d’eux est erroné, il peut ouvrir une mine.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Continuez après avoir touché une mine</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Vous pouvez ajouter des vies en réserve quand vous choisissez une partie. Chaque mine touchée en coûte une. Quand il n’en reste plus, la mine suivante met fin à la partie.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Une mine à laquelle vous survivez reste visible</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Inutile d’y poser un drapeau. Elle compte comme un drapeau pour le compteur de mines, et quand vous ouvrez les cases autour d’un chiffre.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Les mines sont des cartes à jouer</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Chaque carte vaut de 1 à 10. Comme dans un vrai paquet, les 10 sont quatre fois plus nombreux que chaque autre valeur. Un chiffre est la somme des cartes voisines. Vous gagnez en ouvrant toutes les cases sans carte.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Posez un drapeau de la valeur de la carte</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Faites un clic droit sur une carte couverte et choisissez sa valeur, ou pointez-la et tapez la valeur (0 pour 10). Quand la somme des drapeaux autour d’un chiffre lui est égale, cliquez dessus pour ouvrir les autres cases voisines.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Dans le doute, pariez</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Pour parier, cliquez sur une case couverte avec le bouton du milieu, ou appuyez sur G. Si vous aviez raison, elle est cochée&#xa0;: la case sans drapeau était sûre, ou le drapeau avait la valeur de la carte. Si votre drapeau était sur une case sûre, vous perdez.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Toucher une carte</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Vous touchez une carte quand vous l’ouvrez ou que votre pari sur elle est faux&#xa0;: c’est un impact. S’il est permis, la valeur de la carte s’ajoute à vos points et vous continuez, sauf si vous dépassez 21. Vous choisissez les impacts permis&#xa0;:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Les parties qui comptent pour vos meilleurs temps</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Seules les parties classées comptent. Une partie n’est plus classée si vous annulez un coup ou utilisez un indice, les probabilités, le coup d’œil ou le jeu automatique. Il en va de même si vous la recommencez, la chargez ou la lancez avec une graine ou un code de grille. Elle a alors un cadre bleu, et une mention en donne la raison. Une partie mise en pause reste classée.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>Sur une grille ordinaire, il faut parfois deviner. Choisissez «&#xa0;Sans hasard&#xa0;», et chaque grille se résout grâce à ses chiffres. Ces parties ont leurs propres meilleurs temps.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>Le 3BV d’une grille est le nombre minimal de clics pour la résoudre sans drapeaux. Le 3BV par seconde permet de comparer votre vitesse sur des grilles faciles et difficiles. L’efficacité est le 3BV résolu, divisé par votre nombre de clics.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Pouviez-vous le savoir&#xa0;?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Après une partie, choisissez «&#xa0;Analyse&#xa0;» pour voir ce que les chiffres indiquaient à chaque coup. Les repères du curseur sont vos coups risqués et vos erreurs. Choisissez «&#xa0;Jouer d’ici&#xa0;» pour réessayer à partir de n’importe quel coup, dans une partie non classée.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Les victoires au blackjack sont classées selon leur temps corrigé&#xa0;: votre temps × (2 − note). La note part de 1 et baisse à chaque pari, impact et point. Elle est aussi plus basse si vous permettez plus de types d’impacts, ou jouez avec les sommes des cartes ou le suivi des drapeaux.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marquez les mines</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV et efficacité</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>La note au blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Commencez ici</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Retirez d’abord ce drapeau</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>La première case ouverte est toujours sûre.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Il faut deviner</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>La case indiquée est le meilleur choix. Son risque de mine est de {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Aucune case sûre n’a été trouvée</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>La case indiquée est un bon choix. Son risque de mine est d’environ {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>La case indiquée semble la moins susceptible de cacher une carte.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Ce drapeau est sur une case sûre</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Cette case est sûre</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Cette case est minée</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>Ce drapeau doit valoir {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Cette carte vaut {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Valeur de drapeau erronée</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Cette case cache une carte</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Changez la valeur du drapeau.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Retirez le drapeau.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Ouvrez la case cochée.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Posez-y un drapeau de sa valeur.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Posez-y un drapeau.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Toute case voisine d’une case vide est sûre.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Les cartes connues autour du {number} encadré font déjà cette somme.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>Le {number} encadré touche déjà %Ln mine&#xa0;: ses autres cases sont donc sûres.</numerusform>
            <numerusform>Le {number} encadré touche déjà %Ln mines&#xa0;: ses autres cases sont donc sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Les cartes autour du {number} encadré ne peuvent faire cette somme autrement.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Sinon, les chiffres encadrés ne s’accorderaient pas avec les cartes restantes.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Sinon, les chiffres encadrés ne s’accorderaient pas avec le nombre de mines restantes.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Sinon, la grille aurait trop ou trop peu de cartes.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Sinon, la grille aurait trop ou trop peu de mines.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Sinon, le chiffre encadré serait faux.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Sinon, l’un des chiffres encadrés serait faux.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>Il manque %Ln mine au {number} encadré, et il ne lui reste qu’une case.</numerusform>
            <numerusform>Il manque %Ln mines au {number} encadré, et il lui reste juste autant de cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>Le {number} encadré ne touche que %Ln case couverte&#xa0;: c’est donc sa mine.</numerusform>
            <numerusform>Le {number} encadré ne touche que %Ln cases couvertes&#xa0;: elles sont donc toutes minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Le {number} proche ne peut plus partager que %Ln mine avec le {other} éloigné&#xa0;: ses autres cases sont minées.</numerusform>
            <numerusform>Le {number} proche ne peut plus partager que %Ln mines avec le {other} éloigné&#xa0;: ses autres cases sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Le {number} proche ne peut partager que %Ln mine avec le {other} éloigné&#xa0;: ses autres cases sont minées.</numerusform>
            <numerusform>Le {number} proche ne peut partager que %Ln mines avec le {other} éloigné&#xa0;: ses autres cases sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Le {other} éloigné doit encore partager %Ln mine avec le {number} proche. Il n’en reste pas pour la case cochée.</numerusform>
            <numerusform>Le {other} éloigné doit encore partager %Ln mines avec le {number} proche. Il n’en reste pas pour la case cochée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Le {other} éloigné doit partager %Ln mine avec le {number} proche. Il n’en reste pas pour la case cochée.</numerusform>
            <numerusform>Le {other} éloigné doit partager %Ln mines avec le {number} proche. Il n’en reste pas pour la case cochée.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Où les touches s’appliquent</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;{action}&#xa0;», ou sur Échap pour annuler.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} sert à se déplacer dans la fenêtre. Choisissez une autre touche.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} est déjà la touche de «&#xa0;{action}&#xa0;». Retirez-la d’abord de cette action.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Tout réinitialiser</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>A&amp;ssistance</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Sans hasard</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Aucune vie en réserve</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>S&amp;cores</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>Règ&amp;les</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Ouvrir une case</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Ouvrir autour</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Parier</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Poser un drapeau</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Retirer un drapeau</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Probabilité de mine, en %</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Chaque case couverte affiche sa probabilité de cacher une mine. Le vert avec 0 est sûr, le rouge foncé avec 100 est une mine. Entre les deux, plus la case est foncée, plus elle est risquée. Un ~ signale une estimation.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Valeur du drapeau</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Parier</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Contre-la-montre</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Cliquer sur un chiffre ouvre les cases voisines</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Un clic droit change un drapeau en point d’&amp;interrogation</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>Mettre en &amp;pause en changeant de fenêtre</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Garder un &amp;historique de vos parties et de vos temps</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Afficher les &amp;animations</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Cliquer sur un chiffre pose ses &amp;drapeaux (temps à part)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;Estomper les chiffres achevés</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Bip si le chiffre cliqué a trop ou trop peu de drapeaux</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Après une partie</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Afficher &amp;3BV, vitesse et efficacité avec chaque résultat</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Après une défaite, un clic sur la grille lance la partie &amp;suivante</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>In&amp;verser les boutons gauche et droit</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Taille des cases en pixels&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Oui</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Non classée&#xa0;: graine choisie</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Non classée&#xa0;: code de grille utilisé</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Non classée&#xa0;: grille recommencée</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Non classée&#xa0;: grille jouée deux fois</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Non classée&#xa0;: partie chargée</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Non classée&#xa0;: coup annulé</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Non classée&#xa0;: mines vues ou partagées</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Non classée&#xa0;: indice utilisé</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Non classée&#xa0;: probabilités affichées</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Non classée&#xa0;: jeu automatique utilisé</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Non classée&#xa0;: derniers coups non enregistrés</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translation>Temps</translation>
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
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>sommes des cartes</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>suivi des drapeaux</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Temps corrigé</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Paris</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Impacts</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Le nombre minimal de clics pour résoudre cette grille sans drapeaux.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>Votre vitesse&#xa0;: le 3BV résolu par seconde.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>Le 3BV résolu par clic.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Quiconque saisit cette graine obtient la même grille.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Annuler la suppression</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Scores</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Les nouvelles parties ne sont pas conservées. Activez l’historique dans les préférences.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Meilleurs temps</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>C&amp;ontinuer</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Jouez une partie, et elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>&amp;Trier par colonne</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Avec «&#xa0;Continuer&#xa0;», cette partie reste classée. Si vous la regardez ou la recommencez, elle ne l’est plus.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exporté vers {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln partie restaurée.</numerusform>
            <numerusform>%Ln parties restaurées.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Vous pouvez annuler cette action jusqu’à ce que vous quittiez demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Cette partie est déjà ouverte dans une fenêtre de demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Supprimer %Ln partie de l’historique&#xa0;?</numerusform>
            <numerusform>Supprimer %Ln parties de l’historique&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Fichiers CSV</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Gagnez cette partie sans indice ni annulation, et votre temps apparaîtra ici.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Le temps corrigé le plus bas est le meilleur. C’est votre temps × (2 − note). La note part de 1 et baisse avec les paris, les impacts et les options plus faciles.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Changer le &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Vi&amp;der le tableau…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Supprimer de l’historique %Ln partie de «&#xa0;{table}&#xa0;»&#xa0;?</numerusform>
            <numerusform>Supprimer de l’historique %Ln parties de «&#xa0;{table}&#xa0;»&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}&#xa0;: de {first} à {last}</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>Graphique de vos temps et de votre taux de victoire</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>Jouez cette partie sans indice ni annulation, et vos progrès seront tracés ici.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Victoires non classées</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} sur {games}</translation>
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
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>L’analyse n’a pas atteint ce coup</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Coup {number} sur {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV résolu</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>Une «&#xa0;ouverture autour&#xa0;» ouvre les cases voisines d’un chiffre. Le 3BV est le nombre minimal de clics pour résoudre la grille sans drapeaux, et l’efficacité est le 3BV résolu par clic. Une zone vide est un ensemble de cases vides, et un îlot un groupe de chiffres qui ne touchent aucune zone vide.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>Ouvertures autour</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Zones vides</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Îlots</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Gagné en {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Cette partie n’est pas classée&#xa0;: elle ne figure pas dans vos meilleurs temps.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Le jeu automatique a perdu</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Le jeu automatique a gagné</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Pas de carte sous ce drapeau</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Vous avez touché une mine</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Vous avez dépassé 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Vous avez ouvert une carte</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Parier sur un drapeau qui ne cache aucune carte met fin à la partie.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Avec ces règles, toute carte met fin à la partie.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Les cartes touchées totalisent {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>La partie est finie, quels que soient vos points. Pour survivre à une carte, pariez avec le clic du milieu ou {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Votre première victoire sur cette grille, et le temps à battre&#xa0;!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Vous avez égalé votre record.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Nouveau record&#xa0;! C’est {gap} de moins que le précédent.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2e place&#xa0;: à {gap} de votre record.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3e place&#xa0;: à {gap} de votre record.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}e place&#xa0;: à {gap} de votre record.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Vous êtes à {gap} de votre record.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Votre première victoire sur cette grille, avec une note de {rating}&#xa0;!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Nouveau record selon le temps et la note&#xa0;! Votre note est de {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>Rang {place} selon le temps et la note. Votre note est de {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Votre note est de {rating}.</translation>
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
        <translation>efficacité {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Une vie perdue&#xa0;: il en reste %Ln</numerusform>
            <numerusform>Une vie perdue&#xa0;: il en reste %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Débutant</translation>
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
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Demi-paquet</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Paquet entier</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Double paquet</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Aucun impact permis</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Impacts permis en pariant</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Tous les impacts permis</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Toute carte touchée met fin à la partie.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Ouvrir une carte met fin à la partie. La toucher en pariant ne fait qu’ajouter des points, jusqu’à 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Chaque carte touchée s’ajoute à vos points, et vous perdez au-delà de 21.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Drapeaux automatiques</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln carte</numerusform>
            <numerusform>{width} × {height}, %Ln cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
            <numerusform>{width} × {height}, %Ln mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln vie en réserve</numerusform>
            <numerusform>%Ln vies en réserve</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Une graine est un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Saisissez une graine, comme 7 ou 7@3,3, ou collez un code de grille entier.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Cette graine commence sur une case hors de la grille. Choisissez d’abord une grille plus grande.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Il manque la fin de ce code de grille. Copiez-le en entier, puis collez-le de nouveau.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Une partie de ce code de grille a été modifiée. Copiez-le de nouveau là où vous l’avez trouvé.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Ce code de grille nécessite une version plus récente de demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Envoyez la graine ou le code de grille à quelqu’un pour lui faire jouer la même grille.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Jouer avec une graine ou un code de grille</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Un code de grille inclut sa taille et ses règles. Une graine sera jouée en «&#xa0;{rules}&#xa0;».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Cette grille n’a pas de graine</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Ouvrez d’abord une case</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Ils révèlent les mines&#xa0;: si vous les affichez, la partie ne sera plus classée.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Code de grille</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Masqué tant que la partie est classée</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Jeu automatique</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Cliquez ou appuyez sur une touche pour l’arrêter.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des probabilités…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Pas de probabilités au blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Il y a trop de combinaisons de cartes pour les compter. Essayez un indice.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Création d’une grille sans hasard…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Aucune grille sans hasard trouvée</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Commencez sur une autre case, ou choisissez moins de mines.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Jouer une grille ordinaire</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>en haut à gauche&#xa0;: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>en haut&#xa0;: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>en haut à droite&#xa0;: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>à gauche&#xa0;: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>à droite&#xa0;: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>en bas à gauche&#xa0;: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>en bas&#xa0;: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>en bas à droite&#xa0;: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln case sûre restante</numerusform>
            <numerusform>%Ln cases sûres restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Aucun chiffre n’a plus de case voisine à ouvrir</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nouvelle partie&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Coup annulé</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Coup rétabli</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln drapeau posé</numerusform>
            <numerusform>%Ln drapeaux posés</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Les drapeaux autour de ce chiffre ne lui correspondent pas</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Reprise de la partie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln case ouverte</numerusform>
            <numerusform>%Ln cases ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Mode drapeau activé</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Mode drapeau désactivé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln drapeau en trop</numerusform>
            <numerusform>%Ln drapeaux en trop</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>%Ln carte restante</numerusform>
            <numerusform>%Ln cartes restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln mine restante</numerusform>
            <numerusform>%Ln mines restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>points&#xa0;: {points} sur {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vie restante</numerusform>
            <numerusform>%Ln vies restantes</numerusform>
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
        <translation>masquée pendant la pause</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>couverte</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>case de départ</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>drapeau de valeur {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, pari réussi</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>carte {value} confirmée</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carte {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>carte {truth}, drapeau erroné de valeur {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, case encadrée par l’indice</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, meilleur choix</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, risque d’environ {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, risque de {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>mine touchée</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mine qui a mis fin à la partie</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau erroné</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>carte {value} touchée</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>carte {value} qui a mis fin à la partie</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>drapeau erroné, où un pari a mis fin à la partie</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, sans aucun risque</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, danger certain</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, achevé</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, en dessous&#xa0;: {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, ligne {row}, colonne {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Dès la prochaine partie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Avec un indice, la partie n’est plus classée</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Il faut {clue} · il y a {claimed} · {rest} de trop</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Il faut {clue} · il y a {claimed} · reste {rest} à trouver</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Cette grille n’a pas de départ sûr</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>La première case ouverte peut cacher une mine.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Cliquez sur la grille ou appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Il figurera dans vos meilleurs temps pour cette victoire et les suivantes.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Maintenez {key} pour voir les mines</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>La partie ne sera plus classée&#xa0;: un appui bref ne fait donc rien.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Même grille</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Classique</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Cliquez sur une case pour l’ouvrir. La première est toujours sûre.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Touchez une case pour l’ouvrir. La première est toujours sûre.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Choisissez une case avec les flèches, ouvrez-la avec {reveal}. La première est sûre.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Un chiffre indique le nombre de mines dans les huit cases voisines.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Un clic droit pose un drapeau sur une mine. Ouvrez les autres cases pour gagner.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Un appui long pose un drapeau sur une mine. Ouvrez les autres cases pour gagner.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>{flag} pose un drapeau sur une mine. Ouvrez les autres cases pour gagner.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Quand un chiffre a tous ses drapeaux, cliquez dessus pour ouvrir les cases voisines.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Quand un chiffre a tous ses drapeaux, touchez-le pour ouvrir les cases voisines.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Sur un chiffre qui a tous ses drapeaux, {reveal} ouvre les cases voisines.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>D’un clic droit, marquez une carte de sa valeur.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>D’un appui long, marquez une carte de sa valeur.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Tapez de {first} à {last} pour marquer une carte de sa valeur.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Un doute&#xa0;? Pariez avec le clic du milieu.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Un doute&#xa0;? Faites un appui long, puis «&#xa0;Parier&#xa0;».</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Un doute&#xa0;? Appuyez sur {guess} pour parier.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Le mode drapeau est activé&#xa0;: vous posez des drapeaux au lieu d’ouvrir des cases.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Cartes de valeur {value}&#xa0;: {claimed} marquées ou ouvertes, mais le paquet n’en a que {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Cartes de valeur {value} marquées ou ouvertes&#xa0;: {claimed} sur {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Suivi des drapeaux</translation>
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
        <translation>Le premier coup</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Drapeau confirmé par les chiffres</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Case sûre d’après les chiffres</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Case minée d’après les chiffres</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Un drapeau chanceux</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Un drapeau erroné</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Drapeau erroné d’après les chiffres</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risque de {chance} malgré une case sûre</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Un coup risqué</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Il fallait deviner</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Il était juste, mais le risque de mine n’était que de {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Cette case était sûre, malgré un risque de mine de {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Le risque de mine était de {chance}. Sur la case indiquée, il était de {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Le risque de mine était de {chance}. Aucune case n’était plus sûre.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>C’était votre premier coup&#xa0;: vous ne pouviez pas savoir.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Les chiffres indiquaient une mine ici.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Un drapeau voisin de ce chiffre était erroné.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Le risque de mine était de {chance}. La case cochée était sûre.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Le risque de mine était de {chance}. Une autre case était sûre.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Le risque de mine était de {chance}. Aucune case sûre n’a été trouvée.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Il fallait deviner, et aucune case n’était plus sûre. Le risque de mine était de {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Il fallait deviner. Le risque de mine était de {chance} ici, et de {best} sur la case la plus sûre.</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>{chance} environ</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Ces drapeaux étaient incompatibles</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Coups certains</translation>
    </message>
    <message>
        <source>Guesses with no safe square</source>
        <translation>Coups risqués, sans case sûre</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Coups risqués malgré une case sûre</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Mines prévisibles ouvertes</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Drapeaux erronés</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Coups non analysés</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Champ de mines</translation>
    </message>
</context>
</TS>
