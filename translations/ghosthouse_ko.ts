<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who?는 The Game Crafter를 통해 출판돼요.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>이 앱은 비공식판이며 그림, 집, 소리를 따로 만들었어요.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost는 Andrew Looney가 만들고 Looney Labs가 펴냈어요.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>게임 소개</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>이 앱 소개</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>번역은 언어 모델이 했어요.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>목소리</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>영어 내레이션은 합성 음성이에요. hexgrad가 만든 Kokoro의 “Heart” 목소리예요.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>자유 소프트웨어</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse는 Python, Qt, PySide6 등의 자유 소프트웨어를 써요. Qt와 PySide6는 GNU LGPL 버전 3을 따르며, 별도 파일이라 바꿔 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>버전 {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>만든 이들</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>라이선스 전문</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>이전 라이선스</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>다음 라이선스</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Ghosthouse 백업이 아니에요.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>백업이 손상됐거나 일부가 빠졌어요.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>고치는 데 쓸 백업이 없었어요.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>“{name}”에서 사람, 게임, 별을 되살렸어요.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>백업하기</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>사람, 게임, 별, 집이 모두 들어 있어요.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>백업을 저장했어요</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>복원</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>아무것도 바뀌지 않았어요</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>백업의 사람, 게임, 집을 추가했어요. 지운 것은 없어요.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>백업을 복원했어요</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n개 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>딱 하나!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>게임판</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>한 번 더</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>사냥을 그만둘까요?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>기록에 남지 않아요.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>새 사냥</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>유령 역할 배우기</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>고요한 밤</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>뒤숭숭한 밤</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>오싹한 자정</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>착한 유령을 찾아요. 한 캐릭터에게 다른 캐릭터가 악령인지 물어보세요.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>착한 유령의 ‘아니요’는 진짜예요. ‘예’는 꼭 확인해요!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>두 캐릭터가 같은 거짓말을 해요.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>악령만 거짓말을 해요.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>‘아니요’를 ‘예’로 들리게 해요.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>두 캐릭터인 척 거짓말을 해요.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>질문 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>악령은 끝까지 같은 이야기로 거짓말해요.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>노크를 %n번 보탤 수 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>속임수로 %n번 긁을 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>{count}번에 한 번은 착한 유령이 잘못 노크하고 긁어요.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>아직 안 했어요</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>{hunts}번 중 {wins}번 승리</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>최고 기록: 질문 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>다음 사냥: “{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>촛불이 꺼졌어요</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>남은 질문 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>질문을 다 썼어요.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>연도</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>정답!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess} 아님</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>악령</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>유령만 보세요</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>다섯 연도, 오래된 것부터</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>사냥꾼이 여럿이면 번갈아 묻고, 답은 하나로 정해요.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>사냥꾼은 악령, 방, 연도를 딱 한 번 말해요. 그 전에 시간이 끝나면 악령이 이겨요.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>비밀</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>사냥꾼</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>연도가 다른 동전 다섯 개를 준비해요. 사냥꾼은 연도를 적고 돌아앉아요.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>유령들은 말없이 연도 하나를 정하고, 캐릭터마다 동전을 하나씩 연도가 안 보이게 놓아요.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>유령마다 동전을 하나 집어 보여 주고 그 캐릭터를 맡아요. 정한 연도를 뽑으면 악령이에요. 아무도 못 뽑으면 마지막 사람이 그 동전으로 바꿔요.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>악령이 금고가 있는 방을 가리켜요. 사냥 시간은 20분이에요.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>컴퓨터 없이 하기</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>지움</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>별표</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>고름</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>질문에 있음</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>방</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>연도</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>남은 시간: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>절전 중에 멈췄어요</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>잠시 멈춤</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1분</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1분</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>1분 줄이기</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>1분 늘리기</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>알람 끄기</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>시계가 멈췄어요</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>시계가 가고 있어요</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>가리기</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>도로 놓기</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>금고를 여는 연도는?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>손짓으로 정해요. 그 동전을 뽑으면 악령이에요.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>금고를 여는 연도는 {year}년이에요.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>캐릭터의 동전을 고르세요.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player}, {character}의 동전을 집었어요.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>누가 누구를 맡을까요?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>아무도 못 뽑았으니 악령은 {player}!</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>악령은 {player}!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>금고를 숨길 방을 고르세요.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>금고: {room}. 연도: {year}년.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>준비됐어요</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>이 방으로 하거나 다른 방을 가리키세요.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>사진을 찍어 두면 사냥 중에 확인할 수 있어요.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>비밀 숨기기</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>늘 대신 답할 캐릭터: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>악령은 {character}. 연도는 {year}년이에요.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>나의 답</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>이거예요!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>사냥 계속하기</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>소리 내어 말하세요.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>기회는 한 번뿐이에요.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>누가 악령일까요? 캐릭터를 고르세요.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>금고는 어디 있을까요? 방을 고르세요.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>금고를 여는 연도는? 동전을 고르세요.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>캐릭터 이름</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>어떤 차림인가요?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>그림 없음</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>체크한 것과 맞는 그림만 나와요.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>집 꾸미기</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>집 이름</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>층</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>다른 도움말</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>다른 것 입력</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>{most}개까지예요. 먼저 하나를 빼세요.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>{number}층</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>층 이름</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>층 추가</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>층과 방 삭제</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>방 추가</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>방 삭제</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>방 이름</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>안 써도 돼요</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>구역</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>앞뒤</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>무엇이 있나요?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>구역과 앞뒤</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>물건</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>알아서 채우기</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>질문 %n개면 어느 방이든 찾아요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>물건마다 절반의 방에만 놓으세요.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>별: {most}개 중 {count}개</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>방 목록 쓰기</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>침실
욕실

부엌
현관</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>맨 위층부터 한 줄에 하나씩 쓰세요. 빈 줄 다음은 새 층이에요.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>방 채우기</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>동전 {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>라운드마다 새 연도</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>동전에 몇 년이라고 적혀 있나요?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>비워 두면 라운드마다 연도가 바뀌어요.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>해</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>달</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>나뭇잎</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>고양이</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>강아지</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>토끼</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>금붕어</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>새</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>곰 인형</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>인형</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>공</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>블록</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>고무 오리</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>장난감 기차</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>공룡</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>풍선</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>북</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>텔레비전</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>전화기</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>냉장고</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>오븐</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>세탁기</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>청소기</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>자전거</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>시계</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>거울</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>벽난로</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>화분</translation>
    </message>
    <message>
        <source>books</source>
        <translation>책</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>액자</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>지구본</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>우산</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>책가방</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>피아노</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>침대</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>소파</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>의자</translation>
    </message>
    <message>
        <source>table</source>
        <translation>탁자</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>케이크</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>바나나</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>호박</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>찻주전자</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>사냥꾼이 있어야 해요.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>유령이 있어야 해요.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>유령은 다섯까지예요. 나머지는 함께 사냥해요.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>모두 모였나요?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>아직 이름 없음: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>%n명이에요</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>참가자 {number} 이름</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>사냥꾼</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>유령</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>역할: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>{player} 빼기</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>1점 빼기: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>1점 더하기: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>사람 추가</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>몇 명?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n라운드</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>라운드 수</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>역할 정해 주기</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>동전을 직접 뽑을래요</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>집: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>유령이 많을수록 재미있어요.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>어린아이는 악령이 되지 않아요.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>어린아이도 악령이 될 수 있어요.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>누가 어느 그림인지 정하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>놀이 방법</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>다음 라운드는 “{house}”에서 해요.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>집 열기</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>카드 저장</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 파일</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>프린터가 없어요. PDF로 저장할까요?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>프린터가 받지 않았어요. PDF로 저장할까요?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>카드를 인쇄하지 못했어요</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF로 저장…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>집</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>파일을 저장하지 못했어요</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>“{file}” 파일로 저장했어요. 위치: {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>집 열기…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>집 내보내기…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>카드 인쇄…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>이번 라운드: “{now}”. 다음 라운드: “{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>어느 카드로 할까요?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>이번 라운드</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>다음 라운드</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>“{file}” 파일로 저장했어요.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>“{feature}”: 모든 방에 있어서 단서가 안 돼요.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>“{trait}”: 모든 캐릭터에게 있어서 단서가 안 돼요.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}”, “{other}” 둘은 차림이 같고 이름만 달라요.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>방이 적으면 금방 끝나요. 여덟 개쯤이 좋아요.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}”, “{other}” 둘이 거의 같아요.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>방은 {most}개까지예요.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>집 이름을 지어 주세요.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>캐릭터 이름을 지어 주세요.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} 빈 줄마다 새 층이 시작돼요.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>방이 적어도 두 개는 있어야 해요.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>방 이름을 지어 주세요.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>층 이름을 지어 주세요.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>동전마다 1984처럼 네 자리 연도가 필요해요.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>{year}년 동전이 둘이에요. 하나를 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}” 부분이 {most}자를 넘어요.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>“{name}” 이름이 두 번 쓰였어요.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>집은 {most}층까지예요.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” 항목이 두 번 나와요.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” 항목이 없거나 비어 있어요.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}” 항목이 {most}개를 넘어요.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>항목마다 [[{key}]]처럼 대괄호 두 겹으로 시작하세요.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” 값은 따옴표로 감싼 글이어야 해요.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>이렇게 쓰세요: version = {version}</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>서로 다른 네 자리 연도 다섯 개를 쓰세요.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>[[room]] 항목은 {fewest}개에서 {most}개여야 하는데 {count}개예요.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>[[character]] 항목은 다섯 개여야 하는데 {count}개예요.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>“{art}” 그림은 없어요. 이 줄을 지우거나 다음 중 하나를 쓰세요: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>집 파일은 {most}자까지예요.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>한 줄은 {most}자까지예요.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” 항목이 두 번 나와요. 위에 [[room]] 또는 [[character]] 줄이 빠졌나요?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>“{text}” 부분이나 그 앞의 목록에 쉼표나 닫는 괄호가 빠졌어요.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>“{text}” 부분을 읽을 수 없어요. name = &quot;다락방&quot;처럼 양쪽에 따옴표를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>으스스 저택</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>호박 오두막</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>달빛 학교</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>등 뒤에 유령 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>다음 사냥꾼</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>엿보기…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>동전 하나 빼기</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>동전 하나 더하기</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>긁기 하나 빼기</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>긁기 하나 더하기</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>던진 동전: {most}개 중 {count}개</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>긁는 소리: {count}번</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>사냥</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>박수 세 번? 유령이 다시 보고 싶대요.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>카드를 누르면 지워져요.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} 차례</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>알았다!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>캐릭터에게 묻기</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>질문할 때: 낱말의 첫 글자 입력</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Enter 다음: 노크 한 번, 두 번 적기</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>컴퓨터에게 물을 때: 연도 고르기</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>동전이나 긁기 적기</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>대답 믿기, 의심하기</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>1분 늘리기, 줄이기</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>시간 듣기(화면 낭독기)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>카드로 가기</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>별표 하기</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>이제 사냥꾼이 되어 봐요. 연도 세 개는 벌써 지웠어요.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>그웬에게 물어요. 금고가 위층에 있니?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>그런데 정말일까요?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>엘머에게도 똑같이 물어요.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>둘 중 하나는 거짓말이네요!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>아트에게 물어요. 코라가 악령이니?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>코라가 악령이면 아트는 착한 유령이라 ‘예’라고 했겠죠. 코라를 믿어요!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>엘머에게 물어요. 네가 악령이니?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>그러니까 엘머가 악령이에요.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>동전을 믿어요.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>악령은 하나뿐이에요. 그러니 그웬은 착한 유령이고 참말을 해요.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>그웬의 대답을 믿어요.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>이제 방을 찾아요.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>코라에게 방에 고양이가 있는지, 또 서쪽인지 물어요. 둘 다 믿어요.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>방을 찾았어요!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>코라에게 연도를 묻고, 대답을 믿어요.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>악령, 방, 연도를 말할 때예요. 기회는 한 번뿐이에요.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>“알았다!”를 누르세요.</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>그 질문은 나중에 해요.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>아트</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>코라</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>엘머</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>그웬</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>이반</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>카드 선택 또는 입력</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>나의 질문</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>낱말</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>묻기</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>카드나 낱말을 고르세요.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>{name}에게 묻기</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>맞지 않는 대답: {numbers}번.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>믿고 있어요.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>수첩</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>이 대답 고치기</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>누구에게 물을까요?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>누구에게 물었나요?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>끝나면 거짓말을 모두 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>{number}번 대답 고치기</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>수첩이 꽉 찼어요. 먼저 대답 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>의심하기</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>안 맞는 카드 지우기</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>동전이 떨어졌어요</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>긁는 소리가 났어요</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>이 대답 삭제</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>동전 믿기</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>믿기</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>동전</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>긁기</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>‘{answer}’ 다음에 동전: 거짓말이에요.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>‘{answer}’ 다음에 긁기: 무효예요.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>대답: {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  {one}번 뒤의 동전을 보면 {other}번도 거짓이에요.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  {one}번과 {other}번이 둘 다 참일 수는 없어요.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>{number}번을 믿고 있어요. 둘 다 참일 수는 없으니 그것부터 의심하세요.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>그러면 카드가 하나도 안 남아요. 지운 카드를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>유령들의 엿보기</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>유령에게 보여 주기</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>%n초 뒤에 숨겨요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>위층</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>아래층</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>서쪽</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>동쪽</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>앞쪽</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>뒤쪽</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>3층</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>2층</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>1층</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 고양이가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 강아지가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 토끼가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 금붕어가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 새가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 곰 인형이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 인형이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 공이 있니?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 블록이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 고무 오리가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 로봇이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 장난감 기차가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 공룡이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 풍선이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 북이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 기타가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 텔레비전이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 컴퓨터가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 전화기가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 냉장고가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 오븐이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 세탁기가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 청소기가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 자전거가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 시계가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 거울이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 벽난로가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 램프가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 화분이 있니?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 책이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 액자가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 지구본이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 우산이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 책가방이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 피아노가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 침대가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 소파가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 의자가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 탁자가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 케이크가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 사과가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 바나나가 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 호박이 있니?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, 금고가 있는 방에 찻주전자가 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, 금고가 침실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, 금고가 아기방에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, 금고가 도서실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, 금고가 미술실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, 금고가 응접실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, 금고가 부엌에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, 금고가 공방에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, 금고가 무도회장에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, 금고가 놀이방에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, 금고가 욕실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, 금고가 정원에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, 금고가 과학실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, 금고가 음악실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, 금고가 교실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, 금고가 교장실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, 금고가 화장실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, 금고가 복도에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, 금고가 체육관에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, 금고가 급식실에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, 금고가 운동장에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, 금고가 위층에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, 금고가 아래층에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, 금고가 3층에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, 금고가 2층에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, 금고가 1층에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, 금고가 서쪽에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, 금고가 동쪽에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, 금고가 앞쪽 방에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, 금고가 뒤쪽 방에 있니?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, 악령이 모자를 썼니?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, 악령이 나비넥타이를 했니?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, 악령이 꽃을 달았니?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, 악령이 안경을 썼니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, 금고가 집의 “{word}”에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, 금고가 있는 층이 “{word}” 맞니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, 금고가 “{word}” 표시가 있는 방에 있니?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, 악령에게 “{word}” 특징이 있니?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}에게: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>{name}에게 한 질문</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, 네가 악령이니?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, 악령이 {other} 맞니?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, 너하고 {other} 중에 악령이 있니?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, {names} 중에 악령이 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, 금고가 {rooms} 중 한 곳에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, 금고가 {room}에 있니?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, 연도가 {year}년이니?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, 연도가 {year}년이거나 그 전이니?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, 연도가 {year}년이거나 그 뒤니?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, 연도가 {years} 중에 있니?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>침실</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>아기방</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>도서실</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>미술실</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>응접실</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>부엌</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>공방</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>무도회장</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>다락방</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>지하실</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>욕실</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>식당</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>현관</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>정원</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>차고</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>서재</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>안방</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>아이 방</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>놀이방</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>거실</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>세탁실</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>화장실</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>창고</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>베란다</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>교실</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>음악실</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>과학실</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>체육관</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>급식실</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>복도</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>운동장</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>보통 방</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>교장실</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>이번 라운드를 그만둘까요?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>아무도 점수를 얻지 않아요.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>역할 다시 정하기</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>대회를 끝낼까요?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>우승자 발표</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>새 대회를 열까요?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>“타이머만”에 저장된 대회를 이어 할까요?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>점수와 하던 라운드는 모두 사라져요. 이름은 남아요.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>지금 대회와 점수는 없어져요.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>놀이 설명 듣기</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>할 줄 알아요</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>아무도 안 봐요</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>시계 시작</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>유령들은 박수를 세 번 치세요.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>역할 다시 보기</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>진실 보기</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>대회 끝내기</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>시상식</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>새 대회</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>유령들은 가만히 있다가 0이 되면 박수를 세 번 치세요.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>내 캐릭터를 부르면 사실대로 노크해요.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>거짓말이 들리면 동전을 던져요. 딱 한 번만요.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>잘못 노크했으면 탁자를 긁어요.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>거짓말해도 되고, 남 대신 노크해도 돼요.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>실수는 탁자를 긁어 바로잡아요. 속임수로는 세 번까지!</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>동전은 던지지 말고 갖고 있어요.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>맡은 사람이 없는 캐릭터 대신 늘 노크해요.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>착한 유령</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>사냥꾼 화면 보이기</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>화면 맞바꾸기</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>사냥꾼 화면</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>사냥꾼이 못 보게 노트북을 돌리세요.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>화면이 바뀌어서 비밀을 가렸어요.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>TV에 비밀이 보였을 수도 있어서 가렸어요.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>이 창의 일부가 TV에 걸쳐 있어요. 노트북으로 옮기세요.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>사냥꾼에게 보여요</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>둘 다 보이면 디스플레이를 “확장”으로 설정하세요.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>TV에만 보이면 “화면 맞바꾸기”를 누르세요.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse가 화면을 하나만 찾았어요.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>이 메시지가 TV에 보이나요?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>아니요, 노트북에만요</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>예, TV에 보여요</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>TV 쓰기</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>먼저 헤드폰을 쓰세요</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>화면 낭독기가 비밀을 소리 내어 읽어요.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>사냥꾼은 못 들어요</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>화면 낭독기를 안 써요</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>유령 여러분, 하나만 더요</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>포인터를 보면 뭘 골랐는지 들켜요. 사냥꾼이 보기 전에 옮기세요.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>여기를 누르세요</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>버튼을 클릭하거나, 화살표 키 다음 Enter를 누르세요.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>우리 집</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>버릴까요?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}” 만들기가 아직 안 끝났어요.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>우리 저택</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” 원본은 그대로예요. 이제 사본인 “{copy}”에서 놀아요.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>이 집을 삭제할까요?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>“{house}”: 내보내 두지 않았다면 영영 사라져요.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>집을 삭제하지 못했어요</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>고치기</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>새 집…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>우리 집으로 만들기</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>우리 동전 쓰기</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>여기서 놀기</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>다음엔 여기서 놀기</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>“{house}” 사본으로</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>방 목록으로</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>다음 라운드</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>방 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>듣기: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>노크 한 번</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>노크 두 번</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>동전 소리</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>거짓말!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>다시 묻기</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>눈 감아요!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>박수 세 번</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>집과 카드</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>혼자 사냥</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>하던 라운드가 있어요.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>하면서 알려 드려요.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>타이머만</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>컴퓨터가 유령을 맡아요.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>시간만 재요.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>카드와 동전만 준비하세요. 진행은 저희가 할게요.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>노는 방법</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>함께 놀기</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>진짜 카드로</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>20처럼 분을 입력하세요.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}”: 시간이 아니에요. 20, 1:30, 20m, 90s처럼 쓰세요.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>1초에서 {most}분 사이로 정하세요.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>사냥 시간</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>시계를 초기화할까요?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>남은 시간은 사라져요.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>초기화</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>점수가 모두 0이 돼요.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>시간 정하기</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>누가 이겼나요?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>수첩 닫기</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>사냥꾼 {hunters} : {spirit} 악령</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>악령은 바로 {player}!</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>새로 맞추기</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>예: 20, 1:30, 20m, 90s</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>사냥꾼</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>누가 악령이었나요?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>모자</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>나비넥타이</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>꽃</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>안경</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>착한 유령</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>악령</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} 역은 맡은 사람이 없어서 악령이 노크했어요.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name}의 정체는 착한 유령이었어요.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name}의 정체는 악령이었어요!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{name} 역의 {player}, 착한 유령이었어요.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{name} 역의 {player}, 악령이었어요!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>참</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>거짓</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>무효</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>참인지는 유령들만 알아요.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>악령이 참말을 했어요.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>참말이었어요.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>긁었으니 무효예요.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>착한 유령이 잘못 노크해서 긁었어요.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>악령이 속임수로 긁었어요.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>악령이 노크를 보태서 ‘아니요’가 ‘예’가 됐어요.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>악령이 거짓말을 했어요.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>동전이 그 거짓말을 잡았어요.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>거짓이었어요. 누가 노크했을까요?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>거짓 대답은 못 찾았어요.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>악령이 지어낸 이야기: {character}, {room}, {year}년.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>노크를 %n번 보탰어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>거짓말 %n개는 동전에 안 걸렸어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>동전이 거짓말을 모두 잡았어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>거짓 대답 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>이 단서를 놓쳤어요: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>너무 일찍 답했어요. 더 물어보세요!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>이 대답에 속았어요: “{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>정체 공개</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>끝으로 가기</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>가면을 벗어요!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>진실</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>누가 누구였을까요?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>금고가 열렸어요!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>왁!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>다음 사냥꾼: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%n라운드까지의 점수</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>악령은 바로 {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>연도는 {year}년이에요.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>우승은 {player}!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} 공동 우승!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>사냥꾼은 이제 눈을 떠도 돼요.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>쉿! 뒤에서 뭔가 살금살금 다가와요.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>유령이 뭔가 잊었나요?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>사냥꾼은 눈을 감으세요!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>사냥꾼은 돌아보지 마세요!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>{round_count}라운드 중 {round}라운드.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, 사냥꾼이에요. 의자에 앉으세요!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, 사냥할 차례예요. 의자가 기다려요!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, 여러분이 사냥꾼이에요. 의자에 앉으세요!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, 여러분이 사냥할 차례예요. 의자가 기다려요!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>동전 다섯 개의 연도를 모두가 보게 적으세요.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>유령은 동전을 하나 집으세요.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>유령들은 동전을 집으세요.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>리모컨 담당은 {player}.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>모두 앉아 있어요. 말은 하지 마세요!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>집이 깨어나고 있어요. 말은 하지 마세요!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>곧 자정이에요. 말은 하지 마세요!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>사냥꾼은 돌아보지 마세요!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>사냥꾼은 눈을 감으세요!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>사냥꾼은 이제 눈을 떠도 돼요.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>유령들이 준비됐어요.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>사냥을 시작해요!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>촛불이 켜졌어요!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>유령들이 듣고 있어요!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>사냥꾼은 악령과 방과 연도를 말하세요.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>사냥꾼들은 먼저 의논하고, 악령과 방과 연도를 말하세요.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>기회는 딱 한 번이에요.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>악령은 일어나서 사냥꾼 뒤로 살금살금 가세요.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>악령은 일어나서 사냥꾼들 뒤로 살금살금 가세요.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>그리고 “왁!” 하고 외치세요.</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>쉿!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>촛불이 흔들려요.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>마룻바닥이 삐걱거려요.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>셋 다 맞으면 동전을 떨어뜨리세요. 틀리면 “왁!” 하고 외치세요.</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>박수 소리가 세 번 날 때까지 눈을 뜨지 마세요.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>집이 비밀을 털어놓아요.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>이제 가면을 벗어요.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>번개 사냥꾼상!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>거짓말 달인상!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>최고의 노크상!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>금고 열기 성공상!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>용감한 사냥꾼상!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>오싹한 유령상!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>밤이 끝났어요. 이제 시상식이에요!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>{names}, 잘했어요!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>금고는 {room}에 있어요.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>시간이 절반 지났어요!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>5분도 안 남았어요!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>1분도 안 남았어요!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>시간이 거의 다 됐어요!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>시간 끝!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>누가 누구였을까요?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>사냥꾼과 착한 유령들이 이겼어요.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>자, 이제 진실을 밝혀요.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>사냥꾼과 착한 유령들이 이겼어요.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>세 가지를 다 맞혔어요. 이겼어요!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>악령 혼자 이겼어요.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>이 집에는 다섯 캐릭터가 떠돌아요. 그중 하나가 악령이에요.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>누가 악령일까요? 금고는 어디에 있을까요? 금고를 여는 연도는? 사냥꾼이 알아내야 해요.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>유령들은 사냥꾼 뒤에 앉고, 말을 하지 않아요.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>유령마다 캐릭터를 하나씩 맡고, 동전도 하나씩 가져요.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>캐릭터를 골라 ‘예, 아니요’로 답할 질문을 해요.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}, 금고가 위층에 있니?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}, 네가 악령이니?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>노크 한 번은 ‘아니요’라는 뜻이에요.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>노크 두 번은 ‘예’라는 뜻이에요.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>착한 유령은 참말을 하고, 사냥꾼과 함께 이겨요.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>악령은 거짓말을 하고, 이길 때는 혼자 이겨요.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>비밀을 잊은 유령은 박수를 세 번 치면 엿볼 수 있어요.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>동전을 던지면 거짓말이었다는 뜻이에요!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>긁는 소리는 다시 물으라는 뜻이에요.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>셋 다 맞히면 악령이 동전을 떨어뜨려요.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>틀리면 “왁!” 하고 외쳐요.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>악령은 누구? 금고는 어디? 금고를 여는 연도는? 사냥꾼이 알아내야 해요.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>사냥꾼은 캐릭터 한 명의 이름을 부르고 ‘예, 아니요’로 답할 질문을 해요.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>사냥꾼들은 번갈아 캐릭터 한 명의 이름을 부르고 ‘예, 아니요’로 답할 질문을 해요.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>유령은 몰래 캐릭터 하나를 맡아요. 바로 악령이에요.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>다른 한 사람은 유령이에요. 뒤에 앉고, 비밀을 알지만 말은 하지 않아요.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>유령은 저마다 몰래 캐릭터 하나를 맡아요. 한 명은 악령, 나머지는 착한 유령이에요.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>나머지는 모두 유령이에요. 뒤에 앉고, 비밀을 알지만 말은 하지 않아요.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>유령의 집에 잘 왔어요! 어느 방에 금고가 있고, 다섯 연도 중 하나로 열려요.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>사냥꾼은 시간이 끝나기 전에 딱 한 번, 셋을 모두 맞혀야 해요.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>사냥꾼들은 의논해서 시간이 끝나기 전에 딱 한 번, 셋을 모두 맞혀야 해요.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>착한 유령은 자기 캐릭터에게 물을 때만 노크하고, 늘 참말만 해요.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>악령은 거짓말을 해도 돼요. 다른 캐릭터에게 물을 때도 노크할 수 있어요!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>아무도 안 맡은 캐릭터도 있어요. 악령이 대신 노크하고, 거짓말도 할 수 있어요.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>동전을 던지면 거짓말이었다는 뜻이에요! 착한 유령마다 한 라운드에 한 번 던질 수 있어요.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>긁는 소리는 실수였으니 다시 물으라는 뜻이에요.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>악령은 한 라운드에 세 번 가짜로 긁을 수 있어요.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>악령은 긁어서 착한 유령의 실수를 바로잡을 수 있어요. 가짜로도 세 번 긁을 수 있어요.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>셋 다 맞히면 악령이 동전을 떨어뜨리고, 나머지 모두가 함께 이겨요!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>하나라도 틀리거나 시간이 끝나면, 악령이 “왁!” 하고 외치고 혼자 이겨요.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>인쇄된 게임 카드, 연도가 서로 다른 동전 다섯 개, 종이와 펜을 준비하세요.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>유령들은 연도를 고르고 동전을 뽑으세요. 악령은 금고가 있는 곳을 알려 줘요.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>유령들은 동전 하나를 가리키세요. 그 연도로 금고가 열려요.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>동전을 섞고, 연도가 안 보이게 캐릭터마다 하나씩 놓으세요.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>유령마다 동전을 하나 집고 그 캐릭터를 맡아요. 금고의 연도를 뽑으면 악령이에요.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>아무도 안 뽑으면 마지막 유령이 그 동전과 캐릭터로 바꿔요.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>악령은 금고가 있는 방을 가리키세요. 그다음 탁자를 치우고, 동전은 각자 가지고 있어요.</translation>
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
            <numerusform>%n명</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>참가자 {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} 그리고 {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>악령은 {character}, 방은 “{room}”, 연도는 {year}년이에요.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, 네가 악령이지! 방은 “{room}”, 연도는 {year}년이야.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>맡은 사람 없음</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>이 앱에는 수첩, 정체 공개, 컴퓨터 유령을 더했어요.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>입어 보기</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>별: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>의상</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>별: {count}개 중 {stars}개</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>{room}에 불을 밝혀요.</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>“퍼즐 더 풀기”에서 {count}개를 풀어요.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>“오늘의 문”을 {count}일 동안 풀어요.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>봐주기로 이기면 별을 반 개 받아요.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>현관</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>부엌</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>거울의 방</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>도서실</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>식당</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>놀이방</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>다락방</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>오늘의 문</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>퍼즐 더 풀기</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>내 게임에서</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>알쏭달쏭</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>아주 어려움</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>최고 난도</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>퍼즐을 읽을 수 없어요. Ghosthouse를 다시 설치하세요.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>온 집에 불을 밝혔어요!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>한 판 해 볼까요?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>불이 켜졌어요! 트로피와 의상을 받았어요.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>새 의상을 받았어요!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>조금 봐줄까요?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>안녕! 난 아직 꼬마야. 같이 놀자!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>우와, 사탕이다! 시합하자.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>왁! 깜짝 놀랐지?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>배에서 꼬르륵. 사탕 먹을 시간!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>좋은 밤이구나. 기다리고 있었단다.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>유령을 잘 보렴. 난 늘 그런단다.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>내 탑에 잘 왔다! 여기까지 오는 이는 드물지.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>내가 못 이기게 막으면 탑은 네 것이다.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>앗, 그 사탕 내가 먹고 싶었는데!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>으악! 유령이 길을 막았어!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>오, 제법인걸.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>재밌었어! 또 할까?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>멋진 게임이었어! 난 백 년이나 연습했거든.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>포기하지 마. 너랑 노는 게 좋아!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>내가 졌어! 잘했어.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>이런, 너 정말 빠르구나!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>대단한 게임이야! 이길 만했어.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>너는 못 이기겠구나. 탑은 네 것이다!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>초록 화살표를 따라가요.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>이제 직접 골라요! 전구를 누르면 힌트가 나와요.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>들어와서 게임을 배워요!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>내 사탕까지 가장 빠른 길을 찾아요.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>가장자리를 넘으면 지름길이에요.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>유령으로 상대의 길을 막아요.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>유령이 앉은 사탕은 못 먹어요.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>어느 사탕부터 먹을지 생각해요.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>어디로 걷느냐에 따라 움직일 유령이 정해져요.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>유령 여왕은 아주 강해요. 비기기만 해도 돼요!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>그림</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>사본 저장</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>되살리기</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>멈춤 또는 계속</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>누가 하나요?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>{name} 다시 넣기</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>참가자</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>또 하기</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>2분 만에 배우기</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>참가자 바꾸기</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>놀기</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>유령의 집</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>의상 없음</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>마녀</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>요리사</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>마술사</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>미라</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>뱀파이어</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>어릿광대</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>박쥐</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>해골</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>촛불</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost 게임 기록</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>온 가족이 즐기는 작은 유령 게임 두 가지</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>유령;보드게임;파티;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost는 둘이서, 또는 혼자 컴퓨터와 하는 보드게임이에요.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who?는 노크와 거짓말의 파티 게임이고, Ghosthouse가 진행을 맡아요.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>둘 다 비공식판이에요. Ghosthouse는 네트워크에 연결하지 않아요.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse를 설치하고 시작 메뉴에 추가해요.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse가 아직 실행 중이에요. 닫고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse를 제거해요. 저장한 게임과 설정은 남아요.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}” 파일이 이미 있어요.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>파일을 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>컴퓨터의 첫 수 자료가 손상되어 더 느리고 덜 정확해요. Ghosthouse를 다시 설치하세요.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>문제가 생겼지만 게임은 그대로 있어요. 자세한 내용: {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>한밤중에 쿵!</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>목록에는 {limit}명까지 들어가요.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>이름과 그림 바꾸기</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>사람이 너무 많아요</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람들</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>어린아이</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>차례를 읽어 주고 봐주기를 권해요. 악령은 다른 사람이 맡아요.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>손님</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>이름 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>추가</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” 값은 여기에 안 맞아요. 다음 중 하나를 쓰세요: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>더 새로운 Ghosthouse의 파일이에요(형식 {found}, 이 앱은 {known}까지 읽어요). 앱을 업데이트하세요.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>{line}번째 줄: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>서식 있는 텍스트(RTF)예요. 일반 텍스트로 저장하세요. 텍스트 편집기: 포맷, 일반 텍스트 만들기. Word나 워드패드: 다른 이름으로 저장.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>“{name}” 파일을 열 수 없어 그대로 두었어요. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>파일 끝이 잘렸어요.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}” 파일이 손상되어 “{kept}” 파일로 보관했어요. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}” 파일이 다시 열려요. 그동안 저장한 내용은 여기 있어요: {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>{size} MB보다 커요.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>일반 텍스트 파일이 아니에요.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}” 파일을 옛 인코딩({encoding})으로 읽었어요. 글자가 이상하면 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>인코딩을 알 수 없거나 텍스트가 아니에요. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>그런 파일이나 폴더가 없어요.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>파일이 아니라 폴더예요.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>파일이나 폴더가 보호되어 있어요.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>디스크가 꽉 찼어요. 공간을 비워 주세요.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>시스템 메시지: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Ghosthouse가 쓴 내용과 달라요.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>지금은 저장할 수 없지만 계속 시도할게요. 게임은 할 수 있어요. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>“{name}”의 값 하나가 손상됐어요({field}). 나머지는 읽었어요.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>첫 수</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>마지막 수</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>여기부터 하기</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>게임으로 가기</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>게임 돌아보기</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>붙여 넣었어요.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>게임 기록</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}” 파일을 저장하지 못했어요.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>복사한 내용을 열 수 없어요.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>붙여 넣을 수 없어요</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>다른 수를 둬 보세요. 점수는 그대로예요.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>참가자 바꾸기…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>한 수만</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>무승부로 하기…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>기권…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>게임 복사</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>배치 복사</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>그림으로 복사</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>게임이나 배치 붙여 넣기</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>괜찮아요</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>처음 해 보나요?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>복사했어요. 어디든 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>패스</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>동의해요</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} %n연승! 더 팽팽하게 하려면:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>봐주기를 바꿀까요?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>그렇게 하기</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>그대로 하기</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name}의 기권으로 {rival}의 승리가 돼요.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>기권할까요?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>{left}, {right} 둘 다 좋다고 하면 비겨요.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>무승부로 할까요?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>마지막 사탕을 먹을까요?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>그래도 먹기</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>한 판 더</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>유령으로 상대를 막을 수 있을까요?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>이제 이 유령으로 막아요.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>상대 사탕 위에 유령을 놓을 수 있을까요?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>이제 이 유령을 상대 사탕 위에 놓아요.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>내 사탕 위의 유령을 치울 수 있을까요?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>이제 이 유령을 내 사탕에서 치워요.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>내 사탕까지 어느 길이 가장 빠를까요?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>유령을 상대 사탕 위에 그대로 둘 수 있을까요?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>방금 간 한 걸음을 되돌리세요.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>패스만 할 수 있어요.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>내 마지막 사탕을 찾아보세요.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>걷고 나면 어느 유령이 가장 가까울까요?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>유령이 어디 있어야 내 길을 안 막을까요?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>이 칸은 어떨까요?</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>이제 이 유령을 옮겨요.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>이기는 수를 찾을 수 있나요?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>더 좋은 수를 찾을 수 있나요?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>잘 걸었어요! 유령을 다르게 옮겨 보세요.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>거기가 아니에요. 다른 칸을 골라 보세요.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>첫 짐작이에요. 더 살펴보는 중…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>유령을 {start}에서 {end} 칸으로 보내세요.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>유령을 {square}에 놓으세요.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>{square} 칸으로 걸어가세요.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Boo Who? 배우기</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>누가 먼저 사탕을 다 먹을까요?</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>악령의 정체를 밝혀요.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>이름으로 칸 고르기</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>게임판에서 움직이기</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>표시된 칸 고르기</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>걸음 되돌리기</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>{name}에게 도전</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>최근 게임…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>The Closest Ghost 배우기</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Ghosthouse 정보</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>글자 크게</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>글자 작게</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>기본 글자 크기</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>백업하기…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>복원…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>소리 켜기, 끄기</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>키보드 단축키</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>최소화</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>게임과 집</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>게임이나 집 열기</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>둔 수</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}: 유령을 {square}에 놓아요.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}: {square}에 갇혔어요.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}: {start}에서 {end} 칸으로 걸어요.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>유령은 움직이지 않아요.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>유령이 {start}에서 {end} 칸으로 가요.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>다시 듣기</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>먼저 할 사람</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>동전 던지기</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>왼쪽 타일 돌리기</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>오른쪽 타일 돌리기</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>아무렇게나 돌리기</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>특별 규칙</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>하던 게임은 “최근 게임”에 남아요.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>기본 게임</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>시합 길이</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>점수 {left}–{right} 유지</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>{name} 봐주기</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>봐주기와 규칙</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>타일을 돌렸어요</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>컴퓨터: {name} (쉬움)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>컴퓨터: {name} (보통)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>컴퓨터: {name} (어려움)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>컴퓨터: {name} (최고 난도)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>이름: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>맡을 사람: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>게임과 점수는 그대로예요.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>끝없는 시합</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>먼저 {wins}승</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>화살표 따라 거리 세기</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>대각선 유령</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>같은 칸 금지</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>봐주기 없음</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name}의 사탕 %n개 줄이기</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}”: 수가 아니에요. a1부터 f3까지의 칸으로 @c2, b2b3, b2b3/a3a2처럼 쓰세요.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}”: 배치가 아니에요. {example}처럼 쓰세요.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>유령은 셋이어야 해요. 세 번째를 놓기 전에는 둘이에요.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>유령은 칸을 같이 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>안 먹은 사탕 위에 서 있을 수는 없어요.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>타일은 하나만 빌 수 있어요.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” 규칙은 없어요. 쓸 수 있는 규칙: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” 값이 서로 다르게 두 번 나와요.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>마녀</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>도깨비불</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>깜짝이</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>그림자</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>유령 여왕</translation>
    </message>
    <message>
        <source>{name} ({piece})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (Witch)&quot;.</extracomment>
        <translation>{name}({piece})</translation>
    </message>
</context>
<context>
    <name>Portraits</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the pictures that a person can choose.</extracomment>
        <translation>여우</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>해적</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>우주 비행사</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>용</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>여왕</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>기사</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>판다</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>슈퍼히어로</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>마법사</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>유니콘</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>탐험가</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>토끼</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>호박</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>내 사탕을 향해 잘 갔어요.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>하나뿐인 이기는 수를 찾았어요!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>하나뿐인 안전한 수를 찾았어요!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>영리하게 막았어요!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>이기는 수를 찾았어요!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>좋은 수를 찾았어요!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>{name}, 잘했어요!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>아마 어느 수 못지않게 좋아요.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>그러면 승리를 지켜요.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>그러면 지지 않아요.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>맞아요, 찾았어요!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>전적</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>{name} 이기기</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>혼자 사냥 {level}단계</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>대회 우승</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>아직 못 받았어요</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>받았어요!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>받은 횟수: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>누구의 기록인가요?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>넘겨주기</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>가족</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>별: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>다른 사람에게 주기</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>악령 사냥하기</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>처음부터 할까요?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}의 별과 전적이 다 사라져요. 저장한 게임은 남아요.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>컴퓨터가 멈췄어요. 게임은 그대로 있어요.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>힌트를 찾는 중…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>{number}번째 수를 다시 보는 중</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>처음 모습을 다시 보는 중</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} 승리!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>게임을 계속할 수 없어요</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} 작동 멈춤</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>멈춤. 다음은 {name} 차례</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} 생각 중…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>같은 배치가 자꾸 나와요. 무승부로 할까요?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>가장 가까운 유령이 갇혀서 아무 유령도 안 움직였어요.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>무승부예요</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, 세 번째 유령을 놓으세요</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>빛나는 칸을 고르세요. 다음은 {rival} 차례예요.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, 빛나는 칸으로 걸어가세요</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, 갇혔어요</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>가장 가까운 유령도 갇혔어요. 패스해야 해요.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, 어느 유령을 보낼까요?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>거리가 같아요! 빛나는 유령을 고르세요.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, 갇혔으니 유령만 옮기세요</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, 가장 가까운 유령을 옮기세요</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>%n걸음 거리예요. 빛나는 칸으로 보내세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>똑같이 %n걸음이에요. 하나를 빛나는 칸으로 보내세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>둘 다 사탕이 하나 남았어요!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>사탕이 하나 남았어요!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>조심! {rival}의 사탕이 하나 남았어요.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>내 타일의 사탕을 다 없애면 이겨요.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>사탕을 사이좋게 나누기로 했어요.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} 우승!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>이번 판을 이겨서 시합도 이겼어요.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name}, 기권했어요.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>타일의 사탕이 다 없어졌어요.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>상대의 마지막 사탕을 먹으면 {name}의 승리예요.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>게임판에서 열기</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>퍼즐 {number}, 완료, 별 받음</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>퍼즐 {number}, 완료</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>퍼즐 {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>푼 퍼즐: {solved} / {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>다른 수 두기</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>아쉬워요</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n수 만에 이기기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>맞아요! %n수 남았어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>풀었어요!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>게임에서 둔 수보다 좋아요.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>힌트도 실수도 없었으니 별을 받아요!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>사탕을 받았어요. 힌트도 실수도 없으면 별을 받아요.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>동그라미 안의 사탕을 다 먹어요.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>내가 했던 게임에서 나온 퍼즐이에요.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>이기는 수를 찾아요</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>지지 않는 수를 찾아요</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>더 빨리 이기는 길이 있어요.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>그러면 {rival} 쪽에서 비길 수 있어요.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>그러면 {rival} 쪽이 이길 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>최근 게임</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>이름이나 날짜로 찾기</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>삭제한 게임</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>게임을 삭제했어요.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>게임을 되살렸어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n판</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>지난 게임이 여기에 모여요.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>맞는 게임이 없어요.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>다른 수로 둔 게임</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n수</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} 대 {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>하는 중</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>무승부</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>수가 하나도 없어요.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>게임이 {limit}수를 넘어요.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>{line}번째 줄, {number}번째 수({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” 헤더는 없어요. 쓸 수 있는 헤더: {known}. 주석은 # 기호로 시작해요.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}” 항목은 {line}번째 줄에 다른 값이 있어요.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>배치는 {letter} 글자로 끝나는데, {line}번째 줄에서는 상대가 먼저예요.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}”: 2-1 같은 점수가 아니에요.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>여기서 주석이 시작되는데 닫는 “{bracket}” 기호가 없어요.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}”: 이름 말고 다른 것이 섞여 있어요. 헤더와 수를 다른 줄에 쓰거나 이름 전체를 큰따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>이름이 {limit}자를 넘어요.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>글자가 없어요.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>다른 글이에요. 먼저 게임을 복사하세요.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>게임이 한도인 {limit}수에 이르렀어요.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>게임이 이미 끝났어요.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>이 게임에서는 같은 칸에 설 수 없어요.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>거기엔 벌써 유령이 있어요.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>유령은 마녀나 고양이가 있는 칸에 못 가요.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>걸을 수 있으면 꼭 걸어야 해요.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>유령이 그 칸을 막고 있어요.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>너무 멀어요. 화살표를 따라 한 칸만 걸어요.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>그쪽을 가리키는 화살표가 없어요.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square}에는 유령이 없어요.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>가장 가까운 유령이 아니에요.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>그 유령은 갇혔어요.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>그 걸음으로 게임이 끝나서 유령은 안 움직여요.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>유령은 한 칸만 가고, 가장자리는 못 넘어요.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>유령은 상하좌우로 한 칸만 가고, 가장자리는 못 넘어요.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>@c2처럼 세 번째 유령부터 놓으세요.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>유령 셋을 이미 다 놓았어요.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>이번 차례의 말은 {start} 칸이 아니라 {here}에 있어요.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>{example}처럼 가장 가까운 유령도 옮겨야 해요.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>갇혀서 패스만 할 수 있어요.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>거기엔 다른 유령만 갈 수 있어요. 그 유령부터 고르세요.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>가장 가까운 유령은 거기로 못 가요.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>지난 수예요. 게임으로 가거나 여기부터 하세요.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>컴퓨터 차례예요.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>게임이 너무 길어서 공유할 수 없어요. {limit}수까지만 돼요.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>영상 만드는 중…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>움직이는 그림</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>보기</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>{number}번째 수</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>다음 실수</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>이전 실수</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>해 볼래요</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>더 좋은 수를 뒀다면</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>내가 둔 수</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}, 이렇게 뒀더니</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>더 좋은 수</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>수 목록 보기</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>돌아보기가 멈췄어요</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>게임을 살펴보는 중…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n수는 확인하지 못했어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>어디 볼까요…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>실수가 없으면 무승부</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>비슷해 보여요</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>실수가 없으면 {name} 승리</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} 쪽이 앞선 듯해요</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>더 좋은 수를 찾았어요</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>아마도 실수</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>이 수 때문에 졌어요</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>이 수로 승리를 놓쳤어요</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>이제 상대가 이길 수 있어요</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>막대: 이길 쪽. 줄: 무승부. !: 실수.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>누가 앞섰나</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>이유를 찾는 중…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>쏟아진 사탕</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>내 타일의 사탕을 다 없애면 이겨요. 왼쪽 타일은 마녀, 오른쪽은 고양이 것이에요. 유령 둘은 점 위에서 시작하고, 나중에 하는 사람이 세 번째 유령을 놓아요.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>세 번째 유령은 아무도 없는 칸이면 어디든 놓아요. 시작 전에 타일을 돌려도 돼요.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>먼저, 걷기</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>화살표를 따라 한 칸 걷고, 사탕이 있으면 먹어요. 유령은 길을 막아요. 걸을 수 있으면 꼭 걸어야 해요.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>금색 화살표를 따라 가장자리를 넘으면 반대쪽으로 들어와요.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>타일 두 개가 게임판 하나예요.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>그다음, 가장 가까운 유령 옮기기</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>한 칸 옮기되, 유령이나 말이 있는 칸은 안 돼요. 내 길을 열거나 상대 길을 막아요. 유령 밑의 사탕은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>거리는 상하좌우로 몇 걸음인지 세어요. 유령도 화살표와 상관없이 그렇게 움직이지만 가장자리는 못 넘어요. 거리가 같으면 내가 골라요. 가장 가까운 유령이 갇히면 아무 유령도 안 움직여요.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>이기는 법</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>누가 먹었든 내 타일에 사탕이 없으면 이겨요. 유령 밑의 사탕도 남은 거예요.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>이기는 차례에는 유령이 안 움직여요. 내 말이 갇혀도 유령은 옮겨요. 같은 배치가 세 번 나오면 무승부로 할 수 있어요.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>이 게임 소개</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>다른 규칙은 “새 게임”에서 보세요.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>이 게임의 특별 규칙:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>이 앱에서는: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>이 컴퓨터에는 {language} 글꼴이 없어요. Noto 같은 글꼴을 설치하고 다시 시작하세요.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>이 목소리를 쓰려면 Ghosthouse를 “speech” 옵션과 함께 설치하세요.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>이 목소리를 쓰려면 설치하세요: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>이 컴퓨터에는 이 언어의 목소리가 없어요.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>시스템과 같게</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>소리 작게</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>소리 크게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>소리</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>움직임</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>목소리</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>The Closest Ghost에서 읽어 주기</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>비밀을 보이기 전에 헤드폰 확인</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>가장 가까운 유령</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>유령</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>사탕</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>게임에서 이김</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>게임에서 짐</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>표시됨</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>고를 수 있음</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>{squares}의 유령을 깨움</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>화살표 방향: {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>게임 배우기</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>바로 게임하기</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: 완료</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>가장 가까운 유령</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>왁! 누구게?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>둘이 한 칸에 같이 설 수 있어요.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>가장자리 넘기</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>그래도 돼요. 하지만 이번엔 초록 화살표를 따라가요.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>그래도 돼요. 하지만 이번엔 동그라미 안의 사탕을 먹어요.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>둘 다 갈 수 있어요. 하나를 고르세요.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>내 타일을 비워요</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>이게 내 말이에요. 내 타일의 마지막 사탕을 먹어요!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>내 타일이 비었으니 이겼어요!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>화살표를 따라가요</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>화살표 방향으로만 갈 수 있어요. 빛나는 칸을 고르세요.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>냠냠! 도착한 칸의 사탕을 먹어요.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>금색 화살표로 가장자리를 넘어 동그라미 안의 사탕으로 가요!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>위로 나가면 아래로 들어와요. 옆으로도 돼요.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>둘이 한 칸에</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>고양이는 길을 막지 않아요. 고양이가 있는 칸으로 걸어가요!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>가장 가까운 유령</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>한 차례에 두 가지를 해요. 먼저 걸어요.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>이게 한 차례예요. 내가 걷고, 가장 가까운 유령이 움직여요.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>가장 가까운 유령이 깼어요! 빛나는 칸으로 보내요.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>유령은 둥둥</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>위로 걸어서 유령 옆으로 가요.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>유령은 화살표를 무시하지만 가장자리는 못 넘어요.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>그 칸엔 아래 화살표가 없어요. 그래도 아래로 보내요!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>거리가 같을 때</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>두 유령이 똑같이 가까울 수도 있어요. 아래로 걸어요!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>거리가 같으면 옮길 유령을 골라요.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>둘 다 두 걸음 거리예요. 하나를 빛나는 칸으로 보내요.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>고양이를 막아요</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>고양이 사탕이 하나 남았어요! 이 유령 옆으로 걸어가요.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>막았어요! 유령이 있는 칸엔 아무도 못 가요.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>이제 유령을 고양이 사탕 위에 놓아요.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>세 번째 유령</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>나중에 하는 사람이 세 번째 유령을 놓아요. 고양이 길을 막아요!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>준비 끝! 상대의 마지막 사탕은 먹지 마세요. 상대가 이겨요.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>게임이 저장되지 않았어요</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>사본을 넣을 폴더 고르기</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>사본을 저장하지 못했어요</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>사본을 저장했어요</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>이제 게임이 저장됐어요</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>사라지는 것은 없어요.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>USB 메모리에 사본을 저장하지 않으면 최근에 한 내용이 사라져요.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>그래도 끝내기</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>되살리려면 파일 메뉴에서 복원을 고르세요.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>다음에 Ghosthouse가 되살릴지 물어볼 거예요.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>사본에서 이어 할까요?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>지난번에는 게임을 여기에만 저장할 수 있었어요:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>필요 없어요</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>사본을 되살리지 못했어요</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>상대의 마지막 사탕을 먹어서 상대가 이겼어요.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>상대가 마지막 사탕을 먹고 이겨요.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>상대가 이 사탕을 먹어요.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>상대가 여기로 지나가요.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>상대 사탕 위에 유령이 없어요.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>유령이 내 사탕 위에 앉아요.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>유령들에게 갇혀요.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>이 사탕을 두고 갔어요.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>마지막 사탕을 먹고 이길 수 있었어요.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>이 사탕을 먹을 수 있었어요.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>여기로 지나갈 수 있었어요.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>나갈 길을 남겨 둘 수 있었어요.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>이 사탕에 유령이 못 앉게 할 수 있었어요.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>이 사탕에 유령을 앉힐 수 있었어요.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>유령으로 길을 막을 수 있었어요.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>이 사탕은 그냥 둘 수 있었어요.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>상대의 사탕을 먹었어요. 상대를 돕는 거예요!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>이제 유령이 내 길을 막아요.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>실수를 못 찾았어요!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>여기서 승부가 갈렸어요</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>아마 여기서 승부가 갈렸어요</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>더 좋은 수가 있었어요</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>아마 더 좋은 수가 있었어요</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>별표가 붙은 수를 찾았어요.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>컴퓨터가 실수했어요.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>실제로 둔 수예요</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>아마 그 수는 아니에요</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>이건 알아채기 어려워요.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>파일이 열리지 않아요</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>홈</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>소리 켜기</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>소리 끄기</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” 파일을 열 수 없어요.</translation>
    </message>
</context>
</TS>
