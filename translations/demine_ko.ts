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
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>찍기</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>카드를 밟았을 때</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>지뢰가 무작위로 놓여서 찍어야 할 때도 있습니다.</translation>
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
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>카운터 읽어 주기</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>게임 선택(&amp;M)</translation>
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
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>기록 순위(&amp;B)</translation>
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
        <source>Go to the start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>이 게임의 통계</translation>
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
        <source>S&amp;tatistics</source>
        <translation>통계(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>게임 내역(&amp;H)</translation>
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
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>여기부터 플레이</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>리플레이 닫기</translation>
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
        <source>No &amp;Guessing</source>
        <translation>찍기 없음(&amp;G)</translation>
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
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>카드 밟기(&amp;I):</translation>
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
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Simon Tatham의 Mines에서만 쓸 수 있는 시드입니다. 그곳에서 게임 ID를 복사해 오세요.</translation>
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
        <source>Only one file can be opened at a time.</source>
        <translation>파일은 한 번에 하나만 열 수 있습니다.</translation>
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
        <source>Spare Lives</source>
        <translation>여분 목숨</translation>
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
        <source>No Guessing</source>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>일반 보드에서는 찍어야 할 때도 있습니다. ‘찍기 없음’을 선택하면 모든 보드를 숫자만 보고 풀 수 있습니다. 기록 순위는 따로 매깁니다.</translation>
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
        <source>Take this flag off first</source>
        <translation>먼저 이 깃발을 뽑으세요</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>처음 여는 칸은 항상 안전합니다.</translation>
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
        <source>This flag is on a safe square</source>
        <translation>이 깃발은 안전한 칸에 있습니다</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>이 칸은 안전합니다</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>이 칸은 지뢰입니다</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>이 깃발의 올바른 값은 {value}입니다</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>이 카드는 {value}점입니다</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>깃발의 값이 틀렸습니다</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>이 칸은 카드입니다</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>깃발의 값을 바꾸세요.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>깃발을 뽑으세요.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>체크된 칸을 여세요.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>표시된 카드에 그 값의 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>표시된 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>빈칸에 닿은 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>테두리 친 {number} 주변은 이미 아는 카드만으로 합이 맞습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>테두리 친 {number}에 이미 지뢰 %Ln개가 닿아 있어 나머지 칸은 안전합니다.</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>테두리 친 {number}에 지뢰가 %Ln개 더 필요한데, 남은 칸도 그만큼뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>테두리 친 {number}에 닿은 닫힌 칸은 %Ln개뿐이므로 그곳이 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>가까운 {number} 쪽은 먼 {other} 쪽과 지뢰를 %Ln개만 더 공유할 수 있어, 나머지 칸은 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>가까운 {number} 쪽은 먼 {other} 쪽과 지뢰를 %Ln개만 공유할 수 있어, 나머지 칸은 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>먼 {other} 쪽은 가까운 {number} 쪽과 지뢰 %Ln개를 더 공유해야 하므로, 체크된 칸에는 지뢰가 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>먼 {other} 쪽은 가까운 {number} 쪽과 지뢰 %Ln개를 공유해야 하므로, 체크된 칸에는 지뢰가 없습니다.</numerusform>
        </translation>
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
        <source>No &amp;Guessing</source>
        <translation>찍기 없음(&amp;G)</translation>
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
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>보드(&amp;B)</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>규칙(&amp;L)</translation>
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
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translation>시간</translation>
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
        <translation>효율</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>진행 중</translation>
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
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>깃발 없이 이 보드를 푸는 데 필요한 최소 클릭 수입니다.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>속도, 즉 1초당 해결한 3BV입니다.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>클릭 한 번당 해결한 3BV입니다.</translation>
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
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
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
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>게임 내역(&amp;H)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>게임 내역</translation>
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
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>열 기준 정렬(&amp;B)</translation>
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
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>힌트나 실행 취소 없이 이 게임에서 승리하면 여기에 기록이 표시됩니다.</translation>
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
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>표 비우기(&amp;C)…</translation>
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
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}: {first}에서 {last}까지</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>시간과 승률 그래프</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>힌트나 실행 취소 없이 이 게임을 플레이하면 여기에 실력 변화가 그려집니다.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>플레이 횟수</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>승리 횟수</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>순위 제외 승리</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>현재 연승</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>최다 연승</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{games}전 {wins}승</translation>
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
        <source>3BV solved</source>
        <translation>해결한 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>진행한 수</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>주변 열기는 숫자 주변의 칸을 여는 동작입니다. 3BV는 깃발 없이 보드를 푸는 최소 클릭 수이고, 효율은 클릭 한 번당 해결한 3BV입니다. 빈 영역은 빈칸이 이어진 곳이고, 섬은 빈 영역에 닿지 않은 숫자의 무리입니다.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>왼쪽 클릭</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>빈 영역</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>섬</translation>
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
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>카드를 열면 게임이 끝납니다. 추측하다 밟으면 21까지는 점수만 늘어납니다.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>밟은 카드는 모두 점수에 더해지고, 21을 넘으면 패배합니다.</translation>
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
        <source>{state}, the best guess</source>
        <translation>{state}, 최선의 선택</translation>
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
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>안전한 칸을 두고 {chance} 위험 감수</translation>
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
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>맞았지만 지뢰 확률은 {chance}에 불과했습니다.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>지뢰 확률은 {chance}였지만 이 칸은 안전했습니다.</translation>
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
        <source>It was your first move, so you could not have known.</source>
        <translation>첫 수였으니 알 방법이 없었습니다.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>숫자를 보면 여기가 지뢰임을 알 수 있었습니다.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>그 숫자 옆에 잘못 꽂은 깃발이 있었습니다.</translation>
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
        <source>Guesses with no safe square</source>
        <translation>안전한 칸이 없을 때 찍은 수</translation>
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
        <source>Moves not reviewed</source>
        <translation>복기하지 않은 수</translation>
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
