<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Гру Boo Who? видано через The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Це неофіційна версія з власними малюнками, будинком і звуками.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Гру The Closest Ghost вигадав Ендрю Луні, а видала компанія Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Ця версія</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Переклади зробила мовна модель.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Голос</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Голос англійського оповідача синтезовано: це «Heart» із Kokoro, автор — hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Вільні програми</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse використовує Python, Qt, PySide6 та інші вільні програми. Qt і PySide6 мають ліцензію GNU LGPL версії 3: це окремі файли, їх можна замінити.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Ліцензії</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версія {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Автори</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Текст ліцензії</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Попередня ліцензія</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Наступна ліцензія</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Це не резервна копія Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Резервна копія пошкоджена або неповна.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Резервної копії для відновлення не знайшлося.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Людей, партії та зірки відновлено з «{name}».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервні копії</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Створити копію</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>У ній усе: люди, партії, зірки й будинки.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Резервну копію збережено</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Відновити</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Нічого не змінилося</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Людей, партії та будинки з неї додано. Нічого не видалено.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Резервну копію відновлено</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>ще %n</numerusform>
            <numerusform>ще %n</numerusform>
            <numerusform>ще %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Остання!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Вищий рівень</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Покинути полювання?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Воно не зарахується.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Нове полювання</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Як бути привидом</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Тиха ніч</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Тривожна ніч</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Відьомська година</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Знайди доброго привида: спитай одного героя, чи інший — злий дух.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Якщо добрий привид стукає НІ, це правда. Перевіряй кожне ТАК!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Два герої брешуть однаково.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Бреше тільки дух.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Він може перетворити НІ на ТАК.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Він бреше за двох героїв.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n питання</numerusform>
            <numerusform>%n питання</numerusform>
            <numerusform>%n питань</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Дух тримається однієї вигадки.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Він може додати стук %n раз.</numerusform>
            <numerusform>Він може додати стук %n рази.</numerusform>
            <numerusform>Він може додати стук %n разів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Він може пошкрябати для обману %n раз.</numerusform>
            <numerusform>Він може пошкрябати для обману %n рази.</numerusform>
            <numerusform>Він може пошкрябати для обману %n разів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>В одній відповіді з {count} добрий привид помиляється і шкрябає.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ігор ще не було</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Перемог: {wins} з {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Рекорд: %n питання</numerusform>
            <numerusform>Рекорд: %n питання</numerusform>
            <numerusform>Рекорд: %n питань</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Наступне полювання: «{house}»</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Свічка згасла</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Ще %n питання</numerusform>
            <numerusform>Ще %n питання</numerusform>
            <numerusform>Ще %n питань</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Питання скінчилися.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Рік</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Правильно!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Не {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Злий дух</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Тільки для привидів</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>П’ять років, по порядку</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Якщо мисливців кілька, вони питають по черзі й дають спільну відповідь.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Мисливець називає всі три відгадки. Спроба лише одна. Якщо час вийшов, перемагає дух.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Таємниця</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Мисливець</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Візьміть п’ять монет різних років. Мисливець записує роки й відвертається.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Привиди мовчки обирають рік і кладуть на кожного героя по монеті, роком донизу.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Кожен привид бере монету, показує її та грає цього героя. У кого обраний рік, той злий дух. Якщо ні в кого, останній міняє свою монету на цю.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Дух показує кімнату з сейфом. Мисливець має 20 хвилин.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Без комп’ютера</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>викреслено</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>із зірочкою</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>обрано</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>у питанні</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Герої</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Кімнати</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Роки</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Лишилося: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Пауза: комп’ютер засинав</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 хв</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 хв</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>На хвилину менше</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>На хвилину більше</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Вимкнути дзвінок</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Таймер зупинено</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Час іде</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Сховати</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Покласти назад</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Який рік відмикає сейф?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Мовчки вкажіть на рік. Хто його витягне, той злий дух.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Код сейфа — {year} рік.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Обери монету героя.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} бере монету. Герой: {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Перевернути</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Хто кого грає?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Цю монету не витягли. Злий дух — {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} — злий дух!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Обери кімнату для сейфа.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Сейф: {room}. Рік: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Ми готові</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Залиш цю кімнату або вкажи іншу.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Сфотографуйте це, щоб звірятися під час полювання.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Сховати таємниці</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Завжди відповідай, коли кличуть: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Злий дух — {character}. Рік — {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Твоя відповідь</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Саме так!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>До полювання</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Скажи це вголос.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Спроба лише одна.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Хто злий дух? Обери героя.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Де сейф? Обери кімнату.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Який рік його відмикає? Обери монету.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Ім’я героя</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Що носить герой?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>без малюнка</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Малюнок видно, лише коли він відповідає позначкам.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Редактор будинку</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Назва будинку</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Поверхи</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Ще поради</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Впиши своє</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Можна лише {most}. Спершу зніми позначку.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Поверх {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Назва поверху</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Додати поверх</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Вище</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Нижче</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Видалити поверх і кімнати</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без назви</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Додати кімнату</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Видалити кімнату</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Назва кімнати</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>за бажанням</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Крило</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Бік</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Що в ній є?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Крило і бік</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Речі</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Розставити речі</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Будь-яку кімнату можна знайти за %n питання.</numerusform>
            <numerusform>Будь-яку кімнату можна знайти за %n питання.</numerusform>
            <numerusform>Будь-яку кімнату можна знайти за %n питань.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Постав кожну річ у половину кімнат.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Зірки: {count} з {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Перелічи кімнати</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Спальня
Ванна

Кухня
Передпокій</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>По одній у рядку, з верхнього поверху. Порожній рядок починає новий поверх.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Обставити кімнати</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Монета {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Щораунду нові роки</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Які роки на ваших монетах?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Не заповнюй, і роки щораунду будуть нові.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>сонце</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>місяць</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>серце</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>корона</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>листок</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>кіт</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>собака</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>кролик</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>рибка</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>пташка</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>ведмедик</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>лялька</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>м’яч</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>кубики</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>качечка</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>робот</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>паровозик</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>динозавр</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>кулька</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>барабан</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>гітара</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>телевізор</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>комп’ютер</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>телефон</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>холодильник</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>плита</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>пральна машина</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>пилосос</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>велосипед</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>годинник</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>дзеркало</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>камін</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>лампа</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>вазон</translation>
    </message>
    <message>
        <source>books</source>
        <translation>книжки</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>картина</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>глобус</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>парасолька</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>рюкзак</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>піаніно</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ліжко</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>диван</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>стілець</translation>
    </message>
    <message>
        <source>table</source>
        <translation>стіл</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>торт</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблуко</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>банан</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>гарбуз</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>чайник</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Потрібен мисливець.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Потрібен привид.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Привидів щонайбільше п’ять. Решта полює разом.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Усі на місці?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Ще без імені: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Нас %n</numerusform>
            <numerusform>Нас %n</numerusform>
            <numerusform>Нас %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Ім’я гравця {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Відпочиває</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Мисливець</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Привид</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Роль: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Прибрати: {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>На бал менше: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>На бал більше: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Додати гравця</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Скільки вас?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунди</numerusform>
            <numerusform>%n раундів</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Раунди</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Роздати за нас</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Ми самі тягнемо монети</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Будинок: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Більше привидів — веселіше.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Малюк не буде злим духом.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Злим духом може стати будь-хто, навіть малюк.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Домовтеся, у кого який малюнок.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n бал</numerusform>
            <numerusform>%n бали</numerusform>
            <numerusform>%n балів</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Як грати</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Будинок для наступного раунду: «{house}».</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Відкрити будинок</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Зберегти план</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Файли PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Принтер не налаштовано. Зберегти в PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Принтер не спрацював. Зберегти в PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>План не надруковано</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Зберегти PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Будинки</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Файл не збережено</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Файл «{file}» збережено в папці {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Відкрити будинок…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Зберегти будинок у файл…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Друк плану…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Цей раунд: «{now}». Наступний: «{later}».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Який план?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Цей раунд</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Наступний раунд</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Файл «{file}» збережено.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>У всіх кімнатах є «{feature}», тож це не зачіпка.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>У всіх героїв є «{trait}», тож це не зачіпка.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>«{one}» і «{other}» вдягнені однаково. Різні лише імена.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Кімнат мало, полювання буде коротким. Краще близько восьми.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>«{one}» і «{other}» майже не відрізняються.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Кімнат у будинку — щонайбільше {most}.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Дай будинку назву.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Дай цьому героєві ім’я.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Кожен порожній рядок починає новий поверх.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>У будинку мають бути хоча б дві кімнати.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Дай цій кімнаті назву.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Дай цьому поверху назву.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Кожній монеті потрібен рік із чотирьох цифр, як-от 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Дві монети {year} року. Зміни одну.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>У тексті «{text}» літер понад {most}.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Назва «{name}» трапляється двічі.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Поверхів у будинку — щонайбільше {most}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>Поле «{key}» вказано двічі.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>Поля «{key}» немає або воно порожнє.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>У списку «{key}» пунктів понад {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Починай кожен запис із [[{key}]], у подвійних дужках.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>У полі «{key}» має бути текст у лапках.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Напиши version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Вкажи п’ять різних років із чотирьох цифр.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Записів [[room]] має бути від {fewest} до {most}, а не {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Записів [[character]] має бути п’ять, а не {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Малюнка «{art}» немає. Прибери цей рядок або обери зі списку: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Літер у файлі будинку — щонайбільше {most}.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Літер у рядку — щонайбільше {most}.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«{text}» трапляється двічі. Може, вище бракує рядка [[room]] чи [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>У списку біля «{text}» або вище бракує коми чи кінцевої дужки.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>Не вдається прочитати «{text}». Пиши name = &quot;Горище&quot;, з лапками з обох боків.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Старий маєток</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Гарбузова хатка</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Місячна школа</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>За спиною %n привид</numerusform>
            <numerusform>За спиною %n привиди</numerusform>
            <numerusform>За спиною %n привидів</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Інший мисливець</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Підглянути…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>На монету менше</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>На монету більше</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>На одне шкрябання менше</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>На одне шкрябання більше</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Кинуто монет: {count} з {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Шкрябання: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Полювання</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Тричі плеснули? Привидові треба підглянути.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Натисни картку, щоб викреслити.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>Питає {player}</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Я знаю!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Спитати героя</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>У питанні: набрати перші літери слова</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Після Enter: записати один стук чи два</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>У питанні комп’ютеру: обрати рік</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Записати монету чи шкрябання</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Вірити відповіді чи не вірити</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>На хвилину більше чи менше</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Сказати час (читач екрана)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Перейти до картки</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Викреслити її</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Поставити зірочку</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Ти мисливець. Три монети з роками вже викреслено.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Спитай Гвен: сейф нагорі?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Та чи це правда?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Спитай те саме в Елмо.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Отже, хтось із них бреше!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Спитай Арчі: Ніколь — злий дух?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Якби злим духом була Ніколь, Арчі був би добрим і відповів би «так». Їй можна вірити!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Спитай Елмо: ти злий дух?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Отже, дух — Елмо.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Повір монеті.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Злий дух лише один. Отже, Гвен добра й каже правду.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Повір її відповіді.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Тепер знайди кімнату.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Спитай Ніколь про кота, потім про крило. Вір кожній відповіді.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Кімнату знайдено!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Спитай Ніколь про рік і повір їй.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Час назвати всі три відгадки. Спроба лише одна.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Натисни «Я знаю!»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Залиш це питання на потім.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Арчі</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Ніколь</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Елмо</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Гвен</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>Луї</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Обери або впиши</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Твоє питання</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Спитати</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Обери картку або слово.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Спитати: {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Не сходиться з відповідями: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Ти цьому віриш.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Записник</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Змінити цю відповідь</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Кого спитаєш?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Кого спитали?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Потім побачиш усю брехню.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Змінити відповідь {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Записник повний. Спершу прибери одну відповідь.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Не вірю</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Викреслити те, що не підходить</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Потім упала монета</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Потім було шкрябання</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Прибрати цю відповідь</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Вірю монеті</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Вірю</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Шкрябання</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, потім монета: це брехня.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, потім шкрябання: не рахується.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Відповідь: {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Монета після відповіді {one} означає, що відповідь {other} — теж брехня.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Відповіді {one} і {other} не можуть обидві бути правдою.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Ти віриш відповіді {number}. Обидві не можуть бути правдою: спершу натисни там «Не вірю».</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Так не лишиться жодної картки. Перевір хрестики.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Привидам треба підглянути</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Дати привидам підглянути</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Зникне за %n секунду.</numerusform>
            <numerusform>Зникне за %n секунди.</numerusform>
            <numerusform>Зникне за %n секунд.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Нагорі</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Унизу</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Західне крило</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Східне крило</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Спереду</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Ззаду</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Верхній поверх</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Середній поверх</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Нижній поверх</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є кіт?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є собака?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є кролик?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є рибка?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є пташка?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є ведмедик?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є лялька?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є м’яч?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є кубики?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є качечка?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є робот?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є паровозик?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є динозавр?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є кулька?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є барабан?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є гітара?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є телевізор?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є комп’ютер?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є телефон?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є холодильник?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є плита?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є пральна машина?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є пилосос?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є велосипед?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є годинник?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є дзеркало?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є камін?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є лампа?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є вазон?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є книжки?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є картина?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є глобус?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є парасолька?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є рюкзак?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є піаніно?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є ліжко?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є диван?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є стілець?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є стіл?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є торт?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є яблуко?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є банан?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є гарбуз?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, у кімнаті з сейфом є чайник?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, сейф у спальні?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, сейф у дитячій?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, сейф у бібліотеці?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, сейф у студії?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, сейф у салоні?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, сейф на кухні?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, сейф у майстерні?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, сейф у бальній залі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, сейф в ігровій?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, сейф у ванній?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, сейф у саду?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, сейф у лабораторії?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, сейф у музичній залі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, сейф у класі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, сейф в учительській?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, сейф у туалеті?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, сейф у коридорі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, сейф у спортзалі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, сейф у буфеті?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, сейф на майданчику?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, сейф нагорі?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, сейф унизу?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, сейф на верхньому поверсі?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, сейф на середньому поверсі?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, сейф на нижньому поверсі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, сейф у західному крилі?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, сейф у східному крилі?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, сейф у передній частині будинку?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, сейф у задній частині будинку?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, злий дух носить капелюх?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, злий дух носить метелика?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, злий дух носить квітку?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, злий дух носить окуляри?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, сейф у частині будинку «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, сейф на поверсі «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, сейф у кімнаті, де є «{word}»?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, злий дух має прикмету «{word}»?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}, питання: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Відповідає {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, ти злий дух?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, чи правда, що {other} — злий дух?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, чи правда, що злий дух — ти або {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, злий дух — хтось із цих героїв: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, сейф в одній із цих кімнат: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, сейф у кімнаті «{room}»?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, це {year} рік?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, це {year} рік або раніше?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, це {year} рік або пізніше?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, це один із цих років: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Спальня</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Дитяча</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Бібліотека</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Студія</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Салон</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Кухня</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Майстерня</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Бальна зала</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Горище</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Підвал</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Ванна</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Їдальня</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Передпокій</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Гараж</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Кабінет</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Кімната батьків</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Кімната дитини</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Ігрова</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Вітальня</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Пральня</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Туалет</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Комора</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Балкон</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Музична зала</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Лабораторія</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Спортзал</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Буфет</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Майданчик</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Будь-яка кімната</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Учительська</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Покинути цей раунд?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Балів ніхто не отримає.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Роздати знову</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Завершити вечір?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Нагородити чемпіона</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Новий вечір?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Продовжити вечір із режиму «Лише таймер»?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Усі бали й недограний раунд зникнуть. Імена залишаться.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Він замінить цей вечір і його бали.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Пояснити гру</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Ми знаємо правила</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Ніхто не підглядає</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Запустити таймер</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Привиди, тричі плесніть у долоні.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Ще раз показати ролі</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Відкрити правду</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Завершити вечір</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Призи</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Новий вечір</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Привиди, сидіть тихо. На «нуль» плесніть тричі.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Кличуть твого героя? Вистукай правду.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Чуєш брехню? Кинь монету, але лише раз.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Не той стук? Пошкрябай нігтями.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Можеш брехати й стукати за будь-кого.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Шкрябай, щоб виправити помилку. А для обману — до трьох разів.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Монету не кидай.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Завжди стукай за героїв без гравця.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Добрі привиди</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Показати екран мисливців</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Поміняти екрани</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Екран мисливців</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Відверніть ноутбук від мисливців.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Екрани змінилися, тому таємниці сховано.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Таємниці могли потрапити на телевізор, тому їх сховано.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Частину вікна видно на телевізорі. Перетягніть його на ноутбук.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Мисливці все побачать</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Якщо воно на обох екранах, оберіть у системі режим «Розширити».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Якщо лише на телевізорі, натисніть «Поміняти екрани».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse бачить лише один екран.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Це повідомлення видно на телевізорі?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Ні, лише на ноутбуці</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Так, на телевізорі</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>З телевізором</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Спершу навушники</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Читач екрана прочитає таємниці вголос.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Мисливці не чують</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Читача екрана нема</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Привиди, ще дещо</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Курсор видає ваш вибір. Відведіть його, поки мисливці не дивляться.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Натисніть тут</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Клацни кнопку або натисни стрілку, а потім Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Наш дім</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Викинути?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>Будинок «{house}» не добудовано.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Викинути</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Наш маєток</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>Будинок «{house}» не змінився. Тепер ви граєте в його копії «{copy}».</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Видалити цей будинок?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>Будинок «{house}» зникне назавжди, якщо його не збережено у файл.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Будинок не видалено</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Новий будинок…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Свої кімнати</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Свої роки</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Грати тут</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Наступний раунд тут</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>З копії будинку «{house}»</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Зі списку кімнат</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>З файлу…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Видалити…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>у грі</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>наступний раунд</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n кімната</numerusform>
            <numerusform>%n кімнати</numerusform>
            <numerusform>%n кімнат</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Послухати: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Один стук</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>НІ</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Два стуки</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>ТАК</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Дзенькіт монети</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Брехня!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Перепитай</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Не дивись!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Три оплески</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Будинки і плани</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Самотужки</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Ваш раунд чекає.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Усе пояснимо під час гри.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Лише таймер</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>За привидів грає комп’ютер.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Просто годинник.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Ваш план будинку й монети. Ми ведемо гру.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Режими гри</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Грати разом</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Зі справжнім планом</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Впиши хвилини, як-от 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«{text}» — це не час. Спробуй 20, 1:30, 20m або 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Обери від 1 секунди до {most} хвилин.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Час на полювання</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Скинути таймер?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Час, що лишився, зникне.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Усі знову матимуть нуль балів.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Задати час</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Хто переміг?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Закрити записник</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Мисливці {hunters} : {spirit} Дух</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>Злий дух — {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Задати й скинути</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Наприклад: 20, 1:30, 20m або 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Мисливці</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Хто був злим духом?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>капелюх</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>метелик</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>квітка</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>окуляри</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>добрий привид</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>злий дух</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} — без гравця, тому стукав дух.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} — добрий привид.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} — злий дух!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} — це {name}, добрий привид.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} — це {name}, злий дух!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>ПРАВДА</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>БРЕХНЯ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>СКАСОВАНО</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Чи це правда, знають лише привиди.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Дух сказав правду.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Це була правда.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Було шкрябання, відповідь не рахується.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Добрий привид помилився і пошкрябав.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Дух пошкрябав для обману.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Дух додав стук: із НІ вийшло ТАК.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Дух збрехав.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Монета впіймала цю брехню.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Це була брехня. Хто стукав?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Брехливих відповідей не знайшлося.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Вигадка духа: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Він додав стук %n раз.</numerusform>
            <numerusform>Він додав стук %n рази.</numerusform>
            <numerusform>Він додав стук %n разів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>Монети пропустили %n брехливу відповідь.</numerusform>
            <numerusform>Монети пропустили %n брехливі відповіді.</numerusform>
            <numerusform>Монети пропустили %n брехливих відповідей.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Монети впіймали всю брехню.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n брехлива відповідь</numerusform>
            <numerusform>%n брехливі відповіді</numerusform>
            <numerusform>%n брехливих відповідей</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Ось проґавлена зачіпка: «{question}» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Вгадувати було зарано. Питай більше!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Тебе обдурила ця відповідь: «{question}» {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Викриття</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Одразу в кінець</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Геть маски!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Уся правда</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Хто є хто?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Сейф відімкнено!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>БУ!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Тепер на полюванні: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Бали за %n раунд</numerusform>
            <numerusform>Бали за %n раунди</numerusform>
            <numerusform>Бали за %n раундів</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Злий дух — {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Рік — {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} — чемпіон!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} ділять корону!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Мисливці, можна дивитися.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Тихо! Хтось підкрадається ззаду.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Привид щось забув?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Мисливці, заплющте очі!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Мисливці, не озирайтеся!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Раунд {round} з {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names} — мисливець. Сідай на стілець!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>Тепер полює {names}. Стілець чекає!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names} — мисливці. Сідайте на стільці!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>Тепер полюють {names}. Стільці чекають!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Запишіть роки п’яти монет так, щоб бачили всі.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Привиде, візьми монету.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Привиди, візьміть монети.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} тримає пульт.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Усі сидять на місцях. Ані слова!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Будинок прокидається. Ані слова!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Наближається північ. Ані слова!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Мисливцю, не озирайся!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Мисливцю, заплющ очі!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Мисливцю, можна дивитися.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Привиди готові.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Полювання починається!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Свічка горить!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Привиди слухають!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Мисливцю, назви духа, кімнату й рік.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Мисливці, спершу домовтеся. Потім назвіть духа, кімнату й рік.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Спроба лише одна.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Злий духу, встань і підкрадися до мисливця ззаду.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Злий духу, встань і підкрадися до мисливців ззаду.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>А тоді крикни «БУ!»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Тихо!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Свічка мерехтить.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Рипить підлога.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Усі три відгадки правильні? Впусти монету. Якщо ні, крикни «БУ!»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Очі заплющені, доки не плеснуть тричі.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Будинок розкриває свою таємницю.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Час скинути маски.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Найшвидше полювання!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Найкраща брехня!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Найкорисніший стукіт!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>За відімкнений сейф!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>За хоробре полювання!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>За вміння лякати!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Ніч минула. Час вручати призи!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>{names} — браво!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Сейф тут: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Минула половина часу!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Лишилося менше п’яти хвилин!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Лишилося менше хвилини!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Час майже вийшов!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Час вийшов!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Хто є хто?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Перемагають мисливець і добрі привиди.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>А тепер — уся правда.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Перемагають мисливці й добрі привиди.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Усі три відгадки правильні. Перемога!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Перемагає злий дух.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>У цьому будинку блукають п’ятеро героїв. Один із них — злий дух.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Хто злий дух? Де сейф? Який рік його відмикає? Про це має дізнатися мисливець.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Привиди сидять за спиною мисливця і мовчать.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Кожен привид грає одного героя. Кожному потрібна монета.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Обери героя. Постав питання з відповіддю «так» або «ні».</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«{character}, сейф нагорі?»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«{character}, ти злий дух?»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Один стук означає «ні».</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Два стуки означають «так».</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Добрі привиди кажуть правду. Вони перемагають разом із мисливцем.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Злий дух бреше й перемагає сам.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Якщо привид забув таємницю, він плескає тричі, щоб підглянути.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Дзенькіт монети означає: це була брехня!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Шкрябання означає: перепитай.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Усі три відгадки правильні? Дух впускає монету.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>А якщо ні, він кричить «БУ!»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Хто злий дух? Де сейф? Який рік його відмикає? Про це мають дізнатися мисливці.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Мисливець кличе одного героя на ім’я і ставить питання з відповіддю «так» або «ні».</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Мисливці питають по черзі. Кожен кличе одного героя на ім’я і ставить питання з відповіддю «так» або «ні».</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Привид потай грає одного героя: злого духа.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Другий гравець — привид. Він сидить позаду, знає таємницю і мовчить.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Кожен привид потай грає одного героя. Один із них — злий дух. Решта добрі.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Усі інші — привиди. Вони сидять позаду, знають таємницю і мовчать.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Вітаємо в домі з привидами! В одній кімнаті сховано сейф. Його відмикає один рік із п’яти.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Мисливець має одну спробу назвати всі три відгадки, поки не сплив час.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Мисливці мають одну спільну спробу назвати всі три відгадки, поки не сплив час.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Добрі привиди стукають, лише коли питають їхнього героя. Вони завжди кажуть правду.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Злий дух може брехати. Він може стукати, навіть коли питають іншого героя!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Деякі герої не мають гравця. За них стукає дух, і він може брехати.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Дзенькіт монети означає: це була брехня! Кожен добрий привид може кинути монету раз за раунд.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Шкрябання означає: сталася помилка, перепитай.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Дух може шкрябати для обману, тричі за раунд.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Дух може шкрябати, щоб виправити помилку доброго привида. І ще тричі — для обману.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Якщо всі три відгадки правильні, дух впускає монету, а всі інші перемагають разом!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Якщо є помилка або сплив час, дух кричить «БУ!» й перемагає сам.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Вам потрібні роздрукований план будинку, п’ять монет різних років, папір і ручка.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Привиди, оберіть рік і тягніть монети. Дух показує, де сейф.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Привиди, вкажіть на одну монету. Її рік відмикає сейф.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Перемішайте монети. Покладіть по одній на кожного героя, роком донизу.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Кожен привид бере монету і грає її героя. У кого рік сейфа, той злий дух.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Якщо цієї монети ніхто не витягнув, останній привид міняє на неї свою і грає її героя.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Духу, покажи кімнату з сейфом. Потім приберіть зі столу, а свої монети залиште собі.</translation>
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
            <numerusform>%n гравець</numerusform>
            <numerusform>%n гравці</numerusform>
            <numerusform>%n гравців</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Гравець {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} і {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Злий дух — {character}, кімната — «{room}», рік — {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, ти злий дух! Кімната — «{room}», рік — {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>без гравця</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>У цій версії додано записник, викриття і комп’ютерних привидів.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Приміряти</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Зірки: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Костюми</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Зірки: {stars} з {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Запали світло тут: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Розв’яжи {count} задачок у розділі «Ще задачки».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Розв’яжи «Двері дня» {count} рази, у різні дні.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>За перемогу з форою дають половину зірки.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Ґанок</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Кухня</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Зала дзеркал</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Бібліотека</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Їдальня</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Ігрова</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Горище</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Вежа</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Двері дня</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Ще задачки</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>З твоїх партій</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Хитро</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Дуже важко</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Найважче</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Не вдається прочитати задачки. Установи Ghosthouse знову.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Тепер світиться весь будинок!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Зіграємо?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Світло горить! Ти отримуєш кубок і костюм.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Ти отримуєш новий костюм!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Хочеш фору?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Привіт! Я ще зовсім маля. Нумо грати!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>О, цукерки! Нумо наввипередки.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Бу! Ну що, страшно?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>У животі бурчить. Час по цукерки!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Добрий вечір. Я давно на тебе чекаю.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Стеж за привидами. Я завжди стежу.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Вітаю в моїй вежі! Мало хто піднімається так високо.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Не дай мені перемогти, і вежа твоя.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Гей, я теж хочу цю цукерку!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Ой! Привид на шляху!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Ого, оце хитро.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Було весело! Зіграємо ще?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Гарна партія! Я ж тренуюся вже сто років.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Не здавайся. Мені подобається з тобою грати!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Перемога твоя! Чудова гра.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Ой, мені тебе не наздогнати!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Оце так партія! Заслужена перемога.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Мені тебе не здолати. Вежа твоя!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Іди за зеленою стрілкою.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Тепер обираєш ти! Лампочка дасть підказку.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Заходь і вчися грати!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Знайди найшвидший шлях до своїх цукерок.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Вийди за край, щоб скоротити шлях.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Постав привида на шляху суперника.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Цукерку під привидом з’їсти не можна.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Подумай, яку цукерку з’їсти першою.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Від твого кроку залежить, який привид полетить.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Мара грає дуже сильно. Вистачить і нічиєї!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Почати</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Зберегти копію</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Усі файли</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Ще</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Зупинити або продовжити</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Хто грає?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Повернути: {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Зіграти ще</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Показати відповідь</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Урок на дві хвилини</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Змінити гравців</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Зберегти копію…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Спочатку</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Дім із привидами</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Без костюма</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Відьма</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Кухар</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Фокусник</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Мумія</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Вампір</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Блазень</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Кажан</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Скелет</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Свічки</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Партія The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Дві маленькі родинні гри з привидами</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>привид;настільна;компанія;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost — настільна гра для двох або для одного проти комп’ютера.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? — гра для компанії зі стуками й обманом, а Ghosthouse — її ведучий.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Обидві версії неофіційні. Ghosthouse не виходить у мережу.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse буде встановлено для вас і додано до меню «Пуск».</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse ще працює. Закрийте його і спробуйте знову.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse буде видалено. Збережені ігри й налаштування залишаться.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>Файл «{name}» уже є.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Замінити файл?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Таблицю дебютів пошкоджено, тож комп’ютер грає повільніше і слабше. Встанови Ghosthouse знову.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Щось пішло не так, але гра ціла. Подробиці у файлі {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Щось гупнуло вночі</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Людей у списку — щонайбільше {limit}.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Змінити імена й малюнки</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Забагато людей</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Малюк</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Ходи звучать уголос. Пропонується фора. Духа грають інші.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Гість</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Додати ім’я</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Додати</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>«{value}» тут не підходить. Обери зі списку: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Файл із новішого Ghosthouse (формат {found}, а цей читає до {known}). Онови програму.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Рядок {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Це формат RTF. Збережи файл як простий текст. У TextEdit: «Формат», «Зробити простим текстом». У Word або WordPad: «Зберегти як».</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>Файл «{name}» не відкривається, його не змінено. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>У файлі бракує кінця.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>Файл «{name}» пошкоджено, його збережено як «{kept}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>Файл «{name}» знову відкривається. Усе, що збереглося за цей час, лежить у {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Файл більший за {size} МБ.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Це не простий текстовий файл.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Файл «{name}» прочитано в старому кодуванні {encoding}. Якщо літери мають дивний вигляд, збережи його в UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Кодування невідоме, або це не текст. Збережи файл в UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файлу чи папки немає.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Це папка, а не файл.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Файл або його папку захищено.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Диск повний. Звільни місце.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Система повідомляє: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>У файлі не те, що записав Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse поки не може зберегти гру, але пробує знову. Грати можна. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Одне значення у файлі «{name}» пошкоджено ({field}). Решту прочитано.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Перший хід</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Попередній хід</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Наступний хід</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Останній хід</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Грати звідси</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад до гри</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Розібрати партію</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Вставлено.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Записи партій</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Не вдалося зберегти «{name}».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Скопійоване не відкривається.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Не вдається вставити</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Спробуй інакше. Рахунок не зміниться.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Нова партія…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Змінити гравців…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Один хід</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Оголосити нічию…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Здатися…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Копіювати партію</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Копіювати позицію</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Копіювати малюнок</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Вставити партію чи позицію</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Ні, дякую</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Граєш уперше?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Скопійовано. Встав будь-куди.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Ми згодні</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name}: %n перемога поспіль. Щоб зрівняти сили:</numerusform>
            <numerusform>{name}: %n перемоги поспіль. Щоб зрівняти сили:</numerusform>
            <numerusform>{name}: %n перемог поспіль. Щоб зрівняти сили:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Змінити фору?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Спробуймо</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Грати як раніше</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} здається, і перемагає {rival}.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Здатися?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Здатися</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Якщо {left} і {right} згодні, переможця не буде.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Оголосити нічию?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>З’їсти останню цукерку?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Усе одно з’їсти</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Реванш</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Чи може привид зупинити суперника?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Тепер загороди шлях цим привидом.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Можеш поставити привида на цукерку суперника?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Тепер постав цього привида на цукерку суперника.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Можеш прибрати привида зі своєї цукерки?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Тепер прибери цього привида зі своєї цукерки.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Як найшвидше дійти до своїх цукерок?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Можеш залишити привидів на цукерках суперника?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Скасуй свій крок.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Можна лише пропустити хід.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Пошукай свою останню цукерку.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Який привид буде найближчим після твого кроку?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Де привид тобі не заважатиме?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Спробуй цю клітинку.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Тепер пересунь цього привида.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Знайдеш переможний хід?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Знайдеш кращий хід?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Гарний крок! Пересунь привида інакше.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Не сюди. Спробуй іншу клітинку.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Поки це здогад. Перевіряю…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Відправ привида з {start} на {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Постав привида на {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Ступи на {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Урок Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Наввипередки по цукерки.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Партії</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Викрий злого духа.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Обрати клітинку за назвою</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрілки</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Рухатися полем</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Обрати позначену клітинку</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Скасувати крок</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Далі: {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Недавні партії…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Урок The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Про Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Налаштування…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Більший текст</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Менший текст</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Звичайний розмір тексту</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Створити резервну копію…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Відновити…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Увімкнути чи вимкнути звук</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Гарячі клавіші</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Згорнути</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Партії та будинки</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Відкрити партію чи будинок</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Початок</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} ставить привида на {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} у пастці на {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} ступає з {start} на {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Привиди не рухаються.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Привид летить з {start} на {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Скажи ще раз</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Хто починає</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>За жеребом</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Обернути ліву половину</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Обернути праву половину</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Обернути навмання</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Свої правила</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова партія</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Недограна партія залишиться в «Недавніх партіях».</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Звичайна гра</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Тривалість матчу</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Лишити рахунок {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Фору отримує {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Фора і правила</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Половини обернуто</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Комп’ютер: {name} (легко)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Комп’ютер: {name} (хитро)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Комп’ютер: {name} (важко)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Комп’ютер: {name} (найважче)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Ім’я: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Хто грає: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Партія і рахунок залишаться.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Матч без кінця</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>До {wins} перемог</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Лічити кроки за стрілками</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Привиди літають навскіс</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Удвох на клітинці не можна</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Без фори</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}: з’їсти на %n цукерку менше</numerusform>
            <numerusform>{name}: з’їсти на %n цукерки менше</numerusform>
            <numerusform>{name}: з’їсти на %n цукерок менше</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«{text}» — це не хід. Ходи пишуть так: @c2, b2b3 або b2b3/a3a2, клітинки від a1 до f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«{text}» — це не позиція. Позиції пишуть так: {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Привидів має бути три. Або два, поки не поставлено третього.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Привид має бути на клітинці сам.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Гравець не може стояти на нез’їденій цукерці.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Порожньою може бути лише одна половина.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>Правила «{word}» немає. Є такі: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>«boards» має два різні значення.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Кіт</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Відьма</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Вогник</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Бабай</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Фантом</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Мара</translation>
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
        <translation>Лисичка</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Пірат</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Космонавт</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Королева</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Лицар</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Супергерой</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Жабка</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Чарівник</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Єдиноріг</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Мандрівник</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Гарбуз</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Ти не забуваєш про свої цукерки.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Це був єдиний переможний хід!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Це був єдиний надійний хід!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Спритно ти загороджуєш шлях!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Це був переможний хід!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Це був гарний хід!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name} грає чудово!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Схоже, цей хід не гірший за інші.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Так перемога не вислизне.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Це рятує партію.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Так, ось він!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Переможи: {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Самотужки, рівень {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Виграй вечір</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Ще не здобуто</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Здобуто!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Перемог: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Чиї це нагороди?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Віддати</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Родина</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Зірки: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Віддати комусь</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Впіймай духа</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Почати спочатку?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: усі зірки й перемоги зникнуть. Партії залишаться.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Комп’ютер зупинився. Партія ціла.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Шукаю підказку…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Дивимося хід {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Дивимося початок</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} перемагає!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Партію не можна продовжити</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} більше не ходить</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Пауза. Далі ходить {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} думає…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Ця позиція весь час повторюється. Оголосити нічию?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Найближчий привид у пастці, тож привиди не рухалися.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Нічия</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}: постав третього привида</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Обери клітинку, що світиться. Потім почне {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}: ступи на клітинку, що світиться</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name} у пастці</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Найближчий привид теж у пастці. Пропусти хід.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}: який привид туди полетить?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Однаково близько! Обери привида, що світиться.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name} у пастці: лише пересунь привида</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}: пересунь найближчого привида</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>До нього %n крок. Відправ його на клітинку, що світиться.</numerusform>
            <numerusform>До нього %n кроки. Відправ його на клітинку, що світиться.</numerusform>
            <numerusform>До нього %n кроків. Відправ його на клітинку, що світиться.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>До кожного %n крок. Відправ одного на клітинку, що світиться.</numerusform>
            <numerusform>До кожного %n кроки. Відправ одного на клітинку, що світиться.</numerusform>
            <numerusform>До кожного %n кроків. Відправ одного на клітинку, що світиться.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>У вас лишилося по одній цукерці!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Тобі лишилася одна цукерка!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Обережно: ще одна цукерка, і {rival} переможе.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Щоб перемогти, з’їж усі цукерки на своїй половині.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Ви вирішили поділити цукерки.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} — чемпіон!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Ця партія вирішила матч.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} здається.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>На половині переможця немає цукерок.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Якщо з’їси останню цукерку суперника, переможе {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Задачки</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Нова задачка</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Відкрити на полі</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Задачка {number}, розв’язана із зіркою</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Задачка {number}, розв’язана</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задачка {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Розв’язано: {solved} з {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Інший хід</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Не зовсім</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Переможи за %n хід</numerusform>
            <numerusform>Переможи за %n ходи</numerusform>
            <numerusform>Переможи за %n ходів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Так! Ще %n хід</numerusform>
            <numerusform>Так! Ще %n ходи</numerusform>
            <numerusform>Так! Ще %n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Розв’язано!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Це краще, ніж хід у твоїй партії.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Без підказок і помилок: тримай зірку!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Тримай цукерку. Зірка — за гру без підказок і помилок.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>З’їж усі цукерки в кружечках.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Це з однієї з твоїх партій.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Знайди переможний хід</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Знайди хід, щоб не програти</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Можна перемогти швидше.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Тоді {rival} може здобути нічию.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Тоді {rival} може перемогти.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Недавні партії</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Пошук за іменем чи датою</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Видалені партії</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Партію видалено.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Партія знову тут.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партія</numerusform>
            <numerusform>%n партії</numerusform>
            <numerusform>%n партій</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Тут зберігатимуться твої партії.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Таких партій немає.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Зіграна інакше</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n хід</numerusform>
            <numerusform>%n ходи</numerusform>
            <numerusform>%n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} і {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Недограна</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Нічиї</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Там немає ходів.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>У партії ходів понад {limit}.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Рядок {line}, хід {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>Заголовка «{key}» немає. Є такі: {known}. Коментар починається з #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>У рядку {line} «{key}» має інше значення.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Позиція закінчується на {letter}, але за рядком {line} починає інший гравець.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«{value}» — це не рахунок на зразок 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Тут почато коментар, але в кінці немає «{bracket}».</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«{name}» — це не лише ім’я. Пиши заголовки й ходи в різних рядках або візьми все ім’я в подвійні лапки.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>В імені літер понад {limit}.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Там немає тексту.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Це якийсь інший текст. Спершу скопіюй партію.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>У партії вже найбільша кількість ходів: {limit}.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Партію вже закінчено.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>У цій партії не можна стояти на клітинці вдвох.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Там уже є привид.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Привиду не можна на клітинку гравця.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Якщо можеш ступити, треба ступати.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Цю клітинку загородив привид.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Задалеко. Ступи на одну клітинку за стрілкою.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Туди немає стрілки.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>На {square} немає привида.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Цей привид не найближчий.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Цей привид у пастці.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Цей крок завершує партію, тож привиди не рухаються.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Привиди рухаються на одну клітинку й не виходять за край.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Привиди рухаються на одну клітинку вгору, вниз, ліворуч чи праворуч і не виходять за край.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Спершу постав третього привида, як-от @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Усі три привиди вже на полі.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Той, чий хід, стоїть на {here}, а не на {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Треба пересунути й найближчого привида, як-от {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Ти в пастці: можна лише пропустити хід.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Туди може лише інший привид. Спершу обери його.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Найближчому привиду туди не можна.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Це минулий хід. Повернися до гри або грай звідси.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Зараз хід комп’ютера.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Партія задовга, щоб нею поділитися. Межа ходів: {limit}.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Робимо мультик…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Анімовані картинки</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Дивитися знову</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Поділитися</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Хід {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Наступна помилка</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Попередня помилка</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Я спробую</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Чому?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Після кращого ходу</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Як було</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}: після твого ходу</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Кращий хід</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Список ходів</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Розбір зупинився</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Переглядаю твою партію…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Не вдалося перевірити %n хід.</numerusform>
            <numerusform>Не вдалося перевірити %n ходи.</numerusform>
            <numerusform>Не вдалося перевірити %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Подивимося…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>За найкращої гри нічия</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Схоже, сили рівні</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>За найкращої гри переможе {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>Схоже, попереду {name}</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Твій новий хід кращий</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Схоже на помилку</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Через цей хід партію програно</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Цей хід коштував перемоги</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Після цього суперник міг перемогти</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Стовпчик: хто може перемогти. Риска: нічия. !: помилка.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Хто був попереду</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Шукаю причину…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Розсипані цукерки</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Щоб перемогти, з’їж усі цукерки на своїй половині поля. У відьми ліва половина, у кота права. Два привиди стоять на цятках. Хто ходить другим, ставить третього.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Третього привида можна ставити на будь-яку вільну клітинку. Перед грою половини можна обернути.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Спершу зроби крок</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Ступи на одну клітинку за стрілкою і з’їж цукерку, якщо вона там є. Привиди загороджують шлях. Якщо можеш ступити, треба ступати.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Золота стрілка веде за край: вийдеш і з’явишся з іншого боку.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Дві половини — це одне поле.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Потім пересунь найближчого привида</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Пересунь його на одну клітинку, але не на привида й не на гравця. Звільни шлях собі або загороди суперникові. Цукерка під ним лишається.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Лічи кроки вгору, вниз, ліворуч і праворуч. Так само літають привиди: стрілки їм не потрібні, а за край не можна. Якщо найближчих кілька, обираєш ти. Якщо найближчий у пастці, не рухається жоден.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Ти перемагаєш, коли на твоїй половині немає цукерок, хто б їх не з’їв. Цукерка під привидом теж рахується.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Після переможного кроку привиди не рухаються. Гравець у пастці все одно пересуває привида. Якщо позиція виникла тричі, можна оголосити нічию.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Про цю гру</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Інші правила — у вікні «Нова партія».</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Свої правила в цій партії:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>У цій версії: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>На комп’ютері немає шрифту для мови {language}. Встанови шрифт, як-от Noto, і запусти гру знову.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Для цього голосу встанови Ghosthouse із доповненням «speech».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Для цього голосу встанови: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>На комп’ютері немає голосу для цієї мови.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Гучність</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Розмір тексту</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Тихіше</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Гучніше</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Анімація</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музика</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Ефекти</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Читати вголос у The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Нагадувати про навушники перед таємницею</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>найближчий привид</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>привид</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>цукерка</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>приносить перемогу</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>веде до поразки</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>позначена</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>можна обрати</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>будить привида на {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>стрілки на {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Вчимося грати</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Одразу до гри</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: готово</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Найближчий привид</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Бу! Хто там?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>На одній клітинці можна стояти вдвох.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>За край</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Так можна. Але зараз іди за зеленою стрілкою.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Так можна. Але зараз візьми цукерку в кружечку.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Туди можуть обидва. Обери одного.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>З’їж цукерки</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Це ти. З’їж останню цукерку на своїй половині!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>На твоїй половині немає цукерок. Перемога!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Іди за стрілками</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Стрілки показують, куди можна ступити. Обери клітинку, що світиться.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Ням! Куди ступиш, там і з’їси цукерку.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Золота стрілка веде за край. Іди за нею до цукерки в кружечку!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Виходиш угорі, з’являєшся внизу. Убік теж можна.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Місце для двох</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Кіт тобі не завада. Ступи на його клітинку!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Найближчий привид</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Хід має дві частини. Спершу зроби крок.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Оце і є хід: ступаєш ти, потім летить найближчий привид.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Найближчий привид прокинувся! Відправ його на клітинку, що світиться.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Привиди літають</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Ступи вгору, до привида.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Привидам стрілки не потрібні, але за край вони не летять.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>На його клітинці немає стрілки вниз. Усе одно відправ його вниз!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Однаково близько</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Два привиди бувають однаково близько. Ступи вниз!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Якщо найближчих кілька, привида обираєш ти.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>До обох два кроки. Відправ одного на клітинку, що світиться.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Зупини кота</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Котові лишилася одна цукерка! Ступи до цього привида.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Шлях закрито! На привида ступати не можна.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Тепер постав його на цукерку кота.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Третій привид</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Хто ходить другим, ставить третього привида. Постав його на шляху кота!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Можна грати! Не їж останню цукерку суперника, бо він переможе.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Гру не збережено</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Обери папку для копії</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Копію не збережено</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Копію збережено</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Тепер гру збережено</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Нічого не зникне.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Збережи копію на флешку, інакше останні ходи зникнуть.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Усе одно вийти</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Щоб її повернути, обери «Відновити» в меню «Файл».</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Наступного разу Ghosthouse запропонує її повернути.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Продовжити з копії?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Минулого разу гру вдалося зберегти лише сюди:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не зараз</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Забути про неї</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Копію не вдалося повернути</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Ти з’їдаєш останню цукерку суперника, і він перемагає.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Суперник з’їдає свою останню цукерку й перемагає.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Ця цукерка дістається суперникові.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Суперник проходить тут.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>На цукерці суперника немає привида.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>На твоїй цукерці сидить привид.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Привиди замикають тебе в пастці.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Ця цукерка лишилася позаду.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Можна було з’їсти останню цукерку й перемогти.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Можна було з’їсти цю цукерку.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Можна було пройти тут.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Можна було залишити собі вихід.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Можна було не пустити привидів на цю цукерку.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Привид міг сісти на цю цукерку.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Привид міг загородити шлях.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Можна було не чіпати цю цукерку.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Ти їси цукерку суперника. Це йому допомагає!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Тепер у тебе на шляху привид.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Помилок не знайшлося!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Тут вирішилася партія</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Схоже, тут вирішилася партія</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Був кращий хід</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Схоже, був кращий хід</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Це і є хід із зірочкою.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Комп’ютер помилився.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Так і було в партії</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Схоже, не цей</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Таке важко помітити.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Файл не відкривається</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>На весь екран</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Увімкнути звук</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Вимкнути звук</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Не вдається відкрити «{name}».</translation>
    </message>
</context>
</TS>
