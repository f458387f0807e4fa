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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Où est passé le temps</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Aucune longue attente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic inutile</numerusform>
            <numerusform>%Ln clics inutiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Clic inutile suivant ({number} sur {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (manqué)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Une attente de {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Il n’a rien changé.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Il a servi à un drapeau retiré par la suite.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Un clic inutile</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Rythme&#xa0;: 3BV résolu</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Comparer à une autre partie</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Votre 2e temps</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logique</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Premier clic</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Si vous touchez une carte</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>La logique peut être simple ou ardue, selon le tirage.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Un seul chiffre à la fois suffit toujours.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Certains endroits demandent deux chiffres à la fois, jamais plus.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Un ou deux endroits demandent au moins trois chiffres, ou le total des mines.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Trois endroits ou plus demandent au moins trois chiffres, ou le total des mines.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Ouvre une zone</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Votre première case et ses voisines sont sûres.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Seule votre première case est sûre, comme au classement mondial.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Les mines sont placées au hasard&#xa0;: il faut parfois deviner.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Quand aucune case n’est sûre d’après les chiffres, vous devinez toujours juste.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Les cartes sont placées au hasard&#xa0;: il faut parfois deviner.</translation>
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
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Vous débutez&#xa0;?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Jouez une partie guidée</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Une minute suffit</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Suite&#xa0;: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln erreur à revoir</numerusform>
            <numerusform>%Ln erreurs à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} des leçons</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Leçons et exercices</translation>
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
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Énoncer la ligne</translation>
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
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Grille du &amp;jour</translation>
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
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Vos erreurs</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Première partie guidée</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Meilleurs temps</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Progression</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>P&amp;arties</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importer des parties…</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Statistiques à côté</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Voir la preuve</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>Partie &amp;suivante</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Pa&amp;rtie précédente</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fermer le replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}&#xa0;:</translation>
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
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Grille du {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Gagnez au premier essai, sans aide, pour prolonger votre série.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Vous pouvez encore la jouer, mais pas pour votre série.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Gagnée en {time}, mais pas le jour même.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Gagnée après le premier essai.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Votre premier essai n’est pas terminé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln jour de suite</numerusform>
            <numerusform>%Ln jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Pas encore de série</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Record&#xa0;: %Ln jour</numerusform>
            <numerusform>Record&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Gagnée. À demain</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Votre résultat est copié</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Collez-le dans un message. Il ne révèle rien de la grille.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Perdue après {time}, avec {share} de la grille ouverte.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Gagnée au premier essai, en {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Gagnée avec de l’aide, en {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Chaque jour, la même grille pour tout le monde, sans avoir à deviner. Les grilles grandissent du lundi au dimanche.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Choisir les statistiques</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Certaines de ces valeurs trahiraient la grille&#xa0;: elles ne s’affichent qu’en fin de partie.</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Said by a screen reader: the name of a figure, such as &quot;Clicks&quot;, and its value.
----------
Also a figure&apos;s name and the sentence that explains it.</extracomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <extracomment>Said by a screen reader, before how far each of the two in a race has come.</extracomment>
        <translation>3BV résolu</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Le temps écoulé depuis l’ouverture de la première case.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Temps estimé</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Le temps que prendrait toute la grille au même rythme.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Le minimum de clics pour finir cette grille sans drapeaux.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Votre vitesse&#xa0;: le nombre de clics nécessaires faits par seconde.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Les clics nécessaires sans drapeaux, divisés par ceux que vous avez faits.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Tous vos clics, même ceux sans effet.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Clics/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Votre nombre de clics par seconde, utiles ou non.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Vos clics pour ouvrir une case.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Vos clics pour poser ou ôter un drapeau.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Vos clics sur un chiffre pour ouvrir les cases autour.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>La part de vos clics qui ont été utiles&#xa0;: ils ont ouvert des cases ou marqué une mine.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Ce que serait votre efficacité sans les clics inutiles.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>À peu près le minimum de clics pour finir cette grille avec des drapeaux, en connaissant chaque mine.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humain</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>À peu près le minimum de clics pour finir cette grille avec des drapeaux, en partant des zones vides comme le fait une personne.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Une note de vitesse dont l’échelle est la même en Débutant, Moyen et Expert.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Votre temps divisé par votre vitesse, pour que les deux comptent&#xa0;; plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>La distance parcourue par le pointeur sur la grille, à raison de 16 par case.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>La probabilité de survivre à tous vos coups risqués&#xa0;: 100&#xa0;% si vous n’en avez joué aucun, 0&#xa0;% si vous avez touché une mine.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Sans drapeaux</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Indique si vous avez joué sans marquer aucune mine.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Les zones vides de la grille. Chacune s’ouvre d’un seul clic.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îlots</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Les groupes de chiffres qui ne touchent aucune zone vide.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Le nombre de mines manque. Ajoutez une ligne comme «&#xa0;mines: 10&#xa0;».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Cette graine ne fonctionne que dans Mines de Simon Tatham. Copiez plutôt l’identifiant de partie depuis ce jeu.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Il ne contient qu’une grille, sans aucun coup.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Cette partie enregistrée n’est pas finie. Ouvrez-la pour continuer.</translation>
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
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Ardue</translation>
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
        <translation>D’abord une case plus facile</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>La grille est terminée</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Vous connaissez tous les coups. Jouez une vraie partie, ou découvrez dans les leçons ce que les chiffres disent encore.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Vraie partie</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Terminez la grille</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Marquez les mines que les chiffres révèlent et ouvrez le reste. Ici, vous ne pouvez pas perdre.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayez</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Attention, c’est une mine</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Pas de drapeau ici</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Ouvrez une case</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Quelques cases cachent des mines. Ouvrez toutes les autres pour gagner.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marquez une mine</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Un chiffre compte les mines des huit cases voisines. Le 1 encadré ne touche qu’une case couverte&#xa0;: c’est sa mine.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Ouvrez une case sûre</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Le 1 encadré a déjà sa mine, sous votre drapeau. L’autre case couverte qu’il touche est donc sûre.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Plusieurs cases d’un coup</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Ce nouveau 1 touche aussi votre drapeau&#xa0;: ses autres cases sont sûres. «&#xa0;Ouvrir autour&#xa0;» les ouvre d’un coup.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Le chiffre encadré a tous ses drapeaux&#xa0;: les autres cases autour sont sûres.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Toutes les cases couvertes autour du chiffre encadré sont forcément ses mines.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Sur le chiffre encadré, appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Sur la case indiquée, appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Touchez le chiffre encadré.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Faites un appui long sur la case indiquée.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Touchez la case indiquée.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Cliquez sur le chiffre encadré.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Cliquez des deux boutons sur le chiffre encadré.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Faites un clic droit sur la case indiquée.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Cliquez sur la case indiquée.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Appuyez sur {key} pour poser un drapeau.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Un appui long sur une case y pose un drapeau.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Un clic sur une case y pose un drapeau.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Un clic droit sur une case y pose un drapeau.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Pour vous déplacer&#xa0;: {left}, {right}, {up}, {down}</translation>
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
        <source>When you are stuck</source>
        <translation>Si vous bloquez</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>«&#xa0;Indice&#xa0;» montre d’abord où regarder, puis explique le coup pas à pas. Le menu «&#xa0;Apprendre&#xa0;» propose une première partie guidée, de courtes leçons et des exercices tirés de vos propres erreurs.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Jouer avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Sur une grille ordinaire, il faut parfois deviner. Avec les règles équitables, vous devinez toujours juste quand aucune case n’est sûre d’après les chiffres, ou lors d’un pile ou face que rien ne pourrait trancher. Dans les autres cas, le hasard décide, et une mine que les chiffres révèlent reste une mine.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Chaque grille se résout avec ses chiffres. Vous pouvez aussi choisir la difficulté de sa logique, d’un chiffre à la fois jusqu’à trois ou plus. Chacune de ces règles a ses propres meilleurs temps.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Moins de hasard</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Les flèches énoncent chaque case, {reveal} l’ouvre et {flag} y pose un drapeau. {around} énonce les cases autour de vous, {number} va au chiffre inachevé suivant et {status} énonce le message et les compteurs. Chaque appui sur {hint} donne la suite d’un indice, avec ses lignes et ses colonnes. La touche Tab mène aux boutons sous la grille. {row} énonce toute la ligne.</translation>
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
        <source>The first square that you open is always safe.</source>
        <translation>La première case ouverte est toujours sûre.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Devinez sans risque</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Rien ne peut être prouvé&#xa0;: les règles équitables vous protègent. Ouvrez la case indiquée.</translation>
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
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>La case indiquée est la meilleure pour gagner, malgré un risque de {chance} (minimum&#xa0;: {lowest}).</translation>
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
        <source>Every square next to an empty square is safe.</source>
        <translation>Toute case voisine d’une case vide est sûre.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Les cartes connues autour du {number} encadré font déjà cette somme.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Et si…&#xa0;?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Compter les cartes</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Plusieurs chiffres</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Les chiffres de la zone éclairée montrent qu’un drapeau est erroné.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Les chiffres de la zone éclairée mènent à une case sûre. La trouverez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Les chiffres de la zone éclairée trahissent une carte. La trouverez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Les chiffres de la zone éclairée trahissent une mine. La trouverez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Comparez les cartes restantes aux cases couvertes.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Comparez les mines restantes aux cases couvertes.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Comparez ce qu’il faut aux chiffres encadrés avec les mines qui restent sur toute la grille.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Soustrayez les mines connues des chiffres encadrés, puis comparez ce qui reste.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Comparez les chiffres encadrés. Quelles cases couvertes ont-ils en commun&#xa0;?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>La case indiquée est sûre.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>La case indiquée est une mine.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>La carte indiquée vaut {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>Le drapeau indiqué n’a pas la bonne valeur.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>La case indiquée est une carte.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Marquer {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Ôter le drapeau</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Les marquer</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>La marquer</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Parier</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Ôter et ouvrir</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Les ouvrir</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>S’exercer</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>Voir la &amp;progression</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Ajoutez à l’historique vos replays d’autres programmes. Choisissez-les ici ou déposez-les sur cette fenêtre. Une partie n’est jamais ajoutée deux fois.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Choisir &amp;un dossier…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Choisir &amp;des fichiers…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Retirer…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Parties et replays</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Recherche des fichiers…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Fichiers lus&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Retirer</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Retirer %Ln partie importée de l’historique&#xa0;?</numerusform>
            <numerusform>Retirer %Ln parties importées de l’historique&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Vos fichiers restent intacts&#xa0;: vous pourrez les importer à nouveau.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Vous pouvez fermer cette fenêtre et jouer. L’import continue.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>L’import a été arrêté. Relancez-le pour ajouter le reste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln doublon ignoré.</numerusform>
            <numerusform>%Ln doublons ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln fichier écarté.</numerusform>
            <numerusform>%Ln fichiers écartés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Aucune nouvelle partie n’a été importée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln partie importée.</numerusform>
            <numerusform>%Ln parties importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Vos noms</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Cochez les noms sous lesquels vous avez joué. Ces parties compteront dans votre progression.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>É&amp;cartés</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Ces fichiers n’ont donné aucune partie. Ils n’ont pas été modifiés.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Imports</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Retirez un import pour enlever ses parties de l’historique.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Source</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Fichier de la victoire non enregistré</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Ouvrir, marquer, ouvrir autour</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Votre première partie</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Effacer votre progression…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Rien à réviser, mais vous pouvez jouer.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Pour revoir ce que vous avez appris.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln exercice tiré de vos parties.</numerusform>
            <numerusform>%Ln exercices tirés de vos parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Ce qui vous échappe en jeu revient ici en exercice.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Effacer votre progression&#xa0;?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Vos leçons, vos réponses et votre niveau seront effacés pour de bon. Vos parties et vos meilleurs temps restent.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Leçon suivante. Vous en avez fait {done} sur {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Commencez ici. Une leçon dure une minute.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Votre niveau&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Sur 100 endroits de parties Expert où un chiffre ne suffit pas, vous en résoudriez à peu près autant.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Il est temps de réviser %Ln motif.</numerusform>
            <numerusform>Il est temps de réviser %Ln motifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>terminée</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>commencée</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} de réussite</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>en général {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>Terminé&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Le moindre risque</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Rien n’est sûr</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Tiré d’une de vos parties</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Rangées de chiffres</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Motifs derrière les drapeaux</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Coins</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Les dernières mines</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Quand il faut deviner</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Elle a été restaurée depuis une sauvegarde. Les dernières réponses peuvent manquer.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Faute de sauvegarde, elle repart de zéro.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Votre progression était endommagée</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>Réussite&#xa0;: {right} sur {total}</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>Réussite sans aide&#xa0;: {right} sur {total}</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>D’autres exercices</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>À vous</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>L’idée</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Si un chiffre touche juste autant de cases couvertes qu’il l’indique, ce sont des mines. Les cases à drapeau comptent aussi.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Quand un chiffre a toutes ses mines, toutes les autres cases qu’il touche sont sûres.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Un 1 ne touche que deux cases couvertes. Le suivant touche ces deux et une troisième. Leur mine est dans la paire&#xa0;: la troisième est sûre.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Comme dans le 1-1, le second 1 a sa mine dans les cases communes. Toutes ses autres cases sont sûres, quel que soit leur nombre.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>Les cases communes au 1 et au 2 contiennent au plus une mine. Le 2 n’a qu’une autre case couverte&#xa0;: sa seconde mine y est.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>À cause du 1, les cases communes contiennent au plus une mine. S’il faut alors au grand chiffre toutes ses autres cases, ce sont des mines.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Le long d’un mur, la case après le 2 est une mine. L’autre mine du 2 touche aussi le 1&#xa0;: la case après le 1 est donc sûre.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Il faut au grand chiffre toutes ses propres cases, et une de celles qu’il partage avec le 1. La case après le 1 est donc sûre.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>C’est un 1-2 des deux côtés. Les mines sont devant les deux 1, et la case devant le 2 est sûre.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Chaque extrémité est un 1-2. Les mines sont devant les deux 2, et les cases devant les 1 sont sûres.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Les deux 2 ont besoin de l’unique mine du 1&#xa0;: elle est donc devant le 1. Les cases devant les 2 sont sûres.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Soustrayez les mines connues de chaque chiffre. Deux 2 qui touchent chacun un drapeau sont en fait un 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Il ne manque que deux mines à un 3 qui touche un drapeau. À côté d’un 1, il forme un 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Les drapeaux cachent aussi de longs motifs. Ôtez une mine connue à chaque chiffre d’un 2-3-2&#xa0;: il reste un 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Un 1 occupe un trou du mur. Le 1 derrière lui exige une mine à gauche ou à droite du trou. Tous deux touchent cette mine&#xa0;: les cases devant sont sûres.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Deux 1 se font face, séparés par deux cases couvertes. L’un des 1 n’en touche aucune autre&#xa0;: cette paire contient la mine des deux, et le reste est sûr.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Deux 1 partagent trois cases. L’un ne touche aucune autre case couverte&#xa0;: la mine des deux est dans ces trois-là, et le reste est sûr.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>Dans un coin, chaque 1 donne au plus une mine au 3. La troisième est dans le coin, et les cases après les 1 sont sûres.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Le risque varie&#xa0;: mieux vaut deviner près d’un 1 qui a beaucoup de cases couvertes que près d’un 2 qui en a peu.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Ce trou est plus profond d’une case. Le 1 intérieur partage la mine du 1 derrière lui&#xa0;: ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 et un 1 partagent trois cases. Le 2 a besoin de sa seule autre case et de la mine du 1. Les autres cases du 1 sont sûres.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 3 et un 2 partagent trois cases. Le 3 a besoin de sa seule autre case et des deux mines du 2. Les autres cases du 2 sont sûres.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 4 et un 2 partagent trois cases. Le 4 a besoin de ses deux autres cases et des deux mines du 2. Les autres cases du 2 sont sûres.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 dans un trou partage ses deux côtés avec un 1. Il lui faut sa seule autre case et la mine du 1. Les autres cases du 1 sont sûres.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>Dans un coin, chaque 2 extérieur met une mine à côté du 2 central. Cela en fait deux&#xa0;: le coin est donc sûr.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>Le 2 touche deux paires, chacune limitée à une mine par un 1. Chaque paire en a donc une, et les autres cases des 1 sont sûres.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Une paire qui contient une mine compte comme un drapeau. Retirez ces mines des chiffres voisins&#xa0;: il reste un motif plus simple.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Ce qu’un chiffre dit de ses cases renseigne le suivant. Avancez ainsi de chiffre en chiffre, jusqu’à celui qui a des cases en trop.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Vers la fin, comptez les mines restantes. Si les chiffres les réclament toutes, les cases qui n’en touchent aucun sont sûres.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Les chiffres permettent parfois deux solutions, dont une avec plus de mines. Le nombre de mines restantes indique la bonne.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>L’une des deux cases est une mine, et aucune autre ne dira jamais laquelle. Attendre ne sert à rien&#xa0;: devinez tout de suite.</translation>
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
        <source>No spare lives</source>
        <translation>Aucune vie en réserve</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>S&amp;cores</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Règ&amp;les</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Ouvrir et enregistrer</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Il faut deviner&#xa0;: sous 100, tout est sûr</translation>
    </message>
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
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Le motif {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Un {name} réduit</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Un trou ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Un triangle ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>Le coin {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Juste assez de cases</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Un chiffre complet</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Une chaîne</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Combinaisons</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Ses chiffres se contredisent.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Ses chiffres ne concordent pas avec le nombre de mines.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Cette position est impossible</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Position aux mines inconnues</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Rien ne s’ouvre ici</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Vous pouvez poser des drapeaux, voir les probabilités et demander un indice.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>Enregistrer chaque &amp;victoire dans un fichier</translation>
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
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>&amp;Changer…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>D&amp;ossier&#xa0;:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Dossier de vos victoires</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Votre drapeau est donc erroné.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Un drapeau non prouvé ne compte pas.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Encadré&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Pointillé&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Rayé&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Mines dans ce cas&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Sûr dans ce cas&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Pas sûr&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Sûr&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Indiqué&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Groupe rayé, {count}&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>Dans les cadres à tirets&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Lignes {top} à {bottom}, colonnes {left} à {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>ligne {row} colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>et %Ln autre case</numerusform>
            <numerusform>et %Ln autres cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Étape {step}/{steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Où regarder</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Il n’y a aucune mine autour d’une case vide.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>alors sûr</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>alors %Ln mine</numerusform>
            <numerusform>alors %Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>sûr</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>%Ln mine en tout</numerusform>
            <numerusform>%Ln mines en tout</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mine</numerusform>
            <numerusform>%Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>au moins {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>au plus {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Chaque chiffre encadré a juste assez de cases couvertes pour ses mines.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Chaque chiffre encadré compte les mines d’un groupe étiqueté.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>La case avec un «&#xa0;!&#xa0;» est donc une mine.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Les cases avec un «&#xa0;!&#xa0;» sont donc des mines.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>La case cochée est donc sûre.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Les cases cochées sont donc sûres.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>si mine</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>si sûre</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Supposons que cette case soit une mine. Que s’ensuit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Supposons que cette case soit sûre. Que s’ensuit-il&#xa0;?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Mais la grille aurait alors trop de mines.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Mais la grille aurait alors trop peu de mines.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Mais ce {number} toucherait alors trop de mines.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Mais ce {number} n’aurait alors pas toutes ses mines.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Notre supposition est donc fausse.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Ce {number} touche déjà %Ln mine.</numerusform>
            <numerusform>Ce {number} touche déjà %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Ce {number} ne touche que %Ln case couverte.</numerusform>
            <numerusform>Ce {number} ne touche que %Ln cases couvertes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Il manque %Ln mine à ce {number}, et il ne lui reste que %Ln case.</numerusform>
            <numerusform>Il manque %Ln mines à ce {number}, et il ne lui reste que %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Il manque %Ln mine à ce {number}.</numerusform>
            <numerusform>Il manque %Ln mines à ce {number}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Il faut %Ln mine à ce {number}.</numerusform>
            <numerusform>Il faut %Ln mines à ce {number}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Il manque %Ln mine à ce {number}, et les cases pointillées en ont {taken}.</numerusform>
            <numerusform>Il manque %Ln mines à ce {number}, et les cases pointillées en ont {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Il manque %Ln mine à ce {number}, et les cases pointillées en ont au plus {taken}.</numerusform>
            <numerusform>Il manque %Ln mines à ce {number}, et les cases pointillées en ont au plus {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Il manque %Ln mine à ce {number}, et les cases pointillées en ont au moins {taken}.</numerusform>
            <numerusform>Il manque %Ln mines à ce {number}, et les cases pointillées en ont au moins {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Toutes les mines sont déjà trouvées.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Il reste %Ln mine sur toute la grille.</numerusform>
            <numerusform>Il reste %Ln mines sur toute la grille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Il reste %Ln mine en tout, et les cases pointillées en ont {taken}.</numerusform>
            <numerusform>Il reste %Ln mines en tout, et les cases pointillées en ont {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Il reste %Ln mine en tout, et les cases pointillées en ont au plus {taken}.</numerusform>
            <numerusform>Il reste %Ln mines en tout, et les cases pointillées en ont au plus {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Il reste %Ln mine en tout, et les cases pointillées en ont au moins {taken}.</numerusform>
            <numerusform>Il reste %Ln mines en tout, et les cases pointillées en ont au moins {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Les cases rayées en ont donc {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Les cases rayées en ont donc au plus {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Ses autres cases en ont au plus {others}&#xa0;: les rayées en ont donc au moins {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>Les cadres à tirets contiennent %Ln mine, et ce {number} en touche {inside}.</numerusform>
            <numerusform>Les cadres à tirets contiennent %Ln mines, et ce {number} en touche {inside}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>Les cadres à tirets contiennent au moins %Ln mine, et ce {number} ne peut en toucher que {inside}.</numerusform>
            <numerusform>Les cadres à tirets contiennent au moins %Ln mines, et ce {number} ne peut en toucher que {inside}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>Les cadres à tirets contiennent au plus %Ln mine, et ce {number} doit en toucher {inside}.</numerusform>
            <numerusform>Les cadres à tirets contiennent au plus %Ln mines, et ce {number} doit en toucher {inside}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Les cases rayées en ont donc au moins {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>La case rayée serait donc une mine.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Les cases rayées seraient donc des mines.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>La case rayée serait donc sûre.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Les cases rayées seraient donc sûres.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création de l’exercice…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Répondez par un drapeau</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Trouvez une case sûre autre que la case cochée.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Ouvrez une case sûre d’après les chiffres.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Trouvez le pile ou face</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Devinez au mieux</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Que peut-on prouver&#xa0;?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Trouvez une case sûre</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Trouvez une mine</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Rien n’est sûr. Ouvrez une des cases qu’aucun chiffre ne pourra jamais départager.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Rien n’est sûr. Ouvrez la case qui risque le moins d’être une mine.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Ouvrez une case sûre d’après les chiffres. Un coup de chance ne compte pas.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Marquez une case qui est forcément une mine.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Ouvrez une case forcément sûre, ou marquez une mine certaine. Un coup de chance ne compte pas.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Votre partie {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Ici, vous avez deviné, alors que les chiffres révélaient une case sûre.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Ici, vous avez ouvert une mine que les chiffres révélaient.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Ici, vous comptiez sur un drapeau erroné. Il a été retiré.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Ici, vous avez réfléchi {time}. Trouverez-vous plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Correct, avec aide</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Il y avait une case sûre.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>C’est vrai, mais une mine est certaine. Marquez-la.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Les chiffres prouvent que cette case est sûre.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Les chiffres prouvent que c’est une mine.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Le risque de mine y était de {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Les cases encadrées ont le même risque, et aucune case encore à ouvrir ne peut les départager.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Chaque case couverte montre son risque de mine. Le plus faible est encadré.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Ici, rien n’est certain. Chaque case couverte montre son risque de mine.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Partie absente de l’historique</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>La course finit à égalité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln point de 3BV</numerusform>
            <numerusform>%Ln points de 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Vous gagnez de {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Le replay gagne de {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Vous</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Hasard forcé</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Il fallait deviner, et vous n’avez pas eu de chance.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Case sûre manquée</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Vous avez deviné alors que les chiffres montraient une case sûre.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Mine connue ouverte</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Les chiffres révélaient une mine sur la case que vous avez ouverte.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Drapeau erroné</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Vous avez ouvert autour d’un chiffre dont un drapeau était erroné.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>importée</translation>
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
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Cause</translation>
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
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Cette grille demandait trop peu de clics pour les classements de joueurs, qui exigent un 3BV d’au moins {least}.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>Pro&amp;gression</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Parties</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Encore %Ln partie à analyser.</numerusform>
            <numerusform>Encore %Ln parties à analyser.</numerusform>
        </translation>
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
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>&amp;Trier par colonne</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importer…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Exporté vers {name}&#xa0;; %Ln partie reste à analyser.</numerusform>
            <numerusform>Exporté vers {name}&#xa0;; %Ln parties restent à analyser.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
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
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Vi&amp;der le tableau…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Record par 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Gagnez sur cette grille sans indice ni annulation, et votre temps apparaîtra ici.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Pour voir aussi les parties importées, changez le filtre «&#xa0;Jouées ici&#xa0;».</translation>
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
        <source>Chart of your wins</source>
        <translation>Graphique de vos victoires</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Record à cette date</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Chaque victoire qui a cette donnée apparaîtra ici sous forme de point.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}&#xa0;: de {first} à {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Choisissez une victoire avec les flèches gauche et droite, et ouvrez son replay avec Entrée.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Quand vous perdrez une partie, la cause sera comptée ici.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Le temps que vous mettez à exploiter un motif. Choisissez-en un pour vous entraîner.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>Aucun motif n’a encore été trouvé dans ces parties.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Combien de fois un motif vous a échappé. Choisissez-en un pour vous entraîner.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>Aucun motif ne vous a échappé dans ces parties.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Seul un hasard forcé était inévitable. Choisissez une cause pour l’analyser.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Jouez sur cette grille sans indice ni annulation, et vos progrès seront tracés ici.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Les parties importées comptent ici si elles portent un de vos noms.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Valeur du graphique</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Vos victoires et leur tendance</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{shown} affichées sur {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Cliquez sur un point pour revoir cette partie.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Causes de vos défaites</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Où vous ralentissez</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Ce qui vous échappe</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Le nombre de parties que vous avez gagnées aujourd’hui.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Une moitié de vos dernières victoires a été plus rapide, l’autre plus lente.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s médian</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Efficacité médiane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Votre série actuelle de victoires dans demine.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Record&#xa0;: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Ces valeurs comparent votre dernière partie (%Ln) à la précédente.</numerusform>
            <numerusform>Ces valeurs comparent vos %Ln dernières parties au même nombre de parties précédentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Après %Ln partie, ces valeurs montreront votre évolution.</numerusform>
            <numerusform>Après %Ln parties, ces valeurs montreront votre évolution.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} de mieux</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} moins bien</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Le taux de victoire ignore les parties importées, les parties aidées et les abandons précoces&#xa0;: parties quittées, ou perdues en moins de {time}, avec moins de {share} de la grille résolue.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} sur {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Période</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Drapeaux</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Jouées ici ou importées</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Toutes les grilles</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Avec ou sans drapeaux</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>%Ln dernier jour</numerusform>
            <numerusform>%Ln derniers jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>%Ln dernière partie</numerusform>
            <numerusform>%Ln dernières parties</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Avec drapeaux</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Jouées ici</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Toutes mes parties</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importées</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>La liste s’arrête ici</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Degré&#xa0;: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Hasards forcés&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Hasards forcés&#xa0;: au moins {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Essayer Équitable</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Avec les règles équitables, ce coup aurait réussi.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Chaque carte touchée s’ajoute à vos points, et vous perdez au-delà de 21.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Équitable</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Ouvrir une carte met fin à la partie. Dans le doute, pariez&#xa0;: la carte ne fait qu’ajouter des points, jusqu’à 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Logique libre</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Logique simple</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Logique à motifs</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Logique ardue</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Logique infernale</translation>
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
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Une case sûre</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Aucune grille de ce degré</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>En partant de cette case, le degré le plus proche est «&#xa0;{grade}&#xa0;».</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Jouer ce degré</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} jusqu’à la colonne {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation> ; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Ligne {row}&#xa0;: {squares}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} énonce les cases autour de vous, {number} va au chiffre inachevé suivant et {status} énonce le message et les compteurs.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>La touche Tab mène à ces boutons&#xa0;: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Risque le plus faible&#xa0;: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Probabilités activées. Vous entendez le risque de chaque case, et {key} énonce le plus faible.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Probabilités désactivées</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, utilisé à une étape précédente</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, rayée</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, pointillée</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, meilleur choix</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, sûre dans ce cas</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, une mine dans ce cas</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, jouez ici</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, bonne réponse</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, mauvaise réponse</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Même une victoire ne prolongera pas votre série.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Elle sera exclue de vos meilleurs temps.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Appuyez de nouveau sur {key} pour confirmer.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>La partie ne sera plus classée</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Cette grille commence sur la case indiquée.</translation>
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
        <source>The numbers showed a card here</source>
        <translation>Les chiffres révélaient une carte</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Coup risqué malgré une case sûre</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risque de {chance} malgré une case sûre</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Un coup protégé par les règles</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Il était juste, mais aucune preuve n’a été trouvée.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Il était juste, mais le risque de mine n’était que de {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Il était erroné, mais aucune preuve n’a été trouvée.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Cette case était sûre, malgré un risque de mine de {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>C’était un pile ou face qu’aucun chiffre ne pouvait trancher.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Aucune case sûre n’était démontrable&#xa0;: il fallait deviner.</translation>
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
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Les drapeaux pointillés n’étaient pas prouvés.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Le drapeau pointillé n’était pas prouvé.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Preuve&#xa0;: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>C’était votre premier coup&#xa0;: vous ne pouviez pas savoir.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Les chiffres révélaient une carte ici.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Les chiffres indiquaient une mine ici.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Les chiffres montraient que le drapeau était erroné.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Un drapeau voisin de ce chiffre était erroné.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Aucune preuve trouvée pour ce coup, ni pour une case sûre.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Aucune preuve de ce coup. La case cochée était sûre.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Aucune preuve pour un drapeau voisin de ce chiffre.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Un drapeau n’était pas prouvé, d’où un risque de {chance}. La case cochée était sûre.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Un drapeau voisin de ce chiffre n’était pas prouvé, d’où un risque de {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Coup d’œil ou Annuler avait fixé cette mine.</translation>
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
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>risqué</translation>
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
        <source>Guesses that could not be avoided</source>
        <translation>Coups risqués inévitables</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Drapeaux chanceux</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>Le premier coup et ceux sans verdict</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Coups non analysés</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Coups risqués sans case sûre trouvée</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Cartes ouvertes que les chiffres révélaient</translation>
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
