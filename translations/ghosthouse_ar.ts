<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>تُنشر لعبة Boo Who? عبر The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>هذه نسخة غير رسمية، لها رسومها وبيتها وأصواتها.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>صمّم Andrew Looney لعبة The Closest Ghost، ونشرتها Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>اللعبتان</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>هذه النسخة</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>الترجمات من عمل نموذج لغوي.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>صوت الراوي الإنجليزي اصطناعي: صوت «Heart» من Kokoro، من تطوير hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>برمجيات حرة</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>يستخدم Ghosthouse برمجيات حرة، منها Python و Qt و PySide6. يخضع Qt و PySide6 لرخصة GNU LGPL، الإصدار 3: وهما ملفات منفصلة يمكنك استبدالها.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>الرخص</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>الإصدار {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>شكر وتقدير</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>نص الرخصة</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>الرخصة السابقة</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>الرخصة التالية</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>هذه ليست نسخة احتياطية من Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>النسخة الاحتياطية تالفة أو ناقصة.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>لم تكن هناك نسخة احتياطية لإصلاحه.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>استُعيد الأشخاص والألعاب والنجوم من «{name}».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>النسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>فيها كل الأشخاص والألعاب والنجوم والبيوت.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>حُفظت النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>لم يتغير شيء</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>أُضيف ما فيها من أشخاص وألعاب وبيوت. لم يُحذف شيء.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>استُعيدت النسخة الاحتياطية</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>الباقي %n</numerusform>
            <numerusform>الباقي %n</numerusform>
            <numerusform>الباقي %n</numerusform>
            <numerusform>الباقي %n</numerusform>
            <numerusform>الباقي %n</numerusform>
            <numerusform>الباقي %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>الأخيرة!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>هل نترك هذا الصيد؟</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>لن يُحتسب.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>صيد جديد</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>كيف أكون شبحًا؟</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>ليلة هادئة</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>ليلة مضطربة</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>ساعة الأشباح</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>لنجد شبحًا طيبًا: نسأل شخصية عن أخرى، هل هي العفريت؟</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>إن قال الشبح الطيب «لا» فهي صدق. أما «نعم» فلنتأكد منها!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>شخصيتان تقولان الأكاذيب نفسها.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>العفريت وحده يكذب.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>يستطيع أن يحوّل «لا» إلى «نعم».</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>يكذب باسم شخصيتين.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>لا أسئلة</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>%n أسئلة</numerusform>
            <numerusform>%n سؤالًا</numerusform>
            <numerusform>%n سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>يلتزم العفريت بقصة كاذبة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>يستطيع إضافة دقّة %n مرة.</numerusform>
            <numerusform>يستطيع إضافة دقّة مرة واحدة.</numerusform>
            <numerusform>يستطيع إضافة دقّة مرتين.</numerusform>
            <numerusform>يستطيع إضافة دقّة %n مرات.</numerusform>
            <numerusform>يستطيع إضافة دقّة %n مرة.</numerusform>
            <numerusform>يستطيع إضافة دقّة %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>يستطيع أن يخربش للخداع %n مرة.</numerusform>
            <numerusform>يستطيع أن يخربش للخداع مرة واحدة.</numerusform>
            <numerusform>يستطيع أن يخربش للخداع مرتين.</numerusform>
            <numerusform>يستطيع أن يخربش للخداع %n مرات.</numerusform>
            <numerusform>يستطيع أن يخربش للخداع %n مرة.</numerusform>
            <numerusform>يستطيع أن يخربش للخداع %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>في جواب من كل {count} يخطئ شبح طيب في الدقّ، فيخربش.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>لم يُلعب بعد</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>الفوز: {wins} من {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>الأفضل: بلا أسئلة</numerusform>
            <numerusform>الأفضل: سؤال واحد</numerusform>
            <numerusform>الأفضل: سؤالان</numerusform>
            <numerusform>الأفضل: %n أسئلة</numerusform>
            <numerusform>الأفضل: %n سؤالًا</numerusform>
            <numerusform>الأفضل: %n سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>الصيد التالي: «{house}»</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>انطفأت الشمعة</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>لم يبقَ سؤال</numerusform>
            <numerusform>بقي سؤال واحد</numerusform>
            <numerusform>بقي سؤالان</numerusform>
            <numerusform>بقيت %n أسئلة</numerusform>
            <numerusform>بقي %n سؤالًا</numerusform>
            <numerusform>بقي %n سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>انتهت الأسئلة.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>السنة</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>وليس {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>العفريت الشرير</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>للأشباح فقط</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>السنوات الخمس، من الأقدم</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>إن تعدّد الصيادون سألوا بالدور، واتفقوا على جواب واحد.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>يخمّن الصياد العفريت والغرفة والسنة، مرة واحدة فقط. وإن انتهى الوقت قبل ذلك فاز العفريت.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>السر</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>الصياد</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>خذوا خمس عملات من سنوات مختلفة. يكتب الصياد السنوات، ثم يدير وجهه.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>يتفق الأشباح بصمت على سنة، ويضعون عملة على كل شخصية، والسنة إلى الأسفل.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>يسحب كل شبح عملة ويُظهرها، ويلعب دور تلك الشخصية. من يسحب السنة المتفق عليها فهو العفريت الشرير. وإن لم يسحبها أحد، بدّل آخر الساحبين عملته بها.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>يشير العفريت إلى غرفة الخزنة. أمام الصياد 20 دقيقة.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>بلا حاسوب</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>مشطوبة</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>عليها نجمة</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>مختارة</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>في السؤال</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>الشخصيات</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>الغرف</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>السنوات</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>الوقت الباقي: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>توقف الوقت أثناء سكون الحاسوب</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 د</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 د</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>إنقاص دقيقة</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>زيادة دقيقة</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>إيقاف المنبّه</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>توقفت الساعة</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>الساعة تعمل</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>تغطية</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>إرجاع العملة</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>أي سنة تفتح الخزنة؟</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>اتفقوا بالإشارة. من يسحبها فهو العفريت.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>سنة {year} تفتح الخزنة.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>اختاروا عملة إحدى الشخصيات.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>عملة {character} من نصيب {player}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>قلب العملة</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>لمن كل شخصية؟</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>لم يسحبها أحد، فالعفريت هو {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>العفريت هو {player}!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>اختاروا غرفة للخزنة.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>الخزنة في {room}. السنة: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>نحن جاهزون</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>لك إبقاء هذه الغرفة، أو الإشارة إلى غيرها.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>صوّروا هذا لتراجعوه أثناء الصيد.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>إخفاء الأسرار</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>عليك الإجابة دائمًا عن: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>العفريت الشرير هو {character}. السنة هي {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>جوابك</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>هذا جوابي!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>عودة إلى الصيد</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>لنسمع جوابك بصوت عالٍ.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>لديك محاولة واحدة فقط.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>من العفريت؟ لنختر شخصية.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>أين الخزنة؟ لنختر غرفة.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>أي سنة تفتحها؟ لنختر عملة.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>اسم الشخصية</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>ماذا تلبس الشخصية؟</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>بلا صورة</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>لا تظهر الصورة إلا إذا طابقت العلامات.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>محرّر البيت</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>اسم البيت</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>الطوابق</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>نصائح أخرى</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>كتابة شيء آخر</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>المكان يتسع لـ{most} فقط. يلزم إلغاء واحد أولًا.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>الطابق {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>اسم الطابق</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>إضافة طابق</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>نقل للأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>نقل للأسفل</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>حذف الطابق وغرفه</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>إضافة غرفة</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>حذف الغرفة</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>نقل لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>نقل لليمين</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>اسم الغرفة</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>الجناح</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>الجهة</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>ماذا فيها؟</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>الجناح والجهة</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>الأغراض</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>تأثيث تلقائي</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>تُعرف أي غرفة بلا أسئلة.</numerusform>
            <numerusform>تُعرف أي غرفة بسؤال واحد.</numerusform>
            <numerusform>تُعرف أي غرفة بسؤالين.</numerusform>
            <numerusform>تُعرف أي غرفة بـ%n أسئلة.</numerusform>
            <numerusform>تُعرف أي غرفة بـ%n سؤالًا.</numerusform>
            <numerusform>تُعرف أي غرفة بـ%n سؤال.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>ضعوا كل غرض في نصف عدد الغرف.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>النجوم: {count} من {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>قائمة الغرف</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>غرفة النوم
الحمّام

المطبخ
المدخل</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>غرفة في كل سطر، بدءًا بأعلى طابق. السطر الفارغ يبدأ طابقًا جديدًا.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>تأثيث الغرف</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>العملة {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>سنوات جديدة كل جولة</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>ما السنوات المكتوبة على عملاتكم؟</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>اتركوها فارغة لتتغير السنوات كل جولة.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>ورقة شجر</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>قطة</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>عصفور</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>دبدوب</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>دمية</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>كرة</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>مكعبات</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>قطار</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>ديناصور</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>بالون</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>طبل</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>تلفاز</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>حاسوب</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>هاتف</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>ثلاجة</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>فرن</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>غسالة</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>مكنسة</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>ساعة</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>مدفأة</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>مصباح</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>نبتة</translation>
    </message>
    <message>
        <source>books</source>
        <translation>كتب</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>لوحة</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>كرة أرضية</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>حقيبة</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>بيانو</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>سرير</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>أريكة</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>كرسي</translation>
    </message>
    <message>
        <source>table</source>
        <translation>طاولة</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>كعكة</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موزة</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>يقطينة</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>إبريق شاي</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>لا بد من صياد.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>لا بد من شبح.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>خمسة أشباح على الأكثر. والباقون يصيدون معًا.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>هل حضر الجميع؟</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>بلا اسم بعد: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>عددنا %n</numerusform>
            <numerusform>عددنا %n</numerusform>
            <numerusform>عددنا %n</numerusform>
            <numerusform>عددنا %n</numerusform>
            <numerusform>عددنا %n</numerusform>
            <numerusform>عددنا %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>اسم اللاعب {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>صياد</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>دور {player} في الجولة</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>حذف {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>إنقاص نقطة: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>زيادة نقطة: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>كم عددكم؟</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>لا جولات</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>%n جولات</numerusform>
            <numerusform>%n جولة</numerusform>
            <numerusform>%n جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>وزّع لنا</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>نسحب العملات بأنفسنا</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>البيت: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>كلما زاد الأشباح زاد المرح.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>لن يكون العفريت من الصغار.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>قد يكون العفريت أي لاعب، حتى من الصغار.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>اتفقوا على صورة كل واحد.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>كيف نلعب</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>الجولة التالية في «{house}».</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>فتح بيت</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>حفظ البطاقة</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>ملفات PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>لا توجد طابعة. هل نحفظ ملف PDF بدلًا من الطباعة؟</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>لم تقبلها الطابعة. هل نحفظ ملف PDF بدلًا من الطباعة؟</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>لم تُطبع البطاقة</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>البيوت</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>لم يُحفظ الملف</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>حُفظ باسم «{file}» في {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>فتح بيت…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>تصدير البيت…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>طباعة البطاقة…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>هذه الجولة: «{now}». الجولة التالية: «{later}».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>أي بطاقة؟</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>هذه الجولة</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>حُفظ باسم «{file}».</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>في كل غرفة «{feature}»، فهذا ليس دليلًا.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>لكل شخصية «{trait}»، فهذا ليس دليلًا.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>لباس «{one}» و«{other}» واحد. لا يختلف إلا الاسم.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>الغرف القليلة تجعل الصيد قصيرًا. جرّبوا نحو ثماني غرف.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>الفرق بين «{one}» و«{other}» صغير جدًا.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>أقصى عدد للغرف في البيت هو {most}.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>البيت يحتاج إلى اسم.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>هذه الشخصية تحتاج إلى اسم.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} كل سطر فارغ يبدأ طابقًا جديدًا.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>يحتاج البيت إلى غرفتين على الأقل.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>هذه الغرفة تحتاج إلى اسم.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>هذا الطابق يحتاج إلى اسم.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>تحتاج كل عملة إلى سنة من أربعة أرقام، مثل 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>عملتان من سنة {year}. غيّروا إحداهما.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>عدد حروف «{text}» أكثر من {most}.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>الاسم «{name}» مكرر.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>أقصى عدد للطوابق في البيت هو {most}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«{key}» مذكور مرتين.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>«{key}» مفقود أو فارغ.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>عدد عناصر «{key}» أكثر من {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>يجب أن يبدأ كل واحد بـ [[{key}]]، بين أقواس مزدوجة.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>يجب أن يكون «{key}» نصًا بين علامتي تنصيص.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>يجب كتابة version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>تلزم خمس سنوات مختلفة، كل منها من أربعة أرقام.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>يحتاج البيت من {fewest} إلى {most} من بنود [[room]]، وليس {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>يحتاج البيت إلى خمسة بنود [[character]]، وليس {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>لا توجد صورة اسمها «{art}». يمكنك حذف هذا السطر، أو استخدام واحدة من: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>أقصى عدد للحروف في البيت هو {most}.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>أقصى عدد للحروف في السطر هو {most}.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«{text}» مذكور مرتين. هل ينقص فوقه سطر [[room]] أو [[character]]؟</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>عند «{text}» أو قبله قائمة تنقصها فاصلة أو قوس الإغلاق.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>تعذّرت قراءة «{text}». الصيغة هي name = &quot;Attic&quot; مع علامتي التنصيص.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>القصر المهجور</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>كوخ اليقطين</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>مدرسة ضوء القمر</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>لا أشباح خلفك</numerusform>
            <numerusform>شبح واحد خلفك</numerusform>
            <numerusform>شبحان خلفك</numerusform>
            <numerusform>%n أشباح خلفك</numerusform>
            <numerusform>%n شبحًا خلفك</numerusform>
            <numerusform>%n شبح خلفك</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>الصياد التالي</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>نظرة…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>إنقاص عملة</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>زيادة عملة</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>إنقاص خربشة</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>زيادة خربشة</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>العملات المرمية: {count} من {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>الخربشات: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>الصيد</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>ثلاث تصفيقات؟ شبح يحتاج إلى نظرة أخرى.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>نقرة على البطاقة تشطبها.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>دور {player}</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>عرفت!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>توجيه سؤال إلى شخصية</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>في السؤال: كتابة أول حروف الكلمة</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>بعد Enter: تسجيل دقّة أو دقّتين</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>في سؤال للحاسوب: اختيار سنة</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>تسجيل عملة أو خربشة</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>تصديق الجواب أو الشك فيه</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>زيادة دقيقة أو إنقاصها</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>نطق الوقت (قارئ الشاشة)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>الانتقال إلى بطاقة</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>شطبها</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>وضع نجمة عليها</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>دورك في الصيد. شطبنا لك ثلاث سنوات.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>لنسأل غوين: هل الخزنة في الطابق العلوي؟</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>لكن هل هذا صحيح؟</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>لنسأل إلمر السؤال نفسه.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>إذن أحدهما يكذب!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>لنسأل آرت: هل العفريت هو كورا؟</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>لو كانت كورا العفريت، لكان آرت طيبًا وقال نعم. لنثق بكورا!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>لنسأل إلمر: هل أنت العفريت؟</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>إذن إلمر هو العفريت.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>لنصدّق العملة.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>العفريت واحد فقط. إذن غوين طيبة وتقول الصدق.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>لنصدّق جوابها.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>والآن لنجد الغرفة.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>لنسأل كورا عن القطة، ثم عن أحد الجناحين، ولنصدّقها.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>وجدنا الغرفة!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>لنسأل كورا عن سنة، ولنصدّقها.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>حان وقت تخمين الثلاثة. لديك محاولة واحدة فقط.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>لنضغط «عرفت!»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>لنترك هذا السؤال لوقت آخر.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>آرت</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>كورا</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>إلمر</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>غوين</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>إيفان</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>اختيار بطاقة أو كتابة</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>سؤالك</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلمات</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>أسأل</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>لنختر بطاقة أو كلمة.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>أسأل {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>لا يتفق مع: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>صدّقت هذا الجواب.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>تغيير هذا الجواب</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>لمن السؤال؟</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>لمن كان السؤال؟</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>في النهاية تظهر كل كذبة.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>تغيير الجواب {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>امتلأ الدفتر. يلزم حذف جواب أولًا.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>أشك فيه</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>شطب ما يستبعده هذا الجواب</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>تبعته عملة</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>تبعته خربشة</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>حذف هذا الجواب</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>أصدّق العملة</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>أصدّقه</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>عملة</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>خربشة</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}، ثم عملة: كذبة.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}، ثم خربشة: لا يُحتسب.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>كان الجواب {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  العملة بعد الجواب {one} تبيّن أن الجواب {other} كاذب أيضًا.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  لا يصح الجوابان {one} و{other} معًا.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>صدّقت الجواب {number}. ولا يصح الاثنان معًا: عليك الشك فيه أولًا.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>هكذا لن تبقى أي بطاقة. لنراجع ما شطبناه.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>نظرة للأشباح</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>لينظر الأشباح</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>تختفي الآن.</numerusform>
            <numerusform>تختفي بعد ثانية.</numerusform>
            <numerusform>تختفي بعد ثانيتين.</numerusform>
            <numerusform>تختفي بعد %n ثوانٍ.</numerusform>
            <numerusform>تختفي بعد %n ثانية.</numerusform>
            <numerusform>تختفي بعد %n ثانية.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>الطابق العلوي</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>الطابق السفلي</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>الجناح الغربي</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>الجناح الشرقي</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>الأمام</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>الخلف</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>الطابق الأخير</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>الطابق الأوسط</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>الطابق الأرضي</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة قطة؟</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كلب؟</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة أرنب؟</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة سمكة؟</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة عصفور؟</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة دبدوب؟</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة دمية؟</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كرة؟</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مكعبات؟</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة بطة؟</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة روبوت؟</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة قطار؟</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة ديناصور؟</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة بالون؟</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة طبل؟</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة غيتار؟</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة تلفاز؟</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة حاسوب؟</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة هاتف؟</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة ثلاجة؟</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة فرن؟</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة غسالة؟</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مكنسة؟</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة دراجة؟</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة ساعة؟</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مرآة؟</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مدفأة؟</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مصباح؟</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة نبتة؟</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كتب؟</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة لوحة؟</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كرة أرضية؟</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة مظلة؟</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة حقيبة؟</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة بيانو؟</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة سرير؟</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة أريكة؟</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كرسي؟</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة طاولة؟</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة كعكة؟</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة تفاحة؟</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة موزة؟</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة يقطينة؟</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>يا {name}، هل في غرفة الخزنة إبريق شاي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>يا {name}، هل الخزنة في غرفة النوم؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>يا {name}، هل الخزنة في غرفة الرضيع؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>يا {name}، هل الخزنة في المكتبة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>يا {name}، هل الخزنة في المرسم؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>يا {name}، هل الخزنة في الصالون؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>يا {name}، هل الخزنة في المطبخ؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>يا {name}، هل الخزنة في الورشة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>يا {name}، هل الخزنة في قاعة الرقص؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>يا {name}، هل الخزنة في غرفة اللعب؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>يا {name}، هل الخزنة في الحمّام؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>يا {name}، هل الخزنة في الحديقة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>يا {name}، هل الخزنة في المختبر؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>يا {name}، هل الخزنة في غرفة الموسيقى؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>يا {name}، هل الخزنة في الصف؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>يا {name}، هل الخزنة في الإدارة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>يا {name}، هل الخزنة في المرحاض؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>يا {name}، هل الخزنة في الممر؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>يا {name}، هل الخزنة في صالة الرياضة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>يا {name}، هل الخزنة في المقصف؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>يا {name}، هل الخزنة في الملعب؟</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>يا {name}، هل الخزنة في الطابق العلوي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>يا {name}، هل الخزنة في الطابق السفلي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>يا {name}، هل الخزنة في الطابق الأخير؟</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>يا {name}، هل الخزنة في الطابق الأوسط؟</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>يا {name}، هل الخزنة في الطابق الأرضي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>يا {name}، هل الخزنة في الجناح الغربي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>يا {name}، هل الخزنة في الجناح الشرقي؟</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>يا {name}، هل الخزنة في الجهة الأمامية؟</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>يا {name}، هل الخزنة في الجهة الخلفية؟</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>يا {name}، هل يلبس العفريت قبعة؟</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>يا {name}، هل يلبس العفريت ربطة عنق؟</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>يا {name}، هل يضع العفريت زهرة؟</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>يا {name}، هل يلبس العفريت نظارة؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>يا {name}، هل الخزنة في جزء البيت المسمّى «{word}»؟</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>يا {name}، هل الخزنة في الطابق المسمّى «{word}»؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>يا {name}، هل في غرفة الخزنة «{word}»؟</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>يا {name}، هل ينطبق وصف «{word}» على العفريت؟</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>إلى {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>سؤال إلى {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>يا {name}، هل أنت العفريت؟</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>يا {name}، هل العفريت هو {other}؟</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>يا {name}، هل العفريت واحد منكما، أنت و{other}؟</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>يا {name}، هل العفريت واحد من هؤلاء: {names}؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>يا {name}، هل الخزنة في إحدى هذه الغرف: {rooms}؟</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>يا {name}، هل الخزنة في {room}؟</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>يا {name}، هل السنة {year}؟</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>يا {name}، هل السنة {year} أو قبلها؟</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>يا {name}، هل السنة {year} أو بعدها؟</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>يا {name}، هل هي إحدى هذه السنوات: {years}؟</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>غرفة النوم</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>غرفة الرضيع</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>المكتبة</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>المرسم</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>الصالون</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>المطبخ</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>الورشة</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>قاعة الرقص</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>العلّية</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>القبو</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>الحمّام</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>غرفة الطعام</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>المدخل</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>الحديقة</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>المرآب</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>المكتب</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>غرفة الوالدين</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>غرفة الأطفال</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>غرفة اللعب</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>غرفة الجلوس</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>غرفة الغسيل</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>المرحاض</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>المخزن</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>الشرفة</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>غرفة الموسيقى</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>المختبر</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>صالة الرياضة</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>المقصف</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>الممر</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>الملعب</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>أي غرفة</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>الإدارة</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>هل نترك هذه الجولة؟</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>لن ينال أحد نقطة.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>توزيع جديد</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>هل ننهي السهرة؟</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>تتويج البطل</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>سهرة جديدة؟</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>هل نكمل السهرة المحفوظة في «المؤقّت فقط»؟</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>ستضيع كل النقاط وأي جولة لم تكتمل. وتبقى الأسماء.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>ستحلّ محل هذه السهرة ونقاطها.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>شرح اللعبة</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>نعرف اللعبة</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>لا أحد ينظر</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>تشغيل الساعة</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>يا أشباح، صفّقوا ثلاث مرات.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>عرض الأدوار ثانيةً</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>كشف الحقيقة</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>إنهاء السهرة</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>الجوائز</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>سهرة جديدة</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>يا أشباح، لا تتحركوا. عند الصفر صفّقوا ثلاث مرات.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>سمعت اسم شخصيتك؟ عليك الدقّ بصدق.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>سمعت كذبة؟ عليك رمي عملتك، مرة واحدة.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>أخطأت في الدقّ؟ عليك الخربشة.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>يمكنك الكذب، والدقّ بدل أي شخصية.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>الخربشة تصحح الخطأ. ولك ثلاث خربشات للخداع.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>عملتك تبقى معك.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>عليك الدقّ دائمًا بدل كل شخصية بلا لاعب.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>الأشباح الطيبون</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>عرض شاشة الصيادين</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>تبديل الشاشتين</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>شاشة الصيادين</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>أديروا هذا الحاسوب بعيدًا عن الصيادين.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>تغيّرت الشاشات، فغُطّيت الأسرار.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>غطّينا الأسرار كي لا تظهر على التلفاز.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>جزء من هذه النافذة على التلفاز. انقلوها إلى الحاسوب.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>سيراه الصيادون</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>إن ظهرت على الاثنين، فاضبطوا الشاشات على «توسيع».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>إن ظهرت على التلفاز فقط، فاختاروا «تبديل الشاشتين».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>لا يجد Ghosthouse إلا شاشة واحدة.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>هل تظهر هذه الرسالة على التلفاز؟</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>لا، على الحاسوب فقط</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>نعم، على التلفاز</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>استخدام التلفاز</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>السماعات أولًا</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>قارئ الشاشة سيقرأ الأسرار بصوت مسموع.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>الصيادون لا يسمعون</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>لا قارئ شاشة لدينا</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>يا أشباح، شيء أخير</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>المؤشر يكشف ما اخترتم. حرّكوه قبل أن ينظر الصيادون.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>انقروا هنا</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>انقروا الزر، أو اضغطوا سهمًا ثم Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>بيتنا</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>هل نتخلص منه؟</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>البيت «{house}» لم يكتمل.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>التخلص منه</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>قصرنا</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>لم يتغير البيت «{house}». اللعب الآن في نسخته «{copy}».</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>هل نحذف هذا البيت؟</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>سيُحذف البيت «{house}» نهائيًا، إلا إذا سبق تصديره.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>لم يُحذف البيت</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>بيت جديد…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>غرف بيتكم</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>سنوات عملاتكم</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>نلعب هنا</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>الجولة التالية هنا</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>من نسخة عن «{house}»</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>من قائمة غرف</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>من ملف…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>نلعب فيه</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>الجولة التالية</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>لا غرف</numerusform>
            <numerusform>غرفة واحدة</numerusform>
            <numerusform>غرفتان</numerusform>
            <numerusform>%n غرف</numerusform>
            <numerusform>%n غرفة</numerusform>
            <numerusform>%n غرفة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>استماع: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>دقّة واحدة</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>دقّتان</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>رمي عملة</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>كذبة!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>نعيد السؤال</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>أغمضوا!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>ثلاث تصفيقات</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>البيوت والبطاقات</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>أصيد وحدي</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>جولتكم تنتظركم.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>نشرحها لكم أثناء اللعب.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>المؤقّت فقط</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>الحاسوب يلعب دور الأشباح.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>نحسب الوقت، لا أكثر.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>البطاقة والعملات منكم، ونحن ندير اللعب.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>نلعب معًا</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>بالبطاقة الحقيقية</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>المطلوب عدد الدقائق، مثل 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«{text}» ليس وقتًا. أمثلة: 20 أو 1:30 أو 20m أو 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>الوقت بين ثانية واحدة و{most} دقيقة.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>وقت الصيد</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>هل نعيد الساعة من البداية؟</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>سيضيع الوقت المتبقي.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>تعود كل النقاط إلى الصفر.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>ضبط الوقت</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>من فاز؟</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>إغلاق الدفتر</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>الصيادون {hunters} : {spirit} العفريت</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>العفريت الشرير هو {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>ضبط وإعادة</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>أمثلة: 20 أو 1:30 أو 20m أو 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>الصيادون</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>من كان العفريت الشرير؟</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>قبعة</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>ربطة عنق</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>نظارة</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>شبح طيب</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>عفريت شرير</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>لم يلعب أحد دور {name}، فكان الدقّ من العفريت.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} من الأشباح الطيبين.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>العفريت هو {name}!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} في دور {name}: شبح طيب.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} في دور {name}: العفريت الشرير!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>صدق</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>كذب</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>ملغى</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>الأشباح وحدهم يعرفون هل كان هذا صدقًا.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>قال العفريت الصدق.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>كان هذا صدقًا.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>تبعته خربشة، فلم يُحتسب.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>أخطأ شبح طيب في الدقّ، فخربش.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>خربش العفريت للخداع.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>أضاف العفريت دقّة، فتحوّلت «لا» إلى «نعم».</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>كذب العفريت.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>كشفت عملةٌ هذه الكذبة.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>كان هذا كذبًا. من الذي دقّ؟</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>لم نجد أجوبة كاذبة.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>قصة العفريت الكاذبة: {character}، {room}، {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>أضاف دقّة %n مرة.</numerusform>
            <numerusform>أضاف دقّة مرة واحدة.</numerusform>
            <numerusform>أضاف دقّة مرتين.</numerusform>
            <numerusform>أضاف دقّة %n مرات.</numerusform>
            <numerusform>أضاف دقّة %n مرة.</numerusform>
            <numerusform>أضاف دقّة %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>لم تفلت أي كذبة من العملات.</numerusform>
            <numerusform>أفلتت كذبة واحدة من العملات.</numerusform>
            <numerusform>أفلتت كذبتان من العملات.</numerusform>
            <numerusform>أفلتت %n كذبات من العملات.</numerusform>
            <numerusform>أفلتت %n كذبة من العملات.</numerusform>
            <numerusform>أفلتت %n كذبة من العملات.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>لم تفلت كذبة من العملات.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>لا أجوبة كاذبة</numerusform>
            <numerusform>جواب كاذب واحد</numerusform>
            <numerusform>جوابان كاذبان</numerusform>
            <numerusform>%n أجوبة كاذبة</numerusform>
            <numerusform>%n جوابًا كاذبًا</numerusform>
            <numerusform>%n جواب كاذب</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>فاتك هذا الدليل: «{question}» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>خمّنت مبكرًا. تلزمك أسئلة أكثر!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>خدعك هذا الجواب: «{question}» {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>كشف الأقنعة</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>تشغيل العرض</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>إلى النهاية</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>انزعوا الأقنعة!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>الحقيقة</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>من وراء كل قناع؟</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>انفتحت الخزنة!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>بووو!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>دور الصيد التالي: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>النقاط بعد %n جولة</numerusform>
            <numerusform>النقاط بعد جولة واحدة</numerusform>
            <numerusform>النقاط بعد جولتين</numerusform>
            <numerusform>النقاط بعد %n جولات</numerusform>
            <numerusform>النقاط بعد %n جولة</numerusform>
            <numerusform>النقاط بعد %n جولة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>العفريت الشرير هو {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>السنة هي {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>البطولة من نصيب {player}!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>التاج مشترك بين {names}!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>يا صيادون، يمكنكم النظر الآن.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>هدوء! شيء ما يتسلل من خلفكم.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>هل نسي أحد الأشباح شيئًا؟</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>يا صيادون، أغمضوا عيونكم!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>يا صيادون، لا تلتفتوا!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>الجولة {round} من {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>يا {names}، الصيد لك. إلى الكرسي!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>يا {names}، حان دورك في الصيد. الكرسي ينتظرك!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>يا {names}، أنتم الصيادون. إلى الكراسي!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>يا {names}، حان دوركم في الصيد. الكراسي تنتظركم!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>اكتبوا سنوات العملات الخمس ليراها الجميع.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>يا شبح، خذ عملة.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>يا أشباح، خذوا عملاتكم.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>جهاز التحكم مع {player}.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>ليبقَ الجميع جالسين. ولا كلمة!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>البيت يستيقظ. ولا كلمة!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>اقترب منتصف الليل. ولا كلمة!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>يا صياد، لا تلتفت!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>يا صياد، أغمض عينيك!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>يا صياد، يمكنك النظر الآن.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>الأشباح جاهزون.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>ليبدأ الصيد!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>اشتعلت الشمعة!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>الأشباح يسمعون!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>يا صياد، اذكر العفريت والغرفة والسنة.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>يا صيادون، اتفقوا أولًا. ثم اذكروا العفريت والغرفة والسنة.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>هناك تخمين واحد فقط.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>أيها العفريت الشرير، قم وتسلّل خلف الصياد.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>أيها العفريت الشرير، قم وتسلّل خلف الصيادين.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>ثم اصرخ «بووو!»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>هسس!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>لهب الشمعة يرتجف.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>خشب الأرضية يصرّ.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>الثلاثة صحيحة؟ أسقط عملتك. وإلا فاصرخ «بووو!»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>تبقى العيون مغمضة حتى نسمع ثلاث تصفيقات.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>البيت يبوح بسرّه.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>لتسقط الأقنعة.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>أسرع صيد!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>أبرع الكذبات!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>أنفع الدقّات!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>جائزة فتح الخزنة!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>جائزة الصيد الشجاع!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>جائزة التخويف!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>انتهت الليلة. حان وقت الجوائز!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>برافو يا {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>الخزنة في {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>مضى نصف الوقت!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>بقي أقل من خمس دقائق!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>بقي أقل من دقيقة!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>الوقت يكاد ينتهي!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>من وراء كل قناع؟</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>فاز الصياد والأشباح الطيبون.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>والآن، الحقيقة.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>فاز الصيادون والأشباح الطيبون.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>الثلاثة كلها صحيحة. الفوز لك!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>فاز العفريت الشرير وحده.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>خمس شخصيات تسكن هذا البيت. إحداها العفريت الشرير.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>من العفريت؟ أين الخزنة؟ أي سنة تفتحها؟ على الصياد أن يعرف.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>يجلس الأشباح خلف الصياد، ولا يتكلمون أبدًا.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>يلعب كل شبح دور شخصية واحدة، ويحتاج إلى عملة.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>لنختر شخصية، ونسأل سؤالًا جوابه نعم أو لا.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«يا {character}، هل الخزنة في الطابق العلوي؟»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«يا {character}، هل أنت العفريت؟»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>دقّة واحدة تعني «لا».</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>دقّتان تعنيان «نعم».</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>الأشباح الطيبون يقولون الصدق، ويفوزون مع الصياد.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>العفريت الشرير يكذب، ويفوز وحده.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>الشبح الذي ينسى السر يصفّق ثلاث مرات ليلقي نظرة.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>رمي العملة يعني: هذه كذبة!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>الخربشة تعني: أعيدوا السؤال.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>الثلاثة صحيحة؟ يُسقط العفريت عملته.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>وإلا فإنه يصرخ «بووو!»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>من العفريت؟ أين الخزنة؟ أي سنة تفتحها؟ على الصيادين أن يعرفوا.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>ينادي الصياد كل مرة شخصية باسمها، ويسألها سؤالًا جوابه نعم أو لا.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>يتناوب الصيادون. ينادون كل مرة شخصية باسمها، ويسألونها سؤالًا جوابه نعم أو لا.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>يلعب الشبح في السر دور شخصية واحدة: العفريت الشرير.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>اللاعب الآخر شبح يجلس في الخلف، ويعرف السر، ولا يتكلم أبدًا.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>كل شبح يلعب في السر دور شخصية واحدة. أحدهم العفريت، والباقون طيبون.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>الباقون كلهم أشباح. يجلسون في الخلف، ويعرفون السر، ولا يتكلمون أبدًا.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>أهلًا بكم في البيت المسكون! في إحدى الغرف خزنة، تفتحها سنة من خمس سنوات.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>للصياد تخمين واحد للثلاثة معًا، قبل انتهاء الوقت.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>يتفق الصيادون على تخمين واحد للثلاثة معًا، قبل انتهاء الوقت.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>الشبح الطيب يدقّ فقط حين تُسأل شخصيته، ويقول الصدق دائمًا.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>للعفريت الشرير أن يكذب. وله أن يدقّ حتى حين تُسأل شخصية أخرى!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>بعض الشخصيات بلا لاعب. يدقّ العفريت عنها، وقد يكذب.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>رمي العملة يعني: هذه كذبة! لكل شبح طيب رمية واحدة في الجولة.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>الخربشة تعني: حدث خطأ، أعيدوا السؤال.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>للعفريت أن يخربش للخداع ثلاث مرات في الجولة.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>للعفريت أن يخربش ليصحح خطأ شبح طيب. وله أيضًا ثلاث خربشات للخداع.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>إن صحّت الثلاثة، يُسقط العفريت عملته، ويفوز الباقون معًا!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>إن وقع أي خطأ أو انتهى الوقت، يصرخ العفريت «بووو!» ويفوز وحده.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>تحتاجون إلى بطاقة اللعبة المطبوعة، وخمس عملات من سنوات مختلفة، وقلم وورقة.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>يا أشباح، اختاروا سنة واسحبوا العملات. ثم يدلّكم العفريت على الخزنة.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>يا أشباح، أشيروا إلى عملة واحدة. سنتها تفتح الخزنة.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>اخلطوا العملات. ضعوا واحدة على كل شخصية، وسنتها إلى أسفل.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>يأخذ كل شبح عملة ويلعب دور شخصيتها. من يسحب سنة الخزنة فهو العفريت الشرير.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>إن لم يسحبها أحد، يأخذها آخر شبح بدل عملته، ويلعب دور شخصيتها.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>يا عفريت، أشر إلى غرفة الخزنة. ثم أفرغوا الطاولة، واحتفظوا بعملاتكم.</translation>
    </message>
</context>
<context>
    <name>BooWho</name>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}: {player}</translation>
    </message>
    <message>
        <source>{list}, {item}</source>
        <extracomment>Adds one item to a list. Change only the comma.</extracomment>
        <translation>{list}، {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>%n لاعبين</numerusform>
            <numerusform>%n لاعبًا</numerusform>
            <numerusform>%n لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>اللاعب {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} و{item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>العفريت الشرير هو {character}، والغرفة «{room}»، والسنة {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>يا {character}، أنت العفريت الشرير! الغرفة «{room}»، والسنة {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>بلا لاعب</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>تضيف هذه النسخة الدفتر وكشف الأقنعة وأشباح الحاسوب.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>لنجرّبه</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>النجوم: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>الأزياء</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>النجوم: {stars} من {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>لنُضئ هذه الغرفة: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>لنحلّ {count} ألغاز من «ألغاز أخرى».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>لنحلّ لغز «باب اليوم» في {count} أيام.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>الفوز بأفضلية يمنح نصف نجمة.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>المدخل</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>المطبخ</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>قاعة المرايا</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>المكتبة</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>غرفة الطعام</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>غرفة اللعب</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>العلّية</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>البرج</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>باب اليوم</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>ألغاز أخرى</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>من ألعابك</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>محيّر</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>صعب جدًا</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>الأصعب</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>تعذّرت قراءة الألغاز. يلزم تثبيت Ghosthouse من جديد.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>أضاء البيت كله بفضلك!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>هل نلعب؟</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>أضاءت الأنوار! لك كأس وزيّ.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>لك زيّ جديد!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>ما رأيك في أفضلية؟</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>مرحبًا! ما زلت صغيرًا. هيا نلعب!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>ياه، حلوى! سأسابقك.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>بووو! هل أخفتك؟</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>بطني يقرقر. حان وقت الحلوى!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>مساء الخير. كنت في انتظارك.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>عينك على الأشباح. هكذا أفعل دائمًا.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>أهلًا بك في برجي! قليلون يصعدون إلى هنا.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>إن لم أفز عليك، فالبرج لك.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>مهلًا، كنت أريد تلك الحلوى!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>آه! شبح في طريقي!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>يا لها من حيلة!</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>كان هذا ممتعًا! هل نلعب مرة أخرى؟</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>لعبة جميلة! أنا أتدرب منذ مئة سنة.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>لا داعي لليأس. أحب اللعب معك!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>غلبتني! أحسنت.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>يا ويلي، لم أستطع اللحاق بك!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>يا لها من لعبة! فوز مستحق.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>لا أستطيع أن أغلبك. البرج لك!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>لنتبع السهم الأخضر.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>الآن الاختيار لك! المصباح يعطيك تلميحًا.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>هيا ندخل ونتعلم اللعبة!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>لنجد أسرع طريق إلى حلواك.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>لنعبر الحافة ونختصر الطريق.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>لنضع شبحًا في طريق منافسك.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>الحلوى التي عليها شبح لا تؤكل.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>لنفكر: أي حلوى نأكل أولًا؟</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>خطوتك تحدد أي شبح يتحرك.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>«جنّية» قوية جدًا. يكفي التعادل!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>لنبدأ</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>تم</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>عكس التراجع</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>حفظ نسخة</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>حذف</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>إيقاف أو متابعة</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>استعادة {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>نلعب ثانيةً</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>عرض الحل</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>نتعلم في دقيقتين</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>تغيير اللاعبين</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>محاولة أخرى</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>لنلعب</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>حفظ نسخة…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>من البداية</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>البيت المسكون</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>بلا زيّ</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>ساحرة</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>طبّاخ</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>لاعب خفّة</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>مومياء</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>مصاص دماء</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>مهرّج</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>خفاش</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>هيكل عظمي</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>شموع</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>لعبة The Closest Ghost محفوظة</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>لعبتا أشباح صغيرتان للعائلة</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>شبح;أشباح;لوح;حفلة;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>لعبة The Closest Ghost لعبة لوحية لاثنين، أو لواحد ضد الحاسوب.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>لعبة Boo Who? لعبة جماعية من الدقّات والأكاذيب، يديرها Ghosthouse.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>النسختان غير رسميتين. لا يتصل Ghosthouse بالشبكة أبدًا.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>سيُثبَّت Ghosthouse لك، ويُضاف إلى قائمة ابدأ.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>ما زال Ghosthouse يعمل. يُرجى إغلاقه ثم المحاولة ثانيةً.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>سيُحذف Ghosthouse. وتبقى ألعابك المحفوظة وإعداداتك.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>الملف «{name}» موجود من قبل.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>هل نستبدل الملف؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>جدول افتتاحيات الحاسوب تالف، فصار لعبه أبطأ وأقل دقة. يُرجى إعادة تثبيت Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>حدث خطأ، لكن لعبتك ما زالت هنا. التفاصيل في {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>خبطة في الظلام</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>أقصى عدد للأشخاص في القائمة هو {limit}.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>تغيير الأسماء والصور</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>العدد كبير جدًا</translation>
    </message>
    <message>
        <source>People</source>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>من الصغار</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>تُقرأ الأدوار بصوت مسموع، وتُعرض أفضلية، ويلعب الآخرون دور العفريت.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>إضافة اسم</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>إضافة</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>القيمة «{value}» لا تصلح هنا. المتاح: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>الملف من إصدار أحدث من Ghosthouse (صيغته {found}، وهذا الإصدار يقرأ حتى {known}). يُرجى تحديث التطبيق.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>السطر {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>الملف نص منسّق (RTF). يلزم حفظه نصًا عاديًا. في TextEdit: تنسيق، ثم تحويل إلى نص عادي. في Word أو WordPad: حفظ باسم.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>تعذّر فتح «{name}»، وبقي كما هو. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>نهاية الملف مفقودة.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>كان «{name}» تالفًا، وحُفظ باسم «{kept}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>عاد «{name}» يُفتح. وما حُفظ في الأثناء موجود باسم {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>حجمه أكبر من {size} ميغابايت.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>ليس ملف نص عادي.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>قُرئ «{name}» بالترميز القديم {encoding}. إن بدت الحروف غريبة، فيلزم حفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>ترميزه مجهول، أو أنه ليس نصًا. يلزم حفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>الملف أو مجلده محمي.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>القرص ممتلئ. يلزم إخلاء بعض المساحة.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>يقول النظام: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>محتواه ليس ما كتبه Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>لا يستطيع Ghosthouse الحفظ الآن، لكنه يواصل المحاولة. يمكنك متابعة اللعب. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>في «{name}» قيمة تالفة ({field}). قُرئ الباقي.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>الدور الأول</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>الدور السابق</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>الدور التالي</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>الدور الأخير</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>اللعب من هنا</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>عودة إلى اللعبة</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>مراجعة اللعبة</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>تم اللصق.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>سجلات الألعاب</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>تعذّر حفظ «{name}».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>تعذّر فتح ما نسخته.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>تعذّر اللصق</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>لنجرّب طريقًا آخر. النتيجة لا تتغير.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>لعبة جديدة…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>تغيير اللاعبين…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>دور واحد</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>إعلان التعادل…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>استسلام…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>نسخ اللعبة</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>نسخ الوضعية</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>نسخ صورة</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>لصق لعبة أو وضعية</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>لا، شكرًا</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>أول مرة في هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>تم النسخ. يمكنك اللصق في أي مكان.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>تخطّي الدور</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>نحن موافقان</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>%n فوز لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
            <numerusform>فوز واحد لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
            <numerusform>فوزان متتاليان لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
            <numerusform>%n انتصارات متتالية لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
            <numerusform>%n فوزًا متتاليًا لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
            <numerusform>%n فوز متتالٍ لصالح {name}. لنجعل اللعبة أعدل:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>هل نغيّر الأفضلية؟</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>لنجرّب</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>نلعب كما كنا</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>استسلام {name} يعني فوز {rival}.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>استسلام؟</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>أستسلم</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>إن تم الاتفاق بين {left} و{right}، فلا فائز.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>هل نعلن التعادل؟</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>هل نأكل آخر حلوى؟</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>آكلها رغم ذلك</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>نلعب ثانيةً</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>هل يستطيع شبح أن يسدّ طريق منافسك؟</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>والآن لنسدّ الطريق بهذا الشبح.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>هل يمكنك وضع شبح على حلوى منافسك؟</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>والآن لنضع هذا الشبح على حلوى منافسك.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>هل يمكنك إبعاد شبح عن حلواك؟</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>والآن لنبعد هذا الشبح عن حلواك.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>ما أسرع طريق إلى حلواك؟</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>هل يمكنك ترك الأشباح على حلوى منافسك؟</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>لنتراجع عن هذه الخطوة.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>لا يمكنك إلا تخطّي الدور.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>أين آخر حلوى لك؟</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>أي شبح سيكون الأقرب بعد خطوتك؟</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>أين يكون الشبح بعيدًا عن طريقك؟</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>لنجرّب هذا المربع.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>والآن لنحرّك هذا الشبح.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>هل يمكنك إيجاد نقلة رابحة؟</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>هل يمكنك إيجاد نقلة أفضل؟</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>خطوة جيدة! لنجرّب نقلة أخرى للشبح.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>ليس هنا. لنجرّب مربعًا آخر.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>تخمين أول. ما زلنا نتحقق…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>لنرسل الشبح من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>لنضع الشبح على {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>لنمشِ إلى {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>لنتعلم</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>تعلّم Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins} – {right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>سباق إلى الحلوى.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>ألعابي</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>اكشفوا العفريت الشرير.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>اختيار مربع باسمه</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>مفاتيح الأسهم</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>التنقل على اللوح</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>اختيار المربع المحدد</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>التراجع عن الخطوة</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>اللعب ضد {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>ألعابي السابقة…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>تعلّم The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>حول Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>الإعدادات…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>تكبير النص</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>تصغير النص</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>حجم النص العادي</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>نسخ احتياطي…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>تشغيل الصوت أو كتمه</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>الألعاب والبيوت</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>فتح لعبة أو بيت</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}: وضع شبح على {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}: لا مخرج من {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}: خطوة من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>لا يتحرك أي شبح.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>ينتقل الشبح من {start} إلى {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>إعادة الكلام</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>من يبدأ</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>بالقرعة</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>تدوير الرقعة اليسرى</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>تدوير الرقعة اليمنى</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>تدوير عشوائي</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>لعبتك التي لم تكتمل تبقى في «ألعابي السابقة».</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>لعبة عادية</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>طول المباراة</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>إبقاء النتيجة، {right} – {left}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>أفضلية لصالح {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>الأفضلية والقواعد</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>تم تدوير الرقعتين</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>الحاسوب: {name} (سهل)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>الحاسوب: {name} (متوسط)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>الحاسوب: {name} (صعب)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>الحاسوب: {name} (الأصعب)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>الاسم: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>من يلعب: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>تبقى اللعبة والنتيجة.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>مباراة بلا نهاية</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>حتى الفوز رقم {wins}</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>عدّ الخطوات مع الأسهم</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>أشباح تتحرك قطريًا</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>لاعب واحد في المربع</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>بلا أفضلية</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>حلوى {name} أقل بـ%n قطعة</numerusform>
            <numerusform>حلوى {name} أقل بقطعة</numerusform>
            <numerusform>حلوى {name} أقل بقطعتين</numerusform>
            <numerusform>حلوى {name} أقل بـ%n قطع</numerusform>
            <numerusform>حلوى {name} أقل بـ%n قطعة</numerusform>
            <numerusform>حلوى {name} أقل بـ%n قطعة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«{text}» ليست نقلة. تُكتب النقلات مثل b2b3, @c2, b2b3/a3a2، على المربعات من a1 إلى f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«{text}» ليست وضعية. تُكتب الوضعيات مثل {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>يجب وجود ثلاثة أشباح، أو اثنين قبل وضع الثالث.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>لا يشارك الشبح أحدًا في مربعه.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>لا يقف لاعب على حلوى لم تؤكل.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>لا يمكن أن تفرغ إلا رقعة واحدة.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>«{word}» ليست قاعدة. القواعد هي: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>للمفتاح «boards» قيمتان مختلفتان.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>القط</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>الساحرة</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>وميض</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>بعبع</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>طيف</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>جنّية</translation>
    </message>
    <message>
        <source>{name} ({piece})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (Witch)&quot;.</extracomment>
        <translation>{name} ({piece})</translation>
    </message>
</context>
<context>
    <name>Portraits</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the pictures that a person can choose.</extracomment>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>قرصان</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>رائد فضاء</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>تنين</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>ملكة</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>فارس</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>بطل خارق</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>ساحر</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>يونيكورن</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>مستكشف</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>يقطينة</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>اتجهت إلى حلواك.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>وجدت النقلة الرابحة الوحيدة!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>وجدت النقلة الآمنة الوحيدة!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>سددت الطريق بذكاء!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>وجدت نقلة رابحة!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>وجدت نقلة جيدة!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name}، أحسنت!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>في الغالب لا توجد نقلة أفضل من هذه.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>هذه تحافظ على الفوز.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>هذه تنقذ اللعبة.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>نعم، وجدت نقلة أفضل!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>الانتصارات</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>الفوز على {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>أصيد وحدي، المستوى {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>الفوز بسهرة</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>صارت لك!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>مرات الفوز: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>من ربح كل هذا؟</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>إعطاء</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>العائلة</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>النجوم: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>إعطاء لشخص</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>صيد العفريت</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>هل نبدأ من جديد؟</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: ستضيع كل النجوم والانتصارات. وتبقى الألعاب المحفوظة.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>توقف الحاسوب. لعبتك في أمان.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>نبحث عن تلميح…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>نظرة إلى الدور {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>نظرة إلى البداية</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>الفوز من نصيب {name}!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>لا يمكن متابعة اللعبة</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>توقف لعب {name}</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>توقف مؤقت. الدور على {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>دور {name}، لحظة تفكير…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>هذه الوضعية تتكرر. هل نعلن التعادل؟</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>كان أقرب شبح محاصرًا، فلم يتحرك أي شبح.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}، لنضع الشبح الثالث</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>لنختر مربعًا مضيئًا. ثم يأتي دور {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}، هيا إلى مربع مضيء</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}، لا يمكنك المشي</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>أقرب شبح محاصر أيضًا. عليك تخطّي الدور.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}، أي شبح يذهب إلى هناك؟</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>المسافة متساوية! لنختر شبحًا مضيئًا.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}، لا يمكنك المشي: لنحرّك شبحًا فقط</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}، لنحرّك أقرب شبح</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>إنه على بعد %n خطوة. لنرسله إلى مربع مضيء.</numerusform>
            <numerusform>إنه على بعد خطوة. لنرسله إلى مربع مضيء.</numerusform>
            <numerusform>إنه على بعد خطوتين. لنرسله إلى مربع مضيء.</numerusform>
            <numerusform>إنه على بعد %n خطوات. لنرسله إلى مربع مضيء.</numerusform>
            <numerusform>إنه على بعد %n خطوة. لنرسله إلى مربع مضيء.</numerusform>
            <numerusform>إنه على بعد %n خطوة. لنرسله إلى مربع مضيء.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>المسافة متساوية: %n خطوة. لنرسل شبحًا إلى مربع مضيء.</numerusform>
            <numerusform>المسافة متساوية: خطوة. لنرسل شبحًا إلى مربع مضيء.</numerusform>
            <numerusform>المسافة متساوية: خطوتان. لنرسل شبحًا إلى مربع مضيء.</numerusform>
            <numerusform>المسافة متساوية: %n خطوات. لنرسل شبحًا إلى مربع مضيء.</numerusform>
            <numerusform>المسافة متساوية: %n خطوة. لنرسل شبحًا إلى مربع مضيء.</numerusform>
            <numerusform>المسافة متساوية: %n خطوة. لنرسل شبحًا إلى مربع مضيء.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>بقيت لكل منكما حلوى واحدة!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>بقيت لك حلوى واحدة!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>انتباه: بقيت حلوى واحدة أمام {rival}.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>الفوز لك حين تخلو رقعتك من الحلوى.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>اتفقتما على تقاسم الحلوى.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>البطولة من نصيب {name}!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>هذه اللعبة حسمت المباراة.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>انتهت اللعبة باستسلام {name}.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>خلت الرقعة من الحلوى.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>إن أكلت آخر حلوى لمنافسك، فالفوز من نصيب {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>فتح على اللوح</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>اللغز {number}، محلول بنجمة</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>اللغز {number}، محلول</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>اللغز {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>المحلولة: {solved} من {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>تجربة نقلة أخرى</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>ليس تمامًا</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>الفوز في %n دور</numerusform>
            <numerusform>الفوز في دور واحد</numerusform>
            <numerusform>الفوز في دورين</numerusform>
            <numerusform>الفوز في %n أدوار</numerusform>
            <numerusform>الفوز في %n دورًا</numerusform>
            <numerusform>الفوز في %n دور</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>نعم! لم يبقَ دور</numerusform>
            <numerusform>نعم! بقي دور واحد</numerusform>
            <numerusform>نعم! بقي دوران</numerusform>
            <numerusform>نعم! بقيت %n أدوار</numerusform>
            <numerusform>نعم! بقي %n دورًا</numerusform>
            <numerusform>نعم! بقي %n دور</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>تم الحل!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>هذه أفضل من نقلتك في اللعبة.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>بلا تلميحات ولا أخطاء: لك نجمة!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>لك حلوى. والنجمة لمن يحلّ بلا تلميح ولا خطأ.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>لنأكل كل الحلوى التي في الدوائر.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>هذا من إحدى ألعابك.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>لنجد نقلة تفوز</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>لنجد نقلة لا تخسر</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>هناك طريق أسرع إلى الفوز.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>هكذا يصبح بإمكان {rival} التعادل.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>هكذا يصبح بإمكان {rival} الفوز.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>ألعابي السابقة</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>بحث بالاسم أو التاريخ</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>الألعاب المحذوفة</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>فتح</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>حُذفت اللعبة.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>عادت اللعبة.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>ستُحفظ ألعابك السابقة هنا.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>لا توجد لعبة مطابقة.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>لُعبت بطريقة أخرى</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>لا أدوار</numerusform>
            <numerusform>دور واحد</numerusform>
            <numerusform>دوران</numerusform>
            <numerusform>%n أدوار</numerusform>
            <numerusform>%n دورًا</numerusform>
            <numerusform>%n دور</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} ضد {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>التعادلات</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>لا نقلات فيه.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>عدد نقلات اللعبة أكثر من {limit}.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>السطر {line}، النقلة {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>«{key}» ليس ترويسة. الترويسات هي: {known}. يبدأ التعليق بالرمز #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>أُعطي «{key}» قيمة أخرى في السطر {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>تنتهي الوضعية بالحرف {letter}، لكن السطر {line} يجعل البدء للاعب الآخر.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«{value}» ليست نتيجة مثل 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>يبدأ هنا تعليق، ولا يوجد «{bracket}» ينهيه.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«{name}» أكثر من اسم. يلزم وضع الترويسات والنقلات في أسطر منفصلة، أو الاسم كله بين علامتي تنصيص.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>عدد حروف الاسم أكثر من {limit}.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>لا نص فيه.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>هذا نص آخر. يلزم نسخ لعبة أولًا.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>بلغت اللعبة أقصى عدد للنقلات: {limit}.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>لقد انتهت اللعبة.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>في هذه اللعبة لا يشترك اللاعبان في مربع.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>يوجد شبح هناك.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>لا يذهب الشبح إلى مربع فيه لاعب.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>عليك المشي ما دام ممكنًا.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>شبح يسدّ هذا المربع.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>بعيد جدًا. نمشي مربعًا واحدًا مع السهم.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>لا سهم يشير إلى هناك.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>لا شبح على {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>هذا ليس أقرب شبح.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>هذا الشبح محاصر.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>هذه الخطوة تنهي اللعبة، فلا يتحرك أي شبح.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>يتحرك الشبح مربعًا واحدًا، ولا يعبر الحافة أبدًا.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>يتحرك الشبح مربعًا واحدًا إلى الأعلى أو الأسفل أو اليسار أو اليمين، ولا يعبر الحافة أبدًا.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>يلزم وضع الشبح الثالث أولًا، مثل @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>الأشباح الثلاثة كلها على اللوح.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>صاحب الدور على {here}، وليس على {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>يجب أن يتحرك أقرب شبح أيضًا، مثل {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>الطريق مسدود، ولا يمكنك إلا تخطّي الدور.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>لا يصل إلى هناك إلا شبح آخر. لنختره أولًا.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>أقرب شبح لا يستطيع الذهاب إلى هناك.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>هذا دور سابق. يمكنك العودة أو اللعب من هنا.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>إنه دور الحاسوب.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>هذه اللعبة أطول من أن تُشارَك. أقصى عدد للأدوار: {limit}.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>نصنع الفيلم…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>صور متحركة</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>إعادة المشاهدة</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>مشاركة</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>الدور {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>الخطأ السابق</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>سأجرّب</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>بعد نقلة أفضل</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>ما لعبته</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>بعد نقلتك يا {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>نقلة أفضل</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>قائمة الأدوار</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>توقفت المراجعة</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>نراجع لعبتك…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>لم يتعذّر فحص أي دور.</numerusform>
            <numerusform>تعذّر فحص دور واحد.</numerusform>
            <numerusform>تعذّر فحص دورين.</numerusform>
            <numerusform>تعذّر فحص %n أدوار.</numerusform>
            <numerusform>تعذّر فحص %n دورًا.</numerusform>
            <numerusform>تعذّر فحص %n دور.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>لنرَ…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>تعادل إن لم يخطئ أحد</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>تبدو متكافئة</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>الفوز من نصيب {name} إن لم يخطئ أحد</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>يبدو التقدم لصالح {name}</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>وجدت نقلة أفضل</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>خطأ في الغالب</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>هذا الدور ضيّع اللعبة</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>هذا الدور ضيّع فوزًا</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>صار بإمكان المنافس الفوز</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>العمود: من يمكنه الفوز. الشرطة: تعادل. «!»: خطأ.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>لمن كان التقدم</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>نبحث عن السبب…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>حلوى مبعثرة</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>الفوز لك حين تخلو رقعتك من الحلوى. للساحرة الرقعة اليسرى، وللقط اليمنى. يبدأ شبحان على النقطتين، ومن يلعب ثانيًا يضع الثالث.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>يوضع الشبح الثالث على أي مربع لا يقف فيه أحد. ويمكن تدوير الرقعتين قبل اللعب.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>أولًا، نمشي</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>نمشي مربعًا واحدًا مع السهم، ونأكل ما فيه من حلوى. الأشباح تسدّ الطريق. والمشي واجب ما دام ممكنًا.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>السهم الذهبي يخرجك من الحافة، ويدخلك من الجهة المقابلة.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>الرقعتان معًا لوح واحد.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>ثم نحرّك أقرب شبح</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>نحرّكه مربعًا واحدًا، لكن ليس إلى شبح أو لاعب. يمكنك فتح طريقك أو سدّ طريق منافسك. وتبقى الحلوى تحته.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>نعدّ الخطوات إلى الأعلى والأسفل واليسار واليمين. وهكذا تتحرك الأشباح، لا تتبع الأسهم ولا تعبر الحافة. عند التساوي، الاختيار لك. وإن كان أقرب شبح محاصرًا فلا يتحرك أي شبح.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>الفوز لك حين تخلو رقعتك من الحلوى، أيًا كان من أكلها. والحلوى تحت الشبح تُحتسب أيضًا.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>لا يتحرك شبح في دور الفوز. اللاعب المحاصر يحرّك شبحًا مع ذلك. وإن تكررت وضعية ثلاث مرات، أمكن إعلان التعادل.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>عن هذه اللعبة</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>القواعد الأخرى في «لعبة جديدة».</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>القواعد الخاصة في هذه اللعبة:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>في هذه النسخة: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>ليس في هذا الحاسوب خط للغة {language}. يلزم تثبيت خط، مثل Noto، ثم إعادة التشغيل.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>لهذا الصوت، يلزم تثبيت Ghosthouse مع الإضافة «speech».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>لهذا الصوت، يلزم تثبيت: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>ليس في هذا الحاسوب صوت لهذه اللغة.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>مثل النظام</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>أخفض</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>الراوي</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>الموسيقى</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>المؤثرات</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>القراءة بصوت مسموع في The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>طلب السماعات قبل عرض سر</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>أقرب شبح</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>أكلها يعني الفوز</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>أكلها يعني الخسارة</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>محدد</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>يمكن اختياره</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>يوقظ الشبح على {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>أسهم إلى {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>نتعلم اللعب</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>إلى اللعبة مباشرة</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: تم</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>أقرب شبح</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>بووو! مَن هناك؟</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>يمكن أن يشترك لاعبان في مربع.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>عبر الحافة</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>هذا مسموح. لكن لنتبع السهم الأخضر هذه المرة.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>هذا مسموح. لكن لنأخذ الحلوى التي في الدائرة هذه المرة.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>كلاهما يصل إلى هناك. لنختر واحدًا.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>إفراغ رقعتك</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>هذه قطعتك. لنأكل آخر حلوى في رقعتك!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>خلت رقعتك، فالفوز لك!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>مع الأسهم</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>الأسهم تبيّن أين يمكنك المشي. لنختر مربعًا مضيئًا.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>لذيذ! نأكل الحلوى أينما وقفنا.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>لنتبع السهم الذهبي عبر الحافة، إلى الحلوى التي في الدائرة!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>نخرج من الأعلى وندخل من الأسفل. وكذلك من الجانبين.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>مكان لاثنين</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>القط لا يسدّ طريقك أبدًا. هيا إلى مربعه!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>أقرب شبح</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>للدور جزآن. أولًا، نمشي.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>هذا هو الدور: نمشي، ثم يتحرك أقرب شبح.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>استيقظ أقرب شبح! لنرسله إلى مربع مضيء.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>الأشباح تطير</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>لنمشِ إلى أعلى، بجانب الشبح.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>الأشباح لا تتبع الأسهم، لكنها لا تعبر الحافة أبدًا.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>ليس في مربعه سهم إلى أسفل. لنرسله إلى أسفل رغم ذلك!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>التساوي</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>قد يتساوى شبحان في القرب. لنمشِ إلى أسفل!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>عند التساوي، لك اختيار الشبح الذي يتحرك.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>كلاهما على بعد خطوتين. لنرسل واحدًا إلى مربع مضيء.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>سدّ طريق القط</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>بقيت للقط حلوى واحدة! لنمشِ إلى جانب هذا الشبح.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>الطريق مسدود! لا أحد يمشي إلى مربع شبح.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>والآن لنضعه على حلوى القط.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>الشبح الثالث</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>من يلعب ثانيًا يضع شبحًا ثالثًا. لنضعه في طريق القط!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>حان وقت اللعب! لا نأكل آخر حلوى للمنافس أبدًا، وإلا فاز هو.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>لعبتك غير محفوظة</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>اختيار مجلد للنسخة</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>لم تُحفظ النسخة</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>حُفظت النسخة</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>لعبتك محفوظة الآن</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>لن يضيع شيء.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>يلزم حفظ نسخة على ذاكرة USB، وإلا ضاع آخر ما لعبته.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>خروج رغم ذلك</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>يمكن إرجاعها باختيار «استعادة» من قائمة «ملف».</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>سيعرض Ghosthouse استعادتها في المرة القادمة.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>هل نتابع من نسختك؟</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>في المرة الماضية لم يمكن حفظ لعبتك إلا هنا:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>لا أريدها</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>تعذّرت استعادة النسخة</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>أكلت آخر حلوى لمنافسك، فكان الفوز له.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>يأكل منافسك آخر حلوى له، ويفوز.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>يأخذ منافسك هذه الحلوى.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>يمرّ منافسك من هنا.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>لا شبح على حلوى منافسك.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>يجلس شبح على حلواك.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>تحاصرك الأشباح.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>بقيت هذه الحلوى وراءك.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>كان بإمكانك أكل آخر حلوى لك والفوز.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>كان بإمكانك أكل هذه الحلوى.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>كان بإمكانك المرور من هنا.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>كان بإمكانك إبقاء طريق للخروج.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>كان بإمكانك إبعاد الأشباح عن هذه الحلوى.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>كان يمكن لشبح أن يجلس على هذه الحلوى.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>كان يمكن لشبح أن يسدّ الطريق.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>كان بإمكانك ترك هذه الحلوى مكانها.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>أكلت حلوى منافسك. وهذا يساعده!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>الآن صار في طريقك شبح.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>لم نجد أخطاء!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>هنا انقلبت اللعبة</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>هنا انقلبت اللعبة في الغالب</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>كانت هناك نقلة أفضل</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>في الغالب كانت هناك نقلة أفضل</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>وجدت النقلة ذات النجمة.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>أخطأ الحاسوب.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>هذه هي النقلة التي لُعبت</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>ليست هذه في الغالب</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>هذا خطأ تصعب ملاحظته.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>هذا الملف لا يُفتح</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>تشغيل الصوت</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>تعذّر فتح «{name}».</translation>
    </message>
</context>
</TS>
