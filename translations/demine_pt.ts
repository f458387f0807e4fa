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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Onde se gastou o tempo</translation>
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
        <translation>Foi gasto numa bandeira que depois foi retirada.</translation>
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
        <translation>O seu recorde</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>O seu 2.º melhor</translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Sorte</translation>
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
        <translation>Se atingir uma carta</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>A lógica pode ser simples ou difícil, conforme calhar.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Nunca precisa de mais de um número de cada vez.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Alguns locais exigem dois números em conjunto, mas não mais.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>Um ou dois locais exigem três números ou mais, ou contar as minas.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Pelo menos três locais exigem três números ou mais, ou contar as minas.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Abre uma área</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>A primeira casa e todas à sua volta são seguras.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Só a primeira casa é segura, como no ranking mundial.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>As minas são postas ao acaso, por isso às vezes terá de adivinhar.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Quando nenhuma casa é comprovadamente segura, adivinhar é sempre seguro.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>As cartas são postas ao acaso, por isso às vezes terá de adivinhar.</translation>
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
        <translation>Demora um minuto</translation>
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
        <translation>Tab&amp;uleiro do dia</translation>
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
        <translation>&amp;Os seus erros</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>Estatísticas ao &amp;lado</translation>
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
        <translation>Jogo &amp;seguinte</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Jogo &amp;anterior</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fechar a repetição</translation>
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
        <translation>&amp;Percentagem de minas:</translation>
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
        <translation>Ganhe à primeira, sem ajuda, para aumentar a sua sequência.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Ainda pode jogar este tabuleiro, mas não conta para a sequência.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Ganho em {time}, mas não no próprio dia.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Ganho numa tentativa posterior.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>A primeira tentativa ainda não acabou.</translation>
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
            <numerusform>Máxima: %Ln dia</numerusform>
            <numerusform>Máxima: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Ganho. Amanhã há outro</translation>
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
        <translation>Cole-o numa mensagem. Não revela nada do tabuleiro.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Perdido após {time}, com {share} do tabuleiro aberto.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Ganho à primeira, em {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Ganho com ajuda, em {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Em cada dia, o tabuleiro é igual para todos e nunca obriga a adivinhar. Os tabuleiros crescem de segunda a domingo.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mês seguinte</translation>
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
        <translation>Alguns destes valores revelariam o tabuleiro, por isso só aparecem no fim do jogo.</translation>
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
        <translation>O tempo desde que a primeira casa foi aberta.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tempo estimado</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Quanto demoraria o tabuleiro inteiro ao mesmo ritmo.</translation>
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
        <translation>A sua velocidade: quantos dos cliques necessários faz por segundo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Os cliques necessários sem bandeiras, a dividir pelos que fez.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Cliques</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Todos os seus cliques, incluindo os que nada fizeram.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Cliques/s</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Quantos cliques fez por segundo, úteis ou não.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Os seus cliques para abrir uma casa.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Os seus cliques para pôr ou tirar uma bandeira.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Os seus cliques num número para abrir as casas à volta.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>A proporção dos seus cliques que foram úteis: abriram casas ou marcaram uma mina.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>A eficiência que teria sem os cliques inúteis.</translation>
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
        <translation>O mínimo aproximado de cliques para limpar este tabuleiro com bandeiras, partindo das áreas vazias como faz uma pessoa.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Um índice de velocidade com a mesma escala em Principiante, Intermédio e Perito.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>O tempo a dividir pela velocidade, para que ambos contem; quanto menor, melhor.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Percurso</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Quanto o ponteiro andou sobre o tabuleiro, contando 16 por casa.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>A probabilidade de sobreviver a todas as suas jogadas à sorte: 100% se não fez nenhuma e 0% se abriu uma mina.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Sem bandeiras</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Indica se jogou sem marcar nenhuma mina.</translation>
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
        <translation>Os grupos de números que não tocam em nenhuma área vazia.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Não diz quantas minas há. Acrescente uma linha como «mines: 10».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Esta semente só funciona no Mines de Simon Tatham. Copie antes de lá o ID do jogo.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>Contém só um tabuleiro, sem jogadas.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Este jogo guardado não terminou. Abra-o para continuar.</translation>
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
        <translation>Comece por uma mais fácil</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Limpou o tabuleiro</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Já conhece todas as jogadas. Faça agora um jogo a sério, ou veja nas lições o que mais dizem os números.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jogar a sério</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primeira lição</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Agora acabe o tabuleiro</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Marque as minas que os números mostram e abra o resto. Aqui não pode perder.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tente de novo</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Cuidado, essa é uma mina</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Essa não precisa de bandeira</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Abra uma casa</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Algumas casas escondem minas. Abra todas as outras para ganhar.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marque uma mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Um número conta as minas nas oito casas à volta. O 1 realçado só toca numa casa tapada: é a sua mina.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Abra uma casa segura</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>O 1 realçado já tem a sua mina, sob a bandeira. Logo, a outra casa tapada em que toca é segura.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abra várias de uma vez</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Este novo 1 também toca na bandeira, logo as suas outras casas são seguras. A jogada «abrir à volta» abre-as todas.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>O número realçado tem todas as bandeiras, logo as outras casas à volta são seguras.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>O número realçado precisa de todas as casas tapadas à volta para as suas minas.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Prima {key} no número realçado.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Prima {key} na casa indicada.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Toque no número realçado.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Toque sem soltar na casa indicada.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Toque na casa indicada.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Clique no número realçado.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Clique com os dois botões no número realçado.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Clique com o botão direito na casa indicada.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Clique na casa indicada.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Prima {key} para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Toque sem soltar numa casa para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Clique numa casa para pôr uma bandeira.</translation>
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
        <source>When you are stuck</source>
        <translation>Quando não souber o que fazer</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>«Dica» mostra primeiro para onde olhar e depois explica a jogada passo a passo. O menu «Aprender» tem um primeiro jogo guiado, lições curtas e exercícios tirados dos seus próprios erros.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Jogar com um leitor de ecrã</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>Num tabuleiro normal, às vezes é preciso adivinhar. Com regras justas, adivinhar é sempre seguro quando nenhuma casa é comprovadamente segura, tal como num cara ou coroa que nada poderia resolver. Nos outros casos decide a sorte, e uma mina que os números mostram é sempre uma mina.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Todos os tabuleiros se resolvem pelos números. Também pode escolher a dificuldade da lógica, desde um número de cada vez até locais que exigem três ou mais. Cada uma destas regras tem os seus melhores tempos.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Menos acaso</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>As setas leem cada casa, {reveal} abre-a e {flag} põe-lhe uma bandeira. {around} lê as casas à volta, {number} vai para o número incompleto seguinte e {status} lê a mensagem e os contadores. Sempre que prime {hint}, ouve mais uma parte da dica, com as linhas e as colunas. A tecla Tab leva aos botões por baixo do tabuleiro. {row} lê a linha toda.</translation>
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
        <translation>A primeira casa que abre é sempre segura.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Aqui adivinha sem risco</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Nada é comprovadamente seguro, por isso as regras justas protegem a jogada. Abra a casa indicada.</translation>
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
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>A casa assinalada é a melhor para ganhar, apesar do risco de {chance} (o menor é de {lowest}).</translation>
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
        <source>Every square next to an empty square is safe.</source>
        <translation>Todas as casas junto a uma vazia são seguras.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>As cartas conhecidas à volta do {number} realçado já somam esse número.</translation>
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
        <translation>Os números da área iluminada levam a uma casa segura. Consegue encontrá-la?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Os números da área iluminada denunciam uma carta. Consegue encontrá-la?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Os números da área iluminada denunciam uma mina. Consegue encontrá-la?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Compare as cartas que restam com as casas tapadas.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Compare as minas que restam com as casas tapadas.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Compare o que falta aos números realçados com as minas que restam em todo o tabuleiro.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Desconte as minas conhecidas aos números realçados e compare o que resta.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Compare os números realçados. Que casas tapadas têm em comum?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>A casa indicada é segura.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>A casa indicada é uma mina.</translation>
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
        <translation>A casa indicada é uma carta.</translation>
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
        <translation>Marcá-las</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Marcá-la</translation>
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
        <translation>Abri-las</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abri-la</translation>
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
        <translation>Junte ao histórico as suas repetições de outros programas. Escolha-as aqui ou largue-as nesta janela. Nenhum jogo é adicionado duas vezes.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Escolher &amp;uma pasta…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Escolher &amp;ficheiros…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Retirar…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Jogos e repetições</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>A procurar ficheiros…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Ficheiros lidos: {done} de {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Retirar</translation>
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
        <translation>Os ficheiros ficam como estão, por isso pode voltar a importá-los.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Pode fechar esta janela e jogar. A importação continua.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>A importação foi interrompida. Repita-a para juntar o resto.</translation>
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
            <numerusform>%Ln ficheiro não importado.</numerusform>
            <numerusform>%Ln ficheiros não importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Não foi importado nenhum jogo novo.</translation>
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
        <translation>&amp;Os seus nomes</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Assinale os nomes com que jogou. Esses jogos passam a contar para o seu progresso.</translation>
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
        <translation>Não foi importado nenhum jogo destes ficheiros. Não foram alterados.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Ficheiro</translation>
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
        <translation>Retire uma importação para remover do histórico os respetivos jogos.</translation>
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
        <translation>A vitória não foi guardada em ficheiro</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Abrir, marcar e abrir à volta</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>O seu primeiro jogo</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Apagar o progresso…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Nada para rever, mas pode treinar.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Reveja o que aprendeu nas lições.</translation>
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
        <translation>O que lhe escapar nos jogos volta aqui como exercício.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Os seus erros</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Apagar o seu progresso?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>As lições, as respostas e o seu nível serão apagados para sempre. Os jogos e os melhores tempos ficam.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Lição seguinte. Já fez {done} de {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Comece aqui. Uma lição demora um minuto.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>O seu nível: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Em cada 100 situações do nível Perito em que um número não chega, resolveria mais ou menos esta quantidade.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>É altura de rever %Ln padrão.</numerusform>
            <numerusform>É altura de rever %Ln padrões.</numerusform>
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
        <translation>Filas de números</translation>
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
        <translation>Quando é preciso adivinhar</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Foi reposto de uma cópia de segurança. Podem faltar as últimas respostas.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Não havia cópia de segurança, por isso recomeça do zero.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>O seu progresso estava danificado</translation>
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
        <translation>É a sua vez</translation>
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
        <translation>Se um número só toca em tantas casas tapadas quantas indica, são todas minas. Uma casa com bandeira conta como tapada.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Quando um número tem todas as suas minas, as outras casas em que toca são seguras.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>Um 1 só toca em duas casas tapadas. O seguinte toca nessas e numa terceira. A mina está no par, logo a terceira é segura.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Como no 1-1, o segundo 1 tem a sua mina nas casas comuns. Todas as suas outras casas são seguras, sejam quantas forem.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>As casas que o 1 e o 2 partilham têm no máximo uma mina. O 2 só tem mais uma casa tapada, logo é lá que está a segunda mina.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Por causa do 1, as casas comuns têm no máximo uma mina. Se o número maior precisar então de todas as suas outras casas, são todas minas.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>Junto a uma parede, a casa depois do 2 é uma mina. A outra mina do 2 também toca no 1, logo a casa depois do 1 é segura.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>O número maior precisa de uma das casas que partilha com o 1 e de todas as suas outras. Logo, a casa depois do 1 é segura.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>É um 1-2 dos dois lados. As minas estão em frente dos dois 1, e a casa em frente do 2 é segura.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>Cada ponta é um 1-2. As minas estão em frente dos dois 2, e as casas em frente dos 1 são seguras.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Os dois 2 precisam da única mina do 1, logo ela está em frente do 1. As casas em frente dos 2 são seguras.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Desconte as minas conhecidas a cada número. Dois 2 que tocam numa bandeira cada são afinal um 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>A um 3 que toca numa bandeira só faltam duas minas. Ao lado de um 1, forma um 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>As bandeiras também escondem padrões longos. Desconte uma mina conhecida a cada número de um 2-3-2 e resta um 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Há um 1 num buraco da parede. O 1 de trás precisa de uma mina num dos lados do buraco. Ambos tocam nessa mina, logo as casas em frente são seguras.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Entre dois 1 há um par de casas tapadas. Um dos 1 não toca em mais nenhuma, logo a mina de ambos está no par, e o resto é seguro.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>Dois 1 partilham três casas. Um deles não toca noutra casa tapada, logo a mina de ambos está nessas três, e o resto é seguro.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>Num canto, cada 1 pode dar ao 3 no máximo uma mina. A terceira está no canto, e as casas depois dos 1 são seguras.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Ao adivinhar, o risco varia. É melhor uma de muitas casas tapadas junto a um 1 do que uma de poucas junto a um 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Este buraco tem mais uma casa de fundo. O 1 de dentro partilha a mina do 1 de trás, e as suas outras casas são seguras.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Um 2 e um 1 partilham três casas. O 2 só tem mais uma: precisa dessa e da mina do 1. As outras casas do 1 são seguras.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Um 3 e um 2 partilham três casas. O 3 só tem mais uma: precisa dessa e das duas minas do 2. As outras do 2 são seguras.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>Um 4 e um 2 partilham três casas. O 4 só tem mais duas: precisa dessas e das duas minas do 2. As outras do 2 são seguras.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>Um 2 num buraco partilha os dois lados com um 1. Só tem mais uma casa: precisa dessa e da mina do 1. As outras do 1 são seguras.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>Num canto, cada 2 de fora tem de ter uma mina junto ao 2 do meio. Já são duas, logo o canto é seguro.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>O 2 toca em dois pares de casas, e um 1 limita cada par a uma mina. Logo, há uma em cada, e as outras casas dos 1 são seguras.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Um par que tem de ter uma mina conta como uma bandeira. Desconte essas minas aos números vizinhos e resta um padrão mais simples.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>O que um número diz das suas casas ajuda o seguinte. Siga de número em número, até sobrarem casas a um deles.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Perto do fim, veja quantas minas restam. Se os números precisam de todas, qualquer casa que não toque num número é segura.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Os números podem admitir duas soluções, uma com mais minas. O total de minas que restam diz qual é a certa.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>Uma de duas casas é uma mina, e nenhuma outra poderá dizer qual. Esperar não ajuda, por isso adivinhe já.</translation>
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
        <source>No spare lives</source>
        <translation>Sem vidas extra</translation>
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
        <translation>&amp;Abrir e guardar</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Tem de adivinhar: abaixo de 100 é seguro</translation>
    </message>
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
        <translation>Casas à justa</translation>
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
        <translation>Retirar</translation>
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
        <translation>Os números contradizem-se.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Os números não batem certo com o total de minas.</translation>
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
        <translation>Aqui não se abrem casas</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Pode pôr bandeiras, ver as probabilidades e pedir uma dica.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>&amp;Guardar cada vitória num ficheiro</translation>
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
        <translation>Pasta para as suas vitórias</translation>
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
        <translation>Bandeiras por provar não contam.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Realçado: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>Pontilhadas: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>Às riscas: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Minas neste caso: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Seguras neste caso: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Não seguras: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Seguras: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Indicadas: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Grupo às riscas, {count}: {squares}</translation>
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
            <numerusform>e mais %Ln casa</numerusform>
            <numerusform>e mais %Ln casas</numerusform>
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
        <translation>Onde procurar</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Uma casa vazia não tem minas à volta.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>então segura</translation>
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
        <translation>segura</translation>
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
        <translation>Cada número realçado toca em tantas casas tapadas quantas as minas de que precisa.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Cada número realçado conta as minas de um grupo com etiqueta.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Logo, a casa com «!» é uma mina.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Logo, as casas com «!» são minas.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Logo, a casa com o visto é segura.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Logo, as casas com o visto são seguras.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>se for mina</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>se for segura</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Suponha que esta casa é uma mina. O que aconteceria?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Suponha que esta casa é segura. O que aconteceria?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Mas então o tabuleiro teria minas a mais.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Mas então o tabuleiro teria minas a menos.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Mas então este {number} tocaria em minas a mais.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Mas então este {number} não teria todas as suas minas.</translation>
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
            <numerusform>Este {number} já toca em %Ln mina.</numerusform>
            <numerusform>Este {number} já toca em %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>Este {number} só toca em %Ln casa tapada.</numerusform>
            <numerusform>Este {number} só toca em %Ln casas tapadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>A este {number} falta %Ln mina e só resta %Ln casa.</numerusform>
            <numerusform>A este {number} faltam %Ln minas e só restam %Ln casas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>A este {number} falta %Ln mina.</numerusform>
            <numerusform>A este {number} faltam %Ln minas.</numerusform>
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
            <numerusform>A este {number} falta %Ln mina, e as casas pontilhadas têm {taken}.</numerusform>
            <numerusform>A este {number} faltam %Ln minas, e as casas pontilhadas têm {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>A este {number} falta %Ln mina, e as casas pontilhadas têm no máximo {taken}.</numerusform>
            <numerusform>A este {number} faltam %Ln minas, e as casas pontilhadas têm no máximo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>A este {number} falta %Ln mina, e as casas pontilhadas têm no mínimo {taken}.</numerusform>
            <numerusform>A este {number} faltam %Ln minas, e as casas pontilhadas têm no mínimo {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Todas as minas já foram encontradas.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>Em todo o tabuleiro resta %Ln mina.</numerusform>
            <numerusform>Em todo o tabuleiro restam %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e as casas pontilhadas têm {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e as casas pontilhadas têm {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e as casas pontilhadas têm no máximo {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e as casas pontilhadas têm no máximo {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Resta %Ln mina ao todo, e as casas pontilhadas têm no mínimo {taken}.</numerusform>
            <numerusform>Restam %Ln minas ao todo, e as casas pontilhadas têm no mínimo {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Logo, as casas às riscas têm exatamente {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Logo, as casas às riscas têm no máximo {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>Nas suas outras casas só há lugar para {others}, logo as casas às riscas têm no mínimo {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>As molduras tracejadas têm %Ln mina, e este {number} toca em {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm %Ln minas, e este {number} toca em {inside} delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>As molduras tracejadas têm no mínimo %Ln mina, e este {number} só pode tocar em {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm no mínimo %Ln minas, e este {number} só pode tocar em {inside} delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>As molduras tracejadas têm no máximo %Ln mina, e este {number} tem de tocar em {inside}.</numerusform>
            <numerusform>As molduras tracejadas têm no máximo %Ln minas, e este {number} tem de tocar em {inside} delas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Logo, as casas às riscas têm no mínimo {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Logo, a casa às riscas seria uma mina.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Logo, as casas às riscas seriam minas.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Logo, a casa às riscas seria segura.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Logo, as casas às riscas seriam seguras.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>A criar um exercício…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Responda com uma bandeira</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Encontre uma casa segura que não tenha o visto.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Abra uma casa que os números provem ser segura.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Encontre o cara ou coroa</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Encontre o menor risco</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>O que pode deduzir?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Encontre uma casa segura</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Encontre uma mina</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Nada é seguro. Abra uma das casas que nenhum número poderá resolver.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Nada é seguro. Abra a casa com menor probabilidade de mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Abra uma casa que os números provem ser segura. Acertar por sorte não conta.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Marque uma casa que os números provem ser uma mina.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Abra uma casa que os números provem ser segura, ou marque uma que provem ser mina. Acertar por sorte não conta.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>O seu jogo: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Aqui adivinhou, mas os números provavam que outra casa era segura.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Aqui abriu uma mina que os números denunciavam.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Aqui confiou numa bandeira errada. Já foi retirada.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Aqui pensou durante {time}. Agora vê mais depressa?</translation>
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
        <translation>Desta vez não</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Havia uma casa segura.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>É verdade, mas pode deduzir uma mina. Marque-a.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Os números provam que essa casa é segura.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Os números provam que essa casa é uma mina.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>A probabilidade de mina aí era de {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>As casas realçadas têm o mesmo risco, e nenhuma que ainda possa abrir as distingue.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>Cada casa tapada mostra a sua probabilidade de mina. A menor está realçada.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Aqui nada é certo. Cada casa tapada mostra a sua probabilidade de mina.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Esse jogo já não está no histórico</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Desforra</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>A corrida ficou empatada</translation>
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
        <translation>Ganhou por {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>A repetição ganhou por {gap}</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Em curso</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Teve de adivinhar</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Teve de adivinhar e não teve sorte.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Havia uma casa segura</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Adivinhou quando os números mostravam uma casa segura.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Abriu mina conhecida</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Os números mostravam uma mina na casa que abriu.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandeira errada</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Abriu à volta de um número, e uma das bandeiras estava errada.</translation>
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
        <translation>* Este tabuleiro exigia demasiado poucos cliques para as classificações de jogadores, que pedem um 3BV de pelo menos {least}.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>Ordenar &amp;por coluna</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>&amp;Importar…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Exportado para {name}, com %Ln jogo ainda por analisar.</numerusform>
            <numerusform>Exportado para {name}, com %Ln jogos ainda por analisar.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Nenhum jogo corresponde a estes filtros.</translation>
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
        <translation>Ganhe neste tabuleiro sem usar dicas nem anular jogadas, e o seu tempo aparecerá aqui.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Para ver também os jogos importados, mude o filtro «Jogados aqui».</translation>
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
        <translation>Escolha uma vitória com as setas esquerda e direita, e abra a repetição com Enter.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Quando perder um jogo, a causa será contada aqui.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Quanto demora a usar um padrão. Escolha um para o treinar.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>Ainda não foi encontrado nenhum padrão nestes jogos.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Quantas vezes lhe escapou um padrão. Escolha um para o treinar.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>Nestes jogos não lhe escapou nenhum padrão.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>A derrota só foi inevitável quando teve de adivinhar. Escolha uma causa para a analisar.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Jogue neste tabuleiro sem usar dicas nem anular jogadas, e o seu progresso aparecerá aqui.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Os jogos importados contam aqui se tiverem um dos seus nomes.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Valor no gráfico</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>As suas vitórias e a tendência</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>A mostrar {shown} de {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Clique num ponto para ver esse jogo.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Porque perdeu</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Onde demora mais</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>O que lhe escapa</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Quantos jogos de hoje ganhou.</translation>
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
        <translation>Quantos dos últimos jogos no demine ganhou de seguida.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Melhor: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Estes valores comparam o último jogo (%Ln) com o anterior.</numerusform>
            <numerusform>Estes valores comparam os últimos %Ln jogos com outros tantos anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>Após %Ln jogo, estes valores mostrarão a sua evolução.</numerusform>
            <numerusform>Após %Ln jogos, estes valores mostrarão a sua evolução.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Sem alteração</translation>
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
        <translation>A taxa de vitórias exclui jogos importados, jogos com ajuda e recomeços precoces: jogos abandonados, ou perdidos em menos de {time}, com menos de {share} do tabuleiro resolvido.</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Grau: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Vezes em que teve de adivinhar: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Vezes em que teve de adivinhar: {count} ou mais</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Testar «Justo»</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>Com regras justas, esta jogada teria sido segura.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Cada carta que atinge soma pontos, e perde se passar de 21.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Justo</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Abrir uma carta termina o jogo. Na dúvida, use «Palpite»: assim a carta só soma pontos, até 21.</translation>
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
            <numerusform>%Ln vidas extra</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Uma casa segura</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Não se encontrou este grau</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Se começar nesta casa, o grau mais próximo é «{grade}».</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} até à coluna {column}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} lê as casas à volta, {number} vai para o número incompleto seguinte e {status} lê a mensagem e os contadores.</translation>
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
        <translation>Probabilidades ativadas. Ouve o risco de cada casa, e {key} lê o mais baixo.</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, usado num passo anterior</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, às riscas</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, pontilhada</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, a melhor opção</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, segura neste caso</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Mesmo que ganhe, hoje não conta para a sequência.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Uma vitória não conta para os melhores tempos.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Prima {key} de novo para confirmar.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>O jogo não será classificado</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Este tabuleiro começa na casa indicada.</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>À sorte, havendo casa segura</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Risco: {chance}, e havia uma casa segura</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>À sorte, com as regras a favor</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Estava certa, mas não se encontrou prova disso.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Estava certa, mas a probabilidade de mina era só de {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Estava errada, mas não se encontrou prova disso.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Esta casa era segura, embora a probabilidade de mina fosse de {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Era um cara ou coroa que nenhum número podia resolver.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Nenhuma casa era comprovadamente segura: tinha de adivinhar.</translation>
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
        <translation>Porquê</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Era a sua primeira jogada, por isso não podia saber.</translation>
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
        <translation>Uma bandeira junto a esse número estava errada.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Sem prova desta jogada nem de uma casa segura.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Sem prova desta jogada. A casa com o visto era segura.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Uma bandeira junto a esse número ficou por provar.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Havia uma bandeira por provar: o risco de mina era de {chance}. A casa com o visto era segura.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Havia uma bandeira por provar junto a esse número: o risco de mina era de {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Espreitar ou Anular tinha fixado esta mina.</translation>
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
        <translation>Jogadas à sorte inevitáveis</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Bandeiras com sorte</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>A primeira jogada e outras sem veredicto</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Jogadas por analisar</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>À sorte, sem casa segura encontrada</translation>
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
        <translation>Campo de minas</translation>
    </message>
</context>
</TS>
