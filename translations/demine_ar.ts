<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>About</name>
    <message>
        <source>About demine</source>
        <translation>حول demine</translation>
    </message>
    <message>
        <source>Minesweeper, with hints, replays and a Blackjack game.</source>
        <translation>كانسة ألغام مع تلميحات وتسجيلات ولعبة بلاك جاك.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>برنامج حر بموجب رخصة MIT.</translation>
    </message>
    <message>
        <source>Built with Qt {version}, under the LGPL 3.</source>
        <translation>مبني باستخدام Qt {version}‏، بموجب رخصة LGPL 3.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Where the time went</source>
        <extracomment>The title of a list of the longest waits in a game, and of its wasted clicks.</extracomment>
        <translation>أين ذهب الوقت</translation>
    </message>
    <message>
        <source>No long waits</source>
        <translation>لا توقف طويل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>الضائع: %Ln نقرة</numerusform>
            <numerusform>الضائع: نقرة واحدة</numerusform>
            <numerusform>الضائع: نقرتان</numerusform>
            <numerusform>الضائع: %Ln نقرات</numerusform>
            <numerusform>الضائع: %Ln نقرة</numerusform>
            <numerusform>الضائع: %Ln نقرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Next wasted click ({number} of {total})</source>
        <extracomment>It goes to the next wasted click in the replay. {number} counts them from the start.</extracomment>
        <translation>النقرة الضائعة التالية ({number} من {total})</translation>
    </message>
    <message>
        <source>{pattern} (missed)</source>
        <extracomment>{pattern} is a name such as &quot;The 1-2-1 pattern&quot;. The player did not make use of it.</extracomment>
        <translation>{pattern} (فاتك)</translation>
    </message>
    <message>
        <source>A wait of {time}</source>
        <extracomment>{time} is like &quot;9.2 s&quot;.</extracomment>
        <translation>توقف لمدة {time}</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>لم تغيّر شيئًا.</translation>
    </message>
    <message>
        <source>It was spent on a flag that did not stay.</source>
        <translation>صُرفت على علم لم يبقَ.</translation>
    </message>
    <message>
        <source>A wasted click</source>
        <translation>نقرة ضائعة</translation>
    </message>
    <message>
        <source>Pace: 3BV solved</source>
        <extracomment>The title of a chart that shows how much of the board was solved at each time.</extracomment>
        <translation>الوتيرة: ما حُل من 3BV</translation>
    </message>
    <message>
        <source>Compare with another game</source>
        <translation>قارن بلعبة أخرى</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>In the key of a chart, with little room: the player&apos;s fastest win.</extracomment>
        <translation>أفضل ألعابك</translation>
    </message>
    <message>
        <source>Your second best</source>
        <translation>ثاني أفضلها</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>حركة واحدة</numerusform>
            <numerusform>حركتان</numerusform>
            <numerusform>%Ln حركات</numerusform>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>%Ln حركة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Each mine is a card worth 1 to 10, and a number adds up the cards around it.</source>
        <translation>كل لغم ورقة قيمتها من 1 إلى 10، والرقم مجموع الأوراق التي حوله.</translation>
    </message>
</context>
<context>
    <name>Choose</name>
    <message>
        <source>Back to your game</source>
        <translation>العودة إلى لعبتك</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as against Blackjack.</extracomment>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Guessing</source>
        <extracomment>A heading over the choice between &quot;Classic&quot;, &quot;Fair&quot; and &quot;No Guessing&quot;.</extracomment>
        <translation>التخمين</translation>
    </message>
    <message>
        <source>Logic</source>
        <extracomment>A heading over the grades of a No Guessing board: how hard its reasoning is.</extracomment>
        <translation>المنطق</translation>
    </message>
    <message>
        <source>First click</source>
        <translation>النقرة الأولى</translation>
    </message>
    <message>
        <source>If you hit a card</source>
        <translation>إذا أصبت ورقة</translation>
    </message>
    <message>
        <source>The logic may be simple or hard, as it happens to fall.</source>
        <translation>قد يكون المنطق بسيطًا أو عسيرًا، حسب التوزيع.</translation>
    </message>
    <message>
        <source>You never need more than one number at a time.</source>
        <translation>يكفيك دائمًا رقم واحد في كل مرة.</translation>
    </message>
    <message>
        <source>Some places need two numbers together, but no more.</source>
        <translation>بعض المواضع يحتاج إلى رقمين معًا، لا أكثر.</translation>
    </message>
    <message>
        <source>One or two places need three numbers or more, or the count of mines.</source>
        <translation>موضع أو موضعان يحتاجان إلى ثلاثة أرقام فأكثر أو إلى عدد الألغام.</translation>
    </message>
    <message>
        <source>At least three places need three numbers or more, or the count of mines.</source>
        <translation>ثلاثة مواضع على الأقل تحتاج إلى ثلاثة أرقام فأكثر أو إلى عدد الألغام.</translation>
    </message>
    <message>
        <source>Opens an area</source>
        <extracomment>An option for the first click of a game.</extracomment>
        <translation>تفتح منطقة</translation>
    </message>
    <message>
        <source>Your first square and all those around it are safe.</source>
        <translation>مربعك الأول وكل ما حوله آمن.</translation>
    </message>
    <message>
        <source>Only your first square is safe, as in the world rankings.</source>
        <translation>مربعك الأول وحده آمن، كما في التصنيف العالمي.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may sometimes have to guess.</source>
        <translation>الألغام موزعة عشوائيًا، فقد تحتاج إلى التخمين أحيانًا.</translation>
    </message>
    <message>
        <source>When no square can be proved safe, your guess is always safe.</source>
        <translation>إذا لم يثبت أمان أي مربع، فتخمينك آمن دائمًا.</translation>
    </message>
    <message>
        <source>The cards lie at random, so you may sometimes have to guess.</source>
        <translation>الأوراق موزعة عشوائيًا، فقد تحتاج إلى التخمين أحيانًا.</translation>
    </message>
    <message>
        <source>Every board can be solved by logic alone, from your first click.</source>
        <translation>يمكن حل كل لوحة بالمنطق وحده، من النقرة الأولى.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>أرواح إضافية</translation>
    </message>
    <message>
        <source>Fewer spare lives</source>
        <translation>تقليل الأرواح الإضافية</translation>
    </message>
    <message>
        <source>More spare lives</source>
        <translation>زيادة الأرواح الإضافية</translation>
    </message>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>يمكنك إصابة %Ln لغم ومتابعة اللعب.</numerusform>
            <numerusform>يمكنك إصابة لغم واحد ومتابعة اللعب.</numerusform>
            <numerusform>يمكنك إصابة لغمين ومتابعة اللعب.</numerusform>
            <numerusform>يمكنك إصابة %Ln ألغام ومتابعة اللعب.</numerusform>
            <numerusform>يمكنك إصابة %Ln لغمًا ومتابعة اللعب.</numerusform>
            <numerusform>يمكنك إصابة %Ln لغم ومتابعة اللعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mine that you hit ends the game.</source>
        <translation>أول لغم تصيبه ينهي اللعبة.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>أي حجم</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>مخصصة…</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>لم تُلعب</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <extracomment>On a small tile: the best time on this board.</extracomment>
        <translation>الأفضل {time}</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>On a small tile, in place of the best time.</extracomment>
        <translation>لا فوز بعد</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <extracomment>These three short lines are on a small card, at the very first start.</extracomment>
        <translation>أول مرة تلعب؟</translation>
    </message>
    <message>
        <source>Play a guided first game</source>
        <translation>العب لعبة موجَّهة</translation>
    </message>
    <message>
        <source>It takes a minute</source>
        <translation>تستغرق دقيقة</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <extracomment>On a small card. {lesson} is the name of the next lesson.</extracomment>
        <translation>التالي: {lesson}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to retry</source>
        <translation>
            <numerusform>%Ln خطأ للمراجعة</numerusform>
            <numerusform>خطأ واحد للمراجعة</numerusform>
            <numerusform>خطآن للمراجعة</numerusform>
            <numerusform>%Ln أخطاء للمراجعة</numerusform>
            <numerusform>%Ln خطأً للمراجعة</numerusform>
            <numerusform>%Ln خطأ للمراجعة</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the lessons done</source>
        <extracomment>On a small card. {share} is a percentage.</extracomment>
        <translation>أنجزت {share} من الدروس</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>دروس وألغاز</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <extracomment>These move the keyboard&apos;s cursor on the board.</extracomment>
        <translation>تحرك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحرك لليمين</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>تحرك للأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>تحرك للأسفل</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb. Blackjack&apos;s move that tests whether a square is safe, or its flag is right.</extracomment>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <extracomment>Put a flag with this value on a card.</extracomment>
        <translation>علم بقيمة {value}</translation>
    </message>
    <message>
        <source>Peek while held</source>
        <translation>اختلاس النظر أثناء الضغط</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>لعبة &amp;جديدة</translation>
    </message>
    <message>
        <source>&amp;Restart This Board</source>
        <extracomment>Play the same mines again from the start. It needs a different word from Redo.</extracomment>
        <translation>ب&amp;دء هذه اللوحة من جديد</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>Move to the start of the row</source>
        <translation>الانتقال إلى بداية الصف</translation>
    </message>
    <message>
        <source>Move to the end of the row</source>
        <translation>الانتقال إلى نهاية الصف</translation>
    </message>
    <message>
        <source>Move a page up</source>
        <translation>الانتقال صفحة للأعلى</translation>
    </message>
    <message>
        <source>Move a page down</source>
        <translation>الانتقال صفحة للأسفل</translation>
    </message>
    <message>
        <source>Open a square, or those around a number</source>
        <translation>فتح مربع أو جوار رقم</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>وضع علم أو إزالته</translation>
    </message>
    <message>
        <source>Place or remove a question mark</source>
        <translation>وضع علامة استفهام أو إزالتها</translation>
    </message>
    <message>
        <source>Open the squares around a number (chord)</source>
        <translation>فتح المربعات حول رقم (فتح الجوار)</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <extracomment>Move the cursor to the next number that still has a square to open around it.</extracomment>
        <translation>الرقم غير المكتمل التالي</translation>
    </message>
    <message>
        <source>Previous unfinished number</source>
        <translation>الرقم غير المكتمل السابق</translation>
    </message>
    <message>
        <source>Read out the neighbouring squares</source>
        <translation>قراءة المربعات المجاورة</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <extracomment>A screen reader says the squares of the cursor&apos;s row, from left to right.</extracomment>
        <translation>قراءة الصف</translation>
    </message>
    <message>
        <source>Read out the counters</source>
        <extracomment>A screen reader says the mines and squares left, the lives or points, and the time.</extracomment>
        <translation>قراءة العدّادات</translation>
    </message>
    <message>
        <source>Choose a Ga&amp;me</source>
        <translation>ا&amp;ختيار لعبة</translation>
    </message>
    <message>
        <source>&amp;Today’s Board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>لوحة &amp;اليوم</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;مخصصة…</translation>
    </message>
    <message>
        <source>Back to &amp;Unfinished Game</source>
        <translation>ال&amp;عودة إلى اللعبة غير المكتملة</translation>
    </message>
    <message>
        <source>See&amp;d and Board Code…</source>
        <extracomment>A seed is a number that decides where the mines are. A board code is a text that describes a whole board.</extracomment>
        <translation>الب&amp;ذرة ورمز اللوحة…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>التف&amp;ضيلات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Take back the last move.</extracomment>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>Make again a move that was undone. It needs a different word from Restart.</extracomment>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: show the next step, and explain it.</extracomment>
        <translation>تلمي&amp;ح</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <extracomment>Show each square&apos;s chance of a mine. It is not about betting.</extracomment>
        <translation>الاحت&amp;مالات</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>الاحتمالات (ليست في بلاك جاك)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <extracomment>The computer plays the game by itself.</extracomment>
        <translation>لعب تل&amp;قائي</translation>
    </message>
    <message>
        <source>&amp;Peek at the Mines</source>
        <extracomment>Take a secret look at where the mines are. It is not &quot;browse&quot; or &quot;preview&quot;.</extracomment>
        <translation>ا&amp;ختلاس النظر إلى الألغام</translation>
    </message>
    <message>
        <source>Card &amp;Sums</source>
        <extracomment>Blackjack: add up the flags and cards around the number under the pointer.</extracomment>
        <translation>م&amp;جاميع الأوراق</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>It opens the page of Learn, with its lessons and the player&apos;s progress.</extracomment>
        <translation>&amp;الدروس</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>&amp;تدريب</translation>
    </message>
    <message>
        <source>Your &amp;Mistakes</source>
        <extracomment>Puzzles that are made from the mistakes in the player&apos;s own games.</extracomment>
        <translation>&amp;أخطاؤك</translation>
    </message>
    <message>
        <source>&amp;Guided First Game</source>
        <extracomment>A small game that teaches a newcomer the moves, one at a time.</extracomment>
        <translation>&amp;لعبة أولى موجَّهة</translation>
    </message>
    <message>
        <source>&amp;Best Times</source>
        <extracomment>The table of the player&apos;s fastest wins.</extracomment>
        <translation>أ&amp;فضل الأوقات</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>&amp;التقدم</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>ا&amp;لألعاب</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <extracomment>Add replays from files, such as those of other programs, to the history.</extracomment>
        <translation>استيراد &amp;ألعاب…</translation>
    </message>
    <message>
        <source>Quick &amp;Save</source>
        <extracomment>Save the game without asking for a file name.</extracomment>
        <translation>&amp;حفظ سريع</translation>
    </message>
    <message>
        <source>Quic&amp;k Load</source>
        <translation>&amp;تحميل سريع</translation>
    </message>
    <message>
        <source>Past&amp;e Board</source>
        <extracomment>Start a game from the board that is on the clipboard.</extracomment>
        <translation>ل&amp;صق لوحة</translation>
    </message>
    <message>
        <source>&amp;Statistics Beside the Board</source>
        <extracomment>A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.</extracomment>
        <translation>&amp;الإحصائيات بالجانب</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>الانتقال إلى البداية</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>الانتقال إلى النهاية</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <extracomment>While it is on, a click places a flag and does not open the square.</extracomment>
        <translation>&amp;وضع الأعلام</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <extracomment>Blackjack: show how many cards of each value have been found.</extracomment>
        <translation>عدّا&amp;د الأعلام</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <extracomment>A replay is the recording of a game.</extracomment>
        <translation>م&amp;شاهدة التسجيل</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>مرا&amp;جعة</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ &amp;باسم…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>Open a file, not a square.</extracomment>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ت&amp;كبير</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>الحجم ال&amp;عادي</translation>
    </message>
    <message>
        <source>Fit to &amp;Window</source>
        <translation>ملاءمة ال&amp;نافذة</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <extracomment>A window with only the counters and the board.</extracomment>
        <translation>نافذة &amp;مدمجة</translation>
    </message>
    <message>
        <source>Show the Cloc&amp;k</source>
        <translation>إ&amp;ظهار الساعة</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;حول demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>Start or stop the replay, as in a video player.</extracomment>
        <translation>تشغيل أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>الحركة التالية</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>الحركة السابقة</translation>
    </message>
    <message>
        <source>Next guess or mistake</source>
        <translation>التخمين أو الخطأ التالي</translation>
    </message>
    <message>
        <source>Previous guess or mistake</source>
        <translation>التخمين أو الخطأ السابق</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Show the proof that goes with the verdict on a move, step by step.</extracomment>
        <translation>أظهر البرهان</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A verb, on a button with little room: play the replay&apos;s board yourself, against its time.</extracomment>
        <translation>سابق</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>A button with little room: leave the replay, and play on yourself from this move.</extracomment>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <extracomment>Watch the replay of the next game in the list from which this one was opened.</extracomment>
        <translation>الل&amp;عبة التالية</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>اللع&amp;بة السابقة</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>إغلاق التسجيل</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>Custom Game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>بلاك جاك</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>ال&amp;عرض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الارت&amp;فاع:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>الأل&amp;غام:</translation>
    </message>
    <message>
        <source>&amp;Share of mines:</source>
        <extracomment>The percentage of the squares that hold a mine.</extracomment>
        <translation>&amp;نسبة الألغام:</translation>
    </message>
    <message>
        <source>{label}:</source>
        <extracomment>The label of a field. Use the language&apos;s own spacing and colon.</extracomment>
        <translation>{label}:</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>لا تتسع هذه اللوحة لأي لغم.</numerusform>
            <numerusform>تتسع هذه اللوحة للغم واحد.</numerusform>
            <numerusform>تتسع هذه اللوحة للغمين.</numerusform>
            <numerusform>تتسع هذه اللوحة لـ %Ln ألغام.</numerusform>
            <numerusform>تتسع هذه اللوحة لـ %Ln لغمًا.</numerusform>
            <numerusform>تتسع هذه اللوحة لـ %Ln لغم.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs at least two squares.</source>
        <translation>تحتاج اللوحة إلى مربعين على الأقل.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ال&amp;قواعد:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>الأر&amp;واح الإضافية:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Today’s board</source>
        <extracomment>The daily puzzle: one board a day, the same for everybody.</extracomment>
        <translation>لوحة اليوم</translation>
    </message>
    <message>
        <source>Board of {date}</source>
        <translation>لوحة {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Win it at the first try, with no help, to add to your streak.</source>
        <translation>فز من المحاولة الأولى بلا مساعدة لتطول سلسلة انتصاراتك.</translation>
    </message>
    <message>
        <source>You can still play this board, but not for your streak.</source>
        <translation>ما زال بإمكانك لعب هذه اللوحة، لكنها لا تُحسب في سلسلة انتصاراتك.</translation>
    </message>
    <message>
        <source>Won in {time}, but not on its own day.</source>
        <translation>فوز في {time}، لكن ليس في يومها.</translation>
    </message>
    <message>
        <source>Won at a later try.</source>
        <translation>فوز في محاولة لاحقة.</translation>
    </message>
    <message>
        <source>Your first try is not finished.</source>
        <translation>محاولتك الأولى لم تنتهِ بعد.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <extracomment>The streak: on so many days in a row, the daily board was won.</extracomment>
        <translation>
            <numerusform>%Ln يوم على التوالي</numerusform>
            <numerusform>يوم واحد على التوالي</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>%Ln أيام على التوالي</numerusform>
            <numerusform>%Ln يومًا على التوالي</numerusform>
            <numerusform>%Ln يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>لا سلسلة بعد</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s)</source>
        <extracomment>The longest streak so far.</extracomment>
        <translation>
            <numerusform>الأطول: %Ln يوم</numerusform>
            <numerusform>الأطول: يوم واحد</numerusform>
            <numerusform>الأطول: يومان</numerusform>
            <numerusform>الأطول: %Ln أيام</numerusform>
            <numerusform>الأطول: %Ln يومًا</numerusform>
            <numerusform>الأطول: %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Won. A new one tomorrow</source>
        <translation>فزت. لوحة جديدة غدًا</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>A link with little room. It puts a few lines about the daily board on the clipboard.</extracomment>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>نُسخت نتيجتك</translation>
    </message>
    <message>
        <source>Paste it into any message. It gives nothing of the board away.</source>
        <translation>الصقها في أي رسالة. لا تكشف شيئًا من اللوحة.</translation>
    </message>
    <message>
        <source>Lost after {time}, with {share} of the board cleared.</source>
        <translation>خسارة بعد {time}، وقد فُتح {share} من اللوحة.</translation>
    </message>
    <message>
        <source>Won at the first try, in {time}.</source>
        <translation>فوز من المحاولة الأولى في {time}.</translation>
    </message>
    <message>
        <source>Won with help, in {time}.</source>
        <translation>فوز بمساعدة في {time}.</translation>
    </message>
    <message>
        <source>Everybody gets the same board each day, and it never needs a guess. The boards grow from Monday to Sunday.</source>
        <translation>يحصل الجميع على اللوحة نفسها كل يوم، ولا تحتاج إلى تخمين. تكبر اللوحات من الاثنين إلى الأحد.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>الشهر التالي</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong inside demine.</source>
        <translation>حدث خطأ داخل demine.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can play on.</source>
        <translation>لعبتك محفوظة، ويمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>التفاصيل في ‎{path}‎</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Choose the Statistics</source>
        <translation>اختيار الإحصائيات</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>A link under the tiles of the game&apos;s statistics. It has little room.</extracomment>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>Some of these would give the board away, so they wait until the game ends.</source>
        <translation>بعض هذه القيم يكشف اللوحة، فلا يظهر حتى تنتهي اللعبة.</translation>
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
        <translation>ما حُل من 3BV</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The value of the figure &quot;No flags&quot;: the game was played without flags, or it was not.</extracomment>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>The names of figures stand under a number in a small tile, so shorter is better.</extracomment>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>The time since the first square was opened.</source>
        <translation>الوقت منذ فتح المربع الأول.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>الوقت المقدَّر</translation>
    </message>
    <message>
        <source>How long the whole board would take at the same pace.</source>
        <translation>كم ستستغرق اللوحة كلها بالوتيرة نفسها.</translation>
    </message>
    <message>
        <source>3BV</source>
        <extracomment>3BV, ZiNi, STNB and RQP are the same in every language.</extracomment>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>أقل عدد نقرات ينهي هذه اللوحة بلا أعلام.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/ث</translation>
    </message>
    <message>
        <source>Your speed: how many of the clicks that the board needs are done each second.</source>
        <translation>سرعتك: كم من النقرات اللازمة تنجز في الثانية.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>الكفاءة</translation>
    </message>
    <message>
        <source>The clicks that the board needs without flags, divided by the clicks that you made.</source>
        <translation>النقرات اللازمة بلا أعلام مقسومة على نقراتك.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>النقرات</translation>
    </message>
    <message>
        <source>All your clicks, including those that did nothing.</source>
        <translation>كل نقراتك، حتى التي لم تفعل شيئًا.</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <extracomment>Clicks a second.</extracomment>
        <translation>نقرة/ث</translation>
    </message>
    <message>
        <source>How many clicks you made each second, useful or not.</source>
        <translation>كم نقرت في الثانية، نافعًا كان أو لا.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>نقرات يسرى</translation>
    </message>
    <message>
        <source>Your clicks to open one square.</source>
        <translation>نقراتك لفتح مربع واحد.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>نقرات يمنى</translation>
    </message>
    <message>
        <source>Your clicks to set or remove a flag.</source>
        <translation>نقراتك لوضع علم أو إزالته.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>فتح الجوار</translation>
    </message>
    <message>
        <source>Your clicks on a number to open the squares around it.</source>
        <translation>نقراتك على رقم لفتح المربعات حوله.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>The share of your clicks that were useful: they opened squares or flagged a mine.</source>
        <translation>نسبة نقراتك التي فتحت مربعات أو وضعت علمًا على لغم.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>المردود</translation>
    </message>
    <message>
        <source>What your efficiency would be without the clicks that were of no use.</source>
        <translation>كفاءتك لولا النقرات غير النافعة.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, if you knew every mine.</source>
        <translation>تقريبًا أقل عدد نقرات ينهي اللوحة بالأعلام، لو عرفت كل لغم.</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi البشري</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags, working outwards from its empty areas as a person does.</source>
        <translation>تقريبًا أقل عدد نقرات ينهي اللوحة بالأعلام، انطلاقًا من المناطق الفارغة كما يفعل الإنسان.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A speed score that is on one scale for Beginner, Medium and Expert.</source>
        <translation>درجة سرعة بمقياس واحد للمبتدئ والمتوسط والخبير.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your speed, so that both count; lower is better.</source>
        <translation>وقتك مقسومًا على سرعتك ليُحسب كلاهما؛ والأقل أفضل.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The length of the way that the mouse pointer went.</extracomment>
        <translation>المسار</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, counting 16 for each square.</source>
        <translation>المسافة التي قطعها المؤشر فوق اللوحة، بحساب 16 لكل مربع.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>The chance of surviving all your guesses: 100% if you made none, and 0% if you hit a mine.</source>
        <translation>احتمال النجاة من كل تخميناتك: 100% إن لم تخمّن، و0% إن أصبت لغمًا.</translation>
    </message>
    <message>
        <source>No flags</source>
        <extracomment>The name of a figure whose value is Yes or No. Speed players say &quot;NF&quot;.</extracomment>
        <translation>بلا أعلام</translation>
    </message>
    <message>
        <source>Whether you played without flagging any mine.</source>
        <translation>هل لعبت دون وضع علم على أي لغم.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>الفتحات</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>مناطق اللوحة الفارغة، وكل منها تفتحه نقرة واحدة.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>الجزر</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no empty area.</source>
        <translation>مجموعات الأرقام التي لا تلامس منطقة فارغة.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>This game is over. Your earlier save is unchanged.</source>
        <translation>انتهت هذه اللعبة. ما حفظته سابقًا لم يتغير.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>لم يتم الحفظ</translation>
    </message>
    <message>
        <source>There is nothing to load yet</source>
        <translation>لا شيء لتحميله بعد</translation>
    </message>
    <message>
        <source>Use Quick Save during a game, and Quick Load brings it back.</source>
        <translation>استخدم «حفظ سريع» أثناء اللعب، ثم استعد لعبتك بأمر «تحميل سريع».</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>حُفظت اللعبة</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <extracomment>The title of the dialog that opens a file.</extracomment>
        <translation>فتح لعبة</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>الألعاب والتسجيلات واللوحات</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>تعذر فتح المحتوى المسحوب</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>حفظ اللعبة باسم</translation>
    </message>
    <message>
        <source>Cannot open what was pasted</source>
        <translation>تعذر فتح المحتوى الملصق</translation>
    </message>
    <message>
        <source>Cannot save {name}</source>
        <translation>تعذر حفظ ‎{name}‎</translation>
    </message>
    <message>
        <source>demine games</source>
        <translation>ألعاب demine</translation>
    </message>
    <message>
        <source>EVF replays</source>
        <translation>تسجيلات EVF</translation>
    </message>
    <message>
        <source>MBF boards</source>
        <translation>لوحات MBF</translation>
    </message>
    <message>
        <source>Boards as text</source>
        <extracomment>A type of file. A board is the grid of squares with its mines.</extracomment>
        <translation>لوحات نصية</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>A file is being loaded.</extracomment>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>الحفظ على أي حال</translation>
    </message>
    <message>
        <source>Saving this game as a file makes it unranked.</source>
        <translation>حفظ هذه اللعبة في ملف يجعلها غير مصنفة.</translation>
    </message>
    <message>
        <source>The file shows where the mines are. You do not need it to carry on later: demine saves your game automatically.</source>
        <translation>يكشف الملف أماكن الألغام. لا تحتاج إليه لتتابع لاحقًا، إذ يحفظ demine لعبتك تلقائيًا.</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>تعذر فتح ‎{name}‎</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <extracomment>These stand under a title such as &quot;Cannot open game.txt&quot;. &quot;It&quot; is the file.</extracomment>
        <translation>هذا الملف ليس من ألعاب demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>حُفظ الملف بإصدار أحدث من demine.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>الملف تالف: «‎{fact}‎» مفقود أو خاطئ.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged at line {fact}.</source>
        <translation>الملف ناقص أو تالف عند السطر {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: its data is nested too deeply.</source>
        <translation>الملف تالف: بياناته متداخلة أكثر من اللازم.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>يتجاوز حجم الملف {fact} ميبيبايت.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>يتجاوز عدد الحركات في الملف {fact}.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>يتجاوز عدد المربعات التي تغيّرها حركاته {fact}.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
        <extracomment>{fact} is the end of a file&apos;s name, such as .png.</extracomment>
        <translation>لا يستطيع demine كتابة ملفات «‎{fact}‎».</translation>
    </message>
    <message>
        <source>It is not a game, replay or board in a known format.</source>
        <translation>هذا ليس لعبة أو تسجيلًا أو لوحة بصيغة معروفة.</translation>
    </message>
    <message>
        <source>It is in an unknown version of the {fact} format.</source>
        <translation>الملف بإصدار غير معروف من صيغة ‎{fact}‏.</translation>
    </message>
    <message>
        <source>It is incomplete: its end is missing.</source>
        <translation>الملف ناقص: نهايته مفقودة.</translation>
    </message>
    <message>
        <source>Its board has an impossible size or impossible mines.</source>
        <translation>حجم اللوحة أو توزيع ألغامها غير صالح.</translation>
    </message>
    <message>
        <source>It was played under rules that demine does not have.</source>
        <translation>لُعبت هذه اللعبة بقواعد ليست في demine.</translation>
    </message>
    <message>
        <source>Line {fact} has a character that does not stand for a square.</source>
        <translation>في السطر {fact} محرف لا يمثل مربعًا.</translation>
    </message>
    <message>
        <source>Line {fact} could be a heading or a row of squares. Remove it or correct it.</source>
        <translation>قد يكون السطر {fact} عنوانًا أو صف مربعات. احذفه أو صححه.</translation>
    </message>
    <message>
        <source>The spaces in line {fact} could be squares or gaps. Write empty squares as dots.</source>
        <translation>قد تكون المسافات في السطر {fact} مربعات أو فواصل. اكتب المربعات الفارغة نقاطًا.</translation>
    </message>
    <message>
        <source>It shows a game’s numbers but not its mines, so demine cannot open it.</source>
        <translation>يعرض أرقام اللعبة دون ألغامها، فلا يستطيع demine فتحه.</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Add one line such as “mines: 10”.</source>
        <extracomment>Keep &quot;mines: 10&quot; in English, since that is what demine reads.</extracomment>
        <translation>لا يذكر عدد الألغام. أضف سطرًا مثل «mines: 10».</translation>
    </message>
    <message>
        <source>This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.</source>
        <translation>هذه البذرة تعمل في لعبة Mines لسايمون تاثام فقط. انسخ منها معرّف اللعبة بدلًا من البذرة.</translation>
    </message>
    <message>
        <source>It holds only a board, without any moves.</source>
        <translation>ليس فيه إلا لوحة بلا حركات.</translation>
    </message>
    <message>
        <source>This saved game is not over. Open it to play on.</source>
        <translation>هذه اللعبة المحفوظة لم تنتهِ. افتحها لتكملها.</translation>
    </message>
    <message>
        <source>The board has no mines yet. Open a square first.</source>
        <translation>لا ألغام في اللوحة بعد. افتح مربعًا أولًا.</translation>
    </message>
    <message>
        <source>This game does not fit in a “{fact}” file. Choose another type.</source>
        <translation>لا يمكن حفظ هذه اللعبة في ملف «‎{fact}‎». اختر نوعًا آخر.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <translation>ليس لديك إذن باستخدامه.</translation>
    </message>
    <message>
        <source>No home folder was found. You can keep playing.</source>
        <translation>لم يُعثر على مجلد المنزل. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>The disk is full or read-only. You can keep playing.</source>
        <translation>القرص ممتلئ أو للقراءة فقط. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>A file is from a newer demine</source>
        <translation>ملف من إصدار أحدث من demine</translation>
    </message>
    <message>
        <source>This version cannot use {name}, and has left it unchanged.</source>
        <translation>لا يستطيع هذا الإصدار استخدام ‎{name}‎، فتركه كما هو.</translation>
    </message>
    <message>
        <source>It was kept under the name {name}</source>
        <translation>احتُفظ به باسم ‎{name}‎</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>لا يمكن حفظ هذه اللعبة</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. The latest ones may be missing.</source>
        <translation>الألعاب المستعادة: {kept}. قد يكون أحدثها مفقودًا.</translation>
    </message>
    <message>
        <source>Games recovered: {kept}. Games missing: {lost}.</source>
        <translation>الألعاب المستعادة: {kept}. الألعاب المفقودة: {lost}.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>الملف تالف: تتعذر قراءة حركاته.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>يختلف طول السطر {fact} عن بقية الصفوف.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>لا تؤدي الحركات إلى النتيجة المسجلة في الملف.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>تبدأ لوحة ثانية في السطر {fact}. افتح لوحة واحدة في كل مرة.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>القرص للقراءة فقط.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>القرص ممتلئ.</translation>
    </message>
    <message>
        <source>demine cannot save</source>
        <translation>لا يستطيع demine الحفظ</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>يستخدم برنامج آخر الملف ‎{name}‏.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
        <extracomment>The history is the list of all the games that were played.</extracomment>
        <translation>جارٍ فحص السجل</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>حاول مرة أخرى بعد قليل.</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>تلف أحد الملفات</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>رسالة النظام: {error}</translation>
    </message>
    <message>
        <source>The damaged history was repaired</source>
        <translation>تم إصلاح السجل التالف</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <extracomment>A sign under the board, while the disk is full or a file is in use. It has little room.</extracomment>
        <translation>لم يُحفظ بعد</translation>
    </message>
    <message>
        <source>You have no unfinished game</source>
        <translation>ليست لديك لعبة غير مكتملة</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Any</source>
        <extracomment>These five are &quot;Any logic&quot;, &quot;Basic logic&quot; and so on, cut to one word. They share a row, so each has room for about nine letters.</extracomment>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>بسيط</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>أنماط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>عسير</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>جهنمي</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Try an easier square first</source>
        <translation>جرّب مربعًا أسهل أولًا</translation>
    </message>
    <message>
        <source>You cleared the board</source>
        <translation>أنهيت اللوحة</translation>
    </message>
    <message>
        <source>Those are all the moves there are. Play a real game now, or let the lessons show you what else the numbers can tell.</source>
        <translation>هذه كل الحركات. العب الآن لعبة حقيقية، أو تعلّم في الدروس ما تقوله الأرقام أيضًا.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>لعبة حقيقية</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>الدرس الأول</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A link that leaves the guided first game, or the rest of a proof.</extracomment>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Now finish the board</source>
        <translation>أكمل اللوحة الآن</translation>
    </message>
    <message>
        <source>Flag the mines that the numbers show, and open the rest. You cannot lose here.</source>
        <translation>ضع الأعلام على الألغام التي تدل عليها الأرقام وافتح الباقي. لن تخسر هنا.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول ثانية</translation>
    </message>
    <message>
        <source>Careful, that one is a mine</source>
        <extracomment>These three are titles, after a wrong move that the guide has not carried out.</extracomment>
        <translation>انتبه، هذا لغم</translation>
    </message>
    <message>
        <source>That one needs no flag</source>
        <translation>هذا لا يحتاج إلى علم</translation>
    </message>
    <message>
        <source>Open a square</source>
        <translation>افتح مربعًا</translation>
    </message>
    <message>
        <source>Mines hide under a few squares. Open all the others to win.</source>
        <translation>تختبئ الألغام تحت بعض المربعات. افتح بقية المربعات لتفوز.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>ضع علمًا على لغم</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight squares around it. The outlined 1 touches only one covered square, so that is its mine.</source>
        <translation>الرقم هو عدد الألغام في المربعات الثمانية حوله. الرقم 1 المؤطَّر يلامس مربعًا مغطى واحدًا، فهو لغمه.</translation>
    </message>
    <message>
        <source>Open a safe square</source>
        <translation>افتح مربعًا آمنًا</translation>
    </message>
    <message>
        <source>The outlined 1 has its mine already, under your flag. So the other covered square that it touches is safe.</source>
        <translation>لغم الرقم 1 المؤطَّر تحت علمك. إذن المربع المغطى الآخر الذي يلامسه آمن.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>افتح عدة مربعات معًا</translation>
    </message>
    <message>
        <source>This new 1 touches your flag too, so all its other squares are safe. One move, called a chord, opens them all.</source>
        <translation>هذا الرقم 1 الجديد يلامس علمك أيضًا، فبقية مربعاته آمنة. تفتحها كلها حركة واحدة اسمها «فتح الجوار».</translation>
    </message>
    <message>
        <source>The outlined number has all its flags, so the other squares around it are safe.</source>
        <translation>اكتملت أعلام الرقم المؤطَّر، فبقية المربعات حوله آمنة.</translation>
    </message>
    <message>
        <source>The outlined number needs every covered square around it for its mines.</source>
        <translation>كل المربعات المغطاة حول الرقم المؤطَّر ألغام.</translation>
    </message>
    <message>
        <source>Press {key} on the outlined number.</source>
        <translation>اضغط {key} على الرقم المؤطَّر.</translation>
    </message>
    <message>
        <source>Press {key} on the marked square.</source>
        <translation>اضغط {key} على المربع المحدد.</translation>
    </message>
    <message>
        <source>Tap the outlined number.</source>
        <translation>المس الرقم المؤطَّر.</translation>
    </message>
    <message>
        <source>Touch the marked square, and hold it.</source>
        <translation>المس المربع المحدد مطولًا.</translation>
    </message>
    <message>
        <source>Tap the marked square.</source>
        <translation>المس المربع المحدد.</translation>
    </message>
    <message>
        <source>Click the outlined number.</source>
        <translation>انقر الرقم المؤطَّر.</translation>
    </message>
    <message>
        <source>Click the outlined number with both buttons at once.</source>
        <translation>انقر الرقم المؤطَّر بالزرين معًا.</translation>
    </message>
    <message>
        <source>Right-click the marked square.</source>
        <translation>انقر المربع المحدد بالزر الأيمن.</translation>
    </message>
    <message>
        <source>Click the marked square.</source>
        <translation>انقر المربع المحدد.</translation>
    </message>
    <message>
        <source>Press {key} to flag a square.</source>
        <extracomment>These four have one line, under the task of a puzzle.</extracomment>
        <translation>اضغط ‎{key}‎ لوضع علم على مربع.</translation>
    </message>
    <message>
        <source>Touch and hold a square to flag it.</source>
        <translation>المس مربعًا مطولًا لوضع علم عليه.</translation>
    </message>
    <message>
        <source>Click a square to flag it.</source>
        <translation>انقر مربعًا لوضع علم عليه.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it.</source>
        <translation>انقر مربعًا بالزر الأيمن لوضع علم عليه.</translation>
    </message>
    <message>
        <source>Keys to move: {left}, {right}, {up}, {down}</source>
        <extracomment>Each field is the name of a key.</extracomment>
        <translation>مفاتيح التنقل: {left}، {right}، {up}، {down}</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>الأوراق</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Squares left</source>
        <extracomment>The safe squares that are still to be opened. Keep &quot;left&quot;; there is room for 12 letters.</extracomment>
        <translation>المتبقي للفتح</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>لا أوراق</numerusform>
            <numerusform>ورقة واحدة</numerusform>
            <numerusform>ورقتان</numerusform>
            <numerusform>%Ln أوراق</numerusform>
            <numerusform>%Ln ورقة</numerusform>
            <numerusform>%Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>لا ألغام</numerusform>
            <numerusform>لغم واحد</numerusform>
            <numerusform>لغمان</numerusform>
            <numerusform>%Ln ألغام</numerusform>
            <numerusform>%Ln لغمًا</numerusform>
            <numerusform>%Ln لغم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>لا أعلام</numerusform>
            <numerusform>علم واحد</numerusform>
            <numerusform>علمان</numerusform>
            <numerusform>%Ln أعلام</numerusform>
            <numerusform>%Ln علمًا</numerusform>
            <numerusform>%Ln علم</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>بلاك جاك</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>A tab of How to Play: the rules of the ordinary game.</extracomment>
        <translation>الأساسيات</translation>
    </message>
    <message>
        <source>Ranking</source>
        <extracomment>A tab of How to Play: which games count for the best times, and how they are compared.</extracomment>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Open every square that has no mine</source>
        <translation>افتح كل مربع ليس فيه لغم</translation>
    </message>
    <message>
        <source>Click a square to open it. The first one is always safe. A number tells you how many mines are in the eight squares around it, and an empty square has none around it. You win when every safe square is open.</source>
        <translation>انقر على مربع لفتحه. المربع الأول آمن دائمًا. يخبرك الرقم بعدد الألغام في المربعات الثمانية حوله، والمربع الفارغ لا ألغام حوله. تفوز حين تفتح كل المربعات الآمنة.</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that square is its mine. Right-click it to flag it, or switch on Flag Mode and click it. On a touch screen, hold your finger on it.</source>
        <translation>الرقم 1 العلوي يلامس مربعًا مغطى واحدًا فقط، فلغمه في ذلك المربع. انقر عليه بالزر الأيمن لتضع عليه علمًا، أو فعّل «وضع الأعلام» وانقر عليه. على شاشة اللمس، اضغط عليه مطولًا.</translation>
    </message>
    <message>
        <source>Open the squares around a number</source>
        <translation>افتح المربعات حول رقم</translation>
    </message>
    <message>
        <source>Once you have flagged all the mines around a number, click the number to open the other squares around it. The middle button does the same, and so do both buttons together. Speed players call this a chord.</source>
        <translation>بعد أن تضع أعلامًا على كل الألغام حول رقم، انقر على الرقم لفتح بقية المربعات حوله. الزر الأوسط يفعل الشيء نفسه، وكذلك الزران معًا. يسمي لاعبو السرعة هذا «فتح الجوار».</translation>
    </message>
    <message>
        <source>Opening a mine ends the game</source>
        <translation>فتح لغم ينهي اللعبة</translation>
    </message>
    <message>
        <source>The board then shows all the mines, and strikes out any wrong flag. A click on a number trusts your flags, so a wrong flag can make it open a mine.</source>
        <translation>تعرض اللوحة عندها كل الألغام وتشطب كل علم خاطئ. النقر على رقم يعتمد على أعلامك، فقد يؤدي علم خاطئ إلى فتح لغم.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>إذا تعثّرت</translation>
    </message>
    <message>
        <source>Hint first shows where to look, and then explains the move step by step. The Learn menu has a guided first game, short lessons, and puzzles from your own mistakes.</source>
        <translation>يريك «تلميح» أولًا أين تنظر، ثم يشرح الحركة خطوة بخطوة. وفي قائمة «تعلّم» لعبة أولى موجَّهة ودروس قصيرة وألغاز من أخطائك أنت.</translation>
    </message>
    <message>
        <source>Playing with a screen reader</source>
        <translation>اللعب بقارئ الشاشة</translation>
    </message>
    <message>
        <source>On an ordinary board you sometimes have to guess. Under fair rules, a guess is always safe when no square can be proved safe, and so is a coin toss that nothing could ever settle. Any other guess takes its chance, and a mine that the numbers show is always a mine.</source>
        <translation>في اللوحة العادية تضطر أحيانًا إلى التخمين. في القواعد العادلة يكون التخمين آمنًا دائمًا إذا لم يثبت أمان أي مربع، وكذلك القرعة التي لا يحسمها شيء. وأي تخمين آخر متروك للحظ، واللغم الذي تدل عليه الأرقام لغم دائمًا.</translation>
    </message>
    <message>
        <source>Every board can be solved from its numbers. You can also choose how hard its logic is, from one number at a time to places that need three numbers or more. Each of these rules has its own best times.</source>
        <translation>يمكن حل كل لوحة من أرقامها. ويمكنك اختيار صعوبة منطقها، من رقم واحد في كل مرة إلى مواضع تحتاج إلى ثلاثة أرقام فأكثر. ولكل من هذه القواعد أفضل أوقاتها.</translation>
    </message>
    <message>
        <source>Play on after hitting a mine</source>
        <translation>تابع اللعب بعد إصابة لغم</translation>
    </message>
    <message>
        <source>You can add spare lives when you choose a game. Each mine that you hit costs one of them. When you have none left, the next mine ends the game.</source>
        <translation>يمكنك إضافة أرواح إضافية عند اختيار لعبة. كل لغم تصيبه يكلفك واحدة منها. وحين تنفد، ينهي اللغم التالي اللعبة.</translation>
    </message>
    <message>
        <source>A mine that you survive stays in view</source>
        <translation>اللغم الذي تنجو منه يبقى ظاهرًا</translation>
    </message>
    <message>
        <source>You do not need to flag it. It counts as a flag for the mine counter, and when you open the squares around a number.</source>
        <translation>لا حاجة إلى وضع علم عليه. فهو يُحسب علمًا في عدّاد الألغام وعند فتح المربعات حول رقم.</translation>
    </message>
    <message>
        <source>The mines are playing cards</source>
        <translation>الألغام أوراق لعب</translation>
    </message>
    <message>
        <source>Each card is worth 1 to 10. As in a real deck, there are four times as many tens as any other value. A number is the sum of the cards around it. You win by opening every square that has no card.</source>
        <translation>قيمة كل ورقة من 1 إلى 10. وكما في الرزمة الحقيقية، عدد العشرات أربعة أضعاف عدد أي قيمة أخرى. الرقم مجموع الأوراق التي حوله. تفوز بفتح كل مربع ليس فيه ورقة.</translation>
    </message>
    <message>
        <source>Flag a card with its value</source>
        <translation>ضع على الورقة علمًا بقيمتها</translation>
    </message>
    <message>
        <source>Right-click a covered card and pick its value, or point at it and type the value (0 for 10). When the flags around a number add up to it, click the number to open the other squares around it.</source>
        <translation>انقر بالزر الأيمن على ورقة مغطاة واختر قيمتها، أو أشر إليها واكتب القيمة (0 للعشرة). حين يساوي مجموع الأعلام حول رقم ذلك الرقم، انقر عليه لفتح بقية المربعات حوله.</translation>
    </message>
    <message>
        <source>Guess when you are not sure</source>
        <translation>اختبر حين لا تكون متأكدًا</translation>
    </message>
    <message>
        <source>To guess, click a covered square with the middle button, or press G. If you were right, it gets a tick: a square with no flag was safe, or a flag had the card’s value. If you flagged a square that turns out to be safe, you lose.</source>
        <translation>للاختبار، انقر على مربع مغطى بالزر الأوسط أو اضغط G. إن صحّ اختبارك ظهرت عليه علامة صح: فالمربع الذي بلا علم كان آمنًا، أو كان العلم بقيمة الورقة. وإن وضعت علمًا على مربع تبيّن أنه آمن، خسرت.</translation>
    </message>
    <message>
        <source>Hitting a card</source>
        <translation>إصابة ورقة</translation>
    </message>
    <message>
        <source>You hit a card when you open it, or when you guess wrongly about it. If that hit is allowed, the card’s value is added to your points, and you play on unless you are over 21. You choose which hits are allowed:</source>
        <translation>تصيب الورقة حين تفتحها أو حين تخطئ في اختبارها. إن كانت تلك الإصابة مسموحة، أُضيفت قيمة الورقة إلى نقاطك وتابعت اللعب ما لم تتجاوز 21. وأنت تختار الإصابات المسموحة:</translation>
    </message>
    <message>
        <source>Which games count for your best times</source>
        <translation>الألعاب التي تُحسب في أفضل أوقاتك</translation>
    </message>
    <message>
        <source>Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the odds, Peek or Autoplay. So does one that you restart, load, or start from a seed or a board code. It then has a blue frame, and a label that says why. Pausing keeps a game ranked.</source>
        <translation>لا تُحسب إلا اللعبة المصنفة. تصبح اللعبة غير مصنفة إذا استخدمت التراجع أو تلميحًا أو الاحتمالات أو اختلاس النظر أو اللعب التلقائي. وكذلك إذا بدأتها من جديد أو حمّلتها أو بدأتها ببذرة أو برمز لوحة. يظهر لها عندئذ إطار أزرق وعبارة تبيّن السبب. الإيقاف المؤقت يبقي اللعبة مصنفة.</translation>
    </message>
    <message>
        <source>A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per second lets you compare your speed on easy and hard boards. Efficiency is the 3BV that you cleared, divided by the clicks that you made.</source>
        <translation>مقياس ‎3BV للوحة هو أقل عدد من النقرات يكفي لحلها دون أعلام. ويتيح لك معدل ‎3BV في الثانية مقارنة سرعتك في اللوحات السهلة والصعبة. أما الكفاءة فهي ما أنجزته من ‎3BV مقسومًا على عدد نقراتك.</translation>
    </message>
    <message>
        <source>Could you have known?</source>
        <translation>هل كان يمكنك أن تعرف؟</translation>
    </message>
    <message>
        <source>After a game, choose Review to see what the numbers showed at each move. The marks on the slider are your guesses and mistakes. Choose Play From Here to try again from any move, in an unranked game.</source>
        <translation>بعد اللعبة، اختر «مراجعة» لترى ما دلّت عليه الأرقام عند كل حركة. العلامات على شريط التمرير هي تخميناتك وأخطاؤك. اختر «العب من هنا» لتحاول مجددًا من أي حركة، في لعبة غير مصنفة.</translation>
    </message>
    <message>
        <source>Blackjack wins are ranked by their score, which is your time × (2 − rating). The rating starts at 1, and each guess, hit and point lowers it. It is also lower if you allow more kinds of hit, or play with Card Sums or the Flag Tracker switched on.</source>
        <translation>تُرتَّب انتصارات بلاك جاك حسب الوقت المعدّل، وهو وقتك × (2 − التقييم). يبدأ التقييم من 1، ويخفضه كل اختبار وإصابة ونقطة. وينخفض أيضًا إذا سمحت بأنواع أكثر من الإصابات، أو لعبت مع تفعيل «مجاميع الأوراق» أو «عدّاد الأعلام».</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>ضع الأعلام على الألغام</translation>
    </message>
    <message>
        <source>Less Luck</source>
        <extracomment>A tab of How to Play: fair rules, No Guessing, today&apos;s board and spare lives.</extracomment>
        <translation>حظ أقل</translation>
    </message>
    <message>
        <source>The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters. Each press of {hint} says more of a hint, with its rows and columns. Tab leads to the buttons under the board. {row} reads the whole row.</source>
        <extracomment>Each {…} is the name of a key.</extracomment>
        <translation>تقرأ مفاتيح الأسهم كل مربع، والمفتاح ‎{reveal}‎ يفتحه، والمفتاح ‎{flag}‎ يضع عليه علمًا. المفتاح ‎{around}‎ يقرأ المربعات حولك، والمفتاح ‎{number}‎ ينتقل إلى الرقم غير المكتمل التالي، والمفتاح ‎{status}‎ يقرأ الرسالة والعدّادات. كل ضغطة على ‎{hint}‎ تُسمعك المزيد من التلميح، مع صفوفه وأعمدته. وينقلك المفتاح Tab إلى الأزرار تحت اللوحة. المفتاح ‎{row}‎ يقرأ الصف كله.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>مقياس ‎3BV والكفاءة</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>تقييم بلاك جاك</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>ابدأ من هنا</translation>
    </message>
    <message>
        <source>The first square that you open is always safe.</source>
        <translation>أول مربع تفتحه آمن دائمًا.</translation>
    </message>
    <message>
        <source>This guess is safe</source>
        <translation>هذا التخمين آمن</translation>
    </message>
    <message>
        <source>Nothing can be proved safe, so fair rules protect your guess. Open the marked square.</source>
        <translation>لم يثبت أمان أي مربع، فالقواعد العادلة تحميك. افتح المربع المحدد.</translation>
    </message>
    <message>
        <source>You have to guess</source>
        <translation>لا بد من التخمين</translation>
    </message>
    <message>
        <source>The marked square is your best guess. Its chance of a mine is {chance}.</source>
        <translation>المربع المحدد أفضل تخمين. احتمال وجود لغم فيه {chance}.</translation>
    </message>
    <message>
        <source>The marked square is the best way to a win, though its risk is {chance} and the lowest is {lowest}.</source>
        <extracomment>Two short lines. Both are chances of a mine: on the marked square, and on the safest.</extracomment>
        <translation>المربع المحدد أفضل طريق إلى الفوز، مع أن خطره {chance} وأدنى خطر {lowest}.</translation>
    </message>
    <message>
        <source>No safe square was found</source>
        <translation>لم يُعثر على مربع آمن</translation>
    </message>
    <message>
        <source>The marked square is a good guess. Its chance of a mine is about {chance}.</source>
        <translation>المربع المحدد تخمين جيد. احتمال وجود لغم فيه نحو {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least likely to be a card.</source>
        <translation>يبدو المربع المحدد أقل المربعات احتمالًا لوجود ورقة.</translation>
    </message>
    <message>
        <source>Every square next to an empty square is safe.</source>
        <translation>كل مربع يجاور مربعًا فارغًا آمن.</translation>
    </message>
    <message>
        <source>The known cards around the outlined {number} already add up to it.</source>
        <translation>مجموع الأوراق المعروفة حول الرقم {number} المؤطَّر يساويه بالفعل.</translation>
    </message>
    <message>
        <source>What if…?</source>
        <extracomment>The title of a proof that begins &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>ماذا لو…؟</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>عدّ الأوراق</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>The title of a hint that needs only one number.</extracomment>
        <translation>رقم واحد</translation>
    </message>
    <message>
        <source>Numbers together</source>
        <extracomment>The title of a hint that needs two numbers or more.</extracomment>
        <translation>عدة أرقام</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area show that a flag is wrong.</source>
        <translation>أرقام المنطقة المضيئة تدل على أن أحد الأعلام خاطئ.</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area lead to a safe square. Can you find it?</source>
        <translation>أرقام المنطقة المضيئة تقود إلى مربع آمن. هل تجده؟</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a card away. Can you find it?</source>
        <translation>أرقام المنطقة المضيئة تكشف ورقة. هل تجدها؟</translation>
    </message>
    <message>
        <source>The numbers in the highlighted area give a mine away. Can you find it?</source>
        <translation>أرقام المنطقة المضيئة تكشف لغمًا. هل تجده؟</translation>
    </message>
    <message>
        <source>Compare the cards that are left with the covered squares.</source>
        <translation>قارن الأوراق المتبقية بالمربعات المغطاة.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the covered squares.</source>
        <translation>قارن الألغام المتبقية بالمربعات المغطاة.</translation>
    </message>
    <message>
        <source>Compare what the outlined numbers need with the mines left on the whole board.</source>
        <translation>قارن ما تحتاج إليه الأرقام المؤطَّرة بالألغام المتبقية في اللوحة كلها.</translation>
    </message>
    <message>
        <source>Take the known mines off the outlined numbers, and then compare what is left.</source>
        <translation>اطرح الألغام المعروفة من الأرقام المؤطَّرة، ثم قارن الباقي.</translation>
    </message>
    <message>
        <source>Compare the outlined numbers. Which covered squares do they have in common?</source>
        <translation>قارن الأرقام المؤطَّرة. ما المربعات المغطاة المشتركة بينها؟</translation>
    </message>
    <message>
        <source>The cards around the outlined {number} can add up to it in no other way.</source>
        <translation>لا طريقة أخرى تجعل مجموع الأوراق حول الرقم {number} المؤطَّر مساويًا له.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the cards that are left.</source>
        <translation>وإلا لما توافقت الأرقام المؤطَّرة مع الأوراق المتبقية.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers would not fit the count of mines left.</source>
        <translation>وإلا لما توافقت الأرقام المؤطَّرة مع عدد الألغام المتبقية.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few cards.</source>
        <translation>وإلا لزاد عدد الأوراق في اللوحة أو نقص.</translation>
    </message>
    <message>
        <source>Otherwise the board would have too many or too few mines.</source>
        <translation>وإلا لزاد عدد الألغام في اللوحة أو نقص.</translation>
    </message>
    <message>
        <source>Otherwise the outlined number could not be right.</source>
        <translation>وإلا لما صحّ الرقم المؤطَّر.</translation>
    </message>
    <message>
        <source>Otherwise the outlined numbers could not all be right.</source>
        <translation>وإلا لما صحّت الأرقام المؤطَّرة كلها.</translation>
    </message>
    <message>
        <source>The marked square is safe.</source>
        <translation>المربع المحدد آمن.</translation>
    </message>
    <message>
        <source>The marked square is a mine.</source>
        <translation>المربع المحدد لغم.</translation>
    </message>
    <message>
        <source>The marked card is worth {value}.</source>
        <translation>قيمة الورقة المحددة {value}.</translation>
    </message>
    <message>
        <source>The marked flag has the wrong value.</source>
        <translation>قيمة العلم المحدد خاطئة.</translation>
    </message>
    <message>
        <source>The marked square is a card.</source>
        <translation>المربع المحدد ورقة.</translation>
    </message>
    <message>
        <source>Flag it as {value}</source>
        <extracomment>These are buttons in a hint, with little room. This one flags a card with its value.</extracomment>
        <translation>ضع علم {value}</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>أزل العلم</translation>
    </message>
    <message>
        <source>Flag them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>ضع الأعلام</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>ضع علمًا</translation>
    </message>
    <message>
        <source>Guess it</source>
        <extracomment>A button in a hint. It makes Blackjack&apos;s move called Guess on a square.</extracomment>
        <translation>اختبره</translation>
    </message>
    <message>
        <source>Unflag and open</source>
        <extracomment>A button in a hint. It takes a flag off a square, and opens that square.</extracomment>
        <translation>أزل وافتح</translation>
    </message>
    <message>
        <source>Open them</source>
        <extracomment>Buttons in a hint. &quot;It&quot; is a square, and &quot;them&quot; are several.</extracomment>
        <translation>افتحها</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>افتحه</translation>
    </message>
    <message>
        <source>Practise this</source>
        <extracomment>A link in a hint. It opens exercises on the pattern that the hint has named.</extracomment>
        <translation>تدرّب عليه</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Games</source>
        <translation>استيراد ألعاب</translation>
    </message>
    <message>
        <source>Show &amp;Progress</source>
        <extracomment>A button that opens the page Progress, with the charts of the player&apos;s games.</extracomment>
        <translation>أ&amp;ظهر التقدم</translation>
    </message>
    <message>
        <source>Add your replays from other programs to the history. Choose them here, or drop them on this window. A game that you already have is never added twice.</source>
        <translation>أضف تسجيلاتك من برامج أخرى إلى السجل. اخترها هنا أو أفلتها على هذه النافذة. لا تُضاف اللعبة مرتين أبدًا.</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>اختر &amp;مجلدًا…</translation>
    </message>
    <message>
        <source>C&amp;hoose Files…</source>
        <translation>ا&amp;ختر ملفات…</translation>
    </message>
    <message>
        <source>&amp;Take Back…</source>
        <extracomment>A button that removes the games of one import from the history again.</extracomment>
        <translation>&amp;سحب…</translation>
    </message>
    <message>
        <source>Games and replays</source>
        <extracomment>A type of file.</extracomment>
        <translation>ألعاب وتسجيلات</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>جارٍ البحث عن ملفات…</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <translation>الملفات المقروءة: {done} من {total}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>The button that confirms it, and the title of that question.</extracomment>
        <translation>سحب</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln imported game(s) from the history?</source>
        <translation>
            <numerusform>أتريد إزالة المستورد من السجل (%Ln لعبة)؟</numerusform>
            <numerusform>أتريد إزالة المستورد من السجل (لعبة واحدة)؟</numerusform>
            <numerusform>أتريد إزالة المستورد من السجل (لعبتان)؟</numerusform>
            <numerusform>أتريد إزالة المستورد من السجل (%Ln ألعاب)؟</numerusform>
            <numerusform>أتريد إزالة المستورد من السجل (%Ln لعبة)؟</numerusform>
            <numerusform>أتريد إزالة المستورد من السجل (%Ln لعبة)؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files stay as they are, so you can import them again.</source>
        <translation>تبقى ملفاتك كما هي، فيمكنك استيرادها ثانية.</translation>
    </message>
    <message>
        <source>You can close this window and play. The import goes on.</source>
        <translation>يمكنك إغلاق هذه النافذة واللعب. سيستمر الاستيراد.</translation>
    </message>
    <message>
        <source>The import was stopped. Repeat it to add the rest.</source>
        <translation>أُوقف الاستيراد. كرره لإضافة الباقي.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) skipped.</source>
        <extracomment>A duplicate is a file whose game is in the history already.</extracomment>
        <translation>
            <numerusform>المكرر المتخطى: %Ln ملف.</numerusform>
            <numerusform>المكرر المتخطى: ملف واحد.</numerusform>
            <numerusform>المكرر المتخطى: ملفان.</numerusform>
            <numerusform>المكرر المتخطى: %Ln ملفات.</numerusform>
            <numerusform>المكرر المتخطى: %Ln ملفًا.</numerusform>
            <numerusform>المكرر المتخطى: %Ln ملف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out.</source>
        <translation>
            <numerusform>المستبعد: %Ln ملف.</numerusform>
            <numerusform>المستبعد: ملف واحد.</numerusform>
            <numerusform>المستبعد: ملفان.</numerusform>
            <numerusform>المستبعد: %Ln ملفات.</numerusform>
            <numerusform>المستبعد: %Ln ملفًا.</numerusform>
            <numerusform>المستبعد: %Ln ملف.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new games were imported.</source>
        <translation>لم تُستورد ألعاب جديدة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>المستورد: %Ln لعبة.</numerusform>
            <numerusform>المستورد: لعبة واحدة.</numerusform>
            <numerusform>المستورد: لعبتان.</numerusform>
            <numerusform>المستورد: %Ln ألعاب.</numerusform>
            <numerusform>المستورد: %Ln لعبة.</numerusform>
            <numerusform>المستورد: %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A button that opens the dialog which lists what was imported.</extracomment>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Your &amp;Names</source>
        <extracomment>A tab that lists the players&apos; names in the imported games.</extracomment>
        <translation>&amp;أسماؤك</translation>
    </message>
    <message>
        <source>Tick the names that you played under. Those games then count in your progress.</source>
        <translation>حدد الأسماء التي لعبت بها. ستُحسب تلك الألعاب في تقدمك.</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The headings of two columns: a player&apos;s name, and the number of that player&apos;s games.</extracomment>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>(no name)</source>
        <extracomment>It stands for the player of the games whose files name nobody.</extracomment>
        <translation>(بلا اسم)</translation>
    </message>
    <message>
        <source>&amp;Left Out</source>
        <extracomment>A tab that lists the files from which no game was imported.</extracomment>
        <translation>&amp;المستبعد</translation>
    </message>
    <message>
        <source>No game came from these files. They have not been changed.</source>
        <translation>لم تأتِ لعبة من هذه الملفات. ولم يتغير فيها شيء.</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>The headings of two columns: a file&apos;s name, and why it was not imported.</extracomment>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>&amp;Imports</source>
        <extracomment>A tab that lists each time that games were imported.</extracomment>
        <translation>&amp;عمليات الاستيراد</translation>
    </message>
    <message>
        <source>Take an import back to remove its games from the history.</source>
        <translation>اسحب عملية استيراد لتزيل ألعابها من السجل.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The heading of a column: when an import was made.</extracomment>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The heading of a column: the folder or the file that was imported.</extracomment>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>Your win was not saved as a file</source>
        <translation>لم يُحفظ فوزك في ملف</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Where the keys apply</source>
        <translation>أين تعمل المفاتيح</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>The ordinary game, as opposed to Blackjack.</extracomment>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>بلاك جاك</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>&amp;Change Key</source>
        <translation>&amp;تغيير المفتاح</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>إ&amp;ضافة مفتاح</translation>
    </message>
    <message>
        <source>&amp;Remove Keys</source>
        <translation>إ&amp;زالة المفاتيح</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc to cancel.</source>
        <translation>اضغط المفتاح الجديد للإجراء «{action}»، أو Esc للإلغاء.</translation>
    </message>
    <message>
        <source>{key} is needed to move around the window. Choose another key.</source>
        <translation>المفتاح ‎{key}‎ لازم للتنقل في النافذة. اختر مفتاحًا آخر.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”. Remove it there first.</source>
        <translation>المفتاح ‎{key}‎ مخصص للإجراء «{action}». أزله من هناك أولًا.</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>إعادة ضبط ال&amp;كل</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Learn</source>
        <extracomment>The part of the game that has the lessons and the puzzles.</extracomment>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Opening, flagging and chording</source>
        <extracomment>What the guided first game teaches.</extracomment>
        <translation>الفتح والأعلام وفتح الجوار</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>لعبتك الأولى</translation>
    </message>
    <message>
        <source>Reset your progress…</source>
        <translation>تصفير تقدمك…</translation>
    </message>
    <message>
        <source>Nothing is due, but you can still practise.</source>
        <translation>لا مراجعة الآن، ويمكنك التدرب.</translation>
    </message>
    <message>
        <source>It repeats what the lessons have taught you.</source>
        <translation>يراجع ما تعلمته في الدروس.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a short sitting of puzzles.</extracomment>
        <translation>تدريب</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) from your own games.</source>
        <translation>
            <numerusform>%Ln لغز من ألعابك.</numerusform>
            <numerusform>لغز واحد من ألعابك.</numerusform>
            <numerusform>لغزان من ألعابك.</numerusform>
            <numerusform>%Ln ألغاز من ألعابك.</numerusform>
            <numerusform>%Ln لغزًا من ألعابك.</numerusform>
            <numerusform>%Ln لغز من ألعابك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play, and what you miss comes back here as a puzzle.</source>
        <translation>ما يفوتك في اللعب يعود هنا لغزًا.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>أخطاؤك</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>The button that deletes the player&apos;s progress in Learn.</extracomment>
        <translation>تصفير</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>أتريد تصفير تقدمك؟</translation>
    </message>
    <message>
        <source>Your lessons, your answers and your rating will be forgotten for good. Your games and your best times stay.</source>
        <translation>ستُمحى دروسك وإجاباتك ومستواك نهائيًا. وتبقى ألعابك وأفضل أوقاتك.</translation>
    </message>
    <message>
        <source>Next lesson. You have done {done} of {total}.</source>
        <translation>الدرس التالي. أنجزت {done} من {total}.</translation>
    </message>
    <message>
        <source>Start here. A lesson takes about a minute.</source>
        <translation>ابدأ هنا. يستغرق الدرس نحو دقيقة.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <extracomment>How good the player is at puzzles, from 0 to 100.</extracomment>
        <translation>مستواك: {rating}</translation>
    </message>
    <message>
        <source>Of 100 places in Expert games where one number is not enough, you would solve about this many.</source>
        <translation>من كل 100 موضع في مستوى الخبير لا يكفي فيها رقم واحد، يمكنك حل هذا العدد تقريبًا.</translation>
    </message>
    <message numerus="yes">
        <source>It is time to repeat %Ln pattern(s).</source>
        <extracomment>On the small card Practice.</extracomment>
        <translation>
            <numerusform>حان وقت تكرار %Ln نمط.</numerusform>
            <numerusform>حان وقت تكرار نمط واحد.</numerusform>
            <numerusform>حان وقت تكرار نمطين.</numerusform>
            <numerusform>حان وقت تكرار %Ln أنماط.</numerusform>
            <numerusform>حان وقت تكرار %Ln نمطًا.</numerusform>
            <numerusform>حان وقت تكرار %Ln نمط.</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <extracomment>A screen reader says these of a lesson.</extracomment>
        <translation>منجز</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>بدأته</translation>
    </message>
    <message>
        <source>{share} right</source>
        <extracomment>The share of the player&apos;s answers that were right, as in &quot;92% right&quot;.</extracomment>
        <translation>{share} صحيحة</translation>
    </message>
    <message>
        <source>usually {time}</source>
        <extracomment>How long a right answer takes the player, as in &quot;usually 4.1 s&quot;.</extracomment>
        <translation>عادةً {time}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>How many lessons, puzzles or steps are behind the player.</extracomment>
        <translation>أنجزت {done} من {total}</translation>
    </message>
    <message>
        <source>A coin toss</source>
        <extracomment>A lesson: two squares of which one is a mine, and nothing can ever tell which. A &quot;50/50&quot;.</extracomment>
        <translation>قرعة</translation>
    </message>
    <message>
        <source>The best odds</source>
        <extracomment>A lesson: choosing the guess with the lowest chance of a mine.</extracomment>
        <translation>أقل احتمال</translation>
    </message>
    <message>
        <source>Nothing is safe</source>
        <extracomment>An answer to a puzzle, on a link with little room: no square can be proved safe.</extracomment>
        <translation>لا شيء آمن</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <extracomment>The name of a puzzle that shows no pattern with a name.</extracomment>
        <translation>من إحدى ألعابك</translation>
    </message>
    <message>
        <source>One number</source>
        <extracomment>These are headings over groups of lessons.</extracomment>
        <translation>رقم واحد</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>رقمان</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>صفوف الأرقام</translation>
    </message>
    <message>
        <source>Patterns behind flags</source>
        <translation>أنماط خلف الأعلام</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>الفجوات</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>المثلثات</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>الزوايا</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>السلاسل</translation>
    </message>
    <message>
        <source>The last mines</source>
        <translation>الألغام الأخيرة</translation>
    </message>
    <message>
        <source>When you have to guess</source>
        <translation>حين تضطر إلى التخمين</translation>
    </message>
    <message>
        <source>Try that again</source>
        <extracomment>A link after a loss, with little room. It shows the last position again, as a puzzle.</extracomment>
        <translation>حاول ثانية</translation>
    </message>
    <message>
        <source>It was restored from a backup. The latest answers may be missing.</source>
        <translation>استُعيد من نسخة احتياطية. قد تنقص الإجابات الأخيرة.</translation>
    </message>
    <message>
        <source>There was no backup, so it starts afresh.</source>
        <translation>لا توجد نسخة احتياطية، لذا سيبدأ من جديد.</translation>
    </message>
    <message>
        <source>Your progress in Learn was damaged</source>
        <translation>كان تقدمك في التعلّم تالفًا</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <extracomment>How many of a sitting&apos;s puzzles the player has solved.</extracomment>
        <translation>{right} صحيحة من {total}</translation>
    </message>
    <message>
        <source>{right} of {total} right without help</source>
        <translation>الصحيح دون مساعدة: {right} من {total}</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>انتهى الدرس</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>A button that starts another sitting of puzzles.</extracomment>
        <translation>ألغاز أخرى</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your turn</source>
        <extracomment>A button that ends a lesson&apos;s example, and starts its puzzles.</extracomment>
        <translation>دورك</translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>The title over the sentences that begin a lesson.</extracomment>
        <translation>الفكرة</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that goes through a lesson&apos;s example step by step.</extracomment>
        <translation>أرني</translation>
    </message>
    <message>
        <source>When a number touches only as many covered squares as it counts, they are all mines. A square with a flag counts as covered.</source>
        <translation>إذا لامس الرقم مربعات مغطاة بعدده فقط، فكلها ألغام. والمربع ذو العلم يُعد مغطى.</translation>
    </message>
    <message>
        <source>When a number has all its mines, every other square that it touches is safe.</source>
        <translation>إذا اكتملت ألغام الرقم، فكل مربع آخر يلامسه آمن.</translation>
    </message>
    <message>
        <source>One 1 touches just two covered squares. The next 1 touches the same two and a third. Their mine is in the shared pair, so the third is safe.</source>
        <translation>رقم 1 يلامس مربعين مغطيين فقط، والتالي يلامسهما وثالثًا. لغمهما في المربعين المشتركين، فالثالث آمن.</translation>
    </message>
    <message>
        <source>As in the 1-1, the second 1 finds its mine in the shared squares. All its other squares are safe, however many there are.</source>
        <translation>كما في ‎1-1‎، لغم الرقم 1 الثاني في المربعات المشتركة. وبقية مربعاته آمنة مهما كثرت.</translation>
    </message>
    <message>
        <source>The squares that the 1 and the 2 share hold at most one mine. The 2 has only one other covered square, so its second mine is there.</source>
        <translation>في المربعات المشتركة بين 1 و2 لغم واحد على الأكثر. وليس للرقم 2 إلا مربع مغطى آخر، ففيه لغمه الثاني.</translation>
    </message>
    <message>
        <source>Because of the 1, the shared squares hold at most one mine. If the larger number then needs all its other squares, they are all mines.</source>
        <translation>بسبب الرقم 1، في المربعات المشتركة لغم واحد على الأكثر. فإن احتاج الرقم الأكبر إلى بقية مربعاته فكلها ألغام.</translation>
    </message>
    <message>
        <source>Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 touches too, so the square past the 1 is safe.</source>
        <translation>عند الجدار، المربع الذي بعد 2 لغم. واللغم الآخر للرقم 2 يلامسه 1 أيضًا، فالمربع الذي بعد 1 آمن.</translation>
    </message>
    <message>
        <source>The larger number needs all its own squares, and one of those that it shares with the 1. So the square past the 1 is safe.</source>
        <extracomment>A wall is a straight row of covered squares.</extracomment>
        <translation>يحتاج الرقم الأكبر إلى كل مربعاته الخاصة وإلى واحد مشترك مع 1. فالمربع الذي بعد 1 آمن.</translation>
    </message>
    <message>
        <source>This is a 1-2 from both sides. The mines lie in front of the two 1s, and the square in front of the 2 is safe.</source>
        <translation>هذا نمط ‎1-2‎ من الجهتين. اللغمان أمام الرقمين 1، والمربع الذي أمام 2 آمن.</translation>
    </message>
    <message>
        <source>Each end is a 1-2. The mines lie in front of the two 2s, and the squares in front of the 1s are safe.</source>
        <translation>كل طرف نمط ‎1-2‎. اللغمان أمام الرقمين 2، والمربعان أمام الرقمين 1 آمنان.</translation>
    </message>
    <message>
        <source>Both 2s need the 1’s only mine, so it lies in front of the 1. The squares in front of the 2s are safe.</source>
        <translation>كلا الرقمين 2 يحتاج إلى اللغم الوحيد للرقم 1، فهو أمام 1. والمربعان أمام الرقمين 2 آمنان.</translation>
    </message>
    <message>
        <source>Take the known mines off each number, and look again. Two 2s that each touch one flag are really a 1-1.</source>
        <translation>اطرح الألغام المعروفة من كل رقم وانظر ثانية. إذا لامس كل رقم في ‎2-2‎ علمًا، فهو في الحقيقة نمط ‎1-1‎.</translation>
    </message>
    <message>
        <source>A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2.</source>
        <translation>الرقم 3 الذي يلامس علمًا ينقصه لغمان فقط. وبجانب 1 يكوّن نمط ‎1-2‎.</translation>
    </message>
    <message>
        <source>Longer patterns hide behind flags too. Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.</source>
        <translation>الأنماط الأطول تختبئ خلف الأعلام أيضًا. اطرح لغمًا معروفًا من كل رقم في ‎2-3-2‎ فيبقى ‎1-2-1‎.</translation>
    </message>
    <message>
        <source>A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of the hole. Both 1s touch that mine, so the squares ahead are safe.</source>
        <translation>رقم 1 في فجوة بالجدار. والرقم 1 خلفه يحتاج إلى لغم يمين الفجوة أو يسارها. كلاهما يلامس ذلك اللغم، فالمربعات الأمامية آمنة.</translation>
    </message>
    <message>
        <source>Two 1s face each other across a pair of covered squares. One 1 touches no other covered square, so the pair holds the mine of both, and the rest are safe.</source>
        <translation>بين رقمَي 1 مربعان مغطيان. أحد الرقمين لا يلامس مربعًا مغطى غيرهما، فلغم الرقمين في أحد هذين المربعين والباقي آمن.</translation>
    </message>
    <message>
        <source>Two 1s share three squares. One 1 touches no other covered square, so those three hold the mine of both, and the rest are safe.</source>
        <translation>رقما 1 يشتركان في ثلاثة مربعات. أحد الرقمين لا يلامس مربعًا مغطى غيرها، فلغمهما فيها والباقي آمن.</translation>
    </message>
    <message>
        <source>Round a corner, each 1 can give the 3 at most one mine. The third is in the corner, and the squares past the 1s are safe.</source>
        <translation>عند الزاوية يشارك كل رقم 1 الرقم 3 في لغم واحد على الأكثر. فالثالث في الزاوية، والمربعات بعد الرقمين 1 آمنة.</translation>
    </message>
    <message>
        <source>Some guesses are safer than others. One of many covered squares beside a 1 is a better bet than one of few beside a 2.</source>
        <translation>بعض التخمينات أقل خطرًا من غيرها. مربع من مربعات مغطاة كثيرة بجوار 1 أفضل من مربع من مربعات قليلة بجوار 2.</translation>
    </message>
    <message>
        <source>This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, so all its other squares are safe.</source>
        <translation>هذه الفجوة أعمق بمربع. الرقم 1 الداخلي يشارك الذي خلفه لغمه، فبقية مربعاته آمنة.</translation>
    </message>
    <message>
        <source>A 2 and a 1 share three squares. The 2 has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>يشترك 2 و1 في ثلاثة مربعات. يحتاج 2 إلى مربعه الخاص الوحيد وإلى لغم 1. ومربعات 1 الخاصة آمنة.</translation>
    </message>
    <message>
        <source>A 3 and a 2 share three squares. The 3 has only one of its own, so it needs that one and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>يشترك 3 و2 في ثلاثة مربعات. يحتاج 3 إلى مربعه الخاص الوحيد وإلى لغمَي 2. ومربعات 2 الخاصة آمنة.</translation>
    </message>
    <message>
        <source>A 4 and a 2 share three squares. The 4 has only two of its own, so it needs those and both of the 2’s mines. The 2’s own squares are safe.</source>
        <translation>يشترك 4 و2 في ثلاثة مربعات. يحتاج 4 إلى مربعيه الخاصين وإلى لغمَي 2. ومربعات 2 الخاصة آمنة.</translation>
    </message>
    <message>
        <source>A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, so it needs that one and the 1’s mine. The 1’s own squares are safe.</source>
        <translation>رقم 2 في فجوة يشترك مع 1 في الجانبين. يحتاج إلى مربعه الخاص الوحيد وإلى لغم 1. ومربعات 1 الخاصة آمنة.</translation>
    </message>
    <message>
        <source>Round a corner, each outer 2 must put a mine beside the middle 2. That makes two, so the corner is safe.</source>
        <translation>عند الزاوية، لكل رقم 2 في الطرف لغم لا بد أن يلامس الرقم 2 الأوسط. فهذان لغمان، والزاوية آمنة.</translation>
    </message>
    <message>
        <source>The 2 touches two pairs of squares, and a 1 limits each pair to one mine. So each pair has exactly one, and the other squares of both 1s are safe.</source>
        <translation>يلامس 2 زوجين من المربعات، ولا يسمح 1 بأكثر من لغم في كل زوج. ففي كل زوج لغم، وبقية مربعات الرقمين 1 آمنة.</translation>
    </message>
    <message>
        <source>A pair that must hold one mine counts like a flag. Take such mines off the numbers nearby, and a simpler pattern is left.</source>
        <translation>الزوج الذي لا بد أن يحوي لغمًا واحدًا يُعد كالعلم. اطرح هذه الألغام من الأرقام القريبة فيبقى نمط أبسط.</translation>
    </message>
    <message>
        <source>What one number says of its squares tells the next about its own. Follow that from number to number, until one has squares to spare.</source>
        <translation>ما يكشفه رقم عن مربعاته يفيد الرقم التالي. تابع من رقم إلى رقم حتى تجد رقمًا مربعاته أكثر من حاجته.</translation>
    </message>
    <message>
        <source>Near the end, look at how many mines are left. If the numbers need them all, every square that touches no number is safe.</source>
        <translation>قرب النهاية انظر كم لغمًا بقي. إن احتاجت الأرقام إليها كلها، فكل مربع لا يلامس رقمًا آمن.</translation>
    </message>
    <message>
        <source>The numbers may allow two ways to lay the mines, one with more mines than the other. The count of the mines left tells you which is true.</source>
        <translation>قد تسمح الأرقام بتوزيعين، أحدهما أكثر ألغامًا. وعدد الألغام المتبقية يبيّن الصحيح.</translation>
    </message>
    <message>
        <source>One of two squares is a mine, and no square that you could still open would tell them apart. Waiting will not help, so guess at once.</source>
        <translation>أحد مربعين لغم، ولن يميز بينهما أي مربع تفتحه لاحقًا. الانتظار لا يفيد، فخمّن فورًا.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Assist</source>
        <translation>أ&amp;دوات</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>بلا أرواح إضافية</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <extracomment>The menu with the best times, the statistics, the history and the replays.</extracomment>
        <translation>ال&amp;نتائج</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <extracomment>The menu with the lessons and the puzzles. It must be short.</extracomment>
        <translation>&amp;تعلّم</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>A submenu of the boards&apos; sizes.</extracomment>
        <translation>الل&amp;وحة</translation>
    </message>
    <message>
        <source>Ru&amp;les</source>
        <extracomment>A submenu with the choices of rules, such as No Guessing and the spare lives.</extracomment>
        <translation>ا&amp;لقواعد</translation>
    </message>
    <message>
        <source>Open and &amp;Save</source>
        <extracomment>A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.</extracomment>
        <translation>&amp;فتح وحفظ</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;سمة</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Open a square</source>
        <extracomment>The name of a move, as in &quot;Move 3 of 7 · Open a square · 2.000 s&quot;.</extracomment>
        <translation>فتح مربع</translation>
    </message>
    <message>
        <source>Open around a number</source>
        <extracomment>The name of a move: a click on a number that opens the squares around it.</extracomment>
        <translation>فتح الجوار</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The name of Blackjack&apos;s move that tests a square or its flag.</extracomment>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>وضع علم</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>The name of a move: take back the last move.</extracomment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>The name of a move: make again a move that was undone. It is not Restart.</extracomment>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>Remove a flag</source>
        <translation>إزالة علم</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Forced guess: any square below 100 is safe</source>
        <extracomment>One short line above the colour scale of the odds, which run from 0 to 100. Under fair rules, a guess that could not be avoided is always safe.</extracomment>
        <translation>تخمين اضطراري: كل ما دون 100 آمن</translation>
    </message>
    <message>
        <source>Chance of a mine, in per cent</source>
        <extracomment>One short line above the colour scale of the odds. The squares show no % sign.</extracomment>
        <translation>احتمال وجود لغم، بالمئة</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. Green with 0 is safe, and dark red with 100 is a mine. In between, a darker square is riskier. A ~ marks an estimate.</source>
        <translation>يعرض كل مربع مغطى احتمال وجود لغم فيه. الأخضر مع 0 آمن، والأحمر الداكن مع 100 لغم. وبينهما، كلما كان المربع أدكن كان أخطر. العلامة ~ تعني قيمة تقديرية.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>The {name} pattern</source>
        <translation>نمط {name}</translation>
    </message>
    <message>
        <source>A reduced {name}</source>
        <extracomment>A pattern that shows once the known mines are taken off its numbers. {name} is like &quot;1-2-1&quot;.</extracomment>
        <translation>نمط {name} خفي</translation>
    </message>
    <message>
        <source>A hole ({name})</source>
        <extracomment>A pattern in which a number reaches into covered ground. {name} is the players&apos; code, like &quot;H1&quot;.</extracomment>
        <translation>فجوة ({name})</translation>
    </message>
    <message>
        <source>A triangle ({name})</source>
        <extracomment>A pattern in which two numbers share three squares. {name} is the players&apos; code, like &quot;T1&quot;.</extracomment>
        <translation>مثلث ({name})</translation>
    </message>
    <message>
        <source>The {name} corner</source>
        <extracomment>A pattern of three numbers round a corner. {name} is like &quot;1-3-1&quot;.</extracomment>
        <translation>زاوية {name}</translation>
    </message>
    <message>
        <source>Just enough squares</source>
        <extracomment>A pattern: a number has just as many covered squares as it needs mines.</extracomment>
        <translation>مربعات تكفي تمامًا</translation>
    </message>
    <message>
        <source>A full number</source>
        <extracomment>A pattern: a number touches all its mines already, so its other squares are safe.</extracomment>
        <translation>رقم مكتمل</translation>
    </message>
    <message>
        <source>A chain</source>
        <extracomment>A pattern: what one number shows is handed on to the next, and so on.</extracomment>
        <translation>سلسلة</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <extracomment>A pattern that uses the number of mines that are left on the board.</extracomment>
        <translation>عدّ الألغام</translation>
    </message>
    <message>
        <source>Combinations</source>
        <extracomment>A pattern: of the ways in which the last mines could lie, only some have the right total.</extracomment>
        <translation>التوليفات</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Value of the flag</source>
        <translation>قيمة العلم</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>اختبار</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Its numbers contradict each other.</source>
        <extracomment>These two stand under &quot;This position is impossible&quot;.</extracomment>
        <translation>أرقامه متناقضة.</translation>
    </message>
    <message>
        <source>Its numbers do not fit the count of mines.</source>
        <translation>أرقامه لا توافق عدد الألغام.</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <extracomment>A position is what a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>هذا الوضع مستحيل</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>What a player sees of a board: its numbers, but not its mines.</extracomment>
        <translation>وضع</translation>
    </message>
    <message>
        <source>A position: its mines are not known</source>
        <extracomment>One line under the board.</extracomment>
        <translation>وضع: ألغامه غير معروفة</translation>
    </message>
    <message>
        <source>Squares cannot be opened here</source>
        <translation>لا تُفتح المربعات هنا</translation>
    </message>
    <message>
        <source>You can place flags, see the odds and ask for a hint.</source>
        <translation>يمكنك وضع الأعلام ورؤية الاحتمالات وطلب تلميح.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Speed Play</source>
        <extracomment>The tab with the options for those who play for the fastest time.</extracomment>
        <translation>اللعب السريع</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The tab on which the keys of the keyboard are chosen.</extracomment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>&amp;Click a number to open the squares around it</source>
        <translation>النقر على رقم ي&amp;فتح المربعات حوله</translation>
    </message>
    <message>
        <source>Right-click a flag to turn it into a &amp;question mark</source>
        <translation>النقر الأيمن على علم يحوّله إلى علامة ا&amp;ستفهام</translation>
    </message>
    <message>
        <source>&amp;Pause when you switch to another window</source>
        <translation>إي&amp;قاف مؤقت عند الانتقال إلى نافذة أخرى</translation>
    </message>
    <message>
        <source>Keep a &amp;history of your games and times</source>
        <translation>الا&amp;حتفاظ بسجل لألعابك وأوقاتك</translation>
    </message>
    <message>
        <source>Show &amp;animations</source>
        <translation>إ&amp;ظهار المؤثرات المتحركة</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>الأرقام</translation>
    </message>
    <message>
        <source>Click a number to &amp;flag its mines (separate best times)</source>
        <extracomment>It does so when all the covered squares around the number must be mines.</extracomment>
        <translation>النقر على رقم ي&amp;ضع أعلامًا على ألغامه (أوقات منفصلة)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <extracomment>A number is finished when each square around it is open or flagged, and the flags match.</extracomment>
        <translation>&amp;تعتيم الأرقام المكتملة</translation>
    </message>
    <message>
        <source>&amp;Beep if a clicked number has too few or too many flags</source>
        <extracomment>It beeps when the player tries to open the squares around that number.</extracomment>
        <translation>تنبيه &amp;صوتي إذا نقصت أعلام الرقم المنقور أو زادت</translation>
    </message>
    <message>
        <source>After a game</source>
        <translation>بعد اللعبة</translation>
    </message>
    <message>
        <source>Show &amp;3BV, speed and efficiency with each result</source>
        <translation>إظهار ‎3BV والسرعة وال&amp;كفاءة مع كل نتيجة</translation>
    </message>
    <message>
        <source>After a loss, a click on the board starts the &amp;next game</source>
        <translation>بعد ال&amp;خسارة، النقر على اللوحة يبدأ اللعبة التالية</translation>
    </message>
    <message>
        <source>&amp;Save each win as a file</source>
        <translation>احفظ كل &amp;فوز في ملف</translation>
    </message>
    <message>
        <source>S&amp;wap the left and right buttons</source>
        <translation>ت&amp;بديل الزرين الأيسر والأيمن</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>ح&amp;جم المربع بالبكسل:</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <extracomment>A button that chooses another folder.</extracomment>
        <translation>ت&amp;غيير…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;المجلد:</translation>
    </message>
    <message>
        <source>Folder for Your Wins</source>
        <translation>مجلد انتصاراتك</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>Your flag there is wrong.</source>
        <extracomment>It follows a proof that a flagged square is safe.</extracomment>
        <translation>علمك هناك خاطئ.</translation>
    </message>
    <message>
        <source>Unproved flags do not count.</source>
        <extracomment>It follows a step of a proof, which leaves out a flag that the player has set.</extracomment>
        <translation>الأعلام غير المثبتة لا تُحسب.</translation>
    </message>
    <message>
        <source>Outlined: {squares}</source>
        <extracomment>A screen reader says these after a step of a proof. {squares} is like &quot;row 2 column 5&quot;.</extracomment>
        <translation>المؤطَّر: {squares}</translation>
    </message>
    <message>
        <source>Dotted: {squares}</source>
        <translation>المنقّط: {squares}</translation>
    </message>
    <message>
        <source>Striped: {squares}</source>
        <translation>المخطط: {squares}</translation>
    </message>
    <message>
        <source>Mines in this case: {squares}</source>
        <translation>ألغام في هذه الحالة: {squares}</translation>
    </message>
    <message>
        <source>Safe in this case: {squares}</source>
        <translation>آمن في هذه الحالة: {squares}</translation>
    </message>
    <message>
        <source>Not safe: {squares}</source>
        <translation>غير آمن: {squares}</translation>
    </message>
    <message>
        <source>Safe: {squares}</source>
        <translation>آمن: {squares}</translation>
    </message>
    <message>
        <source>Marked: {squares}</source>
        <translation>المحدد: {squares}</translation>
    </message>
    <message>
        <source>A striped group with {count}: {squares}</source>
        <extracomment>{count} is like &quot;2 mines&quot; or &quot;at least 1&quot;.</extracomment>
        <translation>مجموعة مخططة، {count}: {squares}</translation>
    </message>
    <message>
        <source>In the dashed frames: {squares}</source>
        <translation>في الإطارين المتقطعين: {squares}</translation>
    </message>
    <message>
        <source>Rows {top} to {bottom}, columns {left} to {right}</source>
        <translation>الصفوف من {top} إلى {bottom}، الأعمدة من {left} إلى {right}</translation>
    </message>
    <message>
        <source>row {row} column {column}</source>
        <extracomment>One square, in a list that a screen reader says.</extracomment>
        <translation>الصف {row} العمود {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more square(s)</source>
        <translation>
            <numerusform>ومعها %Ln مربع</numerusform>
            <numerusform>ومعها مربع واحد</numerusform>
            <numerusform>ومعها مربعان</numerusform>
            <numerusform>ومعها %Ln مربعات</numerusform>
            <numerusform>ومعها %Ln مربعًا</numerusform>
            <numerusform>ومعها %Ln مربع</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Beside a title, with little room.</extracomment>
        <translation>الخطوة {step} من {steps}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>To the step before, in a proof.</extracomment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>أين تنظر</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>A link in a hint, which skips the steps of the proof.</extracomment>
        <translation>أظهر الحل</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>To the next step, in a proof.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>An empty square has no mines around it.</source>
        <translation>لا ألغام حول المربع الفارغ.</translation>
    </message>
    <message>
        <source>then safe</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are safe.</extracomment>
        <translation>إذن آمن</translation>
    </message>
    <message numerus="yes">
        <source>then %Ln mine(s)</source>
        <extracomment>A small label on the board: if what was supposed is true, these squares are mines.</extracomment>
        <translation>
            <numerusform>إذن %Ln لغم</numerusform>
            <numerusform>إذن لغم واحد</numerusform>
            <numerusform>إذن لغمان</numerusform>
            <numerusform>إذن %Ln ألغام</numerusform>
            <numerusform>إذن %Ln لغمًا</numerusform>
            <numerusform>إذن %Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>safe</source>
        <extracomment>These are small labels on the board, beside some covered squares. Keep them very short.</extracomment>
        <translation>آمن</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) in all</source>
        <extracomment>A small label on the board, for squares that lie apart and hold so many mines together.</extracomment>
        <translation>
            <numerusform>%Ln لغم إجمالًا</numerusform>
            <numerusform>لغم واحد إجمالًا</numerusform>
            <numerusform>لغمان إجمالًا</numerusform>
            <numerusform>%Ln ألغام إجمالًا</numerusform>
            <numerusform>%Ln لغمًا إجمالًا</numerusform>
            <numerusform>%Ln لغم إجمالًا</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln لغم</numerusform>
            <numerusform>لغم واحد</numerusform>
            <numerusform>لغمان</numerusform>
            <numerusform>%Ln ألغام</numerusform>
            <numerusform>%Ln لغمًا</numerusform>
            <numerusform>%Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>at least {count}</source>
        <extracomment>A small label on the board: these squares hold at least so many mines.</extracomment>
        <translation>{count} على الأقل</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <extracomment>A small label on the board: these squares hold at most so many mines.</extracomment>
        <translation>{count} على الأكثر</translation>
    </message>
    <message>
        <source>Each outlined number has just enough covered squares for its mines.</source>
        <translation>لكل رقم مؤطَّر مربعات مغطاة تكفي ألغامه تمامًا.</translation>
    </message>
    <message>
        <source>Each outlined number counts the mines in one labelled group.</source>
        <extracomment>Each group of striped squares has a small label, such as &quot;at least 1&quot;.</extracomment>
        <translation>كل رقم مؤطَّر يعدّ ألغام مجموعة واحدة عليها تسمية.</translation>
    </message>
    <message>
        <source>So the square with the “!” is a mine.</source>
        <extracomment>The board shows an exclamation mark on the square.</extracomment>
        <translation>إذن المربع ذو «!» لغم.</translation>
    </message>
    <message>
        <source>So the squares with a “!” are mines.</source>
        <translation>إذن المربعات ذات «!» ألغام.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>إذن المربع ذو علامة الصح آمن.</translation>
    </message>
    <message>
        <source>So the ticked squares are safe.</source>
        <translation>إذن المربعات ذات علامة الصح آمنة.</translation>
    </message>
    <message>
        <source>if a mine</source>
        <extracomment>Small labels on the board, by the square of a proof that begins &quot;Suppose this square…&quot;.</extracomment>
        <translation>لو كان لغمًا</translation>
    </message>
    <message>
        <source>if safe</source>
        <translation>لو كان آمنًا</translation>
    </message>
    <message>
        <source>Suppose this square were a mine, and see what would follow.</source>
        <translation>افترض أن هذا المربع لغم، وانظر ماذا يترتب.</translation>
    </message>
    <message>
        <source>Suppose this square were safe, and see what would follow.</source>
        <translation>افترض أن هذا المربع آمن، وانظر ماذا يترتب.</translation>
    </message>
    <message>
        <source>But then the board would have too many mines.</source>
        <translation>لكن ألغام اللوحة ستكون حينئذ أكثر من عددها.</translation>
    </message>
    <message>
        <source>But then the board would have too few mines.</source>
        <translation>لكن ألغام اللوحة ستكون حينئذ أقل من عددها.</translation>
    </message>
    <message>
        <source>But then this {number} would touch too many mines.</source>
        <translation>لكن الرقم {number} سيلامس حينئذ ألغامًا زائدة.</translation>
    </message>
    <message>
        <source>But then this {number} could not get all its mines.</source>
        <translation>لكن ألغام الرقم {number} لن تكتمل حينئذ.</translation>
    </message>
    <message>
        <source>What we supposed cannot be true.</source>
        <extracomment>It ends a proof that began &quot;Suppose this square were a mine&quot;.</extracomment>
        <translation>الافتراض غير صحيح.</translation>
    </message>
    <message numerus="yes">
        <source>This {number} already touches %Ln mine(s).</source>
        <extracomment>In these sentences {number} is the number on an open square, which is outlined.</extracomment>
        <translation>
            <numerusform>حول الرقم {number} بالفعل %Ln لغم.</numerusform>
            <numerusform>حول الرقم {number} بالفعل لغم واحد.</numerusform>
            <numerusform>حول الرقم {number} بالفعل لغمان.</numerusform>
            <numerusform>حول الرقم {number} بالفعل %Ln ألغام.</numerusform>
            <numerusform>حول الرقم {number} بالفعل %Ln لغمًا.</numerusform>
            <numerusform>حول الرقم {number} بالفعل %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} touches only %Ln covered square(s).</source>
        <translation>
            <numerusform>ليس حول الرقم {number} من المغطى إلا %Ln مربع.</numerusform>
            <numerusform>ليس حول الرقم {number} من المغطى إلا مربع واحد.</numerusform>
            <numerusform>ليس حول الرقم {number} من المغطى إلا مربعان.</numerusform>
            <numerusform>ليس حول الرقم {number} من المغطى إلا %Ln مربعات.</numerusform>
            <numerusform>ليس حول الرقم {number} من المغطى إلا %Ln مربعًا.</numerusform>
            <numerusform>ليس حول الرقم {number} من المغطى إلا %Ln مربع.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and has only %Ln square(s) left.</source>
        <translation>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، ولم يبقَ له إلا %Ln مربع.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغم واحد، ولم يبقَ له إلا مربع واحد.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغمين، ولم يبقَ له إلا مربعان.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln ألغام، ولم يبقَ له إلا %Ln مربعات.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغمًا، ولم يبقَ له إلا %Ln مربعًا.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، ولم يبقَ له إلا %Ln مربع.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln more mine(s).</source>
        <translation>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغم واحد.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغمين.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln ألغام.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغمًا.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} needs %Ln mine(s).</source>
        <translation>
            <numerusform>يحتاج الرقم {number} إلى %Ln لغم.</numerusform>
            <numerusform>يحتاج الرقم {number} إلى لغم واحد.</numerusform>
            <numerusform>يحتاج الرقم {number} إلى لغمين.</numerusform>
            <numerusform>يحتاج الرقم {number} إلى %Ln ألغام.</numerusform>
            <numerusform>يحتاج الرقم {number} إلى %Ln لغمًا.</numerusform>
            <numerusform>يحتاج الرقم {number} إلى %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.</source>
        <extracomment>{number} is the number on an open square, and {taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken}.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغم واحد، وفي المنقّطة {taken}.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغمين، وفي المنقّطة {taken}.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln ألغام، وفي المنقّطة {taken}.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغمًا، وفي المنقّطة {taken}.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغم واحد، وفي المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغمين، وفي المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln ألغام، وفي المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغمًا، وفي المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken} على الأكثر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغم واحد، وفي المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى لغمين، وفي المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln ألغام، وفي المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغمًا، وفي المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>ما زال الرقم {number} يحتاج إلى %Ln لغم، وفي المنقّطة {taken} على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine on the board is already found.</source>
        <translation>عُثر على كل ألغام اللوحة.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find.</source>
        <translation>
            <numerusform>بقي في اللوحة كلها %Ln لغم.</numerusform>
            <numerusform>بقي في اللوحة كلها لغم واحد.</numerusform>
            <numerusform>بقي في اللوحة كلها لغمان.</numerusform>
            <numerusform>بقي في اللوحة كلها %Ln ألغام.</numerusform>
            <numerusform>بقي في اللوحة كلها %Ln لغمًا.</numerusform>
            <numerusform>بقي في اللوحة كلها %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.</source>
        <extracomment>{taken} is a number of mines.</extracomment>
        <translation>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken}.</numerusform>
            <numerusform>بقي في اللوحة لغم واحد، وفي المربعات المنقّطة {taken}.</numerusform>
            <numerusform>بقي في اللوحة لغمان، وفي المربعات المنقّطة {taken}.</numerusform>
            <numerusform>بقي في اللوحة %Ln ألغام، وفي المربعات المنقّطة {taken}.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغمًا، وفي المربعات المنقّطة {taken}.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at most {taken}.</source>
        <translation>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>بقي في اللوحة لغم واحد، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>بقي في اللوحة لغمان، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>بقي في اللوحة %Ln ألغام، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغمًا، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken} على الأكثر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %Ln mine(s) left to find, and the dotted squares hold at least {taken}.</source>
        <translation>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>بقي في اللوحة لغم واحد، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>بقي في اللوحة لغمان، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>بقي في اللوحة %Ln ألغام، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغمًا، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
            <numerusform>بقي في اللوحة %Ln لغم، وفي المربعات المنقّطة {taken} على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold exactly {count}.</source>
        <extracomment>{count} is a number of mines.</extracomment>
        <translation>إذن عدد ألغام المربعات المخططة {count} بالضبط.</translation>
    </message>
    <message>
        <source>So the striped squares hold at most {count}.</source>
        <translation>إذن عدد ألغام المربعات المخططة {count} على الأكثر.</translation>
    </message>
    <message>
        <source>Its other squares have room for only {others}, so the striped ones hold at least {count}.</source>
        <extracomment>&quot;Its&quot; is the number of the sentence before. {others} and {count} count mines.</extracomment>
        <translation>بقية مربعاته لا تتسع لأكثر من {others}، ففي المخططة {count} على الأقل.</translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.</source>
        <extracomment>Two groups of squares have dashed frames. {inside} is a number of mines.</extracomment>
        <translation>
            <numerusform>في الإطارين المتقطعين %Ln لغم، والرقم {number} يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغم واحد، والرقم {number} يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغمان، والرقم {number} يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln ألغام، والرقم {number} يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغمًا، والرقم {number} يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغم، والرقم {number} يلامس {inside} من ذلك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at least %Ln mine(s), and this {number} can touch only {inside} of them.</source>
        <translation>
            <numerusform>في الإطارين المتقطعين %Ln لغم على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغم واحد على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغمان على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln ألغام على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغمًا على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغم على الأقل، ولا يمكن أن يلامس الرقم {number} إلا {inside} من ذلك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of them.</source>
        <translation>
            <numerusform>في الإطارين المتقطعين %Ln لغم على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغم واحد على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين لغمان على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln ألغام على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغمًا على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
            <numerusform>في الإطارين المتقطعين %Ln لغم على الأكثر، والرقم {number} يجب أن يلامس {inside} من ذلك.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the striped squares hold at least {count}.</source>
        <translation>إذن عدد ألغام المربعات المخططة {count} على الأقل.</translation>
    </message>
    <message>
        <source>So the striped square would be a mine.</source>
        <translation>فيكون المربع المخطط لغمًا.</translation>
    </message>
    <message>
        <source>So the striped squares would be mines.</source>
        <translation>فتكون المربعات المخططة ألغامًا.</translation>
    </message>
    <message>
        <source>So the striped square would be safe.</source>
        <translation>فيكون المربع المخطط آمنًا.</translation>
    </message>
    <message>
        <source>So the striped squares would be safe.</source>
        <translation>فتكون المربعات المخططة آمنة.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>جارٍ إعداد لغز…</translation>
    </message>
    <message>
        <source>Answer with a flag</source>
        <extracomment>A title, after the player has tried to open a square where a mine was asked for.</extracomment>
        <translation>أجب بوضع علم</translation>
    </message>
    <message>
        <source>Find a safe square other than the ticked one.</source>
        <extracomment>These two have one line, under the story of a mistake.</extracomment>
        <translation>ابحث عن مربع آمن غير الذي عليه علامة الصح.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe.</source>
        <translation>افتح مربعًا تثبت الأرقام أنه آمن.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that leads to the next puzzle, or to the summary after the last.</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Find the coin toss</source>
        <extracomment>These five are headings over a puzzle. They have room for about 24 letters.</extracomment>
        <translation>اعثر على القرعة</translation>
    </message>
    <message>
        <source>Find the best guess</source>
        <translation>اعثر على أفضل تخمين</translation>
    </message>
    <message>
        <source>What is certain?</source>
        <translation>ما المؤكد؟</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>اعثر على مربع آمن</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>اعثر على لغم</translation>
    </message>
    <message>
        <source>Nothing is safe. Open one of the squares that no number can ever settle.</source>
        <translation>لا شيء آمن. افتح أحد المربعات التي لا يحسمها أي رقم.</translation>
    </message>
    <message>
        <source>Nothing is safe. Open the square that is least likely to be a mine.</source>
        <translation>لا شيء آمن. افتح المربع الأقل احتمالًا لوجود لغم.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe. A lucky click is a miss.</source>
        <translation>افتح مربعًا تثبت الأرقام أمانه. الإصابة بالحظ لا تُحسب.</translation>
    </message>
    <message>
        <source>Flag a square that the numbers prove to be a mine.</source>
        <translation>ضع علمًا على لغم تثبته الأرقام.</translation>
    </message>
    <message>
        <source>Open a square that the numbers prove safe, or flag one that they prove to be a mine. A lucky click is a miss.</source>
        <translation>افتح مربعًا تثبت الأرقام أمانه، أو ضع علمًا على لغم تثبته. الإصابة بالحظ لا تُحسب.</translation>
    </message>
    <message>
        <source>From your {board} game</source>
        <extracomment>{board} is a level, such as Expert.</extracomment>
        <translation>من لعبتك: {board}</translation>
    </message>
    <message>
        <source>You guessed here, but the numbers proved another square safe.</source>
        <translation>خمّنت هنا، مع أن الأرقام أثبتت أمان مربع آخر.</translation>
    </message>
    <message>
        <source>You opened a mine here that the numbers gave away.</source>
        <translation>فتحت هنا لغمًا كشفته الأرقام.</translation>
    </message>
    <message>
        <source>You relied on a wrong flag here. It has been taken off.</source>
        <translation>اعتمدت هنا على علم خاطئ. وقد أُزيل.</translation>
    </message>
    <message>
        <source>You thought for {time} here. Can you see it sooner now?</source>
        <translation>استغرق تفكيرك هنا {time}. هل تجد الحل أسرع الآن؟</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>These three are said of an answer to a puzzle. This one means &quot;correct&quot;.</extracomment>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>Right, with help</source>
        <translation>صحيح، بمساعدة</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ليس هذه المرة</translation>
    </message>
    <message>
        <source>There was a safe square.</source>
        <translation>كان هناك مربع آمن.</translation>
    </message>
    <message>
        <source>True, but a mine can be proved. Flag it.</source>
        <translation>صحيح، لكن يمكن إثبات لغم. ضع عليه علمًا.</translation>
    </message>
    <message>
        <source>The numbers prove that square safe.</source>
        <translation>تثبت الأرقام أن ذلك المربع آمن.</translation>
    </message>
    <message>
        <source>The numbers prove that square to be a mine.</source>
        <translation>تثبت الأرقام أن ذلك المربع لغم.</translation>
    </message>
    <message>
        <source>That square had a {chance} chance of a mine.</source>
        <translation>كان احتمال وجود لغم فيه {chance}.</translation>
    </message>
    <message>
        <source>The outlined squares have even odds, and no square that you could still open would tell them apart.</source>
        <translation>المربعات المؤطَّرة متساوية الاحتمال، ولا يميز بينها أي مربع يمكنك فتحه.</translation>
    </message>
    <message>
        <source>Each covered square shows its chance of a mine. The lowest is outlined.</source>
        <translation>يعرض كل مربع مغطى احتمال وجود لغم فيه. وأقلها احتمالًا مؤطَّر.</translation>
    </message>
    <message>
        <source>No square is certain here. Each covered one shows its chance of a mine.</source>
        <translation>لا شيء مؤكد هنا. يعرض كل مربع مغطى احتمال وجود لغم.</translation>
    </message>
    <message>
        <source>That game is no longer in your history</source>
        <translation>لم تعد تلك اللعبة في السجل</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;فتح</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;نعم</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;لا</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Race again</source>
        <translation>سابق ثانية</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>انتهى السباق بالتعادل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) of 3BV</source>
        <extracomment>The margin in &quot;You won the race by {gap}&quot;, if one of the two games was lost.</extracomment>
        <translation>
            <numerusform>%Ln نقطة من 3BV</numerusform>
            <numerusform>نقطة واحدة من 3BV</numerusform>
            <numerusform>نقطتان من 3BV</numerusform>
            <numerusform>%Ln نقاط من 3BV</numerusform>
            <numerusform>%Ln نقطة من 3BV</numerusform>
            <numerusform>%Ln نقطة من 3BV</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the race by {gap}</source>
        <extracomment>{gap} is like &quot;3.21 s&quot;, or like &quot;12 points of 3BV&quot;.</extracomment>
        <translation>فزت بالسباق بفارق {gap}</translation>
    </message>
    <message>
        <source>The replay won by {gap}</source>
        <translation>فاز التسجيل بفارق {gap}</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player, in a race against a replay.</extracomment>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <extracomment>These labels have one line. An unranked game does not count for the best times. A seed is a number that decides where the mines are.</extracomment>
        <translation>غير مصنفة: اختيرت البذرة</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <extracomment>A board code is a text that describes a whole board, for sharing it.</extracomment>
        <translation>غير مصنفة: استُخدم رمز لوحة</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>غير مصنفة: بُدئت اللوحة من جديد</translation>
    </message>
    <message>
        <source>Unranked: this board was played twice</source>
        <translation>غير مصنفة: لُعبت هذه اللوحة مرتين</translation>
    </message>
    <message>
        <source>Unranked: the game was loaded</source>
        <translation>غير مصنفة: حُمّلت اللعبة</translation>
    </message>
    <message>
        <source>Unranked: a move was undone</source>
        <translation>غير مصنفة: استُخدم التراجع</translation>
    </message>
    <message>
        <source>Unranked: the mines were shown or shared</source>
        <translation>غير مصنفة: كُشفت الألغام أو تمت مشاركتها</translation>
    </message>
    <message>
        <source>Unranked: a hint was used</source>
        <translation>غير مصنفة: استُخدم تلميح</translation>
    </message>
    <message>
        <source>Unranked: the odds were shown</source>
        <extracomment>The odds are each square&apos;s chance of a mine.</extracomment>
        <translation>غير مصنفة: عُرضت الاحتمالات</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <extracomment>Autoplay is the computer playing the game by itself.</extracomment>
        <translation>غير مصنفة: استُخدم اللعب التلقائي</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>غير مصنفة: تعذّر حفظ الحركات الأخيرة</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>غير مصنفة</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The heading of a column: the player&apos;s name.</extracomment>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Which kind of game it was, such as Expert.</extracomment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>The game is being played now.</extracomment>
        <translation>جارية</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <extracomment>The four causes of a lost game. They stand in a narrow column.</extracomment>
        <translation>تخمين اضطراري</translation>
    </message>
    <message>
        <source>You had to guess, and were unlucky.</source>
        <translation>اضطررت إلى التخمين ولم يحالفك الحظ.</translation>
    </message>
    <message>
        <source>Missed a safe square</source>
        <translation>فاتك مربع آمن</translation>
    </message>
    <message>
        <source>You guessed, while the numbers showed a safe square.</source>
        <translation>خمّنت والأرقام تدل على مربع آمن.</translation>
    </message>
    <message>
        <source>Opened a known mine</source>
        <translation>فتح لغم معروف</translation>
    </message>
    <message>
        <source>The numbers showed a mine on the square that you opened.</source>
        <translation>دلت الأرقام على لغم في المربع الذي فتحته.</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>You opened the squares around a number, and one of its flags was wrong.</source>
        <translation>فتحت المربعات حول رقم، وكان أحد أعلامه خاطئًا.</translation>
    </message>
    <message>
        <source>imported</source>
        <extracomment>After a game&apos;s result, as in &quot;Won · imported&quot;.</extracomment>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>card sums</source>
        <extracomment>Blackjack: the aid that adds up the flags around the number under the pointer.</extracomment>
        <translation>مجاميع الأوراق</translation>
    </message>
    <message>
        <source>flag tracker</source>
        <extracomment>Blackjack: the aid that shows which cards have not been flagged yet.</extracomment>
        <translation>عدّاد الأعلام</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>The heading of a column: why a game was lost.</extracomment>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>البذرة</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Blackjack: the time after a penalty for a low rating. The lowest is the best.</extracomment>
        <translation>الوقت المعدّل</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>Blackjack: a mark from 0 to 1 for how little help the player took.</extracomment>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>الاختبارات</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>Blackjack: how many cards the player opened.</extracomment>
        <translation>الإصابات</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>* This board needed too few clicks for the players&apos; rankings, which ask for a 3BV of at least {least}.</source>
        <extracomment>A footnote. The star stands beside the 3BV of some games in a table.</extracomment>
        <translation>* احتاجت هذه اللوحة إلى نقرات أقل مما تقبله تصنيفات اللاعبين، التي تشترط 3BV لا يقل عن {least}.</translation>
    </message>
    <message>
        <source>Anyone who enters this seed gets the same board.</source>
        <translation>كل من يدخل هذه البذرة يحصل على اللوحة نفسها.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>التراجع عن الحذف</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>The title of the dialog with the best times, the progress and the list of games.</extracomment>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>New games are not being kept. Switch the history on in Preferences.</source>
        <translation>لا يُحتفظ بالألعاب الجديدة. فعّل السجل من التفضيلات.</translation>
    </message>
    <message>
        <source>Best &amp;Times</source>
        <translation>أف&amp;ضل الأوقات</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>The page that shows how the player has improved.</extracomment>
        <translation>ا&amp;لتقدم</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <extracomment>The list of all the games that were played.</extracomment>
        <translation>&amp;الألعاب</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be analysed.</source>
        <extracomment>A quiet note. The analysis finds each game&apos;s figures, patterns and cause of loss.</extracomment>
        <translation>
            <numerusform>بقي للتحليل: %Ln لعبة.</numerusform>
            <numerusform>بقي للتحليل: لعبة واحدة.</numerusform>
            <numerusform>بقي للتحليل: لعبتان.</numerusform>
            <numerusform>بقي للتحليل: %Ln ألعاب.</numerusform>
            <numerusform>بقي للتحليل: %Ln لعبة.</numerusform>
            <numerusform>بقي للتحليل: %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <extracomment>Go on with an unfinished game.</extracomment>
        <translation>&amp;متابعة</translation>
    </message>
    <message>
        <source>Play a game, and it will be listed here.</source>
        <translation>العب لعبة لتظهر هنا.</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>م&amp;شاهدة التسجيل</translation>
    </message>
    <message>
        <source>&amp;Retry Board</source>
        <extracomment>Play the same board again, from its start.</extracomment>
        <translation>إ&amp;عادة المحاولة</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>A tab, beside Won, Lost and Unfinished: the list has every game.</extracomment>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <extracomment>It opens a menu of the table&apos;s columns.</extracomment>
        <translation>&amp;فرز حسب العمود</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>Bring in games from other programs&apos; files.</extracomment>
        <translation>ا&amp;ستيراد…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>تص&amp;دير بصيغة CSV…</translation>
    </message>
    <message>
        <source>Continue keeps this game ranked. Watching or retrying it makes it unranked.</source>
        <translation>المتابعة تبقي هذه اللعبة مصنفة. أما مشاهدتها أو إعادة محاولتها فتجعلها غير مصنفة.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>تم التصدير إلى ‎{name}‎</translation>
    </message>
    <message numerus="yes">
        <source>Exported to {name}, with %Ln game(s) not analysed yet.</source>
        <extracomment>Some columns of the CSV file are empty for these games.</extracomment>
        <translation>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: %Ln لعبة.</numerusform>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: لعبة واحدة.</numerusform>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: لعبتان.</numerusform>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: %Ln ألعاب.</numerusform>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: %Ln لعبة.</numerusform>
            <numerusform>صُدِّر إلى {name}، وبقي بلا تحليل: %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>لم تُحذف أي لعبة.</numerusform>
            <numerusform>حُذفت لعبة واحدة.</numerusform>
            <numerusform>حُذفت لعبتان.</numerusform>
            <numerusform>حُذفت %Ln ألعاب.</numerusform>
            <numerusform>حُذفت %Ln لعبة.</numerusform>
            <numerusform>حُذفت %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>لم تُستعد أي لعبة.</numerusform>
            <numerusform>استُعيدت لعبة واحدة.</numerusform>
            <numerusform>استُعيدت لعبتان.</numerusform>
            <numerusform>استُعيدت %Ln ألعاب.</numerusform>
            <numerusform>استُعيدت %Ln لعبة.</numerusform>
            <numerusform>استُعيدت %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match these filters.</source>
        <translation>لا ألعاب تطابق هذه المرشحات.</translation>
    </message>
    <message>
        <source>You can undo this until you quit demine.</source>
        <translation>يمكنك التراجع عن ذلك إلى أن تُنهي demine.</translation>
    </message>
    <message>
        <source>That game is already open in a demine window.</source>
        <translation>هذه اللعبة مفتوحة بالفعل في إحدى نوافذ demine.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>هل تريد حذف %Ln لعبة من السجل؟</numerusform>
            <numerusform>هل تريد حذف لعبة واحدة من السجل؟</numerusform>
            <numerusform>هل تريد حذف لعبتين من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln ألعاب من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln لعبة من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln لعبة من السجل؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>تصدير السجل</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>ملفات CSV</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>أفضل الأوقات</translation>
    </message>
    <message>
        <source>The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, and guesses, hits and easier options lower it.</source>
        <translation>أقل وقت معدّل هو الأفضل، وهو وقتك × (2 − التقييم). يبدأ التقييم من 1، وتخفضه الاختبارات والإصابات والخيارات الأسهل.</translation>
    </message>
    <message>
        <source>Change &amp;Name</source>
        <extracomment>Change the player&apos;s name in the chosen row.</extracomment>
        <translation>ت&amp;غيير الاسم</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Said by a screen reader: the tabs that choose what the best games are ordered by.</extracomment>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>&amp;Clear Table…</source>
        <extracomment>Delete every game of the kind that the table shows.</extracomment>
        <translation>إف&amp;راغ الجدول…</translation>
    </message>
    <message>
        <source>Best for each 3BV</source>
        <extracomment>A tab: a table with the player&apos;s best time on boards of each 3BV.</extracomment>
        <translation>الأفضل لكل 3BV</translation>
    </message>
    <message>
        <source>Win on this board without hints or undo, and your time will be listed here.</source>
        <translation>فز على هذه اللوحة دون تلميح أو تراجع ليظهر وقتك هنا.</translation>
    </message>
    <message>
        <source>To see imported games too, change the filter “Played here”.</source>
        <translation>لرؤية الألعاب المستوردة أيضًا، غيّر المرشح «لُعبت هنا».</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>هل تريد حذف %Ln لعبة من «{table}» من السجل؟</numerusform>
            <numerusform>هل تريد حذف لعبة واحدة من «{table}» من السجل؟</numerusform>
            <numerusform>هل تريد حذف لعبتين من «{table}» من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln ألعاب من «{table}» من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln لعبة من «{table}» من السجل؟</numerusform>
            <numerusform>هل تريد حذف %Ln لعبة من «{table}» من السجل؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Chart of your wins</source>
        <translation>مخطط انتصاراتك</translation>
    </message>
    <message>
        <source>Best so far</source>
        <extracomment>Said of a win in a chart: it was better than every win before it.</extracomment>
        <translation>الأفضل حتى حينه</translation>
    </message>
    <message>
        <source>Each win that has this figure will be a dot here.</source>
        <translation>كل فوز له هذا الرقم سيكون نقطة هنا.</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <extracomment>Said by a screen reader, as in &quot;Time: from 80 s to 65 s&quot;.</extracomment>
        <translation>{figure}: من {first} إلى {last}</translation>
    </message>
    <message>
        <source>Left and Right choose a win, and Enter opens its replay.</source>
        <translation>السهمان الأيسر والأيمن يختاران فوزًا، وEnter يفتح تسجيله.</translation>
    </message>
    <message>
        <source>When you lose a game, its cause will be counted here.</source>
        <translation>حين تخسر لعبة يُحصى سببها هنا.</translation>
    </message>
    <message>
        <source>How long you take to use a pattern. Choose one to practise it.</source>
        <translation>كم تستغرق لاستعمال نمط. اختر واحدًا لتتدرب عليه.</translation>
    </message>
    <message>
        <source>No pattern has been found in these games yet.</source>
        <translation>لم يوجد نمط في هذه الألعاب بعد.</translation>
    </message>
    <message>
        <source>How often you overlooked a pattern. Choose one to practise it.</source>
        <translation>كم مرة فاتك نمط. اختر واحدًا لتتدرب عليه.</translation>
    </message>
    <message>
        <source>No overlooked pattern has been found in these games.</source>
        <translation>لم يوجد نمط فاتك في هذه الألعاب.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Only a forced guess could not be avoided. Choose a cause to review it.</source>
        <translation>التخمين الاضطراري وحده لم يكن منه بد. اختر سببًا لمراجعته.</translation>
    </message>
    <message>
        <source>Play on this board without hints or undo, and your progress will be drawn here.</source>
        <translation>العب على هذه اللوحة دون تلميح أو تراجع ليُرسم تقدمك هنا.</translation>
    </message>
    <message>
        <source>Imported games count here if they carry one of your names.</source>
        <translation>تُحسب الألعاب المستوردة هنا إن حملت أحد أسمائك.</translation>
    </message>
    <message>
        <source>Figure in the chart</source>
        <extracomment>Said by a screen reader: the list that chooses what a chart shows, such as the time.</extracomment>
        <translation>الرقم في المخطط</translation>
    </message>
    <message>
        <source>Your wins, and their trend</source>
        <extracomment>The heading of a chart in which each win is a dot.</extracomment>
        <translation>انتصاراتك واتجاهها</translation>
    </message>
    <message>
        <source>{shown} of {all} are shown</source>
        <extracomment>Beside a chart&apos;s heading: there are too many wins to draw them all.</extracomment>
        <translation>يُعرض {shown} من {all}</translation>
    </message>
    <message>
        <source>Click a dot to watch that game.</source>
        <translation>انقر نقطة لمشاهدة تلك اللعبة.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>لماذا خسرت</translation>
    </message>
    <message>
        <source>Where you are slow</source>
        <extracomment>The headings of two short lists of patterns, such as the 1-2-1.</extracomment>
        <translation>أين تبطئ</translation>
    </message>
    <message>
        <source>What you overlook</source>
        <translation>ما يفوتك</translation>
    </message>
    <message>
        <source>How many of today&apos;s games you won.</source>
        <translation>كم فزت من ألعاب اليوم.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>الوقت الوسيط</translation>
    </message>
    <message>
        <source>Half of your latest wins were faster, and half slower.</source>
        <translation>نصف انتصاراتك الأخيرة كان أسرع، ونصفها أبطأ.</translation>
    </message>
    <message>
        <source>Median 3BV/s</source>
        <translation>وسيط 3BV/ث</translation>
    </message>
    <message>
        <source>Median efficiency</source>
        <translation>وسيط الكفاءة</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>How many of your latest games in demine you won in a row.</source>
        <translation>كم فزت على التوالي من ألعابك الأخيرة في demine.</translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <extracomment>Under a figure, with little room: the best that it has been, as in &quot;Best: 41.20 s&quot;.</extracomment>
        <translation>الأفضل: {value}</translation>
    </message>
    <message numerus="yes">
        <source>These figures compare your last %Ln game(s) with as many before.</source>
        <translation>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (%Ln لعبة) بمثلها قبلها.</numerusform>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (لعبة واحدة) بمثلها قبلها.</numerusform>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (لعبتان) بمثلها قبلها.</numerusform>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (%Ln ألعاب) بمثلها قبلها.</numerusform>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (%Ln لعبة) بمثلها قبلها.</numerusform>
            <numerusform>تقارن هذه الأرقام آخر ألعابك (%Ln لعبة) بمثلها قبلها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s), these figures will show how you have changed.</source>
        <translation>
            <numerusform>بعد %Ln لعبة ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
            <numerusform>بعد لعبة واحدة ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
            <numerusform>بعد لعبتين ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
            <numerusform>بعد %Ln ألعاب ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
            <numerusform>بعد %Ln لعبة ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
            <numerusform>بعد %Ln لعبة ستبيّن هذه الأرقام كيف تغيّر مستواك.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <extracomment>Under a figure, with little room: it is the same as in the games before.</extracomment>
        <translation>لا تغيير</translation>
    </message>
    <message>
        <source>{arrow} {amount} better</source>
        <extracomment>Under a figure, with little room: how it has changed, as in &quot;▼ 14 s better&quot;.</extracomment>
        <translation>{arrow} أفضل بـ{amount}</translation>
    </message>
    <message>
        <source>{arrow} {amount} worse</source>
        <translation>{arrow} أسوأ بـ{amount}</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>انتصارات متتالية</translation>
    </message>
    <message>
        <source>The win rate leaves out imported games, games with help, and early restarts: games that were left, or lost within {time}, with less than {share} of the board solved.</source>
        <translation>تستثني نسبة الفوز الألعاب المستوردة والألعاب بمساعدة والإعادات المبكرة: ما تُرك، أو خُسر خلال {time}، وقد حُل أقل من {share} من اللوحة.</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <extracomment>Wins out of games, as in &quot;3 of 10&quot;.</extracomment>
        <translation>{wins} من {games}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a filter: which stretch of time to show.</extracomment>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>The name of a filter: games with flags, or without.</extracomment>
        <translation>الأعلام</translation>
    </message>
    <message>
        <source>Played here or imported</source>
        <extracomment>The name of a filter: games that were played in demine, or imported from files.</extracomment>
        <translation>لُعبت هنا أو مستوردة</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>كل اللوحات</translation>
    </message>
    <message>
        <source>All time</source>
        <extracomment>A filter: games of any date.</extracomment>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Flags or no flags</source>
        <extracomment>A filter, with little room: games in which flags were used, and those without.</extracomment>
        <translation>بأعلام أو بدونها</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>%Ln يوم أخير</numerusform>
            <numerusform>آخر يوم</numerusform>
            <numerusform>آخر يومين</numerusform>
            <numerusform>آخر %Ln أيام</numerusform>
            <numerusform>آخر %Ln يومًا</numerusform>
            <numerusform>آخر %Ln يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln game(s)</source>
        <translation>
            <numerusform>%Ln لعبة أخيرة</numerusform>
            <numerusform>آخر لعبة</numerusform>
            <numerusform>آخر لعبتين</numerusform>
            <numerusform>آخر %Ln ألعاب</numerusform>
            <numerusform>آخر %Ln لعبة</numerusform>
            <numerusform>آخر %Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>With flags</source>
        <translation>بأعلام</translation>
    </message>
    <message>
        <source>Played here</source>
        <extracomment>A filter, with little room: games that were played in demine.</extracomment>
        <translation>لُعبت هنا</translation>
    </message>
    <message>
        <source>All my games</source>
        <extracomment>A filter: games played in demine, and those imported under the player&apos;s own names.</extracomment>
        <translation>كل ألعابي</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>A filter: games that were imported from other programs&apos; files.</extracomment>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>All players</source>
        <extracomment>A filter: all games, other players&apos; too.</extracomment>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>The list has no more games in that direction</source>
        <translation>انتهت القائمة في هذا الاتجاه</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <extracomment>A noun: the recording of a game, which can be watched. It is not &quot;play again&quot;.</extracomment>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <extracomment>The computer is still analysing the game&apos;s moves.</extracomment>
        <translation>جارٍ المراجعة…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>لم تصل المراجعة إلى هذه الحركة</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>A move is one click or key of the game that is being replayed.</extracomment>
        <translation>الحركة {number} من {total}</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast the replay runs.</extracomment>
        <translation>السرعة</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You won in {time}</source>
        <translation>فزت في {time}</translation>
    </message>
    <message>
        <source>This game is unranked, so it is not among your best times.</source>
        <translation>هذه اللعبة غير مصنفة، فلا تدخل في أفضل أوقاتك.</translation>
    </message>
    <message>
        <source>Autoplay lost</source>
        <translation>خسر اللعب التلقائي</translation>
    </message>
    <message>
        <source>Autoplay won</source>
        <translation>فاز اللعب التلقائي</translation>
    </message>
    <message>
        <source>There was no card under that flag</source>
        <translation>لا ورقة تحت ذلك العلم</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>أصبت لغمًا</translation>
    </message>
    <message>
        <source>You went over 21</source>
        <translation>تجاوزت 21</translation>
    </message>
    <message>
        <source>You opened a card</source>
        <translation>فتحت ورقة</translation>
    </message>
    <message>
        <source>A guess on a flag that has no card under it ends the game.</source>
        <translation>اختبار علم لا ورقة تحته ينهي اللعبة.</translation>
    </message>
    <message>
        <source>Under these rules, any card ends the game.</source>
        <translation>بهذه القواعد، أي ورقة تنهي اللعبة.</translation>
    </message>
    <message>
        <source>The cards that you hit add up to {points}.</source>
        <translation>مجموع الأوراق التي أصبتها {points}.</translation>
    </message>
    <message>
        <source>That ends the game, whatever your points. To survive a card, guess with a middle click or {key}.</source>
        <translation>هذا ينهي اللعبة مهما كانت نقاطك. لتنجو من ورقة، اختبرها بالزر الأوسط أو ‎{key}‎.</translation>
    </message>
    <message>
        <source>Your first win on this board, and the time to beat!</source>
        <translation>أول فوز لك على هذه اللوحة، فحاول تحطيم رقمك!</translation>
    </message>
    <message>
        <source>You matched your record.</source>
        <translation>عادلت رقمك القياسي.</translation>
    </message>
    <message>
        <source>A new record! That is {gap} faster than your last one.</source>
        <translation>رقم قياسي جديد! أسرع من السابق بفارق {gap}.</translation>
    </message>
    <message>
        <source>2nd best: {gap} behind your record.</source>
        <translation>المركز الثاني: بفارق {gap} عن رقمك القياسي.</translation>
    </message>
    <message>
        <source>3rd best: {gap} behind your record.</source>
        <translation>المركز الثالث: بفارق {gap} عن رقمك القياسي.</translation>
    </message>
    <message>
        <source>{place}th best: {gap} behind your record.</source>
        <extracomment>{place} is 4 to 10.</extracomment>
        <translation>المركز {place}: بفارق {gap} عن رقمك القياسي.</translation>
    </message>
    <message>
        <source>That is {gap} behind your record.</source>
        <translation>هذا أبطأ من رقمك القياسي بفارق {gap}.</translation>
    </message>
    <message>
        <source>Your first win on this board, with a rating of {rating}!</source>
        <translation>أول فوز لك على هذه اللوحة، بتقييم {rating}!</translation>
    </message>
    <message>
        <source>A new record by time and rating! Your rating is {rating}.</source>
        <translation>رقم قياسي جديد بالوقت والتقييم! تقييمك {rating}.</translation>
    </message>
    <message>
        <source>Place {place} by time and rating. Your rating is {rating}.</source>
        <translation>المركز {place} بالوقت والتقييم. تقييمك {rating}.</translation>
    </message>
    <message>
        <source>Your rating is {rating}.</source>
        <translation>تقييمك {rating}.</translation>
    </message>
    <message>
        <source>{speed} 3BV/s</source>
        <translation>‏{speed} ‎3BV/s‏</translation>
    </message>
    <message>
        <source>3BV {value}</source>
        <translation>‏‎3BV‏ {value}</translation>
    </message>
    <message>
        <source>{share} efficiency</source>
        <translation>الكفاءة {share}</translation>
    </message>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>خسرت روحًا: لم يبق شيء</numerusform>
            <numerusform>خسرت روحًا: بقيت واحدة</numerusform>
            <numerusform>خسرت روحًا: بقيت اثنتان</numerusform>
            <numerusform>خسرت روحًا: بقيت %Ln</numerusform>
            <numerusform>خسرت روحًا: بقيت %Ln</numerusform>
            <numerusform>خسرت روحًا: بقيت %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade: {grade}</source>
        <extracomment>In a result. {grade} is the board&apos;s grade, such as &quot;Pattern logic&quot;.</extracomment>
        <translation>الدرجة: {grade}</translation>
    </message>
    <message>
        <source>Forced guesses: {count}</source>
        <extracomment>A short note in the result of a game. A forced guess is one that could not be avoided.</extracomment>
        <translation>التخمينات الاضطرارية: {count}</translation>
    </message>
    <message>
        <source>Forced guesses: at least {count}</source>
        <extracomment>The same, where the game was too long for all its moves to be looked at.</extracomment>
        <translation>التخمينات الاضطرارية: {count} على الأقل</translation>
    </message>
    <message>
        <source>Try Fair</source>
        <extracomment>A short link after a loss. It starts a game with the option &quot;Fair&quot;.</extracomment>
        <translation>جرّب «عادل»</translation>
    </message>
    <message>
        <source>Fair rules would have made this guess safe.</source>
        <extracomment>One line after a loss. &quot;Fair&quot; is the name of an option.</extracomment>
        <translation>بالقواعد العادلة كان هذا التخمين سيكون آمنًا.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
        <extracomment>A level. Beginner, Easy, Standard, Medium and Expert each need a different word.</extracomment>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Half Deck</source>
        <extracomment>A level of Blackjack, with 26 playing cards.</extracomment>
        <translation>نصف رزمة</translation>
    </message>
    <message>
        <source>Full Deck</source>
        <translation>رزمة كاملة</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>رزمتان</translation>
    </message>
    <message>
        <source>No hits allowed</source>
        <extracomment>A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.</extracomment>
        <translation>الإصابات ممنوعة</translation>
    </message>
    <message>
        <source>Hits allowed on guesses</source>
        <extracomment>A rule of Blackjack: you survive hitting a card only with the move called Guess.</extracomment>
        <translation>إصابات الاختبار مسموحة</translation>
    </message>
    <message>
        <source>All hits allowed</source>
        <extracomment>A rule of Blackjack: you survive hitting a card with any move.</extracomment>
        <translation>كل الإصابات مسموحة</translation>
    </message>
    <message>
        <source>Any card that you hit ends the game.</source>
        <translation>أي ورقة تصيبها تنهي اللعبة.</translation>
    </message>
    <message>
        <source>Every card that you hit adds to your points, and you lose over 21.</source>
        <extracomment>Guess is a move of its own, on a button.</extracomment>
        <translation>كل ورقة تصيبها تُضاف إلى نقاطك، وتخسر إذا تجاوزت 21.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The name of an option, &quot;fair rules&quot;: a guess that could not be avoided is always safe.</extracomment>
        <translation>عادل</translation>
    </message>
    <message>
        <source>No Guessing</source>
        <extracomment>The name of an option: every board can be solved without a guess.</extracomment>
        <translation>بلا تخمين</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <extracomment>In the name of a game: a click on a number flags the squares that must be mines.</extracomment>
        <translation>أعلام تلقائية</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>‏{width} × {height}، بلا أوراق</numerusform>
            <numerusform>‏{width} × {height}، ورقة واحدة</numerusform>
            <numerusform>‏{width} × {height}، ورقتان</numerusform>
            <numerusform>‏{width} × {height}، %Ln أوراق</numerusform>
            <numerusform>‏{width} × {height}، %Ln ورقة</numerusform>
            <numerusform>‏{width} × {height}، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening a card ends the game. Use Guess if unsure: then a card only adds points, up to 21.</source>
        <translation>فتح ورقة ينهي اللعبة. عند الشك استعمل «اختبار»، فتضيف الورقة نقاطًا فقط، حتى 21.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>أي منطق</translation>
    </message>
    <message>
        <source>Basic logic</source>
        <extracomment>The grades of a No Guessing board, by the hardest reasoning that it needs. None may be mistaken for the boards Easy, Standard, Beginner, Medium and Expert.</extracomment>
        <translation>منطق بسيط</translation>
    </message>
    <message>
        <source>Pattern logic</source>
        <extracomment>A grade: the board needs patterns of two numbers, such as the 1-2.</extracomment>
        <translation>منطق الأنماط</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>منطق عسير</translation>
    </message>
    <message>
        <source>Evil logic</source>
        <extracomment>The hardest grade. A playful word, such as &quot;fiendish&quot;, is right.</extracomment>
        <translation>منطق جهنمي</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>‏{width} × {height}، بلا ألغام</numerusform>
            <numerusform>‏{width} × {height}، لغم واحد</numerusform>
            <numerusform>‏{width} × {height}، لغمان</numerusform>
            <numerusform>‏{width} × {height}، %Ln ألغام</numerusform>
            <numerusform>‏{width} × {height}، %Ln لغمًا</numerusform>
            <numerusform>‏{width} × {height}، %Ln لغم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>بلا أرواح إضافية</numerusform>
            <numerusform>روح إضافية واحدة</numerusform>
            <numerusform>روحان إضافيتان</numerusform>
            <numerusform>%Ln أرواح إضافية</numerusform>
            <numerusform>%Ln روحًا إضافية</numerusform>
            <numerusform>%Ln روح إضافية</numerusform>
        </translation>
    </message>
    <message>
        <source>One safe square</source>
        <extracomment>In the name of a game: the first click is safe, but need not open an area.</extracomment>
        <translation>مربع آمن واحد</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>البذرة عدد صحيح من 0 إلى {most}.</translation>
    </message>
    <message>
        <source>Enter a seed, such as 7 or 7@3,3, or paste a whole board code.</source>
        <translation>أدخل بذرة مثل 7 أو ‎7@3,3‎، أو الصق رمز لوحة كاملًا.</translation>
    </message>
    <message>
        <source>This seed starts on a square outside the board. Choose a larger board first.</source>
        <translation>تبدأ هذه البذرة من مربع خارج اللوحة. اختر لوحة أكبر أولًا.</translation>
    </message>
    <message>
        <source>The end of this board code is missing. Copy all of it, and paste it again.</source>
        <translation>نهاية رمز اللوحة مفقودة. انسخه كاملًا والصقه مجددًا.</translation>
    </message>
    <message>
        <source>Part of this board code has been changed. Copy it again from where you found it.</source>
        <translation>تغيّر جزء من رمز اللوحة. انسخه مجددًا من حيث وجدته.</translation>
    </message>
    <message>
        <source>This board code needs a newer version of demine.</source>
        <translation>يحتاج رمز اللوحة هذا إلى إصدار أحدث من demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a board is dealt, as in &quot;random seed&quot;.</extracomment>
        <translation>البذرة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Send someone the seed or the board code, and they can play the same board.</source>
        <translation>أرسل البذرة أو رمز اللوحة إلى شخص ليلعب اللوحة نفسها.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>هذه اللعبة</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>اللعبة السابقة</translation>
    </message>
    <message>
        <source>Play a seed or a board code</source>
        <translation>العب ببذرة أو برمز لوحة</translation>
    </message>
    <message>
        <source>A board code includes its size and rules. A seed will be played as “{rules}”.</source>
        <translation>يتضمن رمز اللوحة حجمها وقواعدها. أما البذرة فتُلعب وفق «{rules}».</translation>
    </message>
    <message>
        <source>This board has no seed</source>
        <translation>لا بذرة لهذه اللوحة</translation>
    </message>
    <message>
        <source>Open a square first</source>
        <translation>افتح مربعًا أولًا</translation>
    </message>
    <message>
        <source>They give away the mines, so showing them makes the game unranked.</source>
        <translation>البذرة والرمز يكشفان الألغام، فإظهارهما يجعل اللعبة غير مصنفة.</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>رمز اللوحة</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>مخفي ما دامت اللعبة مصنفة</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>إظهار</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Autoplay</source>
        <extracomment>A title, while the computer plays the game by itself.</extracomment>
        <translation>لعب تلقائي</translation>
    </message>
    <message>
        <source>Click or press any key to stop it.</source>
        <translation>انقر أو اضغط أي مفتاح لإيقافه.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>جارٍ حساب الاحتمالات…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Blackjack has no odds</source>
        <translation>لا احتمالات في بلاك جاك</translation>
    </message>
    <message>
        <source>The cards can add up in too many ways to count. Try a hint.</source>
        <translation>طرق جمع الأوراق أكثر من أن تُحصى. جرّب تلميحًا.</translation>
    </message>
    <message>
        <source>Making a No Guessing board…</source>
        <translation>جارٍ إعداد لوحة بلا تخمين…</translation>
    </message>
    <message>
        <source>A No Guessing board was not found</source>
        <translation>لم يُعثر على لوحة بلا تخمين</translation>
    </message>
    <message>
        <source>Start on another square, or choose fewer mines.</source>
        <translation>ابدأ من مربع آخر أو اختر ألغامًا أقل.</translation>
    </message>
    <message>
        <source>Play an ordinary board</source>
        <extracomment>A button. An ordinary board is one that may need a guess.</extracomment>
        <translation>العب لوحة عادية</translation>
    </message>
    <message>
        <source>A board of this grade was not found</source>
        <extracomment>A grade says how hard the reasoning is that a No Guessing board needs.</extracomment>
        <translation>لم يُعثر على لوحة بهذه الدرجة</translation>
    </message>
    <message>
        <source>If you start from this square, the nearest grade is “{grade}”.</source>
        <extracomment>{grade} is a name such as &quot;Hard logic&quot;.</extracomment>
        <translation>إذا بدأت من هذا المربع فأقرب درجة هي «{grade}».</translation>
    </message>
    <message>
        <source>Play that grade</source>
        <extracomment>A button. It starts a board of the nearest grade.</extracomment>
        <translation>العب بتلك الدرجة</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
        <extracomment>Where a neighbouring square lies, and what it is: &quot;above left: covered&quot;.</extracomment>
        <translation>أعلى اليسار: {state}</translation>
    </message>
    <message>
        <source>above: {state}</source>
        <translation>أعلى: {state}</translation>
    </message>
    <message>
        <source>above right: {state}</source>
        <translation>أعلى اليمين: {state}</translation>
    </message>
    <message>
        <source>left: {state}</source>
        <extracomment>The direction, not what remains.</extracomment>
        <translation>اليسار: {state}</translation>
    </message>
    <message>
        <source>right: {state}</source>
        <translation>اليمين: {state}</translation>
    </message>
    <message>
        <source>below left: {state}</source>
        <translation>أسفل اليسار: {state}</translation>
    </message>
    <message>
        <source>below: {state}</source>
        <translation>أسفل: {state}</translation>
    </message>
    <message>
        <source>below right: {state}</source>
        <translation>أسفل اليمين: {state}</translation>
    </message>
    <message>
        <source>{state} up to column {column}</source>
        <extracomment>A row of alike squares: &quot;covered up to column 12&quot;. That column is the last of them.</extracomment>
        <translation>{state} حتى العمود {column}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the squares of a row. It is a longer pause than the comma within one square.</extracomment>
        <translation>؛ </translation>
    </message>
    <message>
        <source>Row {row}: {squares}</source>
        <extracomment>{squares} is a list, such as &quot;covered up to column 4; 1; 2; flagged&quot;.</extracomment>
        <translation>الصف {row}: {squares}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>لم يبق أي مربع آمن</numerusform>
            <numerusform>بقي مربع آمن واحد</numerusform>
            <numerusform>بقي مربعان آمنان</numerusform>
            <numerusform>بقيت %Ln مربعات آمنة</numerusform>
            <numerusform>بقي %Ln مربعًا آمنًا</numerusform>
            <numerusform>بقي %Ln مربع آمن</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>No number has a square left to open around it</source>
        <translation>لم يبق حول أي رقم مربع للفتح</translation>
    </message>
    <message>
        <source>{around} reads the squares around you, {number} goes to the next unfinished number, and {status} reads the message and the counters.</source>
        <extracomment>A screen reader says it once. Each {…} is the name of a key.</extracomment>
        <translation>المفتاح ‎{around}‎ يقرأ المربعات حولك، والمفتاح ‎{number}‎ ينتقل إلى الرقم غير المكتمل التالي، والمفتاح ‎{status}‎ يقرأ الرسالة والعدّادات.</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: {buttons}</source>
        <extracomment>{buttons} is a list, such as &quot;Replay, Scores, Play again&quot;. Tab is the key.</extracomment>
        <translation>ينقلك المفتاح Tab إلى هذه الأزرار: {buttons}</translation>
    </message>
    <message>
        <source>Lowest risk: {square}</source>
        <extracomment>While the odds are shown. {square} is like &quot;covered, a risk of 7%, row 2, column 5&quot;.</extracomment>
        <translation>الأقل خطرًا: {square}</translation>
    </message>
    <message>
        <source>Odds on. You hear each square’s risk, and {key} reads the lowest.</source>
        <extracomment>{key} is the name of a key.</extracomment>
        <translation>الاحتمالات مفعّلة. تسمع نسبة الخطر لكل مربع، والمفتاح ‎{key}‎ يقرأ أدناها.</translation>
    </message>
    <message>
        <source>Odds off</source>
        <translation>الاحتمالات معطّلة</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>لعبة جديدة: {rules}</translation>
    </message>
    <message>
        <source>Move undone</source>
        <translation>تم التراجع عن الحركة</translation>
    </message>
    <message>
        <source>Move redone</source>
        <translation>أُعيدت الحركة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>لم يوضع أي علم</numerusform>
            <numerusform>وُضع علم على مربع واحد</numerusform>
            <numerusform>وُضع علمان على مربعين</numerusform>
            <numerusform>وُضعت أعلام على %Ln مربعات</numerusform>
            <numerusform>وُضعت أعلام على %Ln مربعًا</numerusform>
            <numerusform>وُضعت أعلام على %Ln مربع</numerusform>
        </translation>
    </message>
    <message>
        <source>The flags around this number do not match it</source>
        <translation>الأعلام حول هذا الرقم لا تطابقه</translation>
    </message>
    <message>
        <source>Game resumed</source>
        <translation>استؤنفت اللعبة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>لم يُفتح أي مربع</numerusform>
            <numerusform>فُتح مربع واحد</numerusform>
            <numerusform>فُتح مربعان</numerusform>
            <numerusform>فُتحت %Ln مربعات</numerusform>
            <numerusform>فُتح %Ln مربعًا</numerusform>
            <numerusform>فُتح %Ln مربع</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag mode on</source>
        <translation>وضع الأعلام مفعّل</translation>
    </message>
    <message>
        <source>Flag mode off</source>
        <translation>وضع الأعلام معطّل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>لا أعلام زائدة</numerusform>
            <numerusform>علم واحد زائد</numerusform>
            <numerusform>علمان زائدان</numerusform>
            <numerusform>%Ln أعلام زائدة</numerusform>
            <numerusform>%Ln علمًا زائدًا</numerusform>
            <numerusform>%Ln علم زائد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>لم تبق أي ورقة</numerusform>
            <numerusform>بقيت ورقة واحدة</numerusform>
            <numerusform>بقيت ورقتان</numerusform>
            <numerusform>بقيت %Ln أوراق</numerusform>
            <numerusform>بقيت %Ln ورقة</numerusform>
            <numerusform>بقيت %Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>لم يبق أي لغم</numerusform>
            <numerusform>بقي لغم واحد</numerusform>
            <numerusform>بقي لغمان</numerusform>
            <numerusform>بقيت %Ln ألغام</numerusform>
            <numerusform>بقي %Ln لغمًا</numerusform>
            <numerusform>بقي %Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>points: {points} of {most}</source>
        <extracomment>Blackjack: the sum of the cards that were hit, and the most that is allowed (21).</extracomment>
        <translation>النقاط: {points} من {most}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>لم تبق أي روح</numerusform>
            <numerusform>بقيت روح واحدة</numerusform>
            <numerusform>بقيت روحان</numerusform>
            <numerusform>بقيت %Ln أرواح</numerusform>
            <numerusform>بقيت %Ln روحًا</numerusform>
            <numerusform>بقيت %Ln روح</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the parts of what a screen reader says: a comma, with the space that it needs.</extracomment>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden while paused</source>
        <translation>مخفي أثناء الإيقاف المؤقت</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>A screen reader says these of one square. This one has not been opened yet.</extracomment>
        <translation>مغطى</translation>
    </message>
    <message>
        <source>start square</source>
        <translation>مربع البداية</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>flagged</source>
        <extracomment>Said of a square that has a flag on it.</extracomment>
        <translation>عليه علم</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>لغم</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>عليه علم بقيمة {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}، اختبار آمن</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>ورقة مؤكدة بقيمة {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>ورقة بقيمة {value}</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>ورقة بقيمة {truth}، عليها علم خاطئ بقيمة {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}، حدده التلميح</translation>
    </message>
    <message>
        <source>{state}, used in an earlier step</source>
        <extracomment>Said of a number that an earlier step of a proof has used.</extracomment>
        <translation>{state}، استُخدم في خطوة سابقة</translation>
    </message>
    <message>
        <source>{state}, striped</source>
        <extracomment>A proof draws stripes on some squares and dots on others, and calls them by these words.</extracomment>
        <translation>{state}، مخطط</translation>
    </message>
    <message>
        <source>{state}, dotted</source>
        <translation>{state}، منقّط</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}، أفضل تخمين</translation>
    </message>
    <message>
        <source>{state}, safe in this case</source>
        <extracomment>In a proof that begins &quot;Suppose this square were safe&quot;.</extracomment>
        <translation>{state}، آمن في هذه الحالة</translation>
    </message>
    <message>
        <source>{state}, a mine in this case</source>
        <translation>{state}، لغم في هذه الحالة</translation>
    </message>
    <message>
        <source>{state}, play here</source>
        <extracomment>Said of the square on which a lesson wants the player to make a move.</extracomment>
        <translation>{state}، العب هنا</translation>
    </message>
    <message>
        <source>{state}, a right answer</source>
        <translation>{state}، إجابة صحيحة</translation>
    </message>
    <message>
        <source>{state}, a wrong answer</source>
        <translation>{state}، إجابة خاطئة</translation>
    </message>
    <message>
        <source>{state}, a risk of about {chance}</source>
        <translation>{state}، نسبة الخطر نحو {chance}</translation>
    </message>
    <message>
        <source>{state}, a risk of {chance}</source>
        <translation>{state}، نسبة الخطر {chance}</translation>
    </message>
    <message>
        <source>mine that was hit</source>
        <translation>لغم أُصيب</translation>
    </message>
    <message>
        <source>mine that ended the game</source>
        <translation>اللغم الذي أنهى اللعبة</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>card {value} that was hit</source>
        <translation>ورقة بقيمة {value} أُصيبت</translation>
    </message>
    <message>
        <source>card {value} that ended the game</source>
        <translation>ورقة بقيمة {value} أنهت اللعبة</translation>
    </message>
    <message>
        <source>wrong flag, where a guess ended the game</source>
        <translation>علم خاطئ أنهى اختباره اللعبة</translation>
    </message>
    <message>
        <source>{state}, certainly safe</source>
        <translation>{state}، آمن بالتأكيد</translation>
    </message>
    <message>
        <source>{state}, certainly not safe</source>
        <translation>{state}، غير آمن بالتأكيد</translation>
    </message>
    <message>
        <source>{state}, finished</source>
        <extracomment>Said of a number that has all its flags, and no other covered square around it.</extracomment>
        <translation>{state}، مكتمل</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of an open square that has no mine around it, and so no number.</extracomment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
        <extracomment>While peeking, as in &quot;covered, mine beneath&quot;.</extracomment>
        <translation>{state}، تحته {mine}</translation>
    </message>
    <message>
        <source>{state}, row {row}, column {column}</source>
        <extracomment>What a screen reader says of a square. The state comes first, to be heard soonest.</extracomment>
        <translation>{state}، الصف {row}، العمود {column}</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>From the next game on</source>
        <translation>بدءًا من اللعبة التالية</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button under the board, in a row of four with little room. A noun.</extracomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>A hint makes the game unranked</source>
        <translation>التلميح يجعل اللعبة غير مصنفة</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button under the board, in a row of four with little room.</extracomment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} too many</source>
        <extracomment>Under the pointer is a number. The flags and open cards around it add up to too much.</extracomment>
        <translation>المطلوب {clue} · الموجود {claimed} · الزائد {rest}</translation>
    </message>
    <message>
        <source>Needs {clue} · has {claimed} · {rest} still to find</source>
        <extracomment>The pointer is on a number. The flags and open cards around it make {claimed}.</extracomment>
        <translation>المطلوب {clue} · الموجود {claimed} · الباقي {rest}</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <extracomment>A button under the board. While it is on, a click places a flag.</extracomment>
        <translation>وضع الأعلام</translation>
    </message>
    <message>
        <source>This board has no safe start</source>
        <translation>لا بداية آمنة لهذه اللوحة</translation>
    </message>
    <message>
        <source>The first square that you open may hide a mine.</source>
        <translation>قد يخفي أول مربع تفتحه لغمًا.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>انقر على اللوحة أو اضغط ‎{key}‎ للمتابعة.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقفة مؤقتًا</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Your best times show it with this win, and with your next ones.</source>
        <translation>يظهر في أفضل أوقاتك مع هذا الفوز وما يليه.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Hold {key} to see the mines</source>
        <translation>اضغط ‎{key}‎ مطولًا لترى الألغام</translation>
    </message>
    <message>
        <source>That makes the game unranked, so a short press does nothing.</source>
        <translation>هذا يجعل اللعبة غير مصنفة، لذا لا أثر للضغطة القصيرة.</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>اللوحة نفسها</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Add name</source>
        <extracomment>A short link in a result. It asks for the name that the best times show with this win.</extracomment>
        <translation>أضف اسمك</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختيار لعبة</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The cross that puts a hint or a proof away.</extracomment>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Even if you win, today will not count for your streak.</source>
        <extracomment>Before any help on today&apos;s board. The streak is the days in a row that were won.</extracomment>
        <translation>حتى لو فزت، لن يُحسب اليوم في سلسلة انتصاراتك.</translation>
    </message>
    <message>
        <source>A win will not count for your best times.</source>
        <translation>لن يُحسب الفوز في أفضل أوقاتك.</translation>
    </message>
    <message>
        <source>Press {key} again to go ahead.</source>
        <extracomment>After a warning. The key is the one that asked for a hint, or for other help.</extracomment>
        <translation>اضغط ‎{key}‎ مرة أخرى للمتابعة.</translation>
    </message>
    <message>
        <source>This makes the game unranked</source>
        <extracomment>A title. &quot;This&quot; is a hint, or other help, which the player has just asked for.</extracomment>
        <translation>هذا يجعل اللعبة غير مصنفة</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The grey look of the old desktop game, with bevelled squares.</extracomment>
        <translation>تقليدية</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Click any square to open it. The first one is always safe.</source>
        <translation>انقر على أي مربع لفتحه. الأول آمن دائمًا.</translation>
    </message>
    <message>
        <source>Tap any square to open it. The first one is always safe.</source>
        <translation>المس أي مربع لفتحه. الأول آمن دائمًا.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press {reveal} to open a square. The first is safe.</source>
        <translation>تحرك بالأسهم واضغط ‎{reveal}‎ لفتح مربع. الأول آمن.</translation>
    </message>
    <message>
        <source>A number tells you how many mines are in the eight squares around it.</source>
        <translation>يخبرك الرقم بعدد الألغام في المربعات الثمانية حوله.</translation>
    </message>
    <message>
        <source>Right-click a square to flag it as a mine. Open all the others to win.</source>
        <translation>انقر بالزر الأيمن لوضع علم على لغم. افتح بقية المربعات لتفوز.</translation>
    </message>
    <message>
        <source>Hold a square to flag it as a mine. Open all the others to win.</source>
        <translation>اضغط مطولًا لوضع علم على لغم. افتح بقية المربعات لتفوز.</translation>
    </message>
    <message>
        <source>Press {flag} to flag a square as a mine. Open all the others to win.</source>
        <translation>اضغط ‎{flag}‎ لوضع علم على لغم. افتح بقية المربعات لتفوز.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, click it to open the squares around it.</source>
        <translation>حين تكتمل أعلام رقم، انقر عليه لفتح المربعات حوله.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, tap it to open the squares around it.</source>
        <translation>حين تكتمل أعلام رقم، المسه لفتح المربعات حوله.</translation>
    </message>
    <message>
        <source>Once a number has all its flags, press {reveal} on it to open the squares around it.</source>
        <translation>حين تكتمل أعلام رقم، اضغط ‎{reveal}‎ عليه لفتح المربعات حوله.</translation>
    </message>
    <message>
        <source>Right-click a card to flag it with its value.</source>
        <translation>انقر بالزر الأيمن على ورقة لوضع علم بقيمتها.</translation>
    </message>
    <message>
        <source>Hold a card to flag it with its value.</source>
        <translation>اضغط مطولًا على ورقة لوضع علم بقيمتها.</translation>
    </message>
    <message>
        <source>Press {first} to {last} to flag a card with its value.</source>
        <translation>اضغط من {first} إلى {last} لوضع علم بقيمة الورقة.</translation>
    </message>
    <message>
        <source>Unsure of a square? Middle-click it to guess.</source>
        <translation>تشك في مربع؟ اختبره بالزر الأوسط.</translation>
    </message>
    <message>
        <source>Unsure of a square? Hold it, and choose Guess.</source>
        <translation>تشك في مربع؟ اضغطه مطولًا واختر «اختبار».</translation>
    </message>
    <message>
        <source>Unsure of a square? Press {guess} to guess.</source>
        <translation>تشك في مربع؟ اضغط ‎{guess}‎ لاختباره.</translation>
    </message>
    <message>
        <source>Flag mode is on, so you place flags instead of opening squares.</source>
        <translation>وضع الأعلام مفعّل، فأنت تضع أعلامًا بدل فتح المربعات.</translation>
    </message>
    <message>
        <source>This board starts on the marked square.</source>
        <translation>تبدأ هذه اللوحة من المربع المحدد.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Cards worth {value}: {claimed} flagged or open, but the deck has only {total}</source>
        <translation>الأوراق بقيمة {value}: {claimed} عليها علم أو مفتوحة، لكن في الرزمة {total} فقط</translation>
    </message>
    <message>
        <source>Cards worth {value}: {claimed} of {total} flagged or open</source>
        <translation>الأوراق بقيمة {value}: {claimed} من {total} عليها علم أو مفتوحة</translation>
    </message>
    <message>
        <source>Flag tracker</source>
        <extracomment>Blackjack&apos;s row of cards that shows how many of each value have been found.</extracomment>
        <translation>عدّاد الأعلام</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{number}%</source>
        <translation>‏{number}%</translation>
    </message>
    <message>
        <source>{number} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{number}&#xa0;ث</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The first move</source>
        <translation>الحركة الأولى</translation>
    </message>
    <message>
        <source>The numbers showed this flag was right</source>
        <translation>دلّت الأرقام على صحة هذا العلم</translation>
    </message>
    <message>
        <source>The numbers showed this was safe</source>
        <translation>دلّت الأرقام على أنه آمن</translation>
    </message>
    <message>
        <source>The numbers showed a card here</source>
        <translation>دلت الأرقام على ورقة هنا</translation>
    </message>
    <message>
        <source>The numbers showed a mine here</source>
        <translation>دلّت الأرقام على لغم هنا</translation>
    </message>
    <message>
        <source>A lucky flag</source>
        <extracomment>The flag was on a mine, but the numbers had not yet proved that.</extracomment>
        <translation>علم صحيح بالحظ</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <extracomment>The flag was on a safe square, but the numbers had not yet proved that.</extracomment>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>The numbers showed a flag was wrong</source>
        <translation>دلّت الأرقام على علم خاطئ</translation>
    </message>
    <message>
        <source>A guess, when another square was safe</source>
        <extracomment>A title with one line of room.</extracomment>
        <translation>تخمين مع وجود مربع آمن</translation>
    </message>
    <message>
        <source>A risk of {chance}, when another square was safe</source>
        <extracomment>A title with one line of room. The move was a guess, and {chance} is like &quot;12%&quot;.</extracomment>
        <translation>خطر {chance} مع وجود مربع آمن</translation>
    </message>
    <message>
        <source>A guess that the rules made safe</source>
        <extracomment>A title with one line of room. Under fair rules, a forced guess never hits a mine.</extracomment>
        <translation>تخمين حمته القواعد</translation>
    </message>
    <message>
        <source>A guess</source>
        <extracomment>A title. The player opened a square without knowing that it was safe.</extracomment>
        <translation>تخمين</translation>
    </message>
    <message>
        <source>A guess was needed</source>
        <translation>كان لا بد من التخمين</translation>
    </message>
    <message>
        <source>It was right, but no proof of that was found.</source>
        <translation>كان صحيحًا، لكن لم يُعثر على برهان لذلك.</translation>
    </message>
    <message>
        <source>It was right, but the chance of a mine was only {chance}.</source>
        <translation>كان صحيحًا، لكن احتمال وجود لغم كان {chance} فقط.</translation>
    </message>
    <message>
        <source>It was wrong, but no proof of that was found.</source>
        <translation>كان خاطئًا، لكن لم يُعثر على برهان لذلك.</translation>
    </message>
    <message>
        <source>This square was safe, though its chance of a mine was {chance}.</source>
        <translation>كان هذا المربع آمنًا، مع أن احتمال وجود لغم فيه كان {chance}.</translation>
    </message>
    <message>
        <source>It was a coin toss that no number could ever settle.</source>
        <translation>كانت قرعة لا يحسمها أي رقم.</translation>
    </message>
    <message>
        <source>No square was proved safe, so this guess could not be avoided.</source>
        <translation>لم يثبت أمان أي مربع، فكان التخمين اضطراريًا.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. On the marked square it was {best}.</source>
        <translation>كان احتمال وجود لغم {chance}. وفي المربع المحدد كان {best}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No square was safer.</source>
        <translation>كان احتمال وجود لغم {chance}. ولم يكن أي مربع أكثر أمانًا.</translation>
    </message>
    <message>
        <source>The dotted flags were not proved.</source>
        <extracomment>One short line. The player clicked a number to open the squares around it.</extracomment>
        <translation>الأعلام المنقّطة لم تكن مثبتة.</translation>
    </message>
    <message>
        <source>The dotted flag was not proved.</source>
        <translation>العلم المنقّط لم يكن مثبتًا.</translation>
    </message>
    <message>
        <source>Proof: {pattern}</source>
        <extracomment>One line under a verdict. {pattern} is like &quot;The 1-2-1 pattern&quot; or &quot;Counting mines&quot;.</extracomment>
        <translation>البرهان: {pattern}</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>A short link beside a verdict. It shows the proof that the player missed, step by step.</extracomment>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>It was your first move, so you could not have known.</source>
        <translation>كانت حركتك الأولى، فما كان لك أن تعرف.</translation>
    </message>
    <message>
        <source>The numbers showed a card here.</source>
        <translation>دلت الأرقام على ورقة هنا.</translation>
    </message>
    <message>
        <source>The numbers showed a mine here.</source>
        <translation>دلّت الأرقام على لغم هنا.</translation>
    </message>
    <message>
        <source>The numbers showed that the flag was wrong.</source>
        <translation>دلت الأرقام على أن العلم خاطئ.</translation>
    </message>
    <message>
        <source>A flag next to that number was wrong.</source>
        <extracomment>The player clicked a number to open the squares around it.</extracomment>
        <translation>كان بجوار ذلك الرقم علم خاطئ.</translation>
    </message>
    <message>
        <source>No proof was found for this move, or of any safe square.</source>
        <translation>لم يُعثر على برهان لهذه الحركة ولا لمربع آمن.</translation>
    </message>
    <message>
        <source>No proof was found for this move. The ticked square was safe.</source>
        <translation>لم تثبت هذه الحركة. كان المربع ذو علامة الصح آمنًا.</translation>
    </message>
    <message>
        <source>No proof was found for a flag next to that number.</source>
        <translation>لم يُعثر على برهان لعلم بجانب ذلك الرقم.</translation>
    </message>
    <message>
        <source>A flag was not proved, so the chance of a mine was {chance}. The ticked square was safe.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>أحد الأعلام لم يكن مثبتًا، فكان احتمال اللغم {chance}. وكان المربع ذو علامة الصح آمنًا.</translation>
    </message>
    <message>
        <source>A flag next to that number was not proved, so the chance of a mine was {chance}.</source>
        <extracomment>The player clicked a number to open the squares around it, trusting its flags.</extracomment>
        <translation>علم بجانب ذلك الرقم لم يكن مثبتًا، فكان احتمال وجود لغم {chance}.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. The ticked square was safe.</source>
        <translation>كان احتمال وجود لغم {chance}. وكان المربع ذو علامة الصح آمنًا.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. Another square was safe.</source>
        <translation>كان احتمال وجود لغم {chance}. وكان هناك مربع آخر آمن.</translation>
    </message>
    <message>
        <source>Peek or Undo had fixed this mine in place.</source>
        <extracomment>Peek and Undo are commands. Under fair rules, it would otherwise have moved away.</extracomment>
        <translation>ثبّت اختلاس النظر أو التراجع هذا اللغم.</translation>
    </message>
    <message>
        <source>The chance of a mine was {chance}. No safe square was found.</source>
        <translation>كان احتمال وجود لغم {chance}. ولم يُعثر على مربع آمن.</translation>
    </message>
    <message>
        <source>You had to guess, and no square was safer. The chance of a mine was {chance}.</source>
        <translation>كان لا بد من التخمين، ولم يكن أي مربع أكثر أمانًا. كان احتمال وجود لغم {chance}.</translation>
    </message>
    <message>
        <source>You had to guess. The chance of a mine was {chance} here, and {best} on the safest square.</source>
        <translation>كان لا بد من التخمين. كان احتمال وجود لغم {chance} هنا، و{best} في أكثر المربعات أمانًا.</translation>
    </message>
    <message>
        <source>at risk</source>
        <extracomment>A tiny label on the board, beside squares that a move opened though they might be mines.</extracomment>
        <translation>في خطر</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <extracomment>An estimate, as in &quot;The chance of a mine was about 12%&quot;.</extracomment>
        <translation>نحو {chance}</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>يستحيل أن تصح هذه الأعلام كلها</translation>
    </message>
    <message>
        <source>Moves that were certain</source>
        <translation>حركات مؤكدة</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided</source>
        <translation>تخمينات اضطرارية</translation>
    </message>
    <message>
        <source>Guesses while a square was safe</source>
        <translation>تخمينات مع وجود مربع آمن</translation>
    </message>
    <message>
        <source>Opened mines that the numbers showed</source>
        <translation>ألغام فُتحت رغم دلالة الأرقام</translation>
    </message>
    <message>
        <source>Wrong flags</source>
        <translation>أعلام خاطئة</translation>
    </message>
    <message>
        <source>Lucky flags</source>
        <extracomment>Flags that were on mines, though the numbers had not yet proved that.</extracomment>
        <translation>أعلام أصابت بالحظ</translation>
    </message>
    <message>
        <source>The first move, and others with no verdict</source>
        <extracomment>Moves that are neither right nor wrong: the first one, an undo, taking a flag off.</extracomment>
        <translation>الحركة الأولى وغيرها مما لا حكم عليه</translation>
    </message>
    <message>
        <source>Moves not reviewed</source>
        <translation>حركات لم تُراجع</translation>
    </message>
    <message>
        <source>Guesses with no safe square found</source>
        <translation>تخمينات لم يُعثر فيها على مربع آمن</translation>
    </message>
    <message>
        <source>Opened cards that the numbers showed</source>
        <translation>أوراق مفتوحة دلت عليها الأرقام</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Minefield</source>
        <translation>حقل الألغام</translation>
    </message>
</context>
</TS>
