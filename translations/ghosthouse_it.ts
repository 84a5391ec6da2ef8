<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? è pubblicato tramite The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Questa edizione non è ufficiale e ha disegni, casa e suoni propri.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney ha ideato The Closest Ghost e Looney Labs lo ha pubblicato.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>I giochi</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Questa edizione</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Le traduzioni sono opera di un modello linguistico.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>La voce</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>La narrazione inglese è sintetica: è la voce «Heart» di Kokoro, di hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software libero</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse usa Python, Qt, PySide6 e altro software libero. Qt e PySide6 sono sotto licenza GNU LGPL, versione 3: sono file separati, che puoi sostituire.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenze</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versione {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crediti</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Testo della licenza</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Licenza precedente</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Licenza successiva</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Non è un backup di Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Il backup è danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Non c’era un backup con cui ripararlo.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Persone, partite e stelle sono state recuperate da «{name}».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Fai un backup</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Contiene tutto: persone, partite, stelle e case.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Backup salvato</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Non è cambiato nulla</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Le sue persone, partite e case sono state aggiunte. Non è stato tolto nulla.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Backup ripristinato</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>resta %n</numerusform>
            <numerusform>restano %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>L’ultima!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabellone</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Ancora</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Prossimo livello</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Vuoi lasciare la caccia?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Non conterà.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Nuova caccia</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Come fare il fantasma</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Notte tranquilla</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Notte agitata</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>L’ora delle streghe</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Trova un fantasma buono: chiedi a uno se un altro è lo spirito.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Il NO di un fantasma buono è vero. Controlla ogni SÌ!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Due personaggi dicono le stesse bugie.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Solo lo spirito mente.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Può trasformare un NO in un SÌ.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Mente per due personaggi.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n domanda</numerusform>
            <numerusform>%n domande</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Lo spirito segue sempre la stessa storia falsa.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Può aggiungere un colpo %n volta.</numerusform>
            <numerusform>Può aggiungere un colpo %n volte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Può grattare per finta %n volta.</numerusform>
            <numerusform>Può grattare per finta %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Una volta su {count} un fantasma buono sbaglia a bussare, e gratta.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Mai giocato</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Vinte: {wins} su {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Record: %n domanda</numerusform>
            <numerusform>Record: %n domande</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Prossima caccia: «{house}»</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>La candela si è spenta</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Resta %n domanda</numerusform>
            <numerusform>Restano %n domande</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Le domande sono finite.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>La stanza</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>L’anno</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess}: no</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Lo spirito cattivo</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Solo per i fantasmi</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>I cinque anni, in ordine</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Se i cacciatori sono più di uno, chiedono a turno e danno una sola risposta.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Il cacciatore indovina spirito, stanza e anno, con un solo tentativo. Se prima scade il tempo, vince lo spirito.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Il segreto</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Il cacciatore</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Prendete cinque monete di anni diversi. Il cacciatore annota gli anni e si gira.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>I fantasmi scelgono un anno in silenzio e mettono una moneta su ogni personaggio, con l’anno in giù.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Ogni fantasma pesca una moneta, la mostra e fa quel personaggio. Chi pesca l’anno scelto è lo spirito cattivo. Se non esce, l’ultimo a pescare scambia la sua moneta con quella.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Lo spirito indica la stanza della cassaforte. Il cacciatore ha 20 minuti.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Senza computer</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>carta scartata</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>con la stella</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>carta scelta</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>nella domanda</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personaggi</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Stanze</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anni</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Tempo rimasto: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>In pausa: il computer dormiva</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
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
        <translation>Un minuto in meno</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Un minuto in più</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Ferma la sveglia</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Il timer è fermo</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Il timer è in funzione</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Copri</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Rimettila giù</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Quale anno apre la cassaforte?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Indicatelo in silenzio. Chi lo pesca è lo spirito.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Il {year} apre la cassaforte.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Pesca la moneta di un personaggio.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} prende la moneta di {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Girala</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Chi è chi?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>L’anno non è uscito: lo spirito è {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} è lo spirito cattivo!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Scegli la stanza della cassaforte.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Cassaforte: {room}. Anno: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Ci siamo</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Tieni questa stanza, o indicane un’altra.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Fate una foto, per controllare durante la caccia.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Nascondi i segreti</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Rispondi sempre per: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Lo spirito cattivo è {character}. L’anno è il {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Confermo!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Torna alla caccia</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Dillo ad alta voce.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Hai un solo tentativo.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Chi è lo spirito? Scegli un personaggio.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Dov’è la cassaforte? Scegli una stanza.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Quale anno la apre? Scegli una moneta.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Nome del personaggio</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Che cosa porta?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>senza immagine</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>L’immagine si vede solo se corrisponde alle spunte.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Crea la casa</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Nome della casa</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Piani</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Altri consigli</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Scrivi altro</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Ce ne stanno solo {most}. Prima togli una spunta.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Piano {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nome del piano</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Nuovo piano</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Togli piano e stanze</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Nuova stanza</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Togli la stanza</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sposta a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sposta a destra</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nome della stanza</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facoltativo</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Ala</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Lato</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Che cosa c’è?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Ala e lato</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Cose</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Arreda per me</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Ogni stanza si trova con %n domanda.</numerusform>
            <numerusform>Ogni stanza si trova con %n domande.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Metti ogni cosa in metà delle stanze.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Stelle: {count} su {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Elenca le stanze</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Camera
Bagno

Cucina
Ingresso</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Una per riga, dal piano più alto. Una riga vuota inizia un nuovo piano.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Arreda le stanze</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Moneta {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Anni nuovi a ogni partita</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Che anni ci sono sulle tue monete?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Lascia vuoto per avere anni nuovi a ogni partita.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>sole</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cuore</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>foglia</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>gatto</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cane</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>coniglio</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>pesce rosso</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>uccellino</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>orsetto</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>bambola</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>palla</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>mattoncini</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>paperella</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>trenino</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosauro</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>palloncino</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tamburo</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>chitarra</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computer</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefono</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>frigo</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>forno</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>lavatrice</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>aspirapolvere</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bici</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>orologio</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>specchio</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>camino</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lampada</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>pianta</translation>
    </message>
    <message>
        <source>books</source>
        <translation>libri</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>quadro</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>mappamondo</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ombrello</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>zaino</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>pianoforte</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>letto</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>divano</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>sedia</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tavolo</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>torta</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>mela</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>zucca</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teiera</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Qualcuno deve cacciare.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Qualcuno deve fare il fantasma.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Al massimo cinque fantasmi. Gli altri cacciano insieme.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Ci siete tutti?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Ancora senza nome: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Solo %n</numerusform>
            <numerusform>Siamo in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nome del giocatore {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Riposa</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cacciatore</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Ruolo: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Togli {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Un punto in meno: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Un punto in più: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Aggiungi qualcuno</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>In quanti?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n partita</numerusform>
            <numerusform>%n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Distribuisci tu</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Peschiamo noi le monete</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Casa: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Con più fantasmi è più bello.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>I più piccoli non faranno lo spirito.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Tutti possono fare lo spirito, anche i più piccoli.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Decidete a chi va ogni immagine.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>La prossima partita si gioca in «{house}».</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Apri una casa</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Salva la scheda</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>File PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Non c’è una stampante. Vuoi salvare un PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>La stampante non l’ha accettata. Vuoi salvare un PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>La scheda non è stata stampata</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva in PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Il file non è stato salvato</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Salvato come «{file}» in {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Apri una casa…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Esporta la casa…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Stampa la scheda…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Questa partita: «{now}». La prossima: «{later}».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Quale scheda?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Prossima partita</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Salvato come «{file}».</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>«{feature}» è in ogni stanza, quindi non è un indizio.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Tutti i personaggi hanno «{trait}», quindi non è un indizio.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>«{one}» e «{other}» portano le stesse cose. Cambia solo il nome.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Con così poche stanze la caccia dura poco. Provane circa otto.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>«{one}» e «{other}» sono quasi uguali.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Una casa ha al massimo {most} stanze.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Dai un nome alla casa.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Dai un nome a questo personaggio.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Ogni riga vuota inizia un nuovo piano.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>A una casa servono almeno due stanze.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Dai un nome a questa stanza.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Dai un nome a questo piano.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Ogni moneta vuole un anno di quattro cifre, come 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Due monete sono del {year}. Cambiane una.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>«{text}» supera i {most} caratteri.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Il nome «{name}» è usato due volte.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Una casa ha al massimo {most} piani.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«{key}» compare due volte.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>«{key}» manca o è vuoto.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>«{key}» ha più di {most} elementi.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Inizia ogni voce con [[{key}]], tra doppie parentesi quadre.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>«{key}» deve essere un testo tra virgolette.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Scrivi version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Scrivi cinque anni diversi, di quattro cifre.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>A una casa servono da {fewest} a {most} voci [[room]], non {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>A una casa servono cinque voci [[character]], non {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Nessuna immagine si chiama «{art}». Togli questa riga o scegli tra: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Il file di una casa ha al massimo {most} caratteri.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Una riga ha al massimo {most} caratteri.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«{text}» compare due volte. Manca sopra una riga [[room]] o [[character]]?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>A un elenco, in «{text}» o prima, manca una virgola o la parentesi finale.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>«{text}» non si legge. Scrivi name = &quot;Soffitta&quot;, con entrambe le virgolette.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Villa Tenebrosa</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Casetta delle Zucche</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Scuola Chiardiluna</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n fantasma alle spalle</numerusform>
            <numerusform>%n fantasmi alle spalle</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Il prossimo</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Sbircia…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Una moneta in meno</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Una moneta in più</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Una grattata in meno</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Una grattata in più</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Monete lanciate: {count} su {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Grattate sentite: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>La caccia</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Tre battimani? Un fantasma deve sbirciare.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Scegli una carta per scartarla.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>Tocca a {player}</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Lo so!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Chiedi a un personaggio</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>In una domanda: scrivi l’inizio di una parola</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Dopo Invio: annota un colpo o due</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>In una domanda al computer: scegli un anno</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Annota una moneta o una grattata</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Credi alla risposta o mettila in dubbio</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>Un minuto in più o in meno</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Leggi il tempo (lettore di schermo)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Vai a una carta</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Scartala</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Metti la stella</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Tocca a te cacciare. Tre anni sono già scartati.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Chiedi a Gwen: la cassaforte è di sopra?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Ma sarà vero?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Fai la stessa domanda a Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Allora uno dei due mente!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Chiedi ad Art: Cora è lo spirito cattivo?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Se Cora fosse lo spirito, Art sarebbe buono e direbbe di sì. Fidati di Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Chiedi a Elmer: sei tu lo spirito cattivo?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Allora lo spirito è Elmer.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Credi alla moneta.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Solo uno è cattivo. Quindi Gwen è buona e dice la verità.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Credi alla sua risposta.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Ora trova la stanza.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Chiedi a Cora del gatto, poi di un’ala. Credi a ogni risposta.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Hai trovato la stanza!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Fai a Cora una domanda sull’anno, e credile.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>È ora di dire tutte e tre le cose. Hai un solo tentativo.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Premi «Lo so!»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Tieni questa domanda per dopo.</translation>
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
        <translation>Scegli una carta o scrivi</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>La tua domanda</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Chiedi</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Scegli una carta o una parola.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Chiedi a {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>È in contrasto con: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Ci credi.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Taccuino</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Cambia questa risposta</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>A chi chiedi?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>A chi hai chiesto?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Alla fine vedrai ogni bugia.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Cambia la risposta {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Il taccuino è pieno. Prima togli una risposta.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Ne dubito</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Scarta le carte escluse</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Poi una moneta</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Poi una grattata</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Togli questa risposta</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Credo alla moneta</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Ci credo</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Grattata</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, poi una moneta: è una bugia.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, poi una grattata: non conta.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>La risposta era {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  La moneta dopo la risposta {one} mostra che anche la {other} è falsa.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Le risposte {one} e {other} si contraddicono.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Credi già alla risposta {number}. Non possono essere vere entrambe: prima metti in dubbio quella.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Non resterebbe nessuna carta. Controlla quelle scartate.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Una sbirciata per i fantasmi</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Fai sbirciare i fantasmi</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Sparisce tra %n secondo.</numerusform>
            <numerusform>Sparisce tra %n secondi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Di sopra</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Di sotto</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Ala ovest</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Ala est</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Davanti</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Dietro</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Ultimo piano</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Piano di mezzo</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Piano terra</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, c’è un gatto nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, c’è un cane nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, c’è un coniglio nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, c’è un pesce rosso nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, c’è un uccellino nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, c’è un orsetto nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, c’è una bambola nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, c’è una palla nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, ci sono dei mattoncini nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, c’è una paperella nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, c’è un robot nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, c’è un trenino nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, c’è un dinosauro nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, c’è un palloncino nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, c’è un tamburo nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, c’è una chitarra nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, c’è una TV nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, c’è un computer nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, c’è un telefono nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, c’è un frigo nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, c’è un forno nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, c’è una lavatrice nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, c’è un aspirapolvere nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, c’è una bici nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, c’è un orologio nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, c’è uno specchio nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, c’è un camino nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, c’è una lampada nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, c’è una pianta nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, ci sono dei libri nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, c’è un quadro nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, c’è un mappamondo nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, c’è un ombrello nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, c’è uno zaino nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, c’è un pianoforte nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, c’è un letto nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, c’è un divano nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, c’è una sedia nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, c’è un tavolo nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, c’è una torta nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, c’è una mela nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, c’è una banana nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, c’è una zucca nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, c’è una teiera nella stanza della cassaforte?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, la cassaforte è in camera?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, la cassaforte è nella stanza del bebè?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, la cassaforte è in biblioteca?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, la cassaforte è nello studio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, la cassaforte è in salotto?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, la cassaforte è in cucina?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, la cassaforte è nella bottega?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, la cassaforte è nella sala da ballo?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, la cassaforte è nella sala giochi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, la cassaforte è in bagno?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, la cassaforte è in giardino?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, la cassaforte è in laboratorio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, la cassaforte è nell’aula di musica?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, la cassaforte è in classe?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, la cassaforte è in presidenza?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, la cassaforte è nel gabinetto?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, la cassaforte è in corridoio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, la cassaforte è in palestra?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, la cassaforte è in mensa?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, la cassaforte è in cortile?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, la cassaforte è di sopra?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, la cassaforte è di sotto?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, la cassaforte è all’ultimo piano?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, la cassaforte è al piano di mezzo?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, la cassaforte è al piano terra?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, la cassaforte è nell’ala ovest?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, la cassaforte è nell’ala est?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, la cassaforte è sul davanti della casa?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, la cassaforte è sul retro della casa?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, lo spirito cattivo porta il cappello?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, lo spirito cattivo porta il farfallino?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, lo spirito cattivo porta un fiore?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, lo spirito cattivo porta gli occhiali?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, la cassaforte è nella parte della casa chiamata «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, la cassaforte è al piano chiamato «{word}»?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, la cassaforte è in una stanza con «{word}»?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, «{word}» descrive lo spirito cattivo?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>A {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Una domanda a {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, sei tu lo spirito cattivo?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, {other} è lo spirito cattivo?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, lo spirito cattivo è uno di voi due, tu o {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, lo spirito cattivo è tra questi: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, la cassaforte è in una di queste stanze: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, la cassaforte è in questa stanza: {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, l’anno è il {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, l’anno è il {year} o prima?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, l’anno è il {year} o dopo?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, l’anno è uno di questi: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Camera</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Stanza del bebè</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Salotto</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cucina</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Bottega</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Sala da ballo</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Soffitta</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Cantina</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Bagno</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Sala da pranzo</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Ingresso</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Giardino</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Ufficio</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Camera dei genitori</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Cameretta</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Sala giochi</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Soggiorno</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Lavanderia</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Gabinetto</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Ripostiglio</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balcone</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Aula di musica</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Palestra</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Mensa</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Corridoio</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Cortile</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Presidenza</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Lasciare questa partita?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Nessuno fa punti.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Rimescola</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Finire la serata?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Incorona chi vince</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Nuova serata?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Continuare la serata salvata in «Solo timer»?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Si perdono tutti i punti e la partita in corso. I nomi restano.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Sostituisce questa serata e i suoi punti.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Spiega il gioco</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Sappiamo già giocare</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Nessuno sbircia</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Avvia il timer</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Fantasmi, battete le mani tre volte.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Rivedi i ruoli</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Mostra la verità</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Finisci la serata</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>I premi</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nuova serata</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Fantasmi, state fermi. Allo zero, battete le mani tre volte.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Chiamano il tuo personaggio? Bussa per dire la verità.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Senti una bugia? Lancia la moneta, una volta sola.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Hai bussato male? Gratta.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Puoi mentire e bussare per chiunque.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Gratta per correggere errori. O per finta, fino a 3 volte.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Tieniti la moneta.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Bussa sempre per i personaggi senza giocatore.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>I fantasmi buoni</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Mostra lo schermo dei cacciatori</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Scambia gli schermi</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Lo schermo dei cacciatori</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Girate il portatile: i cacciatori non devono vederlo.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Gli schermi sono cambiati, quindi i segreti sono stati coperti.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>La TV poteva mostrare i segreti, quindi sono stati coperti.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Parte di questa finestra è sulla TV. Spostala sul portatile.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>I cacciatori vedrebbero il segreto</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Se si vede su entrambi, imposta gli schermi su «Estendi».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Se si vede solo sulla TV, usa «Scambia gli schermi».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse trova un solo schermo.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Questo messaggio si vede sulla TV?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>No, solo sul portatile</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Sì, sulla TV</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Usa la TV</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Prima le cuffie</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Un lettore di schermo leggerebbe i segreti ad alta voce.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>I cacciatori non sentono</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Nessun lettore di schermo</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Fantasmi, un’ultima cosa</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Il puntatore mostra la vostra scelta. Spostatelo prima che i cacciatori guardino.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Cliccate qui</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Fai clic sul pulsante, o premi una freccia e poi Invio.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Casa nostra</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Buttarla via?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>«{house}» è ancora da finire.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Buttala via</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>La nostra villa</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>«{house}» non cambia. Ora giochi nella sua copia, «{copy}».</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Togliere questa casa?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>«{house}» sparirà per sempre, se non l’hai esportata.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>La casa non è stata tolta</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nuova casa…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Le tue stanze</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Scegli gli anni</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Gioca qui</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Qui la prossima partita</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Da una copia di «{house}»</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Da un elenco di stanze</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Togli…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>in gioco</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>prossima partita</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n stanza</numerusform>
            <numerusform>%n stanze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Ascolta: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Un colpo</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Due colpi</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>SÌ</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Bugia!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Occhi chiusi!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Tre battimani</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Case e schede</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Caccia solitaria</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>La vostra partita vi aspetta.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Si impara giocando.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Solo timer</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Il computer fa i fantasmi.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Solo il timer, nient’altro.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Scheda e monete vostre. Vi guidiamo noi.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modi di giocare</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Tutti insieme</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Con la scheda vera</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Scrivi i minuti, per esempio 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«{text}» non è una durata. Prova 20, 1:30, 20m o 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Scegli tra 1 secondo e {most} minuti.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Durata della caccia</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Far ripartire il timer da capo?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Il tempo rimasto andrà perso.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Tutti i punti tornano a zero.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Imposta il tempo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Chi ha vinto?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Chiudi il taccuino</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Cacciatori {hunters} – {spirit} Spirito</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>Lo spirito cattivo era {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Imposta e ricomincia</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Prova 20, 1:30, 20m o 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>I cacciatori</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Chi era lo spirito cattivo?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>cappello</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>farfallino</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>fiore</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>occhiali</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>fantasma buono</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>spirito cattivo</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Nessuno faceva {name}, così ha bussato lo spirito.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} era un fantasma buono.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} era lo spirito!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} faceva {name}, un fantasma buono.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} faceva {name}, lo spirito cattivo!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>VERO</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSO</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>ANNULLATA</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Solo i fantasmi sanno se era vero.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Lo spirito ha detto la verità.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Era vero.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>C’è stata una grattata: non contava.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Un fantasma buono ha bussato male e ha grattato.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Lo spirito ha grattato per finta.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Lo spirito ha aggiunto un colpo: il NO è diventato SÌ.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Lo spirito ha mentito.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Una moneta ha svelato la bugia.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Era falso. Chi ha bussato?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Nessuna risposta falsa trovata.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>La storia falsa dello spirito: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Ha aggiunto un colpo %n volta.</numerusform>
            <numerusform>Ha aggiunto un colpo %n volte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n bugia è sfuggita alle monete.</numerusform>
            <numerusform>%n bugie sono sfuggite alle monete.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Nessuna bugia è sfuggita alle monete.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n risposta falsa</numerusform>
            <numerusform>%n risposte false</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Ti è sfuggito questo indizio: «{question}» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Hai risposto troppo presto. Fai più domande!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Ecco la risposta che ti ha ingannato: «{question}» {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Cadono le maschere</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Giù la maschera!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>La verità</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Chi era chi?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>La cassaforte si apre!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BU!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Prossima caccia: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Punti dopo %n partita</numerusform>
            <numerusform>Punti dopo %n partite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Lo spirito cattivo è {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>L’anno è il {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} vince la corona!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} si dividono la corona!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Cacciatori, potete guardare di nuovo.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Silenzio! Qualcosa si avvicina da dietro.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Un fantasma ha dimenticato qualcosa?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Cacciatori, chiudete gli occhi!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Cacciatori, non giratevi!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Partita {round} di {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, vai a caccia tu. Prendi posto sulla sedia!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, tocca a te cacciare. La sedia ti aspetta!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, andate a caccia voi. Prendete posto sulle sedie!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, tocca a voi cacciare. Le sedie vi aspettano!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Scrivete gli anni delle cinque monete, dove tutti li vedono.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Fantasma, prendi una moneta.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Fantasmi, prendete le vostre monete.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} tiene il telecomando.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Restate tutti seduti. Non una parola!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>La casa si sveglia. Non una parola!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>È quasi mezzanotte. Non una parola!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Cacciatore, non girarti!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Cacciatore, chiudi gli occhi!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Cacciatore, puoi riaprire gli occhi.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>I fantasmi sono pronti.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Che la caccia abbia inizio!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>La candela è accesa!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>I fantasmi ascoltano!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Cacciatore, di’ chi è lo spirito, qual è la stanza e qual è l’anno.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Cacciatori, mettetevi d’accordo. Poi dite chi è lo spirito, qual è la stanza e qual è l’anno.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>C’è un solo tentativo.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Spirito cattivo, alzati e vai piano piano dietro al cacciatore.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Spirito cattivo, alzati e vai piano piano dietro ai cacciatori.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Poi grida «BU!»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Silenzio!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>La fiamma trema.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Il pavimento scricchiola.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Tutte e tre le cose sono giuste? Fai cadere la tua moneta. Se no, grida «BU!»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Occhi chiusi finché non si battono le mani tre volte.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>La casa svela il suo segreto.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Giù le maschere!</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>La caccia più veloce!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Le bugie migliori!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>I colpi più utili!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Per aver aperto la cassaforte!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Per una caccia coraggiosa!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Per averci fatto venire i brividi!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>La serata è finita. È l’ora dei premi!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Complimenti, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>La cassaforte è qui: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Metà del tempo è passata!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Mancano meno di cinque minuti!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Manca meno di un minuto!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Il tempo sta per scadere!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Chi era chi?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Vincono il cacciatore e i fantasmi buoni.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>E ora, la verità.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Vincono i cacciatori e i fantasmi buoni.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Hai indovinato tutte e tre le cose. Hai vinto!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Lo spirito cattivo vince da solo.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Cinque personaggi infestano questa casa. Uno è lo spirito cattivo.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Chi è lo spirito? Dov’è la cassaforte? Quale anno la apre? Il cacciatore deve scoprirlo.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>I fantasmi si siedono dietro al cacciatore e non parlano mai.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Ogni fantasma fa un personaggio e ha bisogno di una moneta.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Scegli un personaggio. Fai una domanda da sì o no.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«{character}, la cassaforte è di sopra?»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«{character}, sei tu lo spirito cattivo?»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Un colpo vuol dire no.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Due colpi vogliono dire sì.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>I fantasmi buoni dicono la verità. Vincono insieme al cacciatore.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Lo spirito cattivo mente e vince da solo.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Un fantasma che dimentica il segreto batte le mani tre volte, per dare una sbirciata.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Se qualcuno lancia una moneta, era una bugia!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Se senti grattare, ripeti la domanda.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Tutte e tre le cose sono giuste? Lo spirito fa cadere la sua moneta.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Se no, lo spirito grida «BU!»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Chi è lo spirito? Dov’è la cassaforte? Quale anno la apre? I cacciatori devono scoprirlo.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Il cacciatore fa domande da sì o no, chiamando ogni volta un personaggio per nome.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>A turno, i cacciatori fanno domande da sì o no, chiamando ogni volta un personaggio per nome.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Il fantasma fa in segreto un personaggio: lo spirito cattivo.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>L’altro giocatore è un fantasma: si siede dietro, conosce il segreto e non parla mai.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Ogni fantasma fa in segreto un personaggio. Uno è lo spirito. Gli altri sono buoni.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Tutti gli altri sono fantasmi. Si siedono dietro, conoscono il segreto e non parlano mai.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Benvenuti nella casa stregata! Una stanza nasconde una cassaforte. Ci sono cinque anni, ma solo uno la apre.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Il cacciatore ha un solo tentativo per indovinare le tre cose, prima che scada il tempo.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>I cacciatori devono decidere una sola risposta per le tre cose, prima che scada il tempo.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>I fantasmi buoni bussano solo se si chiama il loro personaggio, e dicono sempre la verità.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Lo spirito cattivo può mentire. Può perfino bussare quando si chiama un altro personaggio!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Alcuni personaggi non hanno un giocatore. Lo spirito bussa per loro, e può mentire.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Una moneta lanciata vuol dire: era una bugia! Ogni fantasma buono può lanciarne una, una volta per partita.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Una grattata vuol dire: era un errore, ripeti la domanda.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Lo spirito può grattare per finta, tre volte per partita.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Lo spirito può grattare per correggere l’errore di un fantasma buono. Può anche grattare tre volte per finta.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Se le tre cose sono giuste, lo spirito fa cadere la moneta, e tutti gli altri vincono insieme!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Se qualcosa è sbagliato o scade il tempo, lo spirito grida «BU!» e vince da solo.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Vi servono la scheda stampata del gioco, cinque monete di anni diversi, carta e penna.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Fantasmi, scegliete un anno e pescate le monete. Lo spirito mostra dov’è la cassaforte.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Fantasmi, indicate una moneta. Il suo anno apre la cassaforte.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Mescolate le monete. Mettetene una su ogni personaggio, con l’anno in giù.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Ogni fantasma prende una moneta e fa il personaggio su cui si trovava. Chi ha l’anno della cassaforte è lo spirito cattivo.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Se nessuno la pesca, l’ultimo fantasma lascia la sua moneta e prende quella, con il suo personaggio.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Spirito, indica la stanza della cassaforte. Poi liberate il tavolo e tenete le vostre monete.</translation>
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
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Giocatore {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} e {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Lo spirito cattivo è {character}, la stanza è «{room}» e l’anno è il {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, lo spirito cattivo sei tu! La stanza è «{room}» e l’anno è il {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Questa edizione aggiunge il taccuino, le maschere che cadono e i fantasmi del computer.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Provalo</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Stelle: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Costumi</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Stelle: {stars} su {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Illumina questa stanza: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Risolvi {count} enigmi in «Altri enigmi».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Risolvi la porta del giorno in {count} giorni diversi.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Una vittoria con vantaggio vale mezza stella.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Portico</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cucina</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala degli specchi</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Sala da pranzo</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Sala giochi</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Soffitta</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Porta del giorno</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Altri enigmi</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Dalle tue partite</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Molto difficile</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Estremo</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Impossibile leggere gli enigmi. Reinstalla Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Hai illuminato tutta la casa!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Facciamo una partita?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Le luci sono accese! Vinci un trofeo e un costume.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Vinci un nuovo costume!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Vuoi un vantaggio?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Ciao! Sono solo un fantasmino. Giochiamo!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Ooh, caramelle! Facciamo a gara.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Bu! Ti ho fatto paura?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Mi brontola la pancia. È l’ora delle caramelle!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Buonasera. Ti stavo aspettando.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Tieni d’occhio i fantasmi. Io lo faccio sempre.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Eccoti nella mia torre! Pochi salgono così in alto.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Non farmi vincere, e la torre sarà tua.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Ehi, quella caramella la volevo io!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Aiuto! Un fantasma sulla mia strada!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Oh, che mossa furba.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Che divertimento! Giochiamo ancora?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Bella partita! Io mi alleno da cent’anni.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Non arrenderti. Mi piace giocare con te!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Hai vinto tu! Complimenti.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Oh no, sei troppo veloce per me!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Che partita! Vittoria meritata.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Non riesco a batterti. La torre è tua!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Segui la freccia verde.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Ora scegli tu! La lampadina ti dà un aiutino.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Entra e impara a giocare!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Trova la strada più corta per le tue caramelle.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Vai oltre il bordo: è una scorciatoia.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Metti un fantasma sulla strada dell’avversario.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Una caramella sotto un fantasma non si può mangiare.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Pensa a quale caramella mangiare per prima.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Il tuo passo decide quale fantasma si muove.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>La Dama Bianca è fortissima. Basta un pareggio!</translation>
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
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rifai</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Salva una copia</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Togli</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pausa o continua</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Recupera {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Mostra la risposta</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Impara in due minuti</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Cambia giocatori</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salva una copia…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Casa stregata</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Nessun costume</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Strega</translation>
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
        <translation>Mummia</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Giullare</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Pipistrello</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Scheletro</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Candele</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Partita di The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Due piccoli giochi di fantasmi per la famiglia</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>fantasma;tavolo;festa;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost è un gioco da tavolo per due, o per uno contro il computer.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? è un gioco di gruppo fatto di colpi e bugie, e Ghosthouse lo conduce.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Sono due edizioni non ufficiali. Ghosthouse non si collega alla rete.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse sarà installato per te e aggiunto al menu Start.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse è ancora aperto. Chiudilo e riprova.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse sarà rimosso. Le partite salvate e le impostazioni restano.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>«{name}» esiste già.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Sostituire il file?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>La tabella delle aperture è danneggiata, così il computer gioca più piano e meno bene. Reinstalla Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Qualcosa è andato storto, ma la tua partita c’è ancora. I dettagli sono in {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Un rumore nella notte</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>L’elenco contiene al massimo {limit} persone.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Cambia nomi e immagini</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Troppe persone</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Per i più piccoli</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>I turni sono letti ad alta voce. Si offre un vantaggio. Lo spirito lo fanno gli altri.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Ospite</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Aggiungi un nome</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Aggiungi</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>«{value}» qui non va bene. Scegli tra: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Viene da un Ghosthouse più recente (formato {found}; questo legge fino al formato {known}). Aggiorna l’app.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Riga {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>È testo formattato (RTF). Salvalo come testo semplice. In TextEdit: Formato, Converti in formato Solo testo. In Word o WordPad: Salva con nome.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>«{name}» non si apre, e resta com’è. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Manca la fine.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>«{name}» era danneggiato, ed è conservato come «{kept}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>«{name}» si apre di nuovo. Ciò che è stato salvato nel frattempo è in {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Supera {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Non è un file di testo semplice.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>«{name}» è stato letto con la vecchia codifica {encoding}. Se le lettere sono sbagliate, salvalo in UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>La codifica è sconosciuta, o non è un testo. Salvalo in UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Il file o la cartella non esiste.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Il file o la sua cartella sono protetti.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Il disco è pieno. Libera un po’ di spazio.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Il sistema dice: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Il contenuto non è quello scritto da Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse ora non riesce a salvare, ma continua a provarci. Puoi giocare lo stesso. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Un valore in «{name}» è danneggiato ({field}). Il resto è stato letto.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Aiutino</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primo turno</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Turno precedente</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno successivo</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Ultimo turno</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Rivedi la partita</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Incollato.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Impossibile salvare «{name}».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Quello che hai copiato non si apre.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Impossibile incollare</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Prova in un altro modo. I punti restano.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nuova partita…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Cambia giocatori…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Pareggio…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Arrenditi…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copia la partita</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copia la posizione</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Copia un’immagine</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Incolla una partita o una posizione</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>È la tua prima volta?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copiato. Incolla dove vuoi.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Passa</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>D’accordo</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} ha vinto %n partita. Per giocare più alla pari:</numerusform>
            <numerusform>{name} ha vinto %n partite di fila. Per giocare più alla pari:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Cambiare il vantaggio?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Proviamo</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Gioca come prima</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} si arrende e {rival} vince.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Ti arrendi?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Mi arrendo</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Se {left} e {right} sono d’accordo, non vince nessuno.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Facciamo pareggio?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Mangi l’ultima caramella?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Mangiala lo stesso</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Rivincita</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Un fantasma può bloccare l’avversario?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Ora blocca con questo fantasma.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Puoi mettere un fantasma su una caramella dell’avversario?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Ora metti questo fantasma sulla sua caramella.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Puoi togliere un fantasma da una tua caramella?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Ora togli questo fantasma dalla tua caramella.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Qual è la via più corta per le tue caramelle?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Puoi lasciare i fantasmi sulle caramelle dell’avversario?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Annulla il tuo passo.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Puoi solo passare.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Cerca la tua ultima caramella.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Dopo il tuo passo, quale fantasma sarà il più vicino?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Dove puoi mandare un fantasma perché non ti blocchi?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Prova questa casella.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Ora sposta questo fantasma.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Sai trovare una mossa vincente?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Sai trovare una mossa migliore?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Bel passo! Prova un’altra mossa col fantasma.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Lì no. Prova un’altra casella.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>È una prima idea. Sto controllando…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Manda il fantasma da {start} a {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Metti il fantasma in {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Vai in {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Impara Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Corri a prendere le caramelle.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Smaschera lo spirito cattivo.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Scegli una casella per nome</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Muoviti sul tabellone</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Scegli la casella segnata</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Annulla il passo</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Sfida {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Partite recenti…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Impara The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Informazioni su Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Testo più grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Testo più piccolo</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Testo normale</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Fai un backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Ripristina…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Attiva o togli l’audio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Riduci a icona</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Partite e case</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Apri una partita o una casa</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} mette un fantasma in {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} è in trappola in {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} va da {start} a {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Nessun fantasma si muove.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Il fantasma va da {start} a {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Riascolta</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Chi comincia</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Testa o croce</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Gira il campo di sinistra</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Gira il campo di destra</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Gira a caso</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>La partita in corso resta in Partite recenti.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Partita normale</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Durata del torneo</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Tieni i punti, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Vantaggio per {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Vantaggio e regole</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Campi girati</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Computer: {name} (facile)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Computer: {name} (medio)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Computer: {name} (difficile)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Computer: {name} (estremo)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Nome: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Chi gioca: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>La partita e i punti restano.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Torneo senza fine</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>A {wins} vittorie</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Conta i passi sulle frecce</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Fantasmi in diagonale</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Mai in due su una casella</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Nessun vantaggio</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} ha %n caramella in meno da mangiare</numerusform>
            <numerusform>{name} ha %n caramelle in meno da mangiare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«{text}» non è una mossa. Le mosse si scrivono come @c2, b2b3 o b2b3/a3a2, sulle caselle da a1 a f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«{text}» non è una posizione. Le posizioni si scrivono come {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Servono tre fantasmi, o due prima di mettere il terzo.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Un fantasma non può stare su una casella con altri.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Un giocatore non può stare su una caramella non mangiata.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Solo un campo può essere vuoto.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>«{word}» non è una regola. Le regole sono: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>«boards» ha due valori diversi.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Strega</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Fiammella</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Brivido</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Spettro</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Dama Bianca</translation>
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
        <translation>Volpe</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirata</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Gufo</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drago</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Regina</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavaliere</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Supereroe</translation>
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
        <translation>Unicorno</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Esploratore</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coniglio</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Zucca</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Hai puntato alle tue caramelle.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Hai trovato l’unica mossa vincente!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Hai trovato l’unica mossa sicura!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Hai bloccato la strada con astuzia!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Hai trovato una mossa vincente!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Hai trovato una buona mossa!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Ben fatto, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Probabilmente non c’è mossa migliore.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Così la vittoria resta tua.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Così eviti la sconfitta.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Sì, ne hai trovata una!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Vinci contro {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Caccia solitaria, livello {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Vinci una serata</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Non ancora vinto</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Vinto!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Vittorie: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Chi ha vinto tutto questo?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Assegna</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Famiglia</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Stelle: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Assegna a qualcuno</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Dai la caccia allo spirito</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Ricominciare?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: tutte le stelle e le vittorie saranno cancellate. Le partite salvate restano.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Il computer si è fermato. La partita è al sicuro.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Cerco un aiutino…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Stai rivedendo il turno {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Stai rivedendo l’inizio</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Vince {name}!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>La partita non può continuare</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} non gioca più</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>In pausa. Tocca a {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} ci pensa…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Questa posizione continua a tornare. Facciamo pareggio?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Il fantasma più vicino era in trappola, quindi nessun fantasma si è mosso.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, metti il terzo fantasma</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Scegli una casella illuminata. Poi comincia {rival}.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, vai su una casella illuminata</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, sei in trappola</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Anche il fantasma più vicino è in trappola. Devi passare.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, quale fantasma va lì?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Stessa distanza! Scegli un fantasma illuminato.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, sei in trappola: sposta solo un fantasma</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, sposta il fantasma più vicino</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>È a %n passo. Mandalo su una casella illuminata.</numerusform>
            <numerusform>È a %n passi. Mandalo su una casella illuminata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Stessa distanza: %n passo. Mandane uno su una casella illuminata.</numerusform>
            <numerusform>Stessa distanza: %n passi. Mandane uno su una casella illuminata.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Vi manca una caramella a testa!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Ti manca una sola caramella!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Attenzione: a {rival} manca una sola caramella.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Per vincere, finisci le caramelle del tuo campo.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Avete deciso di dividervi le caramelle.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} vince il torneo!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Questa partita ha deciso il torneo.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} si arrende.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Nel suo campo non ci sono più caramelle.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Se mangi l’ultima caramella dell’avversario, vince {name}.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Enigmi</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Prossimo enigma</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Apri sul tabellone</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Enigma {number}, risolto con la stella</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Enigma {number}, risolto</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Enigma {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Risolti: {solved} su {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Prova un’altra mossa</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Non proprio</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Vinci in %n turno</numerusform>
            <numerusform>Vinci in %n turni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Sì! Ancora %n turno</numerusform>
            <numerusform>Sì! Ancora %n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>È meglio della mossa che hai fatto in partita.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Senza aiutini né errori: vinci una stella!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Vinci una caramella. Per la stella: niente aiutini né errori.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Mangia tutte le caramelle nei cerchi.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Viene da una delle tue partite.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Trova una mossa che vince</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Trova una mossa che non perde</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Si può vincere più in fretta.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Così {rival} può pareggiare.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Così {rival} può vincere.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Partite recenti</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Cerca per nome o data</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Partite tolte</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Apri</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>La partita è stata tolta.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>La partita è stata recuperata.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partita</numerusform>
            <numerusform>%n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Qui troverai le tue partite passate.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Nessuna partita trovata.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Giocata in un altro modo</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} contro {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Pareggi</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Non contiene mosse.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>La partita supera le {limit} mosse.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Riga {line}, mossa {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>«{key}» non è un’intestazione. Le intestazioni sono: {known}. Un commento inizia con #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>«{key}» ha già un altro valore alla riga {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>La posizione finisce con {letter}, ma la riga {line} fa cominciare l’altro giocatore.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«{value}» non è un punteggio come 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Qui inizia un commento, ma manca «{bracket}» che lo chiude.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«{name}» non è solo un nome. Metti intestazioni e mosse su righe diverse, o tutto il nome tra virgolette doppie.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Il nome supera i {limit} caratteri.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Non contiene testo.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>È un altro testo. Prima copia una partita.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>La partita ha raggiunto il limite di {limit} mosse.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partita è già finita.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>In questa partita non si può stare in due su una casella.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Lì c’è già un fantasma.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Un fantasma non può andare su un giocatore.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Se puoi camminare, devi farlo.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Un fantasma blocca quella casella.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Troppo lontano. Fai un passo, lungo una freccia.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Nessuna freccia va da quella parte.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Non c’è un fantasma in {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Quel fantasma non è il più vicino.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Quel fantasma è in trappola.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Quel passo chiude la partita, quindi nessun fantasma si muove.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>I fantasmi si spostano di una casella, mai oltre il bordo.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>I fantasmi vanno di una casella su, giù, a sinistra o a destra, mai oltre il bordo.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Prima metti il terzo fantasma, come in @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>I tre fantasmi ci sono già tutti.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Chi deve muovere è in {here}, non in {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Deve muoversi anche il fantasma più vicino, come in {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Sei in trappola: puoi solo passare.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Lì può andare solo un altro fantasma. Prima sceglilo.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Il fantasma più vicino non può andare lì.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>È un turno passato. Torna alla partita o gioca da qui.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Tocca al computer.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>La partita è troppo lunga da condividere. Il limite è di {limit} turni.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Creo il filmato…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Immagini animate</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Condividi</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Turno {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Prossimo errore</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Errore precedente</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Provo io</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Dopo una mossa migliore</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>La mossa giocata</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Dopo la tua mossa, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Mossa migliore</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Elenco dei turni</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>L’analisi si è fermata</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Sto rivedendo la tua partita…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Impossibile controllare %n turno.</numerusform>
            <numerusform>Impossibile controllare %n turni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Vediamo…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Se nessuno sbaglia, è pareggio</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Sembra alla pari</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Se nessuno sbaglia, vince {name}</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} sembra in testa</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Hai trovato una mossa migliore</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Probabile errore</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Qui si è persa la partita</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Qui è sfuggita la vittoria</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Da qui l’avversario poteva vincere</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Barra: chi può vincere. Trattino: pari. !: errore.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Chi stava vincendo</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Cerco il perché…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Caramelle per terra</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Per vincere, finisci le caramelle del tuo campo. La strega ha quello a sinistra, il gatto quello a destra. Due fantasmi partono dai puntini. Chi gioca per secondo mette il terzo.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Il terzo fantasma può andare su qualsiasi casella libera. Prima di giocare puoi girare i campi.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Prima, cammina</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Fai un passo lungo una freccia e mangia la caramella che trovi. I fantasmi ti bloccano la strada. Se puoi camminare, devi farlo.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Segui una freccia d’oro oltre il bordo e rientra dall’altra parte.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>I due campi formano un solo tabellone.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Poi, sposta il fantasma più vicino</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Spostalo di una casella, ma non su un fantasma o un giocatore. Libera la tua strada o blocca l’avversario. La caramella sotto di lui resta lì.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Conta i passi su, giù, a sinistra e a destra. Anche i fantasmi si muovono così, senza badare alle frecce e mai oltre il bordo. A pari distanza scegli tu. Se il più vicino è in trappola, non se ne muove nessuno.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Come si vince</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Vinci quando il tuo campo non ha più caramelle, chiunque le abbia mangiate. Contano anche quelle sotto un fantasma.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Nel turno vincente nessun fantasma si muove. Chi è in trappola sposta comunque un fantasma. Se una posizione capita tre volte, potete fare pareggio.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Su questo gioco</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Per altre regole, vedi Nuova partita.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Varianti di questa partita:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>In questa edizione: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Questo computer non ha un font per questa lingua: {language}. Installane uno, come Noto, e riavvia.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Per questa voce, installa Ghosthouse con l’extra «speech».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Per questa voce, installa: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Questo computer non ha una voce per questa lingua.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Dimensione testo</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Più piano</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Più forte</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animazioni</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musica</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Effetti</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Leggi ad alta voce in The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Chiedi le cuffie prima di un segreto</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>fantasma più vicino</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>caramella</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>fa vincere la partita</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>fa perdere la partita</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>segnata</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>si può scegliere</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>sveglia il fantasma in {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>frecce verso {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Vai alla partita</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: fatto</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Il fantasma più vicino</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Bu! Chi è?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Due giocatori possono stare sulla stessa casella.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Oltre il bordo</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Si può fare. Ma stavolta segui la freccia verde.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Si può fare. Ma stavolta prendi la caramella nel cerchio.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Possono andarci tutti e due. Scegline uno.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Svuota il tuo campo</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Eccoti qui. Mangia l’ultima caramella del tuo campo!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Il tuo campo è vuoto: hai vinto!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Segui le frecce</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Le frecce mostrano dove puoi andare. Scegli una casella illuminata.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Gnam! Se arrivi su una caramella, la mangi.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Segui la freccia d’oro oltre il bordo, fino alla caramella nel cerchio!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Esci in alto, rientri in basso. Funziona anche di lato.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>C’è posto per due</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Il gatto non ti blocca mai. Vai sulla sua casella!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Il fantasma più vicino</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Un turno ha due parti. Prima, cammina.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Ecco un turno: cammini, poi si muove il fantasma più vicino.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Il fantasma più vicino si sveglia! Mandalo su una casella illuminata.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>I fantasmi volano</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Vai su, accanto al fantasma.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>I fantasmi non badano alle frecce, ma non vanno mai oltre il bordo.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>La sua casella non ha una freccia in giù. Mandalo giù lo stesso!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Stessa distanza</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Due fantasmi possono essere alla stessa distanza. Vai giù!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Se la distanza è la stessa, scegli tu quale fantasma si muove.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Sono entrambi a due passi. Mandane uno su una casella illuminata.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Blocca il gatto</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Al gatto manca una sola caramella! Vai accanto a questo fantasma.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Bloccato! Nessuno può passare dove c’è un fantasma.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Ora mettilo sulla caramella del gatto.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Il terzo fantasma</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Chi gioca per secondo mette un terzo fantasma. Mettilo sulla strada del gatto!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Ora sai giocare! Non mangiare mai l’ultima caramella dell’avversario, o vincerà.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>La partita non è salvata</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Scegli una cartella per la copia</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>La copia non è stata salvata</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>La copia è salvata</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Ora la partita è salvata</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Non si perderà nulla.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Salva una copia su una chiavetta USB, o perderai gli ultimi progressi.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Per recuperarla, scegli Ripristina nel menu File.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse te la riproporrà la prossima volta.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Continuare dalla tua copia?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>L’ultima volta è stato possibile salvare solo qui:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Lascia stare</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>La copia non è stata recuperata</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Hai mangiato l’ultima caramella dell’avversario, che così ha vinto.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>L’avversario mangia la sua ultima caramella e vince.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>L’avversario prende questa caramella.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>L’avversario passa di qui.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Sulla caramella dell’avversario non c’è un fantasma.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Un fantasma si siede sulla tua caramella.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>I fantasmi ti mettono in trappola.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Hai lasciato indietro questa caramella.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Potevi mangiare la tua ultima caramella e vincere.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Potevi mangiare questa caramella.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Potevi passare di qui.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Potevi tenerti una via d’uscita.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Potevi tenere i fantasmi lontani da questa caramella.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Un fantasma poteva sedersi su questa caramella.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Un fantasma poteva bloccare la strada.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Potevi lasciare questa caramella dov’era.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Hai mangiato una caramella dell’avversario. Così lo aiuti!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Ora un fantasma ti sbarra la strada.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Nessun errore trovato!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>La partita si è decisa qui</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Forse si è decisa qui</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>C’era una mossa migliore</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Forse c’era una mossa migliore</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Hai trovato la mossa con la stella.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Il computer ha fatto un errore.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>È la mossa già giocata</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Forse non questa</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Questo errore è difficile da vedere.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Questo file non si apre</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Attiva l’audio</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Togli l’audio</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Impossibile aprire «{name}».</translation>
    </message>
</context>
</TS>
