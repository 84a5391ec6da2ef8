<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? 通过 The Game Crafter 出版。</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>本版为非官方版本，图画、房子和声音​均为自制。</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost 由 Andrew Looney 设计，Looney Labs 出版。</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>关于游戏</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>关于本版</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>译文由​语言模型翻译。</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>语音</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>英语旁白​是合成语音：hexgrad 的 Kokoro“Heart”语音。</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>自由软件</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse 使用了 Python、Qt、PySide6 等自由软件。Qt 和 PySide6 采用 GNU LGPL 第 3 版许可：它们是独立的文件，可以自行替换。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>许可证全文</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>上一份许可证</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>下一份许可证</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>这不是 Ghosthouse 的备份。</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>备份已损坏​或不完整。</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>没有备份​可以用来修复。</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>已从“{name}”恢复成员、对局和星星。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>里面有全部成员、对局、星星和房子。</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>备份已保存</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>没有任何改动</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>已添加备份里的​成员、对局和房子。没有删除任何东西。</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>备份已恢复</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>还剩%n颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>最后一颗！</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>要放弃这次调查吗？</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>这次不算成绩。</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>新的调查</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>怎样当幽灵</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>安静的夜晚</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>不安的夜晚</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>午夜惊魂</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>先找个好幽灵：问一个角色，另一个​是不是捣蛋鬼。</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>好幽灵的“不是”是真的。每个“是”都要核实！</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>两个角色​会说同样的谎。</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>只有捣蛋鬼会说谎。</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>它能把“不是”变成“是”。</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>它替两个角色说谎。</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>捣蛋鬼始终​按同一套谎话回答。</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>它有%n次机会​多敲一下。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>它有%n次机会​挠桌子骗人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>每{count}次回答里，好幽灵会敲错一次，然后挠桌子。</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>玩了{hunts}次，赢了{wins}次</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>最佳：%n个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>下次调查：“{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>蜡烛灭了</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>还能问%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>提问次数用完了。</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>猜对了！</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>不是{guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>捣蛋鬼</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>只给幽灵看</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>五个年份，从小到大</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>有几个猎人时，轮流提问，再商量出一个答案。</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>猎人要说出​全部三样，只有一次机会。如果时间先到，捣蛋鬼就赢了。</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>秘密</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>猎人</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>拿五枚​年份不同的硬币。猎人记下年份，转过身去。</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>幽灵们不出声地​选定一个年份，在每个角色上​放一枚硬币，年份朝下。</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>每个幽灵​拿一枚硬币亮出来，扮演那个角色。抽到选定年份的​就是捣蛋鬼。如果没人抽到，最后抽的人​就换成那一枚。</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>捣蛋鬼指出​藏保险箱的房间。猎人有20分钟。</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>不用电脑怎么玩</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>已标星</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>在问题里</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>剩余时间：{time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>电脑休眠，已暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1分钟</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1分钟</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>减一分钟</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>加一分钟</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>关掉闹铃</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>计时停下了</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>正在计时</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>盖住</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>放回去</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>哪个年份​能打开保险箱？</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>别说话，指一个年份。谁抽到它，谁就是捣蛋鬼。</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year}年能打开保险箱。</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>选一个角色的硬币。</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player}拿{character}的硬币。</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>翻过来</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>谁演谁？</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>没人抽到，所以{player}是捣蛋鬼。</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player}是捣蛋鬼！</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>选一个房间​藏保险箱。</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>保险箱在“{room}”，年份是{year}年。</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>准备好了</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>就用这个房间，或者另指一间。</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>把这个拍下来，调查时就能再看。</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>藏起秘密</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>每次都要替{names}回答。</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>捣蛋鬼是{character}。年份是{year}年。</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>就是它！</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>继续调查</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>大声说出来。</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>你只有一次机会。</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>谁是捣蛋鬼？选一个角色。</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>保险箱在哪儿？选一个房间。</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>哪个年份能打开它？选一枚硬币。</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>角色的名字</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>戴着什么？</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>没有图片</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>图片和勾选的​一致时才会显示。</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>编辑房子</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>房子的名字</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>楼层</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>更多建议</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>输入别的</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>最多{most}样。先取消一样吧。</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>{number}楼</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>楼层的名字</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>加一层</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>删除这层和房间</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>没有名字</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>加个房间</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>删除房间</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>房间的名字</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>区域</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>前后</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>里面有什么？</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>区域和前后</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>物品</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>帮我布置</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>问%n次就能​找到任何房间。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>把每样物品​放进一半的房间。</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>星星：{count}/{most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>列出房间</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>卧室
浴室

厨房
门厅</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>每行一个，从顶楼写起。空一行就换一层。</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>布置房间</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>硬币{number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>每轮换新年份</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>你的硬币上​是哪些年份？</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>不填的话，每轮都会换新年份。</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>树叶</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>猫</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>金鱼</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>小鸟</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>玩具熊</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>洋娃娃</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>皮球</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>积木</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>小黄鸭</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>小火车</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>气球</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>小鼓</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>吉他</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>电视</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>冰箱</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>烤箱</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>洗衣机</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>吸尘器</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>壁炉</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>盆栽</translation>
    </message>
    <message>
        <source>books</source>
        <translation>书</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>挂画</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>地球仪</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>书包</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>钢琴</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>床</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>沙发</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>椅子</translation>
    </message>
    <message>
        <source>table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>茶壶</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>得有人当猎人。</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>得有人当幽灵。</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>幽灵最多五个，其他人一起当猎人。</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>大家都到齐了吗？</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>还没有名字：{names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>我们有%n个人</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>玩家{number}的名字</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>休息</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>猎人</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>身份：{player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>移除{player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>减一分：{player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>加一分：{player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>加一个人</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>几个人？</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>帮我们分配</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>我们自己抽硬币</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>房子：{name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>幽灵越多越好玩。</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>年纪小的孩子​不会当捣蛋鬼。</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>谁都可能当捣蛋鬼，年纪小的也一样。</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>商量好​谁用哪个头像。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>下一轮在“{house}”里玩。</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>打开房子</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>保存卡片</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>还没有设置打印机。改存为 PDF 吗？</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>打印机没有接收。改存为 PDF 吗？</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>卡片没能打印</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>存为 PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>文件没能保存</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>已保存为“{file}”，位置：{folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>打开房子…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>导出房子…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>打印卡片…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>这一轮：“{now}”。下一轮：“{later}”。</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>哪张卡片？</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>这一轮</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>已保存为“{file}”。</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>每个房间都有“{feature}”，这就不算线索了。</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>每个角色都有“{trait}”，这就不算线索了。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}”和“{other}”打扮一样，只有名字不同。</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>房间太少，很快就找到了。试试八个左右。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}”和“{other}”太像了。</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>一座房子​最多{most}个房间。</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>给房子起个名字吧。</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>给这个角色​起个名字吧。</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit}每个空行​都会开始新的一层。</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>房子至少要有​两个房间。</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>给这个房间​起个名字吧。</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>给这一层​起个名字吧。</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>每枚硬币都要有​四位数的年份，比如1984。</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>有两枚硬币​都是{year}年的。改掉一枚吧。</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}”超过了{most}个字符。</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>“{name}”这个名字用了两次。</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>一座房子最多{most}层。</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}”出现了两次。</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}”缺失或是空的。</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}”超过了{most}项。</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>每一项都要以 [[{key}]] 开头，用双层方括号。</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}”必须是​带引号的文字。</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>请写上 version = {version}。</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>请写五个不同的​四位数年份。</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>房子需要{fewest}到{most}个 [[room]]，现在有{count}个。</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>房子需要五个 [[character]]，现在有{count}个。</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>没有叫“{art}”的图片。请删掉这一行，或改用：{known}。</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>房子文件​最多{most}个字符。</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>一行最多{most}个字符。</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}”出现了两次。上面是不是​少了一行 [[room]] 或 [[character]]？</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>“{text}”处或前面的列表​少了逗号或右括号。</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>读不懂“{text}”。请写成 name = &quot;阁楼&quot;，两边都要有​英文引号。</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>空谷庄园</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>南瓜小屋</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>月光学校</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>你身后有%n个幽灵</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>下一位猎人</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>偷看…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>少一枚硬币</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>多一枚硬币</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>少一次挠桌子</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>多一次挠桌子</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>扔出的硬币：{count}/{most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>听到挠桌子：{count}次</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>调查</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>拍了三下手？有幽灵想再看一眼。</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>点一张卡片​就能划掉它。</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player}提问</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>我猜到了！</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>问一个角色</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>提问时：输入词语的开头</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>按 Enter 后：记下敲了​一下还是两下</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>问电脑时：选一个年份</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>记下硬币或挠桌子</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>相信或怀疑​这个回答</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>加减一分钟</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>报时（屏幕阅读器）</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>移到一张卡片</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>划掉</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>标星</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>你是猎人。有三个年份​已经划掉了。</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>问问格温：保险箱在楼上吗？</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>可这是真的吗？</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>再问艾默​同一个问题。</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>看来有一个在说谎！</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>问问阿特：科拉是捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>如果科拉是捣蛋鬼，阿特就是好幽灵，会回答“是”。相信科拉吧！</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>问问艾默：你是捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>所以艾默​就是捣蛋鬼。</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>相信硬币吧。</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>捣蛋鬼只有一个。所以格温是好幽灵，说的是真话。</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>相信她的回答吧。</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>现在来找房间。</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>问科拉​房间里有没有猫，再问是不是在西边。两次都点“相信”。</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>房间找到了！</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>问科拉一个年份，然后相信她。</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>三样都要说出来，机会只有一次。</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>点“我猜到了！”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>这个问题​留到后面再问。</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>阿特</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>科拉</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>艾默</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>格温</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>伊万</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>点卡片，或打字</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>你的问题</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>提问</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>选一张卡片​或一个词。</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>问{name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>和这几条对不上：{numbers}。</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>你相信它。</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>修改这个回答</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>你要问谁？</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>你问了谁？</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>结束后，能看到每个谎话。</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>修改第{number}条回答</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>笔记本写满了。先删掉一条回答吧。</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>怀疑</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>划掉​被它排除的卡片</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>接着扔了硬币</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>接着挠了桌子</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>删除这个回答</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>相信硬币</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>相信</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>挠桌子</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>“{answer}”，接着是硬币：这是谎话。</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>“{answer}”，接着挠桌子：不算数。</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>回答是“{answer}”。</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  第{one}条后的硬币​说明第{other}条​也是假的。</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  第{one}条和第{other}条​不可能都是真的。</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>你相信了第{number}条。两条不可能​都是真的：先怀疑那一条。</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>那样就​一张卡片也不剩了。看看有没有划错。</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>让幽灵偷看一眼</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>让幽灵偷看</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>%n秒后藏起来。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>楼上</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>楼下</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>西边</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>东边</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>前面</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>后面</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>三楼</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>二楼</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>一楼</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有猫吗？</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有小狗吗？</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有兔子吗？</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有金鱼吗？</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有小鸟吗？</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有玩具熊吗？</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有洋娃娃吗？</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有皮球吗？</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有积木吗？</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有小黄鸭吗？</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有机器人吗？</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有小火车吗？</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有恐龙吗？</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有气球吗？</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有小鼓吗？</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有吉他吗？</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有电视吗？</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有电脑吗？</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有电话吗？</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有冰箱吗？</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有烤箱吗？</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有洗衣机吗？</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有吸尘器吗？</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有自行车吗？</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有时钟吗？</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有镜子吗？</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有壁炉吗？</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有台灯吗？</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有盆栽吗？</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有书吗？</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有挂画吗？</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有地球仪吗？</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有雨伞吗？</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有书包吗？</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有钢琴吗？</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有床吗？</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有沙发吗？</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有椅子吗？</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有桌子吗？</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有蛋糕吗？</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有苹果吗？</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有香蕉吗？</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有南瓜吗？</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}，藏保险箱的房间里​有茶壶吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}，保险箱在卧室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}，保险箱在​婴儿房里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}，保险箱在​图书室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}，保险箱在​画画屋里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}，保险箱在​会客室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}，保险箱在厨房里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}，保险箱在​工具间里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}，保险箱在舞厅里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}，保险箱在​游戏室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}，保险箱在浴室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}，保险箱在花园里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}，保险箱在​实验室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}，保险箱在​音乐室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}，保险箱在教室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}，保险箱在​校长室里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}，保险箱在厕所里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}，保险箱在走廊里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}，保险箱在​体育馆里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}，保险箱在饭堂里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}，保险箱在操场上吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}，保险箱在楼上吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}，保险箱在楼下吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}，保险箱在三楼吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}，保险箱在二楼吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}，保险箱在一楼吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}，保险箱在西边吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}，保险箱在东边吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}，保险箱在​靠前面的房间里吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}，保险箱在​靠后面的房间里吗？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}，捣蛋鬼戴帽子吗？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}，捣蛋鬼戴领结吗？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}，捣蛋鬼戴花吗？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}，捣蛋鬼戴眼镜吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}，保险箱在房子的“{word}”那部分吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}，保险箱在“{word}”那一层吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}，保险箱在标着“{word}”的房间里吗？</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}，捣蛋鬼有“{word}”这个特点吗？</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>问{name}：{question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>问{name}的问题</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}，你是捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}，{other}是捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}，你和{other}当中​有捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}，{names}当中​有捣蛋鬼吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}，保险箱在{rooms}​其中一间吗？</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}，保险箱在{room}里吗？</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}，年份是{year}年吗？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}，年份是{year}年​或更早吗？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}，年份是{year}年​或更晚吗？</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}，年份是{years}​中的一个吗？</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>卧室</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>婴儿房</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书室</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>画画屋</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>会客室</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工具间</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>舞厅</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>地下室</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>浴室</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>餐厅</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>门厅</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>车库</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>书房</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>爸妈的房间</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>儿童房</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>游戏室</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>客厅</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>洗衣房</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>厕所</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>储藏室</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>阳台</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>音乐室</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>体育馆</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>饭堂</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>操场</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>普通房间</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>校长室</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>要放弃这一轮吗？</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>谁也不得分。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>重新分配</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>结束这场聚会吗？</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>宣布冠军</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>开始新聚会吗？</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>继续“只计时”里的​聚会吗？</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>所有得分​和没玩完的一轮​都会清掉。名字会保留。</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>它会替换​这场聚会和得分。</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>讲讲怎么玩</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>我们会玩</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>没有人偷看</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>开始计时</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>幽灵们，拍三下手。</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>再看一遍身份</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>揭晓真相</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>结束聚会</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>颁奖</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>新聚会</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>幽灵们，坐着别动。数到零就拍三下手。</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>叫到你的角色，就老实敲桌子。</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>听到有人说谎，就扔你的硬币。只能扔一次。</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>敲错了，就挠一挠桌子。</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>你可以说谎，还能替任何人敲。</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>挠桌子能改错。故意挠来骗人，最多三次。</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>留好你的硬币。</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>没人演的角色，每次都由你来敲。</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>好幽灵</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>显示猎人的屏幕</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>猎人的屏幕</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>把电脑转开，别让猎人看到。</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>屏幕有变化，所以秘密被盖住了。</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>电视上可能​会显示秘密，所以盖住了。</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>这个窗口​有一部分在电视上。请把它移到电脑上。</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>猎人会看到的</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>如果两边都显示，请把显示器设为“扩展”。</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>如果只有电视显示，请用“交换屏幕”。</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse 只找到一块屏幕。</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>电视上​有这条消息吗？</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>没有，只在电脑上</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>有，在电视上</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>用电视</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>先戴上耳机</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>屏幕阅读器​会把秘密读出来。</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>猎人听不到</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>我们没用​屏幕阅读器</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>幽灵们，还有一件事</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>鼠标指针​会暴露你的选择。猎人看之前​先把它移开。</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>点这里</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>点一下按钮，或先按方向键，再按 Enter。</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>我们家</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>要扔掉吗？</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}”还没做完。</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>扔掉</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>我们的庄园</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}”没有改动。现在玩的​是它的副本“{copy}”。</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>删除这座房子吗？</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>如果没有导出过，“{house}”就再也找不回来了。</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>房子没能删除</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>新房子…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>用自家的房间</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>用自家硬币的年份</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>在这里玩</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>下一轮在这里玩</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>用“{house}”的副本</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>用房间清单</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>用文件…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>下一轮</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n个房间</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>听一听：{sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>敲一下</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>敲两下</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>扔硬币</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>说谎！</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>重新问</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>闭眼！</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>拍三下手</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>房子和卡片</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>独自调查</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>这一轮​还等着你们呢。</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>边玩边教你。</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>只计时</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>电脑来演幽灵。</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>只有计时器。</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>用你们的​卡片和硬币，我们来主持。</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>用实体卡片</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>输入分钟数，比如20。</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}”不是时间。试试 20、1:30、20m 或 90s。</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>请在1秒​到{most}分钟之间选。</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>调查时间</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>重置计时吗？</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>剩下的时间​不会保留。</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>重置</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>所有得分都会归零。</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>设定时间</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>谁赢了？</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>合上笔记本</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>猎人 {hunters} : {spirit} 捣蛋鬼</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>捣蛋鬼是{player}。</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>设定并重置</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>试试 20、1:30、20m 或 90s。</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>猎人</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>谁是捣蛋鬼？</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>领结</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>花</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>眼镜</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>好幽灵</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>捣蛋鬼</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>没人演{name}，所以是捣蛋鬼敲的。</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name}是好幽灵。</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name}就是捣蛋鬼！</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player}演的{name}是好幽灵。</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player}演的{name}​就是捣蛋鬼！</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>真</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>假</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>不算</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>是真是假，只有幽灵知道。</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>捣蛋鬼说了真话。</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>这是真的。</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>挠了桌子，所以不算数。</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>好幽灵敲错了，就挠了桌子。</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>捣蛋鬼挠桌子骗人。</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>捣蛋鬼多敲了一下：“不是”变成了“是”。</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>捣蛋鬼说谎了。</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>硬币揭穿了​这个谎话。</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>这是假的。是谁敲的？</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>没有发现假的回答。</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>捣蛋鬼编的谎话：{character}、{room}、{year}年。</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>它多敲了%n次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>有%n句谎话​逃过了硬币。</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>没有一个谎话​逃过硬币。</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n句谎话</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>你漏掉了这条线索：“{question}”{answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>你猜得太早啦。多问几个问题吧！</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>这个回答骗了你：“{question}”{answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>大揭秘</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>摘下面具！</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>真相</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>谁演了谁？</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>保险箱开了！</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>哇！</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>下一轮的猎人：{names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%n轮后的得分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>捣蛋鬼是{character}。</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>年份是{year}年。</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player}是冠军！</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names}并列冠军！</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>猎人们，可以睁眼了。</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>嘘！有什么东西​正从背后​悄悄靠近。</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>有幽灵​忘记什么了吗？</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>猎人们，闭上眼睛！</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>猎人们，别回头！</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>第{round}轮，共{round_count}轮。</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}，你是猎人。请坐到椅子上！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}，轮到你当猎人了。椅子在等你！</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}，你们是猎人。请坐到椅子上！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}，轮到你们当猎人了。椅子在等你们！</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>把五枚硬币的年份​写下来，让大家都能看到。</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>幽灵，拿一枚硬币。</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>幽灵们，拿起你们的硬币。</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>遥控器交给{player}。</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>大家都坐好，别出声！</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>房子醒过来了。别出声！</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>午夜快到了。别出声！</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>猎人，别回头！</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>猎人，闭上眼睛！</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>猎人，可以睁眼了。</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>幽灵们准备好了。</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>调查开始！</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>蜡烛点亮了！</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>幽灵们在听呢！</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>猎人，说出捣蛋鬼、房间和年份。</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>猎人们，先商量好，再说出捣蛋鬼、房间和年份。</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>只能猜一次。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>捣蛋鬼，站起来，悄悄走到猎人身后。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>捣蛋鬼，站起来，悄悄走到​猎人们身后。</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>然后大喊“哇！”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>嘘！</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>烛光晃了一下。</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>地板嘎吱一响。</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>三样全对？就丢下硬币。不然就大喊“哇！”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>听到拍三下手​才能睁开。</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>房子要说出秘密了。</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>摘下面具吧。</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>神速调查奖！</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>最会骗人奖！</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>敲桌子好帮手奖！</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>打开保险箱奖！</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>勇敢调查奖！</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>最佳闹鬼奖！</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>夜晚结束了。该颁奖啦！</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>{names}，真棒！</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}！</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>保险箱在{room}。</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>时间过去一半了！</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>还剩不到五分钟！</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>还剩不到一分钟！</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>时间快到了！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>谁演了谁？</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>猎人和好幽灵赢了。</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>现在，揭晓真相。</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>猎人和好幽灵赢了。</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>三样全猜对了。你赢了！</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>捣蛋鬼独自获胜。</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>这座房子里​住着五个角色。其中一个是捣蛋鬼。</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>谁是捣蛋鬼？保险箱在哪儿？哪个年份​能打开箱子？猎人要查清楚。</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>幽灵坐在猎人身后，不能说话。</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>每个幽灵​演一个角色，各拿一枚硬币。</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>选一个角色，问一个“是不是”的问题。</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}，保险箱在楼上吗？”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}，你是捣蛋鬼吗？”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>敲一下表示“不是”。</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>敲两下表示“是”。</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>好幽灵说真话，和猎人一起赢。</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>捣蛋鬼会说谎，赢了只算它自己赢。</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>幽灵忘了秘密，就拍三下手，可以偷看一眼。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>扔硬币表示：刚才是谎话！</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>挠桌子表示：重新问。</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>三样全对？捣蛋鬼就丢下硬币。</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>不然，它就大喊“哇！”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>谁是捣蛋鬼？保险箱在哪儿？哪个年份​能打开箱子？猎人们要查清楚。</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>猎人每次叫​一个角色的名字，问一个“是不是”的问题。</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>猎人们轮流提问。每次叫​一个角色的名字，问一个“是不是”的问题。</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>幽灵偷偷​演一个角色：就是捣蛋鬼。</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>另一个人是幽灵，坐在后面，知道秘密，但不能说话。</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>每个幽灵​偷偷演一个角色。其中一个是捣蛋鬼，其他都是好幽灵。</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>其他人都是幽灵。幽灵坐在后面，知道秘密，但不能说话。</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>欢迎来到鬼屋！有个房间​藏着保险箱，五个年份里​有一个能打开它。</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>时间到之前，猎人要猜出这三样，只能猜一次。</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>时间到之前，猎人们要一起​猜出这三样，只能猜一次。</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>问到自己的角色，好幽灵才敲，而且一定说真话。</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>捣蛋鬼可以说谎。就算问的是​别的角色，它也可以敲！</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>有些角色没人演。捣蛋鬼会替他们敲，还可能说谎。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>扔硬币表示：刚才是谎话！每个好幽灵​一轮只能扔一次。</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>挠桌子表示：刚才敲错了，重新问。</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>捣蛋鬼可以​挠桌子骗人，一轮最多三次。</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>好幽灵敲错时，捣蛋鬼可以​挠桌子改错。它还可以​挠三次来骗人。</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>如果三样全对，捣蛋鬼就丢下硬币，其他人一起获胜！</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>只要错一样，或者时间到了，捣蛋鬼就大喊“哇！”，独自获胜。</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>请准备​游戏的纸卡片、五枚​年份不同的硬币，还有纸和笔。</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>幽灵们，选一个年份，再抽硬币。捣蛋鬼指出​保险箱在哪儿。</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>幽灵们，指一枚硬币。它的年份​能打开保险箱。</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>把硬币打乱。每个角色上放一枚，年份朝下。</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>每个幽灵​拿一枚硬币，演那个角色。拿到保险箱年份的​就是捣蛋鬼。</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>如果没人抽到，最后一个幽灵​就换成那枚硬币​和那个角色。</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>捣蛋鬼，指出​藏保险箱的房间。然后大家收好桌面，留着自己的硬币。</translation>
    </message>
</context>
<context>
    <name>BooWho</name>
    <message>
        <source>{character}: {player}</source>
        <translation>{character}：{player}</translation>
    </message>
    <message>
        <source>{list}, {item}</source>
        <extracomment>Adds one item to a list. Change only the comma.</extracomment>
        <translation>{list}、{item}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家{number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list}和{item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>捣蛋鬼是{character}，房间是“{room}”，年份是{year}年。</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}，你就是捣蛋鬼！房间是“{room}”，年份是{year}年。</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>没人演</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>本版增加了笔记本、大揭秘和电脑幽灵。</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>穿上试试</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>星星：{stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>星星：{stars}/{count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>点亮这个房间：{room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>在“更多谜题”里解开{count}题。</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>解开“今天的门”，累计{count}天。</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>靠让糖赢了，能得半颗星。</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>门廊</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>镜子厅</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书室</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>餐厅</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>游戏室</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>今天的门</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多谜题</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>来自你的对局</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>有点难</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很难</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>读不了谜题。请重新安装 Ghosthouse。</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>你点亮了整座房子！</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>咱们来玩一局吧？</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>灯亮啦！你赢得了一座奖杯​和一套服装。</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>你赢得了​一套新服装！</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>要不要少吃几颗​就算赢？</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>你好！我还小呢。一起玩吧！</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>哇，糖果！咱们比比谁快。</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>哇！吓了一跳吧？</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>我的肚子咕咕叫。该吃糖啦！</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>晚上好。我等你很久了。</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>盯住那些幽灵。我一向如此。</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>欢迎来到我的高塔！很少有人​能爬这么高。</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>只要不让我赢，高塔就归你。</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>嘿，我想吃那颗糖的！</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>哎呀！有幽灵挡路！</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>哦，这招真狡猾。</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>真好玩！再来一局吧？</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>下得不错！我可是练了一百年。</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>别灰心，我喜欢和你玩！</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>你赢了我！真厉害。</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>糟糕，你太快啦！</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>太精彩了！这是你应得的。</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>我赢不了你。高塔归你了！</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>跟着绿箭头走。</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>现在你自己选！点灯泡就有提示。</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>进来学学怎么玩吧！</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>找出最快​吃到糖果的路。</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>穿过边缘抄近路。</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>用幽灵​挡住对方的路。</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>糖果上有幽灵，就吃不到了。</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>想想先吃哪颗糖。</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>你走到哪儿，决定了​哪个幽灵移动。</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>幽灵女王非常厉害。打成平局就够了！</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>恢复{name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>两分钟学会</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>开玩</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>鬼屋</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>不换装</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>女巫</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>厨师</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>魔术师</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>木乃伊</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>吸血鬼</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>小丑</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蜡烛</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost 对局</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>两个适合全家的幽灵小游戏</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>幽灵;桌游;棋;聚会;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost 是双人棋盘游戏，也可以一个人和电脑对战。</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? 是敲桌子、猜谎话的聚会游戏，由 Ghosthouse 来主持。</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>两个都是非官方版本。Ghosthouse 不会联网。</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>将为你安装 Ghosthouse，并添加到“开始”菜单。</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse 还在运行。请关闭后再试。</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>将卸载 Ghosthouse。保存的游戏和设置会保留。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}”已经存在。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>电脑的开局库​损坏了，所以它会走得更慢、更没把握。请重新安装 Ghosthouse。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>出了点问题，不过你的游戏还在。详情见 {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>半夜咚的一声</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>名单最多{limit}人。</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>修改名字和头像</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>人太多了</translation>
    </message>
    <message>
        <source>People</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>年纪小</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>轮到时会朗读提示，可以让糖，捣蛋鬼由别人演。</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>客人</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全家</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加名字</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>这里不能用“{value}”。请改用：{known}。</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>它来自更新的 Ghosthouse（格式 {found}，本版最高能读 {known}）。请更新应用。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第{line}行：{cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>这是富文本（RTF）。请存为纯文本。文本编辑：格式 &gt; 制作纯文本。Word 或写字板：另存为。</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>打不开“{name}”，没有改动它。{cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>文件的结尾缺失了。</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}”损坏了，已保留为“{kept}”。{cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}”又能打开了。这期间保存的内容​保留在 {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>它超过了 {size} MB。</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>这不是纯文本文件。</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}”是按旧编码 {encoding} 读取的。如果出现乱码，请存为 UTF-8。</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>编码未知，或者它不是文本。请存为 UTF-8。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件​或文件夹。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>文件或它的文件夹​受到保护。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>磁盘满了。请腾出一些空间。</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>系统提示：{message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>内容和 Ghosthouse 写入的不一样。</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse 现在没法保存，会继续尝试。你可以接着玩。{cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>“{name}”里有一个值损坏了（{field}）。其余的已读取。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>第一回合</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>上一回合</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>最后一回合</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>从这里玩</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>回顾这一局</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>已粘贴。</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}”没能保存。</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>你复制的内容​打不开。</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>没法粘贴</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>换个走法试试。比分不变。</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>更换玩家…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>走一回合</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>算平局…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>认输…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>复制对局</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>粘贴对局或局面</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>第一次玩吗？</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>已复制，可以粘贴到别处。</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>我们同意</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name}已经连赢%n局了。这样玩更公平：</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>要调整让糖吗？</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>试试看</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>照旧玩</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name}认输，{rival}获胜。</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>要认输吗？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>如果{left}和{right}都同意，就不分输赢。</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>算平局吗？</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>要吃最后一颗糖吗？</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>还是要吃</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>再来一局</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>能用幽灵​挡住对方吗？</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>现在用​这个幽灵去挡。</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>能把幽灵放到​对方的糖果上吗？</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>现在把这个幽灵​放到对方的糖果上。</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>能把幽灵​从你的糖果上​移开吗？</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>现在把这个幽灵​从你的糖果上移开。</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>去吃你的糖果，哪条路最快？</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>能让幽灵留在​对方的糖果上吗？</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>撤销​刚才走的那一步。</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>你只能跳过。</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>找找你的​最后一颗糖。</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>你走完以后，哪个幽灵最近？</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>幽灵放在哪儿​才不挡你的路？</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>试试这一格。</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>现在移动这个幽灵。</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>能找到​获胜的走法吗？</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>能找到​更好的走法吗？</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>走得好！试试把幽灵​移到别处。</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>不是那儿。换一格试试。</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>先猜一下，还在计算…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>把幽灵从{start}移到{end}。</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>把幽灵放在{square}。</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>走到{square}。</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>学一学</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>学玩 Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>比比谁先吃完糖果。</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>记录</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>揪出捣蛋鬼。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>按名称选格子</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>在棋盘上移动</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>选择标出的格子</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>撤销这一步</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>挑战{name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>最近的对局…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>学玩 The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>关于 Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>标准文字大小</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>开关声音</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>对局和房子</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>打开对局或房子</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>走法记录</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}把幽灵放在{square}。</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}被困在{square}。</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}从{start}走到{end}。</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>没有幽灵移动。</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>幽灵从{start}移到{end}。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>再说一遍</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>旋转左边的地盘</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>旋转右边的地盘</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>随机旋转</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>特别规则</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>没下完的对局​会留在“最近的对局”里。</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>标准玩法</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>比赛长度</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>保留比分 {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>给{name}让糖</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>规则与让糖</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>地盘转过方向了</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>电脑：{name}（简单）</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>电脑：{name}（有点难）</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>电脑：{name}（难）</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>电脑：{name}（最难）</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>名字：{side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>谁来玩：{side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>对局和比分都不变。</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>不限局数</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>先赢{wins}局</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>沿箭头数步数</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>幽灵能斜着飘</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>不能同站一格</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>不让糖</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}少吃%n颗糖</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}”不是走法。走法写成 @c2、b2b3 或 b2b3/a3a2，格子从 a1 到 f3。</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}”不是局面。局面写成 {example}。</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>必须有三个幽灵；放第三个之前​是两个。</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>幽灵必须独占一格。</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>玩家不能站在​没吃掉的糖果上。</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>只能有一块地盘​是空的。</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}”不是规则。可用的规则：{known}。</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards”有两个不同的值。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>女巫</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>小鬼火</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>淘气精</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>幻影</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>幽灵女王</translation>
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
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>海盗</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>宇航员</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>女王</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>超级英雄</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>魔法师</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>独角兽</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探险家</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>你朝着​自己的糖果去了。</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>你找到了​唯一能赢的走法！</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>你找到了​唯一安全的走法！</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>你挡得真巧妙！</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>你找到了​能赢的走法！</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>你找到了一步好棋！</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name}，下得真棒！</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>这一步大概​不比别的走法差。</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>这样还是能赢。</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>这样就不会输了。</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>对，你找到了！</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>战胜{name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>独自调查第{level}关</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>赢得一场聚会</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>还没得到</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>得到啦！</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>得到{count}次</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>这些是谁的成绩？</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>转给这个人</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>家人</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>星星：{count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>转给别人</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>去抓捣蛋鬼</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>重新开始吗？</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}的星星和战绩​会全部清掉。保存的对局会保留。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>电脑停下了。你的对局还在。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在找提示…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>正在回看第{number}回合</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>正在回看开局</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name}赢了！</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>游戏没法继续了</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name}停下了</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>已暂停。接下来是{name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}正在想…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>这个局面反复出现。算平局吗？</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>最近的幽灵​被困住了，所以没有幽灵移动。</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}，放下第三个幽灵</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>选一个发光的格子。然后{rival}先走。</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}，走到发光的格子</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}，你被困住了</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>最近的幽灵​也被困住了。你只能跳过。</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}，让哪个幽灵过去？</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>一样近！选一个发光的幽灵。</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}，你被困住了：只移动幽灵吧</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}，移动最近的幽灵</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>它离你%n步。把它移到​发光的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>都离你%n步。选一个​移到发光的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>你们都​只差一颗糖了！</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>你只差一颗糖了！</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>小心：{rival}只差一颗糖了。</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>清空你地盘上的​糖果就赢了。</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>你们说好了​一起分糖果。</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name}是冠军！</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>赢了这一局，整场比赛也赢啦。</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name}认输了。</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>地盘上的糖果​清空了。</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>吃掉对方的​最后一颗糖，{name}就赢了。</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>在棋盘上打开</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>第{number}题，已解开并得星</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>第{number}题，已解开</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>第{number}题</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>已解开：{solved}/{count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>换个走法</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>差一点</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n回合内获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>对！还剩%n回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>这比你当时​走的那一步好。</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>没用提示，也没出错：奖你一颗星！</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>奖你一颗糖。不用提示、不出错就能得星。</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>吃光圈里的糖果。</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>这道题来自​你下过的对局。</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>找出能赢的走法</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>找出不会输的走法</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>还有更快的赢法。</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>这样{rival}​就能打成平局了。</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>这样{rival}就能赢了。</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>最近的对局</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>按名字或日期搜索</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>已删除的对局</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>打开</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>对局已删除。</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>对局已恢复。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n局</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>以前的对局​会保存在这里。</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>没有找到对局。</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>另一种走法</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n回合</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} 对 {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>没下完</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>平局</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>里面没有走法。</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>对局超过了{limit}回合。</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>第{line}行，第{number}回合（{move}）：{cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}”不是标头。可用的标头：{known}。注释以 # 开头。</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}”在第{line}行​已有另一个值。</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>局面以 {letter} 结尾，但第{line}行写的是​另一方先走。</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}”不是 2-1 这样的比分。</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>注释从这里开始，却没有用“{bracket}”结束。</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}”不只是名字。请把标头和走法​分行写，或给整个名字​加上英文双引号。</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>名字​超过了{limit}个字符。</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>里面没有文字。</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>这是别的文字。请先复制对局。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>这一局已到​{limit}回合的上限。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>这一局已经结束了。</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>这一局里，两个玩家​不能同站一格。</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>那里已经有幽灵了。</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>幽灵不能​移到玩家身上。</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>能走就必须走。</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>那一格​被幽灵挡住了。</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>太远了。沿着箭头走一格。</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>没有箭头指向那边。</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square}上没有幽灵。</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>那个幽灵​不是最近的。</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>那个幽灵被困住了。</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>走完这一步​游戏就结束了，所以幽灵不动。</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>幽灵只移一格，不能穿过边缘。</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>幽灵只能​上下左右移一格，不能穿过边缘。</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>先放第三个幽灵，比如 @c2。</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>三个幽灵​都已经放好了。</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>该走的玩家在{here}，不在{start}。</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>最近的幽灵​也要移动，比如 {example}。</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>你被困住了，只能跳过。</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>只有另一个幽灵​能去那里。先选它吧。</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>最近的幽灵​不能去那里。</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>这是之前的回合。回到游戏，或从这里玩。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>轮到电脑了。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>这一局太长，没法分享。最多{limit}回合。</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>正在制作动画…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>动图</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>观看</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>第{number}回合</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>回顾</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一个失误</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>看看为什么</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>换成更好的走法后</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>你刚才的走法</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}，你这样走之后</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>更好的走法</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>列出回合</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>回顾停下了</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>正在查看你的对局…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>有%n个回合​没能检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>来看看…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>都不出错就是平局</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>看起来不相上下</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>不出错的话{name}赢</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name}好像领先</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>你找到了​更好的走法</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>大概是失误</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>输就输在这一回合</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>这一回合​错过了胜利</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>这下对方能赢了</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>竖条：谁能赢。横线：平局。!：失误。</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>谁占上风</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>正在找原因…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>撒了一地的糖果</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>清空你地盘上的​糖果就赢了。左边是女巫的地盘，右边是小猫的。两个幽灵​从圆点上开始，后走的人放第三个。</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>第三个幽灵​可以放在​任何没被占的格子。开始前​可以旋转地盘。</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>先走一格</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>沿箭头走一格，有糖果就吃掉。幽灵会挡路。能走就必须走。</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>沿金色箭头​穿过边缘，就从另一边进来。</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>两块地盘​拼成一个棋盘。</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>再移动最近的幽灵</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>把它移一格，但不能移到​幽灵或玩家身上。给自己开路，或挡住对方。它脚下的糖果还在。</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>按上下左右数步数。幽灵也这样移动，不管箭头，也不穿过边缘。一样近时由你选。最近的幽灵​被困住时，幽灵都不动。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>怎样算赢</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>你的地盘上​没有糖果了就赢，不管是谁吃的。幽灵脚下的糖果​也算数。</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>获胜的那一回合​不移动幽灵。被困住的玩家​仍要移动幽灵。同一局面出现三次，可以算平局。</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>关于这个游戏</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>其他规则见“新游戏”。</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>这一局的特别规则：</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>在本版中：{text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>这台电脑没有 {language} 的字体。请安装一种（如 Noto），再重新启动。</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>要用这个语音，请安装带“speech”附加组件的 Ghosthouse。</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>要用这个语音，请安装：{packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>这台电脑没有​这种语言的语音。</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>小声点</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>大声点</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>语音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>音效</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>在 The Closest Ghost 中朗读</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>显示秘密前​提醒戴耳机</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>最近的幽灵</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>吃了就赢</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>吃了就输</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>已标出</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>可以选</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>会叫醒 {squares} 的幽灵</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>箭头指向 {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>学习玩法</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>直接开玩</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}：已完成</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>最近的幽灵</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>哇！猜猜我是谁？</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>两个玩家​可以同站一格。</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>穿过边缘</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>这样也可以。不过这次​请跟着绿箭头。</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>这样也可以。不过这次​去吃圈里的糖果吧。</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>两个都能去那里。选一个吧。</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>清空你的地盘</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>这是你。吃掉你地盘上的​最后一颗糖！</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>你的地盘清空了，你赢啦！</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>跟着箭头走</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>箭头告诉你​能往哪儿走。选一个发光的格子。</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>真好吃！走到哪儿，就吃掉哪儿的糖果。</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>沿金色箭头​穿过边缘，去吃圈里的糖果！</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>从上面出去，从下面进来。左右也一样。</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>挤一挤</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>小猫不会挡你的路。走到它的格子上吧！</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>最近的幽灵</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>一个回合分两部分。先走一格。</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>这就是一个回合：你先走，最近的幽灵再移动。</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>最近的幽灵醒了！把它移到​发光的格子。</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>幽灵会飘</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>往上走到幽灵旁边。</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>幽灵不管箭头，但不会穿过边缘。</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>它的格子​没有向下的箭头。照样把它往下移！</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>一样近</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>两个幽灵​可能一样近。往下走！</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>一样近时，由你选​哪个幽灵移动。</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>两个都离你两步。选一个​移到发光的格子。</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>挡住小猫</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>小猫只差一颗糖了！走到这个幽灵旁边。</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>挡住了！谁也不能走进​幽灵的格子。</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>现在把幽灵​放到小猫的糖果上。</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>第三个幽灵</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>后走的人​放第三个幽灵。用它挡住小猫的路！</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>你学会啦！千万别吃​对方的​最后一颗糖，不然对方就赢了。</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>你的游戏还没保存</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>为副本​选一个文件夹</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>副本没能保存</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>副本已保存</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>你的游戏​已经保存了</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>什么都不会丢。</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>请在U盘上存一份副本，不然最近的进度​会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>要找回它，请在“文件”菜单里选“恢复”。</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>下次 Ghosthouse 会问你要不要恢复。</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>从副本继续吗？</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>上次，你的游戏​只能保存在这里：</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>不要了</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>副本没能恢复</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>你吃了对方的​最后一颗糖，所以对方赢了。</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>对方吃掉自己的​最后一颗糖，就赢了。</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>对方会吃到这颗糖。</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>对方会从这里通过。</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>对方的糖果上​没有幽灵。</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>有幽灵压在​你的糖果上。</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>幽灵把你困住了。</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>你漏掉了这颗糖。</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>你本来可以​吃掉最后一颗糖，赢下这一局。</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>你本来可以​吃到这颗糖。</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>你本来可以​从这里通过。</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>你本来可以​留一条出路。</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>你本来可以​不让幽灵​压住这颗糖。</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>本来可以用幽灵​压住这颗糖。</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>本来可以​用幽灵挡路。</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>你本来可以​不吃这颗糖。</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>你吃了对方的糖果。这是在帮对方呀！</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>现在有幽灵​挡住了你的路。</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>没有发现失误！</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>胜负的转折在这里</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>转折大概在这里</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>本来有更好的走法</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>大概有更好的走法</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>你找到了​标星的走法。</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>电脑失误了。</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>当时走的​就是这一步</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>大概不是这一步</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>这个很难看出来。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>这个文件打不开</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>首页</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>打开声音</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>打不开“{name}”。</translation>
    </message>
</context>
</TS>
