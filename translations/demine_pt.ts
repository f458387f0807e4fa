<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Acerca do demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>O jogo das minas, com dicas, repetições e um modo Blackjack.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Software livre sob a licença MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Criado com o Qt {version}, sob a licença LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Cada mina é uma carta que vale de 1 a 10, e cada número soma as cartas à sua volta.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Voltar ao seu jogo</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Se atingir uma carta</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sem adivinhar</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>As minas são postas ao acaso, por isso às vezes terá de adivinhar.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Todos os tabuleiros se resolvem só com lógica, desde o primeiro clique.</translation>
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
        <translation>Mais vidas extra</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Pode pisar %Ln mina e continuar a jogar.</numerusform>
            <numerusform>Pode pisar %Ln minas e continuar a jogar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>A primeira mina que pisar termina o jogo.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>À sua medida</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizar…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Por jogar</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Melhor {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Sem vitórias</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Arriscar um palpite</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Espreitar enquanto prime</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>&amp;Recomeçar este tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>Mover para o início da linha</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>Mover para o fim da linha</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>Subir uma página</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>Descer uma página</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Abrir uma casa, ou as que rodeiam um número</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Pôr ou retirar uma bandeira</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Pôr ou retirar um ponto de interrogação</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Abrir à volta de um número (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Número incompleto seguinte</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Número incompleto anterior</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Ler em voz alta as casas vizinhas</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Ler em voz alta os contadores</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>&amp;Escolher um jogo</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Personalizado…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Voltar ao jogo por terminar</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>Se&amp;mente e código de tabuleiro…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferências…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>A&amp;nular</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Probabilidades</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilidades (exceto no Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>Jogo &amp;automático</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Espreitar as minas</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>&amp;Somas das cartas</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Melhores tempos</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>Gravação rápi&amp;da</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>&amp;Carregamento rápido</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Colar ta&amp;buleiro</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir para o início</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir para o fim</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Estatísticas do jogo</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Modo de &amp;bandeira</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>&amp;Contagem de bandeiras</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Ver repetição</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nálise</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Histórico</translation>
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
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamanho &amp;normal</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>Ajustar à &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>Janela &amp;compacta</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Mostrar o relógio</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Ecrã inteiro</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Acerca do demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Jogada seguinte</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Jogada à sorte ou erro seguinte</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Jogada à sorte ou erro anterior</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais depressa</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fechar a repetição</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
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
        <source>No &amp;Guessing</source>
        <translation>&amp;Sem adivinhar</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Percentagem de minas:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Neste tabuleiro cabe %Ln mina.</numerusform>
            <numerusform>Neste tabuleiro cabem %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>Um tabuleiro precisa de pelo menos duas casas.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regras:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vidas extra:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>&amp;Impactos:</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>Ocorreu um erro interno no demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>O seu jogo está guardado e pode continuar a jogar.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Os detalhes estão em {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos os ficheiros</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Este jogo terminou. O que guardou antes fica como estava.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não foi guardado</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Ainda não há nada para carregar</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Use a Gravação rápida durante um jogo e recupere-o com o Carregamento rápido.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Jogo guardado</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Abrir um jogo</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Jogos, repetições e tabuleiros</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Impossível abrir o que foi largado</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Guardar o jogo como</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Impossível abrir o que foi colado</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Impossível guardar {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Jogos do demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Repetições EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Tabuleiros MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Tabuleiros em texto</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>A ler…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar mesmo assim</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Se guardar este jogo num ficheiro, ele deixa de ser classificado.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>O ficheiro mostra onde estão as minas. Não precisa dele para continuar mais tarde: o demine guarda o seu jogo automaticamente.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Impossível abrir {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Não é um jogo do demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Foi guardado por uma versão mais recente do demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Está danificado: «{fact}» está em falta ou errado.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Está incompleto ou danificado na linha {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Está danificado: os dados têm demasiados níveis.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Tem mais de {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Tem mais de {fact} jogadas.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>As jogadas alteram mais de {fact} casas.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>O demine não consegue escrever ficheiros «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Não é um jogo, uma repetição nem um tabuleiro num formato conhecido.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Está numa versão desconhecida do formato {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Está incompleto: falta o fim.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>O tamanho ou as minas do tabuleiro são impossíveis.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Foi jogado com regras que o demine não tem.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>A linha {fact} tem um carácter que não representa nenhuma casa.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>A linha {fact} pode ser um título ou uma fila de casas. Remova-a ou corrija-a.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Os espaços da linha {fact} podem ser casas ou intervalos. Escreva as casas vazias com pontos.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>Mostra os números de um jogo, mas não as minas, por isso o demine não o pode abrir.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Esta semente só funciona no Mines de Simon Tatham. Copie antes de lá o ID do jogo.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>O tabuleiro ainda não tem minas. Abra primeiro uma casa.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Este jogo não cabe num ficheiro «{fact}». Escolha outro tipo.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Não tem permissão para o utilizar.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>A pasta pessoal não foi encontrada. Pode continuar a jogar.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>O disco está cheio ou é só de leitura. Pode continuar a jogar.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Ficheiro de um demine mais recente</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Esta versão não pode utilizar {name} e deixou-o como estava.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Foi mantido com o nome {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Este jogo não pode ser guardado</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Jogos recuperados: {kept}. Podem faltar os mais recentes.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Jogos recuperados: {kept}. Jogos em falta: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Está danificado: não é possível ler as jogadas.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>A linha {fact} não tem o mesmo comprimento que as outras.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>As jogadas não levam ao resultado registado.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Na linha {fact} começa um segundo tabuleiro. Abra um de cada vez.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Só é possível abrir um ficheiro de cada vez.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>O ficheiro ou a pasta não existe.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>O disco é só de leitura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>O demine não consegue guardar</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Outro programa está a utilizar {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>O histórico está a ser verificado</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Tente novamente daqui a pouco.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Havia um ficheiro danificado</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>O sistema indica: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>O histórico danificado foi reparado</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Ainda por guardar</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Não tem jogos por terminar</translation>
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
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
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
            <numerusform>%Ln bandeira</numerusform>
            <numerusform>%Ln bandeiras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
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
        <translation>O básico</translation>
    </message>
    <message>
        <source>Spare Lives</source>
        <translation>Vidas extra</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abra todas as casas sem mina</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Clique numa casa para a abrir. A primeira é sempre segura. Um número indica quantas minas há nas oito casas à sua volta, e uma casa vazia não tem nenhuma à volta. Ganha quando todas as casas seguras estiverem abertas.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>O 1 de cima só toca numa casa tapada, por isso é aí que está a sua mina. Ponha-lhe uma bandeira com o botão direito, ou ative o Modo de bandeira e clique nela. Num ecrã tátil, mantenha o dedo sobre ela.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Abra as casas à volta de um número</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Quando todas as minas à volta de um número tiverem bandeira, clique nele para abrir as outras casas à volta. O botão do meio faz o mesmo, tal como os dois botões juntos. Quem joga contra o relógio chama a isto «chord».</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Abrir uma mina termina o jogo</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>O tabuleiro mostra então todas as minas e risca as bandeiras erradas. Um clique num número confia nas suas bandeiras, por isso uma bandeira errada pode fazê-lo abrir uma mina.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Continue depois de pisar uma mina</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Pode adicionar vidas extra ao escolher um jogo. Cada mina que pisa custa uma. Quando já não tiver nenhuma, a mina seguinte termina o jogo.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Se sobreviver a uma mina, ela fica à vista</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Não precisa de a marcar. Conta como uma bandeira no contador de minas e ao abrir as casas à volta de um número.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>As minas são cartas de jogar</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Cada carta vale de 1 a 10. Como num baralho a sério, há quatro vezes mais cartas de valor 10 do que de qualquer outro. Um número é a soma das cartas à sua volta. Ganha ao abrir todas as casas sem carta.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Marque cada carta com o seu valor</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Clique com o botão direito numa carta tapada e escolha o valor, ou aponte para ela e escreva-o (0 para 10). Quando as bandeiras à volta de um número somarem esse número, clique nele para abrir as outras casas à volta.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Na dúvida, arrisque um palpite</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Para dar um palpite, clique numa casa tapada com o botão do meio, ou prima G. Se acertar, ela recebe um visto: a casa sem bandeira era segura, ou a bandeira tinha o valor da carta. Se marcou uma casa que afinal é segura, perde.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Atingir uma carta</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Atinge uma carta quando a abre ou erra um palpite sobre ela: isso é um impacto. Se ele for permitido, o valor da carta soma-se aos seus pontos e o jogo continua, a menos que passe de 21. Pode escolher os impactos permitidos:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Que jogos contam para os melhores tempos</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Só contam os jogos classificados. Um jogo deixa de o ser se usar Anular, uma dica, as probabilidades, Espreitar ou o Jogo automático. O mesmo acontece se o recomeçar, carregar ou iniciar com uma semente ou um código de tabuleiro. Fica então com uma moldura azul e uma etiqueta que explica porquê. Um jogo em pausa continua classificado.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sem adivinhar</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>Num tabuleiro normal, às vezes é preciso adivinhar. Escolha Sem adivinhar e todos os tabuleiros se resolvem pelos números. Estes jogos têm os seus próprios melhores tempos.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>O 3BV de um tabuleiro é o mínimo de cliques para o limpar sem bandeiras. O 3BV por segundo permite comparar a sua velocidade em tabuleiros fáceis e difíceis. A eficiência é o 3BV que resolveu a dividir pelos cliques que fez.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Era possível saber?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Depois de um jogo, escolha Análise para ver o que os números mostravam em cada jogada. As marcas na barra são as suas jogadas à sorte e os seus erros. Escolha Jogar daqui para tentar de novo a partir de qualquer jogada, num jogo não classificado.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>As vitórias no Blackjack são ordenadas pelo tempo ajustado, que é o seu tempo × (2 − nota). A nota começa em 1 e desce com cada palpite, impacto e ponto. Também é mais baixa se permitir mais tipos de impacto, ou se jogar com as Somas das cartas ou a Contagem de bandeiras.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marque as minas</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV e eficiência</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>A nota do Blackjack</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Comece aqui</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Retire primeiro a bandeira</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>A primeira casa que abre é sempre segura.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>É preciso adivinhar</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>A casa assinalada é a melhor opção. A probabilidade de ter mina é de {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Não se encontrou uma casa segura</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>A casa assinalada é uma boa opção. A probabilidade de ter mina ronda os {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>A casa assinalada parece ser a que tem menos risco de esconder uma carta.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Bandeira numa casa segura</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Esta casa é segura</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Esta casa tem uma mina</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>A bandeira deve valer {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Esta carta vale {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Bandeira com o valor errado</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Esta casa tem uma carta</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Mude o valor da bandeira.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Retire a bandeira.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Abra a casa com o visto.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Marque a carta assinalada com o seu valor.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Marque a casa assinalada.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Todas as casas junto a uma vazia são seguras.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>As cartas conhecidas à volta do {number} realçado já somam esse número.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>O {number} realçado já toca em %Ln mina, logo as outras casas são seguras.</numerusform>
            <numerusform>O {number} realçado já toca em %Ln minas, logo as outras casas são seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>As cartas à volta do {number} realçado só assim dão essa soma.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Senão, os números realçados não batiam certo com as cartas que restam.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Senão, os números realçados não batiam certo com as minas que restam.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Senão, o tabuleiro teria cartas a mais ou a menos.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Senão, o tabuleiro teria minas a mais ou a menos.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Senão, o número realçado não podia estar certo.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Senão, os números realçados não podiam estar todos certos.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>Ao {number} realçado falta %Ln mina, e só lhe resta uma casa.</numerusform>
            <numerusform>Ao {number} realçado faltam %Ln minas, e só lhe restam outras tantas casas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>O {number} realçado só toca em %Ln casa tapada, logo é uma mina.</numerusform>
            <numerusform>O {number} realçado só toca em %Ln casas tapadas, logo são todas minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>O {number} próximo só pode partilhar mais %Ln mina com o {other} afastado: as suas outras casas são minas.</numerusform>
            <numerusform>O {number} próximo só pode partilhar mais %Ln minas com o {other} afastado: as suas outras casas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>O {number} próximo só pode partilhar %Ln mina com o {other} afastado: as suas outras casas são minas.</numerusform>
            <numerusform>O {number} próximo só pode partilhar %Ln minas com o {other} afastado: as suas outras casas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>O {other} afastado tem de partilhar mais %Ln mina com o {number} próximo. Não sobra nenhuma para a casa com o visto.</numerusform>
            <numerusform>O {other} afastado tem de partilhar mais %Ln minas com o {number} próximo. Não sobra nenhuma para a casa com o visto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>O {other} afastado tem de partilhar %Ln mina com o {number} próximo. Não sobra nenhuma para a casa com o visto.</numerusform>
            <numerusform>O {other} afastado tem de partilhar %Ln minas com o {number} próximo. Não sobra nenhuma para a casa com o visto.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Onde se usam as teclas</translation>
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
        <translation>Ação</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Mudar tecla</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Adicionar tecla</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Remover teclas</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Prima a nova tecla para «{action}», ou Esc para cancelar.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} é necessária para navegar na janela. Escolha outra tecla.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} já é a tecla de «{action}». Remova-a primeiro de lá.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Repor &amp;tudo</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Assistência</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Sem &amp;adivinhar</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Sem vidas extra</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>&amp;Tabuleiro</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>Re&amp;gras</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Seguir o sistema</translation>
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
        <translation>Abrir uma casa</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Abrir à volta</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Pôr bandeira</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogação</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Retirar bandeira</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Probabilidade de mina, em %</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Cada casa tapada mostra a probabilidade de ter mina. Verde com 0 é segura, e vermelho-escuro com 100 é mina. Pelo meio, quanto mais escura, maior o risco. Um ~ indica uma estimativa.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Valor da bandeira</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Palpite</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Contrarrelógio</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Clicar num número para abrir as casas à volta</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Clique direito numa bandeira para pôr uma &amp;interrogação</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Pausar ao mudar para outra janela</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Manter um &amp;histórico de jogos e tempos</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Mostrar &amp;animações</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Clicar num número para &amp;marcar as minas (melhores tempos à parte)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;Esbater os números completos</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>Apitar se o número clicado tiver ban&amp;deiras a mais ou a menos</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>Depois de um jogo</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Mostrar &amp;3BV, velocidade e eficiência em cada resultado</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>Após perder, um clique no tabuleiro inicia um &amp;novo jogo</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Trocar os &amp;botões esquerdo e direito</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Tamanho das casas em píxeis:</translation>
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
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>&amp;Sim</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Não</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Não classificado: semente escolhida</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Não classificado: código de tabuleiro</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Não classificado: tabuleiro recomeçado</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Não classificado: tabuleiro já jogado</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Não classificado: jogo carregado</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Não classificado: jogada anulada</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Não classificado: minas reveladas</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Não classificado: dica utilizada</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Não classificado: viu as probabilidades</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Não classificado: jogo automático</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Não classificado: últimas jogadas por guardar</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Por terminar</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>não classificado</translation>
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
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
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
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Em curso</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>somas das cartas</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>contagem de bandeiras</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Tempo ajustado</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Palpites</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>O mínimo de cliques para limpar este tabuleiro sem bandeiras.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>A sua velocidade: o 3BV que resolveu por segundo.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>O 3BV que resolveu por clique.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Quem introduzir esta semente obtém o mesmo tabuleiro.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Anular eliminação</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Os jogos novos não estão a ser guardados. Ative o histórico nas Preferências.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Melhores tempos</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Os jogos que jogar aparecerão aqui.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver repetição</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>Ordenar &amp;por coluna</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xportar como CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Se continuar este jogo, ele mantém-se classificado. Se o vir ou recomeçar, deixa de o ser.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportado para {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln jogo eliminado.</numerusform>
            <numerusform>%Ln jogos eliminados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln jogo restaurado.</numerusform>
            <numerusform>%Ln jogos restaurados.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Pode anular esta ação até sair do demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Esse jogo já está aberto numa janela do demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Eliminar %Ln jogo do histórico?</numerusform>
            <numerusform>Eliminar %Ln jogos do histórico?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar o histórico</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Ficheiros CSV</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Ganhe sem usar dicas nem anular jogadas, e o seu tempo aparecerá aqui.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>O menor tempo ajustado é o melhor. É o seu tempo × (2 − nota). A nota começa em 1 e desce com palpites, impactos e opções mais fáceis.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Mudar &amp;nome</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Limpar &amp;tabela…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Eliminar do histórico %Ln jogo de «{table}»?</numerusform>
            <numerusform>Eliminar do histórico %Ln jogos de «{table}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}: de {first} para {last}</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>Gráfico dos seus tempos e da sua taxa de vitórias</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>Jogue sem usar dicas nem anular jogadas, e o seu progresso aparecerá aqui.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>Mediana do tempo</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Jogos realizados</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Jogos ganhos</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Vitórias não classificadas</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Melhor sequência</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} de {games}</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Repetição</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>A analisar…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>A análise não chegou a esta jogada</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Jogada {number} de {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV resolvido</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>Abrir à volta é abrir as casas que rodeiam um número. O 3BV é o mínimo de cliques para limpar o tabuleiro sem bandeiras, e a eficiência é o 3BV resolvido por clique. Uma abertura é uma zona vazia, e uma ilha é um grupo de números que não toca em nenhuma abertura.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>Abrir à volta</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Ganhou em {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Este jogo não é classificado, por isso não entra nos melhores tempos.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>O jogo automático perdeu</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>O jogo automático ganhou</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Não havia carta sob a bandeira</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Pisou uma mina</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Passou de 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Abriu uma carta</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Um palpite numa bandeira sem carta por baixo termina o jogo.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Com estas regras, qualquer carta termina o jogo.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>As cartas que atingiu somam {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Isso termina sempre o jogo. Para sobreviver a uma carta, dê um palpite com o botão do meio ou {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>A sua primeira vitória neste tabuleiro, e o tempo a bater!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Igualou o seu recorde.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Novo recorde! Bateu o anterior por {gap}.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2.º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3.º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}.º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Ficou a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>A sua primeira vitória neste tabuleiro, com nota {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Novo recorde por tempo e nota! A sua nota é {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}.º lugar por tempo e nota. A sua nota é {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>A sua nota é {rating}.</translation>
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
        <translation>eficiência {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Perdeu uma vida: resta %Ln</numerusform>
            <numerusform>Perdeu uma vida: restam %Ln</numerusform>
        </translation>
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
        <translation>Normal</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermédio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Meio baralho</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Baralho completo</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Baralho duplo</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Sem impactos</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Impactos só em palpites</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Impactos permitidos</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Qualquer carta que atinja termina o jogo.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Abrir uma carta termina o jogo. Atingi-la com um palpite só soma pontos, até 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Cada carta que atinge soma pontos, e perde se passar de 21.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Sem adivinhar</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Bandeiras automáticas</translation>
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
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln vida extra</numerusform>
            <numerusform>%Ln vidas extra</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Uma semente é um número inteiro de 0 a {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Introduza uma semente, como 7 ou 7@3,3, ou cole um código de tabuleiro completo.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Esta semente começa numa casa fora do tabuleiro. Escolha primeiro um maior.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Falta o fim deste código de tabuleiro. Copie-o por inteiro e volte a colá-lo.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Parte deste código de tabuleiro foi alterada. Volte a copiá-lo de onde o encontrou.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Este código de tabuleiro precisa de uma versão mais recente do demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Envie a semente ou o código de tabuleiro a alguém, para que jogue o mesmo tabuleiro.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Este jogo</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Jogo anterior</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Jogar com uma semente ou um código de tabuleiro</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Um código de tabuleiro inclui o tamanho e as regras. Uma semente será jogada como «{rules}».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Este tabuleiro não tem semente</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Abra primeiro uma casa</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Revelam as minas, por isso, se os mostrar, o jogo deixa de ser classificado.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Código de tabuleiro</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oculto enquanto o jogo for classificado</translation>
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
        <translation>Jogo automático</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Clique ou prima uma tecla para o parar.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>A calcular probabilidades…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>A pensar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>Sem probabilidades no Blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>As cartas têm demasiadas combinações para contar. Experimente uma dica.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>A criar tabuleiro «Sem adivinhar»…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Nenhum tabuleiro «Sem adivinhar»</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Comece noutra casa ou escolha menos minas.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Jogar tabuleiro normal</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>em cima à esquerda: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>em cima: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>em cima à direita: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>à esquerda: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>à direita: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>em baixo à esquerda: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>em baixo: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>em baixo à direita: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>resta %Ln casa segura</numerusform>
            <numerusform>restam %Ln casas seguras</numerusform>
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
        <translation>Nenhum número tem casas por abrir à volta</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Novo jogo: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Jogada anulada</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Jogada refeita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln casa marcada com bandeira</numerusform>
            <numerusform>%Ln casas marcadas com bandeira</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>As bandeiras à volta não correspondem a este número</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Jogo retomado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casa aberta</numerusform>
            <numerusform>%Ln casas abertas</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Modo de bandeira ativado</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Modo de bandeira desativado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln bandeira a mais</numerusform>
            <numerusform>%Ln bandeiras a mais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>resta %Ln carta</numerusform>
            <numerusform>restam %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>resta %Ln mina</numerusform>
            <numerusform>restam %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>pontos: {points} de {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>resta %Ln vida</numerusform>
            <numerusform>restam %Ln vidas</numerusform>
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
        <translation>oculta durante a pausa</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>tapada</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>casa inicial</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>ponto de interrogação</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>com bandeira</translation>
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
        <translation>{value}, palpite certo</translation>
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
        <translation>carta {truth}, marcada por engano como {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, realçada pela dica</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, a melhor opção</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, risco de cerca de {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, risco de {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>mina pisada</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>mina que terminou o jogo</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>carta {value} atingida</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>carta {value} que terminou o jogo</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>bandeira errada, onde um palpite terminou o jogo</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, sem qualquer risco</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, perigo certo</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, completo</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>vazia</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, com {mine} por baixo</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, linha {row}, coluna {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>A partir do próximo jogo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>Com uma dica, o jogo deixa de ser classificado</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Pede {clue} · tem {claimed} · {rest} a mais</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Pede {clue} · tem {claimed} · {rest} por encontrar</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Bandeiras</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>Este tabuleiro não tem início seguro</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>A primeira casa que abrir pode esconder uma mina.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Clique no tabuleiro ou prima {key} para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Aparece nos melhores tempos com esta vitória e com as seguintes.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Mantenha {key} para ver as minas</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>O jogo deixa de ser classificado, por isso um toque breve não faz nada.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolha um jogo</translation>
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
        <translation>Escuro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Clássico</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Clique numa casa para a abrir. A primeira é sempre segura.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Toque numa casa para a abrir. A primeira é sempre segura.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Mova-se com as setas e abra uma casa com {reveal}. A primeira é segura.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Um número indica quantas minas há nas oito casas à sua volta.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Marque uma mina com o botão direito. Abra as outras casas para ganhar.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Marque uma mina com um toque longo. Abra as outras casas para ganhar.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Prima {flag} para marcar uma mina. Abra as outras casas para ganhar.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Se um número já tem todas as bandeiras, clique nele para abrir as casas à volta.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Se um número já tem todas as bandeiras, toque nele para abrir as casas à volta.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Se um número já tem as suas bandeiras, prima {reveal} nele para abrir à volta.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Marque o valor de uma carta com o botão direito.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Marque o valor de uma carta com um toque longo.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Prima de {first} a {last} para marcar o valor de uma carta.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Na dúvida, dê um palpite com o botão do meio.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Na dúvida, dê um toque longo e escolha Palpite.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Na dúvida, prima {guess} para dar um palpite.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>O modo de bandeira está ativo: põe bandeiras em vez de abrir casas.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Cartas de valor {value}: {claimed} com bandeira ou abertas, mas o baralho só tem {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Cartas de valor {value}: {claimed} de {total} com bandeira ou abertas</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Contagem de bandeiras</translation>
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
        <translation>A primeira jogada</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Os números confirmavam a bandeira</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>Pelos números, era segura</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Os números indicavam uma mina</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Uma bandeira com sorte</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Uma bandeira errada</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Os números desmentiam uma bandeira</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risco: {chance}, e havia uma casa segura</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Uma jogada à sorte</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Era preciso adivinhar</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Estava certa, mas a probabilidade de mina era só de {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Esta casa era segura, embora a probabilidade de mina fosse de {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>A probabilidade de mina era de {chance}. Na casa assinalada era de {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>A probabilidade de mina era de {chance}. Nenhuma casa era mais segura.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era a sua primeira jogada, por isso não podia saber.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Os números indicavam uma mina aqui.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Uma bandeira junto a esse número estava errada.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>A probabilidade de mina era de {chance}. A casa com o visto era segura.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>A probabilidade de mina era de {chance}. Outra casa era segura.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>A probabilidade de mina era de {chance}. Não se encontrou uma casa segura.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Era preciso adivinhar, e não havia melhor opção. A probabilidade de mina era de {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Era preciso adivinhar. O risco de mina era de {chance} aqui e de {best} na casa mais segura.</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>cerca de {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>As bandeiras não podiam estar todas certas</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Jogadas sem risco</translation>
    </message>
    <message>
        <source>Guesses with no safe square</source>
        <translation>À sorte, sem casa segura</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>À sorte, havendo casa segura</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Minas dedutíveis que abriu</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Bandeiras erradas</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Jogadas por analisar</translation>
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
