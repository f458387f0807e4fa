<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Over demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Mijnenveger met hints, replays en een blackjackvariant.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Vrije software onder de MIT-licentie.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Gemaakt met Qt {version}, dat onder de LGPL 3 valt.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Waar de tijd bleef</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Niet lang geaarzeld</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln verspilde klik</numerusform>
            <numerusform>%Ln verspilde klikken</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Volgende verspilde klik ({number} van {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (gemist)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>{time} geaarzeld</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Hij had geen effect.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Hij ging op aan een vlag die weer is weggehaald.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Een verspilde klik</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Tempo: 3BV opgelost</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Vergelijken met een ander spel</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Je beste</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Je op één na beste</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln zet</numerusform>
            <numerusform>%Ln zetten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Elke mijn is een kaart van 1 tot 10. Een getal is de som van de kaarten eromheen.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Terug naar je spel</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Mijnen</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Gokken</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Logica</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Eerste klik</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Als je een kaart raakt</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>De logica kan eenvoudig of lastig zijn, dat is toeval.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Je hebt nooit meer dan één getal tegelijk nodig.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Soms heb je twee getallen tegelijk nodig, maar nooit meer.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Een of twee keer heb je minstens drie getallen of het aantal mijnen nodig.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Minstens drie keer heb je drie of meer getallen of het aantal mijnen nodig.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Opent een gebied</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Je eerste vakje en alle vakjes eromheen zijn veilig.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Alleen je eerste vakje is veilig, zoals op de wereldranglijst.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>De mijnen liggen willekeurig, dus soms moet je gokken.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Als geen vakje bewezen veilig is, is je gok altijd veilig.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>De kaarten liggen willekeurig, dus soms moet je gokken.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Elk bord is vanaf je eerste klik met logica op te lossen.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Extra levens</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Minder extra levens</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Meer extra levens</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Je kunt %Ln mijn raken en toch doorspelen.</numerusform>
            <numerusform>Je kunt %Ln mijnen raken en toch doorspelen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>Bij de eerste mijn die je raakt, is het spel uit.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Elk formaat</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Aangepast…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Niet gespeeld</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Record {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Nog geen winst</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Nieuw hier?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Speel een spel met uitleg</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Het duurt een minuut</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Hierna: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln fout om te oefenen</numerusform>
            <numerusform>%Ln fouten om te oefenen</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} van de lessen klaar</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lessen en opgaven</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Naar links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Naar rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Omhoog</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Markeren als {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Spieken zolang ingedrukt</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>Dit bord &amp;herstarten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pau&amp;zeren</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Naar het begin van de rij</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Naar het einde van de rij</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Een pagina omhoog</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Een pagina omlaag</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Vakje openen, of rondom een getal</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Vlag plaatsen of weghalen</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Vraagteken plaatsen of weghalen</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Rondom een getal openen (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Volgend onvoltooid getal</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Vorig onvoltooid getal</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Buurvakjes voorlezen</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Rij voorlezen</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Tellers voorlezen</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>Spel &amp;kiezen</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Da&amp;gpuzzel</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Aangepast…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Terug naar onvoltooid spel</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Seed en bord&amp;code…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Voorkeuren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>Op&amp;nieuw uitvoeren</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>Mijn&amp;kansen</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Mijnkansen (niet bij blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Automatisch spelen</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Spieken waar de mijnen liggen</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>Kaartso&amp;mmen</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lessen</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Oefenen</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Je fouten</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Eerste spel met uitleg</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>B&amp;este tijden</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Voortgang</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Spellen</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>Spellen &amp;importeren…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Snel opslaan</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Snel &amp;laden</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Bor&amp;d plakken</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Statistieken naast het bord</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Naar het begin</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Naar het einde</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>&amp;Vlagmodus</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>Vlaggen&amp;teller</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>Replay &amp;bekijken</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>O&amp;pslaan als…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Inzoomen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uitzoomen</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale grootte</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>&amp;Aanpassen aan venster</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>&amp;Compact venster</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Klok tonen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Volledig scherm</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Over demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Afspelen of pauzeren</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Volgende gok of fout</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Vorige gok of fout</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Sneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langzamer</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Bewijs tonen</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Racen</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Speel vanaf hier</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>V&amp;olgend spel</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Vo&amp;rig spel</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Replay sluiten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Aangepast spel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mijnen</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breedte:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hoogte:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mijnen:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Percentage mijnen:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Op dit bord is plaats voor %Ln mijn.</numerusform>
            <numerusform>Op dit bord is plaats voor %Ln mijnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Een bord heeft minstens twee vakjes nodig.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regels:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Extra &amp;levens:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Dagpuzzel</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Puzzel van {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Win bij de eerste poging, zonder hulp, om je reeks te verlengen.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Je kunt dit bord nog spelen, maar niet voor je reeks.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Gewonnen in {time}, maar niet op de dag zelf.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Gewonnen bij een latere poging.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Je eerste poging is nog niet af.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln dag op rij</numerusform>
            <numerusform>%Ln dagen op rij</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Nog geen reeks</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Langste: %Ln dag</numerusform>
            <numerusform>Langste: %Ln dagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Gewonnen. Morgen weer</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Je resultaat is gekopieerd</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Plak het in een bericht. Het verraadt niets van het bord.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Verloren na {time}, met {share} van het bord open.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Gewonnen bij de eerste poging, in {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Gewonnen met hulp, in {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Iedereen krijgt elke dag hetzelfde bord, en gokken hoeft nooit. De borden groeien van maandag tot zondag.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>Er is iets misgegaan in demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Je spel is opgeslagen en je kunt doorspelen.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>De details staan in {path}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Statistieken kiezen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Kiezen…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Sommige waarden zouden te veel verraden en verschijnen pas na het spel.</translation>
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
        <translation>3BV opgelost</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>De tijd sinds het eerste vakje is geopend.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschatte tijd</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Hoe lang het hele bord in hetzelfde tempo zou duren.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Het kleinste aantal klikken waarmee je dit bord zonder vlaggen oplost.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Je snelheid: hoeveel van de nodige klikken je per seconde doet.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficiëntie</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>De klikken die zonder vlaggen nodig zijn, gedeeld door de klikken die je deed.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klikken</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Al je klikken, ook die zonder effect.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Klikken/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Hoe vaak je per seconde klikte, nuttig of niet.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklikken</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Je klikken om één vakje te openen.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklikken</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Je klikken om een vlag te plaatsen of weg te halen.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Rondom openen</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Je klikken op een getal om de vakjes eromheen te openen.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Nauwkeurigheid</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Het deel van je klikken dat nuttig was: ze openden vakjes of markeerden een mijn.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Je efficiëntie zonder de nutteloze klikken.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Ongeveer het kleinste aantal klikken waarmee je dit bord met vlaggen oplost, als je elke mijn zou kennen.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Ongeveer het kleinste aantal klikken waarmee je dit bord met vlaggen oplost, als je zoals een mens vanuit de lege gebieden werkt.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Een snelheidsscore met één schaal voor Beginner, Gemiddeld en Expert.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Je tijd gedeeld door je snelheid, zodat beide tellen; lager is beter.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Afstand</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>De afstand die de aanwijzer over het bord aflegde; elk vakje telt voor 16.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Geluk</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>De kans om al je gokken te overleven: 100% als je niet gokte, 0% als je een mijn raakte.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Zonder vlaggen</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Of je speelde zonder een mijn te markeren.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Openingen</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>De lege gebieden van het bord, die elk met één klik opengaan.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Eilanden</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>De groepen getallen die geen leeg gebied raken.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Dit spel is afgelopen. Je eerder opgeslagen spel blijft bewaard.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Niet opgeslagen</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Er is nog niets om te laden</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Kies tijdens een spel ‘Snel opslaan’, dan haalt ‘Snel laden’ het terug.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Spel opgeslagen</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Spel openen</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Spellen, replays en borden</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Kan gesleepte inhoud niet openen</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Spel opslaan als</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Kan geplakte inhoud niet openen</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Kan {name} niet opslaan</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine-spellen</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF-replays</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF-borden</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Borden als tekst</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Bezig met lezen…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Toch opslaan</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Als je dit spel als bestand opslaat, telt het niet meer mee.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>Het bestand verraadt waar de mijnen liggen. Je hebt het niet nodig om later verder te spelen: demine slaat je spel automatisch op.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Kan {name} niet openen</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Dit bestand is geen demine-spel.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Het is opgeslagen met een nieuwere versie van demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Het is beschadigd: ‘{fact}’ ontbreekt of is onjuist.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Het is onvolledig of beschadigd op regel {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Het is beschadigd: de gegevens zijn te diep genest.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Het is groter dan {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Het bevat meer dan {fact} zetten.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>De zetten wijzigen meer dan {fact} vakjes.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine kan geen ‘{fact}’-bestanden schrijven.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Dit is geen spel, replay of bord in een bekend formaat.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Deze versie van het {fact}-formaat is onbekend.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Het is onvolledig: het einde ontbreekt.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>Het bord heeft een onmogelijk formaat of onmogelijke mijnen.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Het is gespeeld met regels die demine niet kent.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>Regel {fact} bevat een teken dat geen vakje voorstelt.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>Regel {fact} kan een kop of een rij vakjes zijn. Verwijder of verbeter die regel.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>De spaties in regel {fact} kunnen vakjes of tussenruimte zijn. Schrijf lege vakjes als punten.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Het toont de getallen van een spel, maar niet de mijnen. Daarom kan demine het niet openen.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Het aantal mijnen ontbreekt. Voeg een regel toe zoals ‘mines: 10’.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Deze seed werkt alleen in Mines van Simon Tatham. Kopieer daar liever de spel-ID.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Het bevat alleen een bord, zonder zetten.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Dit opgeslagen spel is niet af. Open het om verder te spelen.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>Het bord heeft nog geen mijnen. Open eerst een vakje.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Dit spel past niet in een ‘{fact}’-bestand. Kies een ander type.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Je hebt er geen toegang toe.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Er is geen persoonlijke map gevonden. Je kunt doorspelen.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>De schijf is vol of alleen-lezen. Je kunt doorspelen.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Bestand van een nieuwere demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Deze versie kan {name} niet gebruiken en heeft het niet gewijzigd.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Het is bewaard onder de naam {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Kan dit spel niet opslaan</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Herstelde spellen: {kept}. De nieuwste ontbreken misschien.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Herstelde spellen: {kept}. Ontbrekende spellen: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Het is beschadigd: de zetten zijn onleesbaar.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Regel {fact} is niet even lang als de andere rijen.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>De zetten leiden niet tot de vastgelegde uitslag.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Op regel {fact} begint een tweede bord. Open ze een voor een.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Het bestand of de map bestaat niet.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Het is een map.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>De schijf is alleen-lezen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>De schijf is vol.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine kan niet opslaan</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Een ander programma gebruikt {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>De geschiedenis wordt gecontroleerd</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Probeer het zo opnieuw.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Een bestand was beschadigd</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Het systeem meldt: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Beschadigde geschiedenis hersteld</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Nog niet opgeslagen</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Je hebt geen onvoltooid spel</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Elke</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patronen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Lastig</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Gemeen</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Kies eerst een makkelijker vakje</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Je hebt het bord opgelost</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Meer soorten zetten zijn er niet. Speel nu een echt spel, of leer in de lessen wat de getallen nog meer vertellen.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Echt spelen</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Eerste les</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Maak het bord nu af</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Zet vlaggen op de mijnen die de getallen aanwijzen en open de rest. Je kunt hier niet verliezen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Pas op, dat is een mijn</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Daar hoeft geen vlag</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Open een vakje</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Onder een paar vakjes liggen mijnen. Open alle andere om te winnen.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Zet een vlag op een mijn</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Een getal telt de mijnen in de acht vakjes eromheen. De omlijnde 1 raakt maar één bedekt vakje: daar ligt de mijn.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Open een veilig vakje</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>De omlijnde 1 heeft zijn mijn al, onder je vlag. Het andere bedekte vakje ernaast is dus veilig.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Meerdere tegelijk openen</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Ook deze 1 raakt je vlag, dus al zijn andere vakjes zijn veilig. Met één zet, een chord, open je ze allemaal.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>Het omlijnde getal heeft al zijn vlaggen, dus de andere vakjes eromheen zijn veilig.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Het omlijnde getal heeft alle bedekte vakjes eromheen nodig voor zijn mijnen.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Druk op {key} bij het omlijnde getal.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Druk op {key} bij het aangewezen vakje.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Tik op het omlijnde getal.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Houd het aangewezen vakje ingedrukt.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Tik op het aangewezen vakje.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Klik op het omlijnde getal.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Klik met beide knoppen op het omlijnde getal.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Rechtsklik op het aangewezen vakje.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Klik op het aangewezen vakje.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Druk op {key} om een vlag te zetten.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Houd een vakje ingedrukt om een vlag te zetten.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Klik op een vakje om een vlag te zetten.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Rechtsklik op een vakje om een vlag te zetten.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Bewegen: {left}, {right}, {up}, {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mijnen</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Vakjes over</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Levens</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln kaart</numerusform>
            <numerusform>%Ln kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mijn</numerusform>
            <numerusform>%Ln mijnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln vlag</numerusform>
            <numerusform>%Ln vlaggen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mijnen</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Ranglijst</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Open alle vakjes zonder mijn</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Klik op een vakje om het te openen. Het eerste is altijd veilig. Een getal zegt hoeveel mijnen er in de acht vakjes eromheen liggen. Rond een leeg vakje ligt er geen. Je wint als alle veilige vakjes open zijn.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>De bovenste 1 grenst aan maar één bedekt vakje, dus daar ligt de mijn. Klik er met rechts op om een vlag te plaatsen, of zet de vlagmodus aan en klik erop. Op een aanraakscherm houd je je vinger erop.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Open de vakjes rondom een getal</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Staat er een vlag op alle mijnen rond een getal, klik dan op het getal om de andere vakjes rondom te openen. Dat kan ook met de middelste muisknop of met beide knoppen tegelijk. Wie op tijd speelt, noemt dit een chord.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Open je een mijn, dan is het spel uit</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Het bord toont dan alle mijnen en streept foute vlaggen door. Een klik op een getal vertrouwt op je vlaggen, dus door een foute vlag kan er een mijn opengaan.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Als je vastzit</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>‘Hint’ laat eerst zien waar je moet kijken en legt de zet daarna stap voor stap uit. In het menu ‘Leren’ vind je een eerste spel met uitleg, korte lessen en opgaven uit je eigen fouten.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Spelen met een schermlezer</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Op een gewoon bord moet je soms gokken. Met eerlijke regels is een gok altijd veilig als geen vakje bewezen veilig is, en ook bij een fiftyfifty die nooit op te lossen is. Elke andere gok blijft een risico, en een mijn die de getallen aanwijzen is altijd een mijn.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Elk bord is met zijn getallen op te lossen. Je kunt ook kiezen hoe lastig de logica is, van één getal tegelijk tot plekken die drie of meer getallen vragen. Elk van deze regels heeft eigen beste tijden.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Speel door na een mijn</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Bij het kiezen van een spel kun je extra levens toevoegen. Elke mijn die je raakt, kost er één. Zijn ze op, dan is het spel bij de volgende mijn uit.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Een mijn die je overleeft, blijft zichtbaar</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Je hoeft er geen vlag op te zetten. Hij telt als vlag voor de mijnenteller en als je de vakjes rondom een getal opent.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>De mijnen zijn speelkaarten</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Elke kaart is 1 tot 10 waard. Net als in een echt pak komt de 10 vier keer zo vaak voor als elke andere waarde. Een getal is de som van de kaarten eromheen. Je wint door alle vakjes zonder kaart te openen.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Markeer de waarde van een kaart</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Klik met rechts op een bedekte kaart en kies de waarde, of wijs de kaart aan en typ de waarde (0 voor 10). Zijn de vlaggen rond een getal samen gelijk aan dat getal, klik er dan op om de andere vakjes rondom te openen.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Test een vakje als je twijfelt</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Om te testen klik je met de middelste muisknop op een bedekt vakje, of druk je op G. Had je gelijk, dan krijgt het een vinkje: een vakje zonder vlag was veilig, of de vlag had de waarde van de kaart. Blijkt je vlag op een veilig vakje te staan, dan verlies je.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Een kaart raken</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Je raakt een kaart als je die opent, of als je er bij het testen naast zit. Is die treffer toegestaan, dan komt de waarde bij je punten en speel je door, tenzij je boven de 21 komt. Je kiest zelf welke treffers zijn toegestaan:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Welke spellen meetellen voor je beste tijden</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Niet elk spel telt mee. Een spel telt niet meer mee als je een zet ongedaan maakt, een hint of de mijnkansen bekijkt, spiekt of automatisch laat spelen. Dat geldt ook als je het herstart, laadt of met een seed of bordcode begint. Het krijgt dan een blauwe rand en een label met de reden. Na een pauze telt een spel gewoon mee.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>De 3BV van een bord is het kleinste aantal klikken waarmee je het zonder vlaggen oplost. Met 3BV per seconde vergelijk je je snelheid op makkelijke en moeilijke borden. Efficiëntie is de opgeloste 3BV, gedeeld door je aantal klikken.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Had je het kunnen weten?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Kies na een spel ‘Analyse’ om te zien wat de getallen bij elke zet lieten zien. De tekens op de schuifbalk zijn je gokken en fouten. Met ‘Speel vanaf hier’ probeer je het vanaf elke zet opnieuw, in een spel dat niet meetelt.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Gewonnen blackjackspellen staan op volgorde van gewogen tijd: je tijd × (2 − beoordeling). De beoordeling begint op 1 en daalt met elke test, elke treffer en elk punt. Ze is ook lager als je meer soorten treffers toestaat, of met kaartsommen of de vlaggenteller speelt.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Markeer de mijnen</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Minder toeval</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>De pijltoetsen lezen elk vakje voor, {reveal} opent het en {flag} zet er een vlag op. {around} leest de vakjes om je heen voor, {number} gaat naar het volgende onvoltooide getal en {status} leest het bericht en de tellers voor. Bij elke druk op {hint} hoor je meer van een hint, met de rijen en kolommen. Met Tab ga je naar de knoppen onder het bord. {row} leest de hele rij voor.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV en efficiëntie</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>De beoordeling bij blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Begin hier</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>Het eerste vakje dat je opent, is altijd veilig.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Deze gok is veilig</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Niets is bewezen veilig, dus de eerlijke regels beschermen je gok. Open het aangewezen vakje.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Je moet gokken</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Het aangewezen vakje is je beste gok. De kans op een mijn is daar {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>Het aangewezen vakje geeft de beste winstkans, al is het risico {chance} en het laagste {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Geen veilig vakje gevonden</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Het aangewezen vakje is een goede gok. De kans op een mijn is daar ongeveer {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Op het aangewezen vakje lijkt de kans op een kaart het kleinst.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Elk vakje naast een leeg vakje is veilig.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>De bekende kaarten rond de omlijnde {number} halen die som al.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Wat als…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Kaarten tellen</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Eén getal</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Meerdere getallen</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>De getallen in het lichte gebied tonen dat een vlag fout is.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>De getallen in het lichte gebied leiden naar een veilig vakje. Vind je het?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>De getallen in het lichte gebied verraden een kaart. Vind je die?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>De getallen in het lichte gebied verraden een mijn. Vind je die?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Vergelijk de resterende kaarten met de bedekte vakjes.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Vergelijk de resterende mijnen met de bedekte vakjes.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Vergelijk wat de omlijnde getallen nodig hebben met de resterende mijnen op het hele bord.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Trek de bekende mijnen van de omlijnde getallen af en vergelijk wat overblijft.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Vergelijk de omlijnde getallen. Welke bedekte vakjes delen ze?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Alleen zo halen de kaarten rond de omlijnde {number} die som.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Anders passen de omlijnde getallen niet bij de kaarten die over zijn.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Anders passen de omlijnde getallen niet bij het aantal mijnen dat over is.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Anders zou het bord te veel of te weinig kaarten hebben.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Anders zou het bord te veel of te weinig mijnen hebben.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Anders kan het omlijnde getal niet kloppen.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Anders kunnen de omlijnde getallen niet allemaal kloppen.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>Het aangewezen vakje is veilig.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>Het aangewezen vakje is een mijn.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>De aangewezen kaart is {value} waard.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>De aangewezen vlag heeft de verkeerde waarde.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>Het aangewezen vakje is een kaart.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Markeren als {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Vlag weghalen</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Vlaggen zetten</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Vlag zetten</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Toch openen</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Oefenen</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Spellen importeren</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Voortgang tonen</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Voeg je replays uit andere programma’s toe aan de geschiedenis. Kies ze hier of sleep ze naar dit venster. Een spel komt er nooit twee keer in.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Map kiezen…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>&amp;Bestanden kiezen…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Terugdraaien…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Spellen en replays</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Bestanden zoeken…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Bestanden gelezen: {done} van {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Terugdraaien</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>%Ln geïmporteerd spel uit de geschiedenis verwijderen?</numerusform>
            <numerusform>%Ln geïmporteerde spellen uit de geschiedenis verwijderen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Je bestanden blijven zoals ze zijn, dus je kunt ze opnieuw importeren.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Je kunt dit venster sluiten en spelen. Het importeren gaat door.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Het importeren is gestopt. Importeer opnieuw om de rest toe te voegen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln duplicaat overgeslagen.</numerusform>
            <numerusform>%Ln duplicaten overgeslagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln bestand weggelaten.</numerusform>
            <numerusform>%Ln bestanden weggelaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Er zijn geen nieuwe spellen geïmporteerd.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln spel geïmporteerd.</numerusform>
            <numerusform>%Ln spellen geïmporteerd.</numerusform>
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
        <translation>&amp;Je namen</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Vink de namen aan waaronder je speelde. Die spellen tellen dan mee voor je voortgang.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(geen naam)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Weggelaten</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Uit deze bestanden is geen spel geïmporteerd. Ze zijn niet gewijzigd.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Imports</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Draai een import terug om de spellen ervan uit de geschiedenis te halen.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Bron</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Je gewonnen spel is niet opgeslagen</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Waar de toetsen gelden</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Mijnen</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Actie</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>Toets &amp;wijzigen</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Toevoegen</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Druk op de nieuwe toets voor ‘{action}’, of op Esc om te annuleren.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} is nodig om in het venster te navigeren. Kies een andere toets.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} is al de toets voor ‘{action}’. Verwijder die daar eerst.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Alles &amp;herstellen</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Leren</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Openen, markeren en rondom openen</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Je eerste spel</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Voortgang wissen…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Niets te herhalen, maar oefenen mag altijd.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Hier herhaal je wat je hebt geleerd.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Oefenen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln opgave uit je eigen spellen.</numerusform>
            <numerusform>%Ln opgaven uit je eigen spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Wat je in een spel mist, komt hier terug als opgave.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Je fouten</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Je voortgang wissen?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Je lessen, antwoorden en niveau worden voorgoed gewist. Je spellen en beste tijden blijven.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Volgende les. Je hebt er {done} van {total} af.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Begin hier. Een les duurt een minuutje.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Je niveau: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Van 100 plekken in Expert-spellen waar één getal niet genoeg is, zou je er ongeveer zoveel oplossen.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Tijd om %Ln patroon te herhalen.</numerusform>
            <numerusform>Tijd om %Ln patronen te herhalen.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>klaar</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} goed</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>meestal {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done} van {total} klaar</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Een fiftyfifty</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Het kleinste risico</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Niets is veilig</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Uit een van je spellen</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Eén getal</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Twee getallen</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Rijen getallen</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Patronen achter vlaggen</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Gaten</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Driehoeken</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Hoeken</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketens</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>De laatste mijnen</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Als je moet gokken</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Die is hersteld uit een back-up. De laatste antwoorden kunnen ontbreken.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Er was geen back-up, dus je begint opnieuw.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Je leervoortgang was beschadigd</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} van {total} goed</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} van {total} goed zonder hulp</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Les klaar</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Meer opgaven</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Het idee</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Laat zien</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Raakt een getal net zoveel bedekte vakjes als het aangeeft, dan zijn het allemaal mijnen. Een vakje met een vlag telt als bedekt.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Heeft een getal al zijn mijnen, dan is elk ander vakje dat het raakt veilig.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Eén 1 raakt maar twee bedekte vakjes. De volgende 1 raakt die twee en een derde. Hun mijn ligt in het paar, dus het derde is veilig.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Net als bij 1-1 heeft de tweede 1 zijn mijn in de gedeelde vakjes. Al zijn andere vakjes zijn veilig, hoeveel het er ook zijn.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>In de vakjes die de 1 en de 2 delen, ligt hoogstens één mijn. De 2 heeft maar één ander bedekt vakje, dus daar ligt zijn tweede mijn.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Door de 1 ligt er hoogstens één mijn in de gedeelde vakjes. Heeft het grotere getal dan al zijn andere vakjes nodig, dan zijn dat mijnen.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Langs een muur is het vakje voorbij de 2 een mijn. De andere mijn deelt de 2 met de 1, dus het vakje voorbij de 1 is veilig.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Het grotere getal heeft al zijn eigen vakjes nodig, en één dat het met de 1 deelt. Het vakje voorbij de 1 is dus veilig.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Dit is een 1-2 van twee kanten. De mijnen liggen voor de twee enen, en het vakje voor de 2 is veilig.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Elk uiteinde is een 1-2. De mijnen liggen voor de twee tweeën, en de vakjes voor de enen zijn veilig.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Beide tweeën hebben de enige mijn van de 1 nodig, dus die ligt voor de 1. De vakjes voor de tweeën zijn veilig.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Trek de bekende mijnen van elk getal af. Twee tweeën die elk één vlag raken, zijn eigenlijk een 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Een 3 die één vlag raakt, heeft nog maar twee mijnen nodig. Naast een 1 is dat een 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Ook langere patronen zitten achter vlaggen. Trek bij 2-3-2 overal één bekende mijn af en er blijft een 1-2-1 over.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Een 1 zit in een gat in de muur. De 1 erachter heeft een mijn links of rechts van het gat nodig. Beide raken die mijn, dus de vakjes ervoor zijn veilig.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Tussen twee enen liggen twee bedekte vakjes. Eén 1 raakt geen ander bedekt vakje, dus in dat paar ligt hun mijn, en de rest is veilig.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Twee enen delen drie vakjes. Eén 1 raakt geen ander bedekt vakje, dus de mijn van allebei ligt in die drie, en de rest is veilig.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>Om een hoek kan elke 1 de 3 hoogstens één mijn geven. De derde ligt in de hoek, en de vakjes voorbij de enen zijn veilig.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>De ene gok is veiliger dan de andere. Een van veel bedekte vakjes naast een 1 is beter dan een van weinig naast een 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Dit gat is één vakje dieper. De binnenste 1 deelt de mijn van de 1 erachter, dus al zijn andere vakjes zijn veilig.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Een 2 en een 1 delen drie vakjes. De 2 heeft zijn enige eigen vakje en de mijn van de 1 nodig. De andere vakjes van de 1 zijn veilig.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Een 3 en een 2 delen drie vakjes. De 3 heeft zijn enige eigen vakje en beide mijnen van de 2 nodig. De rest rond de 2 is veilig.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Een 4 en een 2 delen drie vakjes. De 4 heeft zijn twee eigen vakjes en beide mijnen van de 2 nodig. De rest rond de 2 is veilig.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Een 2 in een gat deelt beide kanten met een 1. Hij heeft zijn enige eigen vakje en de mijn van de 1 nodig. De rest rond de 1 is veilig.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>Om een hoek moet elke buitenste 2 een mijn naast de middelste leggen. Dat zijn er twee, dus de hoek is veilig.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>De 2 raakt twee paren, en een 1 beperkt elk paar tot één mijn. Elk paar heeft er dus precies één, en de rest rond de enen is veilig.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Een paar met precies één mijn telt als een vlag. Trek zulke mijnen van de getallen af en er blijft een simpeler patroon over.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Wat een getal over zijn vakjes zegt, helpt het volgende. Ga zo van getal naar getal, tot een ervan vakjes overhoudt.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Let tegen het eind op de resterende mijnen. Hebben de getallen ze allemaal nodig, dan is elk vakje veilig dat geen getal raakt.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Soms laten de getallen twee oplossingen toe, één met meer mijnen. Het aantal resterende mijnen zegt welke klopt.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Eén van twee vakjes is een mijn, en geen vakje kan ooit vertellen welk. Wachten helpt niet, dus gok meteen.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>Hulp&amp;middelen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Geen extra levens</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>S&amp;cores</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;Leren</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Bord</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>&amp;Regels</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Openen en opslaan</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Systeem volgen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Taa&amp;l</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Vakje openen</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Rondom openen</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Vlag plaatsen</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Opnieuw uitvoeren</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Vraagteken</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Vlag weghalen</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Gedwongen gok: alles onder 100 is veilig</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Kans op een mijn, in procenten</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Elk bedekt vakje toont de kans op een mijn. Groen met 0 is veilig, donkerrood met 100 is een mijn. Daartussen geldt: hoe donkerder, hoe riskanter. Een ~ staat voor een schatting.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Het patroon {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Een gereduceerde {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Een gat ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Een driehoek ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>De hoek {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Net genoeg vakjes</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Een vol getal</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Een keten</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Mijnen tellen</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Combinaties</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Waarde van de vlag</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Testen</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>De getallen spreken elkaar tegen.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>De getallen passen niet bij het aantal mijnen.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Deze stelling is onmogelijk</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Stelling</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Stelling met onbekende mijnen</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Hier kun je niets openen</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Je kunt vlaggen plaatsen, de mijnkansen bekijken en een hint vragen.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Voorkeuren</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Algemeen</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Spelen op tijd</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Muis</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Klik op een getal opent de vakjes rondom</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Rechtsklik maakt van een vlag een &amp;vraagteken</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Pauzeren als je naar een ander venster gaat</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Geschiedenis van je spellen en tijden &amp;bijhouden</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>&amp;Animaties tonen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Getallen</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Klik op een getal plaatst de &amp;vlaggen (aparte beste tijden)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>Voltooide getallen &amp;dimmen</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Piepen bij klik op een getal met te weinig of te veel vlaggen</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Na een spel</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>&amp;3BV, snelheid en efficiëntie bij elk resultaat tonen</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Na verlies start een klik op het bord een &amp;nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Elk gewonnen spel als bestand opslaan</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Linker- en rechterknop om&amp;wisselen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Grootte van vakjes in pixels:</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>&amp;Wijzigen…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Map:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Map voor je gewonnen spellen</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Je vlag daar is fout.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Onbewezen vlaggen tellen niet.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Omlijnd: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Gestippeld: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Gestreept: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Mijnen in dit geval: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Veilig in dit geval: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Niet veilig: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Veilig: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Aangewezen: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Gestreepte groep, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>In de streepjeskaders: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Rijen {top} tot en met {bottom}, kolommen {left} tot en met {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>rij {row} kolom {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>en nog %Ln vakje</numerusform>
            <numerusform>en nog %Ln vakjes</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Stap {step} van {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Waar je moet kijken</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Antwoord tonen</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Rond een leeg vakje liggen geen mijnen.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>dan veilig</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>dan %Ln mijn</numerusform>
            <numerusform>dan %Ln mijnen</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>veilig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>samen %Ln mijn</numerusform>
            <numerusform>samen %Ln mijnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mijn</numerusform>
            <numerusform>%Ln mijnen</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>minstens {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>hoogstens {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Elk omlijnd getal heeft net genoeg bedekte vakjes voor zijn mijnen.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Elk omlijnd getal telt de mijnen in één groep met een label.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Dus het vakje met ‘!’ is een mijn.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Dus de vakjes met ‘!’ zijn mijnen.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Dus het aangevinkte vakje is veilig.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Dus de aangevinkte vakjes zijn veilig.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>indien mijn</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>indien veilig</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Stel dat dit vakje een mijn is. Wat volgt daaruit?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Stel dat dit vakje veilig is. Wat volgt daaruit?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Maar dan heeft het bord te veel mijnen.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Maar dan heeft het bord te weinig mijnen.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Maar dan raakt deze {number} te veel mijnen.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Maar dan krijgt deze {number} niet al zijn mijnen.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>De aanname kan niet kloppen.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Deze {number} raakt al %Ln mijn.</numerusform>
            <numerusform>Deze {number} raakt al %Ln mijnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Deze {number} raakt maar %Ln bedekt vakje.</numerusform>
            <numerusform>Deze {number} raakt maar %Ln bedekte vakjes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Deze {number} mist nog %Ln mijn en heeft nog maar %Ln vakje.</numerusform>
            <numerusform>Deze {number} mist nog %Ln mijnen en heeft nog maar %Ln vakjes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Deze {number} mist nog %Ln mijn.</numerusform>
            <numerusform>Deze {number} mist nog %Ln mijnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Deze {number} heeft %Ln mijn nodig.</numerusform>
            <numerusform>Deze {number} heeft %Ln mijnen nodig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Deze {number} mist nog %Ln mijn, en de gestippelde vakjes hebben er {taken}.</numerusform>
            <numerusform>Deze {number} mist nog %Ln mijnen, en de gestippelde vakjes hebben er {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Deze {number} mist nog %Ln mijn, en de gestippelde vakjes hebben er hoogstens {taken}.</numerusform>
            <numerusform>Deze {number} mist nog %Ln mijnen, en de gestippelde vakjes hebben er hoogstens {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Deze {number} mist nog %Ln mijn, en de gestippelde vakjes hebben er minstens {taken}.</numerusform>
            <numerusform>Deze {number} mist nog %Ln mijnen, en de gestippelde vakjes hebben er minstens {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Alle mijnen zijn al gevonden.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Op het hele bord ligt nog %Ln mijn.</numerusform>
            <numerusform>Op het hele bord liggen nog %Ln mijnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>In totaal rest nog %Ln mijn, en de gestippelde vakjes hebben er {taken}.</numerusform>
            <numerusform>In totaal resten nog %Ln mijnen, en de gestippelde vakjes hebben er {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>In totaal rest nog %Ln mijn, en de gestippelde vakjes hebben er hoogstens {taken}.</numerusform>
            <numerusform>In totaal resten nog %Ln mijnen, en de gestippelde vakjes hebben er hoogstens {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>In totaal rest nog %Ln mijn, en de gestippelde vakjes hebben er minstens {taken}.</numerusform>
            <numerusform>In totaal resten nog %Ln mijnen, en de gestippelde vakjes hebben er minstens {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Dus de gestreepte hebben er precies {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Dus de gestreepte hebben er hoogstens {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>In zijn andere vakjes passen er maar {others}, dus de gestreepte hebben er minstens {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>In de streepjeskaders ligt %Ln mijn, en deze {number} raakt er {inside}.</numerusform>
            <numerusform>In de streepjeskaders liggen %Ln mijnen, en deze {number} raakt er {inside}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>In de streepjeskaders ligt minstens %Ln mijn, en deze {number} kan er maar {inside} raken.</numerusform>
            <numerusform>In de streepjeskaders liggen minstens %Ln mijnen, en deze {number} kan er maar {inside} raken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>In de streepjeskaders ligt hoogstens %Ln mijn, en deze {number} moet er {inside} raken.</numerusform>
            <numerusform>In de streepjeskaders liggen hoogstens %Ln mijnen, en deze {number} moet er {inside} raken.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Dus de gestreepte hebben er minstens {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Dan is het gestreepte vakje een mijn.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Dan zijn de gestreepte vakjes mijnen.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Dan is het gestreepte vakje veilig.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Dan zijn de gestreepte vakjes veilig.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Opgave maken…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Antwoord met een vlag</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Zoek een ander veilig vakje dan het aangevinkte.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Open een vakje dat volgens de getallen veilig is.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Vind de fiftyfifty</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Vind de beste gok</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Wat staat vast?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Vind een veilig vakje</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Vind een mijn</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Niets is veilig. Open een van de vakjes waarover geen getal ooit uitsluitsel geeft.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Niets is veilig. Open het vakje met de kleinste kans op een mijn.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Open een vakje dat bewezen veilig is. Een gelukstreffer telt niet.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Zet een vlag op een vakje dat zeker een mijn is.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Open een vakje dat bewezen veilig is, of zet een vlag op een bewezen mijn. Een gelukstreffer telt niet.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Je spel: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Hier gokte je, terwijl een ander vakje bewezen veilig was.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Hier opende je een mijn die uit de getallen bleek.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Hier vertrouwde je op een foute vlag. Die is nu weg.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Hier dacht je {time} na. Zie je het nu sneller?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Goed, met hulp</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Deze keer niet</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Er was een veilig vakje.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Klopt, maar één mijn staat vast. Zet er een vlag op.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>De getallen bewijzen dat dat vakje veilig is.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>De getallen bewijzen dat daar een mijn ligt.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>De kans op een mijn was daar {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>De omlijnde vakjes zijn even riskant, en geen vakje dat je nog kunt openen geeft uitsluitsel.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Elk bedekt vakje toont zijn kans op een mijn. De laagste is omlijnd.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Hier staat niets vast. Elk bedekt vakje toont zijn kans op een mijn.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Dat spel is niet meer bewaard</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Openen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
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
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nee</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Nog een race</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>De race eindigt gelijk</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln 3BV-punt</numerusform>
            <numerusform>%Ln 3BV-punten</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Je ligt {gap} voor</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>De replay ligt {gap} voor</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Jij</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Telt niet mee: seed gekozen</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Telt niet mee: bordcode gebruikt</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Telt niet mee: bord herstart</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Telt niet mee: bord twee keer gespeeld</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Telt niet mee: spel geladen</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Telt niet mee: zet ongedaan gemaakt</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Telt niet mee: mijnen getoond of gedeeld</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Telt niet mee: hint gebruikt</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Telt niet mee: mijnkansen getoond</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Telt niet mee: automatisch gespeeld</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Telt niet mee: laatste zetten niet bewaard</translation>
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
        <translation>Onvoltooid</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>telt niet mee</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Bezig</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Gedwongen gok</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Je moest gokken en had pech.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Veilig vakje gemist</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Je gokte, terwijl de getallen een veilig vakje aanwezen.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Bekende mijn geopend</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>De getallen wezen op een mijn onder het vakje dat je opende.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Foute vlag</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Je opende de vakjes rondom een getal, maar een van de vlaggen was fout.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>geïmporteerd</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>kaartsommen</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>vlaggenteller</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Oorzaak</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Gewogen tijd</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Beoordeling</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Treffers</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opties</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Dit bord had te weinig klikken nodig voor de spelersranglijsten, die een 3BV van minstens {least} eisen.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Wie deze seed invoert, krijgt hetzelfde bord.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Verwijderen ongedaan maken</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>Scores</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Nieuwe spellen worden niet bewaard. Zet de geschiedenis aan in Voorkeuren.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>Beste &amp;tijden</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>V&amp;oortgang</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Spellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Nog %Ln spel te verwerken.</numerusform>
            <numerusform>Nog %Ln spellen te verwerken.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Hervatten</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Speel een spel, dan komt het hier te staan.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Replay bekijken</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Bord herstarten</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Alle spellen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Verwijderen…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Sorteren op &amp;kolom</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importeren…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporteren als CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Met ‘Hervatten’ blijft dit spel meetellen. Als je het bekijkt of herstart, telt het niet meer mee.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Geëxporteerd naar {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Geëxporteerd naar {name}; %Ln spel is nog niet verwerkt.</numerusform>
            <numerusform>Geëxporteerd naar {name}; %Ln spellen zijn nog niet verwerkt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln spel verwijderd.</numerusform>
            <numerusform>%Ln spellen verwijderd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln spel teruggezet.</numerusform>
            <numerusform>%Ln spellen teruggezet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>Geen enkel spel voldoet aan deze filters.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Je kunt dit ongedaan maken totdat je demine afsluit.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Dat spel is al geopend in een venster van demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>%Ln spel uit de geschiedenis verwijderen?</numerusform>
            <numerusform>%Ln spellen uit de geschiedenis verwijderen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Geschiedenis exporteren</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-bestanden</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Beste tijden</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>De laagste gewogen tijd is de beste. Dat is je tijd × (2 − beoordeling). De beoordeling begint op 1 en daalt door tests, treffers en makkelijkere opties.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>&amp;Naam wijzigen</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Volgorde</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Tabel &amp;wissen…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Beste per 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Win op dit bord zonder hints of ongedaan maken, dan komt je tijd hier te staan.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Wijzig het filter ‘Hier gespeeld’ om ook geïmporteerde spellen te zien.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>%Ln spel van ‘{table}’ uit de geschiedenis verwijderen?</numerusform>
            <numerusform>%Ln spellen van ‘{table}’ uit de geschiedenis verwijderen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>Grafiek van je overwinningen</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Beste tot dan toe</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Elke overwinning waarvan deze waarde bekend is, wordt hier een stip.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: van {first} naar {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Met pijl-links en pijl-rechts kies je een overwinning; Enter opent de replay.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Als je een spel verliest, wordt de oorzaak hier geteld.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Hoe lang je over een patroon doet. Kies er een om te oefenen.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>In deze spellen is nog geen patroon gevonden.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Hoe vaak je een patroon miste. Kies er een om te oefenen.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>In deze spellen is geen gemist patroon gevonden.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Alleen een gedwongen gok was niet te vermijden. Kies een oorzaak om die te analyseren.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Speel op dit bord zonder hints of ongedaan maken, dan zie je hier je vooruitgang.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Geïmporteerde spellen tellen hier mee als ze op een van je namen staan.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Waarde in de grafiek</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Je overwinningen en de trend</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{shown} van {all} getoond</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Klik op een stip om dat spel te bekijken.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Waarom je verloor</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Waar je tijd verliest</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Wat je over het hoofd ziet</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Hoeveel spellen van vandaag je won.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediane tijd</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>De helft van je laatste overwinningen was sneller, de helft trager.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Mediane 3BV/s</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Mediane efficiëntie</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Winstpercentage</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Hoeveel van je laatste spellen in demine je op rij won.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Beste: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Deze cijfers vergelijken je laatste %Ln spel met evenveel daarvoor.</numerusform>
            <numerusform>Deze cijfers vergelijken je laatste %Ln spellen met evenveel daarvoor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Na %Ln spel tonen deze cijfers je ontwikkeling.</numerusform>
            <numerusform>Na %Ln spellen tonen deze cijfers je ontwikkeling.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Gelijk</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} beter</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} slechter</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Op rij gewonnen</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>Voor het winstpercentage tellen geïmporteerde spellen, spellen met hulp en vroege herstarts niet mee: spellen die je verliet, of binnen {time} verloor, met minder dan {share} van het bord opgelost.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} van {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Vlaggen</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Hier gespeeld of geïmporteerd</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle borden</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Hele periode</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Met/zonder vlag</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Vandaag</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Laatste %Ln dag</numerusform>
            <numerusform>Laatste %Ln dagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Laatste %Ln spel</numerusform>
            <numerusform>Laatste %Ln spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Met vlaggen</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Hier gespeeld</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Al mijn spellen</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Geïmporteerd</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Alle spelers</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>De lijst houdt hier op</translation>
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
        <translation>Analyseren…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>De analyse kwam niet tot deze zet</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Zet {number} van {total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Snelheid</translation>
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
        <translation>Dit spel telt niet mee en staat dus niet bij je beste tijden.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>De computer heeft verloren</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>De computer heeft gewonnen</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Onder die vlag lag geen kaart</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Je hebt een mijn geraakt</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Je bent over de 21 gegaan</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Je hebt een kaart geopend</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Test je een vlag waar geen kaart onder ligt, dan is het spel uit.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Met deze regels is het spel bij elke kaart uit.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>De geraakte kaarten zijn samen {points} waard.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Dan is het spel uit, ongeacht je punten. Test met een middelklik of {key} om een kaart te overleven.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Je eerste overwinning op dit bord. Kun je deze tijd verbeteren?</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Je hebt je record geëvenaard.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Een nieuw record! Dat is {gap} sneller dan je vorige.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2e plaats: {gap} boven je record.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3e plaats: {gap} boven je record.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}e plaats: {gap} boven je record.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Dat is {gap} boven je record.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Je eerste overwinning op dit bord, met een beoordeling van {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Een nieuw record op tijd en beoordeling! Je beoordeling is {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>Plaats {place} op tijd en beoordeling. Je beoordeling is {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Je beoordeling is {rating}.</translation>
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
        <translation>{share} efficiëntie</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Je verloor een leven: nog %Ln over</numerusform>
            <numerusform>Je verloor een leven: nog %Ln over</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Graad: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Gedwongen gokken: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Gedwongen gokken: minstens {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Kies Eerlijk</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Met eerlijke regels was deze gok veilig geweest.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Half pak</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Heel pak</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Dubbel pak</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Geen treffers toegestaan</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Treffers alleen bij testen</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Alle treffers toegestaan</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Bij elke kaart die je raakt, is het spel uit.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Elke kaart die je raakt, geeft punten. Boven de 21 verlies je.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Eerlijk</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Zonder gokken</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Automatische vlaggen</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln kaart</numerusform>
            <numerusform>{width} × {height}, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Open je een kaart, dan is het spel uit. Kies bij twijfel ‘Testen’: dan geeft een kaart alleen punten, tot 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Elke logica</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Basislogica</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Patroonlogica</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Lastige logica</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Gemene logica</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mijn</numerusform>
            <numerusform>{width} × {height}, %Ln mijnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln extra leven</numerusform>
            <numerusform>%Ln extra levens</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Eén veilig vakje</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Een seed is een geheel getal van 0 tot en met {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Voer een seed in, zoals 7 of 7@3,3, of plak een hele bordcode.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Deze seed begint op een vakje buiten het bord. Kies eerst een groter bord.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Het einde van deze bordcode ontbreekt. Kopieer de hele code en plak die opnieuw.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Een deel van deze bordcode is gewijzigd. Kopieer de code opnieuw uit de bron.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Voor deze bordcode is een nieuwere versie van demine nodig.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Stuur iemand de seed of de bordcode, dan kan die hetzelfde bord spelen.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dit spel</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Vorig spel</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Een seed of bordcode spelen</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Een bordcode bevat het formaat en de regels. Een seed wordt gespeeld als ‘{rules}’.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Dit bord heeft geen seed</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Open eerst een vakje</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Ze verraden de mijnen. Als je ze toont, telt het spel niet meer mee.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Bordcode</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Verborgen zolang het spel meetelt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Tonen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Automatisch spelen</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Klik of druk op een toets om te stoppen.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Mijnkansen berekenen…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Even nadenken…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Blackjack heeft geen mijnkansen</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Er zijn te veel kaartcombinaties om te tellen. Probeer een hint.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Bord zonder gokken maken…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Geen bord zonder gokken gevonden</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Begin op een ander vakje of kies minder mijnen.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Gewoon bord spelen</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Geen bord van deze graad</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Als je op dit vakje begint, is ‘{grade}’ de dichtstbijzijnde graad.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Deze graad spelen</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>linksboven: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>boven: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>rechtsboven: {state}</translation>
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
        <translation>linksonder: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>onder: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>rechtsonder: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} tot en met kolom {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Rij {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>nog %Ln veilig vakje</numerusform>
            <numerusform>nog %Ln veilige vakjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln seconden</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Rond geen enkel getal is nog een vakje te openen</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} leest de vakjes om je heen voor, {number} gaat naar het volgende onvoltooide getal en {status} leest het bericht en de tellers voor.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Met Tab ga je naar deze knoppen: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Laagste risico: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Mijnkansen aan. Je hoort het risico van elk vakje, en {key} leest het laagste voor.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Mijnkansen uit</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nieuw spel: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Zet ongedaan gemaakt</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Zet opnieuw uitgevoerd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln vlag geplaatst</numerusform>
            <numerusform>%Ln vlaggen geplaatst</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>De vlaggen rond dit getal kloppen er niet mee</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Spel hervat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln vakje geopend</numerusform>
            <numerusform>%Ln vakjes geopend</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Vlagmodus aan</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Vlagmodus uit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln vlag te veel</numerusform>
            <numerusform>%Ln vlaggen te veel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>nog %Ln kaart</numerusform>
            <numerusform>nog %Ln kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>nog %Ln mijn</numerusform>
            <numerusform>nog %Ln mijnen</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>punten: {points} van {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>nog %Ln leven</numerusform>
            <numerusform>nog %Ln levens</numerusform>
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
        <translation>verborgen tijdens de pauze</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>bedekt</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>startvakje</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>vraagteken</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>vlag</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mijn</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>gemarkeerd als {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, getest en veilig</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>bevestigde kaart {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>kaart {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>kaart {truth}, ten onrechte gemarkeerd als {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, omlijnd door de hint</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, gebruikt in een eerdere stap</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, gestreept</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, gestippeld</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, de beste gok</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, veilig in dit geval</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, een mijn in dit geval</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, speel hier</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, een goed antwoord</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, een fout antwoord</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, ongeveer {chance} risico</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, {chance} risico</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>geraakte mijn</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mijn die het spel beëindigde</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>foute vlag</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>geraakte kaart {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>kaart {value} die het spel beëindigde</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>foute vlag, waar een test het spel beëindigde</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, zeker veilig</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, zeker niet veilig</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, voltooid</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>leeg</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, {mine} eronder</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, rij {row}, kolom {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Vanaf het volgende spel</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Hint</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Met een hint telt het spel niet mee</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Moet {clue} zijn · heeft {claimed} · {rest} te veel</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Moet {clue} zijn · heeft {claimed} · nog {rest} te vinden</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Vlagmodus</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Dit bord heeft geen veilige start</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>Onder het eerste vakje dat je opent kan een mijn liggen.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Klik op het bord of druk op {key} om verder te gaan.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Die staat in je beste tijden bij deze overwinning en de volgende.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Houd {key} ingedrukt om te spieken</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Dan telt het spel niet meer mee, dus kort drukken doet niets.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Zelfde bord</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Opnieuw spelen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zet terug</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Naam invullen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Kies een spel</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Ook als je wint, telt vandaag niet voor je reeks.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Een overwinning telt niet voor je beste tijden.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Druk nog eens op {key} om door te gaan.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Dan telt het spel niet mee</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoog contrast</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Klassiek</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Klik op een vakje om het te openen. Het eerste is altijd veilig.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Tik op een vakje om het te openen. Het eerste is altijd veilig.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Kies een vakje met de pijltjes en open het met {reveal}. Het eerste is veilig.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Een getal zegt hoeveel mijnen er in de acht vakjes eromheen liggen.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Zet met rechtsklik een vlag op een mijn. Open alle andere vakjes om te winnen.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Druk lang om een vlag op een mijn te zetten. Open alle andere vakjes om te winnen.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Zet met {flag} een vlag op een mijn. Open alle andere vakjes om te winnen.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Heeft een getal al zijn vlaggen, klik er dan op om de vakjes rondom te openen.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Heeft een getal al zijn vlaggen, tik er dan op om de vakjes rondom te openen.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Heeft een getal al zijn vlaggen, dan opent {reveal} erop de vakjes rondom.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Markeer de waarde van een kaart met rechtsklik.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Druk lang op een kaart om de waarde te markeren.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Markeer de waarde van een kaart met {first} t/m {last}.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Twijfel je? Test het vakje met een middelklik.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Twijfel je? Druk lang op het vakje en kies ‘Testen’.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Twijfel je? Test het vakje met {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>De vlagmodus staat aan: je plaatst vlaggen in plaats van vakjes te openen.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Dit bord begint op het aangewezen vakje.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Kaarten met waarde {value}: {claimed} gemarkeerd of open, maar het pak heeft er maar {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Kaarten met waarde {value}: {claimed} van {total} gemarkeerd of open</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Vlaggenteller</translation>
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
        <translation>De eerste zet</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Volgens de getallen klopte de vlag</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Volgens de getallen was dit veilig</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>De getallen toonden hier een kaart</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>De getallen wezen hier op een mijn</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Geluk gehad met deze vlag</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Een foute vlag</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Volgens de getallen was een vlag fout</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Gegokt terwijl het veilig kon</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>{chance} risico, terwijl het veilig kon</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Een gok, beschermd door de regels</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Een gok</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Hier moest je gokken</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>De vlag klopte, maar daarvoor is geen bewijs gevonden.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>De vlag klopte, maar de kans op een mijn was maar {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>De vlag was fout, maar daarvoor is geen bewijs gevonden.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Dit vakje was veilig, al was de kans op een mijn {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Het was een fiftyfifty die geen getal ooit kon oplossen.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Geen vakje was bewezen veilig, dus je moest wel gokken.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>De kans op een mijn was {chance}. Op het aangewezen vakje was die {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>De kans op een mijn was {chance}. Geen vakje was veiliger.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>De gestippelde vlaggen waren onbewezen.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>De gestippelde vlag was onbewezen.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Bewijs: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Waarom?</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Het was je eerste zet, dus je kon het niet weten.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>De getallen toonden hier een kaart.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>De getallen wezen hier op een mijn.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>De getallen toonden dat de vlag fout was.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Een vlag naast dat getal was fout.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Geen bewijs voor deze zet of voor een veilig vakje.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Geen bewijs gevonden. Het aangevinkte vakje was veilig.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Geen bewijs voor een vlag naast dat getal.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Een vlag was onbewezen, dus het risico was {chance}. Het aangevinkte vakje was veilig.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Een vlag naast dat getal was onbewezen, dus de kans op een mijn was {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>De kans op een mijn was {chance}. Het aangevinkte vakje was veilig.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>De kans op een mijn was {chance}. Een ander vakje was veilig.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Spieken of Ongedaan maken zette deze mijn vast.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>De kans op een mijn was {chance}. Er is geen veilig vakje gevonden.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Je moest gokken, en geen vakje was veiliger. De kans op een mijn was {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Je moest gokken. De kans op een mijn was hier {chance}, en {best} op het veiligste vakje.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>riskant</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>ongeveer {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Deze vlaggen konden niet allemaal kloppen</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Zekere zetten</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>Onvermijdelijke gokken</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Gegokt terwijl het veilig kon</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Herkenbare mijnen geopend</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Foute vlaggen</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Vlaggen met geluk</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>De eerste zet en andere zonder oordeel</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Niet-geanalyseerde zetten</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Gegokt, geen veilig vakje gevonden</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Geopende kaarten die de getallen toonden</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Mijnenveld</translation>
    </message>
</context>
</TS>
