<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>demine 정보</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>힌트, 리플레이, 블랙잭 게임을 갖춘 지뢰 찾기입니다.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>MIT 라이선스를 따르는 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Qt {version}(LGPL 3) 기반으로 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>시간이 걸린 곳</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>오래 멈춘 곳 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>헛클릭 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>다음 헛클릭({number}/{total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern}(놓침)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>{time} 멈춤</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>아무것도 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>나중에 뽑은 깃발에 쓰였습니다.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>헛클릭</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>페이스: 해결한 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>다른 게임과 비교</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>내 최고</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>내 2위</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln수</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>지뢰는 1~10점짜리 카드이고, 숫자는 주변 카드의 합입니다.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>지뢰 찾기</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>찍기</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>논리</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>첫 클릭</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>카드를 밟았을 때</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>논리는 쉬울 수도 어려울 수도 있습니다.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>숫자를 하나씩만 보면 됩니다.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>숫자 두 개를 함께 봐야 하는 곳이 있지만 그 이상은 없습니다.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>숫자 세 개 이상이나 지뢰 수가 필요한 곳이 한두 군데 있습니다.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>숫자 세 개 이상이나 지뢰 수가 필요한 곳이 세 군데 이상 있습니다.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>주변도 열림</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>첫 칸과 그 주변은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>세계 랭킹 규칙처럼 첫 칸만 안전합니다.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>지뢰가 무작위로 놓여서 찍어야 할 때도 있습니다.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>확실히 안전한 칸이 없을 때는 찍어도 항상 안전합니다.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>카드가 무작위로 놓여서 찍어야 할 때도 있습니다.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>모든 보드를 첫 클릭부터 논리만으로 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>여분 목숨</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>여분 목숨 줄이기</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>여분 목숨 늘리기</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>지뢰를 %Ln번 밟아도 계속할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>지뢰를 한 번 밟으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>원하는 크기</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>사용자 지정…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>플레이 전</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>최고 {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>아직 승리 없음</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>처음이신가요?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>안내받으며 한 판 하기</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>1분이면 됩니다</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>다음: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>다시 풀 실수 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>레슨 {share} 완료</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>레슨과 문제</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>추측</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>{value}점 깃발 꽂기</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>누르는 동안 엿보기</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>이 보드 처음부터 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>행의 처음으로 이동</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>행의 끝으로 이동</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>한 페이지 위로 이동</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>한 페이지 아래로 이동</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>칸 또는 숫자 주변 열기</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>깃발 꽂기 또는 뽑기</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>물음표 표시 또는 지우기</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>숫자 주변 열기(동시 클릭)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>다음 미완료 숫자</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>이전 미완료 숫자</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>주변 칸 읽어 주기</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>행 읽어 주기</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>카운터 읽어 주기</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>게임 선택(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>오늘의 보드(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>사용자 지정(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>하던 게임으로 돌아가기(&amp;U)</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>시드와 보드 코드(&amp;D)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>설정(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>지뢰 확률(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>지뢰 확률(블랙잭 제외)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>자동 플레이(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>지뢰 엿보기(&amp;P)</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>카드 합계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>레슨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>연습(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>내 실수(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>첫 게임 안내(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>기록 순위(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>성장(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>게임 목록(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>게임 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>빠른 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>빠른 불러오기(&amp;K)</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>보드 붙여넣기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>옆에 통계 표시(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>깃발 모드(&amp;F)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>깃발 집계(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>리플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>기본 크기(&amp;N)</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>창에 맞추기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>간단한 창(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>시계 표시(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>다음 찍기 또는 실수</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>이전 찍기 또는 실수</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>증명 보기</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>경주</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>여기부터 플레이</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>다음 게임(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>이전 게임(&amp;V)</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>리플레이 닫기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>사용자 지정 게임</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>지뢰 찾기</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>너비(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>높이(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>지뢰 수(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>지뢰 비율(&amp;S):</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>이 보드에는 지뢰를 %Ln개까지 놓을 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>보드에는 칸이 두 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>규칙(&amp;R):</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>여분 목숨(&amp;L):</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>오늘의 보드</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>{date}의 보드</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{year}년 {month}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>도움 없이 첫 시도에 이기면 연속 기록이 늘어납니다.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>이 보드도 플레이할 수 있지만 연속 기록에는 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>{time} 만에 이겼지만 당일은 아니었습니다.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>다시 시도해서 이겼습니다.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>첫 시도가 아직 끝나지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln일 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>연속 기록 없음</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>최장: %Ln일</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>승리. 내일 또 만나요</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>결과를 복사했습니다</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>메시지에 붙여 넣으세요. 보드 내용은 드러나지 않습니다.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>{time} 만에 졌습니다. 보드의 {share}를 열었습니다.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>첫 시도에 {time} 만에 이겼습니다.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>도움을 받아 {time} 만에 이겼습니다.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>매일 모두가 같은 보드를 받으며 찍을 필요가 없습니다. 보드는 월요일부터 일요일까지 커집니다.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>다음 달</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>demine 내부에서 문제가 발생했습니다.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>게임은 저장되었으며 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>자세한 내용: {path}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>통계 선택</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>힌트가 될 수 있는 수치는 게임이 끝난 뒤에 나옵니다.</translation>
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
        <translation>해결한 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>시간</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>첫 칸을 연 뒤로 지난 시간입니다.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>예상 시간</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>같은 페이스로 보드 전체를 풀 때 걸릴 시간입니다.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>깃발 없이 이 보드를 끝내는 최소 클릭 수입니다.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>속도입니다. 필요한 클릭을 1초에 몇 번 해냈는지 나타냅니다.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>깃발 없이 필요한 클릭 수를 실제 클릭 수로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>아무 일도 없었던 것까지 포함한 모든 클릭입니다.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>클릭/초</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>쓸모와 상관없이 1초에 클릭한 횟수입니다.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>왼쪽 클릭</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>칸 하나를 열려고 한 클릭입니다.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>깃발을 꽂거나 뽑으려고 한 클릭입니다.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>주변 칸을 열려고 숫자를 클릭한 횟수입니다.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>칸을 열거나 지뢰에 깃발을 꽂은 클릭의 비율입니다.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>처리율</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>헛클릭이 없었을 때의 효율입니다.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>지뢰를 모두 알 때 깃발을 써서 이 보드를 끝내는 대략의 최소 클릭 수입니다.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>인간 ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>사람처럼 빈 영역에서 넓혀 가며 깃발을 써서 끝내는 대략의 최소 클릭 수입니다.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>입문, 중급, 고급을 같은 척도로 재는 속도 점수입니다.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>시간을 속도로 나눠 둘 다 반영한 값입니다. 낮을수록 좋습니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>이동 거리</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>포인터가 보드 위를 움직인 거리입니다. 한 칸을 16으로 셉니다.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>모든 찍기에서 살아남을 확률입니다. 찍지 않았으면 100%, 지뢰를 밟았으면 0%입니다.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>깃발 없음</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>지뢰에 깃발을 꽂지 않고 했는지 여부입니다.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>빈 영역</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>클릭 한 번으로 열리는 보드의 빈 영역 수입니다.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>빈 영역에 닿지 않는 숫자 무리의 수입니다.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>이미 끝난 게임입니다. 이전에 저장한 게임은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>저장 안 됨</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>아직 불러올 게임이 없습니다</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>게임 중에 빠른 저장을 하면 빠른 불러오기로 되돌아갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>게임 저장됨</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>게임 열기</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>게임, 리플레이, 보드</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>끌어다 놓은 내용 열기 실패</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>다른 이름으로 게임 저장</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>붙여넣은 내용 열기 실패</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>{name} 저장 실패</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>demine 게임</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>EVF 리플레이</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>MBF 보드</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>텍스트 형식 보드</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>이 게임을 파일로 저장하면 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>파일에는 지뢰 위치가 드러납니다. 게임은 자동으로 저장되므로, 파일이 없어도 나중에 이어 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>{name} 열기 실패</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>demine 게임 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>더 새로운 버전의 demine에서 저장한 파일입니다.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>손상되었습니다. ‘{fact}’ 항목이 없거나 잘못되었습니다.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>{fact}번째 줄이 불완전하거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>손상되었습니다. 데이터가 너무 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>크기가 {fact} MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>{fact}수를 넘는 게임입니다.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>수를 재생하면 바뀌는 칸이 {fact}개를 넘습니다.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine에서는 ‘{fact}’ 파일로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>지원하는 형식의 게임, 리플레이, 보드가 아닙니다.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>알 수 없는 버전의 {fact} 형식입니다.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>끝부분이 없는 불완전한 파일입니다.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>보드 크기나 지뢰 배치가 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>demine에 없는 규칙으로 플레이한 게임입니다.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>{fact}번째 줄에 칸을 나타내지 않는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>{fact}번째 줄이 제목인지 칸의 행인지 알 수 없습니다. 지우거나 고쳐 주세요.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>{fact}번째 줄의 공백이 칸인지 간격인지 알 수 없습니다. 빈칸은 점으로 적어 주세요.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>숫자만 있고 지뢰 위치가 없어 demine에서 열 수 없습니다.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>지뢰 수가 적혀 있지 않습니다. “mines: 10” 같은 줄을 넣으세요.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Simon Tatham의 Mines에서만 쓸 수 있는 시드입니다. 그곳에서 게임 ID를 복사해 오세요.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>보드만 있고 수의 기록이 없습니다.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>이 저장된 게임은 끝나지 않았습니다. 열어서 이어 하세요.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>보드에 아직 지뢰가 없습니다. 먼저 칸을 하나 여세요.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>이 게임은 ‘{fact}’ 파일에 담을 수 없습니다. 다른 형식을 선택하세요.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>사용할 권한이 없습니다.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>홈 폴더를 찾지 못했습니다. 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>디스크가 가득 찼거나 읽기 전용입니다. 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>더 새로운 demine의 파일입니다</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>이 버전에서는 {name} 파일을 쓸 수 없어 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>다음 이름으로 보관했습니다: {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>이 게임은 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>게임 {kept}개를 복구했습니다. 최근 게임은 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>게임 {kept}개를 복구했고, {lost}개는 복구하지 못했습니다.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>손상되었습니다. 기록된 수를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact}번째 줄의 길이가 다른 줄과 다릅니다.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>수를 재생해도 기록된 결과가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact}번째 줄에서 두 번째 보드가 시작됩니다. 하나씩 여세요.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>해당 파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>디스크가 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>저장할 수 없습니다</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>다른 프로그램이 {name} 파일을 사용 중입니다.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>게임 내역을 확인하는 중입니다</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>잠시 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>시스템 메시지: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>손상된 게임 내역을 복구했습니다</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>아직 저장 안 됨</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>하던 게임이 없습니다</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>모두</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>기초</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>심화</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>지옥</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>더 쉬운 칸부터 해 보세요</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>보드를 모두 열었습니다</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>조작은 이게 전부입니다. 이제 실전을 하거나 레슨에서 숫자 읽는 법을 더 배워 보세요.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>실전 시작</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>첫 레슨</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>이제 끝까지 풀어 보세요</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>숫자가 알려 주는 지뢰에 깃발을 꽂고 나머지를 여세요. 여기서는 지지 않습니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 해 보세요</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>조심하세요, 지뢰입니다</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>거기는 깃발이 필요 없습니다</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>칸 열기</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>몇몇 칸에 지뢰가 숨어 있습니다. 나머지를 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>지뢰에 깃발 꽂기</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>숫자는 주변 여덟 칸의 지뢰 수입니다. 테두리 친 1에 닿은 닫힌 칸은 하나뿐이니 그곳이 지뢰입니다.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>안전한 칸 열기</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>테두리 친 1의 지뢰는 깃발 아래에 있습니다. 그러니 닿아 있는 다른 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>한 번에 여러 칸 열기</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>새로 나온 1도 깃발에 닿아 있어 나머지 칸은 모두 안전합니다. ‘주변 열기’로 한 번에 열 수 있습니다.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>테두리 친 숫자는 깃발이 다 찼으니 주변의 다른 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>테두리 친 숫자 주변의 닫힌 칸은 모두 지뢰입니다.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>테두리 친 숫자에서 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>표시된 칸에서 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>테두리 친 숫자를 탭하세요.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>표시된 칸을 길게 누르세요.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>표시된 칸을 탭하세요.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>테두리 친 숫자를 클릭하세요.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>테두리 친 숫자를 양쪽 버튼으로 동시에 클릭하세요.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>표시된 칸을 오른쪽 클릭하세요.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>표시된 칸을 클릭하세요.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>깃발을 꽂으려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>깃발을 꽂으려면 칸을 길게 누르세요.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>깃발을 꽂으려면 칸을 클릭하세요.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>깃발을 꽂으려면 칸을 오른쪽 클릭하세요.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>이동 키: {left}, {right}, {up}, {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>남은 칸</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>카드 %Ln장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>깃발 %Ln개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>지뢰 찾기</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>기본</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>순위</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>지뢰가 없는 칸 모두 열기</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>칸을 클릭하면 열립니다. 첫 칸은 항상 안전합니다. 숫자는 주변 여덟 칸에 있는 지뢰의 개수이고, 빈칸 주변에는 지뢰가 없습니다. 안전한 칸을 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>맨 위의 1에 닿은 닫힌 칸은 하나뿐이므로 그 칸이 지뢰입니다. 오른쪽 클릭하거나, 깃발 모드를 켜고 클릭하면 깃발이 꽂힙니다. 터치 스크린에서는 길게 누르세요.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>숫자 주변의 칸 열기</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>숫자 주변의 지뢰에 모두 깃발을 꽂은 뒤 그 숫자를 클릭하면 주변의 나머지 칸이 열립니다. 가운데 버튼이나 양쪽 버튼을 함께 눌러도 됩니다. 기록을 겨루는 사람들은 이를 ‘동시 클릭’이라고 부릅니다.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>지뢰를 열면 게임 종료</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>그러면 보드에 지뢰가 모두 나타나고, 잘못 꽂은 깃발에는 줄이 그어집니다. 숫자를 클릭할 때는 깃발이 맞다고 보고 열기 때문에, 잘못 꽂은 깃발이 있으면 지뢰가 열릴 수 있습니다.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>막혔을 때</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>힌트는 먼저 어디를 볼지 알려 주고, 이어서 그 수를 단계별로 설명합니다. 학습 메뉴에는 첫 게임 안내, 짧은 레슨, 내 실수로 만든 문제가 있습니다.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>화면 낭독기로 플레이하기</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>보통 보드에서는 찍어야 할 때가 있습니다. 공정 규칙에서는 확실히 안전한 칸이 없거나 끝내 가릴 수 없는 반반일 때는 찍어도 항상 안전합니다. 그 밖의 찍기는 운에 달렸고, 숫자가 알려 주는 지뢰는 언제나 지뢰입니다.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>모든 보드를 숫자만으로 풀 수 있습니다. 숫자 하나씩 보는 것부터 세 개 이상이 필요한 곳까지 논리의 난이도도 고를 수 있습니다. 기록 순위는 규칙마다 따로 있습니다.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>지뢰를 밟아도 계속하기</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>게임을 선택할 때 여분 목숨을 추가할 수 있습니다. 지뢰를 밟을 때마다 하나씩 줄고, 하나도 없을 때 지뢰를 밟으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>밟은 지뢰는 계속 보입니다</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>깃발을 꽂지 않아도 됩니다. 지뢰 카운터에서도, 숫자 주변의 칸을 열 때도 깃발로 칩니다.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>지뢰는 트럼프 카드입니다</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>카드는 1~10점입니다. 실제 덱처럼 10점 카드가 다른 값보다 네 배 많습니다. 숫자는 주변 카드의 합입니다. 카드가 없는 칸을 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>카드에 값을 적은 깃발 꽂기</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>닫힌 카드를 오른쪽 클릭해 값을 고르거나, 포인터를 올리고 값을 입력하세요(10은 0). 주변 깃발의 합이 숫자와 같아지면, 그 숫자를 클릭해 주변의 나머지 칸을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>확실하지 않으면 추측하기</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>추측하려면 닫힌 칸을 가운데 버튼으로 클릭하거나 G 키를 누르세요. 깃발 없는 칸이 안전했거나 깃발의 값이 카드와 같았다면 맞힌 것이고, 체크 표시가 붙습니다. 깃발을 꽂은 칸이 안전한 칸이었다면 패배합니다.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>카드 밟기</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>카드를 열거나 카드에 대한 추측이 틀리면 카드를 밟게 됩니다. 허용된 경우라면 카드의 값이 점수에 더해지고, 21을 넘지 않는 한 계속할 수 있습니다. 어떤 경우를 허용할지는 직접 고릅니다.</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>기록 순위에 오르는 게임</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>순위에 반영되는 게임만 오릅니다. 실행 취소, 힌트, 지뢰 확률, 엿보기, 자동 플레이를 쓰면 순위에서 제외됩니다. 처음부터 다시 시작한 게임, 불러온 게임, 시드나 보드 코드로 시작한 게임도 마찬가지입니다. 이때는 파란 테두리와 함께 이유가 표시됩니다. 일시 정지는 순위에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV는 깃발 없이 보드를 푸는 데 필요한 최소 클릭 수입니다. 초당 3BV로 쉬운 보드와 어려운 보드에서의 속도를 비교할 수 있습니다. 효율은 해결한 3BV를 클릭 수로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>미리 알 수 있었을까요?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>게임이 끝난 뒤 ‘복기’를 선택하면 각 수에서 숫자로 무엇을 알 수 있었는지 보여 줍니다. 슬라이더의 표시는 찍은 수와 실수입니다. ‘여기부터 플레이’를 선택하면 원하는 수부터 순위 제외 게임으로 다시 해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>블랙잭의 승리는 보정 시간, 즉 시간 × (2 − 평점)으로 순위를 매깁니다. 평점은 1에서 시작해 추측, 밟은 카드, 점수가 늘 때마다 낮아집니다. 카드 밟기를 더 폭넓게 허용하거나 ‘카드 합계’ 또는 ‘깃발 집계’를 켜고 플레이해도 낮아집니다.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>지뢰에 깃발 꽂기</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>운 줄이기</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>화살표 키는 각 칸을 읽고, {reveal} 키는 칸을 열며, {flag} 키는 깃발을 꽂습니다. {around} 키는 주변 칸을 읽고, {number} 키는 다음 미완료 숫자로 이동하며, {status} 키는 메시지와 카운터를 읽습니다. {hint} 키를 누를 때마다 힌트의 다음 내용을 행, 열과 함께 읽어 줍니다. Tab 키를 누르면 보드 아래의 버튼으로 이동합니다. {row} 키는 행 전체를 읽습니다.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV와 효율</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>블랙잭 평점</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>여기서 시작하세요</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>처음 여는 칸은 항상 안전합니다.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>찍어도 안전합니다</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>확실히 안전한 칸이 없어 공정 규칙이 지켜 줍니다. 표시된 칸을 여세요.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>찍어야 합니다</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>표시된 칸이 최선의 선택입니다. 지뢰 확률은 {chance}입니다.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>표시된 칸은 지뢰 확률이 {chance}(최저 {lowest})이지만 승리에 가장 유리합니다.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>안전한 칸을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>표시된 칸이 찍어 볼 만합니다. 지뢰 확률은 약 {chance}입니다.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>표시된 칸이 카드일 가능성이 가장 낮아 보입니다.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>빈칸에 닿은 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>테두리 친 {number} 주변은 이미 아는 카드만으로 합이 맞습니다.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>만약에…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>카드 세기</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>여러 숫자</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>밝은 영역의 숫자를 보면 틀린 깃발이 있음을 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>밝은 영역의 숫자로 안전한 칸을 알 수 있습니다. 찾아볼까요?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>밝은 영역의 숫자로 카드를 알 수 있습니다. 찾아볼까요?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>밝은 영역의 숫자로 지뢰를 알 수 있습니다. 찾아볼까요?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>남은 카드와 닫힌 칸을 비교하세요.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>남은 지뢰와 닫힌 칸을 비교하세요.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>테두리 친 숫자에 필요한 지뢰와 보드 전체에 남은 지뢰를 비교하세요.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>테두리 친 숫자에서 아는 지뢰를 빼고 나머지를 비교하세요.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>테두리 친 숫자를 비교하세요. 함께 닿은 닫힌 칸은 어디인가요?</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>테두리 친 {number} 주변 카드의 합을 맞출 다른 방법이 없습니다.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>그렇지 않으면 테두리 친 숫자가 남은 카드와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>그렇지 않으면 테두리 친 숫자가 남은 지뢰 수와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>그렇지 않으면 보드의 카드가 너무 많거나 적어집니다.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>그렇지 않으면 보드의 지뢰가 너무 많거나 적어집니다.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>그렇지 않으면 테두리 친 숫자가 맞을 수 없습니다.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>그렇지 않으면 테두리 친 숫자가 모두 맞을 수는 없습니다.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>표시된 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>표시된 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>표시된 카드의 값은 {value}입니다.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>표시된 깃발은 값이 틀렸습니다.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>표시된 칸은 카드입니다.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>{value} 깃발 꽂기</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>깃발 뽑기</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>모두 깃발 꽂기</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>깃발 꽂기</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>추측</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>뽑고 열기</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>모두 열기</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>연습하기</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>게임 가져오기</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>성장 보기(&amp;P)</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>다른 프로그램의 리플레이를 게임 내역에 추가합니다. 여기서 고르거나 이 창에 끌어다 놓으세요. 같은 게임은 두 번 추가되지 않습니다.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>폴더 선택(&amp;F)…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>파일 선택(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>되돌리기(&amp;T)…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>게임과 리플레이</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>파일 찾는 중…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>읽은 파일: {done}/{total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>되돌리기</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>가져온 게임 %Ln개를 내역에서 지울까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>파일은 그대로 남으니 다시 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>이 창을 닫고 게임을 해도 됩니다. 가져오기는 계속됩니다.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>가져오기를 멈췄습니다. 다시 하면 나머지가 추가됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>중복 %Ln개를 건너뛰었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>파일 %Ln개를 제외했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>새로 가져온 게임이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>게임 %Ln개를 가져왔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>내 이름(&amp;N)</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>내가 쓴 이름을 체크하세요. 그 게임이 성장에 반영됩니다.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(이름 없음)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>제외됨(&amp;L)</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>이 파일들에서는 게임이 나오지 않았습니다. 파일은 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>파일</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>가져온 기록(&amp;I)</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>가져오기를 되돌리면 그 게임이 내역에서 지워집니다.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>날짜</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>출처</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>이긴 게임을 파일로 저장하지 못했습니다</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>키가 적용되는 곳</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>지뢰 찾기</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>키 변경(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>키 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>키 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>‘{action}’에 쓸 새 키를 누르세요. 취소하려면 Esc 키를 누르세요.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>{key} 키는 창 안에서 이동할 때 필요합니다. 다른 키를 선택하세요.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>{key} 키는 이미 ‘{action}’에 쓰고 있습니다. 먼저 그쪽에서 제거하세요.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>모두 초기화(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>학습</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>열기, 깃발 꽂기, 주변 열기</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>첫 게임</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>진도 초기화…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>복습할 건 없지만 연습할 수 있습니다.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>레슨에서 배운 것을 복습합니다.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>연습</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>내 게임에서 나온 문제 %Ln개.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>게임에서 놓친 것이 여기서 문제가 됩니다.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>내 실수</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>진도를 초기화할까요?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>레슨 진도, 풀이 기록, 실력 점수가 영구히 지워집니다. 게임과 기록 순위는 남습니다.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>다음 레슨입니다. {done}/{total} 완료.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>여기서 시작하세요. 레슨은 약 1분입니다.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>내 실력: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>고급 게임에서 숫자 하나로는 안 풀리는 100곳 중 대략 이만큼을 풀 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>패턴 %Ln개를 복습할 때입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>정답률 {share}</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>보통 {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>{done}/{total} 완료</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>반반</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>가장 낮은 확률</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>안전한 칸 없음</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>내 게임에서</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>숫자 두 개</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>늘어선 숫자</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>깃발 뒤의 패턴</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>연쇄</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>마지막 지뢰</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>찍어야 할 때</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>다시 풀기</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>백업에서 복원했습니다. 최근 풀이 기록은 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>백업이 없어 처음부터 시작합니다.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>학습 진도가 손상되었습니다</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{total}개 중 {right}개 정답</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>{total}개 중 {right}개 도움 없이 정답</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>레슨 완료</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>문제 더 풀기</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>원리</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>숫자에 닿은 닫힌 칸이 그 숫자만큼뿐이면 모두 지뢰입니다. 깃발이 있는 칸도 닫힌 칸으로 셉니다.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>숫자의 지뢰를 모두 찾았다면 닿아 있는 다른 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>한쪽 1은 닫힌 두 칸에만, 옆의 1은 그 두 칸과 셋째 칸에 닿습니다. 지뢰는 겹치는 두 칸에 있으니 셋째 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>1-1처럼 둘째 1의 지뢰는 겹치는 칸에 있습니다. 나머지 칸은 몇 개든 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>1과 2가 겹치는 칸에는 지뢰가 많아야 하나입니다. 2에 닿은 다른 닫힌 칸은 하나뿐이니 둘째 지뢰는 거기 있습니다.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>1 때문에 겹치는 칸에는 지뢰가 많아야 하나입니다. 큰 숫자에 나머지 칸이 다 필요하면 모두 지뢰입니다.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>벽에서는 2 너머의 칸이 지뢰입니다. 2의 다른 지뢰에는 1도 닿으니 1 너머의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>큰 숫자에는 자기만의 칸 전부와 1과 겹치는 칸 하나가 필요합니다. 그래서 1 너머의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>양쪽에서 본 1-2입니다. 지뢰는 양쪽 1 앞에 있고 2 앞의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>양 끝이 1-2입니다. 지뢰는 가운데 2 앞에 하나씩 있고 1 앞의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>1의 하나뿐인 지뢰가 양쪽 2에 모두 필요하니 지뢰는 1 앞에 있습니다. 2 앞의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>각 숫자에서 아는 지뢰를 빼고 다시 보세요. 깃발에 하나씩 닿은 2-2는 사실 1-1입니다.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>깃발 하나에 닿은 3에는 지뢰가 두 개만 더 필요합니다. 1 옆에서는 1-2가 됩니다.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>긴 패턴도 깃발 뒤에 숨습니다. 2-3-2에서 아는 지뢰를 하나씩 빼면 1-2-1이 남습니다.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>벽의 구멍에 1이 있습니다. 뒤에 있는 1의 지뢰는 구멍의 왼쪽이나 오른쪽입니다. 두 1 모두 그 지뢰에 닿으니 앞쪽 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>1과 1 사이에 닫힌 칸 한 쌍이 있습니다. 한쪽 1은 다른 닫힌 칸에 닿지 않으니 둘의 지뢰는 그 쌍에 있고 나머지는 안전합니다.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>1과 1이 세 칸을 공유합니다. 한쪽 1은 다른 닫힌 칸에 닿지 않으니 둘의 지뢰는 그 세 칸에 있고 나머지는 안전합니다.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>모서리에서 각 1은 3에 지뢰를 많아야 하나 줄 수 있습니다. 셋째는 모서리에 있고 1 너머의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>찍기에도 더 나은 선택이 있습니다. 닫힌 칸이 많은 1 주변이 닫힌 칸이 적은 2 주변보다 유리합니다.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>한 칸 더 깊은 구멍입니다. 안쪽 1은 뒤의 1과 지뢰를 공유하니 나머지 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>2와 1이 세 칸을 공유합니다. 2에만 닿은 칸은 하나라 그 칸과 1의 지뢰가 필요합니다. 1에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>3과 2가 세 칸을 공유합니다. 3에만 닿은 칸은 하나라 그 칸과 2의 두 지뢰가 필요합니다. 2에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>4와 2가 세 칸을 공유합니다. 4에만 닿은 칸은 둘이라 그 둘과 2의 두 지뢰가 필요합니다. 2에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>구멍의 2는 양옆을 1과 공유합니다. 2에만 닿은 칸은 하나라 그 칸과 1의 지뢰가 필요합니다. 1에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>모서리에서 바깥쪽 2의 지뢰가 하나씩은 꼭 가운데 2에 닿습니다. 그러면 두 개이니 모서리는 안전합니다.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>2는 두 쌍에 닿고, 1이 각 쌍의 지뢰를 하나로 제한합니다. 각 쌍에 딱 하나씩이니 1의 다른 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>지뢰가 딱 하나인 쌍은 깃발처럼 셉니다. 가까운 숫자에서 빼면 더 쉬운 패턴이 남습니다.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>한 숫자로 알아낸 것이 다음 숫자의 실마리가 됩니다. 칸이 남는 숫자가 나올 때까지 따라가세요.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>막바지에는 남은 지뢰 수를 보세요. 전부 숫자 주변에 있어야 한다면 숫자에 닿지 않은 칸은 다 안전합니다.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>숫자만 보면 지뢰 수가 다른 두 배치가 가능할 때도 있습니다. 남은 지뢰 수를 보면 어느 쪽인지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>두 칸 중 하나가 지뢰인데 어느 칸도 답을 알려 줄 수 없습니다. 기다려도 소용없으니 바로 찍으세요.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>보조(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>여분 목숨 없음</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>전적(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>학습(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>보드(&amp;B)</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>규칙(&amp;L)</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>열기 및 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>시스템 설정 사용</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>칸 열기</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>추측</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>깃발 꽂기</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>깃발 뽑기</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>찍어야 함: 100 미만은 모두 안전</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>지뢰 확률(%)</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>닫힌 칸마다 지뢰 확률이 표시됩니다. 초록색 0은 안전한 칸, 짙은 빨간색 100은 지뢰입니다. 그 사이에서는 색이 짙을수록 위험합니다. ~ 표시는 추정치입니다.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} 패턴</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>숨은 {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>구멍({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>삼각형({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>{name} 모서리</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>딱 맞는 칸 수</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>다 찬 숫자</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>연쇄</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>지뢰 세기</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>조합</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>깃발의 값</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>추측</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>숫자끼리 서로 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>숫자가 지뢰 수와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>있을 수 없는 국면입니다</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>국면</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>국면: 지뢰 위치를 모릅니다</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>여기서는 칸을 열 수 없습니다</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>깃발을 꽂고 지뢰 확률과 힌트를 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>기록 도전</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>키</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>마우스</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>숫자를 클릭하면 주변 칸 열기(&amp;C)</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>깃발을 오른쪽 클릭하면 물음표로 바꾸기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>다른 창으로 전환하면 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>게임 내역과 시간 보관(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>애니메이션 표시(&amp;A)</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>숫자를 클릭하면 지뢰에 깃발 꽂기(기록 순위 별도)(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>완료된 숫자 흐리게 표시(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>클릭한 숫자와 깃발 수가 다르면 경고음 내기(&amp;B)</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>게임이 끝난 뒤</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>결과에 3BV, 속도, 효율 표시(&amp;3)</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>패배 후 보드를 클릭하면 다음 게임 시작(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>이길 때마다 파일로 저장(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>왼쪽과 오른쪽 버튼 바꾸기(&amp;W)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>픽셀 단위 칸 크기(&amp;S):</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>변경(&amp;H)…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>폴더(&amp;O):</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>이긴 게임을 저장할 폴더</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>그곳의 깃발은 틀렸습니다.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>증명되지 않은 깃발은 세지 않습니다.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>테두리: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>점무늬: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>줄무늬: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>이 경우 지뢰: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>이 경우 안전: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>위험: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>안전: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>표시: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>줄무늬 묶음, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>점선 틀 안: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>{top}행부터 {bottom}행, {left}열부터 {right}열</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>{row}행 {column}열</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>외 %Ln칸</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>{step}/{steps}단계</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>살펴볼 곳</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>답 보기</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>빈칸 주변에는 지뢰가 없습니다.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>그러면 안전</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>그러면 지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>안전</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>모두 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>{count}개 이상</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>{count}개 이하</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>테두리 친 숫자는 저마다 닫힌 칸 수가 지뢰 수와 딱 맞습니다.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>테두리 친 숫자는 각각 라벨이 붙은 묶음 하나의 지뢰 수를 알려 줍니다.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>그래서 ‘!’ 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>그래서 ‘!’ 칸은 모두 지뢰입니다.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>그래서 체크된 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>그래서 체크된 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>지뢰라면</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>안전하다면</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>이 칸이 지뢰라고 가정하고 어떻게 되는지 봅시다.</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>이 칸이 안전하다고 가정하고 어떻게 되는지 봅시다.</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>그러면 보드에 지뢰가 너무 많아집니다.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>그러면 보드에 지뢰가 모자랍니다.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>그러면 이 {number}의 지뢰가 너무 많아집니다.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>그러면 이 {number}의 지뢰가 모자랍니다.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>가정이 성립하지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>이 {number}에는 이미 지뢰 %Ln개가 닿아 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>이 {number}에 닿은 닫힌 칸은 %Ln개뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>이 {number}에는 지뢰가 %Ln개 더 필요하고 남은 칸도 %Ln개뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>이 {number}에는 지뢰가 %Ln개 더 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>이 {number}에는 지뢰가 %Ln개 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>이 {number}에는 %Ln개가 더 필요하고 점무늬 칸에 {taken}개가 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>이 {number}에는 %Ln개가 더 필요하고 점무늬 칸의 지뢰는 {taken}개 이하입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>이 {number}에는 %Ln개가 더 필요하고 점무늬 칸의 지뢰는 {taken}개 이상입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>보드의 지뢰를 이미 모두 찾았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>보드 전체에 지뢰가 %Ln개 남았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>지뢰가 %Ln개 남았고 점무늬 칸에 {taken}개가 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>지뢰가 %Ln개 남았고 그중 점무늬 칸에 있는 것은 {taken}개 이하입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>지뢰가 %Ln개 남았고 그중 {taken}개 이상이 점무늬 칸에 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>그래서 줄무늬 칸의 지뢰는 딱 {count}개입니다.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>그래서 줄무늬 칸의 지뢰는 {count}개 이하입니다.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>다른 칸에는 {others}개만 들어가니 줄무늬 칸에 {count}개 이상 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>점선 틀의 지뢰는 %Ln개이고 그중 {inside}개가 이 {number}에 닿습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>점선 틀의 지뢰는 %Ln개 이상이고 그중 {inside}개만 이 {number}에 닿을 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>점선 틀의 지뢰는 %Ln개 이하이고 그중 {inside}개는 이 {number}에 닿아야 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>그래서 줄무늬 칸의 지뢰는 {count}개 이상입니다.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>그러면 줄무늬 칸은 지뢰가 됩니다.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>그러면 줄무늬 칸은 모두 지뢰가 됩니다.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>그러면 줄무늬 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>그러면 줄무늬 칸은 모두 안전합니다.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>문제 만드는 중…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>깃발로 답하세요</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>체크된 칸 말고 다른 안전한 칸을 찾으세요.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>숫자로 보아 확실히 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>반반 찾기</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>가장 유리한 칸 찾기</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>확실한 곳은?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>안전한 칸 찾기</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>지뢰 찾기</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>안전한 칸이 없습니다. 어떤 숫자로도 가릴 수 없는 칸 하나를 여세요.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>안전한 칸이 없습니다. 지뢰 확률이 가장 낮은 칸을 여세요.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>숫자로 보아 확실히 안전한 칸을 여세요. 운으로 맞히면 오답입니다.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>숫자로 보아 확실히 지뢰인 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>숫자로 보아 확실히 안전한 칸을 열거나 확실한 지뢰에 깃발을 꽂으세요. 운으로 맞히면 오답입니다.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>내 {board} 게임에서</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>여기서 찍었지만 숫자로 알 수 있는 안전한 칸이 있었습니다.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>여기서 숫자로 알 수 있는 지뢰를 열었습니다.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>여기서 잘못 꽂은 깃발을 믿었습니다. 그 깃발은 뽑았습니다.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>여기서 {time} 동안 고민했습니다. 이번엔 더 빨리 보일까요?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>정답</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>도움받아 정답</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>아쉽네요</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>안전한 칸이 있었습니다.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>맞지만 확실한 지뢰가 있습니다. 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>숫자를 보면 그 칸은 확실히 안전합니다.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>숫자를 보면 그 칸은 확실히 지뢰입니다.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>그 칸의 지뢰 확률은 {chance}였습니다.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>테두리 친 칸은 확률이 같고, 앞으로 어느 칸을 열어도 가릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>닫힌 칸마다 지뢰 확률이 보입니다. 가장 낮은 칸에 테두리가 있습니다.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>확실한 칸이 없습니다. 닫힌 칸마다 지뢰 확률이 보입니다.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>그 게임은 내역에 없습니다</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>예(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>아니요(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>다시 경주</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>경주는 무승부입니다</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>3BV %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>{gap} 차이로 이겼습니다</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>리플레이가 {gap} 차이로 이겼습니다</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>나</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>순위 제외: 시드 지정</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>순위 제외: 보드 코드 사용</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>순위 제외: 처음부터 다시 시작함</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>순위 제외: 같은 보드를 두 번 플레이</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>순위 제외: 불러온 게임</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>순위 제외: 실행 취소 사용</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>순위 제외: 지뢰를 보거나 공유함</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>순위 제외: 힌트 사용</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>순위 제외: 확률 표시</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>순위 제외: 자동 플레이 사용</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>순위 제외: 마지막 수를 저장하지 못함</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>피할 수 없는 찍기</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>찍을 수밖에 없었고 운이 없었습니다.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>안전한 칸 놓침</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>숫자로 안전한 칸을 알 수 있는데 찍었습니다.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>아는 지뢰를 엶</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>연 칸은 숫자로 알 수 있는 지뢰였습니다.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>숫자의 주변을 열었는데 깃발 하나가 틀렸습니다.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>카드 합계</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>깃발 집계</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>원인</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>시드</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>보정 시간</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>평점</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>밟은 카드</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* 이 보드는 클릭 수가 너무 적어 3BV {least} 이상을 요구하는 랭킹에 들 수 없습니다.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>이 시드를 입력하면 누구나 같은 보드를 받습니다.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>삭제 취소</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>전적</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>새 게임을 보관하지 않고 있습니다. 설정에서 게임 내역을 켜세요.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>기록 순위(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>성장(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>게임 목록(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>분석할 게임이 %Ln개 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>이어 하기(&amp;O)</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>게임을 플레이하면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>리플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>다시 도전(&amp;R)</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>모든 게임</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>열 기준 정렬(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>CSV로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>이어 하면 순위에 반영됩니다. 리플레이를 보거나 다시 도전하면 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>{name} 파일로 내보냈습니다</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>{name}에 내보냈습니다. %Ln개는 아직 분석 전입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>게임 %Ln개를 삭제했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>게임 %Ln개를 복원했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>이 조건에 맞는 게임이 없습니다.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine을 끝내기 전까지는 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>그 게임은 이미 demine 창에 열려 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>내역에서 게임 %Ln개를 삭제하시겠습니까?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>게임 내역 내보내기</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 파일</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>기록 순위</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>보정 시간은 시간 × (2 − 평점)이며 짧을수록 좋습니다. 평점은 1에서 시작해 추측, 카드 밟기, 쉬운 옵션에 따라 낮아집니다.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>이름 변경(&amp;N)</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>정렬</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>표 비우기(&amp;C)…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>3BV별 최고</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>이 보드에서 힌트나 실행 취소 없이 승리하면 여기에 기록이 표시됩니다.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>가져온 게임도 보려면 ‘여기서 한 게임’ 필터를 바꾸세요.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>내역에서 ‘{table}’ 게임 %Ln개를 삭제하시겠습니까?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>이긴 게임의 그래프</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>그때까지의 최고</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>이 수치가 있는 승리마다 여기에 점이 찍힙니다.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: {first}에서 {last}까지</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>왼쪽과 오른쪽 키로 고르고 Enter로 리플레이를 엽니다.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>게임에 지면 원인이 여기에 집계됩니다.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>패턴을 쓰는 데 걸리는 시간입니다. 골라서 연습하세요.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>이 게임들에서는 아직 패턴을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>패턴을 놓친 횟수입니다. 골라서 연습하세요.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>이 게임들에는 놓친 패턴이 없습니다.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>성장</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>‘피할 수 없는 찍기’ 외의 패배는 막을 수 있었습니다. 원인을 골라 복기하세요.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>이 보드에서 힌트나 실행 취소 없이 플레이하면 여기에 실력 변화가 그려집니다.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>가져온 게임은 내 이름일 때만 여기에 반영됩니다.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>그래프의 수치</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>이긴 게임과 추세</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>{all}개 중 {shown}개 표시</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>점을 클릭하면 그 게임을 봅니다.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>진 이유</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>느린 곳</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>놓치는 곳</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>오늘 한 게임 중 이긴 수입니다.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>최근 승리의 절반은 이보다 빨랐고 절반은 느렸습니다.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>3BV/s 중앙값</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>효율 중앙값</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>demine에서 최근 연속으로 이긴 수입니다.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>최고: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>최근 %Ln게임을 그 전의 같은 수만큼과 비교합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>%Ln게임을 하면 여기에 변화가 표시됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>변화 없음</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} {amount} 향상</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} {amount} 하락</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>현재 연승</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>가져온 게임, 도움받은 게임, 이른 재시작은 승률에서 빠집니다. 이른 재시작은 보드의 {share} 미만을 풀고 그만두거나 {time} 안에 진 게임입니다.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{games}전 {wins}승</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>기간</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>여기서 한 게임 또는 가져온 게임</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>모든 보드</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>깃발 무관</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>최근 %Ln일</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>최근 %Ln게임</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>깃발 사용</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>여기서 한 게임</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>내 모든 게임</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>가져온 게임</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>모든 플레이어</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>목록의 끝입니다</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>복기 중…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>이 수까지는 복기하지 못했습니다</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>{total}수 중 {number}수째</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>{time} 만에 승리</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>순위 제외 게임이라 기록 순위에는 오르지 않습니다.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>자동 플레이 패배</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>자동 플레이 승리</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>깃발 아래에 카드가 없었습니다</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>지뢰를 밟았습니다</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>21을 넘었습니다</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>카드를 열었습니다</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>카드가 없는 칸의 깃발로 추측하면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>이 규칙에서는 어떤 카드든 밟으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>밟은 카드의 합은 {points}입니다.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>점수와 상관없이 끝납니다. 가운데 클릭이나 {key} 키로 추측하면 카드를 밟아도 계속됩니다.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>이 보드에서 첫 승리! 이제 이 기록에 도전해 보세요.</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>최고 기록과 같습니다.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>최고 기록 경신! 이전보다 {gap} 빠릅니다.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2위: 최고 기록과 {gap} 차이입니다.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3위: 최고 기록과 {gap} 차이입니다.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}위: 최고 기록과 {gap} 차이입니다.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>최고 기록과 {gap} 차이입니다.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>이 보드에서 첫 승리! 평점은 {rating}입니다.</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>시간과 평점을 종합해 최고 기록! 평점은 {rating}입니다.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>시간과 평점을 종합해 {place}위입니다. 평점은 {rating}입니다.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>평점은 {rating}입니다.</translation>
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
        <translation>효율 {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>목숨을 잃었습니다: %Ln개 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>등급: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>피할 수 없는 찍기: {count}번</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>피할 수 없는 찍기: {count}번 이상</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>공정 규칙 해 보기</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>공정 규칙이었다면 이번 찍기는 안전했습니다.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>입문</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>초급</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>하프 덱</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>풀 덱</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>더블 덱</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>밟기 허용 안 함</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>추측할 때만 밟기 허용</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>밟기 항상 허용</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>어떤 카드든 밟으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>밟은 카드는 모두 점수에 더해지고, 21을 넘으면 패배합니다.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>공정</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>자동 깃발</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, 카드 %Ln장</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>카드를 열면 게임이 끝납니다. 애매하면 ‘추측’을 쓰세요. 21까지는 점수만 늘어납니다.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>모든 논리</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>기초 논리</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>패턴 논리</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>심화 논리</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>지옥 논리</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, 지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>여분 목숨 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>한 칸만 안전</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>시드는 0부터 {most}까지의 정수입니다.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>7 또는 7@3,3 같은 시드를 입력하거나 보드 코드 전체를 붙여넣으세요.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>이 시드는 보드 밖의 칸에서 시작합니다. 먼저 더 큰 보드를 선택하세요.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>보드 코드의 끝부분이 없습니다. 전체를 복사해 다시 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>보드 코드의 일부가 바뀌었습니다. 원래 있던 곳에서 다시 복사하세요.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>이 보드 코드를 쓰려면 더 새로운 버전의 demine이 필요합니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>시드</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>시드나 보드 코드를 보내면 상대도 같은 보드를 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>현재 게임</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>이전 게임</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>시드 또는 보드 코드로 시작</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>보드 코드에는 크기와 규칙이 들어 있습니다. 시드는 ‘{rules}’ 설정으로 플레이합니다.</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>이 보드에는 시드가 없습니다</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>먼저 칸을 하나 여세요</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>지뢰 위치가 드러나므로, 표시하면 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>보드 코드</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>순위에 반영되는 동안 숨김</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>자동 플레이</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>클릭하거나 아무 키나 누르면 멈춥니다.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>확률 계산 중…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>블랙잭에는 확률 표시가 없습니다</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>카드 조합이 너무 많아 셀 수 없습니다. 힌트를 써 보세요.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>찍기 없는 보드 만드는 중…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>찍기 없는 보드를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>다른 칸에서 시작하거나 지뢰를 줄이세요.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>일반 보드로 플레이</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>이 등급의 보드를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>이 칸에서 시작할 때 가장 가까운 등급은 ‘{grade}’입니다.</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>그 등급으로 하기</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>왼쪽 위: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>위: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>오른쪽 위: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>왼쪽: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>오른쪽: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>왼쪽 아래: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>아래: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>오른쪽 아래: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{column}열까지 {state}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>{row}행: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>안전한 칸 %Ln개 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln초</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>주변에 열 칸이 남은 숫자가 없습니다</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} 키는 주변 칸을 읽고, {number} 키는 다음 미완료 숫자로 이동하며, {status} 키는 메시지와 카운터를 읽습니다.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Tab 키로 이동할 수 있는 버튼: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>위험도가 가장 낮은 칸: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>지뢰 확률 켜짐. 칸마다 위험도를 읽어 주며, {key} 키는 가장 낮은 칸을 읽습니다.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>지뢰 확률 꺼짐</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>새 게임: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>한 수 취소됨</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>한 수 다시 실행됨</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln칸에 깃발 꽂음</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>주변 깃발이 이 숫자와 맞지 않습니다</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>게임 재개됨</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln칸 열림</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>깃발 모드 켜짐</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>깃발 모드 꺼짐</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>깃발 %Ln개 초과</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>카드 %Ln장 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>지뢰 %Ln개 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>점수: {points}, 한도 {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>목숨 %Ln개 남음</numerusform>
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
        <translation>일시 정지 중 숨겨짐</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>시작 칸</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>깃발</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>{value}점 깃발</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, 추측 성공</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>확정된 카드 {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>카드 {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>카드 {truth}, {value}점으로 잘못 표시함</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, 힌트로 표시됨</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, 앞 단계에서 사용됨</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, 줄무늬</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, 점무늬</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, 최선의 선택</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, 이 경우 안전</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, 이 경우 지뢰</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, 여기에 두세요</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, 정답</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, 오답</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, 위험도 약 {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, 위험도 {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>밟은 지뢰</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>게임을 끝낸 지뢰</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>밟은 카드 {value}</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>게임을 끝낸 카드 {value}</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>잘못 꽂은 깃발, 여기서 추측해 게임이 끝남</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, 확실히 안전함</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, 확실히 위험함</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, 완료</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, 밑에 {mine} 있음</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, {row}행, {column}열</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>다음 게임부터 적용</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>힌트를 쓰면 순위에서 제외됩니다</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>필요 {clue} · 현재 {claimed} · {rest} 초과</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>필요 {clue} · 현재 {claimed} · {rest} 부족</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>깃발 모드</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>안전한 시작 칸이 없는 보드입니다</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>처음 여는 칸에 지뢰가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>보드를 클릭하거나 {key} 키를 눌러 계속하세요.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>이번 승리와 앞으로의 승리에 이 이름이 붙어 기록 순위에 표시됩니다.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>{key} 키를 길게 눌러 지뢰 엿보기</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>순위에서 제외되는 기능이라 짧게 누르면 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>같은 보드</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>이름 입력</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>전적</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>게임 선택</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>승리해도 오늘은 연속 기록에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>승리해도 기록 순위에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>계속하려면 {key} 키를 다시 누르세요.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>게임이 순위에서 제외됩니다</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>클래식</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>아무 칸이나 클릭해 여세요. 첫 칸은 항상 안전합니다.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>아무 칸이나 탭해 여세요. 첫 칸은 항상 안전합니다.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>방향키로 이동하고 {reveal} 키로 칸을 여세요. 첫 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>숫자는 주변 여덟 칸에 있는 지뢰의 개수입니다.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>지뢰에는 오른쪽 클릭으로 깃발을 꽂으세요. 나머지를 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>지뢰는 길게 눌러 깃발을 꽂으세요. 나머지를 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>지뢰에는 {flag} 키로 깃발을 꽂으세요. 나머지를 모두 열면 승리합니다.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>깃발을 다 꽂은 숫자를 클릭하면 주변 칸이 열립니다.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>깃발을 다 꽂은 숫자를 탭하면 주변 칸이 열립니다.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>깃발을 다 꽂은 숫자에서 {reveal} 키를 누르면 주변 칸이 열립니다.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>카드를 오른쪽 클릭해 그 값의 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>카드를 길게 눌러 그 값의 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>{first}~{last} 키를 눌러 카드에 그 값의 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>확실하지 않은 칸은 가운데 클릭으로 추측하세요.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>확실하지 않은 칸은 길게 누르고 ‘추측’을 선택하세요.</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>확실하지 않은 칸은 {guess} 키로 추측하세요.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>깃발 모드가 켜져 있어 칸을 여는 대신 깃발을 꽂습니다.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>이 보드는 표시된 칸에서 시작합니다.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>{value}점 카드: 깃발을 꽂았거나 열린 것은 {claimed}장이지만 덱에는 {total}장뿐입니다</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>{value}점 카드: 깃발을 꽂았거나 열린 것은 {total}장 중 {claimed}장</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>깃발 집계</translation>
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
        <translation>{number}초</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>첫 수</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>숫자로 확인되는 올바른 깃발</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>숫자로 알 수 있는 안전한 칸</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>숫자로 알 수 있는 카드였습니다</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>숫자로 알 수 있었던 지뢰</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>운 좋게 맞힌 깃발</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>숫자로 보아 잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>안전한 칸을 두고 찍기</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>안전한 칸을 두고 {chance} 위험 감수</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>규칙이 지켜 준 찍기</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>찍은 수</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>찍어야 했던 수</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>맞았지만 증명은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>맞았지만 지뢰 확률은 {chance}에 불과했습니다.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>틀렸지만 증명은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>지뢰 확률은 {chance}였지만 이 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>어떤 숫자로도 가릴 수 없는 반반이었습니다.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>확실히 안전한 칸이 없어 찍을 수밖에 없었습니다.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>지뢰 확률은 {chance}였습니다. 표시된 칸은 {best}였습니다.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>지뢰 확률은 {chance}였습니다. 더 안전한 칸은 없었습니다.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>점무늬 깃발들은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>점무늬 깃발은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>증명: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>첫 수였으니 알 방법이 없었습니다.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>숫자로 여기가 카드임을 알 수 있었습니다.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>숫자를 보면 여기가 지뢰임을 알 수 있었습니다.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>숫자로 깃발이 틀렸음을 알 수 있었습니다.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>그 숫자 옆에 잘못 꽂은 깃발이 있었습니다.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>이 수의 증명도, 안전한 칸도 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>증명을 찾지 못했습니다. 체크된 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>그 숫자 옆 깃발의 증명을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>증명되지 않은 깃발이 있어 지뢰 확률은 {chance}였습니다. 체크된 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>그 숫자 옆에 증명되지 않은 깃발이 있어 지뢰 확률은 {chance}였습니다.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>지뢰 확률은 {chance}였습니다. 체크된 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>지뢰 확률은 {chance}였습니다. 안전한 칸이 따로 있었습니다.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>엿보기나 실행 취소로 이 지뢰가 고정되었습니다.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>지뢰 확률은 {chance}였습니다. 안전한 칸은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>찍어야 했고, 더 안전한 칸도 없었습니다. 지뢰 확률은 {chance}였습니다.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>찍어야 했습니다. 지뢰 확률은 이 칸이 {chance}, 가장 안전한 칸이 {best}였습니다.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>위험</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>약 {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>서로 모순되는 깃발</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>확실했던 수</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>피할 수 없었던 찍기</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>안전한 칸이 있을 때 찍은 수</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>숫자로 알 수 있던 지뢰를 연 수</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>운으로 맞힌 깃발</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>첫 수 등 판정이 없는 수</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>복기하지 않은 수</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>안전한 칸을 찾지 못했을 때의 찍기</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>숫자로 알 수 있는데 연 카드</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>지뢰밭</translation>
    </message>
</context>
</TS>
