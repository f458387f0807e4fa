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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Buscaminas con reglas clásicas, con vidas y de Blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Inicio de la fila</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Final de la fila</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Subir una página</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Bajar una página</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Abrir, o despejar alrededor de un número</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogación</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Despejar alrededor</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Número siguiente con vecinas tapadas</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Número anterior con vecinas tapadas</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leer las casillas vecinas</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Leer el estado</translation>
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
        <translation>&amp;Reiniciar este tablero</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Volver a la úl&amp;tima partida</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>Se&amp;milla…</translation>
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
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>Pr&amp;obabilidades</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilidades (no en Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>Juego &amp;automático</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>&amp;Espiar</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Modo &amp;bandera</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Sumas al apuntar</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>Re&amp;cuento de banderas</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>C&amp;lasificación</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Cargar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>&amp;Pegar tablero</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenida</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Acerca de demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Apuesta o error siguiente</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Apuesta o error anterior</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>Inicio del replay</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Final del replay</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Cerrar el replay</translation>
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
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>No &amp;guessing</source>
        <translation>&amp;Sin adivinar</translation>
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
        <source>&amp;Density:</source>
        <translation>&amp;Densidad:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vidas extra:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>&amp;Impactos:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>En este tamaño solo cabe %Ln mina.</numerusform>
            <numerusform>En este tamaño caben hasta %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Un tablero necesita al menos dos casillas.</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>La partida ha terminado. Se conserva la que ya estaba guardada.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>No hay partida guardada</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Partidas, replays y tableros</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>El archivo muestra dónde están las minas. Tu partida se conserva también sin él.</translation>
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
        <translation>Replays EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Tableros MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>Tableros como texto</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Si guardas esta partida en un archivo, dejará de clasificar.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>No se puede abrir {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>No es una partida de demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Se guardó con una versión más reciente de demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>El archivo está cortado o dañado en la línea {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>El archivo está dañado: «{fact}» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Tiene demasiados niveles de anidamiento.</translation>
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
        <translation>demine no puede escribir archivos «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>No es una partida, un replay ni un tablero en un formato conocido.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Usa una versión desconocida del formato {fact}.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>El contenido está incompleto.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Su tamaño o sus minas son imposibles.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>El archivo está dañado: no se pueden leer sus jugadas.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Se jugó con reglas que demine no tiene.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>La línea {fact} no mide lo mismo que las demás filas.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>La línea {fact} contiene algo que no es una casilla.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>La línea {fact} puede ser un título, una numeración o casillas. Quítala o corrígela.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>No está claro si los espacios de la línea {fact} son casillas. Escribe las vacías como puntos.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Sus jugadas no llevan al resultado que indica.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Muestra una posición, pero no dónde están las minas. demine aún no puede abrirla.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Solo Mines, de Simon Tatham, puede generar esta semilla. Usa su ID de partida.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>En la línea {fact} empieza un segundo tablero. Ábrelos de uno en uno.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Solo se puede abrir un archivo a la vez.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>Aún no se han colocado las minas.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Los archivos «{fact}» no admiten esta partida.</translation>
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
        <source>Access to it is denied.</source>
        <translation>Se ha denegado el acceso.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>No hay carpeta personal. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Su carpeta está llena o es de solo lectura. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Otro programa está usando {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Datos de una versión posterior</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} no se usa y se deja como está.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Se ha apartado como {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>El sistema indica: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Esta partida no se puede guardar</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Partidas conservadas: {kept}. Pueden faltar las últimas.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Partidas conservadas: {kept}. Partidas que faltan: {lost}.</translation>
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
        <source>Safe left</source>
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
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Abre todas las casillas seguras</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Haz clic en una casilla para abrirla; la primera siempre es segura. Un número indica cuántas minas hay en las ocho casillas que lo rodean. Ganas cuando solo quedan minas.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marca las minas</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>El 1 de arriba solo toca una casilla tapada, así que ahí hay una mina. Ponle una bandera con un clic derecho, una pulsación larga o un clic en modo bandera.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Despeja para ir más rápido</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Cuando un número tenga todas sus banderas, haz clic en él para despejar, es decir, abrir sus demás casillas vecinas. También sirven el botón central, los dos botones a la vez y Mayús con un clic.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Una mina pone fin a la partida</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>La mina fatal es redonda y las banderas erróneas aparecen tachadas. Al despejar, el juego se fía de tus banderas, así que una errónea puede hacer estallar una mina.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas extra</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Elígelas en el menú Juego, para cualquier tablero clásico. Cada mina que pisas te cuesta una. Si no te quedan, la siguiente mina pone fin a la partida.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Las minas pisadas quedan a la vista</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Cuentan como banderas, tanto al despejar como en el contador de minas.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Las minas son cartas</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>De cada trece, nueve valen del 1 al 9 y cuatro valen 10. Un número es la suma de las cartas que lo rodean.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>Las banderas tienen valor</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Cada clic derecho sube el valor, o lo baja con Mayús; una tecla numérica lo fija directamente. Puedes despejar cuando los valores suman el número.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Apuesta con el botón central</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Una apuesta abre una casilla segura o confirma una carta si su bandera tiene el valor correcto. Ambas llevan una marca de acierto. Si apuestas en una casilla segura con bandera, pierdes.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>No te pases de 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Cualquier otra carta que abras es un impacto y suma su valor a tus puntos. En Impactos, en el menú Juego, eliges a cuáles sobrevives: a ninguno, a los de una apuesta o a todos.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Con ayudas, la partida no clasifica</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Deshacer, las pistas, las probabilidades, espiar y el juego automático sirven para aprender. Si los usas, la partida no cuenta para la clasificación; tampoco si la reinicias, la cargas o usas una semilla o un código de tablero. Un marco azul lo indica y un rótulo explica el motivo. Pausar no afecta a la clasificación.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Tableros sin adivinar</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Con la opción Sin adivinar del menú Juego, todos los tableros se resuelven solo con lógica. Estas partidas tienen sus propias clasificaciones.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV y eficiencia</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>El 3BV es el mínimo de clics que resuelve un tablero sin banderas, así que el 3BV por segundo permite comparar la velocidad entre tableros. La eficiencia es el 3BV por cada clic que has hecho.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>¿Mala suerte o error?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>Análisis, en el menú Registros, juzga cada jugada según lo que se podía saber entonces. Las marcas de la barra de tiempo son apuestas y errores. Con «Jugar desde aquí» lo intentas de nuevo desde cualquier momento, pero la partida no clasifica.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>La nota de Blackjack</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Empieza en 1 y baja con las apuestas, los puntos, los impactos, una regla de impactos más permisiva, las sumas al apuntar y el recuento de banderas.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>La primera casilla siempre es segura.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Quita antes esta bandera</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>No hay nada seguro</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>La casilla señalada es la mejor opción, con un riesgo del {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>No se halló nada seguro</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>La casilla señalada es una buena opción, con un riesgo aproximado del {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>La casilla señalada parece la menos arriesgada.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Esta bandera es errónea</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Esta casilla es segura</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Aquí hay una mina</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>La bandera debe valer {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Esta carta vale {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Bandera con valor erróneo</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Aquí hay una carta</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>Está junto a una casilla vacía.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Las cartas conocidas ya completan el {clue} resaltado.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>El {clue} resaltado ya toca todas sus minas.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>No hay otra forma de completar el {clue} resaltado.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Al {clue} resaltado le quedan las casillas justas para sus minas.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>El {other} lejano no deja al {clue} cercano bastantes minas en las casillas comunes.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>El {other} lejano da al {clue} cercano todas sus minas en las casillas comunes.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nada más encaja con los números resaltados y las cartas que quedan.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nada más encaja con los números resaltados y las minas que quedan.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nada más encaja con el número de cartas que quedan.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nada más encaja con el número de minas que quedan.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nada más encaja con %Ln número resaltado.</numerusform>
            <numerusform>Nada más encaja con los %Ln números resaltados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Clásico y con vidas</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Restablecer todo</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Pulsa una tecla para «{action}». Esc cancela.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>La tecla {key} se necesita para moverse por la ventana.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} ya es la tecla de «{action}».</translation>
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
        <translation>A&amp;sistencia</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Registros</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>P&amp;ersonalizado…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Sin &amp;adivinar</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vidas</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Sin vidas extra</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Impactos</translation>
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
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>&amp;Despejar al hacer clic en un número</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Pasar de bandera a &amp;interrogación</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>Emitir un pi&amp;tido si las banderas no cuadran al despejar</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pausar cuando la ventana pierda el foco</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Guardar un &amp;historial de partidas</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Animar aperturas y victorias</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>Tamaño de &amp;casilla en píxeles:</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>No clasifica: semilla elegida</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>No clasifica: código de tablero</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>No clasifica: tablero reiniciado</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>No clasifica: tablero usado en otra partida</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>No clasifica: partida cargada</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>No clasifica: jugada deshecha</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>No clasifica: minas vistas o compartidas</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>No clasifica: pista usada</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <translation>No clasifica: probabilidades vistas</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>No clasifica: juego automático</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>No clasifica: no se guardaron las últimas jugadas</translation>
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
        <source>In play</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>no clasifica</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>sumas</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>recuento</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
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
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>El historial está desactivado en Preferencias.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Deshacer eliminación</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Clasificación</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ver repl&amp;ay</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Ordenar &amp;por columna</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xportar a CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Con «Ver replay» o «Repetir», esta partida deja de clasificar. Con «Continuar», no.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportado a {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln partida recuperada.</numerusform>
            <numerusform>%Ln partidas recuperadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Puedes deshacerlo hasta que salgas de demine.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Esa partida está abierta en una ventana.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Aquí aún no se ha ganado ninguna partida clasificatoria.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Cambiar &amp;nombre</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Vaciar tabla…</translation>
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
        <source>Times and win rate over time</source>
        <translation>Evolución de los tiempos y de la tasa de victorias</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: de {first} a {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Aquí aún no se ha jugado ninguna partida clasificatoria.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana de tiempo</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Victorias no clasificatorias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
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
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>El análisis no llegó a esta jugada</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Jugada {number} de {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV resuelto</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics izquierdos</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics derechos</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Despejes</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Récord: {time}, puesto {place}</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Solo al apostar ({key}) se sobrevive a una carta</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Ganaste en {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Apuesta fallida tras {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Pisaste una mina tras {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Te pasaste con {points} tras {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Pisaste una carta tras {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>Ningún impacto</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Impactos al apostar</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Cualquier impacto</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln carta</numerusform>
            <numerusform>{width} × {height}, %Ln cartas</numerusform>
        </translation>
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
        <translation>
            <numerusform>%Ln vida extra</numerusform>
            <numerusform>%Ln vidas extra</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sin adivinar</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>No es una semilla, como 7 o 7@3,3, ni un código de tablero.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Una semilla es un número entero entre 0 y {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>La casilla inicial de la semilla queda fuera de este tablero.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>El código de tablero está incompleto.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>El código está dañado: la suma de control no coincide.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>El código de tablero es de una versión más reciente de demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Un código trae sus propias reglas. Una semilla genera: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>No procede de una semilla</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Código de tablero</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>La primera jugada coloca las minas</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oculto mientras la partida clasifique</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Si los muestras, la partida deja de clasificar.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>Blackjack: sin probabilidades</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Hay demasiadas combinaciones de cartas. Las pistas sí funcionan.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Se detiene con un clic o una tecla.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Juego automático</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Creando tablero sin adivinar…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>No se halló un tablero sin adivinar</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Prueba con otra casilla o con menos minas.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Tablero normal</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>Ningún número tiene casillas vecinas tapadas</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Nueva partida: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Jugada deshecha</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Jugada rehecha</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casilla abierta</numerusform>
            <numerusform>%Ln casillas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>Las banderas no cuadran</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Partida reanudada</translation>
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
        <translation>con bandera</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>mina descubierta</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>mina fatal</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>bandera errónea</translation>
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
        <source>hit card {value}</source>
        <translation>carta {value}, impacto</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carta {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>carta fatal {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>apuesta fatal en una bandera errónea</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, sin ningún riesgo</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, peligro confirmado</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, la mejor opción</translation>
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
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Despejar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Modo bandera: un clic pone una bandera</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: marcar · {guess} o clic central: apostar</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Total {clue} · marcado {claimed} · te pasas por {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Total {clue} · marcado {claimed} · por hallar {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogación</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Carta {value}: {claimed} de {total}, demasiadas</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Carta {value}: {claimed} de {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Jugadas demostradas</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Apuestas forzadas</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Apuestas innecesarias</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Minas deducibles abiertas</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Banderas erróneas</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Jugadas sin analizar</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>La primera jugada</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Bandera en una mina demostrada</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Casilla segura por lógica</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Se podía deducir que aquí había una mina</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Bandera correcta, pero solo segura al {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Bandera errónea, mina probable al {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Se podía deducir que una bandera era errónea</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Estas banderas eran incompatibles</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Apuesta innecesaria: {chance}, había casilla segura</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Apuesta: {chance}, no se halló nada seguro</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Apuesta forzada: {chance}, sin opción mejor</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Apuesta forzada: {chance}, la mejor era {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>La casilla señalada era la más segura.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Haz clic o pulsa una tecla para jugar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Abre todas las casillas sin mina.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Sobrevive a uno o varios errores.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Las minas son cartas. No pases de 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Abre una casilla. La primera es segura.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Marca una mina con una bandera.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Clic en un número</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Abre el resto si ya tiene sus banderas.</translation>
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
