<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl_NL" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? wordt uitgegeven via The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Deze uitgave is onofficieel en heeft eigen tekeningen, eigen geluiden en een eigen huis.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney bedacht The Closest Ghost en Looney Labs gaf het uit.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>De spellen</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Deze uitgave</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>De vertalingen zijn gemaakt door een taalmodel.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>De stem</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>De Engelse verteller is een computerstem: ‘Heart’ van Kokoro, gemaakt door hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Vrije software</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse gebruikt Python, Qt, PySide6 en andere vrije software. Qt en PySide6 vallen onder de GNU LGPL, versie 3: het zijn losse bestanden, die je mag vervangen.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versie {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Makers</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Licentietekst</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Vorige licentie</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Volgende licentie</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Het is geen back-up van Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>De back-up is beschadigd of niet compleet.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Er was geen back-up om het mee te herstellen.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Mensen, potjes en sterren zijn teruggehaald uit ‘{name}’.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Back-ups</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Back-up maken</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Alle mensen, potjes, sterren en huizen zitten erin.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>De back-up is opgeslagen</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Er is niets veranderd</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>De mensen, potjes en huizen zijn toegevoegd. Er is niets verwijderd.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>De back-up is teruggezet</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>nog %n</numerusform>
            <numerusform>nog %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>De laatste!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Niveaus</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Volgend niveau</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Je jacht opgeven?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Die telt dan niet mee.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Nieuwe jacht</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Zelf spook zijn</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Een stille nacht</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Een onrustige nacht</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Het spookuur</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Zoek een goed spook: vraag een figuur of een ander de boze geest is.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Het NEE van een goed spook is waar. Controleer elk JA!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Twee figuren vertellen dezelfde leugens.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Alleen de boze geest liegt.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Hij kan van NEE een JA maken.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Hij liegt voor twee figuren.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n vraag</numerusform>
            <numerusform>%n vragen</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>De boze geest houdt zich aan één verzonnen verhaal.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Hij kan %n keer extra kloppen.</numerusform>
            <numerusform>Hij kan %n keer extra kloppen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Hij kan %n keer krabben als truc.</numerusform>
            <numerusform>Hij kan %n keer krabben als truc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Bij één op de {count} antwoorden klopt een goed spook verkeerd en krabt dan.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Nog niet gespeeld</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Gewonnen: {wins} van {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Record: %n vraag</numerusform>
            <numerusform>Record: %n vragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Volgende jacht: ‘{house}’</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>De kaars is uit</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Nog %n vraag</numerusform>
            <numerusform>Nog %n vragen</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Je vragen zijn op.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>De kamer</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Het jaar</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Goed!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Niet {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>De boze geest</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Alleen voor spoken</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>De vijf jaren, het vroegste eerst</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Zijn er meer jagers, dan vragen ze om de beurt en kiezen ze samen één antwoord.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>De jager noemt de figuur, de kamer en het jaar, in één poging. Is de tijd eerder om, dan wint de boze geest.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Het geheim</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>De jager</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Pak vijf munten uit verschillende jaren. De jager schrijft de jaren op en kijkt weg.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>De spoken kiezen stil een jaar en leggen op elke figuur een munt, met het jaar omlaag.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Elk spook pakt een munt, laat die zien en speelt die figuur. Wie het gekozen jaar trekt, is de boze geest. Trekt niemand het, dan ruilt de laatste zijn munt ervoor.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>De boze geest wijst de kamer met de kluis aan. De jager heeft 20 minuten.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Zonder computer</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>doorgestreept</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>met ster</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gekozen</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>in de vraag</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Kamers</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jaren</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Nog {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Pauze: de computer sliep</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauze</translation>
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
        <translation>Een minuut minder</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Een minuut meer</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Wekker uit</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>De klok staat stil</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>De klok loopt</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Verberg</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Leg terug</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Welk jaar opent de kluis?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Wijs samen een jaar aan. Wie het trekt, is de boze geest.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} opent de kluis.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Kies de munt van een figuur.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} pakt de munt van {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Draai om</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Wie speelt wie?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Niemand heeft het jaar: {player} is de boze geest.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} is de boze geest!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Kies een kamer voor de kluis.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>De kluis: {room}. Het jaar: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>We zijn klaar</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Houd deze kamer of wijs een andere aan.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Met een foto hiervan kun je tijdens de jacht spieken.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Verstop alles</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Antwoord altijd voor: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>De boze geest is {character}. Het jaar is {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Jouw antwoord</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Dat is het!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Terug naar de jacht</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Zeg het hardop.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Je hebt maar één kans.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Wie is de boze geest? Kies een figuur.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Waar staat de kluis? Kies een kamer.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Welk jaar opent hem? Kies een munt.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Naam van de figuur</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Wat draagt de figuur?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>geen plaatje</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Je ziet alleen een plaatje als het bij de vinkjes past.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Huis bewerken</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Naam van het huis</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Etages</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Meer tips</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Typ iets anders</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Er passen er maar {most}. Haal eerst een vinkje weg.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Etage {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Naam van de etage</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Etage erbij</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Omhoog</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Etage en kamers weghalen</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Geen naam</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Kamer erbij</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Kamer weghalen</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Naar links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Naar rechts</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Naam van de kamer</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>hoeft niet</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Vleugel</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Kant</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Wat staat erin?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Vleugel en kant</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Spullen</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Richt het voor me in</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Elke kamer vind je met %n vraag.</numerusform>
            <numerusform>Elke kamer vind je met %n vragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Zet elk ding in de helft van de kamers.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Sterren: {count} van {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Schrijf de kamers op</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Slaapkamer
Badkamer

Keuken
Hal</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Eén per regel, van boven naar beneden. Een lege regel begint een nieuwe etage.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Kamers inrichten</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Munt {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Elke ronde nieuwe jaren</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Welke jaren staan op jullie munten?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Laat ze leeg, dan krijg je elke ronde nieuwe jaren.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>zon</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>maan</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hart</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>kroon</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>blad</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>kat</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>hond</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>konijn</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>goudvis</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>vogel</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>knuffelbeer</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>pop</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>bal</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>blokken</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>badeendje</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>treintje</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dino</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>ballon</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>trommel</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitaar</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tv</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computer</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefoon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>koelkast</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>fornuis</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>wasmachine</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>stofzuiger</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>fiets</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>klok</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>spiegel</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>haard</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lamp</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>plant</translation>
    </message>
    <message>
        <source>books</source>
        <translation>boeken</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>schilderij</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>wereldbol</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraplu</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>schooltas</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>bed</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>bank</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>stoel</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tafel</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>taart</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>appel</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banaan</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>pompoen</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>theepot</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Iemand moet jagen.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Iemand moet spook zijn.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Hooguit vijf spoken. De anderen jagen samen.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Is iedereen er?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Nog geen naam: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Ik ben alleen</numerusform>
            <numerusform>We zijn met %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Naam van speler {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Kijkt toe</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jager</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spook</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Rol: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>{player} weghalen</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Eén punt minder: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Eén punt meer: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Speler erbij</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Met hoeveel?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Deel jij maar</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>We trekken zelf de munten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opties</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Huis: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Hoe meer spoken, hoe leuker.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Een jong kind wordt niet de boze geest.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Iedereen kan de boze geest zijn, ook een jong kind.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Spreek af wie welk plaatje krijgt.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Zo speel je</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>De volgende ronde is in ‘{house}’.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Huis openen</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Kaart opslaan</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Pdf-bestanden</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Er is geen printer ingesteld. Opslaan als pdf?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>De printer nam de kaart niet aan. Opslaan als pdf?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>De kaart is niet geprint</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Opslaan als pdf…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Huizen</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Het bestand is niet opgeslagen</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Opgeslagen als ‘{file}’ in {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Huis openen…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Huis exporteren…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Kaart printen…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Deze ronde: ‘{now}’. Volgende ronde: ‘{later}’.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Welke kaart?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Deze ronde</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Opgeslagen als ‘{file}’.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Elke kamer heeft ‘{feature}’, dus dat verraadt niets.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Elke figuur heeft ‘{trait}’, dus dat verraadt niets.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>‘{one}’ en ‘{other}’ dragen hetzelfde. Alleen hun naam is anders.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Met zo weinig kamers is de jacht kort. Neem er een stuk of acht.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>‘{one}’ en ‘{other}’ zijn bijna hetzelfde.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Een huis heeft hooguit {most} kamers.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Geef het huis een naam.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Geef deze figuur een naam.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Elke lege regel begint een nieuwe etage.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Een huis heeft minstens twee kamers nodig.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Geef deze kamer een naam.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Geef deze etage een naam.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Elke munt heeft een jaar van vier cijfers nodig, zoals 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Twee munten zijn uit {year}. Verander er een.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>‘{text}’ is langer dan {most} tekens.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>De naam ‘{name}’ komt twee keer voor.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Een huis heeft hooguit {most} etages.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>‘{key}’ staat er twee keer.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>‘{key}’ ontbreekt of is leeg.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>‘{key}’ noemt er meer dan {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Begin ze elk met [[{key}]], tussen dubbele haken.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>‘{key}’ moet tekst tussen aanhalingstekens zijn.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Schrijf version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Geef vijf verschillende jaren van vier cijfers.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Een huis heeft {fewest} tot {most} keer [[room]] nodig, niet {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Een huis heeft vijf keer [[character]] nodig, niet {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Er is geen plaatje ‘{art}’. Haal deze regel weg of kies uit: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Een huis heeft hooguit {most} tekens.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Een regel heeft hooguit {most} tekens.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>‘{text}’ staat er twee keer. Ontbreekt erboven een regel [[room]] of [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Een lijst bij of voor ‘{text}’ mist een komma of het sluithaakje.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>‘{text}’ is niet te lezen. Schrijf name = &quot;Zolder&quot;, met beide aanhalingstekens.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Huize Huiver</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Het Pompoenhuisje</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>De Maanlichtschool</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n spook achter je</numerusform>
            <numerusform>%n spoken achter je</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Volgende jager</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Spieken…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Een munt minder</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Een munt meer</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Eén keer minder gekrabd</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Eén keer meer gekrabd</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Munten gegooid: {count} van {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Gekrabd: {count} keer</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>De jacht</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Drie keer geklapt? Een spook wil spieken.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Kies een kaart om die door te strepen.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} vraagt</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Ik weet het!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Een figuur iets vragen</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>In een vraag: typ het begin van een woord</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Na Enter: noteer één of twee keer kloppen</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>In een vraag aan de computer: kies een jaar</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Noteer een munt of gekrab</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Geloof het antwoord, of twijfel eraan</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>Een minuut meer of minder</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Zeg de tijd (schermlezer)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Ga naar een kaart</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Doorstrepen</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Ster geven</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Jij bent de jager. Drie jaren zijn al doorgestreept.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Vraag Gwen: staat de kluis boven?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Maar is dat waar?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Stel Elmer dezelfde vraag.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Dus een van de twee liegt!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Vraag Art: is Cora de boze geest?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Als Cora de boze geest was, zou Art goed zijn en ja zeggen. Vertrouw Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Vraag Elmer: ben jij de boze geest?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Dus Elmer is de boze geest.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Geloof de munt.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Er is maar één boze geest. Dus Gwen is goed en liegt niet.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Geloof haar antwoord.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Zoek nu de kamer.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Vraag Cora naar de kat, dan naar een vleugel. Geloof elk antwoord.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Je hebt de kamer!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Vraag Cora naar een jaar en geloof haar.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Noem ze nu alle drie. Je hebt maar één kans.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Druk op ‘Ik weet het!’</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Bewaar die vraag voor later.</translation>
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
        <translation>Kies een kaart, of typ</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Je vraag</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Vraag</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Kies een kaart of een woord.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Vraag {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Dit past niet bij: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Je gelooft het.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Dit antwoord wijzigen</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Aan wie vraag je het?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Aan wie vroeg je het?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Na afloop zie je elke leugen.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Antwoord {number} wijzigen</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Het schrift is vol. Haal eerst een antwoord weg.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Twijfel</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Streep door wat nu afvalt</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Daarna viel er een munt</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Daarna werd er gekrabd</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Dit antwoord weghalen</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Geloof de munt</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Geloof het</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Munt</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Gekrabd</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, toen een munt: gelogen.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, toen gekrabd: telt niet.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Het antwoord was {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  De munt na antwoord {one} laat zien dat antwoord {other} ook niet waar is.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Antwoord {one} en {other} kunnen niet allebei waar zijn.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Je gelooft antwoord {number}. Ze kunnen niet allebei waar zijn: twijfel daar eerst aan.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Dan blijft er geen kaart over. Kijk je kruisjes na.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>De spoken spieken</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Laat de spoken spieken</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Verdwijnt over %n seconde.</numerusform>
            <numerusform>Verdwijnt over %n seconden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Boven</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Beneden</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Westvleugel</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Oostvleugel</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Voor</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Achter</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Bovenste etage</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Middelste etage</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Begane grond</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, is er een kat in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, is er een hond in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, is er een konijn in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, is er een goudvis in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, is er een vogel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, is er een knuffelbeer in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, is er een pop in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, is er een bal in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, liggen er blokken in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, is er een badeendje in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, is er een robot in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, is er een treintje in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, is er een dino in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, is er een ballon in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, is er een trommel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, is er een gitaar in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, is er een tv in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, is er een computer in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, is er een telefoon in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, is er een koelkast in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, is er een fornuis in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, is er een wasmachine in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, is er een stofzuiger in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, is er een fiets in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, is er een klok in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, is er een spiegel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, is er een haard in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, is er een lamp in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, is er een plant in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, zijn er boeken in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, is er een schilderij in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, is er een wereldbol in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, is er een paraplu in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, is er een schooltas in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, is er een piano in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, is er een bed in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, is er een bank in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, is er een stoel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, is er een tafel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, is er een taart in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, is er een appel in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, is er een banaan in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, is er een pompoen in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, is er een theepot in de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, staat de kluis in de slaapkamer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, staat de kluis in de babykamer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, staat de kluis in de bibliotheek?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, staat de kluis in het atelier?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, staat de kluis in de salon?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, staat de kluis in de keuken?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, staat de kluis in de werkplaats?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, staat de kluis in de danszaal?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, staat de kluis in de speelkamer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, staat de kluis in de badkamer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, staat de kluis in de tuin?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, staat de kluis in het lab?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, staat de kluis in het muzieklokaal?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, staat de kluis in de klas?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, staat de kluis in het kantoor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, staat de kluis op de wc?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, staat de kluis op de gang?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, staat de kluis in de gymzaal?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, staat de kluis in de kantine?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, staat de kluis op het schoolplein?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, staat de kluis boven?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, staat de kluis beneden?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, staat de kluis op de bovenste etage?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, staat de kluis op de middelste etage?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, staat de kluis op de begane grond?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, staat de kluis in de westvleugel?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, staat de kluis in de oostvleugel?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, staat de kluis voor in het huis?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, staat de kluis achter in het huis?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, draagt de boze geest een hoed?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, draagt de boze geest een strikje?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, draagt de boze geest een bloem?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, draagt de boze geest een bril?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, staat de kluis in het deel van het huis dat ‘{word}’ heet?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, staat de kluis op de etage die ‘{word}’ heet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, hoort ‘{word}’ bij de kamer met de kluis?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, past ‘{word}’ bij de boze geest?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>Aan {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Een vraag aan {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, ben jij de boze geest?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, is {other} de boze geest?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, is een van jullie twee de boze geest, jij of {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, is de boze geest een van deze figuren: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, staat de kluis in een van deze kamers: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, staat de kluis in de kamer ‘{room}’?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, is het jaar {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, is het jaar {year} of eerder?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, is het jaar {year} of later?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, is het een van deze jaren: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Slaapkamer</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Babykamer</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotheek</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Keuken</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkplaats</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Danszaal</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Zolder</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Kelder</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Badkamer</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Eetkamer</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Hal</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Tuin</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Werkkamer</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Grote slaapkamer</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Kinderkamer</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Speelkamer</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Woonkamer</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Washok</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Wc</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Berging</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klas</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Muzieklokaal</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Gymzaal</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Kantine</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Schoolplein</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Zomaar een kamer</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Kantoor</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Deze ronde opgeven?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Niemand krijgt een punt.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Opnieuw delen</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>De avond afsluiten?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Kroon de kampioen</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Nieuwe avond?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Doorgaan met de avond uit ‘Alleen de klok’?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Alle punten en een begonnen ronde gaan verloren. De namen blijven.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Die vervangt deze avond en de punten.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Leg het spel uit</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>We kennen het spel</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Niemand gluurt</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Start de klok</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Spoken, klap drie keer.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Toon de rollen nog eens</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Toon de waarheid</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Avond afsluiten</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>De prijzen</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nieuwe avond</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Spoken, zit stil. Klap bij nul drie keer.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Hoor je de naam van je figuur? Klop eerlijk.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Hoor je een leugen? Gooi je munt, één keer.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Verkeerd geklopt? Dan krab je.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Je mag liegen en voor iedereen kloppen.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Krab bij een fout. Als truc mag het drie keer.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Houd je munt bij je.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Klop altijd voor figuren zonder speler.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>De goede spoken</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Toon het scherm van de jagers</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Schermen wisselen</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Het scherm van de jagers</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Draai deze laptop weg van de jagers.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>De schermen zijn veranderd, dus de geheimen zijn verborgen.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>De tv had de geheimen kunnen tonen, dus ze zijn verborgen.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Een deel van dit venster staat op de tv. Schuif het naar de laptop.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>De jagers zouden het zien</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Staat het op allebei, zet je schermen dan op ‘Uitbreiden’.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Staat het alleen op de tv, kies dan ‘Schermen wisselen’.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse vindt maar één scherm.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Staat dit bericht op de tv?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Nee, alleen op de laptop</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Ja, op de tv</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Gebruik de tv</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Eerst een koptelefoon</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Een schermlezer zou de geheimen voorlezen.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>De jagers horen niets</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>We hebben geen schermlezer</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Spoken, nog één ding</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>De muispijl verraadt jullie keuze. Verplaats hem voordat de jagers kijken.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Klik hier</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Klik op de knop, of druk op een pijltje en dan op Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Ons huis</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Weggooien?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>‘{house}’ is nog niet af.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Weggooien</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Ons landhuis</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>‘{house}’ blijft zoals het was. Je speelt nu in de kopie, ‘{copy}’.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Dit huis weghalen?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>‘{house}’ is dan voorgoed weg, tenzij je het hebt geëxporteerd.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Het huis is niet weggehaald</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Wijzigen</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nieuw huis…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Je eigen kamers</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Je eigen jaren</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Speel hier</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Volgende ronde hier</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Als kopie van ‘{house}’</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Uit een lijst met kamers</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Uit een bestand…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Weghalen…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>in gebruik</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>volgende ronde</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n kamer</numerusform>
            <numerusform>%n kamers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Luister: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>1× kloppen</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEE</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>2× kloppen</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Munt gooien</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Gelogen!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Vraag opnieuw</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Ogen dicht!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>3× klappen</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Huizen en kaarten</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Jaag in je eentje</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Jullie ronde wacht.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>We leggen het uit tijdens het spelen.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Alleen de klok</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>De computer speelt de spoken.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Gewoon een klok.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Jullie kaart en munten. Wij leiden het spel.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Zo kun je spelen</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Samen spelen</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Met de echte kaart</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Typ de minuten, zoals 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>‘{text}’ is geen tijd. Probeer 20, 1:30, 20m of 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Kies tussen 1 seconde en {most} minuten.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Duur van de jacht</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>De klok terugzetten?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>De tijd die over is, gaat verloren.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Alle punten gaan terug naar nul.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Tijd instellen</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Wie heeft gewonnen?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Schrift sluiten</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Jagers {hunters} : {spirit} Boze geest</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} was de boze geest.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Instellen en terugzetten</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Probeer 20, 1:30, 20m of 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>De jagers</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Wie was de boze geest?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>hoed</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>strikje</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>bloem</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>bril</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>goed spook</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>boze geest</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Niemand speelde {name}, dus de boze geest klopte.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} was een goed spook.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} was de boze geest!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} speelde {name}, een goed spook.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} speelde {name}, de boze geest!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>WAAR</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>NIET WAAR</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>GEKRABD</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Alleen de spoken weten of dat waar was.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>De boze geest sprak de waarheid.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Dat was waar.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Gekrabd, dus het telde niet.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Een goed spook klopte verkeerd en krabde.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>De boze geest krabde als truc.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>De boze geest klopte een keer extra: NEE werd JA.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>De boze geest loog.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Een munt verraadde die leugen.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Dat was niet waar. Wie klopte daar?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Geen leugens gevonden.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Het verzinsel van de boze geest: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Hij klopte %n keer extra.</numerusform>
            <numerusform>Hij klopte %n keer extra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n leugen glipte langs de munten.</numerusform>
            <numerusform>%n leugens glipten langs de munten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>De munten hebben elke leugen verraden.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n antwoord was niet waar</numerusform>
            <numerusform>%n antwoorden waren niet waar</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Deze aanwijzing heb je gemist: ‘{question}’ {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Je raadde te vroeg. Stel meer vragen!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Hier ben je in getrapt: ‘{question}’ {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>De ontmaskering</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Afspelen</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Naar het einde</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Maskers af!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>De waarheid</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Wie was wie?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>De kluis gaat open!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BOE!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Volgende jacht: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Punten na %n ronde</numerusform>
            <numerusform>Punten na %n rondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>De boze geest is {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Het jaar is {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} is kampioen!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} delen de kroon!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Jagers, jullie mogen weer kijken.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Sst! Achter je sluipt iets dichterbij.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Is een spook iets vergeten?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Jagers, ogen dicht!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Jagers, niet omkijken!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Ronde {round} van {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, jij bent de jager. Ga op de stoel zitten!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, nu mag jij jagen. De stoel staat klaar!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, jullie zijn de jagers. Ga op de stoelen zitten!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, nu mogen jullie jagen. De stoelen staan klaar!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Schrijf de jaren van de vijf munten op, zodat iedereen ze ziet.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Spook, pak een munt.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Spoken, pak jullie munten.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} heeft de afstandsbediening.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Iedereen blijft zitten. Geen woord!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Het huis wordt wakker. Geen woord!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Het is bijna middernacht. Geen woord!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Jager, niet omkijken!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Jager, ogen dicht!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Jager, je mag weer kijken.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>De spoken zijn klaar.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>De jacht begint!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>De kaars brandt!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>De spoken luisteren!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Jager, noem de boze geest, de kamer en het jaar.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Jagers, overleg eerst. Noem dan de boze geest, de kamer en het jaar.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Er is maar één kans.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Boze geest, sta op en sluip tot achter de jager.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Boze geest, sta op en sluip tot achter de jagers.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Roep dan ‘BOE!’</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Sst!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>De kaars flakkert.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>De vloer kraakt.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Alle drie goed? Laat je munt vallen. Zo niet, roep ‘BOE!’</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Houd ze dicht tot er drie keer is geklapt.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Het huis geeft zijn geheim prijs.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Laat de maskers vallen.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>De snelste jacht!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>De beste leugens!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Het nuttigste geklop!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Voor het openen van de kluis!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Voor een dappere jacht!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Voor griezelig goed spoken!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>De nacht is voorbij. Tijd voor de prijzen!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Goed gedaan, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>De kluis staat hier: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>De helft van de tijd is om!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Nog minder dan vijf minuten!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Nog minder dan een minuut!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>De tijd is bijna om!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>De tijd is om!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Wie was wie?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>De jager en de goede spoken winnen.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>En nu: de waarheid.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>De jagers en de goede spoken winnen.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Je hebt ze alle drie. Jij wint!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>De boze geest wint in zijn eentje.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>In dit huis dwalen vijf figuren rond. Eén is de boze geest.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Wie is de boze geest? Waar staat de kluis? Welk jaar opent hem? Dat moet de jager ontdekken.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>De spoken zitten achter de jager en praten nooit.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Elk spook speelt één figuur en heeft een munt nodig.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Kies een figuur. Stel een ja-of-neevraag.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>‘{character}, staat de kluis boven?’</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>‘{character}, ben jij de boze geest?’</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Eén keer kloppen is nee.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Twee keer kloppen is ja.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Goede spoken spreken de waarheid. Ze winnen samen met de jager.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>De boze geest liegt en wint in zijn eentje.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Een spook dat het geheim vergeet, klapt drie keer om te spieken.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Een gegooide munt betekent: dat was gelogen!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Krabben betekent: vraag het nog eens.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Alle drie goed? Dan laat de boze geest zijn munt vallen.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Zo niet, dan roept hij ‘BOE!’</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Wie is de boze geest? Waar staat de kluis? Welk jaar opent hem? Dat moeten de jagers ontdekken.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>De jager stelt ja-of-neevragen en noemt steeds de naam van één figuur.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>De jagers stellen om de beurt ja-of-neevragen. Ze noemen steeds de naam van één figuur.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Het spook speelt stiekem één figuur: de boze geest.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>De andere speler is een spook. Het zit achteraan, kent het geheim en praat nooit.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Elk spook speelt stiekem één figuur. Eén spook is de boze geest. De rest is goed.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Alle anderen zijn spoken. Ze zitten achteraan, kennen het geheim en praten nooit.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Welkom in het spookhuis! In één kamer is een kluis verstopt. Eén van vijf jaren opent hem.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>De jager mag één keer alle drie raden, voor de tijd om is.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>De jagers mogen samen één keer alle drie raden, voor de tijd om is.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Goede spoken kloppen alleen als hun figuur een vraag krijgt. Ze spreken altijd de waarheid.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>De boze geest mag liegen. Hij mag zelfs kloppen als een andere figuur de vraag krijgt!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Sommige figuren hebben geen speler. De boze geest klopt voor hen, en mag liegen.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Een gegooide munt betekent: dat was gelogen! Elk goed spook mag één keer per ronde gooien.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Krabben betekent: dat was een fout, vraag het nog eens.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>De boze geest mag drie keer per ronde krabben als truc.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>De boze geest mag krabben als een goed spook zich vergist. Hij mag ook drie keer krabben als truc.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Zijn ze alle drie goed, dan laat de boze geest zijn munt vallen. Alle anderen winnen samen!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Is er iets fout of is de tijd om, dan roept de boze geest ‘BOE!’ en wint in zijn eentje.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Jullie hebben de gedrukte kaart van het spel nodig, vijf munten uit verschillende jaren, en pen en papier.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Spoken, kies een jaar en trek de munten. De boze geest wijst aan waar de kluis staat.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Spoken, wijs één munt aan. Dat jaar opent de kluis.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Hussel de munten. Leg er één op elke figuur, met het jaar omlaag.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Elk spook pakt een munt en speelt die figuur. Wie het jaar van de kluis heeft, is de boze geest.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Trekt niemand dat jaar, dan ruilt het laatste spook zijn munt ervoor en speelt die figuur.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Boze geest, wijs de kamer met de kluis aan. Ruim dan samen de tafel op. Elk spook houdt zijn munt.</translation>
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
            <numerusform>%n speler</numerusform>
            <numerusform>%n spelers</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Speler {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} en {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>De boze geest is {character}, de kamer heet ‘{room}’ en het jaar is {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, jij bent de boze geest! De kamer heet ‘{room}’ en het jaar is {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>niemand</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Nieuw in deze uitgave zijn het schrift, de ontmaskering en de computerspoken.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Trek aan</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Sterren: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostuums</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Sterren: {stars} van {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Doe hier het licht aan: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Los er {count} op bij ‘Meer puzzels’.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Los {count} keer de deur van de dag op.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Winnen met voorsprong geeft een halve ster.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Keuken</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Spiegelzaal</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotheek</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Eetkamer</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Speelkamer</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Zolder</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Toren</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Deur van de dag</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Meer puzzels</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Uit jouw potjes</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Lastig</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Erg moeilijk</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Moeilijkst</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>De puzzels zijn niet te lezen. Installeer Ghosthouse opnieuw.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>In het hele huis brandt licht!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Zullen we een potje spelen?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Het licht is aan! Je wint een beker en een kostuum.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Je wint een nieuw kostuum!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Wil je een voorsprong?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Hallo! Ik ben nog klein. Kom, we spelen!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>O, snoep! Wie is er het eerst?</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Boe! Schrok je van me?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Mijn maag knort. Tijd voor snoep!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Goedenavond. Ik verwachtte je al.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Let op de spoken. Dat doe ik altijd.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Welkom in mijn toren! Bijna niemand komt zo hoog.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Zorg dat ik niet win, dan is de toren van jou.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hé, dat snoepje wilde ik!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Iek! Een spook in de weg!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>O, dat was sluw.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Dat was leuk! Nog een keer?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Leuk potje! Ik oefen ook al honderd jaar.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Geef niet op. Ik speel graag met je!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Je hebt me verslagen! Goed gespeeld.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>O nee, je was me te snel af!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Wat een spel! Dat heb je verdiend.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Ik kan niet van je winnen. De toren is van jou!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Volg de groene pijl.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Nu kies jij! Het lampje geeft een hint.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Kom binnen en leer het spel!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Zoek de snelste weg naar je snoep.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Loop over de rand, dat is korter.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Zet de ander een spook in de weg.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Een snoepje onder een spook kan niemand opeten.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Bedenk welk snoepje je eerst eet.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Jouw stap bepaalt welk spook beweegt.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>De Witte Dame is heel sterk. Gelijkspel is genoeg!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Ga door</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Plaatje</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Neem terug</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Toch doen</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Kopie opslaan</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Weghalen</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pauzeren of doorgaan</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie doet er mee?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Haal {name} terug</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Toon het antwoord</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Leer het in twee minuten</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Andere spelers</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Probeer opnieuw</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie opslaan…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Spookhuis</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Geen kostuum</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Heks</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Kok</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Goochelaar</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mummie</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampier</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Nar</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Vleermuis</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Kroon</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelet</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kaarsen</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Potje The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Twee kleine spookspellen voor het gezin</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>spook;geest;bordspel;partyspel;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost is een bordspel voor twee, of voor één tegen de computer.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? is een partyspel vol geklop en leugens, met Ghosthouse als spelleider.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Beide zijn onofficiële uitgaven. Ghosthouse maakt geen netwerkverbinding.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse wordt voor jou geïnstalleerd en in je Startmenu gezet.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse staat nog open. Sluit het en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse wordt verwijderd. Je opgeslagen potjes en instellingen blijven.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>‘{name}’ bestaat al.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Het bestand vervangen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>De openingentabel van de computer is beschadigd, dus hij speelt trager en minder zeker. Installeer Ghosthouse opnieuw.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Er ging iets mis, maar je spel is er nog. Meer staat in {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Gestommel in de nacht</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Er passen hooguit {limit} mensen in de lijst.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Namen en plaatjes wijzigen</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Te veel mensen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Mensen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Jong kind</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Beurten worden voorgelezen. Het kind kan een voorsprong krijgen. Anderen spelen de boze geest.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Iedereen</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Naam erbij</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Toevoegen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>‘{value}’ past hier niet. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Het komt uit een nieuwere Ghosthouse (formaat {found}; deze leest tot {known}). Werk de app bij.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Regel {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Het is tekst met opmaak (RTF). Sla het op als platte tekst. In Teksteditor: Opmaak, Converteer naar platte tekst. In Word of WordPad: Opslaan als.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>‘{name}’ gaat niet open en blijft zoals het was. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Het einde ontbreekt.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>‘{name}’ was beschadigd en is bewaard als ‘{kept}’. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>‘{name}’ gaat weer open. Wat intussen is opgeslagen, is bewaard als {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Het is groter dan {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Het is geen gewoon tekstbestand.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>‘{name}’ is gelezen in de oude codering {encoding}. Zien letters er raar uit, sla het dan op als UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>De codering is onbekend, of het is geen tekst. Sla het op als UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Dat bestand of die map bestaat niet.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Het is een map, geen bestand.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Het bestand of de map is beveiligd.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>De schijf is vol. Maak wat ruimte.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Het systeem meldt: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>De inhoud is niet wat Ghosthouse schreef.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse kan nu niet opslaan, maar blijft het proberen. Je kunt gewoon spelen. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Eén waarde in ‘{name}’ is beschadigd ({field}). De rest is gelezen.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Hint</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Eerste beurt</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Vorige beurt</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Volgende beurt</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Laatste beurt</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Speel vanaf hier</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Terug naar het spel</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Kijk het spel terug</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Geplakt.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Opgeslagen potjes</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>‘{name}’ kon niet worden opgeslagen.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Wat je hebt gekopieerd, gaat niet open.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Plakken lukt niet</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Probeer het anders. De stand blijft.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nieuw spel…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Andere spelers…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Eén beurt</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Gelijkspel…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Opgeven…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Spel kopiëren</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Stelling kopiëren</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Plaatje kopiëren</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Spel of stelling plakken</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nee, dank je</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Ken je dit spel nog niet?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Gekopieerd. Plak het waar je wilt.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Passen</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Afgesproken</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} won %n potje. Zo wordt het spannender:</numerusform>
            <numerusform>{name} won %n potjes op rij. Zo wordt het spannender:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>De voorsprong veranderen?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Probeer maar</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Laat het zo</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} geeft op en {rival} wint.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Opgeven?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Opgeven</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Als {left} en {right} het eens zijn, wint niemand.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Gelijkspel?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Het laatste snoepje opeten?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Toch opeten</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Kan een spook de ander tegenhouden?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Zet nu dit spook in de weg.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Kun je een spook op een snoepje van de ander zetten?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Zet nu dit spook op het snoepje van de ander.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Krijg je een spook van jouw snoepje af?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Haal nu dit spook van jouw snoepje af.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Wat is de snelste weg naar je snoep?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Kun je de spoken op het snoep van de ander laten staan?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Neem je stap terug.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Je kunt alleen passen.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Zoek je laatste snoepje.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Welk spook is na je stap het dichtstbij?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Waar staat een spook jou niet in de weg?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Probeer dit vakje.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Verzet nu dit spook.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Zie je een winnende zet?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Zie je een betere zet?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Goed gelopen! Probeer een andere spookzet.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Daar niet. Probeer een ander vakje.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Een eerste gok. Ik kijk nog even…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Stuur het spook van {start} naar {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Zet het spook op {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Loop naar {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Leren</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Leer Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Race om het snoep.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Potjes</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Ontmasker de boze geest.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Kies een vakje met zijn naam</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pijltjestoetsen</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Beweeg over het bord</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Kies het gemarkeerde vakje</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Neem de stap terug</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Speel tegen {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Vorige potjes…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Leer The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Over Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Instellingen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Grotere tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere tekst</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normale tekstgrootte</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Back-up maken…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Terugzetten…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Geluid aan of uit</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Sneltoetsen</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimaliseren</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Potjes en huizen</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Potje of huis openen</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} zet een spook op {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} zit vast op {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} loopt van {start} naar {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Er beweegt geen spook.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Het spook gaat van {start} naar {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Zeg het nog eens</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Wie begint</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Kop of munt</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Draai de linkerhelft</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Draai de rechterhelft</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Huisregels</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Het potje dat nog niet af is, vind je bij ‘Vorige potjes’.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Gewoon spel</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Lengte van de wedstrijd</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Houd de stand, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Voorsprong voor {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Voorsprong en regels</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>De helften zijn gedraaid</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Computer: {name} (makkelijk)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Computer: {name} (lastig)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Computer: {name} (moeilijk)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Computer: {name} (moeilijkst)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Naam: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Wie speelt: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Het spel en de stand blijven.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Zonder einde</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Wie het eerst {wins} keer wint</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Stappen tellen via de pijlen</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Spoken mogen ook schuin</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Niet samen op een vakje</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Geen voorsprong</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} hoeft %n snoepje minder te eten</numerusform>
            <numerusform>{name} hoeft %n snoepjes minder te eten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>‘{text}’ is geen zet. Zetten zien eruit als @c2, b2b3 of b2b3/a3a2, op de vakjes a1 tot en met f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>‘{text}’ is geen stelling. Stellingen zien eruit als {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Er moeten drie spoken zijn, of twee zolang het derde niet is neergezet.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Een spook kan zijn vakje niet delen.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Een speler kan niet op een snoepje staan dat er nog ligt.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Er kan maar één helft leeg zijn.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>‘{word}’ is geen regel. De regels zijn: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>‘boards’ heeft twee verschillende waarden.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Heks</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Vlammetje</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Bullebak</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Graaf Griezel</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Witte Dame</translation>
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
        <translation>Vos</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Piraat</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uil</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Draak</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Koningin</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ridder</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Superheld</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kikker</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Tovenaar</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Eenhoorn</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Avonturier</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Konijn</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Pompoen</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Je ging op je snoep af.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Je vond de enige winnende zet!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Je vond de enige veilige zet!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Slim tegengehouden!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Je vond een winnende zet!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Je vond een goede zet!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Goed gespeeld, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Beter kan het waarschijnlijk niet.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Zo kun je nog steeds winnen.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Dat redt het spel.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Ja, gevonden!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Win van {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Jaag in je eentje, niveau {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Win een avond</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Nog niet gewonnen</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>{count} keer gewonnen</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Wie heeft dit allemaal verdiend?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Geven</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Sterren: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Geef aan iemand</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Jaag op de boze geest</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Opnieuw beginnen?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>Alle sterren en overwinningen van ‘{name}’ worden gewist. Opgeslagen potjes blijven.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>De computer is gestopt. Je spel is veilig.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ik zoek een hint…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Je kijkt terug naar beurt {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Je kijkt terug naar het begin</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} wint!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Het spel kan niet verder</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} is gestopt</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Pauze. Straks is {name} aan de beurt</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} denkt na…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Deze stelling komt steeds terug. Gelijkspel?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Het dichtstbijzijnde spook zat vast, dus geen spook bewoog.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, zet het derde spook neer</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Kies een verlicht vakje. Dan begint {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, loop naar een verlicht vakje</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, je zit vast</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Het dichtstbijzijnde spook zit ook vast. Je moet passen.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, welk spook gaat daarheen?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Even dichtbij! Kies een verlicht spook.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, je zit vast: verzet alleen een spook</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, verzet het dichtstbijzijnde spook</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Het is %n stap van je af. Stuur het naar een verlicht vakje.</numerusform>
            <numerusform>Het is %n stappen van je af. Stuur het naar een verlicht vakje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Even dichtbij: %n stap. Stuur er een naar een verlicht vakje.</numerusform>
            <numerusform>Even dichtbij: %n stappen. Stuur er een naar een verlicht vakje.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Jullie hoeven allebei nog maar één snoepje!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Je hoeft nog maar één snoepje!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Pas op: {rival} hoeft nog maar één snoepje.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Eet jouw helft leeg, dan win je.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Jullie delen het snoep.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} is kampioen!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Daarmee is de wedstrijd gewonnen.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} geeft op.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Het snoep van de winnaar is op.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Als je het laatste snoepje van de ander opeet, wint {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Open op het bord</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Puzzel {number}, opgelost met ster</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Puzzel {number}, opgelost</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Puzzel {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Opgelost: {solved} van {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Probeer iets anders</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Net niet</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Win in %n beurt</numerusform>
            <numerusform>Win in %n beurten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Ja! Nog %n beurt</numerusform>
            <numerusform>Ja! Nog %n beurten</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Opgelost!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Dat is beter dan de zet in jouw potje.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Geen hints, geen fouten: je krijgt een ster!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Je krijgt een snoepje. Zonder hints en fouten krijg je een ster.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Eet alle snoepjes in de cirkels.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Dit komt uit een van jouw potjes.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Zoek een zet die wint</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Zoek een zet die niet verliest</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Je kunt nog sneller winnen.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Zo kan {rival} gelijkspelen.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Zo kan {rival} winnen.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Vorige potjes</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Zoek op naam of datum</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Weggehaalde potjes</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Openen</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Het potje is weggehaald.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Het potje is terug.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n potje</numerusform>
            <numerusform>%n potjes</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Hier worden je potjes bewaard.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Geen potje gevonden.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Anders gespeeld</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n beurt</numerusform>
            <numerusform>%n beurten</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} tegen {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niet af</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Gelijkspel</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Er staan geen zetten in.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Het spel is langer dan {limit} zetten.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Regel {line}, zet {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>‘{key}’ is geen kop. De koppen zijn: {known}. Een opmerking begint met #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>‘{key}’ kreeg op regel {line} al een andere waarde.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>De stelling eindigt op {letter}, maar volgens regel {line} begint de andere speler.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>‘{value}’ is geen stand zoals 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Hier begint een opmerking, maar er staat geen ‘{bracket}’ aan het eind.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>‘{name}’ is meer dan een naam. Zet koppen en zetten op aparte regels, of de hele naam tussen dubbele aanhalingstekens.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>De naam is langer dan {limit} tekens.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Er staat geen tekst in.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Dit is andere tekst. Kopieer eerst een spel.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Het spel heeft de grens van {limit} zetten bereikt.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Het spel is al afgelopen.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>In dit spel mogen spelers niet samen op een vakje.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Daar staat al een spook.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Een spook mag niet op een speler.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Als je kunt lopen, moet je lopen.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Daar staat een spook in de weg.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Te ver. Volg een pijl, één vakje ver.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Daar wijst geen pijl heen.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Er staat geen spook op {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Dat spook is niet het dichtstbij.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Dat spook zit vast.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Met die stap is het spel uit, dus er beweegt geen spook.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Spoken gaan één vakje, nooit over de rand.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Spoken gaan één vakje omhoog, omlaag, naar links of rechts, nooit over de rand.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Zet eerst het derde spook neer, zoals in @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Alle drie de spoken staan er al.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Wie aan de beurt is, staat op {here}, niet op {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Het dichtstbijzijnde spook moet ook bewegen, zoals in {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Je zit vast en kunt alleen passen.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Daar kan alleen een ander spook heen. Kies dat eerst.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Het dichtstbijzijnde spook kan daar niet heen.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Dit is een eerdere beurt. Ga terug, of speel vanaf hier.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>De computer is aan de beurt.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Dit spel is te lang om te delen. Er passen hooguit {limit} beurten in.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Filmpje maken…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Bewegende plaatjes</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Nog eens kijken</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Delen</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Beurt {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Terugblik</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Volgende fout</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Vorige fout</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Zelf proberen</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Waarom?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Na een betere zet</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Wat je speelde</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Na jouw zet, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Een betere zet</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Alle beurten</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>De terugblik is gestopt</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Ik bekijk je spel…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n beurt kon niet worden nagekeken.</numerusform>
            <numerusform>%n beurten konden niet worden nagekeken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Even kijken…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Zonder fouten wordt het gelijk</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Het lijkt gelijk op te gaan</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Zonder fouten wint {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} lijkt voor te staan</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Je vond een betere zet</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Waarschijnlijk een fout</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Hier ging het spel verloren</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Deze beurt gaf de winst weg</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Nu kon de ander winnen</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Balk: wie kan winnen. Streep: gelijk. !: een fout.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Wie stond voor</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Ik zoek uit waarom…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Gemorst snoep</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Eet jouw helft leeg, dan win je. De heks heeft de linkerhelft, de kat de rechter. Twee spoken beginnen op de stippen. Wie als tweede speelt, zet een derde neer.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Het derde spook mag op elk vrij vakje. Vooraf mag je de helften draaien.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Eerst lopen</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Volg een pijl, één vakje ver, en eet het snoepje dat daar ligt. Spoken houden je tegen. Als je kunt lopen, moet je lopen.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Volg een gouden pijl over de rand en kom aan de andere kant terug.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>De twee helften zijn samen één bord.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Dan het dichtstbijzijnde spook verzetten</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Verzet het één vakje, maar niet op een spook of een speler. Maak jouw weg vrij, of houd de ander tegen. Snoep blijft eronder liggen.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Tel stappen omhoog, omlaag, naar links en naar rechts. Zo bewegen spoken ook: zonder pijlen, nooit over de rand. Even dichtbij? Dan kies jij. Zit het dichtstbijzijnde spook vast, dan beweegt er geen.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Winnen</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Je wint als er geen snoep meer op jouw helft ligt, wie het ook opat. Snoep onder een spook telt mee.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>In de winnende beurt beweegt geen spook. Wie vastzit, verzet toch een spook. Komt een stelling drie keer voor, dan mag het gelijkspel zijn.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Over dit spel</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Andere regels vind je bij Nieuw spel.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Huisregels in dit spel:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>In deze uitgave: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Deze computer heeft geen lettertype voor {language}. Installeer er een, zoals Noto, en start opnieuw.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Installeer Ghosthouse met de extra ‘speech’ voor deze stem.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Installeer voor deze stem: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Deze computer heeft geen stem voor deze taal.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekstgrootte</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Zachter</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Harder</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animatie</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Stem</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muziek</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Geluidjes</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Voorlezen in The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Vraag om een koptelefoon bij geheimen</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>dichtstbijzijnde spook</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>spook</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>snoepje</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>wint het spel</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>verliest het spel</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>gemarkeerd</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>te kiezen</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>wekt het spook op {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>pijlen naar {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Leren spelen</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Meteen spelen</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: gedaan</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Het dichtstbijzijnde spook</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Boe! Wie is daar?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Twee spelers mogen samen op een vakje.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Over de rand</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Dat mag. Maar volg deze keer de groene pijl.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Dat mag. Maar pak deze keer het snoepje in de cirkel.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Ze kunnen er allebei heen. Kies er een.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Eet je helft leeg</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Dit ben jij. Eet het laatste snoepje op jouw helft!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Jouw helft is leeg, dus jij wint!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Volg de pijlen</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Pijlen wijzen waar je heen mag. Kies een verlicht vakje.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Mmm! Waar je komt, eet je het snoepje op.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Volg de gouden pijl over de rand, naar het snoepje in de cirkel!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Boven eruit, onder erin. Opzij kan het ook.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Plek voor twee</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>De kat staat je nooit in de weg. Loop naar haar vakje!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Wie is het dichtstbij?</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Een beurt heeft twee delen. Eerst loop je.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Dat is een beurt: jij loopt, dan beweegt het dichtstbijzijnde spook.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Het dichtstbijzijnde spook wordt wakker! Stuur het naar een verlicht vakje.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Spoken zweven</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Loop omhoog, tot naast het spook.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Spoken letten niet op pijlen, maar gaan nooit over de rand.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Hier wijst geen pijl omlaag. Stuur het spook toch omlaag!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Even dichtbij</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Twee spoken kunnen even dichtbij zijn. Loop omlaag!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Zijn ze even dichtbij, dan kies jij welk spook beweegt.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Ze zijn allebei twee stappen van je af. Stuur er een naar een verlicht vakje.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Houd de kat tegen</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>De kat hoeft nog maar één snoepje! Ga naast dit spook staan.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Gelukt! Niemand kan door een spook heen lopen.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Zet het spook nu op het snoepje van de kat.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Het derde spook</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Wie als tweede speelt, zet een derde spook neer. Houd er de kat mee tegen!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Nu kun je het! Eet nooit het laatste snoepje van de ander, want dan wint die.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Je spel is niet opgeslagen</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Kies een map voor de kopie</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>De kopie is niet opgeslagen</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>De kopie is opgeslagen</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Je spel is nu opgeslagen</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Er gaat niets verloren.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Zet een kopie op een USB-stick, anders ben je je laatste zetten kwijt.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Toch afsluiten</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Wil je de kopie terug, kies dan Terugzetten in het menu Bestand.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse biedt de kopie de volgende keer aan.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Doorgaan met je kopie?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>De vorige keer kon je spel alleen hier worden opgeslagen:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nu niet</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Niet meer vragen</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>De kopie is niet teruggehaald</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Je at het laatste snoepje van de ander op, dus die won.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>De ander eet het laatste snoepje en wint.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>De ander pakt dit snoepje.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>De ander kan hier langs.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Op het snoepje van de ander zit geen spook.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Er zit een spook op jouw snoepje.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>De spoken sluiten je in.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Dit snoepje liet je liggen.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Je had je laatste snoepje kunnen eten en winnen.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Je had dit snoepje kunnen eten.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Je had hier langs gekund.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Je had een uitweg kunnen openhouden.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Je had de spoken van dit snoepje kunnen weghouden.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Er had een spook op dit snoepje kunnen zitten.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Een spook had de weg kunnen versperren.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Je had dit snoepje kunnen laten liggen.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Je at een snoepje van de ander op. Daar help je de ander mee!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Nu staat een spook je in de weg.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Geen fouten gevonden!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Hier sloeg het spel om</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Hier sloeg het spel waarschijnlijk om</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Er was een betere zet</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Er was waarschijnlijk een betere zet</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Je vond de zet met de ster.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>De computer maakte een fout.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Dat was de zet uit het spel</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Die waarschijnlijk niet</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Deze fout is moeilijk te zien.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Dat bestand gaat niet open</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Beginscherm</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Geluid aanzetten</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Geluid uitzetten</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>‘{name}’ gaat niet open.</translation>
    </message>
</context>
</TS>
