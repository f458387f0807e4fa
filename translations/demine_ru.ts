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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>«Сапёр»: классика, игра с жизнями и блэкджек.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>В начало строки</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>В конец строки</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>На страницу вверх</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>На страницу вниз</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>Открыть; на числе — аккорд</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Поставить флажок</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Знак вопроса</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Аккорд</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>Флажок {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>Следующее число у закрытых клеток</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>Предыдущее такое число</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Озвучить соседние клетки</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>Озвучить состояние игры</translation>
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
        <translation>Начать это поле &amp;заново</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>Вернуться к про&amp;шлой игре</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>&amp;Сид…</translation>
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
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Под&amp;сказка</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Вероятности</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>Вероятности (не в блэкджеке)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>&amp;Автоигра</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>Под&amp;глядеть</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Режим &amp;флажков</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>Су&amp;ммы при наведении</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>С&amp;чётчик флажков</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Смотреть реп&amp;лей</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>Раз&amp;бор</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>С&amp;татистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Загрузить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>&amp;Вставить поле</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Приветствие</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;О программе demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>Следующий ход наугад или ошибка</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>Предыдущий ход наугад или ошибка</translation>
    </message>
    <message>
        <source>Start of the replay</source>
        <translation>В начало реплея</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>В конец реплея</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Закрыть реплей</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>Особая игра</translation>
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
        <source>No &amp;guessing</source>
        <translation>&amp;Без угадывания</translation>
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
        <source>&amp;Density:</source>
        <translation>П&amp;лотность:</translation>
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
        <translation>П&amp;опадания:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>Поле вмещает не больше %Ln мины.</numerusform>
            <numerusform>Поле вмещает не больше %Ln мин.</numerusform>
            <numerusform>Поле вмещает не больше %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>Нужно не меньше двух клеток.</translation>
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
        <source>The game is over. The slot keeps what it had.</source>
        <translation>Игра окончена. Прежнее сохранение не изменилось.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Игра сохранена</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>Сохранённой игры пока нет</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>Игры, реплеи и поля</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>По файлу видно, где стоят мины. Игра сохранится и без него.</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>Не удалось открыть перетащенное</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Сохранить игру как</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>Не удалось открыть вставленное</translation>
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
        <translation>Реплеи EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>Поля MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <translation>Поля в виде текста</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>Не удалось открыть {name}</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>Незавершённых игр нет</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>Это не файл игры demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>Файл сохранён более новой версией demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>Файл обрывается или повреждён в строке {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>Файл повреждён: значение «{fact}» отсутствует или неверно.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Слишком глубокая вложенность данных.</translation>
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
        <translation>demine не записывает файлы «{fact}».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>Это не игра, не реплей и не поле в известном формате.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>Неизвестная версия формата {fact}.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Данные обрываются.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>Недопустимый размер поля или набор мин.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>Данные повреждены: не удаётся прочитать ходы.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>Игра сыграна по правилам, которых нет в demine.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>Строка {fact} отличается по длине от остальных.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>В строке {fact} есть знак, не обозначающий клетку.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>В строке {fact} может быть заголовок, нумерация или клетки. Удалите или исправьте её.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>Неясно, обозначают ли пробелы в строке {fact} клетки. Пишите пустые клетки точками.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>Ходы не приводят к записанному результату.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>Здесь есть позиция, но нет расположения мин. demine пока не умеет открывать такое.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>Этот сид подходит только для Mines Саймона Тэтхема. Возьмите вместо него ID игры.</translation>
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
        <source>The mines have not been placed yet.</source>
        <translation>Мины ещё не расставлены.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>Эту игру нельзя записать в файл «{fact}».</translation>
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
        <source>Access to it is denied.</source>
        <translation>Доступ запрещён.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>Нет домашней папки. Играть можно и так.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>Папка demine заполнена или защищена от записи. Играть можно и так.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>Файл {name} занят другой программой.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>Файл более новой версии demine</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>Файл {name} не используется и оставлен как есть.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>Он переименован в {name}</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>Сообщение системы: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>Эту игру нельзя сохранить</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>Сохранено игр: {kept}. Последних может не быть.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>Сохранено игр: {kept}. Утрачено игр: {lost}.</translation>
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
        <source>Safe left</source>
        <translation>Без мин</translation>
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
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Зачёт</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>Откройте все безопасные клетки</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>Щёлкните по клетке, чтобы открыть её; первая всегда безопасна. Число показывает, сколько мин в восьми клетках вокруг. Вы победите, когда останутся только мины.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>Отмечайте мины флажками</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>Верхняя единица касается лишь одной закрытой клетки&#xa0;— значит, там мина. Поставьте флажок правым щелчком, долгим нажатием или щелчком в режиме флажков.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>С аккордами быстрее</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>Когда у числа стоят все флажки, щёлкните по нему — откроются остальные соседние клетки. То же делают средняя кнопка, обе кнопки сразу и щелчок с Shift.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>Мина — конец игры</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>Роковая мина показана в круге, а неверный флажок перечёркнут. Аккорд доверяет вашим флажкам, поэтому неверный может привести к взрыву.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Запасные жизни</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>Выберите их в меню «Игра» для любого классического поля. Каждый взрыв отнимает одну. Когда их не останется, следующая мина закончит игру.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>Взорванная мина остаётся на виду</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>Для аккордов и счётчика мин она считается флажком.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>Мины — это карты</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>Из каждых тринадцати карт девять стоят от 1 до 9 очков, а четыре — по 10. Число — это сумма карт вокруг него.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>У флажков есть значения</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>Правый щелчок увеличивает значение, а с Shift — уменьшает; клавиша с цифрой задаёт его сразу. Аккорд сработает, если сумма значений равна числу.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>Проверяйте средней кнопкой</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>Проверка открывает безопасную клетку и подтверждает карту, если на флажке её значение. В обоих случаях появится галочка. Проверка безопасной клетки с флажком — поражение.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>Не набирайте больше 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>Любая другая открытая карта — попадание: её значение прибавляется к вашим очкам. Пункт «Попадания» в меню «Игра» задаёт, какие из них допустимы: никакие, только при проверке или любые.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>С помощником игра идёт вне зачёта</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>Отмена, подсказки, вероятности, подглядывание и автоигра нужны для обучения. С ними игра идёт вне зачёта, как и после перезапуска, загрузки, ввода сида или кода поля. На это указывает синяя рамка, а надпись называет причину. Пауза на зачёт не влияет.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>Поля без угадывания</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>Если в меню «Игра» включить «Без угадывания», любое поле решается одной логикой. У таких игр свои таблицы рекордов.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>3BV и КПД</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>3BV — наименьшее число щелчков, за которое можно открыть поле без флажков, поэтому 3BV в секунду позволяет сравнивать скорость на разных полях. КПД (эффективность)&#xa0;— это 3BV на каждый ваш щелчок.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>Невезение или ошибка?</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>«Разбор» в меню «Записи» оценивает каждый ход по тому, что можно было знать в тот момент. Метки на шкале&#xa0;— ходы наугад и ошибки. Кнопка «Играть отсюда» позволяет переиграть с любого места, вне зачёта.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>Рейтинг в блэкджеке</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>Вначале он равен 1. Его снижают проверки, очки, попадания, более мягкое правило попаданий, суммы при наведении и счётчик флажков.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>Первая клетка всегда безопасна.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>Сначала снимите флажок</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>Надёжного хода нет</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>Лучший выбор — отмеченная клетка, риск — {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>Надёжный ход не найден</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>Неплохой выбор — отмеченная клетка, риск — около {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>Отмеченная клетка выглядит наименее опасной.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Этот флажок неверен</translation>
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
        <source>It touches an empty square.</source>
        <translation>Рядом есть пустая клетка.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>Известные карты уже дают в сумме обведённое число {clue}.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>У обведённого числа {clue} все мины уже найдены.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>Обведённое число {clue} иначе не набрать.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>У обведённого числа {clue} осталось столько клеток, сколько не хватает мин.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>Из-за дальней {other} в общих клетках не хватит мин для ближней {clue}.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>Из-за дальней {other} все мины ближней {clue} лежат в их общих клетках.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>Иначе не сходятся обведённые числа и число оставшихся карт.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>Иначе не сходятся обведённые числа и число оставшихся мин.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>Иначе не сходится число оставшихся карт.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>Иначе не сходится число оставшихся мин.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Иначе не сходится %Ln обведённое число.</numerusform>
            <numerusform>Иначе не сходятся %Ln обведённых числа.</numerusform>
            <numerusform>Иначе не сходятся %Ln обведённых чисел.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>Классика и игра с жизнями</translation>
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
        <source>&amp;Change</source>
        <translation>&amp;Изменить</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>&amp;Сбросить все</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>Нажмите клавишу для действия «{action}». Esc — отмена.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>Клавиша {key} нужна для перемещения по окну.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>Клавиша {key} уже назначена действию «{action}».</translation>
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
        <source>&amp;Records</source>
        <translation>&amp;Записи</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;Блэкджек</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Особая…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>Без &amp;угадывания</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Жизни</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>Без запасных жизней</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>Попа&amp;дания</translation>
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
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>Аккорд по &amp;щелчку на числе</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>Флажок сменяется знаком &amp;вопроса</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;Звуковой сигнал, если аккорд не сходится</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>&amp;Пауза, когда окно неактивно</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>Вести ис&amp;торию игр</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>&amp;Анимация открытия клеток и победы</translation>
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
        <translation>Вне зачёта: задан сид</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>Вне зачёта: введён код поля</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>Вне зачёта: поле начато заново</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>Вне зачёта: это поле было в другой игре</translation>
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
        <translation>Вне зачёта: показаны вероятности</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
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
        <source>In play</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>вне зачёта</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>суммы</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>счётчик</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Time</source>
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
        <translation>КПД</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Проверки</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>История отключена в параметрах.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Отменить удаление</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Сыгранных игр пока нет.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Реп&amp;лей</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>Сор&amp;тировка</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>«Реплей» и «Переиграть» выводят эту игру из зачёта, а «Продолжить» — нет.</translation>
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
        <source>%Ln game(s) brought back.</source>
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
        <source>That game is open in a window.</source>
        <translation>Эта игра открыта в одном из окон.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>Здесь пока нет зачётных побед.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Переи&amp;меновать</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>&amp;Очистить таблицу…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Удалить из истории %Ln игру таблицы «{table}»?</numerusform>
            <numerusform>Удалить из истории %Ln игры таблицы «{table}»?</numerusform>
            <numerusform>Удалить из истории %Ln игр таблицы «{table}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Times and win rate over time</source>
        <translation>Динамика времени и доли побед</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: от {first} до {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>Здесь пока нет зачётных игр.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Медиана времени</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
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
        <source>Winning streak</source>
        <translation>Серия побед</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Реплей</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Идёт разбор…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>Разбор не дошёл до этого хода</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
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
        <source>Left clicks</source>
        <translation>Левые щелчки</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые щелчки</translation>
    </message>
    <message>
        <source>Chords</source>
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
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>Рекорд: {time}, {place}-е место</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>Карта не смертельна лишь при проверке ({key})</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>Неудачная проверка: {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>Взрыв спустя {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>Перебор ({points}) спустя {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>Попадание спустя {time}</translation>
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
        <translation>КПД {share}</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>Без попаданий</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>Попадания при проверке</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>Любые попадания</translation>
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
        <translation>
            <numerusform>%Ln запасная жизнь</numerusform>
            <numerusform>%Ln запасные жизни</numerusform>
            <numerusform>%Ln запасных жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Без угадывания</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>Это не сид (например, 7 или 7@3,3) и не код поля.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>Сид — это целое число от 0 до {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>Начальная клетка сида лежит вне этого поля.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>Код поля неполный.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>Код поля повреждён: не совпадает контрольная сумма.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>Код поля создан более новой версией demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>У кода свои правила. Для сида: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>Поле создано не по сиду</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>Код поля</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>Мины появятся с первым ходом</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>Скрыто, пока игра идёт в зачёт</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>Если их показать, игра будет вне зачёта.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>В блэкджеке нет вероятностей</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>Сочетаний карт слишком много для подсчёта. Подсказки работают.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>Её остановит щелчок или любая клавиша.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Автоигра</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>Поиск поля без угадывания…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>Поле без угадывания не найдено</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>Смените клетку или уменьшите число мин.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>Обычное поле</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
        <source>No number has covered neighbours</source>
        <translation>Нет чисел рядом с закрытыми клетками</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>Новая игра: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Ход отменён</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Ход повторён</translation>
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
        <source>The flags do not add up</source>
        <translation>Флажки не сходятся с числом</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Игра продолжается</translation>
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
        <translation>флажок</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>взорванная мина</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>роковая мина</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>неверный флажок</translation>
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
        <source>hit card {value}</source>
        <translation>попадание, карта {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>карта {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>роковая карта {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>роковая проверка неверного флажка</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>карта {truth}, ошибочно отмечена как {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}, обведено подсказкой</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}, точно безопасно</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}, точно опасно</translation>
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
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флажок</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Аккорд</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Режим флажков</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>Режим флажков: щелчок ставит флажок</translation>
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
        <translation>Щёлкните по полю или нажмите {key}.</translation>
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
        <source>Top ten</source>
        <translation>Топ-10</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>{first}…{last} — флажки · {guess} или средняя кнопка — проверка</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>Сумма {clue} · отмечено {claimed} · избыток {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>Сумма {clue} · отмечено {claimed} · осталось {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Знак вопроса</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>Карта {value}: {claimed} из {total}, слишком много</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>Карта {value}: {claimed} из {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number}&#xa0;с</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>Надёжные ходы</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Вынужденно наугад</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Наугад без нужды</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>Открытые вычислимые мины</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>Неверные флажки</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>Неразобранные ходы</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>Флажок на доказанной мине</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Точно безопасно</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>Эту мину можно было вычислить</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>Флажок верен, но шанс мины был лишь {chance}</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>Флажок неверен, шанс мины был {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>Неверный флажок можно было вычислить</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>Эти флажки не могли быть верны все сразу</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>Наугад без нужды: {chance}, был надёжный ход</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>Наугад: {chance}, надёжный ход не найден</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>Пришлось гадать: риск {chance}, это минимум</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>Пришлось гадать: риск {chance}, минимум {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>Отмеченная клетка была самой безопасной.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Добро пожаловать</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>Щёлкните или нажмите любую клавишу</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>Откройте все клетки без мин.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>Право на одну или несколько ошибок.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>Мины — карты. Больше 21 — перебор.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>Открывает клетку. Первая безопасна.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правый щелчок</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>Отмечает мину флажком.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Щелчок по числу</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>Открывает соседей, если флажки стоят.</translation>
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
