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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Onde o tempo foi gasto</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Sem esperas longas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clique a mais</numerusform>
            <numerusform>%Ln cliques a mais</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Próximo clique a mais ({number} de {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (não visto)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Uma espera de {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Não mudou nada.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Foi gasto em uma bandeira que depois foi retirada.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Um clique a mais</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Ritmo: 3BV resolvido</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Comparar com outro jogo</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Seu 2º melhor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jogada</numerusform>
            <numerusform>%Ln jogadas</numerusform>
        </translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Chutes</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Primeiro clique</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Se você atingir uma carta</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>A lógica pode ser simples ou difícil, conforme o sorteio.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Você nunca precisa de mais de um número por vez.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Alguns trechos exigem dois números juntos, mas não mais.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Um ou dois trechos exigem três números ou mais, ou contar as minas.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Pelo menos três trechos exigem três números ou mais, ou contar as minas.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Abre uma área</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>O primeiro quadrado e todos ao redor são seguros.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Só o primeiro quadrado é seguro, como no ranking mundial.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>As minas são sorteadas, então às vezes será preciso chutar.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Quando nenhum quadrado é comprovadamente seguro, seu chute sempre dá certo.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>As cartas são sorteadas, então às vezes será preciso chutar.</translation>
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
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Primeira vez?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Faça um jogo guiado</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Leva um minuto</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>A seguir: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln erro para rever</numerusform>
            <numerusform>%Ln erros para rever</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>{share} das lições</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lições e exercícios</translation>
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
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Ler em voz alta a linha</translation>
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
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Tabuleiro &amp;do dia</translation>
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
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Lições</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Treino</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Seus erros</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;Primeiro jogo guiado</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Melhores tempos</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Progresso</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Jogos</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>&amp;Importar jogos…</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Estatísticas ao lado</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Ver a prova</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Desafiar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>P&amp;róximo jogo</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Jogo &amp;anterior</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fechar o replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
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
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Tabuleiro do dia</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Tabuleiro de {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Vença de primeira, sem ajuda, para aumentar sua sequência.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Você ainda pode jogar este tabuleiro, mas ele não conta para a sequência.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Vencido em {time}, mas não no próprio dia.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Vencido em outra tentativa.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Sua primeira tentativa ainda não acabou.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln dia seguido</numerusform>
            <numerusform>%Ln dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ainda sem sequência</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Maior: %Ln dia</numerusform>
            <numerusform>Maior: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Vencido. Amanhã tem mais</translation>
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
        <translation>Cole em qualquer mensagem. Ele não revela nada do tabuleiro.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Perdido após {time}, com {share} do tabuleiro aberto.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Vencido de primeira, em {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Vencido com ajuda, em {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Todos recebem o mesmo tabuleiro a cada dia, e nunca é preciso chutar. Os tabuleiros crescem de segunda a domingo.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Escolher as estatísticas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Alguns destes valores entregariam o tabuleiro, então só aparecem no fim do jogo.</translation>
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
        <translation>3BV resolvido</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>O tempo desde que o primeiro quadrado foi aberto.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tempo estimado</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Quanto o tabuleiro inteiro levaria no mesmo ritmo.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>O mínimo de cliques para limpar este tabuleiro sem bandeiras.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Sua velocidade: quantos dos cliques necessários você faz por segundo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Os cliques necessários sem bandeiras, divididos pelos que você fez.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Cliques</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Todos os seus cliques, inclusive os que não fizeram nada.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Cliques/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Quantos cliques você deu por segundo, úteis ou não.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Seus cliques para abrir um quadrado.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Seus cliques para pôr ou tirar uma bandeira.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Seus cliques em um número para abrir os quadrados ao redor.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>A proporção dos seus cliques que foram úteis: abriram quadrados ou marcaram uma mina.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>A eficiência que você teria sem os cliques inúteis.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>O mínimo aproximado de cliques para limpar este tabuleiro com bandeiras, sabendo onde estão todas as minas.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humano</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>O mínimo aproximado de cliques para limpar este tabuleiro com bandeiras, partindo das áreas vazias como uma pessoa faz.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Um índice de velocidade com a mesma escala em Iniciante, Intermediário e Especialista.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Seu tempo dividido pela velocidade, para que os dois contem; quanto menor, melhor.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Percurso</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Quanto o ponteiro andou sobre o tabuleiro, contando 16 por quadrado.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>A chance de sobreviver a todos os seus chutes: 100% se não houve nenhum e 0% se você abriu uma mina.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Sem bandeiras</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Indica se você jogou sem marcar nenhuma mina.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>As áreas vazias do tabuleiro, cada uma aberta por um só clique.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Os grupos de números que não tocam nenhuma área vazia.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Não diz quantas minas há. Acrescente uma linha como “mines: 10”.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Esta semente só funciona no Mines de Simon Tatham. Copie de lá o ID do jogo.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Contém só um tabuleiro, sem jogadas.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Este jogo salvo não terminou. Abra-o para continuar.</translation>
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
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Padrões</translation>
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
        <translation>Comece por um mais fácil</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Você limpou o tabuleiro</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Essas são todas as jogadas. Agora jogue para valer, ou veja nas lições o que mais os números dizem.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jogar para valer</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primeira lição</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Agora termine o tabuleiro</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Marque as minas que os números mostram e abra o resto. Aqui você não perde.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tente de novo</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Cuidado, aí tem uma mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Esse não precisa de bandeira</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Abra um quadrado</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Alguns quadrados escondem minas. Abra todos os outros para vencer.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marque uma mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Um número conta as minas nos oito quadrados ao redor. O 1 destacado só toca um quadrado fechado: é a mina dele.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Abra um quadrado seguro</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>O 1 destacado já tem sua mina, sob a bandeira. Logo, o outro quadrado fechado que ele toca é seguro.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abra vários de uma vez</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Este novo 1 também toca a bandeira, logo seus outros quadrados são seguros. A jogada “abrir ao redor” abre todos.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>O número destacado tem todas as bandeiras, logo os outros quadrados ao redor são seguros.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>O número destacado precisa de todos os quadrados fechados ao redor para suas minas.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Pressione {key} no número destacado.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Pressione {key} no quadrado indicado.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Toque no número destacado.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Toque e segure o quadrado indicado.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Toque no quadrado indicado.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Clique no número destacado.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Clique com os dois botões no número destacado.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Clique com o botão direito no quadrado indicado.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Clique no quadrado indicado.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Tecle {key} para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Toque e segure um quadrado para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Clique em um quadrado para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Clique com o botão direito para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Teclas para mover: {left}, {right}, {up}, {down}</translation>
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
        <source>When you are stuck</source>
        <translation>Se você empacar</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>“Dica” mostra primeiro onde olhar e depois explica a jogada passo a passo. O menu “Aprender” tem um primeiro jogo guiado, lições curtas e exercícios tirados dos seus próprios erros.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Jogar com um leitor de tela</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Em um tabuleiro comum, às vezes é preciso chutar. Com regras justas, o chute sempre dá certo quando nenhum quadrado é comprovadamente seguro, assim como em um cara ou coroa que nada poderia resolver. Qualquer outro chute depende da sorte, e uma mina que os números mostram é sempre uma mina.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Todo tabuleiro pode ser resolvido pelos números. Você também pode escolher a dificuldade da lógica, de um número por vez até trechos que exigem três ou mais. Cada uma dessas regras tem seus próprios melhores tempos.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Menos acaso</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>As setas leem cada quadrado, {reveal} o abre e {flag} põe uma bandeira nele. {around} lê os quadrados ao redor, {number} vai para o próximo número incompleto e {status} lê a mensagem e os contadores. A cada toque em {hint}, você ouve mais uma parte da dica, com as linhas e as colunas. A tecla Tab leva aos botões abaixo do tabuleiro. {row} lê a linha inteira.</translation>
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
        <source>The first square that you open is always safe.</source>
        <translation>O primeiro quadrado que você abre é sempre seguro.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Este chute é seguro</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Nada é comprovadamente seguro, então as regras justas protegem seu chute. Abra o quadrado indicado.</translation>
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
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>O quadrado indicado é o melhor para vencer, apesar do risco de {chance} (o menor é de {lowest}).</translation>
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
        <source>Every square next to an empty square is safe.</source>
        <translation>Todo quadrado ao lado de um vazio é seguro.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>As cartas conhecidas ao redor do {number} destacado já somam esse número.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Contar cartas</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Vários números</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Os números da área iluminada mostram que uma bandeira está errada.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Os números da área iluminada levam a um quadrado seguro. Consegue achar?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Os números da área iluminada entregam uma carta. Consegue achar?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Os números da área iluminada entregam uma mina. Consegue achar?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Compare as cartas que restam com os quadrados fechados.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Compare as minas que restam com os quadrados fechados.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Compare o que falta aos números destacados com as minas que restam no tabuleiro todo.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Desconte as minas conhecidas dos números destacados e compare o que sobra.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Compare os números destacados. Quais quadrados fechados eles têm em comum?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>O quadrado indicado é seguro.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>O quadrado indicado é uma mina.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>A carta indicada vale {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>A bandeira indicada tem o valor errado.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>O quadrado indicado é uma carta.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Marcar {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Tirar a bandeira</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Tirar e abrir</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Abrir todos</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Treinar</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Importar jogos</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Ver o progresso</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Adicione ao histórico seus replays de outros programas. Escolha-os aqui ou solte-os nesta janela. Nenhum jogo é adicionado duas vezes.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Escolher uma pasta…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Escolher &amp;arquivos…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Jogos e replays</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Procurando arquivos…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Arquivos lidos: {done} de {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Remover</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Remover %Ln jogo importado do histórico?</numerusform>
            <numerusform>Remover %Ln jogos importados do histórico?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Seus arquivos ficam como estão, então você pode importá-los de novo.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Você pode fechar esta janela e jogar. A importação continua.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>A importação foi interrompida. Repita para adicionar o resto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>%Ln duplicado ignorado.</numerusform>
            <numerusform>%Ln duplicados ignorados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>%Ln arquivo não importado.</numerusform>
            <numerusform>%Ln arquivos não importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Nenhum jogo novo foi importado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln jogo importado.</numerusform>
            <numerusform>%Ln jogos importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Seus nomes</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Marque os nomes com que você jogou. Esses jogos passam a contar no seu progresso.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(sem nome)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Não importados</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Nenhum jogo foi importado destes arquivos. Eles não foram alterados.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Importações</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Remova uma importação para tirar os jogos dela do histórico.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Sua vitória não foi salva em arquivo</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Abrir, marcar e abrir ao redor</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Seu primeiro jogo</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Apagar seu progresso…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nada para revisar, mas dá para treinar.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Revise o que você aprendeu.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Treino</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln exercício dos seus jogos.</numerusform>
            <numerusform>%Ln exercícios dos seus jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>O que você errar jogando volta aqui como exercício.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Apagar seu progresso?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Suas lições, suas respostas e seu nível serão apagados para sempre. Seus jogos e melhores tempos ficam.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Próxima lição. Você fez {done} de {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Comece aqui. Uma lição leva um minuto.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Seu nível: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>De cada 100 situações do nível Especialista em que um número não basta, você resolveria mais ou menos essa quantidade.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>É hora de revisar %Ln padrão.</numerusform>
            <numerusform>É hora de revisar %Ln padrões.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>feita</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>começada</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} de acertos</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>em geral {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done} de {total} feitos</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>O menor risco</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Nada é seguro</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>De um dos seus jogos</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dois números</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Fileiras de números</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Padrões atrás de bandeiras</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triângulos</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Cantos</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadeias</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>As últimas minas</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Quando é preciso chutar</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Ele foi restaurado de um backup. As últimas respostas podem estar faltando.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Não havia backup, então ele recomeça do zero.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Seu progresso estava danificado</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} de {total} certos</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{right} de {total} certos sem ajuda</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lição concluída</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Mais exercícios</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>A ideia</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Se um número só toca tantos quadrados fechados quantos indica, todos são minas. Um quadrado com bandeira conta como fechado.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Quando um número tem todas as suas minas, os outros quadrados que ele toca são seguros.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Um 1 só toca dois quadrados fechados. O próximo toca esses e um terceiro. A mina está no par, logo o terceiro é seguro.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Como no 1-1, a mina do segundo 1 está nos quadrados em comum. Todos os outros quadrados dele são seguros, sejam quantos forem.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>Os quadrados comuns ao 1 e ao 2 têm no máximo uma mina. O 2 só tem mais um quadrado fechado, logo sua segunda mina está ali.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Por causa do 1, os quadrados em comum têm no máximo uma mina. Se o número maior precisar de todos os seus outros, todos são minas.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Junto a uma parede, o quadrado depois do 2 é uma mina. A outra mina do 2 também toca o 1, logo o quadrado depois do 1 é seguro.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>O número maior precisa de todos os quadrados só dele e de um dos que divide com o 1. Logo, o quadrado depois do 1 é seguro.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>É um 1-2 dos dois lados. As minas ficam na frente dos dois 1, e o quadrado na frente do 2 é seguro.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Cada ponta é um 1-2. As minas ficam na frente dos dois 2, e os quadrados na frente dos 1 são seguros.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Os dois 2 precisam da única mina do 1, logo ela fica na frente do 1. Os quadrados na frente dos 2 são seguros.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Desconte as minas conhecidas de cada número. Dois 2 que tocam uma bandeira cada são, na verdade, um 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Um 3 que toca uma bandeira só precisa de mais duas minas. Ao lado de um 1, ele forma um 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>Bandeiras também escondem padrões longos. Desconte uma mina conhecida de cada número de um 2-3-2 e sobra um 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Há um 1 em um buraco da parede. O 1 de trás precisa de uma mina em um dos lados do buraco. Os dois tocam essa mina, logo os quadrados à frente são seguros.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Entre dois 1 há um par de quadrados fechados. Um dos 1 não toca nenhum outro, logo a mina dos dois está no par, e o resto é seguro.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Dois 1 têm três quadrados em comum. Um dos 1 não toca outro fechado, logo a mina dos dois está nesses três, e o resto é seguro.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>Em um canto, cada 1 pode dar ao 3 no máximo uma mina. A terceira fica no canto, e os quadrados depois dos 1 são seguros.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Alguns chutes são mais seguros. Um entre muitos quadrados fechados ao lado de um 1 é melhor que um entre poucos ao lado de um 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Este buraco é um quadrado mais fundo. O 1 de dentro divide a mina com o 1 de trás, logo seus outros quadrados são seguros.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Um 2 e um 1 dividem três quadrados. O 2 só tem mais um: precisa dele e da mina do 1. Os outros do 1 são seguros.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Um 3 e um 2 dividem três quadrados. O 3 só tem mais um: precisa dele e das duas minas do 2. Os outros do 2 são seguros.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Um 4 e um 2 dividem três quadrados. O 4 só tem mais dois: precisa deles e das duas minas do 2. Os outros do 2 são seguros.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Um 2 em um buraco divide os dois lados com um 1. Só tem mais um quadrado: precisa dele e da mina do 1. Os outros do 1 são seguros.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>Em um canto, cada 2 de fora precisa ter uma mina junto ao 2 do meio. Já são duas, logo o canto é seguro.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>O 2 toca dois pares, e um 1 limita cada par a uma mina. Cada par tem uma, e os outros quadrados dos dois 1 são seguros.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Um par que com certeza tem uma mina vale como bandeira. Desconte essas minas dos números vizinhos e sobra um padrão mais simples.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>O que um número diz dos seus quadrados ajuda o próximo. Siga de número em número, até sobrarem quadrados para um deles.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Perto do fim, veja quantas minas restam. Se os números precisam de todas, todo quadrado que não toca um número é seguro.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Os números podem admitir duas soluções, uma com mais minas. O total de minas que restam diz qual é a certa.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Um de dois quadrados é uma mina, e nenhum outro poderá dizer qual. Esperar não adianta, então chute de uma vez.</translation>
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
        <source>No spare lives</source>
        <translation>Sem vidas extras</translation>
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
        <translation>&amp;Tabuleiro</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Re&amp;gras</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Abrir e salvar</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Chute inevitável: abaixo de 100 é seguro</translation>
    </message>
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
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>O padrão {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Um {name} reduzido</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Um buraco ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Um triângulo ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>O canto {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Na conta certa</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Um número completo</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Uma cadeia</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Contar minas</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Combinações</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Os números se contradizem.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Os números não batem com o total de minas.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Esta posição é impossível</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Posição com minas desconhecidas</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Aqui não dá para abrir</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Você pode pôr bandeiras, ver as probabilidades e pedir uma dica.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Salvar cada vitória em um arquivo</translation>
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
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>M&amp;udar…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Pasta:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Pasta para suas vitórias</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Essa bandeira está errada.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Bandeiras não provadas não contam.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Destacado: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Pontilhado: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Listrado: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Minas neste caso: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Seguros neste caso: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Não seguros: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Seguros: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Indicados: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Grupo listrado, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>Nas molduras tracejadas: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Linhas {top} a {bottom}, colunas {left} a {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>linha {row} coluna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>e mais %Ln quadrado</numerusform>
            <numerusform>e mais %Ln quadrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Passo {step} de {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Onde olhar</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Um quadrado vazio não tem minas ao redor.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>então seguro</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>então %Ln mina</numerusform>
            <numerusform>então %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>seguro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>%Ln mina ao todo</numerusform>
            <numerusform>%Ln minas ao todo</numerusform>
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
        <translation>no mínimo {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>no máximo {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>Cada número destacado toca só os quadrados fechados de que precisa para suas minas.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Cada número destacado conta as minas de um grupo com etiqueta.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Logo, o quadrado com “!” é uma mina.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Logo, os quadrados com “!” são minas.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Logo, o quadrado com ✓ é seguro.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Logo, os quadrados com ✓ são seguros.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>se for mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>se for seguro</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Suponha que este quadrado seja uma mina. O que aconteceria?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Suponha que este quadrado seja seguro. O que aconteceria?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Mas aí o tabuleiro teria minas demais.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Mas aí faltariam minas no tabuleiro.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Mas aí este {number} tocaria minas demais.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Mas aí este {number} não teria todas as suas minas.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>A suposição não pode ser verdadeira.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>Este {number} já toca %Ln mina.</numerusform>
            <numerusform>Este {number} já toca %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Este {number} só toca %Ln quadrado fechado.</numerusform>
            <numerusform>Este {number} só toca %Ln quadrados fechados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Este {number} ainda precisa de %Ln mina e só tem %Ln quadrado.</numerusform>
            <numerusform>Este {number} ainda precisa de %Ln minas e só tem %Ln quadrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Este {number} precisa de mais %Ln mina.</numerusform>
            <numerusform>Este {number} precisa de mais %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Este {number} precisa de %Ln mina.</numerusform>
            <numerusform>Este {number} precisa de %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Este {number} precisa de mais %Ln mina, e os pontilhados têm {taken}.</numerusform>
            <numerusform>Este {number} precisa de mais %Ln minas, e os pontilhados têm {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Este {number} precisa de mais %Ln mina, e os pontilhados têm no máximo {taken}.</numerusform>
            <numerusform>Este {number} precisa de mais %Ln minas, e os pontilhados têm no máximo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Este {number} precisa de mais %Ln mina, e os pontilhados têm no mínimo {taken}.</numerusform>
            <numerusform>Este {number} precisa de mais %Ln minas, e os pontilhados têm no mínimo {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Todas as minas já foram encontradas.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>No tabuleiro todo resta %Ln mina.</numerusform>
            <numerusform>No tabuleiro todo restam %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e os pontilhados têm {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e os pontilhados têm {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e os pontilhados têm no máximo {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e os pontilhados têm no máximo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e os pontilhados têm no mínimo {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e os pontilhados têm no mínimo {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Logo, os listrados têm exatamente {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Logo, os listrados têm no máximo {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Nos outros quadrados dele só há lugar para {others}, logo os listrados têm no mínimo {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>As molduras tracejadas têm %Ln mina, e este {number} toca {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm %Ln minas, e este {number} toca {inside} delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>As molduras tracejadas têm no mínimo %Ln mina, e este {number} só pode tocar {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm no mínimo %Ln minas, e este {number} só pode tocar {inside} delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>As molduras tracejadas têm no máximo %Ln mina, e este {number} precisa tocar {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm no máximo %Ln minas, e este {number} precisa tocar {inside} delas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Logo, os listrados têm no mínimo {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Logo, o quadrado listrado seria uma mina.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Logo, os quadrados listrados seriam minas.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Logo, o quadrado listrado seria seguro.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Logo, os quadrados listrados seriam seguros.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um exercício…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Responda com uma bandeira</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Ache um quadrado seguro sem o ✓.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Abra um quadrado que os números provem ser seguro.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Ache o cara ou coroa</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Ache o melhor chute</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>O que dá para deduzir?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Ache um quadrado seguro</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Ache uma mina</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nada é seguro. Abra um dos quadrados que nenhum número poderá resolver.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nada é seguro. Abra o quadrado com menor chance de mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Abra um quadrado que os números provem ser seguro. Acertar na sorte não conta.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Marque um quadrado que os números provem ser uma mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Abra um quadrado que os números provem ser seguro, ou marque um que provem ser mina. Acertar na sorte não conta.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Seu jogo: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Aqui você chutou, mas os números provavam que outro quadrado era seguro.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Aqui você abriu uma mina que os números entregavam.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Aqui você confiou em uma bandeira errada. Ela foi retirada.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Aqui você pensou por {time}. Consegue ver mais rápido agora?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Certo, com ajuda</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Havia um quadrado seguro.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Verdade, mas dá para deduzir uma mina. Marque-a.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Os números provam que esse quadrado é seguro.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Os números provam que esse quadrado é uma mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>A chance de mina ali era de {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>Os quadrados destacados têm o mesmo risco, e nenhum que você ainda possa abrir os distingue.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Cada quadrado fechado mostra sua chance de mina. A menor está destacada.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Aqui nada é certo. Cada quadrado fechado mostra sua chance de mina.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Esse jogo saiu do histórico</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>A corrida terminou empatada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln ponto de 3BV</numerusform>
            <numerusform>%Ln pontos de 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Você venceu por {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>O replay venceu por {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Você</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Chute inevitável</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Você teve que chutar e deu azar.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Havia quadrado seguro</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Você chutou quando os números mostravam um quadrado seguro.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Abriu mina conhecida</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Os números mostravam uma mina no quadrado que você abriu.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandeira errada</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Você abriu ao redor de um número, e uma das bandeiras estava errada.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>importado</translation>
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
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Causa</translation>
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
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Este tabuleiro exigia cliques de menos para os rankings de jogadores, que pedem um 3BV de pelo menos {least}.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>Pro&amp;gresso</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Jogos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Falta analisar %Ln jogo.</numerusform>
            <numerusform>Falta analisar %Ln jogos.</numerusform>
        </translation>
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
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;xcluir…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>&amp;Ordenar por coluna</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importar…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Exportado para {name}, com %Ln jogo ainda não analisado.</numerusform>
            <numerusform>Exportado para {name}, com %Ln jogos ainda não analisados.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Nenhum jogo corresponde a estes filtros.</translation>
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
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>Limpar &amp;tabela…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>Melhor por 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Vença neste tabuleiro sem dicas e sem desfazer, e seu tempo aparecerá aqui.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Para ver também os jogos importados, mude o filtro “Jogados aqui”.</translation>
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
        <source>Chart of your wins</source>
        <translation>Gráfico das suas vitórias</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>A melhor até então</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Cada vitória com este dado aparecerá aqui como um ponto.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: de {first} para {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Escolha uma vitória com as setas esquerda e direita, e abra o replay com Enter.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Quando você perder um jogo, a causa será contada aqui.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Quanto você demora para usar um padrão. Escolha um para treinar.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>Ainda não foi encontrado nenhum padrão nestes jogos.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Quantas vezes um padrão passou batido. Escolha um para treinar.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>Nenhum padrão passou batido nestes jogos.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Só o chute inevitável não dependia de você. Escolha uma causa para analisar.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Jogue neste tabuleiro sem dicas e sem desfazer, e seu progresso aparecerá aqui.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Jogos importados contam aqui se tiverem um dos seus nomes.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Valor no gráfico</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Suas vitórias e a tendência</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Mostrando {shown} de {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Clique em um ponto para assistir ao jogo.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Por que você perdeu</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Onde você demora</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>O que passa batido</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Quantos jogos de hoje você venceu.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana do tempo</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Metade das últimas vitórias foi mais rápida, e metade mais lenta.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Mediana de 3BV/s</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Mediana da eficiência</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Quantas vitórias seguidas você tem nos últimos jogos no demine.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Melhor: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Estes valores comparam seu último jogo (%Ln) com o anterior.</numerusform>
            <numerusform>Estes valores comparam seus últimos %Ln jogos com a mesma quantidade de jogos anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Após %Ln jogo, estes valores mostrarão sua evolução.</numerusform>
            <numerusform>Após %Ln jogos, estes valores mostrarão sua evolução.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Sem mudança</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} melhor</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} pior</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>A taxa de vitórias ignora jogos importados, jogos com ajuda e recomeços precoces: jogos abandonados, ou perdidos em até {time}, com menos de {share} do tabuleiro resolvido.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} de {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Período</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Bandeiras</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Jogados aqui ou importados</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos os tabuleiros</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>Desde sempre</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>Com ou sem bandeiras</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Último %Ln dia</numerusform>
            <numerusform>Últimos %Ln dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Último %Ln jogo</numerusform>
            <numerusform>Últimos %Ln jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>Com bandeiras</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Jogados aqui</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Todos os meus jogos</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Importados</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>A lista acaba aqui</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Grau: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Chutes inevitáveis: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Chutes inevitáveis: pelo menos {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Testar “Justo”</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Com regras justas, este chute teria dado certo.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Cada carta atingida soma pontos, e você perde se passar de 21.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Justo</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Abrir uma carta encerra o jogo. Na dúvida, use “Palpite”: assim a carta só soma pontos, até 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Lógica livre</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Lógica básica</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Lógica de padrões</translation>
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
            <numerusform>%Ln vidas extras</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Um quadrado seguro</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Este grau não foi encontrado</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Se você começar por este quadrado, o grau mais próximo é “{grade}”.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Jogar esse grau</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} até a coluna {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Linha {row}: {squares}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} lê os quadrados ao redor, {number} vai para o próximo número incompleto e {status} lê a mensagem e os contadores.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>A tecla Tab leva a estes botões: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Menor risco: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Probabilidades ativadas. Você ouve o risco de cada quadrado, e {key} lê o mais baixo.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Probabilidades desativadas</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, usado em um passo anterior</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, listrado</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, pontilhado</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, o melhor chute</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, seguro neste caso</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, uma mina neste caso</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, jogue aqui</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, resposta certa</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, resposta errada</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Mesmo vencendo, hoje não conta para a sequência.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Uma vitória não conta para os melhores tempos.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Tecle {key} de novo para confirmar.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Isso tira o jogo do ranking</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Este tabuleiro começa no quadrado indicado.</translation>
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
        <source>The numbers showed a card here</source>
        <translation>Os números mostravam uma carta</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Chute, havendo quadrado seguro</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risco: {chance}, e havia opção segura</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Um chute protegido pelas regras</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Estava certa, mas nenhuma prova foi encontrada.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Estava certa, mas a chance de mina era de apenas {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Estava errada, mas nenhuma prova foi encontrada.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Este quadrado era seguro, embora a chance de mina fosse de {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Era um cara ou coroa que nenhum número podia resolver.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Nenhum quadrado era comprovadamente seguro: era preciso chutar.</translation>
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
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>As bandeiras pontilhadas não estavam provadas.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>A bandeira pontilhada não estava provada.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Prova: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Por quê</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era sua primeira jogada, então não dava para saber.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Os números mostravam uma carta aqui.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Os números indicavam uma mina aqui.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Os números mostravam que a bandeira estava errada.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Uma bandeira ao lado desse número estava errada.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Sem prova desta jogada nem de um quadrado seguro.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Sem prova desta jogada. O quadrado indicado era seguro.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Uma bandeira junto a esse número ficou sem prova.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Uma bandeira não estava provada: a chance de mina era de {chance}. O quadrado indicado era seguro.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Uma bandeira junto a esse número não estava provada: a chance de mina era de {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Espiar ou Desfazer tinha fixado esta mina.</translation>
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
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>em risco</translation>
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
        <source>Guesses that could not be avoided</source>
        <translation>Chutes inevitáveis</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Bandeiras de sorte</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>A primeira jogada e outras sem veredito</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Jogadas não analisadas</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Chutes sem quadrado seguro encontrado</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Cartas abertas que os números mostravam</translation>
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
