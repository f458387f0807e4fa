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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>클래식, 목숨, 블랙잭 규칙으로 즐기는 지뢰 찾기입니다.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>행의 처음으로</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>행의 끝으로</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>한 페이지 위로</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>한 페이지 아래로</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>열기(숫자에서는 주변 열기)</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발 꽂기</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>{value}점 깃발 꽂기</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>주변이 덜 열린 다음 숫자</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>주변이 덜 열린 이전 숫자</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>주변 칸 읽어 주기</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>상태 읽어 주기</translation>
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
        <translation>이 판 다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>이전 게임으로 돌아가기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>시드(&amp;D)…</translation>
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
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>지뢰 확률(&amp;O)</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>지뢰 확률(블랙잭 제외)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>자동 플레이(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>엿보기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>깃발 모드(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>마우스 오버 힌트(&amp;M)</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>깃발 집계(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>리플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>순위표(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>통계(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>게임 내역(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>빠른 저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>빠른 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>판 붙여넣기(&amp;P)</translation>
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
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>시작 화면(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>demine 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Next move</source>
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
        <source>Start of the replay</source>
        <translation>리플레이 처음으로</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>리플레이 끝으로</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>게임 지표</translation>
    </message>
    <message>
        <source>Play From Here</source>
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
        <source>No &amp;guessing</source>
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
        <source>&amp;Density:</source>
        <translation>밀도(&amp;D):</translation>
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
        <translation>카드 밟기(&amp;I):</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>이 크기에서는 지뢰가 최대 %Ln개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>판에는 칸이 두 개 이상 필요합니다.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>끝난 게임입니다. 기존 저장 내용은 유지됩니다.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>저장 안 됨</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>게임 저장됨</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>저장된 게임이 없습니다</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>게임 열기</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>게임, 리플레이, 판</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>파일에는 지뢰의 위치가 담겨 있습니다. 파일로 저장하지 않아도 게임은 유지됩니다.</translation>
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
        <translation>MBF 판</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>텍스트 형식 판</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>{name} 열기 실패</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>진행하던 게임이 없습니다</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>demine 게임 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>더 새로운 버전의 demine에서 저장한 파일입니다.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>{fact}번째 줄에서 잘렸거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>손상되었습니다. ‘{fact}’ 항목이 없거나 잘못되었습니다.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>너무 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>크기가 {fact} MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>조작 횟수가 {fact}회를 넘습니다.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>조작으로 바뀌는 칸이 {fact}개를 넘습니다.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <translation>demine에서는 ‘{fact}’ 파일로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>지원하는 형식의 게임, 리플레이, 판이 아닙니다.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>알 수 없는 버전의 {fact} 형식입니다.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>내용이 중간에 잘렸습니다.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>판 크기나 지뢰가 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>손상되었습니다. 조작 기록을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>demine에 없는 규칙으로 플레이한 게임입니다.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>{fact}번째 줄의 길이가 다른 줄과 다릅니다.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>{fact}번째 줄에 칸이 아닌 문자가 있습니다.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>{fact}번째 줄이 제목이나 번호인지, 칸인지 알 수 없습니다. 지우거나 고치세요.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>{fact}번째 줄의 공백이 칸인지 알 수 없습니다. 빈 칸은 점으로 쓰세요.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>수를 재생해도 기록된 결과가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>진행 상황만 있고 지뢰 위치가 없습니다. demine에서는 아직 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>이 시드는 Simon Tatham의 Mines에서만 쓸 수 있습니다. 대신 게임 ID를 사용하세요.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>{fact}번째 줄에서 두 번째 판이 시작됩니다. 하나씩 여세요.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>파일은 한 번에 하나만 열 수 있습니다.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>아직 지뢰가 배치되지 않았습니다.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>이 게임은 ‘{fact}’ 파일에 담을 수 없습니다.</translation>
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
        <source>Access to it is denied.</source>
        <translation>접근이 거부되었습니다.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>홈 폴더가 없습니다. 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>폴더가 가득 찼거나 읽기 전용입니다. 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>다른 프로그램이 {name} 파일을 사용 중입니다.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>새 버전에서 저장된 파일</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>{name} 파일은 사용하지 않고 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>따로 보관함: {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>시스템 메시지: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>저장할 수 없는 게임입니다</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>보존된 게임: {kept}개. 최근 게임은 없을 수 있습니다.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>보존된 게임: {kept}개. 손실된 게임: {lost}개.</translation>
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
        <source>Safe left</source>
        <translation>안전 칸</translation>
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
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>안전한 칸 모두 열기</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>칸을 클릭하면 열립니다. 첫 칸은 항상 안전합니다. 숫자는 주변 여덟 칸에 있는 지뢰의 수입니다. 지뢰만 남으면 승리합니다.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>지뢰에 깃발 꽂기</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>맨 위의 1 주변에는 닫힌 칸이 하나뿐이므로 그 칸이 지뢰입니다. 오른쪽 클릭하거나, 길게 누르거나, 깃발 모드에서 클릭해 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>주변 열기로 더 빠르게</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>숫자만큼 깃발을 꽂은 뒤 그 숫자를 클릭하면 나머지 주변 칸이 열립니다. 가운데 클릭, 양쪽 버튼 동시 클릭, Shift+클릭도 같습니다.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>지뢰를 밟으면 게임 종료</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>게임을 끝낸 지뢰는 둥글게, 잘못 꽂은 깃발은 빗금으로 표시됩니다. 주변 열기는 깃발을 그대로 믿으므로 깃발이 틀리면 지뢰가 터질 수 있습니다.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>여분 목숨</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>모든 클래식 판에서 쓸 수 있으며 게임 메뉴에서 선택합니다. 지뢰를 밟을 때마다 하나씩 줄고, 남은 목숨 없이 지뢰를 밟으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>밟은 지뢰는 계속 표시</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>주변 열기와 남은 지뢰 수에서 깃발과 똑같이 계산됩니다.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>지뢰는 카드</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>13장마다 1~9점 카드가 한 장씩, 10점 카드가 네 장 있습니다. 숫자는 주변 카드 값의 합입니다.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>값이 있는 깃발</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>오른쪽 클릭할 때마다 값이 올라가고, Shift를 함께 누르면 내려갑니다. 숫자 키로 바로 지정할 수도 있습니다. 값의 합이 숫자와 같으면 주변 열기를 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>가운데 버튼으로 추측하기</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>추측하면 안전한 칸은 열리고, 깃발과 값이 같은 카드는 확정됩니다. 둘 다 체크 표시가 붙습니다. 깃발을 꽂은 안전한 칸을 추측하면 패배합니다.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>21을 넘지 않기</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>그 외의 경우에 카드를 열면 밟은 것이 되어 그 값이 점수에 더해집니다. 밟아도 살아남을지는 게임 메뉴의 ‘카드 밟기’에서 정합니다(불가, 추측할 때만 허용, 항상 허용).</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>보조 기능을 쓰면 순위 제외</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>실행 취소, 힌트, 확률, 엿보기, 자동 플레이는 연습용 기능이라 사용하면 순위에서 제외됩니다. 다시 시작, 시드, 판 코드, 불러오기도 마찬가지입니다. 이때 파란 테두리와 함께 이유가 표시됩니다. 일시 정지는 순위에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>찍을 필요 없는 판</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>게임 메뉴에서 ‘찍기 없음’을 켜면 모든 판을 논리만으로 풀 수 있습니다. 이런 게임은 순위표가 따로 있습니다.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV와 효율</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV는 깃발 없이 판을 깨는 데 필요한 최소 클릭 수입니다. 따라서 초당 3BV로 서로 다른 판의 속도를 비교할 수 있습니다. 효율은 클릭 한 번당 3BV입니다.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>불운일까, 실수일까?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>기록 메뉴의 ‘복기’는 당시 알 수 있었던 정보로 한 수 한 수를 평가합니다. 슬라이더의 표시는 찍기와 실수입니다. ‘여기부터 플레이’로 어느 시점에서든 다시 도전할 수 있으며, 순위에서는 제외됩니다.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>블랙잭 평점</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>1에서 시작하며 추측, 점수, 밟은 카드, 더 너그러운 카드 밟기 설정, 마우스 오버 힌트, 깃발 집계에 따라 낮아집니다.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>여기서 시작하세요</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>첫 칸은 항상 안전합니다.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>먼저 이 깃발을 뽑으세요</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>확실한 칸이 없습니다</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>표시된 칸이 최선이며, 위험도는 {chance}입니다.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>확실한 칸을 못 찾았습니다</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>표시된 칸이 무난하며, 위험도는 약 {chance}입니다.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>표시된 칸이 가장 덜 위험해 보입니다.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>잘못 꽂은 깃발입니다</translation>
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
        <source>It touches an empty square.</source>
        <translation>빈칸과 맞닿아 있습니다.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>표시된 {clue} 주변은 밝혀진 카드만으로 이미 합이 맞습니다.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>표시된 {clue} 주변의 지뢰는 이미 모두 밝혀졌습니다.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>표시된 {clue}에 맞는 다른 조합은 없습니다.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>표시된 {clue} 주변에는 남은 칸과 남은 지뢰의 수가 같습니다.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>먼 쪽 {other} 때문에 겹치는 칸만으로는 가까운 쪽 {clue}의 지뢰가 모자랍니다.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>먼 쪽 {other} 때문에 가까운 쪽 {clue}의 지뢰는 모두 겹치는 칸에 있습니다.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>표시된 숫자와 남은 카드 수에 맞는 경우는 이것뿐입니다.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>표시된 숫자와 남은 지뢰 수에 맞는 경우는 이것뿐입니다.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>남은 카드 수에 맞는 경우는 이것뿐입니다.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>남은 지뢰 수에 맞는 경우는 이것뿐입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>표시된 숫자 %Ln개에 맞는 경우는 이것뿐입니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>클래식 및 목숨</translation>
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
        <source>&amp;Change</source>
        <translation>변경(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>모두 초기화(&amp;L)</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>‘{action}’에 지정할 키를 누르세요. Esc를 누르면 취소됩니다.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>{key} 키는 창 안에서 이동하는 데 필요합니다.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>{key} 키는 이미 ‘{action}’에 지정되어 있습니다.</translation>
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
        <source>&amp;Records</source>
        <translation>기록(&amp;R)</translation>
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
        <source>&amp;Blackjack</source>
        <translation>블랙잭(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>사용자 지정(&amp;C)…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>찍기 없음(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>목숨(&amp;L)</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>여분 목숨 없음</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>카드 밟기(&amp;H)</translation>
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
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>마우스</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>숫자를 클릭하면 주변 열기(&amp;C)</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>깃발 다음에 물음표 표시(&amp;Q)</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>주변 열기 시 깃발이 안 맞으면 경고음(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>창이 비활성화되면 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>게임 내역 보관(&amp;H)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>게임판</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>칸을 열 때와 승리할 때 애니메이션 표시(&amp;A)</translation>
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
        <translation>순위 제외: 시드 지정</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>순위 제외: 판 코드 사용</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>순위 제외: 다시 시작한 판</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>순위 제외: 다른 게임과 같은 판</translation>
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
        <translation>순위 제외: 확률 표시</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>집계</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Time</source>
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
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>평점</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>밟은 카드</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>설정에서 게임 내역이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>삭제 취소</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>순위표(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>게임 내역(&amp;H)</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>아직 플레이한 게임이 없습니다.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>게임 내역</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>이어 하기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>재도전(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>열 기준 정렬(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>CSV로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>‘보기’나 ‘재도전’을 하면 이 게임은 순위에서 제외됩니다. ‘이어 하기’는 제외되지 않습니다.</translation>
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
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>게임 %Ln개를 복원했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>demine을 끝내기 전까지는 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>해당 게임이 창에 열려 있습니다.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>아직 순위에 반영된 승리가 없습니다.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>순위표 비우기(&amp;T)…</translation>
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
        <source>Times and win rate over time</source>
        <translation>시간과 승률의 추이</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: {first}에서 {last}까지</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>아직 순위에 반영된 게임이 없습니다.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승리 수</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>순위 제외 승리</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최단 시간</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>현재 연승</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>최다 연승</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>복기 중…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>이 수까지는 복기하지 못했습니다</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>{total}수 중 {number}수째</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>해결한 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>조작 횟수</translation>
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
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>신기록: {time}, {place}위</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>카드는 추측({key})할 때만 밟아도 됩니다</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>{time} 만에 승리</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>{time} 만에 추측 실패</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>{time} 만에 지뢰를 밟았습니다</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>{time} 만에 {points}점으로 버스트</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>{time} 만에 카드를 밟았습니다</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>밟기 불가</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>추측할 때만 밟기 허용</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>밟기 항상 허용</translation>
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
        <translation>
            <numerusform>여분 목숨 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>찍기 없음</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>시드(예: 7 또는 7@3,3)도 판 코드도 아닙니다.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>시드는 0부터 {most}까지의 정수입니다.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>시드의 시작 칸이 판을 벗어납니다.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>판 코드가 중간에 잘렸습니다.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>판 코드가 손상되었습니다. 체크섬이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>더 새로운 버전의 demine에서 만든 판 코드입니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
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
        <translation>시드 또는 판 코드로 시작</translation>
    </message>
    <message>
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>코드에는 규칙이 들어 있습니다. 시드에 적용할 규칙: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>시드로 배치한 판이 아님</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>판 코드</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>첫 칸을 열 때 지뢰가 배치됩니다</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>순위에 반영되는 동안 숨김</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>표시하면 게임이 순위에서 제외됩니다.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>블랙잭은 확률 미지원</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>카드 조합이 너무 많아 계산할 수 없습니다. 힌트는 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>클릭하거나 아무 키나 누르면 멈춥니다.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>자동 플레이</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>찍기 없는 판 만드는 중…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>찍기 없는 판을 못 찾았습니다</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>다른 칸을 고르거나 지뢰를 줄여 보세요.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>일반 판</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>주변에 닫힌 칸이 있는 숫자가 없습니다</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>새 게임: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>실행 취소됨</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>다시 실행됨</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln칸 열림</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags do not add up</source>
        <translation>깃발이 숫자와 맞지 않습니다</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>재개됨</translation>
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
        <translation>점수: {points}점, 한도 {most}점</translation>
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
        <translation>깃발</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>드러난 지뢰</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>게임을 끝낸 지뢰</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>잘못 꽂은 깃발</translation>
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
        <source>hit card {value}</source>
        <translation>밟은 카드 {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>카드 {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>게임을 끝낸 카드 {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>잘못 꽂은 깃발을 추측해 패배</translation>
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
        <source>{state}, proved safe</source>
        <translation>{state}, 안전 확실</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, 위험 확실</translation>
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
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>깃발 모드</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>깃발 모드: 클릭하면 깃발을 꽂습니다</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>이 판에는 안전한 시작이 없습니다</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>처음 여는 칸에 지뢰가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>판을 클릭하거나 {key} 키를 눌러 계속하세요.</translation>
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
        <source>Top ten</source>
        <translation>상위 10위</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>같은 판</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last} 깃발 · {guess} 또는 가운데 클릭으로 추측</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>합계 {clue} · 표시 {claimed} · 초과 {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>합계 {clue} · 표시 {claimed} · 부족 {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>물음표</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>카드 {value}: {total}장 중 {claimed}장, 초과</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>카드 {value}: {total}장 중 {claimed}장</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number}초</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>확실한 수</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>알 수 있었는데 밟은 지뢰</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>잘못 꽂은 깃발</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>복기하지 못한 수</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>첫 수</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>확실한 지뢰에 꽂은 깃발</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>안전이 확실한 칸</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>논리로 지뢰임을 알 수 있던 칸</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>맞는 깃발, 단 지뢰 확률은 {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>틀린 깃발, 지뢰 확률은 {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>논리로 틀렸음을 알 수 있던 깃발</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>이 깃발이 모두 맞을 수는 없었음</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>불필요한 찍기: {chance}, 안전한 칸 있었음</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>찍기: {chance}, 확실한 칸을 못 찾음</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>불가피한 찍기: {chance}, 최선의 선택</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>불가피한 찍기: {chance}, 최선은 {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>표시된 칸이 가장 안전했습니다.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>환영합니다</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>클릭하거나 아무 키나 눌러 시작</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>지뢰가 없는 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>몇 번은 실수해도 괜찮습니다.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>지뢰는 카드입니다. 21을 넘지 마세요.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>칸을 엽니다. 첫 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>지뢰에 깃발을 꽂습니다.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>숫자 클릭</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>깃발을 다 꽂았으면 주변을 엽니다.</translation>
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
