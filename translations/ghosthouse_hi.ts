<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi_IN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? को The Game Crafter के ज़रिए छापा जाता है।</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>यह एडिशन ऑफ़िशियल नहीं है। इसकी तस्वीरें, घर और आवाज़ें इसकी अपनी हैं।</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost को Andrew Looney ने बनाया और Looney Labs ने छापा।</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>दोनों खेल</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>यह एडिशन</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>अनुवाद एक लैंग्वेज मॉडल ने किए हैं।</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>अंग्रेज़ी में सुनाने वाली आवाज़ कृत्रिम है: hexgrad के Kokoro की “Heart” आवाज़।</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>मुक्त सॉफ़्टवेयर</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse में Python, Qt, PySide6 और दूसरे मुक्त सॉफ़्टवेयर लगे हैं। Qt और PySide6 पर GNU LGPL का वर्ज़न 3 लागू है: ये अलग फ़ाइलें हैं, जिन्हें बदलने की इजाज़त है।</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>लाइसेंस</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>वर्ज़न {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>आभार</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>पूरा लाइसेंस</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>पिछला लाइसेंस</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>अगला लाइसेंस</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>यह Ghosthouse का बैकअप नहीं है।</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>बैकअप खराब या अधूरा है।</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>इसे ठीक करने के लिए कोई बैकअप नहीं था।</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>“{name}” से लोग, खेल और स्टार वापस लाए गए।</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>बैकअप</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>बैकअप लो</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>इसमें तुम्हारे सारे लोग, खेल, स्टार और घर हैं।</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>बैकअप सेव हो गया</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>वापस लाओ</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>कुछ नहीं बदला</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>इसके लोग, खेल और घर जोड़ दिए गए। कुछ हटाया नहीं गया।</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>बैकअप वापस आ गया</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n बाकी</numerusform>
            <numerusform>%n बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>बस एक!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>बोर्ड</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>अगला लेवल</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>खोज छोड़ दें?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>यह गिनी नहीं जाएगी।</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>नई खोज</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>भूत बनना सीखो</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>शांत रात</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>हलचल वाली रात</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>डरावनी आधी रात</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>अच्छा भूत ढूँढो: एक से पूछो कि क्या दूसरा शैतान है।</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>अच्छा भूत “नहीं” कहे, तो वह सच है। हर “हाँ” को जाँचो!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>दो किरदार एक जैसे झूठ बोलते हैं।</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>सिर्फ़ शैतान झूठ बोलता है।</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>वह “नहीं” को “हाँ” बना सकता है।</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>वह दो किरदारों की तरफ़ से झूठ बोलता है।</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n सवाल</numerusform>
            <numerusform>%n सवाल</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>शैतान एक ही झूठी कहानी पर टिका रहता है।</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>वह %n बार एक दस्तक जोड़ सकता है।</numerusform>
            <numerusform>वह %n बार एक दस्तक जोड़ सकता है।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>वह धोखा देने को %n बार खरोंच सकता है।</numerusform>
            <numerusform>वह धोखा देने को %n बार खरोंच सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>हर {count} जवाबों में एक बार अच्छा भूत गलत दस्तक देकर खरोंचता है।</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>अभी खेला नहीं</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>जीत: {hunts} में से {wins}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>रिकॉर्ड: %n सवाल</numerusform>
            <numerusform>रिकॉर्ड: %n सवाल</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>अगली खोज: “{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>मोमबत्ती बुझ गई</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>%n सवाल बाकी</numerusform>
            <numerusform>%n सवाल बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>कोई सवाल नहीं बचा।</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>कमरा</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>साल</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>सही!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess} नहीं</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>शैतान</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>सिर्फ़ भूतों के लिए</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>पाँचों साल, सबसे पुराना पहले</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>कई जासूस हों तो बारी-बारी से पूछते हैं और मिलकर एक जवाब देते हैं।</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>जासूस तीनों बातें बताता है, बस एक बार। समय पहले खत्म हुआ तो शैतान जीतता है।</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>राज़</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>जासूस</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>अलग-अलग साल के पाँच सिक्के लो। जासूस साल लिखकर मुँह फेर लेता है।</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>भूत चुपचाप एक साल तय करते हैं और हर किरदार पर एक सिक्का रखते हैं, साल नीचे की तरफ़।</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>हर भूत एक सिक्का उठाकर दिखाता है और वही किरदार बनता है। जिसे तय किया हुआ साल मिले, वह शैतान है। किसी को न मिले तो आखिरी भूत अपना सिक्का रखकर उस साल वाला ले लेता है।</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>शैतान तिजोरी वाले कमरे की तरफ़ इशारा करता है। जासूस के पास 20 मिनट हैं।</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>बिना कंप्यूटर के</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>कटा हुआ</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>स्टार लगा</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>चुना हुआ</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>सवाल में शामिल</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>किरदार</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>कमरे</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>साल</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>बचा समय: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>कंप्यूटर सो गया था, तो घड़ी रुक गई</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>रुका है</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 मिनट</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 मिनट</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>एक मिनट कम</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>एक मिनट और</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>अलार्म बंद करो</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>घड़ी रुक गई है</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>घड़ी चल रही है</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>ढको</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>वापस रखो</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>तिजोरी का कोड कौन-सा साल है?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>इशारे से तय करो। जिसे वह साल मिले, वही शैतान।</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>तिजोरी का कोड {year} है।</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>किसी किरदार का सिक्का चुनो।</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} ने {character} का सिक्का उठाया।</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>पलटो</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>कौन क्या बनेगा?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>वह सिक्का किसी को नहीं मिला, तो शैतान का रोल {player} का।</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>शैतान का रोल {player} का!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>तिजोरी के लिए कमरा चुनो।</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>तिजोरी: {room}। साल: {year}।</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>हम तैयार हैं</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>यही कमरा रखो, या किसी और की तरफ़ इशारा करो।</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>इसकी फ़ोटो ले लो, खोज के दौरान काम आएगी।</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>राज़ छिपाओ</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>इनके जवाब हमेशा तुम दो: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>शैतान {character} है। साल {year} है।</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>तुम्हारा जवाब</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>पक्का!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>वापस खोज पर</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>बोलकर बताओ।</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>बस एक ही मौका है।</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>शैतान कौन है? किरदार चुनो।</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>तिजोरी कहाँ है? कमरा चुनो।</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>उसका कोड कौन-सा साल है? सिक्का चुनो।</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>किरदार का नाम</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>इसने क्या पहना है?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>तस्वीर नहीं</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>तस्वीर तभी दिखती है जब वह टिक की हुई चीज़ों से मिले।</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>घर बनाओ</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>घर का नाम</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>मंज़िलें</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>और सलाह</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>कुछ और लिखो</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>बस {most} की जगह है। पहले एक टिक हटाओ।</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>मंज़िल {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>मंज़िल का नाम</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>मंज़िल जोड़ो</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>ऊपर करो</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>नीचे करो</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>मंज़िल और कमरे हटाओ</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>नाम नहीं</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>कमरा जोड़ो</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>कमरा हटाओ</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>बाएँ करो</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>दाएँ करो</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>कमरे का नाम</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>ज़रूरी नहीं</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>हिस्सा</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>साइड</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>इसमें क्या है?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>हिस्सा और साइड</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>चीज़ें</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>मेरे लिए सजा दो</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>कोई भी कमरा %n सवाल में मिल जाता है।</numerusform>
            <numerusform>कोई भी कमरा %n सवालों में मिल जाता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>हर चीज़ आधे कमरों में रखो।</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>स्टार: {most} में से {count}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>कमरों के नाम लिखो</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>बेडरूम
बाथरूम

रसोई
हॉल</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>हर लाइन में एक, सबसे ऊपर की मंज़िल पहले। खाली लाइन से नई मंज़िल शुरू होती है।</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>कमरे सजाओ</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>सिक्का {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>हर राउंड में नए साल</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>तुम्हारे सिक्कों पर कौन-से साल हैं?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>हर राउंड में नए साल चाहिए तो खाली छोड़ दो।</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>सूरज</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>दिल</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>ताज</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>पत्ता</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>कुत्ता</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>खरगोश</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>चिड़िया</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>टेडी बियर</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>गुड़िया</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>गेंद</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>रबर की बत्तख</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>रोबोट</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>खिलौना ट्रेन</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>डायनासोर</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>गुब्बारा</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>ड्रम</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>गिटार</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>टीवी</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>टेलीफ़ोन</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>फ़्रिज</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>चूल्हा</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>वॉशिंग मशीन</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>वैक्यूम क्लीनर</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>साइकिल</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>आईना</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>अंगीठी</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>लैंप</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>पौधा</translation>
    </message>
    <message>
        <source>books</source>
        <translation>किताबें</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>पेंटिंग</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>ग्लोब</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>छाता</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>बस्ता</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>पियानो</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>पलंग</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>सोफ़ा</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>कुर्सी</translation>
    </message>
    <message>
        <source>table</source>
        <translation>मेज़</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>केक</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>सेब</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>केला</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>कद्दू</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>केतली</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>किसी को तो जासूस बनना होगा।</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>किसी को तो भूत बनना होगा।</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>भूत पाँच तक हो सकते हैं। बाकी सब मिलकर खोजेंगे।</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>सब आ गए?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>इनका नाम लिखना बाकी है: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>हम %n हैं</numerusform>
            <numerusform>हम %n हैं</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>खिलाड़ी {number} का नाम</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>आराम</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>जासूस</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>भूत</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>रोल: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>{player} को हटाओ</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>एक पॉइंट कम: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>एक पॉइंट और: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>खिलाड़ी जोड़ो</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>कितने लोग?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n राउंड</numerusform>
            <numerusform>%n राउंड</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>राउंड</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>रोल बाँट दो</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>सिक्के हम खुद उठाएँगे</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>विकल्प</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>घर: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>जितने भूत, उतना मज़ा।</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>छोटा बच्चा शैतान नहीं बनेगा।</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>कोई भी शैतान बन सकता है, छोटा बच्चा भी।</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>तय कर लो कि कौन-सी तस्वीर किसकी है।</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n पॉइंट</numerusform>
            <numerusform>%n पॉइंट</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>अगला राउंड “{house}” में होगा।</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>घर खोलो</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>कार्ड सेव करो</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF फ़ाइलें</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>कोई प्रिंटर नहीं जुड़ा है। PDF सेव कर लें?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>प्रिंटर ने इसे नहीं लिया। PDF सेव कर लें?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>कार्ड प्रिंट नहीं हुआ</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF में सेव करो…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>वह फ़ाइल सेव नहीं हुई</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>{folder} में “{file}” नाम से सेव किया</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>घर खोलो…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>घर एक्सपोर्ट करो…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>कार्ड प्रिंट करो…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>यह राउंड: “{now}”। अगला राउंड: “{later}”।</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>कौन-सा कार्ड?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>यह राउंड</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>अगला राउंड</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>“{file}” नाम से सेव किया।</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>“{feature}” हर कमरे में है, तो इससे सुराग नहीं मिलेगा।</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>“{trait}” हर किरदार के पास है, तो इससे सुराग नहीं मिलेगा।</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}” और “{other}” ने एक जैसी चीज़ें पहनी हैं। बस नाम अलग हैं।</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>इतने कम कमरों में खोज जल्दी खत्म होगी। करीब आठ रखो।</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}” और “{other}” लगभग एक जैसे हैं।</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>घर में {most} कमरे तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>घर को नाम दो।</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>इस किरदार को नाम दो।</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} हर खाली लाइन से नई मंज़िल शुरू होती है।</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>घर में कम से कम दो कमरे चाहिए।</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>इस कमरे को नाम दो।</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>इस मंज़िल को नाम दो।</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>हर सिक्के पर चार अंकों का साल चाहिए, जैसे 1984।</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>दो सिक्के {year} के हैं। एक बदलो।</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}” में {most} से ज़्यादा अक्षर हैं।</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>“{name}” नाम दो बार आया है।</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>घर में {most} मंज़िलें तक हो सकती हैं।</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” दो बार दिया गया है।</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” गायब है या खाली है।</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}” में {most} से ज़्यादा चीज़ें हैं।</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>हर एक को [[{key}]] से शुरू करो, दोहरे ब्रैकेट में।</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” का टेक्स्ट कोट्स में होना चाहिए।</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>version = {version} लिखो।</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>चार अंकों वाले पाँच अलग-अलग साल दो।</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>घर में {fewest} से {most} [[room]] चाहिए, {count} नहीं।</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>घर में पाँच [[character]] चाहिए, {count} नहीं।</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>“{art}” नाम की कोई तस्वीर नहीं है। यह लाइन हटाओ, या इनमें से एक लो: {known}।</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>घर की फ़ाइल में {most} अक्षर तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>एक लाइन में {most} अक्षर तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” दो बार दिया गया है। क्या इसके ऊपर [[room]] या [[character]] की लाइन छूट गई है?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>“{text}” पर या उससे पहले किसी लिस्ट में कॉमा या आखिरी ब्रैकेट छूट गया है।</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>“{text}” पढ़ा नहीं जा सका। ऐसे लिखो: name = &quot;अटारी&quot;, दोनों कोट्स के साथ।</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>सूनी हवेली</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>कद्दू कुटिया</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>चाँदनी स्कूल</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>तुम्हारे पीछे %n भूत</numerusform>
            <numerusform>तुम्हारे पीछे %n भूत</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>अगला जासूस</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>झाँको…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>एक सिक्का कम</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>एक सिक्का और</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>एक खरोंच कम</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>एक खरोंच और</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>फेंके गए सिक्के: {most} में से {count}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>खरोंचें सुनीं: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>खोज</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>तीन तालियाँ? किसी भूत को फिर से झाँकना है।</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>जो कार्ड काटना हो, उसे चुनो।</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} की बारी</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>पता चल गया!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>किसी किरदार से पूछो</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>सवाल में: शब्द के पहले अक्षर लिखो</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Enter के बाद: एक या दो दस्तक नोट करो</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>कंप्यूटर से सवाल में: साल चुनो</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>सिक्का या खरोंच नोट करो</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>जवाब मानो या उस पर शक करो</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>एक मिनट ज़्यादा या कम</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>समय सुनो (स्क्रीन रीडर)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>किसी कार्ड पर जाओ</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>उसे काटो</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>उस पर स्टार लगाओ</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>तुम जासूस हो। साल वाले तीन सिक्के पहले से कटे हैं।</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>ग्वेनी से पूछो: क्या तिजोरी ऊपर है?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>पर क्या यह सच है?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>यही सवाल एल्मर से पूछो।</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>यानी दोनों में से एक झूठा है!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>आर्ट से पूछो: क्या कोरा शैतान है?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>कोरा शैतान होती, तो आर्ट अच्छा भूत होता और हाँ कहता। कोरा पर भरोसा करो!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>एल्मर से पूछो: क्या तुम शैतान हो?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>यानी एल्मर ही शैतान है।</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>सिक्के की मानो।</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>शैतान एक ही है। यानी ग्वेनी अच्छी है और सच बोलती है।</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>उसका जवाब सच मानो।</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>अब कमरा ढूँढो।</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>कोरा से पूछो: पहले बिल्ली, फिर पूर्वी या पश्चिमी हिस्सा। हर जवाब सच मानो।</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>कमरा मिल गया!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>कोरा से किसी साल के बारे में पूछो और जवाब सच मानो।</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>अब तीनों बातें बताओ। बस एक ही मौका है।</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>“पता चल गया!” दबाओ।</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>यह सवाल बाद में पूछना।</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>आर्ट</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>कोरा</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>एल्मर</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>ग्वेनी</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>इवान</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>कार्ड चुनो या लिखो</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>तुम्हारा सवाल</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>शब्द</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>पूछो</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>कोई कार्ड या शब्द चुनो।</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>{name} से पूछो</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>इनसे मेल नहीं खाता: {numbers}।</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>तुमने इसे सच माना है।</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>डायरी</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>यह जवाब बदलो</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>किससे पूछना है?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>तुमने किससे पूछा?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>आखिर में हर झूठ देखो।</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>जवाब {number} बदलो</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>डायरी भर गई है। पहले कोई जवाब हटाओ।</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>शक करो</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>जो कार्ड अब सही नहीं हो सकते, उन्हें काटो</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>इसके बाद सिक्का फेंका गया</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>इसके बाद खरोंच सुनी</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>यह जवाब हटाओ</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>सिक्के की मानो</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>सच मानो</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>सिक्का</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>खरोंच</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, फिर सिक्का: यानी झूठ।</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, फिर खरोंच: यह नहीं गिना जाएगा।</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>जवाब था: {answer}।</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  जवाब {one} के बाद का सिक्का बताता है कि जवाब {other} भी झूठ है।</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  जवाब {one} और {other}, दोनों सच नहीं हो सकते।</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>तुमने जवाब {number} माना है। दोनों सच नहीं हो सकते: पहले उस पर शक करो।</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>ऐसे तो कोई कार्ड नहीं बचेगा। काटे हुए कार्ड जाँचो।</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>भूतों के झाँकने की बारी</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>भूतों को झाँकने दो</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>%n सेकंड में छिप जाएगा।</numerusform>
            <numerusform>%n सेकंड में छिप जाएगा।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>नीचे</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>पश्चिमी हिस्सा</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>पूर्वी हिस्सा</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>ऊपरी मंज़िल</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>बीच की मंज़िल</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>निचली मंज़िल</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में बिल्ली है?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में कुत्ता है?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में खरगोश है?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में मछली है?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में चिड़िया है?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में टेडी बियर है?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में गुड़िया है?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में गेंद है?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में ब्लॉक हैं?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में रबर की बत्तख है?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में रोबोट है?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में खिलौना ट्रेन है?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में डायनासोर है?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में गुब्बारा है?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में ड्रम है?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में गिटार है?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में टीवी है?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में कंप्यूटर है?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में टेलीफ़ोन है?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में फ़्रिज है?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में चूल्हा है?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में वॉशिंग मशीन है?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में वैक्यूम क्लीनर है?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में साइकिल है?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में घड़ी है?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में आईना है?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में अंगीठी है?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में लैंप है?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में पौधा है?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में किताबें हैं?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में पेंटिंग है?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में ग्लोब है?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में छाता है?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में बस्ता है?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में पियानो है?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में पलंग है?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में सोफ़ा है?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में कुर्सी है?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में मेज़ है?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में केक है?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में सेब है?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में केला है?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में कद्दू है?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, क्या तिजोरी वाले कमरे में केतली है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, क्या तिजोरी बेडरूम में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, क्या तिजोरी नर्सरी में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, क्या तिजोरी लाइब्रेरी में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, क्या तिजोरी स्टूडियो में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, क्या तिजोरी बैठक में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, क्या तिजोरी रसोई में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, क्या तिजोरी वर्कशॉप में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, क्या तिजोरी नाचघर में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, क्या तिजोरी खेल के कमरे में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, क्या तिजोरी बाथरूम में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, क्या तिजोरी बगीचे में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, क्या तिजोरी साइंस लैब में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, क्या तिजोरी म्यूज़िक रूम में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, क्या तिजोरी क्लास में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, क्या तिजोरी ऑफ़िस में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, क्या तिजोरी टॉयलेट में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, क्या तिजोरी गलियारे में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, क्या तिजोरी जिम में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, क्या तिजोरी कैंटीन में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, क्या तिजोरी मैदान में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, क्या तिजोरी ऊपर है?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, क्या तिजोरी नीचे है?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, क्या तिजोरी ऊपरी मंज़िल पर है?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, क्या तिजोरी बीच की मंज़िल पर है?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, क्या तिजोरी निचली मंज़िल पर है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, क्या तिजोरी पश्चिमी हिस्से में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, क्या तिजोरी पूर्वी हिस्से में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, क्या तिजोरी घर में आगे की तरफ़ है?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, क्या तिजोरी घर में पीछे की तरफ़ है?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, क्या शैतान ने टोपी पहनी है?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, क्या शैतान ने बो टाई पहनी है?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, क्या शैतान ने फूल लगाया है?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, क्या शैतान ने चश्मा पहना है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, क्या तिजोरी घर के “{word}” वाले हिस्से में है?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, क्या तिजोरी “{word}” नाम की मंज़िल पर है?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, क्या तिजोरी “{word}” वाले कमरे में है?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, क्या “{word}” शैतान की पहचान है?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name} से: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>{name} से एक सवाल</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, क्या तुम शैतान हो?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, क्या {other} शैतान है?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, तुम और {other}: क्या दोनों में से कोई शैतान है?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, क्या शैतान इनमें से कोई है: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, क्या तिजोरी इनमें से कहीं है: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, क्या तिजोरी इस कमरे में है: {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, क्या साल {year} है?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, क्या साल {year} या उससे पहले का है?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, क्या साल {year} या उसके बाद का है?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, क्या साल इनमें से कोई है: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>बेडरूम</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>नर्सरी</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>लाइब्रेरी</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>स्टूडियो</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>बैठक</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>रसोई</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>वर्कशॉप</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>नाचघर</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>अटारी</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>तहखाना</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>बाथरूम</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>डाइनिंग रूम</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>हॉल</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>बगीचा</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>गैराज</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>पढ़ाई का कमरा</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>मम्मी-पापा का कमरा</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>बच्चों का कमरा</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>खेल का कमरा</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>लिविंग रूम</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>धुलाई का कमरा</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>टॉयलेट</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>स्टोर रूम</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>बालकनी</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>क्लास</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>म्यूज़िक रूम</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>साइंस लैब</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>जिम</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>कैंटीन</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>गलियारा</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>मैदान</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>कोई भी कमरा</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>ऑफ़िस</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>यह राउंड छोड़ दें?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>किसी को पॉइंट नहीं मिलेगा।</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>फिर से बाँटो</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>टूर्नामेंट खत्म करें?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>चैंपियन को ताज पहनाओ</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>नया टूर्नामेंट?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>“सिर्फ़ टाइमर” में सहेजा टूर्नामेंट जारी रखें?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>सारे पॉइंट और अधूरा राउंड मिट जाएँगे। नाम बने रहेंगे।</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>वह इस टूर्नामेंट और इसके पॉइंट की जगह ले लेगा।</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>खेल समझाओ</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>हमें खेल आता है</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>कोई नहीं झाँक रहा</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>घड़ी चलाओ</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>भूतो, तीन तालियाँ बजाओ।</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>रोल फिर दिखाओ</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>सच दिखाओ</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>टूर्नामेंट खत्म करो</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>इनाम</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>नया टूर्नामेंट</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>भूतो, हिलना मत। ज़ीरो पर तीन तालियाँ बजाओ।</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>अपने किरदार का नाम सुना? दस्तक से सच बताओ।</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>झूठ सुना? अपना सिक्का फेंको, बस एक बार।</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>गलत दस्तक दे दी? नाखून से खरोंचो।</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>चाहो तो झूठ बोलो, और किसी की भी तरफ़ से दस्तक दो।</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>गलती हो तो खरोंचो। धोखा देने को भी, पर बस तीन बार।</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>अपना सिक्का अपने पास रखो।</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>जो किरदार कोई नहीं बना, उसकी दस्तक हमेशा तुम दो।</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>अच्छे भूत</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>जासूसों की स्क्रीन दिखाओ</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>स्क्रीन बदलो</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>जासूसों की स्क्रीन</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>इस लैपटॉप को ऐसे घुमाओ कि जासूसों को न दिखे।</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>स्क्रीन बदल गईं, इसलिए राज़ छिपा दिए गए।</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>राज़ टीवी पर दिख सकते थे, इसलिए छिपा दिए गए।</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>इस विंडो का कुछ हिस्सा टीवी पर है। इसे लैपटॉप पर ले आओ।</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>जासूस राज़ देख लेंगे</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>दोनों पर दिखे तो डिस्प्ले को “Extend” पर सेट करो।</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>सिर्फ़ टीवी पर दिखे तो “स्क्रीन बदलो” दबाओ।</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse को एक ही स्क्रीन मिली।</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>क्या यह मैसेज टीवी पर दिख रहा है?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>नहीं, सिर्फ़ लैपटॉप पर</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>हाँ, टीवी पर</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>टीवी पर खेलो</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>पहले हेडफ़ोन लगाओ</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>स्क्रीन रीडर राज़ बोलकर सुना देगा।</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>जासूस नहीं सुन सकते</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>हमारे पास स्क्रीन रीडर नहीं</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>भूतो, एक बात और</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>पॉइंटर से पता चलता है कि तुमने क्या चुना। जासूसों के देखने से पहले उसे हटाओ।</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>यहाँ क्लिक करो</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>बटन पर क्लिक करो, या कोई तीर दबाकर Enter दबाओ।</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>हमारा घर</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>इसे मिटा दें?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}” का काम अभी अधूरा है।</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>मिटा दो</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>हमारी हवेली</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” में कुछ नहीं बदला। अब खेल उसकी कॉपी “{copy}” में होगा।</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>यह घर हटा दें?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>एक्सपोर्ट नहीं किया है तो “{house}” नाम का घर हमेशा के लिए मिट जाएगा।</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>घर हटाया नहीं जा सका</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>बदलाव करो</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>नया घर…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>अपने कमरे बनाओ</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>अपने साल लिखो</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>यहाँ खेलो</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>अगला राउंड यहाँ खेलो</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>“{house}” की कॉपी से</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>कमरों की लिस्ट से</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>फ़ाइल से…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>हटाओ…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>यहीं खेल रहे हैं</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>अगला राउंड</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n कमरा</numerusform>
            <numerusform>%n कमरे</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>सुनो: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>एक दस्तक</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>दो दस्तक</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>फेंका हुआ सिक्का</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>झूठ!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>फिर पूछो</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>आँखें बंद!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>तीन तालियाँ</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>घर और कार्ड</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>अकेले खोजो</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>तुम्हारा राउंड अभी बाकी है।</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>खेलते-खेलते हम समझा देंगे।</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>सिर्फ़ टाइमर</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>भूतों का रोल कंप्यूटर करेगा।</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>बस घड़ी।</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>कार्ड और सिक्के तुम्हारे। खेल हम चलाएँगे।</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>खेलने के तरीके</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>साथ खेलो</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>असली कार्ड से</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>मिनट लिखो, जैसे 20।</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}” कोई समय नहीं है। 20, 1:30, 20m या 90s लिखकर देखो।</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>1 सेकंड से {most} मिनट के बीच चुनो।</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>खोज का समय</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>घड़ी रीसेट करें?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>बचा हुआ समय मिट जाएगा।</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>रीसेट</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>सारे पॉइंट ज़ीरो हो जाएँगे।</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>समय सेट करो</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>कौन जीता?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>डायरी बंद करो</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>जासूस {hunters} : {spirit} शैतान</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>शैतान का रोल {player} का था।</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>नया समय लगाओ</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>20, 1:30, 20m या 90s लिखकर देखो।</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>जासूस</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>शैतान कौन था?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>टोपी</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>बो टाई</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>फूल</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>चश्मा</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>अच्छा भूत</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>शैतान</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} का कोई खिलाड़ी नहीं था, तो दस्तक शैतान ने दी।</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} अच्छे भूतों में से है।</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} ही शैतान है!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} का किरदार था {name}: अच्छा भूत।</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} का किरदार था {name}: शैतान!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>सच</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>झूठ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>रद्द</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>यह सच था या नहीं, बस भूत जानते हैं।</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>शैतान ने सच बोला।</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>यह सच था।</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>खरोंच सुनी, इसलिए यह गिना नहीं गया।</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>अच्छे भूत ने गलत दस्तक दी, फिर खरोंचा।</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>शैतान ने धोखा देने को खरोंचा।</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>शैतान ने एक दस्तक जोड़ दी: “नहीं” बन गया “हाँ”।</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>शैतान ने झूठ बोला।</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>सिक्के ने यह झूठ पकड़ लिया।</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>यह झूठ था। दस्तक किसने दी?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>कोई झूठा जवाब नहीं मिला।</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>शैतान की झूठी कहानी: {character}, {room}, {year}।</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>उसने %n बार एक दस्तक जोड़ी।</numerusform>
            <numerusform>उसने %n बार एक दस्तक जोड़ी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n झूठ सिक्कों से बच निकला।</numerusform>
            <numerusform>%n झूठ सिक्कों से बच निकले।</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>सिक्कों ने हर झूठ पकड़ लिया।</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n झूठा जवाब</numerusform>
            <numerusform>%n झूठे जवाब</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>तुमसे यह सुराग छूट गया: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>तुमने जल्दबाज़ी कर दी। और सवाल पूछो!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>इस जवाब ने तुम्हें चकमा दिया: “{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>पोल खोलो</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>चलाओ</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>सीधे अंत पर जाओ</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>मुखौटे उतारो!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>सच</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>कौन क्या था?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>तिजोरी खुल गई!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>भौ!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>अब खोजने की बारी: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%n राउंड के बाद पॉइंट</numerusform>
            <numerusform>%n राउंड के बाद पॉइंट</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>शैतान {character} है।</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>साल {year} है।</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} चैंपियन!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names}, ताज तुम लोगों का है!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>जासूसो, अब आँखें खोल लो।</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>चुप रहना! पीछे से कोई दबे पाँव आ रहा है।</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>क्या कोई भूत कुछ भूल गया?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>जासूसो, आँखें बंद करो!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>जासूसो, पीछे मत मुड़ना!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>{round_count} में से राउंड {round}।</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, तुम जासूस हो। कुर्सी पर बैठो!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, खोजने की बारी तुम्हारी है। कुर्सी इंतज़ार कर रही है!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, तुम लोग जासूस हो। कुर्सियों पर बैठो!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, खोजने की बारी तुम लोगों की है। कुर्सियाँ इंतज़ार कर रही हैं!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>पाँचों सिक्कों के साल ऐसे लिखो कि सबको दिखें।</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>भूत, एक सिक्का उठाओ।</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>भूतो, अपने सिक्के उठाओ।</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>रिमोट {player} के पास रहेगा।</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>सब बैठे रहो। एकदम चुप!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>घर जाग रहा है। एकदम चुप!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>आधी रात होने को है। एकदम चुप!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>जासूस, पीछे मत मुड़ना!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>जासूस, आँखें बंद करो!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>जासूस, अब आँखें खोल लो।</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>भूत तैयार हैं।</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>चलो, खोज शुरू!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>मोमबत्ती जल गई!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>भूत सुन रहे हैं!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>जासूस, शैतान का नाम, कमरा और साल बताओ।</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>जासूसो, पहले आपस में तय करो। फिर शैतान का नाम, कमरा और साल बताओ।</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>मौका सिर्फ़ एक है।</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>शैतान, उठो और दबे पाँव जासूस के पीछे जाओ।</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>शैतान, उठो और दबे पाँव जासूसों के पीछे जाओ।</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>फिर चिल्लाओ “भौ!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>श्श्श!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>मोमबत्ती की लौ काँप रही है।</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>फ़र्श चरमरा रहा है।</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>तीनों सही? अपना सिक्का गिराओ। नहीं तो चिल्लाओ “भौ!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>तीन तालियाँ बजने तक आँखें बंद रहें।</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>घर अपना राज़ खोल रहा है।</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>अब मुखौटे उतरेंगे।</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>सबसे तेज़ खोज!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>सबसे बढ़िया झूठ!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>सबसे काम की दस्तकें!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>तिजोरी खोलने के लिए!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>बहादुरी से खोजने के लिए!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>खूब डराने के लिए!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>रात बीत गई। अब इनामों की बारी!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>शाबाश, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>तिजोरी यहाँ है: {room}।</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>आधा समय बीत गया!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>पाँच मिनट से कम बचे हैं!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>एक मिनट से कम बचा है!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>समय खत्म होने वाला है!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>कौन क्या था?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>जासूस और अच्छे भूत जीत गए।</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>और अब, सच की बारी।</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>जासूस और अच्छे भूत जीत गए।</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>तुमने तीनों ढूँढ लिए। जीत तुम्हारी!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>शैतान अकेला जीत गया।</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>इस भुतहा घर में पाँच किरदार रहते हैं। उनमें से एक शैतान है।</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>शैतान कौन है? तिजोरी कहाँ है? उसका कोड कौन-सा साल है? जासूस को यही पता लगाना है।</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>भूत जासूस के पीछे बैठते हैं और कभी नहीं बोलते।</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>हर भूत एक किरदार बनता है, और उसे एक सिक्का चाहिए।</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>किरदार चुनो। हाँ या नहीं वाला सवाल पूछो।</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}, क्या तिजोरी ऊपर है?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}, क्या तुम शैतान हो?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>एक दस्तक का मतलब “नहीं”।</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>दो दस्तक का मतलब “हाँ”।</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>अच्छे भूत सच बोलते हैं। वे जासूस के साथ जीतते हैं।</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>शैतान झूठ बोलता है और अकेला जीतता है।</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>कोई भूत राज़ भूल जाए, तो झाँकने के लिए तीन तालियाँ बजाता है।</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>कोई सिक्का फेंके, तो जवाब झूठा था!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>खरोंचने की आवाज़ आए, तो फिर से पूछो।</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>तीनों सही? तो शैतान अपना सिक्का गिरा देता है।</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>नहीं तो वह चिल्लाता है “भौ!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>शैतान कौन है? तिजोरी कहाँ है? उसका कोड कौन-सा साल है? जासूसों को यही पता लगाना है।</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>जासूस हर बार एक किरदार का नाम लेकर हाँ या नहीं वाला सवाल पूछता है।</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>जासूस बारी-बारी से एक किरदार का नाम लेकर हाँ या नहीं वाला सवाल पूछते हैं।</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>भूत चुपके से एक किरदार निभाता है: शैतान का।</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>दूसरा खिलाड़ी भूत है। वह पीछे बैठता है, राज़ जानता है और कभी नहीं बोलता।</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>हर भूत चुपके से एक किरदार निभाता है। एक भूत शैतान है। बाकी अच्छे हैं।</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>बाकी सब भूत हैं। भूत पीछे बैठते हैं, राज़ जानते हैं और कभी नहीं बोलते।</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>भूत बंगले में स्वागत है! एक कमरे में तिजोरी छिपी है, और पाँच में से एक साल उसका कोड है।</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>समय खत्म होने से पहले जासूस को तीनों बताने का एक ही मौका मिलता है।</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>समय खत्म होने से पहले जासूसों को मिलकर तीनों बताने हैं। मौका एक ही है।</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>अच्छे भूत तभी दस्तक देते हैं जब उनके किरदार से पूछा जाए, और हमेशा सच बताते हैं।</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>शैतान झूठ बोल सकता है। सवाल दूसरे किरदार से हो, तब भी दस्तक दे सकता है!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>कुछ किरदारों का कोई खिलाड़ी नहीं है। उनकी दस्तक शैतान देता है, और झूठ बोल सकता है।</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>सिक्का फेंकने का मतलब: यह झूठ था! हर अच्छा भूत एक राउंड में एक बार फेंक सकता है।</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>खरोंच का मतलब: गलती हो गई, फिर से पूछो।</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>शैतान एक राउंड में तीन बार झूठमूठ खरोंच सकता है।</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>शैतान अच्छे भूत की गलती सुधारने को खरोंच सकता है। वह तीन बार झूठमूठ भी खरोंच सकता है।</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>तीनों सही हों, तो शैतान अपना सिक्का गिराता है और बाकी सब मिलकर जीतते हैं!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>कुछ भी गलत हो या समय खत्म हो जाए, तो शैतान “भौ!” चिल्लाता है और अकेला जीतता है।</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>तुम्हें खेल का छपा हुआ कार्ड, अलग-अलग साल के पाँच सिक्के, कलम और कागज़ चाहिए।</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>भूतो, साल चुनो और सिक्के उठाओ। शैतान दिखाएगा कि तिजोरी कहाँ है।</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>भूतो, एक सिक्के की तरफ़ इशारा करो। उसका साल तिजोरी का कोड है।</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>सिक्के मिलाओ। हर किरदार पर एक रखो, साल नीचे की तरफ़ हो।</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>हर भूत एक सिक्का लेकर उसका किरदार निभाता है। जिसे तिजोरी वाला साल मिले, वही शैतान।</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>वह किसी को न मिले, तो आखिरी भूत अपना सिक्का बदलकर वही सिक्का और किरदार लेता है।</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>शैतान, तिजोरी वाले कमरे की तरफ़ इशारा करो। फिर मेज़ खाली करो और अपने सिक्के पास रखो।</translation>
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
            <numerusform>%n खिलाड़ी</numerusform>
            <numerusform>%n खिलाड़ी</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>खिलाड़ी {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} और {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>शैतान {character} है, कमरा “{room}” है और साल {year} है।</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, शैतान तुम हो! कमरा “{room}” है और साल {year} है।</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>खिलाड़ी नहीं</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>इस एडिशन में डायरी, “पोल खोलो” और कंप्यूटर के भूत जोड़े गए हैं।</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>पहनकर देखो</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>स्टार: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>पोशाकें</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>स्टार: {count} में से {stars}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>यह कमरा रोशन करो: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>“और पहेलियाँ” में {count} हल करो।</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>{count} दिन “आज का दरवाज़ा” हल करो।</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>छूट लेकर जीतने पर आधा स्टार मिलता है।</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>बरामदा</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>रसोई</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>शीशमहल</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>लाइब्रेरी</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>डाइनिंग रूम</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>खेल का कमरा</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>अटारी</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>मीनार</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>आज का दरवाज़ा</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>और पहेलियाँ</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>तुम्हारे खेलों से</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>टेढ़ी</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>बहुत कठिन</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>सबसे कठिन</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>पहेलियाँ पढ़ी नहीं जा सकीं। Ghosthouse फिर से इंस्टॉल करो।</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>तुमने पूरा घर रोशन कर दिया!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>एक खेल हो जाए?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>बत्तियाँ जल गईं! तुम्हें ट्रॉफ़ी और पोशाक मिली।</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>तुम्हें नई पोशाक मिली!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>थोड़ी छूट चाहिए?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>नमस्ते! मैं तो अभी बच्चा हूँ। चलो खेलें!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>अरे वाह, टॉफ़ी! चलो रेस लगाएँ।</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>भौ! डरा दिया न?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>पेट में चूहे कूद रहे हैं। टॉफ़ी हो जाए!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>आओ, आओ। मुझे तुम्हारा ही इंतज़ार था।</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>भूतों पर नज़र रखो। मेरी तो हमेशा रहती है।</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>मेरी मीनार में स्वागत है! इतना ऊपर कम ही लोग आते हैं।</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>मुझे जीतने से रोक लो, तो मीनार तुम्हारी।</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>अरे, वह टॉफ़ी तो मुझे चाहिए थी!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>उई! मेरे रास्ते में भूत!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>ओहो, बड़ी चालाकी की।</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>मज़ा आ गया! फिर खेलें?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>अच्छा खेल रहा! मैंने सौ साल अभ्यास किया है।</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>हार मत मानो। तुम्हारे साथ खेलना अच्छा लगता है!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>तुमने मुझे हरा दिया! शाबाश।</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>अरे नहीं, तुमने तो बड़ी फुर्ती दिखाई!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>क्या खेल था! यह तुम्हारी मेहनत की जीत है।</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>तुम्हें हराना मेरे बस का नहीं। मीनार तुम्हारी!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>हरे तीर की दिशा में चलो।</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>अब तुम चुनो! बल्ब से हिंट मिलता है।</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>अंदर आओ और खेल सीखो!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>अपनी टॉफ़ी का सबसे छोटा रास्ता ढूँढो।</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>शॉर्टकट के लिए किनारे के पार जाओ।</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>दूसरे खिलाड़ी के रास्ते में भूत रखो।</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>जिस टॉफ़ी पर भूत हो, उसे कोई नहीं खा सकता।</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>सोचो, पहले कौन-सी टॉफ़ी खानी है।</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>तुम्हारे कदम से तय होता है कि कौन-सा भूत खिसकेगा।</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>भूतरानी बहुत ताकतवर है। ड्रॉ ही काफ़ी है!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>रोको</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>शुरू करो</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>जारी रखो</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>तस्वीर</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर करो</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>कॉपी सेव करो</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>सारी फ़ाइलें</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>हटाओ</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>और</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>वापस लाओ</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>रोको या जारी रखो</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेलेगा?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>{name} को वापस लाओ</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलो</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>जवाब दिखाओ</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>दो मिनट में सीखो</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>खिलाड़ी बदलो</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश करो</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>कॉपी सेव करो…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>फिर शुरू करो</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>भूत बंगला</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>सादे कपड़े</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>जादूगरनी</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>शेफ़</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>जादूगर</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>मिस्र की ममी</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>वैम्पायर</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>जोकर</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>चमगादड़</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>ताज</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>कंकाल</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>मोमबत्तियाँ</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost का खेल</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>परिवार के लिए भूतों के दो छोटे खेल</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>भूत;बोर्ड;पार्टी;खेल;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost एक बोर्ड गेम है। इसे दो लोग आपस में खेल सकते हैं, या कोई अकेले कंप्यूटर से।</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? दस्तक और झूठ का पार्टी गेम है, जिसे Ghosthouse चलाता है।</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>दोनों में से कोई एडिशन ऑफ़िशियल नहीं है। Ghosthouse किसी नेटवर्क से नहीं जुड़ता।</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse आपके लिए इंस्टॉल होगा और स्टार्ट मेन्यू में जुड़ जाएगा।</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse अभी चल रहा है। उसे बंद करके फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse हटा दिया जाएगा। आपके सेव किए खेल और सेटिंग बने रहेंगे।</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दो</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}” पहले से मौजूद है।</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>फ़ाइल बदल दें?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>बदल दो</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>कंप्यूटर की शुरुआती चालों की लिस्ट खराब है, इसलिए वह धीमा और कच्चा खेलेगा। Ghosthouse फिर से इंस्टॉल करो।</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>कुछ गड़बड़ हुई, पर तुम्हारा खेल सुरक्षित है। पूरी जानकारी यहाँ है: {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>अँधेरे में कुछ खटका</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>लिस्ट में {limit} लोग तक आ सकते हैं।</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>नाम और तस्वीरें बदलो</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>बहुत ज़्यादा लोग</translation>
    </message>
    <message>
        <source>People</source>
        <translation>लोग</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>छोटा बच्चा</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>बारी बोलकर बताई जाती है। छूट मिल सकती है। शैतान कोई और बनता है।</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>सब लोग</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>नाम जोड़ो</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>जोड़ो</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” यहाँ नहीं चलेगा। इनमें से एक लो: {known}।</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>यह नए Ghosthouse की फ़ाइल है (फ़ॉर्मैट {found}; यह ऐप {known} तक पढ़ता है)। ऐप अपडेट करो।</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>लाइन {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>यह रिच टेक्स्ट (RTF) है। इसे सादे टेक्स्ट में सेव करो। TextEdit में: Format, Make Plain Text। Word या WordPad में: Save As।</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>फ़ाइल “{name}” खुल नहीं रही, और उसमें कुछ बदला नहीं गया। {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>इसका आखिरी हिस्सा गायब है।</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>फ़ाइल “{name}” खराब थी, उसे “{kept}” नाम से रखा है। {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>फ़ाइल “{name}” फिर खुलने लगी है। इस बीच जो सेव हुआ, वह इस नाम से रखा है: {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>यह {size} MB से बड़ी है।</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>यह सादे टेक्स्ट की फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}” को पुरानी एन्कोडिंग {encoding} में पढ़ा गया। अक्षर गलत दिखें, तो इसे UTF-8 में सेव करो।</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>इसकी एन्कोडिंग पता नहीं, या यह टेक्स्ट नहीं है। इसे UTF-8 में सेव करो।</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है।</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>यह फ़ोल्डर है, फ़ाइल नहीं।</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>फ़ाइल या उसके फ़ोल्डर पर रोक लगी है।</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>डिस्क भर गई है। कुछ जगह खाली करो।</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>सिस्टम कहता है: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>इसमें वह नहीं है जो Ghosthouse ने लिखा था।</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse अभी सेव नहीं कर पा रहा, पर कोशिश जारी है। तुम खेल जारी रखो। {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>“{name}” में एक वैल्यू खराब है ({field})। बाकी पढ़ लिया गया।</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>पहली बारी</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>पिछली बारी</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>अगली बारी</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>आखिरी बारी</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>यहाँ से खेलो</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>वापस खेल पर</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>खेल का रिव्यू</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>पेस्ट हो गया।</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>खेलों के रिकॉर्ड</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}” को सेव नहीं किया जा सका।</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>तुमने जो कॉपी किया, वह खुल नहीं रहा।</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>पेस्ट नहीं हुआ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>कोई और तरीका आज़माओ। स्कोर वही रहेगा।</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>नया खेल…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>खिलाड़ी बदलो…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>एक बारी</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>ड्रॉ मान लो…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>हार मानो…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>खेल कॉपी करो</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>पोज़िशन कॉपी करो</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>तस्वीर कॉपी करो</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>खेल या पोज़िशन पेस्ट करो</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>नहीं, शुक्रिया</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>यह खेल तुम्हारे लिए नया है?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>कॉपी हो गया। कहीं भी पेस्ट करो।</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>बारी छोड़ो</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>हमें मंज़ूर है</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} ने लगातार %n खेल जीता है। टक्कर का खेल चाहिए तो:</numerusform>
            <numerusform>{name} ने लगातार %n खेल जीते हैं। टक्कर का खेल चाहिए तो:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>छूट बदलें?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>आज़माओ</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>पहले जैसा खेलो</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} की हार होगी और {rival} की जीत।</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>हार मान लें?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>हार मानो</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>{left} और {right} राज़ी हों, तो कोई नहीं जीतेगा।</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>ड्रॉ मान लें?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>आखिरी टॉफ़ी खा लें?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>फिर भी खाओ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>एक और खेल</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>क्या कोई भूत दूसरे खिलाड़ी को रोक सकता है?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>अब इस भूत से रास्ता रोको।</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>क्या कोई भूत दूसरे खिलाड़ी की टॉफ़ी पर जा सकता है?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>अब इस भूत को उसकी टॉफ़ी पर रखो।</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>क्या तुम्हारी टॉफ़ी से कोई भूत हट सकता है?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>अब इस भूत को अपनी टॉफ़ी से हटाओ।</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>तुम्हारी टॉफ़ी का सबसे छोटा रास्ता कौन-सा है?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>क्या भूत दूसरे खिलाड़ी की टॉफ़ी पर ही रह सकते हैं?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>अपना कदम वापस लो।</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>तुम्हें बारी छोड़नी ही होगी।</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>अपनी आखिरी टॉफ़ी ढूँढो।</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>तुम्हारे चलने के बाद कौन-सा भूत सबसे पास होगा?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>भूत कहाँ जाए कि तुम्हारे रास्ते में न आए?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>यह चौखाना आज़माओ।</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>अब इस भूत को खिसकाओ।</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>कोई जिताने वाली चाल दिख रही है?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>कोई बेहतर चाल दिख रही है?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>कदम सही है! भूत की कोई और चाल आज़माओ।</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>वहाँ नहीं। कोई और चौखाना आज़माओ।</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>यह पहला अंदाज़ा है। जाँच जारी है…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>भूत को {start} से {end} पर भेजो।</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>भूत को {square} पर रखो।</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>{square} पर चलो।</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>सीखो</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Boo Who? सीखो</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>टॉफ़ियों के लिए दौड़ो।</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>पिछले खेल</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>शैतान की पोल खोलो।</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>नाम से चौखाना चुनो</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>तीर वाले बटन</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>बोर्ड पर घूमो</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>निशान वाला चौखाना चुनो</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>कदम वापस लो</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>{name} से खेलो</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <extracomment>The application menu on a Mac. Use Apple&apos;s own words. %1 is the app&apos;s name.</extracomment>
        <translation>%1 का परिचय</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>प्राथमिकताएँ...</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>सेवाएँ</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 छिपाएँ</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>अन्य छिपाएँ</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>सभी दिखाएँ</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>%1 बंद करें</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>पिछले खेल…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>The Closest Ghost सीखो</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Ghosthouse के बारे में</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>सेटिंग…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>बाहर निकलो</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>बड़े अक्षर</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>छोटे अक्षर</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>सामान्य अक्षर</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>फ़ाइल(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>खोलो…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>बैकअप लो…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>वापस लाओ…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>खेल(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>देखो(&amp;V)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>आवाज़ चालू या बंद</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>मदद(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>कीबोर्ड शॉर्टकट</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>छोटा करो</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>खेल और घर</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>खेल या घर खोलो</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>शुरुआत</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>चालें</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} ने {square} पर भूत रखा।</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} का रास्ता {square} पर बंद है।</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} ने {start} से {end} पर कदम रखा।</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>कोई भूत नहीं खिसका।</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>भूत {start} से {end} पर गया।</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>फिर से बोलो</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>पहली बारी किसकी</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>टॉस करो</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>बाईं टाइल घुमाओ</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>दाईं टाइल घुमाओ</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>टाइलें रैंडम घुमाओ</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>अपने नियम</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>नया खेल</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>तुम्हारा अधूरा खेल “पिछले खेल” में रहेगा।</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>सामान्य खेल</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>मैच कितना लंबा</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>स्कोर {left}–{right} ही रखो</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>{name} को छूट</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>छूट और नियम</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>टाइलें घुमाई हुई हैं</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>कंप्यूटर: {name} (आसान)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>कंप्यूटर: {name} (थोड़ा कठिन)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>कंप्यूटर: {name} (कठिन)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>कंप्यूटर: {name} (सबसे कठिन)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>नाम: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>कौन खेलेगा: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>खेल और स्कोर वही रहेंगे।</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>मैच चलता रहे</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>{wins} जीत तक</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>कदम तीरों के हिसाब से गिनो</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>भूत तिरछे भी जाएँ</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>एक चौखाने में एक खिलाड़ी</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>कोई छूट नहीं</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} को %n टॉफ़ी कम खानी है</numerusform>
            <numerusform>{name} को %n टॉफ़ियाँ कम खानी हैं</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}” कोई चाल नहीं है। चालें ऐसी होती हैं: @c2, b2b3 या b2b3/a3a2, चौखाने a1 से f3 तक।</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}” कोई पोज़िशन नहीं है। पोज़िशन ऐसी होती है: {example}।</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>भूत तीन होने चाहिए, या तीसरे को रखने से पहले दो।</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>भूत के चौखाने में कोई और नहीं हो सकता।</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>खिलाड़ी बिना खाई टॉफ़ी पर खड़ा नहीं हो सकता।</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>एक ही टाइल खाली हो सकती है।</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” कोई नियम नहीं है। नियम ये हैं: {known}।</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” की दो अलग वैल्यू हैं।</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>जादूगरनी</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>झिलमिल</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>भुतनू</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>बेताल</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>भूतरानी</translation>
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
        <translation>लोमड़ी</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>समुद्री डाकू</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>अंतरिक्ष यात्री</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ड्रैगन</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>रानी</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>रोबोट</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>योद्धा</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>पांडा</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>सुपरहीरो</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>जादूगर</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>यूनिकॉर्न</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>खोजी</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>खरगोश</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>कद्दू</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>तुमने अपनी टॉफ़ी का रास्ता पकड़ा।</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>तुमने जिताने वाली इकलौती चाल ढूँढ ली!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>तुमने हार से बचाने वाली इकलौती चाल ढूँढ ली!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>तुमने चालाकी से रास्ता रोका!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>तुमने जिताने वाली चाल ढूँढ ली!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>तुमने अच्छी चाल ढूँढ ली!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>शाबाश, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>शायद इससे बेहतर कोई चाल नहीं।</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>इससे जीत हाथ में रहती है।</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>इससे खेल बच जाता है।</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>हाँ, तुमने सही चाल ढूँढ ली!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>{name} को हराओ</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>अकेले खोजो, लेवल {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>टूर्नामेंट जीतो</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>अभी नहीं मिली</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>मिल गई!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>{count} बार मिली</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>यह सब किसने जीता?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>दे दो</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>परिवार</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>स्टार: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>किसी को दो</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>शैतान को खोजो</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>फिर से शुरू करें?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: सारे स्टार और जीतें मिट जाएँगी। सेव किए खेल बने रहेंगे।</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>कंप्यूटर रुक गया है। तुम्हारा खेल सुरक्षित है।</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>हिंट ढूँढ रहे हैं…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>बारी {number} देख रहे हैं</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>शुरुआत देख रहे हैं</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} की जीत!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>खेल आगे नहीं चल सकता</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} ने खेलना रोक दिया</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>खेल रुका है। अगली बारी {name} की</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} सोच में है…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>यही पोज़िशन बार-बार आ रही है। ड्रॉ मान लें?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>सबसे पास वाला भूत फँसा था, तो कोई भूत नहीं खिसका।</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>खेल ड्रॉ रहा</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, तीसरा भूत रखो</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>चमकता चौखाना चुनो। फिर पहली बारी {rival} की।</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, चमकते चौखाने पर चलो</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, तुम्हारा रास्ता बंद है</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>सबसे पास वाला भूत भी फँसा है। बारी छोड़नी होगी।</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, वहाँ कौन-सा भूत जाए?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>बराबर दूरी! कोई चमकता भूत चुनो।</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, रास्ता बंद है: बस भूत खिसकाओ</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, सबसे पास वाला भूत खिसकाओ</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>वह %n कदम दूर है। उसे चमकते चौखाने पर भेजो।</numerusform>
            <numerusform>वह %n कदम दूर है। उसे चमकते चौखाने पर भेजो।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>बराबर दूरी: %n कदम। एक को चमकते चौखाने पर भेजो।</numerusform>
            <numerusform>बराबर दूरी: %n कदम। एक को चमकते चौखाने पर भेजो।</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>दोनों को बस एक टॉफ़ी और चाहिए!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>तुम्हें बस एक टॉफ़ी और चाहिए!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>ध्यान से: {rival} को बस एक टॉफ़ी और चाहिए।</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>जीतने के लिए अपनी टाइल की सारी टॉफ़ियाँ खाओ।</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>तुम दोनों ने टॉफ़ियाँ बाँट लीं।</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} चैंपियन!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>इस खेल के साथ मैच भी जीत लिया।</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} ने हार मान ली।</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>टाइल पर एक भी टॉफ़ी नहीं बची।</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>तुमने दूसरे खिलाड़ी की आखिरी टॉफ़ी खाई, तो जीत {name} की होगी।</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>अगली पहेली</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>बोर्ड पर खोलो</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>पहेली {number}, स्टार के साथ हल हुई</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>पहेली {number}, हल हुई</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>पहेली {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>हल कीं: {count} में से {solved}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>दूसरी चाल आज़माओ</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>ज़रा चूक हो गई</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n बारी में जीतो</numerusform>
            <numerusform>%n बारियों में जीतो</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>हाँ! %n बारी बाकी</numerusform>
            <numerusform>हाँ! %n बारियाँ बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>हल हो गई!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>यह तुम्हारे खेल वाली चाल से बेहतर है।</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>न हिंट, न गलती: तुम्हें स्टार मिला!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>तुम्हें टॉफ़ी मिली। स्टार के लिए: न हिंट, न गलती।</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>घेरों वाली सारी टॉफ़ियाँ खाओ।</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>यह तुम्हारे ही एक खेल से है।</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>जिताने वाली चाल ढूँढो</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>हार से बचाने वाली चाल ढूँढो</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>इससे जल्दी जीतने का तरीका भी है।</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>इससे {rival} को ड्रॉ का मौका मिलता है।</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>इससे {rival} को जीत का मौका मिलता है।</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>यहाँ देखो(&amp;L):</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>फ़ाइल का नाम(&amp;N):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>फ़ाइल का टाइप(&amp;T):</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>फ़ोल्डर:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>खोलो(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>सेव करो(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>चुनो(&amp;C)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ऊपर वाला फ़ोल्डर</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>नया फ़ोल्डर बनाओ</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 पहले से मौजूद है।
क्या इसे बदलना है?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>साइज़</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>टाइप</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>बदलने की तारीख</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>वापस लो(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>फिर करो(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>कट करो(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>कॉपी करो(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>पेस्ट करो(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>सब चुनो</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दो</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करो</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलो</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>हाँ(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>नहीं(&amp;N)</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>प्रिंट</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>प्रिंट करो(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>विकल्प(&amp;O) &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>विकल्प(&amp;O) &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>फ़ाइल में प्रिंट करो (PDF)</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>प्रिंटर</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम(&amp;N):</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>सेटिंग(&amp;R)</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>जगह:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>टाइप:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>आउटपुट फ़ाइल(&amp;F):</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>कॉपी करो(&amp;C)</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>सब चुनो</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>पिछले खेल</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>नाम या तारीख से ढूँढो</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>हटाए गए खेल</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>खोलो</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>खेल हटा दिया गया।</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>खेल वापस आ गया।</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n खेल</numerusform>
            <numerusform>%n खेल</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>तुम्हारे पिछले खेल यहाँ रहेंगे।</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>ऐसा कोई खेल नहीं मिला।</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>दूसरी तरह खेला गया</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n बारी</numerusform>
            <numerusform>%n बारियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} बनाम {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरा</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>ड्रॉ</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>इसमें कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>खेल {limit} चालों से लंबा है।</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>लाइन {line}, चाल {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” कोई हेडर नहीं है। हेडर ये हैं: {known}। कमेंट # से शुरू होता है।</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>लाइन {line} में “{key}” को दूसरी वैल्यू दी गई थी।</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>पोज़िशन {letter} पर खत्म होती है, पर लाइन {line} में पहली बारी दूसरे खिलाड़ी की है।</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}” 2-1 जैसा स्कोर नहीं है।</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>यहाँ कमेंट शुरू होता है, पर उसे बंद करने वाला “{bracket}” नहीं है।</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}” में नाम के अलावा भी कुछ है। हेडर और चालें अलग लाइनों में लिखो, या पूरा नाम डबल कोट्स में।</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>नाम में {limit} से ज़्यादा अक्षर हैं।</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>इसमें कोई टेक्स्ट नहीं है।</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>यह कोई और टेक्स्ट है। पहले कोई खेल कॉपी करो।</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>खेल {limit} चालों की सीमा तक पहुँच गया है।</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>खेल खत्म हो चुका है।</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>इस खेल में दोनों खिलाड़ी एक चौखाने में नहीं रह सकते।</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>वहाँ पहले से भूत है।</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>भूत किसी खिलाड़ी पर नहीं जा सकता।</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>रास्ता खुला हो तो चलना ज़रूरी है।</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>उस चौखाने को भूत ने रोक रखा है।</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>बहुत दूर। तीर की दिशा में एक चौखाना चलो।</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>उस तरफ़ कोई तीर नहीं है।</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square} पर कोई भूत नहीं है।</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>वह भूत सबसे पास नहीं है।</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>वह भूत फँसा है।</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>इस कदम से खेल खत्म होता है, तो कोई भूत नहीं खिसकेगा।</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>भूत एक चौखाना खिसकते हैं, किनारे के पार कभी नहीं।</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>भूत एक चौखाना ऊपर, नीचे, बाएँ या दाएँ खिसकते हैं, किनारे के पार कभी नहीं।</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>पहले तीसरा भूत रखो, जैसे @c2।</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>तीनों भूत रखे जा चुके हैं।</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>जिसकी बारी है वह {here} पर है, {start} पर नहीं।</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>सबसे पास वाले भूत को भी खिसकाना होगा, जैसे {example}।</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>तुम्हारा रास्ता बंद है, बारी छोड़नी ही होगी।</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>वहाँ दूसरा भूत ही जा सकता है। पहले उसे चुनो।</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>सबसे पास वाला भूत वहाँ नहीं जा सकता।</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>यह पहले की बारी है। वापस जाओ, या यहाँ से खेलो।</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>अभी कंप्यूटर की बारी है।</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>यह खेल शेयर करने के लिए बहुत लंबा है। सीमा {limit} बारियों की है।</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>फ़िल्म बन रही है…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>चलती तस्वीरें</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>फिर देखो</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>देखो</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>शेयर करो</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>बारी {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>रिव्यू</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>अगली गलती</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>पिछली गलती</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>मुझे करने दो</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>वजह दिखाओ</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>बेहतर चाल के बाद</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>तुमने जो चला</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}, तुम्हारी चाल के बाद</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>बेहतर चाल</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>सारी बारियाँ</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>रिव्यू रुक गया है</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>तुम्हारा खेल देख रहे हैं…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n बारी जाँची नहीं जा सकी।</numerusform>
            <numerusform>%n बारियाँ जाँची नहीं जा सकीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>देखते हैं…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>सबसे सही खेलने पर ड्रॉ</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>मुकाबला बराबर लगता है</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>सबसे सही खेलने पर {name} की जीत</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>लगता है {name} आगे है</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>तुमने बेहतर चाल ढूँढ ली</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>शायद गलती</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>इस बारी की वजह से हार हुई</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>इस बारी में जीत हाथ से गई</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>अब दूसरा खिलाड़ी जीत सकता था</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>पट्टी: कौन जीत सकता है। डैश: ड्रॉ। !: गलती।</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>कौन जीत रहा था</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>वजह ढूँढ रहे हैं…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>बिखरी टॉफ़ियाँ</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>जीतने के लिए अपनी टाइल की सारी टॉफ़ियाँ खाओ। बाईं टाइल जादूगरनी की है, दाईं बिल्ली की। शुरू में दो भूत बिंदियों पर होते हैं। जिसकी बारी दूसरी हो, वह तीसरा भूत रखता है।</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>तीसरा भूत किसी भी खाली चौखाने पर रखा जा सकता है। चाहो तो खेलने से पहले टाइलें घुमा लो।</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>पहले खुद चलो</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>तीर की दिशा में एक चौखाना चलो, और वहाँ टॉफ़ी हो तो खा लो। भूत रास्ता रोकते हैं। रास्ता खुला हो तो चलना ज़रूरी है।</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>सुनहरे तीर से किनारे के पार जाओ और दूसरी तरफ़ से अंदर आओ।</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>दोनों टाइलें मिलकर एक बोर्ड बनाती हैं।</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>फिर सबसे पास वाला भूत खिसकाओ</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>उसे एक चौखाना खिसकाओ, पर किसी भूत या खिलाड़ी पर नहीं। अपना रास्ता खोलो, या दूसरे का रोको। टॉफ़ी उसके नीचे पड़ी रहती है।</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>कदम ऊपर, नीचे, बाएँ और दाएँ गिनो। भूत भी ऐसे ही खिसकते हैं: तीरों को नहीं मानते, और किनारे के पार कभी नहीं जाते। दूरी बराबर हो तो तुम चुनो। सबसे पास वाला भूत फँसा हो तो कोई नहीं खिसकता।</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>तुम्हारी टाइल पर कोई टॉफ़ी न बचे तो जीत तुम्हारी, चाहे किसी ने भी खाई हो। भूत के नीचे की टॉफ़ी भी गिनी जाती है।</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>जीत वाली बारी में कोई भूत नहीं खिसकता। खिलाड़ी का रास्ता बंद हो, तब भी वह भूत खिसकाता है। एक ही पोज़िशन तीन बार आए, तो ड्रॉ माना जा सकता है।</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>इस खेल के बारे में</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>दूसरे नियमों के लिए “नया खेल” देखो।</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>इस खेल के अपने नियम:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>इस एडिशन में: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>इस कंप्यूटर में {language} का फ़ॉन्ट नहीं है। Noto जैसा कोई फ़ॉन्ट इंस्टॉल करके फिर शुरू करो।</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>इस आवाज़ के लिए Ghosthouse को उसके “speech” एक्स्ट्रा के साथ इंस्टॉल करो।</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>इस आवाज़ के लिए इंस्टॉल करो: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>इस कंप्यूटर में इस भाषा की आवाज़ नहीं है।</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>सिस्टम जैसी</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>थीम</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>वॉल्यूम</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>अक्षरों का आकार</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>धीमा</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>डार्क</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>लाइट</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>एनिमेशन</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>बोलना</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>इफ़ेक्ट</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>The Closest Ghost में बोलकर सुनाओ</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>राज़ से पहले हेडफ़ोन लगाने को कहो</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>सबसे पास वाला भूत</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>भूत</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>टॉफ़ी</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>इससे जीत होगी</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>इससे हार होगी</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>निशान लगा</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>चुना जा सकता है</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>{squares} वाले भूत को जगाता है</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>{squares} की तरफ़ तीर</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>खेलना सीखो</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>सीधे खेल पर चलो</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: हो गया</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>सबसे पास वाला भूत</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>भौ! बूझो कौन?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>दोनों खिलाड़ी एक चौखाने में रह सकते हैं।</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>किनारे के पार</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>यह भी चलता है। पर इस बार हरे तीर की दिशा में जाओ।</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>यह भी चलता है। पर इस बार घेरे वाली टॉफ़ी लो।</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>दोनों वहाँ जा सकते हैं। एक चुनो।</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>अपनी टाइल खाली करो</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>यह तुम हो। अपनी टाइल की आखिरी टॉफ़ी खाओ!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>तुम्हारी टाइल खाली, तो जीत तुम्हारी!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>जिधर तीर, उधर चलो</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>तीर बताते हैं कि किधर चल सकते हैं। चमकता चौखाना चुनो।</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>वाह! जहाँ पहुँचो, वहाँ की टॉफ़ी खाओ।</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>सुनहरे तीर से किनारे के पार जाओ, घेरे वाली टॉफ़ी तक!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>ऊपर से बाहर, नीचे से अंदर। दाएँ-बाएँ भी ऐसा ही होता है।</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>दो के लिए जगह</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>बिल्ली तुम्हें कभी नहीं रोकती। उसके चौखाने पर चलो!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>सबसे पास वाला भूत</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>हर बारी के दो हिस्से हैं। पहले खुद चलो।</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>यह हुई एक बारी: तुम चलो, फिर सबसे पास वाला भूत खिसके।</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>सबसे पास वाला भूत जाग गया! उसे चमकते चौखाने पर भेजो।</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>भूत उड़ते हैं</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>ऊपर चलो, भूत के बगल में।</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>भूत तीरों को नहीं मानते, पर किनारे के पार कभी नहीं जाते।</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>उसके चौखाने में नीचे का तीर नहीं है। फिर भी उसे नीचे भेजो!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>बराबर दूरी</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>दो भूत बराबर दूरी पर हो सकते हैं। नीचे चलो!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>दूरी बराबर हो तो तुम चुनो कि कौन-सा भूत खिसके।</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>दोनों दो कदम दूर हैं। एक को चमकते चौखाने पर भेजो।</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>बिल्ली को रोको</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>बिल्ली को बस एक टॉफ़ी और चाहिए! इस भूत के बगल में चलो।</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>रास्ता बंद! भूत के चौखाने में कोई नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>अब इसे बिल्ली की टॉफ़ी पर रखो।</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>तीसरा भूत</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>जिसकी बारी दूसरी हो, वह तीसरा भूत रखता है। इसे बिल्ली के रास्ते में रखो!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>तुम तैयार हो! दूसरे खिलाड़ी की आखिरी टॉफ़ी कभी मत खाना, वरना जीत उसकी होगी।</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>तुम्हारा खेल सेव नहीं हुआ है</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>कॉपी के लिए फ़ोल्डर चुनो</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>कॉपी सेव नहीं हुई</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>कॉपी सेव हो गई</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>अब तुम्हारा खेल सेव हो गया</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>कुछ नहीं खोएगा।</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>पेन ड्राइव में कॉपी सेव करो, वरना अभी का खेल खो जाएगा।</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>फिर भी निकलो</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>इसे फिर पाने के लिए फ़ाइल मेन्यू में “वापस लाओ” चुनो।</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>अगली बार Ghosthouse पूछेगा कि इसे वापस लाना है या नहीं।</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>अपनी कॉपी से आगे खेलें?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>पिछली बार तुम्हारा खेल सिर्फ़ यहाँ सेव हो पाया था:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>अभी नहीं</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>मत लाओ</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>कॉपी वापस नहीं लाई जा सकी</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>तुमने दूसरे खिलाड़ी की आखिरी टॉफ़ी खा ली, तो जीत उसकी हुई।</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>दूसरा खिलाड़ी अपनी आखिरी टॉफ़ी खाकर जीत जाता है।</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>यह टॉफ़ी दूसरे खिलाड़ी को मिल जाती है।</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>दूसरा खिलाड़ी यहाँ से निकल जाता है।</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>दूसरे खिलाड़ी की टॉफ़ी पर कोई भूत नहीं है।</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>तुम्हारी टॉफ़ी पर भूत बैठ जाता है।</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>भूत तुम्हें फँसा लेते हैं।</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>तुमने यह टॉफ़ी पीछे छोड़ दी।</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>आखिरी टॉफ़ी खाकर जीत तुम्हारी हो सकती थी।</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>यह टॉफ़ी तुम्हें मिल सकती थी।</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>तुम्हें यहाँ से रास्ता मिल सकता था।</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>तुम्हारे निकलने का रास्ता बच सकता था।</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>भूतों को इस टॉफ़ी से दूर रखा जा सकता था।</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>इस टॉफ़ी पर भूत बैठ सकता था।</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>कोई भूत रास्ता रोक सकता था।</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>यह टॉफ़ी वहीं छोड़ी जा सकती थी।</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>तुमने दूसरे खिलाड़ी की टॉफ़ी खा ली। इससे उसी का फ़ायदा है!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>अब तुम्हारे रास्ते में भूत है।</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>कोई गलती नहीं मिली!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>खेल यहाँ पलटा</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>खेल शायद यहाँ पलटा</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>इससे बेहतर चाल भी थी</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>शायद इससे बेहतर चाल भी थी</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>तुमने स्टार वाली चाल ढूँढ ली।</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>कंप्यूटर ने गलती की।</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>खेल में भी यही चाल चली थी</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>शायद यह नहीं</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>यह गलती आसानी से नहीं दिखती।</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>यह फ़ाइल नहीं खुल रही</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>होम</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>पूरी स्क्रीन</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>आवाज़ चालू करो</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>आवाज़ बंद करो</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” को खोला नहीं जा सकता।</translation>
    </message>
</context>
</TS>
