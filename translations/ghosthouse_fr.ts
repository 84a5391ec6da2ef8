<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Les jeux</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Cette édition</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>La narration anglaise est synthétique&#xa0;: c’est la voix «&#xa0;Heart&#xa0;» de Kokoro, par hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Logiciels libres</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>La voix</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse utilise Python, Qt, PySide6 et d’autres logiciels libres. Qt et PySide6 sont sous licence GNU LGPL, version 3&#xa0;: ce sont des fichiers séparés, que tu peux remplacer.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Licence précédente</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Licence suivante</translation>
    </message>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? est publié via The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Cette édition n’est pas officielle. Elle a ses propres dessins, sa propre maison et ses propres sons.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney a créé The Closest Ghost, et Looney Labs l’a publié.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Ce n’est pas une sauvegarde de Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>La sauvegarde est abîmée ou incomplète.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Il n’y avait pas de sauvegarde pour le réparer.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Les personnes, les parties et les étoiles ont été récupérées dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Elle contient tout&#xa0;: personnes, parties, étoiles et maisons.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>La sauvegarde est enregistrée</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Ses personnes, parties et maisons ont été ajoutées. Rien n’a été supprimé.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>La sauvegarde est restaurée</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>reste %n</numerusform>
            <numerusform>reste %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Dernier&#xa0;!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>New hunt</source>
        <translation>Nouvelle chasse</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Abandonner ta chasse&#xa0;?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Elle ne comptera pas.</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>La bougie est éteinte</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Encore %n question</numerusform>
            <numerusform>Encore %n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Une nuit calme</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Une nuit agitée</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>L’heure des sorcières</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Trouve un gentil fantôme&#xa0;: demande à un personnage si un autre est l’esprit.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Le NON d’un gentil fantôme est vrai. Vérifie chaque OUI&#xa0;!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Deux personnages disent les mêmes mensonges.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Seul l’esprit ment.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Il peut changer un NON en OUI.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Il ment pour deux personnages.</translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>L’esprit s’en tient à une seule histoire inventée.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Il peut ajouter un coup %n fois.</numerusform>
            <numerusform>Il peut ajouter un coup %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Il peut gratter %n fois pour ruser.</numerusform>
            <numerusform>Il peut gratter %n fois pour ruser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Une fois sur {count}, un gentil fantôme se trompe, puis gratte.</translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Prochaine chasse&#xa0;: «&#xa0;{house}&#xa0;»</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Victoires&#xa0;: {wins} sur {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Record&#xa0;: %n question</numerusform>
            <numerusform>Record&#xa0;: %n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Jouer un fantôme</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Il ne reste plus de questions.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The evil spirit</source>
        <translation>Le mauvais esprit</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Le lieu</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>L’année</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Pas «&#xa0;{guess}&#xa0;»</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Réservé aux fantômes</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Les cinq années, dans l’ordre</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>À plusieurs, les chasseurs interrogent tour à tour et donnent une seule réponse.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Le chasseur nomme l’esprit, le lieu et l’année, en un seul essai. Si le temps est écoulé avant, l’esprit gagne.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Le secret</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Prenez cinq pièces d’années différentes. Le chasseur note les années, puis tourne le dos.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Les fantômes choisissent une année en silence et posent une pièce sur chaque personnage, année cachée.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Chaque fantôme tire une pièce, la montre et joue ce personnage. Celui qui tire l’année choisie est le mauvais esprit. Si personne ne la tire, le dernier à tirer échange sa pièce contre celle-là.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>L’esprit montre du doigt le lieu du coffre. Le chasseur a 20 minutes.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Sans ordinateur</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Le chasseur</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>carte barrée</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>carte étoilée</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>carte choisie</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>dans la question</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Paused while the computer slept</source>
        <translation>En pause&#xa0;: l’ordinateur était en veille</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Temps restant&#xa0;: {time}</translation>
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
        <translation>Une minute de moins</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Une minute de plus</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Arrêter la sonnerie</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Le chrono est arrêté</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Le chrono tourne</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Quelle année ouvre le coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} ouvre le coffre.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>La retourner</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Garde ce lieu, ou montres-en un autre.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Le mauvais esprit est {character}. L’année est {year}.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>La reposer</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Montrez-en une du doigt. Celui qui la tirera sera l’esprit.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Choisis la pièce d’un personnage.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} prend la pièce posée sur {character}.</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Qui joue qui&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Personne ne l’a tirée&#xa0;: {player} est l’esprit.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} est le mauvais esprit&#xa0;!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Choisis un lieu pour le coffre.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Le coffre&#xa0;: {room}. L’année&#xa0;: {year}.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Prenez ceci en photo pour vérifier pendant la chasse.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Cacher les secrets</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>C’est bon</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Réponds toujours pour&#xa0;: {names}</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>C’est ça&#xa0;!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Retour à la chasse</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Dis-le à voix haute.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Tu n’as qu’un essai.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Qui est l’esprit&#xa0;? Choisis un personnage.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Où est le coffre&#xa0;? Choisis un lieu.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Quelle année l’ouvre&#xa0;? Choisis une pièce.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>House name</source>
        <translation>Nom de la maison</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Autres conseils</translation>
    </message>
    <message>
        <source>Character name</source>
        <translation>Nom du personnage</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Que porte ce personnage&#xa0;?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>sans image</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>L’image ne s’affiche que si elle correspond aux cases cochées.</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Écris autre chose</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Pas plus de {most}. Décoche d’abord une case.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Éditeur de maison</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Étages</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nom de l’étage</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Ajouter un étage</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Retirer l’étage et ses lieux</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Chambre
Salle de bains

Cuisine
Entrée</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Meubler les lieux</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Étage {number}</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Ajouter un lieu</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Retirer le lieu</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Aile</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nom du lieu</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Côté</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Qu’y trouve-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Aile et côté</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Meubler pour moi</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>%n question suffit pour trouver le lieu.</numerusform>
            <numerusform>%n questions suffisent pour trouver le lieu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Mets chaque objet dans la moitié des lieux.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Étoiles&#xa0;: {count} sur {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Fais la liste des lieux</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Un par ligne, en partant du haut. Une ligne vide commence un autre étage.</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Pièce {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Changer à chaque manche</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>De quelles années sont tes pièces&#xa0;?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Laisse vide pour changer d’années à chaque manche.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>soleil</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>feuille</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>fireplace</source>
        <translation>cheminée</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>horloge</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>oiseau</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>nounours</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>poupée</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>ballon de foot</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>cubes</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>petit train</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaure</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>ballon gonflable</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitare</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>télé</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>téléphone</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>frigo</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>four</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>lave-linge</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>aspirateur</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>vélo</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>miroir</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lampe</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>plante</translation>
    </message>
    <message>
        <source>books</source>
        <translation>livres</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>tableau</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>globe</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>cartable</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>lit</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>canapé</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>chaise</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>gâteau</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>citrouille</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>théière</translation>
    </message>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>chat</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Il faut quelqu’un pour chasser.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Il faut au moins un fantôme.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Cinq fantômes au plus. Les autres chassent ensemble.</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Maison&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Rôle&#xa0;: {player}</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Combien&#xa0;?</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Nous tirons les pièces nous-mêmes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Distribue pour nous</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Plus on est de fantômes, plus on rit.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Un jeune enfant ne sera pas l’esprit.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Tout le monde peut être l’esprit, même un jeune enfant.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Décidez qui prend quelle image.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>En pause</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Retirer {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Un point de moins&#xa0;: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Un point de plus&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Tout le monde est là&#xa0;?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Encore sans nom&#xa0;: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Il y a %n personne</numerusform>
            <numerusform>Nous sommes %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>Open a house…</source>
        <translation>Ouvrir une maison…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Exporter la maison…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Imprimer la fiche…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Cette manche&#xa0;: «&#xa0;{now}&#xa0;». La suivante&#xa0;: «&#xa0;{later}&#xa0;».</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Quelle fiche&#xa0;?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Ouvrir une maison</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Enregistré sous «&#xa0;{file}&#xa0;».</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Enregistrer la fiche</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Il n’y a pas d’imprimante. Enregistrer un PDF&#xa0;?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>L’imprimante n’en a pas voulu. Enregistrer un PDF&#xa0;?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>La fiche n’a pas été imprimée</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Maisons</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Enregistré sous «&#xa0;{file}&#xa0;» dans {folder}</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Maison de la prochaine manche&#xa0;: «&#xa0;{house}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Il y a «&#xa0;{feature}&#xa0;» partout&#xa0;: ce n’est pas un indice.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Tous les personnages ont «&#xa0;{trait}&#xa0;»&#xa0;: ce n’est pas un indice.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>«&#xa0;{one}&#xa0;» et «&#xa0;{other}&#xa0;» portent la même chose. Seul leur nom change.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Avec si peu de lieux, la chasse est courte. Essaie avec environ huit.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>«&#xa0;{one}&#xa0;» et «&#xa0;{other}&#xa0;» sont presque identiques.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Une maison a {most} lieux au plus.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Donne un nom à la maison.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Donne un nom à ce personnage.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Chaque ligne vide commence un autre étage.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Chaque pièce doit avoir une année à quatre chiffres, comme 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Deux pièces sont de {year}. Changes-en une.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Il faut au moins deux lieux dans une maison.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Donne un nom à ce lieu.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Donne un nom à cet étage.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>Write version = {version}.</source>
        <translation>Écris version = {version}.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Une maison a {most} étages au plus.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Le nom «&#xa0;{name}&#xa0;» est utilisé deux fois.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Commence chaque entrée par [[{key}]], entre doubles crochets.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Donne cinq années différentes, à quatre chiffres.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Il faut de {fewest} à {most} entrées [[room]] dans une maison, pas {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Il faut cinq entrées [[character]] dans une maison, pas {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Aucune image ne s’appelle «&#xa0;{art}&#xa0;». Retire cette ligne, ou choisis parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Le fichier d’une maison a {most} caractères au plus.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Une ligne a {most} caractères au plus.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>«&#xa0;{text}&#xa0;» apparaît deux fois. Manque-t-il une ligne [[room]] ou [[character]] au-dessus&#xa0;?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Il manque une virgule ou le crochet fermant dans une liste, à «&#xa0;{text}&#xa0;» ou avant.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>«&#xa0;{text}&#xa0;» est illisible. Écris name = &quot;Grenier&quot;, avec les deux guillemets.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«&#xa0;{key}&#xa0;» apparaît deux fois.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>«&#xa0;{key}&#xa0;» est absent ou vide.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>«&#xa0;{key}&#xa0;» a plus de {most} éléments.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>«&#xa0;{text}&#xa0;» dépasse {most} caractères.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Manoir des Brumes</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Villa Citrouille</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>École du Clair de Lune</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message>
        <source>The hunt</source>
        <translation>La chasse</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n fantôme derrière vous</numerusform>
            <numerusform>%n fantômes derrière vous</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Au suivant</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Coup d’œil…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} interroge</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Une pièce de moins</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Un grattement de moins</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Une pièce de plus</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Un grattement de plus</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Pièces lancées&#xa0;: {count} sur {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Grattements entendus&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>On tape trois fois des mains&#xa0;? Un fantôme doit revoir le secret.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Choisis une carte pour la barrer.</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Je sais&#xa0;!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>A minute more or less</source>
        <translation>Une minute de plus ou de moins</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Dire le temps (lecteur d’écran)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Aller à une carte</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Mettre une étoile</translation>
    </message>
    <message>
        <source>Ask a character</source>
        <translation>Interroger un personnage</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>Dans une question&#xa0;: taper le début d’un mot</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Après Entrée&#xa0;: noter un coup, ou deux</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>Dans une question à l’ordinateur&#xa0;: choisir une année</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Noter une pièce ou un grattement</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Croire la réponse, ou en douter</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>C’est toi qui chasses. Trois années sont déjà barrées.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Demande à Gwen&#xa0;: le coffre est-il en haut&#xa0;?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Mais est-ce vrai&#xa0;?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Pose la même question à Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Alors l’un des deux ment&#xa0;!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Demande à André&#xa0;: Cora est-elle le mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Si Cora était l’esprit, André serait gentil et dirait oui. Fais confiance à Cora&#xa0;!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Demande à Elmer&#xa0;: es-tu le mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Alors l’esprit, c’est Elmer.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Crois la pièce.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Il n’y a qu’un esprit. Donc Gwen est gentille, et dit la vérité.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Crois sa réponse.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Maintenant, trouve le lieu.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Interroge Cora sur le chat, puis sur une aile. Crois chaque réponse.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Tu as trouvé le lieu&#xa0;!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Interroge Cora sur une année, et crois-la.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Nomme l’esprit, le lieu et l’année. Tu n’as qu’un essai.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Appuie sur «&#xa0;Je sais&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Garde cette question pour plus tard.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>André</translation>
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
        <translation>Choisis ou écris</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Ta question</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Choisis une carte ou un mot.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Interroger {name}</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Changer cette réponse</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>À qui demandes-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>À qui as-tu demandé&#xa0;?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>À la fin, tu verras tous les mensonges.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Changer la réponse {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Le carnet est plein. Retire d’abord une réponse.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>En douter</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Barrer ce que cela exclut</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Une pièce a suivi</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Un grattement a suivi</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Retirer cette réponse</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Croire la pièce</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Y croire</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Grattement</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Ça ne colle pas avec&#xa0;: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Tu y crois.</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, puis une pièce&#xa0;: un mensonge.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, puis un grattement&#xa0;: ça ne compte pas.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  La pièce après la réponse {one} montre que la {other} est fausse aussi.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Les réponses {one} et {other} se contredisent.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Tu crois la réponse {number}. Les deux ne peuvent pas être vraies&#xa0;: choisis d’abord «&#xa0;En douter&#xa0;».</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Il ne resterait aucune carte. Vérifie tes croix.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>La réponse était {answer}.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Un coup d’œil pour les fantômes</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Laisser les fantômes regarder</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Disparaît dans %n seconde.</numerusform>
            <numerusform>Disparaît dans %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Aile ouest</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Aile est</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Devant</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Tout en haut</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Au milieu</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Tout en bas</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, le coffre est-il dans la chambre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, le coffre est-il dans le coin bébé&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, le coffre est-il dans la bibliothèque&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, le coffre est-il dans le studio&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, le coffre est-il dans le petit salon&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, le coffre est-il dans la cuisine&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, le coffre est-il dans l’atelier&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, le coffre est-il dans la salle de bal&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, le coffre est-il dans la salle de jeux&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, le coffre est-il dans la salle de bains&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, le coffre est-il dans le jardin&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, le coffre est-il dans le labo&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, le coffre est-il dans la salle de musique&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, le coffre est-il dans la classe&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, le coffre est-il dans le bureau de la direction&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, le coffre est-il dans les toilettes&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, le coffre est-il dans le couloir&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, le coffre est-il dans le gymnase&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, le coffre est-il à la cantine&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, le coffre est-il dans la cour de récré&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, le coffre est-il en haut&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, le coffre est-il en bas&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, le coffre est-il tout en haut&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, le coffre est-il à l’étage du milieu&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, le coffre est-il tout en bas&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, le coffre est-il dans l’aile ouest&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, le coffre est-il dans l’aile est&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, le coffre est-il sur le devant de la maison&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, le coffre est-il à l’arrière de la maison&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, le mauvais esprit porte-t-il des lunettes&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, le coffre est-il dans ce lieu&#xa0;: {room}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, y a-t-il une cheminée près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, y a-t-il une horloge près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, y a-t-il un chien près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, y a-t-il un lapin près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, y a-t-il un poisson près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, y a-t-il un oiseau près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, y a-t-il un nounours près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, y a-t-il une poupée près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, y a-t-il un ballon de foot près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, y a-t-il des cubes près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, y a-t-il un canard près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, y a-t-il un robot près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, y a-t-il un petit train près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, y a-t-il un dinosaure près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, y a-t-il un ballon gonflable près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, y a-t-il un tambour près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, y a-t-il une guitare près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, y a-t-il une télé près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, y a-t-il un ordinateur près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, y a-t-il un téléphone près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, y a-t-il un frigo près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, y a-t-il un four près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, y a-t-il un lave-linge près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, y a-t-il un aspirateur près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, y a-t-il un vélo près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, y a-t-il un miroir près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, y a-t-il une lampe près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, y a-t-il une plante près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, y a-t-il des livres près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, y a-t-il un tableau près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, y a-t-il un globe près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, y a-t-il un parapluie près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, y a-t-il un cartable près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, y a-t-il un piano près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, y a-t-il un lit près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, y a-t-il un canapé près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, y a-t-il une chaise près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, y a-t-il une table près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, y a-t-il un gâteau près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, y a-t-il une pomme près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, y a-t-il une banane près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, y a-t-il une citrouille près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, y a-t-il une théière près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, y a-t-il un chat près du coffre&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, le mauvais esprit porte-t-il un chapeau&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, le mauvais esprit porte-t-il un nœud papillon&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, le mauvais esprit porte-t-il une fleur&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, le coffre est-il dans la partie de la maison appelée «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, le coffre est-il à l’étage appelé «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, le coffre est-il dans un lieu avec «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, est-ce que «&#xa0;{word}&#xa0;» correspond au mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>À {name}&#xa0;: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Une question à {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, es-tu le mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, le mauvais esprit, est-ce {other}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, est-ce que l’un de vous deux, {other} ou toi, est le mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, le mauvais esprit est-il parmi ces personnages&#xa0;: {names}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, le coffre est-il dans l’un de ces lieux&#xa0;: {rooms}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, est-ce l’année {year}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, est-ce l’année {year} ou avant&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, est-ce l’année {year} ou après&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, est-ce l’une de ces années&#xa0;: {years}&#xa0;?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Chambre</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Coin bébé</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Petit salon</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Salle de bal</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Cave</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Salle de bains</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Salle à manger</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garage</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Bureau</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Chambre des parents</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Chambre d’enfant</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Salle de jeux</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Séjour</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Buanderie</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Toilettes</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Débarras</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balcon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Salle de musique</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Gymnase</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Cantine</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Couloir</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Cour de récré</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Autre lieu</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Direction</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Personne ne marque de point.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Finir la soirée&#xa0;?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Couronner le gagnant</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Nouvelle soirée&#xa0;?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Reprendre la soirée de «&#xa0;Chrono seul&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Tous les points et la manche en cours seront perdus. Les noms restent.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Elle remplace cette soirée et ses points.</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Finir la soirée</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Les prix</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nouvelle soirée</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Abandonner cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Personne ne regarde</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Fantômes, tapez trois fois des mains.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Revoir les rôles</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Montrer la vérité</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Expliquer le jeu</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>On connaît le jeu</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Fantômes, ne bougez plus. À zéro, tapez trois fois des mains.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>On appelle ton personnage&#xa0;? Frappe sans mentir.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Un mensonge&#xa0;? Lance ta pièce, une seule fois.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Tu as fait une erreur&#xa0;? Gratte.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Tu peux mentir, et frapper pour tout le monde.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Gratte pour corriger une erreur. Ou pour ruser&#xa0;: trois fois maximum.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Garde ta pièce.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Frappe toujours pour les personnages sans joueur.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Les gentils fantômes</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Montrer l’écran des chasseurs</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Inverser les écrans</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Les chasseurs le verraient</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Les écrans ont changé, alors les secrets ont été cachés.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>La télé risquait de montrer les secrets, alors ils ont été cachés.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Une partie de cette fenêtre est sur la télé. Ramène-la sur l’ordi.</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>S’il est sur les deux, règle les écrans sur «&#xa0;Étendre&#xa0;».</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>S’il n’est que sur la télé, choisis «&#xa0;Inverser les écrans&#xa0;».</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse ne trouve qu’un écran.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Ce message est-il sur la télé&#xa0;?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Non, sur l’ordi seulement</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Oui, sur la télé</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>L’écran des chasseurs</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Tournez l’ordi pour le cacher aux chasseurs.</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Utiliser la télé</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>D’abord, le casque</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Un lecteur d’écran lirait les secrets à voix haute.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Les chasseurs n’entendent rien</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Pas de lecteur d’écran ici</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Le pointeur montre votre choix. Déplacez-le avant que les chasseurs regardent.</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Fantômes, encore une chose</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Cliquez ici</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Clique sur le bouton, ou appuie sur une flèche, puis sur Entrée.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>«&#xa0;{house}&#xa0;» n’a pas changé. Tu joues maintenant dans sa copie, «&#xa0;{copy}&#xa0;».</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>La maison «&#xa0;{house}&#xa0;» disparaîtra pour de bon, sauf si tu l’as exportée.</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nouvelle maison…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Tes propres lieux</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Tes propres années</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Jouer ici ensuite</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>À partir d’une liste de lieux</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>manche suivante</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>À partir d’une copie de «&#xa0;{house}&#xa0;»</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>À partir d’un fichier…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n lieu</numerusform>
            <numerusform>%n lieux</numerusform>
        </translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>en jeu</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Retirer cette maison&#xa0;?</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>La maison n’a pas été retirée</translation>
    </message>
    <message>
        <source>Our house</source>
        <translation>Notre maison</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Jeter cette maison&#xa0;?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>La maison «&#xa0;{house}&#xa0;» n’est pas finie.</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Notre manoir</translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Écouter&#xa0;: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NON</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Deux coups</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>OUI</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Pièce lancée</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>C’est faux&#xa0;!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Répète</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Yeux fermés&#xa0;!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>On tape trois fois des mains</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Maisons et fiches</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Avec la vraie fiche</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Votre manche vous attend.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>On apprend en jouant.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Chrono seul</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>L’ordinateur joue les fantômes.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Juste le chrono.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Votre fiche, vos pièces. On vous guide.</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Chasse en solo</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Time for the hunt</source>
        <translation>Durée de la chasse</translation>
    </message>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Écris les minutes, par exemple 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une durée. Essaie 20, 1:30, 20m ou 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Choisis entre 1 seconde et {most} minutes.</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>The time left will be lost.</source>
        <translation>Le temps restant sera perdu.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Tous les points reviennent à zéro.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Régler la durée</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Les chasseurs</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>Le mauvais esprit était {player}.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Régler et réinitialiser</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Essaie 20, 1:30, 20m ou 90s.</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Qui était le mauvais esprit&#xa0;?</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>Réinitialiser le chrono&#xa0;?</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Chasseurs {hunters} – {spirit} Esprit</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Fermer le carnet</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>chapeau</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>nœud</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>fleur</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>lunettes</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>gentil fantôme</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>mauvais esprit</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Personne ne jouait {name}, alors l’esprit a frappé à sa place.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} était un gentil fantôme.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} était l’esprit&#xa0;!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} jouait {name}, un gentil fantôme.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} jouait {name}, le mauvais esprit&#xa0;!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>VRAI</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FAUX</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>ANNULÉ</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Seuls les fantômes savent si c’était vrai.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>L’esprit a dit la vérité.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>On a gratté, alors ça ne comptait pas.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Un gentil fantôme s’est trompé, et a gratté.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>L’esprit a ajouté un coup&#xa0;: NON est devenu OUI.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>L’esprit a menti.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Une pièce a révélé ce mensonge.</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Aucune fausse réponse trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Il a ajouté un coup à %n réponse.</numerusform>
            <numerusform>Il a ajouté un coup à %n réponses.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Tu as raté cet indice&#xa0;: «&#xa0;{question}&#xa0;» {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Tu as répondu trop tôt. Pose plus de questions&#xa0;!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Cette réponse t’a joué un tour&#xa0;: «&#xa0;{question}&#xa0;» {answer}</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>C’était vrai.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>L’esprit a gratté pour ruser.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>C’était faux. Qui a frappé&#xa0;?</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>L’histoire inventée par l’esprit&#xa0;: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n mensonge a échappé aux pièces.</numerusform>
            <numerusform>%n mensonges ont échappé aux pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Aucun mensonge n’a échappé aux pièces.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n fausse réponse</numerusform>
            <numerusform>%n fausses réponses</numerusform>
        </translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Les masques tombent</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Bas les masques&#xa0;!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>Who was who?</source>
        <translation>Qui était qui&#xa0;?</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BOUH&#xa0;!</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Le coffre s’ouvre&#xa0;!</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Points après %n manche</numerusform>
            <numerusform>Points après %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Prochaine chasse&#xa0;: {names}</translation>
    </message>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>La vérité</translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Le mauvais esprit est {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>L’année est {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} remporte la couronne&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} se partagent la couronne&#xa0;!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Chasseurs, vous pouvez rouvrir les yeux.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Chut&#xa0;! Quelque chose approche, là, derrière…</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Un fantôme a oublié quelque chose&#xa0;?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Chasseurs, fermez les yeux&#xa0;!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Chasseurs, ne vous retournez pas&#xa0;!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Manche {round} sur {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, c’est toi qui chasses. Prends la chaise&#xa0;!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, à toi de chasser. La chaise t’attend&#xa0;!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, c’est vous qui chassez. Prenez les chaises&#xa0;!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, à vous de chasser. Les chaises vous attendent&#xa0;!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Notez les années des cinq pièces, bien en vue de tous.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Fantôme, prends une pièce.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Fantômes, prenez vos pièces.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} tient la télécommande.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Tout le monde reste assis. Plus un mot&#xa0;!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>La maison se réveille. Plus un mot&#xa0;!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Minuit approche. Plus un mot&#xa0;!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Chasseur, ne te retourne pas&#xa0;!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Chasseur, ferme les yeux&#xa0;!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Chasseur, tu peux rouvrir les yeux.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Les fantômes sont prêts.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Que la chasse commence&#xa0;!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>La bougie est allumée&#xa0;!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Les fantômes écoutent&#xa0;!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Chasseur, annonce l’esprit, le lieu et l’année.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Chasseurs, mettez-vous d’accord. Puis annoncez l’esprit, le lieu et l’année.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Il n’y a qu’un seul essai.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Mauvais esprit, lève-toi et glisse-toi derrière le chasseur.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Mauvais esprit, lève-toi et glisse-toi derrière les chasseurs.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Puis crie «&#xa0;BOUH&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Chut&#xa0;!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>La flamme tremble.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Le plancher craque.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Tout est juste&#xa0;? Laisse tomber ta pièce. Sinon, crie «&#xa0;BOUH&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Les yeux restent fermés jusqu’à ce qu’on tape trois fois des mains.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>La maison livre son secret.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Bas les masques&#xa0;!</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>La chasse la plus rapide&#xa0;!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Les meilleurs mensonges&#xa0;!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Les coups frappés les plus utiles&#xa0;!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Pour avoir ouvert le coffre&#xa0;!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Pour une chasse courageuse&#xa0;!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Pour nous avoir fait frissonner&#xa0;!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>La nuit est finie. C’est l’heure des prix&#xa0;!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Bravo, {names}&#xa0;!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}&#xa0;!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Le coffre est ici&#xa0;: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>La moitié du temps est passée&#xa0;!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Il reste moins de cinq minutes&#xa0;!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Il reste moins d’une minute&#xa0;!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Le temps est presque écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Qui était qui&#xa0;?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Le chasseur et les gentils fantômes gagnent.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Et maintenant, la vérité.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Les chasseurs et les gentils fantômes gagnent.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Tu as trouvé les trois. Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Le mauvais esprit gagne seul.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Cinq personnages hantent cette maison. L’un d’eux est le mauvais esprit.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Qui est l’esprit&#xa0;? Où est le coffre&#xa0;? Quelle année l’ouvre&#xa0;? Au chasseur de trouver.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Les fantômes s’assoient derrière le chasseur, et ne parlent jamais.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Chaque fantôme joue un personnage. Il lui faut une pièce de monnaie.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Choisis un personnage. Il répond par oui ou par non à ta question.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>«&#xa0;{character}, le coffre est-il en haut&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>«&#xa0;{character}, es-tu le mauvais esprit&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Un coup, c’est non.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Deux coups, c’est oui.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Les gentils fantômes disent la vérité. Ils gagnent avec le chasseur.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Le mauvais esprit ment, et gagne seul.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Un fantôme qui oublie le secret tape trois fois des mains, pour y jeter un coup d’œil.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Une pièce lancée veut dire&#xa0;: c’était un mensonge&#xa0;!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Un grattement veut dire&#xa0;: répète la question.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Tout est juste&#xa0;? L’esprit laisse tomber sa pièce.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Sinon, il crie «&#xa0;BOUH&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Qui est l’esprit&#xa0;? Où est le coffre&#xa0;? Quelle année l’ouvre&#xa0;? Aux chasseurs de le découvrir.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Le chasseur appelle un personnage par son nom et lui pose une question. La réponse est oui ou non.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>À tour de rôle, les chasseurs appellent un personnage par son nom et lui posent une question. La réponse est oui ou non.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Le fantôme joue un personnage en secret&#xa0;: le mauvais esprit.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>L’autre joueur est un fantôme&#xa0;: il s’assoit derrière, connaît le secret et ne parle jamais.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Chaque fantôme joue un personnage en secret. L’un d’eux est l’esprit. Les autres sont gentils.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Tous les autres sont des fantômes. Ils s’assoient derrière, connaissent le secret et ne parlent jamais.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Bienvenue dans la maison hantée&#xa0;! Un lieu cache un coffre, et une année parmi cinq l’ouvre.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Le chasseur a un seul essai pour trouver les trois, avant la fin du temps.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Les chasseurs doivent s’accorder sur une seule réponse pour les trois, avant la fin du temps.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Les gentils fantômes ne frappent que si on interroge leur personnage. Ils disent toujours la vérité.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Le mauvais esprit peut mentir. Il peut même frapper quand on interroge un autre personnage&#xa0;!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Certains personnages n’ont pas de joueur. L’esprit frappe pour eux, et peut mentir.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Une pièce lancée veut dire&#xa0;: c’était un mensonge&#xa0;! Chaque gentil fantôme peut en lancer une, une fois par manche.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Un grattement veut dire&#xa0;: c’était une erreur, répète la question.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>L’esprit peut gratter pour ruser, trois fois par manche.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>L’esprit peut gratter pour corriger l’erreur d’un gentil fantôme. Il peut aussi gratter trois fois pour ruser.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Si tout est juste, l’esprit laisse tomber sa pièce, et tous les autres gagnent ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>S’il y a une erreur, ou si le temps est écoulé, l’esprit crie «&#xa0;BOUH&#xa0;!&#xa0;» et gagne seul.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Il vous faut la fiche imprimée du jeu, cinq pièces d’années différentes, un crayon et du papier.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Fantômes, choisissez une année et tirez les pièces au sort. L’esprit montre où est le coffre.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Fantômes, montrez une pièce de monnaie. Son année ouvre le coffre.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Mélangez les pièces. Posez-en une sur chaque personnage, année cachée.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Chaque fantôme prend une pièce et joue son personnage. Celui qui a l’année du coffre est le mauvais esprit.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Si personne ne la tire, le dernier fantôme échange sa pièce contre celle-là, et prend son personnage.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Esprit, montre le lieu du coffre. Puis videz la table, et gardez vos pièces.</translation>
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
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Cette édition ajoute le carnet, les masques qui tombent et les fantômes de l’ordinateur.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Le mauvais esprit est {character}, le lieu est «&#xa0;{room}&#xa0;» et l’année est {year}.</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} et {item}</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, tu es le mauvais esprit&#xa0;! Le lieu est «&#xa0;{room}&#xa0;» et l’année est {year}.</translation>
    </message>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}&#xa0;: {player}</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>personne</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Étoiles&#xa0;: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Costumes</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Étoiles&#xa0;: {stars} sur {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Éclaire ce lieu&#xa0;: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Résous {count} énigmes dans «&#xa0;Plus d’énigmes&#xa0;».</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Résous {count} portes du jour.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Gagner avec un avantage rapporte une demi-étoile.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Salle des miroirs</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Salle à manger</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Salle de jeux</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Porte du jour</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Plus d’énigmes</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>De tes parties</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Extrême</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Impossible de lire les énigmes. Réinstalle Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Tu as éclairé toute la maison&#xa0;!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>On fait une partie&#xa0;?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Tout s’allume&#xa0;! Tu gagnes un trophée et un costume.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Tu gagnes un nouveau costume&#xa0;!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Tu veux un avantage&#xa0;?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Coucou&#xa0;! Je ne suis qu’un petit fantôme. On joue&#xa0;?</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Oh, des bonbons&#xa0;! On fait la course&#xa0;?</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Bouh&#xa0;! Je t’ai fait peur&#xa0;?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Mon ventre gargouille. C’est l’heure des bonbons&#xa0;!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Bonsoir. Je t’attendais.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Surveille les fantômes. Moi, je le fais toujours.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Bienvenue dans ma tour&#xa0;! Peu de gens montent si haut.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Empêche-moi de gagner, et la tour est à toi.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hé, je le voulais, ce bonbon&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Aaah&#xa0;! Un fantôme sur mon chemin&#xa0;!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Oh, ça, c’était rusé.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>C’était drôle&#xa0;! On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Belle partie&#xa0;! Moi, je m’entraîne depuis cent ans.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>N’abandonne pas. J’aime jouer avec toi&#xa0;!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Tu as gagné&#xa0;! Bien joué.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Oh non, tu es trop rapide pour moi&#xa0;!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Quelle partie&#xa0;! Tu l’as bien mérité.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Je n’arrive pas à te battre. La tour est à toi&#xa0;!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Suis la flèche verte.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>À toi de choisir&#xa0;! L’ampoule te donne un indice.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Entre, et apprends à jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Trouve le chemin le plus court vers tes bonbons.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Passe le bord pour prendre un raccourci.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Mets un fantôme sur le chemin de l’adversaire.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Un bonbon sous un fantôme ne peut pas être mangé.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Réfléchis&#xa0;: quel bonbon manger en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Ton pas décide quel fantôme bouge.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>La Dame blanche est très forte. Un match nul suffit&#xa0;!</translation>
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
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Mettre en pause ou continuer</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Récupérer {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Montrer la réponse</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Apprendre en deux minutes</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Changer de joueurs</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Maison hantée</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Sans costume</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Sorcière</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Momie</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampire</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bouffon</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Bougies</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Partie de The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Deux petits jeux de fantômes pour la famille</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>fantôme;plateau;fête;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost est un jeu de plateau à deux, ou en solo contre l’ordinateur.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? est un jeu d’ambiance fait de coups frappés et de mensonges, animé par Ghosthouse.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Ce sont deux éditions non officielles. Ghosthouse ne se connecte à aucun réseau.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse va être installé pour vous et ajouté au menu Démarrer.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse est encore ouvert. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse va être désinstallé. Vos parties enregistrées et vos réglages sont conservés.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>La table des ouvertures est abîmée&#xa0;: l’ordinateur joue moins vite et moins bien. Réinstalle Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Il y a eu un problème, mais ta partie est toujours là. Les détails sont dans {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Un bruit dans la nuit</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>La liste contient {limit} personnes au plus.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Changer les noms et les images</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Trop de monde</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Jeune enfant</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Ses tours sont lus à voix haute. Un avantage est proposé. D’autres jouent l’esprit.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Ce fichier vient d’un Ghosthouse plus récent (format {found}&#xa0;; celui-ci lit jusqu’au format {known}). Mets l’appli à jour.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Ligne {line}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Ce n’est pas un fichier de texte brut.</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Il dépasse {size} Mo.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>«&#xa0;{name}&#xa0;» a été lu avec l’ancien encodage {encoding}. Si des lettres s’affichent mal, enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Son encodage est inconnu, ou ce n’est pas du texte. Enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Le fichier ou son dossier est protégé.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Le disque est plein. Libère de la place.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Le système indique&#xa0;: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Son contenu n’est pas celui que Ghosthouse a écrit.</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Il en manque la fin.</translation>
    </message>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>«&#xa0;{value}&#xa0;» ne convient pas ici. Choisis parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>C’est du texte enrichi (RTF). Enregistre-le en texte brut. Dans TextEdit&#xa0;: Format, Convertir au format Texte. Dans Word ou WordPad&#xa0;: Enregistrer sous.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>«&#xa0;{name}&#xa0;» ne s’ouvre pas, et reste tel quel. {cause}</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>«&#xa0;{name}&#xa0;» était abîmé. Il est conservé sous «&#xa0;{kept}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>«&#xa0;{name}&#xa0;» s’ouvre de nouveau. Ce qui a été enregistré entre-temps est dans {kept}</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse n’arrive pas à enregistrer, mais il réessaie. Tu peux continuer à jouer. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Une valeur de «&#xa0;{name}&#xa0;» est abîmée ({field}). Le reste a été lu.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} a gagné %n partie. Pour un jeu plus serré&#xa0;:</numerusform>
            <numerusform>{name} a gagné %n parties de suite. Pour un jeu plus serré&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Changer l’avantage&#xa0;?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Jouer comme avant</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} abandonne et {rival} gagne.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Si {left} et {right} sont d’accord, personne ne gagne.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Déclarer match nul&#xa0;?</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>C’est collé.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Ce que tu as copié ne s’ouvre pas.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Impossible de coller</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Manger le dernier bonbon&#xa0;?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Le manger quand même</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Déclarer match nul…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Changer de joueurs…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Copier une image</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Coller une partie ou une position</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>C’est ta première partie&#xa0;?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>C’est copié. Colle-le où tu veux.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Essaie autrement. Le score ne change pas.</translation>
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
        <translation>Place le fantôme en {square}.</translation>
    </message>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Un fantôme peut-il bloquer l’adversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Maintenant, bloque avec ce fantôme.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Peux-tu mettre un fantôme sur un bonbon de l’adversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Maintenant, mets ce fantôme sur le bonbon de l’adversaire.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Peux-tu enlever un fantôme d’un de tes bonbons&#xa0;?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Maintenant, enlève ce fantôme de ton bonbon.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Quel est le plus court chemin vers tes bonbons&#xa0;?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Peux-tu laisser les fantômes sur les bonbons de l’adversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Annule ton déplacement.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Tu ne peux que passer.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Cherche ton dernier bonbon.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Quel fantôme sera le plus proche après ton pas&#xa0;?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Où mettre un fantôme pour qu’il ne te gêne pas&#xa0;?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Essaie cette case.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Maintenant, déplace ce fantôme.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Peux-tu trouver un coup gagnant&#xa0;?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Peux-tu trouver un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Bonne case&#xa0;! Mais déplace le fantôme autrement.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Pas là. Essaie une autre case.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Va en {square}.</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Déplace le fantôme de {start} à {end}.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Une première idée. Je vérifie…</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Apprendre Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Fais la course aux bonbons.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Démasque le mauvais esprit.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Choisir une case par son nom</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Se déplacer sur le plateau</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Choisir la case marquée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Annuler le déplacement</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Défier {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>About Ghosthouse</source>
        <translation>À propos de Ghosthouse</translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation>Parties récentes…</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Parties et maisons</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Ouvrir une partie ou une maison</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Texte de taille normale</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affi&amp;chage</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Apprendre The Closest Ghost</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} place un fantôme en {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} ne peut pas quitter {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} va de {start} à {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Aucun fantôme ne bouge.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Le fantôme va de {start} à {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Répéter</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Avantage et règles</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Les tuiles sont tournées</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Ordi&#xa0;: {name} (facile)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Ordi&#xa0;: {name} (moyen)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Ordi&#xa0;: {name} (dur)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Ordi&#xa0;: {name} (extrême)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Nom&#xa0;: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Qui joue&#xa0;: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>La partie et le score restent.</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Ta partie en cours reste dans Parties récentes.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Partie normale</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Durée du tournoi</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Garder le score, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Avantage pour {name}</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Tourner la tuile de gauche</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Tourner la tuile de droite</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Tournoi sans fin</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>En {wins} victoires</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Compter selon les flèches</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Fantômes en diagonale</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Un seul joueur par case</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Pas d’avantage</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} a %n bonbon de moins à manger</numerusform>
            <numerusform>{name} a %n bonbons de moins à manger</numerusform>
        </translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Règles maison</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un coup. Un coup s’écrit @c2, b2b3 ou b2b3/a3a2, sur les cases a1 à f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une position. Une position s’écrit comme {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Il faut trois fantômes, ou deux tant que le troisième n’est pas placé.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Un fantôme ne peut pas partager sa case.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Un joueur ne peut pas être sur un bonbon non mangé.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Une seule tuile peut être vide.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une règle. Les règles sont&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>«&#xa0;boards&#xa0;» a deux valeurs différentes.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Sorcière</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Follet</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Frisson</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Dame blanche</translation>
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
        <translation>Renard</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirate</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaute</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reine</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Super-héros</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Citrouille</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Tu as filé vers tes bonbons.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Tu as trouvé le seul coup gagnant&#xa0;!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Tu as trouvé le seul coup sûr&#xa0;!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Quel blocage malin&#xa0;!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Tu as trouvé un coup gagnant&#xa0;!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Tu as trouvé un bon coup&#xa0;!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Bien joué, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Il n’y a sans doute pas de meilleur coup.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Ce coup préserve la victoire.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Ce coup sauve la partie.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Oui, tu as trouvé&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Gagne contre {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Chasse en solo, niveau {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Gagne une soirée</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Pas encore gagné</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Gagné {count} fois</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Qui a gagné tout ça&#xa0;?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Étoiles&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Donner à quelqu’un</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Chasse l’esprit</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}&#xa0;: toutes les étoiles et les victoires seront effacées. Les parties enregistrées restent.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>L’ordinateur s’est arrêté. Ta partie n’est pas perdue.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Recherche d’un indice…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Cette position revient sans cesse. Match nul&#xa0;?</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>La partie ne peut pas continuer</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} ne joue plus</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>En pause. {name} va jouer</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Le fantôme le plus proche était coincé&#xa0;: aucun n’a bougé.</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Retour au début</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Retour au tour {number}</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, place le troisième fantôme</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, va sur une case qui brille</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, tu ne peux pas bouger</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, quel fantôme va là&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Choisis une case qui brille. Puis {rival} commence.</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Le fantôme le plus proche est coincé aussi. Tu dois passer.</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Égalité&#xa0;! Choisis un fantôme qui brille.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, pas d’issue&#xa0;: déplace juste un fantôme</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, déplace le fantôme le plus proche</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Il est à %n pas. Envoie-le sur une case qui brille.</numerusform>
            <numerusform>Il est à %n pas. Envoie-le sur une case qui brille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Égalité à %n pas. Envoies-en un sur une case qui brille.</numerusform>
            <numerusform>Égalité à %n pas. Envoies-en un sur une case qui brille.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Plus qu’un bonbon chacun&#xa0;!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Il ne te manque qu’un bonbon&#xa0;!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Attention&#xa0;: plus qu’un bonbon pour {rival}.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Pour gagner, mange tous les bonbons de ta tuile.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} remporte le tournoi&#xa0;!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>C’était la partie décisive.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} abandonne.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Sa tuile est vide.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Vous avez décidé de partager les bonbons.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Si tu manges le dernier bonbon de l’adversaire, {name} gagne.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Ouvrir sur le plateau</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Énigme {number}, résolue avec une étoile</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Énigme {number}, résolue</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Énigme {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Résolues&#xa0;: {solved} sur {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Essayer un autre coup</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Gagne en %n tour</numerusform>
            <numerusform>Gagne en %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Sans indice ni erreur&#xa0;: tu gagnes une étoile&#xa0;!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Tu gagnes un bonbon. Pour l’étoile&#xa0;: ni indice ni erreur.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Mange tous les bonbons entourés.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Ça vient d’une de tes parties.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Trouve un coup qui gagne</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Trouve un coup qui ne perd pas</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>On peut gagner plus vite.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Ce coup laisse {rival} faire match nul.</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Oui&#xa0;! Encore %n tour</numerusform>
            <numerusform>Oui&#xa0;! Encore %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>C’est mieux que le coup joué dans ta partie.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Ce coup laisse {rival} gagner.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Réussi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Rejouée autrement</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} contre {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Parties récentes</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Chercher par nom ou par date</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Parties retirées</translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Tes anciennes parties seront gardées ici.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>La partie a été récupérée.</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>La partie a été retirée.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Matchs nuls</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Il ne contient aucun coup.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Un commentaire commence ici, mais aucun «&#xa0;{bracket}&#xa0;» ne le termine.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>«&#xa0;{name}&#xa0;» contient autre chose qu’un nom. Mets les en-têtes et les coups sur des lignes séparées, ou tout le nom entre guillemets droits.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Le nom dépasse {limit} caractères.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>La partie dépasse {limit} coups.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Ligne {line}, coup {number} ({move})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>«&#xa0;{key}&#xa0;» n’est pas un en-tête. Les en-têtes sont&#xa0;: {known}. Un commentaire commence par #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>«&#xa0;{key}&#xa0;» a déjà une autre valeur à la ligne {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>La position finit par {letter}, mais la ligne {line} fait commencer l’autre joueur.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>«&#xa0;{value}&#xa0;» n’est pas un score comme 2-1.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Il n’y a aucun texte.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>C’est un autre texte. Copie d’abord une partie.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà finie.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>Dans cette partie, on ne peut pas partager une case.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Il y a déjà un fantôme ici.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Un fantôme ne peut pas aller sur un joueur.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Si tu peux avancer, tu dois le faire.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Un fantôme bloque cette case.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Trop loin. Avance d’une case, en suivant une flèche.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Ce fantôme est coincé.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Les fantômes bougent d’une case, sans passer le bord.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Les fantômes vont d’une case en haut, en bas ou de côté, sans passer le bord.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Place d’abord le troisième fantôme, comme dans @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Les trois fantômes sont déjà placés.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Le joueur dont c’est le tour est en {here}, pas en {start}.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Aucune flèche ne va par là.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Il n’y a pas de fantôme en {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Ce fantôme n’est pas le plus proche.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Ce pas termine la partie, alors aucun fantôme ne bouge.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Le fantôme le plus proche doit bouger aussi, comme dans {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Tu ne peux pas bouger&#xa0;: il faut passer.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Seul un autre fantôme peut aller là. Choisis-le d’abord.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Le fantôme le plus proche ne peut pas aller là.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>C’est un tour passé. Reviens à la partie, ou joue d’ici.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>C’est au tour de l’ordinateur.</translation>
    </message>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>La partie a atteint la limite de {limit} coups.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Cette partie est trop longue à partager. La limite est de {limit} tours.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Création du film…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Images animées</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This turn lost the game</source>
        <translation>Ce tour a coûté la partie</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>L’analyse s’est arrêtée</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Recherche de l’explication…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Après un meilleur coup</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Ton coup joué</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Après ton coup, {name}</translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Voyons…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Si personne ne se trompe, match nul</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Plutôt équilibré</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Si personne ne se trompe, {name} gagne</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} semble mener</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Sans doute une erreur</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Ici, la victoire a filé</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>L’adversaire pouvait alors gagner</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Barre&#xa0;: qui peut gagner. Tiret&#xa0;: nul. !&#xa0;: erreur.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Qui menait</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>J’essaie</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n tour n’a pas pu être vérifié.</numerusform>
            <numerusform>%n tours n’ont pas pu être vérifiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Un meilleur coup</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Liste des tours</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Je regarde ta partie…</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Tu as trouvé un meilleur coup</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Des bonbons partout</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Pour gagner, mange tous les bonbons de ta tuile. La sorcière a celle de gauche, le chat celle de droite. Deux fantômes commencent sur les points. Le deuxième joueur place le troisième fantôme.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Le troisième fantôme peut aller sur n’importe quelle case libre. Tu peux tourner les tuiles avant de jouer.</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Avance d’une case en suivant une flèche, et mange le bonbon qui s’y trouve. Les fantômes te bloquent. Si tu peux avancer, tu dois le faire.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Suis une flèche dorée pour passer le bord, et reviens de l’autre côté.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Les deux tuiles forment un seul plateau.</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Déplace-le d’une case, mais pas sur un fantôme ni un joueur. Dégage ta route, ou bloque l’adversaire. Le bonbon reste dessous.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Compte les pas vers le haut, le bas, la gauche et la droite. Les fantômes bougent ainsi, sans suivre les flèches ni passer le bord. En cas d’égalité, tu choisis. Si le plus proche est coincé, aucun ne bouge.</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Tu gagnes quand ta tuile n’a plus de bonbons, peu importe qui les a mangés. Un bonbon sous un fantôme compte encore.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Aucun fantôme ne bouge au tour gagnant. Un joueur coincé déplace quand même un fantôme. Si une position apparaît trois fois, vous pouvez déclarer match nul.</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Pour d’autres règles, va dans Nouvelle partie.</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>Dans cette édition&#xa0;: {text}</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>D’abord, avance</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Puis déplace le fantôme le plus proche</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Pour gagner</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>À propos de ce jeu</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Règles maison de cette partie&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Pour cette voix, installe Ghosthouse avec l’option «&#xa0;speech&#xa0;».</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Pour cette voix, installe&#xa0;: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Moins fort</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Plus fort</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Bruitages</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Lire à voix haute dans The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Demander un casque avant un secret</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Cet ordinateur n’a pas de police pour cette langue&#xa0;: {language}. Installes-en une, comme Noto, puis relance l’appli.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>fantôme le plus proche</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantôme</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>bonbon</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>fait gagner la partie</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>fait perdre la partie</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>marquée</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>choix possible</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>réveille le fantôme en {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>flèches vers {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Passer au jeu</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}&#xa0;: terminé</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Le fantôme le plus proche</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Bouh&#xa0;! Qui est là&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>C’est permis. Mais cette fois, suis la flèche verte.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>C’est permis. Mais cette fois, prends le bonbon entouré.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Les deux peuvent y aller. Choisis-en un.</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Ta tuile est vide&#xa0;: tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Suis les flèches</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Les flèches montrent où tu peux aller. Choisis une case qui brille.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Miam&#xa0;! Tu manges le bonbon là où tu arrives.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Passe le bord par la flèche dorée, jusqu’au bonbon entouré&#xa0;!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Tu sors en haut, tu reviens en bas. Ça marche aussi sur les côtés.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>De la place pour deux</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Le chat ne te bloque jamais. Va sur sa case&#xa0;!</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Un tour se joue en deux temps. D’abord, avance.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Voilà un tour&#xa0;: tu avances, puis le fantôme le plus proche bouge.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Le fantôme le plus proche se réveille&#xa0;! Envoie-le sur une case qui brille.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Les fantômes flottent</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Monte à côté du fantôme.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Les fantômes ne suivent pas les flèches, mais ils ne passent jamais le bord.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Sa case n’a pas de flèche vers le bas. Fais-le descendre quand même&#xa0;!</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Deux fantômes peuvent être aussi proches l’un que l’autre. Descends&#xa0;!</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Chacun est à deux pas. Envoies-en un sur une case qui brille.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Bloque le chat</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Il ne manque qu’un bonbon au chat&#xa0;! Va à côté de ce fantôme.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Maintenant, mets-le sur le bonbon du chat.</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Le deuxième joueur place un troisième fantôme. Mets-le sur la route du chat&#xa0;!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Tu sais jouer&#xa0;! Ne mange jamais le dernier bonbon de l’adversaire&#xa0;: tu le ferais gagner.</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Le fantôme le plus proche</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Ça, c’est toi. Mange le dernier bonbon de ta tuile&#xa0;!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>En cas d’égalité, tu choisis le fantôme qui bouge.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Bloqué&#xa0;! Personne ne peut traverser un fantôme.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Le troisième fantôme</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Vide ta tuile</translation>
    </message>
    <message>
        <source>Two players can share a square.</source>
        <translation>Deux joueurs peuvent partager une case.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Passer le bord</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Ta partie n’est pas enregistrée</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>La copie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Ta partie est maintenant enregistrée</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Rien ne sera perdu.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Enregistre une copie sur une clé USB, sinon tu perdras ce que tu viens de jouer.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse te la proposera la prochaine fois.</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Pour la récupérer, choisis Restaurer dans le menu Fichier.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Reprendre à partir de ta copie&#xa0;?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>La dernière fois, ta partie n’a pu être enregistrée qu’ici&#xa0;:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>La copie n’a pas été récupérée</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Choisir un dossier pour la copie</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>La copie est enregistrée</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Tu as mangé le dernier bonbon de l’adversaire, qui a donc gagné.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>L’adversaire mange son dernier bonbon, et gagne.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>L’adversaire prend ce bonbon.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>L’adversaire arrive à passer par ici.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Il n’y a pas de fantôme sur le bonbon de l’adversaire.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Un fantôme se pose sur ton bonbon.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Les fantômes te coincent.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Tu as laissé ce bonbon derrière toi.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Tu aurais pu manger ton dernier bonbon, et gagner.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Tu aurais pu manger ce bonbon.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Tu aurais pu passer par ici.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Tu aurais pu te garder une issue.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Tu aurais pu tenir les fantômes loin de ce bonbon.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Un fantôme aurait pu se poser sur ce bonbon.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Un fantôme aurait pu bloquer le chemin.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Tu aurais pu laisser ce bonbon à sa place.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Tu as mangé un bonbon de l’adversaire. Ça l’aide&#xa0;!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Maintenant, un fantôme te barre la route.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Aucune erreur trouvée&#xa0;!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>La partie s’est jouée ici</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Tout s’est sans doute joué ici</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Il y avait un meilleur coup</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Il y avait sans doute mieux</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Tu as trouvé le coup marqué d’une étoile.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>L’ordinateur a fait une erreur.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>C’est le coup déjà joué</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Sans doute pas celui-là</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Cette erreur est difficile à voir.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>That file will not open</source>
        <translation>Ce fichier ne s’ouvre pas</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Activer le son</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Couper le son</translation>
    </message>
</context>
</TS>
