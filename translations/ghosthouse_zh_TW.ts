<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translation>Boo Who? 透過 The Game Crafter 出版。</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>這是非官方版本，美術、房子和聲音​都是自製的。</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost 由 Andrew Looney 設計，Looney Labs 出版。</translation>
    </message>
    <message>
        <source>The games</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>關於遊戲</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>關於這個版本</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>譯文由​語言模型翻譯。</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>語音</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>英文旁白​是合成語音：hexgrad 的 Kokoro「Heart」語音。</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>自由軟體</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse 使用 Python、Qt、PySide6 等自由軟體。Qt 和 PySide6 採用 GNU LGPL 第 3 版授權：它們是獨立的檔案，可以自行替換。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>授權條款</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>致謝</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>授權條款全文</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>上一份授權條款</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>下一份授權條款</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>這不是 Ghosthouse 的備份。</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>備份已損毀​或不完整。</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>沒有備份​可以用來修復。</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>已從「{name}」還原成員、對局和星星。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>備份檔</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>裡面有所有的成員、對局、星星和房子。</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>備份已儲存</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>還原</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>沒有任何變更</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>已加入備份裡的​成員、對局和房子。沒有移除任何東西。</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>備份已還原</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>還剩%n顆</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>最後一顆！</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>怎麼當幽靈</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>再來一次</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>要放棄這次調查嗎？</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>這次不算成績。</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>新的調查</translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>問題用完了。</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>安靜的夜晚</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>不安的夜晚</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>午夜驚魂</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>先找出好幽靈：問一個角色，另一個​是不是搗蛋鬼。</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>好幽靈的「不是」是真的。每個「是」都要再確認！</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>兩個角色​會說一樣的謊。</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>只有搗蛋鬼會說謊。</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>它能把「不是」變成「是」。</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>它替兩個角色說謊。</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n個問題</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>搗蛋鬼從頭到尾​都說同一套謊話。</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>它有%n次機會​多敲一下。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>它有%n次機會​抓桌子騙人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>每{count}次回答，好幽靈會敲錯一次，然後抓桌子。</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>還沒玩過</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>玩了{hunts}次，贏了{wins}次</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>最佳：%n個問題</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>下次調查：「{house}」</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>蠟燭熄了</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>還能問%n次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>不是{guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>搗蛋鬼</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>只給幽靈看</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>五個年份，從早到晚</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>獵人不只一個時，就輪流發問，再商量出一個答案。</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>獵人要把三樣​都說出來，只有一次機會。如果時間先到，搗蛋鬼就贏了。</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>祕密</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>獵人</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>拿五枚​年份不同的硬幣。獵人記下年份，轉過頭去。</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>幽靈們不出聲，選好一個年份，在每個角色上​放一枚硬幣，年份朝下。</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>每個幽靈​拿一枚硬幣​給大家看，並演那個角色。抽到選定年份的​就是搗蛋鬼。如果沒人抽到，最後抽的人​就換成那一枚。</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>搗蛋鬼指出​藏保險箱的房間。獵人有20分鐘。</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>不用電腦怎麼玩</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>已劃掉</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>已加星號</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已選取</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>在問題裡</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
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
        <translation>剩餘時間：{time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>電腦睡眠時已暫停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1分鐘</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1分鐘</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>減一分鐘</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>加一分鐘</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>關掉鬧鈴</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>計時停止了</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>正在計時</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Hide the secrets</source>
        <translation>藏起祕密</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>蓋住</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>放回去</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>哪個年份​能打開保險箱？</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>大家指一指，一起選一個。誰抽到它，誰就是搗蛋鬼。</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>{year}年​能打開保險箱。</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>選一個角色的硬幣。</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player}拿{character}的硬幣。</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>翻過來</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>誰演誰？</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>沒人抽到，所以{player}​是搗蛋鬼。</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player}是搗蛋鬼！</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>選一個房間​藏保險箱。</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>保險箱在「{room}」，年份是{year}年。</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>準備好了</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>每次都要替​{names}回答</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>就用這個房間，或指另一間。</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>搗蛋鬼是{character}。年份是{year}年。</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>把這個拍下來，調查時就能再確認。</translation>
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
        <translation>繼續調查</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>大聲說出來。</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>你只有一次機會。</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>誰是搗蛋鬼？選一個角色。</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>保險箱在哪裡？選一個房間。</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>哪個年份能打開它？選一枚硬幣。</translation>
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
        <translation>身上戴著什麼？</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>沒有圖片</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>圖片要和​勾選的一樣​才會顯示。</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>編輯房子</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>房子的名字</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>樓層</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>更多建議</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>輸入別的</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>最多{most}樣。先取消一樣吧。</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>{number}樓</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>樓層的名字</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>加一層</translation>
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
        <translation>移除這層和房間</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>沒有名字</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>新增房間</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>移除房間</translation>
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
        <translation>房間的名字</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>選填</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>區域</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>前後</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>裡面有什麼？</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>區域和前後</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>物品</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>幫我布置</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>問%n次就能​找到任何房間。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>把每樣物品​放進一半的房間。</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>星星：{count}/{most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>列出房間</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>臥室
浴室

廚房
玄關</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>一行一間，從最上層寫起。空一行就換一層。</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>布置房間</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>硬幣{number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>每輪換新年份</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>你的硬幣上​是哪些年份？</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>不填的話，每輪都會換新年份。</translation>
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
        <translation>月亮</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>皇冠</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>樹葉</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>貓</translation>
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
        <translation>金魚</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>泰迪熊</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>洋娃娃</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>足球</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>積木</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>黃色小鴨</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>小火車</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>恐龍</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>氣球</translation>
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
        <translation>電視</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>電話</translation>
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
        <translation>洗衣機</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>吸塵器</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>腳踏車</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>時鐘</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>鏡子</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>壁爐</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>檯燈</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>盆栽</translation>
    </message>
    <message>
        <source>books</source>
        <translation>書</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>掛畫</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>地球儀</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>雨傘</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>書包</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>鋼琴</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>床</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>沙發</translation>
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
        <translation>蘋果</translation>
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
        <translation>茶壺</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>要有人當獵人。</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>要有人當幽靈。</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>幽靈最多五個，其他人一起當獵人。</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>大家都到齊了嗎？</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>還沒有名字：{names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>我們有%n個人</numerusform>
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
        <translation>獵人</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>身分：{player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>移除{player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>減一分：{player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>加一分：{player}</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>加一個人</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>幾個人？</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n輪</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>輪數</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>幫我們分配</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>我們自己抽硬幣</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>房子：{name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>幽靈越多越好玩。</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>年紀小的孩子​不會當搗蛋鬼。</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>誰都可能當搗蛋鬼，年紀小的也一樣。</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>說好誰用哪個頭像。</translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>怎麼玩</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>下一輪在「{house}」玩。</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>開啟房子…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>匯出房子…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>列印卡片…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>儲存為 PDF…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>這一輪：「{now}」。下一輪：「{later}」。</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>哪一張卡片？</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>這一輪</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一輪</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>開啟房子</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>儲存卡片</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 檔案</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>還沒有設定印表機。要改存成 PDF 嗎？</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>印表機沒有接收。要改存成 PDF 嗎？</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>卡片沒有印出來</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>檔案沒有儲存成功</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>已儲存為「{file}」，位置：{folder}</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>已儲存為「{file}」。</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>每個房間都有「{feature}」，這樣就不算線索了。</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>每個角色都有「{trait}」，這樣就不算線索了。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>「{one}」和「{other}」打扮一樣，只有名字不同。</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>房間太少，很快就找到了。試試八間左右。</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>「{one}」和「{other}」太像了。</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>一棟房子​最多{most}個房間。</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>幫房子取個名字吧。</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>幫這個角色​取個名字吧。</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit}每個空白行​都會開始新的一層。</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>房子至少要有​兩個房間。</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>幫這個房間​取個名字吧。</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>幫這一層​取個名字吧。</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>每枚硬幣都要有​四位數的年份，例如1984。</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>有兩枚硬幣​都是{year}年的。改掉一枚吧。</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>「{name}」這個名字用了兩次。</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>一棟房子最多{most}層。</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>「{key}」出現了兩次。</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>缺少「{key}」，或它是空的。</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>「{key}」超過{most}項。</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>每一項都要以 [[{key}]] 開頭，用雙層中括號。</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>「{key}」必須是​加上引號的文字。</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>「{text}」超過{most}個字元。</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>請寫上 version = {version}。</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>請寫五個不同的​四位數年份。</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>房子需要​{fewest}到{most}個 [[room]]，現在有{count}個。</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>房子需要五個 [[character]]，現在有{count}個。</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>沒有叫「{art}」的圖片。請刪掉這一行，或改用：{known}。</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>房子檔案​最多{most}個字元。</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>一行最多{most}個字元。</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>「{text}」出現了兩次。上面是不是​少了一行 [[room]] 或 [[character]]？</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>「{text}」或它前面的清單​少了逗號或右括號。</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>無法讀取「{text}」。請寫成 name = &quot;閣樓&quot;，前後都要有​半形引號。</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>空谷莊園</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>南瓜小屋</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>月光小學</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>你後面有%n個幽靈</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>下一位獵人</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>偷看…</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player}發問</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>少一枚硬幣</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>多一枚硬幣</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>少一次抓桌子</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>多一次抓桌子</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>丟出的硬幣：{count}/{most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>聽到抓桌子：{count}次</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>調查</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>拍手三下？有幽靈想再看一眼。</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>點一張卡片​就能劃掉。</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>我知道了！</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>問一個角色</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>發問時：輸入詞語的開頭</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>按 Enter 後：記下敲一下或兩下</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>問電腦時：選一個年份</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>記下硬幣或抓桌子</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>相信或懷疑​這個回答</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>加減一分鐘</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>報時（螢幕閱讀器）</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>移到一張卡片</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>劃掉</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>加星號</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>你是獵人。有三個年份​已經劃掉了。</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>問問葛雯：保險箱在樓上嗎？</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>可是，這是真的嗎？</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>再問艾默​同一個問題。</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>所以有一個在說謊！</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>問問亞特：蔻拉是搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>如果蔻拉是搗蛋鬼，亞特就是好幽靈，會回答「是」。相信蔻拉吧！</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>問問艾默：你是搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>所以艾默​就是搗蛋鬼。</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>相信硬幣吧。</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>搗蛋鬼只有一個。所以葛雯是好幽靈，說的是實話。</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>相信她的回答吧。</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>現在來找房間。</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>問蔻拉有沒有貓，再問是不是在西邊。兩次都按「相信」。</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>找到房間了！</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>問蔻拉一個年份，然後相信她。</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>該說出三樣答案了。你只有一次機會。</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>按「我知道了！」</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>這個問題​等一下再問。</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>亞特</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>蔻拉</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>艾默</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>葛雯</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>伊凡</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>和這幾則對不上：{numbers}。</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>你相信它。</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>筆記本</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>修改這個回答</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>你要問誰？</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>你問了誰？</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>結束後，每句謊話都看得到。</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>修改第{number}則回答</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>筆記本寫滿了。先移除一則回答吧。</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>懷疑</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>劃掉被排除的卡片</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>接著丟了硬幣</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>接著抓了桌子</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>移除這個回答</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>相信硬幣</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>相信</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>硬幣</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>抓桌子</translation>
    </message>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>點卡片，或打字</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>你的問題</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>詞語</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>發問</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>選一張卡片​或一個詞。</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>問{name}</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>「{answer}」，接著丟硬幣：是謊話。</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>「{answer}」，接著抓桌子：不算數。</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>回答是「{answer}」。</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  第{one}則後的硬幣​表示第{other}則​也是假的。</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  第{one}則和第{other}則​不可能都是真的。</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>你相信了第{number}則。兩則不可能​都是真的：先懷疑那一則。</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>那樣就​一張卡片也不剩了。看看有沒有劃錯。</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>讓幽靈偷看一眼</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>讓幽靈偷看</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>%n秒後藏起來。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>樓上</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>樓下</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>西邊</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>東邊</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>前面</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>後面</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>三樓</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>二樓</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>一樓</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有貓嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有小狗嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有兔子嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有金魚嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有小鳥嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有泰迪熊嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有洋娃娃嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有足球嗎？</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有積木嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有黃色小鴨嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有機器人嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有小火車嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有恐龍嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有氣球嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有小鼓嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有吉他嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有電視嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有電腦嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有電話嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有冰箱嗎？</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有烤箱嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有洗衣機嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有吸塵器嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有腳踏車嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有時鐘嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有鏡子嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有壁爐嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有檯燈嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有盆栽嗎？</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有書嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有掛畫嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有地球儀嗎？</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有雨傘嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有書包嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有鋼琴嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有床嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有沙發嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有椅子嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有桌子嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有蛋糕嗎？</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有蘋果嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有香蕉嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有南瓜嗎？</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}，藏保險箱的房間裡​有茶壺嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}，保險箱在​臥室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}，保險箱在​嬰兒房嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}，保險箱在​圖書室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}，保險箱在​美術室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}，保險箱在​會客室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}，保險箱在​廚房嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}，保險箱在​工具間嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}，保險箱在​宴會廳嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}，保險箱在​遊戲室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}，保險箱在​浴室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}，保險箱在​花園嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}，保險箱在​實驗室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}，保險箱在​音樂教室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}，保險箱在​教室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}，保險箱在​校長室嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}，保險箱在​廁所嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}，保險箱在​走廊嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}，保險箱在​體育館嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}，保險箱在​學生餐廳嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}，保險箱在​操場嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}，保險箱在樓上嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}，保險箱在樓下嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}，保險箱在三樓嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}，保險箱在二樓嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}，保險箱在一樓嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}，保險箱在西邊嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}，保險箱在東邊嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}，保險箱在​靠前面的房間嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}，保險箱在​靠後面的房間嗎？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}，搗蛋鬼有戴帽子嗎？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}，搗蛋鬼有戴領結嗎？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}，搗蛋鬼有戴花嗎？</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}，搗蛋鬼有戴眼鏡嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}，保險箱在房子的「{word}」那一區嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}，保險箱在「{word}」那一層嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}，藏保險箱的房間裡​有「{word}」嗎？</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}，搗蛋鬼有「{word}」這個特徵嗎？</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>問{name}：{question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>問{name}的問題</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}，你是搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}，{other}是搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}，你和{other}之中​有搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}，{names}之中​有搗蛋鬼嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}，保險箱在​{rooms}​其中一間嗎？</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}，保險箱在​{room}嗎？</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}，年份是{year}年嗎？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}，年份是{year}年​或更早嗎？</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}，年份是{year}年​或更晚嗎？</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}，年份是​{years}​其中一個嗎？</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>臥室</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>嬰兒房</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>圖書室</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>美術室</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>會客室</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>廚房</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工具間</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>宴會廳</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>閣樓</translation>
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
        <translation>飯廳</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>玄關</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>車庫</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>書房</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>爸媽的房間</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>兒童房</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>遊戲室</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>客廳</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>洗衣間</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>廁所</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>儲藏室</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>陽台</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>音樂教室</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>體育館</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>學生餐廳</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>操場</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>一般房間</translation>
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
        <source>Give up this round?</source>
        <translation>要放棄這一輪嗎？</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>沒有人得分。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>重新分配</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>要結束這場派對嗎？</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>宣布冠軍</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>要開始新派對嗎？</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>要繼續​「只計時」裡存的​那場派對嗎？</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>所有分數​和沒玩完的一輪​都會清除。名字會保留。</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>它會取代​這場派對和分數。</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>講解玩法</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>我們會玩</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>沒有人偷看</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>開始計時</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>幽靈們，拍手三下。</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>再看一次身分</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>揭曉真相</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>幽靈們，坐著別動。數到零就拍手三下。</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>結束派對</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>頒獎</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>新派對</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>叫到你的角色，就敲桌子​老實回答。</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>聽到謊話，就丟硬幣。只能丟一次。</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>敲錯了，就抓抓桌子。</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>你可以說謊，還能替任何人敲。</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>抓桌子可以改錯。故意抓來騙人，最多三次。</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>留好你的硬幣。</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>沒人演的角色，每次都由你來敲。</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>好幽靈</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>顯示獵人的螢幕</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>交換螢幕</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>獵人的螢幕</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>把筆電轉開，別讓獵人看到。</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>螢幕有變動，所以把祕密蓋住了。</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>電視可能​會顯示祕密，所以先蓋住了。</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>這個視窗​有一部分在電視上。請把它移到筆電上。</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>獵人會看到</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>如果兩邊都有顯示，請把顯示器設為「延伸」。</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>如果只有電視顯示，請用「交換螢幕」。</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse 只找到一個螢幕。</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>電視上​有這則訊息嗎？</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>沒有，只在筆電上</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>有，在電視上</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>使用電視</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>按一下按鈕，或先按方向鍵，再按 Enter。</translation>
    </message>
    <message>
        <source>Headphones first</source>
        <translation>先戴上耳機</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>螢幕閱讀器​會把祕密唸出來。</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>獵人聽不到</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>我們沒用​螢幕閱讀器</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>幽靈們，還有一件事</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>滑鼠游標會洩漏​你們的選擇。獵人看之前​先把它移開。</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>按這裡</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>我們家</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>要丟掉嗎？</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>「{house}」還沒完成。</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>丟掉</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>我們的莊園</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>「{house}」沒有更動。現在玩的​是它的副本「{copy}」。</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>要移除這棟房子嗎？</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>如果沒有匯出過，「{house}」就再也找不回來了。</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>無法移除房子</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>新房子…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>用自己家的房間</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>用自己的年份</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>在這裡玩</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>下一輪在這裡玩</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>用「{house}」的副本</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>用房間清單</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>用檔案…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>下一輪</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n個房間</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>聽聽看：{sound}</translation>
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
        <translation>敲兩下</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>丟硬幣</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>說謊！</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>再問一次</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>閉眼！</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>拍手三下</translation>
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
        <translation>獨自調查</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>這一輪​還在等你們喔。</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>邊玩邊教你。</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>只計時</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>電腦來演幽靈。</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>只有計時器。</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>用你們的​卡片和硬幣，我們來主持。</translation>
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
        <translation>用實體卡片</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>輸入分鐘數，例如20。</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>「{text}」不是時間。試試 20、1:30、20m 或 90s。</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>請選1秒​到{most}分鐘之間。</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>調查時間</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>All points go back to zero.</source>
        <translation>所有分數都會歸零。</translation>
    </message>
    <message>
        <source>Reset the clock?</source>
        <translation>要重設計時嗎？</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>剩下的時間​不會保留。</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>重設</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>設定時間</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>闔上筆記本</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>誰贏了？</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>誰是搗蛋鬼？</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>獵人</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>套用並重設</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>試試 20、1:30、20m 或 90s。</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>獵人 {hunters} : {spirit} 搗蛋鬼</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>搗蛋鬼是{player}。</translation>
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
        <translation>領結</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>花</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>眼鏡</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>好幽靈</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>搗蛋鬼</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>沒人演{name}，所以是搗蛋鬼敲的。</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name}是好幽靈。</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name}就是搗蛋鬼！</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player}演的{name}​是好幽靈。</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player}演的{name}​就是搗蛋鬼！</translation>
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
        <translation>是真是假，只有幽靈知道。</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>搗蛋鬼說了實話。</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>這是真的。</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>抓了桌子，所以不算數。</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>好幽靈敲錯了，就抓了桌子。</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>搗蛋鬼抓桌子騙人。</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>搗蛋鬼多敲了一下：「不是」變成了「是」。</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>搗蛋鬼說謊了。</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>硬幣拆穿了​這句謊話。</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>這是假的。是誰敲的？</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>沒有發現假的回答。</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>搗蛋鬼編的故事：{character}、{room}、{year}年。</translation>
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
            <numerusform>有%n句謊話​沒被硬幣拆穿。</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>每句謊話​都被硬幣拆穿了。</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n個假的回答</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>你漏掉了這條線索：「{question}」{answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>你猜得太早了。多問幾個問題吧！</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>這個回答騙到你了：「{question}」{answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>真相大公開</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>重播</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到最後</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>拿下面具！</translation>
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
        <translation>誰演了誰？</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>保險箱開了！</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>哇！</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>下一輪的獵人：{names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%n輪後的分數</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}！</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>保險箱在{room}。</translation>
    </message>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>搗蛋鬼是{character}。</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>年份是{year}年。</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>時間過一半了！</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>剩不到五分鐘了！</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>剩不到一分鐘了！</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>時間快到了！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間到！</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>噓！有東西正從背後​悄悄靠近。</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>誰演了誰？</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>獵人和好幽靈贏了。</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>獵人們​和好幽靈贏了。</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>三樣全都猜對，你贏了！</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>搗蛋鬼獨自獲勝。</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>第{round}輪，共{round_count}輪。</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}，你是獵人。請坐上椅子！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}，換你當獵人了。椅子在等你！</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}，你們是獵人。請坐上椅子！</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}，換你們當獵人了。椅子在等你們！</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>把五枚硬幣的年份​寫下來，讓大家都看得到。</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>幽靈，拿一枚硬幣。</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>幽靈們，拿起你們的硬幣。</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>遙控器交給{player}。</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>大家都坐好，不要說話！</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>房子醒過來了。不要說話！</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>午夜快到了。不要說話！</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>獵人，不要回頭！</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>獵人們，不要回頭！</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>獵人，閉上眼睛！</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>獵人們，閉上眼睛！</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>有幽靈忘了什麼嗎？</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>獵人，可以張開眼睛了。</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>獵人們，可以張開眼睛了。</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>幽靈們準備好了。</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>調查開始！</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>蠟燭點亮了！</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>幽靈們在聽喔！</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>獵人，請說出搗蛋鬼、房間和年份。</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>獵人們，先商量好，再說出搗蛋鬼、房間和年份。</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>只能猜一次。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>搗蛋鬼，站起來，悄悄走到獵人背後。</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>搗蛋鬼，站起來，悄悄走到​獵人們背後。</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>然後大叫「哇！」</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>噓！</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>燭光晃了一下。</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>地板嘎吱一聲。</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>三樣全對？就讓硬幣掉下來。不然就大叫「哇！」</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>聽到拍手三下​才能張開眼睛。</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>現在，揭曉真相。</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>房子要說出祕密了。</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>拿下面具吧。</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>神速調查獎！</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>最會騙人獎！</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>敲桌子好幫手獎！</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>打開保險箱獎！</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>勇敢調查獎！</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>最佳鬧鬼獎！</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>夜晚結束了。頒獎時間到！</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>{names}，太棒了！</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player}是冠軍！</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names}並列冠軍！</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>這棟房子裡​住著五個角色。其中一個是搗蛋鬼。</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>誰是搗蛋鬼？保險箱在哪裡？哪個年份能打開它？獵人要查清楚。</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>幽靈坐在獵人後面，不能說話。</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>每個幽靈​演一個角色，各拿一枚硬幣。</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>選一個角色，問一個是非題。</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>「{character}，保險箱在樓上嗎？」</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>「{character}，你是搗蛋鬼嗎？」</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>敲一下代表「不是」。</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>敲兩下代表「是」。</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>好幽靈說實話，和獵人一起贏。</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>搗蛋鬼會說謊，贏了只算它一個的。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>丟硬幣代表：剛才是謊話！</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>抓桌子代表：再問一次。</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>三樣全對？搗蛋鬼就​讓硬幣掉下來。</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>不然，它就大叫「哇！」</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>誰是搗蛋鬼？保險箱在哪裡？哪個年份能打開它？獵人們要查清楚。</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>獵人每次叫​一個角色的名字，問一個是非題。</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>獵人們輪流發問。每次叫​一個角色的名字，問一個是非題。</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>幽靈偷偷​演一個角色：就是搗蛋鬼。</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>另一個人是幽靈，坐在後面，知道祕密，但不能說話。</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>每個幽靈​偷偷演一個角色。其中一個是搗蛋鬼，其他都是好幽靈。</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>其他人都是幽靈。幽靈坐在後面，知道祕密，但不能說話。</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>歡迎來到鬼屋！有個房間​藏著保險箱，五個年份裡​有一個能打開它。</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>時間到之前，獵人要猜出這三樣，只能猜一次。</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>時間到之前，獵人們要一起​猜出這三樣，只能猜一次。</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>問到自己的角色，好幽靈才敲，而且一定說實話。</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>搗蛋鬼可以說謊。就算問的是​別的角色，它也可以敲！</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>有些角色沒人演。搗蛋鬼會替他們敲，而且可能說謊。</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>丟硬幣代表：剛才是謊話！每個好幽靈​一輪只能丟一次。</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>抓桌子代表：剛才敲錯了，再問一次。</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>搗蛋鬼可以​抓桌子騙人，一輪最多三次。</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>好幽靈敲錯時，搗蛋鬼可以​抓桌子改正。它還可以​抓三次來騙人。</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>如果三樣全對，搗蛋鬼就​讓硬幣掉下來，其他人一起獲勝！</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>只要錯一樣，或是時間到了，搗蛋鬼就大叫「哇！」，獨自獲勝。</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>請準備​遊戲的紙卡片、五枚​年份不同的硬幣，還有紙和筆。</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>幽靈忘了祕密，就拍手三下，可以偷看一眼。</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>幽靈們，選一個年份，再抽硬幣。搗蛋鬼指出​保險箱在哪裡。</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>幽靈們，指一枚硬幣。它的年份​能打開保險箱。</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>把硬幣混一混。每個角色上放一枚，年份朝下。</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>每個幽靈​拿一枚硬幣，演那個角色。拿到保險箱年份的​就是搗蛋鬼。</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>如果沒人抽到，最後一個幽靈​就換成那枚硬幣​和那個角色。</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>搗蛋鬼，指出​藏保險箱的房間。然後大家收好桌面，留著自己的硬幣。</translation>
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
        <translation>搗蛋鬼是{character}，房間是「{room}」，年份是{year}年。</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}，你就是搗蛋鬼！房間是「{room}」，年份是{year}年。</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>沒人演</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>這個版本​加入了筆記本、真相大公開​和電腦幽靈。</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>穿穿看</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>星星：{stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>服裝</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>星星：{stars}/{count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>點亮這個房間：{room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>在「更多謎題」解開{count}題。</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>解開「今天的門」，累積{count}天。</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>對方讓糖時贏了，可以得到半顆星。</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>門廊</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>廚房</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>鏡子廳</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>圖書室</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>飯廳</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>遊戲室</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>閣樓</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>今天的門</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多謎題</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>來自你的對局</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>有點難</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很難</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最難</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>無法讀取謎題。請重新安裝 Ghosthouse。</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>你點亮了整棟房子！</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>要不要來玩一局？</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>燈亮了！你得到一座獎盃​和一套服裝。</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>你得到一套新服裝！</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>要不要讓你幾顆糖？</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>哈囉！我還很小喔。一起玩吧！</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>哇，糖果！我們來比賽。</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>哇！有沒有嚇一跳？</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>我的肚子咕嚕叫。該吃糖果囉！</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>你好啊。我等你很久了。</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>盯好那些幽靈。我一向如此。</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>歡迎來到我的高塔！很少有人​爬得這麼高。</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>只要不讓我贏，高塔就是你的。</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>喂，我想吃那顆糖耶！</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>哎呀！有幽靈擋路！</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>喔，這招真賊。</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>真好玩！要不要再玩一局？</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>玩得不錯！我可是練了一百年。</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>別放棄，我喜歡跟你玩！</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>你贏了我！真厲害。</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>糟糕，你太快了！</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>太精彩了！這是你應得的。</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>我贏不了你。高塔是你的了！</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>跟著綠色箭頭走。</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>現在換你自己選！按燈泡會有提示。</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>進來學學怎麼玩吧！</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>找出最快​吃到糖果的路。</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>穿過邊緣抄近路。</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>用幽靈​擋住對方的路。</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>糖果上有幽靈，就吃不到了。</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>想想要先吃哪顆糖。</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>你走到哪裡，決定哪個幽靈會動。</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>幽靈女王非常強。平手就夠了！</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>儲存副本</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>還原</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>暫停或繼續</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰要玩？</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>加回{name}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>玩家</translation>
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
        <translation>兩分鐘學會</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>更換玩家</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>鬼屋</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>儲存副本…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>重新開始</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>不變裝</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>女巫</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>廚師</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>魔術師</translation>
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
        <translation>皇冠</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骷髏</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蠟燭</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost 對局</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>兩款適合全家的幽靈小遊戲</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>幽靈;鬼;桌遊;棋;派對;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost 是雙人棋盤遊戲，也可以一個人和電腦對戰。</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? 是敲桌子、猜謊話的派對遊戲，由 Ghosthouse 主持。</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>兩款都是非官方版本。Ghosthouse 不會連上網路。</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>即將為你安裝 Ghosthouse，並加入「開始」功能表。</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse 還在執行。請關閉後再試一次。</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>即將移除 Ghosthouse。儲存的遊戲和設定會保留。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>「{name}」已經存在。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>要取代檔案嗎？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>電腦的開局庫​損毀了，所以會走得比較慢，也比較沒把握。請重新安裝 Ghosthouse。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>出了點問題，不過你的遊戲還在。詳細資訊請見 {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>半夜咚的一聲</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>名單最多{limit}人。</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>修改名字和頭像</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>人太多了</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>訪客</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全家</translation>
    </message>
    <message>
        <source>People</source>
        <translation>成員</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>新增名字</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>年紀小</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>會唸出提示，可以讓糖，搗蛋鬼由別人演。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>這裡不能用「{value}」。請改用：{known}。</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>它來自較新的 Ghosthouse（格式 {found}，這個版本​最高能讀 {known}）。請更新應用程式。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第{line}行：{cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>這是 RTF 格式。請存成純文字。文字編輯：格式 &gt; 製作純文字格式。Word 或 WordPad：另存新檔。</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>它超過 {size} MB。</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>無法開啟「{name}」，檔案維持原樣。{cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>檔案的結尾不見了。</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>「{name}」有一個值損毀（{field}）。其餘的都已讀取。</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>「{name}」已損毀，並保留為「{kept}」。{cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>「{name}」又能開啟了。這段期間​儲存的內容​保留在 {kept}</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>這不是純文字檔。</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>「{name}」是用舊編碼 {encoding} 讀取的。如果出現亂碼，請存成 UTF-8。</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>編碼不明，或它不是文字檔。請存成 UTF-8。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>沒有這個檔案​或資料夾。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>檔案或它的資料夾​受到保護。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>磁碟已滿。請清出一些空間。</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>系統訊息：{message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>內容和 Ghosthouse 寫入的不一樣。</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse 目前無法儲存，但會繼續嘗試。你可以繼續玩。{cause}</translation>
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
        <translation>最後一回合</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>從這裡玩</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到遊戲</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>已貼上。</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>對局紀錄</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>無法儲存「{name}」。</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>你複製的內容​打不開。</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>無法貼上</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>回顧這一局</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>換個走法試試看。比分不變。</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name}已經連贏%n局了。這樣玩更公平：</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>要調整讓糖嗎？</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>試試看</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>照舊玩</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name}認輸，{rival}獲勝。</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>要認輸嗎？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>如果{left}和{right}​都同意，就不分輸贏。</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>要算平手嗎？</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>我們同意</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新遊戲…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>更換玩家…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>走一回合</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>算平手…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>認輸…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>複製對局</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>複製局面</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>複製圖片</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>貼上對局或局面</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>第一次玩嗎？</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>已複製，可以貼到別的地方。</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>要吃最後一顆糖嗎？</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>還是要吃</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>再來一局</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>能用幽靈​擋住對方嗎？</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>現在用​這個幽靈去擋。</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>能把幽靈放到​對方的糖果上嗎？</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>現在把這個幽靈​放到對方的糖果上。</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>能把幽靈​從你的糖果上​移開嗎？</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>現在把這個幽靈​從你的糖果上移開。</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>去吃你的糖果，哪條路最快？</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>能讓幽靈留在​對方的糖果上嗎？</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>收回剛才那一步。</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>你只能跳過。</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>找找你的​最後一顆糖。</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>你走完以後，哪個幽靈最近？</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>幽靈放在哪裡​才不會擋你的路？</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>試試這一格。</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>現在移動這個幽靈。</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>找得到​能贏的走法嗎？</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>找得到​更好的走法嗎？</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>走得好！幽靈換個移法試試。</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>不是那裡。換一格試試看。</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>先猜猜看，還在確認…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>把幽靈從{start}​移到{end}。</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>把幽靈放在{square}。</translation>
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
        <translation>學一學</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>學玩 Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>比比看​誰先吃完糖果。</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>揪出搗蛋鬼。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>用名稱選格子</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>在棋盤上移動</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>選擇標示的格子</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>收回這一步</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>挑戰{name}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>最近的對局…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>學玩 The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>關於 Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>縮小文字</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>標準文字大小</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>備份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>還原…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>開關聲音</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>對局和房子</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>開啟對局或房子</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>開局</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}把幽靈放在{square}。</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}被困在{square}。</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}從{start}走到{end}。</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>沒有幽靈移動。</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>幽靈從{start}移到{end}。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>再說一次</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>誰先走</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>擲硬幣</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>旋轉左邊的地盤</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>旋轉右邊的地盤</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>隨機旋轉</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>特別規則</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>沒玩完的這局​會留在「最近的對局」裡。</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>標準玩法</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>比賽局數</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>保留比分 {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>讓糖給{name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>讓糖與規則</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>地盤轉過方向了</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>電腦：{name}（簡單）</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>電腦：{name}（有點難）</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>電腦：{name}（難）</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>電腦：{name}（最難）</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>名字：{side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>誰來玩：{side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>對局和比分都不變。</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>不限局數</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>先贏{wins}局</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>沿箭頭算步數</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>幽靈能斜著飄</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>不能站同一格</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>不讓糖</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}可以少吃%n顆糖</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>「{text}」不是走法。走法的寫法像 @c2、b2b3 或 b2b3/a3a2，格子從 a1 到 f3。</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>「{text}」不是局面。局面的寫法像 {example}。</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>必須有三個幽靈；放第三個之前​是兩個。</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>幽靈必須獨佔一格。</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>玩家不能站在​還沒吃掉的糖果上。</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>只能有一塊地盤​是空的。</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>「{word}」不是規則。可用的規則：{known}。</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>「boards」有兩個不同的值。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>小貓</translation>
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
        <translation>淘氣精</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>魅影</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>幽靈女王</translation>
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
        <translation>海盜</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>太空人</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>女王</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>騎士</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>貓熊</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>超級英雄</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>巫師</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>獨角獸</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探險家</translation>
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
        <translation>你朝著​自己的糖果前進。</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>你找到了​唯一能贏的走法！</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>你找到了​唯一安全的走法！</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>你擋得真巧妙！</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>你找到了​能贏的走法！</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>你找到了一步好棋！</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name}，玩得真棒！</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>這一步大概​不比別的走法差。</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>這樣還是能贏。</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>這樣就不會輸了。</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>對，你找到了！</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>打敗{name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>獨自調查第{level}關</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>贏得一場派對</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>還沒得到</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>得到了！</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>得到{count}次</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>這些是誰的成績？</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>轉給這個人</translation>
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
        <translation>轉給別人</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>去抓搗蛋鬼</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>要重新開始嗎？</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}的星星和戰績​會全部清除。儲存的對局會保留。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>電腦停住了。你的對局還在。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在找提示…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>正在回顧第{number}回合</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>正在回顧開局</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name}贏了！</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>遊戲沒辦法繼續了</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name}停住了</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>已暫停。接下來換{name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}正在想…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>這個局面一直重複。要算平手嗎？</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>最近的幽靈​被困住了，所以沒有幽靈移動。</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}，放第三個幽靈</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>選一個發亮的格子。然後{rival}先走。</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}，走到發亮的格子</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}，你被困住了</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>最近的幽靈​也被困住了。你只能跳過。</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}，要讓哪個幽靈過去？</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>一樣近！選一個發亮的幽靈。</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}，你被困住了：移動幽靈就好</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}，移動最近的幽靈</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>它離你%n步。把它移到​發亮的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>都離你%n步。選一個​移到發亮的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>你們都​只差一顆糖了！</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>你只差一顆糖了！</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>小心：{rival}​只差一顆糖了。</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>清光你地盤上的​糖果就贏了。</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>你們說好​一起分糖果。</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name}是冠軍！</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>贏了這一局，整場比賽也贏了。</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name}認輸了。</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>地盤上的糖果​清光了。</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>吃掉對方的​最後一顆糖，{name}就贏了。</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>第{number}題，已解開並得到星星</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>第{number}題，已解開</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>第{number}題</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>已解開：{solved}/{count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>在棋盤上開啟</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>換個走法</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>差一點</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解開了！</translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>對了！還剩%n回合</numerusform>
        </translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>這比你當時​走的那一步好。</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>沒用提示，也沒出錯：送你一顆星星！</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>送你一顆糖。不用提示、不出錯，就有星星。</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>吃光圈圈裡的糖果。</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n回合內獲勝</numerusform>
        </translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>這題來自​你玩過的對局。</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>找出能贏的走法</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>找出不會輸的走法</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>還有更快的贏法。</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>這樣{rival}​就能打成平手了。</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>這樣{rival}就能贏了。</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>最近的對局</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>用名字或日期搜尋</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>已移除的對局</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>對局已移除。</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>對局已還原。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n局</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>以前的對局​會留在這裡。</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>找不到符合的對局。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>還沒玩完</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} 對 {right}</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>另一種走法</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>平手</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>裡面沒有走法。</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>對局超過{limit}回合。</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>第{line}行，第{number}回合（{move}）：{cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>「{key}」不是標頭。可用的標頭：{known}。註解以 # 開頭。</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>「{key}」在第{line}行​已有另一個值。</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>局面以 {letter} 結尾，但第{line}行寫的是​另一方先走。</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>「{value}」不是像 2-1 這樣的比分。</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>註解從這裡開始，卻沒有用「{bracket}」結束。</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>「{name}」不只是名字。請把標頭和走法​分行寫，或把整個名字​加上半形雙引號。</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>名字超過{limit}個字元。</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>裡面沒有文字。</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>這是別的文字。請先複製對局。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>這一局已達​{limit}回合的上限。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>這一局已經結束了。</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>這一局裡，玩家不能站同一格。</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>那裡已經有幽靈了。</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>幽靈不能​移到玩家身上。</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>能走就一定要走。</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>那一格​被幽靈擋住了。</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>太遠了。沿著箭頭走一格。</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>沒有箭頭指向那邊。</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square}上沒有幽靈。</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>那個幽靈​不是最近的。</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>那個幽靈被困住了。</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>走完這一步​遊戲就結束了，所以幽靈不動。</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>幽靈只移一格，不能穿過邊緣。</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>幽靈只能​上下左右移一格，不能穿過邊緣。</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>先放第三個幽靈，例如 @c2。</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>三個幽靈都放好了。</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>輪到的玩家在{here}，不在{start}。</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>最近的幽靈​也要移動，例如 {example}。</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>你被困住了，只能跳過。</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>只有另一個幽靈​能去那裡。先選它吧。</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>最近的幽靈​不能去那裡。</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>這是之前的回合。回到遊戲，或從這裡玩。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>輪到電腦了。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>這一局太長，無法分享。上限是{limit}回合。</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>正在製作動畫…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>動畫圖片</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>觀看</translation>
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
        <source>Working out why…</source>
        <translation>正在找原因…</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>換成更好的走法後</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>你剛才的走法</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}，你這樣走之後</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>第{number}回合</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>回顧</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一個失誤</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一個失誤</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>我來試試</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>看看為什麼</translation>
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
        <translation>回顧停住了</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>正在查看你的對局…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>有%n個回合​無法檢查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>來看看…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>都不出錯就是平手</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>看起來不相上下</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>不出錯的話​{name}會贏</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name}好像領先</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>你找到了​更好的走法</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>大概是失誤</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>輸就輸在這一回合</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>這一回合​錯過了勝利</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>這下對方能贏了</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>長條：誰能贏。橫線：平手。!：失誤。</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>誰佔上風</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>灑了一地的糖果</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>清光你地盤上的​糖果就贏了。左邊是女巫的地盤，右邊是小貓的。兩個幽靈​從圓點出發，後走的人放第三個。</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>第三個幽靈​可以放在​任何空著的格子。開始前​可以旋轉地盤。</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>先走一格</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>沿著箭頭走一格，有糖果就吃掉。幽靈會擋路。能走就一定要走。</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>沿著金色箭頭​穿過邊緣，就會從另一邊進來。</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>兩塊地盤​拼成一個棋盤。</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>再移動最近的幽靈</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>把它移一格，但不能移到​幽靈或玩家身上。幫自己開路，或是擋住對方。它底下的糖果還在。</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>步數只算上下左右。幽靈也這樣移動，不管箭頭，也不穿過邊緣。一樣近就由你選。最近的幽靈​被困住時，幽靈都不動。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>怎樣算贏</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>你的地盤​沒有糖果就贏了，誰吃的都算。幽靈底下的糖果​也要吃掉才行。</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>獲勝的那一回合​不移動幽靈。被困住的玩家​還是要移動幽靈。同一個局面​出現三次，可以算平手。</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>關於這個遊戲</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>其他規則請看「新遊戲」。</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>這一局的特別規則：</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>在這個版本：{text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>這台電腦沒有 {language} 的字型。請安裝一套（例如 Noto），再重新啟動。</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>要用這個語音，請安裝含「speech」附加元件的 Ghosthouse。</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>要用這個語音，請安裝：{packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>這台電腦沒有​這種語言的語音。</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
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
        <translation>小聲一點</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>大聲一點</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>語音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>音效</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>在 The Closest Ghost 中朗讀</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>顯示祕密前​提醒戴耳機</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>最近的幽靈</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>吃了就贏</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>吃了就輸</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>已標示</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>可以選</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>會叫醒 {squares} 的幽靈</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>箭頭指向 {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>學怎麼玩</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>直接開始玩</translation>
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
        <translation>最近的幽靈</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>哇！猜猜我是誰？</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>兩個玩家​可以站在同一格。</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>穿過邊緣</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>這樣也可以。不過這次​請跟著綠色箭頭。</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>這樣也可以。不過這次​去吃圈圈裡的​糖果吧。</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>兩個都能去那裡。選一個吧。</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>清光你的地盤</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>這是你。吃掉你地盤上的​最後一顆糖！</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>你的地盤清光了，你贏了！</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>跟著箭頭走</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>箭頭告訴你​能往哪裡走。選一個發亮的格子。</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>好好吃！走到哪裡，就吃掉那裡的糖果。</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>沿著金色箭頭​穿過邊緣，去吃圈圈裡的糖果！</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>從上面出去，從下面進來。左右也一樣。</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>擠一擠</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>小貓不會擋你的路。走到牠的格子上吧！</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>最近的幽靈</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>一回合要做兩件事。先走一格。</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>這就是一回合：你先走，再移動最近的幽靈。</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>最近的幽靈醒了！把它移到​發亮的格子。</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>幽靈會飄</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>往上走到幽靈旁邊。</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>幽靈不管箭頭，但不會穿過邊緣。</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>它的格子​沒有往下的箭頭。照樣把它往下移！</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>一樣近</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>兩個幽靈​可能一樣近。往下走！</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>一樣近的時候，由你選​哪個幽靈移動。</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>兩個都離你兩步。選一個​移到發亮的格子。</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>擋住小貓</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>小貓只差一顆糖了！走到這個幽靈旁邊。</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>擋住了！誰都不能走進​幽靈的格子。</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>現在把它放到​小貓的糖果上。</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>第三個幽靈</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>後走的人​放第三個幽靈。用它擋住小貓的路！</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>你學會了！千萬別吃​對方的最後一顆糖，不然對方就贏了。</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>你的遊戲還沒儲存</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>選擇存放副本的​資料夾</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>副本沒有儲存成功</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>副本已儲存</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>你的遊戲​已經儲存了</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>不會遺失任何東西。</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>請在隨身碟​存一份副本，不然最近的進度​會不見。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>下次 Ghosthouse 會問你要不要還原。</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>要取回的話，請在「檔案」選單選「還原」。</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>要從副本繼續嗎？</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>上次，你的遊戲​只能存在這裡：</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以後再說</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>不要了</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>副本沒有還原成功</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>你吃了對方的​最後一顆糖，所以對方贏了。</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>對方吃掉自己的​最後一顆糖，就贏了。</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>對方會吃到這顆糖。</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>對方會從這裡通過。</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>對方的糖果上​沒有幽靈。</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>有幽靈壓在​你的糖果上。</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>幽靈把你困住了。</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>你漏掉了這顆糖。</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>你本來可以​吃掉最後一顆糖，贏得這一局。</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>你本來可以​吃到這顆糖。</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>你本來可以​從這裡通過。</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>你本來可以​留一條出路。</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>你本來可以​不讓幽靈​壓住這顆糖。</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>本來可以用幽靈​壓住這顆糖。</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>本來可以​用幽靈擋路。</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>你本來可以​不吃這顆糖。</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>你吃了對方的糖果。這是在幫對方喔！</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>現在有幽靈​擋住你的路。</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>沒有發現失誤！</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>勝負關鍵在這裡</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>勝負關鍵​大概在這裡</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>本來有更好的走法</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>大概有更好的走法</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>你找到了​有星號的走法。</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>電腦失誤了。</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>當時就是這樣走的</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>大概不是這一步</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>這個失誤​很難看出來。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>這個檔案打不開</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>開啟聲音</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>關閉聲音</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>無法開啟「{name}」。</translation>
    </message>
</context>
</TS>
