<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>Sobre o demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>Campo Minado com dicas, replays e um modo Blackjack.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Software livre sob a licença MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Feito com o Qt {version}, sob a licença LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Cada mina é uma carta que vale de 1 a 10, e cada número soma as cartas ao redor.</translation>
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
        <translation>Chutes</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Se você atingir uma carta</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sem chutes</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>As minas são sorteadas, então às vezes será preciso chutar.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Todo tabuleiro pode ser resolvido só com lógica, desde o primeiro clique.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas extras</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Menos vidas extras</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Mais vidas extras</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Você pode pisar em %Ln mina e continuar.</numerusform>
            <numerusform>Você pode pisar em %Ln minas e continuar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>O jogo acaba na primeira mina em que você pisar.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizar…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Não jogado</translation>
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
        <translation>Dar um palpite</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Espiar enquanto pressiona</translation>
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
        <translation>&amp;Pausar</translation>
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
        <translation>Abrir um quadrado, ou os vizinhos de um número</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Colocar ou tirar uma bandeira</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Colocar ou tirar uma interrogação</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Abrir ao redor de um número (chord)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Próximo número incompleto</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Número incompleto anterior</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Ler em voz alta os quadrados vizinhos</translation>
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
        <translation>&amp;Voltar ao jogo inacabado</translation>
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
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>D&amp;ica</translation>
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
        <translation>&amp;Espiar as minas</translation>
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
        <translation>Sa&amp;lvamento rápido</translation>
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
        <translation>Modo &amp;bandeira</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>&amp;Contagem de bandeiras</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>&amp;Ver replay</translation>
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
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Aumentar zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Diminuir zoom</translation>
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
        <translation>Janela com&amp;pacta</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>&amp;Mostrar o relógio</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Sobre o demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Próximo chute ou erro</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Chute ou erro anterior</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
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
        <translation>Fechar o replay</translation>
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
        <translation>&amp;Sem chutes</translation>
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
        <translation>&amp;Porcentagem de minas:</translation>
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
        <translation>Um tabuleiro precisa de pelo menos dois quadrados.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regras:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>&amp;Vidas extras:</translation>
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
        <translation>Algo deu errado no demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Seu jogo está salvo, e você pode continuar jogando.</translation>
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
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Este jogo acabou. O que você salvou antes continua igual.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não foi salvo</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Ainda não há nada para carregar</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Use o Salvamento rápido durante um jogo e recupere-o com o Carregamento rápido.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Jogo salvo</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Abrir um jogo</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Jogos, replays e tabuleiros</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Erro ao abrir o que foi arrastado</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Salvar o jogo como</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Erro ao abrir o que foi colado</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Erro ao salvar {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Jogos do demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Replays EVF</translation>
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
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Salvar mesmo assim</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Se você salvar este jogo em um arquivo, ele ficará fora do ranking.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>O arquivo mostra onde estão as minas. Você não precisa dele para continuar depois: o demine salva seu jogo automaticamente.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Erro ao abrir {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Não é um jogo do demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>O arquivo foi salvo por uma versão mais nova do demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>O arquivo está corrompido: “{fact}” está faltando ou errado.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>O arquivo está incompleto ou corrompido na linha {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>O arquivo está corrompido: os dados têm níveis demais.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>O arquivo tem mais de {fact} MiB.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>O arquivo tem mais de {fact} jogadas.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>As jogadas alteram mais de {fact} quadrados.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>O demine não grava arquivos “{fact}”.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Não é um jogo, replay ou tabuleiro em um formato conhecido.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>O arquivo usa uma versão desconhecida do formato {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>O arquivo está incompleto: falta o final.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>O tamanho ou as minas do tabuleiro são impossíveis.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>O jogo usa regras que o demine não tem.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>A linha {fact} tem um caractere que não representa um quadrado.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>A linha {fact} pode ser um título ou uma fileira de quadrados. Remova-a ou corrija-a.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Os espaços da linha {fact} podem ser quadrados ou separadores. Use pontos para os quadrados vazios.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>O arquivo mostra os números de um jogo, mas não as minas, então o demine não pode abri-lo.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Esta semente só funciona no Mines de Simon Tatham. Copie de lá o ID do jogo.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>O tabuleiro ainda não tem minas. Abra um quadrado primeiro.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Este jogo não cabe em um arquivo “{fact}”. Escolha outro tipo.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>Você não tem permissão para usá-lo.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>A pasta pessoal não foi encontrada. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>O disco está cheio ou é somente leitura. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Arquivo de um demine mais novo</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Esta versão não pode usar {name} e o deixou como estava.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>O arquivo foi mantido com o nome {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Este jogo não pode ser salvo</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Jogos recuperados: {kept}. Podem faltar os mais recentes.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Jogos recuperados: {kept}. Jogos faltando: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>O arquivo está corrompido: não é possível ler as jogadas.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>A linha {fact} não tem o mesmo comprimento das outras.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>As jogadas não levam ao resultado registrado.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>Na linha {fact} começa um segundo tabuleiro. Abra um por vez.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Só é possível abrir um arquivo por vez.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>O arquivo ou a pasta não existe.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>O disco é somente leitura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>O demine não consegue salvar</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Outro programa está usando {name}.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>O histórico está sendo verificado</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Havia um arquivo corrompido</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>O sistema informa: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>O histórico danificado foi reparado</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Ainda não salvo</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>Você não tem jogo inacabado</translation>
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
        <translation>Falta abrir</translation>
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
        <translation>Vidas extras</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abra todos os quadrados sem mina</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Clique em um quadrado para abri-lo. O primeiro é sempre seguro. Um número indica quantas minas há nos oito quadrados ao redor, e um quadrado vazio não tem nenhuma ao redor. Você vence ao abrir todos os quadrados seguros.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>O 1 de cima toca só um quadrado fechado, então a mina dele está ali. Coloque uma bandeira com o botão direito, ou ative o Modo bandeira e clique no quadrado. Em uma tela de toque, mantenha o dedo sobre ele.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Abra os quadrados ao redor de um número</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Quando todas as minas ao redor de um número tiverem bandeira, clique nele para abrir os outros quadrados ao redor. O botão do meio faz o mesmo, assim como os dois botões juntos. Quem joga contra o relógio chama isso de “chord”.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Abrir uma mina encerra o jogo</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>O tabuleiro então mostra todas as minas e risca as bandeiras erradas. O clique em um número confia nas suas bandeiras, por isso uma bandeira errada pode fazê-lo abrir uma mina.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Continue depois de pisar em uma mina</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>Você pode adicionar vidas extras ao escolher um jogo. Cada mina em que você pisa custa uma. Quando não sobrar nenhuma, a próxima mina encerra o jogo.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Se você sobreviver, a mina fica à vista</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Não é preciso marcá-la. Ela conta como uma bandeira no contador de minas e ao abrir os quadrados ao redor de um número.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>As minas são cartas de baralho</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>Cada carta vale de 1 a 10. Como em um baralho de verdade, há quatro vezes mais cartas de valor 10 do que de qualquer outro. Um número é a soma das cartas ao redor. Você vence ao abrir todos os quadrados sem carta.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Marque cada carta com o valor dela</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Clique com o botão direito em uma carta fechada e escolha o valor, ou aponte para ela e digite-o (0 para 10). Quando as bandeiras ao redor de um número somarem esse número, clique nele para abrir os outros quadrados ao redor.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Na dúvida, dê um palpite</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Para dar um palpite, clique em um quadrado fechado com o botão do meio, ou pressione G. Se acertar, ele ganha um sinal de certo: o quadrado sem bandeira era seguro, ou a bandeira tinha o valor da carta. Se a bandeira estava em um quadrado seguro, você perde.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Atingir uma carta</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Você atinge uma carta quando a abre ou erra um palpite sobre ela: isso é um impacto. Se ele for permitido, o valor da carta é somado aos seus pontos e o jogo continua, a menos que você passe de 21. Você escolhe quais impactos são permitidos:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Quais jogos valem para os melhores tempos</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>Só valem os jogos no ranking. Um jogo fica fora do ranking se você usar Desfazer, uma dica, as probabilidades, Espiar ou o Jogo automático. O mesmo acontece se você o recomeçar, carregar ou iniciar com uma semente ou um código de tabuleiro. Ele ganha então uma moldura azul e um aviso com o motivo. Pausar não tira o jogo do ranking.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Sem chutes</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>Em um tabuleiro comum, às vezes é preciso chutar. Escolha Sem chutes, e todo tabuleiro poderá ser resolvido pelos números. Esses jogos têm seus próprios melhores tempos.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>O 3BV de um tabuleiro é o mínimo de cliques para limpá-lo sem bandeiras. O 3BV por segundo permite comparar sua velocidade em tabuleiros fáceis e difíceis. A eficiência é o 3BV que você resolveu dividido pelos cliques que deu.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Dava para saber?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>Depois de um jogo, escolha Análise para ver o que os números mostravam em cada jogada. As marcas na barra são seus chutes e erros. Escolha Jogar daqui para tentar de novo a partir de qualquer jogada, em um jogo fora do ranking.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>As vitórias no Blackjack são ordenadas pelo tempo ajustado, que é o seu tempo × (2 − nota). A nota começa em 1 e cai a cada palpite, impacto e ponto. Ela também é menor se você permitir mais tipos de impacto, ou jogar com as Somas das cartas ou a Contagem de bandeiras.</translation>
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
        <translation>Tire esta bandeira primeiro</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>O primeiro quadrado que você abre é sempre seguro.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>É preciso chutar</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>O quadrado indicado é o melhor chute. A chance de ter mina é de {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Nenhum quadrado seguro à vista</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>O quadrado indicado é um bom chute. A chance de ter mina é de cerca de {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>O quadrado indicado parece ter a menor chance de ser uma carta.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Bandeira em um quadrado seguro</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Este quadrado é seguro</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Aqui há uma mina</translation>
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
        <translation>Bandeira com valor errado</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Aqui há uma carta</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Mude o valor da bandeira.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Tire a bandeira.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Abra o quadrado indicado.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Marque a carta indicada com o valor dela.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Marque o quadrado indicado.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Todo quadrado ao lado de um vazio é seguro.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>As cartas conhecidas ao redor do {number} destacado já somam esse número.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>O {number} destacado já toca %Ln mina, então os outros vizinhos são seguros.</numerusform>
            <numerusform>O {number} destacado já toca %Ln minas, então os outros vizinhos são seguros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Só assim as cartas ao redor do {number} destacado dão essa soma.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Senão, os números destacados não bateriam com as cartas restantes.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Senão, os números destacados não bateriam com as minas restantes.</translation>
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
        <translation>Senão, o número destacado não estaria certo.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Senão, os números destacados não estariam todos certos.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>O {number} destacado precisa de mais %Ln mina, e só lhe resta um quadrado.</numerusform>
            <numerusform>O {number} destacado precisa de mais %Ln minas, e só lhe resta esse número de quadrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>O {number} destacado só toca %Ln quadrado fechado, então ele é uma mina.</numerusform>
            <numerusform>O {number} destacado só toca %Ln quadrados fechados, então todos são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>O {number} próximo só pode dividir mais %Ln mina com o {other} distante: seus outros vizinhos são minas.</numerusform>
            <numerusform>O {number} próximo só pode dividir mais %Ln minas com o {other} distante: seus outros vizinhos são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>O {number} próximo só pode dividir %Ln mina com o {other} distante: seus outros vizinhos são minas.</numerusform>
            <numerusform>O {number} próximo só pode dividir %Ln minas com o {other} distante: seus outros vizinhos são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>O {other} distante tem que dividir mais %Ln mina com o {number} próximo. Não sobra nenhuma para o quadrado indicado.</numerusform>
            <numerusform>O {other} distante tem que dividir mais %Ln minas com o {number} próximo. Não sobra nenhuma para o quadrado indicado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>O {other} distante tem que dividir %Ln mina com o {number} próximo. Não sobra nenhuma para o quadrado indicado.</numerusform>
            <numerusform>O {other} distante tem que dividir %Ln minas com o {number} próximo. Não sobra nenhuma para o quadrado indicado.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Onde as teclas valem</translation>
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
        <translation>Pressione a nova tecla para “{action}”, ou Esc para cancelar.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} é necessária para navegar pela janela. Escolha outra tecla.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} já é a tecla de “{action}”. Remova-a de lá primeiro.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Redefinir &amp;tudo</translation>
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
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Sem &amp;chutes</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Sem vidas extras</translation>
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
        <translation>Padrão do sistema</translation>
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
        <translation>Abrir um quadrado</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Abrir ao redor</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Colocar bandeira</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Desfazer</translation>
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
        <translation>Tirar bandeira</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Chance de mina, em %</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>Cada quadrado fechado mostra a chance de ter mina. Verde com 0 é seguro, e vermelho-escuro com 100 é mina. Entre os dois, quanto mais escuro, maior o risco. Um ~ indica uma estimativa.</translation>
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
        <translation>Limpar</translation>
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
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Clicar em um número para abrir os quadrados ao redor</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Clique direito em uma bandeira para pôr uma &amp;interrogação</translation>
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
        <translation>Clicar em um número para &amp;marcar as minas (melhores tempos à parte)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;Esmaecer os números completos</translation>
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
        <translation>Inverter os &amp;botões esquerdo e direito</translation>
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
        <translation>&amp;Tamanho do quadrado em pixels:</translation>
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
        <translation>&amp;Salvar</translation>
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
        <translation>Salvar</translation>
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
        <translation>Fora do ranking: semente escolhida</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Fora do ranking: código de tabuleiro</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Fora do ranking: tabuleiro recomeçado</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Fora do ranking: tabuleiro já jogado</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Fora do ranking: jogo carregado</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Fora do ranking: jogada desfeita</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Fora do ranking: minas reveladas</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Fora do ranking: dica usada</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Fora do ranking: probabilidades vistas</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Fora do ranking: jogo automático</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Fora do ranking: últimas jogadas não salvas</translation>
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
        <translation>Inacabado</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>fora do ranking</translation>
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
        <translation>Em andamento</translation>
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
        <translation>Sua velocidade: o 3BV que você resolveu por segundo.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>O 3BV que você resolveu por clique.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Quem digitar esta semente recebe o mesmo tabuleiro.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Desfazer exclusão</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Os jogos novos não estão sendo guardados. Ative o histórico em Preferências.</translation>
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
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Jogue uma partida, e ela aparecerá aqui.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;xcluir…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>&amp;Ordenar por coluna</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Ex&amp;portar como CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Continuar mantém este jogo no ranking. Ver o replay ou recomeçar o tira do ranking.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Exportado para {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln jogo excluído.</numerusform>
            <numerusform>%Ln jogos excluídos.</numerusform>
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
        <translation>Você pode desfazer isso até sair do demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Esse jogo já está aberto em uma janela do demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Excluir %Ln jogo do histórico?</numerusform>
            <numerusform>Excluir %Ln jogos do histórico?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar o histórico</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Arquivos CSV</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Vença este jogo sem dicas e sem desfazer, e seu tempo aparecerá aqui.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>O menor tempo ajustado é o melhor. Ele é o seu tempo × (2 − nota). A nota começa em 1 e cai com palpites, impactos e opções mais fáceis.</translation>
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
            <numerusform>Excluir do histórico %Ln jogo de “{table}”?</numerusform>
            <numerusform>Excluir do histórico %Ln jogos de “{table}”?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Jogue sem dicas e sem desfazer, e seu progresso aparecerá aqui.</translation>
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
        <translation>Jogos disputados</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Jogos vencidos</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Vitórias fora do ranking</translation>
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
        <translation>Replay</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Analisando…</translation>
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
        <translation>Abrir ao redor é abrir os quadrados vizinhos de um número. O 3BV é o mínimo de cliques para limpar o tabuleiro sem bandeiras, e a eficiência é o 3BV resolvido por clique. Uma abertura é uma área vazia, e uma ilha é um grupo de números que não toca nenhuma abertura.</translation>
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
        <translation>Abrir ao redor</translation>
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
        <translation>Você venceu em {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Este jogo está fora do ranking, então não entra nos melhores tempos.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>O jogo automático perdeu</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>O jogo automático venceu</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Não havia carta sob a bandeira</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Você pisou em uma mina</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Você passou de 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Você abriu uma carta</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Um palpite em uma bandeira sem carta embaixo encerra o jogo.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>Nestas regras, qualquer carta encerra o jogo.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>As cartas que você atingiu somam {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Isso sempre encerra o jogo. Para sobreviver a uma carta, dê um palpite com o botão do meio ou {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Sua primeira vitória neste tabuleiro, e o tempo a ser batido!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Você igualou seu recorde.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Novo recorde! Você bateu o anterior por {gap}.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}º melhor tempo: a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Você ficou a {gap} do seu recorde.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Sua primeira vitória neste tabuleiro, com nota {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Novo recorde por tempo e nota! Sua nota é {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}º lugar por tempo e nota. Sua nota é {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Sua nota é {rating}.</translation>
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
            <numerusform>Você perdeu uma vida: resta %Ln</numerusform>
            <numerusform>Você perdeu uma vida: restam %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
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
        <translation>Qualquer carta atingida encerra o jogo.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Abrir uma carta encerra o jogo. Atingi-la com um palpite só soma pontos, até 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Cada carta atingida soma pontos, e você perde se passar de 21.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Sem chutes</translation>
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
            <numerusform>%Ln vidas extras</numerusform>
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
        <translation>Digite uma semente, como 7 ou 7@3,3, ou cole um código de tabuleiro inteiro.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Esta semente começa em um quadrado fora do tabuleiro. Escolha um maior primeiro.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Falta o final deste código de tabuleiro. Copie-o inteiro e cole de novo.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Parte deste código de tabuleiro foi alterada. Copie-o de novo de onde você o encontrou.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Este código de tabuleiro precisa de uma versão mais nova do demine.</translation>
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
        <translation>Envie a semente ou o código de tabuleiro para alguém jogar o mesmo tabuleiro.</translation>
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
        <translation>Um código de tabuleiro inclui o tamanho e as regras. Uma semente será jogada como “{rules}”.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>Este tabuleiro não tem semente</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Abra um quadrado primeiro</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Eles revelam as minas, então mostrá-los tira o jogo do ranking.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Código de tabuleiro</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oculto enquanto o jogo vale para o ranking</translation>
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
        <translation>Clique ou pressione uma tecla para parar.</translation>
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
        <translation>Sem probabilidades no Blackjack</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>As cartas têm combinações demais para contar. Tente uma dica.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Criando tabuleiro “Sem chutes”…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Nenhum tabuleiro “Sem chutes”</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Comece em outro quadrado ou escolha menos minas.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Jogar tabuleiro comum</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>acima à esquerda: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>acima: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>acima à direita: {state}</translation>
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
        <translation>abaixo à esquerda: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>abaixo: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>abaixo à direita: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln quadrado seguro restante</numerusform>
            <numerusform>%Ln quadrados seguros restantes</numerusform>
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
        <translation>Nenhum número tem quadrados para abrir ao redor</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Novo jogo: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Jogada desfeita</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Jogada refeita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln quadrado marcado com bandeira</numerusform>
            <numerusform>%Ln quadrados marcados com bandeira</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>As bandeiras ao redor não batem com este número</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Jogo retomado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln quadrado aberto</numerusform>
            <numerusform>%Ln quadrados abertos</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Modo bandeira ativado</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Modo bandeira desativado</translation>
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
            <numerusform>%Ln carta restante</numerusform>
            <numerusform>%Ln cartas restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln mina restante</numerusform>
            <numerusform>%Ln minas restantes</numerusform>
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
            <numerusform>%Ln vida restante</numerusform>
            <numerusform>%Ln vidas restantes</numerusform>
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
        <translation>oculto durante a pausa</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>fechado</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>quadrado inicial</translation>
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
        <translation>marcado como {value}</translation>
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
        <translation>{state}, em destaque na dica</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, o melhor chute</translation>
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
        <translation>mina que encerrou o jogo</translation>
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
        <translation>carta {value} que encerrou o jogo</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>bandeira errada, onde um palpite encerrou o jogo</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, com certeza seguro</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, com certeza não é seguro</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, completo</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>vazio</translation>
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
        <translation>Uma dica tira o jogo do ranking</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Pede {clue} · tem {claimed} · {rest} a mais</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Pede {clue} · tem {claimed} · falta achar {rest}</translation>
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
        <translation>O primeiro quadrado que você abrir pode esconder uma mina.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Clique no tabuleiro ou pressione {key} para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Ele aparece nos melhores tempos com esta vitória e com as próximas.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Segure {key} para ver as minas</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Isso tira o jogo do ranking, então um toque rápido não faz nada.</translation>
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
        <translation>Desfazer</translation>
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
        <translation>Seu nome</translation>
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
        <translation>Clique em um quadrado para abri-lo. O primeiro é sempre seguro.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Toque em um quadrado para abri-lo. O primeiro é sempre seguro.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Mova-se com as setas e abra um quadrado com {reveal}. O primeiro é seguro.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Um número indica quantas minas há nos oito quadrados ao redor.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Marque uma mina com o botão direito. Abra os outros quadrados para vencer.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Marque uma mina com um toque longo. Abra os outros quadrados para vencer.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Marque uma mina com {flag}. Abra os outros quadrados para vencer.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Se um número já tem todas as bandeiras, clique nele para abrir ao redor.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Se um número já tem todas as bandeiras, toque nele para abrir ao redor.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Se um número já tem suas bandeiras, pressione {reveal} nele para abrir ao redor.</translation>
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
        <translation>Tecle de {first} a {last} para marcar o valor de uma carta.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Na dúvida, dê um palpite com o botão do meio.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Na dúvida, segure e escolha Palpite.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Na dúvida, dê um palpite com {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>O modo bandeira está ativo: você coloca bandeiras em vez de abrir quadrados.</translation>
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
        <translation>Pelos números, era seguro</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Os números indicavam uma mina</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Uma bandeira de sorte</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Uma bandeira errada</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>Dava para ver uma bandeira errada</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risco: {chance}, e havia opção segura</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Um chute</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Era preciso chutar</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Estava certa, mas a chance de mina era de apenas {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Este quadrado era seguro, embora a chance de mina fosse de {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>A chance de mina era de {chance}. No quadrado indicado, era de {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>A chance de mina era de {chance}. Nenhum quadrado era mais seguro.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era sua primeira jogada, então não dava para saber.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Os números indicavam uma mina aqui.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Uma bandeira ao lado desse número estava errada.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>A chance de mina era de {chance}. O quadrado indicado era seguro.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>A chance de mina era de {chance}. Outro quadrado era seguro.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>A chance de mina era de {chance}. Nenhum quadrado seguro foi encontrado.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Era preciso chutar, e não havia opção melhor. A chance de mina era de {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Era preciso chutar. A chance de mina era de {chance} aqui e de {best} no quadrado mais seguro.</translation>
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
        <translation>Chutes sem quadrado seguro</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Chutes havendo quadrado seguro</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Minas dedutíveis que você abriu</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Bandeiras erradas</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Jogadas não analisadas</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Campo minado</translation>
    </message>
</context>
</TS>
