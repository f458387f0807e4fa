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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Un démineur&#xa0;: classique, avec vies ou façon blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Début de la ligne</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fin de la ligne</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Monter d’une page</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Descendre d’une page</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Ouvrir la case, ou autour d’un chiffre</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Poser un drapeau</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Ouvrir autour</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Parier</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Drapeau de valeur {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Chiffre suivant bordé de cases couvertes</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Chiffre précédent bordé de cases couvertes</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Énoncer les cases voisines</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Énoncer l’état de la partie</translation>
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
        <translation>&amp;Recommencer cette grille</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Revenir à la &amp;dernière partie</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>&amp;Graine…</translation>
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
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Probabilités</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilités (sauf au blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Jeu automatique</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>&amp;Coup d’œil</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Mode &amp;drapeau</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Sommes au survol</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>S&amp;uivi des drapeaux</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Classement</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>Ch&amp;arger</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer so&amp;us…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Coller une &amp;grille</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenue</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>À &amp;propos de demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Pari suivant ou erreur suivante</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Pari précédent ou erreur précédente</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>Début du replay</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Fin du replay</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Bilan chiffré</translation>
    </message>
    <message>
        <source>Play From Here</source>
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
        <translation>Partie personnalisée</translation>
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
        <source>No &amp;guessing</source>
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
        <source>&amp;Density:</source>
        <translation>&amp;Densité&#xa0;:</translation>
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
        <translation>&amp;Impacts&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Cette taille admet %Ln mine au plus.</numerusform>
            <numerusform>Cette taille admet %Ln mines au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Il faut au moins deux cases.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>La partie est finie. La sauvegarde reste inchangée.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistrée</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partie enregistrée</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Aucune partie enregistrée</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Parties, replays et grilles</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Le fichier indique où sont les mines. Votre partie est conservée même sans lui.</translation>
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
        <translation>Grilles au format texte</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>Impossible d’ouvrir {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Aucune partie inachevée</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Ce n’est pas une partie de demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Ce fichier vient d’une version plus récente de demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Le fichier est tronqué ou endommagé à la ligne {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Le fichier est endommagé&#xa0;: «&#xa0;{fact}&#xa0;» est absent ou incorrect.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Le fichier a trop de niveaux d’imbrication.</translation>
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
        <source>It is cut short.</source>
        <translation>Le contenu est tronqué.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Sa taille ou ses mines sont impossibles.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Le fichier est endommagé&#xa0;: ses coups sont illisibles.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Cette partie suit des règles que demine ne connaît pas.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La ligne {fact} n’a pas la même longueur que les autres.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>La ligne {fact} contient autre chose que des cases.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>La ligne {fact} peut être un titre, une numérotation ou des cases. Supprimez-la ou corrigez-la.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Les blancs de la ligne {fact} sont peut-être des cases. Notez les cases vides par des points.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ses coups ne mènent pas au résultat enregistré.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Il montre une position, mais pas l’emplacement des mines. demine ne sait pas encore l’ouvrir.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Seul Mines, de Simon Tatham, peut utiliser cette graine. Prenez plutôt l’identifiant de la partie.</translation>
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
        <source>The mines have not been placed yet.</source>
        <translation>Les mines ne sont pas encore posées.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Un fichier «&#xa0;{fact}&#xa0;» ne peut pas contenir cette partie.</translation>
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
        <source>Access to it is denied.</source>
        <translation>L’accès est refusé.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Il n’y a pas de dossier personnel. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Son dossier est plein ou en lecture seule. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Un autre programme utilise {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Version du fichier trop récente</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} n’est ni utilisé ni modifié.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Mis de côté sous le nom {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Message du système&#xa0;: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Impossible de garder la partie</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Parties conservées&#xa0;: {kept}. Les dernières manquent peut-être.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Parties conservées&#xa0;: {kept}. Parties manquantes&#xa0;: {lost}.</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Historique endommagé réparé</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Pas encore enregistré</translation>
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
        <source>Safe left</source>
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
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Ouvrez toutes les cases sûres</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Cliquez sur une case pour l’ouvrir&#xa0;; la première est toujours sûre. Un chiffre compte les mines des huit cases qui l’entourent. Vous gagnez quand il ne reste que des mines.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marquez les mines</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Le 1 du haut ne touche qu’une case couverte&#xa0;: c’est donc une mine. Posez-y un drapeau par un clic droit, un appui long ou un clic en mode drapeau.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Ouvrez autour pour aller plus vite</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Quand un chiffre a tous ses drapeaux, cliquez dessus pour ouvrir les autres cases voisines. Le bouton du milieu, les deux boutons à la fois et Maj+clic font de même.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Une mine met fin à la partie</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>La mine fatale est ronde et un drapeau erroné est barré. Ouvrir autour, c’est se fier à vos drapeaux&#xa0;: une erreur peut faire sauter une mine.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vies en réserve</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Choisissez-les dans le menu Partie, pour toute grille classique. Chaque mine touchée en coûte une. Quand il n’en reste plus, la mine suivante met fin à la partie.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Une mine non fatale reste visible</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Elle compte comme un drapeau, pour ouvrir autour comme pour le compteur de mines.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Les mines sont des cartes</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Sur treize cartes, neuf valent de 1 à 9 et quatre valent 10. Un nombre est la somme des cartes qui l’entourent.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Les drapeaux ont une valeur</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Chaque clic droit augmente la valeur (avec Maj, il la diminue)&#xa0;; une touche numérique la fixe directement. Vous pouvez ouvrir autour d’un nombre quand la somme des valeurs lui est égale.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Pariez avec le bouton du milieu</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Un pari ouvre une case sûre ou confirme une carte dont le drapeau a la bonne valeur. Dans les deux cas, la case est cochée. Parier sur une case sûre qui porte un drapeau fait perdre la partie.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Ne dépassez pas 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Toute autre carte ouverte est un impact&#xa0;: sa valeur s’ajoute à vos points. Dans le menu Partie, Impacts définit ceux auxquels vous survivez&#xa0;: aucun, ceux d’un pari ou tous.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Une partie assistée n’est pas classée</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Annulation, indices, probabilités, coup d’œil et jeu automatique servent à apprendre. La partie n’est alors plus classée, de même si elle est recommencée, chargée ou issue d’une graine ou d’un code de grille. Un cadre bleu le signale et une mention en donne la raison. La pause ne déclasse pas la partie.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Grilles sans hasard</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Avec l’option Sans hasard du menu Partie, la logique suffit à résoudre chaque grille. Ces parties ont leurs propres classements.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV et efficacité</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>Le 3BV est le nombre minimal de clics pour résoudre une grille sans drapeaux&#xa0;; le 3BV par seconde permet donc de comparer la vitesse d’une grille à l’autre. L’efficacité est le 3BV par clic effectué.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Malchance ou erreur&#xa0;?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>L’analyse, dans le menu Scores, juge chaque coup d’après ce qu’on pouvait alors savoir. Les repères de la barre de lecture signalent les paris et les erreurs. «&#xa0;Jouer d’ici&#xa0;» permet de rejouer depuis n’importe quel coup, en partie non classée.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>La note au blackjack</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Elle part de 1 et baisse avec les paris, les points, les cartes touchées, un réglage des impacts plus indulgent, les sommes au survol et le suivi des drapeaux.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Commencez ici</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>La première case est toujours sûre.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Retirez d’abord ce drapeau</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Rien n’est certain</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>La case indiquée est le meilleur choix, avec un risque de {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Aucune certitude trouvée</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>La case indiquée est un bon choix, avec un risque d’environ {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>La case indiquée semble la moins risquée.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Ce drapeau est erroné</translation>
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
        <source>It touches an empty square.</source>
        <translation>Elle touche une case vide.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Les cartes connues totalisent déjà le {clue} encadré.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>Le {clue} encadré touche déjà toutes ses mines.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>C’est la seule façon d’obtenir le {clue} encadré.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Il reste au {clue} encadré juste assez de cases pour ses mines.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Le {other} éloigné laisse au {clue} proche trop peu de mines dans leurs cases communes.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Le {other} éloigné donne au {clue} proche toutes ses mines dans leurs cases communes.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>C’est la seule solution, vu les nombres encadrés et les cartes restantes.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>C’est la seule solution, vu les nombres encadrés et les mines restantes.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>C’est la seule solution, vu le nombre de cartes restantes.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>C’est la seule solution, vu le nombre de mines restantes.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>C’est la seule solution pour %Ln nombre encadré.</numerusform>
            <numerusform>C’est la seule solution pour les %Ln nombres encadrés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Classique et vies</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Tout réinitialiser</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Appuyez sur une touche pour «&#xa0;{action}&#xa0;». Échap annule.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>La touche {key} sert à naviguer dans la fenêtre.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>La touche {key} est déjà attribuée à «&#xa0;{action}&#xa0;».</translation>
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
        <source>&amp;Records</source>
        <translation>S&amp;cores</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>P&amp;ersonnalisé…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>&amp;Sans hasard</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vies</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Aucune vie en réserve</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Impacts</translation>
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
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>Un &amp;clic sur un chiffre ouvre autour</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Un drapeau devient un point d’&amp;interrogation</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;Bip si les drapeaux ne permettent pas d’ouvrir autour</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pause quand la fenêtre devient inactive</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Conserver l’&amp;historique des parties</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Animer les ouvertures et les victoires</translation>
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
        <translation>Non classée&#xa0;: graine choisie</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Non classée&#xa0;: code de grille utilisé</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Non classée&#xa0;: grille recommencée</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Non classée&#xa0;: grille d’une autre partie</translation>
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
        <translation>Non classée&#xa0;: probabilités affichées</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>survol</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>suivi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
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
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Paris</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impacts</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>L’historique est désactivé dans les préférences.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Annuler la suppression</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Classement</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aucune partie n’a encore été jouée.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Re&amp;garder</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuer</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>&amp;Trier par colonne</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Après «&#xa0;Regarder&#xa0;» ou «&#xa0;Rejouer&#xa0;», cette partie n’est plus classée. Avec «&#xa0;Continuer&#xa0;», elle le reste.</translation>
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
        <source>%Ln game(s) brought back.</source>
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
        <source>That game is open in a window.</source>
        <translation>Cette partie est ouverte dans une fenêtre.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Aucune partie classée n’a encore été gagnée ici.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Vider le tableau…</translation>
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
        <source>Times and win rate over time</source>
        <translation>Évolution des temps et du taux de victoire</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}&#xa0;: de {first} à {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Aucune partie classée n’a encore été jouée ici.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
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
        <source>Winning streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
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
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>L’analyse n’a pas atteint ce coup</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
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
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Chords</source>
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
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Record&#xa0;: {time}, rang {place}</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Seul un pari ({key}) survit à une carte</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Gagné en {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Pari perdu après {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Mine touchée après {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Perdu à {points} points après {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Carte touchée après {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Half Deck</source>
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
        <source>No hits</source>
        <translation>Aucun impact</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Impacts sur pari</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Tous les impacts</translation>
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
        <translation>
            <numerusform>%Ln vie en réserve</numerusform>
            <numerusform>%Ln vies en réserve</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sans hasard</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Ce n’est ni une graine, comme 7 ou 7@3,3, ni un code de grille.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Une graine est un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>La case de départ de la graine est hors de cette grille.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Le code de grille est tronqué.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Code de grille endommagé&#xa0;: somme de contrôle erronée.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Le code de grille vient d’une version plus récente de demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Un code a ses propres règles. Une graine donne&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Grille créée sans graine</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Code de grille</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Le premier coup pose les mines</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Masqué tant que la partie est classée</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Si vous les affichez, la partie n’est plus classée.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack&#xa0;: pas de probabilités</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Il y a trop de combinaisons de cartes. Les indices, eux, fonctionnent.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Un clic ou une touche l’arrête.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Jeu automatique</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Recherche d’une grille…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Aucune grille sans hasard trouvée</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Essayez une autre case ou moins de mines.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Grille ordinaire</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>Aucun chiffre n’a de voisine couverte</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nouvelle partie&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Coup annulé</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Coup rétabli</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln case ouverte</numerusform>
            <numerusform>%Ln cases ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Le compte des drapeaux n’est pas bon</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Partie reprise</translation>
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
        <translation>drapeau</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>mine découverte</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>mine fatale</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>drapeau erroné</translation>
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
        <source>hit card {value}</source>
        <translation>carte {value} touchée</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carte {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>carte {value} fatale</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>pari fatal sur un drapeau erroné</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, sans aucun risque</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, danger certain</translation>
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
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Parier</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Ouvrir autour</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Mode drapeau&#xa0;: un clic pose un drapeau</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Même grille</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}&#xa0;: marquer · {guess} ou clic du milieu&#xa0;: parier</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Total {clue} · marqué {claimed} · {rest} en trop</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Total {clue} · marqué {claimed} · {rest} à trouver</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Carte {value}&#xa0;: {claimed} sur {total}, c’est trop</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Carte {value}&#xa0;: {claimed} sur {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Coups prouvés</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Paris forcés</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Paris inutiles</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Mines déductibles ouvertes</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Drapeaux erronés</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Coups non analysés</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Le premier coup</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Drapeau sur une mine certaine</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Case sûre par déduction</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Cette mine pouvait se déduire</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Drapeau juste, mais sûr à {chance} seulement</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Drapeau erroné, mine probable à {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>On pouvait déduire qu’un drapeau était erroné</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Ces drapeaux étaient incompatibles</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Pari inutile&#xa0;: {chance}, une case était sûre</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Pari&#xa0;: {chance}, aucune preuve trouvée</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Pari forcé&#xa0;: {chance}, rien n’était plus sûr</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Pari forcé&#xa0;: {chance}, contre {best} au mieux</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>La case indiquée était la plus sûre.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Un clic ou une touche pour jouer</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Ouvrez toutes les cases sans mine.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Survivez à une ou plusieurs erreurs.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Les mines sont des cartes. Ne&#xa0;dépassez&#xa0;pas&#xa0;21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Ouvre une case. La première est sûre.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Pose un drapeau sur une mine.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Clic sur un chiffre</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Ouvre autour, une fois ses drapeaux posés.</translation>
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
