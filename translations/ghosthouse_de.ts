<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Die Spiele</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Diese Ausgabe</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Die englische Erzählstimme ist künstlich: die Stimme „Heart“ von Kokoro, entwickelt von hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Freie Software</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Die Stimme</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse nutzt Python, Qt, PySide6 und andere freie Software. Qt und PySide6 stehen unter der GNU LGPL, Version 3: Es sind eigene Dateien, die du ersetzen darfst.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Vorige Lizenz</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Nächste Lizenz</translation>
    </message>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? erscheint bei The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Diese Ausgabe ist inoffiziell. Sie hat eigene Bilder, eigene Klänge und ein eigenes Haus.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney hat The Closest Ghost erfunden, erschienen ist es bei Looney Labs.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Das ist keine Sicherung von Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Es gab keine Sicherung zum Reparieren.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Personen, Spiele und Sterne wurden aus „{name}“ zurückgeholt.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Sie enthält alle deine Personen, Spiele, Sterne und Häuser.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Die Sicherung ist gespeichert</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Ihre Personen, Spiele und Häuser wurden hinzugefügt. Nichts wurde entfernt.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Die Sicherung ist wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Das letzte!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielbrett</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>New hunt</source>
        <translation>Neue Jagd</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Deine Jagd aufgeben?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Sie zählt dann nicht.</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Die Kerze ist aus</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Noch %n Frage</numerusform>
            <numerusform>Noch %n Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Eine stille Nacht</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Eine unruhige Nacht</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Die Geisterstunde</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Finde einen guten Geist: Frag einen, ob ein anderer böse ist.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Das NEIN eines guten Geistes stimmt. Prüf jedes JA!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Zwei Figuren erzählen dieselben Lügen.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Nur der böse Geist lügt.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Er kann aus NEIN ein JA machen.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Er lügt für zwei Figuren.</translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Der böse Geist bleibt bei einer Lügengeschichte.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Er kann einmal dazuklopfen.</numerusform>
            <numerusform>Er kann %n-mal dazuklopfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Er kann einmal als Trick kratzen.</numerusform>
            <numerusform>Er kann %n-mal als Trick kratzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Etwa bei jeder {count}. Antwort klopft ein guter Geist falsch und kratzt dann.</translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Nächste Jagd: „{house}“</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Gewonnen: {wins} von {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Rekord: %n Frage</numerusform>
            <numerusform>Rekord: %n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Ein Geist sein</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Du hast keine Frage mehr.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The evil spirit</source>
        <translation>Der böse Geist</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Das Jahr</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Nicht {guess}</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Nur für Geister</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Die fünf Jahre, das früheste zuerst</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Mehrere Jäger fragen reihum und einigen sich auf eine Lösung.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Der Jäger nennt Figur, Raum und Jahr. Er hat nur einen Versuch. Ist die Zeit vorher um, gewinnt der böse Geist.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Das Geheimnis</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Nehmt fünf Münzen aus verschiedenen Jahren. Der Jäger notiert die Jahre und schaut weg.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Die Geister einigen sich stumm auf ein Jahr und legen auf jede Figur eine Münze, das Jahr nach unten.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Jeder Geist nimmt eine Münze, zeigt sie und spielt diese Figur. Wer das gewählte Jahr zieht, ist der böse Geist. Zieht es niemand, tauscht der Letzte seine Münze dagegen.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Der böse Geist zeigt auf den Raum mit dem Tresor. Der Jäger hat 20 Minuten.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Ohne Computer</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Der Jäger</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>durchgestrichen</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>mit Stern</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>Teil der Frage</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Pause: Der Computer hat geschlafen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Noch {time}</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 Min.</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 Min.</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Eine Minute weniger</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Eine Minute mehr</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Wecker aus</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Die Uhr steht</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Die Uhr läuft</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Welches Jahr öffnet den Tresor?</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} öffnet den Tresor.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Behalte diesen Raum oder zeig auf einen anderen.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Der böse Geist ist {character}. Das Jahr ist {year}.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Zeigt auf ein Jahr. Wer es zieht, ist böse.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Wähl die Münze einer Figur.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} nimmt die Münze von {character}.</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Wer spielt wen?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Keiner hat das Jahr, also ist {player} böse.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} ist böse!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Wähl einen Raum für den Tresor.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Der Tresor: {room}. Das Jahr: {year}.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Mit einem Foto davon könnt ihr bei der Jagd nachsehen.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Alles verstecken</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Wir sind bereit</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Antworte immer für: {names}</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Lösung</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>So ist es!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Zurück zur Jagd</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Sag es laut.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Du hast nur einen Versuch.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Wer ist böse? Wähl eine Figur.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Wo ist der Tresor? Wähl einen Raum.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Welches Jahr öffnet ihn? Wähl eine Münze.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>House name</source>
        <translation>Name des Hauses</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Character name</source>
        <translation>Name der Figur</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Was trägt die Figur?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>kein Bild</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Ein Bild erscheint nur, wenn es zu den Häkchen passt.</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Eigenes Wort eingeben</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Mehr als {most} passen nicht. Nimm erst ein Häkchen weg.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Haus bearbeiten</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Stockwerke</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Name des Stockwerks</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Neues Stockwerk</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Stockwerk samt Räumen entfernen</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Schlafzimmer
Bad

Küche
Flur</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Räume einrichten</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Stock {number}</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Raum entfernen</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>wenn du magst</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Name des Raums</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Was ist drin?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Flügel und Seite</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Für mich einrichten</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Jeder Raum ist mit %n Frage zu finden.</numerusform>
            <numerusform>Jeder Raum ist mit %n Fragen zu finden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Stell jedes Ding in die Hälfte der Räume.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Sterne: {count} von {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Schreib die Räume auf</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Einer pro Zeile, von oben nach unten. Eine Leerzeile beginnt ein neues Stockwerk.</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Münze {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Jede Runde neue Jahre</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Welche Jahre stehen auf euren Münzen?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Lass sie leer, dann gibt es jede Runde neue Jahre.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>Blatt</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>fireplace</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>Goldfisch</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>Teddy</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>Ball</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>Bauklötze</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>Badeente</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>Eisenbahn</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>Dino</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>Luftballon</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Fernseher</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>Kühlschrank</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>Herd</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>Waschmaschine</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>Staubsauger</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>Globus</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>Schultasche</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>Torte</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>Katze</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Jemand muss jagen.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Jemand muss ein Geist sein.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Höchstens fünf Geister. Die anderen jagen zusammen.</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Haus: {name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Rolle: {player}</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Wie viele?</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Wir ziehen die Münzen selbst</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Für uns verteilen</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Mehr Geister machen mehr Spaß.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Ein kleines Kind wird nicht der böse Geist.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Jeder kann der böse Geist sein, auch ein kleines Kind.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Einigt euch: Wer hat welches Bild?</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Setzt aus</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>{player} entfernen</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Ein Punkt weniger: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Ein Punkt mehr: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Noch jemand</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Sind alle da?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Noch ohne Namen: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Nur %n Person</numerusform>
            <numerusform>Wir sind %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>Open a house…</source>
        <translation>Haus öffnen…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Haus exportieren…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Karte drucken…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Diese Runde: „{now}“. Nächste Runde: „{later}“.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Welche Karte?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Diese Runde</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Haus öffnen</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Als „{file}“ gespeichert.</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Kein Drucker eingerichtet. Lieber als PDF speichern?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Der Drucker hat sie nicht angenommen. Lieber als PDF speichern?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Die Karte wurde nicht gedruckt</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Häuser</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Als „{file}“ in {folder} gespeichert</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Die Datei wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Die nächste Runde spielt in „{house}“.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>„{feature}“ gibt es in jedem Raum, das verrät also nichts.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>„{trait}“ gibt es bei jeder Figur, das verrät also nichts.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>„{one}“ und „{other}“ tragen das Gleiche. Nur die Namen sind anders.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Bei so wenigen Räumen ist die Jagd kurz. Nimm etwa acht.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>„{one}“ und „{other}“ sind fast gleich.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Ein Haus hat höchstens {most} Räume.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Gib dem Haus einen Namen.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Gib dieser Figur einen Namen.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Jede Leerzeile beginnt ein neues Stockwerk.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Jede Münze braucht ein Jahr mit vier Ziffern, etwa 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Zwei Münzen sind von {year}. Ändere eine.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Ein Haus braucht mindestens zwei Räume.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Gib diesem Raum einen Namen.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Gib diesem Stockwerk einen Namen.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>Write version = {version}.</source>
        <translation>Schreib version = {version}.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Ein Haus hat höchstens {most} Stockwerke.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Der Name „{name}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Beginne jeden Eintrag mit [[{key}]], in doppelten Klammern.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Gib fünf verschiedene Jahre mit vier Ziffern an.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Ein Haus braucht {fewest} bis {most} Einträge [[room]], nicht {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Ein Haus braucht fünf Einträge [[character]], nicht {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Kein Bild heißt „{art}“. Entferne die Zeile oder nimm eins davon: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Eine Hausdatei hat höchstens {most} Zeichen.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Eine Zeile hat höchstens {most} Zeichen.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>„{text}“ kommt zweimal vor. Fehlt darüber eine Zeile [[room]] oder [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Einer Liste bei oder vor „{text}“ fehlt ein Komma oder die schließende Klammer.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>„{text}“ ist nicht lesbar. Schreib name = &quot;Dachboden&quot;, mit beiden Anführungszeichen.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>„{key}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>„{key}“ fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>„{key}“ hat mehr als {most} Einträge.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>„{key}“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>„{text}“ ist länger als {most} Zeichen.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Villa Schauerstein</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Kürbishäuschen</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Mondscheinschule</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message>
        <source>The hunt</source>
        <translation>Die Jagd</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n Geist hinter euch</numerusform>
            <numerusform>%n Geister hinter euch</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Nächster Jäger</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Spicken…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} fragt</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Eine Münze weniger</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Ein Kratzen weniger</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Eine Münze mehr</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Ein Kratzen mehr</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Geworfene Münzen: {count} von {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Kratzen gehört: {count}</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>3× klatschen? Ein Geist muss spicken.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Wähl eine Karte, um sie durchzustreichen.</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Ich weiß es!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>A minute more or less</source>
        <translation>Eine Minute mehr oder weniger</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Zeit ansagen (Screenreader)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Zu einer Karte gehen</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Durchstreichen</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Stern setzen</translation>
    </message>
    <message>
        <source>Ask a character</source>
        <translation>Eine Figur fragen</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>In einer Frage: den Anfang eines Wortes tippen</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Nach Eingabe: 1× oder 2× Klopfen notieren</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>In einer Frage an den Computer: ein Jahr wählen</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Münze oder Kratzen notieren</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Die Antwort glauben oder anzweifeln</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Du bist der Jäger. Drei Jahre sind schon durchgestrichen.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Frag Gwen: Ist der Tresor oben?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Aber stimmt das?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Stell Elmer dieselbe Frage.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Also lügt einer von beiden!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Frag Art: Ist Cora böse?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Wäre Cora böse, dann wäre Art gut und würde Ja sagen. Vertrau Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Frag Elmer: Bist du böse?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Also ist Elmer der böse Geist.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Glaub der Münze.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Nur einer ist böse. Also ist Gwen gut und sagt die Wahrheit.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Glaub ihrer Antwort.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Jetzt such den Raum.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Frag Cora nach der Katze, dann nach einem Flügel. Glaub jeder Antwort.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Du hast den Raum!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Frag Cora nach einem Jahr und glaub ihr.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Jetzt nenn alle drei. Du hast nur einen Versuch.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Drück „Ich weiß es!“</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Heb dir die Frage für später auf.</translation>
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
        <translation>Karte wählen oder schreiben</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Deine Frage</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Wähl eine Karte oder ein Wort.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>{name} fragen</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Diese Antwort ändern</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Wen fragst du?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Wen hast du gefragt?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Danach siehst du jede Lüge.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Antwort {number} ändern</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Das Notizbuch ist voll. Entferne erst eine Antwort.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Zweifeln</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Durchstreichen, was nicht mehr passt</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Danach kam eine Münze</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Danach kam ein Kratzen</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Diese Antwort entfernen</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Der Münze glauben</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Glauben</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Kratzen</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Das passt nicht zu: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Du glaubst es.</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, dann eine Münze: gelogen.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, dann ein Kratzen: zählt nicht.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Die Münze nach Antwort {one} zeigt: Auch Antwort {other} ist falsch.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Antwort {one} und {other} können nicht beide stimmen.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Du glaubst Antwort {number}. Beides kann nicht stimmen: Zweifle erst an ihr.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Dann bliebe keine Karte übrig. Prüf, was du durchgestrichen hast.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Die Antwort war {answer}.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Die Geister spicken</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Die Geister spicken lassen</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>In %n Sekunde verdeckt.</numerusform>
            <numerusform>In %n Sekunden verdeckt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Westflügel</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Ostflügel</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, ist der Tresor im Schlafzimmer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, ist der Tresor im Babyzimmer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, ist der Tresor in der Bibliothek?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, ist der Tresor im Atelier?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, ist der Tresor im Salon?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, ist der Tresor in der Küche?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, ist der Tresor in der Werkstatt?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, ist der Tresor im Tanzsaal?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, ist der Tresor im Spielzimmer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, ist der Tresor im Bad?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, ist der Tresor im Garten?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, ist der Tresor im Labor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, ist der Tresor im Musikraum?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, ist der Tresor im Klassenzimmer?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, ist der Tresor im Sekretariat?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, ist der Tresor auf dem Klo?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, ist der Tresor im Gang?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, ist der Tresor in der Turnhalle?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, ist der Tresor in der Mensa?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, ist der Tresor auf dem Schulhof?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, ist der Tresor oben?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, ist der Tresor unten?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, ist der Tresor ganz oben?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, ist der Tresor im mittleren Stock?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, ist der Tresor im Erdgeschoss?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, ist der Tresor im Westflügel?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, ist der Tresor im Ostflügel?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, ist der Tresor vorne im Haus?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, ist der Tresor hinten im Haus?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, trägt der böse Geist eine Brille?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, ist der Tresor im Raum „{room}“?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Kamin?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Uhr?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Hund?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Hasen?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Goldfisch?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Vogel?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Teddy?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Puppe?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Ball?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor Bauklötze?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Badeente?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Roboter?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Eisenbahn?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Dino?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Luftballon?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Trommel?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Gitarre?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Fernseher?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Computer?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Telefon?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Kühlschrank?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Herd?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Waschmaschine?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Staubsauger?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Fahrrad?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Spiegel?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Lampe?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Pflanze?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor Bücher?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Bild?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Globus?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Schirm?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Schultasche?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Klavier?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Bett?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor ein Sofa?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Stuhl?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Tisch?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Torte?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Apfel?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Banane?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor einen Kürbis?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Teekanne?</translation>
    </message>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, gibt es im Raum mit dem Tresor eine Katze?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, trägt der böse Geist einen Hut?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, trägt der böse Geist eine Fliege?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, trägt der böse Geist eine Blume?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, ist der Tresor im Hausteil „{word}“?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, ist der Tresor im Stockwerk „{word}“?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, passt „{word}“ zum Raum mit dem Tresor?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, passt „{word}“ zum bösen Geist?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>An {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Eine Frage an {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, bist du böse?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, ist {other} böse?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, ist jemand von euch beiden böse, du oder {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, ist der böse Geist eine dieser Figuren: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, ist der Tresor in einem dieser Räume: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, ist es das Jahr {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, ist es das Jahr {year} oder früher?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, ist es das Jahr {year} oder später?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, ist es eines dieser Jahre: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Schlafzimmer</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Babyzimmer</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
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
        <translation>Küche</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Tanzsaal</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Dachboden</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Esszimmer</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Flur</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Büro</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Elternzimmer</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Kinderzimmer</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Spielzimmer</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Wohnzimmer</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Waschküche</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Klo</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Abstellraum</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Musikraum</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Turnhalle</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Mensa</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Schulhof</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Irgendein Raum</translation>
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
        <source>Nobody gets a point.</source>
        <translation>Niemand bekommt einen Punkt.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Neu verteilen</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Den Abend beenden?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Champion krönen</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Neuer Abend?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Den Abend aus „Nur die Uhr“ fortsetzen?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Alle Punkte und eine angefangene Runde gehen verloren. Die Namen bleiben.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Er ersetzt diesen Abend und seine Punkte.</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Abend beenden</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Die Preise</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Neuer Abend</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Diese Runde aufgeben?</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Keiner guckt</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Geister, klatscht dreimal.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Rollen noch mal zeigen</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Wahrheit zeigen</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Spiel erklären</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Wir kennen das Spiel</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Geister, sitzt still. Klatscht bei null dreimal.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Deine Figur wird gefragt? Klopf die Wahrheit.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Du hörst eine Lüge? Wirf deine Münze, nur einmal.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Falsch geklopft? Dann kratz!</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Du darfst lügen und für jede Figur klopfen.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Kratz bei Fehlern. Als Trick darfst du es dreimal.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Behalte deine Münze.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Klopf immer für Figuren, die niemand spielt.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Die guten Geister</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Bildschirm der Jäger zeigen</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Bildschirme tauschen</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Die Jäger würden es sehen</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Die Bildschirme haben sich geändert, darum sind die Geheimnisse verdeckt.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Der Fernseher hätte die Geheimnisse zeigen können, darum sind sie verdeckt.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Ein Teil dieses Fensters ist auf dem Fernseher. Schieb es auf den Laptop.</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Steht sie auf beiden Bildschirmen, stell die Anzeige auf „Erweitern“.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Steht sie nur auf dem Fernseher, wähl „Bildschirme tauschen“.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse findet nur einen Bildschirm.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Steht diese Nachricht auf dem Fernseher?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Nein, nur auf dem Laptop</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Ja, auf dem Fernseher</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Der Bildschirm der Jäger</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Dreht diesen Laptop von den Jägern weg.</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Mit Fernseher</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Erst die Kopfhörer</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Ein Screenreader würde die Geheimnisse vorlesen.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Die Jäger hören nichts</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Wir haben keinen Screenreader</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Der Mauszeiger verrät eure Wahl. Bewegt ihn, bevor die Jäger gucken.</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Geister, noch etwas</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Hier klicken</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Klick auf den Knopf oder drück eine Pfeiltaste, dann Eingabe.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>„{house}“ bleibt, wie es war. Du spielst jetzt in der Kopie „{copy}“.</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>„{house}“ ist dann für immer weg, außer du hast es exportiert.</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Neues Haus…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Eure eigenen Räume</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Eure eigenen Jahre</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Nächste Runde hier</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Aus einer Liste von Räumen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>nächste Runde</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Als Kopie von „{house}“</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>im Spiel</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Dieses Haus entfernen?</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Das Haus wurde nicht entfernt</translation>
    </message>
    <message>
        <source>Our house</source>
        <translation>Unser Haus</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Wegwerfen?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>„{house}“ ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Unsere Villa</translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Anhören: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>1× klopfen</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEIN</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>2× klopfen</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Gelogen!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Frag noch mal</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Augen zu!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>3× klatschen</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Häuser und Karten</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>So könnt ihr spielen</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Mit echter Karte</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Eure Runde wartet.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Wir erklären es beim Spielen.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Nur die Uhr</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Der Computer spielt die Geister.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Einfach nur die Uhr.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Eure Karte, eure Münzen. Wir leiten das Spiel.</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Allein jagen</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Time for the hunt</source>
        <translation>Zeit für die Jagd</translation>
    </message>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Gib die Minuten ein, etwa 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>„{text}“ ist keine Zeit. Probier 20, 1:30, 20m oder 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Wähl zwischen 1 Sekunde und {most} Minuten.</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>The time left will be lost.</source>
        <translation>Die restliche Zeit geht verloren.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Alle Punkte gehen auf null.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Zeit einstellen</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Die Jäger</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} war der böse Geist.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Uhr neu stellen</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Probier 20, 1:30, 20m oder 90s.</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Wer war der böse Geist?</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>Uhr zurücksetzen?</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Jäger {hunters} : {spirit} Böser Geist</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Notizbuch schließen</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>Blume</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>Brille</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>guter Geist</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>böser Geist</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Niemand hat {name} gespielt, also hat der böse Geist geklopft.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} war ein guter Geist.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} war der böse Geist!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} war {name}, ein guter Geist.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} war {name}, der böse Geist!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>WAHR</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSCH</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>GEKRATZT</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Nur die Geister wissen, ob das stimmte.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Der böse Geist hat die Wahrheit gesagt.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Gekratzt, also zählte es nicht.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Ein guter Geist hat falsch geklopft und gekratzt.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Der böse Geist hat dazugeklopft: Aus NEIN wurde JA.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Der böse Geist hat gelogen.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Eine Münze hat die Lüge verraten.</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Keine falsche Antwort gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Er hat einmal dazugeklopft.</numerusform>
            <numerusform>Er hat %n-mal dazugeklopft.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Diese Spur hast du übersehen: „{question}“ {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Du hast zu früh geraten. Frag mehr!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Diese Antwort hat dich reingelegt: „{question}“ {answer}</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Das war wahr.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Das Kratzen war ein Trick des bösen Geistes.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Das war falsch. Wer hat da geklopft?</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Die Lügengeschichte des bösen Geistes: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n Lüge blieb unentdeckt.</numerusform>
            <numerusform>%n Lügen blieben unentdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Die Münzen haben jede Lüge verraten.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n falsche Antwort</numerusform>
            <numerusform>%n falsche Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Die Auflösung</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Masken runter!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>Who was who?</source>
        <translation>Wer war wer?</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BUH!</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Der Tresor geht auf!</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Punkte nach %n Runde</numerusform>
            <numerusform>Punkte nach %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Nächste Jagd: {names}</translation>
    </message>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Die Wahrheit</translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Der böse Geist ist {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Das Jahr ist {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} ist Champion!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} teilen sich die Krone!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Jäger, Augen wieder auf!</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Pst! Da schleicht sich etwas von hinten an.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Hat ein Geist etwas vergessen?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Jäger, Augen zu!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Jäger, nicht umdrehen!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Runde {round} von {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, du gehst auf die Jagd. Ab auf den Stuhl!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, jetzt jagst du. Der Stuhl wartet!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, ihr geht auf die Jagd. Ab auf die Stühle!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, jetzt jagt ihr. Die Stühle warten!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Schreibt die Jahre der fünf Münzen für alle sichtbar auf.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Geist, nimm dir eine Münze.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Geister, nehmt eure Münzen.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} hat die Fernbedienung.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Alle bleiben sitzen. Kein Wort!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Das Haus erwacht. Kein Wort!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Gleich ist Mitternacht. Kein Wort!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Jäger, dreh dich nicht um!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Jäger, mach die Augen zu!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Jäger, du darfst wieder gucken.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Die Geister sind bereit.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Die Jagd beginnt!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Die Kerze brennt!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Die Geister lauschen!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Jäger, nenn den bösen Geist, den Raum und das Jahr.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Jäger, einigt euch erst. Nennt dann den bösen Geist, den Raum und das Jahr.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Es gibt nur einen Versuch.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Böser Geist, steh auf und schleich dich hinter den Jäger.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Böser Geist, steh auf und schleich dich hinter die Jäger.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Dann ruf „BUH!“</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Pst!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Die Kerze flackert.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Eine Diele knarrt.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Alle drei richtig? Lass deine Münze fallen. Wenn nicht, ruf „BUH!“</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Sie bleiben zu, bis es dreimal klatscht.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Das Haus verrät sein Geheimnis.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Lasst die Masken fallen.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Die schnellste Jagd!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Die besten Lügen!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Das hilfreichste Klopfen!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Fürs Öffnen des Tresors!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Für eine mutige Jagd!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Für schauriges Spuken!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Die Nacht ist vorbei. Zeit für die Preise!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Gut gemacht, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Der Tresor ist hier: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Die halbe Zeit ist um!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Keine fünf Minuten mehr!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Weniger als eine Minute!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Gleich ist die Zeit um!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Wer war wer?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Der Jäger und die guten Geister gewinnen.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Und jetzt: die Wahrheit.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Die Jäger und die guten Geister gewinnen.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Alle drei richtig. Du gewinnst!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Der böse Geist gewinnt allein.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Fünf Figuren spuken in diesem Haus. Eine ist der böse Geist.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Wer ist böse? Wo ist der Tresor? Welches Jahr öffnet ihn? Das muss der Jäger herausfinden.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Die Geister sitzen hinter dem Jäger und sprechen nie.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Jeder Geist spielt eine Figur und braucht eine Münze.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Wähl eine Figur. Stell eine Ja-Nein-Frage.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>„{character}, ist der Tresor oben?“</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>„{character}, bist du böse?“</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Einmal klopfen heißt Nein.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Zweimal klopfen heißt Ja.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Gute Geister sagen die Wahrheit. Sie gewinnen mit dem Jäger.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Der böse Geist lügt und gewinnt allein.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Vergisst ein Geist das Geheimnis, klatscht er dreimal und darf spicken.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Eine geworfene Münze heißt: Das war gelogen!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Kratzen heißt: Frag noch mal.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Alle drei richtig? Dann lässt der böse Geist seine Münze fallen.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Wenn nicht, ruft er „BUH!“</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Wer ist böse? Wo ist der Tresor? Welches Jahr öffnet ihn? Das müssen die Jäger herausfinden.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Der Jäger stellt Ja-Nein-Fragen. Er spricht immer eine Figur mit Namen an.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Die Jäger stellen reihum Ja-Nein-Fragen. Sie sprechen immer eine Figur mit Namen an.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Der Geist spielt heimlich eine Figur: den bösen Geist.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Der andere Spieler ist ein Geist. Er sitzt dahinter, kennt das Geheimnis und spricht nie.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Jeder Geist spielt heimlich eine Figur. Einer ist der böse Geist. Die anderen sind gut.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Alle anderen sind Geister. Sie sitzen dahinter, kennen das Geheimnis und sprechen nie.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Willkommen im Spukhaus! In einem Raum ist ein Tresor versteckt. Eins von fünf Jahren öffnet ihn.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Der Jäger muss alle drei nennen, bevor die Zeit um ist. Er hat nur einen Versuch.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Die Jäger müssen sich auf alle drei einigen, bevor die Zeit um ist. Sie haben nur einen Versuch.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Gute Geister klopfen nur, wenn ihre Figur gefragt wird. Sie sagen immer die Wahrheit.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Der böse Geist darf lügen. Er darf sogar klopfen, wenn eine andere Figur gefragt wird!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Manche Figuren spielt niemand. Für sie klopft der böse Geist, und er darf lügen.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Eine geworfene Münze heißt: Das war gelogen! Jeder gute Geist darf einmal pro Runde werfen.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Kratzen heißt: Das war ein Fehler, frag noch mal.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Der böse Geist darf dreimal pro Runde als Trick kratzen.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Der böse Geist darf kratzen, wenn ein guter Geist sich vertut. Außerdem darf er dreimal als Trick kratzen.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Sind alle drei richtig, lässt der böse Geist seine Münze fallen. Alle anderen gewinnen zusammen!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Ist etwas falsch oder die Zeit um, ruft der böse Geist „BUH!“ und gewinnt allein.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Ihr braucht die gedruckte Karte des Spiels, fünf Münzen aus verschiedenen Jahren, Stift und Papier.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Geister, wählt ein Jahr und zieht die Münzen. Der böse Geist zeigt, wo der Tresor ist.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Geister, zeigt auf eine Münze. Ihr Jahr öffnet den Tresor.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Mischt die Münzen. Legt auf jede Figur eine, das Jahr nach unten.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Jeder Geist nimmt eine Münze und spielt ihre Figur. Wer das Jahr des Tresors hat, ist der böse Geist.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Zieht es niemand, tauscht der letzte Geist und nimmt diese Münze und ihre Figur.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Böser Geist, zeig auf den Raum mit dem Tresor. Dann räumt den Tisch ab und behaltet eure Münzen.</translation>
    </message>
</context>
<context>
    <name>BooWho</name>
    <message>
        <source>{list}, {item}</source>
        <extracomment>Adds one item to a list. Change only the comma.</extracomment>
        <translation>{list}, {item}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Neu in dieser Ausgabe sind das Notizbuch, die Auflösung und die Computer-Geister.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Der böse Geist ist {character}, der Raum heißt „{room}“ und das Jahr ist {year}.</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} und {item}</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, du bist der böse Geist! Der Raum heißt „{room}“ und das Jahr ist {year}.</translation>
    </message>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}: {player}</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>niemand</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Anprobieren</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Sterne: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostüme</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Sterne: {stars} von {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Mach hier Licht: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Löse {count} unter „Mehr Rätsel“.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Löse die „Tür des Tages“ an {count} verschiedenen Tagen.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Ein Sieg mit Vorsprung bringt einen halben Stern.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Esszimmer</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Spielzimmer</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Dachboden</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Tür des Tages</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mehr Rätsel</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Aus deinen Spielen</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Die Rätsel sind nicht lesbar. Installiere Ghosthouse neu.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Jetzt leuchtet das ganze Haus!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Spielen wir eine Runde?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Das Licht ist an! Du gewinnst einen Pokal und ein Kostüm.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Du gewinnst ein neues Kostüm!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Möchtest du einen Vorsprung?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Hallo! Ich bin noch klein. Komm, wir spielen!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Oh, Bonbons! Wer ist schneller?</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Buh! Hab ich dich erschreckt?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Mein Bauch knurrt. Zeit für Bonbons!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Guten Abend. Ich habe dich erwartet.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Achte auf die Geister. Das tue ich immer.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Willkommen in meinem Turm! So hoch kommen nur wenige.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Lass mich nicht gewinnen, dann gehört der Turm dir.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>He, das Bonbon wollte ich!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Huch! Ein Geist im Weg!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Oh, das war listig.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Das hat Spaß gemacht! Noch mal?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Gutes Spiel! Ich übe ja auch seit hundert Jahren.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Gib nicht auf. Ich spiele gern mit dir!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Du hast mich besiegt! Gut gespielt.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Oh nein, du warst zu schnell für mich!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Was für ein Spiel! Das hast du dir verdient.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Ich kann dich nicht besiegen. Der Turm gehört dir!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Folge dem grünen Pfeil.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Jetzt wählst du! Die Glühbirne gibt dir einen Tipp.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Komm rein und lern das Spiel!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Finde den schnellsten Weg zu deinen Bonbons.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Nimm die Abkürzung über den Rand.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Stell deinem Gegner einen Geist in den Weg.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Sitzt ein Geist auf einem Bonbon, kann es keiner essen.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Überleg, welches Bonbon du zuerst isst.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Dein Schritt bestimmt, welcher Geist zieht.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Heulalia ist sehr stark. Ein Unentschieden reicht!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pause oder weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>{name} zurückholen</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>In zwei Minuten lernen</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Spukhaus</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Kein Kostüm</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Hexe</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Koch</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Hofnarr</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Spielstand von The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Zwei kleine Geisterspiele für die Familie</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>Geist;Gespenst;Brettspiel;Partyspiel;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost ist ein Brettspiel für zwei oder allein gegen den Computer.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? ist ein Partyspiel mit Klopfen und Lügen, und Ghosthouse leitet es.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Beides sind inoffizielle Ausgaben. Ghosthouse verbindet sich mit keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse wird für dich installiert und dem Startmenü hinzugefügt.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse läuft noch. Schließe es und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse wird entfernt. Deine Spielstände und Einstellungen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>„{name}“ gibt es schon.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Die Eröffnungstabelle des Computers ist beschädigt, darum spielt er langsamer und unsicherer. Installiere Ghosthouse neu.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Etwas ist schiefgegangen, aber dein Spiel ist noch da. Mehr dazu steht in {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Da hat etwas gepoltert</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>In die Liste passen höchstens {limit} Personen.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Namen und Bilder ändern</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Zu viele Personen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Kleines Kind</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Züge werden vorgelesen. Ein Vorsprung wird angeboten. Andere spielen den bösen Geist.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Die Datei stammt aus einem neueren Ghosthouse (Format {found}; dieses liest bis {known}). Aktualisiere die App.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Das ist keine reine Textdatei.</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Die Datei ist größer als {size} MB.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>„{name}“ wurde in der alten Codierung {encoding} gelesen. Sehen Buchstaben falsch aus, speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Die Codierung ist unbekannt, oder es ist kein Text. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Die Datei oder ihr Ordner ist geschützt.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Der Speicher ist voll. Mach etwas Platz.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Das System meldet: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Der Inhalt ist nicht der, den Ghosthouse geschrieben hat.</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Das Ende der Datei fehlt.</translation>
    </message>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>„{value}“ passt hier nicht. Möglich sind: {known}.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Das ist formatierter Text (RTF). Speichere ihn als reinen Text. In TextEdit: Format, In reinen Text umwandeln. In Word oder WordPad: Speichern unter.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>„{name}“ lässt sich nicht öffnen und bleibt unverändert. {cause}</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>„{name}“ war beschädigt und ist als „{kept}“ aufbewahrt. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>„{name}“ lässt sich wieder öffnen. Was inzwischen gespeichert wurde, liegt in {kept}</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse kann gerade nicht speichern, versucht es aber weiter. Du kannst trotzdem spielen. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Ein Wert in „{name}“ ist beschädigt ({field}). Der Rest wurde gelesen.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} hat %n Spiel gewonnen. So wird es spannender:</numerusform>
            <numerusform>{name} hat %n Spiele in Folge gewonnen. So wird es spannender:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Vorsprung ändern?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} gibt auf, und {rival} gewinnt.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Wenn {left} und {right} sich einig sind, gewinnt niemand.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Unentschieden?</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Einverstanden</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Eingefügt.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>„{name}“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Was du kopiert hast, lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Einfügen geht nicht</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Das letzte Bonbon essen?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Trotzdem essen</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Unentschieden…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Spiel kopieren</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Stellung kopieren</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Spieler ändern…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Spiel oder Stellung einfügen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Zum ersten Mal hier?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Kopiert. Du kannst es überall einfügen.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spiel anschauen</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Probier es anders. Der Spielstand bleibt.</translation>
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
        <source>Place the ghost on {square}.</source>
        <translation>Setz den Geist auf {square}.</translation>
    </message>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Kann ein Geist deinen Gegner aufhalten?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Versperr jetzt mit diesem Geist den Weg.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Kannst du einen Geist auf ein Bonbon deines Gegners setzen?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Setz jetzt diesen Geist auf sein Bonbon.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Bekommst du einen Geist von deinem Bonbon weg?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Zieh jetzt diesen Geist von deinem Bonbon weg.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Wie kommst du am schnellsten zu deinen Bonbons?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Kannst du die Geister auf den Bonbons deines Gegners lassen?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Nimm deinen Schritt zurück.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Du kannst nur aussetzen.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Such dein letztes Bonbon.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Welcher Geist ist nach deinem Schritt am nächsten?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Wo ist dir ein Geist nicht im Weg?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Probier dieses Feld.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Zieh jetzt diesen Geist.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Findest du einen Zug, der gewinnt?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Guter Schritt! Probier einen anderen Geisterzug.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Nicht dorthin. Probier ein anderes Feld.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Geh nach {square}.</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Schick den Geist von {start} nach {end}.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Ein erster Tipp. Ich prüfe noch…</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Boo Who? lernen</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}:{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Schnapp dir die Bonbons.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Entlarve den bösen Geist.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Ein Feld mit seinem Namen wählen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Über das Brett bewegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Das markierte Feld wählen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Schritt zurücknehmen</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Gegen {name} spielen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>About Ghosthouse</source>
        <translation>Über Ghosthouse</translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation>Letzte Spiele…</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Spiele und Häuser</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Spiel oder Haus öffnen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normale Schriftgröße</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>The Closest Ghost lernen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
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
        <translation>Züge</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} setzt einen Geist auf {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} sitzt auf {square} fest.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} geht von {start} nach {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Kein Geist bewegt sich.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Der Geist schwebt von {start} nach {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Noch mal sagen</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Vorsprung und Regeln</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Die Hälften sind gedreht</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Computer: {name} (leicht)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Computer: {name} (knifflig)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Computer: {name} (schwer)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Computer: {name} (extrem)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Name: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Wer spielt: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Spiel und Spielstand bleiben.</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Wer fängt an</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Münze werfen</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Dein angefangenes Spiel bleibt unter „Letzte Spiele“.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Normales Spiel</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Länge des Turniers</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Spielstand {left}:{right} behalten</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Vorsprung für {name}</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Linke Hälfte drehen</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Rechte Hälfte drehen</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Zufällig drehen</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Turnier ohne Ende</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Bis zum {wins}. Sieg</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Schritte entlang der Pfeile zählen</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Geister ziehen auch schräg</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Nie zu zweit auf einem Feld</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Kein Vorsprung</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} muss %n Bonbon weniger essen</numerusform>
            <numerusform>{name} muss %n Bonbons weniger essen</numerusform>
        </translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Hausregeln</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>„{text}“ ist kein Zug. Züge sehen aus wie @c2, b2b3 oder b2b3/a3a2, auf den Feldern a1 bis f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>„{text}“ ist keine Stellung. Stellungen sehen aus wie {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Es müssen drei Geister sein, oder zwei, solange der dritte nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Ein Geist kann sein Feld nicht teilen.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Ein Spieler kann nicht auf einem ungegessenen Bonbon stehen.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Nur eine Hälfte kann leer sein.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>„{word}“ ist keine Regel. Die Regeln sind: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>„boards“ hat zwei verschiedene Werte.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Kiki Katze</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Hilda Hexe</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Fünkchen</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Spuki</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Graf Grusel</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Heulalia</translation>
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
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Königin</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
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
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Kürbis</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Du hattest deine Bonbons fest im Blick.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Du hast den einzigen Zug gefunden, der gewinnt!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Du hast den einzigen sicheren Zug gefunden!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Du hast schlau den Weg versperrt!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Du hast einen Zug gefunden, der gewinnt!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Du hast einen guten Zug gefunden!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Gut gespielt, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Besser geht es wohl nicht.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>So bleibt der Sieg sicher.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Das rettet das Spiel.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Ja, du hast einen gefunden!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Gewinne gegen {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Allein jagen, Stufe {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Gewinne einen Abend</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>{count}-mal gewonnen</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Wer hat das alles geschafft?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Sterne: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Jemandem geben</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Den bösen Geist jagen</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Von vorn anfangen?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>Alle Sterne und Siege von „{name}“ werden gelöscht. Gespeicherte Spiele bleiben.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} denkt nach…</translation>
    </message>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Der Computer kommt nicht weiter. Dein Spiel ist sicher.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ich suche einen Tipp…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Diese Stellung kommt immer wieder. Unentschieden?</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Das Spiel kann nicht weitergehen</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} kommt nicht weiter</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Pause. Gleich ist {name} dran</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Der Geist, der am nächsten war, saß fest. Also zog kein Geist.</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Rückblick auf den Start</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Rückblick auf Zug {number}</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, setz den dritten Geist</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, geh auf ein leuchtendes Feld</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, du sitzt fest</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, welcher Geist soll dorthin?</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Wähl ein leuchtendes Feld. Dann fängt {rival} an.</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Auch der Geist, der am nächsten ist, sitzt fest. Du musst aussetzen.</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Gleich nah! Wähl einen leuchtenden Geist.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, du sitzt fest: Zieh nur einen Geist</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, zieh den Geist, der am nächsten ist</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Er ist %n Schritt entfernt. Schick ihn auf ein leuchtendes Feld.</numerusform>
            <numerusform>Er ist %n Schritte entfernt. Schick ihn auf ein leuchtendes Feld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Gleich nah: %n Schritt. Schick einen auf ein leuchtendes Feld.</numerusform>
            <numerusform>Gleich nah: %n Schritte. Schick einen auf ein leuchtendes Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Ihr braucht beide nur noch ein Bonbon!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Du brauchst nur noch ein Bonbon!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Pass auf: {rival} braucht nur noch ein Bonbon.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Nasch deine Hälfte leer, dann gewinnst du.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} ist Champion!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Damit ist das Turnier gewonnen.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} gibt auf.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Die eigene Hälfte ist leer.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Ihr teilt euch die Bonbons.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Wenn du das letzte Bonbon deines Gegners isst, gewinnt {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Auf dem Brett öffnen</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Rätsel {number}, mit Stern gelöst</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Rätsel {number}, gelöst</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Gelöst: {solved} von {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Anders versuchen</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Gewinne in %n Zug</numerusform>
            <numerusform>Gewinne in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Kein Tipp, kein Fehler: Du bekommst einen Stern!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Du bekommst ein Bonbon. Ohne Tipp und Fehler gibt es einen Stern.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Iss alle Bonbons in den Kreisen.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Das ist aus einem deiner Spiele.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Finde einen Zug, der gewinnt</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Finde einen Zug, der nicht verliert</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Du kannst noch schneller gewinnen.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>So schafft {rival} ein Unentschieden.</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Ja! Noch %n Zug</numerusform>
            <numerusform>Ja! Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Das ist besser als der Zug in deinem Spiel.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>So kann {rival} gewinnen.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Anders gespielt</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} gegen {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Name oder Datum suchen</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Entfernte Spiele</translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Hier findest du später deine Spiele.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Das Spiel ist wieder da.</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Das Spiel wurde entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Kein Spiel gefunden.</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Unentschieden</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Die Datei enthält keine Züge.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Hier beginnt ein Kommentar, aber kein „{bracket}“ beendet ihn.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>„{name}“ ist mehr als ein Name. Schreib Kopfzeilen und Züge in eigene Zeilen oder den ganzen Namen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Der Name ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Das Spiel ist länger als {limit} Züge.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Zeile {line}, Zug {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>„{key}“ ist keine Kopfzeile. Möglich sind: {known}. Ein Kommentar beginnt mit #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>„{key}“ hat in Zeile {line} schon einen anderen Wert.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Die Stellung endet auf {letter}, aber laut Zeile {line} fängt der andere Spieler an.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>„{value}“ ist kein Spielstand wie 2-1.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Das ist ein anderer Text. Kopiere erst ein Spiel.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is already over.</source>
        <translation>Das Spiel ist schon vorbei.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>In diesem Spiel dürft ihr nicht auf demselben Feld stehen.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Dort ist schon ein Geist.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Ein Geist darf nicht auf einen Spieler ziehen.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Wenn du gehen kannst, musst du gehen.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Ein Geist versperrt das Feld.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Zu weit. Geh nur ein Feld in Pfeilrichtung.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Dieser Geist sitzt fest.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Geister ziehen ein Feld, nie über den Rand.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Geister ziehen ein Feld nach oben, unten, links oder rechts, nie über den Rand.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Setz erst den dritten Geist, wie in @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Alle drei Geister sind schon gesetzt.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Wer dran ist, steht auf {here}, nicht auf {start}.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Dorthin zeigt kein Pfeil.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Auf {square} ist kein Geist.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Dieser Geist ist nicht am nächsten.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Dieser Schritt beendet das Spiel, also zieht kein Geist.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Auch der Geist, der am nächsten ist, muss ziehen, wie in {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Du sitzt fest und kannst nur aussetzen.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Dorthin kann nur ein anderer Geist. Wähl ihn zuerst.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Der Geist, der am nächsten ist, kann nicht dorthin.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Das ist ein früherer Zug. Geh zurück oder spiel ab hier.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Der Computer ist dran.</translation>
    </message>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Das Spiel hat die Grenze von {limit} Zügen erreicht.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Dieses Spiel ist zu lang zum Teilen. Es gehen höchstens {limit} Züge.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Der Film entsteht…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Animierte Bilder</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Noch mal ansehen</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This turn lost the game</source>
        <translation>Hier ging das Spiel verloren</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Der Rückblick kommt nicht weiter</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Ich suche den Grund…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Nach einem besseren Zug</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>So hast du gezogen</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Nach deinem Zug, {name}</translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Mal sehen…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Ohne Fehler: unentschieden</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Wohl ausgeglichen</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Ohne Fehler gewinnt {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} liegt wohl vorn</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Wohl ein Fehler</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Hier wurde ein Sieg verschenkt</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Jetzt konnte der Gegner gewinnen</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Balken: wer siegen kann. Strich: unentschieden. !: Fehler.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Wer vorn lag</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Selbst probieren</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n Zug konnte nicht geprüft werden.</numerusform>
            <numerusform>%n Züge konnten nicht geprüft werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Besserer Zug</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Ich schaue mir dein Spiel an…</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Du hast einen besseren Zug gefunden</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Überall Bonbons</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Nasch deine Hälfte leer, dann gewinnst du. Die Hexe hat die linke Hälfte, die Katze die rechte. Zwei Geister starten auf den Punkten. Wer nicht anfängt, setzt den dritten.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Der dritte Geist darf auf jedes freie Feld. Vor dem Spiel dürft ihr die Hälften drehen.</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Geh ein Feld in Pfeilrichtung und iss das Bonbon dort. Geister versperren den Weg. Wenn du gehen kannst, musst du gehen.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Folge einem goldenen Pfeil über den Rand, und du kommst gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Die zwei Hälften sind ein Brett.</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Zieh ihn ein Feld, aber nicht auf einen Geist oder Spieler. Mach deinen Weg frei oder versperr den des Gegners. Bonbons bleiben unter ihm liegen.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Zähl die Schritte nach oben, unten, links und rechts. So ziehen auch Geister: ohne Pfeile, nie über den Rand. Sind sie gleich nah, wählst du. Sitzt der nächstgelegene fest, zieht keiner.</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Du gewinnst, wenn deine Hälfte leer ist, egal, wer die Bonbons gegessen hat. Bonbons unter Geistern zählen mit.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Im Zug, der gewinnt, zieht kein Geist. Wer festsitzt, zieht trotzdem einen Geist. Kommt eine Stellung dreimal vor, dürft ihr euch auf Unentschieden einigen.</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Andere Regeln gibt es unter „Neues Spiel“.</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>In dieser Ausgabe: {text}</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Erst gehen</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Dann den Geist ziehen, der am nächsten ist</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Über dieses Spiel</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Hausregeln in diesem Spiel:</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Für diese Stimme installiere Ghosthouse mit dem Extra „speech“.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Für diese Stimme installiere: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Lauter</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Vorlesen bei The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Vor Geheimnissen an Kopfhörer erinnern</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Dieser Computer hat keine Schrift für {language}. Installiere eine, etwa Noto, und starte neu.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>nächstgelegener Geist</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>gewinnt das Spiel</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>verliert das Spiel</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>markiert</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>wählbar</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>weckt den Geist auf {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>Pfeile nach {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Gleich zum Spiel</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: geschafft</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Der nächste Geist</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Buh! Wer da?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Das ist erlaubt. Aber folge diesmal dem grünen Pfeil.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Das ist erlaubt. Aber hol diesmal das Bonbon im Kreis.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Beide können dorthin. Wähl einen.</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Deine Hälfte ist leer, du gewinnst!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Folge den Pfeilen</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Pfeile zeigen, wohin du gehen kannst. Wähl ein leuchtendes Feld.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Lecker! Wo du landest, isst du das Bonbon.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Folge dem goldenen Pfeil über den Rand, zum Bonbon im Kreis!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Oben raus, unten rein. Das geht auch seitwärts.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Platz für zwei</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Die Katze ist dir nie im Weg. Geh auf ihr Feld!</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Ein Zug hat zwei Teile. Erst gehst du.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Das ist ein Zug: Du gehst, dann zieht der Geist, der am nächsten ist.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Der Geist, der am nächsten ist, wacht auf! Schick ihn auf ein leuchtendes Feld.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Geister schweben</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Geh nach oben, neben den Geist.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Geister brauchen keine Pfeile, ziehen aber nie über den Rand.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Sein Feld hat keinen Pfeil nach unten. Schick ihn trotzdem runter!</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Zwei Geister können gleich nah sein. Geh nach unten!</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Beide sind zwei Schritte entfernt. Schick einen auf ein leuchtendes Feld.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Halt die Katze auf</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Die Katze braucht nur noch ein Bonbon! Geh neben diesen Geist.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Setz ihn jetzt auf das Bonbon der Katze.</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Wer nicht anfängt, setzt den dritten Geist. Stell ihn der Katze in den Weg!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Jetzt kannst du es! Iss nie das letzte Bonbon deines Gegners, sonst gewinnt er.</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Wer ist am nächsten?</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Das bist du. Iss das letzte Bonbon auf deiner Hälfte!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Gleich nah</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Sind sie gleich nah, wählst du, welcher Geist zieht.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Versperrt! Niemand kann in einen Geist hineinlaufen.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Der dritte Geist</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Nasch deine Hälfte leer</translation>
    </message>
    <message>
        <source>Two players can share a square.</source>
        <translation>Zwei Spieler dürfen auf einem Feld stehen.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Über den Rand</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Dein Spiel ist nicht gespeichert</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Die Kopie wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Dein Spiel ist jetzt gespeichert</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Speichere eine Kopie auf einem USB-Stick, sonst gehen deine letzten Züge verloren.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse bietet sie dir beim nächsten Mal an.</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Zum Zurückholen wähl „Wiederherstellen“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Mit deiner Kopie weiterspielen?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Beim letzten Mal ließ sich dein Spiel nur hier speichern:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Die Kopie wurde nicht zurückgeholt</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Ordner für die Kopie wählen</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Die Kopie ist gespeichert</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Du hast das letzte Bonbon deines Gegners gegessen, also hat er gewonnen.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Dein Gegner isst sein letztes Bonbon und gewinnt.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Dein Gegner bekommt dieses Bonbon.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Dein Gegner kommt hier durch.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Auf dem Bonbon deines Gegners sitzt kein Geist.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Ein Geist sitzt auf deinem Bonbon.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Die Geister sperren dich ein.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Dieses Bonbon hast du liegen lassen.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Du hättest dein letztes Bonbon essen und gewinnen können.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Du hättest dieses Bonbon essen können.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Hier wärst du durchgekommen.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Du hättest dir einen Ausweg lassen können.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Du hättest die Geister von diesem Bonbon fernhalten können.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Ein Geist hätte auf diesem Bonbon sitzen können.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Ein Geist hätte den Weg versperren können.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Du hättest dieses Bonbon liegen lassen können.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Du hast ein Bonbon deines Gegners gegessen. Das hilft ihm!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Jetzt ist dir ein Geist im Weg.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Keine Fehler gefunden!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Hier ist das Spiel gekippt</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Hier ist das Spiel wohl gekippt</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Es gab einen besseren Zug</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Es gab wohl einen besseren Zug</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Du hast den Zug mit dem Stern gefunden.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Der Computer hat einen Fehler gemacht.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Das war der Zug aus dem Spiel</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Der ist es wohl nicht</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Das ist schwer zu sehen.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>„{name}“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That file will not open</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
</context>
</TS>
