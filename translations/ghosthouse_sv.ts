<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? ges ut genom The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Den här utgåvan är inofficiell, med egna bilder, eget hus och egna ljud.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney skapade The Closest Ghost och Looney Labs gav ut det.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Den här utgåvan</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Översättningarna är gjorda av en språkmodell.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Rösten</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Den engelska berättarrösten är syntetisk: rösten ”Heart” från Kokoro, av hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Fri programvara</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse använder Python, Qt, PySide6 och annan fri programvara. Qt och PySide6 har licensen GNU LGPL, version 3: de är separata filer som du får byta ut.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Medverkande</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Licenstext</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Förra licensen</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Nästa licens</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Det är ingen säkerhetskopia från Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Säkerhetskopian är skadad eller ofullständig.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Det fanns ingen säkerhetskopia att laga den med.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Personer, spel och stjärnor hämtades tillbaka från ”{name}”.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Säkerhetskopior</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Säkerhetskopiera</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Den innehåller alla dina personer, spel, stjärnor och hus.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Säkerhetskopian är sparad</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Inget ändrades</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Dess personer, spel och hus lades till. Inget togs bort.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Säkerhetskopian är återställd</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n kvar</numerusform>
            <numerusform>%n kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Sista!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bräde</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Nivåer</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Igen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nästa nivå</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Ge upp jakten?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Då räknas den inte.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Ny jakt</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Att vara spöke</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>En lugn natt</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>En orolig natt</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Spöktimmen</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Hitta ett snällt spöke: fråga någon om en annan är ond.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Ett snällt spökes NEJ är sant. Kolla varje JA!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Två figurer ljuger likadant.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Bara den onda anden ljuger.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Den kan få NEJ att låta som JA.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Den ljuger åt två figurer.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n fråga</numerusform>
            <numerusform>%n frågor</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Den onda anden håller sig till en enda påhittad historia.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Den kan lägga till ett knack %n gång.</numerusform>
            <numerusform>Den kan lägga till ett knack %n gånger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Den kan krafsa %n gång för att luras.</numerusform>
            <numerusform>Den kan krafsa %n gånger för att luras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>En gång på {count} svar knackar ett snällt spöke fel och krafsar.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Inte spelad än</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Vunna: {wins} av {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Rekord: %n fråga</numerusform>
            <numerusform>Rekord: %n frågor</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Nästa jakt: ”{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Ljuset har slocknat</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>%n fråga kvar</numerusform>
            <numerusform>%n frågor kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Frågorna är slut.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Rummet</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Årtalet</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Inte {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Den onda anden</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Bara för spöken</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>De fem årtalen, det tidigaste först</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Flera jägare turas om att fråga och enas om ett svar.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Jägaren säger figur, rum och årtal, på ett enda försök. Tar tiden slut först vinner den onda anden.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Hemligheten</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Jägaren</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Ta fem mynt med olika årtal. Jägaren skriver upp årtalen och tittar bort.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Spökena enas tyst om ett årtal och lägger ett mynt på varje figur, med årtalet nedåt.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Varje spöke tar ett mynt, visar det och spelar den figuren. Den som drar det valda årtalet är den onda anden. Om ingen gör det byter den som drog sist till sig det.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Den onda anden pekar på rummet med kassaskåpet. Jägaren har 20 minuter.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Utan dator</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>överkryssat</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>med stjärna</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>valt</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>med i frågan</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figurer</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Rum</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Årtal</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Tid kvar: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Paus medan datorn sov</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 min</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 min</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>En minut mindre</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>En minut till</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Stäng av larmet</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Klockan har stannat</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Klockan går</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Dölj</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Lägg tillbaka</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Vilket årtal öppnar kassaskåpet?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Peka ut ett årtal tillsammans. Den som drar det är ond.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} öppnar kassaskåpet.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Välj en figurs mynt.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} tar myntet som ligger på {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Vänd på det</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Vem spelar vem?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Ingen drog årtalet, så {player} är ond.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} är ond!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Välj ett rum åt kassaskåpet.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Kassaskåpet: {room}. Årtalet: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Vi är redo</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Behåll det här rummet eller peka på ett annat.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Ta ett foto, så kan ni kolla under jakten.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Göm allt</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Svara alltid åt: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Den onda anden är {character}. Årtalet är {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Ditt svar</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Så är det!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Tillbaka till jakten</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Säg det högt.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Du har bara ett försök.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Vem är ond? Välj en figur.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Var står kassaskåpet? Välj ett rum.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Vilket årtal öppnar det? Välj ett mynt.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Figurens namn</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Vad har figuren på sig?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>ingen bild</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>En bild visas bara om den stämmer med bockarna.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Ändra huset</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Husets namn</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Våningar</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Fler råd</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Skriv något annat</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Bara {most} får plats. Ta bort en bock först.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Våning {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Våningens namn</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Ny våning</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Flytta upp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytta ner</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Ta bort våning och rum</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Inget namn</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Nytt rum</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Ta bort rummet</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Åt vänster</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Åt höger</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Rummets namn</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>valfritt</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Flygel</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Sida</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Vad finns där?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Flygel och sida</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Saker</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Möblera åt mig</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Varje rum går att hitta med %n fråga.</numerusform>
            <numerusform>Varje rum går att hitta med %n frågor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Ställ varje sak i hälften av rummen.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Stjärnor: {count} av {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Skriv upp rummen</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Sovrum
Badrum

Kök
Hall</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Ett på varje rad, översta våningen först. En tom rad börjar en ny våning.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Möblera rummen</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Mynt {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Nya årtal varje runda</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Vilka årtal står det på era mynt?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Lämna tomt, så får ni nya årtal varje runda.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>måne</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjärta</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>krona</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>löv</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>katt</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>hund</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>kanin</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>guldfisk</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>fågel</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>nalle</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>docka</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>boll</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>klossar</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>badanka</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>leksakståg</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurie</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>ballong</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>trumma</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitarr</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tv</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>dator</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>kylskåp</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>spis</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>tvättmaskin</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>dammsugare</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>cykel</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>klocka</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>spegel</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>brasa</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lampa</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>krukväxt</translation>
    </message>
    <message>
        <source>books</source>
        <translation>böcker</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>tavla</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>jordglob</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraply</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>skolväska</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>säng</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>soffa</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>stol</translation>
    </message>
    <message>
        <source>table</source>
        <translation>bord</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tårta</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>äpple</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banan</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>pumpa</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tekanna</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Någon måste jaga.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Någon måste vara spöke.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Högst fem spöken. De andra jagar tillsammans.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Är alla här?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Inget namn än: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Vi är %n</numerusform>
            <numerusform>Vi är %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Namn på spelare {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Står över</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jägare</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spöke</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Roll: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Ta bort {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>En poäng mindre: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>En poäng mer: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ny spelare</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Hur många?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundor</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Rundor</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Dela ut åt oss</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Vi drar mynten själva</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Fler val</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Hus: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Fler spöken är roligare.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Ett litet barn blir inte den onda anden.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Alla kan bli den onda anden, även ett litet barn.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Bestäm vem som är vilken bild.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Så spelar man</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Nästa runda spelas i ”{house}”.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Öppna ett hus</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Spara kortet</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Det finns ingen skrivare. Spara som PDF i stället?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Skrivaren tog inte emot det. Spara som PDF i stället?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Kortet skrevs inte ut</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Spara som PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Filen sparades inte</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Sparat som ”{file}” i {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Öppna ett hus…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Exportera huset…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Skriv ut kortet…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Den här rundan: ”{now}”. Nästa runda: ”{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Vilket kort?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Den här rundan</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nästa runda</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Sparat som ”{file}”.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Alla rum har ”{feature}”, så det är ingen ledtråd.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Alla figurer har ”{trait}”, så det är ingen ledtråd.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>”{one}” och ”{other}” har samma saker på sig. Bara namnen skiljer.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Med så få rum blir jakten kort. Prova ungefär åtta.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>”{one}” och ”{other}” är nästan likadana.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Ett hus har högst {most} rum.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Ge huset ett namn.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Ge figuren ett namn.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Varje tom rad börjar en ny våning.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Ett hus behöver minst två rum.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Ge rummet ett namn.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Ge våningen ett namn.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Varje mynt behöver ett årtal med fyra siffror, som 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Två mynt är från {year}. Ändra det ena.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>”{text}” är längre än {most} tecken.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Namnet ”{name}” används två gånger.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Ett hus har högst {most} våningar.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>”{key}” står två gånger.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>”{key}” saknas eller är tomt.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>”{key}” räknar upp fler än {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Börja varje post med [[{key}]], inom dubbla hakparenteser.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>”{key}” måste vara text inom citattecken.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Skriv version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Ange fem olika årtal med fyra siffror.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Ett hus behöver {fewest} till {most} poster med [[room]], inte {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Ett hus behöver fem poster med [[character]], inte {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Ingen bild heter ”{art}”. Ta bort raden eller välj bland: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>En husfil har högst {most} tecken.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>En rad har högst {most} tecken.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>”{text}” står två gånger. Saknas en rad med [[room]] eller [[character]] ovanför?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>En lista vid eller före ”{text}” saknar ett komma eller sin sista hakparentes.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>”{text}” går inte att läsa. Skriv name = &quot;Vind&quot;, med båda citattecknen.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Kusliga herrgården</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Pumpastugan</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Månskensskolan</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n spöke bakom dig</numerusform>
            <numerusform>%n spöken bakom dig</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Nästa jägare</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Kika…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Ett mynt mindre</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Ett mynt till</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Ett krafs mindre</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Ett krafs till</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Kastade mynt: {count} av {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Hörda krafs: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Jakten</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Tre klapp? Ett spöke behöver kika.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Välj ett kort för att kryssa över det.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} frågar</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Jag vet!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Fråga en figur</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>I en fråga: skriv början på ett ord</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Efter Enter: anteckna ett eller två knack</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>I en fråga till datorn: välj ett årtal</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Anteckna ett mynt eller ett krafs</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Tro eller tvivla på svaret</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>En minut mer eller mindre</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Säg tiden (skärmläsare)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Gå till ett kort</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Kryssa över det</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Sätt en stjärna</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Du är jägaren. Tre årtal är redan överkryssade.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Fråga Gwen: står kassaskåpet där uppe?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Men är det sant?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Ställ samma fråga till Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Alltså ljuger en av dem!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Fråga Art: är Cora ond?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Om Cora var ond skulle Art vara snäll och svara ja. Lita på Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Fråga Elmer: är du ond?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Alltså är Elmer den onda anden.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Tro på myntet.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Bara en är ond. Alltså är Gwen snäll och talar sanning.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Tro på hennes svar.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Nu ska du hitta rummet.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Fråga Cora om katten, sedan om en flygel. Tro på varje svar.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Du har hittat rummet!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Fråga Cora om ett årtal och tro på henne.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Dags att säga alla tre. Du har bara ett försök.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Tryck på ”Jag vet!”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Spara den frågan till senare.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Cora</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Elmer</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Gwen</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>Ivan</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Välj ett kort eller skriv</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Din fråga</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Fråga</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Välj ett kort eller ett ord.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Fråga {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Det stämmer inte med: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Du tror på det.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Skrivblock</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Ändra svaret</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Vem frågar du?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Vem frågade du?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Efteråt får du se alla lögner.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Ändra svar {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Skrivblocket är fullt. Ta bort ett svar först.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Tvivla</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Kryssa över det som inte kan stämma</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Sedan kom ett mynt</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Sedan kom ett krafs</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Ta bort svaret</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Tro på myntet</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Tro på det</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Mynt</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Krafs</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, sedan ett mynt: en lögn.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, sedan ett krafs: räknas inte.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Svaret var {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Myntet efter svar {one} visar att svar {other} också är falskt.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Svar {one} och {other} kan inte båda vara sanna.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Du tror på svar {number}. Båda kan inte vara sanna: tvivla på det först.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Då blir inget kort kvar. Kolla dina kryss.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Spökena får kika</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Låt spökena kika</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Döljs om %n sekund.</numerusform>
            <numerusform>Döljs om %n sekunder.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Uppe</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Nere</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Västra flygeln</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Östra flygeln</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Framsida</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Baksida</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Högst upp</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Mellanvåning</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Bottenvåning</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, finns det en katt i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, finns det en hund i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, finns det en kanin i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, finns det en guldfisk i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, finns det en fågel i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, finns det en nalle i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, finns det en docka i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, finns det en boll i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, finns det klossar i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, finns det en badanka i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, finns det en robot i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, finns det ett leksakståg i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, finns det en dinosaurie i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, finns det en ballong i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, finns det en trumma i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, finns det en gitarr i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, finns det en tv i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, finns det en dator i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, finns det en telefon i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, finns det ett kylskåp i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, finns det en spis i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, finns det en tvättmaskin i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, finns det en dammsugare i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, finns det en cykel i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, finns det en klocka i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, finns det en spegel i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, finns det en brasa i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, finns det en lampa i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, finns det en krukväxt i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, finns det böcker i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, finns det en tavla i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, finns det en jordglob i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, finns det ett paraply i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, finns det en skolväska i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, finns det ett piano i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, finns det en säng i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, finns det en soffa i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, finns det en stol i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, finns det ett bord i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, finns det en tårta i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, finns det ett äpple i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, finns det en banan i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, finns det en pumpa i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, finns det en tekanna i rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, står kassaskåpet i sovrummet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, står kassaskåpet i bebisrummet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, står kassaskåpet i biblioteket?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, står kassaskåpet i ateljén?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, står kassaskåpet i salongen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, står kassaskåpet i köket?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, står kassaskåpet i verkstaden?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, står kassaskåpet i balsalen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, står kassaskåpet i lekrummet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, står kassaskåpet i badrummet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, står kassaskåpet i trädgården?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, står kassaskåpet i labbet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, står kassaskåpet i musiksalen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, står kassaskåpet i klassrummet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, står kassaskåpet på expeditionen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, står kassaskåpet på toaletten?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, står kassaskåpet i korridoren?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, står kassaskåpet i gympasalen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, står kassaskåpet i matsalen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, står kassaskåpet på skolgården?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, står kassaskåpet där uppe?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, står kassaskåpet där nere?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, står kassaskåpet högst upp?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, står kassaskåpet på mellanvåningen?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, står kassaskåpet på bottenvåningen?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, står kassaskåpet i västra flygeln?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, står kassaskåpet i östra flygeln?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, står kassaskåpet i ett rum på framsidan?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, står kassaskåpet i ett rum på baksidan?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, har den onda anden hatt?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, har den onda anden fluga?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, har den onda anden en blomma på sig?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, har den onda anden glasögon?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, står kassaskåpet i den del av huset som heter ”{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, står kassaskåpet på våningen som heter ”{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, passar ”{word}” in på rummet med kassaskåpet?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, passar ”{word}” in på den onda anden?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>Till {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>En fråga till {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, är du ond?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, är {other} ond?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, är någon av er två ond, du eller {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, är den onda anden någon av de här: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, står kassaskåpet i något av de här rummen: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, står kassaskåpet i rummet ”{room}”?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, är årtalet {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, är årtalet {year} eller tidigare?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, är årtalet {year} eller senare?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, är det något av de här årtalen: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Sovrum</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Bebisrum</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Ateljé</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Salong</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Kök</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Verkstad</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Balsal</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Vind</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Källare</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Badrum</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Matrum</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Hall</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Trädgård</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Arbetsrum</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Föräldrarum</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Barnrum</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Lekrum</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Vardagsrum</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Tvättstuga</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Toalett</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Förråd</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkong</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassrum</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Musiksal</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Labb</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Gympasal</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Matsal</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Korridor</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Skolgård</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Valfritt rum</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Expedition</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Ge upp rundan?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Ingen får poäng.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Dela ut igen</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Avsluta kvällen?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Utse mästaren</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Ny kväll?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Fortsätta kvällen från ”Bara klockan”?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Alla poäng och en påbörjad runda försvinner. Namnen blir kvar.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Den ersätter den här kvällen och dess poäng.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Förklara spelet</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Vi kan spelet</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Ingen tjuvkikar</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Starta klockan</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Spöken, klappa tre gånger.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Visa rollerna igen</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Visa sanningen</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Avsluta kvällen</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Priserna</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Ny kväll</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Spöken, sitt stilla. Klappa tre gånger vid noll.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Hör du din figurs namn? Knacka sanningen.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Hör du en lögn? Kasta ditt mynt, en gång.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Knackade du fel? Krafsa.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Du får ljuga och knacka åt vem som helst.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Krafsa för att rätta fel. Eller för att luras, högst tre gånger.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Behåll ditt mynt.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Knacka alltid åt figurer utan spelare.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>De snälla spökena</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Visa jägarnas skärm</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Byt skärmar</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Jägarnas skärm</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Vänd bort datorn från jägarna.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Skärmarna ändrades, så hemligheterna doldes.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Tv:n kunde ha visat hemligheterna, så de doldes.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>En del av fönstret är på tv:n. Flytta det till datorn.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Jägarna skulle se hemligheten</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Syns det på båda, ställ in skärmarna på ”Utöka”.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Syns det bara på tv:n, välj ”Byt skärmar”.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse hittar bara en skärm.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Syns det här på tv:n?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Nej, bara på datorn</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Ja, på tv:n</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Använd tv:n</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Hörlurar först</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>En skärmläsare skulle läsa upp hemligheterna.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Jägarna hör inte</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Vi har ingen skärmläsare</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Spöken, en sak till</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Muspekaren visar vad ni valde. Flytta den innan jägarna tittar.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Klicka här</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Klicka på knappen, eller tryck på en pil och sedan Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Vårt hus</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Slänga det?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>”{house}” är inte klart.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Släng det</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Vår herrgård</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>”{house}” är som förut. Nu spelar du i kopian, ”{copy}”.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Ta bort huset?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>”{house}” försvinner för alltid, om du inte har exporterat det.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Huset togs inte bort</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändra</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nytt hus…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Era egna rum</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Era egna årtal</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Spela här</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Spela här nästa runda</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Från en kopia av ”{house}”</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Från en lista med rum</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Från en fil…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>används</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>nästa runda</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n rum</numerusform>
            <numerusform>%n rum</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Lyssna: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Ett knack</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEJ</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Två knack</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Kastat mynt</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Lögn!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Fråga igen</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Blunda!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Tre klapp</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Hus och kort</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Jaga ensam</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Er runda väntar.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Vi förklarar medan ni spelar.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Bara klockan</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Datorn spelar spökena.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Bara en klocka.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Ert kort och era mynt. Vi leder spelet.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Sätt att spela</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Spela ihop</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Med riktiga kortet</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Skriv minuterna, till exempel 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>”{text}” är ingen tid. Prova 20, 1:30, 20m eller 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Välj mellan 1 sekund och {most} minuter.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Tid för jakten</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Återställa klockan?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Tiden som är kvar försvinner.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Alla poäng nollas.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ställ in tiden</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Vem vann?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Stäng skrivblocket</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Jägarna {hunters} : {spirit} Onda anden</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} var den onda anden.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Ställ om klockan</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Prova 20, 1:30, 20m eller 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Jägarna</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Vem var den onda anden?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>hatt</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>fluga</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>blomma</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>glasögon</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>snällt spöke</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>ond ande</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Ingen spelade {name}, så den onda anden knackade.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} var ett snällt spöke.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} var den onda anden!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} spelade {name}, ett snällt spöke.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} spelade {name}, den onda anden!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>SANT</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSKT</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>KRAFSAT</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Bara spökena vet om det var sant.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Den onda anden talade sanning.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Det var sant.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Någon krafsade, så det räknades inte.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Ett snällt spöke knackade fel och krafsade.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Den onda anden krafsade för att luras.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Den onda anden la till ett knack: NEJ blev JA.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Den onda anden ljög.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Ett mynt avslöjade lögnen.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Det var falskt. Vem knackade?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Inga falska svar hittades.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Den onda andens påhitt: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Den la till ett knack %n gång.</numerusform>
            <numerusform>Den la till ett knack %n gånger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n lögn slank förbi mynten.</numerusform>
            <numerusform>%n lögner slank förbi mynten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Ingen lögn slank förbi mynten.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n falskt svar</numerusform>
            <numerusform>%n falska svar</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Du missade den här ledtråden: ”{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Du gissade för tidigt. Ställ fler frågor!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Det här svaret lurade dig: ”{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Avslöjandet</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Spela upp</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Hoppa till slutet</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Av med maskerna!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Sanningen</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Vem var vem?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Kassaskåpet öppnas!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BU!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Nästa jägare: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Poäng efter %n runda</numerusform>
            <numerusform>Poäng efter %n rundor</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Den onda anden är {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Årtalet är {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} är mästare!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} delar på kronan!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Jägare, nu får ni titta igen.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Sch! Något smyger bakom dig.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Har ett spöke glömt något?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Jägare, blunda!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Jägare, vänd er inte om!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Runda {round} av {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, du är jägaren. Sätt dig på stolen!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, det är din tur att jaga. Stolen väntar!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, ni är jägarna. Sätt er på stolarna!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, det är er tur att jaga. Stolarna väntar!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Skriv upp årtalen på de fem mynten, så att alla ser.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Spöke, ta ett mynt.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Spöken, ta era mynt.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} håller i fjärrkontrollen.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Alla sitter kvar. Inte ett ord!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Huset vaknar. Inte ett ord!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Snart är det midnatt. Inte ett ord!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Jägare, vänd dig inte om!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Jägare, blunda!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Jägare, nu får du titta igen.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Spökena är redo.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Nu börjar jakten!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Ljuset är tänt!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Spökena lyssnar!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Jägare, säg anden, rummet och årtalet.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Jägare, kom överens först. Säg sedan anden, rummet och årtalet.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Bara en gissning gäller.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Onda ande, res dig och smyg upp bakom jägaren.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Onda ande, res dig och smyg upp bakom jägarna.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Ropa sedan ”BU!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Sch!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Ljuset fladdrar.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Det knarrar i golvet.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Alla tre rätt? Släpp ditt mynt. Annars ropar du ”BU!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Blunda tills det hörs tre klapp.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Huset avslöjar sin hemlighet.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Låt maskerna falla.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Snabbaste jakten!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Bästa lögnerna!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Hjälpsammaste knackningarna!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>För att ha öppnat kassaskåpet!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>För en modig jakt!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>För kusligt spökande!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Natten är slut. Dags för priserna!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Bra gjort, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Kassaskåpet står här: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Halva tiden har gått!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Mindre än fem minuter kvar!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Mindre än en minut kvar!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Tiden är snart ute!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tiden är ute!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Vem var vem?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Jägaren och de snälla spökena vinner.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Och nu: sanningen.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Jägarna och de snälla spökena vinner.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Du hittade alla tre. Du vinner!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Den onda anden vinner ensam.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Fem figurer spökar i huset. En av dem är den onda anden.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Vem är ond? Var står kassaskåpet? Vilket årtal öppnar det? Det ska jägaren ta reda på.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Spökena sitter bakom jägaren och pratar aldrig.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Varje spöke spelar en figur och behöver ett mynt.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Välj en figur. Ställ en ja- eller nejfråga.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>”{character}, står kassaskåpet där uppe?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>”{character}, är du ond?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Ett knack betyder nej.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Två knack betyder ja.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Snälla spöken talar sanning. De vinner med jägaren.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Den onda anden ljuger och vinner ensam.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Ett spöke som glömmer hemligheten klappar tre gånger för att få kika.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Ett kastat mynt betyder: det var lögn!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Ett krafs betyder: fråga igen.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Alla tre rätt? Då släpper den onda anden sitt mynt.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Annars ropar den ”BU!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Vem är ond? Var står kassaskåpet? Vilket årtal öppnar det? Det ska jägarna ta reda på.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Jägaren säger namnet på en figur och ställer en ja- eller nejfråga.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Jägarna turas om. De säger namnet på en figur och ställer en ja- eller nejfråga.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Spöket spelar i hemlighet en figur: den onda anden.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Den andra spelaren är ett spöke som sitter bakom, vet hemligheten och aldrig pratar.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Varje spöke spelar i hemlighet en figur. Ett spöke är den onda anden. Resten är snälla.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Alla andra är spöken. De sitter bakom, vet hemligheten och pratar aldrig.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Välkommen till spökhuset! I ett rum står ett gömt kassaskåp. Ett av fem årtal öppnar det.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Jägaren får gissa på alla tre en enda gång, innan tiden är ute.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Jägarna måste enas om en enda gissning på alla tre, innan tiden är ute.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Snälla spöken knackar bara när deras figur får frågan. De talar alltid sanning.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Den onda anden får ljuga. Den får till och med knacka när en annan figur får frågan!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Några figurer har ingen spelare. Anden knackar åt dem, och får ljuga.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Ett kastat mynt betyder: det var lögn! Varje snällt spöke får kasta en gång per runda.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Ett krafs betyder: det blev fel, fråga igen.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Anden får krafsa för att luras, tre gånger per runda.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Anden får krafsa för att rätta ett snällt spökes fel. Den får också luras med tre krafs.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Är alla tre rätt släpper anden sitt mynt, och alla andra vinner tillsammans!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Är något fel, eller tiden ute, ropar anden ”BU!” och vinner ensam.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Ni behöver spelets tryckta kort, fem mynt från olika år, papper och penna.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Spöken, välj ett årtal och dra mynten. Anden visar var kassaskåpet står.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Spöken, peka på ett mynt. Dess årtal öppnar kassaskåpet.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Blanda mynten. Lägg ett på varje figur, med årtalet nedåt.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Varje spöke tar ett mynt och spelar den figuren. Den som får kassaskåpets årtal är den onda anden.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Om ingen drar det byter sista spöket till sig det myntet och den figuren.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Onda ande, peka på rummet med kassaskåpet. Töm sedan bordet och behåll era mynt.</translation>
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
            <numerusform>%n spelare</numerusform>
            <numerusform>%n spelare</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} och {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Den onda anden är {character}, rummet heter ”{room}” och årtalet är {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, du är den onda anden! Rummet heter ”{room}” och årtalet är {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>ingen</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Nytt i den här utgåvan är skrivblocket, avslöjandet och datorns spöken.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Prova den</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Stjärnor: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Dräkter</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Stjärnor: {stars} av {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Tänd i det här rummet: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Lös {count} i ”Fler kluringar”.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Lös dagens dörr på {count} olika dagar.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>En vinst med försprång ger en halv stjärna.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Kök</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Spegelsal</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Matrum</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Lekrum</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Vind</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Dagens dörr</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Fler kluringar</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Från dina spel</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Klurig</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Svår</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Jättesvår</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Svårast</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Kluringarna går inte att läsa. Installera Ghosthouse igen.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Du har tänt hela huset!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Ska vi spela?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Nu lyser det! Du vinner en pokal och en dräkt.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Du vinner en ny dräkt!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Vill du ha försprång?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Hej! Jag är bara liten. Nu spelar vi!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Åh, godis! Vem hinner först?</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Bu! Hoppade du till?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Det kurrar i magen. Godisdags!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>God kväll. Jag har väntat på dig.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Håll ögonen på spökena. Det gör jag alltid.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Välkommen till mitt torn! Få klättrar så högt.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Hindra mig från att vinna, så är tornet ditt.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hallå, det godiset ville jag ha!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Iih! Ett spöke i vägen!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Oj, det var lurigt.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Vad kul! Ska vi spela igen?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Bra spelat! Jag har ju övat i hundra år.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Ge inte upp. Jag gillar att spela med dig!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Du slog mig! Bra spelat.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Åh nej, du var för snabb för mig!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Vilket spel! Du förtjänade att vinna.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Jag kan inte slå dig. Tornet är ditt!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Följ den gröna pilen.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Nu väljer du! Glödlampan ger ett tips.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Kom in och lär dig spelet!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Hitta snabbaste vägen till ditt godis.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Ta en genväg över kanten.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Ställ ett spöke i vägen för motspelaren.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Godis under ett spöke går inte att äta.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Tänk ut vilket godis du ska äta först.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Ditt steg avgör vilket spöke som flyttas.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Vita frun är jätteduktig. Oavgjort räcker!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Spara en kopia</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Hämta tillbaka</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pausa eller fortsätt</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Vilka spelar?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Hämta tillbaka {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Lär dig på två minuter</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Byt spelare</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Försök igen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Börja om</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Spökhuset</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Ingen dräkt</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Häxa</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Kock</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magiker</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampyr</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Narr</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Fladdermus</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krona</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Ljus</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Parti av The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Två små spökspel för familjen</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>spöke;brädspel;sällskapsspel;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost är ett brädspel för två, eller för en mot datorn.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? är ett sällskapsspel med knackningar och lögner, och Ghosthouse är spelledare.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Båda är inofficiella utgåvor. Ghosthouse ansluter inte till något nätverk.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse installeras för dig och läggs till på Start-menyn.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse är fortfarande igång. Stäng det och försök igen.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse tas bort. Dina sparade spel och inställningar blir kvar.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>”{name}” finns redan.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Ersätta filen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Datorns tabell med öppningar är skadad, så den spelar långsammare och osäkrare. Installera om Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Något gick fel, men ditt spel finns kvar. Mer står i {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>En duns i natten</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Listan rymmer högst {limit} personer.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Ändra namn och bilder</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>För många personer</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Litet barn</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Dragen läses upp. Barnet kan få försprång. Någon annan spelar den onda anden.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Gäst</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Nytt namn</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Lägg till</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>”{value}” passar inte här. Välj bland: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Den kommer från ett nyare Ghosthouse (format {found}; det här klarar högst {known}). Uppdatera appen.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Rad {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Det är formaterad text (RTF). Spara den som ren text. I Textredigerare: Format, Konvertera till ren text. I Word eller WordPad: Spara som.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>”{name}” går inte att öppna och lämnas orörd. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Slutet saknas.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>”{name}” var skadad och finns kvar som ”{kept}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>”{name}” går att öppna igen. Det som sparades under tiden finns kvar som {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Den är större än {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Det är ingen vanlig textfil.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>”{name}” lästes med den gamla kodningen {encoding}. Spara den som UTF-8 om bokstäverna ser fel ut.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Kodningen är okänd, eller så är det inte text. Spara den som UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Filen eller mappen finns inte.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Det är en mapp, inte en fil.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Filen eller dess mapp är skyddad.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Disken är full. Frigör lite plats.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Systemet säger: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Innehållet är inte det som Ghosthouse skrev.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse kan inte spara just nu, men fortsätter att försöka. Du kan spela ändå. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Ett värde i ”{name}” är skadat ({field}). Resten lästes in.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Tips</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Första draget</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Förra draget</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nästa drag</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Sista draget</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Spela härifrån</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tillbaka till spelet</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Gå igenom spelet</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Inklistrat.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Sparade spel</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>”{name}” gick inte att spara.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Det du kopierade går inte att öppna.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Kan inte klistra in</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Prova ett annat sätt. Poängen står kvar.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nytt spel…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Byt spelare…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Ett drag</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Oavgjort…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Ge upp…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Kopiera spelet</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Kopiera ställningen</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Kopiera en bild</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Klistra in spel eller ställning</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tack</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Första gången?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Kopierat. Klistra in var du vill.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Stå över</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Vi är överens</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} har vunnit %n spel. Så blir det jämnare:</numerusform>
            <numerusform>{name} har vunnit %n spel i rad. Så blir det jämnare:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Ändra försprånget?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Prova det</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Spela som förut</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} ger upp och {rival} vinner.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Ge upp?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Ge upp</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Om {left} och {right} är överens vinner ingen.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Oavgjort?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Äta sista godisbiten?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Ät den ändå</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Revansch</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Kan ett spöke stoppa motspelaren?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Ställ nu det här spöket i vägen.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Kan du ställa ett spöke på motspelarens godis?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Ställ nu det här spöket på motspelarens godis.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Kan du få bort ett spöke från ditt godis?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Flytta nu bort det här spöket från ditt godis.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Vilken väg till ditt godis är snabbast?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Kan du låta spökena stå kvar på motspelarens godis?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Ångra ditt steg.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Du kan bara stå över.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Leta efter din sista godisbit.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Vilket spöke är närmast när du har gått?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Var står ett spöke inte i vägen för dig?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Prova den här rutan.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Flytta nu det här spöket.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Hittar du ett vinnande drag?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Hittar du ett bättre drag?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Bra steg! Prova ett annat spökdrag.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Inte dit. Prova en annan ruta.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>En första gissning. Kollar vidare…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Skicka spöket från {start} till {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Ställ spöket på {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Gå till {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Lär dig</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Lär dig Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Tävla om godiset.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Sparade</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Avslöja den onda anden.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Välj en ruta med dess namn</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Piltangenter</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Flytta runt på brädet</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Välj den markerade rutan</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Ångra steget</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Möt {name}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <extracomment>The application menu on a Mac. Use Apple&apos;s own words. %1 is the app&apos;s name.</extracomment>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Inställningar...</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjänster</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Göm %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Göm övriga</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Visa alla</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Avsluta %1</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Senaste spel…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Lär dig The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Om Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Inställningar…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre text</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normal textstorlek</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arkiv</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öppna…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Säkerhetskopiera…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Återställ…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visa</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ljud på eller av</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Kortkommandon</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimera</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Spel och hus</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Öppna ett spel eller hus</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Drag</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} ställer ett spöke på {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} sitter fast på {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} går från {start} till {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Inget spöke flyttas.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Spöket svävar från {start} till {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Säg det igen</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Vem börjar</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Singla slant</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Vrid vänstra halvan</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Vrid högra halvan</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Slumpa</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Ditt påbörjade spel finns kvar i Senaste spel.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Vanligt spel</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Matchens längd</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Behåll poängen, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Försprång för {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Försprång och regler</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Halvorna är vridna</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Dator: {name} (lätt)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Dator: {name} (klurig)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Dator: {name} (svår)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Dator: {name} (svårast)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Namn: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Vem spelar: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Spelet och poängen står kvar.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Match utan slut</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Först till {wins}</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Räkna steg längs pilar</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Spöken får flyttas snett</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Aldrig två på samma ruta</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Inget försprång</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} har %n godisbit mindre att äta</numerusform>
            <numerusform>{name} har %n godisbitar mindre att äta</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>”{text}” är inget drag. Drag ser ut som @c2, b2b3 eller b2b3/a3a2, på rutorna a1 till f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>”{text}” är ingen ställning. Ställningar ser ut som {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Det måste finnas tre spöken, eller två innan det tredje har ställts ut.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Ett spöke kan inte dela sin ruta.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>En spelare kan inte stå på godis som inte är uppätet.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Bara en halva kan vara tom.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>”{word}” är ingen regel. Reglerna är: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>”boards” har två olika värden.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Katten</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Häxan</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Gnistan</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Spökis</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Greven</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Vita frun</translation>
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
        <translation>Räv</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uggla</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drake</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Drottning</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Riddare</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Superhjälte</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Groda</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Trollkarl</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Enhörning</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Upptäckare</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Pumpa</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Du gick mot ditt godis.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Du hittade det enda vinnande draget!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Du hittade det enda säkra draget!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Vilket smart sätt att spärra vägen!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Du hittade ett vinnande drag!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Du hittade ett bra drag!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Bra spelat, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Bättre än så går det nog inte.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Då kan du fortfarande vinna.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Det räddar spelet.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Ja, du hittade ett!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Vinn mot {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Jaga ensam, nivå {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Vinn en kväll</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Inte vunnen än</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Vunnen!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Antal vinster: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Vem har klarat allt det här?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Ge</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Familj</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Stjärnor: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Ge till någon</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Jaga den onda anden</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Börja om?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>Alla stjärnor och vinster för ”{name}” tas bort. Sparade spel blir kvar.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Datorn har stannat. Ditt spel finns kvar.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Letar efter ett tips…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Du tittar tillbaka på drag {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Du tittar tillbaka på starten</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Spelet kan inte fortsätta</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} har stannat</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Paus. {name} står på tur</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} tänker…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Samma ställning kommer hela tiden tillbaka. Oavgjort?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Det närmaste spöket satt fast, så inget spöke flyttades.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Det blev oavgjort</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, ställ ut det tredje spöket</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Välj en lysande ruta. Sedan börjar {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, gå till en lysande ruta</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, du sitter fast</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Det närmaste spöket sitter också fast. Du måste stå över.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, vilket spöke ska dit?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Lika nära! Välj ett lysande spöke.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, du sitter fast: flytta bara ett spöke</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, flytta det närmaste spöket</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Det är %n steg bort. Skicka det till en lysande ruta.</numerusform>
            <numerusform>Det är %n steg bort. Skicka det till en lysande ruta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Lika nära: %n steg. Skicka ett till en lysande ruta.</numerusform>
            <numerusform>Lika nära: %n steg. Skicka ett till en lysande ruta.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Ni har båda bara en godisbit kvar!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Du har bara en godisbit kvar!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Se upp: {rival} har bara en godisbit kvar.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Töm din halva på godis, så vinner du.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Ni delar på godiset.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} är mästare!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Nu är hela matchen vunnen.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} ger upp.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Vinnarens halva är tom.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Om du äter motspelarens sista godisbit vinner {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Kluringar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nästa kluring</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Öppna på brädet</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Kluring {number}, löst med stjärna</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Kluring {number}, löst</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Kluring {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Lösta: {solved} av {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Prova ett annat drag</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Inte riktigt</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Vinn på %n drag</numerusform>
            <numerusform>Vinn på %n drag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Ja! %n drag kvar</numerusform>
            <numerusform>Ja! %n drag kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Löst!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Det är bättre än draget i ditt spel.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Inga tips, inga misstag: du får en stjärna!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Du får en godisbit. Utan tips och misstag får du en stjärna.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Ät allt godis i ringarna.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Det här är från ett av dina spel.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Hitta ett drag som vinner</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Hitta ett drag som inte förlorar</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Det går att vinna snabbare.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Då kan {rival} få oavgjort.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Då kan {rival} vinna.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Leta i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;namn:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fil&amp;typ:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Mapp:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Öppna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spara</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Välj</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bakåt</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Framåt</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Överordnad mapp</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Skapa ny mapp</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mapp</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finns redan.
Vill du ersätta den?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Storlek</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ändrad</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nej</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;Skriv ut</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>&amp;Alternativ &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>&amp;Alternativ &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>Skriv ut till fil (PDF)</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>Skrivare</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Namn:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>&amp;Egenskaper</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>Plats:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Typ:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>Utdata&amp;fil:</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Senaste spel</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Sök på namn eller datum</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Borttagna spel</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Spelet togs bort.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Spelet är tillbaka.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spel</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Här sparas dina tidigare spel.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Inget spel hittades.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Spelat på annat sätt</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n drag</numerusform>
            <numerusform>%n drag</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} mot {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inte klart</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Oavgjorda</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Där finns inga drag.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Spelet är längre än {limit} drag.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Rad {line}, drag {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>”{key}” är ingen rubrik. Rubrikerna är: {known}. En kommentar börjar med #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>”{key}” fick ett annat värde på rad {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Ställningen slutar på {letter}, men enligt rad {line} börjar den andra spelaren.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>”{value}” är inget resultat som 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Här börjar en kommentar, men inget ”{bracket}” avslutar den.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>”{name}” är mer än ett namn. Skriv rubriker och drag på olika rader, eller hela namnet inom dubbla citattecken.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Namnet är längre än {limit} tecken.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Där finns ingen text.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Det är någon annan text. Kopiera ett spel först.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Spelet har nått gränsen på {limit} drag.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Spelet är redan slut.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>I det här spelet får spelarna inte stå på samma ruta.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Där står redan ett spöke.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Ett spöke får inte ställas på en spelare.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Kan du gå så måste du gå.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Där står ett spöke i vägen.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>För långt. Gå en ruta, dit en pil pekar.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Ingen pil pekar dit.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Det står inget spöke på {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Det spöket är inte närmast.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Det spöket sitter fast.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Det steget avslutar spelet, så inget spöke flyttas.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Spöken flyttas en ruta, aldrig över kanten.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Spöken flyttas en ruta upp, ner, åt vänster eller höger, aldrig över kanten.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Ställ ut det tredje spöket först, som i @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Alla tre spöken står redan ute.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Den som ska dra står på {here}, inte på {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Det närmaste spöket måste också flyttas, som i {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Du sitter fast och kan bara stå över.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Dit kan bara ett annat spöke komma. Välj det först.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Det närmaste spöket kan inte flytta dit.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Det här är ett tidigare drag. Gå tillbaka eller spela härifrån.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Det är datorns tur.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Spelet är för långt för att delas. Gränsen är {limit} drag.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Gör filmen…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Animerade bilder</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Titta igen</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Dela</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Drag {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nästa misstag</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Förra misstaget</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Låt mig prova</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Visa varför</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Efter ett bättre drag</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Draget du gjorde</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Efter ditt drag, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Ett bättre drag</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Visa alla drag</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Genomgången har stannat</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Går igenom ditt spel…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n drag gick inte att kolla.</numerusform>
            <numerusform>%n drag gick inte att kolla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Få se…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Utan misstag blir det oavgjort</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Det verkar jämnt</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Utan misstag vinner {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} verkar leda</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Du hittade ett bättre drag</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Nog ett misstag</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Här förlorades spelet</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Här gick vinsten förlorad</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Nu kunde motspelaren vinna</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Stapel: vem kan vinna. Streck: oavgjort. !: misstag.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Vem som ledde</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Tar reda på varför…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Utspillt godis</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Töm din halva på godis, så vinner du. Häxan har vänstra halvan, katten den högra. Två spöken börjar på prickarna. Den som inte börjar ställer ut ett tredje.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Det tredje spöket får stå på vilken ledig ruta som helst. Ni får vrida halvorna innan ni spelar.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Först går du</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Gå en ruta dit en pil pekar och ät godiset där. Spöken stoppar dig. Kan du gå så måste du gå.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Följ en guldpil över kanten och kom in på andra sidan.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>De två halvorna är ett bräde.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Sedan flyttar du det närmaste spöket</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Flytta det en ruta, men inte till ett spöke eller en spelare. Gör vägen fri för dig eller stoppa motspelaren. Godiset ligger kvar under spöket.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Räkna steg upp, ner, åt vänster och höger. Så flyttas spöken också: utan pilar, aldrig över kanten. Är de lika nära väljer du. Sitter det närmaste fast flyttas inget.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Att vinna</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Du vinner när din halva är tom på godis, vem som än åt det. Godis under ett spöke räknas också.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>I det vinnande draget flyttas inget spöke. Den som sitter fast flyttar ändå ett spöke. Kommer samma ställning tre gånger får ni säga oavgjort.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Om spelet</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Andra regler finns under Nytt spel.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Husregler i det här spelet:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>I den här utgåvan: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Datorn har inget typsnitt för {language}. Installera ett, till exempel Noto, och starta om.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>För den här rösten, installera Ghosthouse med tillägget ”speech”.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>För den här rösten, installera: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Datorn har ingen röst för det här språket.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textstorlek</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Lägre</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Högre</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Ljud</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animering</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Röst</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Effekter</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Läs upp i The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Be om hörlurar före en hemlighet</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>närmaste spöket</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>spöke</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>godis</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>vinner spelet</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>förlorar spelet</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>markerad</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>kan väljas</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>väcker spöket på {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>pilar till {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Lär dig spela</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Hoppa till spelet</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: klart</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Det närmaste spöket</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Bu! Vem där?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Två spelare får stå på samma ruta.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Över kanten</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Så får man göra. Men följ den gröna pilen den här gången.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Så får man göra. Men ta godiset i ringen den här gången.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Båda kan komma dit. Välj ett.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Töm din halva</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Det här är du. Ät den sista godisbiten på din halva!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Din halva är tom, så du vinner!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Följ pilarna</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Pilarna visar vart du kan gå. Välj en lysande ruta.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Mums! Du äter godiset där du hamnar.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Följ guldpilen över kanten, till godiset i ringen!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Ut där uppe, in där nere. Det går åt sidan också.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Plats för två</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Katten är aldrig i vägen. Gå till kattens ruta!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Det närmaste spöket</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Ett drag har två delar. Först går du.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Det är ett drag: du går, sedan flyttas det närmaste spöket.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Det närmaste spöket vaknar! Skicka det till en lysande ruta.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Spöken svävar</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Gå upp bredvid spöket.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Spöken struntar i pilar, men svävar aldrig över kanten.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Rutan har ingen pil nedåt. Skicka ner spöket ändå!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Lika nära</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Två spöken kan vara lika nära. Gå nedåt!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Är de lika nära väljer du vilket spöke som flyttas.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Båda är två steg bort. Skicka ett till en lysande ruta.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Stoppa katten</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Katten har bara en godisbit kvar! Gå fram till det här spöket.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Stopp! Ingen kommer förbi ett spöke.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Ställ nu spöket på kattens godis.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Det tredje spöket</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Den som inte börjar ställer ut ett tredje spöke. Ställ det i vägen för katten!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Nu kan du! Ät aldrig motspelarens sista godisbit, för då förlorar du.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Ditt spel är inte sparat</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Välj en mapp för kopian</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Kopian sparades inte</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Kopian är sparad</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Nu är ditt spel sparat</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Inget går förlorat.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Spara en kopia på ett USB-minne, annars försvinner det du spelade senast.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Avsluta ändå</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Välj Återställ i menyn Arkiv för att få tillbaka den.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse erbjuder kopian nästa gång.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Fortsätta från din kopia?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Förra gången kunde ditt spel bara sparas här:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Inte nu</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Fråga inte igen</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Kopian hämtades inte tillbaka</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Du åt motspelarens sista godisbit, så motspelaren vann.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Motspelaren äter sin sista godisbit och vinner.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Motspelaren tar det här godiset.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Motspelaren kommer förbi här.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Inget spöke står på motspelarens godis.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Ett spöke står på ditt godis.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Spökena stänger in dig.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Du lämnade kvar det här godiset.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Du kunde ha ätit din sista godisbit och vunnit.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Du kunde ha ätit det här godiset.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Du kunde ha kommit förbi här.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Du kunde ha hållit en väg ut öppen.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Du kunde ha hållit spökena borta från det här godiset.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Ett spöke kunde ha stått på det här godiset.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Ett spöke kunde ha spärrat vägen.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Du kunde ha låtit det här godiset ligga.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Du åt motspelarens godis. Det hjälper ju motspelaren!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Nu står ett spöke i vägen för dig.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Inga misstag hittades!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Här vände spelet</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Här vände nog spelet</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Det fanns ett bättre drag</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Det fanns nog ett bättre drag</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Du hittade draget med stjärnan.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Datorn gjorde ett misstag.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Det var draget från spelet</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Nog inte det draget</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Det här är svårt att se.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Filen går inte att öppna</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Startsida</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Sätt på ljudet</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Stäng av ljudet</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>”{name}” går inte att öppna.</translation>
    </message>
</context>
</TS>
