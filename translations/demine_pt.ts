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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>Jogo das minas, com regras clássicas, de vidas e de Blackjack.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>Início da linha</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fim da linha</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>Subir uma página</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Descer uma página</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Abrir a casa ou à volta do número</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Ponto de interrogação</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Abrir à volta</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Arriscar um palpite</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Marcar como {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Número seguinte com vizinhas tapadas</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Número anterior com vizinhas tapadas</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Ler as casas vizinhas</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Ler o estado</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Espreitar (manter premida)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <translation>&amp;Reiniciar este tabuleiro</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Voltar ao úl&amp;timo jogo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>Se&amp;mente…</translation>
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
        <translation>A&amp;nular</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Probabilidades</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Probabilidades (exceto no Blackjack)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>Jogo &amp;automático</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>&amp;Espreitar</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Modo de &amp;bandeira</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>&amp;Somas ao apontar</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>&amp;Contagem de bandeiras</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>A&amp;nálise</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>C&amp;lassificação</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Carregar</translation>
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
        <translation>Colar &amp;tabuleiro</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Ecrã inteiro</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Boas-vindas</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;Acerca do demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jogada seguinte</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Palpite ou erro seguinte</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Palpite ou erro anterior</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>Início do replay</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>Fim do replay</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Dados do jogo</translation>
    </message>
    <message>
        <source>Play From Here</source>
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
        <translation>Clássicas</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>No &amp;guessing</source>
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
        <source>&amp;Density:</source>
        <translation>&amp;Densidade:</translation>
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
        <translation>&amp;Impactos:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Neste tamanho só cabe %Ln mina.</numerusform>
            <numerusform>Neste tamanho cabem até %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Um tabuleiro precisa de pelo menos duas casas.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>O jogo terminou. Mantém-se o que já estava guardado.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não foi guardado</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Jogo guardado</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Ainda não há jogo guardado</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Abrir um jogo</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Jogos, replays e tabuleiros</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>O ficheiro mostra onde estão as minas. O jogo fica guardado mesmo sem ele.</translation>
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
        <translation>Replays EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Tabuleiros MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>Tabuleiros em texto</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>A ler…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar mesmo assim</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Se guardar este jogo num ficheiro, deixa de ser classificado.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Impossível abrir {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Não há jogos por terminar</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Não é um jogo do demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Foi guardado por uma versão mais recente do demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Está incompleto ou danificado na linha {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Está danificado: «{fact}» está em falta ou errado.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Tem demasiados níveis de aninhamento.</translation>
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
        <translation>O demine não consegue escrever ficheiros «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Não é um jogo, replay ou tabuleiro num formato conhecido.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Está numa versão desconhecida do formato {fact}.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>O tamanho ou as minas são impossíveis.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Está danificado: não é possível ler as jogadas.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Foi jogado com regras que o demine não tem.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>A linha {fact} não tem o mesmo comprimento que as outras.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>A linha {fact} contém algo que não é uma casa.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>A linha {fact} pode ser um título, uma numeração ou casas. Remova-a ou corrija-a.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Não é claro se os espaços da linha {fact} são casas. Escreva as casas vazias como pontos.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>As jogadas não levam ao resultado registado.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Mostra uma posição, mas não onde estão as minas. O demine ainda não a consegue abrir.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Só o Mines de Simon Tatham pode usar esta semente. Use antes o ID do jogo.</translation>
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
        <source>The mines have not been placed yet.</source>
        <translation>As minas ainda não foram colocadas.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Este jogo não pode ser guardado em ficheiros «{fact}».</translation>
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
        <source>Access to it is denied.</source>
        <translation>O acesso foi negado.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Não há pasta pessoal. Pode continuar a jogar.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>A pasta está cheia ou é só de leitura. Pode continuar a jogar.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Outro programa está a utilizar {name}.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Dados de uma versão posterior</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} não é utilizado e fica como está.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Foi posto de parte como {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>O sistema indica: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Impossível guardar este jogo</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Jogos mantidos: {kept}. Podem faltar os mais recentes.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Jogos mantidos: {kept}. Jogos em falta: {lost}.</translation>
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
        <source>Classic</source>
        <translation>Clássico</translation>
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
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Abra todas as casas seguras</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Clique numa casa para a abrir; a primeira é sempre segura. Um número indica quantas minas há nas oito casas à sua volta. Ganha quando só restarem minas.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Marque as minas</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>O 1 de cima só toca numa casa tapada, pelo que está lá uma mina. Ponha-lhe uma bandeira com o botão direito, um toque longo ou um clique no modo de bandeira.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>Abra à volta para ir mais depressa</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Quando um número tiver todas as suas bandeiras, clique nele para abrir as restantes casas vizinhas. O botão do meio, os dois botões em simultâneo e Shift com um clique fazem o mesmo.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Uma mina termina o jogo</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>A mina fatal é redonda e as bandeiras erradas aparecem riscadas. Ao abrir à volta, o jogo confia nas suas bandeiras, pelo que uma errada pode fazer rebentar uma mina.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas extra</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Escolha-as no menu Jogo, para qualquer tabuleiro clássico. Cada mina que pisar custa uma. Quando se esgotarem, a mina seguinte termina o jogo.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Uma mina pisada fica à vista</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Conta como uma bandeira, tanto ao abrir à volta como no contador de minas.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>As minas são cartas</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Em cada treze, nove valem de 1 a 9 e quatro valem 10. Um número é a soma das cartas à sua volta.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>As bandeiras têm valores</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Cada clique direito aumenta o valor, ou diminui-o com Shift; uma tecla numérica define-o logo. Pode abrir à volta quando a soma dos valores der o número.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Dê palpites com o botão do meio</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Um palpite abre uma casa segura ou confirma uma carta cuja bandeira tenha o valor certo. Ambas ficam com um visto. Um palpite numa casa segura com bandeira faz perder o jogo.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Não passe dos 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Qualquer outra carta que abrir é um impacto, e o valor dela soma-se aos seus pontos. Em Impactos, no menu Jogo, pode escolher a quais sobrevive: a nenhum, aos de um palpite ou a todos.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>Com ajudas, o jogo não é classificado</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Anular, as dicas, as probabilidades, espreitar e o jogo automático servem para aprender. Deixam o jogo fora da classificação, tal como reiniciar, carregar um jogo ou utilizar uma semente ou um código de tabuleiro. Uma moldura azul assinala-o e uma legenda diz porquê. A pausa não afeta a classificação.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Tabuleiros sem adivinhar</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Com a opção Sem adivinhar do menu Jogo, basta a lógica para resolver qualquer tabuleiro. Estes jogos têm classificações próprias.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV e eficiência</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>O 3BV é o mínimo de cliques que resolve um tabuleiro sem bandeiras, pelo que o 3BV por segundo permite comparar a velocidade entre tabuleiros. A eficiência é o 3BV por cada clique que fez.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Azar ou erro?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>A Análise, no menu Registos, avalia cada jogada pelo que se podia saber na altura. As marcas na barra de tempo são palpites e erros. Com Jogar daqui, pode tentar de novo a partir de qualquer momento, fora da classificação.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>A nota do Blackjack</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Começa em 1 e desce com os palpites, os pontos, os impactos, uma regra de impactos mais tolerante, as somas ao apontar e a contagem de bandeiras.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Comece aqui</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>A primeira casa é sempre segura.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Retire primeiro a bandeira</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Não há certezas</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>A casa assinalada é a melhor opção, com um risco de {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Não se encontrou nada certo</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>A casa assinalada é uma boa opção, com um risco de cerca de {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>A casa assinalada parece a menos arriscada.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Esta bandeira está errada</translation>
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
        <source>It touches an empty square.</source>
        <translation>Está junto a uma casa vazia.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>As cartas conhecidas já perfazem o {clue} realçado.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>O {clue} realçado já toca em todas as suas minas.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Não há outra forma de perfazer o {clue} realçado.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>Ao {clue} realçado restam tantas casas como minas.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>O {other} mais afastado deixa ao {clue} mais próximo minas a menos nas casas comuns.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>O {other} mais afastado dá ao {clue} mais próximo todas as minas nas casas comuns.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Nada mais bate certo com os números realçados e as cartas que restam.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Nada mais bate certo com os números realçados e as minas que restam.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Nada mais bate certo com o número de cartas que restam.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Nada mais bate certo com o número de minas que restam.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nada mais bate certo com %Ln número realçado.</numerusform>
            <numerusform>Nada mais bate certo com os %Ln números realçados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Clássico e com vidas</translation>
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
        <source>&amp;Change</source>
        <translation>A&amp;lterar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Repor &amp;tudo</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Prima uma tecla para «{action}». Esc cancela.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>A tecla {key} é necessária para navegar na janela.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} já é a tecla de «{action}».</translation>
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
        <translation>A&amp;ssistência</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Registos</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Blackjack</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>P&amp;ersonalizado…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Sem &amp;adivinhar</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vidas</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Sem vidas extra</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Impactos</translation>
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
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>Abrir à volta ao &amp;clicar num número</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Passar de bandeira a ponto de &amp;interrogação</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>Emitir um &amp;som se não for possível abrir à volta</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Pausar quando a janela perder o foco</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Manter um &amp;histórico de jogos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Animar aberturas e vitórias</translation>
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
        <translation>Não classificado: semente escolhida</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Não classificado: código de tabuleiro</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Não classificado: tabuleiro reiniciado</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Não classificado: tabuleiro de outro jogo</translation>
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
        <translation>Não classificado: viu as probabilidades</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>A decorrer</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>não classificado</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>somas</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>contagem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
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
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Palpites</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>O histórico está desativado nas Preferências.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Anular eliminação</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Classificação</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Ainda não há jogos no histórico.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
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
        <translation>Ordenar &amp;por coluna</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xportar como CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>Com «Ver» ou «Repetir», este jogo deixa de ser classificado. Com «Continuar», não.</translation>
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
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln jogo reposto.</numerusform>
            <numerusform>%Ln jogos repostos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Pode anular esta ação até sair do demine.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>Esse jogo está aberto numa janela.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Ainda não há aqui vitórias em jogos classificados.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Mudar o &amp;nome</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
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
        <source>Times and win rate over time</source>
        <translation>Evolução dos tempos e da taxa de vitórias</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: de {first} para {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Ainda não há aqui jogos classificados.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana do tempo</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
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
        <source>Winning streak</source>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Melhor série</translation>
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
        <translation>Análise</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>A analisar…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>A análise não chegou a esta jogada</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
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
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Chords</source>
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
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Recorde: {time}, {place}.º lugar</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Só um palpite ({key}) sobrevive a uma carta</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Ganhou em {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Palpite errado após {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Pisou uma mina após {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Rebentou com {points} após {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Pisou uma carta após {time}</translation>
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
        <source>No hits</source>
        <translation>Nenhum impacto</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Impactos em palpites</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Qualquer impacto</translation>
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
        <translation>Sem adivinhar</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Não é uma semente, como 7 ou 7@3,3, nem um código de tabuleiro.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Uma semente é um número inteiro de 0 a {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>A casa inicial da semente fica fora deste tabuleiro.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>O código de tabuleiro está incompleto.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>O código está danificado: a soma de controlo não coincide.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>O código de tabuleiro é de uma versão mais recente do demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>Um código já inclui as regras. Uma semente gera: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Não foi gerado por uma semente</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Código de tabuleiro</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>A primeira jogada coloca as minas</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Oculto enquanto o jogo for classificado</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Se os mostrar, o jogo deixa de ser classificado.</translation>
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
        <translation>Blackjack: sem probabilidades</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Há demasiadas combinações de cartas. As dicas funcionam.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Um clique ou uma tecla interrompe-o.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Jogo automático</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>A gerar tabuleiro sem adivinhar…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Não saiu um tabuleiro sem adivinhar</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Experimente outra casa ou menos minas.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Tabuleiro comum</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>Nenhum número tem casas vizinhas tapadas</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Novo jogo: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Jogada anulada</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Jogada refeita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln casa aberta</numerusform>
            <numerusform>%Ln casas abertas</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>As bandeiras não batem certo</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Jogo retomado</translation>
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
        <translation>com bandeira</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>mina exposta</translation>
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
        <translation>bandeira errada</translation>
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
        <translation>palpite fatal numa bandeira errada</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, comprovadamente segura</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, comprovadamente perigosa</translation>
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
        <source>empty</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <translation>Palpite</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Abrir à volta</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modo de bandeira</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Modo de bandeira: um clique põe uma bandeira</translation>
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
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last}: marcar · {guess} ou botão do meio: palpite</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Total {clue} · marcado {claimed} · {rest} a mais</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Total {clue} · marcado {claimed} · {rest} em falta</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Ponto de interrogação</translation>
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
        <translation>{number} s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Jogadas comprovadas</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Palpites forçados</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Palpites evitáveis</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Minas dedutíveis abertas</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Bandeiras erradas</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Jogadas por analisar</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>A primeira jogada</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Bandeira numa mina comprovada</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Comprovadamente segura</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Era possível deduzir que aqui havia mina</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Bandeira certa, mas só com {chance} de certeza</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Bandeira errada, probabilidade de mina: {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Podia deduzir-se que havia uma bandeira errada</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>As bandeiras não podiam estar todas certas</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Palpite evitável: {chance}, havia casa segura</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Palpite: {chance}, sem prova encontrada</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Palpite forçado: {chance}, o menor risco</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Palpite forçado: {chance}, o melhor era {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>A casa assinalada era a mais segura.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Clique ou prima uma tecla para jogar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Abra todas as casas sem mina.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Sobreviva a um ou mais erros.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>As minas são cartas. Não passe dos 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clique</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Abre uma casa. A primeira é segura.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clique direito</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Marca uma mina com uma bandeira.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Clique num número</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Abre o resto, se já tiver as bandeiras.</translation>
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
