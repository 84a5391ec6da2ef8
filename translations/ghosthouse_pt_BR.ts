<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Os jogos</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Esta edição</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>A narração em inglês é sintética: a voz “Heart” do Kokoro, de hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software livre</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>A voz</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>O Ghosthouse usa Python, Qt, PySide6 e outros softwares livres. Qt e PySide6 estão sob a GNU LGPL, versão 3: são arquivos separados, que você pode substituir.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versão {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto da licença</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Licença anterior</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Próxima licença</translation>
    </message>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? é publicado pela The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Esta edição não é oficial e tem desenhos, casa e sons próprios.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>Andrew Looney criou The Closest Ghost, e a Looney Labs o publicou.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Não é um backup do Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>O backup está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Não havia backup para fazer o reparo.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Pessoas, partidas e estrelas foram recuperadas de “{name}”.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Ele guarda todas as pessoas, partidas, estrelas e casas.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>O backup foi salvo</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nada foi alterado</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>As pessoas, partidas e casas dele foram adicionadas. Nada foi removido.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>O backup foi restaurado</translation>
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
            <numerusform>faltam %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>O último!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>New hunt</source>
        <translation>Nova caçada</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Desistir da caçada?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Ela não vai valer.</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>A vela se apagou</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Resta %n pergunta</numerusform>
            <numerusform>Restam %n perguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Noite tranquila</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Noite agitada</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Hora das bruxas</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Ache um fantasma bom: pergunte a um se outro é o espírito.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>O NÃO de um fantasma bom é verdade. Confira cada SIM!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Dois personagens contam as mesmas mentiras.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Só o espírito mente.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Ele pode fazer o NÃO virar SIM.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Ele mente por dois personagens.</translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>O espírito segue sempre a mesma história falsa.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Ele pode dar uma batida a mais %n vez.</numerusform>
            <numerusform>Ele pode dar uma batida a mais %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Ele pode arranhar %n vez para enganar.</numerusform>
            <numerusform>Ele pode arranhar %n vezes para enganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Em uma de cada {count} respostas, um fantasma bom bate errado e arranha.</translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Próxima caçada: “{house}”</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Vitórias: {wins} de {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Recorde: %n pergunta</numerusform>
            <numerusform>Recorde: %n perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Como ser fantasma</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Acabaram as perguntas.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The evil spirit</source>
        <translation>O espírito do mal</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>O cômodo</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>O ano</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Não é {guess}</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Só para fantasmas</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Os cinco anos, do menor ao maior</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Se houver vários caçadores, eles perguntam um de cada vez e combinam uma só resposta.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>O caçador diz as três coisas, uma vez só. Se o tempo acabar antes, o espírito vence.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>O segredo</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Peguem cinco moedas de anos diferentes. O caçador anota os anos e vira de costas.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Os fantasmas combinam um ano em silêncio e põem uma moeda em cada personagem, com o ano para baixo.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Cada fantasma tira uma moeda, mostra e faz o papel daquele personagem. Quem tirar o ano combinado é o espírito do mal. Se ninguém tirar, o último troca a sua moeda por essa.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>O espírito aponta o cômodo do cofre. O caçador tem 20 minutos.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Sem computador</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>O caçador</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>carta riscada</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>com estrela</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>carta escolhida</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>na pergunta</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personagens</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Cômodos</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Em pausa: o computador dormiu</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tempo restante: {time}</translation>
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
        <translation>Um minuto a menos</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Um minuto a mais</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Parar o alarme</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>O relógio parou</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>O relógio está correndo</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Cobrir</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Que ano abre o cofre?</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year} abre o cofre.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Virar a moeda</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Fique com este cômodo ou aponte outro.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>O espírito do mal é {character}. O ano é {year}.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Combinem apontando. Quem tirar esse ano é o espírito.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Escolha a moeda de um personagem.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} pega a moeda de {character}.</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Quem é quem?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Ninguém tirou o ano: {player} é o espírito.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} é o espírito do mal!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Escolha um cômodo para o cofre.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>O cofre: {room}. O ano: {year}.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Tirem uma foto disto para conferir durante a caçada.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Esconder os segredos</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Responda sempre por: {names}</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>É isso!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Voltar à caçada</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Diga em voz alta.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Você só tem uma chance.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Quem é o espírito? Escolha um personagem.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Onde está o cofre? Escolha um cômodo.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Que ano abre o cofre? Escolha uma moeda.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>House name</source>
        <translation>Nome da casa</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Mais dicas</translation>
    </message>
    <message>
        <source>Character name</source>
        <translation>Nome do personagem</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>O que usa?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>sem imagem</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>A imagem só aparece se combinar com o que está marcado.</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Digite outra coisa</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Só cabem {most}. Desmarque algo antes.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Editor de casas</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Andares</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nome do andar</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Novo andar</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Remover andar e cômodos</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Quarto
Banheiro

Cozinha
Entrada</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Mobiliar a casa</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Andar {number}</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Novo cômodo</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Remover o cômodo</translation>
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
        <translation>Para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nome do cômodo</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>O que tem nele?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Ala e lado</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Coisas</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Mobiliar para mim</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Dá para achar qualquer cômodo com %n pergunta.</numerusform>
            <numerusform>Dá para achar qualquer cômodo com %n perguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Ponha cada coisa em metade dos cômodos.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Estrelas: {count} de {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Liste os cômodos</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Um por linha, a partir do andar mais alto. Uma linha vazia começa outro andar.</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Moeda {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Anos novos a cada rodada</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>De que anos são as suas moedas?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Deixe em branco para ter anos novos a cada rodada.</translation>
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
        <translation>lua</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>coração</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>coroa</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>folha</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>fireplace</source>
        <translation>lareira</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>relógio</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cachorro</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>coelho</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>peixinho</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>passarinho</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>ursinho</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>boneca</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>bola</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>blocos de montar</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>patinho</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robô</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>trenzinho</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinossauro</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>balão</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>violão</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computador</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefone</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>geladeira</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>fogão</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>máquina de lavar</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>aspirador</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicleta</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>espelho</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>abajur</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>planta</translation>
    </message>
    <message>
        <source>books</source>
        <translation>livros</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>quadro</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>globo terrestre</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>guarda-chuva</translation>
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
        <translation>cadeira</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>bolo</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>maçã</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>abóbora</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>bule</translation>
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
        <translation>Alguém precisa caçar.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Alguém precisa ser fantasma.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>No máximo cinco fantasmas. Os outros caçam juntos.</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Casa: {name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nome do jogador {number}</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Caçador</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Papel: {player}</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Quantos?</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Nós mesmos tiramos as moedas</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Sorteie por nós</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Com mais fantasmas é mais divertido.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Criança pequena não será o espírito.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Qualquer um pode ser o espírito, até criança pequena.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Combinem quem fica com cada imagem.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>De fora</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Remover {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Um ponto a menos: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Um ponto a mais: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Adicionar alguém</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Está todo mundo aqui?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Ainda sem nome: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Só %n</numerusform>
            <numerusform>Somos %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>Open a house…</source>
        <translation>Abrir uma casa…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Exportar a casa…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Imprimir o cartão…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Esta rodada: “{now}”. A próxima: “{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Qual cartão?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta rodada</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Abrir uma casa</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Arquivos PDF</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Salvo como “{file}”.</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Salvar o cartão</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Não há impressora. Quer salvar um PDF?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>A impressora não aceitou. Quer salvar um PDF?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>O cartão não foi impresso</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Casas</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Salvo como “{file}” em {folder}</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>O arquivo não foi salvo</translation>
    </message>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>A próxima rodada é em “{house}”.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Todo cômodo tem “{feature}”, então isso não é pista.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Todo personagem tem “{trait}”, então isso não é pista.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}” e “{other}” usam as mesmas coisas. Só muda o nome.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Com tão poucos cômodos, a caçada é curta. Tente uns oito.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}” e “{other}” são quase iguais.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Uma casa tem no máximo {most} cômodos.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Dê um nome à casa.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Dê um nome a este personagem.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Cada linha vazia começa outro andar.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Cada moeda precisa de um ano de quatro dígitos, como 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Duas moedas são de {year}. Mude uma.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Uma casa precisa de pelo menos dois cômodos.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Dê um nome a este cômodo.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Dê um nome a este andar.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>Write version = {version}.</source>
        <translation>Escreva version = {version}.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Uma casa tem no máximo {most} andares.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>O nome “{name}” aparece duas vezes.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Comece cada item com [[{key}]], entre colchetes duplos.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Escreva cinco anos diferentes de quatro dígitos.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Uma casa precisa de {fewest} a {most} itens [[room]], não {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Uma casa precisa de cinco itens [[character]], não {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Nenhuma imagem se chama “{art}”. Remova esta linha ou escolha entre: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>O arquivo de uma casa tem no máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Uma linha tem no máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” aparece duas vezes. Falta uma linha [[room]] ou [[character]] acima?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Falta uma vírgula ou o colchete final em uma lista, em “{text}” ou antes.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>Não dá para ler “{text}”. Escreva name = &quot;Sótão&quot;, com as duas aspas.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” aparece duas vezes.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” está faltando ou vazio.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}” tem mais de {most} itens.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}” tem mais de {most} caracteres.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Mansão Sombria</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Casinha da Abóbora</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Escola do Luar</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message>
        <source>The hunt</source>
        <translation>A caçada</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n fantasma atrás de vocês</numerusform>
            <numerusform>%n fantasmas atrás de vocês</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Espiar…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} pergunta</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Uma moeda a menos</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Um arranhão a menos</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Uma moeda a mais</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Um arranhão a mais</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Moedas jogadas: {count} de {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Arranhões ouvidos: {count}</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Três palmas? Um fantasma precisa espiar.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Escolha uma carta para riscar.</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Já sei!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>A minute more or less</source>
        <translation>Um minuto a mais ou a menos</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Dizer o tempo (leitor de tela)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Ir a uma carta</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Riscar</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Marcar com estrela</translation>
    </message>
    <message>
        <source>Ask a character</source>
        <translation>Perguntar a um personagem</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>Na pergunta: digitar o começo de uma palavra</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Depois do Enter: anotar uma batida ou duas</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>Na pergunta ao computador: escolher um ano</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Anotar uma moeda ou um arranhão</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Acreditar na resposta ou duvidar</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>É você quem caça. Três anos já estão riscados.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Pergunte para a Gwen: o cofre está no andar de cima?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Mas será verdade?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Faça a mesma pergunta para o Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Então um dos dois está mentindo!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Pergunte para o Art: a Cora é o espírito do mal?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Se a Cora fosse o espírito, o Art seria bom e diria sim. Confie na Cora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Pergunte para o Elmer: você é o espírito do mal?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Então o Elmer é o espírito.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Acredite na moeda.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Só um é do mal. Então a Gwen é do bem e diz a verdade.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Acredite na resposta dela.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Agora ache o cômodo.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Pergunte à Cora sobre o gato, depois sobre uma ala. Acredite nas respostas.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Você achou o cômodo!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Pergunte à Cora sobre um ano e acredite nela.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Hora de dizer as três coisas. Você só tem uma chance.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Aperte “Já sei!”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Guarde essa pergunta para depois.</translation>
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
        <translation>Escolha ou digite</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Sua pergunta</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Escolha uma carta ou palavra.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Perguntar a {name}</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Mudar esta resposta</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Perguntar a quem?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Perguntou a quem?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>No fim, veja cada mentira.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Mudar a resposta {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>O caderno está cheio. Remova uma resposta antes.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Duvidar</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Riscar o que isso elimina</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Depois veio uma moeda</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Depois veio um arranhão</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Remover esta resposta</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Acreditar na moeda</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Acreditar</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Arranhão</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Não combina com: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Você acredita nesta resposta.</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, depois uma moeda: mentira.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, depois um arranhão: não vale.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  A moeda após a resposta {one} mostra que a {other} também é falsa.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  As respostas {one} e {other} se contradizem.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Você acredita na resposta {number}. As duas não podem ser verdade: duvide dela antes.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Não sobraria nenhuma carta. Confira o que riscou.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>A resposta foi {answer}.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Uma espiada para os fantasmas</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Deixar os fantasmas espiarem</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Some em %n segundo.</numerusform>
            <numerusform>Some em %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Em cima</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Embaixo</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Ala oeste</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Ala leste</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Fundos</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Último andar</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Andar do meio</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Térreo</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, o cofre está no quarto?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, o cofre está no berçário?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, o cofre está na biblioteca?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, o cofre está no ateliê?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, o cofre está na sala?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, o cofre está na cozinha?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, o cofre está na marcenaria?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, o cofre está na pista de dança?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, o cofre está na brinquedoteca?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, o cofre está no banheiro?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, o cofre está no jardim?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, o cofre está no laboratório?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, o cofre está na sala de música?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, o cofre está na sala de aula?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, o cofre está na diretoria?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, o cofre está no sanitário?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, o cofre está no corredor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, o cofre está na quadra?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, o cofre está no refeitório?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, o cofre está no parquinho?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, o cofre está no andar de cima?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, o cofre está no andar de baixo?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, o cofre está no último andar?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, o cofre está no andar do meio?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, o cofre está no térreo?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, o cofre está na ala oeste?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, o cofre está na ala leste?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, o cofre está na parte da frente da casa?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, o cofre está nos fundos da casa?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, o espírito do mal usa óculos?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, o cofre está neste cômodo: {room}?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, tem uma lareira no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, tem um relógio no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, tem um cachorro no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, tem um coelho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, tem um peixinho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, tem um passarinho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, tem um ursinho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, tem uma boneca no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, tem uma bola no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, tem blocos de montar no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, tem um patinho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, tem um robô no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, tem um trenzinho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, tem um dinossauro no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, tem um balão no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, tem um tambor no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, tem um violão no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, tem uma TV no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, tem um computador no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, tem um telefone no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, tem uma geladeira no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, tem um fogão no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, tem uma máquina de lavar no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, tem um aspirador no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, tem uma bicicleta no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, tem um espelho no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, tem um abajur no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, tem uma planta no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, tem livros no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, tem um quadro no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, tem um globo terrestre no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, tem um guarda-chuva no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, tem uma mochila no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, tem um piano no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, tem uma cama no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, tem um sofá no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, tem uma cadeira no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, tem uma mesa no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, tem um bolo no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, tem uma maçã no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, tem uma banana no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, tem uma abóbora no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, tem um bule no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, tem um gato no cômodo do cofre?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, o espírito do mal usa chapéu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, o espírito do mal usa gravata?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, o espírito do mal usa uma flor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, o cofre está na parte da casa chamada “{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, o cofre está no andar chamado “{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, o cofre está em um cômodo com “{word}”?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, “{word}” descreve o espírito do mal?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>Para {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Uma pergunta para {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, você é o espírito do mal?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, {other} é o espírito do mal?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, o espírito do mal é um de vocês dois, você ou {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, o espírito do mal é um destes personagens: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, o cofre está em um destes cômodos: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, o ano é {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, o ano é {year} ou antes?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, o ano é {year} ou depois?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, o ano é um destes: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Quarto</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Berçário</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Ateliê</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cozinha</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Marcenaria</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Pista de dança</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Sótão</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Porão</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Banheiro</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Sala de jantar</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garagem</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Escritório</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Quarto dos pais</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Quarto de criança</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Brinquedoteca</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Sala de TV</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Lavanderia</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Sanitário</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Varanda</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Sala de aula</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Sala de música</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Quadra</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Refeitório</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parquinho</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Diretoria</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Ninguém ganha ponto.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Encerrar o torneio?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Coroar quem venceu</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Novo torneio?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Continuar o torneio salvo em “Só o relógio”?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Todos os pontos e a rodada em andamento se perdem. Os nomes ficam.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Ele substitui este torneio e seus pontos.</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Encerrar o torneio</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Os prêmios</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Desistir desta rodada?</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Ninguém está espiando</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Fantasmas, batam três palmas.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Rever quem é quem</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Mostrar a verdade</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Iniciar o relógio</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Explicar o jogo</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Já sabemos jogar</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Fantasmas, fiquem parados. No zero, batam três palmas.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Chamaram seu personagem? Dê as batidas sem mentir.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Ouviu uma mentira? Jogue sua moeda, uma vez só.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Bateu errado? Arranhe.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Você pode mentir e dar batidas no lugar dos outros.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Arranhe para corrigir erros. Ou para enganar, até 3 vezes.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Fique com a sua moeda.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Responda sempre pelos personagens sem jogador.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Os fantasmas bons</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Mostrar a tela dos caçadores</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Trocar as telas</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Os caçadores iriam ver</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>As telas mudaram, então os segredos foram cobertos.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>A TV podia mostrar os segredos, então eles foram cobertos.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Parte desta janela está na TV. Leve-a para o notebook.</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Se aparece nas duas telas, mude para “Estender”.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Se aparece só na TV, use “Trocar as telas”.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>O Ghosthouse só encontrou uma tela.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Esta mensagem aparece na TV?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Não, só no notebook</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Sim, na TV</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>A tela dos caçadores</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Virem o notebook para os caçadores não verem.</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Usar a TV</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Primeiro, os fones</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Um leitor de tela leria os segredos em voz alta.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Os caçadores não escutam</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Não usamos leitor de tela</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>A setinha do mouse mostra o que vocês escolheram. Mexam o mouse antes que os caçadores olhem.</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Fantasmas, mais uma coisa</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Cliquem aqui</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Clique no botão, ou aperte uma seta e depois Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Jogar fora</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” não mudou. Agora você joga na cópia, “{copy}”.</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>“{house}” vai sumir para sempre, a menos que você a tenha exportado.</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nova casa…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Seus cômodos</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Escolher os anos</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Jogar aqui</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Jogar aqui na próxima</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>De uma lista de cômodos</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>próxima rodada</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>De uma cópia de “{house}”</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n cômodo</numerusform>
            <numerusform>%n cômodos</numerusform>
        </translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>em jogo</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Remover esta casa?</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>A casa não foi removida</translation>
    </message>
    <message>
        <source>Our house</source>
        <translation>Nossa casa</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Jogar fora?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>Falta terminar “{house}”.</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Nossa mansão</translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Ouvir: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Uma batida</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NÃO</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Duas batidas</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>SIM</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Mentira!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Repita</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Não olhem!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Três palmas</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Casas e cartões</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modos de jogar</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jogar juntos</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Com o cartão real</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>A rodada espera por vocês.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Vocês aprendem jogando.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Só o relógio</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>O computador controla os fantasmas.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Só marca o tempo.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Seu cartão e suas moedas. A gente guia.</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Caçada solo</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Time for the hunt</source>
        <translation>Tempo da caçada</translation>
    </message>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Digite os minutos, como 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}” não é um tempo. Tente 20, 1:30, 20m ou 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Escolha entre 1 segundo e {most} minutos.</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>The time left will be lost.</source>
        <translation>O tempo que resta será perdido.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Todos os pontos voltam a zero.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ajustar o tempo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Quem venceu?</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Os caçadores</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} era o espírito do mal.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Ajustar e reiniciar</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Tente 20, 1:30, 20m ou 90s.</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Quem era o espírito do mal?</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>Reiniciar o relógio?</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Caçadores {hunters} × {spirit} Espírito</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Fechar o caderno</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>chapéu</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>gravata</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>flor</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>óculos</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>fantasma bom</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>espírito do mal</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Ninguém era {name}, então o espírito respondeu.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} era um fantasma bom.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} era o espírito!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} era {name}, um fantasma bom.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} era {name}, o espírito do mal!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>VERDADE</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSO</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>ANULADA</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Só os fantasmas sabem se era verdade.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>O espírito disse a verdade.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Houve um arranhão, então não valeu.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Um fantasma bom bateu errado e arranhou.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>O espírito deu uma batida a mais: o NÃO virou SIM.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>O espírito mentiu.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Uma moeda pegou essa mentira.</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Nenhuma resposta falsa encontrada.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Ele deu uma batida a mais %n vez.</numerusform>
            <numerusform>Ele deu uma batida a mais %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Você deixou passar esta pista: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Você arriscou cedo demais. Faça mais perguntas!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Esta resposta enganou você: “{question}” {answer}</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Era verdade.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>O espírito arranhou para enganar.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Era falso. Quem deu as batidas?</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>A história falsa do espírito: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n mentira escapou das moedas.</numerusform>
            <numerusform>%n mentiras escaparam das moedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Nenhuma mentira escapou das moedas.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n resposta falsa</numerusform>
            <numerusform>%n respostas falsas</numerusform>
        </translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>A revelação</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Pular para o fim</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Tirem as máscaras!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>Who was who?</source>
        <translation>Quem era quem?</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BU!</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>O cofre abriu!</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Pontos após %n rodada</numerusform>
            <numerusform>Pontos após %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Próxima caçada: {names}</translation>
    </message>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>A verdade</translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>O espírito do mal é {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>O ano é {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} leva a coroa!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} dividem a coroa!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Caçadores, já podem olhar.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Silêncio! Alguma coisa vem chegando por trás.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Algum fantasma esqueceu algo?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Caçadores, fechem os olhos!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Caçadores, não olhem para trás!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Rodada {round} de {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, você vai caçar. Sente na cadeira!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, é a sua vez de caçar. A cadeira está esperando!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, vocês vão caçar. Sentem nas cadeiras!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, é a vez de vocês caçarem. As cadeiras estão esperando!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Anotem os anos das cinco moedas, para todo mundo ver.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Fantasma, pegue uma moeda.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Fantasmas, peguem suas moedas.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} fica com o controle.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Todo mundo sentado. Nem um pio!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>A casa está acordando. Nem um pio!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>É quase meia-noite. Nem um pio!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Caçador, não olhe para trás!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Caçador, feche os olhos!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Caçador, já pode olhar.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Os fantasmas estão prontos.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Que comece a caçada!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>A vela está acesa!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Os fantasmas estão ouvindo!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Caçador, diga o espírito, o cômodo e o ano.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Caçadores, combinem primeiro. Depois digam o espírito, o cômodo e o ano.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Só vale um palpite.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Espírito do mal, levante e vá de fininho para trás do caçador.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Espírito do mal, levante e vá de fininho para trás dos caçadores.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Depois grite “BU!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Silêncio!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>A chama da vela treme.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>O chão range.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Acertou as três coisas? Deixe sua moeda cair. Se não, grite “BU!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Olhos fechados até ouvir três palmas.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>A casa revela o seu segredo.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>É hora de tirar as máscaras.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>A caçada mais rápida!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>As melhores mentiras!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>As batidas mais úteis!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Por abrir o cofre!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Por uma caçada corajosa!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Por uma assombração de arrepiar!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>A noite acabou. É hora dos prêmios!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Parabéns, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>O cofre está aqui: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Metade do tempo já passou!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Faltam menos de cinco minutos!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Falta menos de um minuto!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>O tempo está acabando!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Quem era quem?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Vencem o caçador e os fantasmas bons.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>E agora, a verdade.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Vencem os caçadores e os fantasmas bons.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Você acertou as três coisas. Você venceu!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>O espírito do mal vence sozinho.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Cinco personagens assombram esta casa. Um é o espírito do mal.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Quem é o espírito? Onde está o cofre? Que ano abre o cofre? O caçador tem que descobrir.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Os fantasmas sentam atrás do caçador e nunca falam.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Cada fantasma faz o papel de um personagem e precisa de uma moeda.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Escolha um personagem. Faça uma pergunta de sim ou não.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}, o cofre está no andar de cima?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}, você é o espírito do mal?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Uma batida quer dizer não.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Duas batidas querem dizer sim.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Os fantasmas bons dizem a verdade. Eles vencem com o caçador.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>O espírito do mal mente e vence sozinho.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>O fantasma que esquecer o segredo bate três palmas para dar uma espiada.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Se alguém jogar uma moeda, era mentira!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Um arranhão quer dizer: repita a pergunta.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Acertou as três coisas? O espírito deixa cair a moeda.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Se não, ele grita “BU!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Quem é do mal? Onde está o cofre? Que ano abre o cofre? Os caçadores têm que descobrir.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>O caçador faz perguntas de sim ou não, sempre chamando um personagem pelo nome.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Os caçadores se revezam. Fazem perguntas de sim ou não, sempre chamando um personagem pelo nome.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Em segredo, o fantasma faz o papel de um personagem: o espírito do mal.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>O outro jogador é um fantasma: senta atrás, sabe o segredo e nunca fala.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Em segredo, cada fantasma faz o papel de um personagem. Um é o espírito. Os outros são bons.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Todos os outros são fantasmas. Eles sentam atrás, sabem o segredo e nunca falam.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Bem-vindos à casa assombrada! Um cômodo esconde um cofre, que abre com um de cinco anos.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>O caçador tem um só palpite para acertar as três coisas, antes de o tempo acabar.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Os caçadores têm que combinar um só palpite para as três coisas, antes de o tempo acabar.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Os fantasmas bons só batem quando chamam o personagem deles, e sempre dizem a verdade.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>O espírito do mal pode mentir. Pode até bater quando chamam outro personagem!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Alguns personagens não têm jogador. O espírito bate por eles, e pode mentir.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Jogar uma moeda quer dizer: foi mentira! Cada fantasma bom pode jogar uma, uma vez por rodada.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Um arranhão quer dizer: foi engano, pergunte de novo.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>O espírito pode arranhar para enganar, três vezes por rodada.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>O espírito pode arranhar para corrigir o erro de um fantasma bom. E também três vezes para enganar.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Se as três coisas estiverem certas, o espírito deixa a moeda cair, e todos os outros vencem juntos!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Se algo estiver errado ou o tempo acabar, o espírito grita “BU!” e vence sozinho.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Vocês precisam do cartão impresso do jogo, cinco moedas de anos diferentes, papel e caneta.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Fantasmas, escolham um ano e sorteiem as moedas. O espírito mostra onde está o cofre.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Fantasmas, apontem uma moeda. O ano dela abre o cofre.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Misturem as moedas. Ponham uma em cada personagem, com o ano para baixo.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Cada fantasma pega uma moeda e faz o papel daquele personagem. Quem tirar o ano do cofre é o espírito do mal.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Se ninguém tirar, o último fantasma troca a sua por essa moeda e pelo personagem dela.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Espírito, aponte o cômodo do cofre. Depois limpem a mesa e fiquem com suas moedas.</translation>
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
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Esta edição acrescenta o caderno, a revelação e os fantasmas do computador.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>O espírito do mal é {character}, o cômodo é “{room}” e o ano é {year}.</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} e {item}</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, você é o espírito do mal! O cômodo é “{room}” e o ano é {year}.</translation>
    </message>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}: {player}</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>ninguém</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Provar</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Estrelas: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Fantasias</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Estrelas: {stars} de {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Ilumine este cômodo: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Resolva {count} em “Mais desafios”.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Resolva a “Porta do dia” em {count} dias diferentes.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Vencer com vantagem vale meia estrela.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Varanda</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cozinha</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala de espelhos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Sala de jantar</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Brinquedoteca</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Sótão</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Porta do dia</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mais desafios</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Das suas partidas</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muito difícil</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Dificílimo</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Não foi possível ler os desafios. Instale o Ghosthouse de novo.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Você iluminou a casa toda!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Vamos jogar uma partida?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>As luzes acenderam! Você ganhou um troféu e uma fantasia.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Você ganhou uma fantasia nova!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Quer uma vantagem?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Oi! Eu ainda sou criança. Vamos jogar!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Oba, doces! Vamos apostar corrida.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Bu! Levou um susto?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Minha barriga está roncando. Hora do doce!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Boa noite. Eu estava esperando você.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Fique de olho nos fantasmas. Eu sempre fico.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Entre na minha torre! Poucos sobem tão alto.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Não me deixe vencer, e a torre é sua.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Ei, eu queria esse doce!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Ai! Um fantasma no meu caminho!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Ah, que esperteza.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Foi divertido! Vamos jogar de novo?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Boa partida! Eu treino há cem anos.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Não desista. Eu gosto de jogar com você!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Você me venceu! Jogou bem.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Ah, não, você foi veloz demais para mim!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Que partida! Você mereceu.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Não consigo vencer você. A torre é sua!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Siga a seta verde.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Agora você escolhe! A lâmpada dá uma dica.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Entre e aprenda a jogar!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Ache o caminho mais rápido até os seus doces.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Saia pela borda para pegar um atalho.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Ponha um fantasma no caminho do adversário.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Doce com fantasma em cima não pode ser comido.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Pense em qual doce comer primeiro.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Seu passo decide qual fantasma se move.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>A Alma Penada é muito forte. Basta empatar!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Salvar uma cópia</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Pausar ou continuar</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Recuperar {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Mostrar a resposta</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Aprenda em dois minutos</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Mudar jogadores</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salvar uma cópia…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Casa assombrada</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Sem fantasia</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Bruxa</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Mágico</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Múmia</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bobo da corte</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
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
        <translation>Dois joguinhos de fantasmas para a família</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>fantasma;tabuleiro;festa;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost é um jogo de tabuleiro para dois, ou para um contra o computador.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? é um jogo de festa com batidas e mentiras, e o Ghosthouse é o anfitrião.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>As duas edições não são oficiais. O Ghosthouse não se conecta à rede.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>O Ghosthouse será instalado para você e adicionado ao menu Iniciar.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>O Ghosthouse ainda está aberto. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>O Ghosthouse será removido. Seus jogos salvos e suas configurações serão mantidos.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}” já existe.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>A tabela de aberturas está danificada, então o computador joga mais devagar e pior. Instale o Ghosthouse de novo.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Algo deu errado, mas seu jogo continua aqui. Os detalhes estão em {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Um barulho na noite</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Na lista cabem no máximo {limit} pessoas.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Mudar nomes e imagens</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Gente demais</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Criança pequena</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>As jogadas são lidas em voz alta. Pode ter vantagem. Outra pessoa é o espírito.</translation>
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
        <translation>Adicionar um nome</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>O arquivo é de um Ghosthouse mais novo (formato {found}; este lê até o {known}). Atualize o app.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Linha {line}: {cause}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Não é um arquivo de texto simples.</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Tem mais de {size} MB.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}” foi lido na codificação antiga {encoding}. Se as letras parecerem erradas, salve como UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>A codificação é desconhecida, ou não é texto. Salve como UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Esse arquivo ou pasta não existe.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>É uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>O arquivo ou a pasta dele está protegido.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>O disco está cheio. Libere espaço.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>O sistema diz: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>O conteúdo não é o que o Ghosthouse gravou.</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Está faltando o final.</translation>
    </message>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” não serve aqui. Escolha entre: {known}.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>É texto formatado (RTF). Salve como texto simples. No Editor de Texto: Formatar, Converter em Texto Simples. No Word ou WordPad: Salvar como.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>“{name}” não abre e ficou como estava. {cause}</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}” estava danificado e foi guardado como “{kept}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}” voltou a abrir. O que foi salvo nesse meio-tempo está em {kept}</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>O Ghosthouse não consegue salvar agora, mas continua tentando. Você ainda pode jogar. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Um valor em “{name}” está danificado ({field}). O resto foi lido.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} venceu %n partida. Para equilibrar:</numerusform>
            <numerusform>{name} venceu %n partidas seguidas. Para equilibrar:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Mudar a vantagem?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Tentar assim</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Jogar como antes</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} desiste, e {rival} vence.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Desistir?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Se {left} e {right} concordarem, ninguém vence.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Combinar um empate?</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Passar</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Combinado</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Colado.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Não foi possível salvar “{name}”.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Não dá para abrir o que você copiou.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Não dá para colar</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Comer o último doce?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Comer mesmo assim</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nova partida…</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Empatar…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copiar a partida</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar a posição</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Mudar jogadores…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Uma jogada</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Desistir…</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Copiar uma imagem</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Colar uma partida ou uma posição</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>É a sua primeira vez?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copiado. Cole onde quiser.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primeira jogada</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Última jogada</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Rever a partida</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Tente de outro jeito. O placar não muda.</translation>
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
        <translation>Ponha o fantasma em {square}.</translation>
    </message>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Um fantasma pode bloquear o adversário?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Agora bloqueie com este fantasma.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Dá para pôr um fantasma num doce do adversário?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Agora ponha este fantasma no doce do adversário.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Dá para tirar um fantasma de um doce seu?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Agora tire este fantasma do seu doce.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Qual é o caminho mais rápido até seus doces?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Dá para deixar os fantasmas nos doces do adversário?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Desfaça o seu passo.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Você só pode passar a vez.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Procure seu último doce.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Qual fantasma vai ficar mais próximo depois do seu passo?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Onde um fantasma não vai atrapalhar você?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Tente esta casa.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Agora mova este fantasma.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Consegue achar uma jogada que vence?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Consegue achar uma jogada melhor?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Bom passo! Tente outra jogada com o fantasma.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Aí não. Tente outra casa.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Ande até {square}.</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Leve o fantasma de {start} para {end}.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>É um primeiro palpite. Conferindo…</translation>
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
        <translation>Corra atrás dos doces.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Desmascare o espírito do mal.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Escolher uma casa pelo nome</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Mover-se pelo tabuleiro</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Escolher a casa marcada</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Desfazer o passo</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Enfrentar {name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>About Ghosthouse</source>
        <translation>Sobre o Ghosthouse</translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation>Partidas recentes…</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Partidas e casas</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Abrir uma partida ou uma casa</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Texto maior</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto menor</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Texto em tamanho normal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Fazer backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ligar ou desligar o som</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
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
        <translation>Atalhos de teclado</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Início</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} põe um fantasma em {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} não tem como sair de {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} anda de {start} para {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Nenhum fantasma se move.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>O fantasma vai de {start} para {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Falar de novo</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Vantagem e regras</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Campos girados</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Computador: {name} (fácil)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Computador: {name} (médio)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Computador: {name} (difícil)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Computador: {name} (extremo)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Nome: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Quem joga: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>A partida e o placar não mudam.</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>A partida não terminada fica em Partidas recentes.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Partida normal</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duração do torneio</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Manter o placar, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Vantagem para {name}</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Girar o campo da esquerda</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Girar o campo da direita</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Girar na sorte</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Torneio sem fim</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Até {wins} vitórias</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Contar passos pelas setas</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Fantasmas na diagonal</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Só um jogador por casa</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Sem vantagem</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} precisa comer %n doce a menos</numerusform>
            <numerusform>{name} precisa comer %n doces a menos</numerusform>
        </translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Regras opcionais</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}” não é uma jogada. As jogadas são como @c2, b2b3 ou b2b3/a3a2, nas casas de a1 a f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}” não é uma posição. As posições são como {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>É preciso haver três fantasmas, ou dois antes de pôr o terceiro.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Um fantasma não pode dividir a casa.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Um jogador não pode ficar sobre um doce não comido.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Só um campo pode estar vazio.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” não é uma regra. As regras são: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” tem dois valores diferentes.</translation>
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
        <translation>Bruxa</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Faísca</translation>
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
        <translation>Alma Penada</translation>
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
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirata</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Rainha</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavaleiro</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Super-herói</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Abóbora</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Você foi atrás dos seus doces.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Você achou a única jogada que vence!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Você achou a única jogada segura!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Que bloqueio esperto!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Você achou uma jogada que vence!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Você achou uma boa jogada!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Mandou bem, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Provavelmente não há jogada melhor.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Isso mantém a vitória.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Assim você escapa da derrota.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Isso, você achou uma!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Vença {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Caçada solo, nível {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Vença um torneio</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Ainda não ganhou</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Ganhou!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Vezes que ganhou: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Quem ganhou tudo isto?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Família</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Estrelas: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Dar a alguém</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Cace o espírito</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Recomeçar?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: todas as estrelas e vitórias serão apagadas. As partidas salvas ficam.</translation>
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
        <translation>O computador parou. Sua partida está a salvo.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Procurando uma dica…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Esta posição não para de se repetir. Que tal um empate?</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>A partida não pode continuar</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} parou</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Em pausa. É a vez de {name}</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>O fantasma mais próximo estava sem saída: nenhum se moveu.</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Revendo o início</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Revendo a jogada {number}</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, ponha o terceiro fantasma</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, ande até uma casa iluminada</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, você está sem saída</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, qual fantasma vai para lá?</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Escolha uma casa iluminada. Depois {rival} começa.</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>O fantasma mais próximo também está sem saída. Passe a vez.</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Mesma distância! Escolha um fantasma iluminado.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, sem saída: só mova um fantasma</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, mova o fantasma mais próximo</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Ele está a %n passo. Escolha uma casa iluminada para ele.</numerusform>
            <numerusform>Ele está a %n passos. Escolha uma casa iluminada para ele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Mesma distância: %n passo. Leve um deles para uma casa iluminada.</numerusform>
            <numerusform>Mesma distância: %n passos. Leve um deles para uma casa iluminada.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Falta só um doce para cada um!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Só falta um doce para você!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Cuidado: só falta um doce para {rival}.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Deixe o seu campo sem doces para vencer.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} venceu o torneio!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Essa partida decidiu o torneio.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} desistiu.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Não sobrou doce no campo.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Deu empate</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Vocês combinaram dividir os doces.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} venceu!</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Se você comer o último doce do adversário, {name} vence.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Abrir no tabuleiro</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Desafio {number}, resolvido com estrela</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Desafio {number}, resolvido</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Desafio {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Resolvidos: {solved} de {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Tentar outra jogada</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Ainda não</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Vença em %n jogada</numerusform>
            <numerusform>Vença em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Sem dicas nem erros: você ganhou uma estrela!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Você ganhou um doce. A estrela é para quem resolve sem dicas nem erros.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Coma todos os doces dos círculos.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Isto é de uma das suas partidas.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Ache uma jogada para vencer</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Ache uma jogada para não perder</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Dá para vencer mais rápido.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Assim, {rival} pode empatar.</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Isso! Falta %n jogada</numerusform>
            <numerusform>Isso! Faltam %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Essa é melhor que a jogada da sua partida.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Assim, {rival} pode vencer.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Outra versão</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} contra {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Não terminada</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recentes</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Buscar por nome ou data</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Partidas removidas</translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Suas partidas anteriores vão ficar aqui.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>A partida foi recuperada.</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>A partida foi removida.</translation>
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
        <translation>Nenhuma partida encontrada.</translation>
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
        <translation>Não tem nenhuma jogada.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Um comentário começa aqui, mas falta o “{bracket}” que o fecha.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}” é mais que um nome. Ponha cabeçalhos e jogadas em linhas separadas, ou o nome todo entre aspas duplas.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>O nome tem mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>A partida tem mais de {limit} jogadas.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Linha {line}, jogada {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” não é um cabeçalho. Os cabeçalhos são: {known}. Um comentário começa com #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}” já recebeu outro valor na linha {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>A posição termina em {letter}, mas a linha {line} diz que o outro jogador começa.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}” não é um placar como 2-1.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Não tem nenhum texto.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>É outro tipo de texto. Copie uma partida antes.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is already over.</source>
        <translation>A partida já acabou.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>Nesta partida, os jogadores não podem dividir a casa.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Já tem um fantasma aí.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Um fantasma não pode ir para cima de um jogador.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Se der para andar, você tem que andar.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Um fantasma bloqueia essa casa.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Longe demais. Ande uma casa, seguindo uma seta.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Esse fantasma está sem saída.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Fantasmas se movem uma casa, sem sair pela borda.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Fantasmas vão uma casa para cima, para baixo ou para o lado, sem sair pela borda.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Ponha primeiro o terceiro fantasma, como em @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Os três fantasmas já foram postos.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Quem joga está em {here}, não em {start}.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Nenhuma seta aponta para lá.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Não há fantasma em {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Esse fantasma não é o mais próximo.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Esse passo encerra a partida, então nenhum fantasma se move.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>O fantasma mais próximo também precisa se mover, como em {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Você está sem saída e só pode passar a vez.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Só outro fantasma pode ir para lá. Escolha esse fantasma antes.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>O fantasma mais próximo não pode ir para lá.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Esta é uma jogada anterior. Volte, ou jogue daqui.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>É a vez do computador.</translation>
    </message>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>A partida chegou ao limite de {limit} jogadas.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>A partida é longa demais para compartilhar. O limite é de {limit} jogadas.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Criando o filme…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Imagens animadas</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Compartilhar</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This turn lost the game</source>
        <translation>Aqui a partida foi perdida</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>A revisão parou</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Descobrindo o porquê…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Depois de uma jogada melhor</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>O que joguei</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Depois da sua jogada, {name}</translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Vamos ver…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Se ninguém errar, dá empate</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Parece equilibrado</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Se ninguém errar, {name} vence</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} parece liderar</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Provável erro</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Aqui a vitória escapou</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Agora o adversário podia vencer</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Barra: quem pode vencer. Traço: empate. !: erro.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Quem estava vencendo</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Jogada {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Erro anterior</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Quero tentar</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Não deu para conferir %n jogada.</numerusform>
            <numerusform>Não deu para conferir %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Jogada melhor</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Lista de jogadas</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Revendo sua partida…</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Você achou uma jogada melhor</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Doces pelo chão</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Deixe o seu campo sem doces para vencer. O da esquerda é da bruxa; o da direita, do gato. Dois fantasmas começam nos pontos. Quem joga em segundo põe o terceiro.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>O terceiro fantasma pode ficar em qualquer casa livre. Você pode girar os campos antes de jogar.</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Ande uma casa seguindo uma seta e coma o doce que estiver lá. Os fantasmas bloqueiam o caminho. Se der para andar, você tem que andar.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Siga uma seta dourada para sair pela borda e entrar do outro lado.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Os dois campos formam um só tabuleiro.</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Mova o fantasma uma casa, mas não para cima de outro fantasma ou de um jogador. Abra seu caminho ou bloqueie o adversário. O doce fica embaixo do fantasma.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Conte os passos para cima, para baixo e para os lados. Os fantasmas se movem assim, sem ligar para as setas nem sair pela borda. Se a distância for igual, você escolhe. Se o mais próximo estiver sem saída, nenhum se move.</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Você vence quando seu campo fica sem doces, não importa quem comeu. Doce embaixo de fantasma também conta.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Na jogada da vitória, nenhum fantasma se move. Quem está sem saída ainda move um fantasma. Se uma posição aparecer três vezes, vocês podem combinar um empate.</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Para outras regras, veja Nova partida.</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>Nesta edição: {text}</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Primeiro, ande</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Depois, mova o fantasma mais próximo</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Como vencer</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Sobre este jogo</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Regras opcionais nesta partida:</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Para esta voz, instale o Ghosthouse com o extra “speech”.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Para esta voz, instale: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Este computador não tem voz para este idioma.</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Mais baixo</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Mais alto</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Som</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animação</translation>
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
        <translation>Efeitos</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Ler em voz alta em The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Pedir fones antes de um segredo</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Este computador não tem fonte para este idioma: {language}. Instale uma, como a Noto, e abra o app de novo.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>fantasma mais próximo</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>doce</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>vence a partida</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>perde a partida</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>marcada</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>pode ser escolhida</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>acorda o fantasma em {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>setas para {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Aprenda a jogar</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Ir para o jogo</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: feito</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>O fantasma mais próximo</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Bu! Quem é?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Isso vale. Mas, desta vez, siga a seta verde.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Isso vale. Mas, desta vez, pegue o doce no círculo.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Os dois podem ir para lá. Escolha um.</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Seu campo está limpo: você venceu!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Siga as setas</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>As setas mostram para onde você pode andar. Escolha uma casa iluminada.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Nham! Parou num doce, você come.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Saia pela borda com a seta dourada, até o doce no círculo!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Sai por cima, entra por baixo. Pelos lados também funciona.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Cabem dois</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>O gato nunca bloqueia você. Ande até a casa dele!</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Uma jogada tem duas partes. Primeiro, ande.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Isso é uma jogada: você anda, depois o fantasma mais próximo se move.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>O fantasma mais próximo acordou! Escolha uma casa iluminada para ele.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Fantasmas flutuam</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Ande para cima e fique ao lado do fantasma.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Fantasmas não ligam para as setas, mas nunca saem pela borda.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>A casa dele não tem seta para baixo. Desça o fantasma mesmo assim!</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Dois fantasmas podem estar à mesma distância. Ande para baixo!</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Os dois estão a dois passos. Leve um deles para uma casa iluminada.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Bloqueie o gato</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Só falta um doce para o gato! Vá para perto deste fantasma.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Agora ponha o fantasma no doce do gato.</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Quem joga em segundo põe um terceiro fantasma. Feche o caminho do gato com ele!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Agora você sabe jogar! Nunca coma o último doce do adversário, senão ele vence.</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>O fantasma mais próximo</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Aqui está você. Coma o último doce do seu campo!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Mesma distância</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Se a distância for igual, você escolhe qual fantasma se move.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Bloqueado! Ninguém passa por um fantasma.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>O terceiro fantasma</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Limpe o seu campo</translation>
    </message>
    <message>
        <source>Two players can share a square.</source>
        <translation>Dois jogadores podem dividir a mesma casa.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Pela borda</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Seu jogo não está salvo</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>A cópia não foi salva</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Agora seu jogo está salvo</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Nada será perdido.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Salve uma cópia em um pen drive, senão o que você jogou por último se perde.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>O Ghosthouse vai oferecê-la da próxima vez.</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Para recuperar, escolha Restaurar no menu Arquivo.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Continuar da sua cópia?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Da última vez, seu jogo só pôde ser salvo aqui:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>A cópia não foi recuperada</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Escolha uma pasta para a cópia</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>A cópia foi salva</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Você comeu o último doce do adversário, e por isso ele venceu.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>O adversário come o último doce e vence.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>O adversário pega este doce.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>O adversário passa por aqui.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Não tem fantasma no doce do adversário.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Um fantasma senta no seu doce.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Os fantasmas deixam você sem saída.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Você deixou este doce para trás.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Você podia ter comido seu último doce e vencido.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Você podia ter comido este doce.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Você podia ter passado por aqui.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Você podia ter deixado uma saída.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Você podia ter mantido os fantasmas longe deste doce.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Um fantasma podia ter sentado neste doce.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Um fantasma podia ter bloqueado o caminho.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Você podia ter deixado este doce onde estava.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Você comeu um doce do adversário. Isso é bom para ele!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Agora tem um fantasma no seu caminho.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Nenhum erro encontrado!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>A partida se decidiu aqui</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Parece que se decidiu aqui</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Havia uma jogada melhor</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Parece que havia jogada melhor</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Você achou a jogada com estrela.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>O computador errou.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Essa foi a jogada feita</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Parece que não é essa</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Essa é difícil de ver.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Não foi possível abrir “{name}”.</translation>
    </message>
    <message>
        <source>That file will not open</source>
        <translation>Esse arquivo não abre</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Ligar o som</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Desligar o som</translation>
    </message>
</context>
</TS>
