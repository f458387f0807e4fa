<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Acerca de demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Buscaminas con pistas, repeticiones y un modo Blackjack.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Software libre bajo la licencia MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Creado con Qt {version}, bajo la licencia LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Sin esperas largas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic de más</numerusform>
            <numerusform>%Ln clics de más</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Siguiente clic de más ({number} de {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (se te escapó)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Una espera de {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>No cambió nada.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Se gastó en una bandera que luego se quitó.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Un clic de más</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Ritmo: 3BV resuelto</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Comparar con otra partida</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Tu 2.ª mejor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Cada mina es una carta que vale de 1 a 10, y cada número suma las cartas que lo rodean.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu partida</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Primer clic</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Si pisas una carta</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>La lógica puede ser sencilla o difícil, según salga.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Nunca necesitas más de un número a la vez.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>En algunos sitios hay que combinar dos números, pero no más.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Uno o dos sitios exigen tres números o más, o contar las minas.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Al menos tres sitios exigen tres números o más, o contar las minas.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Abre una zona</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Tu primera casilla y todas las de alrededor son seguras.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Solo tu primera casilla es segura, como en el ranking mundial.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Las minas se colocan al azar, así que a veces tendrás que adivinar.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Si no se puede deducir ninguna casilla segura, al adivinar siempre aciertas.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Las cartas se colocan al azar, así que a veces tendrás que adivinar.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Todos los tableros se resuelven solo con lógica, desde el primer clic.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas extra</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Menos vidas extra</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Más vidas extra</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Puedes pisar %Ln mina y seguir jugando.</numerusform>
            <numerusform>Puedes pisar %Ln minas y seguir jugando.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>La partida acaba con la primera mina que pises.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizar…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Récord {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Sin victorias</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>¿Primera vez?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Juega una partida guiada</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Dura un minuto</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Siguiente: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln error por repasar</numerusform>
            <numerusform>%Ln errores por repasar</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} de las lecciones</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lecciones y ejercicios</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Espiar mientras se pulsa</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>&amp;Reiniciar este tablero</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Ir al principio de la fila</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Ir al final de la fila</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Subir una página</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Bajar una página</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Abrir una casilla, o las que rodean un número</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poner o quitar una bandera</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Poner o quitar una interrogación</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Abrir alrededor de un número (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Número incompleto siguiente</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Número incompleto anterior</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Leer en voz alta las casillas vecinas</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Leer en voz alta la fila</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Leer en voz alta los contadores</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Elegir partida</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Tablero &amp;del día</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Personalizado…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Volver a la partida sin terminar</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Se&amp;milla y código de tablero…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>Pr&amp;obabilidades</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilidades (no en Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>Juego &amp;automático</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Espiar las minas</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Sumas de cartas</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Tus errores</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>Primera partida &amp;guiada</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Mejores tiempos</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>P&amp;artidas</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importar partidas…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;Guardado rápido</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>&amp;Carga rápida</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Pegar ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Estadísticas al lado</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Modo &amp;bandera</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>Re&amp;cuento de banderas</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Ver repetición</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>Ventana &amp;compacta</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Mostrar el reloj</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Acerca de demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Error o jugada a ciegas siguiente</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Error o jugada a ciegas anterior</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Ver la prueba</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>Partida &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Pa&amp;rtida anterior</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Cerrar la repetición</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Partida personalizada</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Al&amp;to:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Porcentaje de minas:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>En este tablero cabe %Ln mina.</numerusform>
            <numerusform>En este tablero caben %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Un tablero necesita al menos dos casillas.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vidas extra:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Tablero del día</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Tablero del {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Gánalo al primer intento y sin ayuda para alargar tu racha.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Aún puedes jugar este tablero, pero no cuenta para tu racha.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Ganado en {time}, pero no en su día.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Ganado en un intento posterior.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Tu primer intento no ha terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aún sin racha</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Máxima: %Ln día</numerusform>
            <numerusform>Máxima: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Ganado. Mañana, otro</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Resultado copiado</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Pégalo en cualquier mensaje. No revela nada del tablero.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Perdido tras {time}, con el {share} del tablero abierto.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Ganado al primer intento, en {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Ganado con ayuda, en {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Cada día todos reciben el mismo tablero, y nunca hay que adivinar. Los tableros crecen de lunes a domingo.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>Algo ha fallado en demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Tu partida está guardada y puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Elegir las estadísticas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Algunas de estas cifras darían pistas sobre el tablero, así que solo aparecen al terminar la partida.</translation>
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
        <translation>3BV resuelto</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>El tiempo desde que se abrió la primera casilla.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Lo que tardarías en resolver todo el tablero al mismo ritmo.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>El mínimo de clics para despejar este tablero sin banderas.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Tu velocidad: cuántos de los clics necesarios haces por segundo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Los clics que el tablero necesita sin banderas, divididos por los que hiciste.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Todos tus clics, incluidos los que no hicieron nada.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Clics/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Cuántos clics hiciste por segundo, útiles o no.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics izquierdos</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Tus clics para abrir una casilla.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics derechos</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Tus clics para poner o quitar una bandera.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Tus clics en un número para abrir las casillas de alrededor.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>La proporción de tus clics que fueron útiles: abrieron casillas o marcaron una mina.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>La eficiencia que tendrías sin los clics que no sirvieron.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>El mínimo aproximado de clics para despejar este tablero con banderas, si supieras dónde está cada mina.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humano</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>El mínimo aproximado de clics para despejar este tablero con banderas, avanzando desde las zonas vacías como haría una persona.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Un índice de velocidad con la misma escala en Principiante, Intermedio y Experto.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Tu tiempo dividido por tu velocidad, para que cuenten ambos; cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Cuánto se movió el puntero sobre el tablero, contando 16 por casilla.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>La probabilidad de sobrevivir a todas tus jugadas a ciegas: 100 % si no hiciste ninguna y 0 % si pisaste una mina.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Sin banderas</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Indica si jugaste sin marcar ninguna mina.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Las zonas vacías del tablero. Cada una se abre con un solo clic.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Los grupos de números que no tocan ninguna zona vacía.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Esta partida ha terminado. La que guardaste antes sigue igual.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Aún no hay nada que cargar</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Usa Guardado rápido durante una partida y recupérala con Carga rápida.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Partidas, repeticiones y tableros</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>No se puede abrir lo arrastrado</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>No se puede abrir lo pegado</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>No se puede guardar {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Partidas de demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Repeticiones EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Tableros MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Tableros como texto</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Si guardas esta partida en un archivo, dejará de ser puntuable.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>El archivo revela dónde están las minas. No lo necesitas para seguir más tarde: demine guarda tu partida automáticamente.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>No se puede abrir {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>No es una partida de demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Se guardó con una versión más reciente de demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>El archivo está dañado: «{fact}» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Está incompleto o dañado en la línea {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Está dañado: sus datos tienen demasiados niveles de anidación.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Ocupa más de {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Tiene más de {fact} jugadas.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Sus jugadas cambian más de {fact} casillas.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine no puede escribir archivos «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>No es una partida, una repetición ni un tablero en un formato conocido.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Usa una versión desconocida del formato {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Está incompleto: le falta el final.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>El tamaño o las minas de su tablero son imposibles.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Se jugó con reglas que demine no tiene.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>La línea {fact} tiene un carácter que no representa ninguna casilla.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>La línea {fact} podría ser un título o una fila de casillas. Quítala o corrígela.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Los espacios de la línea {fact} podrían ser casillas o huecos. Escribe las casillas vacías con puntos.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Muestra los números de una partida, pero no sus minas, así que demine no puede abrirlo.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>No dice cuántas minas hay. Añade una línea como «mines: 10».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Esta semilla solo sirve en Mines, de Simon Tatham. Copia de allí el ID de la partida.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Solo contiene un tablero, sin jugadas.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Esta partida guardada no ha terminado. Ábrela para seguir jugando.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>El tablero aún no tiene minas. Abre antes una casilla.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Esta partida no cabe en un archivo «{fact}». Elige otro tipo.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>No tienes permiso para usarlo.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>No se encontró la carpeta personal. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>El disco está lleno o es de solo lectura. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Archivo de un demine más reciente</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Esta versión no puede usar {name} y lo ha dejado como estaba.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Se ha conservado con el nombre {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>No se puede guardar esta partida</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Partidas recuperadas: {kept}. Pueden faltar las últimas.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Partidas recuperadas: {kept}. Partidas que faltan: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>El archivo está dañado: no se pueden leer sus jugadas.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La línea {fact} no mide lo mismo que las demás filas.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Sus jugadas no llevan al resultado que indica.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>En la línea {fact} empieza un segundo tablero. Ábrelos de uno en uno.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>El archivo o la carpeta no existe.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>El disco es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>demine no puede guardar</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Otro programa está usando {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Se está comprobando el historial</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Había un archivo dañado</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>El sistema indica: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Se ha reparado el historial dañado</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>No tienes partidas sin terminar</translation>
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
        <translation>Básica</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Infernal</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Empieza por una más fácil</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Has despejado el tablero</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Ya conoces todas las jugadas. Juega una partida de verdad, o descubre en las lecciones qué más dicen los números.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Ahora termina el tablero</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Marca las minas que indican los números y abre el resto. Aquí no puedes perder.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Cuidado, esa es una mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Esa no necesita bandera</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Abre una casilla</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Algunas casillas esconden minas. Abre todas las demás para ganar.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marca una mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Un número cuenta las minas de las ocho casillas vecinas. El 1 resaltado solo toca una casilla tapada: es su mina.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Abre una casilla segura</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>El 1 resaltado ya tiene su mina, bajo tu bandera. Así que la otra casilla tapada que toca es segura.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abre varias a la vez</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Este nuevo 1 también toca tu bandera, así que sus otras casillas son seguras. «Abrir alrededor» las abre de una vez.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>El número resaltado tiene todas sus banderas, así que las demás casillas vecinas son seguras.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>El número resaltado necesita todas sus casillas tapadas para sus minas.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Pulsa {key} en el número resaltado.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Pulsa {key} en la casilla señalada.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Toca el número resaltado.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Mantén pulsada la casilla señalada.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Toca la casilla señalada.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Haz clic en el número resaltado.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Haz clic con ambos botones en el número resaltado.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Haz clic derecho en la casilla señalada.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Haz clic en la casilla señalada.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Pulsa {key} para poner una bandera.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Mantén pulsada una casilla para poner una bandera.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Haz clic en una casilla para poner una bandera.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Haz clic derecho para poner una bandera.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Teclas para moverte: {left}, {right}, {up}, {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Por abrir</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carta</numerusform>
            <numerusform>%Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mina</numerusform>
            <numerusform>%Ln minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln bandera</numerusform>
            <numerusform>%Ln banderas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abre todas las casillas sin mina</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Haz clic en una casilla para abrirla. La primera siempre es segura. Un número indica cuántas minas hay en las ocho casillas que lo rodean, y una casilla vacía no tiene ninguna alrededor. Ganas al abrir todas las casillas seguras.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>El 1 de arriba solo toca una casilla tapada, así que ahí está su mina. Ponle una bandera con un clic derecho, o activa el Modo bandera y haz clic en ella. En una pantalla táctil, mantén el dedo encima.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Abre las casillas que rodean un número</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Cuando todas las minas que rodean un número tengan bandera, haz clic en él para abrir las demás casillas de alrededor. El botón central hace lo mismo, igual que los dos botones a la vez. Quienes juegan contra el reloj lo llaman «chord».</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Abrir una mina acaba la partida</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>El tablero muestra entonces todas las minas y tacha las banderas erróneas. Un clic en un número se fía de tus banderas, así que una bandera errónea puede hacer que abra una mina.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si te atascas</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>«Pista» muestra primero dónde mirar y luego explica la jugada paso a paso. En el menú «Aprender» hay una primera partida guiada, lecciones breves y ejercicios sacados de tus propios errores.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Jugar con un lector de pantalla</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>En un tablero normal a veces hay que adivinar. Con reglas justas, siempre aciertas cuando no se puede deducir ninguna casilla segura, y también en un cara o cruz que nada podría resolver. En los demás casos decide la suerte, y una mina que indican los números siempre es una mina.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Todos los tableros se resuelven con sus números. También puedes elegir la dificultad de su lógica, desde un número cada vez hasta sitios que exigen tres o más. Cada una de estas reglas tiene sus mejores tiempos.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Sigue jugando tras pisar una mina</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Puedes añadir vidas extra al elegir una partida. Cada mina que pisas te cuesta una. Cuando no te quede ninguna, la siguiente mina acabará la partida.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>La mina a la que sobrevives queda a la vista</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>No hace falta ponerle bandera. Cuenta como una bandera en el contador de minas y al abrir las casillas que rodean un número.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Las minas son cartas de la baraja</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Cada carta vale de 1 a 10. Como en una baraja de verdad, hay cuatro veces más dieces que cartas de cualquier otro valor. Un número es la suma de las cartas que lo rodean. Ganas al abrir todas las casillas sin carta.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Marca cada carta con su valor</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Haz clic derecho en una carta tapada y elige su valor, o apúntala y teclea el valor (0 para el 10). Cuando las banderas que rodean un número sumen ese número, haz clic en él para abrir las demás casillas de alrededor.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Si dudas, apuesta</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Para apostar, haz clic con el botón central en una casilla tapada, o pulsa G. Si aciertas, aparece una marca de acierto: la casilla sin bandera era segura, o la bandera tenía el valor de la carta. Si pusiste bandera en una casilla que resulta ser segura, pierdes.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Pisar una carta</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Pisas una carta cuando la abres o fallas una apuesta sobre ella: eso es un impacto. Si está permitido, su valor se suma a tus puntos y sigues jugando, salvo que pases de 21. Tú eliges qué impactos se permiten:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Qué partidas cuentan para tus mejores tiempos</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Solo cuentan las partidas puntuables. Una partida deja de serlo si usas Deshacer, una pista, las probabilidades, Espiar o el Juego automático. También si la reinicias, la cargas o la empiezas con una semilla o un código de tablero. Entonces lleva un marco azul y una etiqueta que explica el motivo. Si la pausas, sigue siendo puntuable.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>El 3BV de un tablero es el mínimo de clics para despejarlo sin banderas. El 3BV por segundo permite comparar tu velocidad en tableros fáciles y difíciles. La eficiencia es el 3BV que has resuelto dividido entre los clics que has hecho.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>¿Se podía saber?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Tras una partida, elige Análisis para ver qué indicaban los números en cada jugada. Las marcas de la barra son tus jugadas a ciegas y tus errores. Elige Jugar desde aquí para reintentarlo desde cualquier jugada, en una partida no puntuable.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Las victorias de Blackjack se ordenan por el tiempo ajustado, que es tu tiempo × (2 − nota). La nota empieza en 1 y baja con cada apuesta, impacto y punto. También es más baja si permites más tipos de impacto, o si juegas con las Sumas de cartas o el Recuento de banderas.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marca las minas</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Menos azar</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Las flechas leen cada casilla, {reveal} la abre y {flag} le pone una bandera. {around} lee las casillas de alrededor, {number} va al siguiente número incompleto y {status} lee el mensaje y los contadores. Cada vez que pulsas {hint} oyes algo más de una pista, con sus filas y columnas. El tabulador lleva a los botones de debajo del tablero. {row} lee toda la fila.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV y eficiencia</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>La nota de Blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>La primera casilla que abres siempre es segura.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Aquí adivinas sin riesgo</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>No se puede deducir nada seguro, así que las reglas justas te protegen. Abre la casilla señalada.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Hay que adivinar</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>La casilla señalada es tu mejor opción. Su probabilidad de mina es del {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>La casilla señalada es la mejor para ganar, aunque su riesgo es del {chance} y el menor, del {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>No se halló una casilla segura</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>La casilla señalada es una buena opción. Su probabilidad de mina ronda el {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>La casilla señalada parece la que menos riesgo tiene de ser una carta.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Toda casilla junto a una vacía es segura.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Las cartas conocidas junto al {number} resaltado ya suman ese número.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Contar cartas</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Varios números</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Los números de la zona iluminada muestran que una bandera es errónea.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Los números de la zona iluminada llevan a una casilla segura. ¿La encuentras?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Los números de la zona iluminada delatan una carta. ¿La encuentras?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Los números de la zona iluminada delatan una mina. ¿La encuentras?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Compara las cartas que quedan con las casillas tapadas.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Compara las minas que quedan con las casillas tapadas.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Compara lo que necesitan los números resaltados con las minas que quedan en todo el tablero.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Resta las minas conocidas a los números resaltados y compara lo que queda.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Compara los números resaltados. ¿Qué casillas tapadas tienen en común?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Las cartas junto al {number} resaltado no pueden sumarlo de otra forma.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Si no, los números resaltados no cuadrarían con las cartas que quedan.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Si no, los números resaltados no cuadrarían con las minas que quedan.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Si no, en el tablero sobrarían o faltarían cartas.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Si no, en el tablero sobrarían o faltarían minas.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Si no, el número resaltado no podría cumplirse.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Si no, no podrían cumplirse todos los números resaltados.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>La casilla señalada es segura.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>La casilla señalada es una mina.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>La carta señalada vale {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>La bandera señalada tiene un valor erróneo.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>La casilla señalada es una carta.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Quitar bandera</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Marcarlas</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Marcarla</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Quitar y abrir</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Abrirlas</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirla</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Practicar</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Ver el progreso</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Añade al historial tus repeticiones de otros programas. Elígelas aquí o suéltalas en esta ventana. Ninguna partida se añade dos veces.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Elegir una carpeta…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Elegir &amp;archivos…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Retirar…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Partidas y repeticiones</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Buscando archivos…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Archivos leídos: {done} de {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Retirar</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>¿Quitar %Ln partida importada del historial?</numerusform>
            <numerusform>¿Quitar %Ln partidas importadas del historial?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Tus archivos no cambian, así que puedes volver a importarlos.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Puedes cerrar esta ventana y jugar. La importación continúa.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>La importación se detuvo. Repítela para añadir el resto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln duplicado omitido.</numerusform>
            <numerusform>%Ln duplicados omitidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln archivo sin importar.</numerusform>
            <numerusform>%Ln archivos sin importar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>No se importó ninguna partida nueva.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln partida importada.</numerusform>
            <numerusform>%Ln partidas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Tus nombres</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Marca los nombres con los que jugaste. Esas partidas contarán en tu progreso.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;No importados</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>No se importó ninguna partida de estos archivos. No se han modificado.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Importaciones</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Retira una importación para quitar sus partidas del historial.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Tu victoria no se guardó en un archivo</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Dónde se usan las teclas</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Cambiar tecla</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Añadir tecla</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Quitar teclas</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Pulsa la nueva tecla para «{action}», o Esc para cancelar.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} hace falta para moverse por la ventana. Elige otra tecla.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} ya es la tecla de «{action}». Quítala antes de allí.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Restablecer todo</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Abrir, marcar y abrir alrededor</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Borrar tu progreso…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nada pendiente, pero puedes practicar.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Repasa lo que has aprendido.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Práctica</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln ejercicio de tus partidas.</numerusform>
            <numerusform>%Ln ejercicios de tus partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Lo que falles al jugar vuelve aquí como ejercicio.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>¿Borrar tu progreso?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Tus lecciones, tus respuestas y tu nivel se borrarán para siempre. Tus partidas y tus mejores tiempos se conservan.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Siguiente lección. Llevas {done} de {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Empieza aquí. Una lección dura un minuto.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Tu nivel: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>De cada 100 situaciones de Experto en las que un número no basta, resolverías más o menos esta cantidad.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Toca repasar %Ln patrón.</numerusform>
            <numerusform>Toca repasar %Ln patrones.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>hecha</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>empezada</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} de aciertos</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>normalmente {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done} de {total} hechos</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Cara o cruz</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>El menor riesgo</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Nada es seguro</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Filas de números</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Patrones tras las banderas</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Las últimas minas</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Cuando hay que adivinar</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Se ha restaurado de una copia. Pueden faltar las últimas respuestas.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>No había copia, así que empieza de cero.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Tu progreso estaba dañado</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} de {total} correctos</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} de {total} correctos sin ayuda</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Más ejercicios</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>La idea</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Ver ejemplo</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Si un número toca solo tantas casillas tapadas como indica, todas son minas. Una casilla con bandera cuenta como tapada.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Cuando un número tiene todas sus minas, las demás casillas que toca son seguras.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Un 1 toca solo dos casillas tapadas. El siguiente toca esas dos y otra más. Su mina está en ese par, así que la tercera es segura.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Como en el 1-1, el segundo 1 tiene su mina en las casillas comunes. Todas sus demás casillas son seguras, sean cuantas sean.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>En las casillas que comparten el 1 y el 2 hay como mucho una mina. El 2 solo tiene otra casilla tapada, así que ahí está su segunda mina.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Por el 1, en las casillas comunes hay como mucho una mina. Si el número mayor necesita entonces todas sus otras casillas, son minas.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Junto a un muro, la casilla tras el 2 es una mina. La otra mina del 2 es también del 1, así que la casilla tras el 1 es segura.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>El número mayor necesita todas sus casillas propias y una de las que comparte con el 1. La casilla tras el 1 es segura.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Es un 1-2 por ambos lados. Las minas están frente a los dos 1, y la casilla frente al 2 es segura.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Cada extremo es un 1-2. Las minas están frente a los dos 2, y las casillas frente a los 1 son seguras.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Los dos 2 necesitan la única mina del 1, así que está frente al 1. Las casillas frente a los 2 son seguras.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Resta las minas conocidas a cada número. Dos 2 que tocan una bandera cada uno son en realidad un 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>A un 3 que toca una bandera solo le faltan dos minas. Junto a un 1, forma un 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Las banderas también ocultan patrones largos. Resta una mina conocida a cada número de un 2-3-2 y queda un 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Hay un 1 en un hueco del muro. El 1 de detrás necesita una mina a un lado del hueco. Los dos tocan esa mina, así que las casillas de delante son seguras.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Entre dos 1 hay un par de casillas tapadas. Un 1 no toca ninguna otra tapada, así que la mina de ambos está en ese par, y el resto es seguro.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Dos 1 comparten tres casillas. Un 1 no toca ninguna otra tapada, así que la mina de ambos está en esas tres, y el resto es seguro.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>En una esquina, cada 1 puede dar al 3 una mina como mucho. La tercera está en la esquina, y las casillas tras los 1 son seguras.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Al adivinar, el riesgo varía. Es mejor una de muchas casillas tapadas junto a un 1 que una de pocas junto a un 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Este hueco es una casilla más hondo. El 1 interior comparte la mina del 1 de detrás, y sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 y un 1 comparten tres casillas. El 2 solo tiene una más: necesita esa y la mina del 1. Las demás del 1 son seguras.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 3 y un 2 comparten tres casillas. El 3 solo tiene una más: necesita esa y las dos minas del 2. Las demás del 2 son seguras.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Un 4 y un 2 comparten tres casillas. El 4 solo tiene dos más: necesita esas y las dos minas del 2. Las demás del 2 son seguras.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Un 2 en un hueco comparte ambos lados con un 1. Solo tiene una casilla más: necesita esa y la mina del 1. Las demás del 1 son seguras.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>En una esquina, cada 2 exterior obliga a poner una mina junto al 2 central. Ya son dos, así que la esquina es segura.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>El 2 toca dos pares de casillas, y un 1 limita cada par a una mina. Hay una en cada par, y las demás casillas de los 1 son seguras.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Un par que debe tener una mina cuenta como una bandera. Resta esas minas a los números cercanos y queda un patrón más sencillo.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Lo que un número dice de sus casillas ayuda al siguiente. Sigue de número en número hasta que a uno le sobren casillas.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Hacia el final, mira cuántas minas quedan. Si los números las necesitan todas, toda casilla que no toque un número es segura.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>A veces los números admiten dos soluciones, una con más minas. El total de minas que quedan te dice cuál es la cierta.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Una de dos casillas es una mina, y ninguna otra podrá decirte cuál. Esperar no sirve, así que adivina ya.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Asistencia</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Sin vidas extra</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Reg&amp;las</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Abrir y guardar</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Abrir una casilla</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Abrir alrededor</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Poner bandera</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogación</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Quitar bandera</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Toca adivinar: menos de 100 es seguro</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Probabilidad de mina, en %</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Cada casilla tapada muestra su probabilidad de mina. El verde con un 0 es seguro y el rojo oscuro con un 100 es una mina. Entre ambos, cuanto más oscura, más riesgo. Un ~ indica una estimación.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>El patrón {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Un {name} reducido</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Un hueco ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Un triángulo ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>La esquina {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Las casillas justas</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Un número completo</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Una cadena</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Contar minas</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Combinaciones</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Valor de la bandera</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Apostar</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Sus números se contradicen.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Sus números no encajan con el total de minas.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Esta posición es imposible</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Posición</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Posición con minas desconocidas</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Aquí no se abren casillas</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Puedes poner banderas, ver las probabilidades y pedir una pista.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Clic en un número para abrir las casillas que lo rodean</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Clic derecho en una bandera para poner una &amp;interrogación</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Pausar al cambiar a otra ventana</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Guardar un &amp;historial de partidas y tiempos</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Mostrar &amp;animaciones</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Clic en un número para &amp;marcar sus minas (mejores tiempos aparte)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>A&amp;tenuar los números completos</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>Pitar si al número pulsado le &amp;faltan o sobran banderas</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Tras una partida</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Mostrar &amp;3BV, velocidad y eficiencia con cada resultado</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Tras perder, un clic en el tablero empieza la &amp;siguiente partida</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Guardar cada victoria en un archivo</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Intercambiar los &amp;botones izquierdo y derecho</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Tamaño de casi&amp;lla en píxeles:</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>C&amp;ambiar…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Carpeta:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Carpeta para tus victorias</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Esa bandera es errónea.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Las banderas sin probar no cuentan.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Resaltado: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Punteadas: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Rayadas: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Minas en este caso: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Seguras en este caso: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>No seguras: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Seguras: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Señaladas: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Grupo rayado, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>En los marcos a trazos: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Filas {top} a {bottom}, columnas {left} a {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>fila {row} columna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>y %Ln casilla más</numerusform>
            <numerusform>y %Ln casillas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Paso {step} de {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Una casilla vacía no tiene minas alrededor.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>sería segura</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>sería %Ln mina</numerusform>
            <numerusform>serían %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>segura</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>%Ln mina en total</numerusform>
            <numerusform>%Ln minas en total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mina</numerusform>
            <numerusform>%Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>mínimo {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>máximo {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Cada número resaltado toca tantas casillas tapadas como minas necesita.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Cada número resaltado cuenta las minas de un grupo con etiqueta.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Así que la casilla con «!» es una mina.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Así que las casillas con «!» son minas.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Así que la casilla con ✓ es segura.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Así que las casillas con ✓ son seguras.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>si es mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>si es segura</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Supón que esta casilla es una mina. ¿Qué pasaría?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Supón que esta casilla es segura. ¿Qué pasaría?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Pero entonces al tablero le sobrarían minas.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Pero entonces al tablero le faltarían minas.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Pero entonces este {number} tocaría demasiadas minas.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Pero entonces a este {number} le faltarían minas.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>La suposición no puede ser cierta.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Este {number} ya toca %Ln mina.</numerusform>
            <numerusform>Este {number} ya toca %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Este {number} solo toca %Ln casilla tapada.</numerusform>
            <numerusform>Este {number} solo toca %Ln casillas tapadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>A este {number} le falta %Ln mina y solo le queda %Ln casilla.</numerusform>
            <numerusform>A este {number} le faltan %Ln minas y solo le quedan %Ln casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>A este {number} le falta %Ln mina.</numerusform>
            <numerusform>A este {number} le faltan %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Este {number} necesita %Ln mina.</numerusform>
            <numerusform>Este {number} necesita %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>A este {number} le falta %Ln mina, y las casillas punteadas tienen {taken}.</numerusform>
            <numerusform>A este {number} le faltan %Ln minas, y las casillas punteadas tienen {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>A este {number} le falta %Ln mina, y las casillas punteadas tienen {taken} como mucho.</numerusform>
            <numerusform>A este {number} le faltan %Ln minas, y las casillas punteadas tienen {taken} como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>A este {number} le falta %Ln mina, y las casillas punteadas tienen al menos {taken}.</numerusform>
            <numerusform>A este {number} le faltan %Ln minas, y las casillas punteadas tienen al menos {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Ya se han encontrado todas las minas.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>En todo el tablero queda %Ln mina.</numerusform>
            <numerusform>En todo el tablero quedan %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Queda %Ln mina en total, y las casillas punteadas tienen {taken}.</numerusform>
            <numerusform>Quedan %Ln minas en total, y las casillas punteadas tienen {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Queda %Ln mina en total, y las casillas punteadas tienen {taken} como mucho.</numerusform>
            <numerusform>Quedan %Ln minas en total, y las casillas punteadas tienen {taken} como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Queda %Ln mina en total, y las casillas punteadas tienen al menos {taken}.</numerusform>
            <numerusform>Quedan %Ln minas en total, y las casillas punteadas tienen al menos {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Así que las rayadas tienen exactamente {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Así que las rayadas tienen {count} como mucho.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>En sus otras casillas solo hay sitio para {others}, así que las rayadas tienen al menos {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>Los marcos a trazos contienen %Ln mina, y este {number} toca {inside}.</numerusform>
            <numerusform>Los marcos a trazos contienen %Ln minas, y este {number} toca {inside} de ellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>Los marcos a trazos contienen al menos %Ln mina, y este {number} solo puede tocar {inside}.</numerusform>
            <numerusform>Los marcos a trazos contienen al menos %Ln minas, y este {number} solo puede tocar {inside} de ellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>Los marcos a trazos contienen como mucho %Ln mina, y este {number} debe tocar {inside}.</numerusform>
            <numerusform>Los marcos a trazos contienen como mucho %Ln minas, y este {number} debe tocar {inside} de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Así que las rayadas tienen al menos {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Así que la casilla rayada sería una mina.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Así que las casillas rayadas serían minas.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Así que la casilla rayada sería segura.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Así que las casillas rayadas serían seguras.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un ejercicio…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Responde con una bandera</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Busca una casilla segura que no tenga el ✓.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Abre una casilla que sea segura según los números.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Busca el cara o cruz</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Busca el menor riesgo</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>¿Qué puedes deducir?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Busca una casilla segura</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Busca una mina</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nada es seguro. Abre una de las casillas que ningún número podrá resolver.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nada es seguro. Abre la casilla con menos probabilidad de mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Abre una casilla que, según los números, tenga que ser segura. Acertar por suerte no cuenta.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Marca una casilla que, según los números, tenga que ser una mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Deduce de los números una casilla segura y ábrela, o una mina y márcala. Acertar por suerte no cuenta.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Tu partida: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Aquí adivinaste, pero los números probaban que otra casilla era segura.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Aquí abriste una mina que los números delataban.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Aquí confiaste en una bandera errónea. Ya se ha quitado.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Aquí pensaste durante {time}. ¿Lo ves ahora más rápido?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Correcto, con ayuda</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Había una casilla segura.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Cierto, pero se puede deducir una mina. Márcala.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Los números prueban que esa casilla es segura.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Los números prueban que esa casilla es una mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>La probabilidad de mina ahí era del {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Las casillas resaltadas tienen el mismo riesgo, y ninguna que aún puedas abrir las distingue.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Cada casilla tapada muestra su probabilidad de mina. La menor está resaltada.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Aquí nada es seguro. Cada casilla tapada muestra su probabilidad de mina.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Esa partida ya no está guardada</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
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
        <translation>Revancha</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>La carrera acaba en empate</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln punto de 3BV</numerusform>
            <numerusform>%Ln puntos de 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Ganaste por {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>La repetición ganó por {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>No puntuable: semilla elegida</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>No puntuable: código de tablero</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>No puntuable: tablero reiniciado</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>No puntuable: tablero ya jugado</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>No puntuable: partida cargada</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>No puntuable: jugada deshecha</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>No puntuable: minas vistas o compartidas</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>No puntuable: pista usada</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>No puntuable: probabilidades vistas</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>No puntuable: juego automático</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>No puntuable: últimas jugadas sin guardar</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>no puntuable</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Había que adivinar</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Tuviste que adivinar y no hubo suerte.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Había casilla segura</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Adivinaste cuando los números indicaban una casilla segura.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Abriste una mina conocida</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Los números indicaban una mina en la casilla que abriste.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandera errónea</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Abriste alrededor de un número y una de sus banderas era errónea.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>importada</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>sumas de cartas</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>recuento de banderas</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Tiempo ajustado</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Este tablero necesitaba demasiado pocos clics para las clasificaciones de jugadores, que exigen un 3BV de al menos {least}.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Quien introduzca esta semilla tendrá el mismo tablero.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Deshacer eliminación</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Las partidas nuevas no se están guardando. Activa el historial en Preferencias.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Mejores tiempos</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>Pro&amp;greso</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>P&amp;artidas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Queda %Ln partida por analizar.</numerusform>
            <numerusform>Quedan %Ln partidas por analizar.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Juega una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver repetición</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Ordenar &amp;por columna</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xportar a CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Si la continúas, sigue siendo puntuable. Si la ves o la reintentas, deja de serlo.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportado a {name}</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Exportado a {name}, con %Ln partida aún sin analizar.</numerusform>
            <numerusform>Exportado a {name}, con %Ln partidas aún sin analizar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln partida restaurada.</numerusform>
            <numerusform>%Ln partidas restauradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>Ninguna partida coincide con estos filtros.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Puedes deshacerlo hasta que salgas de demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Esa partida ya está abierta en una ventana de demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>¿Eliminar %Ln partida del historial?</numerusform>
            <numerusform>¿Eliminar %Ln partidas del historial?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Gana el tiempo ajustado más bajo. Es tu tiempo × (2 − nota). La nota empieza en 1 y baja con las apuestas, los impactos y las opciones más fáciles.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Cambiar &amp;nombre</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Orden</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Vaciar &amp;tabla…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Mejor por 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Gana en este tablero sin usar pistas ni deshacer jugadas, y tu tiempo aparecerá aquí.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Para ver también las partidas importadas, cambia el filtro «Jugadas aquí».</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>¿Eliminar del historial %Ln partida de «{table}»?</numerusform>
            <numerusform>¿Eliminar del historial %Ln partidas de «{table}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>Gráfico de tus victorias</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>La mejor hasta entonces</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Cada victoria con este dato aparecerá aquí como un punto.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: de {first} a {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Elige una victoria con las flechas izquierda y derecha, y abre su repetición con Intro.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Cuando pierdas una partida, su causa se contará aquí.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Cuánto tardas en usar un patrón. Elige uno para practicarlo.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>Aún no se ha encontrado ningún patrón en estas partidas.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Cuántas veces se te escapó un patrón. Elige uno para practicarlo.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>En estas partidas no se te escapó ningún patrón.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Perder solo era inevitable si había que adivinar. Elige una causa para analizarla.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Juega en este tablero sin usar pistas ni deshacer jugadas, y aquí verás tu progreso.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Las partidas importadas cuentan aquí si llevan uno de tus nombres.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Cifra del gráfico</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Tus victorias y su tendencia</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Se ven {shown} de {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Haz clic en un punto para ver esa partida.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Por qué perdiste</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Dónde tardas más</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Qué se te escapa</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Cuántas partidas de hoy has ganado.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana de tiempo</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>La mitad de tus últimas victorias fue más rápida, y la mitad, más lenta.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Mediana de 3BV/s</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Mediana de eficiencia</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Cuántas de tus últimas partidas en demine has ganado seguidas.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Mejor: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Estas cifras comparan tu última partida (%Ln) con la anterior.</numerusform>
            <numerusform>Estas cifras comparan tus últimas %Ln partidas con otras tantas anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Tras %Ln partida, estas cifras mostrarán tu evolución.</numerusform>
            <numerusform>Tras %Ln partidas, estas cifras mostrarán tu evolución.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} mejor</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} peor</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>La tasa de victorias no cuenta las partidas importadas, las partidas con ayuda ni los reinicios tempranos: partidas abandonadas, o perdidas en menos de {time}, con menos del {share} del tablero resuelto.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} de {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Jugadas aquí o importadas</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Con o sin banderas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Último %Ln día</numerusform>
            <numerusform>Últimos %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Última %Ln partida</numerusform>
            <numerusform>Últimas %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Con banderas</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Jugadas aquí</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Todas mis partidas</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importadas</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>La lista termina aquí</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>El análisis no llegó a esta jugada</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Jugada {number} de {total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Ganaste en {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Esta partida no es puntuable, así que no entra en tus mejores tiempos.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>El juego automático perdió</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>El juego automático ganó</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>No había carta bajo esa bandera</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Pisaste una mina</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Te pasaste de 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Abriste una carta</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Apostar por una bandera sin carta debajo acaba la partida.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Con estas reglas, cualquier carta acaba la partida.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Las cartas que pisaste suman {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Eso siempre acaba la partida. Para sobrevivir a una carta, apuesta con el botón central o {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>¡Tu primera victoria en este tablero! Ya tienes un tiempo que batir.</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Igualaste tu récord.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>¡Nuevo récord! Mejoras el anterior en {gap}.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2.º mejor tiempo: a {gap} de tu récord.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3.er mejor tiempo: a {gap} de tu récord.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}.º mejor tiempo: a {gap} de tu récord.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Te quedaste a {gap} de tu récord.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>¡Tu primera victoria en este tablero, con una nota de {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>¡Nuevo récord por tiempo y nota! Tu nota es {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>Puesto {place} por tiempo y nota. Tu nota es {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Tu nota es {rating}.</translation>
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
        <translation>eficiencia {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Perdiste una vida: te queda %Ln</numerusform>
            <numerusform>Perdiste una vida: te quedan %Ln</numerusform>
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
        <translation>Veces que hubo que adivinar: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Veces que hubo que adivinar: {count} o más</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Probar «Justo»</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Con reglas justas, aquí habrías acertado.</translation>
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
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Media baraja</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Baraja completa</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Baraja doble</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Sin impactos</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Impactos solo al apostar</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Impactos permitidos</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Pisar cualquier carta acaba la partida.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Cada carta que pisas suma puntos, y pierdes si pasas de 21.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Justo</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Banderas automáticas</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln carta</numerusform>
            <numerusform>{width} × {height}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Abrir una carta acaba la partida. Si dudas, usa «Apostar»: así la carta solo suma puntos, hasta 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Lógica libre</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Lógica básica</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Lógica de patrones</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Lógica difícil</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Lógica infernal</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln vida extra</numerusform>
            <numerusform>%Ln vidas extra</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Una casilla segura</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Una semilla es un número entero entre 0 y {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Escribe una semilla, como 7 o 7@3,3, o pega un código de tablero entero.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Esta semilla empieza en una casilla fuera del tablero. Elige antes uno más grande.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Falta el final de este código de tablero. Cópialo entero y vuelve a pegarlo.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Parte de este código de tablero ha cambiado. Vuelve a copiarlo de donde lo encontraste.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Este código de tablero necesita una versión más reciente de demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Envía a alguien la semilla o el código de tablero, y podrá jugar el mismo tablero.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Jugar con una semilla o un código de tablero</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Un código de tablero incluye su tamaño y sus reglas. Una semilla se jugará como «{rules}».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Este tablero no tiene semilla</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Abre antes una casilla</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Revelan las minas, así que al mostrarlos la partida deja de ser puntuable.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Código de tablero</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oculto mientras la partida sea puntuable</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Juego automático</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Haz clic o pulsa una tecla para detenerlo.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando probabilidades…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Sin probabilidades en Blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Hay demasiadas combinaciones de cartas para contarlas. Prueba con una pista.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Creando tablero «Sin adivinar»…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>No se halló tablero «Sin adivinar»</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Empieza en otra casilla o elige menos minas.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Jugar un tablero normal</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>No se halló un tablero de ese grado</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Si empiezas en esta casilla, el grado más cercano es «{grade}».</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Jugar ese grado</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>arriba a la izquierda: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>arriba: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>arriba a la derecha: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>izquierda: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>derecha: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>abajo a la izquierda: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>abajo: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>abajo a la derecha: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} hasta la columna {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Fila {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>queda %Ln casilla segura</numerusform>
            <numerusform>quedan %Ln casillas seguras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>A ningún número le quedan casillas por abrir alrededor</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} lee las casillas de alrededor, {number} va al siguiente número incompleto y {status} lee el mensaje y los contadores.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>El tabulador lleva a estos botones: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Menor riesgo: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Probabilidades activadas. Oirás el riesgo de cada casilla, y {key} lee el más bajo.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Probabilidades desactivadas</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nueva partida: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Jugada deshecha</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Jugada rehecha</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln casilla marcada con bandera</numerusform>
            <numerusform>%Ln casillas marcadas con bandera</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Las banderas de alrededor no coinciden con este número</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Partida reanudada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casilla abierta</numerusform>
            <numerusform>%Ln casillas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Modo bandera activado</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Modo bandera desactivado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>sobra %Ln bandera</numerusform>
            <numerusform>sobran %Ln banderas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>queda %Ln carta</numerusform>
            <numerusform>quedan %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>queda %Ln mina</numerusform>
            <numerusform>quedan %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>puntos: {points} de {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>queda %Ln vida</numerusform>
            <numerusform>quedan %Ln vidas</numerusform>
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
        <translation>oculta durante la pausa</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>tapada</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>casilla inicial</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>con bandera</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>marcada como {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, apuesta acertada</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>carta {value} confirmada</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carta {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>carta {truth}, marcada por error como {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, resaltada por la pista</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, usado en un paso anterior</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, rayada</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, punteada</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, la mejor opción</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, segura en este caso</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, una mina en este caso</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, juega aquí</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, respuesta correcta</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, respuesta incorrecta</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, riesgo aproximado del {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, riesgo del {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>mina pisada</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mina que acabó la partida</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera errónea</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>carta {value} pisada</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>carta {value} que acabó la partida</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>bandera errónea, donde una apuesta acabó la partida</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, sin ningún riesgo</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, peligrosa sin duda</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, completo</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, con {mine} debajo</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, fila {row}, columna {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Desde la próxima partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Con una pista, la partida deja de ser puntuable</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Pide {clue} · tiene {claimed} · se pasa por {rest}</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Pide {clue} · tiene {claimed} · {rest} por encontrar</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Este tablero no tiene inicio seguro</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>La primera casilla que abras puede ocultar una mina.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Haz clic en el tablero o pulsa {key} para seguir.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Aparecerá en tus mejores tiempos con esta victoria y con las siguientes.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Mantén {key} para ver las minas</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>La partida deja de ser puntuable, así que una pulsación corta no hace nada.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Aunque ganes, hoy no contará para tu racha.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Si ganas, no contará para tus mejores tiempos.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Pulsa {key} otra vez para confirmar.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>La partida no será puntuable</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Clásico</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Haz clic en una casilla para abrirla. La primera siempre es segura.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Toca una casilla para abrirla. La primera siempre es segura.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Muévete con las flechas y abre una casilla con {reveal}. La primera es segura.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Un número indica cuántas minas hay en las ocho casillas que lo rodean.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Marca una mina con un clic derecho. Abre las demás casillas para ganar.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Mantén pulsada una mina para marcarla. Abre las demás casillas para ganar.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Pulsa {flag} para marcar una mina. Abre las demás casillas para ganar.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Si un número ya tiene todas sus banderas, haz clic en él para abrir alrededor.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Si un número ya tiene todas sus banderas, tócalo para abrir alrededor.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Si un número ya tiene sus banderas, pulsa {reveal} en él para abrir alrededor.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Marca una carta y su valor con un clic derecho.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Mantén pulsada una carta para marcar su valor.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Pulsa de {first} a {last} para marcar el valor de una carta.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>¿Dudas? Apuesta con el botón central.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>¿Dudas? Mantén pulsado y elige Apostar.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>¿Dudas? Pulsa {guess} para apostar.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>El modo bandera está activado: pones banderas en vez de abrir casillas.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Este tablero empieza en la casilla señalada.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Cartas de valor {value}: {claimed} con bandera o abiertas, pero la baraja solo tiene {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Cartas de valor {value}: {claimed} de {total} con bandera o abiertas</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Recuento de banderas</translation>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>La primera jugada</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Los números confirmaban la bandera</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Según los números, era segura</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>Los números indicaban una carta</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Los números indicaban una mina</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Una bandera con suerte</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Una bandera errónea</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Se veía que una bandera era errónea</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>A ciegas, habiendo casilla segura</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Riesgo: {chance}, y había opción segura</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>A ciegas, con las reglas a favor</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Una jugada a ciegas</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Había que adivinar</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>Era correcta, pero no se halló ninguna prueba.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Era correcta, pero la probabilidad de mina era solo del {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Era errónea, pero no se halló ninguna prueba.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Esta casilla era segura, aunque su probabilidad de mina era del {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Era un cara o cruz que ningún número podía resolver.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>No se podía deducir ninguna casilla segura: había que adivinar.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>La probabilidad de mina era del {chance}. En la casilla señalada era del {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>La probabilidad de mina era del {chance}. Ninguna casilla tenía menos riesgo.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Las banderas punteadas no estaban probadas.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>La bandera punteada no estaba probada.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Prueba: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era tu primera jugada, así que no podías saberlo.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Los números indicaban una carta aquí.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Los números indicaban una mina aquí.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Los números indicaban que la bandera era errónea.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Una bandera junto a ese número era errónea.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Sin prueba de esta jugada ni de una casilla segura.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Sin prueba de esta jugada. La casilla señalada era segura.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Una bandera junto a ese número quedó sin probar.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Había una bandera sin probar: el riesgo de mina era del {chance}. La casilla señalada era segura.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Había una bandera sin probar junto a ese número: el riesgo de mina era del {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>La probabilidad de mina era del {chance}. La casilla señalada era segura.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>La probabilidad de mina era del {chance}. Otra casilla era segura.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Espiar o Deshacer había fijado esta mina.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>La probabilidad de mina era del {chance}. No se halló una casilla segura.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Había que adivinar, y no había opción mejor. La probabilidad de mina era del {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Había que adivinar. El riesgo de mina era del {chance} aquí y del {best} en la casilla más segura.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>en riesgo</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>{chance} (aprox.)</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Estas banderas eran incompatibles</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Jugadas sin riesgo</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>Jugadas a ciegas inevitables</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>A ciegas, con casilla segura</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Minas deducibles que abriste</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Banderas erróneas</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Banderas con suerte</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>La primera jugada y otras sin veredicto</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Jugadas sin analizar</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>A ciegas, sin hallar casilla segura</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Cartas abiertas que los números indicaban</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
</context>
</TS>
