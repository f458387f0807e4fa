<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>О программе demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>«Сапёр» с подсказками, записями игр и блэкджеком.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Свободная программа под лицензией MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>Использует Qt {version} под лицензией LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>Каждая мина — это карта от 1 до 10, а число — сумма карт вокруг него.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>Вернуться к игре</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Угадывание</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Если попасть на карту</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Мины лежат случайно, поэтому иногда придётся угадывать.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>Любое поле решается одной логикой, с первого щелчка.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Запасные жизни</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>Меньше запасных жизней</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>Больше запасных жизней</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>Можно попасть на %Ln мину и играть дальше.</numerusform>
            <numerusform>Можно попасть на %Ln мины и играть дальше.</numerusform>
            <numerusform>Можно попасть на %Ln мин и играть дальше.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>Первая же мина заканчивает игру.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Любой размер</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Своё поле…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Не сыграно</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>Рекорд {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>Пока без побед</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>Поставить флажок {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>Подглядеть (удерживать)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>Начать это поле &amp;заново</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>В начало строки</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>В конец строки</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>На страницу вверх</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>На страницу вниз</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>Открыть клетку или клетки вокруг числа</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Поставить или снять флажок</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>Поставить или снять знак вопроса</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>Открыть клетки вокруг числа (аккорд)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>Следующее незавершённое число</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>Предыдущее незавершённое число</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>Озвучить соседние клетки</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>Озвучить счётчики</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>Вы&amp;брать игру</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Своё поле…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>&amp;Вернуться к незавершённой игре</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>&amp;Сид и код поля…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>П&amp;араметры…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>Ве&amp;рнуть</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>Под&amp;сказка</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>&amp;Вероятности</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Вероятности (не в блэкджеке)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>&amp;Автоигра</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>&amp;Подглядеть, где мины</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>Суммы &amp;карт</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Лучшее время</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>Быстро&amp;е сохранение</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>Быстрая за&amp;грузка</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>Вс&amp;тавить поле</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Перейти в начало</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Перейти в конец</translation>
    </message>
    <message>
        <source>Game Statistics</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Статистика игры</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>Режим &amp;флажков</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>С&amp;чётчик флажков</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>Смотреть &amp;запись</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Раз&amp;бор</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>С&amp;татистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>По &amp;размеру окна</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>&amp;Компактное окно</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>Показывать &amp;часы</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;О программе demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Следующее угадывание или ошибка</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Предыдущее угадывание или ошибка</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Закрыть запись</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Мины</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Без &amp;угадывания</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Мины:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;Доля мин:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>Это поле вмещает %Ln мину.</numerusform>
            <numerusform>Это поле вмещает %Ln мины.</numerusform>
            <numerusform>Это поле вмещает %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>На поле нужны хотя бы две клетки.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>Запасные &amp;жизни:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <extracomment>Blackjack: which opened cards the player survives.</extracomment>
        <translation>П&amp;опадания:</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>В demine произошла ошибка.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>Ваша игра сохранена, можно играть дальше.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности&#xa0;— в файле {path}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>Эта игра окончена. Прежнее сохранение не изменилось.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>Загружать пока нечего</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>Сделайте в игре быстрое сохранение, и быстрая загрузка вернёт вас к нему.</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Игра сохранена</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Игры, записи и поля</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Не удалось открыть эти данные</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Сохранить игру как</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Не удалось вставить из буфера</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>Не удалось сохранить {name}</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>Игры demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>Записи EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Поля MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>Поля в виде текста</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>Если сохранить эту игру в файл, она будет вне зачёта.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>По файлу видно, где мины. Чтобы продолжить позже, он не нужен: demine сохраняет игру автоматически.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Не удалось открыть {name}</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>Это не файл игры demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Файл сохранён более новой версией demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Файл повреждён: значение «{fact}» отсутствует или неверно.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>Файл обрывается или повреждён в строке {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>Файл повреждён: слишком глубокая вложенность данных.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>Файл больше {fact} МиБ.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>Число ходов превышает {fact}.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>Число изменённых ходами клеток превышает {fact}.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>demine не записывает файлы «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Это не игра, не запись и не поле в известном формате.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Неизвестная версия формата {fact}.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>Файл неполный: не хватает конца.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>У поля в файле невозможный размер или расположение мин.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>Игра сыграна по правилам, которых нет в demine.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>В строке {fact} есть символ, который не обозначает клетку.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>Строка {fact} может быть и заголовком, и рядом клеток. Удалите или исправьте её.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>Пробелы в строке {fact} могут быть и клетками, и промежутками. Обозначьте пустые клетки точками.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>В файле есть числа, но нет мин, поэтому demine не может его открыть.</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Этот сид работает только в Mines Саймона Тэтхема. Скопируйте оттуда ID игры.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>На поле ещё нет мин. Сначала откройте клетку.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>Эту игру нельзя сохранить в файл «{fact}». Выберите другой тип.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>У вас нет доступа к этому файлу.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>Домашняя папка не найдена. Можно играть дальше.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>Диск заполнен или доступен только для чтения. Можно играть дальше.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>Файл из новой версии demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>Эта версия не может использовать {name} и оставила файл без изменений.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>Он сохранён под именем {name}</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>Эту игру нельзя сохранить</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>Восстановлено игр: {kept}. Последних может не хватать.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>Восстановлено игр: {kept}. Потеряно: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Данные повреждены: не удаётся прочитать ходы.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Строка {fact} отличается по длине от остальных.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ходы не приводят к записанному результату.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>В строке {fact} начинается второе поле. Открывайте их по одному.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>За один раз можно открыть только один файл.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Нет такого файла или папки.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Диск доступен только для чтения.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>Сохранение невозможно</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Файл {name} занят другой программой.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>Идёт проверка истории</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Повторите попытку чуть позже.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Файл повреждён</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Сообщение системы: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>Повреждённая история восстановлена</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>Ещё не сохранено</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>У вас нет незавершённой игры</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln карта</numerusform>
            <numerusform>%Ln карты</numerusform>
            <numerusform>%Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln мина</numerusform>
            <numerusform>%Ln мины</numerusform>
            <numerusform>%Ln мин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln флажок</numerusform>
            <numerusform>%Ln флажка</numerusform>
            <numerusform>%Ln флажков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>Основы</translation>
    </message>
    <message>
        <source>Spare Lives</source>
        <translation>Запасные жизни</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>Зачёт</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Откройте все клетки без мин</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>Щёлкните по клетке, чтобы открыть её. Первая всегда безопасна. Число показывает, сколько мин в восьми клетках вокруг него, а вокруг пустой клетки мин нет. Вы победите, когда откроете все безопасные клетки.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>Верхняя 1 касается только одной закрытой клетки — значит, там её мина. Поставьте флажок правой кнопкой или включите режим флажков и щёлкните по клетке. На сенсорном экране задержите на ней палец.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>Открывайте клетки вокруг числа</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>Отметив флажками все мины вокруг числа, щёлкните по нему, чтобы открыть остальные клетки вокруг. То же делает средняя кнопка или обе кнопки сразу. В игре на скорость это называют аккордом.</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>Открытая мина заканчивает игру</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>Тогда на поле видны все мины, а неверные флажки зачёркнуты. Щелчок по числу полагается на ваши флажки, поэтому из-за неверного флажка может открыться мина.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>Играйте дальше, попав на мину</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>При выборе игры можно добавить запасные жизни. Каждая мина, на которую вы попали, отнимает одну. Когда их не останется, следующая мина закончит игру.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>Взорванная мина остаётся на виду</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>Отмечать её не нужно. Она считается флажком и в счётчике мин, и когда вы открываете клетки вокруг числа.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>Мины — это игральные карты</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>У каждой карты значение от 1 до 10. Как в настоящей колоде, десяток вчетверо больше, чем карт любого другого значения. Число — это сумма карт вокруг него. Чтобы победить, откройте все клетки без карт.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>Отметьте карту флажком с её значением</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>Щёлкните по закрытой карте правой кнопкой и выберите значение или наведите на неё указатель и введите его (0 означает 10). Когда сумма флажков вокруг числа сойдётся, щёлкните по числу, чтобы открыть остальные клетки вокруг.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>Не уверены — проверьте</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>Чтобы проверить закрытую клетку, щёлкните по ней средней кнопкой или нажмите G. Если вы правы, появится галочка: клетка без флажка была безопасна или на флажке стояло значение карты. Если клетка с флажком окажется безопасной, вы проиграете.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>Попадание на карту</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>Вы попадаете на карту, если открыли её или ошиблись при её проверке. Если такое попадание разрешено, значение карты прибавляется к вашим очкам, и вы играете дальше, пока их не больше 21. Вы сами выбираете, какие попадания разрешены:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>Какие игры идут в зачёт</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>В таблицу лучшего времени попадают только игры в зачёте. Игра оказывается вне зачёта, если отменить ход, взять подсказку, показать вероятности, подглядеть или включить автоигру, а также если начать её заново, загрузить или запустить по сиду или коду поля. Тогда у неё появляются синяя рамка и надпись с причиной. Пауза на зачёт не влияет.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Choose No Guessing, and every board can be solved from its numbers. These games have their own best times.</source>
        <translation>На обычном поле иногда приходится угадывать. Выберите «Без угадывания», и любое поле можно будет решить по числам. У таких игр своя таблица лучшего времени.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>3BV — это наименьшее число щелчков, за которое поле можно пройти без флажков. 3BV в секунду позволяет сравнивать скорость на лёгких и трудных полях. Эффективность — это решённые 3BV, делённые на число ваших щелчков.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>Можно ли было знать заранее?</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>После игры выберите «Разбор», чтобы увидеть, что показывали числа на каждом ходу. Метки на ползунке — ваши угадывания и ошибки. Выберите «Играть отсюда», чтобы попробовать снова с любого хода, вне зачёта.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>Победы в блэкджеке сравниваются по зачётному времени: это ваше время × (2 − оценка). Оценка начинается с 1 и снижается за каждую проверку, попадание и очко. Она также ниже, если разрешено больше видов попаданий или включены суммы карт либо счётчик флажков.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Отмечайте мины флажками</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV и эффективность</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Оценка в блэкджеке</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Сначала снимите флажок</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>Первая открытая клетка всегда безопасна.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Придётся угадывать</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Лучший выбор — отмеченная клетка. Вероятность мины в ней — {chance}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Безопасная клетка не найдена</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Отмеченная клетка — хороший выбор. Вероятность мины в ней — около {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Похоже, в отмеченной клетке карта наименее вероятна.</translation>
    </message>
    <message>
        <source>This flag is on a safe square</source>
        <translation>Под этим флажком безопасно</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>Здесь безопасно</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>Здесь мина</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>На флажке должно быть {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>Здесь карта {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>Неверное значение флажка</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>Здесь карта</translation>
    </message>
    <message>
        <source>Change the flag’s value.</source>
        <translation>Измените значение флажка.</translation>
    </message>
    <message>
        <source>Take the flag off.</source>
        <translation>Снимите флажок.</translation>
    </message>
    <message>
        <source>Open the ticked square.</source>
        <translation>Откройте клетку с галочкой.</translation>
    </message>
    <message>
        <source>Flag the marked card with its value.</source>
        <translation>Отметьте карту флажком с её значением.</translation>
    </message>
    <message>
        <source>Flag the marked square.</source>
        <translation>Поставьте сюда флажок.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Все клетки рядом с пустой безопасны.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Известные карты вокруг числа {number} в рамке уже дают эту сумму.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>У числа {number} в рамке уже есть %Ln мина, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>У числа {number} в рамке уже есть %Ln мины, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>У числа {number} в рамке уже есть %Ln мин, значит, остальные его клетки безопасны.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>Карты вокруг числа {number} в рамке не могут дать эту сумму иначе.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>Иначе числа в рамках не сошлись бы с оставшимися картами.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>Иначе числа в рамках не сошлись бы с количеством оставшихся мин.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>Иначе карт на поле было бы слишком много или слишком мало.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>Иначе мин на поле было бы слишком много или слишком мало.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>Иначе число в рамке не сошлось бы.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>Иначе не все числа в рамках сошлись бы.</translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>Числу {number} в рамке не хватает %Ln мины, и ровно столько клеток у него осталось.</numerusform>
            <numerusform>Числу {number} в рамке не хватает %Ln мин, и ровно столько клеток у него осталось.</numerusform>
            <numerusform>Числу {number} в рамке не хватает %Ln мин, и ровно столько клеток у него осталось.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>Число {number} в рамке касается только %Ln закрытой клетки, значит, там мина.</numerusform>
            <numerusform>Число {number} в рамке касается только %Ln закрытых клеток, значит, все они с минами.</numerusform>
            <numerusform>Число {number} в рамке касается только %Ln закрытых клеток, значит, все они с минами.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Ближняя {number} может делить с дальней {other} ещё лишь %Ln мину, значит, в других её клетках мины.</numerusform>
            <numerusform>Ближняя {number} может делить с дальней {other} ещё лишь %Ln мины, значит, в других её клетках мины.</numerusform>
            <numerusform>Ближняя {number} может делить с дальней {other} ещё лишь %Ln мин, значит, в других её клетках мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>Ближняя {number} может делить с дальней {other} лишь %Ln мину, значит, в других её клетках мины.</numerusform>
            <numerusform>Ближняя {number} может делить с дальней {other} лишь %Ln мины, значит, в других её клетках мины.</numerusform>
            <numerusform>Ближняя {number} может делить с дальней {other} лишь %Ln мин, значит, в других её клетках мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Дальняя {other} делит с ближней {number} ещё %Ln мину. Для клетки с галочкой мин не остаётся.</numerusform>
            <numerusform>Дальняя {other} делит с ближней {number} ещё %Ln мины. Для клетки с галочкой мин не остаётся.</numerusform>
            <numerusform>Дальняя {other} делит с ближней {number} ещё %Ln мин. Для клетки с галочкой мин не остаётся.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>Дальняя {other} делит с ближней {number} %Ln мину. Для клетки с галочкой мин не остаётся.</numerusform>
            <numerusform>Дальняя {other} делит с ближней {number} %Ln мины. Для клетки с галочкой мин не остаётся.</numerusform>
            <numerusform>Дальняя {other} делит с ближней {number} %Ln мин. Для клетки с галочкой мин не остаётся.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>Где действуют клавиши</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;Изменить</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>Нажмите новую клавишу для действия «{action}» или Esc для отмены.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>Клавиша {key} нужна для перемещения по окну. Выберите другую.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>Клавиша {key} уже назначена действию «{action}». Сначала удалите её там.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Сбросить все</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>&amp;Помощник</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Без &amp;угадывания</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Без запасных жизней</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Результаты</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>По&amp;ле</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with No Guessing, the spare lives and Blackjack&apos;s hits.</extracomment>
        <translation>Прав&amp;ила</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>Открытие клетки</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>Открытие вокруг числа</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Установка флажка</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>Отмена хода</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>Возврат хода</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Знак вопроса</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>Снятие флажка</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>Вероятность мины в процентах</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>На каждой закрытой клетке показана вероятность мины. Зелёная с 0 безопасна, тёмно-красная со 100 — мина. В остальных чем темнее клетка, тем выше риск. Знак ~ означает примерное значение.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>Значение флажка</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Проверить</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>Игра на скорость</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>&amp;Щелчок по числу открывает клетки вокруг него</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>Правая кнопка меняет флажок на знак &amp;вопроса</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>&amp;Пауза при переходе в другое окно</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>Вести &amp;историю игр и результатов</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>Показывать &amp;анимацию</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>Щелчок по числу ставит &amp;флажки (отдельный зачёт)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>При&amp;глушать завершённые числа</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>&amp;Сигнал, если у нажатого числа мало или много флажков</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>После игры</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>Показывать &amp;3BV, скорость и эффективность в каждом результате</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>После поражения щелчок по полю начинает &amp;новую игру</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>Поменять &amp;местами левую и правую кнопки</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>&amp;Размер клетки в пикселях:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Да</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Нет</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>Вне зачёта: задан сид</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>Вне зачёта: введён код поля</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Вне зачёта: поле начато заново</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>Вне зачёта: поле сыграно дважды</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>Вне зачёта: игра загружена</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>Вне зачёта: отменён ход</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>Вне зачёта: мины были раскрыты</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>Вне зачёта: взята подсказка</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>Вне зачёта: показаны вероятности</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>Вне зачёта: включалась автоигра</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>Вне зачёта: последние ходы не сохранились</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не завершена</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>вне зачёта</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translation>Время</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Идёт сейчас</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>суммы карт</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>счётчик флажков</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>Зачётное время</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Проверки</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Наименьшее число щелчков, за которое это поле можно пройти без флажков.</translation>
    </message>
    <message>
        <source>Your speed: the 3BV that you solved per second.</source>
        <translation>Ваша скорость: сколько 3BV вы решали за секунду.</translation>
    </message>
    <message>
        <source>The 3BV that you solved per click.</source>
        <translation>Сколько 3BV вы решали за один щелчок.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>Любой, кто введёт этот сид, получит то же поле.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Отменить удаление</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the statistics and the history.</extracomment>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>Новые игры не запоминаются. Включите историю в параметрах.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>&amp;Лучшее время</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>Сыграйте, и игра появится здесь.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Смотреть &amp;запись</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>Sort the table by the column that the keyboard&apos;s cursor is in.</extracomment>
        <translation>Сор&amp;тировать по столбцу</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>Если продолжить игру, она останется в зачёте. Если посмотреть запись или начать заново — будет вне зачёта.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>Экспортировано в {name}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>Удалена %Ln игра.</numerusform>
            <numerusform>Удалены %Ln игры.</numerusform>
            <numerusform>Удалено %Ln игр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>Восстановлена %Ln игра.</numerusform>
            <numerusform>Восстановлены %Ln игры.</numerusform>
            <numerusform>Восстановлено %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>Это можно отменить до выхода из demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>Эта игра уже открыта в окне demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Удалить %Ln игру из истории?</numerusform>
            <numerusform>Удалить %Ln игры из истории?</numerusform>
            <numerusform>Удалить %Ln игр из истории?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Файлы CSV</translation>
    </message>
    <message>
        <source>Win this game without hints or undo, and your time will be listed here.</source>
        <translation>Победите в этой игре без подсказок и отмены ходов, и ваше время появится здесь.</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>Чем меньше зачётное время, тем лучше. Это ваше время × (2 − оценка). Оценка начинается с 1 и снижается за проверки, попадания и облегчённые условия.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>Изменить и&amp;мя</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Очистить таблицу…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Удалить из истории %Ln игру типа «{table}»?</numerusform>
            <numerusform>Удалить из истории %Ln игры типа «{table}»?</numerusform>
            <numerusform>Удалить из истории %Ln игр типа «{table}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Win rate: from 20% to 35%&quot;.</extracomment>
        <translation>{figure}: от {first} до {last}</translation>
    </message>
    <message>
        <source>Chart of your times and your win rate</source>
        <translation>График вашего времени и доли побед</translation>
    </message>
    <message>
        <source>Play this game without hints or undo, and your progress will be drawn here.</source>
        <translation>Играйте в эту игру без подсказок и отмены ходов, и здесь появится график ваших успехов.</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>Half of the wins were faster than this, and half slower.</extracomment>
        <translation>Медиана времени</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыграно игр</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Выиграно игр</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>Победы вне зачёта</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>How many of the latest games were won, one after another.</extracomment>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Лучшая серия побед</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} из {games}</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>Идёт разбор…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Разбор не дошёл до этого хода</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>Ход {number} из {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Решено 3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>A chord opens the squares around a number. 3BV is the fewest clicks that clear the board without flags, and efficiency is the 3BV solved per click. An opening is an empty area, and an island is a group of numbers that touch no opening.</source>
        <translation>Аккорд открывает клетки вокруг числа. 3BV — наименьшее число щелчков, за которое поле можно пройти без флажков, а эффективность — решённые 3BV на один щелчок. Пустая область — это смежные пустые клетки, а остров — группа чисел, не касающихся ни одной такой области.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Щелчки левой</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Щелчки правой</translation>
    </message>
    <message>
        <source>Chords</source>
        <extracomment>Clicks that open the squares around a number.</extracomment>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>Пустые области</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>Острова</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>Эта игра вне зачёта, поэтому её нет в таблице лучшего времени.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>Компьютер проиграл</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>Компьютер победил</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>Под флажком не было карты</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Вы попали на мину</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>Перебор: больше 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>Вы открыли карту</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>Проверка флажка, под которым нет карты, заканчивает игру.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>По этим правилам любая карта заканчивает игру.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>Сумма карт, на которые вы попали, — {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>Это конец игры при любом счёте. Чтобы уцелеть, проверяйте средней кнопкой или {key}.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>Первая победа на этом поле и ваш первый рекорд!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>Вы повторили свой рекорд.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>Новый рекорд! На {gap} быстрее прежнего.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>2-е место: на {gap} дольше рекорда.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>3-е место: на {gap} дольше рекорда.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>{place}-е место: на {gap} дольше рекорда.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>Это на {gap} дольше вашего рекорда.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>Первая победа на этом поле, с оценкой {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>Новый рекорд по времени и оценке! Ваша оценка — {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>{place}-е место по времени и оценке. Ваша оценка — {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>Ваша оценка — {rating}.</translation>
    </message>
    <message>
        <source>{speed} 3BV/s</source>
        <translation>{speed} 3BV/с</translation>
    </message>
    <message>
        <source>3BV {value}</source>
        <translation>3BV {value}</translation>
    </message>
    <message>
        <source>{share} efficiency</source>
        <translation>эффективность {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>Минус жизнь: осталась %Ln</numerusform>
            <numerusform>Минус жизнь: осталось %Ln</numerusform>
            <numerusform>Минус жизнь: осталось %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Профессионал</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>Полколоды</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>Одна колода</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>Две колоды</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>Без попаданий</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>Попадания при проверке</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>Любые попадания</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>Любое попадание на карту заканчивает игру.</translation>
    </message>
    <message>
        <source>Opening a card ends the game. Hitting one with a guess only adds points, up to 21.</source>
        <translation>Открытая карта заканчивает игру. Попадание при проверке лишь добавляет очки, до 21.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <translation>Каждое попадание добавляет очки. Больше 21 — поражение.</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>Автофлажки</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln карта</numerusform>
            <numerusform>{width} × {height}, %Ln карты</numerusform>
            <numerusform>{width} × {height}, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln мина</numerusform>
            <numerusform>{width} × {height}, %Ln мины</numerusform>
            <numerusform>{width} × {height}, %Ln мин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln запасная жизнь</numerusform>
            <numerusform>%Ln запасные жизни</numerusform>
            <numerusform>%Ln запасных жизней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Сид — это целое число от 0 до {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>Введите сид, например 7 или 7@3,3, или вставьте код поля целиком.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>Этот сид начинается с клетки за краем поля. Сначала выберите поле побольше.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>Этот код поля обрывается. Скопируйте его целиком и вставьте снова.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>Часть этого кода поля изменена. Скопируйте его снова оттуда, где нашли.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>Для этого кода поля нужна более новая версия demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>Отправьте другу сид или код поля, и он сможет сыграть на том же поле.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта игра</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Прошлая игра</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>Игра по сиду или коду поля</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>Код поля включает размер и правила. Для сида будут взяты условия «{rules}».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>У этого поля нет сида</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>Сначала откройте клетку</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>Они выдают мины, поэтому после их показа игра будет вне зачёта.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Код поля</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Скрыто, пока игра идёт в зачёт</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>Автоигра</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>Чтобы остановить её, щёлкните или нажмите любую клавишу.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Расчёт вероятностей…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Поиск хода…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>В блэкджеке нет вероятностей</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>Сочетаний карт слишком много для подсчёта. Попробуйте подсказку.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>Поиск поля без угадывания…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>Поле без угадывания не найдено</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>Начните с другой клетки или выберите меньше мин.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>Играть на обычном поле</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>слева сверху: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>сверху: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>справа сверху: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>слева: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>справа: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>слева снизу: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>снизу: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>справа снизу: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>осталась %Ln безопасная клетка</numerusform>
            <numerusform>осталось %Ln безопасные клетки</numerusform>
            <numerusform>осталось %Ln безопасных клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln секунда</numerusform>
            <numerusform>%Ln секунды</numerusform>
            <numerusform>%Ln секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>Ни у одного числа не осталось клеток, которые нужно открыть</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Новая игра: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>Ход отменён</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>Ход возвращён</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>Поставлен %Ln флажок</numerusform>
            <numerusform>Поставлено %Ln флажка</numerusform>
            <numerusform>Поставлено %Ln флажков</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>Флажки вокруг этого числа не сходятся с ним</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>Игра продолжается</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>Открыта %Ln клетка</numerusform>
            <numerusform>Открыто %Ln клетки</numerusform>
            <numerusform>Открыто %Ln клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>Режим флажков включён</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>Режим флажков выключен</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln лишний флажок</numerusform>
            <numerusform>%Ln лишних флажка</numerusform>
            <numerusform>%Ln лишних флажков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>осталась %Ln карта</numerusform>
            <numerusform>осталось %Ln карты</numerusform>
            <numerusform>осталось %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>осталась %Ln мина</numerusform>
            <numerusform>осталось %Ln мины</numerusform>
            <numerusform>осталось %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>очки: {points} из {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>осталась %Ln жизнь</numerusform>
            <numerusform>осталось %Ln жизни</numerusform>
            <numerusform>осталось %Ln жизней</numerusform>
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
        <translation>скрыта на время паузы</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>закрыта</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>начальная клетка</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>флажок</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>флажок {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}, удачная проверка</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>подтверждённая карта {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>карта {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>карта {truth}, ошибочно отмечена как {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, в рамке подсказки</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, лучший выбор</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}, риск около {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}, риск {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>взорванная мина</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>мина, закончившая игру</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флажок</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>карта {value}, на которую вы попали</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>карта {value}, закончившая игру</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>неверный флажок, проверка которого закончила игру</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}, точно безопасно</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}, точно опасно</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}, завершено</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}, в клетке {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}, строка {row}, столбец {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>Со следующей игры</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>С подсказкой игра будет вне зачёта</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>Нужно {clue} · есть {claimed} · перебор на {rest}</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>Нужно {clue} · есть {claimed} · найти ещё {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>Режим флажков</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>На этом поле нет безопасного старта</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>В первой же открытой клетке может быть мина.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>Чтобы продолжить, щёлкните по полю или нажмите {key}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>Оно появится в таблице лучшего времени у этой и следующих побед.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>Удерживайте {key}, чтобы подглядеть</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>Игра тогда будет вне зачёта, поэтому короткое нажатие ничего не делает.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>То же поле</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Играть ещё</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>Ввести имя</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>Классическая</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>Щёлкните по любой клетке, чтобы открыть её. Первая всегда безопасна.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>Коснитесь любой клетки, чтобы открыть её. Первая всегда безопасна.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>Стрелки выбирают клетку, а {reveal} открывает её. Первая безопасна.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>Число показывает, сколько мин в восьми клетках вокруг него.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>Правая кнопка ставит флажок на мину. Для победы откройте остальные клетки.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>Долгое касание ставит флажок на мину. Для победы откройте остальные клетки.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>Клавиша {flag} ставит флажок на мину. Для победы откройте остальные клетки.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>Когда у числа есть все флажки, щелчок по нему откроет клетки вокруг.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>Когда у числа есть все флажки, коснитесь его и откройте клетки вокруг.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>Когда у числа есть все флажки, {reveal} на нём откроет клетки вокруг.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>Правой кнопкой отметьте значение карты.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>Долгим касанием отметьте значение карты.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>Клавишами {first}–{last} отметьте значение карты.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>Не уверены? Проверьте средней кнопкой.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>Не уверены? Долгое касание и «Проверить».</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>Не уверены? Проверьте клавишей {guess}.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>Включён режим флажков: вы ставите флажки, а не открываете клетки.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>Карты со значением {value}: отмечено или открыто {claimed}, но в колоде их только {total}</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>Карты со значением {value}: отмечено или открыто {claimed} из {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>Счётчик флажков</translation>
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
        <translation>{number}&#xa0;с</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>Числа подтверждали этот флажок</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>По числам здесь было безопасно</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>Числа указывали здесь на мину</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>Удачный флажок</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>Неверный флажок</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>По числам флажок был неверен</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Риск {chance}, а был безопасный ход</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>Угадывание</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>Пришлось угадывать</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Он оказался верным, но вероятность мины была лишь {chance}.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Клетка была безопасна, хотя вероятность мины составляла {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Вероятность мины была {chance}, а в отмеченной клетке — {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Вероятность мины была {chance}. Клеток безопаснее не было.</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Это был первый ход, так что знать вы не могли.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Числа указывали здесь на мину.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Флажок рядом с этим числом был неверным.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>Вероятность мины была {chance}. Клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>Вероятность мины была {chance}. Другая клетка была безопасна.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>Вероятность мины была {chance}. Безопасная клетка не найдена.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>Пришлось угадывать, и клеток безопаснее не было. Вероятность мины — {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>Пришлось угадывать. Риск здесь был {chance}, а в самой безопасной клетке — {best}.</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>около {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Эти флажки не могли быть верны все сразу</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>Ходы наверняка</translation>
    </message>
    <message>
        <source>Guesses with no safe square</source>
        <translation>Вынужденные угадывания</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>Угадывания без необходимости</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>Открытые мины, видные по числам</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>Неверные флажки</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Неразобранные ходы</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>Минное поле</translation>
    </message>
</context>
</TS>
