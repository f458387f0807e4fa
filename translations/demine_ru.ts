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
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>Куда ушло время</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>Долгих раздумий не было</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln лишний щелчок</numerusform>
            <numerusform>%Ln лишних щелчка</numerusform>
            <numerusform>%Ln лишних щелчков</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>Следующий лишний щелчок ({number} из {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (не замечено)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>Раздумье: {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Он ничего не изменил.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>Он ушёл на флажок, который потом сняли.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>Лишний щелчок</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>Темп: решено 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>Сравнить с другой игрой</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>Лучшая игра</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>Второй результат</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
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
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>Угадывание</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>Логика</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>Если попасть на карту</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>Логика может быть простой или трудной — как выпадет.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>Всегда достаточно одного числа.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>Кое-где нужны два числа сразу, но не больше.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>В одном-двух местах нужно учесть три числа и более или остаток мин.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>Минимум в трёх местах нужно учесть три числа и более или остаток мин.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>Открывает область</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>Первая клетка и все вокруг неё безопасны.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>Безопасна только первая клетка, как в мировом рейтинге.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>Мины лежат случайно, поэтому иногда придётся угадывать.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>Если безопасную клетку не вычислить, ход наугад всегда безопасен.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>Карты лежат случайно, поэтому иногда придётся угадывать.</translation>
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
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>Вы новичок?</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>Пройдите учебную игру</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>Это займёт минуту</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>Далее: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>Исправьте %Ln ошибку</numerusform>
            <numerusform>Исправьте %Ln ошибки</numerusform>
            <numerusform>Исправьте %Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>Пройдено {share} уроков</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Уроки и задачи</translation>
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
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>Озвучить строку</translation>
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
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Поле &amp;дня</translation>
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
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;Ваши ошибки</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>У&amp;чебная игра</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>&amp;Лучшее время</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;Прогресс</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Игры</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>И&amp;мпорт игр…</translation>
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
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;Статистика рядом с полем</translation>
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
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>Показать доказательство</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>&amp;Следующая игра</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>П&amp;редыдущая игра</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Закрыть запись</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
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
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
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
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>Поле за {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>Победите с первой попытки и без помощи, чтобы продлить серию.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>Это поле ещё можно сыграть, но в серию оно не войдёт.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>Победа за {time}, но не в тот же день.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>Победа не с первой попытки.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>Первая попытка ещё не закончена.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln день подряд</numerusform>
            <numerusform>%Ln дня подряд</numerusform>
            <numerusform>%Ln дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Серии пока нет</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>Лучшая: %Ln день</numerusform>
            <numerusform>Лучшая: %Ln дня</numerusform>
            <numerusform>Лучшая: %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>Победа. Завтра новое поле</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Результат скопирован</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>Вставьте его в любое сообщение. Разгадку он не выдаст.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>Поражение через {time}, открыто {share} поля.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>Победа с первой попытки за {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>Победа за {time}, но с помощью.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>Каждый день всем достаётся одно и то же поле, и угадывать не нужно. С понедельника по воскресенье поля растут.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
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
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>Выбор показателей</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>Некоторые из этих показателей стали бы подсказкой, поэтому появятся в конце игры.</translation>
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
        <translation>Решено 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>Время</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>Время с момента открытия первой клетки.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Прогноз времени</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>Сколько заняло бы всё поле в том же темпе.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Наименьшее число щелчков, за которое можно пройти это поле без флажков.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>Ваша скорость: сколько нужных щелчков вы делаете в секунду.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>Число щелчков, нужных для прохождения без флажков, делённое на число ваших щелчков.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Щелчки</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>Все ваши щелчки, включая безрезультатные.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>Щелчков/с</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>Сколько щелчков в секунду вы делали, полезных и нет.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Левые щелчки</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>Ваши щелчки, открывающие одну клетку.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые щелчки</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>Ваши щелчки, ставящие или снимающие флажок.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>Ваши щелчки по числу, открывающие клетки вокруг него.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>Доля полезных щелчков: тех, что открыли клетки или отметили мину.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Отдача</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>Какой была бы ваша эффективность без лишних щелчков.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>Примерный минимум щелчков, за который можно пройти поле с флажками, зная все мины.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>Примерный минимум щелчков, за который можно пройти поле с флажками, двигаясь от пустых областей, как человек.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>Оценка скорости по единой шкале для уровней «Новичок», «Любитель» и «Профессионал».</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>Время, делённое на скорость, чтобы учесть и то и другое; чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>Путь</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>Путь указателя по полю; одна клетка считается за 16.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>Шанс уцелеть во всех ходах наугад: 100 %, если их не было, и 0 %, если вы открыли мину.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>Без флажков</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>Сыграна ли игра без единого флажка на мине.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Проёмы</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>Пустые области поля, каждая из которых открывается одним щелчком.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>Группы чисел, не касающиеся пустых областей.</translation>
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
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>Не указано число мин. Добавьте строку вроде «mines: 10».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>Этот сид работает только в Mines Саймона Тэтхема. Скопируйте оттуда ID игры.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>В нём только поле, без ходов.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>Эта сохранённая игра не окончена. Откройте её, чтобы продолжить.</translation>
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
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>Любая</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Простая</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Адская</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>Начните с клетки попроще</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>Поле очищено</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>Других ходов в игре нет. Сыграйте по-настоящему или узнайте из уроков, что ещё говорят числа.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Настоящая игра</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Первый урок</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>Теперь откройте всё поле</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>Отметьте мины, на которые указывают числа, и откройте остальное. Проиграть здесь нельзя.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>Осторожно, там мина</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>Там флажок не нужен</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>Откройте клетку</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>Под некоторыми клетками мины. Для победы откройте все остальные.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Отметьте мину</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>Число показывает, сколько мин в восьми клетках вокруг. У обведённой 1 закрыта лишь одна: там и мина.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>Откройте клетку без мины</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>Мина обведённой 1 уже под флажком. Значит, другая закрытая клетка рядом с ней безопасна.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Откройте сразу несколько</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>Новая 1 тоже касается флажка, значит, прочие её клетки безопасны. Их открывает один ход — аккорд.</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>У обведённого числа есть все флажки, значит, остальные клетки вокруг безопасны.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>Все закрытые клетки вокруг обведённого числа — мины: других мест для них нет.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>Нажмите {key} на обведённом числе.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>Нажмите {key} на выделенной клетке.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>Коснитесь обведённого числа.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>Удерживайте выделенную клетку.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>Коснитесь выделенной клетки.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>Щёлкните по обведённому числу.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>Щёлкните по обведённому числу двумя кнопками.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>Щёлкните правой кнопкой по выделенной клетке.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>Щёлкните по выделенной клетке.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>Чтобы поставить флажок, нажмите {key}.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>Чтобы поставить флажок, удерживайте клетку.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>Чтобы поставить флажок, щёлкните по клетке.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>Флажок ставится правой кнопкой мыши.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>Клавиши движения: {left}, {right}, {up}, {down}</translation>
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
        <source>When you are stuck</source>
        <translation>Если вы в тупике</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>«Подсказка» сначала показывает, куда смотреть, а затем объясняет ход по шагам. В меню «Обучение» есть учебная игра, короткие уроки и задачи из ваших собственных ошибок.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>Игра с программой чтения с экрана</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>На обычном поле иногда приходится угадывать. По честным правилам ход наугад всегда безопасен, если безопасную клетку не вычислить или если это выбор 50 на 50, который уже ничто не прояснит. В остальных случаях решает удача, а мина, на которую указывают числа, всегда остаётся миной.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>Любое поле решается по его числам. Можно выбрать и сложность логики: от ходов по одному числу до мест, где нужны три числа и более. Для каждого из этих правил лучшее время ведётся отдельно.</translation>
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
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>Без везения</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>Стрелки озвучивают каждую клетку, {reveal} открывает её, а {flag} ставит флажок. {around} озвучивает клетки вокруг, {number} ведёт к следующему незавершённому числу, а {status} озвучивает сообщение и счётчики. С каждым нажатием {hint} звучит следующая часть подсказки, со строками и столбцами. Клавиша Tab ведёт к кнопкам под полем. {row} озвучивает всю строку.</translation>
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
        <source>The first square that you open is always safe.</source>
        <translation>Первая открытая клетка всегда безопасна.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>Этот ход наугад безопасен</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>Безопасную клетку не вычислить, и вас защищают честные правила. Откройте выделенную клетку.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>Придётся угадывать</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>Лучший выбор — выделенная клетка. Вероятность мины в ней — {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>Выделенная клетка — лучший путь к победе, хотя риск в ней {chance}, а наименьший — {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>Безопасная клетка не найдена</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>Выделенная клетка — хороший выбор. Вероятность мины в ней — около {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>Похоже, в выделенной клетке карта наименее вероятна.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>Все клетки рядом с пустой безопасны.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>Известные карты вокруг числа {number} в рамке уже дают эту сумму.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>А что, если…?</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Подсчёт карт</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>Несколько чисел</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>Числа в светлой области показывают, что один флажок неверен.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>Числа в светлой области ведут к безопасной клетке. Найдёте её?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>Числа в светлой области выдают карту. Найдёте её?</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>Числа в светлой области выдают мину. Найдёте её?</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>Сравните оставшиеся карты с закрытыми клетками.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>Сравните оставшиеся мины с закрытыми клетками.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>Сравните, сколько нужно обведённым числам и сколько мин осталось на всём поле.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>Вычтите известные мины из обведённых чисел и сравните остаток.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>Сравните обведённые числа. Какие закрытые клетки у них общие?</translation>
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
    <message>
        <source>The marked square is safe.</source>
        <translation>Выделенная клетка безопасна.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>В выделенной клетке мина.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>Значение выделенной карты — {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>У выделенного флажка неверное значение.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>В выделенной клетке карта.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>Флажок {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Снять флажок</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Отметить их</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Отметить</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>Снять и открыть</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>Открыть их</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>Отработать</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>Импорт игр</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>&amp;Показать прогресс</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>Добавьте в историю свои записи из других программ. Выберите их здесь или перетащите в это окно. Игры, которые уже есть, не добавятся повторно.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>В&amp;ыбрать папку…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>Выбрать &amp;файлы…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;Откатить…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>Игры и записи</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Поиск файлов…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>Прочитано файлов: {done} из {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>Откатить</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>Убрать из истории %Ln импортированную игру?</numerusform>
            <numerusform>Убрать из истории %Ln импортированные игры?</numerusform>
            <numerusform>Убрать из истории %Ln импортированных игр?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>Файлы останутся как есть, и их можно импортировать снова.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>Можно закрыть это окно и играть: импорт продолжится.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>Импорт остановлен. Повторите его, чтобы добавить остальное.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>Пропущен %Ln дубликат.</numerusform>
            <numerusform>Пропущено %Ln дубликата.</numerusform>
            <numerusform>Пропущено %Ln дубликатов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>Не принят %Ln файл.</numerusform>
            <numerusform>Не принято %Ln файла.</numerusform>
            <numerusform>Не принято %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>Новых игр не добавлено.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>Импортирована %Ln игра.</numerusform>
            <numerusform>Импортировано %Ln игры.</numerusform>
            <numerusform>Импортировано %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;Ваши имена</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>Отметьте имена, под которыми вы играли. Эти игры войдут в ваш прогресс.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(без имени)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;Не приняты</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>Из этих файлов не добавлено ни одной игры. Сами файлы не изменились.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;Импорты</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>Откатите импорт, чтобы убрать его игры из истории.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>Победа не сохранена в файл</translation>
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
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>Открытие, флажки и аккорды</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Ваша первая игра</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>Сбросить прогресс…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>Повторять рано, но размяться можно.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>Здесь повторяют пройденное.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln задача из ваших игр.</numerusform>
            <numerusform>%Ln задачи из ваших игр.</numerusform>
            <numerusform>%Ln задач из ваших игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>Упущенное в игре вернётся сюда как задача.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Сбросить прогресс?</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>Уроки, ответы и уровень будут удалены навсегда. Игры и лучшее время останутся.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>Следующий урок. Пройдено {done} из {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>Начните здесь. Урок займёт минуту.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>Ваш уровень: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>Примерно столько вы решили бы из 100 позиций уровня «Профессионал», где одного числа мало.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>Пора повторить %Ln шаблон.</numerusform>
            <numerusform>Пора повторить %Ln шаблона.</numerusform>
            <numerusform>Пора повторить %Ln шаблонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>пройден</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>начат</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>верно {share}</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>обычно {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>пройдено {done} из {total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>50 на 50</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>Наименьший риск</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>Безопасных нет</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>Из вашей игры</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Два числа</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>Ряды чисел</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>Шаблоны за флажками</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Ниши</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>Последние мины</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>Когда нужно угадывать</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>Они восстановлены из резервной копии. Последних ответов может не быть.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>Резервной копии не было, поэтому всё начнётся заново.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>Данные обучения повреждены</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>Верно {right} из {total}</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>Верно без помощи: {right} из {total}</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Урок пройден</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>Ещё задачи</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>Суть</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>Если число равно количеству закрытых клеток вокруг него, все они — мины. Клетка с флажком тоже считается закрытой.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>Если у числа найдены все мины, остальные клетки вокруг него безопасны.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>У одной 1 лишь две закрытые клетки. У соседней — те же две и третья. Их мина в общей паре, и третья безопасна.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>Как и в 1-1, мина второй 1 лежит в общих клетках. Все прочие её клетки безопасны, сколько бы их ни было.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>В клетках, общих у 1 и 2, не больше одной мины. У 2 есть лишь ещё одна закрытая клетка, значит, вторая мина там.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>Из-за единицы в общих клетках не больше одной мины. Если большему числу тогда нужны все остальные его клетки, все они — мины.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>У стены клетка за двойкой — мина. Вторая мина двойки общая с единицей, поэтому клетка за единицей безопасна.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>Большему числу нужны все его собственные клетки и одна из общих с 1. Поэтому клетка за 1 безопасна.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>Это 1-2 с двух сторон. Мины лежат напротив обеих единиц, а клетка напротив 2 безопасна.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>С каждого края это 1-2. Мины лежат напротив обеих двоек, а клетки напротив единиц безопасны.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>Обеим двойкам нужна единственная мина единицы, значит, она напротив 1. Клетки напротив двоек безопасны.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>Вычтите из каждого числа известные мины. Две двойки, каждая с одним флажком, — это на деле 1-1.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>Тройке с одним флажком нужны ещё только две мины. Рядом с 1 получается 1-2.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>За флажками прячутся и длинные шаблоны. Вычтите по известной мине из 2-3-2, и останется 1-2-1.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>Единица стоит в нише стены. Единице позади нужна мина слева или справа от ниши. Этой мины касаются обе, значит, клетки впереди безопасны.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>Между двумя единицами пара закрытых клеток. У одной из единиц других нет, значит, мина обеих в этой паре, а остальные клетки безопасны.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>У двух единиц три общие клетки. У одной из единиц других закрытых нет, значит, мина обеих в этих трёх, а остальные безопасны.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>На углу каждая 1 даёт тройке не больше одной мины. Третья лежит в углу, а клетки за единицами безопасны.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>Риск при угадывании бывает разным. Лучше открыть одну из многих закрытых клеток рядом с 1, чем одну из немногих рядом с 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>Эта ниша на клетку глубже. У внутренней 1 общая мина с 1 позади, поэтому прочие её клетки безопасны.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>У 2 и 1 три общие клетки. У двойки лишь одна своя: там мина, а вторая — общая с 1. Прочие клетки единицы безопасны.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>У 3 и 2 три общие клетки. У тройки лишь одна своя: там мина, а ещё две — общие с 2. Прочие клетки двойки безопасны.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>У 4 и 2 три общие клетки. У четвёрки лишь две свои: там мины, а ещё две — общие с 2. Прочие клетки двойки безопасны.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>У 2 в нише клетки по бокам общие с 1. Своя лишь одна: там мина, а вторая — общая. Прочие клетки единицы безопасны.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>На углу у каждой крайней двойки есть общая мина со средней. Это уже две мины, поэтому угол безопасен.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>У двойки две пары клеток, и единицы допускают в каждой лишь одну мину. Значит, их по одной, а прочие клетки единиц безопасны.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>Пара с одной миной — всё равно что флажок. Вычтите такие мины из соседних чисел, и останется шаблон попроще.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>Вывод из одного числа помогает следующему. Идите от числа к числу, пока у одного не останутся лишние клетки.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>Под конец смотрите, сколько мин осталось. Если все они нужны числам, то клетки, не касающиеся чисел, безопасны.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>Числа могут допускать две расстановки, и в одной мин больше. Какая верна, покажет число оставшихся мин.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>В одной из двух клеток мина, и никакая клетка не подскажет, в какой. Ждать нечего, угадывайте сразу.</translation>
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
        <source>No spare lives</source>
        <translation>Без запасных жизней</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>&amp;Результаты</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>По&amp;ле</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>Прав&amp;ила</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;Открыть и сохранить</translation>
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
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>Нужно угадать: всё ниже 100 безопасно</translation>
    </message>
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
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>Шаблон {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>Скрытый {name}</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>Ниша ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>Треугольник ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>Угол {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>Клеток в обрез</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>Числу хватает мин</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>Комбинации</translation>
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
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>Её числа противоречат друг другу.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>Её числа не сходятся с количеством мин.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Такая позиция невозможна</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>Позиция: где мины, неизвестно</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>Здесь клетки не открываются</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>Можно ставить флажки, смотреть вероятности и просить подсказку.</translation>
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
        <source>&amp;Save each win as a file</source>
        <translation>Сохранять &amp;каждую победу в файл</translation>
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
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>Папка для ваших побед</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>Ваш флажок там неверен.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>Недоказанные флажки не в счёт.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>Обведено: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>С точками: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>С полосками: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>Мины в этом случае: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>Безопасно в этом случае: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>Опасно: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>Безопасно: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>Выделено: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>Группа с полосками, {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>В пунктирных рамках: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>Строки с {top} по {bottom}, столбцы с {left} по {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>строка {row} столбец {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>и ещё %Ln клетка</numerusform>
            <numerusform>и ещё %Ln клетки</numerusform>
            <numerusform>и ещё %Ln клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>Шаг {step} из {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Где искать</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>Вокруг пустой клетки мин нет.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>тогда чисто</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>тогда %Ln мина</numerusform>
            <numerusform>тогда %Ln мины</numerusform>
            <numerusform>тогда %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>безопасно</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>всего %Ln мина</numerusform>
            <numerusform>всего %Ln мины</numerusform>
            <numerusform>всего %Ln мин</numerusform>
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
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>минимум {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>максимум {count}</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>У каждого обведённого числа закрытых клеток ровно столько, сколько мин.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>Каждое обведённое число считает мины в одной подписанной группе.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>Значит, в клетке с «!» мина.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>Значит, в клетках с «!» мины.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Значит, клетка с галочкой безопасна.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>Значит, клетки с галочкой безопасны.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>если мина</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>если чисто</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>Допустим, в этой клетке мина. Что из этого следует?</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>Допустим, эта клетка безопасна. Что из этого следует?</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>Но тогда на поле было бы слишком много мин.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>Но тогда на поле было бы слишком мало мин.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>Но тогда у числа {number} было бы слишком много мин.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>Но тогда числу {number} не хватило бы мин.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>Допущение неверно.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>У числа {number} уже есть %Ln мина.</numerusform>
            <numerusform>У числа {number} уже есть %Ln мины.</numerusform>
            <numerusform>У числа {number} уже есть %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>У числа {number} лишь %Ln закрытая клетка.</numerusform>
            <numerusform>У числа {number} лишь %Ln закрытые клетки.</numerusform>
            <numerusform>У числа {number} лишь %Ln закрытых клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>Числу {number} нужна ещё %Ln мина, а осталась лишь %Ln клетка.</numerusform>
            <numerusform>Числу {number} нужны ещё %Ln мины, а осталось лишь %Ln клетки.</numerusform>
            <numerusform>Числу {number} нужно ещё %Ln мин, а осталось лишь %Ln клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>Числу {number} нужна ещё %Ln мина.</numerusform>
            <numerusform>Числу {number} нужны ещё %Ln мины.</numerusform>
            <numerusform>Числу {number} нужно ещё %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>Числу {number} нужна %Ln мина.</numerusform>
            <numerusform>Числу {number} нужны %Ln мины.</numerusform>
            <numerusform>Числу {number} нужно %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Числу {number} нужна ещё %Ln мина, а в клетках с точками их {taken}.</numerusform>
            <numerusform>Числу {number} нужны ещё %Ln мины, а в клетках с точками их {taken}.</numerusform>
            <numerusform>Числу {number} нужно ещё %Ln мин, а в клетках с точками их {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Числу {number} нужна ещё %Ln мина, а в клетках с точками их максимум {taken}.</numerusform>
            <numerusform>Числу {number} нужны ещё %Ln мины, а в клетках с точками их максимум {taken}.</numerusform>
            <numerusform>Числу {number} нужно ещё %Ln мин, а в клетках с точками их максимум {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Числу {number} нужна ещё %Ln мина, а в клетках с точками их минимум {taken}.</numerusform>
            <numerusform>Числу {number} нужны ещё %Ln мины, а в клетках с точками их минимум {taken}.</numerusform>
            <numerusform>Числу {number} нужно ещё %Ln мин, а в клетках с точками их минимум {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>Все мины на поле уже найдены.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>На всём поле осталась %Ln мина.</numerusform>
            <numerusform>На всём поле осталось %Ln мины.</numerusform>
            <numerusform>На всём поле осталось %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>Осталась %Ln мина, а в клетках с точками их {taken}.</numerusform>
            <numerusform>Осталось %Ln мины, а в клетках с точками их {taken}.</numerusform>
            <numerusform>Осталось %Ln мин, а в клетках с точками их {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>Осталась %Ln мина, а в клетках с точками их максимум {taken}.</numerusform>
            <numerusform>Осталось %Ln мины, а в клетках с точками их максимум {taken}.</numerusform>
            <numerusform>Осталось %Ln мин, а в клетках с точками их максимум {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>Осталась %Ln мина, а в клетках с точками их минимум {taken}.</numerusform>
            <numerusform>Осталось %Ln мины, а в клетках с точками их минимум {taken}.</numerusform>
            <numerusform>Осталось %Ln мин, а в клетках с точками их минимум {taken}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>Значит, в полосатых их ровно {count}.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>Значит, в полосатых их максимум {count}.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>В прочие его клетки войдёт лишь {others}, значит, в полосатых минимум {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>В пунктирных рамках %Ln мина, и число {number} касается {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках %Ln мины, и число {number} касается {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках %Ln мин, и число {number} касается {inside} из них.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>В пунктирных рамках минимум %Ln мина, а число {number} может касаться лишь {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках минимум %Ln мины, а число {number} может касаться лишь {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках минимум %Ln мин, а число {number} может касаться лишь {inside} из них.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>В пунктирных рамках максимум %Ln мина, а число {number} должно касаться {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках максимум %Ln мины, а число {number} должно касаться {inside} из них.</numerusform>
            <numerusform>В пунктирных рамках максимум %Ln мин, а число {number} должно касаться {inside} из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>Значит, в полосатых их минимум {count}.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>Тогда в полосатой клетке мина.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>Тогда в полосатых клетках мины.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>Тогда полосатая клетка безопасна.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>Тогда полосатые клетки безопасны.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Создание задачи…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>Ответьте флажком</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>Найдите безопасную клетку, кроме той, что с галочкой.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>Откройте клетку, которая по числам точно безопасна.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>Найдите 50 на 50</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>Где риск меньше всего?</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>Что известно точно?</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Найдите клетку без мины</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Найдите мину</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>Безопасных клеток нет. Откройте одну из тех, которые не прояснит никакое число.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>Безопасных нет. Откройте клетку с наименьшей вероятностью мины.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>Откройте клетку, где, судя по числам, точно нет мины. Ход наугад не в счёт.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>Отметьте клетку, где, судя по числам, точно есть мина.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>Откройте клетку, где точно нет мины, или отметьте ту, где она точно есть. Ход наугад не в счёт.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>Ваша игра: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>Здесь вы угадывали, хотя числа указывали на безопасную клетку.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>Здесь вы открыли мину, которую выдавали числа.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>Здесь вы доверились неверному флажку. Он снят.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>Здесь вы думали {time}. Теперь увидите быстрее?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>Верно, с помощью</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не в этот раз</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>Безопасная клетка была.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>Да, но одну мину можно вычислить. Отметьте её.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>Числа доказывают, что эта клетка безопасна.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>Числа доказывают, что в этой клетке мина.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>Вероятность мины там была {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>У обведённых клеток равные шансы, и что бы вы ни открыли, это не подскажет, где мина.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>На каждой закрытой клетке — вероятность мины. Наименьшая обведена.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>Здесь ничего не известно точно. На каждой закрытой клетке — вероятность мины.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>Этой игры уже нет в истории</translation>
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
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>Ещё гонка</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>В гонке ничья</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln 3BV</numerusform>
            <numerusform>%Ln 3BV</numerusform>
            <numerusform>%Ln 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>Вы впереди на {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>Запись впереди на {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>Вы</translation>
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
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>Идёт сейчас</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>Вынужденная догадка</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>Вам пришлось угадывать, и не повезло.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>Был безопасный ход</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>Вы угадывали, хотя числа указывали на безопасную клетку.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>Открыта явная мина</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>Числа указывали на мину в клетке, которую вы открыли.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Неверный флажок</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>Вы открыли клетки вокруг числа, но один из флажков рядом с ним был неверным.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>импорт</translation>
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
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>Причина</translation>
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
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* Для рейтингов игроков это поле проходится слишком малым числом щелчков: там нужен 3BV не меньше {least}.</translation>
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
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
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
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>П&amp;рогресс</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;Игры</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>Осталось обработать %Ln игру.</numerusform>
            <numerusform>Осталось обработать %Ln игры.</numerusform>
            <numerusform>Осталось обработать %Ln игр.</numerusform>
        </translation>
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
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>&amp;Сортировать по столбцу</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>Импор&amp;т…</translation>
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
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>Экспортировано в {name}; ещё не обработана %Ln игра.</numerusform>
            <numerusform>Экспортировано в {name}; ещё не обработаны %Ln игры.</numerusform>
            <numerusform>Экспортировано в {name}; ещё не обработано %Ln игр.</numerusform>
        </translation>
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
        <source>No games match these filters.</source>
        <translation>Нет игр, подходящих под эти фильтры.</translation>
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
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>&amp;Очистить таблицу…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>По 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>Победите на этом поле без подсказок и отмены ходов, и ваше время появится здесь.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>Чтобы видеть и импортированные игры, измените фильтр «Сыграны здесь».</translation>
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
        <source>Chart of your wins</source>
        <translation>График ваших побед</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>Лучшая на тот момент</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>Каждая победа с этим показателем станет здесь точкой.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: от {first} до {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>Стрелки влево и вправо выбирают победу, Enter открывает её запись.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>Когда вы проиграете, причина будет учтена здесь.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>Сколько времени у вас уходит на шаблон. Выберите любой, чтобы отработать его.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>В этих играх шаблоны пока не найдены.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>Как часто вы не замечали шаблон. Выберите любой, чтобы отработать его.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>В этих играх нет незамеченных шаблонов.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>Неизбежна только вынужденная догадка. Выберите причину, чтобы открыть разбор.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>Играйте на этом поле без подсказок и отмены ходов, и здесь появится график ваших успехов.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>Импортированные игры учитываются здесь, если сыграны под одним из ваших имён.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>Показатель на графике</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>Ваши победы и их динамика</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>Показано {shown} из {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>Щёлкните по точке, чтобы посмотреть игру.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Причины поражений</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>Где вы теряете время</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>Чего вы не замечаете</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>Сколько сегодняшних игр вы выиграли.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Медиана времени</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>Половина последних побед была быстрее, половина — медленнее.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>Медиана 3BV/с</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>Медиана эффективности</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>Сколько последних игр в demine вы выиграли подряд.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>Лучшее: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>Последняя %Ln игра сравнивается с таким же числом предыдущих.</numerusform>
            <numerusform>Последние %Ln игры сравниваются с таким же числом предыдущих.</numerusform>
            <numerusform>Последние %Ln игр сравниваются с таким же числом предыдущих.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>После %Ln игры здесь будет видно, как меняются ваши результаты.</numerusform>
            <numerusform>После %Ln игр здесь будет видно, как меняются ваши результаты.</numerusform>
            <numerusform>После %Ln игр здесь будет видно, как меняются ваши результаты.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} лучше на {amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} хуже на {amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>В доле побед не учитываются импортированные игры, игры, где была помощь, и ранние перезапуски: игры, где решено меньше {share} поля и которые вы бросили или проиграли в первые {time}.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} из {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>Период</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>Флажки</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>Сыграны здесь или импортированы</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>За всё время</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>С флажками и без</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Последний %Ln день</numerusform>
            <numerusform>Последние %Ln дня</numerusform>
            <numerusform>Последние %Ln дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>Последняя %Ln игра</numerusform>
            <numerusform>Последние %Ln игры</numerusform>
            <numerusform>Последние %Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>С флажками</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>Сыграны здесь</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>Все мои игры</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>Из импорта</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>Дальше в списке игр нет</translation>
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
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>Сложность: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>Вынужденных догадок: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>Вынужденных догадок: не менее {count}</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>Режим «Честно»</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>По честным правилам этот ход был бы безопасен.</translation>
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
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>Каждое попадание добавляет очки. Больше 21 — поражение.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>Честно</translation>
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
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>Откроете карту — игра окончена. Не уверены — нажмите «Проверить»: тогда карта лишь добавит очки, до 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Любая логика</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>Простая логика</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>Логика шаблонов</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Трудная логика</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>Адская логика</translation>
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
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>Одна клетка без мины</translation>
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
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>Поле такой сложности не найдено</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>Если начать с этой клетки, ближайшая сложность — «{grade}».</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>Играть с ней</translation>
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
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} до столбца {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>Строка {row}: {squares}</translation>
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
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>{around} озвучивает клетки вокруг, {number} ведёт к следующему незавершённому числу, а {status} озвучивает сообщение и счётчики.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>Клавиша Tab ведёт к этим кнопкам: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>Наименьший риск: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>Вероятности включены. Вы услышите риск каждой клетки, а {key} озвучит наименьший.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>Вероятности выключены</translation>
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
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}, использовано ранее</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}, с полосками</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}, с точками</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}, лучший выбор</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}, в этом случае безопасна</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}, в этом случае мина</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}, ходите сюда</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}, верный ответ</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}, неверный ответ</translation>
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
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>Даже при победе этот день не войдёт в серию.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>Победа не попадёт в таблицу лучшего времени.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>Чтобы продолжить, нажмите {key} ещё раз.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>Игра будет вне зачёта</translation>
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
    <message>
        <source>This board starts on the marked square.</source>
        <translation>Это поле начинается с выделенной клетки.</translation>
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
        <source>The numbers showed a card here</source>
        <translation>Числа указывали на карту</translation>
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
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>Наугад, хотя был верный ход</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>Риск {chance}, а был безопасный ход</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>Наугад, под защитой правил</translation>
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
        <source>It was right, but no proof of that was found.</source>
        <translation>Он был верен, но доказательство не найдено.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>Он оказался верным, но вероятность мины была лишь {chance}.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>Он был неверен, но доказательство не найдено.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>Клетка была безопасна, хотя вероятность мины составляла {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>Это было 50 на 50, и никакое число не помогло бы.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>Безопасную клетку было не вычислить, пришлось угадывать.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>Вероятность мины была {chance}, а в выделенной клетке — {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>Вероятность мины была {chance}. Клеток безопаснее не было.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>Флажки с точками не доказаны.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>Флажок с точками не доказан.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>Обоснование: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>Почему</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>Это был первый ход, так что знать вы не могли.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>Числа указывали здесь на карту.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>Числа указывали здесь на мину.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>Числа показывали, что флажок неверен.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>Флажок рядом с этим числом был неверным.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>Не удалось ни обосновать ход, ни найти безопасную клетку.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>Ход не доказан. Клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>Флажок у этого числа не удалось доказать.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Флажок не был доказан, и риск был {chance}. Клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>Флажок у этого числа не был доказан, и вероятность мины была {chance}.</translation>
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
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>Подглядывание или отмена закрепили эту мину.</translation>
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
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>риск</translation>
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
        <source>Guesses that could not be avoided</source>
        <translation>Неизбежные ходы наугад</translation>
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
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>Удачные флажки</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>Первый ход и другие без оценки</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>Неразобранные ходы</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>Наугад: безопасный ход не найден</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>Открытые карты, на которые указывали числа</translation>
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
