<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Игра Boo Who? издаётся через The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Это неофициальная версия со своими рисунками, домом и звуками.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Игру The Closest Ghost придумал Эндрю Луни, а издала компания Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Эта версия</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Переводы сделала языковая модель.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Голос</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Голос английского рассказчика синтезирован: это «Heart» из Kokoro, автор — hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Свободные программы</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse использует Python, Qt, PySide6 и другие свободные программы. Qt и PySide6 выходят под лицензией GNU LGPL версии 3: это отдельные файлы, их можно заменить.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Авторы</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Текст лицензии</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Предыдущая лицензия</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Следующая лицензия</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Это не резервная копия Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Резервная копия повреждена или неполная.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Резервной копии для восстановления не нашлось.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Люди, партии и звёзды восстановлены из «{name}».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Создать копию</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>В ней все игроки, партии, звёзды и дома.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Резервная копия сохранена</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Ничего не изменилось</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Люди, партии и дома из неё добавлены. Ничего не удалено.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Резервная копия восстановлена</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Ещё одна!</translation>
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
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Уровень выше</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Бросить охоту?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Она не засчитается.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Новая охота</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Как быть призраком</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Тихая ночь</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Тревожная ночь</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Час ведьм</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Найди доброго призрака: спроси одного, злой ли другой.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Если добрый призрак стучит НЕТ, это правда. Проверяй каждое ДА!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Два героя врут одинаково.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Врёт только дух.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Он может превратить НЕТ в ДА.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Он врёт за двух героев.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n вопрос</numerusform>
            <numerusform>%n вопроса</numerusform>
            <numerusform>%n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Дух держится одной выдумки.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Он может добавить стук %n раз.</numerusform>
            <numerusform>Он может добавить стук %n раза.</numerusform>
            <numerusform>Он может добавить стук %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Он может поскрести для обмана %n раз.</numerusform>
            <numerusform>Он может поскрести для обмана %n раза.</numerusform>
            <numerusform>Он может поскрести для обмана %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>В одном ответе из {count} добрый призрак ошибается и скребёт ногтями.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Игр ещё не было</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Побед: {wins} из {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Рекорд: %n вопрос</numerusform>
            <numerusform>Рекорд: %n вопроса</numerusform>
            <numerusform>Рекорд: %n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Следующая охота: «{house}»</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Свеча погасла</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Ещё %n вопрос</numerusform>
            <numerusform>Ещё %n вопроса</numerusform>
            <numerusform>Ещё %n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Вопросы кончились.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Не {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Злой дух</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Только для призраков</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Пять годов, по порядку</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Если охотников несколько, они спрашивают по очереди и дают общий ответ.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Охотник называет все три отгадки. Попытка только одна. Если время вышло, побеждает дух.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Тайна</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Возьмите пять монет разных лет. Охотник записывает годы и отворачивается.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Призраки молча выбирают год и кладут на каждого героя по монете, годом вниз.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Каждый призрак берёт монету, показывает её и играет этого героя. У кого выбранный год, тот злой дух. Если ни у кого, последний меняет свою монету на эту.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Дух показывает комнату с сейфом. У охотника 20 минут.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Без компьютера</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>вычеркнуто</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>со звёздочкой</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>выбрано</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>в вопросе</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Герои</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Годы</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Осталось: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Пауза: компьютер был в спящем режиме</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 мин</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 мин</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>На минуту меньше</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>На минуту больше</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Выключить звонок</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Таймер остановлен</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Время идёт</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Положить назад</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Какой год открывает сейф?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Молча укажите на год. Кто его вытянет, тот злой дух.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Код сейфа — {year} год.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Выбери монету героя.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} берёт монету. Герой: {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Кто кого играет?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Эту монету не вытянули. Злой дух — {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} — злой дух!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Выбери комнату для сейфа.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Сейф: {room}. Год: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Мы готовы</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Оставь эту комнату или укажи другую.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Сфотографируйте это, чтобы сверяться во время охоты.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Скрыть тайны</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Всегда отвечай, когда зовут: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Злой дух — {character}. Год — {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Твой ответ</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Точно!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Назад к охоте</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Скажи это вслух.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Попытка только одна.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Кто злой дух? Выбери героя.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Где сейф? Выбери комнату.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Какой год его открывает? Выбери монету.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Имя героя</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Что носит герой?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>без картинки</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Картинка видна, только если подходит к галочкам.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Редактор дома</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Название дома</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Этажи</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Ещё советы</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Впиши своё</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Можно только {most}. Сначала сними галочку.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Этаж {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Название этажа</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Добавить этаж</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Удалить этаж с комнатами</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Добавить комнату</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Удалить комнату</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Левее</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Правее</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Название комнаты</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>по желанию</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Крыло</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Что в ней есть?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Крыло и сторона</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Вещи</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Расставить вещи</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Любую комнату можно найти за %n вопрос.</numerusform>
            <numerusform>Любую комнату можно найти за %n вопроса.</numerusform>
            <numerusform>Любую комнату можно найти за %n вопросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Поставь каждую вещь в половину комнат.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Звёзды: {count} из {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Перечисли комнаты</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Спальня
Ванная

Кухня
Прихожая</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>По одной в строке, с верхнего этажа. Пустая строка начинает новый этаж.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Обставить комнаты</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Монета {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Каждый раунд новые годы</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Какие годы на ваших монетах?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Оставь пустыми — и в каждом раунде годы будут новые.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>солнце</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>луна</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>сердце</translation>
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
        <translation>кошка</translation>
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
        <translation>рыбка</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>птичка</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>мишка</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>кукла</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>мяч</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>кубики</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>уточка</translation>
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
        <translation>шарик</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>барабан</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>гитара</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>телевизор</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>компьютер</translation>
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
        <translation>стиральная машина</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>пылесос</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>велосипед</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>часы</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>зеркало</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>камин</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>лампа</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>растение</translation>
    </message>
    <message>
        <source>books</source>
        <translation>книги</translation>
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
        <translation>зонтик</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>рюкзак</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>пианино</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>кровать</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>диван</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>стул</translation>
    </message>
    <message>
        <source>table</source>
        <translation>стол</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>торт</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблоко</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>банан</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>тыква</translation>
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
        <translation>Нужен охотник.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Нужен призрак.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Призраков не больше пяти. Остальные охотятся вместе.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Все на месте?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Пока без имени: {names}</translation>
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
        <translation>Имя игрока {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Отдыхает</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Роль: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Убрать: {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>На очко меньше: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>На очко больше: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Сколько вас?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунда</numerusform>
            <numerusform>%n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Раздать за нас</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Мы сами тянем монеты</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Дом: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Больше призраков — веселее.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Малыш не будет злым духом.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Злым духом может стать любой, даже малыш.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Решите, у кого какая картинка.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Дом для следующего раунда: «{house}».</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Открыть дом</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Сохранить план</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Файлы PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Принтер не настроен. Сохранить в PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Принтер не сработал. Сохранить в PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>План не напечатан</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Дома</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Файл не сохранён</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Файл «{file}» сохранён в папке {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Открыть дом…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Сохранить дом в файл…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Печать плана…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Этот раунд: «{now}». Следующий: «{later}».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Какой план?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Этот раунд</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Файл «{file}» сохранён.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Во всех комнатах есть «{feature}», так что это не подсказка.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>У всех героев есть «{trait}», так что это не подсказка.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>«{one}» и «{other}» одеты одинаково. Разные только имена.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Комнат мало, охота выйдет короткой. Лучше около восьми.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>«{one}» и «{other}» почти не отличаются.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Комнат в доме — не больше {most}.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Дай дому название.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Дай этому герою имя.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Каждая пустая строка начинает новый этаж.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>В доме нужны хотя бы две комнаты.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Дай этой комнате название.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Дай этому этажу название.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Каждой монете нужен год из четырёх цифр, например 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Две монеты {year} года. Измени одну.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>В тексте «{text}» букв больше {most}.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Название «{name}» встречается дважды.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Этажей в доме — не больше {most}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>Поле «{key}» указано дважды.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>Поле «{key}» пропущено или пусто.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>В списке «{key}» пунктов больше {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Начинай каждую запись с [[{key}]], в двойных скобках.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>В поле «{key}» нужен текст в кавычках.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Напиши version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Укажи пять разных годов из четырёх цифр.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Записей [[room]] нужно от {fewest} до {most}, а не {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Записей [[character]] нужно пять, а не {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Картинки «{art}» нет. Убери эту строку или выбери из списка: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Букв в файле дома — не больше {most}.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Букв в строке — не больше {most}.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«{text}» встречается дважды. Может, выше пропущена строка [[room]] или [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>В списке у «{text}» или выше нет запятой или закрывающей скобки.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>Не удаётся прочитать «{text}». Пиши name = &quot;Чердак&quot;, с обеими кавычками.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Старая усадьба</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Тыквенный домик</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Лунная школа</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>За спиной %n призрак</numerusform>
            <numerusform>За спиной %n призрака</numerusform>
            <numerusform>За спиной %n призраков</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Другой охотник</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Подсмотреть…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>На монету меньше</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>На монету больше</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>На один скрежет меньше</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>На один скрежет больше</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Брошено монет: {count} из {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Сколько раз скребли: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Охота</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Три хлопка? Призраку надо подсмотреть.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Нажми на карточку, чтобы вычеркнуть.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>Спрашивает {player}</translation>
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
        <translation>Спросить героя</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>В вопросе: набрать первые буквы слова</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>После Enter: записать один стук или два</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>В вопросе компьютеру: выбрать год</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Записать монету или скрежет</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Верить ответу или не верить</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>На минуту больше или меньше</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Сказать время (экранный диктор)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Перейти к карточке</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Вычеркнуть её</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Поставить звёздочку</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Ты охотник. Три монеты с годами уже вычеркнуты.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Спроси Гвенду: сейф наверху?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Но правда ли это?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Задай тот же вопрос Элмеру.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Кто-то из них врёт!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Спроси Арта: Кора — злой дух?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Будь Кора злым духом, Арт был бы добрым и ответил бы «да». Верь Коре!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Спроси Элмера: ты злой дух?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Выходит, злой дух — Элмер.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Поверь монете.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Злой дух только один. Значит, Гвенда добрая и не врёт.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Поверь её ответу.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Теперь найди комнату.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Спроси Кору про кошку, потом про крыло. Верь каждому ответу.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Комната найдена!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Спроси Кору про год и поверь ей.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Пора назвать все три отгадки. Попытка только одна.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Нажми «Я знаю!»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Оставь этот вопрос на потом.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Арт</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Кора</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Элмер</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Гвенда</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>Иван</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Выбери или впиши</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Твой вопрос</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Спросить</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Выбери карточку или слово.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Спросить: {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Не сходится с ответами: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Ты этому веришь.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Изменить этот ответ</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Кого спросишь?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Кого спросили?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Потом увидишь всю ложь.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Изменить ответ {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Блокнот полон. Сначала убери один ответ.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Не верю</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Вычеркнуть то, что не подходит</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Потом упала монета</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Потом был скрежет</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Убрать этот ответ</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Верю монете</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Верю</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Скрежет</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, потом монета: это ложь.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, потом скрежет: не считается.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Ответ: {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Монета после ответа {one} значит, что ответ {other} — тоже ложь.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Ответы {one} и {other} не могут оба быть правдой.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Ты веришь ответу {number}. Оба не могут быть правдой: сначала нажми там «Не верю».</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Так не останется ни одной карточки. Проверь крестики.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Призракам надо подсмотреть</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Дать призракам подсмотреть</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Скроется через %n секунду.</numerusform>
            <numerusform>Скроется через %n секунды.</numerusform>
            <numerusform>Скроется через %n секунд.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Наверху</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Внизу</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Западное крыло</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Восточное крыло</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Верхний этаж</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Средний этаж</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Нижний этаж</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть кошка?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть собака?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть кролик?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть рыбка?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть птичка?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть мишка?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть кукла?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть мяч?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть кубики?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть уточка?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть робот?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть паровозик?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть динозавр?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть шарик?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть барабан?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть гитара?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть телевизор?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть компьютер?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть телефон?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть холодильник?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть плита?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть стиральная машина?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть пылесос?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть велосипед?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть часы?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть зеркало?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть камин?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть лампа?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть растение?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть книги?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть картина?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть глобус?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть зонтик?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть рюкзак?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть пианино?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть кровать?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть диван?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть стул?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть стол?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть торт?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть яблоко?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть банан?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть тыква?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, в комнате с сейфом есть чайник?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, сейф в спальне?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, сейф в детской?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, сейф в библиотеке?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, сейф в студии?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, сейф в салоне?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, сейф на кухне?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, сейф в мастерской?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, сейф в бальном зале?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, сейф в игровой?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, сейф в ванной?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, сейф в саду?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, сейф в лаборатории?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, сейф в музыкальном зале?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, сейф в классе?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, сейф в учительской?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, сейф в туалете?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, сейф в коридоре?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, сейф в спортзале?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, сейф в буфете?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, сейф на площадке?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, сейф наверху?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, сейф внизу?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, сейф на верхнем этаже?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, сейф на среднем этаже?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, сейф на нижнем этаже?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, сейф в западном крыле?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, сейф в восточном крыле?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, сейф в передней части дома?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, сейф в задней части дома?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, злой дух носит шляпу?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, злой дух носит бабочку?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, злой дух носит цветок?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, злой дух носит очки?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, сейф в части дома «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, сейф на этаже «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, сейф в комнате, где есть «{word}»?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, у злого духа есть примета «{word}»?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}, вопрос: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Отвечает {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, ты злой дух?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, правда, что {other} — злой дух?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, правда, что злой дух — ты или {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, злой дух — кто-то из этих героев: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, сейф в одной из этих комнат: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, сейф в комнате «{room}»?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, это {year} год?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, это {year} год или раньше?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, это {year} год или позже?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, нужный год среди этих: {years}?</translation>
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
        <translation>Детская</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Студия</translation>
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
        <translation>Мастерская</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Бальный зал</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Чердак</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Подвал</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Ванная</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Столовая</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Прихожая</translation>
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
        <translation>Кабинет</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Комната родителей</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Комната ребёнка</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Игровая</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Гостиная</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Прачечная</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Туалет</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Кладовка</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Балкон</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Музыкальный зал</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Лаборатория</translation>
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
        <translation>Площадка</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Любая комната</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Учительская</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Бросить этот раунд?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Очков никто не получит.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Раздать заново</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Закончить вечер?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Наградить чемпиона</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Новый вечер?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Продолжить вечер из режима «Только таймер»?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Все очки и недоигранный раунд пропадут. Имена останутся.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Он заменит этот вечер и его очки.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Объяснить игру</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Мы знаем правила</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Никто не смотрит</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Запустить таймер</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Призраки, хлопните три раза.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Ещё раз показать роли</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Открыть правду</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Закончить вечер</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Призы</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Новый вечер</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Призраки, сидите тихо. На счёт «ноль» хлопните три раза.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Зовут твоего героя? Отстучи правду.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Слышишь ложь? Брось монету, но только раз.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Ошибка в стуке? Поскреби ногтями.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Можешь врать и стучать за любого.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Скреби при ошибке. А для обмана — до трёх раз.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Монету не бросай.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Всегда стучи за героев без игрока.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Добрые призраки</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Показать экран охотников</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Поменять экраны</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Экран охотников</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Отверните ноутбук от охотников.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Экраны изменились, поэтому тайны скрыты.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Тайны могли попасть на телевизор, поэтому они скрыты.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Часть окна видна на телевизоре. Перетащите его на ноутбук.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Охотники всё увидят</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Если оно на обоих экранах, выберите в системе режим «Расширить».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Если только на телевизоре, нажмите «Поменять экраны».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse видит только один экран.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Это сообщение видно на телевизоре?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Нет, только на ноутбуке</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Да, на телевизоре</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>С телевизором</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Сначала наушники</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Экранный диктор прочтёт тайны вслух.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Охотники не слышат</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>У нас нет диктора</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Призраки, ещё кое-что</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Курсор выдаёт ваш выбор. Уберите его, пока охотники не смотрят.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Нажмите сюда</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Щёлкни по кнопке или нажми стрелку, а потом Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Наш дом</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Выбросить?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>Дом «{house}» не достроен.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Выбросить</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Наша усадьба</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>Дом «{house}» не изменился. Теперь вы играете в его копии «{copy}».</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Удалить этот дом?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>Дом «{house}» пропадёт навсегда, если он не сохранён в файл.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Дом не удалён</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Новый дом…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Свои комнаты</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Свои годы</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Играть здесь</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Следующий раунд здесь</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Из копии дома «{house}»</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Из списка комнат</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>в игре</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>следующий раунд</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n комната</numerusform>
            <numerusform>%n комнаты</numerusform>
            <numerusform>%n комнат</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Послушать: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Один стук</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>НЕТ</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Два стука</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>ДА</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Звон монеты</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Ложь!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Переспроси</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Не смотри!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Три хлопка</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Дома и планы</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>В одиночку</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Ваш раунд ждёт.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Всё объясним по ходу игры.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Только таймер</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>За призраков играет компьютер.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Просто часы.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Ваш план дома и монеты. Мы ведём игру.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Режимы игры</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Играть вместе</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>С настоящим планом</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Впиши минуты, например 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«{text}» — это не время. Попробуй 20, 1:30, 20m или 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Выбери от 1 секунды до {most} минут.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Время на охоту</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Сбросить таймер?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Оставшееся время пропадёт.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>У всех снова будет ноль очков.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Задать время</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Кто победил?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Закрыть блокнот</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Охотники {hunters} : {spirit} Дух</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>Злой дух — {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Задать и сбросить</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Например: 20, 1:30, 20m или 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Охотники</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Кто был злым духом?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>шляпа</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>бабочка</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>цветок</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>очки</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>добрый призрак</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>злой дух</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} — без игрока, поэтому стучал дух.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} — добрый призрак.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} — злой дух!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} — это {name}, добрый призрак.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} — это {name}, злой дух!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>ПРАВДА</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>ЛОЖЬ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>СКРЕЖЕТ</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Правда ли это, знают только призраки.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Дух сказал правду.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Это была правда.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Был скрежет, ответ не считается.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Добрый призрак ошибся и поскрёб ногтями.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Дух поскрёб для обмана.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Дух добавил стук: из НЕТ вышло ДА.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Дух соврал.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Монета поймала эту ложь.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Это была ложь. Кто стучал?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Ложных ответов не нашлось.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Выдумка духа: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Он добавил стук %n раз.</numerusform>
            <numerusform>Он добавил стук %n раза.</numerusform>
            <numerusform>Он добавил стук %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>Монеты пропустили %n обман.</numerusform>
            <numerusform>Монеты пропустили %n обмана.</numerusform>
            <numerusform>Монеты пропустили %n обманов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Монеты поймали всю ложь.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n ложный ответ</numerusform>
            <numerusform>%n ложных ответа</numerusform>
            <numerusform>%n ложных ответов</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Вот упущенная улика: «{question}» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Гадать было рано. Задавай больше вопросов!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Тебя обманул этот ответ: «{question}» {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Разоблачение</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Сразу в конец</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Маски долой!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Вся правда</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Кто есть кто?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Сейф открылся!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>БУ!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Теперь на охоте: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Очки за %n раунд</numerusform>
            <numerusform>Очки за %n раунда</numerusform>
            <numerusform>Очки за %n раундов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Злой дух — {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Год — {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} — чемпион!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} делят корону!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Охотники, можно смотреть.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Тише! Кто-то крадётся сзади.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Призрак что-то забыл?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Охотники, закройте глаза!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Охотники, не оборачивайтесь!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Раунд {round} из {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, ты охотник. Садись на стул!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, твоя очередь охотиться. Стул ждёт!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, вы охотники. Садитесь на стулья!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, ваша очередь охотиться. Стулья ждут!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Запишите годы пяти монет так, чтобы видели все.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Призрак, возьми монету.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Призраки, возьмите монеты.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} держит пульт.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Все сидят на местах. Ни слова!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Дом просыпается. Ни слова!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Близится полночь. Ни слова!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Охотник, не оборачивайся!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Охотник, закрой глаза!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Охотник, можно смотреть.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Призраки готовы.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Охота начинается!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Свеча горит!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Призраки слушают!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Охотник, назови духа, комнату и год.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Охотники, сначала договоритесь. Потом назовите духа, комнату и год.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Попытка только одна.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Злой дух, встань и подкрадись к охотнику сзади.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Злой дух, встань и подкрадись к охотникам сзади.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>А потом крикни «БУ!»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Тише!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Пламя свечи дрожит.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Скрипит половица.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Все три отгадки верны? Урони монету. Если нет, крикни «БУ!»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Глаза закрыты до трёх хлопков.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Дом раскрывает свою тайну.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Пора снять маски.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Самая быстрая охота!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Лучшее враньё!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Самый полезный стук!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>За открытый сейф!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>За храбрую охоту!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>За умение пугать!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Ночь прошла. Пора вручать призы!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Браво, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Сейф здесь: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Прошла половина времени!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Осталось меньше пяти минут!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Осталось меньше минуты!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Время почти вышло!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Кто есть кто?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Побеждают охотник и добрые призраки.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>А теперь — вся правда.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Побеждают охотники и добрые призраки.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Все три отгадки верны. Победа!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Победа за злым духом.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>По этому дому бродят пять героев. Один из них — злой дух.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Кто злой дух? Где сейф? Какой год его открывает? Это должен узнать охотник.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Призраки сидят за спиной охотника и молчат.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Каждый призрак играет одного героя. Каждому нужна монета.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Выбери героя. Задай вопрос на «да» или «нет».</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«{character}, сейф наверху?»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«{character}, ты злой дух?»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Один стук значит «нет».</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Два стука значат «да».</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Добрые призраки не врут. Они побеждают вместе с охотником.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Злой дух врёт и побеждает в одиночку.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Если призрак забыл тайну, он хлопает три раза, чтобы подсмотреть.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Звон монеты значит: это была ложь!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Скрежет ногтей значит: переспроси.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Все три отгадки верны? Дух роняет монету.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>А если нет, он кричит «БУ!»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Кто злой дух? Где сейф? Какой год его открывает? Это должны узнать охотники.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Охотник зовёт одного героя по имени и задаёт вопрос на «да» или «нет».</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Охотники спрашивают по очереди. Каждый зовёт одного героя по имени и задаёт вопрос на «да» или «нет».</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Призрак тайно играет одного героя: злого духа.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Второй игрок — призрак. Он сидит сзади, знает тайну и молчит.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Каждый призрак тайно играет одного героя. Один из них — злой дух. Остальные добрые.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Все остальные — призраки. Они сидят сзади, знают тайну и молчат.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Добро пожаловать в дом с призраками! В одной комнате спрятан сейф. Его открывает один год из пяти.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>У охотника одна попытка назвать все три отгадки, пока не вышло время.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>У охотников одна общая попытка назвать все три отгадки, пока не вышло время.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Добрые призраки стучат, только когда спрашивают их героя. Они никогда не врут.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Злой дух может врать. Он может стучать, даже когда спрашивают другого героя!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>У некоторых героев нет игрока. За них стучит дух, и он может врать.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Звон монеты значит: это была ложь! Каждый добрый призрак может бросить монету раз за раунд.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Скрежет ногтей значит: вышла ошибка, переспроси.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Дух может скрести для обмана, три раза за раунд.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Дух может скрести, чтобы исправить ошибку доброго призрака. И ещё три раза — для обмана.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Если все три отгадки верны, дух роняет монету, а все остальные побеждают вместе!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Если есть ошибка или вышло время, дух кричит «БУ!» и побеждает в одиночку.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Вам нужны распечатанный план дома, пять монет разных лет, бумага и ручка.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Призраки, выберите год и тяните монеты. Дух показывает, где сейф.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Призраки, укажите на одну монету. Её год открывает сейф.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Перемешайте монеты. Положите по одной на каждого героя, годом вниз.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Каждый призрак берёт монету и играет её героя. У кого год сейфа, тот злой дух.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Если её никто не вытянул, последний призрак берёт эту монету и её героя вместо своих.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Дух, покажи комнату с сейфом. Потом уберите всё со стола, а свои монеты оставьте себе.</translation>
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
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} и {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Злой дух — {character}, комната — «{room}», год — {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, ты злой дух! Комната — «{room}», год — {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>без игрока</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>В этой версии добавлены блокнот, разоблачение и компьютерные призраки.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Примерить</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Звёзды: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Костюмы</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Звёзды: {stars} из {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Зажги свет здесь: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Реши {count} в разделе «Ещё задачки».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Открывай дверь дня. Нужно дней: {count}.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>За победу с форой дают половину звезды.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Крыльцо</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Кухня</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Зал зеркал</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Столовая</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Игровая</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Чердак</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Дверь дня</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Ещё задачки</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Из твоих партий</translation>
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
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Очень трудно</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Труднее всего</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Не удаётся прочитать задачки. Установи Ghosthouse заново.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Теперь свет горит во всём доме!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Сыграем?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Свет горит! Ты получаешь кубок и костюм.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Ты получаешь новый костюм!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Хочешь фору?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Привет! Я ещё совсем кроха. Давай играть!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>О, конфеты! Давай наперегонки.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Бу! Ну как, страшно?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>В животе урчит. Пора за конфетами!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Добрый вечер. Я давно тебя жду.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Следи за призраками. Я всегда слежу.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Добро пожаловать в мою башню! Мало кто забирается так высоко.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Не дай мне победить, и башня твоя.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Эй, я тоже хочу эту конфету!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Ой! Призрак на пути!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Ого, вот это хитро.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Было весело! Сыграем ещё?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Хорошая партия! Я ведь тренируюсь уже сто лет.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Не сдавайся. Мне нравится с тобой играть!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Победа твоя! Отличная игра.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Ой, мне за тобой не угнаться!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Вот это партия! Заслуженная победа.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Мне тебя не одолеть. Башня твоя!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Иди по зелёной стрелке.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Теперь выбираешь ты! Лампочка даст совет.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Заходи и учись играть!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Найди самый быстрый путь к своим конфетам.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Уйди за край, чтобы срезать путь.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Поставь призрака на пути соперника.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Конфету под призраком съесть нельзя.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Подумай, какую конфету съесть первой.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>От твоего шага зависит, какой призрак полетит.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Банши играет очень сильно. Хватит и ничьей!</translation>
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
        <translation>Начать</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Остановить или продолжить</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Вернуть: {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Урок на две минуты</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Сменить игроков</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Дом с призраками</translation>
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
        <translation>Ведьма</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Повар</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Фокусник</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Мумия</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Вампир</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Шут</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Летучая мышь</translation>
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
        <translation>Свечи</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Партия The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Две маленькие семейные игры с призраками</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>призрак;привидение;настольная;компания;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost — настольная игра для двоих или для одного против компьютера.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? — игра для компании со стуками и обманом, а Ghosthouse — её ведущий.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Обе версии неофициальные. Ghosthouse не выходит в сеть.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse будет установлен для вас и появится в меню «Пуск».</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse ещё работает. Закройте его и повторите попытку.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse будет удалён. Сохранённые игры и настройки останутся.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>Файл «{name}» уже есть.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Заменить файл?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Таблица дебютов повреждена, и компьютер играет медленнее и слабее. Установи Ghosthouse заново.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Что-то пошло не так, но игра цела. Подробности в файле {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Что-то бухнуло в ночи</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Людей в списке — не больше {limit}.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Изменить имена и картинки</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Слишком много людей</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Ходы читаются вслух. Предлагается фора. Духа играют другие.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Добавить имя</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>«{value}» здесь не подходит. Выбери из списка: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Файл из более нового Ghosthouse (формат {found}, а этот читает до {known}). Обнови программу.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Строка {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Это формат RTF. Сохрани файл как простой текст. В TextEdit: «Формат», «Конвертировать в простой текст». В Word или WordPad: «Сохранить как».</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>Файл «{name}» не открывается и оставлен как был. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Файл обрывается.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>Файл «{name}» повреждён и сохранён как «{kept}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>Файл «{name}» снова открывается. Всё, что сохранилось за это время, лежит в {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Файл больше {size} МБ.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Это не простой текстовый файл.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Файл «{name}» прочитан в старой кодировке {encoding}. Если буквы выглядят странно, сохрани его в UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Кодировка неизвестна, или это не текст. Сохрани файл в UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Файл или его папка защищены.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Диск полон. Освободи место.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Система сообщает: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>В файле не то, что записал Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse пока не может сохранить игру, но пробует снова. Играть можно. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Одно значение в файле «{name}» повреждено ({field}). Остальное прочитано.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Совет</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Последний ход</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад к игре</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Вставлено.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Записи партий</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Не удалось сохранить «{name}».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Скопированное не открывается.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Не удаётся вставить</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Попробуй иначе. Счёт не изменится.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Новая партия…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Сменить игроков…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Один ход</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Объявить ничью…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Копировать партию</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Копировать позицию</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Копировать картинку</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Вставить партию или позицию</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Играешь впервые?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Скопировано. Вставь куда угодно.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Мы согласны</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name}: %n победа подряд. Чтобы уравнять силы:</numerusform>
            <numerusform>{name}: %n победы подряд. Чтобы уравнять силы:</numerusform>
            <numerusform>{name}: %n побед подряд. Чтобы уравнять силы:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Изменить фору?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Попробуем</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Играть как раньше</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} сдаётся, и побеждает {rival}.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Сдаться?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Если {left} и {right} согласны, победителя не будет.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Объявить ничью?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Съесть последнюю конфету?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Всё равно съесть</translation>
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
        <translation>Может ли призрак загородить путь сопернику?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Теперь загороди путь этим призраком.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Можешь поставить призрака на конфету соперника?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Теперь поставь этого призрака на конфету соперника.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Можешь убрать призрака со своей конфеты?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Теперь убери этого призрака со своей конфеты.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Как быстрее дойти до своих конфет?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Можешь оставить призраков на конфетах соперника?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Отмени свой шаг.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Можно только пропустить ход.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Поищи свою последнюю конфету.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Какой призрак будет ближе всех после твоего шага?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Где призрак не будет тебе мешать?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Попробуй эту клетку.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Теперь передвинь этого призрака.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Найдёшь победный ход?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Найдёшь ход получше?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Хороший шаг! Передвинь призрака иначе.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Не сюда. Попробуй другую клетку.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Пока это догадка. Проверяю…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Отправь призрака с {start} на {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Поставь призрака на {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Шагни на {square}.</translation>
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
        <translation>Наперегонки за конфетами.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Разоблачи злого духа.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Выбрать клетку по названию</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Двигаться по полю</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Выбрать отмеченную клетку</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Отменить шаг</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Дальше: {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Недавние партии…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Урок The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>О Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Текст крупнее</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Текст мельче</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Обычный размер текста</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Создать резервную копию…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Включить или выключить звук</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Партии и дома</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Открыть партию или дом</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} ставит призрака на {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} в ловушке на {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} шагает с {start} на {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Призраки не двигаются.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Призрак летит с {start} на {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Скажи ещё раз</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Кто начинает</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Повернуть левую половину</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Повернуть правую половину</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Повернуть наугад</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Недоигранная партия останется в «Недавних партиях».</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Обычная игра</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Длина матча</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Оставить счёт {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Фору получает {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Фора и правила</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Половины повёрнуты</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Компьютер: {name} (легко)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Компьютер: {name} (хитро)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Компьютер: {name} (трудно)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Компьютер: {name} (труднее всего)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Имя: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Кто играет: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Партия и счёт останутся.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Матч без конца</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>До {wins} побед</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Считать шаги по стрелкам</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Призраки летают наискосок</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Вдвоём на клетке нельзя</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Без форы</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}: съесть на %n конфету меньше</numerusform>
            <numerusform>{name}: съесть на %n конфеты меньше</numerusform>
            <numerusform>{name}: съесть на %n конфет меньше</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«{text}» — это не ход. Ходы пишутся так: @c2, b2b3 или b2b3/a3a2, клетки от a1 до f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«{text}» — это не позиция. Позиции пишутся так: {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Призраков должно быть три или два, пока не поставлен третий.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Призрак должен быть на клетке один.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Игрок не может стоять на несъеденной конфете.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Пустой может быть только одна половина.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>Правила «{word}» нет. Есть такие: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>У «boards» два разных значения.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Кот</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Ведьма</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Огонёк</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Бука</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Фантом</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Банши</translation>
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
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Пират</translation>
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
        <translation>Рыцарь</translation>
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
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Волшебник</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Единорог</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Следопыт</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Тыква</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Ты не забываешь о своих конфетах.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Это был единственный победный ход!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Это был единственный надёжный ход!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Ловко ты загораживаешь путь!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Это был победный ход!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Это был хороший ход!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Отличная игра, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Похоже, этот ход не хуже других.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Так победа не ускользнёт.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Это спасает партию.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Да, вот он!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Победи: {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>В одиночку, уровень {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Выиграй вечер</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Ещё не получен</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Получен!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Побед: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Чьи это награды?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Отдать</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Звёзды: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Отдать кому-то</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Поймай духа</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Начать заново?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: все звёзды и победы пропадут. Партии останутся.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Компьютер остановился. Партия цела.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ищу совет…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Смотрим ход {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Смотрим начало</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} побеждает!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Партию не продолжить</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} больше не ходит</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Пауза. Дальше ходит {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} думает…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Позиция повторяется. Объявить ничью?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Ближайший призрак в ловушке, и призраки не двигались.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, поставь третьего призрака</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Выбери светящуюся клетку. Потом начнёт {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, шагни на светящуюся клетку</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, ты в ловушке</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Ближайший призрак тоже в ловушке. Пропусти ход.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, какой призрак туда полетит?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Одинаково близко! Выбери светящегося призрака.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, ты в ловушке: двигай призрака</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, двигай ближайшего призрака</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>До него %n шаг. Отправь его на светящуюся клетку.</numerusform>
            <numerusform>До него %n шага. Отправь его на светящуюся клетку.</numerusform>
            <numerusform>До него %n шагов. Отправь его на светящуюся клетку.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>До каждого %n шаг. Отправь одного на светящуюся клетку.</numerusform>
            <numerusform>До каждого %n шага. Отправь одного на светящуюся клетку.</numerusform>
            <numerusform>До каждого %n шагов. Отправь одного на светящуюся клетку.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>У вас осталось по одной конфете!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Тебе осталась одна конфета!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Осторожно: ещё одна конфета, и {rival} победит.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Чтобы победить, очисти свою половину от конфет.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Вы решили поделить конфеты.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} — чемпион!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Эта партия решила матч.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} сдаётся.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>На половине победителя не осталось конфет.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Если съешь последнюю конфету соперника, победит {name}.</translation>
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
        <translation>Новая задачка</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Открыть на поле</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Задачка {number}, решена со звездой</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Задачка {number}, решена</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задачка {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Другой ход</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Не совсем</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Победи за %n ход</numerusform>
            <numerusform>Победи за %n хода</numerusform>
            <numerusform>Победи за %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Да! Ещё %n ход</numerusform>
            <numerusform>Да! Ещё %n хода</numerusform>
            <numerusform>Да! Ещё %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Это лучше, чем ход в твоей партии.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Без советов и ошибок: держи звезду!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Держи конфету. Для звезды реши без советов и ошибок.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Съешь все обведённые конфеты.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Это из одной твоей партии.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Найди ход, который побеждает</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Найди ход, чтобы не проиграть</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Можно победить быстрее.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Так {rival} может добиться ничьей.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Так {rival} может победить.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Недавние партии</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Поиск по имени или дате</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Удалённые партии</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Партия удалена.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Партия снова здесь.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Здесь будут храниться твои партии.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Таких партий нет.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Сыграна иначе</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} и {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не доиграна</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Ничьи</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Там нет ходов.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>В партии ходов больше {limit}.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Строка {line}, ход {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>Заголовка «{key}» нет. Есть такие: {known}. Комментарий начинается с #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>В строке {line} у «{key}» другое значение.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Позиция кончается на {letter}, но по строке {line} начинает другой игрок.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«{value}» — это не счёт вроде 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Здесь начат комментарий, но в конце нет «{bracket}».</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«{name}» — это не только имя. Пиши заголовки и ходы на разных строках или возьми всё имя в двойные кавычки.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>В имени букв больше {limit}.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Там нет текста.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Это какой-то другой текст. Сначала скопируй партию.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>В партии уже предельное число ходов: {limit}.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Партия уже окончена.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>В этой партии нельзя стоять на клетке вдвоём.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Там уже есть призрак.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Призраку нельзя на клетку игрока.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Если можешь шагнуть, надо шагать.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Эту клетку загородил призрак.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Далеко. Шагни на одну клетку по стрелке.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Туда нет стрелки.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>На {square} нет призрака.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Этот призрак не ближайший.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Этот призрак в ловушке.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Это последний шаг партии, и призраки не двигаются.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Призраки двигаются на одну клетку и не уходят за край.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Призраки двигаются на одну клетку вверх, вниз, влево или вправо и не уходят за край.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Сначала поставь третьего призрака, например @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Все три призрака уже на поле.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Тот, чей ход, стоит на {here}, а не на {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Надо передвинуть и ближайшего призрака, например {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Ты в ловушке: можно только пропустить ход.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Туда может только другой призрак. Сначала выбери его.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Ближайшему призраку туда нельзя.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Это прошлый ход. Вернись к игре или играй отсюда.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Сейчас ход компьютера.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Партия слишком длинная, чтобы ею поделиться. Предел ходов: {limit}.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Делаем мультик…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Анимированные картинки</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Смотреть снова</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Поделиться</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Ход {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Прошлая ошибка</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Я попробую</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>После хода получше</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Как было</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>После твоего хода, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Ход получше</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Список ходов</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Разбор остановился</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Смотрю твою партию…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Не удалось проверить %n ход.</numerusform>
            <numerusform>Не удалось проверить %n хода.</numerusform>
            <numerusform>Не удалось проверить %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Посмотрим…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>При лучшей игре ничья</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Похоже, силы равны</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>При лучшей игре победит {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>Похоже, впереди {name}</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Твой новый ход лучше</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Похоже на ошибку</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Этот ход проиграл партию</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Этот ход упустил победу</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>После этого соперник мог победить</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Столбик: кто может победить. Черта: ничья. !: ошибка.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Кто побеждал</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Ищу причину…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Рассыпанные конфеты</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Чтобы победить, очисти свою половину от конфет. У ведьмы левая, у кота правая. Два призрака стоят на точках. Кто ходит вторым, ставит третьего.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Третьего призрака можно ставить на любую свободную клетку. Перед игрой половины можно повернуть.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Сначала шагни</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Шагни на одну клетку по стрелке и съешь конфету, если она там есть. Призраки загораживают путь. Если можешь шагнуть, надо шагать.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Уйди за край по золотой стрелке и появись с другой стороны.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Две половины — это одно поле.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Потом двигай ближайшего призрака</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Передвинь его на одну клетку, но не на призрака и не на игрока. Освободи путь себе или загороди сопернику. Конфета под ним остаётся.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Считай шаги вверх, вниз, влево и вправо. Так же летают и призраки: стрелки им не нужны, а за край нельзя. Если ближайших несколько, выбираешь ты. Если ближайший в ловушке, призраки не двигаются.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Ты побеждаешь, когда на твоей половине нет конфет, кто бы их ни съел. Конфета под призраком тоже считается.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>После победного шага призраки не двигаются. Игрок в ловушке всё равно двигает призрака. Если позиция возникла трижды, можно объявить ничью.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Об этой игре</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Другие правила — в окне «Новая партия».</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Свои правила в этой партии:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>В этой версии: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>На компьютере нет шрифта для языка {language}. Установи шрифт, например Noto, и запусти игру снова.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Для этого голоса установи Ghosthouse с дополнением «speech».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Для этого голоса установи: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>На компьютере нет голоса для этого языка.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Тише</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Громче</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Читать вслух в The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Напоминать о наушниках перед тайной</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>ближайший призрак</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>призрак</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>конфета</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>приносит победу</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>ведёт к проигрышу</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>отмечена</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>можно выбрать</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>будит призрака на {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>стрелки на {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Учимся играть</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Сразу к игре</translation>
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
        <translation>Ближайший призрак</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Бу! Кто там?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>На одной клетке можно стоять вдвоём.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>За край</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Так можно. Но сейчас иди по зелёной стрелке.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Так можно. Но сейчас возьми обведённую конфету.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Туда могут оба. Выбери одного.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Съешь свои конфеты</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Это ты. Съешь последнюю конфету на своей половине!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>На твоей половине нет конфет. Победа!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Иди по стрелкам</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Стрелки показывают, куда можно шагнуть. Выбери светящуюся клетку.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Ням! Куда шагнёшь, там и съешь конфету.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Иди по золотой стрелке за край, к обведённой конфете!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Уходишь вверху, появляешься внизу. Вбок тоже можно.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Место для двоих</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Кот тебе не преграда. Шагни на его клетку!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Ближайший призрак</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Ход состоит из двух частей. Сначала шагни.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Это и есть ход: шагаешь ты, потом летит ближайший призрак.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Ближайший призрак проснулся! Отправь его на светящуюся клетку.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Призраки летают</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Шагни вверх, к призраку.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Призракам стрелки не нужны, но за край они не улетают.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>На его клетке нет стрелки вниз. Всё равно отправь его вниз!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Одинаково близко</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Два призрака бывают одинаково близко. Шагни вниз!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Если ближайших несколько, призрака выбираешь ты.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>До обоих два шага. Отправь одного на светящуюся клетку.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Помешай коту</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Коту осталась одна конфета! Шагни к этому призраку.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Путь закрыт! На призрака шагать нельзя.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Теперь поставь его на конфету кота.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Третий призрак</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Кто ходит вторым, ставит третьего призрака. Поставь его на пути кота!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Можно играть! Не ешь последнюю конфету соперника, а то он победит.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Игра не сохранена</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Выбери папку для копии</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Копия не сохранена</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Копия сохранена</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Теперь игра сохранена</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Ничего не пропадёт.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Сохрани копию на флешку, иначе последние ходы пропадут.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Чтобы её вернуть, выбери «Восстановить» в меню «Файл».</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>В следующий раз Ghosthouse предложит её вернуть.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Продолжить с копии?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>В прошлый раз игру удалось сохранить только сюда:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Забыть о ней</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Копию не удалось вернуть</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Ты съедаешь последнюю конфету соперника, и он побеждает.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Соперник съедает свою последнюю конфету и побеждает.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Эта конфета достаётся сопернику.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Соперник проходит здесь.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>На конфете соперника нет призрака.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>На твоей конфете сидит призрак.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Призраки запирают тебя.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Эта конфета осталась позади.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Можно было съесть последнюю конфету и победить.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Можно было съесть эту конфету.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Можно было пройти здесь.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Можно было оставить себе выход.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Можно было не пустить призраков на эту конфету.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Призрак мог сесть на эту конфету.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Призрак мог загородить путь.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Можно было не трогать эту конфету.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Ты ешь конфету соперника. Это ему помогает!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Теперь у тебя на пути призрак.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Ошибок не нашлось!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Здесь решилась партия</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Похоже, здесь решилась партия</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Был ход получше</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Похоже, был ход получше</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Это и есть ход со звёздочкой.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Компьютер ошибся.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Так и было в партии</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Похоже, не этот</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Такое трудно заметить.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Файл не открывается</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Включить звук</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Выключить звук</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Не удаётся открыть «{name}».</translation>
    </message>
</context>
</TS>
