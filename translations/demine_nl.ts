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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Mijnenveger: klassiek, met levens of als blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Begin van de rij</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Einde van de rij</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Pagina omhoog</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Pagina omlaag</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Openen, of rondom een getal openen</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Vlag plaatsen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Vraagteken</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Rondom openen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Gokken</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Markeren als {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Volgend getal met bedekte buren</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Vorig getal met bedekte buren</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Buurvakjes voorlezen</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Status voorlezen</translation>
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
        <translation>Dit bord &amp;herstarten</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Terug naar vorig sp&amp;el</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pau&amp;zeren</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>&amp;Seed…</translation>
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
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Op&amp;nieuw uitvoeren</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>Mijn&amp;kansen</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Mijnkansen (niet bij blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Automatisch spelen</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>&amp;Spieken</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>&amp;Vlagmodus</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>Somhulp bij &amp;muisaanwijzer</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>Vlaggen&amp;teller</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Replay &amp;bekijken</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Ranglijst</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistieken</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geschiedenis</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Opslaan &amp;als…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Bord &amp;plakken</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Volledig scherm</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Welkom</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Over demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Afspelen of pauzeren</translation>
    </message>
    <message>
        <source>Next move</source>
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
        <source>Start of the replay</source>
        <translation>Begin van de replay</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Einde van de replay</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Cijfers</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Speel vanaf hier</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Replay sluiten</translation>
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
        <source>No &amp;guessing</source>
        <translation>Zonder &amp;gokken</translation>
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
        <source>&amp;Density:</source>
        <translation>&amp;Dichtheid:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regels:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Extra &amp;levens:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>&amp;Treffers:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Hierin past hoogstens %Ln mijn.</numerusform>
            <numerusform>Hierin passen hoogstens %Ln mijnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Een bord heeft minstens twee vakjes nodig.</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Dit spel is voorbij. Het eerder opgeslagen spel blijft bewaard.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Niet opgeslagen</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Spel opgeslagen</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Nog geen spel opgeslagen</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Spel openen</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Spellen, replays en borden</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>Het bestand laat zien waar de mijnen liggen. Je spel blijft ook zonder bewaard.</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Kan het gesleepte niet openen</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Spel opslaan als</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Kan het geplakte niet openen</translation>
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
        <translation>Borden als tekst</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>Kan {name} niet openen</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Er is geen onvoltooid spel</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Dit bestand is geen demine-spel.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Het is opgeslagen met een nieuwere versie van demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Het bestand is onvolledig of beschadigd op regel {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Het is beschadigd: ‘{fact}’ ontbreekt of is onjuist.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Het is te diep genest.</translation>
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
        <source>It is cut short.</source>
        <translation>De inhoud is onvolledig.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>De afmetingen of de mijnen zijn onmogelijk.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Het is beschadigd: de zetten zijn onleesbaar.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Het is gespeeld met regels die demine niet kent.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Regel {fact} is niet even lang als de andere rijen.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>Regel {fact} bevat iets wat geen vakje is.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>Regel {fact} kan een titel, een nummering of vakjes bevatten. Verwijder of verbeter die.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>De spaties in regel {fact} zijn misschien vakjes. Schrijf lege vakjes als punten.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>De zetten leiden niet tot de vastgelegde uitslag.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Het toont een stelling, maar niet waar de mijnen liggen. Dat kan demine nog niet openen.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Alleen Simon Tathams Mines kan deze seed gebruiken. Neem in plaats daarvan de spel-ID.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Op regel {fact} begint een tweede bord. Open er één tegelijk.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Er kan maar één bestand tegelijk worden geopend.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>De mijnen zijn nog niet gelegd.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Dit spel kan niet als ‘{fact}’-bestand worden opgeslagen.</translation>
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
        <source>Access to it is denied.</source>
        <translation>De toegang is geweigerd.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Er is geen persoonlijke map. Je kunt doorspelen.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>De map is vol of alleen-lezen. Je kunt doorspelen.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Een ander programma gebruikt {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Uit nieuwere demine-versie</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} wordt niet gebruikt en blijft ongewijzigd.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Het is apart gezet als {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Het systeem meldt: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Kan dit spel niet bewaren</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Behouden spellen: {kept}. De laatste ontbreken misschien.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Behouden spellen: {kept}. Ontbrekende spellen: {lost}.</translation>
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
        <source>Safe left</source>
        <translation>Nog veilig</translation>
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
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Levens</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranglijst</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Open alle veilige vakjes</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Klik op een vakje om het te openen; het eerste is altijd veilig. Een getal geeft aan hoeveel mijnen er in de acht vakjes eromheen liggen. Je wint als er alleen nog mijnen over zijn.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Markeer de mijnen</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>De bovenste 1 grenst aan maar één bedekt vakje, dus daar ligt een mijn. Plaats een vlag door rechts te klikken, lang te drukken of te klikken in de vlagmodus.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Rondom openen gaat sneller</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Heeft een getal al zijn vlaggen, klik er dan op om de overige buurvakjes te openen (‘chording’). Dat kan ook met de middelste muisknop, beide knoppen tegelijk of Shift+klik.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Een mijn beëindigt het spel</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>De fatale mijn is rond en een foute vlag is doorgestreept. Rondom openen vertrouwt op je vlaggen, dus een foute vlag kan een mijn laten ontploffen.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Extra levens</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Je kiest ze in het menu Spel, voor elk klassiek bord. Elke mijn die je raakt, kost er één. Zijn ze op, dan beëindigt de volgende mijn het spel.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Een overleefde mijn blijft zichtbaar</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Die telt als een vlag, bij rondom openen en voor de mijnenteller.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Mijnen zijn kaarten</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Van elke dertien kaarten hebben er negen de waarden 1 tot en met 9; de andere vier zijn 10 waard. Een getal is de som van de kaarten eromheen.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Vlaggen hebben een waarde</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Elke rechtsklik verhoogt de waarde, of verlaagt die met Shift; een cijfertoets stelt de waarde meteen in. Rondom openen werkt als de som van de waarden gelijk is aan het getal.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Gok met de middelste muisknop</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Een gok opent een veilig vakje en bevestigt een kaart als de vlag de juiste waarde heeft. Beide krijgen een vinkje. Gok je op een veilig vakje met een vlag, dan verlies je.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Kom niet boven de 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Elke andere kaart die je opent, is een treffer: de waarde komt bij je punten. Met ‘Treffers’ in het menu Spel kies je welke je overleeft: geen, alleen treffers bij gokken of alle.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Met hulpmiddelen telt een spel niet mee</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Ongedaan maken, hints, mijnkansen, spieken en automatisch spelen zijn er om van te leren. Het spel telt dan niet mee, net als bij herstarten, een seed, een bordcode en laden. Dat zie je aan een blauw kader, met de reden eronder. Na een pauze telt het spel gewoon mee.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Borden zonder gokken</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Kies je ‘Zonder gokken’ in het menu Spel, dan is elk bord met alleen logica op te lossen. Deze spellen hebben hun eigen ranglijsten.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV en efficiëntie</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV is het kleinste aantal klikken waarmee je een bord zonder vlaggen oplost. Met 3BV per seconde vergelijk je dus je snelheid op verschillende borden. Efficiëntie is de 3BV per gemaakte klik.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Pech of een fout?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>‘Analyse’ in het menu Archief beoordeelt elke zet op wat je toen kon weten. De markeringen op de tijdbalk zijn gokken en fouten. Met ‘Speel vanaf hier’ probeer je het vanaf elk moment opnieuw; dat spel telt niet mee.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>De blackjackrating</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Die begint op 1 en daalt door gokken, punten, geraakte kaarten, een soepelere regel voor treffers, de somhulp en de vlaggenteller.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Begin hier</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>Het eerste vakje is altijd veilig.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Haal eerst deze vlag weg</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Niets is zeker</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>Het aangegeven vakje is de beste gok, met {chance} risico.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Niets zekers gevonden</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>Het aangegeven vakje is een goede gok, met ongeveer {chance} risico.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>Het aangegeven vakje lijkt het minst riskant.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Deze vlag is fout</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Dit vakje is veilig</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Hier ligt een mijn</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>De vlagwaarde moet {value} zijn</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Deze kaart is {value} waard</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>De vlagwaarde klopt niet</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Hier ligt een kaart</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>Het grenst aan een leeg vakje.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>De bekende kaarten vormen samen al de omlijnde {clue}.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>De omlijnde {clue} grenst al aan al zijn mijnen.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Er is geen andere manier om aan de omlijnde {clue} te komen.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>De omlijnde {clue} heeft nog net genoeg vakjes voor zijn mijnen.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Door de {other} verderop krijgt de {clue} dichtbij te weinig mijnen in hun gedeelde vakjes.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Door de {other} verderop krijgt de {clue} dichtbij al zijn mijnen in hun gedeelde vakjes.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Alleen dit past bij de omlijnde getallen en de resterende kaarten.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Alleen dit past bij de omlijnde getallen en de resterende mijnen.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Alleen dit past bij het aantal resterende kaarten.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Alleen dit past bij het aantal resterende mijnen.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Alleen dit past bij %Ln omlijnd getal.</numerusform>
            <numerusform>Alleen dit past bij de %Ln omlijnde getallen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Klassiek en met levens</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Wijzigen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Toevoegen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Alles &amp;herstellen</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Druk op een toets voor ‘{action}’. Esc annuleert.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} is nodig om door het venster te navigeren.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} is al de toets voor ‘{action}’.</translation>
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
        <translation>&amp;Assistent</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>A&amp;rchief</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Aange&amp;past…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Zonder &amp;gokken</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Levens</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Geen extra levens</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Treffers</translation>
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
        <translation>Gokken</translation>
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
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Muis</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Klikken op een getal opent rondom</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Een vlag verandert in een &amp;vraagteken</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>Gel&amp;uid als de vlaggen niet bij het getal passen</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pauzeren als het venster de focus verliest</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Spelgeschiedenis &amp;bijhouden</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>A&amp;nimaties bij openen en winnen</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Grootte van vakjes in pixels:</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>Telt niet mee: seed gekozen</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Telt niet mee: bordcode gebruikt</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Telt niet mee: bord herstart</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Telt niet mee: bord ook in een ander spel</translation>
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
        <translation>Telt niet mee: mijnkansen getoond</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>Telt niet mee: automatisch gespeeld</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Telt niet mee: de laatste zetten zijn niet opgeslagen</translation>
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
        <source>In play</source>
        <translation>Bezig</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>telt niet mee</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>somhulp</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>teller</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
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
        <translation>Efficiëntie</translation>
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
        <translation>Gegokt</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffers</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opties</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Archief</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>De geschiedenis is uitgeschakeld in Voorkeuren.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Verwijderen ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Ranglijst</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistieken</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geschiedenis</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Er is nog geen spel gespeeld.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Bekijken</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Hervatten</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Opnieuw spelen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Verwijderen…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Sorteren op &amp;kolom</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporteren als CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Na ‘Bekijken’ of ‘Opnieuw spelen’ telt dit spel niet meer mee. Na ‘Hervatten’ wel.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Geëxporteerd naar {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln spel verwijderd.</numerusform>
            <numerusform>%Ln spellen verwijderd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln spel teruggezet.</numerusform>
            <numerusform>%Ln spellen teruggezet.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Je kunt dit ongedaan maken totdat je demine afsluit.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Dat spel is al geopend in een venster.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Hier is nog geen spel gewonnen dat meetelt.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranglijst</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Naam wijzigen</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Tabel wissen…</translation>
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
        <source>Times and win rate over time</source>
        <translation>Verloop van tijden en winstpercentage</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: van {first} naar {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Hier is nog geen spel gespeeld dat meetelt.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediane tijd</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Winstpercentage</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Gewonnen, niet meegeteld</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Beste tijd</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Winstreeks</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Langste reeks</translation>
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
        <translation>Analyseren…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>De analyse kwam niet tot deze zet</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Zet {number} van {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV opgelost</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklikken</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklikken</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Rondom geopend</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Openingen</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Eilanden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Nieuw record: {time}, plaats {place}</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Alleen met gokken ({key}) overleef je een kaart</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Fout gegokt na {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Mijn geraakt na {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Kapot met {points} na {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Kaart geraakt na {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <translation>Gevorderd</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Half Deck</source>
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
        <source>No hits</source>
        <translation>Geen treffers</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Treffers bij gokken</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Alle treffers</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln kaart</numerusform>
            <numerusform>{width} × {height}, %Ln kaarten</numerusform>
        </translation>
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
        <translation>
            <numerusform>%Ln extra leven</numerusform>
            <numerusform>%Ln extra levens</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Zonder gokken</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Dit is geen seed (zoals 7 of 7@3,3) en ook geen bordcode.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Een seed is een geheel getal van 0 tot en met {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Het startvakje van de seed ligt buiten dit bord.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>De bordcode is onvolledig.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>De bordcode is beschadigd: de controlesom klopt niet.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>De bordcode komt van een nieuwere versie van demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Een code bevat eigen spelregels. Voor een seed geldt: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Niet met een seed gemaakt</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Bordcode</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>De eerste zet legt de mijnen</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Verborgen zolang het spel meetelt</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Als je ze toont, telt het spel niet meer mee.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack: geen mijnkansen</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Er zijn te veel kaartcombinaties om te tellen. Hints werken wel.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Stop met een klik of een toets.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automatisch spelen</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Bord zonder gokken zoeken…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Geen bord zonder gokken gevonden</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Probeer een ander vakje of minder mijnen.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Gewoon bord</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>Geen enkel getal heeft bedekte buren</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nieuw spel: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Ongedaan gemaakt</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Opnieuw uitgevoerd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln vakje geopend</numerusform>
            <numerusform>%Ln vakjes geopend</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>De vlaggen passen niet bij het getal</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Hervat</translation>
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
        <translation>vlag</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>blootgelegde mijn</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mijn</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>fatale mijn</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>foute vlag</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>gemarkeerd als {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, goed gegokt</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>bevestigde kaart {value}</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>geraakte kaart {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>kaart {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>fatale kaart {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>fatale gok op een foute vlag</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, bewezen veilig</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, bewezen onveilig</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, de beste gok</translation>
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
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Vlag</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Gokken</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Rondom</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nieuw</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Vlagmodus</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Vlagmodus: een klik plaatst een vlag</translation>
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
        <translation>Klik op het bord of druk op {key}.</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Zelfde bord</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zet terug</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: vlag · {guess} of middelklik: gokken</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Som {clue} · gemarkeerd {claimed} · {rest} te veel</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Som {clue} · gemarkeerd {claimed} · nog {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Zet opnieuw</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Vraagteken</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Kaart {value}: {claimed} van {total}, te veel</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Kaart {value}: {claimed} van {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Bewezen zetten</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Gedwongen gokken</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Onnodige gokken</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Bewijsbare mijnen geopend</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Foute vlaggen</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Niet-geanalyseerde zetten</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>De eerste zet</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Een vlag op een bewezen mijn</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Bewezen veilig</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Hier lag aantoonbaar een mijn</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Juiste vlag, maar slechts {chance} zeker</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Foute vlag, met {chance} kans op een mijn</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Een vlag was aantoonbaar fout</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Deze vlaggen konden niet allemaal kloppen</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Onnodige gok: {chance}, er was een veilig vakje</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Gok: {chance}, geen bewijs gevonden</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Gedwongen gok: {chance}, niets was veiliger</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Gedwongen gok: {chance}, de beste was {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>Het aangegeven vakje was het veiligst.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Welkom</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Klik of druk op een toets om te spelen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Open alle vakjes zonder mijn.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Levens</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Overleef een of meer fouten.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Mijnen zijn kaarten. Kom niet boven de 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klikken</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Opent een vakje. Het eerste is veilig.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklikken</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Plaatst een vlag op een mijn.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Op een getal klikken</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Opent de rest als de vlaggen staan.</translation>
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
