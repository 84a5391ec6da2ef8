<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Gra Boo Who? ukazuje się za pośrednictwem The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>To nieoficjalna wersja z własnymi obrazkami, domem i dźwiękami.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Grę The Closest Ghost wymyślił Andrew Looney, a wydała firma Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Ta wersja</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Tłumaczenia przygotował model językowy.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Głos</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Angielski lektor jest syntetyczny: to głos „Heart” z Kokoro, autorstwa hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Wolne oprogramowanie</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse używa Pythona, Qt, PySide6 i innego wolnego oprogramowania. Qt i PySide6 są na licencji GNU LGPL w wersji 3: to osobne pliki, które wolno wymienić.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Wersja {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Twórcy</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Tekst licencji</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Poprzednia licencja</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Następna licencja</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>To nie jest kopia zapasowa Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Kopia zapasowa jest uszkodzona lub niepełna.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Nie było kopii zapasowej, z której można go naprawić.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Osoby, partie i gwiazdki przywrócono z „{name}”.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Kopie zapasowe</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Są w niej wszystkie osoby, partie, gwiazdki i domy.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Kopia zapasowa jest zapisana</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nic się nie zmieniło</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Dodano z niej osoby, partie i domy. Niczego nie usunięto.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Kopia zapasowa przywrócona</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>jeszcze %n</numerusform>
            <numerusform>jeszcze %n</numerusform>
            <numerusform>jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Ostatni!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Wyższy poziom</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Porzucić łowy?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Nie będą się liczyć.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Nowe łowy</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Jak być duchem</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Spokojna noc</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Burzliwa noc</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Godzina duchów</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Znajdź dobrego ducha: spytaj jedną postać, czy inna jest upiorem.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Gdy dobry duch puka NIE, to prawda. Sprawdzaj każde TAK!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Dwie postacie kłamią tak samo.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Kłamie tylko upiór.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Umie zmienić NIE w TAK.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Kłamie za dwie postacie.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pytanie</numerusform>
            <numerusform>%n pytania</numerusform>
            <numerusform>%n pytań</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Upiór trzyma się jednej bajeczki.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Może dodać puknięcie %n raz.</numerusform>
            <numerusform>Może dodać puknięcie %n razy.</numerusform>
            <numerusform>Może dodać puknięcie %n razy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Może podrapać dla zmyłki %n raz.</numerusform>
            <numerusform>Może podrapać dla zmyłki %n razy.</numerusform>
            <numerusform>Może podrapać dla zmyłki %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Raz na {count} odpowiedzi dobry duch się myli, a potem drapie.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Jeszcze nie grano</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Wygrane: {wins} z {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Rekord: %n pytanie</numerusform>
            <numerusform>Rekord: %n pytania</numerusform>
            <numerusform>Rekord: %n pytań</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Następne łowy: „{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Świeca zgasła</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Jeszcze %n pytanie</numerusform>
            <numerusform>Jeszcze %n pytania</numerusform>
            <numerusform>Jeszcze %n pytań</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Koniec pytań.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Pokój</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Rok</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Nie {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Upiór</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Tylko dla duchów</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Pięć lat, od najdawniejszego</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Kilku łowców pyta po kolei i ustala jedną odpowiedź.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Łowca wskazuje upiora, pokój i rok. Ma jedną próbę. Jeśli wcześniej minie czas, wygrywa upiór.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Sekret</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Łowca</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Weźcie pięć monet z różnych lat. Łowca zapisuje lata i się odwraca.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Duchy bez słów wybierają rok i kładą po monecie na każdej postaci, rokiem do dołu.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Każdy duch bierze monetę, pokazuje ją i gra tę postać. Kto ma wybrany rok, jest upiorem. Jeśli nikt, ostatni duch zamienia swoją monetę na tę.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Upiór wskazuje pokój z sejfem. Łowca ma 20 minut.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Bez komputera</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>skreślone</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>z gwiazdką</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>wybrane</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>w pytaniu</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Postacie</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Pokoje</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Lata</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Zostało: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Pauza: komputer był uśpiony</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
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
        <translation>O minutę mniej</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>O minutę więcej</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Wyłącz dzwonek</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Zegar stanął</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Zegar chodzi</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Zakryj</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Odłóż ją</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Który rok otwiera sejf?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Wskażcie go palcem. Kto go wylosuje, jest upiorem.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Rok {year} otwiera sejf.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Wybierz monetę postaci.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} bierze monetę. Postać: {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Odwróć ją</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Kto kogo gra?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Nikt nie wylosował tego roku, więc upiorem jest {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} jest upiorem!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Wybierz, gdzie ukryć sejf.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Sejf: {room}. Rok: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Możemy grać</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Zostaw ten pokój albo wskaż inny.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Zróbcie zdjęcie, by móc zerknąć w czasie łowów.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Ukryj sekrety</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Zawsze odpowiadaj za te postacie: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Upiór to {character}. Rok to {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Twoja odpowiedź</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Właśnie tak!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Wróć do łowów</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Powiedz to na głos.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Masz tylko jedną próbę.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Kto jest upiorem? Wybierz postać.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Gdzie jest sejf? Wybierz pokój.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Który rok go otwiera? Wybierz monetę.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Imię postaci</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Co nosi ta postać?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>bez obrazka</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Obrazek widać tylko wtedy, gdy pasuje do zaznaczeń.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Edytor domu</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Nazwa domu</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Piętra</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Więcej rad</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Wpisz coś innego</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Limit to {most}. Najpierw coś odznacz.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Piętro {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nazwa piętra</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Dodaj piętro</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Wyżej</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Niżej</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Usuń piętro i pokoje</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Dodaj pokój</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Usuń pokój</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nazwa pokoju</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>jeśli chcesz</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Skrzydło</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Strona</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Co w nim jest?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Skrzydło i strona</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Rzeczy</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Urządź za mnie</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Każdy pokój da się znaleźć w %n pytaniu.</numerusform>
            <numerusform>Każdy pokój da się znaleźć w %n pytaniach.</numerusform>
            <numerusform>Każdy pokój da się znaleźć w %n pytaniach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Każdą rzecz wstaw do co drugiego pokoju.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Gwiazdki: {count} z {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Wypisz pokoje</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Sypialnia
Łazienka

Kuchnia
Przedpokój</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Po jednym w wierszu, od górnego piętra. Pusty wiersz zaczyna nowe piętro.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Urządź pokoje</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Moneta {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Nowe lata co rundę</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Jakie lata są na waszych monetach?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Zostaw puste, a lata będą nowe co rundę.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>słońce</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>księżyc</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>serce</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>korona</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>liść</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>kot</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>pies</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>królik</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>rybka</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>ptaszek</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>miś</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>lalka</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>piłka</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>klocki</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>kaczuszka</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>ciuchcia</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinozaur</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>balonik</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>bębenek</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitara</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>telewizor</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>komputer</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>lodówka</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>kuchenka</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>pralka</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>odkurzacz</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>rower</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>zegar</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>lustro</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>kominek</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lampa</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>roślina</translation>
    </message>
    <message>
        <source>books</source>
        <translation>książki</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>obraz</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>globus</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parasol</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>plecak</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>pianino</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>łóżko</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>kanapa</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>krzesło</translation>
    </message>
    <message>
        <source>table</source>
        <translation>stół</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tort</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>jabłko</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banan</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>dynia</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>czajniczek</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Ktoś musi być łowcą.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Ktoś musi być duchem.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Najwyżej pięć duchów. Reszta to łowcy.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Są już wszyscy?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Jeszcze bez imienia: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Jest nas %n</numerusform>
            <numerusform>Jest nas %n</numerusform>
            <numerusform>Jest nas %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Imię gracza {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Odpoczywa</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Łowca</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Duch</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Rola: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Usuń: {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>O punkt mniej: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>O punkt więcej: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Ile osób?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Rozdaj za nas</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Sami losujemy monety</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Dom: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Im więcej duchów, tym weselej.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Małe dziecko nie będzie upiorem.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Upiorem może być każdy, nawet małe dziecko.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Ustalcie, kto ma który obrazek.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Dom na następną rundę: „{house}”.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Otwórz dom</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Zapisz plan</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Pliki PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Nie ma drukarki. Zapisać PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Drukarka nie zadziałała. Zapisać PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Nie wydrukowano planu</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Domy</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Nie zapisano pliku</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Zapisano jako „{file}” w folderze {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Otwórz dom…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Eksportuj dom…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Drukuj plan…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Ta runda: „{now}”. Następna: „{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Który plan?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ta runda</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Zapisano jako „{file}”.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>„{feature}” to żaden trop, bo ma to każdy pokój.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>„{trait}” to żaden trop, bo ma to każda postać.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>„{one}” i „{other}” noszą to samo. Różnią się tylko imieniem.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Mało pokoi to krótkie łowy. Najlepiej około ośmiu.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>„{one}” i „{other}” prawie się nie różnią.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Pokoi w domu może być najwyżej {most}.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Nadaj domowi nazwę.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Nadaj tej postaci imię.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Każdy pusty wiersz zaczyna nowe piętro.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Dom musi mieć co najmniej dwa pokoje.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Nadaj temu pokojowi nazwę.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Nadaj temu piętru nazwę.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Każda moneta musi mieć czterocyfrowy rok, na przykład 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Dwie monety są z roku {year}. Zmień jedną.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>Tekst „{text}” ma za dużo liter. Limit to {most}.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Nazwa „{name}” występuje dwa razy.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Pięter w domu może być najwyżej {most}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>„{key}” podano dwa razy.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>Pola „{key}” brak lub jest puste.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>Lista „{key}” jest za długa. Limit to {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Każdy wpis zacznij od [[{key}]], w podwójnych nawiasach.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>„{key}” musi być tekstem w cudzysłowie.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Napisz version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Podaj pięć różnych czterocyfrowych lat.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Dom musi mieć od {fewest} do {most} wpisów [[room]], a nie {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Dom musi mieć pięć wpisów [[character]], a nie {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Nie ma obrazka „{art}”. Usuń ten wiersz lub wybierz z listy: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Liter w pliku domu może być najwyżej {most}.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Liter w wierszu może być najwyżej {most}.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>„{text}” podano dwa razy. Czy wyżej nie brakuje wiersza [[room]] lub [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Na liście przy „{text}” lub wcześniej brak przecinka albo końcowego nawiasu.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>Nie da się odczytać „{text}”. Napisz name = &quot;Strych&quot;, z cudzysłowem po obu stronach.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Stary Dwór</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Dyniowa Chatka</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Księżycowa Szkoła</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>Za tobą %n duch</numerusform>
            <numerusform>Za tobą %n duchy</numerusform>
            <numerusform>Za tobą %n duchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Następny łowca</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Zerknij…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>O monetę mniej</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>O monetę więcej</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>O drapanie mniej</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>O drapanie więcej</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Rzucone monety: {count} z {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Drapania: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Łowy</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Trzy klaśnięcia? Duch musi zerknąć.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Wybierz kartę, żeby ją skreślić.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>Pyta {player}</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Już wiem!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Spytaj postać</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>W pytaniu: wpisz pierwsze litery słowa</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Po Enter: zapisz jedno puknięcie lub dwa</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>W pytaniu do komputera: wybierz rok</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Zapisz monetę lub drapanie</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Wybierz „Wierzę” lub „Wątpię”</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>O minutę więcej lub mniej</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Podaj czas (czytnik ekranu)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Przejdź do karty</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Skreśl ją</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Daj jej gwiazdkę</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Jesteś łowcą. Trzy lata są już skreślone.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Spytaj Genię: czy sejf jest na górze?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Ale czy to prawda?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Spytaj o to samo Emila.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Czyli ktoś z nich kłamie!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Spytaj Artura: czy Kora jest upiorem?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Gdyby Kora była upiorem, Artur byłby dobry i odpowiedziałby „tak”. Zaufaj Korze!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Spytaj Emila: czy jesteś upiorem?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Czyli upiór to Emil.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Uwierz monecie.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Upiór jest tylko jeden. Więc Genia jest dobra i mówi prawdę.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Uwierz w jej odpowiedź.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Teraz znajdź pokój.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Spytaj Korę o kota, potem o skrzydło. Uwierz w każdą odpowiedź.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Masz już pokój!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Spytaj Korę o rok i uwierz jej.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Pora wskazać upiora, pokój i rok. Masz tylko jedną próbę.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Naciśnij „Już wiem!”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Zostaw to pytanie na później.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Artur</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Kora</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Emil</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Genia</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>Iwan</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Wybierz lub wpisz</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Twoje pytanie</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Spytaj</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Wybierz kartę lub słowo.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Spytaj: {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Nie pasuje do: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Wierzysz w to.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Zmień tę odpowiedź</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Kogo pytasz?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Do kogo było pytanie?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Potem zobaczysz każde kłamstwo.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Zmień odpowiedź {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Notes jest pełny. Najpierw usuń jakąś odpowiedź.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Wątpię</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Skreśl to, co odpada</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Potem była moneta</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Potem było drapanie</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Usuń tę odpowiedź</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Wierzę monecie</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Wierzę</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Drapanie</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, potem moneta: kłamstwo.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, potem drapanie: nie liczy się.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Odpowiedź: {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Moneta po odpowiedzi {one} znaczy, że odpowiedź {other} to też fałsz.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Odpowiedzi {one} i {other} nie mogą być obie prawdziwe.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Wierzysz w odpowiedź {number}. Obie nie mogą być prawdziwe: najpierw wybierz tam „Wątpię”.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Nie zostałaby żadna karta. Sprawdź skreślenia.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Duchy chcą zerknąć</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Daj duchom zerknąć</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Zniknie za %n sekundę.</numerusform>
            <numerusform>Zniknie za %n sekundy.</numerusform>
            <numerusform>Zniknie za %n sekund.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Na górze</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Na dole</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Zachodnie skrzydło</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Wschodnie skrzydło</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Przód</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Tył</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Górne piętro</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Środkowe piętro</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Parter</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest kot?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest pies?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest królik?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest rybka?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest ptaszek?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest miś?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest lalka?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest piłka?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem są klocki?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest kaczuszka?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest robot?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest ciuchcia?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest dinozaur?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest balonik?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest bębenek?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest gitara?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest telewizor?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest komputer?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest telefon?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest lodówka?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest kuchenka?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest pralka?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest odkurzacz?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest rower?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest zegar?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest lustro?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest kominek?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest lampa?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest roślina?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem są książki?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest obraz?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest globus?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest parasol?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest plecak?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest pianino?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest łóżko?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest kanapa?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest krzesło?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest stół?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest tort?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest jabłko?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest banan?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest dynia?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, czy w pokoju z sejfem jest czajniczek?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, czy sejf jest w sypialni?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, czy sejf jest w pokoiku?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, czy sejf jest w bibliotece?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, czy sejf jest w pracowni?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, czy sejf jest w salonie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, czy sejf jest w kuchni?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, czy sejf jest w warsztacie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, czy sejf jest w sali balowej?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, czy sejf jest w pokoju zabaw?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, czy sejf jest w łazience?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, czy sejf jest w ogrodzie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, czy sejf jest w laboratorium?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, czy sejf jest w sali muzycznej?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, czy sejf jest w klasie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, czy sejf jest w sekretariacie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, czy sejf jest w toalecie?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, czy sejf jest na korytarzu?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, czy sejf jest w hali sportowej?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, czy sejf jest w stołówce?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, czy sejf jest na placu zabaw?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, czy sejf jest na górze?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, czy sejf jest na dole?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, czy sejf jest na górnym piętrze?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, czy sejf jest na środkowym piętrze?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, czy sejf jest na parterze?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, czy sejf jest w zachodnim skrzydle?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, czy sejf jest we wschodnim skrzydle?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, czy sejf jest z przodu domu?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, czy sejf jest z tyłu domu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, czy upiór nosi kapelusz?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, czy upiór nosi muszkę?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, czy upiór nosi kwiatek?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, czy upiór nosi okulary?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, czy sejf jest w części domu „{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, czy sejf jest na piętrze „{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, czy do pokoju z sejfem pasuje słowo „{word}”?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, czy do upiora pasuje słowo „{word}”?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}, pytanie: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Odpowiada {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, czy jesteś upiorem?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, czy {other} jest upiorem?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, czy upiorem jest ktoś z was: ty lub {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, czy upiór to ktoś z nich: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, czy sejf jest w jednym z tych pokoi: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, czy sejf jest w tym pokoju: {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, czy to rok {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, czy to rok {year} lub wcześniejszy?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, czy to rok {year} lub późniejszy?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, czy to któryś rok z tych: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Sypialnia</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Pokoik</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteka</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Pracownia</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Kuchnia</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Warsztat</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Sala balowa</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Strych</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Piwnica</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Łazienka</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Jadalnia</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Przedpokój</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Ogród</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garaż</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Gabinet</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Pokój rodziców</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Pokój dziecka</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Pokój zabaw</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Duży pokój</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Pralnia</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Toaleta</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Sala muzyczna</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Laboratorium</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Hala sportowa</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Stołówka</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Korytarz</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Plac zabaw</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Dowolny pokój</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Sekretariat</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Porzucić tę rundę?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Nikt nie dostanie punktu.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Rozdaj od nowa</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Zakończyć wieczór?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Ukoronuj mistrza</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Nowy wieczór?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Kontynuować wieczór z trybu „Sam zegar”?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Punkty i niedokończona runda przepadną. Imiona zostaną.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Zastąpi on ten wieczór i jego punkty.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Wyjaśnij grę</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Znamy zasady</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Nikt nie podgląda</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Włącz zegar</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Duchy, klaśnijcie trzy razy.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Pokaż znów role</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Pokaż prawdę</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Zakończ wieczór</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Nagrody</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nowy wieczór</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Duchy, siedźcie cicho. Przy zerze klaśnijcie trzy razy.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Słyszysz imię swojej postaci? Pukaj zgodnie z prawdą.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Słyszysz kłamstwo? Rzuć monetę, tylko raz.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Pomyłka w pukaniu? Podrap.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Możesz kłamać i pukać za każdego.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Drap, by naprawić błąd. Albo dla zmyłki, do trzech razy.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Nie rzucaj monety.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Zawsze pukaj za postacie bez gracza.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Dobre duchy</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Pokaż ekran łowców</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Zamień ekrany</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Ekran łowców</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Odwróćcie laptop od łowców.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Ekrany się zmieniły, więc sekrety zakryto.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Telewizor mógł pokazać sekrety, więc je zakryto.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Część okna jest na telewizorze. Przesuńcie je na laptop.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Łowcy by to zobaczyli</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Jeśli jest na obu, ustawcie ekrany na „Rozszerz”.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Jeśli tylko na telewizorze, wybierzcie „Zamień ekrany”.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse widzi tylko jeden ekran.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Czy ten napis jest na telewizorze?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Nie, tylko na laptopie</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Tak, na telewizorze</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Z telewizorem</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Najpierw słuchawki</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Czytnik ekranu przeczytałby sekrety na głos.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Łowcy nie słyszą</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Nie mamy czytnika</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Duchy, jeszcze jedno</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Kursor zdradza wasz wybór. Odsuńcie go, zanim łowcy spojrzą.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Kliknijcie tutaj</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Kliknij przycisk albo naciśnij strzałkę, a potem Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Nasz dom</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Wyrzucić?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>Dom „{house}” nie jest gotowy.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Wyrzuć</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Nasz dwór</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>Dom „{house}” się nie zmienił. Gracie teraz w jego kopii, „{copy}”.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Usunąć ten dom?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>Dom „{house}” zniknie na zawsze, chyba że został wyeksportowany.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Nie usunięto domu</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nowy dom…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Własne pokoje</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Własne lata</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Graj tutaj</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Następna runda tutaj</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Z kopii domu „{house}”</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Z listy pokoi</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Z pliku…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>w grze</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>następna runda</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n pokój</numerusform>
            <numerusform>%n pokoje</numerusform>
            <numerusform>%n pokoi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Posłuchaj: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Jedno puknięcie</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NIE</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Dwa puknięcia</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>TAK</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Brzęk monety</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Kłamstwo!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Spytaj znów</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Nie patrz!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Trzy klaśnięcia</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Domy i plany</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>W pojedynkę</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Wasza runda czeka.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Wszystko wyjaśnimy po drodze.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Sam zegar</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Za duchy gra komputer.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Tylko odliczanie.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Wasz plan i monety. My prowadzimy.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Sposoby gry</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Gramy razem</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Z prawdziwym planem</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Wpisz minuty, na przykład 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>„{text}” to nie czas. Spróbuj 20, 1:30, 20m lub 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Wybierz od 1 sekundy do {most} minut.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Czas łowów</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Odliczać od nowa?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Pozostały czas przepadnie.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Wszystkie punkty wrócą do zera.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ustaw czas</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Kto wygrał?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Zamknij notes</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Łowcy {hunters} : {spirit} Upiór</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>Upiór to {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Ustaw od nowa</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Spróbuj 20, 1:30, 20m lub 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Łowcy</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Kto był upiorem?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>kapelusz</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>muszka</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>kwiatek</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>okulary</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>dobry duch</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>upiór</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} nie ma gracza, więc pukał upiór.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} to dobry duch.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} to upiór!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} to {name}, dobry duch.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} to {name}, upiór!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>PRAWDA</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FAŁSZ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>DRAPANIE</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Tylko duchy wiedzą, czy to prawda.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Upiór powiedział prawdę.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>To była prawda.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Było drapanie, więc to się nie liczy.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Dobry duch źle zapukał i podrapał.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Upiór podrapał dla zmyłki.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Upiór dodał puknięcie: z NIE wyszło TAK.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Upiór skłamał.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Moneta zdradziła to kłamstwo.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>To był fałsz. Kto pukał?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Nie znaleziono fałszywych odpowiedzi.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Bajeczka upiora: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Dodał puknięcie %n raz.</numerusform>
            <numerusform>Dodał puknięcie %n razy.</numerusform>
            <numerusform>Dodał puknięcie %n razy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>Monety nie zdradziły %n kłamstwa.</numerusform>
            <numerusform>Monety nie zdradziły %n kłamstw.</numerusform>
            <numerusform>Monety nie zdradziły %n kłamstw.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Monety zdradziły każde kłamstwo.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n fałszywa odpowiedź</numerusform>
            <numerusform>%n fałszywe odpowiedzi</numerusform>
            <numerusform>%n fałszywych odpowiedzi</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Umknął ci ten trop: „{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Za wcześnie na zgadywanie. Pytaj więcej!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Zmyliła cię ta odpowiedź: „{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Zdejmowanie masek</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Przejdź na koniec</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Zdjąć maski!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Cała prawda</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Kto był kim?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Sejf się otwiera!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BUU!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Teraz na łowy: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Punkty po %n rundzie</numerusform>
            <numerusform>Punkty po %n rundach</numerusform>
            <numerusform>Punkty po %n rundach</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Upiór to {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Rok to {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} zdobywa koronę!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} dzielą się koroną!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Łowcy, możecie już patrzeć.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Cicho! Coś się skrada za plecami.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Czy jakiś duch o czymś zapomniał?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Łowcy, zamknijcie oczy!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Łowcy, nie odwracajcie się!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Runda {round} z {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}: ruszasz na łowy. Siadaj na krześle!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}: twoja kolej na łowy. Krzesło czeka!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}: ruszacie na łowy. Siadajcie na krzesłach!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}: wasza kolej na łowy. Krzesła czekają!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Zapiszcie lata z pięciu monet tak, by wszyscy je widzieli.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Duchu, weź monetę.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Duchy, weźcie monety.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} trzyma pilota.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Wszyscy siedzą. Ani słowa!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Dom się budzi. Ani słowa!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Zbliża się północ. Ani słowa!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Łowco, nie odwracaj się!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Łowco, zamknij oczy!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Łowco, możesz już patrzeć.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Duchy są gotowe.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Łowy czas zacząć!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Świeca płonie!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Duchy słuchają!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Łowco, wskaż upiora, pokój i rok.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Łowcy, naradźcie się. Potem wskażcie upiora, pokój i rok.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Jest tylko jedna próba.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Upiorze, wstań i zakradnij się za plecy łowcy.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Upiorze, wstań i zakradnij się za plecy łowców.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Potem krzyknij „BUU!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Ciii!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Świeca migocze.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Skrzypi podłoga.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Wszystko się zgadza? Upuść monetę. Jeśli nie, krzyknij „BUU!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Oczy zamknięte aż do trzech klaśnięć.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Dom zdradza swój sekret.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Niech opadną maski.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Najszybsze łowy!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Najlepsze kłamstwa!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Najbardziej pomocne pukanie!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Za otwarcie sejfu!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Za odważne łowy!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Za świetne straszenie!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Noc się skończyła. Czas na nagrody!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Brawo, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Sejf jest tutaj: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Minęła połowa czasu!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Zostało mniej niż pięć minut!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Została niecała minuta!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Czas się kończy!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Kto był kim?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Wygrywają łowca i dobre duchy.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>A teraz cała prawda.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Wygrywają łowcy i dobre duchy.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Wszystko się zgadza. Wygrywasz!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Wygrywa tylko upiór.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>W tym domu straszy pięć postaci. Jedna z nich to upiór.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Kto jest upiorem? Gdzie jest sejf? Który rok go otwiera? Łowca musi to odkryć.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Duchy siedzą za łowcą i nic nie mówią.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Każdy duch gra jedną postać i potrzebuje monety.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Wybierz postać. Zadaj pytanie na „tak” lub „nie”.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>„{character}, czy sejf jest na górze?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>„{character}, czy jesteś upiorem?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Jedno puknięcie znaczy „nie”.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Dwa puknięcia znaczą „tak”.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Dobre duchy mówią prawdę. Wygrywają razem z łowcą.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Upiór kłamie i wygrywa sam.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Duch, który zapomni sekretu, klaszcze trzy razy, żeby zerknąć.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Brzęk monety znaczy: to było kłamstwo!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Drapanie znaczy: spytaj znów.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Wszystko się zgadza? Upiór upuszcza monetę.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Jeśli nie, krzyczy „BUU!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Kto jest upiorem? Gdzie jest sejf? Który rok go otwiera? Łowcy muszą to odkryć.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Łowca zadaje pytania na „tak” lub „nie”, zawsze jednej postaci, po imieniu.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Łowcy po kolei zadają pytania na „tak” lub „nie”, zawsze jednej postaci, po imieniu.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Duch w sekrecie gra jedną postać: upiora.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Drugi gracz jest duchem. Siedzi z tyłu, zna sekret i nic nie mówi.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Każdy duch w sekrecie gra jedną postać. Jeden jest upiorem. Pozostałe są dobre.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Wszyscy pozostali to duchy. Siedzą z tyłu, znają sekret i nic nie mówią.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Witajcie w nawiedzonym domu! W jednym pokoju ukryto sejf. Otwiera go jeden rok z pięciu.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Łowca ma jedną próbę, by odgadnąć wszystkie trzy rzeczy, zanim minie czas.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Łowcy mają jedną wspólną próbę, by odgadnąć wszystkie trzy rzeczy, zanim minie czas.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Dobre duchy pukają tylko wtedy, gdy pytanie jest do ich postaci. Zawsze mówią prawdę.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Upiór może kłamać. Może nawet pukać, gdy pytanie jest do innej postaci!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Niektóre postacie nie mają gracza. Puka za nie upiór i może kłamać.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Brzęk monety znaczy: to było kłamstwo! Każdy dobry duch może rzucić monetę raz na rundę.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Drapanie znaczy: to pomyłka, spytaj znów.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Upiór może drapać dla zmyłki, trzy razy na rundę.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Upiór może drapać, by naprawić błąd dobrego ducha. Może też trzy razy drapać dla zmyłki.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Jeśli wszystko się zgadza, upiór upuszcza monetę, a cała reszta wygrywa razem!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Jeśli coś się nie zgadza albo minie czas, upiór krzyczy „BUU!” i wygrywa sam.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Potrzebujecie wydrukowanego planu domu, pięciu monet z różnych lat, kartki i długopisu.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Duchy, wybierzcie rok i wylosujcie monety. Upiór pokazuje, gdzie jest sejf.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Duchy, wskażcie jedną monetę. Jej rok otwiera sejf.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Pomieszajcie monety. Połóżcie po jednej na każdej postaci, rokiem do dołu.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Każdy duch bierze monetę i gra jej postać. Kto ma rok sejfu, jest upiorem.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Jeśli nikt go nie wylosuje, ostatni duch zamienia swoją monetę i postać na te z tym rokiem.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Upiorze, wskaż pokój z sejfem. Potem sprzątnijcie ze stołu i zatrzymajcie swoje monety.</translation>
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
            <numerusform>%n gracz</numerusform>
            <numerusform>%n graczy</numerusform>
            <numerusform>%n graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Gracz {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} i {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Upiór to {character}, pokój to „{room}”, a rok to {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, to ty jesteś upiorem! Pokój to „{room}”, a rok to {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>bez gracza</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Ta wersja dodaje notes, zdejmowanie masek i komputerowe duchy.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Przymierz</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Gwiazdki: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostiumy</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Gwiazdki: {stars} z {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Zapal tu światło: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Rozwiąż {count} w „Więcej zagadek”.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Otwórz drzwi dnia w {count} różne dni.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Wygrana z forami daje pół gwiazdki.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Ganek</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Kuchnia</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala luster</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteka</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Jadalnia</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Pokój zabaw</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Strych</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Wieża</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Drzwi dnia</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Więcej zagadek</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Z twoich partii</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudne</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Bardzo trudne</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Najtrudniejsze</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Nie da się odczytać zagadek. Zainstaluj Ghosthouse ponownie.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Dzięki tobie świeci cały dom!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Zagramy?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Światło się pali! Zdobywasz puchar i kostium.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Zdobywasz nowy kostium!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Chcesz dostać fory?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Cześć! Jestem jeszcze maluchem. Zagrajmy!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>O, cukierki! Ścigamy się?</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Buu! Napędzam ci stracha?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Burczy mi w brzuchu. Czas na cukierki!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Dobry wieczór. Czekam tu na ciebie od dawna.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Patrz na duchy. Ja zawsze tak robię.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Witaj w mojej wieży! Mało kto wchodzi tak wysoko.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Nie daj mi wygrać, a wieża będzie twoja.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hej, to miał być mój cukierek!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Ojej! Duch na drodze!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>O, to było chytre.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Ale zabawa! Zagramy jeszcze raz?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Dobra partia! Ja ćwiczę już od stu lat.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Nie poddawaj się. Lubię z tobą grać!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Wygrywasz ze mną! Brawo.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>O nie, nie nadążam za tobą!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Co za partia! To ci się należało.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Nie umiem cię pokonać. Wieża jest twoja!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Idź za zieloną strzałką.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Teraz ty wybierasz! Żarówka daje podpowiedź.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Wejdź i naucz się grać!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Znajdź najszybszą drogę do swoich cukierków.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Idź na skróty, za krawędź planszy.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Postaw ducha na drodze rywala.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Cukierka pod duchem nie da się zjeść.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Pomyśl, który cukierek zjeść najpierw.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Twój krok decyduje, który duch się ruszy.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Zmora gra bardzo dobrze. Wystarczy remis!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Zapisz kopię</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Wstrzymaj lub wznów</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Przywróć: {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj znów</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Nauka w dwie minuty</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Zmień graczy</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj znów</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Od początku</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Nawiedzony dom</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Bez kostiumu</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Wiedźma</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Kucharz</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magik</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mumia</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Wampir</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Błazen</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Nietoperz</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Korona</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Szkielet</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Świece</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Partia The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Dwie małe rodzinne gry z duchami</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>duch;duchy;planszowa;towarzyska;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost to gra planszowa dla dwóch osób albo dla jednej przeciw komputerowi.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? to gra towarzyska pełna pukania i kłamstw, a Ghosthouse ją prowadzi.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Obie wersje są nieoficjalne. Ghosthouse nie łączy się z siecią.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse zostanie zainstalowany dla ciebie i dodany do menu Start.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse nadal działa. Zamknij go i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse zostanie usunięty. Zapisane gry i ustawienia zostaną.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>Plik „{name}” już istnieje.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Zastąpić plik?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Tabela otwarć jest uszkodzona, więc komputer gra wolniej i słabiej. Zainstaluj Ghosthouse ponownie.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Coś poszło nie tak, ale twoja gra jest cała. Szczegóły są w pliku {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Coś stuknęło w nocy</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Osób na liście może być najwyżej {limit}.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Zmień imiona i obrazki</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Za dużo osób</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Osoby</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Małe dziecko</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Ruchy są czytane na głos. Można dostać fory. Upiora grają inni.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Dodaj imię</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Dodaj</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>„{value}” tu nie pasuje. Wybierz z listy: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Plik jest z nowszego Ghosthouse (format {found}, a ten czyta do {known}). Zaktualizuj program.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Wiersz {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>To tekst sformatowany (RTF). Zapisz go jako zwykły tekst. W TextEdit: Format, Zamień na zwykły tekst. W Wordzie lub WordPadzie: Zapisz jako.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>Nie da się otworzyć pliku „{name}”, więc zostaje bez zmian. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Brakuje jego końca.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>Plik „{name}” był uszkodzony i zachowano go jako „{kept}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>Plik „{name}” znów się otwiera. To, co zapisano w tym czasie, jest w {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Ma ponad {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>To nie jest zwykły plik tekstowy.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Plik „{name}” odczytano w starym kodowaniu {encoding}. Jeśli litery wyglądają źle, zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Kodowanie jest nieznane albo to nie tekst. Zapisz plik jako UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Plik lub jego folder jest chroniony.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Dysk jest pełny. Zwolnij trochę miejsca.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>System zgłasza: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>W pliku jest coś innego, niż zapisał Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse nie może teraz zapisywać, ale wciąż próbuje. Możesz grać dalej. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Jedna wartość w pliku „{name}” jest uszkodzona ({field}). Resztę odczytano.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Ostatni ruch</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Przejrzyj partię</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Wklejono.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Zapisy partii</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Nie udało się zapisać „{name}”.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Nie da się otworzyć tego, co skopiowano.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Nie można wkleić</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Spróbuj inaczej. Wynik zostaje.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa partia…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Zmień graczy…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Jeden ruch</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Ogłoś remis…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Poddaj się…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Kopiuj partię</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Kopiuj pozycję</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Kopiuj obrazek</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Wklej partię lub pozycję</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nie, dziękuję</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Grasz pierwszy raz?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Skopiowano. Wklej, gdzie chcesz.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Pasuj</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Zgoda</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} ma %n wygraną z rzędu. Żeby wyrównać szanse:</numerusform>
            <numerusform>{name} ma %n wygrane z rzędu. Żeby wyrównać szanse:</numerusform>
            <numerusform>{name} ma %n wygranych z rzędu. Żeby wyrównać szanse:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Zmienić fory?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Spróbujmy</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Graj jak dotąd</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} się poddaje i wygrywa {rival}.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Poddajesz się?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Poddaję się</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Jeśli {left} i {right} się zgodzą, nikt nie wygra.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Ogłosić remis?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Zjeść ostatni cukierek?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Zjedz mimo to</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Rewanż</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Czy duch może zablokować rywala?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Teraz zablokuj rywala tym duchem.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Czy możesz postawić ducha na cukierku rywala?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Teraz postaw tego ducha na cukierku rywala.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Czy możesz zdjąć ducha ze swojego cukierka?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Teraz zdejmij tego ducha ze swojego cukierka.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Którędy najszybciej do twoich cukierków?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Czy możesz zostawić duchy na cukierkach rywala?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Cofnij swój krok.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Możesz tylko spasować.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Poszukaj swojego ostatniego cukierka.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Który duch będzie najbliżej po twoim kroku?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Gdzie duch nie będzie ci przeszkadzał?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Spróbuj tego pola.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Teraz przesuń tego ducha.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Znajdziesz zwycięski ruch?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Znajdziesz lepszy ruch?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Dobry krok! Przesuń ducha inaczej.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Nie tam. Spróbuj innego pola.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Na razie zgaduję. Jeszcze sprawdzam…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Wyślij ducha z {start} na {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Postaw ducha na {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Idź na {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Naucz się Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Wyścig po cukierki.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Zdemaskuj upiora.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Wybierz pole po nazwie</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Poruszaj się po planszy</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Wybierz zaznaczone pole</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Cofnij krok</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Teraz {name}!</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Ostatnie partie…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Naucz się The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>O Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Większy tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mniejszy tekst</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Zwykły rozmiar tekstu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Utwórz kopię zapasową…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Włącz lub wyłącz dźwięk</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Skróty klawiszowe</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Zminimalizuj</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Partie i domy</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Otwórz partię lub dom</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} stawia ducha na {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} jest w pułapce na {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} idzie z {start} na {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Żaden duch się nie rusza.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Duch leci z {start} na {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Powtórz</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Kto zaczyna</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Rzut monetą</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Obróć lewą połowę</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Obróć prawą połowę</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Obróć losowo</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Własne zasady</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa partia</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Niedokończona partia zostanie w „Ostatnich partiach”.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Zwykła gra</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Długość meczu</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Zachowaj wynik {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Fory dostaje {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Fory i zasady</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Połowy są obrócone</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Komputer: {name} (łatwy)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Komputer: {name} (średni)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Komputer: {name} (trudny)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Komputer: {name} (najtrudniejszy)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Imię: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Kto gra: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Partia i wynik zostają.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Mecz bez końca</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Do {wins} wygranych</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Licz kroki po strzałkach</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Duchy na ukos</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Bez wspólnych pól</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Bez forów</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} ma do zjedzenia o %n cukierek mniej</numerusform>
            <numerusform>{name} ma do zjedzenia o %n cukierki mniej</numerusform>
            <numerusform>{name} ma do zjedzenia o %n cukierków mniej</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>„{text}” to nie ruch. Ruchy wyglądają tak: @c2, b2b3 lub b2b3/a3a2, na polach od a1 do f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>„{text}” to nie pozycja. Pozycje wyglądają tak: {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Muszą być trzy duchy albo dwa, zanim stanie trzeci.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Duch musi być na polu sam.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Gracz nie może stać na niezjedzonym cukierku.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Tylko jedna połowa może być pusta.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>Nie ma zasady „{word}”. Są takie: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>„boards” ma dwie różne wartości.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Wiedźma</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Ognik</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Straszek</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Widmo</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Zmora</translation>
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
        <translation>Lis</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sowa</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Smok</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Królowa</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Rycerz</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Superbohater</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Żaba</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Czarodziej</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Jednorożec</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Odkrywca</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Królik</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Dynia</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Idziesz prosto po swoje cukierki.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>To był jedyny zwycięski ruch!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>To był jedyny bezpieczny ruch!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>To była sprytna blokada!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>To był zwycięski ruch!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>To był dobry ruch!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Brawo, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Ten ruch chyba nie jest gorszy od innych.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Tak wygrana ci nie ucieknie.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>To ratuje partię.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Tak, to dobry ruch!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Pokonaj: {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>W pojedynkę, poziom {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Wygraj wieczór</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Do zdobycia</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Zdobyty!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Wygrane: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Czyje to nagrody?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Przekaż</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Rodzina</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Gwiazdki: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Przekaż komuś</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Wytrop upiora</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Zacząć od początku?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: znikną wszystkie gwiazdki i wygrane. Zapisane partie zostaną.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Komputer się zatrzymał. Partia jest bezpieczna.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Szukam podpowiedzi…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Oglądasz ruch {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Oglądasz początek</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} wygrywa!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Nie można grać dalej</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} już nie gra</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Pauza. Teraz gra {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} myśli…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Ta pozycja ciągle wraca. Ogłosić remis?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Najbliższy duch był w pułapce, więc żaden się nie ruszył.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}: postaw trzeciego ducha</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Wybierz świecące pole. Potem zaczyna {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}: idź na świecące pole</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name} jest w pułapce</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Najbliższy duch też jest w pułapce. Musisz spasować.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}: który duch tam leci?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Tak samo blisko! Wybierz świecącego ducha.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name} w pułapce: przesuń tylko ducha</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}: przesuń najbliższego ducha</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Jest o %n krok stąd. Wyślij go na świecące pole.</numerusform>
            <numerusform>Jest o %n kroki stąd. Wyślij go na świecące pole.</numerusform>
            <numerusform>Jest o %n kroków stąd. Wyślij go na świecące pole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Do każdego masz %n krok. Wyślij jednego na świecące pole.</numerusform>
            <numerusform>Do każdego masz %n kroki. Wyślij jednego na świecące pole.</numerusform>
            <numerusform>Do każdego masz %n kroków. Wyślij jednego na świecące pole.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Zostało wam po jednym cukierku!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Został ci jeden cukierek!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Uwaga: jeszcze jeden cukierek i {rival} wygra.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Żeby wygrać, zjedz wszystkie cukierki na swojej połowie.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Dzielicie się cukierkami.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} wygrywa mecz!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Ta partia rozstrzygnęła mecz.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} się poddaje.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Na połowie zwycięzcy nie ma cukierków.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Jeśli zjesz ostatni cukierek rywala, wygra {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nowa zagadka</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Otwórz na planszy</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Zagadka {number}, rozwiązana z gwiazdką</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Zagadka {number}, rozwiązana</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Zagadka {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Rozwiązane: {solved} z {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Inny ruch</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Nie tym razem</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Wygraj w %n ruchu</numerusform>
            <numerusform>Wygraj w %n ruchach</numerusform>
            <numerusform>Wygraj w %n ruchach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Tak! Jeszcze %n ruch</numerusform>
            <numerusform>Tak! Jeszcze %n ruchy</numerusform>
            <numerusform>Tak! Jeszcze %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>To lepszy ruch niż ten z twojej partii.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Bez podpowiedzi i bez błędów: masz gwiazdkę!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Masz cukierek. Gwiazdka jest za grę bez podpowiedzi i błędów.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Zjedz wszystkie cukierki w kółkach.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>To z jednej z twoich partii.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Znajdź ruch, który wygrywa</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Znajdź ruch, który nie przegrywa</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Da się wygrać szybciej.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Wtedy {rival} może zremisować.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Wtedy {rival} może wygrać.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Ostatnie partie</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Szukaj po imieniu lub dacie</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Usunięte partie</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Partię usunięto.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Partia wróciła.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partia</numerusform>
            <numerusform>%n partie</numerusform>
            <numerusform>%n partii</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Tu będą twoje wcześniejsze partie.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Nie ma takiej partii.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Zagrana inaczej</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} kontra {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończona</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Remisy</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Nie ma tam ruchów.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Partia ma za dużo ruchów. Limit to {limit}.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Wiersz {line}, ruch {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>Nie ma nagłówka „{key}”. Są takie: {known}. Komentarz zaczyna się od #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>„{key}” ma inną wartość w wierszu {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Pozycja kończy się na {letter}, ale według wiersza {line} zaczyna drugi gracz.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>„{value}” to nie wynik taki jak 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Tu zaczyna się komentarz, ale na końcu brak „{bracket}”.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>„{name}” to więcej niż imię. Wpisz nagłówki i ruchy w osobnych wierszach albo weź całe imię w cudzysłów.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Imię ma za dużo liter. Limit to {limit}.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Nie ma tam tekstu.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>To jakiś inny tekst. Najpierw skopiuj partię.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Partia osiągnęła limit {limit} ruchów.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Partia już się skończyła.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>W tej partii gracze nie mogą stać na jednym polu.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Tam już jest duch.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Duch nie może wlecieć na gracza.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Jeśli możesz iść, musisz iść.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Duch blokuje to pole.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Za daleko. Idź o jedno pole, za strzałką.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Żadna strzałka tam nie prowadzi.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Na {square} nie ma ducha.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Ten duch nie jest najbliżej.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Ten duch jest w pułapce.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Ten krok kończy partię, więc żaden duch się nie rusza.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Duchy lecą o jedno pole, nigdy za krawędź.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Duchy lecą o jedno pole w górę, w dół, w lewo lub w prawo, nigdy za krawędź.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Najpierw postaw trzeciego ducha, na przykład @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Wszystkie trzy duchy już stoją.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Gracz, który ma ruch, stoi na {here}, a nie na {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Trzeba też przesunąć najbliższego ducha, na przykład {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Jesteś w pułapce i możesz tylko spasować.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Tam może lecieć tylko inny duch. Najpierw go wybierz.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Najbliższy duch nie może tam trafić.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>To wcześniejszy ruch. Wróć do gry albo graj stąd.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Teraz ruch komputera.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Ta partia jest za długa, by ją udostępnić. Limit ruchów: {limit}.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Powstaje film…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Animowane obrazki</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Obejrzyj znów</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Udostępnij</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Ruch {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Następny błąd</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Poprzedni błąd</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Spróbuję</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Po lepszym ruchu</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Twój wybór</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}: po twoim ruchu</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Lepszy ruch</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Lista ruchów</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Przegląd się zatrzymał</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Przeglądam twoją partię…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Nie udało się sprawdzić %n ruchu.</numerusform>
            <numerusform>Nie udało się sprawdzić %n ruchów.</numerusform>
            <numerusform>Nie udało się sprawdzić %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Zobaczmy…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Przy najlepszej grze remis</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Szanse chyba równe</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Przy najlepszej grze wygra {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>Chyba prowadzi {name}</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Twój nowy ruch jest lepszy</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>To chyba błąd</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Ten ruch przegrał partię</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Ten ruch zmarnował wygraną</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Teraz rywal mógł wygrać</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Słupek: kto może wygrać. Kreska: remis. !: błąd.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Kto prowadził</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Szukam powodu…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Rozsypane cukierki</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Żeby wygrać, zjedz wszystkie cukierki na swojej połowie planszy. Wiedźma ma lewą, kot prawą. Dwa duchy stoją na kropkach. Kto gra drugi, stawia trzeciego.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Trzeci duch może stanąć na każdym wolnym polu. Przed grą można obrócić połowy.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Najpierw idź</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Idź o jedno pole za strzałką i zjedz cukierek, jeśli tam jest. Duchy blokują drogę. Jeśli możesz iść, musisz iść.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Wyjdź złotą strzałką za krawędź i wejdź z drugiej strony.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Dwie połowy tworzą jedną planszę.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Potem przesuń najbliższego ducha</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Przesuń go o jedno pole, ale nie na ducha ani gracza. Zrób drogę sobie albo zablokuj rywala. Cukierek pod nim zostaje.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Licz kroki w górę, w dół, w lewo i w prawo. Tak samo latają duchy: bez strzałek, nigdy za krawędź. Gdy kilka jest najbliżej, ty wybierasz. Gdy najbliższy jest w pułapce, żaden się nie rusza.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Wygrywasz, gdy na twojej połowie nie ma cukierków, nieważne, kto je zjadł. Cukierek pod duchem też się liczy.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>W zwycięskim ruchu duchy się nie ruszają. Gracz w pułapce i tak przesuwa ducha. Gdy pozycja pojawi się trzy razy, można ogłosić remis.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>O tej grze</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Inne zasady są w oknie „Nowa partia”.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Własne zasady w tej partii:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>W tej wersji: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Ten komputer nie ma czcionki dla języka {language}. Zainstaluj ją, na przykład Noto, i uruchom grę ponownie.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Aby mieć ten głos, zainstaluj Ghosthouse z dodatkiem „speech”.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Aby mieć ten głos, zainstaluj: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Ten komputer nie ma głosu dla tego języka.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Ciszej</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Głośniej</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Głos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Czytaj na głos w The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Proś o słuchawki przed sekretem</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>najbliższy duch</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>duch</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>cukierek</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>daje wygraną</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>oznacza przegraną</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>zaznaczone</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>można wybrać</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>budzi ducha na {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>strzałki na {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Naucz się grać</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Od razu do gry</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: gotowe</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Najbliższy duch</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Buu! Kto tam?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Dwóch graczy może stać na jednym polu.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Za krawędź</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Tak też można. Ale tym razem idź za zieloną strzałką.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Tak też można. Ale tym razem weź cukierek w kółku.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Oba mogą tam polecieć. Wybierz jednego.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Zjedz swoje cukierki</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>To ty. Zjedz ostatni cukierek na swojej połowie!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Twoja połowa jest pusta, więc wygrywasz!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Idź za strzałkami</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Strzałki pokazują, dokąd możesz iść. Wybierz świecące pole.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Mniam! Gdzie staniesz, tam zjadasz cukierek.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Idź złotą strzałką za krawędź, do cukierka w kółku!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Wychodzisz górą, wchodzisz dołem. Bokiem też można.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Miejsce dla dwojga</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Kot nigdy cię nie blokuje. Wejdź na jego pole!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Najbliższy duch</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Ruch ma dwie części. Najpierw idź.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>To cały ruch: ty idziesz, a potem leci najbliższy duch.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Najbliższy duch się budzi! Wyślij go na świecące pole.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Duchy latają</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Idź w górę, obok ducha.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Duchy nie patrzą na strzałki, ale nie wylatują za krawędź.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Na jego polu nie ma strzałki w dół. Mimo to wyślij go w dół!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Tak samo blisko</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Dwa duchy mogą być tak samo blisko. Idź w dół!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Gdy są tak samo blisko, ty wybierasz ducha.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Oba są o dwa kroki. Wyślij jednego na świecące pole.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Zablokuj kota</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Kotu został jeden cukierek! Podejdź do tego ducha.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Blokada! Nikt nie może wejść na ducha.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Teraz postaw go na cukierku kota.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Trzeci duch</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Kto gra drugi, stawia trzeciego ducha. Postaw go kotu na drodze!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Możesz już grać! Nie jedz ostatniego cukierka rywala, bo wygra.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Gra nie jest zapisana</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Wybierz folder na kopię</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Nie zapisano kopii</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Kopia jest zapisana</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Gra jest już zapisana</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Nic nie przepadnie.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Zapisz kopię na pendrivie, inaczej ostatnie ruchy przepadną.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Zakończ mimo to</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Aby ją odzyskać, wybierz „Przywróć” w menu „Plik”.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Następnym razem Ghosthouse zaproponuje jej przywrócenie.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Grać dalej z kopii?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Ostatnio grę udało się zapisać tylko tutaj:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Zapomnij o niej</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Nie przywrócono kopii</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Zjadasz ostatni cukierek rywala, więc on wygrywa.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Rywal zjada swój ostatni cukierek i wygrywa.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Rywal bierze ten cukierek.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Rywal przechodzi tędy.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Na cukierku rywala nie ma ducha.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Duch siedzi na twoim cukierku.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Duchy zamykają cię w pułapce.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Ten cukierek został z tyłu.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Można było zjeść ostatni cukierek i wygrać.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Można było zjeść ten cukierek.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Można było przejść tędy.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Można było zostawić sobie wyjście.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Można było nie wpuścić duchów na ten cukierek.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Duch mógł usiąść na tym cukierku.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Duch mógł zablokować drogę.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Można było zostawić ten cukierek.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Zjadasz cukierek rywala. To mu pomaga!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Teraz duch stoi ci na drodze.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Nie znaleziono błędów!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Tu rozstrzygnęła się partia</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Tu chyba rozstrzygnęła się partia</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Był lepszy ruch</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Chyba był lepszy ruch</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>To właśnie ruch z gwiazdką.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Komputer się pomylił.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Ten ruch już był w partii</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Chyba nie ten</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>To trudno zauważyć.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Ten plik się nie otwiera</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Włącz dźwięk</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Wyłącz dźwięk</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Nie da się otworzyć „{name}”.</translation>
    </message>
</context>
</TS>
