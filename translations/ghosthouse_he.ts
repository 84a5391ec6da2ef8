<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he_IL" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>המשחק Boo Who? יוצא לאור דרך The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>זו מהדורה לא רשמית, עם איורים, בית וצלילים משלה.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>את המשחק The Closest Ghost יצר Andrew Looney, והוא יצא לאור בהוצאת Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>המשחקים</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>המהדורה הזאת</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>את התרגומים הכין מודל שפה.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>הקול</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>הקריינות באנגלית ממוחשבת: הקול &quot;Heart&quot; של Kokoro, מאת hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>תוכנה חופשית</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse משתמש ב־Python, ב־Qt, ב־PySide6 ובתוכנות חופשיות אחרות. Qt ו־PySide6 מופצים ברישיון GNU LGPL, גרסה 3: הם קבצים נפרדים, ומותר להחליף אותם.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>רישיונות</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>גרסה {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>תודות</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>נוסח הרישיון</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>הרישיון הקודם</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>הרישיון הבא</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>זה לא גיבוי של Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>הגיבוי פגום או חלקי.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>לא היה גיבוי לתקן ממנו.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>אנשים, משחקים וכוכבים שוחזרו מתוך &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>גיבויים</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>גיבוי</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>יש בו את כל האנשים, המשחקים, הכוכבים והבתים שלכם.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>הגיבוי נשמר</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>שום דבר לא השתנה</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>האנשים, המשחקים והבתים שבו נוספו. שום דבר לא נמחק.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>הגיבוי שוחזר</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>עוד %n</numerusform>
            <numerusform>עוד %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>אחרונה!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>הלוח</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>רמות</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>שוב</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>לרמה הבאה</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>לוותר על הציד?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>הוא לא ייחשב.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>ציד חדש</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>להיות רוח</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>לילה שקט</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>לילה סוער</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>שעת הרוחות</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>כך מוצאים רוח טובה: שואלים דמות אם דמות אחרת היא השד.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>&quot;לא&quot; של רוח טובה הוא אמת. כל &quot;כן&quot; צריך לבדוק!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>שתי דמויות מספרות את אותם השקרים.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>רק השד משקר.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>הוא יכול להפוך &quot;לא&quot; ל&quot;כן&quot;.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>הוא משקר בשם שתי דמויות.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>שאלה אחת</numerusform>
            <numerusform>%n שאלות</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>השד נצמד לסיפור שקרי אחד.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>הוא יכול להוסיף נקישה פעם אחת.</numerusform>
            <numerusform>הוא יכול להוסיף נקישה %n פעמים.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>הוא יכול לגרד כדי לבלבל פעם אחת.</numerusform>
            <numerusform>הוא יכול לגרד כדי לבלבל %n פעמים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>פעם ב־{count} תשובות רוח טובה טועה בנקישה, ומגרדת.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>עוד לא שיחקת</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>ניצחונות: {wins} מתוך {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>שיא: שאלה אחת</numerusform>
            <numerusform>שיא: %n שאלות</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>הציד הבא: &quot;{house}&quot;</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>הנר כבה</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>נשארה שאלה אחת</numerusform>
            <numerusform>נשארו %n שאלות</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>נגמרו השאלות.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>החדר</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>השנה</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>נכון!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>לא {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>השד הרע</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>לרוחות בלבד</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>חמש השנים, מהמוקדמת למאוחרת</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>כשיש כמה ציידים, שואלים לפי התור ומסכימים על תשובה אחת.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>הצייד מנחש את השד, את החדר ואת השנה, פעם אחת בלבד. אם הזמן נגמר קודם, השד מנצח.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>הסוד</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>הצייד</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>לוקחים חמישה מטבעות משנים שונות. הצייד רושם את השנים ומסתובב.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>הרוחות מסכימות בשקט על שנה, ומניחות מטבע על כל דמות, כשהשנה כלפי מטה.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>כל רוח לוקחת מטבע, מראה אותו ומשחקת את הדמות שלו. מי שמקבלת את השנה שנבחרה היא השד הרע. אם אף אחת לא קיבלה, האחרונה מחליפה את המטבע שלה במטבע של השנה הזאת.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>השד מצביע על החדר עם הכספת. לצייד יש 20 דקות.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>בלי מחשב</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>מחוק</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>עם כוכב</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>נבחר</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>בשאלה</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>דמויות</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>חדרים</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>שנים</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>הזמן שנשאר: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>השעון עצר כשהמחשב ישן</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>הפסקה</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 דק׳</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 דק׳</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>דקה פחות</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>עוד דקה</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>לעצור את הצלצול</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>השעון עצר</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>השעון פועל</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>לכסות</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>להחזיר</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>איזו שנה פותחת את הכספת?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>הצביעו על שנה אחת. מי שמקבל אותה הוא השד.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>שנת {year} פותחת את הכספת.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>בוחרים מטבע של דמות.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>המטבע של {character} עובר אל {player}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>להפוך</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>מי בתפקיד מי?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>השנה לא יצאה לאף אחד, אז {player} בתפקיד השד.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} בתפקיד השד!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>בוחרים חדר לכספת.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>הכספת: {room}. השנה: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>אנחנו מוכנים</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>אפשר להשאיר את החדר הזה, או להצביע על אחר.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>אם תצלמו את זה, תוכלו לבדוק בזמן הציד.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>להסתיר את הסודות</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>תמיד לענות במקום: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>השד הרע הוא {character}. השנה היא {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>התשובה שלך</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>זהו זה!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>חזרה לציד</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>עכשיו אומרים בקול.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>יש לך רק ניסיון אחד.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>מי השד? בוחרים דמות.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>איפה הכספת? בוחרים חדר.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>איזו שנה פותחת אותה? בוחרים מטבע.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>שם הדמות</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>מה הדמות לובשת?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>בלי תמונה</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>תמונה מופיעה רק אם היא מתאימה לסימונים.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>עריכת בית</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>שם הבית</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>קומות</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>עוד עצות</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>להקליד משהו אחר</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>יש מקום רק ל־{most}. בטלו קודם סימון אחד.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>קומה {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>שם הקומה</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>הוספת קומה</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>למעלה</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>למטה</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>הסרת הקומה וחדריה</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>בלי שם</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>הוספת חדר</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>הסרת החדר</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>שמאלה</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>ימינה</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>שם החדר</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>לא חובה</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>אגף</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>צד</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>מה יש בו?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>אגף וצד</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>חפצים</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>לרהט בשבילי</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>כל חדר אפשר למצוא בשאלה אחת.</numerusform>
            <numerusform>כל חדר אפשר למצוא ב־%n שאלות.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>שימו כל חפץ בחצי מהחדרים.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>כוכבים: {count} מתוך {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>רשימת החדרים</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>חדר שינה
אמבטיה

מטבח
כניסה</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>חדר בכל שורה, מהקומה העליונה. שורה ריקה מתחילה קומה חדשה.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>לרהט את החדרים</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>מטבע {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>שנים חדשות בכל סיבוב</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>אילו שנים כתובות על המטבעות שלכם?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>השאירו ריק כדי לקבל שנים חדשות בכל סיבוב.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>שמש</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>ירח</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>לב</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>כתר</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>עלה</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>חתול</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>כלב</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>ארנב</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>דג זהב</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>ציפור</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>דובי</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>בובה</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>כדור</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>קוביות</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>ברווז גומי</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>רובוט</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>רכבת</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>דינוזאור</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>בלון</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>תוף</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>גיטרה</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>טלוויזיה</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>מחשב</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>טלפון</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>מקרר</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>תנור</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>מכונת כביסה</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>שואב אבק</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>אופניים</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>שעון</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>מראה</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>קמין</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>מנורה</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>עציץ</translation>
    </message>
    <message>
        <source>books</source>
        <translation>ספרים</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>ציור</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>גלובוס</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>מטרייה</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>ילקוט</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>פסנתר</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>מיטה</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>ספה</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>כיסא</translation>
    </message>
    <message>
        <source>table</source>
        <translation>שולחן</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>עוגה</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>תפוח</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>בננה</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>דלעת</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>קומקום</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>מישהו צריך לצוד.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>מישהו צריך להיות רוח.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>חמש רוחות לכל היותר. השאר צדים יחד.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>כולם כאן?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>עוד בלי שם: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>אנחנו %n</numerusform>
            <numerusform>אנחנו %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>השם של שחקן {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>בהפסקה</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>צייד</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>רוח</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>תפקיד: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>להסיר את {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>נקודה פחות: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>עוד נקודה: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>הוספת שחקן</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>כמה אתם?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>סיבוב אחד</numerusform>
            <numerusform>%n סיבובים</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>סיבובים</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>חלקו לנו</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>אנחנו מגרילים את המטבעות בעצמנו</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>אפשרויות</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>בית: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>יותר רוחות, יותר כיף.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>ילדים קטנים לא יהיו השד.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>כל אחד יכול להיות השד, גם ילדים קטנים.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>החליטו איזו תמונה שייכת למי.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>נקודה אחת</numerusform>
            <numerusform>%n נקודות</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>איך משחקים</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>הסיבוב הבא יהיה בבית &quot;{house}&quot;.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>פתיחת בית</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>שמירת הכרטיס</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>קובצי PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>לא הוגדרה מדפסת. לשמור PDF במקום?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>המדפסת לא קיבלה אותו. לשמור PDF במקום?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>הכרטיס לא הודפס</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>שמירה כ־PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>בתים</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>הקובץ לא נשמר</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>נשמר בשם &quot;{file}&quot; בתיקייה {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>פתיחת בית…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>ייצוא הבית…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>הדפסת הכרטיס…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>הסיבוב הזה: &quot;{now}&quot;. הסיבוב הבא: &quot;{later}&quot;.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>איזה כרטיס?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>הסיבוב הזה</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>הסיבוב הבא</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>נשמר בשם &quot;{file}&quot;.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>בכל החדרים יש &quot;{feature}&quot;, אז זה לא רמז.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>לכל הדמויות יש &quot;{trait}&quot;, אז זה לא רמז.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>הדמויות &quot;{one}&quot; ו&quot;{other}&quot; לבושות אותו דבר. רק השמות שונים.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>עם מעט חדרים הציד קצר. נסו בערך שמונה.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>כמעט אין הבדל בין &quot;{one}&quot; לבין &quot;{other}&quot;.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>בבית יש עד {most} חדרים.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>תנו לבית שם.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>תנו לדמות הזאת שם.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} כל שורה ריקה מתחילה קומה חדשה.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>בבית צריך לפחות שני חדרים.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>תנו לחדר הזה שם.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>תנו לקומה הזאת שם.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>לכל מטבע צריך שנה בת ארבע ספרות, כמו 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>יש שני מטבעות משנת {year}. שנו אחד.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>בטקסט &quot;{text}&quot; יש יותר מ־{most} אותיות.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>השם &quot;{name}&quot; מופיע פעמיים.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>בבית יש עד {most} קומות.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>&quot;{key}&quot; מופיע פעמיים.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>&quot;{key}&quot; חסר או ריק.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>ברשימה &quot;{key}&quot; יש יותר מ־{most} פריטים.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>התחילו כל אחד ב־[[{key}]], בסוגריים כפולים.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>&quot;{key}&quot; צריך להיות טקסט במירכאות.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>כתבו version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>כתבו חמש שנים שונות בנות ארבע ספרות.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>בבית צריך {fewest} עד {most} סעיפי [[room]], ולא {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>בבית צריך חמישה סעיפי [[character]], ולא {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>אין תמונה בשם &quot;{art}&quot;. מחקו את השורה, או בחרו מתוך: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>בבית יש עד {most} אותיות.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>בשורה יש עד {most} אותיות.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>&quot;{text}&quot; מופיע פעמיים. אולי חסרה מעליו שורת [[room]] או [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>ברשימה שליד &quot;{text}&quot; או לפניו חסר פסיק או סוגר מסיים.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>אי אפשר לקרוא את &quot;{text}&quot;. כתבו name = &quot;Attic&quot; עם מירכאות משני הצדדים.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>אחוזת הצללים</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>בקתת הדלעת</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>בית ספר אור ירח</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>רוח אחת מאחוריך</numerusform>
            <numerusform>%n רוחות מאחוריך</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>הצייד הבא</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>הצצה…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>מטבע פחות</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>עוד מטבע</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>גירוד פחות</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>עוד גירוד</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>מטבעות שנזרקו: {count} מתוך {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>גירודים שנשמעו: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>הציד</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>שלוש מחיאות כף? רוח צריכה להציץ שוב.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>בוחרים קלף כדי למחוק אותו.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>התור של {player}</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>גיליתי!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>לשאול דמות</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>בשאלה: להקליד תחילת מילה</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>אחרי Enter: לרשום נקישה או שתיים</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>בשאלה למחשב: לבחור שנה</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>לרשום מטבע או גירוד</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>להאמין לתשובה או לא להאמין</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>דקה יותר או פחות</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>להקריא את הזמן (קורא מסך)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>לעבור לקלף</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>למחוק אותו</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>לסמן בכוכב</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>עכשיו תורך לצוד. שלוש שנים כבר מחוקות.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>נשאל את גְּוֶן: האם הכספת למעלה?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>אבל האם זה נכון?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>נשאל את אֶלְמֶר את אותה השאלה.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>אז אחד מהם משקר!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>נשאל את אַרְט: האם השד הוא קוֹרָה?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>אם קוֹרָה הייתה השד, אַרְט היה טוב ועונה &quot;כן&quot;. אפשר לסמוך על קוֹרָה!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>נשאל את אֶלְמֶר: האם אתה השד?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>אז אֶלְמֶר הוא השד.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>נאמין למטבע.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>יש רק שד אחד. אז גְּוֶן טובה, והיא אומרת אמת.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>נאמין לתשובה שלה.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>עכשיו נמצא את החדר.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>נשאל את קוֹרָה על החתול, ואז על אגף. נאמין לכל תשובה.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>מצאת את החדר!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>נשאל את קוֹרָה על שנה, ונאמין לה.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>הגיע הזמן לומר את כל השלושה. יש לך רק ניסיון אחד.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>נלחץ על &quot;גיליתי!&quot;</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>נשמור את השאלה הזאת לאחר כך.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>אַרְט</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>קוֹרָה</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>אֶלְמֶר</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>גְּוֶן</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>אִיוָן</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>לבחור קלף או להקליד</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>השאלה שלך</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>מילים</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>לשאול</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>בוחרים קלף או מילה.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>לשאול את {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>זה לא מסתדר עם: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>האמנת לתשובה.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>פנקס</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>שינוי התשובה</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>את מי שואלים?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>את מי שאלת?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>בסוף רואים כל שקר.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>שינוי תשובה {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>הפנקס מלא. קודם צריך להסיר תשובה.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>לא להאמין</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>למחוק את מה שהתשובה פוסלת</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>אחר כך נזרק מטבע</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>אחר כך היה גירוד</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>הסרת התשובה</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>להאמין למטבע</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>להאמין</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>מטבע</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>גירוד</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, ואז מטבע: שקר.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, ואז גירוד: לא נחשב.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>התשובה הייתה {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  המטבע שאחרי תשובה {one} מראה שגם תשובה {other} לא נכונה.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  לא ייתכן שגם תשובה {one} וגם תשובה {other} נכונות.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>האמנת לתשובה {number}. לא ייתכן ששתיהן נכונות: קודם צריך להפסיק להאמין לה.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>ככה לא יישאר אף קלף. כדאי לבדוק מה מחקת.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>הצצה לרוחות</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>לתת לרוחות להציץ</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>יוסתר בעוד שנייה.</numerusform>
            <numerusform>יוסתר בעוד %n שניות.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>למעלה</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>למטה</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>אגף מערבי</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>אגף מזרחי</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>קדמי</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>אחורי</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>קומה עליונה</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>קומה אמצעית</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>קומת קרקע</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, האם יש חתול בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, האם יש כלב בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, האם יש ארנב בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, האם יש דג זהב בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, האם יש ציפור בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, האם יש דובי בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, האם יש בובה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, האם יש כדור בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, האם יש קוביות בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, האם יש ברווז גומי בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, האם יש רובוט בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, האם יש רכבת בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, האם יש דינוזאור בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, האם יש בלון בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, האם יש תוף בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, האם יש גיטרה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, האם יש טלוויזיה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, האם יש מחשב בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, האם יש טלפון בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, האם יש מקרר בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, האם יש תנור בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, האם יש מכונת כביסה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, האם יש שואב אבק בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, האם יש אופניים בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, האם יש שעון בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, האם יש מראה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, האם יש קמין בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, האם יש מנורה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, האם יש עציץ בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, האם יש ספרים בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, האם יש ציור בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, האם יש גלובוס בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, האם יש מטרייה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, האם יש ילקוט בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, האם יש פסנתר בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, האם יש מיטה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, האם יש ספה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, האם יש כיסא בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, האם יש שולחן בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, האם יש עוגה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, האם יש תפוח בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, האם יש בננה בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, האם יש דלעת בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, האם יש קומקום בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, האם הכספת בחדר השינה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, האם הכספת בחדר התינוק?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, האם הכספת בספרייה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, האם הכספת בסטודיו?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, האם הכספת בחדר האורחים?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, האם הכספת במטבח?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, האם הכספת בנגרייה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, האם הכספת באולם הנשפים?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, האם הכספת בחדר המשחקים?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, האם הכספת באמבטיה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, האם הכספת בגינה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, האם הכספת במעבדה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, האם הכספת בחדר המוזיקה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, האם הכספת בכיתה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, האם הכספת במשרד?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, האם הכספת בשירותים?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, האם הכספת במסדרון?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, האם הכספת באולם הספורט?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, האם הכספת בקפיטריה?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, האם הכספת בחצר?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, האם הכספת למעלה?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, האם הכספת למטה?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, האם הכספת בקומה העליונה?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, האם הכספת בקומה האמצעית?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, האם הכספת בקומת הקרקע?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, האם הכספת באגף המערבי?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, האם הכספת באגף המזרחי?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, האם הכספת בצד הקדמי של הבית?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, האם הכספת בצד האחורי של הבית?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, האם לשד יש כובע?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, האם לשד יש פפיון?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, האם לשד יש פרח?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, האם לשד יש משקפיים?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, האם הכספת בחלק של הבית שנקרא &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, האם הכספת בקומה שנקראת &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, האם יש &quot;{word}&quot; בחדר עם הכספת?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, האם התיאור &quot;{word}&quot; מתאים לשד?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>אל {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>שאלה אל {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, האם הדמות שלך היא השד?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, האם השד הוא {other}?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, האם השד הוא אחד משניכם, הדמות שלך או {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, האם השד הוא אחד מאלה: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, האם הכספת באחד החדרים האלה: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, האם הכספת בחדר הזה: {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, האם השנה היא {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, האם השנה היא {year} או לפני כן?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, האם השנה היא {year} או אחרי כן?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, האם השנה היא אחת מאלה: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>חדר שינה</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>חדר תינוק</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ספרייה</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>סטודיו</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>חדר אורחים</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>מטבח</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>נגרייה</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>אולם נשפים</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>עליית גג</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>מרתף</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>אמבטיה</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>חדר אוכל</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>כניסה</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>גינה</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>חניה</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>חדר עבודה</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>חדר הורים</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>חדר ילדים</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>חדר משחקים</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>סלון</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>חדר כביסה</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>שירותים</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>מחסן</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>מרפסת</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>כיתה</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>חדר מוזיקה</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>מעבדה</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>אולם ספורט</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>קפיטריה</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>מסדרון</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>חצר</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>חדר כלשהו</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>משרד</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>לוותר על הסיבוב הזה?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>אף אחד לא יקבל נקודה.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>לחלק מחדש</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>לסיים את הערב?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>לטקס ההכתרה</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>ערב חדש?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>להמשיך את הערב שנשמר ב״רק שעון״?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>כל הנקודות יימחקו, וגם סיבוב שלא נגמר. השמות יישארו.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>הוא יחליף את הערב הזה ואת הנקודות שלו.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>הסבר על המשחק</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>אנחנו כבר יודעים</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>אף אחד לא מציץ</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>להפעיל את השעון</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>רוחות, מחאו כף שלוש פעמים.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>להציג שוב את התפקידים</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>לגלות את האמת</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>סיום הערב</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>הפרסים</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>ערב חדש</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>רוחות, שבו בלי לזוז. באפס, מחאו כף שלוש פעמים.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>קראו לדמות שלך? עונים אמת בנקישות.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>שמעת שקר? זורקים את המטבע, פעם אחת.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>טעית בנקישה? מגרדים.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>מותר לך לשקר, ולנקוש במקום כל דמות.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>מגרדים כדי לתקן טעות. כדי לבלבל: עד שלוש פעמים.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>המטבע נשאר אצלך.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>תמיד נוקשים במקום דמויות בלי שחקן.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>הרוחות הטובות</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>הצגת מסך הציידים</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>החלפת מסכים</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>מסך הציידים</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>סובבו את המחשב כך שהציידים לא יראו.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>המסכים השתנו, ולכן הסודות כוסו.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>הטלוויזיה הייתה עלולה להראות את הסודות, ולכן הם כוסו.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>חלק מהחלון הזה בטלוויזיה. העבירו אותו למחשב.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>הציידים יראו את הסוד</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>אם היא בשניהם, העבירו את המסכים למצב &quot;הרחב&quot;.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>אם היא רק בטלוויזיה, בחרו &quot;החלפת מסכים&quot;.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse מוצא רק מסך אחד.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>ההודעה הזאת מופיעה בטלוויזיה?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>לא, רק במחשב</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>כן, בטלוויזיה</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>עם טלוויזיה</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>קודם אוזניות</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>קורא מסך יקריא את הסודות בקול.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>הציידים לא שומעים</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>אין לנו קורא מסך</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>רוחות, עוד דבר אחד</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>הסמן מגלה מה בחרתם. הזיזו אותו לפני שהציידים מסתכלים.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>לחצו כאן</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>לוחצים על הכפתור, או על חץ ואז Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>הבית שלנו</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>לזרוק אותו?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>עוד לא סיימתם את &quot;{house}&quot;.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>לזרוק</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>האחוזה שלנו</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>הבית &quot;{house}&quot; לא השתנה. עכשיו משחקים בעותק שלו, &quot;{copy}&quot;.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>להסיר את הבית הזה?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>הבית &quot;{house}&quot; ייעלם לתמיד, אלא אם ייצאתם אותו.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>הבית לא הוסר</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>עריכה</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>בית חדש…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>החדרים שלכם</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>השנים שלכם</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>לשחק כאן</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>לשחק כאן בסיבוב הבא</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>מעותק של &quot;{house}&quot;</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>מרשימת חדרים</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>מקובץ…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>הסרה…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>במשחק</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>בסיבוב הבא</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>חדר אחד</numerusform>
            <numerusform>%n חדרים</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>להשמיע: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>נקישה אחת</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>לא</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>שתי נקישות</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>כן</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>מטבע נזרק</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>שקר!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>לשאול שוב</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>לעצום עיניים!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>שלוש מחיאות</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>בתים וכרטיסים</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>לצוד לבד</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>הסיבוב שלכם מחכה.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>נסביר תוך כדי משחק.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>רק שעון</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>המחשב משחק את הרוחות.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>השעון, וזהו.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>הכרטיס והמטבעות שלכם. אנחנו מנחים.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>דרכים לשחק</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>לשחק יחד</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>עם הכרטיס האמיתי</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>הקלידו דקות, למשל 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>&quot;{text}&quot; אינו זמן. נסו 20 או 1:30 או 20m או 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>בחרו בין שנייה אחת ל־{most} דקות.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>זמן לציד</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>לאפס את השעון?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>הזמן שנשאר יימחק.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>איפוס</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>כל הנקודות יחזרו לאפס.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>קביעת הזמן</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>מי ניצח?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>סגירת הפנקס</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>הציידים {hunters} : {spirit} השד</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} בתפקיד השד הרע.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>לקבוע ולאפס</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>נסו 20 או 1:30 או 20m או 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>הציידים</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>מי היה השד הרע?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>כובע</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>פפיון</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>פרח</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>משקפיים</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>רוח טובה</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>שד רע</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>אף אחד לא שיחק את {name}, ולכן השד נקש.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name}: רוח טובה.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>השד הוא {name}!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} בתפקיד {name}, רוח טובה.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} בתפקיד {name}, השד הרע!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>אמת</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>שקר</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>בוטל</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>רק הרוחות יודעות אם זה היה נכון.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>השד אמר אמת.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>זה היה נכון.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>היה גירוד, אז זה לא נחשב.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>רוח טובה טעתה בנקישה, וגירדה.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>השד גירד כדי לבלבל.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>השד הוסיף נקישה: &quot;לא&quot; הפך ל&quot;כן&quot;.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>השד שיקר.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>מטבע תפס את השקר הזה.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>זה לא היה נכון. מי נקש?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>לא נמצאו תשובות שקריות.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>הסיפור השקרי של השד: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>הוא הוסיף נקישה פעם אחת.</numerusform>
            <numerusform>הוא הוסיף נקישה %n פעמים.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>שקר אחד חמק מהמטבעות.</numerusform>
            <numerusform>%n שקרים חמקו מהמטבעות.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>אף שקר לא חמק מהמטבעות.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>תשובה שקרית אחת</numerusform>
            <numerusform>%n תשובות שקריות</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>פספסת את הרמז הזה: &quot;{question}&quot; {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>ניחשת מוקדם מדי. כדאי לשאול עוד!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>התשובה הזאת הטעתה אותך: &quot;{question}&quot; {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>הסרת המסכות</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>להציג</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>לדלג לסוף</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>מורידים מסכות!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>האמת</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>מי היה מי?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>הכספת נפתחת!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>בווו!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>התור הבא לצוד: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>הנקודות אחרי סיבוב אחד</numerusform>
            <numerusform>הנקודות אחרי %n סיבובים</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>השד הרע הוא {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>השנה היא {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>הכתר הולך ל{player}!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} חולקים את הכתר!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>ציידים, מותר להסתכל שוב.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>שקט! משהו מתגנב מאחוריכם.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>אולי אחת הרוחות שכחה משהו?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>ציידים, לעצום עיניים!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>ציידים, אל תסתובבו!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>סיבוב {round} מתוך {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, הפעם התפקיד שלך הוא לצוד. אל הכיסא!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, תורך לצוד. הכיסא מחכה!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, אתם הציידים. אל הכיסאות!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, תורכם לצוד. הכיסאות מחכים!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>רשמו את השנים של חמשת המטבעות, שכולם יראו.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>רוח, זה הזמן לקחת מטבע.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>רוחות, קחו את המטבעות.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>השלט אצל {player}.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>כולם נשארים לשבת. אף מילה!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>הבית מתעורר. אף מילה!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>עוד מעט חצות. אף מילה!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>צייד, לא להסתובב!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>צייד, לעצום עיניים!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>צייד, מותר להסתכל שוב.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>הרוחות מוכנות.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>הציד מתחיל!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>הנר דולק!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>הרוחות מקשיבות!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>צייד, מי השד, מה החדר ומה השנה?</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>ציידים, קודם תסכימו. אחר כך אמרו מי השד, מה החדר ומה השנה.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>יש רק ניחוש אחד.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>שד רע, זה הזמן לקום ולהתגנב אל מאחורי הצייד.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>שד רע, זה הזמן לקום ולהתגנב אל מאחורי הציידים.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>ואז לצעוק &quot;בווו!&quot;</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>ששש!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>הנר מהבהב.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>קרש ברצפה חורק.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>כל השלושה נכונים? מפילים את המטבע. אם לא, צועקים &quot;בווו!&quot;</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>העיניים עצומות עד שלוש מחיאות כף.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>הבית מגלה את סודו.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>מורידים את המסכות.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>הציד הכי מהיר!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>השקרים הכי טובים!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>הנקישות שהכי עזרו!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>על פתיחת הכספת!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>על ציד אמיץ!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>על הפחדה מצמררת!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>הערב נגמר. הגיע זמן הפרסים!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>כל הכבוד, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>מקום הכספת: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>חצי מהזמן עבר!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>נשארו פחות מחמש דקות!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>נשארה פחות מדקה!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>הזמן כמעט נגמר!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>נגמר הזמן!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>מי היה מי?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>הצייד והרוחות הטובות ניצחו.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>ועכשיו, האמת.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>הציידים והרוחות הטובות ניצחו.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>מצאת את כל השלושה. ניצחת!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>השד הרע ניצח לבדו.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>חמש דמויות משוטטות בבית הזה. אחת מהן היא השד הרע.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>מי השד? איפה הכספת? איזו שנה פותחת אותה? הצייד צריך לגלות.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>הרוחות יושבות מאחורי הצייד, ולא מדברות אף פעם.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>כל רוח משחקת דמות אחת, וצריכה מטבע.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>בוחרים דמות ושואלים שאלת כן או לא.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>&quot;{character}, האם הכספת למעלה?&quot;</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>&quot;{character}, האם הדמות שלך היא השד?&quot;</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>נקישה אחת אומרת &quot;לא&quot;.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>שתי נקישות אומרות &quot;כן&quot;.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>רוחות טובות אומרות אמת. הן מנצחות יחד עם הצייד.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>השד הרע משקר, ומנצח לבדו.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>רוח ששכחה את הסוד מוחאת כף שלוש פעמים, כדי להציץ.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>מטבע שנזרק אומר: זה היה שקר!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>קול של גירוד אומר: לשאול שוב.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>כל השלושה נכונים? השד מפיל את המטבע שלו.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>אם לא, הוא צועק &quot;בווו!&quot;</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>מי השד? איפה הכספת? איזו שנה פותחת אותה? הציידים צריכים לגלות.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>הצייד שואל שאלות כן או לא, ובכל פעם פונה לדמות אחת בשמה.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>הציידים שואלים בתורות שאלות כן או לא, ובכל פעם פונים לדמות אחת בשמה.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>הרוח משחקת בסתר דמות אחת: השד הרע.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>השחקן השני הוא רוח. היא יושבת מאחור, יודעת את הסוד ולא מדברת.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>כל רוח משחקת בסתר דמות אחת. רוח אחת היא השד. השאר טובות.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>כל השאר רוחות. הן יושבות מאחור, יודעות את הסוד ולא מדברות.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>ברוכים הבאים לבית הרוחות! באחד החדרים יש כספת, ואחת מחמש שנים פותחת אותה.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>לצייד יש ניחוש אחד לכל השלושה, לפני שהזמן נגמר.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>הציידים צריכים להסכים על ניחוש אחד לכל השלושה, לפני שהזמן נגמר.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>רוח טובה נוקשת רק כששואלים את הדמות שלה, ותמיד אומרת אמת.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>לשד הרע מותר לשקר. מותר לו אפילו לנקוש כששואלים דמות אחרת!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>יש דמויות בלי שחקן. השד נוקש במקומן, ומותר לו לשקר.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>מטבע שנזרק אומר: זה היה שקר! כל רוח טובה יכולה לזרוק אחד, פעם בסיבוב.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>גירוד אומר: זו הייתה טעות, לשאול שוב.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>לשד מותר לזייף גירוד, שלוש פעמים בסיבוב.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>לשד מותר לגרד כדי לתקן טעות של רוח טובה. מותר לו גם לזייף שלושה גירודים.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>אם כל השלושה נכונים, השד מפיל את המטבע שלו, וכל השאר מנצחים יחד!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>אם משהו לא נכון, או שהזמן נגמר, השד צועק &quot;בווו!&quot; ומנצח לבדו.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>תצטרכו את הכרטיס המודפס של המשחק, חמישה מטבעות משנים שונות, עט ונייר.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>רוחות, בחרו שנה והגרילו את המטבעות. השד מראה איפה הכספת.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>רוחות, הצביעו על מטבע אחד. השנה שלו פותחת את הכספת.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>ערבבו את המטבעות. הניחו אחד על כל דמות, כשהשנה כלפי מטה.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>כל רוח לוקחת מטבע ומשחקת את הדמות שלו. מי שקיבלה את שנת הכספת היא השד הרע.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>אם אף רוח לא קיבלה אותו, הרוח האחרונה מחזירה את המטבע שלה, ולוקחת אותו ואת הדמות שלו.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>שד, זה הזמן להצביע על החדר עם הכספת. אחר כך פנו את השולחן ושמרו את המטבעות שלכם.</translation>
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
        <translation>{list}, {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>שחקן אחד</numerusform>
            <numerusform>%n שחקנים</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>שחקן {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} ו{item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>השד הרע הוא {character}, החדר הוא &quot;{room}&quot;, והשנה היא {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, תפסתי אותך, שד רע! החדר הוא &quot;{room}&quot;, והשנה היא {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>בלי שחקן</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>המהדורה הזאת מוסיפה את הפנקס, את הסרת המסכות ואת הרוחות של המחשב.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>למדוד</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>כוכבים: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>תחפושות</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>כוכבים: {stars} מתוך {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>להאיר את החדר הזה: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>לפתור {count} חידות מתוך &quot;עוד חידות&quot;.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>לפתור את דלת היום ב־{count} ימים שונים.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>ניצחון עם יתרון שווה חצי כוכב.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>מרפסת</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>מטבח</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>אולם המראות</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ספרייה</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>חדר אוכל</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>חדר משחקים</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>עליית גג</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>מגדל</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>דלת היום</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>עוד חידות</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>מהמשחקים שלך</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>קל</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>מאתגר</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>קשה</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>קשה מאוד</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>הכי קשה</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>אי אפשר לקרוא את החידות. צריך להתקין את Ghosthouse מחדש.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>הארת את כל הבית!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>שנשחק?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>האור נדלק! זכית בגביע ובתחפושת.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>זכית בתחפושת חדשה!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>רוצה יתרון?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>שלום! אני עוד קטנטן. קדימה, נשחק!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>אוו, סוכריות! נעשה תחרות.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>בווו! הבהלתי אותך?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>הבטן שלי מקרקרת. זמן לסוכריות!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>ערב טוב. חיכיתי לך.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>כדאי לעקוב אחרי הרוחות. אני תמיד עוקב.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>טוב שבאת למגדל שלי! מעטים מטפסים עד כאן.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>אם לא אצליח לנצח, המגדל שלך.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>היי, רציתי את הסוכרייה הזאת!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>אמאל׳ה! רוח בדרך שלי!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>או, זה היה ערמומי.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>היה כיף! נשחק שוב?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>משחק טוב! היו לי מאה שנה להתאמן.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>לא לוותר. כיף לי לשחק איתך!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>ניצחת אותי! שיחקת יפה.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>אוי לא, לא עמדתי בקצב שלך!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>איזה משחק! זה מגיע לך.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>אי אפשר לנצח אותך. המגדל שלך!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>נלך לפי החץ הירוק.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>עכשיו הבחירה שלך! הנורה נותנת רמז.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>ניכנס ונלמד את המשחק!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>נחפש את הדרך הכי מהירה לסוכריות שלך.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>מעבר לקצה יש קיצור דרך.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>נשים רוח בדרך של היריב.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>אי אפשר לאכול סוכרייה שיש עליה רוח.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>נחשוב איזו סוכרייה לאכול קודם.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>הצעד שלך קובע איזו רוח תזוז.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>מלכת הליל חזקה מאוד. מספיק תיקו!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>הפסקה</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>להתחיל</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>להמשיך</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>סיימתי</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>לבטל</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>לבצע שוב</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>שמירת עותק</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>כל הקבצים</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>להסיר</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>עוד</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>לשחזר</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>לעצור או להמשיך</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>הלאה</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>מי משחק?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>להחזיר את {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>שחקנים</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>לשחק שוב</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>הצגת התשובה</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>ללמוד בשתי דקות</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>החלפת שחקנים</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>לנסות שוב</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>לשחק</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>שמירת עותק…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>להתחיל מחדש</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>בית הרוחות</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>בלי תחפושת</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>מכשפה</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>שף</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>קוסם</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>מומיה</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>ערפד</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>ליצן</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>עטלף</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>כתר</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>שלד</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>נרות</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>משחק של The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>שני משחקי רוחות קטנים למשפחה</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>רוח;רוחות;לוח;מסיבה;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>המשחק The Closest Ghost הוא משחק לוח לשניים, או לאחד נגד המחשב.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>המשחק Boo Who? הוא משחק חברה של נקישות ושקרים, ו־Ghosthouse מנחה אותו.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>שתי המהדורות אינן רשמיות. Ghosthouse לא מתחבר לרשת.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>התוכנה Ghosthouse תותקן עבורך, ותתווסף לתפריט ההתחלה.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>התוכנה Ghosthouse עדיין פועלת. סגרו אותה ונסו שוב.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>התוכנה Ghosthouse תוסר. המשחקים השמורים וההגדרות יישארו.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>אישור</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>הקובץ &quot;{name}&quot; כבר קיים.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>להחליף את הקובץ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>להחליף</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>טבלת הפתיחות של המחשב פגומה, ולכן הוא משחק לאט יותר ופחות טוב. צריך להתקין את Ghosthouse מחדש.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>משהו השתבש, אבל המשחק שלך עדיין כאן. הפרטים בקובץ {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>חבטה בלילה</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>ברשימה יש מקום ל־{limit} אנשים לכל היותר.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>שינוי שמות ותמונות</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>יותר מדי אנשים</translation>
    </message>
    <message>
        <source>People</source>
        <translation>אנשים</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>גיל צעיר</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>מקריאים בקול בכל תור. מציעים יתרון. אחרים משחקים את השד.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>אורח</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>כולם</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>הוספת שם</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>הוספה</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>הערך &quot;{value}&quot; לא מתאים כאן. בחרו מתוך: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>הקובץ מגרסה חדשה יותר של Ghosthouse (פורמט {found}; הגרסה הזאת קוראת עד {known}). עדכנו את התוכנה.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>שורה {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>זה טקסט עשיר (RTF). שמרו אותו כטקסט רגיל. ב־TextEdit: עיצוב, הפוך למלל רגיל. ב־Word או ב־WordPad: שמירה בשם.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>אי אפשר לפתוח את &quot;{name}&quot;, והוא נשאר כמו שהיה. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>הסוף שלו חסר.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>הקובץ &quot;{name}&quot; נפגם, ונשמר בשם &quot;{kept}&quot;. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>הקובץ &quot;{name}&quot; שוב נפתח. מה שנשמר בינתיים נמצא בשם {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>הוא גדול מ־{size} מגה־בייט.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>זה לא קובץ טקסט רגיל.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>הקובץ &quot;{name}&quot; נקרא בקידוד הישן {encoding}. אם האותיות משובשות, שמרו אותו בקידוד UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>הקידוד שלו לא מוכר, או שזה לא טקסט. שמרו אותו בקידוד UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>אין קובץ או תיקייה בשם הזה.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>זו תיקייה, לא קובץ.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>הקובץ או התיקייה שלו מוגנים.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>הדיסק מלא. פנו קצת מקום.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>המערכת אומרת: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>התוכן שלו אינו מה ש־Ghosthouse כתב.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse לא מצליח לשמור כרגע, אבל ממשיך לנסות. אפשר להמשיך לשחק. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>ערך אחד בקובץ &quot;{name}&quot; פגום ({field}). השאר נקרא.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>רמז</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>התור הראשון</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>התור הקודם</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>התור הבא</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>התור האחרון</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>לשחק מכאן</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>חזרה למשחק</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>סקירת המשחק</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>הודבק.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>רישומי משחקים</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>לא הצלחנו לשמור את &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>אי אפשר לפתוח את מה שהעתקת.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>אי אפשר להדביק</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>חוקים</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>אפשר לנסות דרך אחרת. התוצאה נשארת.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>משחק חדש…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>החלפת שחקנים…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>תור אחד</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>לסיים בתיקו…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>להיכנע…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>העתקת המשחק</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>העתקת העמדה</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>העתקת תמונה</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>הדבקת משחק או עמדה</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>לא, תודה</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>פעם ראשונה במשחק?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>הועתק. אפשר להדביק בכל מקום.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>לדלג</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>מסכימים</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>ניצחון אחד לזכות {name}. למשחק צמוד יותר:</numerusform>
            <numerusform>%n ניצחונות ברצף לזכות {name}. למשחק צמוד יותר:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>לשנות את היתרון?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>ננסה</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>לשחק כמו קודם</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>כניעה של {name} היא ניצחון של {rival}.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>להיכנע?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>להיכנע</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>אם יש הסכמה בין {left} לבין {right}, אף אחד לא מנצח.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>לסיים בתיקו?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>לאכול את הסוכרייה האחרונה?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>לאכול בכל זאת</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>עוד משחק</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>אולי רוח יכולה לחסום את היריב?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>עכשיו נחסום עם הרוח הזאת.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>אפשר לשים רוח על סוכרייה של היריב?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>עכשיו נשים את הרוח הזאת על סוכרייה של היריב.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>אפשר להוריד רוח מסוכרייה שלך?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>עכשיו נוריד את הרוח הזאת מהסוכרייה שלך.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>מה הדרך הכי מהירה לסוכריות שלך?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>אפשר להשאיר את הרוחות על הסוכריות של היריב?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>כדאי לבטל את ההליכה.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>אפשר רק לדלג.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>איפה הסוכרייה האחרונה שלך?</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>איזו רוח תהיה הכי קרובה אחרי ההליכה?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>איפה רוח לא תפריע לך?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>ננסה את המשבצת הזאת.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>עכשיו נזיז את הרוח הזאת.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>אפשר למצוא מהלך מנצח?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>אפשר למצוא מהלך טוב יותר?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>הליכה טובה! ננסה מהלך אחר לרוח.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>לא שם. ננסה משבצת אחרת.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>ניחוש ראשון. עוד בודקים…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>נשלח את הרוח מ־{start} אל {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>נשים את הרוח על {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>נלך אל {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>ללמוד</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>ללמוד את Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins} – {right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>מרוץ אל הסוכריות.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>משחקים</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>מגלים מי השד הרע.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>לבחור משבצת לפי שמה</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>מקשי החצים</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>לנוע על הלוח</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>לבחור את המשבצת המסומנת</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>לבטל את ההליכה</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>לשחק נגד {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>משחקים אחרונים…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>ללמוד את The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>על Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>הגדרות…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>יציאה</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>הגדלת הטקסט</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>הקטנת הטקסט</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>גודל טקסט רגיל</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;קובץ</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>פתיחה…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>גיבוי…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>שחזור…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;משחק</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;תצוגה</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>הפעלה או השתקה של הצליל</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;עזרה</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>קיצורי מקלדת</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>מזעור</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>משחקים ובתים</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>פתיחת משחק או בית</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>מהלכים</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}: רוח הונחה על {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} במלכודת על {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}: הליכה מ־{start} אל {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>אף רוח לא זזה.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>הרוח עוברת מ־{start} אל {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>להשמיע שוב</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>מי מתחיל</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>הגרלה</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>סיבוב המגרש השמאלי</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>סיבוב המגרש הימני</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>סיבוב אקראי</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>חוקים מיוחדים</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>משחק חדש</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>המשחק שלא סיימת נשאר ב&quot;משחקים אחרונים&quot;.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>משחק רגיל</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>אורך התחרות</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>לשמור על התוצאה, {right} – {left}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>יתרון ל{name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>יתרון וחוקים</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>המגרשים מסובבים</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>מחשב: {name} (קל)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>מחשב: {name} (בינוני)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>מחשב: {name} (קשה)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>מחשב: {name} (הכי קשה)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>שם: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>מי משחק: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>המשחק והתוצאה נשארים.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>תחרות בלי סוף</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>עד {wins} ניצחונות</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>ספירת צעדים לפי החצים</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>רוחות באלכסון</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>לא חולקים משבצת</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>בלי יתרון</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>ל{name} יש סוכרייה אחת פחות לאכול</numerusform>
            <numerusform>ל{name} יש %n סוכריות פחות לאכול</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>&quot;{text}&quot; אינו מהלך. מהלך נכתב כמו b2b3, @c2, b2b3/a3a2, במשבצות a1 עד f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>&quot;{text}&quot; אינו עמדה. עמדה נכתבת כמו {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>צריך שלוש רוחות, או שתיים לפני שמניחים את השלישית.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>רוח לא יכולה לחלוק משבצת.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>שחקן לא יכול לעמוד על סוכרייה שלא נאכלה.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>רק מגרש אחד יכול להיות ריק.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>&quot;{word}&quot; אינו חוק. החוקים הם: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>למפתח &quot;boards&quot; יש שני ערכים שונים.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>חתול</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>מכשפה</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>ניצוץ</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>מפלצון</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>פנטום</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>מלכת הליל</translation>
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
        <translation>שועל</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>פיראט</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ינשוף</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>אסטרונאוט</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>דרקון</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>מלכה</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>רובוט</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>אביר</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>פנדה</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>גיבור־על</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>צפרדע</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>קוסם</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>חד־קרן</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>מגלה ארצות</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ארנב</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>דלעת</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>הלכת אל הסוכריות שלך.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>מצאת את המהלך המנצח היחיד!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>מצאת את המהלך הבטוח היחיד!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>חסמת בחוכמה!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>מצאת מהלך מנצח!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>מצאת מהלך טוב!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>כל הכבוד, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>כנראה אין מהלך טוב מזה.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>זה שומר על הניצחון.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>זה מציל את המשחק.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>כן, מצאת מהלך טוב יותר!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>ניצחונות</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>לנצח את {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>לצוד לבד, רמה {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>לנצח בערב משחקים</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>עוד לא זכית</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>זכית!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>זכיות: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>של מי כל זה?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>להעביר</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>משפחה</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>כוכבים: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>להעביר למישהו</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>לצוד את השד</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>להתחיל מחדש?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>כל הכוכבים והניצחונות של {name} יימחקו. המשחקים השמורים יישארו.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>המחשב נעצר. המשחק שלך שמור.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>מחפשים רמז…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>מבט לאחור: תור {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>מבט לאחור: ההתחלה</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>ניצחון ל{name}!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>אי אפשר להמשיך במשחק</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>המשחק של {name} נעצר</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>הפסקה. התור עובר ל{name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} באמצע מחשבה…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>העמדה הזאת חוזרת שוב ושוב. לסיים בתיקו?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>הרוח הקרובה הייתה לכודה, ולכן אף רוח לא זזה.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>תיקו</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, תורך להניח את הרוח השלישית</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>בוחרים משבצת זוהרת. אחר כך התור עובר ל{rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, תורך ללכת למשבצת זוהרת</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, אין לך לאן ללכת</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>גם הרוח הקרובה לכודה. צריך לדלג.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, איזו רוח תעבור לשם?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>אותו מרחק! בוחרים רוח זוהרת.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, אין לך לאן ללכת: רק מזיזים רוח</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, תורך להזיז את הרוח הקרובה</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>היא במרחק צעד אחד. שולחים אותה למשבצת זוהרת.</numerusform>
            <numerusform>היא במרחק %n צעדים. שולחים אותה למשבצת זוהרת.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>אותו מרחק: צעד אחד. שולחים אחת למשבצת זוהרת.</numerusform>
            <numerusform>אותו מרחק: %n צעדים. שולחים אחת למשבצת זוהרת.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>לכל אחד מכם נשארה סוכרייה אחת!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>נשארה לך סוכרייה אחת!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>זהירות: ל{rival} נשארה סוכרייה אחת.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>כדי לנצח, צריך לרוקן את המגרש שלך מסוכריות.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>הסכמתם להתחלק בסוכריות.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>הגביע הולך ל{name}!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>המשחק הזה הכריע את התחרות.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>המשחק נגמר בכניעה של {name}.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>לא נשארו סוכריות במגרש.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>אכילת הסוכרייה האחרונה של היריב תיתן את הניצחון ל{name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>חידות</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>לחידה הבאה</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>לפתוח על הלוח</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>חידה {number}, נפתרה עם כוכב</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>חידה {number}, נפתרה</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>חידה {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>נפתרו: {solved} מתוך {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>לנסות מהלך אחר</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>לא בדיוק</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>לנצח בתור אחד</numerusform>
            <numerusform>לנצח ב־%n תורות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>כן! עוד תור אחד</numerusform>
            <numerusform>כן! עוד %n תורות</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>פתרת!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>זה טוב יותר מהמהלך שעשית במשחק.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>בלי רמזים ובלי טעויות: קיבלת כוכב!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>קיבלת סוכרייה. בשביל כוכב: בלי רמזים ובלי טעויות.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>צריך לאכול את כל הסוכריות שבעיגולים.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>זה מאחד המשחקים שלך.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>צריך למצוא מהלך מנצח</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>צריך למצוא מהלך שלא מפסיד</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>יש דרך מהירה יותר לנצח.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>זה מאפשר ל{rival} להשיג תיקו.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>זה מאפשר ל{rival} לנצח.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>משחקים אחרונים</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>חיפוש לפי שם או תאריך</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>משחקים שהוסרו</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>לפתוח</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>המשחק הוסר.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>המשחק חזר.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>משחק אחד</numerusform>
            <numerusform>%n משחקים</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>המשחקים הקודמים שלך יישמרו כאן.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>לא נמצא משחק מתאים.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>משחק בדרך אחרת</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>תור אחד</numerusform>
            <numerusform>%n תורות</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} נגד {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>לא נגמר</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>תיקו</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>אין בו מהלכים.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>במשחק יש יותר מ־{limit} מהלכים.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>שורה {line}, מהלך {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>&quot;{key}&quot; אינו כותרת. הכותרות הן: {known}. הערה מתחילה בסימן #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>&quot;{key}&quot; קיבל ערך אחר בשורה {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>העמדה מסתיימת באות {letter}, אבל לפי שורה {line} השחקן האחר מתחיל.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>&quot;{value}&quot; אינו תוצאה כמו 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>כאן מתחילה הערה, אבל אין &quot;{bracket}&quot; שסוגר אותה.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>&quot;{name}&quot; הוא יותר משם. כתבו כותרות ומהלכים בשורות נפרדות, או את כל השם במירכאות כפולות.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>בשם יש יותר מ־{limit} אותיות.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>אין בו טקסט.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>זה טקסט אחר. קודם צריך להעתיק משחק.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>המשחק הגיע לגבול של {limit} מהלכים.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>המשחק כבר נגמר.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>במשחק הזה השחקנים לא יכולים לחלוק משבצת.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>כבר יש שם רוח.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>רוח לא יכולה לעלות על שחקן.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>אם אפשר ללכת, חייבים ללכת.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>רוח חוסמת את המשבצת הזאת.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>רחוק מדי. הולכים משבצת אחת, לפי חץ.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>אין חץ לכיוון הזה.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>אין רוח על {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>זו לא הרוח הכי קרובה.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>הרוח הזאת לכודה.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>ההליכה הזאת מסיימת את המשחק, ולכן אף רוח לא זזה.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>רוחות זזות משבצת אחת, ואף פעם לא מעבר לקצה.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>רוחות זזות משבצת אחת למעלה, למטה, שמאלה או ימינה, ואף פעם לא מעבר לקצה.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>קודם מניחים את הרוח השלישית, למשל @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>כל שלוש הרוחות כבר על הלוח.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>השחקן שבתור נמצא על {here}, לא על {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>גם הרוח הקרובה חייבת לזוז, למשל {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>אין לך לאן ללכת, ואפשר רק לדלג.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>רק רוח אחרת יכולה להגיע לשם. קודם בוחרים אותה.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>הרוח הקרובה לא יכולה לעבור לשם.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>זה תור קודם. אפשר לחזור, או לשחק מכאן.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>עכשיו תור המחשב.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>המשחק ארוך מדי לשיתוף. אפשר עד {limit} תורות.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>מכינים את הסרטון…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>תמונות מונפשות</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>לצפות שוב</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>לצפות</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>לשתף</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>תור {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>סקירה</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>הטעות הבאה</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>הטעות הקודמת</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>אני אנסה</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>למה?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>אחרי מהלך טוב יותר</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>מה ששיחקת</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>אחרי המהלך שלך, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>מהלך טוב יותר</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>רשימת התורות</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>הסקירה נעצרה</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>עוברים על המשחק שלך…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>לא הצלחנו לבדוק תור אחד.</numerusform>
            <numerusform>לא הצלחנו לבדוק %n תורות.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>רגע, בודקים…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>תיקו, אם אף אחד לא טועה</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>נראה שקול</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>ניצחון ל{name}, אם אף אחד לא טועה</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>כנראה {name} בהובלה</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>מצאת מהלך טוב יותר</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>כנראה טעות</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>התור הזה גרם להפסד</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>בתור הזה הניצחון התפספס</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>מכאן היריב יכול היה לנצח</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>עמודה: מי יכול לנצח. קו: תיקו. &quot;!&quot;: טעות.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>מי הוביל</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>בודקים למה…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>סוכריות שהתפזרו</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>כדי לנצח, צריך לרוקן את המגרש שלך מסוכריות. השמאלי של המכשפה, והימני של החתול. שתי רוחות מתחילות על הנקודות. מי שמשחק שני מניח את השלישית.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>את הרוח השלישית מניחים על משבצת פנויה כלשהי. מותר לסובב את המגרשים לפני המשחק.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>קודם הולכים</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>הולכים משבצת אחת לפי חץ, ואוכלים את הסוכרייה ששם. רוחות חוסמות את הדרך. אם אפשר ללכת, חייבים.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>חץ זהב מוביל אל מעבר לקצה, ונכנסים מהצד השני.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>שני המגרשים הם לוח אחד.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>ואז מזיזים את הרוח הקרובה</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>מזיזים אותה משבצת אחת, אבל לא על רוח או שחקן. אפשר לפתוח לעצמך דרך, או לחסום את היריב. סוכרייה שמתחת לרוח נשארת במקומה.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>סופרים צעדים למעלה, למטה, שמאלה וימינה. כך גם הרוחות זזות, בלי קשר לחצים, ולא מעבר לקצה. אם המרחק שווה, הבחירה שלך. אם הרוח הקרובה לכודה, אף רוח לא זזה.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>ניצחון</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>הניצחון שלך כשאין סוכריות במגרש שלך, לא משנה מי אכל אותן. גם סוכרייה מתחת לרוח נחשבת.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>בתור שבו מנצחים אף רוח לא זזה. גם שחקן לכוד מזיז רוח. אם עמדה חוזרת שלוש פעמים, אפשר לסיים בתיקו.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>על המשחק</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>חוקים אחרים יש ב&quot;משחק חדש&quot;.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>חוקים מיוחדים במשחק הזה:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>במהדורה הזאת: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>שפה</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>במחשב הזה אין גופן לשפה {language}. התקינו גופן, כמו Noto, והפעילו מחדש.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>בשביל הקול הזה, התקינו את Ghosthouse עם התוספת &quot;speech&quot;.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>בשביל הקול הזה, התקינו: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>במחשב הזה אין קול לשפה הזאת.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>כמו במערכת</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>צבעים</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>עוצמה</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>גודל הטקסט</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>להנמיך</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>להגביר</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>כהה</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>בהיר</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>צליל</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>הנפשה</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>קריינות</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>מוזיקה</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>אפקטים</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>הקראה במשחק The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>לבקש אוזניות לפני סוד</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>הרוח הקרובה</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>רוח</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>סוכרייה</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>מביאה לניצחון</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>מביאה להפסד</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>מסומנת</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>אפשר לבחור</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>מעירה את הרוח שעל {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>חצים אל {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>לומדים לשחק</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>ישר למשחק</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: הושלם</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>הרוח הקרובה</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>בווו! מי שם?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>שני שחקנים יכולים לחלוק משבצת.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>מעבר לקצה</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>זה מותר. אבל הפעם נלך לפי החץ הירוק.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>זה מותר. אבל הפעם ניקח את הסוכרייה שבעיגול.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>שתיהן יכולות להגיע לשם. נבחר אחת.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>לרוקן את המגרש</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>זה הכלי שלך. נאכל את הסוכרייה האחרונה במגרש שלך!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>המגרש שלך ריק, אז ניצחת!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>לפי החצים</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>החצים מראים לאן אפשר ללכת. נבחר משבצת זוהרת.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>יאמי! אוכלים את הסוכרייה בכל מקום שמגיעים אליו.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>נלך עם חץ הזהב אל מעבר לקצה, אל הסוכרייה שבעיגול!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>יוצאים למעלה ונכנסים למטה. זה עובד גם בצדדים.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>מקום לשניים</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>החתול אף פעם לא חוסם אותך. נלך אל המשבצת שלו!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>הרוח הקרובה</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>לתור יש שני חלקים. קודם הולכים.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>זה תור: הולכים, ואז הרוח הקרובה זזה.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>הרוח הקרובה מתעוררת! נשלח אותה למשבצת זוהרת.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>רוחות מרחפות</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>נלך למעלה, ליד הרוח.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>לרוחות לא אכפת מהחצים, אבל הן לא עוברות את הקצה.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>במשבצת שלה אין חץ למטה. נשלח אותה למטה בכל זאת!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>אותו מרחק</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>שתי רוחות יכולות להיות באותו מרחק. נלך למטה!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>כשהמרחק שווה, בוחרים איזו רוח תזוז.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>שתיהן במרחק שני צעדים. נשלח אחת למשבצת זוהרת.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>לחסום את החתול</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>לחתול נשארה רק סוכרייה אחת! נלך ונעמוד ליד הרוח הזאת.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>חסום! אף אחד לא יכול ללכת לתוך רוח.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>עכשיו נשים אותה על הסוכרייה של החתול.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>הרוח השלישית</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>מי שמשחק שני מניח רוח שלישית. נשים אותה בדרך של החתול!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>אפשר להתחיל! רק לא לאכול את הסוכרייה האחרונה של היריב, כי אז הוא מנצח.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>המשחק שלך לא שמור</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>בחרו תיקייה לעותק</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>העותק לא נשמר</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>העותק נשמר</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>עכשיו המשחק שלך שמור</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>שום דבר לא יאבד.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>כדאי לשמור עותק על התקן USB, אחרת מה ששיחקת לאחרונה יאבד.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>לצאת בכל זאת</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>כדי להחזיר אותו, בוחרים &quot;שחזור&quot; בתפריט &quot;קובץ&quot;.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>בפעם הבאה Ghosthouse יציע לשחזר אותו.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>להמשיך מהעותק?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>בפעם הקודמת היה אפשר לשמור את המשחק רק כאן:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>לא עכשיו</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>לוותר עליו</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>העותק לא שוחזר</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>אכלת את הסוכרייה האחרונה של היריב, ולכן הוא ניצח.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>היריב אוכל את הסוכרייה האחרונה שלו ומנצח.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>היריב משיג את הסוכרייה הזאת.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>היריב עובר דרך המשבצת הזאת.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>אין רוח על הסוכרייה של היריב.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>רוח יושבת על הסוכרייה שלך.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>הרוחות לוכדות אותך.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>השארת את הסוכרייה הזאת מאחור.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>יכולת לאכול את הסוכרייה האחרונה שלך ולנצח.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>יכולת לאכול את הסוכרייה הזאת.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>יכולת לעבור דרך המשבצת הזאת.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>יכולת להשאיר לך דרך החוצה.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>יכולת להרחיק את הרוחות מהסוכרייה הזאת.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>רוח יכלה לשבת על הסוכרייה הזאת.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>רוח יכלה לחסום את הדרך.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>יכולת להשאיר את הסוכרייה הזאת שם.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>אכלת סוכרייה של היריב. זה עוזר לו!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>עכשיו רוח עומדת לך בדרך.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>לא נמצאו טעויות!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>כאן המשחק התהפך</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>כנראה כאן המשחק התהפך</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>היה מהלך טוב יותר</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>כנראה היה מהלך טוב יותר</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>מצאת את המהלך עם הכוכב.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>המחשב טעה.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>זה המהלך שהיה במשחק</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>כנראה לא זה</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>את זה קשה לראות.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>הקובץ הזה לא נפתח</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>ראשי</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>מסך מלא</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>הפעלת הצליל</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>השתקה</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>אי אפשר לפתוח את &quot;{name}&quot;.</translation>
    </message>
</context>
</TS>
