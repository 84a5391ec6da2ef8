<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>ゲームについて</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>英語のナレーションは合成音声です（hexgrad 作 Kokoro の「Heart」）。</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>自由ソフトウェア</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>ほんやくは言語モデルによるものです。</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>声</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse は Python、Qt、PySide6 などの自由ソフトウェアを使っています。Qt と PySide6 は GNU LGPL バージョン3にもとづく別のファイルで、差しかえることができます。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>バージョン {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>ライセンス本文</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>前のライセンス</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>次のライセンス</translation>
    </message>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? は The Game Crafter から出版されています。</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>このアプリは非公式版で、絵、屋敷、音は独自のものです。</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost は Andrew Looney がデザインし、Looney Labs が出版しました。</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Ghosthouse のバックアップではありません。</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>バックアップがこわれているか、一部が足りません。</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>直すのに使えるバックアップがありませんでした。</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>「{name}」からメンバー、ゲーム、星を復元しました。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>メンバー、ゲーム、星、屋敷がすべて入っています。</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>バックアップを保存しました</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>復元</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>何もかわっていません</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>メンバー、ゲーム、屋敷を追加しました。消えたものはありません。</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>バックアップを復元しました</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>あと%nこ</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>あと1こ！</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>New hunt</source>
        <translation>新しい調査</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>調査をやめますか？</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>記録にはのこりません。</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>ろうそくが消えました</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>質問はあと%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>質問%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>しずかな夜</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>ざわめく夜</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>うしみつどき</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>よいおばけをさがそう。だれかに、別の人があくりょうか聞いてみて。</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>よいおばけの「いいえ」は本当。「はい」はたしかめよう！</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>2人が同じうそをつきます。</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>うそをつくのはあくりょうだけ。</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>「いいえ」を「はい」にかえてきます。</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>2人分のうそをつきます。</translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>あくりょうは、1つの作り話をつらぬきます。</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>ノックを%n回まで足せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>だますためのひっかく音は、%n回まで。</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>{count}回に1回、よいおばけがノックをまちがえて、ひっかきます。</translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>次の調査：「{house}」</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>まだ遊んでいません</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>{hunts}回中{wins}勝</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>ベスト：質問%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>おばけのやり方</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>もう質問できません。</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The evil spirit</source>
        <translation>あくりょう</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess}ではない</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>おばけだけ見てね</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>5つの年（古い順）</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>ハンターが何人かいるときは順番に質問し、答えを1つに決めます。</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>ハンターは3つすべてを1回だけ答えます。その前に時間が切れたら、あくりょうの勝ちです。</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>ひみつ</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>年のちがうコインを5まい用意します。ハンターは年をメモして、後ろを向きます。</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>おばけは声を出さずに年を1つ決め、年を下にしてコインを1まいずつキャラクターに置きます。</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>おばけはコインを1まい取って見せ、その役になります。決めた年を引いた人があくりょうです。だれも引かなければ、最後の人がそのコインと取りかえます。</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>あくりょうが金庫の部屋を指さします。ハンターの持ち時間は20分です。</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>パソコンなしで遊ぶ</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>ハンター</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>バツつき</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>星つき</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>えらんでいます</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>質問に入っています</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Paused while the computer slept</source>
        <translation>スリープしたので止めました</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>のこり時間：{time}</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1分</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1分</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>1分へらす</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>1分ふやす</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>アラームを止める</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>時計は止まっています</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>時計が動いています</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>ふせる</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>金庫をあける年はどれ？</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>金庫をあける年は{year}年です。</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>めくる</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>この部屋でいい？ かえるなら、ほかの部屋を指さして。</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>あくりょうは{character}。年は{year}年です。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>コインをもどす</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>指さしで決めよう。それを引いた人があくりょうです。</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>キャラクターのコインをえらぼう。</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player}が{character}のコインを取ります。</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>だれがどの役？</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>だれも引かなかったので、{player}があくりょうです。</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player}があくりょう！</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>金庫をかくす部屋をえらぼう。</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>金庫は「{room}」、年は{year}年。</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>写真にとっておくと、調査中にたしかめられます。</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>ひみつをかくす</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>じゅんびOK</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>いつも代わりに答える役：{names}</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>これで決まり！</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>調査にもどる</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>声に出して言おう。</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>チャンスは1回だけ。</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>あくりょうはだれ？ 1人えらぼう。</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>金庫はどこ？ 部屋をえらぼう。</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>あける年はどれ？ コインをえらぼう。</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>House name</source>
        <translation>屋敷の名前</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>ほかのアドバイス</translation>
    </message>
    <message>
        <source>Character name</source>
        <translation>キャラクターの名前</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>身につけているものは？</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>絵なし</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>チェックと合う絵だけが出ます。</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>ほかのものを入力</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>{most}こまでです。先に1つ外してください。</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>屋敷の編集</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>階</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>階の名前</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>階をふやす</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>階と部屋を消す</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>ベッドルーム
おふろ

台所
げんかん</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>家具を置く</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>{number}階</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>部屋をふやす</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>部屋を消す</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>エリア</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>なくてもOK</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>部屋の名前</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>向き</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>何がありますか？</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>エリアと向き</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>もの</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>おまかせで置く</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>どの部屋も質問%n回で見つかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>ものは、それぞれ半分の部屋に置こう。</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>星：{count} / {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>部屋の名前を書こう</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>上の階から、1行に1部屋ずつ。1行あけると次の階になります。</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>コイン{number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>毎回ちがう年にする</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>手もとのコインは何年？</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>書かなければ、毎回ちがう年になります。</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>王かん</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>葉っぱ</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>fireplace</source>
        <translation>だんろ</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>金魚</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>テディベア</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>ボール</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>つみき</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>汽車</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>きょうりゅう</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>ふうせん</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>たいこ</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>ギター</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>テレビ</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>パソコン</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>電話</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>れいぞうこ</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>オーブン</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>せんたくき</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>そうじき</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>自転車</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>植木</translation>
    </message>
    <message>
        <source>books</source>
        <translation>本</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>絵</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>ちきゅうぎ</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>かさ</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>リュック</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>ピアノ</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>ソファ</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>いす</translation>
    </message>
    <message>
        <source>table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>かぼちゃ</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>ネコ</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>ハンターが1人は必要です。</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>おばけが1人は必要です。</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>おばけは5人まで。ほかの人はハンターです。</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>屋敷：{name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>プレイヤー{number}の名前</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>ハンター</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>役：{player}</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>何人？</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>コインは自分たちで引く</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>配ってもらう</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>おばけが多いほど楽しくなります。</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>小さい子はあくりょうになりません。</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>小さい子も、あくりょうになることがあります。</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>だれがどの絵か決めましょう。</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>お休み</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>{player}を外す</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>1点へらす：{player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>1点ふやす：{player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>人をふやす</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>全員そろっていますか？</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>名前がまだの人：{names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>%n人で遊ぶ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>Open a house…</source>
        <translation>屋敷を開く…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>屋敷を書き出す…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>カードを印刷…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>今のラウンド：「{now}」。次のラウンド：「{later}」。</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>どのカード？</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>今のラウンド</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>屋敷を開く</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDFファイル</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>「{file}」として保存しました。</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>カードを保存</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>プリンターがありません。PDFで保存しますか？</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>プリンターに送れませんでした。PDFで保存しますか？</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>カードを印刷できませんでした</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDFで保存…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>屋敷</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>「{file}」として保存しました。場所：{folder}</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>ファイルを保存できませんでした</translation>
    </message>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>次のラウンドは「{house}」です。</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>「{feature}」は全部の部屋にあるので、手がかりになりません。</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>「{trait}」は全員にあるので、手がかりになりません。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>「{one}」と「{other}」は同じかっこうで、名前しかちがいません。</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>部屋が少ないと、すぐ終わります。8部屋くらいがおすすめです。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>「{one}」と「{other}」はそっくりです。</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>屋敷の部屋は{most}部屋までです。</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>屋敷に名前をつけてください。</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>このキャラクターに名前をつけてください。</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit}1行あけるたびに、新しい階になります。</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>コインには、1984のような4けたの年が必要です。</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>{year}年のコインが2まいあります。1まいかえてください。</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>屋敷には部屋が2つ以上必要です。</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>この部屋に名前をつけてください。</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>この階に名前をつけてください。</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>Write version = {version}.</source>
        <translation>version = {version} と書いてください。</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>屋敷は{most}階までです。</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>「{name}」という名前が2回使われています。</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>それぞれ、二重のかっこの [[{key}]] で始めてください。</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>4けたのちがう年を5つ書いてください。</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>[[room]] は{fewest}〜{most}個必要ですが、{count}個あります。</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>[[character]] は5個必要ですが、{count}個あります。</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>「{art}」という絵はありません。この行を消すか、次からえらんでください：{known}</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>屋敷のファイルは{most}文字までです。</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>1行は{most}文字までです。</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>「{text}」が2回書かれています。その上に [[room]] か [[character]] の行がぬけていませんか？</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>「{text}」かその前のリストに、カンマか閉じかっこが足りません。</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>「{text}」が読めません。name = &quot;屋根裏&quot; のように、引用符でかこんでください。</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>「{key}」が2回書かれています。</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>「{key}」がないか、空になっています。</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>「{key}」に書けるのは{most}個までです。</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>「{key}」は引用符でかこんだ文字にしてください。</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>「{text}」は{most}文字をこえています。</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>うつろ屋敷</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>かぼちゃの家</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>月あかり小学校</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message>
        <source>The hunt</source>
        <translation>調査</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>後ろにおばけが%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>次の人</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>こっそり見る…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player}が質問</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>コインを1つへらす</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>ひっかく音を1つへらす</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>コインを1つふやす</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>ひっかく音を1つふやす</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>投げられたコイン：{most}まい中{count}まい</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>ひっかく音：{count}回</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>手びょうし3回は、おばけが見直したい合図。</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>カードをえらぶとバツがつきます。</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>わかった！</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>A minute more or less</source>
        <translation>1分ふやす・へらす</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>時間を読む（スクリーンリーダー）</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>カードへ動く</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>バツをつける</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>星をつける</translation>
    </message>
    <message>
        <source>Ask a character</source>
        <translation>キャラクターに聞く</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>質問中：ことばの最初の文字を入力</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Enter のあと：ノック1回か2回を記録</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>コンピューターへの質問中：年をえらぶ</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>コインやひっかく音を記録</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>答えを信じる・うたがう</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>あなたはハンター。3つの年には、もうバツがついています。</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>グウェンに聞こう。金庫は上の階にある？</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>でも、本当かな？</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>エルマーにも同じ質問をしよう。</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>どちらかがうそをついています！</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>アートに聞こう。コーラはあくりょう？</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>コーラがあくりょうなら、アートはよいおばけで「はい」と答えるはず。コーラは信じられます！</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>エルマーに聞こう。あなたはあくりょう？</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>つまり、エルマーがあくりょうです。</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>コインを信じよう。</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>あくりょうは1人だけ。だからグウェンはよいおばけで、答えは本当です。</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>グウェンの答えを信じよう。</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>次は部屋をさがします。</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>コーラにネコのこと、次に西か東かを聞こう。答えはどちらも信じよう。</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>部屋がわかりました！</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>コーラに金庫の年を聞いて、答えを信じよう。</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>いよいよ3つを答えます。チャンスは1回だけ。</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>「わかった！」をおそう。</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>その質問は、またあとで。</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>アート</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>コーラ</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>エルマー</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>グウェン</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>イワン</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>カードをえらぶか、入力する</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>あなたの質問</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>ことば</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>カードかことばをえらぼう。</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>{name}に聞く</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>聞く</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>この答えを直す</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>だれに聞く？</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>だれに聞いた？</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>あとで、うそが全部わかります。</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>{number}番の答えを直す</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>ノートがいっぱいです。先に答えを1つ消してください。</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>うたがう</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>当てはまらないカードにバツをつける</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>コインが投げられた</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>ひっかく音がした</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>この答えを消す</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>コインを信じる</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>信じる</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>ひっかく音</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>{numbers}番と合いません。</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>信じています。</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>「{answer}」のあとにコイン：うそです。</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>「{answer}」のあとにひっかく音：取り消しです。</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  {one}番のあとのコインで、{other}番もうそだとわかります。</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  {one}番と{other}番の答えは食いちがっています。</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>{number}番を信じています。両方が本当のはずはないので、先にそちらをうたがいましょう。</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>それではカードがのこりません。バツを見直しましょう。</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>答えは「{answer}」でした。</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノート</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>おばけがこっそり見る</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>おばけに見せる</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>あと%n秒でかくれます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>上の階</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>下の階</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>西がわ</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>東がわ</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>おもて</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>うら</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>3階</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>2階</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>1階</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}、金庫はベッドルームにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}、金庫は赤ちゃん部屋にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}、金庫は図書室にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}、金庫はアトリエにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}、金庫は客間にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}、金庫は台所にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}、金庫は作業場にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}、金庫は大広間にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}、金庫はプレイルームにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}、金庫はおふろにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}、金庫は庭にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}、金庫は理科室にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}、金庫は音楽室にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}、金庫は教室にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}、金庫は校長室にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}、金庫はトイレにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}、金庫はろうかにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}、金庫は体育館にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}、金庫はランチルームにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}、金庫は校庭にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}、金庫は上の階にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}、金庫は下の階にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}、金庫は3階にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}、金庫は2階にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}、金庫は1階にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}、金庫は西がわにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}、金庫は東がわにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}、金庫は屋敷のおもてがわにある？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}、金庫は屋敷のうらがわにある？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}、あくりょうはめがねをかけている？</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}、金庫は{room}にある？</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}、金庫の部屋にだんろはある？</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}、金庫の部屋に時計はある？</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}、金庫の部屋にイヌはいる？</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}、金庫の部屋にウサギはいる？</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}、金庫の部屋に金魚はいる？</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}、金庫の部屋に小鳥はいる？</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}、金庫の部屋にテディベアはある？</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}、金庫の部屋に人形はある？</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}、金庫の部屋にボールはある？</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}、金庫の部屋につみきはある？</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}、金庫の部屋にアヒルはある？</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}、金庫の部屋にロボットはある？</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}、金庫の部屋に汽車はある？</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}、金庫の部屋にきょうりゅうはある？</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}、金庫の部屋にふうせんはある？</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}、金庫の部屋にたいこはある？</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}、金庫の部屋にギターはある？</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}、金庫の部屋にテレビはある？</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}、金庫の部屋にパソコンはある？</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}、金庫の部屋に電話はある？</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}、金庫の部屋にれいぞうこはある？</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}、金庫の部屋にオーブンはある？</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}、金庫の部屋にせんたくきはある？</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}、金庫の部屋にそうじきはある？</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}、金庫の部屋に自転車はある？</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}、金庫の部屋にかがみはある？</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}、金庫の部屋にランプはある？</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}、金庫の部屋に植木はある？</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}、金庫の部屋に本はある？</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}、金庫の部屋に絵はある？</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}、金庫の部屋にちきゅうぎはある？</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}、金庫の部屋にかさはある？</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}、金庫の部屋にリュックはある？</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}、金庫の部屋にピアノはある？</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}、金庫の部屋にベッドはある？</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}、金庫の部屋にソファはある？</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}、金庫の部屋にいすはある？</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}、金庫の部屋にテーブルはある？</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}、金庫の部屋にケーキはある？</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}、金庫の部屋にりんごはある？</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}、金庫の部屋にバナナはある？</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}、金庫の部屋にかぼちゃはある？</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}、金庫の部屋にティーポットはある？</translation>
    </message>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}、金庫の部屋にネコはいる？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}、あくりょうはぼうしをかぶっている？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}、あくりょうはネクタイをしている？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}、あくりょうは花をつけている？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}、金庫は屋敷の「{word}」にある？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}、金庫のある階は「{word}」？</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}、金庫の部屋に「{word}」はある？</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}、「{word}」はあくりょうに当てはまる？</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}へ：{question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>{name}への質問</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}、あなたはあくりょう？</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}に質問。{other}はあくりょう？</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}、あなたと{other}の中にあくりょうはいる？</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}、あくりょうは{names}の中にいる？</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}、金庫は{rooms}のどこかにある？</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}、金庫の年は{year}年？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}、金庫の年は{year}年か、それより前？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}、金庫の年は{year}年か、それよりあと？</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}、金庫の年は{years}の中にある？</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>ベッドルーム</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>赤ちゃん部屋</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>図書室</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>アトリエ</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>客間</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>台所</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>作業場</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>大広間</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>屋根裏</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>地下室</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>おふろ</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>食堂</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>げんかん</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>ガレージ</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>書さい</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>パパとママの部屋</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>子ども部屋</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>プレイルーム</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>リビング</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>せんたく室</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>トイレ</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>物置</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>ベランダ</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>音楽室</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>理科室</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>体育館</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>ランチルーム</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>ろうか</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>校庭</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>ふつうの部屋</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>校長室</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Nobody gets a point.</source>
        <translation>だれにも点は入りません。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>配り直す</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>大会を終わりにしますか？</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>チャンピオン発表</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>新しい大会にしますか？</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>「タイマーだけ」の大会をつづけますか？</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>点数と、とちゅうのラウンドは消えます。名前はのこります。</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>今の大会と点数は、置きかえられます。</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>大会を終える</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>ひょうしょう式</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>新しい大会</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>このラウンドをやめますか？</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>だれも見ていません</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>おばけは手を3回たたいて。</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>役をもう一度見る</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>真相を見る</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>時計をスタート</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>説明を聞く</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>もう知っている</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>おばけはじっとして。ゼロになったら手を3回たたいて。</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>自分の役がよばれたら、正直にノック。</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>うそにはコインを投げる。一回だけ。</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>ノックをミスしたら、ひっかく。</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>うそもOK。どの役のノックもできる。</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>ミスはひっかいて直す。うそのひっかきは三回まで。</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>コインは持っておく。</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>担当のいない役は、いつもかわりにノック。</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>よいおばけ</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>ハンターの画面を出す</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>画面を入れかえる</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>ハンターに見えてしまいます</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>画面がかわったので、ひみつをかくしました。</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>テレビに映ったかもしれないので、ひみつをかくしました。</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>このウィンドウがテレビにはみ出しています。パソコンへ動かしてください。</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>両方に出ていたら、ディスプレイを「拡張」にしてください。</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>テレビだけなら「画面を入れかえる」を使ってください。</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>画面が1つしか見つかりません。</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>このメッセージはテレビに出ていますか？</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>いいえ、パソコンだけです</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>はい、テレビに出ています</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>ハンターの画面</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>パソコンをハンターに見えない向きにしてください。</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>テレビを使う</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>まずヘッドホンを</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>スクリーンリーダーが、ひみつを読み上げてしまいます。</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>ハンターには聞こえません</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>スクリーンリーダーは使っていません</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>ポインターで、えらんだものがばれます。ハンターが見る前に動かしましょう。</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>おばけのみなさん、あと1つ</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>ここをクリック</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>ボタンをクリックするか、矢印キーのあと Enter をおします。</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>すてる</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>「{house}」はそのままです。これからはコピーの「{copy}」で遊びます。</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>書き出していない「{house}」は、消すともどせません。</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>新しい屋敷…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>自分の家で作る</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>コインの年を決める</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>ここで遊ぶ</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>次はここで遊ぶ</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>部屋のリストから</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>消す…</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>「{house}」のコピーから</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n部屋</numerusform>
        </translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>この屋敷を消しますか？</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>屋敷を消せませんでした</translation>
    </message>
    <message>
        <source>Our house</source>
        <translation>わが家</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>すてますか？</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>「{house}」はまだできていません。</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>みんなの屋敷</translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>聞く：{sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>ノック1回</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>ノック2回</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>コインの音</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>うそだ！</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>聞き直し</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>見ないで！</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>手びょうし3回</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>屋敷とカード</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>遊び方をえらぶ</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>本物のカードで</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>とちゅうのラウンドがあります。</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>遊びながら説明します。</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>タイマーだけ</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>おばけ役はコンピューター。</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>時間をはかるだけ。</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>カードとコインは手もとで。司会はおまかせ。</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>ひとりで調査</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Time for the hunt</source>
        <translation>調査の時間</translation>
    </message>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>20のように、分を入力してください。</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>「{text}」は時間として読めません。例：20、1:30、20m、90s</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>1秒から{most}分までにしてください。</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>The time left will be lost.</source>
        <translation>のこり時間は消えます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>点数はすべて0にもどります。</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>時間を決める</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>勝ったのは？</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>ハンター</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>あくりょうは{player}でした。</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>決めてリセット</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>例：20、1:30、20m、90s</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>あくりょうはだれでしたか？</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>時計をリセットしますか？</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>ハンター {hunters}対{spirit} あくりょう</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>ノートをとじる</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>ぼうし</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>ネクタイ</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>花</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>めがね</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>よいおばけ</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>あくりょう</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name}役はいなかったので、あくりょうがノックしました。</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name}はよいおばけでした。</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name}があくりょうでした！</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player}は{name}役で、よいおばけでした。</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>あくりょうは、{name}役の{player}でした！</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>本当</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>うそ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>取り消し</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>本当かどうかは、おばけだけが知っています。</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>あくりょうが本当のことを答えました。</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>ひっかく音がしたので、取り消しです。</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>よいおばけがノックをまちがえて、ひっかきました。</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>あくりょうがノックを足して、「いいえ」が「はい」になりました。</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>あくりょうがうそをつきました。</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>コインがうそを知らせました。</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>うその答えは見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>ノックを%n回足しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>この手がかりを見のがしました：「{question}」{answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>答えるのが早すぎました。もっと質問しよう！</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>この答えにだまされました：「{question}」{answer}</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>これは本当でした。</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>あくりょうが、だますためにひっかく音を出しました。</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>これはうそでした。ノックしたのはだれ？</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>あくりょうの作り話：{character}、{room}、{year}年。</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>コインが投げられなかったうそは%n回。</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>うそはすべて、コインが知らせてくれました。</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>うその答えは%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>たねあかし</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>最後までとばす</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>お面を取ろう！</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>Who was who?</source>
        <translation>だれがどの役だった？</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>ばあっ！</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>金庫が開いた！</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%nラウンドまでの点数</numerusform>
        </translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>次のハンター：{names}</translation>
    </message>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>真相</translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>あくりょうは{character}。</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>年は{year}年。</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player}がチャンピオン！</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names}がそろってチャンピオン！</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>ハンターは、目をあけていいですよ。</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>しーっ！ 後ろから何かがしのびよってきます。</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>何かわすれたおばけはいる？</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>ハンターは目をとじて！</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>ハンターはふり向かないで！</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>全{round_count}ラウンドの、第{round}ラウンド。</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>ハンターは{names}。いすにすわって！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}、調査の番です。いすが待っていますよ！</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>ハンターは{names}。みんな、いすにすわって！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}、みなさんの調査の番です。いすが待っていますよ！</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>5まいのコインの年を、みんなに見えるように書いて。</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>おばけは、コインを1まい持って。</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>おばけのみなさん、コインを持って。</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>リモコン係は{player}です。</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>みんな、すわったまま。しゃべらないで！</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>屋敷が目をさまします。しゃべらないで！</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>もうすぐ真夜中。しゃべらないで！</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>ハンターはふり向かないで！</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>ハンターは目をとじて！</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>ハンターは、目をあけていいですよ。</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>おばけのじゅんびができました。</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>調査スタート！</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>ろうそくに火がともりました！</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>おばけが聞いていますよ！</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>ハンターは、あくりょうと部屋と年を答えて。</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>ハンターは相談してから、あくりょうと部屋と年を答えて。</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>答えられるのは1回だけ。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>あくりょうは立って、そっとハンターの後ろへ。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>あくりょうは立って、そっとハンターたちの後ろへ。</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>そして「ばあっ！」とさけんで。</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>しーっ！</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>ろうそくの火がゆれています。</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>ゆかがギシッと鳴りました。</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>3つとも正解なら、コインを落として。ちがったら「ばあっ！」とさけんで。</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>手びょうしが3回鳴るまで、目はとじたままで。</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>屋敷のひみつが明かされます。</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>さあ、正体を見せて。</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>スピード調査賞！</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>うそつき名人賞！</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>お助けノック賞！</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>金庫をあけたで賞！</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>ゆうかんだったで賞！</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>こわがらせたで賞！</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>夜が明けました。ひょうしょう式の時間です！</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>{names}、おめでとう！</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}！</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>金庫は{room}にあります。</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>時間が半分すぎました！</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>あと5分もないよ！</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>あと1分もないよ！</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>もうすぐ時間切れ！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間切れ！</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>だれがだれだった？</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>ハンターとよいおばけの勝ちです。</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>さあ、真相は？</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>ハンターとよいおばけの勝ちです。</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>3つとも正解。あなたの勝ち！</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>あくりょうのひとり勝ちです。</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>この屋敷のキャラクターは5人。そのうちひとりが、あくりょうです。</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>あくりょうはだれ？ 金庫はどこ？ あける年は？ ハンターが当てます。</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>おばけはハンターの後ろにすわり、声は出しません。</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>おばけは1人1役。コインを1まいずつ持ちます。</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>キャラクターをえらんで、「はい」か「いいえ」で答える質問をしよう。</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>「{character}、金庫は上の階にある？」</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>「{character}、あなたはあくりょう？」</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>ノック1回は「いいえ」。</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>ノック2回は「はい」。</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>よいおばけは正直に答えます。ハンターが勝てば、いっしょに勝ちです。</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>あくりょうはうそをついて、ひとり勝ちをねらいます。</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>ひみつをわすれたおばけは、手を3回たたくと、こっそり見られます。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>コインの音は「今のはうそ！」の合図。</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>ひっかく音は「もう一度質問して」の合図。</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>3つとも正解なら、あくりょうがコインを落とします。</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>ちがったら「ばあっ！」とさけびます。</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>あくりょうはだれ？ 金庫はどこ？ あける年は？ ハンターがつきとめます。</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>ハンターはキャラクター1人の名前をよんで、「はい」か「いいえ」で答える質問をします。</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>ハンターは順番に、キャラクター1人の名前をよんで、「はい」か「いいえ」で答える質問をします。</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>おばけは、こっそりキャラクター1人の役をします。それがあくりょうです。</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>もう1人はおばけ。後ろにすわり、ひみつを知っていますが、しゃべりません。</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>おばけは、こっそりキャラクターを1人ずつ受け持ちます。1人はあくりょう、ほかはよいおばけです。</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>ほかのみんなはおばけ。後ろにすわり、ひみつを知っていますが、しゃべりません。</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>おばけ屋敷へようこそ！ どこかの部屋に金庫があり、5つの年のどれかで開きます。</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>ハンターは時間内に、3つまとめて1回だけ答えられます。</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>ハンターは相談して、時間内に、3つまとめて1回だけ答えます。</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>よいおばけは、自分のキャラクターが聞かれたときだけノックして、いつも本当のことを答えます。</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>あくりょうはうそをつけます。ほかのキャラクターへの質問にもノックできます！</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>だれも受け持たないキャラクターもいます。あくりょうがかわりにノックし、うそもつけます。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>コインを投げたら「今のはうそ！」の合図。よいおばけは、ラウンドに1回ずつ投げられます。</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>ひっかく音は「まちがえた、もう一度質問して」の合図。</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>あくりょうは、ラウンドに3回まで、うそのひっかく音を出せます。</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>あくりょうは、よいおばけのミスをひっかく音で直せます。うそのひっかく音も3回出せます。</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>3つとも正解なら、あくりょうがコインを落とし、ほかのみんなの勝ち！</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>1つでもちがうか時間切れなら、あくりょうが「ばあっ！」とさけんで、ひとり勝ちです。</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>ゲームの紙のカード、年のちがうコイン5まい、紙とペンを用意して。</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>おばけは年を決めて、コインを引いて。あくりょうは金庫の場所を教えます。</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>おばけはコインを1まい指さして。その年で金庫が開きます。</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>コインをまぜて、年を下にして、キャラクターに1まいずつ置いて。</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>おばけはコインを1まいずつ取り、そのキャラクターになります。金庫の年を引いた人があくりょうです。</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>だれも引かなかったら、最後のおばけが、そのコインとキャラクターに取りかえます。</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>あくりょうは金庫の部屋を指さして。そのあとテーブルをかたづけて、自分のコインは持っていてね。</translation>
    </message>
</context>
<context>
    <name>BooWho</name>
    <message>
        <source>{list}, {item}</source>
        <extracomment>Adds one item to a list. Change only the comma.</extracomment>
        <translation>{list}、{item}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>このアプリでは、ノート、たねあかし、コンピューターのおばけを加えました。</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>あくりょうは{character}、部屋は「{room}」、年は{year}年です。</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list}と{item}</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}、あなたがあくりょうだ！ 部屋は「{room}」、年は{year}年。</translation>
    </message>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}：{player}</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>担当なし</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>着てみる</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>星：{stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>いしょう</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>星：{stars} / {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>「{room}」に明かりをつけよう。</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>「もっとパズル」を{count}問クリアしよう。</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>「今日のドア」を{count}日分クリアしよう。</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>ハンデつきで勝つと、星は半分です。</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>げんかん</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>台所</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>かがみの間</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>図書室</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>食堂</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>プレイルーム</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>屋根裏</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>今日のドア</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>もっとパズル</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>自分のゲームから</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>ちょいむず</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>げきむず</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>おにむず</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>パズルを読みこめません。Ghosthouse をインストールし直してください。</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>屋敷じゅうに明かりがついたよ！</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>ひと勝負しない？</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>明かりがついた！ トロフィーといしょうをゲット。</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>新しいいしょうをゲット！</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>ハンデをつける？</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>こんにちは！ まだちびっこだよ。遊ぼう！</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>わあ、おかしだ！ 競争しよう。</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>ばあっ！ びっくりした？</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>おなかがぺこぺこ。おかしの時間だ！</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>こんばんは。お待ちしていましたよ。</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>おばけをよく見ること。わたしはいつもそうしています。</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>わたしの塔へようこそ！ ここまで来る人はめずらしいわ。</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>わたしに負けなければ、塔はあなたのものよ。</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>あっ、そのおかし、ほしかったのに！</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>ひゃっ！ おばけが通せんぼしてる！</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>おっと、やられた。</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>楽しかった！ もう一回遊ぶ？</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>いい勝負！ こっちは100年も練習したからね。</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>あきらめないで。いっしょに遊ぶの、楽しいよ！</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>負けちゃった！ おみごと。</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>わあ、速くて追いつけなかった！</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>すごい勝負！ よくがんばったね。</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>あなたには勝てないわ。塔はあなたのものよ！</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>緑の矢印のとおりに進もう。</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>ここからは自分でえらぼう！ 電球をおすとヒントが出るよ。</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>さあ入って、遊び方をおぼえよう！</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>自分のおかしへの近道を見つけよう。</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>はしっこをこえると近道だよ。</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>おばけで相手を通せんぼしよう。</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>おばけがのったおかしは食べられないよ。</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>どのおかしから食べるか考えよう。</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>どこへ進むかで、動くおばけが決まるよ。</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>ゆうれい姫はとても強いよ。引き分けならクリア！</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>絵</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>できた</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>消す</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>その他</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>もとにもどす</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>一時停止・つづける</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>{name}をもどす</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>2分でおぼえる</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>メンバーをかえる</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度ためす</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>おばけ屋敷</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>いしょうなし</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>魔女</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>コックさん</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>マジシャン</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>ミイラ</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>ドラキュラ</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>ピエロ</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>コウモリ</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王かん</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>がいこつ</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>ろうそく</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost のゲーム記録</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>家族で遊べる、2つの小さなおばけゲーム</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>おばけ;ボードゲーム;パーティー;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost は、2人で、またはコンピューターと遊ぶボードゲームです。</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? はノックとうそのパーティーゲームで、Ghosthouse が司会をします。</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>どちらも非公式版です。Ghosthouse はネットワークに接続しません。</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse をインストールして、スタートメニューに追加します。</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse がまだ起動しています。終了してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse を削除します。保存したゲームと設定は残ります。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>「{name}」はもうあります。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置きかえますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置きかえる</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>コンピューターの序盤データがこわれているため、手がおそく、不正確になります。Ghosthouse をインストールし直してください。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>問題が起きましたが、ゲームはぶじです。くわしくは {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>夜中にガタン！</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>登録できるのは{limit}人までです。</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>名前と絵をかえる</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>人数が多すぎます</translation>
    </message>
    <message>
        <source>People</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>小さい子</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>番が来たら読み上げ、ハンデをすすめます。あくりょう役はほかの人です。</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>みんな</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>名前を追加</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>新しい Ghosthouse のファイルです（形式 {found}。このアプリで読めるのは {known} まで）。アプリを更新してください。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>{line}行目：{cause}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>テキストファイルではありません。</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>{size} MB をこえています。</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>「{name}」を古い文字コード {encoding} で読みました。文字がおかしいときは、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>文字コードがわからないか、テキストではありません。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>ファイルかフォルダーが保護されています。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>ディスクがいっぱいです。空きを作ってください。</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>システムからのメッセージ：{message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Ghosthouse が書いた内容とちがいます。</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>ファイルがとちゅうで切れています。</translation>
    </message>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>ここに「{value}」は使えません。次からえらんでください：{known}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>リッチテキスト（RTF）です。標準テキストで保存してください。テキストエディットでは「フォーマット」の「標準テキストにする」、Word やワードパッドでは「名前を付けて保存」です。</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>「{name}」を開けないので、そのままにしてあります。{cause}</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>「{name}」はこわれていたので、「{kept}」としてのこしました。{cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>「{name}」をまた開けるようになりました。その間に保存した分はこちらです：{kept}</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>今は保存できませんが、くり返しためします。このまま遊べます。{cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>「{name}」の値が1つこわれています（{field}）。ほかは読みこみました。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name}が%n連勝中。いい勝負にするには：</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>ハンデをかえますか？</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>そうする</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>今のままで遊ぶ</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name}がこうさんして、{rival}の勝ちになります。</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>こうさんしますか？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>こうさんする</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>{left}と{right}がよければ、勝ち負けなしで終わります。</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>引き分けにしますか？</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>パス</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>引き分けにする</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>はりつけました。</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>ゲームの記録</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>「{name}」を保存できませんでした。</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>コピーした内容を開けません。</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>はりつけられません</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>最後のおかしを食べますか？</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>それでも食べる</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>引き分けにする…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>ゲームをコピー</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>局面をコピー</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>メンバーをかえる…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>1手進める</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>こうさんする…</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>ゲームや局面をはりつける</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>今はいい</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>はじめて遊びますか？</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>コピーしました。どこにでもはれます。</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>最初の手</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>最後の手</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームにもどる</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>ふり返る</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>別の手をためそう。スコアはそのままです。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>おばけを{square}に置きましょう。</translation>
    </message>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>おばけで相手を通せんぼできるかな？</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>このおばけで通せんぼしよう。</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>相手のおかしにおばけをのせられるかな？</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>このおばけを相手のおかしにのせよう。</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>自分のおかしからおばけをどかせるかな？</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>このおばけを自分のおかしからどかそう。</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>自分のおかしへの近道はどれかな？</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>おばけを相手のおかしにのせたままにできるかな？</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>今の1歩をもどしましょう。</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>パスしかできません。</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>最後のおかしをさがそう。</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>進んだあと、いちばん近いおばけはどれかな？</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>おばけがじゃまにならないのはどこかな？</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>このマスはどうかな。</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>次は、このおばけを動かそう。</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>勝てる手を見つけられるかな？</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>もっとよい手を見つけられるかな？</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>進み方はばっちり！ おばけの動かし方をかえてみよう。</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>そこではありません。別のマスをためそう。</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>{square}へ進みましょう。</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>おばけを{start}から{end}へ動かしましょう。</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>ひとまずの予想です。まだ調べています…</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>おぼえる</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Boo Who? をおぼえる</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>おかしをめざして競争。</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>前のゲーム</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>あくりょうの正体をあばこう。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>マスを名前でえらぶ</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>ボードの上を動く</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>しるしのあるマスをえらぶ</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>進んだ1歩をもどす</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>{name}と対戦</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>About Ghosthouse</source>
        <translation>Ghosthouse について</translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation>最近のゲーム…</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>ゲームと屋敷</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>ゲームか屋敷を開く</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>ふつうの文字サイズ</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>復元…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>音のオン・オフ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>The Closest Ghost をおぼえる</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>手の記録</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}が{square}におばけを置きます。</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}は{square}から動けません。</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}が{start}から{end}へ進みます。</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>おばけは動きません。</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>おばけは{start}から{end}へ動きます。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>もう一度聞く</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>ハンデとルール</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>タイルを回してあります</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>コンピューター：{name}（かんたん）</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>コンピューター：{name}（ふつう）</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>コンピューター：{name}（むずかしい）</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>コンピューター：{name}（さいきょう）</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>名前：{side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>遊ぶ人：{side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>ゲームとスコアはそのままです。</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>先に動く人</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>コインで決める</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>とちゅうのゲームは「最近のゲーム」にのこります。</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>ふつうのゲーム</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>試合の長さ</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>スコア {left}–{right} を引きつぐ</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>{name}のハンデ</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>左のタイルを回す</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>右のタイルを回す</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>ランダムに回す</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>ずっとつづける</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>先に{wins}勝</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>矢印にそって数える</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>おばけはななめもOK</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>同じマスに入れない</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>ハンデなし</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}のおかしを%nこへらす</numerusform>
        </translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>特別ルール</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>「{text}」は手として読めません。a1〜f3のマスを使って、@c2、b2b3、b2b3/a3a2 のように書きます。</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>「{text}」は局面として読めません。{example} のように書きます。</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>おばけは3びき必要です（3びき目を置く前は2ひき）。</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>おばけのマスには、ほかのコマは入れません。</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>プレイヤーのいるマスに、おかしはのこせません。</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>からっぽにできるタイルは1まいだけです。</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>「{word}」というルールはありません。使えるルール：{known}</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>「boards」にちがう値が2つあります。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>魔女</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>ひとだま</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>ドロン</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>まぼろし</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>ゆうれい姫</translation>
    </message>
    <message>
        <source>{name} ({piece})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (Witch)&quot;.</extracomment>
        <translation>{name}（{piece}）</translation>
    </message>
</context>
<context>
    <name>Portraits</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the pictures that a person can choose.</extracomment>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>海ぞく</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>宇宙飛行士</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>女王</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>ヒーロー</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>魔法使い</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>たんけん家</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>かぼちゃ</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>自分のおかしに向かって進みましたね。</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>たった1つの勝てる手を見つけました！</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>たった1つの安全な手を見つけました！</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>じょうずに通せんぼしました！</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>勝てる手を見つけました！</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>よい手を見つけました！</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name}、おみごと！</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>たぶん、これよりよい手はありません。</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>これなら勝ちをのがしません。</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>これなら負けずにすみます。</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>正解、見つけました！</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>勝ち数</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>{name}に勝つ</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>ひとりで調査 レベル{level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>大会で優勝</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>まだです</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>ゲット！</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>ゲットした回数：{count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>これはだれの記録？</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>わたす</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>家族</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>星：{count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>だれかにわたす</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>あくりょうをさがす</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>最初からやり直しますか？</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}の星と勝ち数がすべて消えます。保存したゲームはのこります。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}が考えています…</translation>
    </message>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>コンピューターが止まりました。ゲームはぶじです。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>ヒントをさがしています…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>同じ形がくり返されています。引き分けにしますか？</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>ゲームをつづけられません</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name}が止まってしまいました</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>一時停止中：次は{name}の番</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>いちばん近いおばけが動けないので、おばけはそのままです。</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>スタートを見ています</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>{number}手目を見ています</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}の番：3びき目のおばけを置こう</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}の番：光るマスへ進もう</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}の番：進めません</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}の番：どのおばけを動かす？</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>光るマスをえらぼう。そのあと{rival}から始めます。</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>いちばん近いおばけも動けません。パスしましょう。</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>同じ近さ！ 光るおばけをえらぼう。</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}の番：進めないので、おばけだけ動かそう</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}の番：いちばん近いおばけを動かそう</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>きょりは%n歩。光るマスへ動かそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>どれも%n歩先です。1ぴきを光るマスへ動かそう。</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>2人とも、おかしはあと1こ！</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>おかしはあと1こ！</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>気をつけて！ {rival}はあと1こです。</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>自分のタイルのおかしがなくなれば勝ち。</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name}がチャンピオン！</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>この1勝で試合が決まりました。</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name}がこうさんしました。</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>タイルがからっぽになりました。</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>引き分けです</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>おかしはなかよく分けることにしました。</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name}の勝ち！</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>相手の最後のおかしを食べると、{name}の勝ちになります。</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>ボードで開く</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>パズル{number}、星つきでクリア</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>パズル{number}、クリア</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>パズル{number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>クリア：{solved} / {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>別の手をためす</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>おしい！</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n手で勝とう</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>ヒントなし、ミスなしで、星をゲット！</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>おかしをゲット。ヒントもミスもなければ、星がもらえます。</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>丸のついたおかしを全部食べよう。</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>前に遊んだゲームからの問題です。</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>勝てる手を見つけよう</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>負けない手を見つけよう</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>もっと早く勝つ方法があります。</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>それでは{rival}に引き分けにされます。</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>いいね！ あと%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>ゲームのときよりよい手です。</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>それでは{rival}が勝ってしまいます。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>別の手でやり直し</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} 対 {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>とちゅう</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近のゲーム</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>名前や日付でさがす</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>消したゲーム</translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>遊んだゲームは、ここにのこります。</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>ゲームをもとにもどしました。</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>ゲームを消しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>当てはまるゲームはありません。</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>引き分け</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>手が1つも書かれていません。</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>ここでコメントが始まっていますが、終わりの「{bracket}」がありません。</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>「{name}」には名前以外のものが入っています。ヘッダーと手を別の行にするか、名前全体を二重引用符でかこんでください。</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>名前が{limit}文字をこえています。</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>ゲームが{limit}手をこえています。</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>{line}行目、{number}手目（{move}）：{cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>「{key}」というヘッダーはありません。使えるヘッダー：{known}。コメントは # で始めます。</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>「{key}」には{line}行目で別の値が書かれています。</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>局面は {letter} で終わっていますが、{line}行目ではもう一方が先になっています。</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>「{value}」は 2-1 のようなスコアではありません。</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>文字が入っていません。</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>別の文章のようです。先にゲームをコピーしてください。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is already over.</source>
        <translation>ゲームはもう終わっています。</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>このゲームでは、2人は同じマスに入れません。</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>そこにはもうおばけがいます。</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>おばけはプレイヤーのいるマスには入れません。</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>進めるときは、必ず進みます。</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>そのマスは、おばけがふさいでいます。</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>遠すぎます。矢印にそって1マス進みます。</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>そのおばけは動けません。</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>おばけが動くのは1マス。はしっこはこえられません。</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>おばけは上下左右に1マス。はしっこはこえられません。</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>@c2 のように、先に3びき目のおばけを置いてください。</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>おばけはもう3びきとも置いてあります。</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>動く番の人がいるのは、{start}ではなく{here}です。</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>そちら向きの矢印はありません。</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square}におばけはいません。</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>それはいちばん近いおばけではありません。</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>その1歩でゲームが終わるので、おばけは動きません。</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>{example} のように、いちばん近いおばけも動かしてください。</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>進めないので、パスしかできません。</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>そこへ行けるのは別のおばけです。先にそちらをえらぼう。</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>いちばん近いおばけは、そこへ行けません。</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>前の手を見ています。ゲームにもどるか、ここから遊びましょう。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>コンピューターの番です。</translation>
    </message>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>ゲームが上限の{limit}手になりました。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>長すぎてシェアできません。{limit}手までです。</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>動画を作っています…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>アニメーション画像</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>見る</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>シェア</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This turn lost the game</source>
        <translation>負けを決めた手</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>ふり返りが止まってしまいました</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>理由を調べています…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>もっとよい手のあと</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>自分の手</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}の手のあと</translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>どれどれ…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>ミスがなければ引き分け</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>ほぼ互角</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>ミスがなければ{name}の勝ち</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name}がリードかも</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>たぶんミス</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>勝ちをのがした手</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>これで相手が勝てるようになりました</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>ぼう：勝てる人&#x3000;線：引き分け&#x3000;!：ミス</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>どちらがリード？</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>{number}手目</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>前のミス</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>やってみる</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n手は調べられませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>もっとよい手</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>手の一覧</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>ゲームを見直しています…</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>もっとよい手を見つけました</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>こぼれたおかし</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>自分のタイルのおかしがなくなれば勝ち。左が魔女、右がネコのタイルです。おばけ2ひきは点の上から始め、あとの番の人が3びき目を置きます。</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>3びき目は、だれもいないマスならどこにでも置けます。始める前にタイルを回してもかまいません。</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>矢印にそって1マス進み、おかしがあれば食べます。おばけのマスには入れません。進めるときは、必ず進みます。</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>金色の矢印で、はしっこをこえると、反対がわから出てきます。</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>2まいのタイルで1つのボードです。</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>1マス動かします。おばけやプレイヤーのいるマスはだめ。自分の道をあけたり、相手の道をふさいだりしましょう。下のおかしはのこります。</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>近さは上下左右に数えます。おばけも矢印に関係なく上下左右に動き、はしっこはこえません。同じ近さならえらべます。いちばん近いおばけが動けなければ、どれも動きません。</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>だれが食べても、自分のタイルのおかしがなくなれば勝ちです。おばけの下のおかしも数に入ります。</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>勝ちが決まる手では、おばけは動きません。進めない人も、おばけは動かします。同じ局面が3回出たら、引き分けにできます。</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>ほかのルールは「新しいゲーム」にあります。</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>このアプリでは：{text}</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>まず、進む</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>次に、いちばん近いおばけを動かす</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>勝ち負け</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>このゲームの特別ルール：</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>この声を使うには、Ghosthouse を「speech」つきでインストールしてください。</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>この声を使うには、次をインストールしてください：{packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>このパソコンには、この言語の声がありません。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>音を小さく</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>音を大きく</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>音</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>動き</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>声</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>The Closest Ghost で読み上げる</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>ひみつを出す前にヘッドホンをたしかめる</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>このパソコンには {language} のフォントがありません。Noto などを入れて、起動し直してください。</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>いちばん近いおばけ</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>おかし</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>勝ちになります</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>負けになります</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>しるしつき</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>えらべます</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>{squares} のおばけを起こします</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>矢印の先は {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>遊び方をおぼえる</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>すぐゲームへ</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}：クリア</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>いちばん近いおばけ</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>ばあっ！ だあれ？</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>それもOK。でも今は、緑の矢印のとおりにしよう。</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>それもOK。でも今は、丸の中のおかしを取ろう。</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>どちらも行けます。1ぴきえらぼう。</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>タイルがからっぽになったので、あなたの勝ち！</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>矢印にそって進もう</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>矢印の向きに進めます。光るマスをえらぼう。</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>おいしい！ 止まったマスのおかしを食べます。</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>金色の矢印で、はしっこをこえて、丸の中のおかしへ！</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>上から出ると、下から入ります。左右も同じです。</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>2人で1マス</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>ネコはじゃまになりません。同じマスへ進もう！</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>自分の番にすることは2つ。まず、進もう。</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>これで1手。進んだら、いちばん近いおばけが動きます。</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>いちばん近いおばけが起きた！ 光るマスへ動かそう。</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>おばけはふわふわ</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>上へ進んで、おばけのとなりへ行こう。</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>おばけに矢印は関係なし。でも、はしっこはこえません。</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>下向きの矢印はないけれど、下へ動かしてみよう！</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>2ひきが同じ近さのこともあります。下へ進もう！</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>どちらも2歩先にいます。1ぴきを光るマスへ動かそう。</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>ネコを通せんぼ</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>ネコのおかしはあと1こ！ このおばけのとなりへ進もう。</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>おばけをネコのおかしにのせよう。</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>あとの番の人が3びき目を置きます。ネコの道をふさごう！</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>これでばっちり！ 相手の最後のおかしを食べると、相手の勝ちなので気をつけて。</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>いちばん近いおばけ</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>これがあなた。自分のタイルの最後のおかしを食べよう！</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>同じ近さのとき</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>同じ近さなら、動かすおばけをえらべます。</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>通せんぼ！ おばけのいるマスにはだれも入れません。</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>3びき目のおばけ</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>タイルをからっぽにしよう</translation>
    </message>
    <message>
        <source>Two players can share a square.</source>
        <translation>2人は同じマスに入れます。</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>はしっこをこえる</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>ゲームが保存されていません</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>コピーを保存できませんでした</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>ゲームを保存できました</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>消えるものはありません。</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>USBメモリーにコピーを保存しないと、最近遊んだ分が消えます。</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>次に起動したとき、もとにもどすかおたずねします。</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>もとにもどすには、「ファイル」メニューの「復元」をえらんでください。</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>コピーからつづけますか？</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>前回は、ここにしか保存できませんでした：</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>もういらない</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>コピーをもどせませんでした</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>それでも終了する</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>コピーを入れるフォルダーをえらぶ</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>コピーを保存しました</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>相手の最後のおかしを食べたので、相手が勝ちました。</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>相手が最後のおかしを食べて、勝ちます。</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>相手がこのおかしを食べてしまいます。</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>相手がここを通ってしまいます。</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>相手のおかしに、おばけがのっていません。</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>自分のおかしに、おばけがのります。</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>おばけにかこまれて動けなくなります。</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>このおかしを食べのこしました。</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>最後のおかしを食べれば、勝てたはずです。</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>このおかしを食べるチャンスでした。</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>ここを通るチャンスでした。</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>にげ道をのこす手もありました。</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>このおかしにおばけをのせない手もありました。</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>このおかしにおばけをのせるチャンスでした。</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>おばけで通せんぼするチャンスでした。</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>このおかしを食べずにおく手もありました。</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>相手のおかしを食べました。相手がとくをします！</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>おばけが自分の道をふさいでしまいました。</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>ミスは見つかりませんでした！</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>ここが勝負の分かれ目</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>たぶん、ここが分かれ目</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>もっとよい手がありました</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>たぶん、もっとよい手がありました</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>星のついた手を見つけました。</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>コンピューターがミスをしました。</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>それは、ゲームのときと同じ手です</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>たぶん、その手ではありません</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>これは気づきにくいですね。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>「{name}」を開けません。</translation>
    </message>
    <message>
        <source>That file will not open</source>
        <translation>このファイルは開けません</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>音を出す</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>音を消す</translation>
    </message>
</context>
</TS>
