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
        <source>Minesweeper, with classic, lives and Blackjack rules.</source>
        <translation>كانسة الألغام، بالقواعد التقليدية وقواعد الأرواح وبلاك جاك.</translation>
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
    <name>Command</name>
    <message>
        <source>Move left</source>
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
        <source>Start of the row</source>
        <translation>بداية الصف</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>نهاية الصف</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>صفحة للأعلى</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>صفحة للأسفل</translation>
    </message>
    <message>
        <source>Open, or chord on a number</source>
        <translation>فتح، أو فتح جوار الرقم</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>وضع علم</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>فتح الجوار</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>تخمين</translation>
    </message>
    <message>
        <source>Flag as {value}</source>
        <translation>علم بقيمة {value}</translation>
    </message>
    <message>
        <source>Next number with covered neighbours</source>
        <translation>الرقم التالي ذو الجوار المغطى</translation>
    </message>
    <message>
        <source>Previous such number</source>
        <translation>الرقم السابق ذو الجوار المغطى</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>نطق المربعات المجاورة</translation>
    </message>
    <message>
        <source>Read out the status</source>
        <translation>نطق الحالة</translation>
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
        <translation>إ&amp;عادة هذه اللوحة</translation>
    </message>
    <message>
        <source>Back to Las&amp;t Game</source>
        <translation>العو&amp;دة إلى اللعبة السابقة</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>See&amp;d…</source>
        <translation>الب&amp;ذرة…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>الت&amp;فضيلات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>تلمي&amp;ح</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>الاحت&amp;مالات</translation>
    </message>
    <message>
        <source>Odds (not in Blackjack)</source>
        <translation>الاحتمالات (ليست في بلاك جاك)</translation>
    </message>
    <message>
        <source>&amp;Autoplay</source>
        <translation>لعب تل&amp;قائي</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <translation>ا&amp;ختلاس النظر</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>&amp;وضع الأعلام</translation>
    </message>
    <message>
        <source>&amp;Mouse-over Hint</source>
        <translation>تلميح الم&amp;ؤشر</translation>
    </message>
    <message>
        <source>Flag &amp;Tracker</source>
        <translation>عدّا&amp;د الأعلام</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>م&amp;شاهدة التسجيل</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <extracomment>As in chess: the analysis of a finished game, move by move.</extracomment>
        <translation>مرا&amp;جعة</translation>
    </message>
    <message>
        <source>Leader&amp;board</source>
        <translation>لوحة ال&amp;صدارة</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>الإحصائيا&amp;ت</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>ال&amp;سجل</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>تح&amp;ميل</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ &amp;باسم…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>لص&amp;ق لوحة</translation>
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
        <source>&amp;Full Screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>شاشة ال&amp;ترحيب</translation>
    </message>
    <message>
        <source>&amp;About demine</source>
        <translation>&amp;حول demine</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>تشغيل أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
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
        <source>Start of the replay</source>
        <translation>بداية التسجيل</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>نهاية التسجيل</translation>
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
        <source>Figures</source>
        <extracomment>The numbers that describe one game: its time, 3BV, clicks and so on.</extracomment>
        <translation>بيانات اللعبة</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>إغلاق التسجيل</translation>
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
        <source>No &amp;guessing</source>
        <translation>بلا &amp;تخمين</translation>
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
        <source>&amp;Density:</source>
        <translation>ال&amp;كثافة:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ال&amp;قواعد:</translation>
    </message>
    <message>
        <source>Spare &amp;lives:</source>
        <translation>الأر&amp;واح الإضافية:</translation>
    </message>
    <message>
        <source>H&amp;its:</source>
        <translation>الإ&amp;صابات:</translation>
    </message>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>لا يتسع هذا الحجم لأي لغم.</numerusform>
            <numerusform>أقصى ما يسعه هذا الحجم لغم واحد.</numerusform>
            <numerusform>أقصى ما يسعه هذا الحجم لغمان.</numerusform>
            <numerusform>أقصى ما يسعه هذا الحجم %Ln ألغام.</numerusform>
            <numerusform>أقصى ما يسعه هذا الحجم %Ln لغمًا.</numerusform>
            <numerusform>أقصى ما يسعه هذا الحجم %Ln لغم.</numerusform>
        </translation>
    </message>
    <message>
        <source>A board needs two squares or more.</source>
        <translation>تحتاج اللوحة إلى مربعين على الأقل.</translation>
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
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>The game is over. The slot keeps what it had.</source>
        <translation>انتهت اللعبة. بقي الحفظ السابق كما هو.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>لم يتم الحفظ</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>حُفظت اللعبة</translation>
    </message>
    <message>
        <source>No game has been saved yet</source>
        <translation>لم تُحفظ أي لعبة بعد</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>فتح لعبة</translation>
    </message>
    <message>
        <source>Games, replays and boards</source>
        <translation>الألعاب والتسجيلات واللوحات</translation>
    </message>
    <message>
        <source>The file shows where the mines are. Your game is kept even without it.</source>
        <translation>يكشف الملف أماكن الألغام. لعبتك محفوظة حتى من دونه.</translation>
    </message>
    <message>
        <source>Cannot open what was dropped</source>
        <translation>تعذر فتح المحتوى المُسقَط</translation>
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
        <translation>لوحات نصية</translation>
    </message>
    <message>
        <source>Reading…</source>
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
        <source>Cannot open {name}</source>
        <translation>تعذر فتح ‎{name}‎</translation>
    </message>
    <message>
        <source>There is no unfinished game</source>
        <translation>لا توجد لعبة غير مكتملة</translation>
    </message>
    <message>
        <source>It is not a demine game.</source>
        <translation>هذا الملف ليس من ألعاب demine.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of demine.</source>
        <translation>حُفظ الملف بإصدار أحدث من demine.</translation>
    </message>
    <message>
        <source>It is cut short or damaged at line {fact}.</source>
        <translation>الملف ناقص أو تالف عند السطر {fact}.</translation>
    </message>
    <message>
        <source>It is damaged: “{fact}” is missing or wrong.</source>
        <translation>الملف تالف: «‎{fact}‎» مفقود أو خاطئ.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>مستويات التداخل في الملف أكثر من اللازم.</translation>
    </message>
    <message>
        <source>It is larger than {fact} MiB.</source>
        <translation>يتجاوز حجم الملف {fact} ميبيبايت.</translation>
    </message>
    <message>
        <source>It has more than {fact} moves.</source>
        <translation>يتجاوز عدد النقلات في الملف {fact}.</translation>
    </message>
    <message>
        <source>Its moves change more than {fact} squares.</source>
        <translation>يتجاوز عدد المربعات التي تغيّرها نقلاته {fact}.</translation>
    </message>
    <message>
        <source>demine cannot write “{fact}” files.</source>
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
        <source>It is cut short.</source>
        <translation>المحتوى ناقص.</translation>
    </message>
    <message>
        <source>Its size or its mines are impossible.</source>
        <translation>حجم اللوحة أو توزيع ألغامها غير صالح.</translation>
    </message>
    <message>
        <source>It is damaged: its moves cannot be read.</source>
        <translation>الملف تالف: تتعذر قراءة نقلاته.</translation>
    </message>
    <message>
        <source>It was played under rules that demine lacks.</source>
        <translation>لُعبت هذه اللعبة بقواعد لا يدعمها demine.</translation>
    </message>
    <message>
        <source>Line {fact} is not as long as the other rows.</source>
        <translation>يختلف طول السطر {fact} عن بقية الصفوف.</translation>
    </message>
    <message>
        <source>Line {fact} holds something that is not a square.</source>
        <translation>في السطر {fact} رمز لا يمثل مربعًا.</translation>
    </message>
    <message>
        <source>Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.</source>
        <translation>قد يكون في السطر {fact} عنوان أو ترقيم، وقد يكون مربعات. احذفه أو صحّحه.</translation>
    </message>
    <message>
        <source>The blanks in line {fact} may or may not be squares. Write empty squares as dots.</source>
        <translation>قد تكون الفراغات في السطر {fact} مربعات وقد لا تكون. اكتب المربعات الفارغة نقاطًا.</translation>
    </message>
    <message>
        <source>Its moves do not lead to the result that it records.</source>
        <translation>لا تؤدي الحركات إلى النتيجة المسجلة في الملف.</translation>
    </message>
    <message>
        <source>It shows a position, but not where the mines are. demine cannot open that yet.</source>
        <translation>يعرض الملف وضعية دون مواقع الألغام. لا يستطيع demine فتح ذلك بعد.</translation>
    </message>
    <message>
        <source>Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead.</source>
        <translation>لا تولّد لوحةَ هذه البذرة إلا لعبة Mines لسايمون تاثام. استخدم معرّف اللعبة بدلًا منها.</translation>
    </message>
    <message>
        <source>A second board begins at line {fact}. Open one at a time.</source>
        <translation>تبدأ لوحة ثانية في السطر {fact}. افتح لوحة واحدة في كل مرة.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>لا يمكن فتح أكثر من ملف واحد في كل مرة.</translation>
    </message>
    <message>
        <source>The mines have not been placed yet.</source>
        <translation>لم تُزرع الألغام بعد.</translation>
    </message>
    <message>
        <source>“{fact}” files cannot hold this game.</source>
        <translation>لا يمكن حفظ هذه اللعبة في ملفات «‎{fact}‎».</translation>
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
        <source>Access to it is denied.</source>
        <translation>الوصول إليه مرفوض.</translation>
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
        <source>There is no home folder. You can play on.</source>
        <translation>لا يوجد مجلد للمستخدم. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>Its folder is full or read-only. You can play on.</source>
        <translation>مجلده ممتلئ أو للقراءة فقط. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>Another program is using {name}.</source>
        <translation>يستخدم برنامج آخر الملف ‎{name}‏.</translation>
    </message>
    <message>
        <source>Saved by a newer demine</source>
        <translation>محفوظ بإصدار أحدث من demine</translation>
    </message>
    <message>
        <source>{name} is not used, and is left as it is.</source>
        <translation>لن يُستخدم ‎{name}‏، وسيبقى كما هو.</translation>
    </message>
    <message>
        <source>The history is being checked</source>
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
        <source>It was set aside as {name}</source>
        <translation>عُزل باسم ‎{name}‎</translation>
    </message>
    <message>
        <source>The system says: {error}</source>
        <translation>رسالة النظام: {error}</translation>
    </message>
    <message>
        <source>This game cannot be kept</source>
        <translation>يتعذر الاحتفاظ بهذه اللعبة</translation>
    </message>
    <message>
        <source>Games kept: {kept}. The latest ones may be missing.</source>
        <translation>الألعاب المحفوظة: {kept}. قد تكون الأحدث مفقودة.</translation>
    </message>
    <message>
        <source>Games kept: {kept}. Games missing: {lost}.</source>
        <translation>الألعاب المحفوظة: {kept}. الألعاب المفقودة: {lost}.</translation>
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
</context>
<context>
    <name>Header</name>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Safe left</source>
        <translation>آمنة باقية</translation>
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
            <numerusform>لا بطاقات</numerusform>
            <numerusform>بطاقة واحدة</numerusform>
            <numerusform>بطاقتان</numerusform>
            <numerusform>%Ln بطاقات</numerusform>
            <numerusform>%Ln بطاقة</numerusform>
            <numerusform>%Ln بطاقة</numerusform>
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
        <source>Classic</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>بلاك جاك</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Open every safe square</source>
        <translation>افتح كل المربعات الآمنة</translation>
    </message>
    <message>
        <source>Click a square to open it; the first is always safe. A number counts the mines in the eight squares around it. You win when only mines are left.</source>
        <translation>انقر على مربع لفتحه، والمربع الأول آمن دائمًا. يدل الرقم على عدد الألغام في المربعات الثمانية المحيطة به. تفوز حين لا يبقى سوى الألغام.</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>ضع الأعلام على الألغام</translation>
    </message>
    <message>
        <source>The top 1 touches only one covered square, so that is a mine. Flag it with a right click, a long press, or a click in flag mode.</source>
        <translation>الرقم 1 العلوي يجاور مربعًا مغطى واحدًا فقط، فذلك المربع لغم. ضع عليه علمًا بنقرة يمنى، أو بضغطة مطوّلة، أو بنقرة في وضع الأعلام.</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>افتح الجوار لتلعب أسرع</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open its other neighbours. The middle button, both buttons together and Shift with a click do the same.</source>
        <translation>حين تكتمل أعلام رقم ما، انقر عليه لفتح بقية المربعات المجاورة. ويفعل ذلك أيضًا الزر الأوسط، والزران معًا، والنقر مع Shift.</translation>
    </message>
    <message>
        <source>A mine ends the game</source>
        <translation>اللغم ينهي اللعبة</translation>
    </message>
    <message>
        <source>The fatal mine is round and a false flag is struck through. A chord trusts your flags, so a false one can set off a mine.</source>
        <translation>يظهر اللغم القاتل في دائرة، ويظهر العلم الخاطئ مشطوبًا. يعتمد فتح الجوار على أعلامك، فقد يفجّر علم خاطئ لغمًا.</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>الأرواح الإضافية</translation>
    </message>
    <message>
        <source>Choose them in the Game menu, for any classic board. Each mine that you hit costs one. With none left, the next mine ends the game.</source>
        <translation>اخترها من قائمة «لعبة» لأي لوحة تقليدية. كل لغم تصيبه يكلفك روحًا، وإذا نفدت أنهى اللغم التالي اللعبة.</translation>
    </message>
    <message>
        <source>A survived mine stays in view</source>
        <translation>اللغم الذي تنجو منه يبقى ظاهرًا</translation>
    </message>
    <message>
        <source>It counts as a flag does, for chords and for the mine counter.</source>
        <translation>يُحسب كما يُحسب العلم، في فتح الجوار وفي عدّاد الألغام.</translation>
    </message>
    <message>
        <source>Mines are cards</source>
        <translation>الألغام بطاقات لعب</translation>
    </message>
    <message>
        <source>Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the sum of the cards around it.</source>
        <translation>من كل ثلاث عشرة بطاقة، تحمل تسع بطاقات القيم من 1 إلى 9، وتحمل أربع القيمة 10. والرقم هو مجموع البطاقات المحيطة به.</translation>
    </message>
    <message>
        <source>Flags have values</source>
        <translation>للأعلام قيم</translation>
    </message>
    <message>
        <source>Each right click counts up, or down with Shift; a digit key sets the value at once. A chord works when the values add up to the number.</source>
        <translation>كل نقرة يمنى تزيد القيمة، أو تنقصها مع Shift، ومفاتيح الأرقام تحددها مباشرة. يعمل فتح الجوار حين يساوي مجموع القيم الرقم.</translation>
    </message>
    <message>
        <source>Guess with the middle button</source>
        <translation>خمّن بالزر الأوسط</translation>
    </message>
    <message>
        <source>A guess opens a safe square, and confirms a card whose flag has its value. Both are ticked. A guess on a flagged square that is safe loses the game.</source>
        <translation>يفتح التخمين المربع الآمن، ويؤكد البطاقة التي يحمل علمها قيمتها، وتظهر على كليهما علامة صح. وإذا خمّنت مربعًا آمنًا عليه علم خسرت اللعبة.</translation>
    </message>
    <message>
        <source>Do not go over 21</source>
        <translation>لا تتجاوز 21</translation>
    </message>
    <message>
        <source>Any other card that you open is a hit, and adds its value to your points. Hits in the Game menu sets which you survive: none, those of a guess, or any.</source>
        <translation>أي بطاقة أخرى تفتحها تُعدّ إصابة، وتُضاف قيمتها إلى نقاطك. يحدد خيار «الإصابات» في قائمة «لعبة» ما تنجو منه: لا شيء، أو إصابات التخمين، أو كلها.</translation>
    </message>
    <message>
        <source>Aids make a game unranked</source>
        <translation>أدوات المساعدة تجعل اللعبة غير مصنفة</translation>
    </message>
    <message>
        <source>Undo, hints, the odds, peek and autoplay are there to learn with. They make a game unranked, as do a restart, a seed, a board code and loading. A blue frame shows it, and a label says why. A pause keeps a game ranked.</source>
        <translation>التراجع والتلميحات والاحتمالات واختلاس النظر واللعب التلقائي أدوات للتعلم. وهي تجعل اللعبة غير مصنفة، وكذلك إعادة اللوحة والبذرة ورمز اللوحة والتحميل. يدل على ذلك إطار أزرق، ومعه عبارة تبيّن السبب. أما الإيقاف المؤقت فيُبقي اللعبة مصنفة.</translation>
    </message>
    <message>
        <source>Boards without guesses</source>
        <translation>لوحات بلا تخمين</translation>
    </message>
    <message>
        <source>With No Guessing in the Game menu, logic alone solves every board. These games have leaderboards of their own.</source>
        <translation>مع خيار «بلا تخمين» في قائمة «لعبة»، يكفي المنطق وحده لحل كل لوحة. ولهذه الألعاب لوحات صدارة خاصة بها.</translation>
    </message>
    <message>
        <source>3BV and efficiency</source>
        <translation>مقياس ‎3BV والكفاءة</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board without flags, so 3BV per second compares speed across boards. Efficiency is the 3BV for each click you made.</source>
        <translation>مقياس ‎3BV هو أقل عدد من النقرات يكفي لحل اللوحة دون أعلام، لذا يصلح ‎3BV في الثانية لمقارنة السرعة بين اللوحات. والكفاءة هي مقدار ‎3BV لكل نقرة من نقراتك.</translation>
    </message>
    <message>
        <source>Bad luck or a mistake?</source>
        <translation>سوء حظ أم خطأ؟</translation>
    </message>
    <message>
        <source>Review, in the Records menu, judges each move by what could be known then. The marks on the slider are guesses and mistakes. Play From Here tries again from any moment, unranked.</source>
        <translation>يقيّم خيار «مراجعة» في قائمة «سجلات» كل نقلة بحسب ما أمكنت معرفته حينها. تدل العلامات على شريط الوقت على التخمينات والأخطاء. ويتيح «العب من هنا» المحاولة مجددًا من أي لحظة، في لعبة غير مصنفة.</translation>
    </message>
    <message>
        <source>The Blackjack rating</source>
        <translation>تقييم بلاك جاك</translation>
    </message>
    <message>
        <source>It starts at 1 and falls with guesses, points, cards hit, a more forgiving choice of hits, the mouse-over hint and the flag tracker.</source>
        <translation>يبدأ من 1 وينخفض بالتخمينات والنقاط والبطاقات المصابة، وباختيار قاعدة إصابات أكثر تساهلًا، وباستخدام تلميح المؤشر وعدّاد الأعلام.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start here</source>
        <translation>ابدأ من هنا</translation>
    </message>
    <message>
        <source>The first square is always safe.</source>
        <translation>المربع الأول آمن دائمًا.</translation>
    </message>
    <message>
        <source>Take this flag off first</source>
        <translation>أزل هذا العلم أولًا</translation>
    </message>
    <message>
        <source>Nothing is certain</source>
        <translation>لا شيء مؤكد</translation>
    </message>
    <message>
        <source>The marked square is the best guess, with a risk of {chance}.</source>
        <translation>المربع المحدد أفضل تخمين، ونسبة خطره {chance}.</translation>
    </message>
    <message>
        <source>Nothing certain was found</source>
        <translation>لم يُعثر على شيء مؤكد</translation>
    </message>
    <message>
        <source>The marked square is a good guess, with a risk of about {chance}.</source>
        <translation>المربع المحدد تخمين جيد، ونسبة خطره نحو {chance}.</translation>
    </message>
    <message>
        <source>The marked square looks the least risky.</source>
        <translation>يبدو أن المربع المحدد هو الأقل خطرًا.</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>هذا العلم خاطئ</translation>
    </message>
    <message>
        <source>This square is safe</source>
        <translation>هذا المربع آمن</translation>
    </message>
    <message>
        <source>This square is a mine</source>
        <translation>في هذا المربع لغم</translation>
    </message>
    <message>
        <source>This flag should say {value}</source>
        <translation>القيمة الصحيحة لهذا العلم {value}</translation>
    </message>
    <message>
        <source>This card is worth {value}</source>
        <translation>قيمة هذه البطاقة {value}</translation>
    </message>
    <message>
        <source>This flag has the wrong value</source>
        <translation>قيمة هذا العلم خاطئة</translation>
    </message>
    <message>
        <source>This square is a card</source>
        <translation>في هذا المربع بطاقة</translation>
    </message>
    <message>
        <source>It touches an empty square.</source>
        <translation>إنه يجاور مربعًا فارغًا.</translation>
    </message>
    <message>
        <source>The known cards already add up to the outlined {clue}.</source>
        <translation>مجموع البطاقات المعروفة يساوي بالفعل الرقم {clue} المحدد.</translation>
    </message>
    <message>
        <source>The outlined {clue} already touches all of its mines.</source>
        <translation>ألغام الرقم {clue} المحدد كلها معروفة.</translation>
    </message>
    <message>
        <source>There is no other way to make up the outlined {clue}.</source>
        <translation>لا طريقة أخرى لتكوين الرقم {clue} المحدد.</translation>
    </message>
    <message>
        <source>The outlined {clue} has just enough squares left for its mines.</source>
        <translation>المربعات الباقية حول الرقم {clue} المحدد بعدد ألغامه الباقية.</translation>
    </message>
    <message>
        <source>The farther {other} leaves the nearer {clue} too few mines in their shared squares.</source>
        <translation>بسبب الرقم {other} الأبعد، لا تكفي ألغام المربعات المشتركة للرقم {clue} الأقرب.</translation>
    </message>
    <message>
        <source>The farther {other} gives the nearer {clue} all its mines in their shared squares.</source>
        <translation>بسبب الرقم {other} الأبعد، تقع كل ألغام الرقم {clue} الأقرب في المربعات المشتركة.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the cards left.</source>
        <translation>لا حل آخر يوافق الأرقام المحددة وعدد البطاقات الباقية.</translation>
    </message>
    <message>
        <source>Nothing else fits the outlined numbers and the mines left.</source>
        <translation>لا حل آخر يوافق الأرقام المحددة وعدد الألغام الباقية.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of cards that are left.</source>
        <translation>لا حل آخر يوافق عدد البطاقات الباقية.</translation>
    </message>
    <message>
        <source>Nothing else fits the number of mines that are left.</source>
        <translation>لا حل آخر يوافق عدد الألغام الباقية.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>لا حل آخر يوافق الأرقام.</numerusform>
            <numerusform>لا حل آخر يوافق الرقم المحدد.</numerusform>
            <numerusform>لا حل آخر يوافق الرقمين المحددين.</numerusform>
            <numerusform>لا حل آخر يوافق الأرقام المحددة، وعددها %Ln.</numerusform>
            <numerusform>لا حل آخر يوافق الأرقام المحددة، وعددها %Ln.</numerusform>
            <numerusform>لا حل آخر يوافق الأرقام المحددة، وعددها %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Classic and lives</source>
        <translation>التقليدية والأرواح</translation>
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
        <source>&amp;Change</source>
        <translation>ت&amp;غيير</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>استعادة ال&amp;كل</translation>
    </message>
    <message>
        <source>Press a key for “{action}”. Esc cancels.</source>
        <translation>اضغط مفتاحًا للإجراء «{action}»، أو Esc للإلغاء.</translation>
    </message>
    <message>
        <source>{key} is needed to get around the window.</source>
        <translation>المفتاح ‎{key}‎ لازم للتنقل في النافذة.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation>المفتاح ‎{key}‎ مخصص من قبل للإجراء «{action}».</translation>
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
        <source>&amp;Records</source>
        <translation>&amp;سجلات</translation>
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
        <source>&amp;Blackjack</source>
        <translation>&amp;بلاك جاك</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;مخصص…</translation>
    </message>
    <message>
        <source>No &amp;Guessing</source>
        <translation>بلا &amp;تخمين</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>الأر&amp;واح</translation>
    </message>
    <message>
        <source>No spare lives</source>
        <translation>بلا أرواح إضافية</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>الإ&amp;صابات</translation>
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
        <translation>تخمين</translation>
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
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>A &amp;click on a number chords</source>
        <translation>ال&amp;نقر على رقم يفتح جواره</translation>
    </message>
    <message>
        <source>A flag turns into a &amp;question mark</source>
        <translation>يتحول العلم إلى &amp;علامة استفهام</translation>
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
        <source>&amp;Beep when a chord does not add up</source>
        <translation>&amp;صفير عند فتح الجوار بأعلام لا تطابق الرقم</translation>
    </message>
    <message>
        <source>&amp;Pause when the window loses focus</source>
        <translation>إي&amp;قاف مؤقت عند مغادرة النافذة</translation>
    </message>
    <message>
        <source>Keep a &amp;history of games</source>
        <translation>الاحتفاظ ب&amp;سجل للألعاب</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>&amp;Animate openings and wins</source>
        <translation>ت&amp;حريك المربعات عند الفتح والفوز</translation>
    </message>
    <message>
        <source>&amp;Square size in pixels:</source>
        <translation>ح&amp;جم المربع بالبكسل:</translation>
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
    <name>Ranking</name>
    <message>
        <source>Unranked: the seed was chosen</source>
        <translation>غير مصنفة: اختيرت البذرة</translation>
    </message>
    <message>
        <source>Unranked: a board code was used</source>
        <translation>غير مصنفة: استُخدم رمز لوحة</translation>
    </message>
    <message>
        <source>Unranked: the board was restarted</source>
        <translation>غير مصنفة: أُعيدت اللوحة</translation>
    </message>
    <message>
        <source>Unranked: another game had this board</source>
        <translation>غير مصنفة: استُخدمت اللوحة في لعبة أخرى</translation>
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
        <translation>غير مصنفة: عُرضت الاحتمالات</translation>
    </message>
    <message>
        <source>Unranked: autoplay was used</source>
        <translation>غير مصنفة: استُخدم اللعب التلقائي</translation>
    </message>
    <message>
        <source>Unranked: the last moves could not be saved</source>
        <translation>غير مصنفة: تعذّر حفظ النقلات الأخيرة</translation>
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
        <source>In play</source>
        <translation>جارية</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>غير مصنفة</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>tracker</source>
        <translation>عدّاد</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>‎3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>‎3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>الكفاءة</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>البذرة</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>التخمينات</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>الإصابات</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>The history is switched off in Preferences.</source>
        <translation>السجل معطّل في التفضيلات.</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>التراجع عن الحذف</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>لوحة ال&amp;صدارة</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>الإحصائيا&amp;ت</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>ال&amp;سجل</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>لم تُلعب أي لعبة بعد.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>م&amp;شاهدة</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;متابعة</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>إ&amp;عادة اللعب</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>Sort &amp;by Column</source>
        <translation>&amp;فرز حسب العمود</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>تص&amp;دير بصيغة CSV…</translation>
    </message>
    <message>
        <source>Watch and Retry make this game unranked. Continue does not.</source>
        <translation>المشاهدة وإعادة اللعب تجعلان هذه اللعبة غير مصنفة، أما المتابعة فلا.</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>تم التصدير إلى ‎{name}‎</translation>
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
        <source>%Ln game(s) brought back.</source>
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
        <source>You can undo this until you quit demine.</source>
        <translation>يمكنك التراجع عن ذلك إلى أن تُنهي demine.</translation>
    </message>
    <message>
        <source>That game is open in a window.</source>
        <translation>هذه اللعبة مفتوحة في إحدى النوافذ.</translation>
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
        <source>No ranked game has been won here yet.</source>
        <translation>لم يتحقق هنا أي فوز مصنف بعد.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>لوحة الصدارة</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>ت&amp;غيير الاسم</translation>
    </message>
    <message>
        <source>Clear &amp;Table…</source>
        <translation>مسح ال&amp;جدول…</translation>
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
        <source>Times and win rate over time</source>
        <translation>تطور الأوقات ونسبة الفوز</translation>
    </message>
    <message>
        <source>{figure}: from {first} to {last}</source>
        <translation>{figure}: من {first} إلى {last}</translation>
    </message>
    <message>
        <source>No ranked game has been played here yet.</source>
        <translation>لم تُلعب أي لعبة مصنفة هنا بعد.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>الوقت الوسيط</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Unranked wins</source>
        <translation>فوز غير مصنف</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>أفضل وقت</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>سلسلة الفوز</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>أطول سلسلة</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>جارٍ المراجعة…</translation>
    </message>
    <message>
        <source>The review did not reach this move</source>
        <translation>لم تصل المراجعة إلى هذه النقلة</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>النقلة {number} من {total}</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>المنجز من ‎3BV</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>النقرات اليسرى</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>النقرات اليمنى</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>فتح الجوار</translation>
    </message>
    <message>
        <source>Openings</source>
        <extracomment>A connected area of empty squares, which one click opens.</extracomment>
        <translation>المساحات الفارغة</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>A connected group of numbers that touch no opening.</extracomment>
        <translation>الجزر</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>New record: {time}, place {place}</source>
        <translation>رقم قياسي: {time}، المركز {place}</translation>
    </message>
    <message>
        <source>Only a guess ({key}) survives a card</source>
        <translation>التخمين وحده ({key}) ينجو من البطاقة</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>فزت في {time}</translation>
    </message>
    <message>
        <source>A false guess after {time}</source>
        <translation>تخمين خاطئ بعد {time}</translation>
    </message>
    <message>
        <source>You hit a mine after {time}</source>
        <translation>أصبت لغمًا بعد {time}</translation>
    </message>
    <message>
        <source>Bust with {points} after {time}</source>
        <translation>خسرت بمجموع {points} بعد {time}</translation>
    </message>
    <message>
        <source>You hit a card after {time}</source>
        <translation>أصبت بطاقة بعد {time}</translation>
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
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Beginner</source>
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
        <source>No hits</source>
        <translation>بلا إصابات</translation>
    </message>
    <message>
        <source>Hits on guesses</source>
        <translation>إصابات التخمين</translation>
    </message>
    <message>
        <source>Any hits</source>
        <translation>كل الإصابات</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>‏{width} × {height}، بلا بطاقات</numerusform>
            <numerusform>‏{width} × {height}، بطاقة واحدة</numerusform>
            <numerusform>‏{width} × {height}، بطاقتان</numerusform>
            <numerusform>‏{width} × {height}، %Ln بطاقات</numerusform>
            <numerusform>‏{width} × {height}، %Ln بطاقة</numerusform>
            <numerusform>‏{width} × {height}، %Ln بطاقة</numerusform>
        </translation>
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
        <source>No guessing</source>
        <translation>بلا تخمين</translation>
    </message>
</context>
<context>
    <name>Seed</name>
    <message>
        <source>This is neither a seed, such as 7 or 7@3,3, nor a board code.</source>
        <translation>هذا ليس بذرة، مثل 7 أو ‎7@3,3‏، ولا رمز لوحة.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to {most}.</source>
        <translation>البذرة عدد صحيح من 0 إلى {most}.</translation>
    </message>
    <message>
        <source>The seed’s start square is off this board.</source>
        <translation>مربع البداية لهذه البذرة خارج اللوحة.</translation>
    </message>
    <message>
        <source>The board code is cut short.</source>
        <translation>رمز اللوحة ناقص.</translation>
    </message>
    <message>
        <source>The board code is damaged: its checksum does not match.</source>
        <translation>رمز اللوحة تالف: مجموع التحقق غير مطابق.</translation>
    </message>
    <message>
        <source>The board code comes from a newer version of demine.</source>
        <translation>رمز اللوحة من إصدار أحدث من demine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>البذرة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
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
        <source>A code brings its own rules. A seed deals: {rules}</source>
        <translation>للرمز قواعده الخاصة. قواعد البذرة: {rules}</translation>
    </message>
    <message>
        <source>Not dealt by a seed</source>
        <translation>لم توزَّع ببذرة</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>رمز اللوحة</translation>
    </message>
    <message>
        <source>The first move lays the mines</source>
        <translation>تُزرع الألغام عند النقلة الأولى</translation>
    </message>
    <message>
        <source>Hidden while the game is ranked</source>
        <translation>مخفي ما دامت اللعبة مصنفة</translation>
    </message>
    <message>
        <source>Showing them makes the game unranked.</source>
        <translation>إظهارهما يجعل اللعبة غير مصنفة.</translation>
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
        <source>No odds in Blackjack</source>
        <translation>لا احتمالات في بلاك جاك</translation>
    </message>
    <message>
        <source>Cards can add up in too many ways to count. Hints do work.</source>
        <translation>طرق جمع البطاقات أكثر من أن تُحصى. لكن التلميحات تعمل.</translation>
    </message>
    <message>
        <source>Any click or key stops it.</source>
        <translation>توقفه أي نقرة أو ضغطة مفتاح.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>لعب تلقائي</translation>
    </message>
    <message>
        <source>Dealing without guesses…</source>
        <translation>جارٍ توزيع لوحة بلا تخمين…</translation>
    </message>
    <message>
        <source>No board without guesses was found</source>
        <translation>لم يُعثر على لوحة بلا تخمين</translation>
    </message>
    <message>
        <source>Try another square, or fewer mines.</source>
        <translation>جرّب مربعًا آخر أو ألغامًا أقل.</translation>
    </message>
    <message>
        <source>Ordinary board</source>
        <translation>لوحة عادية</translation>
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
</context>
<context>
    <name>Speech</name>
    <message>
        <source>above left: {state}</source>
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
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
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
        <source>No number has covered neighbours</source>
        <translation>لا يوجد رقم بجواره مربعات مغطاة</translation>
    </message>
    <message>
        <source>New game: {rules}</source>
        <translation>لعبة جديدة: {rules}</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>تم التراجع</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>تمت الإعادة</translation>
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
        <source>The flags do not add up</source>
        <translation>الأعلام لا تطابق الرقم</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>استؤنفت اللعبة</translation>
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
            <numerusform>لم تبق أي بطاقة</numerusform>
            <numerusform>بقيت بطاقة واحدة</numerusform>
            <numerusform>بقيت بطاقتان</numerusform>
            <numerusform>بقيت %Ln بطاقات</numerusform>
            <numerusform>بقيت %Ln بطاقة</numerusform>
            <numerusform>بقيت %Ln بطاقة</numerusform>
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
        <translation>عليه علم</translation>
    </message>
    <message>
        <source>exposed mine</source>
        <translation>لغم مكشوف</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>لغم</translation>
    </message>
    <message>
        <source>fatal mine</source>
        <translation>لغم قاتل</translation>
    </message>
    <message>
        <source>false flag</source>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>flagged as {value}</source>
        <translation>عليه علم بقيمة {value}</translation>
    </message>
    <message>
        <source>{value}, a safe guess</source>
        <translation>{value}، تخمين آمن</translation>
    </message>
    <message>
        <source>confirmed card {value}</source>
        <translation>بطاقة مؤكدة بقيمة {value}</translation>
    </message>
    <message>
        <source>hit card {value}</source>
        <translation>بطاقة مصابة بقيمة {value}</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>بطاقة بقيمة {value}</translation>
    </message>
    <message>
        <source>fatal card {value}</source>
        <translation>بطاقة قاتلة بقيمة {value}</translation>
    </message>
    <message>
        <source>fatal guess on a false flag</source>
        <translation>تخمين قاتل على علم خاطئ</translation>
    </message>
    <message>
        <source>card {truth}, wrongly flagged as {value}</source>
        <translation>بطاقة بقيمة {truth}، عليها علم خاطئ بقيمة {value}</translation>
    </message>
    <message>
        <source>{state}, outlined by the hint</source>
        <translation>{state}، حدده التلميح</translation>
    </message>
    <message>
        <source>{state}, proved safe</source>
        <translation>{state}، ثبت أنه آمن</translation>
    </message>
    <message>
        <source>{state}, proved unsafe</source>
        <translation>{state}، ثبت أنه غير آمن</translation>
    </message>
    <message>
        <source>{state}, the best guess</source>
        <translation>{state}، أفضل تخمين</translation>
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
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>{state}, {mine} beneath</source>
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
        <source>Open</source>
        <extracomment>The short verbs beside the keys under the board: open a square, flag it, and so on.</extracomment>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>تخمين</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>فتح الجوار</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>وضع الأعلام</translation>
    </message>
    <message>
        <source>Flag mode: a click plants a flag</source>
        <translation>وضع الأعلام: النقرة تضع علمًا</translation>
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
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>اللوحة نفسها</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>{first}…{last} flags · {guess} or a middle click guesses</source>
        <translation>‏{first}…{last} للأعلام · {guess} أو الزر الأوسط للتخمين</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} too many</source>
        <translation>المجموع {clue}، المعلَّم {claimed}، الزائد {rest}</translation>
    </message>
    <message>
        <source>Total {clue} · marked {claimed} · {rest} to find</source>
        <translation>المجموع {clue}، المعلَّم {claimed}، الباقي {rest}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>علامة استفهام</translation>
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
    <name>Tracker</name>
    <message>
        <source>Card {value}: {claimed} of {total}, too many</source>
        <translation>البطاقة {value}: {claimed} من {total}، أكثر من اللازم</translation>
    </message>
    <message>
        <source>Card {value}: {claimed} of {total}</source>
        <translation>البطاقة {value}: {claimed} من {total}</translation>
    </message>
    <message>
        <source>Flag tracker</source>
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
        <translation>{number} ث</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved moves</source>
        <translation>نقلات مؤكدة</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>تخمينات اضطرارية</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>تخمينات غير ضرورية</translation>
    </message>
    <message>
        <source>Provable mines opened</source>
        <translation>ألغام مؤكدة فُتحت</translation>
    </message>
    <message>
        <source>False flags</source>
        <translation>أعلام خاطئة</translation>
    </message>
    <message>
        <source>Moves not reached</source>
        <translation>نقلات لم تُراجَع</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>النقلة الأولى</translation>
    </message>
    <message>
        <source>A flag on a proved mine</source>
        <translation>علم على لغم مؤكد</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>ثبت أنه آمن</translation>
    </message>
    <message>
        <source>This square could be proved a mine</source>
        <translation>كان يمكن إثبات أن هنا لغمًا</translation>
    </message>
    <message>
        <source>A right flag, though only {chance} sure</source>
        <extracomment>The flag was on a mine, but at the time a mine was only this likely there.</extracomment>
        <translation>علم صحيح، لكن احتماله كان {chance} فقط</translation>
    </message>
    <message>
        <source>A false flag: a mine was {chance} likely</source>
        <translation>علم خاطئ، كان احتمال صحته {chance}</translation>
    </message>
    <message>
        <source>A flag could be proved false</source>
        <translation>كان يمكن إثبات خطأ أحد الأعلام</translation>
    </message>
    <message>
        <source>These flags could not all be right</source>
        <translation>يستحيل أن تصح هذه الأعلام كلها</translation>
    </message>
    <message>
        <source>A needless guess: {chance}, and a square was safe</source>
        <translation>تخمين غير ضروري: {chance} مع وجود مربع آمن</translation>
    </message>
    <message>
        <source>A guess: {chance}, and no proof was found</source>
        <translation>تخمين: {chance}، ولم يُعثر على نقلة مؤكدة</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, and nothing was safer</source>
        <translation>تخمين اضطراري: {chance}، ولا خيار أسلم</translation>
    </message>
    <message>
        <source>A forced guess: {chance}, where the best was {best}</source>
        <translation>تخمين اضطراري: {chance}، والأفضل {best}</translation>
    </message>
    <message>
        <source>The marked square was the safest.</source>
        <translation>كان المربع المحدد هو الأقل خطرًا.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>مرحبًا</translation>
    </message>
    <message>
        <source>Click or press any key to play</source>
        <translation>انقر أو اضغط أي مفتاح لبدء اللعب</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Open every square that has no mine.</source>
        <translation>افتح كل مربع ليس فيه لغم.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Survive a mistake or a few.</source>
        <translation>انجُ من خطأ أو أكثر.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>بلاك جاك</translation>
    </message>
    <message>
        <source>Mines are cards. Do not go over 21.</source>
        <translation>الألغام بطاقات. لا تتجاوز 21.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>النقر</translation>
    </message>
    <message>
        <source>Opens a square. The first is safe.</source>
        <translation>يفتح مربعًا. الأول آمن.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>النقر بالزر الأيمن</translation>
    </message>
    <message>
        <source>Flags a mine.</source>
        <translation>يضع علمًا على لغم.</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>النقر على رقم</translation>
    </message>
    <message>
        <source>Opens the rest, once its flags are set.</source>
        <translation>يفتح جواره متى اكتملت أعلامه.</translation>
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
