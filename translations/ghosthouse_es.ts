<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Los juegos</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Esta edición</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>La narración en inglés es sintética: la voz «Heart» de Kokoro, de hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software libre</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>La voz</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse usa Python, Qt, PySide6 y otro software libre. Qt y PySide6 tienen la licencia GNU LGPL, versión 3: son archivos aparte, que puedes reemplazar.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Licencia anterior</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Licencia siguiente</translation>
    </message>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? se publica a través de The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Esta edición no es oficial, y tiene sus propios dibujos, casa y sonidos.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney creó The Closest Ghost y Looney Labs lo publicó.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>No es una copia de seguridad de Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>La copia de seguridad está dañada o incompleta.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>No había una copia de seguridad para repararlo.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Se recuperaron personas, partidas y estrellas de «{name}».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Guardar copia</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Tiene todas tus personas, partidas, estrellas y casas.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Copia de seguridad guardada</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Se añadieron sus personas, partidas y casas. No se quitó nada.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Copia de seguridad restaurada</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>¡El último!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>New hunt</source>
        <translation>Nueva cacería</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>¿Dejar tu cacería?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>No contará.</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>La vela se apagó</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Queda %n pregunta</numerusform>
            <numerusform>Quedan %n preguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Noche tranquila</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Noche agitada</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Hora de brujas</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Busca un fantasma bueno: pregunta a uno si otro es el espíritu.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>El NO de un fantasma bueno es verdad. ¡Comprueba cada SÍ!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Dos personajes dicen las mismas mentiras.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Solo miente el espíritu.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Puede hacer que un NO suene a SÍ.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Miente por dos personajes.</translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>El espíritu sigue siempre la misma historia falsa.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Puede añadir un golpe %n vez.</numerusform>
            <numerusform>Puede añadir un golpe %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Puede rascar %n vez para despistar.</numerusform>
            <numerusform>Puede rascar %n veces para despistar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>En una de cada {count} respuestas, un fantasma bueno se equivoca y rasca.</translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Próxima cacería: «{house}»</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Ganadas: {wins} de {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Récord: %n pregunta</numerusform>
            <numerusform>Récord: %n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Cómo ser fantasma</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>No quedan preguntas.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The evil spirit</source>
        <translation>El espíritu maligno</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>La habitación</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>El año</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess}, no</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Solo para fantasmas</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Los cinco años, de menor a mayor</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Si hay varios cazadores, preguntan por turnos y acuerdan una respuesta.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>El cazador dice las tres cosas, una sola vez. Si antes se acaba el tiempo, gana el espíritu.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>El secreto</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Tomen cinco monedas de años distintos. El cazador anota los años y deja de mirar.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Los fantasmas eligen un año en silencio y ponen una moneda en cada personaje, con el año hacia abajo.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Cada fantasma toma una moneda, la muestra y hace de ese personaje. Quien saque el año elegido es el espíritu maligno. Si nadie lo saca, el último cambia su moneda por esa.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>El espíritu señala dónde está la caja fuerte. El cazador tiene 20 minutos.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Sin computadora</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>El cazador</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>tachado</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>con estrella</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>tu elección</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>en la pregunta</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Habitaciones</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Paused while the computer slept</source>
        <translation>En pausa: el equipo se suspendió</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tiempo restante: {time}</translation>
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
        <translation>Un minuto menos</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Un minuto más</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Parar la alarma</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>El reloj se detuvo</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>El reloj está en marcha</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>¿Qué año abre la caja fuerte?</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} abre la caja fuerte.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Darle la vuelta</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Quédate con esta habitación o señala otra.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>El espíritu maligno es {character}. El año es {year}.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Devolverla</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Elijan señalando. Quien saque ese año es el espíritu.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Elige la moneda de un personaje.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} toma la moneda de {character}.</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>¿Quién hace de quién?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Nadie sacó ese año: {player} es el espíritu.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>¡{player} es el espíritu maligno!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Elige dónde va la caja fuerte.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>La caja fuerte: {room}. El año: {year}.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Con una foto de esto, podrán consultarlo durante la cacería.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Ocultar los secretos</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Responde siempre por: {names}</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>¡Eso es!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Volver a cazar</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Dilo en voz alta.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Solo tienes un intento.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>¿Quién es el espíritu? Elige un personaje.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>¿Y la caja fuerte? Elige una habitación.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>¿Qué año la abre? Elige una moneda.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>House name</source>
        <translation>Nombre de la casa</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Más consejos</translation>
    </message>
    <message>
        <source>Character name</source>
        <translation>Nombre del personaje</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>¿Qué lleva?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>sin dibujo</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>El dibujo solo se ve si coincide con lo marcado.</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Escribe otra cosa</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Solo caben {most}. Desmarca algo primero.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Editor de casas</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nombre del piso</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Añadir piso</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Quitar piso y habitaciones</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Dormitorio
Baño

Cocina
Recibidor</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Amueblar la casa</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Piso {number}</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Añadir habitación</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Quitar la habitación</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Ala</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nombre de la habitación</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>¿Qué hay dentro?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Ala y lado</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Amuéblala por mí</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Basta %n pregunta para dar con la habitación.</numerusform>
            <numerusform>Bastan %n preguntas para dar con la habitación.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Pon cada cosa en la mitad de las habitaciones.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Estrellas: {count} de {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Escribe las habitaciones</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Una por línea, desde el piso más alto. Una línea vacía empieza otro piso.</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Moneda {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Años nuevos en cada ronda</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>¿De qué años son tus monedas?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Déjalos vacíos para tener años nuevos en cada ronda.</translation>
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
        <translation>luna</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>hoja</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>fireplace</source>
        <translation>chimenea</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>pájaro</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>osito</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>muñeca</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>pelota</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>bloques</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>patito</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>trenecito</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurio</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>globo</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tele</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computadora</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>nevera</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>horno</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>lavadora</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>aspiradora</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bici</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>espejo</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lámpara</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>planta</translation>
    </message>
    <message>
        <source>books</source>
        <translation>libros</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>cuadro</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>globo terráqueo</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>mochila</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>cama</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>sofá</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>silla</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pastel</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>calabaza</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tetera</translation>
    </message>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>gato</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Alguien tiene que cazar.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Alguien tiene que ser fantasma.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Cinco fantasmas como máximo. Los demás cazan juntos.</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Casa: {name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Papel: {player}</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>¿Cuántos?</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Sacamos las monedas nosotros</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Reparte tú</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Con más fantasmas es más divertido.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Los peques no serán el espíritu.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Cualquiera puede ser el espíritu, hasta los peques.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Decidan quién es cada dibujo.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Descansa</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Quitar a {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Un punto menos: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Un punto más: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>¿Están todos?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Aún sin nombre: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Solo %n</numerusform>
            <numerusform>Somos %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>Open a house…</source>
        <translation>Abrir una casa…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Exportar la casa…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Imprimir la tarjeta…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Esta ronda: «{now}». La próxima: «{later}».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>¿Qué tarjeta?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima ronda</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Abrir una casa</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Se guardó como «{file}».</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Guardar la tarjeta</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>No hay impresora. ¿Guardar un PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>La impresora no la aceptó. ¿Guardar un PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>La tarjeta no se imprimió</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Casas</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Se guardó como «{file}» en {folder}</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>El archivo no se guardó</translation>
    </message>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>La próxima ronda es en «{house}».</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Hay «{feature}» en todas las habitaciones: no sirve de pista.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Todos los personajes tienen «{trait}»: no sirve de pista.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>«{one}» y «{other}» llevan lo mismo. Solo cambia el nombre.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Con tan pocas habitaciones, la cacería dura poco. Prueba con unas ocho.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>«{one}» y «{other}» son casi iguales.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Una casa tiene {most} habitaciones como máximo.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Ponle nombre a la casa.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Ponle nombre a este personaje.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Cada línea vacía empieza otro piso.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Cada moneda necesita un año de cuatro cifras, como 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Hay dos monedas de {year}. Cambia una.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Una casa necesita al menos dos habitaciones.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Ponle nombre a esta habitación.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Ponle nombre a este piso.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>Write version = {version}.</source>
        <translation>Escribe version = {version}.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Una casa tiene {most} pisos como máximo.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>El nombre «{name}» está repetido.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Empieza cada entrada con [[{key}]], entre corchetes dobles.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Escribe cinco años distintos de cuatro cifras.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Una casa necesita de {fewest} a {most} entradas [[room]], no {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Una casa necesita cinco entradas [[character]], no {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Ningún dibujo se llama «{art}». Quita esta línea o elige entre: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>El archivo de una casa tiene {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Una línea tiene {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«{text}» aparece dos veces. ¿Falta encima una línea [[room]] o [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>A una lista, en «{text}» o antes, le falta una coma o el corchete de cierre.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>No se puede leer «{text}». Escribe name = &quot;Desván&quot;, con las dos comillas.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«{key}» aparece dos veces.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>«{key}» falta o está vacío.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>«{key}» tiene más de {most} elementos.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>«{key}» debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>«{text}» tiene más de {most} caracteres.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Mansión Sombría</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Casita Calabaza</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Escuela Luna Llena</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message>
        <source>The hunt</source>
        <translation>La cacería</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n fantasma detrás</numerusform>
            <numerusform>%n fantasmas detrás</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Vistazo…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} pregunta</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Una moneda menos</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Rascaron una vez menos</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Una moneda más</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Rascaron una vez más</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Monedas lanzadas: {count} de {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Veces que rascaron: {count}</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>¿Tres palmadas? Un fantasma necesita otro vistazo.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Elige una carta para tacharla.</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>¡Ya sé!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>A minute more or less</source>
        <translation>Un minuto más o menos</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Decir el tiempo (lector de pantalla)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Ir a una carta</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Poner una estrella</translation>
    </message>
    <message>
        <source>Ask a character</source>
        <translation>Preguntar a un personaje</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>En una pregunta: escribir el inicio de una palabra</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Tras Intro: anotar un golpe o dos</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>En una pregunta a la máquina: elegir un año</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Anotar una moneda, o que rascaron</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Creer la respuesta o dudar</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Te toca cazar. Ya hay tres años tachados.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Pregunta a Gwen: ¿la caja fuerte está arriba?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Pero ¿será verdad?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Hazle la misma pregunta a Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>¡Entonces uno de los dos miente!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Pregunta a Art: ¿Cora es el espíritu maligno?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Si Cora fuera el espíritu, Art sería bueno y diría que sí. ¡Confía en Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Pregunta a Elmer: ¿eres el espíritu maligno?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Entonces Elmer es el espíritu.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Créele a la moneda.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Solo hay un espíritu. Así que Gwen es buena y dice la verdad.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Créele a Gwen.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Ahora busca la habitación.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Pregunta a Cora por el gato, y luego por un ala. Créele las dos veces.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>¡Ya tienes la habitación!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Pregunta a Cora por un año, y créele.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Es hora de decir las tres cosas. Solo tienes un intento.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Pulsa «¡Ya sé!»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Guarda esa pregunta para después.</translation>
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
        <translation>Iván</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Elige carta o escribe</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Elige una carta o una palabra.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Preguntar a {name}</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Cambiar esta respuesta</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>¿A quién preguntas?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>¿A quién preguntaste?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Al final verás cada mentira.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Cambiar la respuesta {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>El cuaderno está lleno. Quita antes una respuesta.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Tachar lo que descarta</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Luego sonó una moneda</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Luego alguien rascó</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Quitar esta respuesta</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Creerle a la moneda</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Creer</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Rascar</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>No encaja con: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Crees esta respuesta.</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, y luego una moneda: mentira.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, y luego alguien rascó: no cuenta.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  La moneda tras la respuesta {one} muestra que la {other} también es falsa.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Las respuestas {one} y {other} se contradicen.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Ya crees la respuesta {number}. Solo una puede ser verdad: primero duda de esa.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>No quedaría ninguna carta. Revisa lo que tachaste.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>La respuesta fue {answer}.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Un vistazo para los fantasmas</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Que miren los fantasmas</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Se oculta en %n segundo.</numerusform>
            <numerusform>Se oculta en %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Ala oeste</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Ala este</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Detrás</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Último piso</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Piso del medio</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Planta baja</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, ¿la caja fuerte está en el dormitorio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, ¿la caja fuerte está en el cuarto del bebé?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, ¿la caja fuerte está en la biblioteca?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, ¿la caja fuerte está en el estudio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, ¿la caja fuerte está en la sala?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, ¿la caja fuerte está en la cocina?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, ¿la caja fuerte está en el taller?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, ¿la caja fuerte está en la pista de baile?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, ¿la caja fuerte está en la sala de juegos?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, ¿la caja fuerte está en el baño?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, ¿la caja fuerte está en el jardín?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, ¿la caja fuerte está en el laboratorio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, ¿la caja fuerte está en la sala de música?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, ¿la caja fuerte está en el aula?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, ¿la caja fuerte está en la dirección?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, ¿la caja fuerte está en el aseo?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, ¿la caja fuerte está en el pasillo?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, ¿la caja fuerte está en el gimnasio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, ¿la caja fuerte está en la cafetería?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, ¿la caja fuerte está en el patio de recreo?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, ¿la caja fuerte está arriba?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, ¿la caja fuerte está abajo?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, ¿la caja fuerte está en el último piso?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, ¿la caja fuerte está en el piso del medio?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, ¿la caja fuerte está en la planta baja?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, ¿la caja fuerte está en el ala oeste?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, ¿la caja fuerte está en el ala este?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, ¿la caja fuerte está en la parte de delante?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, ¿la caja fuerte está en la parte de atrás?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, ¿el espíritu maligno lleva gafas?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, ¿la caja fuerte está en esta habitación: {room}?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, ¿hay una chimenea donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, ¿hay un reloj donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, ¿hay un perro donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, ¿hay un conejo donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, ¿hay un pez donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, ¿hay un pájaro donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, ¿hay un osito donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, ¿hay una muñeca donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, ¿hay una pelota donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, ¿hay bloques donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, ¿hay un patito donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, ¿hay un robot donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, ¿hay un trenecito donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, ¿hay un dinosaurio donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, ¿hay un globo donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, ¿hay un tambor donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, ¿hay una guitarra donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, ¿hay una tele donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, ¿hay una computadora donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, ¿hay un teléfono donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, ¿hay una nevera donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, ¿hay un horno donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, ¿hay una lavadora donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, ¿hay una aspiradora donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, ¿hay una bici donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, ¿hay un espejo donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, ¿hay una lámpara donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, ¿hay una planta donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, ¿hay libros donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, ¿hay un cuadro donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, ¿hay un globo terráqueo donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, ¿hay un paraguas donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, ¿hay una mochila donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, ¿hay un piano donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, ¿hay una cama donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, ¿hay un sofá donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, ¿hay una silla donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, ¿hay una mesa donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, ¿hay un pastel donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, ¿hay una manzana donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, ¿hay un plátano donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, ¿hay una calabaza donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, ¿hay una tetera donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, ¿hay un gato donde está la caja fuerte?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, ¿el espíritu maligno lleva sombrero?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, ¿el espíritu maligno lleva corbatín?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, ¿el espíritu maligno lleva una flor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, ¿la caja fuerte está en la parte de la casa llamada «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, ¿la caja fuerte está en el piso llamado «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, ¿la caja fuerte está en una habitación con «{word}»?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, ¿«{word}» describe al espíritu maligno?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>A {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Una pregunta a {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, ¿eres el espíritu maligno?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, ¿{other} es el espíritu maligno?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, ¿el espíritu maligno es uno de ustedes dos, tú o {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, ¿el espíritu maligno es uno de estos personajes: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, ¿la caja fuerte está en una de estas habitaciones: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, ¿el año es {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, ¿el año es {year} o antes?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, ¿el año es {year} o después?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, ¿el año es uno de estos: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Dormitorio</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Cuarto del bebé</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Pista de baile</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Desván</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Sótano</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Baño</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Comedor</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Recibidor</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garaje</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Despacho</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Cuarto de los papás</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Cuarto de los niños</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Sala de juegos</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Sala de estar</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Lavadero</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Aseo</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Despensa</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balcón</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Sala de música</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Gimnasio</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Cafetería</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Pasillo</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Patio de recreo</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Dirección</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Nadie gana puntos.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Repartir otra vez</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>¿Terminar el torneo?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Coronar a quien gana</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>¿Nuevo torneo?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>¿Seguir con el torneo guardado en «Solo el reloj»?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Se pierden todos los puntos y la ronda sin terminar. Los nombres se quedan.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Reemplaza este torneo y sus puntos.</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Terminar el torneo</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Los premios</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>¿Dejar esta ronda?</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Nadie está mirando</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Fantasmas, den tres palmadas.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Ver otra vez quién es quién</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Mostrar la verdad</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Explicar el juego</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Ya sabemos jugar</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Fantasmas, no se muevan. Al llegar a cero, den tres palmadas.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>¿Llaman a tu personaje? Contesta la verdad con golpes.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>¿Oyes una mentira? Lanza tu moneda, una sola vez.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>¿Te equivocaste? Rasca.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Puedes mentir y dar golpes por cualquiera.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Rasca para corregir errores. O para despistar, hasta 3 veces.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Quédate con tu moneda.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Responde siempre por los personajes sin jugador.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Los fantasmas buenos</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Mostrar la pantalla de los cazadores</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Cambiar pantallas</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Los cazadores lo verían</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Las pantallas cambiaron, así que se taparon los secretos.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>La tele podía mostrar los secretos, así que se taparon.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Parte de esta ventana está en la tele. Muévela al portátil.</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Si sale en las dos pantallas, ponlas en «Extender».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Si solo sale en la tele, usa «Cambiar pantallas».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse solo encuentra una pantalla.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>¿Sale este mensaje en la tele?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>No, solo en el portátil</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Sí, en la tele</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>La pantalla de los cazadores</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Giren el portátil para que no lo vean los cazadores.</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Usar la tele</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Primero, los auriculares</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Un lector de pantalla leería los secretos en voz alta.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Los cazadores no oyen</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>No usamos lector de pantalla</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>El puntero señala lo que eligieron. Muévanlo antes de que miren los cazadores.</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Fantasmas, una cosa más</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Hagan clic aquí</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Haz clic en el botón, o pulsa una flecha y luego Intro.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>«{house}» no cambió. Ahora juegas en su copia, «{copy}».</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>«{house}» se perderá para siempre, salvo que la hayas exportado.</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nueva casa…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Tus habitaciones</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Elegir los años</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Jugar aquí la próxima</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Con una lista de habitaciones</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>próxima ronda</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Con una copia de «{house}»</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n habitación</numerusform>
            <numerusform>%n habitaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>en juego</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>¿Quitar esta casa?</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>La casa no se quitó</translation>
    </message>
    <message>
        <source>Our house</source>
        <translation>Nuestra casa</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>¿Descartarla?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>«{house}» está sin terminar.</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Nuestra mansión</translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Escuchar: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Un golpe</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Dos golpes</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>SÍ</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>¡Mentira!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Repite</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>¡No miren!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Tres palmadas</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Casas y tarjetas</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Con la tarjeta real</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Hay una ronda sin terminar.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Se aprende jugando.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Solo el reloj</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>La máquina maneja los fantasmas.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Solo marca el tiempo.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Tu tarjeta y tus monedas. Te guiamos.</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Cazar a solas</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Time for the hunt</source>
        <translation>Tiempo para cazar</translation>
    </message>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Escribe los minutos, por ejemplo 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«{text}» no es un tiempo. Prueba 20, 1:30, 20m o 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Elige entre 1 segundo y {most} minutos.</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>The time left will be lost.</source>
        <translation>Se perderá el tiempo que queda.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Todos los puntos vuelven a cero.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ajustar el tiempo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>¿Quién ganó?</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Los cazadores</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} era el espíritu maligno.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Ajustar y reiniciar</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Prueba 20, 1:30, 20m o 90s.</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>¿Quién era el espíritu maligno?</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>¿Reiniciar el reloj?</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Cazadores {hunters} : {spirit} Espíritu</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Cerrar el cuaderno</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>sombrero</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>corbatín</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>flor</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>gafas</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>fantasma bueno</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>espíritu maligno</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Nadie hacía de {name}, así que respondió el espíritu.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} era un fantasma bueno.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>¡{name} era el espíritu!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} era {name}, un fantasma bueno.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>¡{player} era {name}, el espíritu maligno!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>CIERTA</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSA</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>ANULADA</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Solo los fantasmas saben si era verdad.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>El espíritu dijo la verdad.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Alguien rascó, así que no contó.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Un fantasma bueno se equivocó y rascó.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>El espíritu añadió un golpe: el NO se volvió SÍ.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>El espíritu mintió.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Una moneda descubrió esa mentira.</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>No se encontraron respuestas falsas.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Añadió un golpe %n vez.</numerusform>
            <numerusform>Añadió un golpe %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Se te escapó esta pista: «{question}» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Respondiste muy pronto. ¡Haz más preguntas!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Esta respuesta te engañó: «{question}» {answer}</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Era verdad.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>El espíritu rascó para despistar.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Era falso. ¿Quién dio los golpes?</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>La historia falsa del espíritu: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n mentira se coló sin moneda.</numerusform>
            <numerusform>%n mentiras se colaron sin moneda.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Ninguna mentira se libró de las monedas.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n respuesta falsa</numerusform>
            <numerusform>%n respuestas falsas</numerusform>
        </translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>La revelación</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>¡Fuera máscaras!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>Who was who?</source>
        <translation>¿Quién era quién?</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>¡BU!</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>¡La caja fuerte se abre!</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Puntos tras %n ronda</numerusform>
            <numerusform>Puntos tras %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Próximo turno de cazar: {names}</translation>
    </message>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>La verdad</translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>El espíritu maligno es {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>El año es {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>¡{player} se lleva la corona!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>¡{names} comparten la corona!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Cazadores, ya pueden mirar.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>¡Silencio! Algo se acerca por detrás.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>¿Algún fantasma olvidó algo?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>¡Cazadores, cierren los ojos!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>¡Cazadores, no se den la vuelta!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Ronda {round} de {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, tú cazas. ¡A la silla!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, te toca cazar. ¡La silla te espera!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, ustedes cazan. ¡A las sillas!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, les toca cazar. ¡Las sillas esperan!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Anoten los años de las cinco monedas, a la vista de todos.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Fantasma, toma una moneda.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Fantasmas, tomen sus monedas.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} tiene el control remoto.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Que nadie se levante. ¡Ni una palabra!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>La casa despierta. ¡Ni una palabra!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Se acerca la medianoche. ¡Ni una palabra!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>¡Cazador, no te des la vuelta!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>¡Cazador, cierra los ojos!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Cazador, ya puedes mirar.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Los fantasmas están listos.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>¡A cazar!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>¡La vela está encendida!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>¡Los fantasmas escuchan!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Cazador, nombra al espíritu, la habitación y el año.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Cazadores, pónganse de acuerdo. Luego nombren al espíritu, la habitación y el año.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Solo hay un intento.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Espíritu maligno, levántate y ve de puntillas detrás del cazador.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Espíritu maligno, levántate y ve de puntillas detrás de los cazadores.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Luego grita «¡BU!»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>¡Silencio!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>La llama tiembla.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>El suelo cruje.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>¿Las tres cosas están bien? Deja caer tu moneda. Si no, grita «¡BU!»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Ojos cerrados hasta oír tres palmadas.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>La casa revela su secreto.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>¡Fuera máscaras!</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>¡La cacería más rápida!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>¡Las mejores mentiras!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>¡Los golpes más útiles!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>¡Por abrir la caja fuerte!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>¡Por cazar con valentía!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>¡Por dar tanto miedo!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>La noche terminó. ¡Es la hora de los premios!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>¡Muy bien, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>¡{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>La caja fuerte está aquí: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>¡Ya pasó la mitad del tiempo!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>¡Quedan menos de cinco minutos!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>¡Queda menos de un minuto!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>¡Ya casi no queda tiempo!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>¿Quién era quién?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Ganan el cazador y los fantasmas buenos.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Y ahora, la verdad.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Ganan los cazadores y los fantasmas buenos.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Acertaste las tres cosas. ¡Ganaste!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Solo gana el espíritu maligno.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Cinco personajes rondan esta casa. Uno es el espíritu maligno.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>¿Quién es el espíritu? ¿Dónde está la caja fuerte? ¿Qué año la abre? El cazador debe descubrirlo.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Los fantasmas se sientan detrás del cazador y nunca hablan.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Cada fantasma hace el papel de un personaje y necesita una moneda.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Elige un personaje. Hazle una pregunta de sí o no.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«{character}, ¿la caja fuerte está arriba?»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«{character}, ¿eres el espíritu maligno?»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Un golpe quiere decir no.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Dos golpes quieren decir sí.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Los fantasmas buenos dicen la verdad. Ganan con el cazador.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>El espíritu maligno miente y gana él solo.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Si un fantasma olvida el secreto, da tres palmadas para echar un vistazo.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Si alguien lanza una moneda, ¡era mentira!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Si alguien rasca, repite la pregunta.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>¿Las tres cosas están bien? El espíritu deja caer su moneda.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Si no, el espíritu grita «¡BU!»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>¿Quién es el espíritu? ¿Dónde está la caja fuerte? ¿Qué año la abre? Los cazadores deben descubrirlo.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>El cazador hace preguntas de sí o no, cada una a un personaje, por su nombre.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Los cazadores se turnan. Hacen preguntas de sí o no, cada una a un personaje, por su nombre.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>El fantasma hace en secreto de un personaje: el espíritu maligno.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>El otro jugador es un fantasma: se sienta detrás, sabe el secreto y nunca habla.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Cada fantasma hace en secreto de un personaje. Uno es el espíritu. Los demás son buenos.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Los demás son fantasmas. Se sientan detrás, saben el secreto y nunca hablan.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>¡Bienvenidos a la casa encantada! Una habitación esconde una caja fuerte, y uno de cinco años la abre.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>El cazador tiene un solo intento para acertar las tres cosas, antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Los cazadores deben acordar una sola respuesta para las tres cosas, antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Los fantasmas buenos solo dan golpes si le preguntan a su personaje, y siempre dicen la verdad.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>El espíritu maligno puede mentir. ¡Hasta puede dar golpes si le preguntan a otro personaje!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Algunos personajes no tienen jugador. El espíritu da los golpes por ellos, y puede mentir.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Lanzar una moneda quiere decir: ¡eso fue mentira! Cada fantasma bueno puede lanzar una, una vez por ronda.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Rascar quiere decir: fue un error, repite la pregunta.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>El espíritu puede rascar para despistar, tres veces por ronda.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>El espíritu puede rascar para corregir el error de un fantasma bueno. Y también tres veces para despistar.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Si las tres cosas están bien, el espíritu deja caer su moneda, ¡y ganan todos los demás!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Si algo está mal o se acaba el tiempo, el espíritu grita «¡BU!» y gana él solo.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Necesitan la tarjeta impresa del juego, cinco monedas de años distintos, lápiz y papel.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Fantasmas, elijan un año y saquen las monedas al azar. El espíritu señala dónde está la caja fuerte.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Fantasmas, señalen una moneda. Su año abre la caja fuerte.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Mezclen las monedas. Pongan una en cada personaje, con el año hacia abajo.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Cada fantasma toma la moneda de un personaje y hace ese papel. Quien saque el año de la caja fuerte es el espíritu maligno.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Si nadie saca ese año, el último fantasma cambia su moneda por la de ese año, y también cambia de personaje.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Espíritu, señala la habitación de la caja fuerte. Luego despejen la mesa y quédense con sus monedas.</translation>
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
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Esta edición añade el cuaderno, la revelación y los fantasmas de la máquina.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>El espíritu maligno es {character}, la habitación es «{room}» y el año es {year}.</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} y {item}</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>¡{character}, tú eres el espíritu maligno! La habitación es «{room}» y el año es {year}.</translation>
    </message>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}: {player}</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>nadie</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Probármelo</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Estrellas: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Estrellas: {stars} de {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Ilumina este lugar: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Resuelve {count} en «Más retos».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Resuelve la «Puerta del día» en {count} días distintos.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Si ganas con ventaja, te llevas media estrella.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala de espejos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Comedor</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Sala de juegos</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Desván</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Puerta del día</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Más retos</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>De tus partidas</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Dificilísimo</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>No se pueden leer los retos. Vuelve a instalar Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>¡Iluminaste toda la casa!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>¿Jugamos una partida?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>¡Se encendieron las luces! Ganas un trofeo y un disfraz.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>¡Ganas un disfraz nuevo!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>¿Quieres ventaja?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>¡Hola! Todavía soy peque. ¡A jugar!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>¡Uy, dulces! Te echo una carrera.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>¡Bu! ¿Te asusté?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Me suenan las tripas. ¡Hora de los dulces!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Buenas noches. Te estaba esperando.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Vigila a los fantasmas. Yo siempre lo hago.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>¡Pasa a mi torre! Pocos suben tan alto.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>No me dejes ganar, y la torre será tuya.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>¡Oye, yo quería ese dulce!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>¡Ay! ¡Un fantasma en mi camino!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Vaya, qué astucia.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>¡Qué divertido! ¿Jugamos otra vez?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>¡Buena partida! Yo llevo cien años practicando.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>No te rindas. ¡Me gusta jugar contigo!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>¡Me ganaste! Bien jugado.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>¡Ay, no, fuiste más veloz que yo!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>¡Qué partida! Te lo mereces.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>No puedo ganarte. ¡La torre es tuya!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Sigue la flecha verde.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>¡Ahora eliges tú! La bombilla te da una pista.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>¡Entra y aprende a jugar!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Busca el camino más rápido a tus dulces.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Sal por el borde para tomar un atajo.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Pon un fantasma en el camino de tu rival.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Un dulce con un fantasma encima no se puede comer.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Piensa qué dulce comer primero.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Tu paso decide qué fantasma se mueve.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>La Llorona es muy fuerte. ¡Basta con empatar!</translation>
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
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pausar o seguir</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Recuperar a {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Aprende en dos minutos</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Cambiar jugadores</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Casa encantada</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Sin disfraz</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Bruja</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Momia</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bufón</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Partida de The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Dos pequeños juegos de fantasmas para la familia</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>fantasma;tablero;fiesta;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost es un juego de mesa para dos, o para uno contra la máquina.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? es un juego de grupo con golpes y mentiras, y Ghosthouse es su anfitrión.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Ninguna de las dos ediciones es oficial. Ghosthouse no se conecta a la red.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse se instalará para ti y se añadirá al menú Inicio.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse sigue abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Se desinstalará Ghosthouse. Tus partidas guardadas y tus ajustes se conservan.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>«{name}» ya existe.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>La tabla de aperturas está dañada, así que la máquina juega más lento y peor. Vuelve a instalar Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Algo salió mal, pero tu partida sigue aquí. Los detalles están en {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Un ruido en la noche</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>En la lista caben {limit} personas como máximo.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Cambiar nombres y dibujos</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Demasiadas personas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Peque</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Sus turnos se leen en voz alta. Se le ofrece ventaja. Otros hacen de espíritu.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añadir un nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Viene de un Ghosthouse más nuevo (formato {found}; este lee hasta el {known}). Actualiza la app.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Línea {line}: {cause}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>No es un archivo de texto simple.</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Ocupa más de {size} MB.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>«{name}» se leyó con la codificación antigua {encoding}. Si las letras se ven mal, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Su codificación es desconocida, o no es texto. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>El archivo o su carpeta están protegidos.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>El disco está lleno. Libera espacio.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>El sistema dice: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Su contenido no es el que escribió Ghosthouse.</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Le falta el final.</translation>
    </message>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>«{value}» no vale aquí. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Es texto enriquecido (RTF). Guárdalo como texto simple. En TextEdit: Formato, Convertir a texto normal. En Word o WordPad: Guardar como.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>«{name}» no se puede abrir, y se deja como está. {cause}</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>«{name}» estaba dañado, y se conserva como «{kept}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>«{name}» ya se abre. Lo guardado mientras tanto se conserva como {kept}</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse no puede guardar ahora, pero lo sigue intentando. Puedes seguir jugando. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Un valor de «{name}» está dañado ({field}). Se leyó el resto.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} ganó %n partida. Para igualar el juego:</numerusform>
            <numerusform>{name} ganó %n partidas seguidas. Para igualar el juego:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>¿Cambiar la ventaja?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Probar así</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Jugar como antes</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} se rinde y {rival} gana.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Si {left} y {right} están de acuerdo, nadie gana.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>¿Dejarlo en empate?</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Pegado.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>No se pudo guardar «{name}».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Lo que copiaste no se puede abrir.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>No se puede pegar</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>¿Comer el último dulce?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Comerlo igual</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Empatar…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copiar la partida</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Cambiar jugadores…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Copiar una imagen</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Pegar una partida o una posición</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>¿Es tu primera vez?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copiado. Pégalo donde quieras.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Repasar la partida</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Prueba de otra forma. El marcador no cambia.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Pon el fantasma en {square}.</translation>
    </message>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>¿Puede un fantasma bloquear a tu rival?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Ahora bloquea con este fantasma.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>¿Puedes poner un fantasma sobre un dulce de tu rival?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Ahora pon este fantasma sobre su dulce.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>¿Puedes quitar un fantasma de un dulce tuyo?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Ahora quita este fantasma de tu dulce.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>¿Cuál es el camino más rápido a tus dulces?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>¿Puedes dejar los fantasmas sobre los dulces de tu rival?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Deshaz tu paso.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Solo puedes pasar.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Busca tu último dulce.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>¿Qué fantasma quedará más cerca tras tu paso?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>¿Dónde no te estorbará un fantasma?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Prueba esta casilla.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Ahora mueve este fantasma.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>¿Encuentras una jugada ganadora?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>¡Buen paso! Prueba otra jugada con el fantasma.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Ahí no. Prueba otra casilla.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Camina a {square}.</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Lleva el fantasma de {start} a {end}.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Es una primera idea. Comprobando…</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Aprender Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Corre por los dulces.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Descubre al espíritu maligno.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Elegir una casilla por su nombre</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Moverse por el tablero</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Elegir la casilla marcada</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Deshacer el paso</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Retar a {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>About Ghosthouse</source>
        <translation>Acerca de Ghosthouse</translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation>Partidas recientes…</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Partidas y casas</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Abrir una partida o una casa</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Texto de tamaño normal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Guardar copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Poner o quitar el sonido</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Aprender The Closest Ghost</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} pone un fantasma en {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} no puede salir de {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} camina de {start} a {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Ningún fantasma se mueve.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>El fantasma va de {start} a {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Repetir</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Ventaja y reglas</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Zonas giradas</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Máquina: {name} (fácil)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Máquina: {name} (medio)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Máquina: {name} (difícil)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Máquina: {name} (extremo)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Nombre: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Quién juega: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>La partida y el marcador no cambian.</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Echarlo a suertes</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Tu partida sin terminar queda en Partidas recientes.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Partida normal</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duración del torneo</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Seguir con el {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Ventaja para {name}</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Girar la zona izquierda</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Girar la zona derecha</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Girar al azar</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Torneo sin fin</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>A {wins} victorias</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Contar pasos por las flechas</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Fantasmas en diagonal</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Sin compartir casilla</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Sin ventaja</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} tiene que comer %n dulce menos</numerusform>
            <numerusform>{name} tiene que comer %n dulces menos</numerusform>
        </translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Reglas caseras</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«{text}» no es una jugada. Las jugadas son como @c2, b2b3 o b2b3/a3a2, en las casillas de a1 a f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«{text}» no es una posición. Las posiciones son como {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Debe haber tres fantasmas, o dos antes de poner el tercero.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Un fantasma no puede compartir su casilla.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Un jugador no puede estar sobre un dulce sin comer.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Solo una zona puede estar vacía.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>«{word}» no es una regla. Las reglas son: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>«boards» tiene dos valores distintos.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Bruja</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Susto</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Llorona</translation>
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
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirata</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Superhéroe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Calabaza</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Fuiste por tus dulces.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>¡Encontraste la única jugada ganadora!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>¡Encontraste la única jugada segura!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>¡Qué buen bloqueo!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>¡Encontraste una jugada ganadora!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>¡Encontraste una buena jugada!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>¡Bien jugado, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Probablemente no hay jugada mejor.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Así se mantiene la victoria.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Así salvas la partida.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>¡Sí, la encontraste!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Vence a {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Caza a solas, nivel {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Gana un torneo</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Aún por ganar</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>¡Ganado!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Veces ganado: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>¿Quién ganó todo esto?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Dárselo</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Estrellas: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Dar a alguien</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Caza al espíritu</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>¿Reiniciar?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: se borran todas sus estrellas y victorias. Las partidas guardadas se quedan.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>La máquina se detuvo. Tu partida está a salvo.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Esta posición no deja de repetirse. ¿Un empate?</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>La partida no puede seguir</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} se detuvo</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>En pausa. Le toca a {name}</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>El fantasma más cercano no tenía salida: ninguno se movió.</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Repasando el inicio</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Repasando el turno {number}</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, pon el tercer fantasma</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, ve a una casilla iluminada</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, no tienes salida</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, ¿qué fantasma va ahí?</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Elige una casilla iluminada. Luego empieza {rival}.</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>El fantasma más cercano tampoco tiene salida. Debes pasar.</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>¡Igual de cerca! Elige un fantasma iluminado.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, no tienes salida: solo mueve un fantasma</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, mueve el fantasma más cercano</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Está a %n paso. Llévalo a una casilla iluminada.</numerusform>
            <numerusform>Está a %n pasos. Llévalo a una casilla iluminada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Igual de cerca, a %n paso. Lleva uno a una casilla iluminada.</numerusform>
            <numerusform>Igual de cerca, a %n pasos. Lleva uno a una casilla iluminada.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>¡Les falta un dulce a cada uno!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>¡Solo te falta un dulce!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Cuidado: a {rival} solo le falta un dulce.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Deja tu zona sin dulces para ganar.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>¡{name} gana el torneo!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Esta partida decidió el torneo.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} se rinde.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Ya no quedan dulces en su zona.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Es un empate</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Decidieron compartir los dulces.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Si te comes el último dulce de tu rival, gana {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro reto</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Abrir en el tablero</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Reto {number}, resuelto con estrella</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Reto {number}, resuelto</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Reto {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Resueltos: {solved} de {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Probar otra jugada</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Casi, pero no</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Gana en %n turno</numerusform>
            <numerusform>Gana en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Sin pistas ni errores: ¡ganas una estrella!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Ganas un dulce. Para la estrella: sin pistas ni errores.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Cómete todos los dulces de los círculos.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Esto es de una de tus partidas.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Busca una jugada que gane</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Busca una jugada que no pierda</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Se puede ganar más rápido.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Así dejas empatar a {rival}.</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>¡Sí! Falta %n turno</numerusform>
            <numerusform>¡Sí! Faltan %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Es mejor que la jugada de tu partida.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Así dejas ganar a {rival}.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} contra {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Buscar por nombre o fecha</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Partidas quitadas</translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Aquí se guardarán tus partidas anteriores.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Se recuperó la partida.</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Se quitó la partida.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Empates</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>No contiene jugadas.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Aquí empieza un comentario, pero falta el «{bracket}» que lo cierra.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«{name}» es más que un nombre. Pon encabezados y jugadas en líneas distintas, o todo el nombre entre comillas dobles.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>El nombre tiene más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>La partida tiene más de {limit} jugadas.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Línea {line}, jugada {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>«{key}» no es un encabezado. Los encabezados son: {known}. Los comentarios empiezan con #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>«{key}» ya tiene otro valor en la línea {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>La posición termina en {letter}, pero según la línea {line} empieza el otro jugador.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«{value}» no es un marcador como 2-1.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>No contiene texto.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Es otro tipo de texto. Copia antes una partida.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya terminó.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>En esta partida no se puede compartir casilla.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Ahí ya hay un fantasma.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Un fantasma no puede ir sobre un jugador.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Si puedes caminar, tienes que hacerlo.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Un fantasma bloquea esa casilla.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Muy lejos. Camina una casilla, siguiendo una flecha.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Ese fantasma no tiene salida.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Los fantasmas se mueven una casilla, sin salir por el borde.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Los fantasmas van una casilla arriba, abajo o a un lado, sin salir por el borde.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Pon primero el tercer fantasma, como en @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Los tres fantasmas ya están puestos.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Quien juega está en {here}, no en {start}.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Ninguna flecha apunta hacia ahí.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>No hay ningún fantasma en {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Ese fantasma no es el más cercano.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Ese paso termina la partida, así que ningún fantasma se mueve.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>El fantasma más cercano también debe moverse, como en {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>No tienes salida: solo puedes pasar.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Ahí solo puede ir otro fantasma. Elígelo primero.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>El fantasma más cercano no puede ir ahí.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Es un turno anterior. Vuelve, o juega desde aquí.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Le toca a la máquina.</translation>
    </message>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>La partida llegó al límite de {limit} jugadas.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>La partida es muy larga para compartirla. El límite es de {limit} turnos.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Creando la película…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Imágenes animadas</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This turn lost the game</source>
        <translation>Aquí se perdió la partida</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>El repaso se detuvo</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Averiguando por qué…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Tras una jugada mejor</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Lo que jugaste</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Tras tu jugada, {name}</translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>A ver…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Si nadie falla, hay empate</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Parece igualado</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Si nadie falla, gana {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} parece ir ganando</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Probable error</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Aquí se escapó la victoria</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Ahora el rival podía ganar</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Barra: quién puede ganar. Raya: empate. !: error.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Quién iba ganando</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Turno {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Quiero probar</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>No se pudo revisar %n turno.</numerusform>
            <numerusform>No se pudieron revisar %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Jugada mejor</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Lista de turnos</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Repasando tu partida…</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Encontraste una jugada mejor</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Dulces por el suelo</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Deja tu zona sin dulces para ganar. La de la izquierda es de la bruja, y la de la derecha, del gato. Dos fantasmas empiezan en los puntos. Quien juega segundo pone el tercero.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>El tercer fantasma puede ir en cualquier casilla libre. Puedes girar las zonas antes de jugar.</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Camina una casilla siguiendo una flecha y cómete el dulce que haya. Los fantasmas te bloquean el paso. Si puedes caminar, tienes que hacerlo.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Sigue una flecha dorada para salir por el borde y entrar por el otro lado.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Las dos zonas forman un solo tablero.</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Muévelo una casilla, pero no sobre un fantasma ni un jugador. Despeja tu camino o bloquea a tu rival. El dulce se queda debajo.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Cuenta los pasos hacia arriba, abajo y los lados. Así se mueven los fantasmas, sin seguir las flechas ni salir por el borde. Si están igual de cerca, tú eliges. Si el más cercano no tiene salida, ninguno se mueve.</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Ganas cuando tu zona no tiene dulces, sin importar quién los comió. El dulce bajo un fantasma también cuenta.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>En el turno ganador no se mueve ningún fantasma. Si no tienes salida, solo mueves un fantasma. Si una posición sale tres veces, pueden dejarlo en empate.</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Hay otras reglas en Nueva partida.</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>En esta edición: {text}</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Primero, camina</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Luego, mueve el fantasma más cercano</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Sobre este juego</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Reglas caseras de esta partida:</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Para esta voz, instala Ghosthouse con el extra «speech».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Para esta voz, instala: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Este equipo no tiene voz para este idioma.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Más bajo</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Más alto</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Leer en voz alta en The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Pedir auriculares antes de un secreto</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Este equipo no tiene una fuente para este idioma: {language}. Instala una, como Noto, y vuelve a abrir la app.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>fantasma más cercano</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>dulce</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>gana la partida</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>pierde la partida</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>marcada</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>se puede elegir</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>despierta al fantasma de {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>flechas hacia {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Aprende a jugar</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Ir a la partida</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: hecho</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>El fantasma más cercano</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>¡Bu! ¿Quién es?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Se puede. Pero esta vez sigue la flecha verde.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Se puede. Pero esta vez ve por el dulce del círculo.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Los dos pueden ir ahí. Elige uno.</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Tu zona está vacía: ¡ganaste!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Sigue las flechas</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Las flechas muestran adónde puedes ir. Elige una casilla iluminada.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>¡Ñam! Si caes en un dulce, te lo comes.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>¡Sal por el borde con la flecha dorada, hasta el dulce del círculo!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Sales por arriba y entras por abajo. También vale por los lados.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Caben dos</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>El gato nunca te bloquea. ¡Camina a su casilla!</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Un turno tiene dos partes. Primero, camina.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Eso es un turno: caminas, y luego se mueve el fantasma más cercano.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>¡El fantasma más cercano despierta! Llévalo a una casilla iluminada.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Los fantasmas flotan</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Camina hacia arriba y ponte junto al fantasma.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Los fantasmas no siguen las flechas, pero nunca salen por el borde.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Su casilla no tiene flecha hacia abajo. ¡Bájalo de todos modos!</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Dos fantasmas pueden estar igual de cerca. ¡Camina hacia abajo!</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Los dos están a dos pasos. Lleva uno a una casilla iluminada.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Bloquea al gato</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>¡Al gato solo le falta un dulce! Ponte junto a este fantasma.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Ahora ponlo sobre el dulce del gato.</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Quien juega segundo pone un tercer fantasma. ¡Ponlo en el camino del gato!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>¡Ya sabes jugar! Nunca te comas el último dulce de tu rival, o ganará.</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>El fantasma más cercano</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Aquí estás tú. ¡Cómete el último dulce de tu zona!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Igual de cerca</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Si están igual de cerca, tú eliges cuál se mueve.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>¡Paso cerrado! Nadie puede atravesar un fantasma.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>El tercer fantasma</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Vacía tu zona</translation>
    </message>
    <message>
        <source>Two players can share a square.</source>
        <translation>Dos jugadores pueden compartir casilla.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Por el borde</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Tu partida no está guardada</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>La copia no se guardó</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Tu partida ya está guardada</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>No se perderá nada.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Guarda una copia en una memoria USB, o perderás lo último que jugaste.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse te la ofrecerá la próxima vez.</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Para recuperarla, elige Restaurar en el menú Archivo.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>¿Seguir desde tu copia?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>La última vez, tu partida solo se pudo guardar aquí:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Olvidarla</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>La copia no se recuperó</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igual</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Elige una carpeta para la copia</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>La copia está guardada</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Te comiste el último dulce de tu rival, y por eso ganó.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Tu rival se come su último dulce y gana.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Tu rival se lleva este dulce.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Tu rival logra pasar por aquí.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>El dulce de tu rival no tiene un fantasma encima.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Un fantasma se sienta en tu dulce.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Los fantasmas te dejan sin salida.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Dejaste atrás este dulce.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Podías comerte tu último dulce y ganar.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Podías comerte este dulce.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Podías pasar por aquí.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Podías dejarte una salida.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Podías alejar a los fantasmas de este dulce.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Un fantasma podía sentarse en este dulce.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Un fantasma podía bloquear el camino.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Podías dejar este dulce donde estaba.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Te comiste un dulce de tu rival. ¡Eso le ayuda!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Ahora hay un fantasma en tu camino.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>¡No se encontraron errores!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Aquí se decidió la partida</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Parece que se decidió aquí</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Había una jugada mejor</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Quizá había una jugada mejor</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Encontraste la jugada con estrella.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>La máquina cometió un error.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Eso fue lo que se jugó</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Parece que esa no</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Esto es difícil de ver.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>No se puede abrir «{name}».</translation>
    </message>
    <message>
        <source>That file will not open</source>
        <translation>Ese archivo no se abre</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
</context>
</TS>
